"""Folders of finished pictures: as a set's cards, and imported."""

import io
import random
import unicodedata
from pathlib import Path

import pytest
import yaml
from PIL import Image
from support import found, render, run, write

import deckkit
from deckkit.colors import WHITE, parse_color
from deckkit.pictures import palette

RED, TEAL = (200, 30, 30), (10, 80, 90)


def picture(size=(750, 1050), color=RED, kind="PNG", **settings):
    file = io.BytesIO()
    Image.new("RGB", size, color).save(file, kind, **settings)
    return file.getvalue()


def loaded(names, cards="scans/", more=""):
    files = {name: picture((6, 8)) for name in names}
    return deckkit.load(
        write("deck", {"deck.yaml": f"sets:\n  a:\n    cards: {cards}\n{more}", **files})
    )


def listed(deck):
    return [(card.id, card.back and Path(card.back.value).name) for card in deck.cards]


def test_files_are_in_natural_order_and_strays_are_passed_over():
    elan = unicodedata.normalize("NFD", "Élan vital.png")
    names = ["10.png", "2.JPG", "Fire Imp [2].webp", elan, "con.gif", "ogre.png", "ogre.bmp"]
    strays = ["Thumbs.db", "._2.JPG", ".DS_Store", "notes.txt", "ogre.psd", "old/1.png"]
    deck = loaded(f"scans/{name}" for name in names + strays)
    assert deck.problems == ()
    labels = ["2", "10", "con", "Élan vital", "Fire Imp [2]", "ogre", "ogre"]
    assert [card.label for card in deck.cards] == labels
    assert [card.id for card in deck.cards][3:] == ["élan-vital", "fire-imp-2", "ogre", "ogre-2"]


def test_backs_are_found_by_name():
    names = [
        "Back.PNG",
        "imp.png",
        "IMP-back.jpg",
        "orc_front.png",
        "orc_back.png",
        "Strike Back.png",
    ]
    deck = loaded(f"scans/{name}" for name in names)
    expected = [("imp", "IMP-back.jpg"), ("orc", "orc_back.png"), ("strike-back", "Back.PNG")]
    assert listed(deck) == expected


def test_a_pattern_chooses_fronts_and_the_sets_back_is_no_card():
    names = [f"scans/{name}" for name in ("a.PNG", "a-back.jpg", "b.png", "c.jpg", "red.png")]
    deck = loaded(names, "scans/*.png", "    back: scans/red.png")
    assert listed(deck) == [("a", "a-back.jpg"), ("b", None)]


def test_two_folders_may_have_the_same_names():
    deck = loaded(["x/1.png", "y/1.png"], "x", "  b:\n    cards: y")
    assert (deck.problems, [card.id for card in deck.cards]) == ((), ["1", "1-2"])


@pytest.mark.parametrize(
    ("cards", "more", "problem"),
    [
        ("nowhere/", "", ("missing-file", 3)),
        ("scans/*.jpg", "", ("missing-file", 3)),
        ("gone.pdf", "", ("missing-file", 3)),
        ("../*.png", "", ("outside-deck", 3)),
        ("/scans/", "", ("outside-deck", 3)),
        ("phone/", "", ("unused-file", 3)),
        ("scans", "    picture: {fit: squash}", ("bad-value", 4)),
        ("scans", "    picture: {bleed: -1mm}", ("bad-value", 4)),
        ("scans", "    picture: {blead: 1mm}", ("unknown-key", 4)),
    ],
)
def test_slips_are_named_at_their_line(cards, more, problem):
    files = dict.fromkeys(["scans/a.png", "phone/a.png", "phone/b.HEIC"], picture())
    write("deck", {"deck.yaml": f"sets:\n  a:\n    cards: {cards}\n{more}", **files})
    assert found(deckkit.check("deck", parts="cards")) == [problem]


@pytest.mark.parametrize("link", ["scans", "scans/b.png"])
def test_a_link_that_leads_outside_is_named_and_not_followed(link):
    write(".", {"deck/deck.yaml": "sets: {a: {cards: scans/}}", "scans/b.png": picture()})
    Path("deck", link).parent.mkdir(exist_ok=True)
    Path("deck", link).symlink_to(Path(link).absolute())
    assert found(deckkit.check("deck", parts="cards")) == [("outside-deck", 1)]


