"""Saying how a card differs from the one that an earlier manifest lists."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from deckkit.deck.model import Card, Deck
from deckkit.output import manifest
from deckkit.problems import counted, excerpt

_LONGEST = 40  # Characters of a value that are quoted.
_MOST_FIELDS = 4
_BARE = re.compile(r"[-+]?[\w.,/%]{1,20}(?<![.,])")


def described(
    old: manifest.PrintedCard | None, card: Card, read: Collection[str], deck: Deck
) -> str:
    """Say what changed. Only the fields in `read` can have changed the picture."""
    if old is None:
        return "new"
    if old.fields is None:
        return "changed"
    fields = manifest.fields_of(card, deck)
    names = (name for name in {**fields, **old.fields} if name.removeprefix("back.") in read)
    pairs = ((name, _text(old.fields.get(name)), _text(fields.get(name))) for name in names)
    changes = [f"{name} {_change(was, now)}" for name, was, now in pairs if was != now]
    if len(changes) > _MOST_FIELDS + 1:
        changes[_MOST_FIELDS:] = [f"{len(changes) - _MOST_FIELDS} more fields"]
    return "; ".join(changes) or "only its picture changed"


def lines(additions: Sequence[tuple[Card, str]], deck: Deck) -> Iterator[str]:
    """Yield a line for each card to print, and why: '' if the box has too few of it."""
    labels = Counter(card.label for card in deck.cards)
    for card, why in additions:
        name = excerpt(card.label, 60)[1:-1] + (f" ({card.id})" if labels[card.label] > 1 else "")
        if not why:
            yield f"  {name}: {counted(card.copies, 'more copy', 'more copies')}"
        else:
            yield f"  {name}: {why}" + (f" ({card.copies:,} copies)" if card.copies > 1 else "")


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_text(item)}" for key, item in value.items())
    return ", ".join(map(_text, value)) if isinstance(value, list) else str(value or "")


def _change(was: str, now: str) -> str:
    """Quote long texts from just before the first word in which they differ."""
    if was.split() == now.split():
        return "changed in its spaces or line breaks"
    pairs = enumerate(zip(was, now, strict=False))
    same = next((was[:at] for at, (old, new) in pairs if old != new), min(was, now, key=len))
    if max(len(was), len(now)) > _LONGEST and len(same) > _LONGEST // 2:
        start = same.find(" ", len(same) - _LONGEST // 2) + 1 or len(same) - _LONGEST // 4
        was, now = f"...{was[start:]}", f"...{now[start:]}"
    return f"{_quoted(was)} to {_quoted(now)}"


def _quoted(text: str) -> str:
    return text if _BARE.fullmatch(text) else excerpt(text, _LONGEST) if text else "empty"
