"""Checks on a face once it is painted: its words, its bleed and its pictures."""

from collections.abc import Iterator, Sequence

from deckkit import origins
from deckkit.checks import bleed as bleed_checks
from deckkit.checks import layers, legibility
from deckkit.checks.legibility import placed_icons
from deckkit.checks.legibility.lines import Line, PaintedFace
from deckkit.drawing.model import Image, Lettering, Picture, leaves
from deckkit.problems import Place, Problem, errors, excerpt
from deckkit.svg.context import Findings, PrintedText
from deckkit.units import INCH, Rect, Size, mm

_TOLERANCE = 0.05
_ICON_MARGIN = 0.2  # The share of an icon's box that may well be empty.


def words(
    picture: Picture, size: Size, found: Findings, safe: float, ink_saver: bool
) -> list[Problem]:
    """Find the template's text that the knife would cut or graze, or that cannot be read."""
    texts = [PrintedText(*each) for each in found.texts]  # The cache gives equal texts one record.
    face, problems, judged = PaintedFace(picture.children, texts), [], []
    for text in texts:
        if not text.problems:
            at_trim = list(_near_trim(text, face.lines_of(text), size, safe))
            problems += at_trim
            if all(each.code == "outside-safe-zone" for each in at_trim):
                judged.append(text)
    if errors(found.problems):  # What could not be drawn may be the ground of the words.
        return problems
    problems += placed_icons.problems(face, found.images)
    return problems + legibility.problems(face, judged, ink_saver)


def _near_trim(
    text: PrintedText, lines: Sequence[Line], size: Size, safe: float
) -> Iterator[Problem]:
    gaps, is_icon_cut = [], False
    for line in lines:
        x, y, width, height = line.layer.box
        gap = min(x, y, size.width - x - width, size.height - y - height)
        if line.is_icon:
            is_icon_cut |= gap < -_ICON_MARGIN * line.size
        elif not line.is_stand_in:
            gaps.append(gap)
    if (clear := min(gaps, default=safe)) < -_TOLERANCE or is_icon_cut:
        cut = "hidden-text", f"an icon in {excerpt(text.words)} runs past the trim"
        if clear < -_TOLERANCE:
            cut = "overflow", f"{excerpt(text.words)} runs {mm(-clear)} mm past the trim"
        hint = f"Shorten it, or keep the text at {text.place} within {size}."
        yield origins.located(Problem(*cut, hint=hint), text.origins, text.place)
    if clear < safe and any(-_TOLERANCE <= gap < safe - _TOLERANCE for gap in gaps):
        message = f"this text comes within {mm(safe)} mm of the trim, where a cut may stray"
        yield Problem("outside-safe-zone", message, text.place, "Move it inwards.")


def text_boxes(picture: Picture) -> list[Rect]:
    """Return the box of each stretch of text, from its baseline to the top of its capitals."""
    return [
        matrix.bounds(layers.box_of(node))
        for node, matrix in leaves(picture.children)
        if isinstance(node, Lettering)
    ]


def bleed(
    picture: Picture, size: Size, needed: float, at: Place | None, found: Findings | None = None
) -> list[Problem]:
    """Find colour that does not run this far past the trim on every side."""
    return bleed_checks.problems(picture, size, Rect(0, 0, *size).grown(needed), at, found)


def resolution(picture: Picture, least_dpi: int) -> list[Problem]:
    problems: dict[bytes, Problem] = {}
    for node, matrix in leaves(picture.children):
        if isinstance(node, Image):
            bitmap, (width, height) = node.bitmap, matrix.stretch
            dpi = min(bitmap.width / width, bitmap.height / height) * INCH
            if round(dpi) < least_dpi:
                wanted = f"{width / INCH * 300:.0f} x {height / INCH * 300:.0f}"
                message = f"'{bitmap.name}' prints at {dpi:.0f} dpi, and needs {least_dpi}"
                hint = f"Use an image of {wanted} pixels, or an SVG."
                coarse = Problem("low-resolution", message, hint=hint, cause=bitmap.digest.hex())
                problems.setdefault(bitmap.digest, coarse)
    return list(problems.values())
