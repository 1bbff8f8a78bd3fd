"""The content of a <text>, as spans of styled words."""

import html
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from deckkit.colors import Color
from deckkit.drawing.lettering import Declarations, Type
from deckkit.markup import fields
from deckkit.origins import Origin, located
from deckkit.svg import effects, text_paints, values
from deckkit.svg.context import Context
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import InheritedStyle, inherit
from deckkit.svg.tree import LINE_BREAK, Document, Element
from deckkit.text.words import Span
from deckkit.units import Size

_WHITE_SPACE = re.compile(r"[ \t\n\r]{2,}|[\t\n\r]")  # What does not print as it is.
_TAG = re.compile(r"<!--.*?-->|<!\[CDATA\[|\]\]>|<[^>]*>", re.S)
_PRESERVING = ("pre", "pre-wrap", "preserve")


class StartTag(NamedTuple):
    """The start of a <text>, <tspan> or <textPath>."""

    element: Element
    given: Mapping[str, str]
    style: InheritedStyle


Token = Span | StartTag | None  # None is an end tag.


class Words(NamedTuple):
    element: Element
    text: str
    origins: tuple[Origin, ...]
    tokens: list[Token]  # Empty if there is only white space.
    type: Type  # The <text> element's own font settings.
    paints: list[InheritedStyle]  # The styles that `text_paints` has to apply.
    may_be_unseen: bool  # It is hidden on purpose, or drawn only as a pattern or a mask.


