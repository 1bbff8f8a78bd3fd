"""The bleed that a finished picture lacks, made from its edge."""

import hashlib
import io
import math
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

import PIL.Image

from deckkit.colors import WHITE, Color
from deckkit.compose.art import bitmap_in
from deckkit.drawing import bitmaps
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import Matrix, Outline, onto, packed, rectangle
from deckkit.drawing.model import Group, Image, Node, Picture, Shape
from deckkit.pictures import cache, edges
from deckkit.problems import Fault
from deckkit.svg import writer
from deckkit.units import Rect

_TUCK = 0.4  # In mm. The bleed goes this far under an opaque picture, so that no seam shows.
_CORNER_MARGIN = 1.0  # A rounded corner is cut with this much more radius, to lose its soft edge.
_MOST_PIXELS = 16_000_000

# A side of the bleed: its rectangle on the face, its colour if it has only one, and its PNG.
_Strip = tuple[tuple[float, ...], bytes | None, bytes]


class Surround(NamedTuple):
    """What goes around a picture."""

    nodes: tuple[Node, ...]
    radius: float  # Of the picture's corners, outside which the nodes fill in.
    is_opaque: bool  # Whether the picture is, apart from those corners.


@cached_on_instance
def around(art: Picture, matrix: Matrix, frame: Rect, reach: float, is_card: bool) -> Surround:
    """Carry the edge of art, placed by `matrix` and cut to `frame`, out by `reach` mm.

    Only a picture that `is_card` as it stands, with no bleed of its own, can have rounded corners.
    """
    make = partial(_from_edge, art, matrix, frame, reach, is_card)
    bitmap = bitmap_in(art)
    key = ("bleed", bitmap and bitmap.checksum, art.digest, matrix, frame, reach, is_card)
    strips, corner, is_opaque = cache.kept(key, make) if bitmap else make()
    inner = rectangle(frame.grown(-_TUCK if is_opaque else 0), corner)
    ring = Outline.joined([rectangle(frame.grown(reach)), inner])
    nodes = tuple(_placed(strips, art, matrix))
    return Surround((Group(nodes, clip=ring, clip_even_odd=True),), corner, is_opaque)


def _from_edge(
    art: Picture, matrix: Matrix, frame: Rect, reach: float, is_card: bool
) -> tuple[list[_Strip], float, bool]:
    """Return the bleed's sides, the radius of the art's corners, and whether it is opaque."""
    density = min(edges.DENSITY, math.sqrt(_MOST_PIXELS / frame.width / frame.height))
    grid = Rect(0, 0, *(math.ceil(side * density) for side in frame.size))
    seen = sampled(art, onto(grid) @ onto(frame).inverse() @ matrix, grid)
    flat = PIL.Image.new("RGB", seen.size, "white")
    flat.paste(seen, mask=seen)
    if radius := edges.corner_radius(flat) if is_card else 0:
        flat = edges.with_square_corners(flat, radius)
    inner = seen.getchannel("A").crop(_box(grid.grown(-edges.FRINGE - radius // 3)))
    is_opaque = not any(inner.histogram()[:250])

    tuck = _TUCK if is_opaque else 0
    margin, corner = math.ceil(reach * density), radius and radius / density + _CORNER_MARGIN
    depth = margin + math.ceil((0.3 * corner + tuck) * density) + 1
    to_face = onto(frame) @ onto(grid._replace(x=margin, y=margin)).inverse()
    return list(_strips(edges.extended(flat, margin), depth, to_face)), corner, is_opaque


def sampled(art: Picture, matrix: Matrix, grid: Rect) -> PIL.Image.Image:
    """Return art as RGBA, with `matrix` placing it on a grid of pixels."""
    size = (round(grid.width), round(grid.height))
    if bitmap := bitmap_in(art):
        pixels, own = bitmap.pixels(), art.extent or grid
        pixels = pixels.reduce(max(1, int(pixels.width / own.width / max(matrix.stretch))))
        from_pixels = onto(own) @ onto(Rect(0, 0, *pixels.size)).inverse()
        a, b, c, d, e, f = (matrix @ from_pixels).inverse()
        return pixels.convert("RGBA").transform(
            size, PIL.Image.Transform.AFFINE, (a, c, e, b, d, f)
        )
    svg = writer.SvgWriter([art])
    try:
        return writer.pixels(svg.draw([Group((art,), matrix)]), svg.definitions, grid, size)
    except ValueError as error:
        message = "deckkit cannot read the colours of this drawing"
        raise Fault("unsupported-svg", message, hint="Export it as PNG.") from error


def _box(rect: Rect) -> tuple[int, int, int, int]:
    return round(rect.x), round(rect.y), round(rect.right), round(rect.bottom)


def _strips(image: PIL.Image.Image, depth: int, to_face: Matrix) -> Iterator[_Strip]:
    """Yield the four sides of an image, each `depth` pixels deep."""
    width, height = image.size
    for area in (
        *(Rect(x, 0, depth, height) for x in (0, width - depth)),
        *(Rect(0, y, width, depth) for y in (0, height - depth)),
    ):
        strip, file = image.crop(_box(area)), io.BytesIO()
        strip.save(file, "PNG", compress_level=1)
        flat = strip.crop((0, 0, 1, 1)).tobytes() if strip.getcolors(1) else None
        yield tuple(to_face.bounds(area)), flat, file.getvalue()


def _placed(strips: Iterable[_Strip], art: Picture, matrix: Matrix) -> Iterator[Node]:
    bitmap = bitmap_in(art)
    for sides, flat, png in strips:
        rect, color = Rect(*sides), Color(*(level / 255 for level in flat)) if flat else None
        if color == WHITE:
            continue
        if color and not bitmap:  # A press gives a shape the same inks as the drawing's own.
            yield Shape(rectangle(rect), color)
            continue
        # The digest says what it was made from, since machines decode and compress differently.
        digest = hashlib.sha256(art.digest + packed((*matrix, *rect))).digest()[:16]
        made = bitmaps.made(png, bitmap.name if bitmap else "bleed", digest)
        yield Group((Image(made),), onto(rect))
