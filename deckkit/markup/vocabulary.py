"""The markup that a deck declares: `:icons:`, `[spans]{style}` and keywords.

It is read after emphasis, on cards and in the booklet alike, so it may cross emphasis and lines.
"""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from deckkit import languages
from deckkit.markup.emphasis import HANGUL, UNSPACED
from deckkit.problems import Problem, nearest, suggest

NAME = r"[\w-]+"
_OBJECT = "\ufffc"  # Stands in for a part that is not text.
_PLAIN_BRACKET = "\ufdd4"  # Stands in for a bracket that Markdown has escaped.
_TOKEN = re.compile(
    rf"(?=[\\:\[{_PLAIN_BRACKET}\]{{]| \{{)(?:"  # Testing the first character is quick.
    rf"(?P<escape>\\)?(?::(?P<icon>{NAME})(?P<closed>:)?|(?P<opens>[\[{_PLAIN_BRACKET}]))"
    rf"|(?P<closes>\])?(?P<gap> ?)\{{(?P<style>\.?{NAME})(?P<shut>\}})?|(?P<plain>\]))"
)
_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0981-\u0dff"
_LETTER = rf"(?:[^\W_{UNSPACED}{HANGUL}]|[{_MARKS}])"
_WORD_EDGE = f"(?!(?<={_LETTER}){_LETTER})"
_WORD_START = f"{_WORD_EDGE}(?!(?<=[{HANGUL}])[{HANGUL}])"
_MOST_PROBLEMS = 10  # In one text. Finding each one's near match takes time.
_DEEPEST = 8  # Spans inside spans. Any deeper ones are printed as typed, and reported.


class Icon(NamedTuple):
    name: str


class Verbatim(NamedTuple):
    """Text in which there is no markup, such as code."""

    text: str


class Piece(NamedTuple):
    part: int  # The index of the part that it comes from.
    content: object  # Some of that part's text, an Icon, or the whole of a part that is not text.
    styles: tuple[str, ...] = ()  # Outermost first.


@dataclass(frozen=True)
class Vocabulary:
    icons: Collection[str] = ()
    styles: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Each with its keywords.
    unmarked: Collection[str] = ()  # The styles in whose spans keywords are left alone.
    language: str = "en"

    def apply(self, parts: Sequence[object]) -> tuple[list[Piece], list[Problem]]:
        """Split the parts of one paragraph at its icons and styles, and find misspelt ones."""
        text = "".join(map(_as_text, parts))
        has_markup = (self.icons and ":" in text) or (self.styles and "{" in text)
        if not (has_markup or (self.styles and self.keywords.search(text))):
            return [Piece(index, part) for index, part in enumerate(parts)], []
        reading = _Reading(self, text)
        # The text is cut wherever a part ends, or the markup treats two neighbours differently.
        ends = list(accumulate(len(part) if isinstance(part, str) else 1 for part in parts))
        single = reading.dropped | reading.icons.keys()
        restyled = accumulate([len(list(run)) for _, run in groupby(reading.styles)])
        cuts = sorted({0, *ends, *restyled, *single, *[at + 1 for at in single]})
        pieces: list[Piece] = []
        for start, end in pairwise(cuts):
            if start in reading.dropped:
                continue
            index, styles = bisect_right(ends, start), reading.styles[start]
            own = text[start:end] if isinstance(parts[index], str) else parts[index]
            content, last = reading.icons.get(start, own), pieces[-1] if pieces else None
            if (
                last
                and isinstance(last.content, str)
                and isinstance(content, str)
                and (last.part, last.styles) == (index, styles)
            ):
                pieces[-1] = Piece(index, last.content + content, styles)
            else:
                pieces.append(Piece(index, content, styles))
        return pieces, reading.problems

    @cached_property
    def keywords(self) -> re.Pattern[str]:
        """Matches any keyword, the longest first."""
        words = sorted(self.style_of_keyword, key=len, reverse=True)
        if not words:
            return re.compile("(?!)")
        initials = re.escape("".join({word[0] for word in words}))  # Testing these first is quick.
        choice = "|".join(map(_keyword_pattern, words))
        return re.compile(f"(?=[{initials}]){_WORD_START}(?:{choice}){_WORD_EDGE}")

    @cached_property
    def style_of_keyword(self) -> dict[str, str]:
        """Each keyword as it was written, at a sentence's start, in a title and in capitals."""
        written = {_folded(word): name for name, words in self.styles.items() for word in words}
        cased = {
            form: name
            for word, name in written.items()
            for form in (
                languages.with_capital(word, self.language),
                languages.cased(word, "capitalize", self.language),
                languages.capitals(word, self.language),
            )
        }
        return cased | written


def _as_text(part: object) -> str:
    if isinstance(part, str):
        return part
    return _PLAIN_BRACKET if part == Verbatim("[") else _OBJECT


