"""Finished pictures as faces and panels: their formats, colours, shapes and bleed."""

import io
import json
import struct
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, PngImagePlugin
from support import found, render, run, write

import deckkit
from deckkit.compose.faces import FaceSource
from deckkit.drawing import bitmaps
from deckkit.drawing.geometry import shift
from deckkit.drawing.model import Group, Page
from deckkit.output import raster
from deckkit.units import INCH, Rect

RED, GREEN, BLUE, WHITE = (200, 30, 30), (30, 160, 60), (30, 60, 180), (255, 255, 255)
BLACK, PINK = (0, 0, 0), (255, 0, 255)
PER_MM = 10


def saved(image, kind="PNG", **settings):
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


def card(width=300, height=400, border=20, color=BLUE):
    """A 30 x 40 mm card with a border, and a red flag at its top left."""
    image = Image.new("RGB", (width, height), color)
    image.paste(WHITE, (border, border, width - border, height - border))
    image.paste(RED, (border, border, border + 60, border + 60))
    return image


def deck(files, settings="", size="30x40mm"):
    head = f"card: {{size: {size}}}\nsets:\n  a:\n    cards: scans/\n    {settings}\n"
    return write("deck", {"deck.yaml": head, **{f"scans/{n}": d for n, d in files.items()}})


def printed(folder, side="front"):
    """Return the first card's side with 3 mm of bleed, at 10 pixels a millimetre."""
    loaded = deckkit.load(folder)
    face = getattr(FaceSource(loaded).default_faces(), side)(loaded.cards[0])
    page = Page(Rect(0, 0, *face.size).grown(3).size, (Group((face.picture,), shift(3, 3)),))
    return raster.pixels(page, PER_MM * INCH)


def at(image, x, y):
    pixel = image.getpixel((round((x + 3) * PER_MM), round((y + 3) * PER_MM)))
    return pytest.approx(pixel, abs=14)


def strays(image, color, inside):
    """Count the pixels of another colour, more than so many mm outside the trim's inside."""
    difference = ImageChops.difference(image, Image.new("RGB", image.size, color)).convert("L")
    margin = round((3 + inside) * PER_MM)
    difference.paste(0, (margin, margin, image.width - margin, image.height - margin))
    return sum(difference.histogram()[24:])


def notes(folder):
    return " ".join(run("check", folder, "--parts", "cards").output.split())


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "TIFF", "GIF", "BMP", "PDF"])
def test_every_format_is_a_face_whose_edge_is_carried_out(kind):
    folder = deck({f"a.{kind}": saved(card(), kind, resolution=254)})
    assert deckkit.check(folder, parts="cards") == []
    image = printed(folder)
    assert (at(image, 5, 5), at(image, 20, 20), strays(image, BLUE, 1.2)) == (RED, WHITE, 0)


def test_a_page_of_a_pdf_is_an_image_an_icon_and_a_figure():
    first, second = (Image.new("RGB", (300, 300), color) for color in (RED, GREEN))
    pdf = saved(first, "PDF", save_all=True, append_images=[second], resolution=600)
    template = '<svg><image href="a.pdf#page=2" width="20"/><text y="50" x="9" font-size="9">:a:</text></svg>'
    files = {"a.pdf": pdf, "templates/a.svg.j2": template, "rules.md": "![](a.pdf#page=2)"}
    folder = write(
        "deck", {"deck.yaml": "icons: {a: a.pdf}\nsets: {a: {cards: [{id: a}]}}", **files}
    )
    assert {each.code for each in deckkit.check(folder)} <= {"low-resolution"}
    image = printed(folder)
    assert (at(image, 10, 10), at(image, 13, 47)) == (GREEN, RED)


@pytest.mark.parametrize(("radius", "ground"), [(15, None), (30, None), (50, WHITE)])
def test_rounded_corners_are_filled_from_the_border(radius, ground):
    mask = Image.new("L", (1200, 1600))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, 1199, 1599), 4 * radius, 255)
    image = card(border=40)
    image.putalpha(mask.reduce(4))
    if ground:
        image = Image.composite(image, Image.new("RGBA", image.size, ground), image).convert("RGB")
    assert strays(printed(deck({"a.png": saved(image)})), BLUE, 3.5) == 0


