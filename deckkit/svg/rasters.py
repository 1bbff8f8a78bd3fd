"""Rasterising what PDF cannot draw as vectors, at the resolution that its printed size needs."""

import hashlib
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import onto, packed, union
from deckkit.drawing.model import Group, Image, Lettering, Node, Part, Picture, Shape
from deckkit.problems import Fault, Place, counted
from deckkit.svg import limits
from deckkit.svg.context import Context
from deckkit.svg.tree import Element
from deckkit.svg.writer import Blended, Rendering, SvgWriter, Work
from deckkit.units import INCH, Rect, Size

PRINT_DPI = 300
MOST_PIXELS = 16_000_000  # In one rendering.
MOST_PIXELS_IN_ALL = 400_000_000
MOST_WORK = 60e9  # Of one face's filters, in nanoseconds: about a minute.
_RENDERING_WEIGHT = 200  # What a rendering itself counts as, in shapes.


def rasterised(
    svg: SvgWriter, body: str, region: Rect | None, effect: str, element: Element, context: Context
) -> list[Node]:
    """Return an image of the markup `body`. `at_print_size` gives it its resolution later."""
    if region is None or min(region.size) < 1e-6:
        return []
    root = svg.define("g", "", body)
    rendering = Rendering(
        *(f"{effect} at {element.place}", 16, 16, root.encode()),
        place=element.place,
        effect=effect,
        definitions=svg.definitions,
        root=root,
        region=region,
        box=bounds(svg.subject),
        max_density=svg.max_density,
        tile=svg.tile,
        weight=limits.weight([*svg.subject, *svg.helpers]) + _RENDERING_WEIGHT,
        work=limits.work([*svg.subject, *svg.helpers], svg.work),
    )
    image = Group((Image(rendering),), onto(region))
    context.count_shapes([image], element)
    return [image]


@cached_on_instance
def renderings(picture: Picture) -> list[Rendering]:
    return [] if picture.is_all_shapes else list(_renderings(picture.children))


def _renderings(nodes: Sequence[Node]) -> Iterator[Rendering]:
    for node in nodes:
        if isinstance(node, Picture):
            yield from renderings(node)
        elif isinstance(node, Group):
            yield from _renderings(node.children)
        elif isinstance(node, Image) and isinstance(node.bitmap, Rendering):
            yield node.bitmap


def notes(pictures: Iterable[Picture]) -> list[str]:
    """Return a note for each file that has parts which are printed as pixels."""
    effects = {each.place: each.effect for picture in pictures for each in renderings(picture)}
    by_file: dict[Path, list[Place]] = {}
    for place in effects:
        by_file.setdefault(place.file, []).append(place)
    found = []
    for first, *others in by_file.values():
        more = f", with {counted(len(others), 'more part')} of that file" if others else ""
        found.append(f"{first}: {effects[first]} is rasterised for print{more}.")
    return found


def at_print_size(picture: Picture, zoom: float, visible: Rect) -> Picture:
    """Size the renderings for a picture that is printed at `zoom` mm to a unit."""
    picture = _sized_picture(picture, zoom, visible)
    distinct = {each.digest: each for each in renderings(picture)}.values()
    if sum(each.width * each.height for each in distinct) > MOST_PIXELS_IN_ALL:
        message = f"the effects take more than {MOST_PIXELS_IN_ALL // 1_000_000} megapixels"
        raise Fault("limit", message, hint="Export the drawing as PNG.")
    if sum(map(_nanoseconds, distinct)) > MOST_WORK:
        hint = "Use fewer or smaller filters, or export the drawing as PNG."
        place = max(distinct, key=_nanoseconds).place
        raise Fault("limit", "the filters would take more than a minute to draw", place, hint)
    return picture


def _nanoseconds(rendering: Rendering) -> float:
    pixels = rendering.width * rendering.height / math.prod(rendering.region.size)
    return sum(rendering.work.times(pixels))


@cached_on_instance
def _sized_picture(picture: Picture, zoom: float, visible: Rect) -> Picture:
    children = tuple([_sized(node, zoom, visible) for node in picture.children])
    if isinstance(picture, Part):
        return replace(picture, children=children)
    return Picture(children, is_art=picture.is_art)


def _sized(node: Node, zoom: float, visible: Rect) -> Node:
    if isinstance(node, Picture) and renderings(node) and node.extent:
        return _sized_picture(node, zoom, visible.within(node.extent))
    if not isinstance(node, Group) or not node.matrix.determinant:
        return node
    if rendering := rendering_in(node):
        return _sized_rendering(rendering, zoom, visible)
    visible = node.matrix.inverse().bounds(visible)
    visible = visible.within(node.clip.hull) if node.clip else visible
    zoom *= max(node.matrix.stretch)
    return node._replace(children=tuple([_sized(n, zoom, visible) for n in node.children]))


