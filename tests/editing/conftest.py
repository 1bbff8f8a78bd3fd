import pytest

from deckkit.deck import loader
from deckkit.editing import card_actions, card_fields, deck_edits, editable_file
from deckkit.editing.edits import FieldChange
from deckkit.editing.history import History


class Author:
    """Changes a deck, reading it afresh each time. A card goes by its id or label."""

    def __init__(self, folder):
        self.folder, self.history = folder, History(folder)
        editable_file.ON_SAVE.set(self.history.record)

    @property
    def deck(self):
        return loader.read_deck(self.folder / "deck.yaml")

    def find(self, *names):
        deck = self.deck
        by_label = {card.label: card for card in reversed(deck.faces.values())}
        return deck, *(deck.faces.get(name) or by_label[name] for name in names)

    def fields(self, name):
        return {each.name: each.text for each in card_fields.of_card(*self.find(name))}

    def change(self, name, texts):
        was = self.fields(name)
        changes = {key: FieldChange(text, was.get(key, ""), None) for key, text in texts.items()}
        return deck_edits.change_card(*self.find(name), changes)

    def add(self, set_name, texts):
        deck, changes = self.deck, {key: FieldChange(text, "", None) for key, text in texts.items()}
        return deck_edits.add_card(deck, deck.sets[set_name], changes)

    def duplicate(self, name):
        return card_actions.duplicate(*self.find(name)).ids[0][1]

    def move(self, name, to):
        return card_actions.move(*self.find(name, to))

    def remove(self, name):
        return card_actions.remove(*self.find(name))

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def contents(self):
        found = self.folder.rglob("*")
        return {path: path.is_file() and path.read_bytes() for path in found}


@pytest.fixture
def author(make_deck):
    """Write a deck, and return its author."""
    yield lambda yaml, files=None: Author(make_deck(yaml, files or {}))
    editable_file.ON_SAVE.set(None)
