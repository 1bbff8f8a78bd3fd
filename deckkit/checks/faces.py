"""Checks on a face once it is drawn: where its text lies, and what it lies on."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from deckkit import origins
from deckkit.colors import WHITE, Color
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import IDENTITY, Matrix
from deckkit.drawing.model import Group, Image, Lettering, Node, Part, Picture, Shape, Solid, leaves
from deckkit.problems import Problem, excerpt
from deckkit.svg.context import PrintedText
from deckkit.units import INCH, Rect, Size, mm

LEAST_CONTRAST = 2.5
_TOLERANCE = 0.05
_RECTANGLES = ("MLLLZ", "MLCLCLCLCZ")

Ground = tuple[Rect, Color | None]  # None where it is not one flat colour.
_PAPER: Ground = (Rect(0, 0, 0, 0).grown(1e9), WHITE)


def legibility(
    picture: Picture, size: Size, texts: Sequence[PrintedText], safe: float
) -> Iterable[Problem]:
    """Find the template's text that the knife would cut or graze, or that its ground would hide."""
    owners = {id(node): text for text in texts if not text.problems for node in text.nodes}
    found: dict[tuple[int, str], Problem] = {}  # The first of each kind, for each text.
    for node, box, ground in lettering_on(picture.children):
        if (text := owners.get(id(node))) is None:
            continue
        clear = min(box.x, box.y, size.width - box.right, size.height - box.bottom)
        if clear < -_TOLERANCE:
            message = f"{excerpt(text.words)} runs {mm(-clear)} mm past the trim"
            hint = f"Shorten it, or keep the text at {text.place} within {size}."
            cut = Problem("overflow", message, hint=hint)
            problem = origins.located(cut, text.origins, text.place)
        elif clear < safe - _TOLERANCE:
            message = f"this text comes within {mm(safe)} mm of the trim, where a cut may stray"
            problem = Problem("outside-safe-zone", message, text.place, "Move it inwards.")
        elif ground and text.is_plain and (faint := low_contrast(node.color, ground)):
            problem = faint.at(text.place)
        else:
            continue
        found.setdefault((id(text), problem.code), problem)
    return found.values()


@lru_cache(maxsize=256)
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
    return _on_grounds(nodes, IDENTITY, [_PAPER])


def _on_grounds(
    nodes: Sequence[Node], matrix: Matrix, grounds: list[Ground]
) -> Iterator[tuple[Lettering, Rect, Color | None]]:
    """Walk the nodes in painting order, adding to `grounds` all that is not text."""
    for node in nodes:
        if isinstance(node, Lettering):
            height = node.words[0].font.cap_height * node.size
            width = sum([word.width for word in node.words]) * node.size
            box = matrix.bounds(Rect(node.x, node.y - height, width, height))
            yield node, box, _color_at(box.x + box.width / 2, box.y + box.height / 2, grounds)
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
        elif node.is_all_shapes:
            grounds += _grounds_in(node, matrix)
        else:
            yield from _on_grounds(node.children, matrix, grounds)


def _color_at(x: float, y: float, grounds: Sequence[Ground]) -> Color | None:
    for (left, top, width, height), color in reversed(grounds):
        if top <= y <= top + height and left <= x <= left + width:
            return color
    return None


@cached_on_instance
def _grounds_in(shapes: Picture, matrix: Matrix) -> list[Ground]:
    grounds: list[Ground] = []
    if isinstance(shapes, Part) or any(isinstance(each, Shape) for each in shapes.children):
        list(_on_grounds(shapes.children, matrix, grounds))
    elif shapes.extent:  # A whole drawing, too intricate to look into.
        grounds.append((matrix.bounds(shapes.extent), None))
    return grounds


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
    light = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in color[:3]]
    return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2]
