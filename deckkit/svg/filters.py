"""Filters. A shadow or a glow is rasterised, but the shapes that cast it stay vector."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from deckkit.colors import parse_color
from deckkit.drawing.geometry import scale, shift
from deckkit.drawing.model import Node
from deckkit.svg import limits, rasters, values, writer
from deckkit.svg.context import Context
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import reference
from deckkit.svg.tree import Element
from deckkit.svg.writer import SvgWriter
from deckkit.units import Rect

MOST_STEPS = 64
_MOST_PIXELS = 60_000_000  # resvg keeps the result of every step.
_MAX_MORPH_RADIUS = 16  # In pixels. The time taken grows with its square.
_SOURCE = "SourceGraphic"
_TAGS = {
    *("feBlend", "feColorMatrix", "feComponentTransfer", "feComposite", "feConvolveMatrix"),
    *("feDiffuseLighting", "feDisplacementMap", "feDropShadow", "feFlood", "feGaussianBlur"),
    *("feMerge", "feMorphology", "feOffset", "feSpecularLighting", "feTile", "feTurbulence"),
    *("feMergeNode", "feFuncR", "feFuncG", "feFuncB", "feFuncA"),
    *("feDistantLight", "fePointLight", "feSpotLight"),
}
_TEXT_ATTRIBUTES = {
    *("in", "in2", "result", "mode", "type", "operator", "edgeMode", "preserveAlpha"),
    *("xChannelSelector", "yChannelSelector", "stitchTiles", "color-interpolation-filters"),
    *("x", "y", "width", "height"),
}
_NUMBER_ATTRIBUTES = {
    *("values", "tableValues", "slope", "intercept", "amplitude", "exponent", "offset"),
    *("k1", "k2", "k3", "k4", "order", "kernelMatrix", "divisor", "bias", "targetX", "targetY"),
    *("surfaceScale", "diffuseConstant", "specularConstant", "specularExponent", "scale"),
    *("dx", "dy", "stdDeviation", "radius", "baseFrequency", "numOctaves", "seed", "azimuth"),
    *("elevation", "z", "pointsAtX", "pointsAtY", "pointsAtZ", "limitingConeAngle"),
}
_LARGEST = {"numOctaves": 16, "order": 9}
_FUNCTION = re.compile(r"\s*(blur|drop-shadow)\(((?:[^()]|\([^()]*\))*)\)\s*")


class Step(NamedTuple):
    tag: str
    given: Mapping[str, str]
    parts: tuple["Step", ...] = ()

    def __str__(self) -> str:
        inside = "".join(map(str, self.parts))
        return f"<{self.tag} {writer.attributes(self.given)}>{inside}</{self.tag}>"


def filtered(
    nodes: Sequence[Node], link: str, element: Element, context: Context
) -> Sequence[Node]:
    if (box := rasters.bounds(nodes)) is None:
        return ()
    if (name := reference(link)) and link.count("(") == 1:
        given, children = context.with_inherited(context.target(name, "filter"))
        steps = _steps(children, element, context)
        region = context.region(given, "filterUnits", box)
    else:
        given, (steps, reach) = {"color-interpolation-filters": "sRGB"}, _function(link, context)
        region = box.grown(reach + max(box.size) / 10)
    # Illustrator asks for a region of 32,766 units a side.
    region = region.within(box.grown(max(*box.size, *context.viewport) / 2))
    if not steps or min(region.size) <= 0:
        return ()
    shadow = _shadow_steps(steps)
    above = nodes if shadow else rasters.text_apart(nodes)[1]
    if above and not shadow and not any(map(_keeps_source, steps)):
        hint = "Move the text out of the filtered group. A shadow or a glow can be kept."
        raise Unsupported("text through a filter that blurs or recolours it", hint)
    steps, svg = shadow or steps, SvgWriter(nodes)
    in_box = given.get("primitiveUnits") == "objectBoundingBox"
    settings = {
        "filterUnits": "userSpaceOnUse",
        "primitiveUnits": "objectBoundingBox" if in_box else "userSpaceOnUse",
        "color-interpolation-filters": given.get("color-interpolation-filters", "linearRGB"),
    }
    attributes = writer.attributes({**settings, **region._asdict()})
    name = svg.define("filter", attributes, "".join(map(str, steps)))
    radius = _morph_radius(steps) * (max(box.size) if in_box else 1)
    by_area = math.sqrt(_MOST_PIXELS / len(steps) / region.width / region.height)
    svg.max_density = min(by_area, _MAX_MORPH_RADIUS / radius if radius else math.inf)
    _check_renders(name, str(svg.definitions[name]), box, region, svg.max_density)
    body = f'<g filter="url(#{name})">{svg.draw(nodes)}</g>'
    what = "a shadow" if shadow else "a filter"
    return [*rasters.rasterised(svg, body, region, what, element, context), *above]


def _steps(
    elements: Sequence[Element], user: Element, context: Context, depth: int = 0
) -> tuple[Step, ...]:
    """Copy a filter's steps, with only those attributes that are numbers, colours or names."""
    if len(elements) > MOST_STEPS:
        raise limits.too_large(f"the filter has more than {MOST_STEPS} steps", user)
    context.count_reads(len(elements), user)
    steps = []
    for element in elements:
        if element.tag not in _TAGS or depth > 1:
            raise Unsupported(f"<{element.tag}> in a filter")
        given = {}
        for name, text in context.cascade(element).items():
            if name in _NUMBER_ATTRIBUTES:
                numbers = values.numbers(text)
                if max(numbers, default=0) > _LARGEST.get(name, math.inf):
                    raise limits.too_large(f"{name} is more than {_LARGEST[name]}", element)
                given[name] = " ".join(f"{number:.7g}" for number in numbers)
            elif name in ("flood-color", "lighting-color"):
                color = parse_color(text)
                given[name] = f"{writer.rgb(color)}{round(color.alpha * 255):02x}"
            elif name in _TEXT_ATTRIBUTES or name == "flood-opacity":
                given[name] = text.strip()
        parts = _steps(element.drawn_children(), user, context, depth + 1)
        steps.append(Step(element.tag, given, parts))
    return tuple(steps)


