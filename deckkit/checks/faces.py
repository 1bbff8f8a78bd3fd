"""Checks on a face once it is drawn: where its text lies, and what it lies on."""

from collections.abc import Iterator, Sequence

from deckkit.colors import WHITE, Color
from deckkit.drawing.geometry import IDENTITY, Matrix
from deckkit.drawing.model import Group, Image, Lettering, Node, Picture, Shape, Solid, leaves
from deckkit.problems import Problem, excerpt
from deckkit.svg.text import TextReport
from deckkit.svg.text_box import Hole
from deckkit.units import INCH, Rect, Size, mm

LEAST_CONTRAST = 2.5
_TOLERANCE = 0.05
_RECTANGLES = ("MLLLZ", "MLCLCLCLCZ")

Ground = tuple[Rect, Color | None]  # None where it is not one flat colour.
_PAPER: Ground = (Rect(0, 0, 0, 0).grown(1e9), WHITE)


def text_problems(
    picture: Picture, size: Size, reports: Sequence[TextReport], safe: float
) -> Iterator[tuple[TextReport, Problem]]:
    """Find the template's text that the knife would cut or graze, or that its ground would hide."""
    owners = {id(node): report for report in reports for node in report.nodes}
    told = {id(report) for report in reports if report.problems}
    for text, box, ground in lettering_on(picture.children):
        if (report := owners.get(id(text))) is None or id(report) in told:
            continue
        words = excerpt(report.words)
        clear = min(box.x, box.y, size.width - box.right, size.height - box.bottom)
        if clear < -_TOLERANCE:
            hint = f"Shorten it, or keep the text at {report.element.place} within {size}."
            problem = Problem("overflow", f"{words} runs {mm(-clear)} mm past the trim", hint=hint)
        elif clear < safe - _TOLERANCE:
            message = f"this text comes within {mm(safe)} mm of the trim, where a cut may stray"
            problem = Problem(
                "outside-safe-zone", message, report.element.place, "Move it inwards."
            )
        elif ground and not report.is_painted and (faint := low_contrast(text.color, ground)):
            problem = faint.at(report.element.place)
        else:
            continue
        told.add(id(report))
        yield report, problem


def is_clear_for(holes: Sequence[Hole], picture: Picture, size: Size, safe: float) -> bool:
    """Tell whether any text that fits these boxes would pass `text_problems`."""
    boxes = {id(hole.marker): hole.box for hole in holes}
    zone = Rect(0, 0, *size).grown(-safe)
    for node, matrix, grounds in _on_grounds(picture.children, IDENTITY, [_PAPER]):
        if box := boxes.get(id(node)):
            rect = matrix.bounds(box.rect)
            for area, color in reversed(grounds):
                if (
                    color
                    and min(area.within(rect).size) > 0
                    and low_contrast(box.type.color, color)
                ):
                    return False
                if area.holds(rect):
                    break
            if not zone.holds(rect):
                return False
    return True


def low_contrast(text: Solid, ground: Color) -> Problem | None:
    pairs = zip(text[:3], ground[:3], strict=True)
    ink = Color(*(own * text.alpha + under * (1 - text.alpha) for own, under in pairs))
    dark, light = sorted((_luminance(ink), _luminance(ground)))
    if (ratio := (light + 0.05) / (dark + 0.05)) >= LEAST_CONTRAST or not text.alpha:
        return None
    ratio = min(ratio, LEAST_CONTRAST - 0.1)  # Not rounded up to what is asked for.
    message = f"the text is hard to read: its contrast with its ground is {ratio:.1f} to 1"
    hint = f"Change either colour, to reach {LEAST_CONTRAST} to 1."
    return Problem("low-contrast", message, hint=hint)


def lettering_on(nodes: Sequence[Node]) -> Iterator[tuple[Lettering, Rect, Color | None]]:
    """Yield each stretch of text with its box, and its ground if that is one flat colour."""
    for node, matrix, grounds in _on_grounds(nodes, IDENTITY, [_PAPER]):
        if isinstance(node, Lettering):
            height = node.words[0].font.cap_height * node.size
            width = sum([word.width for word in node.words]) * node.size
            box = matrix.bounds(Rect(node.x, node.y - height, width, height))
            centre = Rect(box.x + box.width / 2, box.y + box.height / 2, 0, 0)
            yield node, box, next((c for area, c in reversed(grounds) if area.holds(centre)), None)


def _on_grounds(
    nodes: Sequence[Node], matrix: Matrix, grounds: list[Ground]
) -> Iterator[tuple[Node, Matrix, list[Ground]]]:
    """Yield the text, and the markers of holes, with all that has been painted before them."""
    for node in nodes:
        if isinstance(node, Lettering) or (isinstance(node, Group) and not node.children):
            yield node, matrix, grounds
        elif isinstance(node, Shape):
            if fill := node.fill:
                is_flat = node.outline.verbs in _RECTANGLES and fill.alpha == 1
                color = fill if is_flat and isinstance(fill, Color) else None
                grounds.append((matrix.bounds(node.outline.hull), color))
        elif isinstance(node, Image):
            grounds.append((matrix.bounds(Rect(0, 0, 1, 1)), None))
        elif isinstance(node, Group):
            before = len(grounds)
            yield from _on_grounds(node.children, matrix @ node.matrix, grounds)
            if node.opacity < 1 or node.clip:
                grounds[before:] = [(area, None) for area, _ in grounds[before:]]
        elif not node.is_all_shapes or any(isinstance(each, Shape) for each in node.children):
            yield from _on_grounds(node.children, matrix, grounds)
        elif node.extent:  # A whole drawing, too intricate to look into.
            grounds.append((matrix.bounds(node.extent), None))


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
                problems.setdefault(bitmap.digest, Problem("low-resolution", message, hint=hint))
    return list(problems.values())


def _luminance(color: Color) -> float:
    red, green, blue = (
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in color[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