def test_white_squares_in_the_corners_are_part_of_the_design():
    image = card()
    for x, y in ((0, 0), (285, 0), (0, 385), (285, 385)):
        image.paste(WHITE, (x, y, x + 15, y + 15))
    assert at(printed(deck({"a.png": saved(image)})), 0.7, 0.7) == WHITE


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
def test_a_transparent_picture_is_drawn_once(name):
    image = Image.new("RGBA", (300, 400))
    image.paste((*BLACK, 255), (20, 20, 30, 380))
    svg = '<svg viewBox="0 0 30 40"><rect x="2" y="2" width="1" height="36"/></svg>'
    drawn = printed(deck({name: svg if name == "a.svg" else saved(image)}))
    ink = drawn.convert("L").point(lambda level: level < 128).getbbox()
    assert ink == pytest.approx((50, 50, 60, 410), abs=1)


def test_the_edge_of_a_drawing_is_carried_out_colour_by_colour():
    halves = (
        '<rect width="30" height="40" fill="#1e3cb4"/><rect width="30" height="9" fill="#c81e1e"/>'
    )
    image = printed(deck({"a.svg": f'<svg viewBox="0 0 30 40">{halves}</svg>'}))
    assert [at(image, *p) for p in ((-2, 8), (-2, 10), (9, -2), (32, 42))] == [RED, BLUE, RED, BLUE]


def test_a_landscape_front_and_its_back_have_their_tops_at_one_edge():
    wide = saved(card(400, 300))
    folder = deck({"a.png": wide, "a-back.png": wide})
    assert deckkit.check(folder, parts="cards") == []
    assert "turned" in notes(folder)
    # The right edge of a front is the left edge of its back.
    assert (at(printed(folder), 25, 5), at(printed(folder, "back"), 5, 35)) == (RED, RED)


@pytest.mark.parametrize(
    ("fit", "problems", "colors"),
    [
        ("", [("cropped-picture", 4)], [BLUE, WHITE]),
        ("picture: {fit: cover}", [], [BLUE, WHITE]),
        ("picture: {fit: contain}", [], [WHITE, BLUE]),
        ("picture: {fit: stretch}", [], [BLUE, BLUE]),
    ],
)
def test_a_picture_of_another_shape(fit, problems, colors):
    folder = deck({"a.png": saved(card(600, 600, 60))}, fit)
    assert found(deckkit.check(folder, parts="cards")) == problems
    image = printed(folder)
    assert [at(image, 15, 1), at(image, 1, 20)] == colors


@pytest.mark.parametrize(
    ("size", "pixels", "bleed", "dpi", "stated", "said"),
    [
        ("30x40mm", (300, 400), 30, None, "", "3 mm of bleed"),
        ("30x40mm", (300, 400), 15, 254, "", "1.5 mm of bleed"),
        ("30x30mm", (300, 300), 30, 254, "", "3 mm of bleed"),
        ("30x30mm", (300, 300), 0, None, "", "no bleed"),
        ("30x30mm", (300, 300), 20, None, "picture: {bleed: 2mm}", None),
    ],
)
def test_bleed_is_stated_or_guessed_aloud(size, pixels, bleed, dpi, stated, said):
    image = Image.new("RGB", [side + 2 * bleed for side in pixels], PINK)
    image.paste(card(*pixels), (bleed, bleed))
    folder = deck({"a.png": saved(image, dpi=dpi and (dpi, dpi))}, stated, size)
    assert said in notes(folder) if said else "bleed" not in notes(folder)
    drawn, outside = printed(folder), PINK if bleed else BLUE
    assert [at(drawn, x, 15) for x in (-2.8, -0.3, 0.3, 1.7, 2.3)] == [outside] * 2 + [BLUE] * 2 + [
        WHITE
    ]


def test_a_picture_named_like_a_panel_is_that_panel():
    files = {
        "deck.yaml": "sets: {a: {cards: [Tea]}}",
        "rules.md": "Play.",
        "templates/box/Front.JPG": saved(Image.new("RGB", (660, 910), GREEN), "JPEG"),
        "templates/booklet/cover.webp": saved(Image.new("RGB", (630, 880), RED), "WEBP"),
    }
    built = deckkit.build(write("deck", files))
    assert built.problems == []
    for name, color, area in (("box-a4.pdf", GREEN, 66 * 91), ("rules.pdf", RED, 63 * 88)):
        page = render(Path("build/deck/en", name), per_mm=1)
        near = (n for n, each in page.getcolors(1 << 16) if each == pytest.approx(color, abs=9))
        assert sum(near) == pytest.approx(area, rel=0.15)
    write("deck", {"templates/box/side.png": saved(card(900, 1200))})
    [problem] = deckkit.check("deck")
    assert (problem.code, problem.place.file.name) == ("cropped-picture", "side.png")
    assert "1072 pixels" in problem.hint


