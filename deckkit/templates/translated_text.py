"""A translated field in a template: it prints its translation, and logic sees its source.

So `card.kind == "Spell"` holds in every edition. A template may also name the translation, as in
`card.kind == "Czar"`, unless the source deck uses that word too.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, SupportsIndex

from deckkit import origins
from deckkit.deck.values import Text, Translation
from deckkit.origins import TracedText
from deckkit.problems import Problem
from deckkit.templates import field_values

_ICON = re.compile(r":[\w-]+:")
_WORDS = (str, TracedText, field_values.PlainText)


class TranslatedText(TracedText):
    __slots__ = ("_known", "_may_be_named", "_source")
    _source: str
    _known: frozenset[str]  # Every value of its field in the source deck.
    _may_be_named: bool  # Not if it is among those: German's "Gift" is not English's.
    __hash__, __ne__ = str.__hash__, object.__ne__

    def __bool__(self) -> bool:
        is_switch = isinstance(self._source, field_values.Switch)
        return bool(self._source if is_switch else len(self))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, TranslatedText):
            return self._source == other._source
        is_named = str.__eq__(self, other) is True and self._may_be_named
        return is_named or self._source == other

    def __contains__(self, part: Any) -> bool:
        return _has(self, "__contains__", part)

    def startswith(self, part: Any, /, *limits: Any) -> bool:
        return _has(self, "startswith", part, *limits)

    def endswith(self, part: Any, /, *limits: Any) -> bool:
        return _has(self, "endswith", part, *limits)

    def __getitem__(self, index: SupportsIndex | slice) -> str:
        part = super().__getitem__(index)
        return derived(part, [self], lambda values: values[0][index])  # type: ignore[no-any-return]


TranslatedText.__name__, TranslatedText.__module__ = "str", "builtins"


def read(name: str, text: Text, problem: Problem | None = None, *, switches: bool = True) -> str:
    """Return a field or a string as templates get it."""
    traced = origins.traced(name, text.value, text.place, problem)
    if not isinstance(text, Translation) or field_values.number_in(text.value) is not None:
        return field_values.read(traced, switches=switches)
    source = field_values.read(text.source, switches=switches)
    own = field_values.read(traced, switches=switches)
    if isinstance(own, field_values.Switch) and type(source) in (type(own), field_values.Empty):
        return own  # The pack turns something on or off for its edition.
    is_known = f"\n{text.value.casefold()}\n" in _folded(text.known)
    return _translated(traced, source, text.known, not is_known)


def _translated(
    text: str, source: str, known: frozenset[str], may_be_named: bool
) -> TranslatedText:
    result = TranslatedText(text)
    result._traces, result._source, result._known = origins.traces_of(text), source, known
    result._may_be_named = may_be_named
    return result


def source_of(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(source_of, value))
    if type(value) is dict:
        return {key: source_of(item) for key, item in value.items()}
    return value._source if type(value) is TranslatedText else value


def may_be_named(text: TranslatedText) -> bool:
    return text._may_be_named


@lru_cache(maxsize=64)
def _folded(known: frozenset[str]) -> str:
    return "\n".join(["", *known, ""]).casefold()


def _has(text: TranslatedText, method: str, part: Any, *limits: Any) -> bool:
    """Look for words in the source. Punctuation concerns the layout, so it is sought as printed."""
    in_translation = bool(getattr(str, method)(text, part, *limits))
    sought = [each.casefold() for each in (part if isinstance(part, tuple) else [part])]
    if not any(map(str.isalpha, "".join(sought))):
        return in_translation
    in_source = getattr(text._source, method)(source_of(part), *limits)
    is_foreign = in_translation and not any(each in _folded(text._known) for each in sought)
    return bool(in_source or is_foreign)


def derived(result: Any, values: Sequence[Any], repeat: Callable[[list[Any]], Any]) -> Any:
    """If an operation made words from a translation, repeat it on the source and keep both."""
    is_split = type(result) in (list, tuple) and type(values[0]) is TranslatedText
    if not (is_split or type(result) in _WORDS) or not (found := _first_in(values)):
        return result
    inherited = found._known, found._may_be_named
    with suppress(Exception):  # Then the source has no such part, and the translation stands alone.
        source = repeat(source_of(list(values)))
        if not is_split and _ICON.fullmatch(source) and ":" not in found._source:
            return origins.derived(source, [result])  # The template has named an icon.
        if not is_split:
            return _translated(result, source, *inherited)
        return type(result)(
            _translated(own, theirs, *inherited) if type(own) in _WORDS else own
            for own, theirs in zip(result, source, strict=True)
        )
    return result


def _first_in(values: Sequence[Any]) -> TranslatedText | None:
    for each in values:
        found = _first_in(each) if type(each) in (list, tuple) else each
        if type(found) is TranslatedText:
            return found
    return None
