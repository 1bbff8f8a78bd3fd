"""Checking a deck against the rules under `checks` in its deck.yaml."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckkit.checks import author_rules_format
from deckkit.checks.author_rules_format import Check
from deckkit.deck.model import Card, Deck
from deckkit.deck.values import Items, Text
from deckkit.l10n import packs, pseudo
from deckkit.problems import Place, Problem, counted, excerpt, nearest, suggest

_BUILT_IN_FIELDS = ("id", "copies", "pick")  # Every card has these, stated or not.


def problems(deck: Deck) -> list[Problem]:
    checks, found = author_rules_format.read(deck)
    for check in checks:
        found += _enforce(check, deck)
    return found


def fields_read(deck: Deck) -> dict[str, set[str]]:
    """Return, by set, the fields that checks read. They count as used even if never printed."""
    read: dict[str, set[str]] = {name: set() for name in deck.sets}
    for check in author_rules_format.read(deck)[0]:
        for name in check.sets or deck.sets:
            read[name].update(check.fields)
    return read


def _enforce(check: Check, deck: Deck) -> Iterator[Problem]:
    cards = [card for name in check.sets or deck.sets for card in deck.sets[name].cards]
    # A check is written in the deck's language, so its words cannot be compared with a pack's.
    translated = {name for name in check.fields if _is_translated(name, cards, deck)}
    if translated & check.where.keys():
        return
    if unknown := list(_unknown_fields(check, cards)):
        yield from unknown if deck.whole else ()
        return
    wanted = {name: {text.value for text in texts} for name, texts in check.where.items()}
    chosen = [
        card
        for card in cards
        if all(values.intersection(_values(card, name)) for name, values in wanted.items())
    ]
    if check.count and deck.whole and check.per not in translated:
        yield from _count_problems(check, chosen, cards, deck)
    if cards and not chosen and not check.count and deck.whole:
        hint = _typo_hint(check, cards) or "Correct it, or remove the check."
        yield Problem("bad-value", "no card matches 'where'", check.places["where"], hint)
    if check.field:
        yield from _field_problems(check, check.field, chosen, check.field in translated)
    if check.unique:
        yield from _duplicate_problems(check, chosen)


def _values(card: Card, name: str) -> list[str]:
    """Return a field's text, or each text of its list. An empty text is no value."""
    if name in _BUILT_IN_FIELDS:
        return [str(getattr(card, name))]
    value = card.fields.get(name)
    items = value.values if isinstance(value, Items) else [value]
    return [text for item in items if isinstance(item, Text) and (text := item.value.strip())]


def _is_translated(name: str, cards: Sequence[Card], deck: Deck) -> bool:
    holders = (c for c in cards if name in c.fields and name in deck.sets[c.set].translate)
    return any(
        deck.language == pseudo.TAG or file.name == packs.PACK_FILE or not deck.files.holds(file)
        for file in {card.place_of(name).file for card in holders}
    )


def _unknown_fields(check: Check, cards: Sequence[Card]) -> Iterator[Problem]:
    """Blame a misspelt field on the check, once, and not on every card."""
    known = dict.fromkeys([*(name for card in cards for name in card.fields), *_BUILT_IN_FIELDS])
    for name, place in check.fields.items():
        if cards and name not in known:
            message = f"no card in {_scope(check)} has the field '{name}'"
            yield Problem("bad-value", message, place, suggest(name, known))


