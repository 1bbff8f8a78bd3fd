"""Whether every word of a painted face can be read. docs/legibility.md gives the rules."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckkit.checks.legibility import messages, overlaps
from deckkit.checks.legibility.letters import Word, words_of
from deckkit.checks.legibility.lines import Line, PaintedFace, has_words
from deckkit.checks.legibility.paints import fill_of
from deckkit.checks.legibility.reading import (
    Flaw,
    Reading,
    Verdict,
    is_plainly_legible,
    verdict_on,
)
from deckkit.problems import Place, Problem
from deckkit.svg.context import PrintedText
from deckkit.units import PT

_WATERMARK_SIZE, _WATERMARK_SCALE, _WATERMARK_OPACITY = 20 * PT, 1.5, 0.5
_WATERMARK_WORDS = 3
_WORDS_QUOTED = 12  # Once so many are found, the rest of a text is not looked at.


def problems(face: PaintedFace, texts: Sequence[PrintedText], ink_saver: bool) -> list[Problem]:
    """Return at most one problem of each code for each of these texts."""
    judge, found = _Judge(face), []
    on_line: dict[Place, int] = defaultdict(int)
    for text in texts:
        if lines := face.lines_of(text):
            own = judge.unread(text, lines, ink_saver)
        else:
            own = [messages.absent(text)] if has_words(text) and not text.may_be_unseen else []
        for each in own:  # Texts on one line of a template are still told apart.
            found.append(replace(each, cause=each.cause and f"{on_line[text.place]} {each.cause}"))
            on_line[text.place] += 1
    if any(judge.near.values()):
        found += judge.overprinted({id(each) for each in texts})
    return found


class _Judge:
    def __init__(self, face: PaintedFace) -> None:
        self.face = face
        self.near = face.neighbours()
        self._readings: dict[Line, Reading] = {}

    def unread(self, text: PrintedText, lines: Sequence[Line], ink_saver: bool) -> list[Problem]:
        if not any(map(self.near.get, lines)) and is_plainly_legible(lines, self.face):
            return []
        by_code: dict[str, list[tuple[Word, Verdict]]] = {}
        first: dict[str, Line] = {}
        for line in lines:
            for word, verdict in self._flaws(line):
                code = messages.code_of(verdict)
                by_code.setdefault(code, []).append((word, verdict))
                first.setdefault(code, line)
            if sum(map(len, by_code.values())) >= _WORDS_QUOTED:
                break
        if not by_code:
            return []
        # If both ends of a text are lost, its words are not to blame.
        words = [(n, word) for n in lines for word in words_of(n.layer) if word.text.strip()]
        ends = [self._reading(line).of_word(word) for line, word in words[:1] + words[-1:]]
        return [
            messages.unread(
                text,
                flawed,
                bool(ends) and all(end and messages.code_of(end) == code for end in ends),
                self._reading(first[code]),
                ink_saver,
            )
            for code, flawed in by_code.items()
        ]

    def overprinted(self, judged: set[int]) -> Iterator[Problem]:
        pairs: dict[tuple[int, int], tuple[Line, Line, list[tuple[Word, Word]]]] = {}
        for upper, near in (each for each in self.near.items() if each[1]):
            for lower in (each for each in near if each.order < upper.order and upper.words):
                texts = [id(each.text) for each in (lower, upper) if each.text]
                if not texts or not judged.issuperset(texts):
                    continue
                _, _, hits = pairs.setdefault((id(lower.text), id(upper.text)), (lower, upper, []))
                if len(hits) < _WORDS_QUOTED and self._may_collide(lower, upper):
                    hits += [
                        (one, other)
                        for one, other in overlaps.collisions(lower, upper)
                        if self._shows(lower, one) and self._shows(upper, other)
                    ]
        for lower, upper, hits in pairs.values():
            if hits:
                starts = [
                    next(words_of(self.face.lines_of(n.text)[0].layer))
                    for n in (lower, upper)
                    if n.text
                ]
                # Texts that begin in one place collide whatever their words.
                yield messages.overlap(lower.text, upper.text, hits, list(hits[0]) == starts)

    def _may_collide(self, lower: Line, upper: Line) -> bool:
        if lower.is_stand_in or upper.is_stand_in or overlaps.are_in_one_row(lower, upper):
            return False
        if self._is_backing(lower) or self._is_backing(upper):
            return False
        if lower.is_copy_of(upper):
            return overlaps.is_ghost_of(lower, upper)
        return not overlaps.is_ground_of(lower, upper)

    def _is_backing(self, line: Line) -> bool:
        """Tell whether a line is the shadow or the outline of a later one."""
        later = (each for each in self._copies(line) if each.order > line.order)
        return any(not overlaps.is_ghost_of(line, each) for each in later)

    def _shows(self, line: Line, word: Word) -> bool:
        return not self._reading(line).of_word(word)

    def _copies(self, line: Line) -> list[Line]:
        return [each for each in self.near[line] if each.is_copy_of(line)]

    def _reading(self, line: Line) -> Reading:
        if line not in self._readings:
            earlier = [each for each in self.near[line] if each.order < line.order and line.words]
            copies = [each for each in earlier if each.is_copy_of(line)]
            under = [each for each in earlier if overlaps.is_ground_of(each, line)]
            self._readings[line] = Reading(line, self.face, under, copies)
        return self._readings[line]

    def _flaws(self, line: Line) -> Iterator[tuple[Word, Verdict]]:
        """Yield the words of a line that cannot be read in any copy of it, nor are meant to be."""
        copies = self._copies(line)
        if any(each.order > line.order for each in copies):
            return  # The last copy answers for all.
        for word, verdict in self._reading(line).flaws():
            if verdict.flaw is Flaw.FAINT and self._is_watermark(line):
                continue
            if verdict.flaw is Flaw.UNPAINTED and line.text and line.text.may_be_unseen:
                continue
            if not copies or not self._is_read_in_copies(line, word, copies):
                yield word, verdict

    def _is_read_in_copies(self, line: Line, word: Word, copies: Sequence[Line]) -> bool:
        """Copies may share a word between them, each clipped to the ground that suits it."""
        letters = self._reading(line).of_letters(word)
        for copy in copies:
            same = (each for each in words_of(copy.layer) if each.text == word.text)
            if nearest := min(same, key=lambda each: math.dist(each.box, word.box), default=None):
                theirs = self._reading(copy).of_letters(nearest)
                letters = [other and own for own, other in zip(letters, theirs, strict=False)]
        return not verdict_on(letters)

    def _is_watermark(self, line: Line) -> bool:
        """Tell whether a faint line is meant to be so: a watermark, or an ornament."""
        if line.is_icon or not (text := line.text):
            return False
        crossing = (n for each in self.face.lines_of(text) for n in self.near[each])
        if any(line.size >= _WATERMARK_SCALE * n.size for n in crossing if n.text is not text):
            return True
        is_fixed = not text.origins
        if is_fixed and not any(map(str.isalnum, text.words)):
            return True
        is_sheer = fill_of(line).alpha <= _WATERMARK_OPACITY and not line.paints
        has_company = any(each.text is not text for each in self.face.lines)
        is_large = line.size >= _WATERMARK_SIZE and len(text.words.split()) <= _WATERMARK_WORDS
        return is_large and is_fixed + is_sheer + has_company >= 2
