"""SVG as a tree of elements, each knowing the line that it was written on."""

import hashlib
import os
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat

from deckkit import origins
from deckkit.origins import Origin
from deckkit.problems import Fault, Place

DEEPEST = 64
MOST_ELEMENTS = 100_000
MOST_ATTRIBUTES = 600_000
MOST_MARKUP = 10_000_000
LONGEST_ATTRIBUTE = 2_000_000
NOT_DRAWN = frozenset(
    (
        *("", "defs", "title", "desc", "metadata", "style", "symbol", "view", "color-profile"),
        *("clipPath", "linearGradient", "radialGradient", "pattern", "mask", "filter", "marker"),
    )
)
GROUPS = ("g", "a", "switch")
# A value's own line breaks travel as this, since SVG folds those of its source into spaces.
LINE_BREAK = "\u2028"
# Templates mark each tag with its own line, since loops and includes renumber the result.
SOURCE_MARK = "deckkit-at"
OUR_NAMESPACES = ("", "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink")
SIMPLIFY = "Simplify it, or export it as PNG."
_EMBEDDED = re.compile(rb"base64,[\w+/=\s&#;]*+|<!\[CDATA\[[\w+/=\s]*+")
_ATTRIBUTE = re.compile(r"""[\s:]([\w-]++)\s*+=\s*+["']""")
_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# A mark is a key to this, and not a path, which a template could forge to have any file quoted.
_MARKED: dict[str, Place] = {}


@dataclass(eq=False, slots=True)
class Element:
    tag: str  # Empty for another program's private element.
    attributes: dict[str, str]
    file: Path
    line: int
    mark: str | None
    start: int = 0  # This and `end` are offsets in the bytes of the source.
    end: int = 0
    children: list["Element | str"] = field(default_factory=list)

    @property
    def place(self) -> Place:
        if self.mark is None:
            return Place(self.file, self.line)
        return _MARKED.get(self.mark) or Place(self.file)

    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def drawn_children(self) -> list["Element"]:
        return [each for each in self.elements() if each.tag not in ("", "title", "desc")]

    def text(self) -> str:
        return "".join(child for child in self.children if isinstance(child, str))


class _Printed(NamedTuple):
    offset: int  # In the bytes of the source.
    attribute: str  # Whose value it is in, if it is inside a tag.
    origin: Origin


@dataclass(slots=True)
class Document:
    root: Element
    ids: dict[str, Element]
    style_sheets: list[Element]
    is_template: bool
    elements: list[Element] = field(default_factory=list)  # All of them, in order.
    text_count: int = 0
    printed: Sequence[_Printed] = ()  # The texts that Jinja put in, in order.
    source: str = ""  # Of a template.
    _parents: dict[Element, Element] = field(default_factory=dict)

    def origins_in(self, element: Element, attribute: str = "") -> tuple[Origin, ...]:
        """Return the origins of an element's words, or of the value of one of its attributes."""
        found = []
        for index in range(bisect_left(self.printed, (element.start,)), len(self.printed)):
            offset, inside, origin = self.printed[index]
            if offset > element.end:
                break
            if inside == attribute:
                found.append(origin)
        return tuple(found)

    def ancestors(self, element: Element) -> list[Element]:
        """Return the elements around this one, from the root inwards."""
        waiting = [] if self._parents else [self.root]
        for parent in waiting:  # The list grows as it is read.
            self._parents |= dict.fromkeys(children := parent.elements(), parent)
            waiting += children
        holder = self._parents.get(element)
        return [*self.ancestors(holder), holder] if holder else []


def source_mark(file: Path, line: int) -> str:
    """Return the attribute that tells `parse` where a tag was written."""
    mark = f"{line}:{hashlib.sha256(os.fsencode(file)).hexdigest()[:12]}"
    _MARKED[mark] = Place(file, line)
    return f' {SOURCE_MARK}="{mark}"'


