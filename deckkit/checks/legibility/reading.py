"""Whether each word of a line can be read, given what is under it and over it."""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cached_property
from itertools import islice
from statistics import fmean, median
from typing import NamedTuple

from deckkit.checks import contrast, layers, patches
from deckkit.checks.legibility import icons
from deckkit.checks.legibility.letters import Letter, Word, words_of
from deckkit.checks.legibility.lines import Line, PaintedFace
from deckkit.checks.legibility.paints import TextOutline, fill_of, outline_of, stroke_in
from deckkit.checks.patches import FlatPatch
from deckkit.colors import CLEAR, WHITE, Color
from deckkit.drawing.geometry import Point
from deckkit.drawing.model import Image
from deckkit.svg.writer import Rendering
from deckkit.units import PT, Rect

SMALLEST = 1.5 * PT
_MOST_LOST = 0.4  # Of a letter's ink, to a cover or a clip.
_UNSEEN = 1.5  # One letter with less contrast than this spoils its word.
_SHEER = 0.05  # An opacity below this paints nothing.
_OPAQUE = 0.75
_VEILED = 1.2  # A cover is to blame if a letter has this many times the contrast without it.
_THICKEST_OUTLINE = 0.14  # In ems: the most that leaves an 'e' open.
_MOST_EATEN = 0.85  # Of the width of a letter's strokes.
_SHADOW_REACH = 0.12  # In ems.
_EFFECTS_OF_TEXT = ("a shadow", "a filter", "a blend")  # Their pixels may hold the letters.


class Flaw(Enum):
    UNPAINTED = "unpainted"
    TINY = "tiny"
    CLIPPED = "clipped"
    COVERED = "covered"
    EATEN = "eaten"
    FAINT = "faint"


class Verdict(NamedTuple):
    flaw: Flaw
    contrast: float = 1.0


def is_plainly_legible(lines: Sequence[Line], face: PaintedFace) -> bool:
    """Clear a whole text at once, if it is bare and all its colours suit all of its ground."""
    first, last = lines[0], lines[-1]
    own_icons = [each for each in lines if each.is_icon]
    end = last.depth + last.is_icon
    if end - first.depth != len(own_icons):  # Something else is painted between its lines.
        return False
    box = layers.around([each.layer for each in lines])
    for line in lines:
        if line.paints or line.size < SMALLEST or line.layer.is_clipped_in(box):
            return False
    if end < len(face.art) and patches.painted(face.art[end:], box).alpha_in(box)[1] > _SHEER:
        return False
    ground = patches.painted(face.art[: first.depth], box, WHITE)
    inks = {fill_of(each) for each in lines if not each.is_icon}
    return all(ground.sets_off(ink, box) for ink in inks) and all(
        icons.is_seen(icon, each.layer.placing.opacity, ground)
        for each in own_icons
        for icon in Word(each.layer).letters()
    )


