"""Leaving out the problems that only follow from a setting or a card which could not be read."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckkit import resources
from deckkit.checks import author_rules_format
from deckkit.deck import yaml_tree
from deckkit.deck.model import Deck
from deckkit.deck.values import Entries
from deckkit.problems import Place, Problem, nearest

_OF_READING = ("syntax", "unknown-key", "bad-value", "missing-file", "outside-deck")
_OF_SIZES = ("overflow", "outside-safe-zone", "overlap", "hidden-text", "low-resolution")
# What cannot be judged while deckkit stands in for a setting.
_UNJUDGED = {
    "colors": ("low-contrast", "hidden-text"),
    "fonts": (*_OF_SIZES, "missing-glyph"),
    "checks": ("unused-field",),
    "card": (*_OF_SIZES, "cropped-picture", "no-bleed", "box-too-small"),
}
# How a problem says that it looked for a name in vain.
_MISSES = {
    "colors": re.compile(r"colors has no '(.*)'"),
    "strings": re.compile(r"(?:strings has no|there is no string) '(.*)'"),
    "fonts": re.compile(r"there is no font '(.*)'"),
    "icons": re.compile(r"there is no icon '(.*?)'"),
    "styles": re.compile(r"there is no style '(.*?)'"),
    "players": re.compile(r"this \w+ a value that is (missing)"),
    "sets": re.compile(r"(?:there is no card|deck\.counts has no) '(.*?)'"),
}
_EVERY_NAME = "*"

Unread = dict[str, set[str]]  # The faulty names under each key of deck.yaml.


def left_out(problems: Sequence[Problem], deck: Deck) -> list[Problem]:
    """Return the problems without those that follow from another of them."""
    causes = {
        each
        for each in problems
        if each.code in _OF_READING and not each.card and not _misses(each, {"sets": {_EVERY_NAME}})
    }
    problems = [_with_other_place(each, deck) for each in _one_missing_font(problems, deck)]
    if not causes:
        return problems
    unread = _unread(deck, causes)
    unjudged = {code for key in unread for code in _UNJUDGED.get(key, ())}
    at_causes = {each.place for each in causes if each.place and each.place.file == deck.file}
    return [
        each
        for each in problems
        if each.code not in unjudged
        and not _repeats(each, causes)
        and (not _misses(each, unread) or (each in causes and each.place in at_causes))
    ]


def _one_missing_font(problems: Sequence[Problem], deck: Deck) -> Sequence[Problem]:
    """Tell once, at the deck's language, that deckkit's own words lack a font."""
    missing = [each for each in problems if each.code == "missing-glyph"]
    ours = {
        each for each in missing if each.place and each.place.file.is_relative_to(resources.DATA)
    }
    others = [each for each in problems if each not in ours]
    if not ours or len(ours) < len(missing):  # The font that mends the others will mend these.
        return others
    return [*others, replace(missing[0], place=deck.place_of("language"))]


def _repeats(problem: Problem, causes: set[Problem]) -> bool:
    """Tell whether an unquoted '#' has left a setting empty, which is an error of its own."""
    hints = (each.hint or "" for each in causes if each.place == problem.place)
    return problem.code == "lost-text" and any("'#' needs quotes" in each for each in hints)


def _with_other_place(problem: Problem, deck: Deck) -> Problem:
    """A name that a template misses may as well be misspelt where it is declared."""
    for key in ("colors", "strings", "fonts"):
        if found := _MISSES[key].match(problem.message):
            stated = _stated(deck).values.get(key)
            places = stated.keys if isinstance(stated, Entries) else {}
            if (match := nearest(found[1], places, 0.7)) and places[match] != problem.place:
                hint = f"Did you mean '{match}'? If that is the slip, rename it at {places[match]}."
                return replace(problem, hint=hint) if match != found[1] else problem
    return problem


def _stated(deck: Deck) -> Entries:
    top, _ = yaml_tree.read(deck.file, deck.files)
    return top if isinstance(top, Entries) else Entries({}, {}, Place(deck.file))


def _unread(deck: Deck, causes: set[Problem]) -> Unread:
    stated, places, unread = _stated(deck), {each.place for each in causes}, Unread()
    for key, value in stated.values.items():
        known = nearest(key, [*_MISSES, *_UNJUDGED], 0.8)
        if not known or known == "sets":
            continue
        if key != known or not isinstance(value, Entries):  # All of it may have been lost.
            names = {_EVERY_NAME} if places & {stated.keys[key], value.place} else set()
        else:
            loaded = getattr(deck, key, value.values)
            names = {n for n, v in value.values.items() if v.place in places or n not in loaded}
        unread |= {known: names} if names else {}
    if any(each.place and each.place.file in deck.font_files for each in causes):
        unread["fonts"] = {_EVERY_NAME}  # It may hold any family.
    if author_rules_format.read(deck)[1]:
        unread["checks"] = {_EVERY_NAME}
    of_sizes = {each.place for each in causes if each.message.startswith("'size' ")}
    if any(each.size_place in of_sizes for each in deck.sets.values()):
        unread["card"] = {_EVERY_NAME}
    if not deck.whole or any(each.message.startswith("'id' ") for each in causes):
        unread["sets"] = {_EVERY_NAME}
    return unread


def _misses(problem: Problem, unread: Mapping[str, set[str]]) -> bool:
    for key in unread.keys() & _MISSES.keys():
        found = _MISSES[key].match(problem.message)
        if found and unread[key] & {found[1], found[1].replace("_", "-"), _EVERY_NAME}:
            return True
    return False
