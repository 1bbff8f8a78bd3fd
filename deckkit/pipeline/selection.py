"""Which cards a build prints: --only, --since and --skip-faulty."""

import difflib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from deckkit.deck.model import Card, Deck
from deckkit.output import manifest
from deckkit.pipeline.job import Drawn, Job
from deckkit.problems import DeckError, Fault, Problem, UsageError, counted, errors, excerpt

# The loader has left out the cards that these are about.
_UNREAD_CARD = ("empty-card", "duplicate-id")


def chosen(job: Job) -> list[Card]:
    """Return the cards to print, each with the number of copies that are wanted."""
    cards = list(job.deck.cards)
    if job.options.since:
        cards = _changed(job, job.options.since)
    if job.options.only:
        wanted = _named(job.deck, job.options.only)
        cards = [card for card in cards if card.id in wanted]
    return cards


def without_faulty(job: Job) -> Job:
    """Return a job for the deck less its faulty cards, with a note for each."""
    deck, faces = job.deck, job.faces(job.at_home)
    faults = job.faults(
        Drawn(card, faces.sides(card)) for card in job.progress(deck.cards, "Finding faulty cards")
    )
    unread = [problem for problem in errors(deck.problems) if problem.code in _UNREAD_CARD]
    if len(faults) == len(deck.cards) or not (faults or unread):
        return job
    gone = {*faults, *(deck.faces[card_id].reverse for card_id in faults)} - {None}
    sets = {
        name: replace(each, cards=tuple(card for card in each.cards if card.id not in gone))
        for name, each in deck.sets.items()
    }
    kept = tuple(p for p in deck.problems if p.code not in _UNREAD_CARD and p.card not in gone)
    skipped = [_skipped(card_id, problems[0]) for card_id, problems in faults.items()]
    skipped += [_skipped(problem.card, problem) for problem in unread]
    note = "\n".join([f"Skipped {counted(len(skipped), 'faulty card')}:", *skipped])
    return Job(
        replace(deck, sets=sets, problems=kept, notes=(*deck.notes, note)),
        job.options,
        job.progress,
    )


def _skipped(card_id: str | None, problem: Problem) -> str:
    return f"  {problem.place}: {card_id or 'a card'} [{problem.code}] {problem.message}"


def _named(deck: Deck, names: Sequence[str]) -> set[str]:
    holders: dict[str, set[str]] = {}
    for card in deck.cards:
        for name in filter(None, (card.set, card.id, card.reverse)):
            holders.setdefault(name.casefold(), set()).add(card.id)
    for name in names:
        if name.casefold() not in holders:
            near = difflib.get_close_matches(name.casefold(), holders, 3)
            hint = (
                f"Did you mean {' or '.join(near)}?"
                if near
                else f"Its sets are {', '.join(deck.sets)}."
            )
            raise UsageError(f"--only: {deck.name} has no set or card '{name}'. {hint}")
    return {card_id for name in names for card_id in holders[name.casefold()]}


def _changed(job: Job, path: Path) -> list[Card]:
    """Compare by looks, so that a card which only has a new id is not printed again."""
    try:
        name, language, printed = manifest.read(path)
    except Fault as fault:
        raise DeckError([fault.problem]) from fault
    if name != job.deck.name:
        job.notes.append(f"{path.name} is of the deck '{name}', and this is '{job.deck.name}'.")
    if language != job.deck.language:
        job.notes.append(f"{path.name} is of the edition '{language}', not '{job.deck.language}'.")
    in_box: Counter[str] = Counter()
    for each in printed:
        in_box[each.fingerprint] += each.copies
    fingerprints, cards = job.fingerprints(), []
    for card in job.deck.cards:
        kept = min(card.copies, in_box[fingerprints[card.id]])
        in_box[fingerprints[card.id]] -= kept
        if kept < card.copies:
            cards.append(replace(card, copies=card.copies - kept))
    lines = []
    for each in printed:
        if spare := min(each.copies, in_box[each.fingerprint]):
            in_box[each.fingerprint] -= spare
            lines.append(
                f"  {each.id}: {excerpt(each.label, 100)}"
                + f" ({spare} of them)" * (each.copies > 1)
            )
    if lines:
        job.notes.append("\n".join(["Take these out of the box:", *lines]))
    if not cards:
        job.notes.append(f"There is nothing to print: no card is new or changed since {path.name}.")
    return cards
