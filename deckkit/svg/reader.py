"""Walks an SVG document and builds its drawing."""

from collections.abc import Mapping, Sequence

from deckkit.drawing.geometry import rectangle
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Node, Picture
from deckkit.svg import (
    css,
    effects,
    limits,
    markers,
    paints,
    placing,
    shapes,
    stacks,
    text,
    tree,
    values,
)
from deckkit.svg.context import FAULTS, Context, Findings, Scene
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import InheritedStyle
from deckkit.svg.tree import GROUPS, NOT_DRAWN, Document, Element
from deckkit.units import Size


def context_for(document: Document, scene: Scene, viewport: Size) -> Context:
    found = Findings()
    cascade = css.cascade(document, found.problems)
    return Context(document, scene, cascade, read_element, viewport, found)


def read_art(document: Document, scene: Scene) -> Artwork:
    """Read a file of art, at its own size in millimetres."""
    root, context = document.root, context_for(document, scene, Size(1, 1))
    try:
        box, page = placing.natural_size(root.attributes, context.unit)
        matrix = values.fit(box, page, root.attributes.get("preserveAspectRatio"))
    except FAULTS as error:
        context.report(error, root)
        return Artwork(Picture(()), Size(1, 1), tuple(context.found.problems))
    context.viewport = box.size
    nodes = effects.blended(read_element(root, context.root_style, context), context)
    picture = Picture((Group((Group(tuple(nodes), matrix),), clip=rectangle(page)),), is_art=True)
    in_texts = (problem for each in context.found.texts for problem in each.problems)
    return Artwork(picture, page.size, (*in_texts, *context.found.problems))


def read_element(element: Element, parent: InheritedStyle, context: Context) -> Sequence[Node]:
    """Return an element's drawing. A faulty one is reported, and draws nothing."""
    if element.tag in NOT_DRAWN:
        return ()
    context.found.reads += 1
    context.depth += 1
    try:
        if context.entered:
            _count_clone(element, context)
        given = context.cascade(element)
        if given.get("display") == "none":
            return ()
        nodes = _content(element, given, context.inherit(parent, given), context)
        return effects.applied(nodes, element, given, context)
    except FAULTS as error:
        context.report(error, element)
        return ()
    finally:
        context.depth -= 1


def _content(
    element: Element, given: Mapping[str, str], style: InheritedStyle, context: Context
) -> Sequence[Node]:
    tag = element.tag
    if stacks.is_stack(element):
        return stacks.draw(element, style, context)
    if tag in shapes.TAGS:
        if marked := style.marker_start or style.marker_mid or style.marker_end:
            context.count_reads(len(given.get("d") or given.get("points", "")) // 16, element)
        outline = shapes.outline(tag, given, lambda n: context.length(given, n, style.font_size))
        if outline is None:
            return ()
        nodes = paints.painted(outline, style, element, context)
        if marked and tag in markers.TAGS and style.visibility == "visible":
            return [*nodes, *markers.along(outline, style, element, context)]
        return nodes
    if tag == "text":
        return text.read(element, given, style, context)
    if tag in GROUPS or element is context.document.root:
        return context.read_all(placing.shown_children(element, context), style)
    if tag in placing.BY_TAG:
        return placing.BY_TAG[tag](element, given, style, context)
    if tag == "flowRoot":
        raise Unsupported("<flowRoot>", "In Inkscape, choose Text > Convert to Text.")
    raise Unsupported(f"<{tag}>")


def _count_clone(element: Element, context: Context) -> None:
    if context.depth > 2 * tree.DEEPEST:
        raise limits.too_large("clones are nested too deep", element)
    context.count_reads(0, element)
    context.found.shapes += len(element.attributes.get("d", "")) // 200
    context.count_shapes((), element)
