"""Marks that one can cut by, and nothing on the finished cards that should not be there."""

import io
import shutil
import subprocess
from itertools import product

import pytest
from PIL import Image, ImageChops
from support import deck_yaml, page_sizes, render
from vectors import filled, painted

import deckkit
from deckkit import presets
from deckkit.impose import sheets

GROUND = '<rect x="-20" y="-20" width="300" height="300" fill="{}"/>'
TRIM = '<rect width="{{{{ width }}}}" height="{{{{ height }}}}" fill="{}"/>'
CARDS = presets.sizes("cards")


def every_preset(make_deck, paper, layout):
    """Write a deck with a full sheet of each card preset that fits."""
    setup, lines = sheets.Setup(presets.sizes("papers")[paper], layout=layout), ["sets:"]
    for name, size in CARDS.items():
        if grid := sheets.plan(size, setup):
            lines += [f"  {name}:\n    size: {name}\n    template: face\n    back: reverse"]
            lines += [f"    cards:\n      - id: {name}\n        copies: {grid.capacity}"]
    files = {
        "templates/face.svg.j2": f"<svg>{TRIM.format('#fffffe')}</svg>",
        "templates/reverse.svg.j2": f"<svg>{TRIM.format('#fffeff')}</svg>",
    }
    return make_deck("\n".join(lines), files)


def cards_in(paths, color):
    return filled(filter(is_card, paths), color)


def is_card(path):
    left, top, right, bottom = path.box
    return len(path.subpaths) == 1 and min(right - left, bottom - top) > 30


@pytest.mark.parametrize(
    ("paper", "layout"),
    [*product(presets.sizes("papers"), ["fronts"]), *product(["a4", "letter"], ["fold"])],
)
def test_every_cut_has_a_printable_tick_at_both_ends(make_deck, paper, layout):
    deck = every_preset(make_deck, paper, layout)
    pdf = deckkit.build(deck, parts="cards", paper=paper, layout=layout, marks="ticks").files[0]
    for page, size in enumerate(page_sizes(pdf)):
        paths = painted(pdf, page)
        cards = cards_in(paths, "#fffffe")
        lines = [line for path in paths if path.stroke == (0,) for line in path.subpaths]
        for axis, along in ((0, 1), (1, 0)):
            first, last = min(card[along] for card in cards), max(card[along + 2] for card in cards)
            for cut in {round(card[side], 3) for card in cards for side in (axis, axis + 2)}:
                ticks = [
                    sorted((a[along], b[along]))
                    for a, b in lines
                    if abs(a[axis] - cut) < 0.07
                    and abs(b[axis] - cut) < 0.07
                    and 6.4 < a[axis] < size[axis] - 6.4
                    and min(a[along], b[along]) > 6.34
                    and max(a[along], b[along]) < size[along] - 6.34
                    and abs(a[along] - b[along]) > 3
                ]
                assert any(start < first + 0.01 for start, _ in ticks), (page, cut)
                assert any(end > last - 0.01 for _, end in ticks), (page, cut)


@pytest.mark.parametrize(
    ("paper", "options"),
    [
        ("letter", {}),
        ("a6", {"marks": "crosses", "gap": 1}),
        ("a5", {"layout": "fold", "marks": "lines", "bleed": 0}),
    ],
)
def test_no_mark_comes_within_a_millimetre_of_a_back(make_deck, paper, options):
    deck = every_preset(make_deck, paper, options.get("layout", "duplex"))
    pdf, seen = deckkit.build(deck, parts="cards", paper=paper, **options).files[0], 0
    for page in range(len(page_sizes(pdf))):
        if backs := cards_in(painted(pdf, page), "#fffeff"):
            image, seen = render(pdf, page, 4).convert("L"), seen + 1
            for left, top, right, bottom in backs:
                drifted = [round(4 * side) for side in (left - 1, top - 1, right + 1, bottom + 1)]
                assert image.crop(drifted).getextrema()[0] > 240, page
    assert seen > 5


def test_lines_run_the_whole_length_of_every_cut(make_deck):
    deck = make_deck(deck_yaml("title: T", all=["id: a"]), {"templates/all.svg.j2": "<svg/>"})
    image = render(deckkit.build(deck, parts="cards", marks="lines").files[0], per_mm=6)
    for x in (10.5, 73.5, 136.5, 199.5):
        line = image.convert("L").crop((6 * x - 1, 6 * 12, 6 * x + 1, 6 * 285))
        assert line.reduce((2, 1)).getextrema()[1] < 200


