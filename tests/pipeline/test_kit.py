"""The kit: its pages are the separate files' pages, where its cover says that they are."""

import re
from pathlib import Path

import pypdfium2
import pytest
from support import characters, deck_yaml, page_texts, render, run
from vectors import painted

import deckkit

CARDS = ["text: A lantern.\ncopies: 10", "text: A key."]


@pytest.fixture
def deck(make_deck):
    return make_deck(deck_yaml("title: Small Game", all=CARDS), {"rules.md": "Play a card."})


def built(deck, **options):
    return {path.name: path for path in deckkit.build(deck, kit=True, **options).files}


def listed_pages(cover):
    """Return the page numbers of each row of the cover."""
    rows = re.findall(r"Pages: (\d+(?:–\d+|(?:, \d+)*))", cover)
    ends = [[int(number) for number in re.findall(r"\d+", row)] for row in rows]
    return [
        list(range(each[0], each[1] + 1)) if "–" in row else each
        for row, each in zip(rows, ends, strict=True)
    ]


@pytest.mark.parametrize(
    ("options", "cards"),
    [
        ({"box": "tray"}, ["cards-a4"]),
        ({"layout": "fold"}, ["cards-a4-fold"]),
        ({"layout": "manual"}, ["cards-a4-manual-fronts", "cards-a4-manual-backs"]),
    ],
)
def test_each_part_starts_a_sheet_on_the_pages_that_the_cover_lists(deck, options, cards):
    files = built(deck, pdf=True, **options)
    texts = page_texts(files["kit-a4.pdf"])
    _, *rows = listed = listed_pages(texts[0])
    for stem, numbers in zip([*cards, "booklet-a4", "box-a4"], rows, strict=True):
        assert [texts[number - 1] for number in numbers] == page_texts(files[f"{stem}.pdf"])
        assert numbers[0] % 2
    printed = {number for row in listed for number in row}
    assert not any(text for number, text in enumerate(texts, 1) if number not in printed)
    if "layout" not in options:  # Printed whole on both sides, no piece of the box backs another.
        assert len(rows[-1]) > 1
        assert all(number % 2 for number in rows[-1])
    with pypdfium2.PdfDocument(files["kit-a4.pdf"]) as document:
        marks = [mark.get_dest().get_index() + 1 for mark in document.get_toc()]
    assert marks == [row[0] for row in listed]


def test_the_cover_adds_up_the_paper_and_asks_only_for_what_is_needed(deck):
    files = built(deck)
    assert set(files) == {"kit-a4.pdf", "manifest.json"}
    cover = page_texts(files["kit-a4.pdf"])[0]
    assert all(w in cover for w in ("3 sheets Card", "2 sheets Plain paper", "Glue", "Stapler"))
    cover = page_texts(built(deck, only="all", stock="sleeved")["kit-a4-partial.pdf"])[0]
    assert all(words in cover for words in ("3 sheets Plain paper", "11 card sleeves"))
    assert not any(words in cover for words in ("Glue", "Stapler", "box"))


@pytest.mark.parametrize("paper", ["a6", "letter", "a3"])
def test_the_ruler_is_true_on_any_paper(deck, paper):
    kit = built(deck, paper=paper, parts="cards")[f"kit-{paper}-cards.pdf"]
    [ruler] = [path for path in painted(kit) if len(path.subpaths) == 52]
    assert ruler.box[2] - ruler.box[0] == pytest.approx(50, abs=0.01)


def test_the_cover_pictures_the_cards_and_the_box_and_mirrors_right_to_left(make_deck):
    def flooded(color):
        return f'<svg><rect x="-9" y="-9" width="200" height="200" fill="{color}"/></svg>'

    art = {
        "templates/all.svg.j2": flooded("#ff0000"),
        "templates/box/front.svg.j2": flooded("#00f"),
    }
    head = "title: A\nlanguage: he\nstrings:\n  kit-need: װ\n  kit-print: ײ"  # In no Hebrew word.
    kit = built(make_deck(deck_yaml(head, all=["id: a"]), art))["kit-a4.pdf"]
    image = render(kit, per_mm=1)
    row = [image.getpixel((x, 90)) for x in range(image.width)]
    assert row.index((0, 0, 255)) < row.index((255, 0, 0))
    places = {character: x for character, x, _ in characters(kit)}
    assert places["װ"] > places["ײ"]


def test_a_kit_of_one_part_leaves_the_whole_one_which_any_part_can_outdate(deck):
    whole = built(deck)["kit-a4.pdf"].read_bytes()
    assert "Out of date" not in run("build", deck, "--parts", "rules").output
    (deck / "rules.md").write_text("Play two cards.")
    told = run("build", deck, "--kit", "--parts", "rules").output
    assert re.search(r"kit-a4-rules.pdf.*Out of date.*kit-a4.pdf", told, re.S)
    assert Path("build/deck/en/kit-a4.pdf").read_bytes() == whole


def test_an_author_may_replace_the_cover(make_deck):
    cover = '<svg><text x="9" y="20">Mine: {{ kit.runs[1].pages }}</text></svg>'
    deck = make_deck(deck_yaml("title: A", all=CARDS), {"templates/kit/cover.svg.j2": cover})
    assert page_texts(built(deck)["kit-a4.pdf"])[0] == "Mine: 3–6"
    assert deckkit.check(deck) == []
