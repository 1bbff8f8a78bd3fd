"""The filters that rewrite words. They follow the language, and leave icons and styles whole."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import jinja2
from jinja2.nodes import EvalContext
from markupsafe import Markup, soft_str

from deckkit import languages, origins
from deckkit.deck.model import Deck
from deckkit.l10n.packs import PACK_FILE

_SVG_OR_ENTITY = r"<[^<>]*>|&#?\w+;"  # In what a macro or a block has printed.
_SPANS_MARKUP = re.compile(r":[\w:]|\w:|\]\{")
_STAND_IN = 0xF0000  # Private-use characters from here on hold the places of markup.


class TextFilters:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        icons = (f":{re.escape(name)}:" for name in deck.icons)
        styles = (rf"\]\{{{re.escape(name)}\}}" for name in deck.styles)
        self._markup = re.compile("|".join([*icons, *styles]) or "(?!)")

    def by_name(self) -> dict[str, Callable[..., Any]]:
        cases = {
            "upper": "uppercase",
            "lower": "lowercase",
            "title": "title",
            "capitalize": "first",
        }
        filters = {name: partial(self._cased, case) for name, case in cases.items()}
        return {**filters, "replace": self._replace}

    def _cased(self, case: str, value: Any) -> str:
        text, language = soft_str(value), self._language_of(value)
        kept = self._markup
        if isinstance(text, Markup):
            kept = re.compile(f"{kept.pattern}|{_SVG_OR_ENTITY}")

        def change(words: str) -> str:
            if case in ("uppercase", "lowercase"):
                return languages.cased(words, case, language)
            # As in Jinja, a title's words end at spaces and hyphens, and a sentence is one word.
            word = r"[^-\s({\[<]+" if case == "title" else "(?s:.+)"
            return re.sub(word, lambda found: _capitalised(found[0], language), words)

        return _around(kept, text, change)

    @jinja2.pass_eval_context
    def _replace(
        self, context: EvalContext, value: Any, old: Any, new: Any, count: int | None = None
    ) -> str:
        """Change markup only if that is the aim: `old` spans some, or one icon becomes another."""
        change = partial(jinja2.filters.do_replace, context, old=old, new=new, count=count)
        text, sought = soft_str(value), str(old)
        is_only_a_name = sought == ":" and self._markup.fullmatch(text)
        if is_only_a_name or _SPANS_MARKUP.search(sought):
            return change(text)

        def is_kept(markup: str) -> bool:
            changed = markup.replace(sought, str(new))
            return changed == markup or not self._markup.fullmatch(changed)

        return _around(self._markup, text, change, is_kept)

    def _language_of(self, value: Any) -> str:
        """A field that no pack has translated is still in the deck's own language."""
        typed = origins.origins_of(value)
        is_source = typed and all(o.is_of_card and o.place.file.name != PACK_FILE for o in typed)
        return (is_source and self._deck.source_language) or self._deck.language


def _capitalised(word: str, language: str) -> str:
    start = len(word) - len(word.lstrip("*["))
    return word[:start] + languages.with_capital(word[start:], language, lower_rest=True)


def _around(
    kept: re.Pattern[str],
    text: str,
    change: Callable[[str], str],
    keeps: Callable[[str], bool] = bool,
) -> str:
    """Change a text, but for the matches of `kept` that `keeps` accepts."""
    found = dict.fromkeys(filter(keeps, kept.findall(text)))
    kind = Markup if isinstance(text, Markup) else str
    if not found and kind is str:
        return change(str(text))
    stand_ins = {markup: chr(code) for code, markup in enumerate(found, _STAND_IN)}
    changed = change(kind(kept.sub(lambda match: stand_ins.get(match[0], match[0]), text)))
    restored = str.translate(changed, {ord(each): markup for markup, each in stand_ins.items()})
    return Markup(restored) if isinstance(changed, Markup) or kind is Markup else restored
