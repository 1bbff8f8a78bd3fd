"""Words that reach paper in another language than the edition's, or in another order."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from deckkit import languages, origins
from deckkit.checks import right_to_left_order
from deckkit.deck.model import Card, Deck
from deckkit.l10n import catalog, packs
from deckkit.problems import Place, Problem, excerpt
from deckkit.svg.context import PrintedText

WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0e4e])+")
# Icons and styles, then what reads alike in any language: addresses, files, codes, credits.
_NO_WORDS = re.compile(
    r":[\w-]+:|\]\{[\w-]+\}|\S*\w\.[a-z]{2,4}\b\S*|(?a:[\w-]*\d[\w-]*)|©.*|\b(?:[A-Z]{1,2}|[IVXLC]+)\b"
)
_CREDITS = re.compile("artist|illustrator|author|designer|photographer|credit|copyright|licen[cs]e")

TypedWords = Mapping[Path, Mapping[str, Sequence[int]]]  # By template, each word with its lines.


def of_face(
    texts: Sequence[PrintedText], card: Card | None, deck: Deck, typed: TypedWords
) -> Iterator[Problem]:
    is_translation = not languages.is_same(deck.language, deck.source_language or deck.language)
    for text in texts:
        for problem in right_to_left_order.problems(text.words, deck.language):
            yield origins.located(problem, text.origins, text.place)
        if is_translation and not text.may_be_unseen:
            printed = _words(text.words)
            yield from _unlisted_fields(text, printed, card, deck) if card else ()
            yield from _typed(text, printed, typed)


def _words(text: str) -> dict[str, str]:
    found = WORD.findall(_NO_WORDS.sub(" ", text))
    return {word.casefold(): word for word in found if len(word) > 1 or not word.isascii()}


def _unlisted_fields(
    text: PrintedText, printed: Mapping[str, str], card: Card, deck: Deck
) -> Iterator[Problem]:
    cards = deck.sets[card.set]
    for origin in text.origins:
        if not origin.is_of_card or origin.place.file.name == packs.PACK_FILE:
            continue
        name = next((n for n in card.fields if f"{origin.field}.".startswith(f"card.{n}.")), "")
        is_exempt = not name or name in cards.translate or _CREDITS.search(name.casefold())
        if not is_exempt and printed.keys() & _words(origin.text):
            message = f"the field '{name}' is printed as in the source: {excerpt(origin.text)}"
            hint = (
                f"List '{name}' under 'translate' in the set '{cards.name}'. "
                "`deckkit lang update` then adds it to each pack."
            )
            yield Problem("untranslated", message, cards.place, hint, cause=name)


def _typed(text: PrintedText, printed: Mapping[str, str], typed: TypedWords) -> Iterator[Problem]:
    given = set(WORD.findall(" ".join(origin.text for origin in text.origins).casefold()))
    words = [word for word in printed if word not in given]
    # A macro may print what another file passed to it.
    for file in sorted(typed, key=lambda file: file != text.place.file) if words else ():
        if own := [word for word in words if word in typed[file]]:
            quoted = excerpt(" ".join(printed[word] for word in own))
            lines = typed[file][own[0]]
            place = Place(file, min(lines, key=lambda line: abs(line - (text.place.line or 1))))
            message = f"{quoted} is typed in the template, so no pack can translate it"
            name = "_".join(own[:3]) if own[0].isascii() else "label"
            hint = (
                f"Move it to 'strings' in deck.yaml, as '{name}', and print "
                f"{{{{ strings.{name} }}}}. `deckkit lang update` then adds it to each pack."
            )
            yield Problem("untranslated", message, place, hint)
            return


def of_booklet(deck: Deck) -> Iterator[Problem]:
    for part in deck.booklet.text:
        yield from right_to_left_order.in_markdown(part, deck.language)
    yield from catalog.standard_booklet_problems(deck)
