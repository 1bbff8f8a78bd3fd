"""Holding each translation to its source, so that a pack cannot change the rules unnoticed.

A difference that is meant is marked with its kind and a digest of the source, such as
`numbers-1a2b3c4d`. So the mark lapses when the source changes.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckkit import languages
from deckkit.deck import sections
from deckkit.deck.model import Deck
from deckkit.deck.values import Text
from deckkit.l10n import catalog, differences
from deckkit.l10n.catalog import Message
from deckkit.l10n.copies import Copies
from deckkit.l10n.differences import Difference, Wording
from deckkit.l10n.packs import MEANT, Pack
from deckkit.problems import Problem, excerpt

_MARK = re.compile(r"([a-z]+)-([0-9a-f]{8})")


def problems(
    deck: Deck, language: str, chain: Sequence[Pack], messages: Sequence[Message]
) -> Iterator[Problem]:
    compared = [
        (each, Wording.of(each.source, each, deck), Wording.of(each.translation, each, deck))
        for each in _comparable(deck, chain, messages)
        if each.translation
    ]
    copies = Copies(((source.words, own.words) for _, source, own in compared), language)
    for message, source, own in compared:
        written_in = catalog.language_of(message, deck)
        is_adapted = _is_adapted(message, deck)
        found = (
            [] if is_adapted else [*differences.between(source, written_in, own, language, deck)]
        )
        may_be_same = languages.is_same(written_in, language) or sections.KEEP in own.text.value
        if not may_be_same and (
            copied := copies.find(source.words, own.words, written_in, is_adapted)
        ):
            said = f"is not all translated, and still reads {excerpt(copied)}"
            found.append(Difference("copy", said, "Translate it.", copied))
        yield from (problem for each in found if (problem := _problem(each, message, own.text)))
    yield from _colliding_indices(messages)


def _is_adapted(message: Message, deck: Deck) -> bool:
    """Tell whether a text is a joke or a slogan, which may have other numbers and emphasis."""
    if message.card:
        is_party = deck.has_blanks or deck.rules == "gentlemens-cards"
        return is_party and deck.faces[message.card].set in ("white", "black")
    return message.kind == "string" and message.key in ("blurb", "motto")


def _comparable(
    deck: Deck, chain: Sequence[Pack], messages: Sequence[Message]
) -> Iterator[Message]:
    """Leave out what is stale, names and keywords, and split a rules.md that has no markers."""
    for each in messages:
        if each.kind in ("card", "string", "word") and not each.stale and each.field != "keyword":
            yield from () if _is_index(each) else [each]
    rules = [each for each in messages if each.kind == "section"]
    pack = next((each for each in chain if each.rules), None)
    if not (pack and pack.rules and sections.is_unmarked(pack.rules_sections())):
        yield from (each for each in rules if not each.stale)
    elif len(own := sections.of_source(pack.rules, pack.files)) == len(rules):
        # With other headings it is a booklet of its own, and not a translation.
        yield from (replace(m, translation=part.text) for m, part in zip(rules, own, strict=True))


def _problem(difference: Difference, message: Message, text: Text) -> Problem | None:
    """Return the problem, unless the difference is marked as meant."""
    mark = f"{difference.kind}-{sections.digest_of(message.source.value)}"
    place = text.place
    if message.kind == "section":
        written = " ".join(c for c in sections.COMMENT.findall(text.value) if f"{MEANT}:" in c)
        how = f"add the line <!-- {MEANT}: {mark} --> to the section"
        place = place._replace(line=(place.line or 1) + _line_of(difference, message, text))
    else:
        given = message.entry.texts.items() if message.entry else ()
        written = " ".join(each.value for path, each in given if path.startswith(MEANT))
        how = f"add the line '{MEANT}: {mark}' to the entry, beside its 'text'"
        how = f"add '{mark}' to the entry's '{MEANT}', after a comma" if written else how
    if mark in written:
        return None
    hint = f"{difference.remedy} If it is meant, {how}."
    if any(kind == difference.kind for kind, _ in _MARK.findall(written)):
        hint += " A mark holds only for the source that it was given for."
    what = message.name if message.field == "text" else f"the {message.field} of {message.name}"
    code = "untranslated" if difference.kind == "copy" else "translation-mismatch"
    return Problem(code, f"{what} {difference.message}", place, hint, message.card)


def _line_of(difference: Difference, message: Message, text: Text) -> int:
    """Find the line of a section that has the difference, or else the one that lacks something."""
    own, theirs = differences.lines(text.value), differences.lines(message.source.value)
    sought = re.compile(rf"(?<!\d){re.escape(difference.sought)}(?!\d)")
    first = next(iter(own), 0)
    if not difference.sought:
        return first
    if difference.kind == "copy":
        return max(own, key=lambda i: sum(word in own[i] for word in difference.sought.split()))
    has = [index for index, line in own.items() if sought.search(line)]
    if len(own) != len(theirs):
        places = zip(own, theirs.values(), strict=False)
        return next(iter(has or [index for index, line in places if sought.search(line)]), first)
    pairs = zip(own.items(), theirs.values(), strict=True)
    differing = (i for (i, a), b in pairs if len(sought.findall(a)) != len(sought.findall(b)))
    return next(differing, next(iter(has), first))


def _colliding_indices(messages: Sequence[Message]) -> Iterator[Problem]:
    """Report two ranks that are printed alike, at the one whose translation made them so."""
    indices = filter(_is_index, messages)
    firsts = {(False, str(rank)): str(rank) for rank in range(2, 11)}  # Printed without a string.
    reported = set()
    for each in sorted(indices, key=lambda each: _index(each) != each.source.value.casefold()):
        first = firsts.setdefault((bool(each.card), _index(each)), each.source.value)
        if each.translation and first != each.source.value and each.source.value not in reported:
            reported.add(each.source.value)
            said = f"is {excerpt(each.translation.value)}, and so is the index for {excerpt(first)}"
            difference = Difference("index", said, "Give each rank an index of its own.")
            yield from filter(None, [_problem(difference, each, each.translation)])


def _is_index(message: Message) -> bool:
    if message.card:
        return message.field in ("index", "rank") and len(message.source.value) <= 2
    return message.kind == "string" and message.key.startswith("index-")


def _index(message: Message) -> str:
    return (message.translation or message.source).value.strip().casefold()
