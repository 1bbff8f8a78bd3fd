"""The two games that come with deckkit, as they print."""

import json
import re
from collections import Counter
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageStat
from support import characters, page_sizes, page_texts, render, text_of

import deckkit
from deckkit import markup, resources

PARTY, KINGS = "gentlemens-cards", "kings-and-peasants"


def squeezed(text):
    """pdfium marks a hyphen at a line's end as U+FFFE."""
    return "".join(text.split()).replace("\ufffe", "-")


def type_sizes(pdf):
    """Return the size in points of every printed character."""
    sizes, matrix = [], pypdfium2.raw.FS_MATRIX()
    with pypdfium2.PdfDocument(pdf) as document:
        for text in (page.get_textpage() for page in document):
            for index in range(text.count_chars()):
                if text.get_text_range(index, 1).strip():
                    pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                    sizes.append(
                        (matrix.a**2 + matrix.b**2) ** 0.5
                        * pypdfium2.raw.FPDFText_GetFontSize(text, index)
                    )
    return sizes


@pytest.mark.parametrize("name", [PARTY, KINGS])
def test_every_language_is_complete_and_has_no_problem(name):
    assert deckkit.check(name, paper="letter") == []


@pytest.mark.parametrize("name", [PARTY, KINGS])
def test_no_card_text_is_lost(bundled, name):
    printed = squeezed(text_of(bundled(name) / "cards-a4.pdf"))
    for card in deckkit.load(name).cards:
        assert (
            squeezed(markup.plain(card.text, blanks=card.has_blanks).replace("___", "")) in printed
        )


@pytest.mark.parametrize(("name", "size"), [(PARTY, (63, 88)), (KINGS, (56, 87))])
def test_the_booklet_fits_the_box_in_type_of_7_points_or_more(bundled, name, size):
    pdf = bundled(name) / "rules.pdf"
    assert set(page_sizes(pdf)) == {size}
    assert min(type_sizes(pdf)) >= 6.99


def test_the_party_deck_is_complete(bundled):
    deck = deckkit.load(PARTY)
    assert (deck.count("white"), Counter(card.pick for card in deck.cards_in("black"))) == (
        450,
        {1: 77, 2: 10, 3: 3},
    )
    assert len({card.keyword.casefold() for card in deck.cards_in("white")} - {""}) == 450
    assert text_of(bundled(PARTY) / "cards-a4.pdf").count("Bottom card is read first") == 13
    rules = text_of(bundled(PARTY) / "rules.pdf")
    assert all(words in rules for words in ("450 White cards", "3–15 2–15", "Gentlemanly Tales"))


def test_the_ink_saver_takes_70_per_cent_off_the_party_deck(bundled):
    saver = deckkit.build(PARTY, parts="cards", ink_saver=True).files[0]

    def ink(pdf):
        """Sample two White sheets and two Black, weighted as the deck is."""
        pages = {0: 25, 1: 25, 50: 25, 51: 25, 100: 5, 101: 5, 110: 5, 111: 5}
        return sum(
            weight * (765 - sum(ImageStat.Stat(render(pdf, page, 8)).mean))
            for page, weight in pages.items()
        )

    assert ink(saver) < 0.3 * ink(bundled(PARTY) / "cards-a4.pdf")


def test_kings_and_peasants_has_59_different_cards_and_readable_rules(bundled):
    folder = bundled(KINGS)
    cards = json.loads((folder / "manifest.json").read_text("utf-8"))["cards"]
    assert len({card["fingerprint"] for card in cards}) == len(cards) == 59
    assert min(type_sizes(folder / "cards-a4.pdf")) >= 6
    assert "58 × 90 × 27 mm" in text_of(folder / "box-a4.pdf")
    # An index shows in the strip that a fanned hand leaves uncovered.
    assert [
        c
        for c, x, y in characters(folder / "cards-a4.pdf")
        if c.strip() and 8.5 < x < 18.5 and 18 < y < 30
    ] == ["A"]


def test_the_italian_edition_has_58_cards_and_says_so():
    folder = deckkit.build(KINGS, lang="it").files[0].parent
    assert len(json.loads((folder / "manifest.json").read_text("utf-8"))["cards"]) == 58
    assert "58 carte" in text_of(folder / "rules.pdf")
    assert "58 carte" in text_of(folder / "box-a4.pdf")
    assert len(page_texts(folder / "cards-a4.pdf")[-1]) > 400


def test_the_art_is_plain_svg_in_the_palette():
    palette = {swatch.hex for swatch in deckkit.load(KINGS).colors.values()}
    plain = {"svg", "defs", "g", "use", "clipPath", "path", "rect", "circle", "ellipse"}
    for file in (resources.DECKS / KINGS / "art").rglob("*.svg"):
        assert {
            element.tag.rpartition("}")[2] for element in ElementTree.parse(file).iter()
        } <= plain, file
        assert set(re.findall(r'"(#[0-9A-Fa-f]{6})"', file.read_text("utf-8"))) <= palette, file
