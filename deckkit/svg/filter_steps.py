"""A filter's steps, read from its primitives or from a CSS filter function."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckkit.colors import BLACK
from deckkit.svg import limits, values, writer
from deckkit.svg.context import Context
from deckkit.svg.limits import Unsupported
from deckkit.svg.tree import Element
from deckkit.units import Rect

MOST_STEPS = 64
COSTS = {  # The tags, each with about the nanoseconds that resvg takes over one pixel.
    **dict.fromkeys(("feFlood", "feMerge"), 30),
    **dict.fromkeys(("feOffset", "feTile", "feMergeNode", "feBlend", "feComposite"), 100),
    **dict.fromkeys(("feColorMatrix", "feComponentTransfer", "feDisplacementMap"), 100),
    **dict.fromkeys(("feGaussianBlur", "feDiffuseLighting", "feSpecularLighting"), 200),
    **dict.fromkeys(("feFuncR", "feFuncG", "feFuncB", "feFuncA"), 0),
    **dict.fromkeys(("feDistantLight", "fePointLight", "feSpotLight"), 0),
    "feDropShadow": 300,
    "feTurbulence": 200,  # For each octave.
    "feConvolveMatrix": 16,  # For each cell of its kernel.
    "feMorphology": 8,  # For each pixel within its radius.
}
TEXT_ATTRIBUTES = {
    *("in", "in2", "result", "mode", "type", "operator", "edgeMode", "preserveAlpha"),
    *("xChannelSelector", "yChannelSelector", "stitchTiles", "color-interpolation-filters"),
}
NUMBER_ATTRIBUTES = {
    *("values", "tableValues", "slope", "intercept", "amplitude", "exponent", "offset"),
    *("k1", "k2", "k3", "k4", "order", "kernelMatrix", "divisor", "bias", "targetX", "targetY"),
    *("surfaceScale", "diffuseConstant", "specularConstant", "specularExponent", "scale"),
    *("dx", "dy", "stdDeviation", "radius", "baseFrequency", "numOctaves", "seed", "azimuth"),
    *("elevation", "z", "pointsAtX", "pointsAtY", "pointsAtZ", "limitingConeAngle"),
}
_LARGEST = {"numOctaves": 16, "order": 9}
_SEPIA = ((0.393, 0.769, 0.189), (0.349, 0.686, 0.168), (0.272, 0.534, 0.131))


class Step(NamedTuple):
    tag: str
    given: Mapping[str, str]
    parts: tuple["Step", ...] = ()

    def __str__(self) -> str:
        inside = "".join(map(str, self.parts))
        return f"<{self.tag} {writer.attributes(self.given)}>{inside}</{self.tag}>"

    def numbers(self, name: str, default: float = 0) -> list[float]:
        return values.numbers(self.given.get(name, "")) or [default]

    def cost(self) -> float:
        """Return about the nanoseconds that it takes over one pixel."""
        order = self.numbers("order", 3)
        times = {
            "feTurbulence": self.numbers("numOctaves", 1)[0],
            "feConvolveMatrix": order[0] * order[-1],
        }
        return COSTS[self.tag] * max(1, times.get(self.tag, 1)) + sum(map(Step.cost, self.parts))


def read(
    elements: Sequence[Element], in_box: bool, user: Element, context: Context, depth: int = 0
) -> tuple[Step, ...]:
    """Copy a filter's steps, with only those attributes that are numbers, colours or names."""
    if len(elements) > MOST_STEPS:
        raise limits.too_large(f"the filter has more than {MOST_STEPS} steps", user)
    context.count_reads(len(elements), user)
    steps = []
    for element in elements:
        if element.tag not in COSTS or depth > 1:
            raise Unsupported(f"<{element.tag}> in a filter")
        given = {}
        for name, text in context.cascade(element).items():
            if name in NUMBER_ATTRIBUTES:
                numbers = values.numbers(text)
                if name in _LARGEST and max(numbers, default=0) > _LARGEST[name]:
                    raise limits.too_large(f"{name} is more than {_LARGEST[name]}", element)
                given[name] = " ".join(f"{number:.7g}" for number in numbers)
            elif name in ("flood-color", "lighting-color"):
                color = context.color(element, text)
                given[name] = f"{writer.rgb(color)}{round(color.alpha * 255):02x}"
            elif name in Rect._fields and not in_box and not re.fullmatch(values.NUMBER, text):
                given[name] = f"{context.length({name: text}, name, context.em(element, text)):.7g}"
            elif name in TEXT_ATTRIBUTES or name in (*Rect._fields, "flood-opacity"):
                given[name] = text.strip()
        parts = read(element.drawn_children(), in_box, user, context, depth + 1)
        steps.append(Step(element.tag, given, parts))
    return tuple(steps)


