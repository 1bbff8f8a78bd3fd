"""Marks, cuts and print agree. A face is red up to its trim, and blue in its bleed."""

import math
import re
from itertools import chain
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from support import deck_yaml, page_sizes, page_texts, run
from vectors import filled, painted

import deckkit

SVG = "{http://www.w3.org/2000/svg}"
FACE = """<svg><rect x="-9" y="-9" width="300" height="300" fill="#00f"/>
    <rect width="{{{{ width }}}}" height="{{{{ height }}}}" fill="{}"/></svg>"""
PER_MM = 300 / 25.4


@pytest.fixture
def cut(make_deck):
    def build(cutter, copies=7, size="63x88mm", **options):
        files = {f"templates/{name}.svg.j2": FACE.format("#f00") for name in ("all", "box/front")}
        files["templates/all-back.svg.j2"] = FACE.format("#0f0")
        head = f"title: Red\ncard:\n  size: {size}"
        deck = make_deck(deck_yaml(head, all=[f"id: a\ncopies: {copies}"]), files)
        deckkit.build(deck, cutter=cutter, **options)
        return Path(f"build/deck/en/cutter-{cutter}")

    return build


def svg_lines(file):
    """Return each layer's polylines, in mm."""
    root = ElementTree.parse(file).getroot()
    assert root.get("viewBox") == f"0 0 {root.get('width')[:-2]} {root.get('height')[:-2]}"
    return {
        layer.get("id"): [
            [(float(x), float(y)) for x, y in re.findall(r"([-\d.]+),([-\d.]+)", path.get("d"))]
            for path in layer
        ]
        for layer in root.iter(f"{SVG}g")
    }


def dxf_points(file, height):
    rows = file.read_text().partition("ENTITIES")[2].split("VERTEX")[1:]
    return [(float(row.split()[3]), height - float(row.split()[5])) for row in rows]


