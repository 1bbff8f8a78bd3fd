"""SVG text: a text box where it has a width and a height, and otherwise lines at a point."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from deckkit.colors import BLACK, CLEAR, Color
from deckkit.drawing.geometry import IDENTITY, Matrix, Outline
from deckkit.drawing.lettering import Type
from deckkit.drawing.model import Group, Lettering, Node, Shape, leaves
from deckkit.drawing.outlining import outlined
from deckkit.problems import Problem
from deckkit.svg import effects, paints, rasters, text_box, text_lines, values
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import Style
from deckkit.svg.text_box import LINE_BREAK, WHITE_SPACE, Hole
from deckkit.svg.text_lines import Opening, Part
from deckkit.svg.tree import Element
from deckkit.text.paragraph import Span

if TYPE_CHECKING:
    from deckkit.svg.reader import Reader

_SMALL_CAPS = {"normal": (), "small-caps": ("smcp",), "all-small-caps": ("smcp", "c2sc")}
_PLAIN = {  # Properties that deckkit draws only at these values.
    "writing-mode": re.compile("lr|lr-tb|rl|rl-tb|horizontal-tb"),
    "word-spacing": re.compile(r"normal|0(\.0*)?[a-z]*"),
}
# Type has only a colour, so type with more is set in a stand-in: this alpha, and its style's index.
_STAND_IN = -1


class TextReport(NamedTuple):
    """One <text> as it was set, so that its problems can be traced to the words' source."""

    element: Element
    words: str
    problems: list[Problem]
    nodes: list[Node]
    is_painted: bool  # With a stroke, gradient or pattern, and not just a colour.


