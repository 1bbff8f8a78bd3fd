"""Art as it lands on a card."""

import gzip
import io
import struct
import zlib

import pikepdf
import pytest
from PIL import Image, ImageCms, ImageOps
from support import deck_yaml, run

import deckkit
from deckkit import checks
from deckkit.compose.faces import Faces
from deckkit.compose.renderer import FaceRenderer
from deckkit.drawing import model
from deckkit.output import pdf, raster
from deckkit.units import INCH

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
GROUND, WHITE = (0, 0, 0), (255, 255, 255)
HEAD = "format: 1\ntitle: Imps\nicons:\n  fog: fog.svg\n"
BLACK_CARD = '<rect width="63" height="88"/>'
SQUARE = '<image href="{}" x="10" y="10" width="40" height="40" preserveAspectRatio="{}"/>'
FADE = (
    '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="red" '
    'stop-opacity="0"/></linearGradient><rect width="10" height="10" fill="url(#g)"/>'
)
FOG = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">\n{FADE}</svg>'


def quarters():
    """Twice as wide as it is high: red and green above, blue and yellow below."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize((80, 40), Image.Resampling.NEAREST)


def saved(image, kind="PNG", **settings):
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


@pytest.fixture
def deck(make_deck):
    def make(body, files=None, card="text: A"):
        template = f"<svg>{body}<desc>{{{{ card.text }}}}</desc></svg>"
        own = {"templates/main.svg.j2": template, "fog.svg": FOG, **(files or {})}
        return make_deck(deck_yaml(HEAD, main=[card]) + "    picture: {fit: cover}\n", own)

    return make


def page_of(folder):
    loaded = deckkit.load(folder)
    face = Faces(FaceRenderer(loaded, checks.review(loaded))).front(loaded.sets["main"].cards[0])
    assert [p for p in face.problems if p.code != "low-resolution"] == []
    return model.Page(face.size, (face.picture,))


def colors_at(folder, *points):
    pixels = raster.pixels(page_of(folder), 2 * INCH)
    return [pytest.approx(pixels.getpixel((2 * x, 2 * y)), abs=12) for x, y in points]


@pytest.mark.parametrize(
    ("fit", "expected"),
    [
        ("xMidYMid meet", [GROUND, RED, YELLOW, GROUND, GROUND]),
        ("xMidYMid slice", [RED, RED, YELLOW, YELLOW, GROUND]),
        ("xMaxYMid slice", [GREEN, GREEN, YELLOW, YELLOW, GROUND]),
        ("xMidYMin", [RED, BLUE, GROUND, GROUND, GROUND]),
    ],
)
def test_an_image_covers_or_is_contained(deck, fit, expected):
    folder = deck(BLACK_CARD + SQUARE.format("a.png", fit), {"a.png": saved(quarters())})
    assert colors_at(folder, (15, 15), (15, 25), (45, 35), (45, 45), (55, 35)) == expected


@pytest.mark.parametrize(("kind", "orientation"), [*(("JPEG", n) for n in range(1, 9)), ("PNG", 6)])
def test_exif_turns_a_photograph_upright(deck, kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(quarters(), kind, exif=exif, quality=95, subsampling=0)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    folder = deck('<image href="a" width="40"/>', {"a": data})
    zoom = upright.width / 40
    spots = [(x, round(upright.height * y / zoom)) for x in (10, 30) for y in (0.25, 0.75)]
    assert colors_at(folder, *spots) == [upright.getpixel((x * zoom, y * zoom)) for x, y in spots]


def profile():
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@pytest.mark.parametrize(
    ("mode", "color", "kind", "settings", "expected"),
    [
        ("RGBA", (255, 0, 0, 128), "PNG", {}, (128, 0, 127)),
        ("RGBA", (255, 0, 0, 128), "PNG", {"icc_profile": profile()}, (128, 0, 127)),
        ("LA", (255, 128), "PNG", {}, (128, 128, 255)),
        ("P", RED, "PNG", {"transparency": 0}, BLUE),
        ("RGB", RED, "PNG", {"transparency": RED, "icc_profile": profile()}, BLUE),
        ("I;16", 0x8000, "PNG", {}, (127, 127, 127)),
        ("I;16", 0x8080, "PNG", {"transparency": 0x8080}, BLUE),
        ("1", 1, "PNG", {}, WHITE),
        ("L", 128, "JPEG", {}, (128, 128, 128)),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, (237, 28, 36)),
        ("RGB", RED, "JPEG", {"icc_profile": b"broken", "exif": b"Exif\0\0broken"}, RED),
    ],
)
def test_every_kind_of_pixel_over_a_blue_card(deck, mode, color, kind, settings, expected):
    data = saved(Image.new(mode, (8, 8), color), kind, **settings)
    body = '<rect width="63" height="88" fill="#00f"/>' + SQUARE.format("a", "none")
    assert colors_at(deck(body, {"a": data}), (30, 30)) == [expected]


def test_a_bitmap_under_an_effect_is_upright_too(deck):
    exif = Image.Exif()
    exif[0x0112] = 3
    body = f'<g filter="blur(0.1)">{SQUARE.format("a.jpg", "none")}</g>'
    folder = deck(body, {"a.jpg": saved(quarters(), "JPEG", exif=exif)})
    assert colors_at(folder, (20, 20), (40, 40)) == [YELLOW, RED]


@pytest.mark.parametrize(
    ("body", "card", "width"),
    [
        ('<image href="fog.svg" width="5"/>', "text: A", 5),
        ('<g transform="scale(6)"><image href="fog.svg" width="10"/></g>', "text: A", 60),
        (f'<g transform="rotate(20) scale(3)">{FADE}</g>', "text: A", 30),
        ('<text y="20" font-size="10">:fog:</text>', "text: A", 9.5),
        ("", "id: a\ntemplate: fog.svg", 94),
    ],
)
def test_a_raster_is_as_fine_as_its_printed_size_needs(deck, body, card, width):
    written = pdf.render([page_of(deck(body, card=card))], pdf.Settings())
    with pikepdf.open(io.BytesIO(written)) as document:
        streams = [each for each in document.objects if isinstance(each, pikepdf.Stream)]
        [pixels] = {int(each.Width) for each in streams if each.get("/Subtype") == "/Image"}
    assert 299 <= pixels / width * INCH <= 450


def test_rasterising_is_noted_and_repeatable(deck, tmp_path):
    folder = deck('<image href="fog.svg" width="50"/>')
    results = [run("build", folder, "--parts", "cards", "--out", out) for out in "ab"]
    assert "fog.svg:2: a fading gradient is rasterised for print." in results[0].output
    first, second = ((tmp_path / out / "deck/en/cards-a4.pdf").read_bytes() for out in "ab")
    assert first == second


def claiming(side):
    """Return a PNG whose header claims this many pixels a side."""
    header = b"IHDR" + struct.pack(">II5B", side, side, 8, 2, 0, 0, 0)
    return (
        saved(quarters())[:12]
        + header
        + struct.pack(">I", zlib.crc32(header))
        + saved(quarters())[33:]
    )


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (lambda: claiming(10_001), "limit"),
        (lambda: claiming(60_000), "limit"),
        (lambda: gzip.compress(b" " * 50_000_001, 1), "limit"),
        (lambda: saved(quarters())[:70], "bad-value"),
        (lambda: saved(quarters(), "JPEG")[:-40], "bad-value"),
        (lambda: saved(quarters(), "TGA"), "bad-value"),
        (lambda: gzip.compress(FOG.encode())[:40], "bad-value"),
        (lambda: b"", "bad-value"),
    ],
)
def test_an_unusable_image_is_told_at_the_card_that_names_it(deck, data, code):
    folder = deck('<image href="{{ card.art }}"/>', {"a.png": data()}, "text: A\nart: a.png")
    [problem] = deckkit.check(folder, parts="cards")
    assert (problem.code, problem.place.file.name, problem.line) == (code, "deck.yaml", 9)


@pytest.mark.parametrize(
    "data",
    [gzip.compress(FOG.encode()), FOG.encode("utf-16"), FOG.encode("utf-8-sig")],
    ids=["svgz", "utf-16", "bom"],
)
def test_svg_however_it_is_stored_and_named(deck, data):
    folder = deck(SQUARE.format("art/mg%C5%82a%201.svg", "none"), {"art/mgła 1.svg": data})
    assert colors_at(folder, (30, 30)) == [(255, 128, 128)]