def box(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def box_size(points):
    left, top, right, bottom = box(points)
    return right - left, bottom - top


def assert_same(boxes, others):
    flat = [
        [side for each in sorted(some, key=rounded) for side in each] for some in (boxes, others)
    ]
    assert flat[0]
    assert flat[0] == pytest.approx(flat[1], abs=0.01)


def rounded(numbers):
    return [round(each + 0.013) for each in numbers]


def assert_creased_around(panel, lines):
    """Each side of a panel's print lies on a crease or a cut."""
    points = [point for layer in ("crease", "cut") for line in lines[layer] for point in line]
    for side, at in enumerate(panel):
        assert min(abs(point[side % 2] - at) for point in points) < 0.1


def assert_marked(pdf, page, lines, inset):
    width, height = page_sizes(pdf)[page]
    right, bottom, far = width - inset, height - inset, inset + 20
    wanted = [(inset, inset, inset + 5, inset + 5), (right - 20, inset, right, far)]
    wanted.append((inset, bottom - 20, far, bottom))
    marks = painted(pdf, page)[-1]
    assert (width < height, marks.fill) == (True, (0,))
    assert_same(map(box, marks.subpaths), wanted)
    assert_same(map(box, lines["regmarks"]), wanted)
    for x, y in (point for line in lines["cut"] for point in line):
        assert inset < x < right
        assert inset < y < bottom
        assert far < x < right - 20 or far < y < bottom - 20, "the corners stay empty"


@pytest.mark.parametrize(
    ("options", "inset"),
    [
        ({"paper": "a4"}, 10),
        ({"paper": "letter", "size": "poker", "flip": "short", "offset": (1, -2)}, 10),
        ({"paper": "a4", "size": "tarot", "margin": "3,3,12.5,3", "copies": 5}, 13),
    ],
)
def test_a_silhouettes_marks_cuts_and_cards_agree(cut, options, inset):
    folder, paper = cut("silhouette", parts="cards", **options), options["paper"]
    pdf, cards = folder / f"cards-{paper}.pdf", 0
    for sheet, (width, height) in enumerate(page_sizes(pdf)[::2]):
        file = folder / f"cards-{sheet + 1}-{paper}.svg"
        lines = svg_lines(file)
        assert_marked(pdf, 2 * sheet, lines, inset)
        outlines = list(map(box, lines["cut"]))
        assert_same(outlines, filled(painted(pdf, 2 * sheet), "#ff0000"))
        dx, dy = options.get("offset", (0, 0))
        if options.get("flip") == "short":
            behind = [(a + dx, height - d + dy, c + dx, height - b + dy) for a, b, c, d in outlines]
        else:
            behind = [(width - c, b, width - a, d) for a, b, c, d in outlines]
        assert_same(behind, filled(painted(pdf, 2 * sheet + 1), "#00ff00"))
        points = [point for layer in lines.values() for line in layer for point in line]
        for point, same in zip(points, dxf_points(file.with_suffix(".dxf"), height), strict=True):
            assert math.dist(point, same) < 0.01
        to_corner = min(math.dist(point, outlines[0][:2]) for point in lines["cut"][0])
        assert to_corner == pytest.approx(3 * (math.sqrt(2) - 1), abs=0.02)
        cards += len(outlines)
    assert cards == options.get("copies", 7)


@pytest.mark.parametrize("size", ["63x88mm", "70x110mm"])
def test_a_silhouettes_marks_cuts_and_box_agree(cut, size):
    folder = cut("silhouette", 40, size, parts="box")
    pdf, lines = folder / "box-a4.pdf", svg_lines(folder / "box-1-a4.svg")
    assert_marked(pdf, 0, lines, 10)
    [front] = filled(painted(pdf), "#ff0000")
    assert_creased_around(front, lines)
    assert "50 mm" in page_texts(pdf)[0]


def opened(png):
    """Return a picture and its cuts, having checked the size that its name gives."""
    image, lines = Image.open(png), svg_lines(png.with_suffix(".svg"))
    size = [float(side) for side in re.search(r"([\d.]+)x([\d.]+)mm", png.name).groups()]
    assert [side / PER_MM for side in image.size] == pytest.approx(size, abs=0.05)
    assert box(chain(*lines["cut"])) == pytest.approx((0, 0, *size), abs=0.01)
    assert min(size) <= 6.75 * 25.4
    assert max(size) <= 9.25 * 25.4
    return image, lines


def solid(band, around):
    """Return the box of what is more than half set in a band, near a box, in mm."""
    near = [round(at * PER_MM) + step for at, step in zip(around, (-9, -9, 9, 9), strict=True)]
    found = band.crop(near).point(lambda level: 255 * (level > 127)).getbbox()
    return [(at + near[side % 2]) / PER_MM for side, at in enumerate(found)]


def test_a_cricuts_cuts_and_cards_agree(cut):
    folder = cut("cricut", 3, parts="cards")
    for side, band, gap in (("fronts", "R", 0.75), ("backs", "G", 0.25)):
        [png] = folder.glob(f"cards-1-{side}-*.png")
        image, lines = opened(png)
        assert len(lines["cut"]) == 3
        for left, top, right, bottom in map(box, lines["cut"]):
            assert (right - left, bottom - top) == pytest.approx((63, 88), abs=0.01)
            for each in ("A", band):
                found = solid(image.getchannel(each), (left, top, right, bottom))
                assert found == pytest.approx((left, top, right, bottom), abs=0.1)
            corner = [
                (round((left + at) * PER_MM), round((top + at) * PER_MM)) for at in (0.7, 1.1)
            ]
            assert [image.getpixel(at)[3] for at in corner] == [0, 255]
        assert image.getpixel((image.width * gap, image.height * 0.75))[3] == 0, "mirrored"


def test_a_cricuts_cuts_and_box_agree(cut):
    [png] = cut("cricut", 40, parts="box").glob("*.png")
    image, lines = opened(png)
    outline = lines["cut"][-1]
    area = sum(
        a[0] * b[1] - b[0] * a[1] for a, b in zip(outline, outline[1:] + outline[:1], strict=True)
    )
    opaque = sum(image.getchannel("A").histogram()[128:]) / PER_MM**2
    assert opaque == pytest.approx(abs(area) / 2, rel=0.002)
    red = image.convert("RGB").convert("L", (1, -9, -9, 0)).point(lambda level: 255 * (level > 250))
    left, top, *_ = (side / PER_MM for side in red.getbbox())
    assert_creased_around((left, top), lines)


@pytest.mark.parametrize("cutter", ["silhouette", "cricut"])
def test_a_smaller_deck_leaves_no_stale_sheet_and_the_build_says_what_is_untried(cut, cutter):
    folder = cut(cutter, 13, "mini-us", parts="cards", layout="fronts", paper="a5")
    assert list(folder.glob("cards-2-*"))
    cut(cutter, 1, "mini-us", parts="cards", layout="fronts", paper="a5")
    assert not list(folder.glob("cards-2-*"))
    said = run("build", "deck", "--cutter", cutter, "--parts", "cards").stdout
    assert "No cutting machine has been tried" in said


def test_what_a_cricut_cannot_hold_is_refused_without_naming_larger_paper(make_deck):
    deck = make_deck(deck_yaml("title: T\ncard:\n  size: 180x240mm", all=["Poster."]))
    problems = deckkit.check(deck, cutter="cricut", paper="a3")
    assert ["171.45 x 234.95 mm on any paper" in each.hint for each in problems] == [True, True]
    assert not any("--paper" in each.hint for each in problems)


@pytest.mark.parametrize("cutter", ["silhouette", "cricut"])
def test_a_deep_boxs_spacer_is_cut_too(make_deck, cutter):
    deck = make_deck(deck_yaml("title: T\nbox:\n  depth: 20mm", all=["A."]))
    files = deckkit.build(deck, cutter=cutter, parts="box").files
    cuts = [line for file in files if file.suffix == ".svg" for line in svg_lines(file)["cut"]]
    assert sum(min(box_size(line)) > 15 for line in cuts) == 2


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--cutter cameo", "silhouette"),
        ("--cutter cricut --layout fold", "folded sheet"),
        ("--cutter cricut --parts rules", "is for cards and boxes"),
    ],
)
def test_senseless_options_are_refused(make_deck, flags, words):
    result = run("build", make_deck(deck_yaml("title: T", all=["A."])), *flags.split())
    assert (result.exit_code, words in result.stderr) == (2, True)
