"""What a translator says about a text: a comment, whether it needs work, and a draft."""

from typing import NamedTuple

from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Value

KEYS = ("comment", "needs-work", "draft")


class Remark(NamedTuple):
    comment: str = ""
    needs_work: bool = False
    draft: str = ""  # A wording that came marked as needing work. It may be a guess: never printed.


NO_REMARK = Remark()


def read(value: Value | None, reader: ValueReader) -> dict[str, Remark]:
    """Read a pack's `remarks`, by each text's id. Warn of those that need work."""
    found = {}
    for name, item in reader.entries(value, "remarks").values.items():
        given = reader.entries(item, f"the remark on '{name}'", KEYS)
        texts = (
            reader.text(given.values.get(k), k, may_be_empty=True) for k in ("comment", "draft")
        )
        comment, draft = (each.value.strip() if each else "" for each in texts)
        needs_work = bool(reader.switch(given.values.get("needs-work"), "needs-work"))
        found[name] = Remark(comment, needs_work, draft)
        if needs_work:
            message = f"the translation of '{name}' is marked as needing work"
            hint = "When it is right, delete this line, or clear the mark and import again."
            card = name.split("/")[1] if name.startswith("cards/") else None
            reader.report("stale", message, given.keys["needs-work"], hint, card)
    return found
