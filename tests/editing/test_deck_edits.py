"""A card is found by its key path, which is out of date if its file has changed since."""

import pytest
from support import write

import deckkit
from deckkit.editing import deck_edits
from deckkit.editing.editable_file import Conflict
from deckkit.editing.edits import FieldChange

DECK = "format: 1\nsets:\n  white:\n    cards: white.yaml\n"
CARDS = "- One.\n- id: two\n  text: Two.\n"


@pytest.fixture
def deck(make_deck):
    return deckkit.load(make_deck(DECK, {"white.yaml": CARDS}))


@pytest.mark.parametrize(
    "theirs",
    ["- One.\n", "- Zero.\n" + CARDS, "- One.\n- Deux.\n", "cards:\n" + CARDS, "", "Words."],
)
def test_a_card_that_has_moved_is_not_changed(deck, theirs):
    write(deck.folder, {"white.yaml": theirs})
    with pytest.raises(Conflict):
        deck_edits.change_card(deck, deck.faces["two"], {"keyword": FieldChange("two", "", None)})
    assert (deck.folder / "white.yaml").read_text() == theirs


@pytest.mark.parametrize("theirs", ["cards:\n" + CARDS, "Words."])
def test_a_card_is_not_added_over_a_list_that_has_moved(deck, theirs):
    write(deck.folder, {"white.yaml": theirs})
    with pytest.raises(Conflict):
        deck_edits.add_card(deck, deck.sets["white"], {"text": FieldChange("New.", "", None)})
    assert (deck.folder / "white.yaml").read_text() == theirs


def test_a_card_is_added_after_one_that_came_meanwhile(deck):
    write(deck.folder, {"white.yaml": CARDS + "- Three.\n"})
    deck_edits.add_card(deck, deck.sets["white"], {"text": FieldChange("New.", "", None)})
    assert (deck.folder / "white.yaml").read_text() == CARDS + "- Three.\n- New.\n"


def test_a_file_keeps_its_byte_order_mark_and_line_ends(deck):
    file = deck.folder / "white.yaml"
    file.write_bytes("\ufeff- One.\r\n".encode())
    deck_edits.add_card(deck, deck.sets["white"], {"text": FieldChange("New.", "", None)})
    assert file.read_bytes() == "\ufeff- One.\r\n- New.\r\n".encode()
