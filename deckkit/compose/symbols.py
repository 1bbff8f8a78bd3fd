"""One symbol of an SVG sheet, and art in the colour of whatever places it."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from deckkit.colors import BLACK, Color
from deckkit.drawing.geometry import shift
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Picture
from deckkit.problems import Fault, suggest
from deckkit.svg import rasters, reader
from deckkit.svg.context import Scene
from deckkit.svg.tree import NOT_DRAWN, Document, Element


class Variant(NamedTuple):
    """A file or a data: link, or one element of it, with a value for `currentColor`."""

    source: Path | str
    symbol: str = ""
    color: Color = BLACK
    may_be_filled: bool = False  # Whether it is all `currentColor` if its file names no paint.


def read(document: Document, variant: Variant, scene: Scene) -> Artwork:
    """Read this variant of a document, which is rearranged for the purpose."""
    root = document.root
    if variant.color != BLACK and root.attributes.get("color", "currentColor") == "currentColor":
        root.attributes["color"] = "rgba({:.4%}, {:.4%}, {:.4%}, {:.4%})".format(*variant.color)
    if not variant.symbol:
        return reader.read_art(document, scene)
    if (target := document.ids.get(variant.symbol)) is None:
        message = f"nothing in '{root.file.name}' has the id '{variant.symbol}'"
        raise Fault("missing-file", message, hint=suggest(variant.symbol, document.ids))
    _show_only(target, document)
    if "viewBox" in target.attributes:
        return reader.read_art(document, scene)
    root.attributes.setdefault("viewBox", "0 0 100 100")
    return _cropped(reader.read_art(document, scene), variant.symbol)


def _show_only(target: Element, document: Document) -> None:
    """Leave one element on the page, inside its groups. It can still refer to all the others."""
    root, chain = document.root, [*document.ancestors(target), target]
    for parent, child in pairwise(chain):
        others = [each for each in parent.elements() if each is not child]
        parent.children = [
            child,
            Element("defs", {}, root.file, root.line, None, children=[*others]),
        ]
    for element in chain[1:]:
        element.tag = "g" if element.tag in (*NOT_DRAWN, "svg") else element.tag
    for element in chain:  # A sheet for the web hides itself.
        element.attributes["style"] = element.attributes.get("style", "") + ";display:inline"
    if target is not root:
        for name in ("width", "height", "preserveAspectRatio"):
            root.attributes.pop(name, None)
        if "viewBox" in target.attributes:
            root.attributes["viewBox"] = target.attributes["viewBox"]
            for element in chain[1:]:
                element.attributes.pop("transform", None)


def _cropped(art: Artwork, symbol: str) -> Artwork:
    """Make the page of some art the box around what it draws, wherever that is on the sheet."""
    nodes = [n for page in art.picture.children if isinstance(page, Group) for n in page.children]
    if (box := rasters.bounds(nodes)) is None or min(box.size) < 1e-6:
        if art.problems:
            return art
        raise Fault("bad-value", f"'#{symbol}' draws nothing", hint="Name a <symbol> or a group.")
    picture = Picture((Group(tuple(nodes), shift(-box.x, -box.y)),), is_art=True)
    return art._replace(picture=picture, size=box.size)