def _count_problems(
    check: Check, chosen: Sequence[Card], cards: Sequence[Card], deck: Deck
) -> Iterator[Problem]:
    expected, place = check.count, check.places["count"]
    assert expected is not None
    physical = {card.id for card in deck.cards}
    totals: Counter[str] = Counter()
    firsts: dict[str, Card] = {}
    for card in (card for card in chosen if card.id in physical):
        if not (groups := _values(card, check.per) if check.per else [""]):
            yield _missing_field(card, check.per or "", check.places["per"])
        for group in dict.fromkeys(groups):
            totals[group] += card.copies
            firsts.setdefault(group, card)
    for group, total in (totals or {"": 0}).items():
        if expected.least <= total and (expected.most is None or total <= expected.most):
            continue
        terms = [
            f"{name} {' or '.join(excerpt(text.value) for text in texts)}"
            for name, texts in check.where.items()
        ]
        terms += [f"{check.per} {excerpt(group)}"] if group else []
        kind = f" with {' and '.join(terms)}" if terms else ""
        message = f"{_scope(check)} has {counted(total, 'card')}{kind}, and should have {expected}"
        short = expected.least - total
        remedy = f"Add {short:,}" if short > 0 else f"Remove {total - (expected.most or 0):,}"
        hints = [f"{remedy}, counting copies, or change the check.", _typo_hint(check, cards)]
        hints += [f"The first is at {firsts[group].place}."] if group else []
        yield Problem("broken-check", message, place, " ".join(filter(None, hints)))


def _field_problems(
    check: Check, name: str, cards: Sequence[Card], is_translated: bool
) -> Iterator[Problem]:
    allowed = set() if is_translated else set(check.values)
    for card in cards:
        values = _values(card, name)
        if not values and not check.optional:
            yield _missing_field(card, name, check.places["field"])
        for value in values:
            if allowed and value not in allowed:
                fault = "values", "is not an allowed value", suggest(value, check.values)
            elif out_of_range := _range_fault(check, value):
                fault = out_of_range
            else:
                continue
            key, reason, hint = fault
            message = f"'{name}' is {excerpt(value)}, which {reason}"
            hint += f" The check is at {check.places[key]}."
            yield Problem("broken-check", message, card.place_of(name), hint, card.id)


def _range_fault(check: Check, value: str) -> tuple[str, str, str] | None:
    """Return the key that the value breaks, why, and how to mend it."""
    least, most = check.least, check.most
    if least is None and most is None:
        return None
    try:
        number = author_rules_format.number(value)
    except ValueError:
        return "field", "is not a number", "Write one such as 3, -1 or 2.5."
    if least is not None and number < least:
        return "min", f"is less than {least}", f"Write {least} or more."
    if most is not None and number > most:
        return "max", f"is more than {most}", f"Write {most} or less."
    return None


def _duplicate_problems(check: Check, cards: Sequence[Card]) -> Iterator[Problem]:
    firsts: dict[tuple[tuple[str, ...], ...], Card] = {}
    for card in cards:
        values = [_values(card, name) for name in check.unique]
        key = tuple(tuple(sorted(" ".join(v.casefold().split()) for v in each)) for each in values)
        if all(key) and (first := firsts.setdefault(key, card)) is not card:
            name = check.unique[0]
            message = f"the card at {first.place_of(name)} has the same " + " and ".join(
                f"{field} {excerpt(', '.join(each))}"
                for field, each in zip(check.unique, values, strict=True)
            )
            hint = f"Change one of them. The check is at {check.places['unique']}."
            yield Problem("broken-check", message, card.place_of(name), hint, card.id)


def _missing_field(card: Card, name: str, asked_at: Place) -> Problem:
    message = f"this card has no '{name}'"
    hint = f"Give it one, as text or a list of texts. The check is at {asked_at}."
    return Problem("broken-check", message, card.place_of(name), hint, card.id)


def _typo_hint(check: Check, cards: Sequence[Card]) -> str | None:
    """Return a hint if a value under `where` looks like a typo for one that a card has."""
    for name, texts in check.where.items():
        present = {value for card in cards for value in _values(card, name)}
        for text in texts:
            if text.value not in present and (match := nearest(text.value, sorted(present))):
                return f"Under 'where', did you mean '{match}'?"
    return None


def _scope(check: Check) -> str:
    names = " + ".join(f"'{name}'" for name in check.sets)
    return f"the set {names}" if names else "the deck"
