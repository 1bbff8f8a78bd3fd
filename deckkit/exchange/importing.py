"""From other tools' files to one collection of cards in deckkit's markup."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from deckkit import markup
from deckkit.deck import cards as card_format
from deckkit.deck.table_quantities import quantity
from deckkit.exchange import blanks, from_files, wording
from deckkit.exchange.collection import (
    BLACK,
    WHITE,
    Choices,
    Collection,
    ImportedCard,
)
from deckkit.problems import DeckError, Fault, Place, counted, excerpt, shown


def gather(sources: Iterable[tuple[Path, str | None]], choices: Choices) -> Collection:
    """Read each file, given with the colour that an option states for it.

    Raise DeckError if any part of any file cannot be trusted.
    """
    into = Collection()
    read: list[tuple[Path, str, list[ImportedCard]]] = []
    for path, stated in sources:
        first = len(into.cards)
        try:
            kind = from_files.read(path, stated, choices, into)
            _refuse_unknown_blanks(into.cards[first:], choices)
            read.append((path, kind, into.cards[first:]))
        except Fault as fault:
            into.problems.append(fault.at(Place(path)))
            if fault.problem.code == "limit":
                break
    if into.problems:
        raise DeckError(dict.fromkeys(into.problems))
    into.forms.update(name for card in into.cards for name in card.fields.get("forms", ()))
    into.cards = []
    for path, kind, found in read:
        cards = [card for card in found if _convert(card, choices, into)]
        into.cards += cards
        into.read.append(f"{shown(path)} ({kind}): {tally(cards)}")
    return into


def _refuse_unknown_blanks(cards: Sequence[ImportedCard], choices: Choices) -> None:
    texts = [
        card.text
        for card in cards
        if card.set in (BLACK, None) and not (card.verbatim or card.has_slots)
    ]
    for mark in () if choices.blanks else blanks.suspected([wording.cleaned(t) for t in texts]):
        message = f"no card has a blank that deckkit knows, and several have {excerpt(mark)}"
        hint = f"If that is a blank, add: {blanks.option(mark)}  If not, add: --blank ___"
        raise Fault("bad-value", message, hint=hint)


def tally(cards: Sequence[ImportedCard]) -> str:
    counts = Counter(card.set for card in cards)
    names = sorted(counts, key=lambda name: name != WHITE)
    if len(names) == 1 and names[0] not in (WHITE, BLACK):
        return counted(len(cards), "card")
    return ", ".join(counted(counts[name], f"{name} card") for name in names) or "no cards"


def merge(collection: Collection, *, keep_repeats: bool) -> None:
    """Merge the cards that differ only in their packs, adding up their copies if asked to."""
    kept: dict[object, ImportedCard] = {}
    for card in collection.cards:
        fields = {name: value for name, value in card.fields.items() if name != "copies"}
        first = kept.setdefault((card.set, card.text, card.pick, repr(fields)), card)
        if first is not card:
            first.packs += card.packs
            if keep_repeats or "copies" in card.fields:  # A stated quantity is never lost.
                first.fields["copies"] = str(_copies(first) + _copies(card))
            name = excerpt(card.text or card.fields.get("id", ""))
            collection.merged.append(f"{card.where}: {name} repeats {first.where}")
    collection.cards = list(kept.values())
    taken: set[str] = set()
    for card in collection.cards:
        card.packs = list(dict.fromkeys(card.packs))
        if "id" in card.fields and card.set in collection.general:
            card.fields["id"] = _numbered(card.fields["id"], taken)
        elif "id" in card.fields and not _keeps_id(card, taken, collection):
            del card.fields["id"]


def _copies(card: ImportedCard) -> int:
    return int(quantity(card.fields.get("copies", "")) or 1)


def _numbered(card_id: str, taken: set[str]) -> str:
    ids = (f"{card_id}-{number}" if number > 1 else card_id for number in count(1))
    free = next(each for each in ids if each.casefold() not in taken)
    taken.add(free.casefold())
    return free


def _keeps_id(card: ImportedCard, taken: set[str], collection: Collection) -> bool:
    card_id = str(card.fields["id"])
    if card.text and card_id == card_format.derived_id(card.set or "", card.text):
        return False
    is_free = card_format.is_safe_name(card_id) and card_id.casefold() not in taken
    if not is_free:
        collection.changed("the id was taken or unsafe, so it was left out", card.where)
    taken.add(card_id.casefold())
    return is_free


def _convert(card: ImportedCard, choices: Choices, into: Collection) -> bool:
    """Convert a card's text to markup and decide its set and pick. Return whether to keep it."""
    on_change = partial(into.changed, where=card.where)
    if not card.verbatim:
        card.text = wording.cleaned(card.text, on_change)
        if not card.text and (forms := card.fields.get("forms")):
            card.text = next(iter(forms.values()))
            on_change("the first form became the text")
        if card.set != WHITE and not card.has_slots:
            card.text = blanks.converted(card.text, choices.blanks, into.forms, on_change)
    if not card.text and not (card.verbatim or "write-in" in card.fields):
        held = f", only {excerpt(', '.join(card.fields))}" if card.fields else ""
        into.skipped.append(f"{card.where}: no text{held}")
        return False
    if card.set is None:
        asks = markup.blanks_in(card.text) or blanks.is_question(card.text)
        card.set = BLACK if asks or card.pick else WHITE
        on_change("no colour was stated, so those with a blank, a pick or a final ? are black")
    if not card.verbatim:
        if card.set == BLACK:
            card.text = wording.with_blanks(card.text, card.pick, on_change)
        else:
            card.text = wording.with_emphasis(card.text, on_change)
    wanted = markup.answers_wanted(card.text) if card.set == BLACK else 0
    if card.pick == (wanted or 1):
        card.pick = None
    elif card.pick and wanted:
        on_change("pick differs from the number of blanks, which `deckkit check` will report")
    return True