class Reading:
    """One line in its surroundings. `under` and `copies` are other lines, painted before it."""

    def __init__(
        self, line: Line, face: PaintedFace, under: Sequence[Line] = (), copies: Sequence[Line] = ()
    ) -> None:
        self.line, self._copies = line, copies
        layer, margin = line.layer, line.size / 2
        self._below = face.art[: line.depth]
        for other in reversed(under):
            self._below.insert(other.depth, other.layer)
        self.ground = patches.painted(self._below, layer.box, WHITE, margin)
        self.cover = patches.painted(
            face.art[line.depth + line.is_icon :], layer.box, CLEAR, margin
        )
        self._clip = patches.unclipped(layer, margin)
        self.color = fill_of(line)

    def flaws(self) -> Iterator[tuple[Word, Verdict]]:
        """Yield the words that cannot be read. Most lines are cleared without a look at any."""
        if self.line.is_stand_in or self._is_clear(self.line.layer.box):
            return
        for word in words_of(self.line.layer):
            if not word.text.isspace() and (verdict := self.of_word(word)):
                yield word, verdict

    @property
    def ground_name(self) -> str:
        """Equal for lines on the same colour, or on the same picture or shape."""
        if isinstance(self.ground, FlatPatch):
            return str(self.ground.color)
        return layers.touching(self._below, self.line.layer.box)[-1].placed.digest.hex()

    def of_word(self, word: Word) -> Verdict | None:
        if self._is_clear(word.box):
            return None
        # Where nothing varies, one letter stands for all. That keeps a faulty deck quick to check.
        around = (self.ground, self.cover, self._clip)
        is_even = not self.line.paints and all(type(each) is FlatPatch for each in around)
        letters = islice(word.letters(), 1 if is_even else None)
        return verdict_on([self._of_letter(each) for each in letters])

    def of_letters(self, word: Word) -> list[Verdict | None]:
        return [self._of_letter(each) for each in word.letters()]

    def _is_clear(self, box: Rect) -> bool:
        """Tell from the extremes in a box that all in it can be read."""
        is_plain = not (self.line.is_icon or self.line.paints) and self.line.size >= SMALLEST
        return is_plain and self._is_bare(box) and self.ground.sets_off(self.color, box)

    def _is_bare(self, box: Rect) -> bool:
        return self.cover.alpha_in(box)[1] <= _SHEER and self._clip.alpha_in(box)[0] > 0.9

    def _of_letter(self, letter: Letter) -> Verdict | None:
        if self.line.size < SMALLEST:
            return Verdict(Flaw.TINY)
        if not (points := letter.points()) or self._is_clear(letter.box):
            return None
        if not self._is_bare(letter.box):
            if fmean([self._clip.at(*at).alpha < 0.5 for at in points]) > _MOST_LOST:
                return Verdict(Flaw.CLIPPED)
            if fmean([self.cover.at(*at).alpha > _OPAQUE for at in points]) > _MOST_LOST:
                return Verdict(Flaw.COVERED)
        if self.line.is_icon:
            is_seen = icons.is_seen(letter, self.line.layer.placing.opacity, self.ground)
            return None if is_seen else Verdict(Flaw.FAINT)
        return self._of_ink(points[::2], letter.stencil.stem)

    def _of_ink(self, points: Sequence[Point], stem: float) -> Verdict | None:
        """Judge a letter's paint at these points. `stem` is the width of its strokes."""
        fills = [self._fill_at(x, y) for x, y in points]
        if all(each.alpha < _SHEER for each in (*fills, *self._edges)):
            return Verdict(Flaw.UNPAINTED)
        is_eaten = False
        if (outline := self._outline) and outline.color.alpha > _OPAQUE:
            is_eaten = outline.is_on_top and outline.width > _MOST_EATEN * stem
            fills = [outline.color] * len(fills) if is_eaten else fills
            inner = contrast.between(contrast.over(fills[0], outline.color), outline.color)
            if inner < _UNSEEN and outline.width > _THICKEST_OUTLINE:
                return Verdict(Flaw.EATEN)
        samples = list(zip(points, fills, strict=True))
        seen = median([self._contrast(*at, fill, self.cover.at(*at)) for at, fill in samples])
        if seen >= contrast.LEAST:
            return None
        if any(self.cover.at(*at).alpha for at in points):
            uncovered = median([self._contrast(*at, fill, CLEAR) for at, fill in samples])
            if uncovered > _VEILED * seen:
                return Verdict(Flaw.COVERED, seen)
        if is_eaten and contrast.between(self.color, fills[0]) >= contrast.LEAST:
            return Verdict(Flaw.EATEN, _UNSEEN)  # A word outlives the loss of a thin letter's fill.
        return Verdict(Flaw.FAINT, seen)

    def _contrast(self, x: float, y: float, fill: Color, cover: Color) -> float:
        """Return the greatest contrast at a point, between its fill, any edges and its ground."""
        best = 1.0
        for dx, dy in self._probes:
            ground = self.ground.at(x + dx, y + dy)
            ink = contrast.over(cover, contrast.over(fill, self._behind.at(x + dx, y + dy)))
            shown = contrast.over(cover, ground)
            best = max(best, contrast.between(ink, shown))
            for edge in self._edges:
                rim = contrast.over(cover, contrast.over(edge, ground))
                best = max(best, contrast.between(ink, rim), contrast.between(rim, shown))
        return best

    @cached_property
    def _behind(self) -> patches.Patch:
        """What shows through its ink. A panel that fades as one with its words does not."""
        opacity, box = self.line.layer.placing.opacity, self.line.layer.box
        below = list(self._below)
        while below and below[-1].placing.opacity == opacity < 1:
            below.pop()
        is_same = len(below) == len(self._below)
        return self.ground if is_same else patches.painted(below, box, WHITE, self.line.size / 2)

    @cached_property
    def _probes(self) -> list[tuple[float, float]]:
        """Where to look for a point's ground. A filter's shadow or glow shows beside the ink."""
        nearest = layers.touching(self._below, self.line.layer.box)[-1:]
        nodes = [each.node for each in nearest if isinstance(each.node, Image)]
        effects = [each.bitmap.effect for each in nodes if isinstance(each.bitmap, Rendering)]
        if not any(each.startswith(_EFFECTS_OF_TEXT) for each in effects):
            return [(0, 0)]
        steps = (0, -_SHADOW_REACH * self.line.size, _SHADOW_REACH * self.line.size)
        return [(dx, dy) for dx in steps for dy in steps]

    @cached_property
    def _outline(self) -> TextOutline | None:
        return outline_of(self.line)

    @cached_property
    def _edges(self) -> list[Color]:
        """The colours that border its letters: of an outline, or of a copy that lies under it."""
        outlines = [self._outline, *map(outline_of, self._copies)]
        shadows = [fill_of(each) for each in self._copies if each.offset_from(self.line) > 0.015]
        return [each.color for each in outlines if each] + shadows

    @cached_property
    def _fill(self) -> patches.Patch | None:
        """The gradient or pattern that its letters are filled with, as pixels."""
        fills = [each for each, _ in self.line.paints if not stroke_in(each)]
        if self.color.alpha or not fills:
            return None
        return patches.painted(fills, self.line.layer.box, CLEAR, self.line.size / 2)

    def _fill_at(self, x: float, y: float) -> Color:
        if not self._fill:
            return self.color
        color = self._fill.at(x, y)  # A thin stroke fills only part of a pixel.
        return color._replace(alpha=min(1, 4 * color.alpha) * self.line.layer.placing.opacity)


def verdict_on(letters: Sequence[Verdict | None]) -> Verdict | None:
    """Judge a word by its letters. It may have a few that are a little faint."""
    flawed = [each for each in letters if each]
    worst = min(flawed, key=lambda each: (each.flaw is Flaw.FAINT, each.contrast), default=None)
    return (
        worst if worst and (worst.contrast < _UNSEEN or 2 * len(flawed) >= len(letters)) else None
    )
