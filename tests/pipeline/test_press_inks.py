"""The inks in a shop's PDFs, read from the file and from Ghostscript's plates and profile."""

import math
import random
import shutil
import statistics
import subprocess
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageCms
from support import deck_yaml, render, run
from vectors import painted

import deckkit
from deckkit.colors import Color
from deckkit.drawing import bitmaps
from deckkit.output import raster
from deckkit.output.press.inks import Inks

PROFILE = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
needs_ghostscript = pytest.mark.skipif(
    not (shutil.which("gs") and PROFILE.exists()), reason="Ghostscript is not installed"
)
HEAD = "title: Inks\ncolors:\n  azure:\n    hex: '#24529A'\n    cmyk: 93/70/8/0"
AZURE, RICH_BLACK = (93, 70, 8, 0), (60, 40, 40, 100)
DOT = '<circle cx="50" cy="10" r="4" fill="white" opacity="0.5"/>'
WHOLE = 'x="-4" y="-4" width="71" height="96"'


@pytest.fixture
def cards_pdf(make_deck):
    def build(*faces, pictures=None, **options):
        files = {f"templates/f{n}.svg.j2": f"<svg>{face}</svg>" for n, face in enumerate(faces)}
        cards = [f"id: c{n}\ntemplate: f{n}\nback: blank" for n in range(len(faces))]
        deck = make_deck(deck_yaml(HEAD, all=cards), files | {"templates/blank.svg.j2": "<svg/>"})
        for name, picture in (pictures or {}).items():
            picture.save(deck / name, quality=100) if ".jpg" in name else picture.save(deck / name)
        return deckkit.build(deck, **{"press": "generic", "parts": "cards"} | options).files[0]

    return build


def plates(pdf):
    """Return each front in CMYK, at four pixels a millimetre, with its trim at the origin."""
    command = ["gs", "-q", "-sDEVICE=tiff32nc", "-r101.6", "-sPageList=odd", "-o", "%d.tif", pdf]
    subprocess.run(command, check=True)
    return [Image.open(path).crop((12, 12, 264, 364)) for path in sorted(Path().glob("?.tif"))]


def inks_at(plate, x, y):
    return pytest.approx([level / 2.55 for level in plate.getpixel((4 * x, 4 * y))], abs=1.2)


def on_screen(inks):
    srgb, flags = ImageCms.createProfile("sRGB"), ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.profileToProfile(inks, str(PROFILE), srgb, 1, "RGB", flags=flags)


def row(mode, colors):
    return Image.frombytes(mode, (len(colors), 1), bytes(v for each in colors for v in each))


def misses(wanted, inks):
    """Return CIE76 between each sRGB pixel and what its inks print as."""

    def lab(image):
        pixels = image.convert("LAB").get_flattened_data()
        return [(lightness / 2.55, a, b) for lightness, a, b in pixels]

    return list(map(math.dist, lab(wanted), lab(on_screen(inks))))


def spread():
    """Return the printable sRGB colours among 500 random mixes of ink."""
    dice = random.Random(1).randrange
    mixes = [(dice(256), dice(256), dice(256), dice(128) * dice(2)) for _ in range(500)]
    colors = on_screen(row("CMYK", mixes)).get_flattened_data()
    return [each for each in colors if min(each) > 0 and max(each) < 255]


def palettes():
    folders = [*Path(deckkit.__file__).parent.glob("starters/decks/*/")]
    decks = map(deckkit.load, ["kings-and-peasants", "gentlemens-cards", *folders])
    return sorted({bytes.fromhex(c.hex[1:]) for deck in decks for c in deck.colors.values()})


@needs_ghostscript
@pytest.mark.parametrize("sample", [spread, palettes])
def test_without_a_profile_colours_and_pictures_miss_by_a_median_under_5(sample):
    colors, inks = sample(), Inks(300, RICH_BLACK, {})
    wanted = row("RGB", colors)
    builds = [inks.of(Color(*(v / 255 for v in each)))[:4] for each in colors]
    as_shapes = row("CMYK", [[round(255 * ink) for ink in each] for each in builds])
    bitmap = bitmaps.read(raster.png(wanted, "a", 300), "a")
    as_picture = inks.separate(bitmap, bitmap.whole)
    for found in (misses(wanted, as_shapes), misses(wanted, as_picture)):
        assert statistics.median(found) < 5
        assert max(found) < 15


@needs_ghostscript
@pytest.mark.parametrize("icc", [None, PROFILE])
def test_greys_print_as_dark_as_they_look_and_lines_in_black_alone(cards_pdf, icc):
    levels = (0x30, 0x80, 0xD0)
    face = "".join(
        f'<rect y="{n * 20}" width="60" height="15" fill="rgb({v},{v},{v})"/>'
        f'<rect y="{n * 20 + 16}" width="60" height="1" fill="rgb({v},{v},{v})"/>'
        for n, v in enumerate(levels)
    )
    fills = [path.fill for path in painted(cards_pdf(face, icc=icc))]
    wanted = row("RGB", [(v, v, v) for v in levels for _ in "ab"])
    assert max(misses(wanted, row("CMYK", [[round(255 * v) for v in f] for f in fills]))) < 4
    assert [any(fill[:3]) for fill in fills] == [bool(icc), False] * 3


