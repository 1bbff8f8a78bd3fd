"""The drawing model: the nodes that every card, page and box panel is made of."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from deckkit.colors import Color
from deckkit.drawing.bitmaps import Bitmap
from deckkit.drawing.geometry import IDENTITY, Matrix, Outline, packed, rectangle, union
from deckkit.text.fonts import Shaped
from deckkit.units import Rect, Size


class Ink(NamedTuple):
    """CMYK, each from 0 to 1. A spot colour overprints, and its CMYK is only for previews."""

    cyan: float
    magenta: float
    yellow: float
    black: float
    spot: str | None = None
    alpha: float = 1.0  # Below 1 only until the drawing is flattened.


Solid: TypeAlias = Color | Ink


class Gradient(NamedTuple):
    """`axis` is x1 y1 x2 y2 if linear, or fx fy fr cx cy r if radial, in the space of `matrix`."""

    axis: tuple[float, ...]
    stops: tuple[tuple[float, Solid], ...]
    matrix: Matrix
    alpha: float = 1.0


Paint: TypeAlias = Solid | Gradient


class Stroke(NamedTuple):
    paint: Paint
    width: float
    cap: str = "butt"
    join: str = "miter"
    miter_limit: float = 4
    dashes: tuple[float, ...] = ()
    dash_offset: float = 0


class Shape(NamedTuple):
    outline: Outline
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Lettering(NamedTuple):
    """Shaped text in one font, running right from a point on its baseline."""

    x: float
    y: float
    size: float
    color: Solid
    words: tuple[Shaped, ...]


class Image(NamedTuple):
    """A bitmap that fills the unit square."""

    bitmap: Bitmap


class Group(NamedTuple):
    """`clip` is in the space of the children, inside `matrix`."""

    children: tuple["Node", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0
    clip_even_odd: bool = False


@dataclass(frozen=True, eq=False)
class Picture:
    """A drawing that may appear many times, and is stored once."""

    children: tuple["Node", ...]
    is_art: bool = field(default=False, kw_only=True)  # Whether it is a whole art file.

    @cached_property
    def digest(self) -> bytes:
        """Equal for pictures with the same nodes, nested in the same way."""
        parts: list[bytes] = []
        _describe(self.children, parts)
        return hashlib.sha256(b"".join(parts)).digest()[:16]

    @cached_property
    def extent(self) -> Rect | None:
        return extent(self.children)

    @cached_property
    def is_all_shapes(self) -> bool:
        return all(map(_is_all_shapes, self.children))


@dataclass(frozen=True, eq=False)
class Part(Picture):
    """A template's text box, or a run of its other elements. Faces share equal parts."""

    is_one_field: bool = False  # It is a text box with one field of a card, as that was typed.


Node: TypeAlias = Shape | Lettering | Image | Group | Picture


class Page(NamedTuple):
    size: Size
    content: tuple[Node, ...]
    trim: Rect | None = None  # Where a press cuts the page. The rest is bleed.


def place(node: Node, matrix: Matrix = IDENTITY, clip: Rect | None = None) -> Group:
    return Group((node,), matrix, rectangle(clip) if clip else None)


def without_parts(nodes: Sequence[Node]) -> tuple[Node, ...]:
    """Return the nodes with each part replaced by its content."""
    found: list[Node] = []
    for node in nodes:
        if isinstance(node, Part):
            found += node.children
        elif isinstance(node, Group) and node.children:
            inside = without_parts(node.children)
            found += [node._replace(children=inside)] if inside else []
        else:
            found.append(node)
    return tuple(found)


def extent(nodes: Sequence[Node]) -> Rect | None:
    """Return a box that holds everything painted. It may be larger than needed."""
    return union(map(_extent, nodes))


def leaves(
    nodes: Sequence[Node], matrix: Matrix = IDENTITY
) -> Iterator[tuple[Lettering | Image, Matrix]]:
    """Yield the text and the bitmaps, each with the transform that places it."""
    for node in nodes:
        if isinstance(node, Lettering | Image):
            yield node, matrix
        elif isinstance(node, Group):
            yield from leaves(node.children, matrix @ node.matrix)
        elif isinstance(node, Picture) and not node.is_all_shapes:
            yield from leaves(node.children, matrix)


def _is_all_shapes(node: Node) -> bool:
    if isinstance(node, Group):
        return all(map(_is_all_shapes, node.children))
    return node.is_all_shapes if isinstance(node, Picture) else isinstance(node, Shape)


def _extent(node: Node) -> Rect | None:
    if isinstance(node, Shape):
        stroke = node.stroke
        spike = stroke.miter_limit if stroke and stroke.join == "miter" else 1
        return node.outline.hull.grown(stroke.width * max(spike, 1.5) / 2 if stroke else 0)
    if isinstance(node, Lettering):
        width = sum(word.width for word in node.words) * node.size
        return Rect(node.x, node.y, width, 0).grown(2 * node.size)
    if isinstance(node, Image):
        return Rect(0, 0, 1, 1)
    if isinstance(node, Picture):
        return node.extent
    inner = node.clip.hull if node.clip else extent(node.children)
    return inner and node.matrix.bounds(inner)


@lru_cache(maxsize=1024)
def _paints(paints: tuple[object, ...]) -> bytes:
    return repr(_in_floats(paints)).encode()


def _in_floats(value: object) -> object:
    """Write equal values alike: 1 and 1.0 share an entry in the cache above."""
    if isinstance(value, tuple):
        return tuple(map(_in_floats, value))
    return value + 0.0 if isinstance(value, int | float) else value


def _describe(nodes: Sequence[Node], parts: list[bytes]) -> None:
    for node in nodes:
        if isinstance(node, Shape):
            parts += b"S", node.outline.digest, _paints(node[1:])
        elif isinstance(node, Lettering):
            words = b"".join([word.key for word in node.words])
            parts += b"T", packed((*node[:3], *node.color[:4])), words
        elif isinstance(node, Image):
            parts += b"I", node.bitmap.digest
        elif isinstance(node, Picture):
            parts += b"P", node.digest
        else:
            clip = node.clip.digest if node.clip else b""
            parts += b"(", packed((*node.matrix, node.opacity, node.clip_even_odd)), clip
            _describe(node.children, parts)
            parts.append(b")")
