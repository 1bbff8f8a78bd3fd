"""Filters. A shadow or a glow is rasterised, but the shapes that cast it stay vector."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from deckkit.drawing.geometry import rectangle, scale, shift, union
from deckkit.drawing.model import Group, Node
from deckkit.problems import Problem
from deckkit.svg import boxes, definitions, filter_steps, rasters, writer
from deckkit.svg.context import Context
from deckkit.svg.filter_steps import Step
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import reference
from deckkit.svg.tree import Element
from deckkit.svg.writer import SvgWriter, Work
from deckkit.units import Rect, Size

_MOST_PIXELS = 60_000_000  # resvg keeps the result of every step.
_MAX_MORPH_RADIUS = 16  # In pixels. The time taken grows with its square.
_MOST_FUNCTIONS = 16
_VAST = 20  # A region this many times the size of its drawing stands for no limit.
_SOURCE, _SPACE = "SourceGraphic", "color-interpolation-filters"
_FUNCTION = re.compile(r"\s*+([\w-]++)\(((?:[^()]|\([^()]*+\))*+)\)\s*+")
_PAINT_ALONE = ("feFlood", "feTurbulence", "feTile", "feDiffuseLighting", "feSpecularLighting")


def filtered(
    nodes: Sequence[Node], box: Rect | None, text: str, element: Element, context: Context
) -> Sequence[Node]:
    """Apply a list of filters to nodes whose bounding box is `box`."""
    if not nodes and (reference(text) or "")[1:] not in context.document.ids:
        return ()
    if _FUNCTION.sub("", text) or len(functions := _FUNCTION.findall(text)) > _MOST_FUNCTIONS:
        raise Unsupported(f"filter: {text}", "Write it as one <filter> element.")
    for name, argument in functions:
        if name == "url":
            target = context.target(argument.strip(" '\""), "filter")
            nodes = _by_element(nodes, box, target, element, context)
        elif nodes and box:
            if not (step := filter_steps.of_function(name, argument.strip(), element, context)):
                message = f"{name}({argument}) is not a valid filter, so it has no effect"
                hint = "Write it as blur(2px), drop-shadow(2px 2px 1px black) or sepia(50%) are."
                context.found.problems.append(
                    Problem("unused-setting", message, element.place, hint)
                )
                continue
            reach = _reach([step])
            region = box.grown(reach + max(box.size) / 10)
            if (painted := boxes.painted(nodes)) and not region.holds(painted.grown(reach / 2)):
                region = union([region, painted.grown(reach)]) or region
            nodes = _applied(nodes, box, (step,), {_SPACE: "sRGB"}, region, element, context)
    return nodes


def _by_element(
    nodes: Sequence[Node], box: Rect | None, target: Element, element: Element, context: Context
) -> Sequence[Node]:
    given, children = definitions.read(target, context)
    given = {_SPACE: context.inherited(target, _SPACE, "linearRGB"), **given}
    in_box = given.get("primitiveUnits") == "objectBoundingBox"
    steps = filter_steps.read(children, in_box, element, context)
    if not nodes and not any(map(_paints_alone, steps)):
        return ()
    region = definitions.region(target, given, box or Rect(0, 0, 0, 0), context)
    return _applied(nodes, box or region, steps, given, region, element, context)


def _applied(
    nodes: Sequence[Node],
    box: Rect,
    steps: tuple[Step, ...],
    given: Mapping[str, str],
    region: Rect,
    element: Element,
    context: Context,
) -> Sequence[Node]:
    in_box = given.get("primitiveUnits") == "objectBoundingBox"
    painted = boxes.painted(nodes)
    is_cut = painted and not region.grown(max(region.size) / 500).holds(painted)
    clip = rectangle(region) if is_cut else None
    region = _needed(region, box, painted, steps, context.viewport)
    if not steps or min(region.size) <= 0:
        return ()
    text = rasters.text_apart(nodes)[1]
    shadow = _shadow_steps(steps) if nodes and (text or _splits(nodes, steps[-1], given)) else ()
    above = nodes if shadow else text
    if above and not shadow and (_reach(steps[-1:]) or not any(map(_keeps_source, steps))):
        hint = "Move the text out of the filtered group. A shadow or a glow can be kept."
        raise Unsupported("text through a filter that blurs or recolours it", hint)
    steps, svg = shadow or steps, SvgWriter(nodes)
    settings = {
        "filterUnits": "userSpaceOnUse",
        "primitiveUnits": "objectBoundingBox" if in_box else "userSpaceOnUse",
        _SPACE: given[_SPACE],
    }
    attributes = writer.attributes({**settings, **region._asdict()})
    name = svg.define("filter", attributes, "".join(map(str, steps)))
    _budget(svg, steps, region, max(box.size) if in_box else 1)
    svg.tile = None if in_box else _tile(steps)
    _check_renders(name, str(svg.definitions[name]), box, region, svg.max_density)
    content = svg.draw(nodes) or f'<rect fill="none" {writer.attributes(box._asdict())}/>'
    body, what = f'<g filter="url(#{name})">{content}</g>', "a shadow" if shadow else "a filter"
    above = [Group(tuple(above), clip=clip)] if above and clip else above
    return [*rasters.rasterised(svg, body, region, what, element, context), *above]


def _needed(
    region: Rect, box: Rect, painted: Rect | None, steps: Sequence[Step], viewport: Size
) -> Rect:
    """Return the part of a region in which the steps can paint. Illustrator's is 32,766 a side."""
    size = max(*box.size, *viewport)
    near = box.grown(size / 2)
    if any(map(_paints_alone, steps)):
        is_vast = max(region.size) > _VAST * size
        far = Rect(0, 0, *viewport) if is_vast else region
    else:
        far = (painted or box).grown(_reach(steps))
    return region.within(near if near.holds(far) else union([near, far]) or near)