def read(element: Element, given: Mapping[str, str], style: Style, reader: "Reader") -> list[Node]:
    setting = _Setting(element, style, reader)
    is_box = "width" in given and "height" in given
    if not is_box and ("width" in given or "height" in given):
        raise ValueError("a text box needs both a width and a height")
    if is_box and reader.scene.leaves_holes and (hole := _hole(element, given, setting)):
        reader.holes.append(hole)
        return [hole.marker]
    preserve = _preserves_space(reader.document.root.attributes, False)
    parts = list(setting.parts(Opening(element, given, style), is_box, preserve))
    spans = [part for part in parts if isinstance(part, Span)]
    if all(isinstance(span.content, str) and not span.content.strip() for span in spans):
        return []
    words = _words(element)
    reader.reread(len(words) // 8 + len(parts), element)
    if is_box:
        spans = spans if len(parts) == len(spans) + 2 else _in_lines(parts)
        nodes, problems = text_box.read(given, style, setting.type(style), reader).set(spans)
    else:
        nodes, problems = text_lines.read(_trimmed(parts), style, reader)
    if setting.painted:
        nodes = setting.paint(nodes)
    own = nodes if is_box else [node for node, _ in leaves(nodes)]
    reader.texts.append(TextReport(element, words, problems, list(own), bool(setting.painted)))
    return nodes


def _hole(element: Element, given: Mapping[str, str], setting: "_Setting") -> Hole | None:
    is_plain = len(element.children) == 1 and _PLAIN.keys().isdisjoint(given)
    if not (found := is_plain and text_box.HOLE.fullmatch(element.text())):
        return None
    box = text_box.read(given, setting.base, setting.type(setting.base), setting.reader)
    return None if setting.painted else Hole(int(found[1]), box, Group(()))


def _words(element: Element) -> str:
    return "".join(each if isinstance(each, str) else _words(each) for each in element.children)


def _preserves_space(given: Mapping[str, str], inherited: bool) -> bool:
    said = given.get("white-space") or given.get("xml:space")
    return said in ("pre", "pre-wrap", "preserve") if said else inherited


class _Setting:
    """The spans of one <text>, and the paint of those that have a stroke, gradient or pattern."""

    def __init__(self, element: Element, base: Style, reader: "Reader") -> None:
        self.element, self.base, self.reader = element, base, reader
        self.painted: list[Style] = []
        self._after_space = True

    def type(self, style: Style) -> Type:
        color = BLACK if self.reader.is_clipping else _color(style)
        if color is None:
            if style not in self.painted:
                self.painted.append(style)
            color = Color(self.painted.index(style), 0, 0, _STAND_IN)
        return _type(style, self.base.font_size, color)

    def parts(self, opening: Opening, is_box: bool, preserve: bool) -> Iterator[Part]:
        element, given, style = opening
        reader, scene, type_ = self.reader, self.reader.scene, self.type(style)
        for name, plain in _PLAIN.items():
            if name in given and not plain.fullmatch(given[name].strip()):
                raise Unsupported(f"{name}: {given[name]}")
        preserve = not is_box and _preserves_space(given, preserve)
        yield opening
        for child in element.children:
            if isinstance(child, str):
                text = self._spaced(child, preserve) if not is_box else WHITE_SPACE.sub(" ", child)
                text = text.replace(LINE_BREAK, "\n")
                if scene.is_template:
                    yield from scene.typesetter.marked_up(text, type_, scene.blanks)
                elif text:
                    yield scene.typesetter.span(text, type_)
            elif child.tag in ("tspan", "a") or (child.tag == "textPath" and not is_box):
                own = reader.cascade(child)
                if own.get("display") != "none":
                    inner = Opening(child, own, self._inner(style, own, is_box))
                    yield from self.parts(inner, is_box, preserve)
            elif child.tag not in ("", "title", "desc"):
                hint = "Style words with <tspan>. In a text box, {{ '\\n' }} breaks the line."
                raise Unsupported(f"<{child.tag}> inside this <text>", hint)
        yield None

    def paint(self, nodes: Sequence[Node]) -> list[Node]:
        """Replace the stand-ins. The letters stay text; their outlines carry the other paint."""
        box = rasters.bounds(nodes)
        under: list[Node] = []
        letters: list[Node] = []
        over: list[Node] = []
        for node, matrix in _ungrouped(nodes, IDENTITY):
            color = node.color if isinstance(node, Lettering) else getattr(node, "fill", None)
            if not isinstance(color, Color) or color.alpha != _STAND_IN:
                letters.append(_placed(node, matrix))
                continue
            style, plain = self.painted[int(color.red)], None
            if isinstance(node, Lettering):  # Otherwise an underline, or a blank's rule.
                plain = _color(style._replace(stroke=None))
                letters.append(_placed(node._replace(color=plain or CLEAR), matrix))
            shapes = [each for each, _ in _ungrouped([outlined(node)], IDENTITY)]
            outline = Outline.joined([s.outline for s in shapes if isinstance(s, Shape)])
            if not outline.verbs:
                continue
            inside = style._replace(stroke=None, fill=None if plain else style.fill)
            fill, edge = (
                paints.painted(outline.moved(matrix), each, self.element, self.reader, box)
                for each in (inside._replace(fill_rule="nonzero"), style._replace(fill=None))
            )
            letters += fill
            (under if paints.is_stroke_first(style) else over).extend(edge)
        return [*under, *letters, *over]

    def _inner(self, outer: Style, given: Mapping[str, str], is_box: bool) -> Style:
        style = self.reader.inherit(outer, given)
        for name in sorted(effects.NAMES.intersection(given) - {"isolation"}):
            if given[name].strip() not in ("none", "normal"):
                raise Unsupported(f"{name} on a part of a text", "Put it on the whole <text>.")
        if is_box and given.get("baseline-shift", "baseline") not in ("baseline", "0"):
            hint = "Use font-feature-settings=\"'sups'\" or 'subs'."
            raise Unsupported("baseline-shift in a text box", hint)
        if (opacity := values.fraction(given.get("opacity", "1"))) == 1:
            return style
        return style._replace(
            fill_opacity=style.fill_opacity * opacity, stroke_opacity=style.stroke_opacity * opacity
        )

    def _spaced(self, text: str, preserve: bool) -> str:
        if preserve:
            text = re.sub(r"[\t\n\r]", " ", text)
        else:
            text = WHITE_SPACE.sub(" ", text).removeprefix(" " if self._after_space else "")
        self._after_space = text.endswith((" ", LINE_BREAK)) if text else self._after_space
        return text


def _ungrouped(nodes: Sequence[Node], matrix: Matrix) -> Iterator[tuple[Node, Matrix]]:
    """Undo the groups that turn letters and place icons, which have nothing but a transform."""
    for node in nodes:
        if isinstance(node, Group):
            yield from _ungrouped(node.children, matrix @ node.matrix)
        else:
            yield node, matrix


def _placed(node: Node, matrix: Matrix) -> Node:
    return node if matrix is IDENTITY else Group((node,), matrix)


def _color(style: Style) -> Color | None:
    """Return the one colour that the type is painted in, if that is all its paint."""
    color = style.color if style.fill == "currentColor" else style.fill
    if style.visibility != "visible":
        return CLEAR
    if isinstance(color, str) or (style.stroke and style.stroke_width > 0):
        return None
    return color.faded(style.fill_opacity) if color else CLEAR


@lru_cache(maxsize=1024)
def _type(style: Style, base_size: float, color: Color) -> Type:
    families, weight, italic = style.font_family, style.font_weight, style.font_style != "normal"
    # Illustrator names a face as PostScript does: "EBGaramond-BoldItalic".
    if found := re.fullmatch(r"([A-Za-z]{1,40})-([A-Z][A-Za-z]*)", families[0]):
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", found[1])
        families, face = (*families, spaced.removesuffix(" Roman")), found[2].lower()
        weight = next((n for name, n in values.WEIGHTS.items() if name in face), weight)
        italic = italic or "italic" in face
    return Type(
        families=families,
        weight=weight,
        italic=italic,
        color=color,
        scale=style.font_size / base_size,
        spacing=style.letter_spacing,
        features=style.font_feature_settings + _SMALL_CAPS[style.font_variant],
        underline=style.text_decoration == "underline",
        capitals=style.text_transform == "uppercase",
    )


def _trimmed(parts: list[Part]) -> list[Part]:
    index, last = [(i, part) for i, part in enumerate(parts) if isinstance(part, Span)][-1]
    if isinstance(last.content, str):
        parts[index] = Span(last.content.rstrip(" "), last.style)
    return parts


def _in_lines(parts: Sequence[Part]) -> list[Span]:
    """In a box, a <tspan> that a drawing program has put on a new line starts one."""
    spans: list[Span] = []
    baseline = None
    for part in parts[1:]:
        if isinstance(part, Span):
            spans += [part] if spans or part.content != " " else []
        elif part:
            moves = part.given.get("y", baseline) != baseline or "dy" in part.given
            baseline = part.given.get("y", baseline)
            if spans and (moves or ("x" in part.given and "y" not in part.given)):
                spans.append(Span("\n", spans[-1].style))
    return spans
