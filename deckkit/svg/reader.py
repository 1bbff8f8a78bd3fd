"""Walks an SVG document and builds its drawing."""

import math
from collections.abc import Mapping, Sequence

from deckkit.drawing.geometry import rectangle
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Node, Picture, Shape
from deckkit.svg import (
    css,
    effects,
    limits,
    loose_words,
    markers,
    paints,
    placing,
    rasters,
    shapes,
    stacks,
    text,
    tree,
    unused,
    values,
)
from deckkit.svg.context import FAULTS, Context, Findings, Scene
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import InheritedStyle
from deckkit.svg.tree import GROUPS, NOT_DRAWN, Document, Element
from deckkit.units import Rect, Size


def context_for(document: Document, scene: Scene, viewport: Size) -> Context:
    found = Findings()
    cascade = css.cascade(document, scene.typesetter.language, found.problems)
    found.problems += [*unused.settings(document, cascade), *loose_words.problems(document)]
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
        style = context.inherit(parent, given)
        nodes, box = _content(element, given, style, context), None
        if context.found.is_box_inexact and effects.need_box(given) and not context.is_measuring:
            box = _bounding_box(nodes, element, style, context)
        return effects.applied(nodes, element, given, context, box)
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
        return _shape(element, given, style, context)
    if tag == "text":
        return text.read(element, given, style, context)
    if tag in GROUPS or element is context.document.root:
        return context.read_all(placing.shown_children(element, context), style)
    if tag in placing.BY_TAG:
        return placing.BY_TAG[tag](element, given, style, context)
    if tag == "flowRoot":
        raise Unsupported("<flowRoot>", "In Inkscape, choose Text > Convert to Text.")
    raise Unsupported(f"<{tag}>")


def _shape(
    element: Element, given: Mapping[str, str], style: InheritedStyle, context: Context
) -> Sequence[Node]:
    tag = element.tag
    if marked := style.marker_start or style.marker_mid or style.marker_end:
        context.count_reads(len(given.get("d") or given.get("points", "")) // 16, element)
    outline = shapes.outline(tag, given, lambda n: context.length(given, n, style.font_size))
    if outline is None or context.is_measuring:
        return [Shape(outline)] if outline else ()
    if context.document.is_template:
        context.found.outlines.append((outline, element))
    if style.stroke_dasharray and "pathLength" in given:
        style = paints.with_dashes_scaled(style, outline, values.number(given["pathLength"]))
    marks: Sequence[Node] = ()
    if marked and tag in markers.TAGS and style.visibility == "visible" and not context.is_clipping:
        marks = list(markers.along(outline, style, element, context))
    nodes = paints.painted(outline, style, element, context, marks=marks)
    if marks or not nodes:
        context.found.is_box_inexact = True
    return nodes


def _bounding_box(
    nodes: Sequence[Node], element: Element, style: InheritedStyle, context: Context
) -> Rect | None:
    """Return SVG's box around an element's content: with unpainted shapes, and without markers."""
    found, context.found, context.is_measuring = context.found, Findings(), True
    try:
        box = rasters.bounds(_content(element, context.cascade(element), style, context))
    finally:
        reads, context.found, context.is_measuring = context.found.reads, found, False
    context.count_reads(reads // 4, element)
    painted = rasters.bounds(nodes)
    return painted if box and painted and math.dist(box, painted) < 1e-4 else box


def _count_clone(element: Element, context: Context) -> None:
    if context.depth > 2 * tree.DEEPEST:
        raise limits.too_large("clones are nested too deep", element)
    context.count_reads(0, element)
    context.found.shapes += len(element.attributes.get("d", "")) // 200
    context.count_shapes((), element)