def of_function(name: str, argument: str, element: Element, context: Context) -> Step | None:
    """Return the primitive that a function stands for, or None if its arguments are not valid."""
    if name in ("blur", "drop-shadow"):
        return _blur_or_shadow(name, argument, element, context)
    if name == "hue-rotate":
        degrees = values.angle(argument or "0")
        return Step("feColorMatrix", {"type": "hueRotate", "values": f"{degrees:g}"})
    if (amount := values.length(argument or "1", 1, whole=1)) < 0:
        return None
    share = min(amount, 1)
    if name in ("saturate", "grayscale"):
        level = amount if name == "saturate" else 1 - share
        return _mixed([(0.213, 0.715, 0.072)] * 3, 1 - level)
    if name == "sepia":
        return _mixed(_SEPIA, share)
    lines = {  # The channels that each changes, with a slope and an intercept.
        "opacity": ("A", share, 0),
        "invert": ("RGB", 1 - 2 * share, share),
        "brightness": ("RGB", amount, 0),
        "contrast": ("RGB", amount, (1 - amount) / 2),
    }
    if name not in lines:
        raise Unsupported(f"the filter {name}()", "Write it as a <filter> element.")
    channels, slope, intercept = lines[name]
    line = {"type": "linear", "slope": f"{slope:g}", "intercept": f"{intercept:g}"}
    return Step("feComponentTransfer", {}, tuple(Step(f"feFunc{c}", line) for c in channels))


def _mixed(matrix: Sequence[Sequence[float]], share: float) -> Step:
    """Return a step that mixes this share of a colour matrix with the unchanged colours."""
    rows = [
        " ".join(f"{share * cell + (1 - share) * (x == y):g}" for x, cell in enumerate(row))
        for y, row in enumerate(matrix)
    ]
    return Step("feColorMatrix", {"values": " 0 0 ".join([*rows, "0 0 0 1 0"])})


def _blur_or_shadow(name: str, argument: str, element: Element, context: Context) -> Step | None:
    words = re.findall(r"[^\s(]+(?:\([^()]*\))?", argument)
    sizes = [word for word in words if word[0] in "+-.0123456789"]
    colors = [context.color(element, word) for word in words if word not in sizes]
    lengths = [values.length(size, context.unit, em=context.em(element, size)) for size in sizes]
    is_blur = name == "blur"
    dx, dy, blur, *_ = [0, 0, *lengths, 0] if is_blur else [*lengths, 0, 0, 0]
    counts, most_colors = ((0, 1), 0) if is_blur else ((2, 3), 1)
    if len(sizes) not in counts or len(colors) > most_colors or blur < 0 or "%" in "".join(sizes):
        return None
    given = {"stdDeviation": f"{blur:g}", "dx": f"{dx:g}", "dy": f"{dy:g}"}
    color = colors[0] if colors else BLACK if is_blur else context.style_of(element).color
    if colors or color != BLACK:
        given |= {"flood-color": writer.rgb(color), "flood-opacity": f"{color.alpha:g}"}
    return Step("feGaussianBlur" if is_blur else "feDropShadow", given)