def rendering_in(group: Group) -> Rendering | None:
    first = group.children[0] if group.children else None
    found = first.bitmap if isinstance(first, Image) else None
    return found if isinstance(found, Rendering) else None


def _sized_rendering(rendering: Rendering, zoom: float, visible: Rect) -> Group:
    region = rendering.region.within(visible)
    if min(region.size) * zoom < 1e-3:
        return Group(())
    # Round up to a power of 4/3, so that copies of nearly equal size share one image.
    wanted = (4 / 3) ** math.ceil(math.log(zoom * PRINT_DPI / INCH, 4 / 3))
    affordable = min(math.sqrt(MOST_PIXELS / region.width / region.height), 8000 / max(region.size))
    density = min(wanted, affordable, rendering.max_density)
    density = _seamless(density, rendering.tile) if rendering.tile else density
    width, height = (math.ceil(side * density) or 1 for side in region.size)
    region = region._replace(width=width / density, height=height / density)
    digest = hashlib.sha256(rendering.root.encode() + packed((*region, width, height))).digest()
    sized = replace(rendering, region=region, width=width, height=height, digest=digest[:16])
    # resvg runs filters up to two widths and heights beyond what it shows.
    share = min(1, 25 * math.prod(region.size) / math.prod(rendering.region.size))
    sized = replace(sized, work=Work(*(share * each for each in rendering.work)))
    return Group((Image(sized),), onto(region))


def _seamless(density: float, tile: Size) -> float:
    """Return a slightly finer density, at which a pattern's tile is a whole number of pixels."""
    least = math.ceil(tile.width * density)
    if tile.width * density < 1:
        return density
    choices = [count / tile.width for count in range(least, least + min(least // 3, 32) + 1)]
    return min(choices, key=lambda each: round(abs(math.remainder(tile.height * each, 1)), 2))


def bounds(nodes: Sequence[Node]) -> Rect | None:
    """Return SVG's bounding box, which leaves out strokes, clips and effects."""
    return union(map(_bounds, nodes))


def _bounds(node: Node) -> Rect | None:
    if isinstance(node, Shape):
        return node.outline.bounds
    if isinstance(node, Lettering):
        width = sum(word.width for word in node.words) * node.size
        return Rect(node.x, node.y - 0.95 * node.size, width, 1.25 * node.size)
    if isinstance(node, Image):
        return Rect(0, 0, 1, 1)
    if isinstance(node, Picture):
        return _picture_bounds(node)
    if rendering := rendering_in(node):
        return rendering.box
    inner = bounds(node.children)
    return inner and node.matrix.bounds(inner)


@cached_on_instance
def _picture_bounds(picture: Picture) -> Rect | None:
    return bounds(picture.children)


def text_apart(nodes: Sequence[Node]) -> tuple[list[Node], list[Node]]:
    """Return the nodes without their text, and their text alone."""
    rest: list[Node] = []
    text: list[Node] = []
    for node in nodes:
        if isinstance(node, Lettering):
            text.append(node)
        elif isinstance(node, Group):
            others, words = text_apart(node.children)
            rest.append(_with_children(node, others))
            text += [_with_children(node, words)] if words else []
        elif isinstance(node, Picture) and not node.is_all_shapes:
            others, words = text_apart(node.children)
            rest.append(_with_children(node, others))
            text += words
        else:
            rest.append(node)
    return rest, text


def split_at_last_blend(nodes: Sequence[Node]) -> tuple[list[Node], list[Node]]:
    """Return what is painted up to the last blended node, and what is painted after it."""
    for index in reversed(range(len(nodes))):
        node, before, after = nodes[index], nodes[:index], nodes[index + 1 :]
        if isinstance(node, Blended) and node.mode != "normal":
            return [*before, node], list(after)
        if isinstance(node, Group | Picture):
            head, tail = split_at_last_blend(node.children)
            if head and isinstance(node, Group) and node.opacity < 1:
                return [*before, node], list(after)
            if head:
                return [*before, _with_children(node, head)], [_with_children(node, tail), *after]
    return [], list(nodes)


def _with_children(node: Group | Picture, children: Sequence[Node]) -> Node:
    if isinstance(node, Group):
        return node._replace(children=tuple(children))
    return replace(node, children=tuple(children))
