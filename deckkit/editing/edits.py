"""How a caller names a text, and says what it should become."""

from typing import NamedTuple

from deckkit.editing.editable_file import Conflict
from deckkit.l10n.catalog import Message

FORM = "forms/"  # The prefix of a field that holds a grammatical form, as in forms/gen.
TEXT_GONE = "This text has been reworded or removed on disk since you began. Nothing was saved."
_PARTS = {
    "title": "title",
    "card": "cards",
    "string": "strings",
    "word": "strings",
    "style": "styles",
}


class TextAddress(NamedTuple):
    """Names one text of a deck. As a string, it is the id in a PO file or a worksheet."""

    part: str  # title, cards, strings, styles or rules.
    key: str = ""
    field: str = "text"

    @property
    def is_card_text(self) -> bool:
        return self.part == "cards" and self.field == "text"

    def __str__(self) -> str:
        return "/".join(self[: {"title": 1, "cards": 3}.get(self.part, 2)])


class PackEdit(NamedTuple):
    """A translation to write into a pack."""

    address: TextAddress
    text: str
    source: str | None = None  # The text that it translates. None means the deck's present one.


class FieldChange(NamedTuple):
    """A field's new text, with what the user saw while typing it."""

    text: str
    was: str  # What the field held.
    source: str | None  # The source text, if the field is a translation.

    def check(self, on_disk: str) -> None:
        """Raise Conflict if someone else has changed the field since."""
        if on_disk.strip() not in (self.was, self.text):
            raise Conflict("This text has been changed on disk since you began. Nothing was saved.")


def address_of(message: Message) -> TextAddress:
    key = "" if message.kind == "title" else message.key
    return TextAddress(_PARTS.get(message.kind, "rules"), key, message.field)


def parse_address(name: str) -> TextAddress:
    part, _, rest = name.strip().partition("/")
    if part.lower() != "cards":
        return TextAddress(part.lower(), rest)
    key, _, field = rest.partition("/")
    return TextAddress("cards", key, field or "text")
