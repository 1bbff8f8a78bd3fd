"""One change to a translation, and the name that it goes by in an exchanged file."""

from typing import NamedTuple

from deckkit.editing.editable_file import Conflict
from deckkit.l10n.catalog import Message

FORM = "forms/"  # Opens the field of one grammatical form: forms/gen.
_PARTS = {"title": "title", "card": "cards", "string": "strings", "word": "strings"}


class TextAddress(NamedTuple):
    part: str  # title, cards, strings or rules.
    key: str = ""
    field: str = "text"

    def __str__(self) -> str:
        return "/".join(self[: {"title": 1, "cards": 3}.get(self.part, 2)])


class PackEdit(NamedTuple):
    address: TextAddress
    text: str
    source: str | None = None  # What it translates, if not what the deck says now.


class FieldChange(NamedTuple):
    text: str
    was: str  # What the field held when the writer began.
    source: str | None  # What they translated.

    def check(self, now: str) -> None:
        if now.strip() not in (self.was, self.text):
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