def _folded(keyword: str) -> str:
    return " ".join(keyword.replace("’", "'").split())


def _keyword_pattern(keyword: str) -> str:
    """Match a keyword however it is spaced, or broken over lines."""
    return r"\s+".join(map(re.escape, keyword.split())).replace("'", "['’]")


class _Reading:
    """What the markup does to each character of one text, by offset."""

    def __init__(self, vocabulary: Vocabulary, text: str) -> None:
        self.vocabulary, self.text = vocabulary, text
        self.dropped: set[int] = set()
        self.icons: dict[int, object] = {}
        self.styles: list[tuple[str, ...]] = [()] * len(text)
        self.problems: list[Problem] = []
        self._spans: set[tuple[int, int]] = set()
        self._read_markup()
        if vocabulary.style_of_keyword:
            self._read_keywords()

    def _read_markup(self) -> None:
        brackets: list[re.Match[str]] = []
        done = 0
        while found := _TOKEN.search(self.text, done):
            done = found.end()
            if found["icon"]:
                done = self._icon(found)
            elif found["opens"]:
                brackets.append(found)
            else:
                self._span(brackets.pop() if brackets and "]" in found[0] else None, found)

    def _icon(self, found: re.Match[str]) -> int:
        """Read what may be an icon, and return the offset at which to read on."""
        name, icons, (start, end) = found["icon"], self.vocabulary.icons, found.span()
        if icons and found["closed"] and found["escape"]:
            self.dropped.add(start)
            return end
        if found["closed"] and name in icons:
            self.icons[start] = Icon(name)
            self.dropped.update(range(start + 1, end))
            return end
        before, after = self.text[start - 1 : start], self.text[end : end + 1]
        is_apart = not (before.isalnum() or after.isalnum())
        if icons and name[0].isalpha() and len(self.problems) < _MOST_PROBLEMS:
            # Between other words or numbers, as in 10:am:, only a near miss is taken for an icon.
            if len(name) == 1:
                is_meant = is_apart and bool(nearest(name, icons, 1))
            else:
                is_meant = is_apart or bool(nearest(name, icons, 0.75))
            if found["closed"] and is_meant:
                hint = f"{suggest(name, icons)} To print the colons, write \\{found[0]}"
                self._report(f"there is no icon '{name}', so '{found[0]}' is printed", found, hint)
            elif name in icons and not before.strip():
                self._report(f"'{found[0]}' has no closing colon", found, f"Write :{name}:")
        return found.end("icon")  # The closing colon may open an icon.

    def _span(self, opener: re.Match[str] | None, found: re.Match[str]) -> None:
        name, styles = found["style"], self.vocabulary.styles
        if not (name and styles):
            return
        is_well_formed = bool(found["shut"]) and not found["gap"]
        if opener and opener["opens"] == _PLAIN_BRACKET:
            return
        if opener and opener["escape"] and is_well_formed:
            self.dropped.add(opener.start())
        elif opener and is_well_formed and name in styles:
            start, end = opener.end(), found.start()
            if any(len(each) >= _DEEPEST for each in self.styles[start:end]):
                self._report(f"'{found[0]}' is nested too deep", found, "Use fewer styles.")
                return
            self.dropped.update((opener.start(), *range(*found.span())))
            self.styles[start:end] = [(name, *each) for each in self.styles[start:end]]
            self._spans.add((start, end))
        elif len(self.problems) >= _MOST_PROBLEMS:
            return
        elif name in styles:
            hint = f"Write [the words]{{{name}}}, with no space before the brace."
            self._report(f"'{found[0].strip()}' styles nothing, so it is printed", found, hint)
        elif opener and is_well_formed and (re.search("[a-z]{3}", name) or nearest(name, styles)):
            hint = f"{suggest(name, styles)} To print the brackets, write \\ before the first."
            self._report(f"there is no style '{name}', so '{found[0]}' is printed", found, hint)

    def _read_keywords(self) -> None:
        vocabulary = self.vocabulary
        for start, end, keyword in self._keywords():
            style = vocabulary.style_of_keyword[_folded(keyword)]
            for at in range(start, end) if (start, end) not in self._spans else ():
                if not any(each in (style, *vocabulary.unmarked) for each in self.styles[at]):
                    self.styles[at] += (style,)

    def _keywords(self) -> Iterator[tuple[int, int, str]]:
        """Find the keywords among the characters that are printed."""
        offsets = [at for at in range(len(self.text)) if at not in self.dropped]
        printed = "".join([self.text[at] for at in offsets])
        for found in self.vocabulary.keywords.finditer(printed):
            yield offsets[found.start()], offsets[found.end() - 1] + 1, found[0]

    def _report(self, message: str, found: re.Match[str], hint: str) -> None:
        self.problems.append(Problem("stray-markup", message, hint=hint, character=found[0]))