def test_a_releases_manifest_reprints_only_the_picture_that_it_misprinted():
    ground = '<rect width="63" height="88" fill="navy"/>'
    circle = '<circle cx="30" cy="40" r="20"/>'
    drawings = {
        "plain": f'<svg viewBox="0 0 63 88">{ground}{circle}</svg>',
        "bled": f'<svg viewBox="0 0 69 94">{circle}</svg>',
        "ghosted": f'<svg viewBox="0 0 63 88">{circle}</svg>',
    }
    cards = ", ".join(f"{{id: {name}, template: {name}.svg}}" for name in drawings)
    files = {f"{name}.svg": svg for name, svg in drawings.items()}
    write("deck", {"deck.yaml": f"sets: {{a: {{back: plain.svg, cards: [{cards}]}}}}", **files})
    released = {
        "plain": "d3a854d6919f3987",
        "bled": "6962c13b70636c81",
        "ghosted": "3c13fddc1692950b",
    }
    listed = [{"id": n, "label": n, "copies": 1, "fingerprint": f} for n, f in released.items()]
    write(
        ".", {"old.json": json.dumps({"format": 1, "deck": "deck", "lang": "en", "cards": listed})}
    )
    said = run("build", "deck", "--since", "old.json", "--parts", "cards").output
    assert ("1 card on 1 sheet" in said, [n for n in drawings if n in said]) == (True, ["ghosted"])


def linear_grey_profile():
    curve, white = (
        b"curv" + struct.pack(">IIH2x", 0, 1, 256),
        struct.pack(">3i", 63190, 65536, 54061),
    )
    tags = struct.pack(">I4sII4sII", 2, b"kTRC", 156, 14, b"wtpt", 172, 20)
    head = struct.pack(">I4xI12s12x4s28x", 192, 0x02100000, b"mntrGRAYXYZ ", b"acsp") + white
    return head.ljust(128, b"\0") + tags + curve + b"XYZ \0\0\0\0" + white


def with_large_xmp():
    info = PngImagePlugin.PngInfo()
    info.add_itxt("XML:com.adobe.xmp", " " * 3_000_000, zip=True)
    return {"pnginfo": info}


@pytest.mark.parametrize(
    ("mode", "color", "kind", "settings", "expected"),
    [
        ("L", 128, "PNG", {"icc_profile": linear_grey_profile()}, (188, 188, 188)),
        ("LA", (128, 90), "PNG", {"icc_profile": linear_grey_profile()}, (188, 188, 188, 90)),
        ("CMYK", (255, 0, 0, 0), "JPEG", {}, (0, 174, 239)),
        ("CMYK", (255, 0, 255, 0), "TIFF", {}, (0, 166, 81)),
        ("CMYK", (0, 0, 0, 255), "JPEG", {}, (35, 31, 32)),
        ("CMYK", (0, 0, 0, 0), "JPEG", {}, WHITE),
        ("I;16B", 0x8080, "TIFF", {}, (128, 128, 128)),
        ("RGB", RED, "PNG", with_large_xmp(), RED),
    ],
)
def test_colours_are_as_a_viewer_shows_them(mode, color, kind, settings, expected):
    bitmap = bitmaps.read(saved(Image.new(mode, (8, 8), color), kind, **settings), "a")
    assert bitmap.pixels().getpixel((4, 4)) == pytest.approx(expected, abs=3)


@pytest.mark.parametrize("kind", ["TIFF", "WEBP"])
def test_a_turned_scan_is_stood_up_once(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    bitmap = bitmaps.read(saved(card(400, 300), kind, exif=exif, lossless=True), "a")
    assert (bitmap.width, bitmap.height) == bitmap.pixels().size == (300, 400)
    assert bitmap.pixels().getpixel((250, 50)) == RED