def _paints_alone(step: Step) -> bool:
    """Tell whether a step paints where the drawing does not. Figma starts with a clear flood."""
    added = [*step.numbers("values")[19:], *step.numbers("k4")]  # To the opacity of every pixel.
    added += [part.numbers("intercept")[0] for part in step.parts if part.tag == "feFuncA"]
    return max(added) > 0 or (step.tag in _PAINT_ALONE and step.given.get("flood-opacity") != "0")


def _reach(steps: Sequence[Step]) -> float:
    """Return how far the steps can move or spread the drawing."""

    def most(step: Step, *names: str) -> float:
        return max(abs(number) for name in names for number in step.numbers(name))

    return sum(most(s, "dx", "dy", "radius", "scale") + 3 * most(s, "stdDeviation") for s in steps)


def _budget(svg: SvgWriter, steps: Sequence[Step], region: Rect, unit: float) -> None:
    """Set the finest resolution that the steps can afford, and the work that they take."""
    radii = [unit * max(s.numbers("radius")) for s in steps if s.tag == "feMorphology"]
    area, radius = region.width * region.height, max([0, *radii])
    by_area = math.sqrt(_MOST_PIXELS / len(steps) / area)
    svg.max_density = min(by_area, _MAX_MORPH_RADIUS / radius if radius else math.inf)
    around = filter_steps.COSTS["feMorphology"] * sum((2 * each) ** 2 for each in radii)
    svg.work = Work(area * sum(step.cost() for step in steps), area * around)


def _tile(steps: Sequence[Step]) -> Size | None:
    """Return the size of what an feTile repeats, which resvg rounds to whole pixels."""
    for index, step in enumerate(steps):
        for source in reversed(steps[:index]) if step.tag == "feTile" else ():
            size = Size(*(source.numbers(side)[0] for side in Size._fields))
            if min(size) > 0 and step.given.get("in") in (None, source.given.get("result")):
                return Size(size.width * 1.0001, size.height * 1.0001)  # It rounds up.
    return None


def _splits(nodes: Sequence[Node], last: Step, given: Mapping[str, str]) -> bool:
    """Tell whether the last step's result is the same if the drawing is put on top afterwards."""
    if not last.given.keys().isdisjoint(Rect._fields):
        return False
    if last.tag == "feDropShadow" and given.get("primitiveUnits") == "objectBoundingBox":
        return False
    return last.given.get(_SPACE, given[_SPACE]) == "sRGB" or not boxes.is_see_through(nodes)


def _shadow_steps(steps: Sequence[Step]) -> tuple[Step, ...]:
    """If the filter ends by putting the drawing over an effect, return that effect's steps."""
    *earlier, (tag, given, parts) = steps
    if tag == "feMerge" and len(parts) > 1 and parts[-1].given.get("in") == _SOURCE:
        return (*earlier, Step(tag, given, parts[:-1]))
    if given.get("in", "" if earlier else _SOURCE) != _SOURCE:
        return ()
    if tag == "feDropShadow":
        shared = {"dx": "2", "dy": "2", "stdDeviation": "2", **given}
        return (
            Step("feGaussianBlur", {**shared, "in": "SourceAlpha"}),
            Step("feOffset", {"dx": shared["dx"], "dy": shared["dy"], "result": "cast"}),
            Step("feFlood", {name: given[name] for name in given if name.startswith("flood")}),
            Step("feComposite", {"operator": "in", "in2": "cast"}),
        )
    way = given.get("mode", "normal") if tag == "feBlend" else given.get("operator", "over")
    if tag in ("feBlend", "feComposite") and way in ("normal", "over") and earlier:
        return (*earlier, Step("feOffset", {"in": given["in2"]} if "in2" in given else {}))
    return ()


def _keeps_source(step: Step) -> bool:
    """Tell whether a step copies the drawing into its result, as an inner shadow does."""
    inputs = [each.given.get(name) for each in (step, *step.parts) for name in ("in", "in2")]
    keeps = step.given.get("operator", "over") in ("over", "atop")
    return step.tag in ("feBlend", "feComposite", "feMerge") and keeps and _SOURCE in inputs


@lru_cache(maxsize=256)
def _check_renders(name: str, definition: str, box: Rect, region: Rect, max_density: float) -> None:
    """Run a filter on a few pixels, so that `deckkit check` finds one that resvg rejects."""
    zoom = scale(min(max_density, 16 / max(region.size))) @ shift(-region.x, -region.y)
    # resvg rejects no turbulence, which would take most of the time.
    definition = definition.replace("feTurbulence", "feFlood")
    sample = f'<rect filter="url(#{name})" {writer.attributes(box._asdict())}/>'
    try:
        writer.render(f"{definition}<g {writer.transform(zoom)}>{sample}</g>", 16, 16)
    except ValueError as error:
        raise Unsupported("this filter") from error
