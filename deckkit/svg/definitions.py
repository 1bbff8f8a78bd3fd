"""What gradients, patterns, masks and filters have in common: a region, and a template by href."""

from collections.abc import Mapping, Sequence

from deckkit.svg import tree, values
from deckkit.svg.context import Context
from deckkit.svg.tree import Element
from deckkit.units import Rect

_OF_ANY_GRADIENT = ("gradientUnits", "gradientTransform", "spreadMethod")


def read(element: Element, context: Context) -> tuple[Mapping[str, str], Sequence[Element]]:
    """Return a gradient's, pattern's or filter's settings and content, following its href."""
    given, children = context.cascade(element), element.drawn_children()
    if element.tag.endswith("Gradient"):
        children = [child for child in children if child.tag == "stop"]
    if not (link := tree.href(element)):
        return given, children
    with context.inside(element):
        target = context.target(link)
        base, inherited = read(target, context)
    if target.tag != element.tag:  # Of a gradient of the other kind, the axis is not used.
        base = {name: base[name] for name in _OF_ANY_GRADIENT if name in base}
    return {**base, **given}, children or inherited


def region(element: Element, given: Mapping[str, str], box: Rect, context: Context) -> Rect:
    """Read the rectangle of a mask, filter or pattern that is applied to this bounding box."""
    default = ("0",) * 4 if element.tag == "pattern" else ("-10%", "-10%", "120%", "120%")
    sides = {name: given.get(name, side) for name, side in zip(Rect._fields, default, strict=True)}
    if given.get(f"{element.tag}Units") == "userSpaceOnUse":
        return context.rect(sides, context.em(element, *sides.values()))
    x, y, width, height = (values.length(side, 1, whole=1) for side in sides.values())
    across, down = box.size
    return Rect(box.x + x * across, box.y + y * down, width * across, height * down)
