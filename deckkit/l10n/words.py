"""The words that deckkit itself prints on paper, and filling in their numbers."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from icu4py.messageformat import MessageFormat

from deckkit import games, languages, resources
from deckkit.deck.model import Deck
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Text
from deckkit.files.deck_files import DeckFiles
from deckkit.l10n import packs
from deckkit.problems import Fault, Place, Problem, excerpt

PSEUDO = "pseudo"
_FOLDER = resources.DATA / "words"
_PLURALS = ("zero", "one", "two", "few", "many", "other")
PATTERN_HINT = (
    "Keep each {name} as the source has it. "
    "A plural looks like {n, plural, one {# card} other {# cards}}."
)


@cache
def shipped(language: str) -> Mapping[str, Text]:
    """Return the words that deckkit has in this language or one it falls back to, if any."""
    reader = ValueReader(DeckFiles(_FOLDER))
    found: dict[str, Text] = {}
    for tag in reversed(languages.readable(language)):
        if (path := _FOLDER / f"{tag}.yaml").is_file():
            found |= reader.texts(reader.yaml(path), path.name)
    return found


def for_language(language: str) -> dict[str, Text]:
    """Return every word, in English where the language lacks it."""
    return {**shipped("en"), **shipped(language)}


def for_deck(deck: Deck) -> dict[str, Text]:
    """Return an edition's words and strings. A renamed card is counted by its title."""
    found = {**for_language(deck.language), **deck.strings}
    if deck.source_language is None and deck.language != PSEUDO:
        hint = f"`{packs.command('lang add', deck, deck.language)}` lists them, to be translated."
        found = with_warnings(found, deck.language, deck.place_of("language"), hint)
    for phrase, (named_after, counted) in games.ruleset_for(deck).named_phrases.items():
        name, title = (_title(deck, each) for each in (named_after, counted))
        is_ours = language_of(found[phrase])
        if is_ours and name and title and name.casefold() not in found[phrase].value.casefold():
            found[phrase] = Text("{n}\u00a0× " + title, deck.faces[counted].place_of("title"))
    return found


def language_of(word: Text) -> str | None:
    """Return the language of one of deckkit's own words, or None for a deck's or a pack's text."""
    return word.place.file.stem if word.place.file.parent == _FOLDER else None


def with_warnings(
    texts: Mapping[str, Text], language: str, place: Place, hint: str
) -> dict[str, Text]:
    """Give each of deckkit's words in another language a warning, for wherever it is printed."""
    found = dict(texts)
    for name, text in texts.items():
        if (own := language_of(text)) and not languages.is_same(own, language):
            message = (
                f"deckkit's own words are printed in {languages.name(own)}, "
                f"not {languages.name(language)}, such as '{name}'"
            )
            problem = Problem("untranslated", message, place, hint, cause="own words")
            found[name] = replace(text, problem=problem)
    return found


def _title(deck: Deck, card_id: str) -> str:
    """Return a card's title, unless it has braces, which a pattern cannot hold."""
    title = deck.faces[card_id].plain("title") if card_id in deck.faces else ""
    return "" if {"{", "}"} & set(title) else title


def fill(pattern: Text, language: str, values: Mapping[str, int | float | str]) -> str:
    """Fill in an ICU message, choosing plurals as the language does."""
    if "{" not in pattern.value:
        return pattern.value
    try:
        # To ICU an apostrophe starts a quotation; to a translator it is an apostrophe.
        return MessageFormat(pattern.value.replace("'", "''"), language).format(dict(values))
    except (ValueError, RuntimeError, TypeError, OverflowError) as error:
        message = f"the braces in {excerpt(pattern.value)} cannot be filled in"
        raise Fault("bad-value", message, pattern.place, PATTERN_HINT) from error


def placeholders(pattern: str) -> set[str]:
    """Return a pattern's placeholders. Nested braces alternate: placeholder, plural branch."""
    names, depth = set(), 0
    for brace in re.finditer(r"\{\s*(?:(\w+)\s*(?=[,}]))?|\}", pattern):
        if brace[1] and depth % 2 == 0:
            names.add(brace[1])
        depth = max(0, depth - 1) if brace[0] == "}" else depth + 1
    return names


@cache
def plurals(language: str) -> dict[str, list[int]]:
    """Return the branches that a plural needs in a language, each with its first few numbers."""
    branches = " ".join(f"{name} {{{name}}}" for name in _PLURALS)
    chooser = MessageFormat(f"{{n, plural, {branches}}}", language)
    chosen = {number: chooser.format({"n": number}) for number in range(1, 201)}
    numbers = {name: [n for n in chosen if chosen[n] == name][:4] for name in _PLURALS}
    return {name: each for name, each in numbers.items() if each or name == "other"}