def _function(text: str, context: Context) -> tuple[tuple[Step, ...], float]:
    """Return the step of a CSS blur() or drop-shadow(), and how far it spreads."""
    if not (found := _FUNCTION.fullmatch(text)):
        raise Unsupported(f"filter: {text}", "Write it as one <filter> element.")
    words = re.findall(r"[^\s(]+(?:\([^()]*\))?", found[2])
    lengths = [values.length(word, context.unit) for word in words if word[0] in "+-.0123456789"]
    colors = [parse_color(word) for word in words if word[0] not in "+-.0123456789"]
    dx, dy, blur, *_ = [0, 0, *lengths, 0] if found[1] == "blur" else [*lengths, 0, 0, 0]
    given = {"stdDeviation": f"{blur:g}", "dx": f"{dx:g}", "dy": f"{dy:g}"}
    for color in colors:
        given |= {"flood-color": writer.rgb(color), "flood-opacity": f"{color.alpha:g}"}
    tag = "feGaussianBlur" if found[1] == "blur" else "feDropShadow"
    return (Step(tag, given),), max(abs(dx), abs(dy)) + 3 * abs(blur)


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


def _morph_radius(steps: Sequence[Step]) -> float:
    radii = " ".join(s.given.get("radius", "") for s in steps if s.tag == "feMorphology")
    return max([0, *values.numbers(radii)])


@lru_cache(maxsize=256)
def _check_renders(name: str, definition: str, box: Rect, region: Rect, max_density: float) -> None:
    """Run a filter on a few pixels, so that `deckkit check` finds one that resvg rejects."""
    zoom = scale(min(max_density, 16 / max(region.size))) @ shift(-region.x, -region.y)
    sample = f'<rect filter="url(#{name})" {writer.attributes(box._asdict())}/>'
    try:
        writer.render(f"{definition}<g {writer.transform(zoom)}>{sample}</g>", 16, 16)
    except ValueError as error:
        raise Unsupported("this filter") from error
