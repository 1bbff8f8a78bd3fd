"""One change to a translation, and the name that it goes by in an exchanged file."""

from typing import NamedTuple

from deckkit.l10n.catalog import Message

FORM = "forms/"  # Opens the field of one grammatical form: forms/gen.
_PARTS = {"title": "title", "card": "cards", "string": "strings", "word": "strings"}


class Address(NamedTuple):
    part: str  # title, cards, strings or rules.
    key: str = ""
    field: str = "text"

    def __str__(self) -> str:
        return "/".join(self[: {"title": 1, "cards": 3}.get(self.part, 2)])


class Edit(NamedTuple):
    address: Address
    text: str
    source: str | None = None  # What it translates, if not what the deck says now.


def address_of(message: Message) -> Address:
    key = "" if message.kind == "title" else message.key
    return Address(_PARTS.get(message.kind, "rules"), key, message.field)


def parse_address(name: str) -> Address:
    part, _, rest = name.strip().partition("/")
    if part.lower() != "cards":
        return Address(part.lower(), rest)
    key, _, field = rest.partition("/")
    return Address("cards", key, field or "text")
