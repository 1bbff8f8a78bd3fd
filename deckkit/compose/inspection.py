"""Checks on a face once it is drawn."""

from collections.abc import Iterator, Sequence

from deckkit.drawing.model import Image, Lettering, Picture, leaves
from deckkit.drawing.svg.text import TextReport
from deckkit.problems import Problem, excerpt
from deckkit.units import INCH, Rect, Size, mm

LEAST_DPI = 200
_TOLERANCE = 0.05


def stray_text(
    picture: Picture, size: Size, reports: Sequence[TextReport]
) -> Iterator[tuple[TextReport, Problem]]:
    """Find the template's text that the knife would cut through."""
    trim = Rect(0, 0, *size).grown(_TOLERANCE)
    for node, matrix in leaves(picture.children):
        if not isinstance(node, Lettering):
            continue
        height = node.words[0].font.cap_height * node.size
        width = sum([word.width for word in node.words]) * node.size
        box = matrix.bounds(Rect(node.x, node.y - height, width, height))
        if trim.holds(box):
            continue
        report = next((each for each in reports if any(node is own for own in each.nodes)), None)
        if report and not any(problem.code == "overflow" for problem in report.problems):
            over = max(-box.x, -box.y, box.right - size.width, box.bottom - size.height)
            message = f"{excerpt(report.words)} runs {mm(over)} mm past the trim"
            hint = f"Shorten it, or keep the text box at {report.element.place} within {size}."
            yield report, Problem("overflow", message, hint=hint)


def resolution(picture: Picture) -> list[Problem]:
    problems: dict[bytes, Problem] = {}
    for node, matrix in leaves(picture.children):
        if isinstance(node, Image):
            bitmap, (width, height) = node.bitmap, matrix.stretch
            dpi = min(bitmap.width / width, bitmap.height / height) * INCH
            if round(dpi) < LEAST_DPI:
                wanted = f"{width / INCH * 300:.0f} x {height / INCH * 300:.0f}"
                message = f"'{bitmap.name}' prints at {dpi:.0f} dpi, and will look blurred"
                hint = f"Use an image of {wanted} pixels, or an SVG."
                problems.setdefault(bitmap.digest, Problem("low-resolution", message, hint=hint))
    return list(problems.values())
