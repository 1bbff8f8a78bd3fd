"""The booklet and the box for shops that take images, and the sizes that a shop lists."""

from pathlib import Path

import pytest
from PIL import Image
from support import deck_yaml, run, write

import deckkit

COLORS = {
    "front": (255, 0, 0), "back": (0, 255, 0), "left": (0, 0, 255), "right": (255, 255, 0),
    "top": (0, 255, 255), "bottom": (255, 0, 255), "flap": (128, 128, 128),
}  # fmt: skip
# Each panel is its own colour, with a black square in its top left corner.
PANEL = (
    '<svg><rect x="{{ -bleed }}" y="{{ -bleed }}" width="{{ width + 2 * bleed }}"'
    ' height="{{ height + 2 * bleed }}" fill="{{ ' + str({k: f"rgb{v}" for k, v in COLORS.items()})
    + '[panel] }}"/><rect x="1.1" y="1.1" width="3" height="3"/></svg>'
)  # fmt: skip
FILES = {f"templates/box/{name}.svg.j2": PANEL for name in ("front", "back", "side", "end", "flap")}
BOX = "title: T\nbox:\n  width: 66mm\n  height: 92mm\n  depth: 30mm"
BLACK = (0, 0, 0)


def built(deck, vendor, *flags):
    result = run("build", deck, "--press", vendor, "--strict", *flags)
    assert result.exit_code == 0, result.stderr
    return Path(f"build/deck/en/press-{Path(vendor).stem}"), " ".join(result.stdout.split())


def test_the_booklets_pages_have_the_shops_canvas_and_are_named_when_out_of_date(make_deck):
    deck = make_deck(deck_yaml("title: T", all=["A."]), {"rules.md": "# Play\nTake turns."})
    folder, _ = built(deck, "thegamecrafter", "--parts", "rules")
    assert sorted(each.name for each in folder.rglob("*.png")) == [f"0{n}.png" for n in "1234"]
    with Image.open(folder / "rules/01.png") as cover:
        assert cover.size == (825, 1125)
        assert cover.getpixel((0, 0)) == cover.getpixel((824, 1124)) != (255, 255, 255)
    write(deck, {"rules.md": "# Play\nWait."})
    assert "press-thegamecrafter/rules/" in run("build", deck, "--parts", "rules").stdout


def test_each_panel_is_upright_with_bleed_all_round(make_deck):
    deck = make_deck(deck_yaml(BOX, all=["A."]), FILES)
    folder, said = built(deck, "mpc", "--parts", "box")
    assert {each.stem for each in (folder / "box").iterdir()} == set(COLORS) - {"flap"}
    assert "does not take deckkit's box net" in said
    for name, size in (("front", (66, 92)), ("left", (30, 92)), ("bottom", (66, 29.6))):
        with Image.open(folder / f"box/{name}.png") as image:
            assert image.size == pytest.approx([side / 25.4 * 300 + 72 for side in size], abs=6)
            corner = (image.width - 1, image.height - 1)
            assert image.getpixel((0, 0)) == image.getpixel(corner) == COLORS[name]
            assert [image.getpixel((at, at)) for at in (47, 51)] == [COLORS[name], BLACK]


def test_the_game_crafters_box_has_each_panel_over_its_safe_area(make_deck):
    deck = make_deck(deck_yaml(BOX, all=["text: A.\ncopies: 54"]), FILES)
    folder, _ = built(deck, "thegamecrafter", "--parts", "box")
    safe = {
        "front": (1303, 444, 2020, 1472), "back": (293, 444, 1021, 1472),
        "left": (1061, 444, 1256, 1472), "right": (57, 444, 259, 1472),
        "top": (293, 205, 1021, 411), "bottom": (293, 1506, 1021, 1704),
    }  # fmt: skip
    with Image.open(folder / "box/whole.png") as whole:
        assert whole.size == (2325, 1950)
        for name, area in safe.items():
            panel = whole.crop(area).rotate(180 if name in ("top", "bottom") else 0)
            assert panel.getpixel((0, 0)) == BLACK
            assert panel.crop((0, 50, *panel.size)).getcolors()[0][1:] == (COLORS[name],)
        assert whole.convert("L").getextrema()[1] < 250
    write(deck, {"deck.yaml": deck_yaml(BOX, all=["text: A.\ncopies: 55"])})
    _, said = built(deck, "thegamecrafter", "--parts", "box")
    assert ("no box for these cards" in said, (folder / "box/whole.png").exists()) == (True, False)


def test_artwork_that_overflows_the_shops_box_leaves_only_that_out(make_deck):
    words = '<text x="3" y="3" width="{{ width - 18 }}" height="50" data-min-size="9pt" font-size="9pt">Tea</text>'
    side = {"templates/box/side.svg.j2": f"<svg>{words}</svg>"}
    folder, said = built(
        make_deck(deck_yaml(BOX, all=["A."]), side), "thegamecrafter", "--parts", "box"
    )
    assert ("does not suit" in said, (folder / "box/whole.png").exists()) == (True, False)


def test_a_pdf_shop_that_will_not_take_the_net_is_named(make_deck):
    deck = make_deck(deck_yaml("title: T", all=["A."]))
    said = [built(deck, vendor, "--parts", "box")[1] for vendor in ("drivethrucards", "generic")]
    assert ["does not take deckkit's box net" in each for each in said] == [True, False]


@pytest.mark.parametrize(
    ("settings", "size", "is_listed"),
    [
        (None, "61x97mm", False),
        (None, "88x63mm", True),
        (None, "us-game", True),
        ("extends: mpc", "61x97mm", True),
        ("extends: mpc\nsizes: 61x97mm", "61x97mm", True),
        ("output: images\nother-sizes: true\npixels: {poker: 825x1125}", "61x97mm", True),
        ("output: images\nsizes: [tarot]", "61x97mm", False),
        ("sizes: [poker, tarot]", "63x88mm", False),
        ("sizes: [poker, tarot]", "63.5x88.9mm", True),
    ],
)
def test_a_size_that_the_shop_does_not_list_is_a_warning(make_deck, settings, size, is_listed):
    write(".", {"shop.yaml": f"format: 1\n{settings}"})
    deck = make_deck(deck_yaml(f"card:\n  size: {size}", all=["A."]))
    found = deckkit.check(deck, press="shop.yaml" if settings else "mpc", parts="cards")
    assert [(each.code, each.line) for each in found] == ([] if is_listed else [("shop-size", 2)])


@pytest.mark.parametrize(
    ("box", "words"),
    [
        ("{holds: 54}", "incomplete"),
        ("big", "should be a mapping"),
        ("{sizes: poker, holds: 9, canvas: 900x900, panels: {front: 901x99 at 0 0}}", "within"),
        ("{sizes: poker, holds: 9, canvas: 900x900, panels: {frnt: 99x99 at 0 0}}", "'front'"),
    ],
)
def test_a_faulty_box_in_a_vendor_file_is_reported_once(make_deck, box, words):
    write(".", {"shop.yaml": f"format: 1\nextends: mpc\nboxes:\n  small: {box}"})
    with pytest.raises(deckkit.DeckError) as raised:
        deckkit.build(make_deck(deck_yaml("title: T", all=["A."])), press="shop.yaml")
    [problem] = raised.value.problems
    assert (problem.line, words in f"{problem.message} {problem.hint}") == (4, True)