def parse(
    source: str | bytes, file: Path, *, is_template: bool = False, embedded_at: Place | None = None
) -> Document:
    """Parse SVG. One from a data: link has no lines of its own, so it is all at `embedded_at`."""
    is_long = len(source) > MOST_ATTRIBUTES
    if is_long:
        _check_length(source, file)
    top = Element("", {}, file, 1, None)
    document, stack = Document(top, {}, [], is_template), [top]
    latest = top
    uses: int | None = None  # How many entities are referred to, at most.
    parser = expat.ParserCreate()
    parser.buffer_text = parser.specified_attributes = True
    prefixes = {"": "", "xlink": ""}

    elements, fixed_line = document.elements, (embedded_at.line or 1) if embedded_at else 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal latest
        if latest is top or ":" in name:
            prefixes.update({k[6:]: v for k, v in attributes.items() if k.startswith("xmlns:")})
            prefix, _, name = name.rpartition(":")
            name = name if prefixes.get(prefix) in OUR_NAMESPACES else ""
        mark = attributes.pop(SOURCE_MARK, latest.mark) if is_template else None
        line = fixed_line or parser.CurrentLineNumber
        latest = Element(name, attributes, file, line, mark, parser.CurrentByteIndex, 0, [])
        if len(stack) > DEEPEST:
            message = f"elements are nested more than {DEEPEST} deep"
            raise Fault("limit", message, latest.place, "Ungroup some of them.")
        elements.append(latest)
        if len(elements) > MOST_ELEMENTS:
            message = f"the drawing has more than {MOST_ELEMENTS:,} elements"
            raise Fault("limit", message, latest.place, SIMPLIFY)
        for key, value in attributes.items() if is_long or uses else ():
            if len(value) > LONGEST_ATTRIBUTE and not key.endswith("href"):
                raise Fault("limit", f"'{key}' is more than 2 MB long", latest.place, SIMPLIFY)
        if "id" in attributes:
            document.ids.setdefault(attributes["id"], latest)
        if name == "text":
            document.text_count += 1
        elif name == "style":
            document.style_sheets.append(latest)
        stack[-1].children.append(latest)
        stack.append(latest)

    def end(_: str) -> None:
        stack.pop().end = parser.CurrentByteIndex

    def here() -> Place:
        file, line = latest.place
        return Place(file, (line or 1) + (fixed_line or parser.CurrentLineNumber) - latest.line)

    def entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names its namespaces and styles with plain entities. Allow no others."""
        nonlocal uses
        hint = "Delete the <!ENTITY>, and write its text where it is used."
        if value is None:
            raise Fault("outside-deck", f"the entity '{name}' names another file", here(), hint)
        if uses is None:
            uses = source.count("&") if isinstance(source, str) else source.count(b"&")
        if is_parameter or "&" in value or len(value) * uses > MOST_MARKUP:
            raise Fault("limit", f"the entity '{name}' expands too far", here(), hint)

    def unknown_entity(name: str, _: bool) -> None:
        hint = "Type the character itself, or its number, such as &#160;."
        raise Fault(code, f"SVG has no entity '&{name};'", here(), hint)

    def instruction(target: str, _: str) -> None:
        if target == "xml-stylesheet":
            message = "deckkit cannot apply a style sheet from another file"
            raise Fault("unsupported-svg", message, here(), "Copy its rules into a <style>.")

    code = "template" if is_template else "syntax"
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda text: stack[-1].children.append(text)
    parser.EntityDeclHandler, parser.SkippedEntityHandler = entity, unknown_entity
    parser.ProcessingInstructionHandler = instruction
    try:
        parser.Parse(source.lstrip() if is_template else source, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        reason = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else error
        hint = "Close every tag and quote, and write '&' as '&amp;' and '<' as '&lt;'."
        if isinstance(source, str) and (control := _CONTROL.search(source)):
            reason = f"it holds the control character U+{ord(control[0]):04X}"
            hint = "Delete it from the text that this line prints."
        raise Fault(code, f"this is not valid SVG: {reason}", here(), hint) from error
    finally:  # These refer to the parser, and the cycle would keep the whole tree alive.
        parser.StartElementHandler = parser.EndElementHandler = None
        parser.ProcessingInstructionHandler = None
        parser.EntityDeclHandler = parser.SkippedEntityHandler = None
    document.root = top.elements()[0]
    if document.root.tag != "svg":
        hint = "Put the whole drawing inside <svg> and </svg>."
        raise Fault(code, "the outermost element is not <svg>", document.root.place, hint)
    document.printed = list(_printed(source)) if isinstance(source, str) else ()
    document.source = source if isinstance(source, str) else ""
    return document


def _printed(source: str) -> Iterator[_Printed]:
    """Find where in the XML each of a template's traced texts landed."""
    done, offset, attribute = len(source) - len(source.lstrip()), 0, ""
    for at, origin in origins.traces_of(source):
        between = str.__getitem__(source, slice(done, at))
        done, offset = max(at, done), offset + len(between.encode())
        if (opened := between.rfind("<")) < between.rfind(">"):
            attribute = ""
        elif (opened >= 0 or attribute) and (names := _ATTRIBUTE.findall(between, max(opened, 0))):
            attribute = names[-1]
        yield _Printed(offset, attribute, origin)


def _check_length(source: str | bytes, file: Path) -> None:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    embedded = sum(found.end() - found.start() for found in _EMBEDDED.finditer(data))
    if len(data) - embedded > MOST_MARKUP:
        message = "the drawing is more than 10 MB, not counting embedded images"
        raise Fault("limit", message, Place(file), SIMPLIFY)
    if data.count(b"=") > MOST_ATTRIBUTES:
        message = f"the drawing has more than {MOST_ATTRIBUTES:,} attributes"
        raise Fault("limit", message, Place(file), SIMPLIFY)


def href(element: Element) -> str:
    attributes = element.attributes
    if "href" in attributes:
        return attributes["href"].strip()
    return next((value.strip() for key, value in attributes.items() if key.endswith(":href")), "")