def read(
    element: Element,
    given: Mapping[str, str],
    style: InheritedStyle,
    context: Context,
    *,
    is_box: bool,
) -> Words:
    reader = _SpanReader(style, context, is_box)
    tokens = list(reader.tokens(StartTag(element, given, style)))
    is_blank, is_hidden = True, False
    for each in tokens:
        if isinstance(each, Span):
            is_blank &= isinstance(each.content, str) and not each.content.strip()
        elif each:
            is_hidden |= each.style.visibility != "visible"
    if is_blank:
        tokens, is_hidden = [], False
    text, origins = _text_in(element), context.document.origins_in(element)
    context.count_reads(1 + len(text) // 8 + len(tokens), element)
    unseen = is_hidden or any(e.tag in ("pattern", "mask", "clipPath") for e in context.entered)
    return Words(element, text, origins, tokens, reader.base_type, reader.paints, unseen)


def _text_in(element: Element) -> str:
    return "".join([c if isinstance(c, str) else _text_in(c) for c in element.children])


def _with_fields_marked(element: Element, document: Document) -> list[Element | str]:
    """Return an element's children, with marks around the fields whose stars could go astray."""
    if not any(isinstance(child, str) and "*" in child for child in element.children):
        return element.children
    source = document.source.lstrip().encode()
    printed = [
        (len(html.unescape(_TAG.sub("", source[element.start : offset].decode()))), origin.text)
        for offset, attribute, origin in document.printed
        if element.start < offset <= element.end and not attribute
    ]
    children, start = list(element.children), 0
    for index, child in enumerate(children):
        end = start + len(child if isinstance(child, str) else _text_in(child))
        if isinstance(child, str):
            own = [
                (at - start, t.replace("\n", LINE_BREAK)) for at, t in printed if start <= at < end
            ]
            children[index] = fields.enclosed(child, own)
        start = end
    return children


class _SpanReader:
    def __init__(self, base: InheritedStyle, context: Context, is_box: bool) -> None:
        self.base, self.context, self.is_box = base, context, is_box
        self.paints: list[InheritedStyle] = []
        self._after_space = True
        self.base_type = self.type(base)

    def type(self, style: InheritedStyle, named: Declarations = ()) -> Type:
        if named:
            style = inherit(style, named, self.context.unit, self.context.viewport)
        type_ = _type(
            style, self.base.font_size, text_paints.color_of(style, self.paints, self.context)
        )
        if text_paints.is_placeholder(type_.color):
            solid = (each for each in (style.fill, style.stroke) if isinstance(each, Color))
            return type_._replace(icon_color=next(solid, style.color))
        return type_

    def tokens(self, start: StartTag) -> Iterator[Token]:
        element, _, style = start
        context, scene = self.context, self.context.scene
        type_ = self.base_type if style is self.base else self.type(style)
        preserve = style.white_space in _PRESERVING
        yield start
        for child in _with_fields_marked(element, context.document):
            if isinstance(child, str):
                text = self._collapse_spaces(child, preserve).replace(LINE_BREAK, "\n")
                if context.document.is_template:
                    yield from self._marked_up(text, start, type_)
                elif text:
                    yield scene.typesetter.span(text, type_)
            elif child.tag in ("tspan", "a") or (child.tag == "textPath" and not self.is_box):
                own = context.cascade(child)
                if own.get("display") != "none":
                    yield from self.tokens(StartTag(child, own, self._inner(style, own)))
            elif child.tag not in ("", "title", "desc"):
                hint = "Style words with <tspan>. In a text box, {{ '\\n' }} breaks the line."
                raise Unsupported(f"<{child.tag}> inside this <text>", hint)
        yield None

    def _marked_up(self, text: str, start: StartTag, type_: Type) -> list[Span]:
        context, (element, _, style) = self.context, start
        spans, problems = context.scene.typesetter.marked_up(
            text,
            lambda named: self.type(style, named) if named else type_,
            context.scene.has_blanks,
        )
        for problem in problems:
            origins = context.document.origins_in(element)
            context.found.problems.append(located(problem, origins, element.place))
        return spans

    def _inner(self, outer: InheritedStyle, given: Mapping[str, str]) -> InheritedStyle:
        style = self.context.inherit(outer, given)
        for name in sorted(effects.NAMES.intersection(given) - {"isolation"}):
            if given[name].strip() not in ("none", "normal"):
                raise Unsupported(f"{name} on a part of a text", "Put it on the whole <text>.")
        if self.is_box and given.get("baseline-shift", "baseline") not in ("baseline", "0"):
            hint = "Use font-feature-settings=\"'sups'\" or 'subs'."
            raise Unsupported("baseline-shift in a text box", hint)
        if (opacity := values.fraction(given.get("opacity", "1"))) == 1:
            return style
        fill, stroke = style.fill_opacity * opacity, style.stroke_opacity * opacity
        return style._replace(fill_opacity=fill, stroke_opacity=stroke)

    def _collapse_spaces(self, text: str, preserve: bool) -> str:
        if self.is_box:
            return _WHITE_SPACE.sub(" ", text)
        if preserve:
            text = re.sub(r"[\t\n\r]", " ", text)
        else:
            text = _WHITE_SPACE.sub(" ", text).removeprefix(" " if self._after_space else "")
        self._after_space = text.endswith((" ", LINE_BREAK)) if text else self._after_space
        return text


@lru_cache(maxsize=1024)
def _type(style: InheritedStyle, base_size: float, color: Color) -> Type:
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
        features=style.features,
        underline=style.text_decoration == "underline",
        transform=style.text_transform,
    )


@lru_cache(maxsize=256)
def restyled(type_: Type, named: Declarations, size: float) -> Type:
    """Apply named styles to type that is `size` millimetres high, and not set by any SVG."""
    before = InheritedStyle(
        fill=type_.color,
        color=type_.color,
        font_family=type_.families,
        font_size=size * type_.scale,
        font_weight=type_.weight,
        font_style="italic" if type_.italic else "normal",
        font_feature_settings=type_.features,
        letter_spacing=type_.spacing,
    )
    style = inherit(before, named, 1, Size(size, size))
    if (color := text_paints.plain_color(style)) is None:
        raise ValueError("fill has to be one colour")
    return _type(style, size, color)