@needs_ghostscript
def test_the_file_names_and_holds_the_profile_that_made_it(cards_pdf):
    with pikepdf.open(cards_pdf(DOT, icc=PROFILE)) as document:
        [intent] = document.Root.OutputIntents
        assert intent.OutputConditionIdentifier == "Artifex CMYK SWOP Profile"
        assert intent.DestOutputProfile.read_bytes() == PROFILE.read_bytes()
        assert "/RegistryName" not in intent


@needs_ghostscript
@pytest.mark.parametrize("icc", [None, PROFILE])
def test_inks_survive_flattening(cards_pdf, icc):
    shadow = '<filter id="s"><feDropShadow dx="1" dy="1" stdDeviation="0.5"/></filter>'
    blue, black, words, shaded, dimmed = plates(
        cards_pdf(
            f'<rect {WHOLE} fill="#24529A"/>{DOT}',
            f"<rect {WHOLE}/>{DOT}",
            f'<text x="5" y="40" font-size="30pt">Ink</text><rect {WHOLE} fill="#fff" opacity=".1"/>',
            f'{shadow}<rect x="9" y="9" width="20" height="20" fill="#24529A" filter="url(#s)"/>',
            f'<rect {WHOLE} fill="#24529A"/><rect width="63" height="40" opacity="0.4"/>',
            icc=icc,
        )
    )
    for plate, y in ((blue, 60), (shaded, 20), (dimmed, 60)):
        assert inks_at(plate, 20, y) == list(AZURE)
    assert inks_at(black, 20, 60) == list(RICH_BLACK)
    assert [most for _, most in words.getextrema()] == pytest.approx([0, 0, 0, 230], abs=1)
    blended = row("CMYK", [blue.getpixel((200, 40)), dimmed.getpixel((80, 80))])
    assert max(misses(row("RGB", [(146, 169, 205), (22, 49, 92)]), blended)) < 7


@needs_ghostscript
@pytest.mark.parametrize("name", ["inks.tif", "inks.jpg"])
def test_a_cmyk_picture_keeps_its_inks_up_to_the_limit(cards_pdf, name):
    picture = Image.new("CMYK", (480, 480), (0, 0, 0, 255))
    picture.paste((51, 204, 0, 102), (240, 0, 480, 240))
    picture.paste((255, 255, 255, 204), (0, 240, 480, 480))
    image = f'<image href="{name}" width="40" height="40"/>'
    for plate in plates(cards_pdf(image, image + DOT, pictures={name: picture})):
        assert inks_at(plate, 10, 10) == [0, 0, 0, 100]
        assert inks_at(plate, 30, 10) == [20, 80, 0, 40]
        assert inks_at(plate, 20, 30) == [73, 73, 73, 80]


def depth(holder):
    now = deepest = 0
    for operands, operator in pikepdf.parse_content_stream(holder):
        now += {"q": 1, "Q": -1}.get(str(operator), 0)
        drawn = holder.Resources.XObject[operands[0]] if str(operator) == "Do" else None
        is_form = drawn is not None and drawn.Subtype == "/Form"
        deepest = max(deepest, now + (1 + depth(drawn) if is_form else 0))
    return deepest


@pytest.mark.parametrize("count", [18, 40])
def test_groups_nest_at_most_28_deep_and_paint_the_same(cards_pdf, count):
    clip = '<clipPath id="c"><rect width="9" height="70"/></clipPath>'
    fade = '<linearGradient id="g"><stop/><stop offset="1" stop-color="#333"/></linearGradient>'
    steps = [f'<rect y="{n * 2}" width="40" height="1" fill="url(#g)"/>' for n in range(count)]
    group = '<g transform="translate(.1)" clip-path="url(#c)">'
    nested = "".join(group + step for step in steps) + '<rect width="1" height="1"/></g>' * count
    pdf = cards_pdf(clip + fade + nested, clip + fade + nested + '<path d="M50 5h5v5z"/>')
    with pikepdf.open(pdf) as document:
        assert max(map(depth, document.pages)) <= 28
    dark = render(pdf).convert("L").point(lambda level: 255 * (level < 128))
    assert dark.getbbox() == pytest.approx((12, 12, 48, 4 * min(2 * count + 2, 73)), abs=1)


@pytest.mark.parametrize(("black", "is_noted"), [(255, True), (0, False)])
def test_a_cmyk_picture_that_is_cut_back_is_named(make_deck, black, is_noted):
    art = '<svg><image href="a.jpg" width="9" height="9"/></svg>'
    deck = make_deck(deck_yaml("title: A", all=["id: a"]), {"templates/all.svg.j2": art})
    Image.new("CMYK", (200, 200), (255, 255, 255, black)).save(deck / "a.jpg")
    told = run("check", deck, "--press", "generic", "--parts", "cards").stderr
    assert ("a.jpg is over 300% ink" in told) == is_noted
