"""Which cards a build prints: --only, --since and --skip-faulty."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import replace

from deckkit.compose.faces import FaceSource
from deckkit.deck.model import Card, Deck, map_cards
from deckkit.options import Options
from deckkit.pipeline import components, reprints
from deckkit.pipeline.results import Progress
from deckkit.problems import Problem, UsageError, counted, errors

# The loader has left out the cards that these are about.
_UNREAD_CARD = ("empty-card", "duplicate-id")


def chosen(
    source: FaceSource, options: Options, progress: Progress
) -> tuple[list[Card], list[str]]:
    """Return the cards to print, each with the number of copies that are wanted, and notes."""
    cards = list(source.deck.cards) if "cards" in options.parts else []
    cards, notes = (
        reprints.changed(source, options.since, progress) if options.since else (cards, [])
    )
    if options.only:
        wanted = _named(source.deck, options.only)
        cards = [card for card in cards if card.id in wanted]
    return cards, notes


def without_faulty(source: FaceSource, options: Options, progress: Progress) -> FaceSource:
    """Return the deck less its faulty cards, with a note that lists them."""
    deck, faces = source.deck, source.faces(components.home_settings(options))
    drawn = components.draw_cards(faces, progress(deck.cards, "Finding faulty cards"))
    faults = components.errors_by_card(drawn, faces)
    unread = [problem for problem in errors(deck.problems) if problem.code in _UNREAD_CARD]
    if len(faults) == len(deck.cards) or not (faults or unread):
        return source
    gone = {*faults, *(deck.faces[card_id].reverse for card_id in faults)} - {None}
    sets = map_cards(deck.sets, lambda card: None if card.id in gone else card)
    kept = tuple(p for p in deck.problems if p.code not in _UNREAD_CARD and p.card not in gone)
    skipped = [_skipped(card_id, problems[0]) for card_id, problems in faults.items()]
    skipped += [_skipped(problem.card, problem) for problem in unread]
    note = "\n".join([f"Skipped {counted(len(skipped), 'faulty card')}:", *skipped])
    smaller = replace(deck, sets=sets, problems=kept, notes=(*deck.notes, note))
    return source.part(smaller)


def _skipped(card_id: str | None, problem: Problem) -> str:
    return f"  {problem.place}: {card_id or 'a card'} [{problem.code}] {problem.message}"


def by_name(cards: Iterable[Card]) -> dict[str, set[str]]:
    """Return the ids that each name in --only stands for, by that name in lower case."""
    holders: dict[str, set[str]] = {}
    for card in cards:
        for name in filter(None, (card.set, card.id, card.reverse)):
            holders.setdefault(name.casefold(), set()).add(card.id)
    return holders


def _named(deck: Deck, names: Sequence[str]) -> set[str]:
    holders = by_name(deck.cards)
    for name in names:
        if name.casefold() not in holders:
            near = " or ".join(difflib.get_close_matches(name.casefold(), holders, 3))
            hint = f"Did you mean {near}?" if near else f"Its sets are {', '.join(deck.sets)}."
            raise UsageError(f"--only: {deck.name} has no set or card '{name}'. {hint}")
    return {card_id for name in names for card_id in holders[name.casefold()]}