def test_two_commands_make_sheets_and_a_box_in_the_decks_own_colours():
    write("scans", {"a.png": picture(), "b.png": picture(), "back.png": picture(color=TEAL)})
    assert "63.5 x 88.9 mm" in run("import", "scans", "--out", "goblin-market").output
    assert run("build", "goblin-market", "--strict").exit_code == 0
    out = Path("build/goblin-market/en")
    assert render(out / "cards-a4.pdf", 0, 1).getpixel((40, 60)) == RED
    assert render(out / "cards-a4.pdf", 1, 1).getpixel((170, 60)) == TEAL
    by_area = sorted(render(out / "box-a4.pdf", 0, 1).getcolors(1 << 16), reverse=True)
    (_, _paper), (_, ground), (_, cards) = by_area[:3]
    assert (ground, cards) == (pytest.approx(TEAL, abs=6), RED)
    assert "already exists" in run("import", "scans", "--out", "goblin-market").output


@pytest.mark.parametrize(
    ("pixels", "dpi", "size", "bleed"),
    [
        ((825, 1125), None, "poker", "3.175mm"),
        ((816, 1110), 300, "euro-poker", "3.006mm"),
        ((1039, 745), 72, "euro-poker", "0mm"),
        ((1000, 1400), None, "poker", "0mm"),
        ((754, 1030), 300, "euro-poker", "0mm"),  # A scan, cropped by hand.
        ((591, 945), 300, "50x80mm", "0mm"),
        ((898, 898), 300, "square", "3.015mm"),
    ],
)
def test_the_size_and_bleed_are_guessed_and_written_down(pixels, dpi, size, bleed):
    write("scans", {"a.png": picture(pixels, dpi=dpi and (dpi, dpi))})
    assert "--size" in run("import", "scans", "--out", "mine").output
    deck = yaml.safe_load(Path("mine/deck.yaml").read_text())
    written = deck["sets"]["main"]["picture"]["bleed"]
    assert deck["card"]["size"] == size
    assert float(written[:-2]) == pytest.approx(float(bleed[:-2]), abs=0.05)


def test_folders_become_sets_and_a_folder_of_backs_is_shared_out():
    names = [
        "Red Team/imp.png",
        "Red Team/orc.png",
        "blue/elf.png",
        "backs/imp.png",
        "backs/all.png",
    ]
    write("scans", dict.fromkeys([*names, "box-front.png"], picture()))
    write("scans", {"rules.pdf": picture((595, 842), kind="PDF")})
    assert "rules.pdf" in run("import", "scans", "--out", "mine").output
    deck = deckkit.load("mine")
    assert listed(deck) == [("elf", None), ("imp", "imp-back.png"), ("orc", None)]
    backs = {name: each.back.value for name, each in deck.sets.items()}
    assert backs == {"blue": "cards/blue/back.png", "red-team": "cards/red-team/back.png"}
    assert Path("mine/templates/box/front.png").is_file()


@pytest.mark.parametrize(
    ("files", "options", "said"),
    [
        ({"a.png": picture((6, 8)), "b.png": picture()[:90]}, "", "b.png: error[bad-value]"),
        ({"cards.csv": "text"}, "", "there are no pictures"),
        ({"a.png": picture((100, 400))}, "", "--size"),
        ({"a.png": picture((6, 8))}, "--grid 3x3", "--grid is for a single PDF"),
    ],
)
def test_a_refused_import_writes_nothing(files, options, said):
    result = run("import", write("scans", files), "--out", "mine", *options.split())
    assert (result.exit_code > 0, said in result.output, Path("mine").exists()) == (
        True,
        True,
        False,
    )


def test_the_colours_of_any_deck_are_legible_on_its_box():
    chance = random.Random(1)
    for _ in range(60):
        front, back = (Image.new("RGB", (1, 1), tuple(chance.randbytes(3))) for _ in range(2))
        colors = {name: parse_color(code) for name, code in palette.of([front], back).items()}
        assert contrast(colors["accent"], colors["ground"]) > 3
        assert contrast(colors["heading"], WHITE) > 4.5


def contrast(*colors):
    weights = (0.2126, 0.7152, 0.0722)
    light = [sum(w * level**2.2 for w, level in zip(weights, c, strict=False)) for c in colors]
    return (max(light) + 0.05) / (min(light) + 0.05)


def test_a_tiffs_other_pages_are_not_lost_in_silence():
    pages = picture((6, 8), kind="TIFF", save_all=True, append_images=[Image.new("RGB", (6, 8))])
    files = {"scans/all.tif": pages, "scans/one.tif": picture((6, 8), kind="TIFF")}
    deck = deckkit.load(write("deck", {"deck.yaml": "sets: {a: {cards: scans/}}", **files}))
    [problem] = deck.problems
    assert (problem.code, "all.tif" in problem.message) == ("unused-file", True)


def test_scanned_sheets_are_not_taken_for_cards():
    write("scans", {"1.png": picture((1654, 2339), dpi=(200, 200))})
    assert "--grid" in run("import", "scans", "--out", "mine").output
    assert run("import", "scans", "--out", "mine", "--size", "poker").exit_code == 0
