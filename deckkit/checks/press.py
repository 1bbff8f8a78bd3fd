"""What a print shop would send a card back for, beyond the checks that every build makes."""

import math
from collections.abc import Iterator, Sequence

from deckkit.deck.model import Deck
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.model import Group, Lettering, Node, Page, Picture, Shape, leaves
from deckkit.options.vendors import Vendor, is_among
from deckkit.problems import Problem, excerpt
from deckkit.units import PT, Size


def unlisted_sizes(deck: Deck, vendor: Vendor) -> Iterator[Problem]:
    listed = [*vendor.pixels, *vendor.sizes]
    for each in deck.sets.values():
        if vendor.sizes and each.cards and not is_among(each.size, listed):
            nearest = min(listed, key=lambda size: math.dist(size, each.size.upright))
            message = f"{vendor.name} does not list a card of {each.size}"
            hint = (
                f"Its nearest is {nearest}. If the shop will cut yours, "
                "list it under 'sizes' in a vendor file of your own."
            )
            yield Problem("shop-size", message, each.size_place, hint)


def preflight(face: Page, vendor: Vendor) -> Iterator[Problem]:
    needs = f"{vendor.name} needs"
    if (line := _thinnest_line(face.content)) < vendor.least_line - 1e-4:
        message = f"a line is {_points(line)} wide, and {needs} {_points(vendor.least_line)}"
        yield Problem("hairline", message, hint="Thicken it, or place its drawing larger.")
    texts = [
        (node.size * min(matrix.stretch), "".join(word.text for word in node.words))
        for node, matrix in leaves(face.content)
        if isinstance(node, Lettering)
    ]
    size, words = min(texts, default=(vendor.least_type, ""))
    if size < vendor.least_type - 1e-4:
        message = f"{excerpt(words)} is {_points(size)}, and {needs} {_points(vendor.least_type)}"
        yield Problem("small-type", message, hint="Shorten it, or raise its size in the template.")


def _thinnest_line(nodes: Sequence[Node]) -> float:
    widths = [float("inf")]
    for node in nodes:
        if isinstance(node, Shape) and node.stroke:
            widths.append(node.stroke.width)
        elif isinstance(node, Group):
            widths.append(_thinnest_line(node.children) * min(node.matrix.stretch))
        elif isinstance(node, Picture):
            widths.append(_thinnest_line_of(node))
    return min(widths)


@cached_on_instance
def _thinnest_line_of(picture: Picture) -> float:
    return _thinnest_line(picture.children)


def _points(length: float) -> str:
    return f"{length / PT:.2g} pt"


def lacks(size: Size, vendor: Vendor) -> bool:
    takes_any = vendor.other_sizes and not vendor.sizes
    return not (takes_any or is_among(size, [*vendor.pixels, *vendor.sizes]))


def refused_sizes(deck: Deck, vendor: Vendor) -> Iterator[Problem]:
    hint = "In a vendor file of your own, list the size under 'pixels'."
    if vendor.pixels:
        hint = f"It prints {', '.join(map(str, vendor.pixels))}. {hint}"
    for each in deck.sets.values():
        if each.cards and not (vendor.other_sizes or vendor.sizes) and lacks(each.size, vendor):
            message = f"{vendor.name} has no card of {each.size}"
            yield Problem("bad-value", message, each.size_place, hint)


def over_ink_limit(deck: Deck, vendor: Vendor) -> Iterator[Problem]:
    for name, swatch in deck.colors.items():
        if (total := sum(swatch.cmyk or ())) > vendor.ink_limit:
            message = f"the colour '{name}' is {total:g}% ink, cut back to {vendor.ink_limit}%"
            hint = "Give it a lighter 'cmyk'."
            yield Problem("ink-limit", message, deck.place_of("colors"), hint)