RENDERERS = {
    "pdftoppm": "-r {dpi} -l 1 {pdf}",
    "gs": "-q -o - -sDEVICE=ppmraw -dLastPage=1 -dGraphicsAlphaBits=4 -r{dpi} {pdf}",
}
BLACK_CARDS = {
    "with bleed": GROUND.format("#000"),
    "over white": GROUND.format("#fff") + GROUND.format("#000"),
    "to the trim": TRIM.format("#000"),
    "a picture": '<image href="black.png" x="-3" y="-3" width="69" height="94"/>',
}


def print_faces(make_deck, *faces):
    cards = [f"id: c{at}\ntemplate: f{at % len(faces)}" for at in range(9)]
    files = {f"templates/f{at}.svg.j2": f"<svg>{face}</svg>" for at, face in enumerate(faces)}
    deck = make_deck(deck_yaml("title: T", all=cards), files)
    Image.new("RGB", (690, 940)).save(deck / "black.png")
    return deckkit.build(deck, parts="cards", marks="none").files[0]


@pytest.mark.parametrize("renderer", ["pdfium", *RENDERERS])
def test_no_seam_shows_between_cards_of_one_colour(make_deck, renderer):
    if renderer in RENDERERS and not shutil.which(renderer):
        pytest.skip(f"needs {renderer}")
    pdf = print_faces(make_deck, *BLACK_CARDS.values())
    for dpi in (50, 72, 110):
        if renderer == "pdfium":
            image = render(pdf, 0, dpi / 25.4)
        else:
            command = [renderer, *RENDERERS[renderer].format(dpi=dpi, pdf=pdf).split()]
            image = Image.open(io.BytesIO(subprocess.check_output(command)))
        block = image.convert("L").crop([round(side * dpi / 25.4) for side in (12, 18, 198, 279)])
        assert block.getextrema() == (0, 0)


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs pdftoppm")
def test_no_seam_shows_in_the_bleed_that_a_drifted_cut_keeps(make_deck):
    pdf = print_faces(make_deck, GROUND.format("#000"))
    image = Image.open(
        io.BytesIO(subprocess.check_output(["pdftoppm", "-r", "72", "-l", "1", pdf]))
    )
    kept = image.convert("L").crop([round(side * 72 / 25.4) for side in (9.5, 15.5, 200.5, 281.5)])
    assert kept.getextrema() == (0, 0)


def test_hiding_seams_changes_nothing_inside_a_card(make_deck):
    black = GROUND.format("#000")
    faces = [
        black,
        black + '<rect width="63" height="88" fill="none" stroke="#fff" stroke-width="0.4"/>',
        black + '<circle cx="0" cy="40" r="5" fill="#f00"/><circle cx="30" cy="88" r="1" fill="#0f0"/>',
        "",
        black + '<text x="9" y="86" font-size="9" fill="#fff">gjy</text>',
    ]  # fmt: skip
    together = render(print_faces(make_deck, *faces), per_mm=6)
    for at, face in enumerate(faces):
        x, y = 6 * (10.5 + at % 3 * 63), 6 * (16.5 + at // 3 * 88)
        inside = (x + 1, y + 1, x + 6 * 63 - 1, y + 6 * 88 - 1)
        alone = print_faces(make_deck, *([""] * at), face, *([""] * (8 - at)))
        difference = ImageChops.difference(together, render(alone, per_mm=6)).crop(inside)
        assert difference.getbbox() is None, at


@pytest.mark.parametrize(("paper", "size"), [("a4", "56x87mm"), ("letter", "poker")])
def test_a_cut_a_millimetre_off_leaves_each_booklet_page_its_own_colour(make_deck, paper, size):
    files = {"rules.md": "".join(f"# Part {n}\n\n" + "Word. " * 60 + "\n\n" for n in range(8))}
    for name, ground, trim in (
        ("cover", "#000", "#000001"),
        ("back", "#000", "#000001"),
        ("page", "#fff", "#fffffe"),
    ):
        face = f"<svg>{GROUND.format(ground)}{TRIM.format(trim)}</svg>"
        files[f"templates/booklet/{name}.svg.j2"] = face
    deck = make_deck(deck_yaml(f"title: T\ncard:\n  size: {size}", all=["A."]), files)
    pdf, seen = deckkit.build(deck, parts="rules", paper=paper).files[1], set()
    for page, (color, level) in product((0, 1), (("#000001", 0), ("#fffffe", 255))):
        image = render(pdf, page, 5).convert("L")
        for left, top, right, bottom in filled(painted(pdf, page), color):
            ring = image.crop([round(5 * at) for at in (left - 1, top - 1, right + 1, bottom + 1)])
            ring.paste(level, (10, 10, ring.width - 10, ring.height - 10))
            assert all(abs(each - level) < 3 for each in ring.getextrema())
            seen.add(color)
    assert len(seen) == 2
