"""What a translator says about a text: a comment, and whether it still needs work."""

from typing import NamedTuple

from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Value

KEYS = ("comment", "needs-work")


class Remark(NamedTuple):
    comment: str = ""
    needs_work: bool = False


NO_REMARK = Remark()


def read(value: Value | None, reader: ValueReader) -> dict[str, Remark]:
    """Read a pack's `remarks`, by each text's id. Warn of those that need work."""
    found = {}
    for name, item in reader.entries(value, "remarks").values.items():
        given = reader.entries(item, f"the remark on '{name}'", KEYS)
        comment = reader.text(given.values.get("comment"), "comment", may_be_empty=True)
        needs_work = bool(reader.switch(given.values.get("needs-work"), "needs-work"))
        found[name] = Remark(comment.value.strip() if comment else "", needs_work)
        if needs_work:
            message = f"the translation of '{name}' is marked as needing work"
            hint = "When it is right, delete this line, or clear the mark and import again."
            card = name.split("/")[1] if name.startswith("cards/") else None
            reader.report("stale", message, given.keys["needs-work"], hint, card)
    return found
