"""SVG as a tree of elements, each knowing the line that it was written on."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote
from xml.parsers import expat

from deckkit.problems import Fault, Place

DEEPEST = 64
# Templates mark each tag with its own line, since loops and includes renumber the result.
SOURCE_MARK = "deckkit-at"
_OURS = ("", "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink")


@dataclass(eq=False, slots=True)
class Element:
    tag: str  # Empty for another program's private element.
    attributes: dict[str, str]
    file: Path
    line: int
    mark: str | None
    children: list["Element | str"] = field(default_factory=list)

    @property
    def place(self) -> Place:
        if self.mark is None:
            return Place(self.file, self.line)
        line, _, file = self.mark.partition(":")
        return Place(Path(unquote(file)), int(line) if line.isdecimal() else None)

    def elements(self) -> Iterator["Element"]:
        return (child for child in self.children if isinstance(child, Element))

    def text(self) -> str:
        return "".join(child for child in self.children if isinstance(child, str))


@dataclass(slots=True)
class Document:
    root: Element
    ids: dict[str, Element]
    style_sheets: list[Element]


def source_mark(file: Path, line: int) -> str:
    """Return the attribute that tells `parse` where a tag was written."""
    return f' {SOURCE_MARK}="{line}:{quote(str(file), errors="replace")}"'


def parse(source: str | bytes, file: Path, *, is_template: bool = False) -> Document:
    top = Element("", {}, file, 1, None)
    document, stack = Document(top, {}, []), [top]
    latest = top
    parser = expat.ParserCreate()
    parser.buffer_text = True
    prefixes = {"": "", "xlink": ""}

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal latest
        if len(stack) == 1 or ":" in name:
            prefixes.update({k[6:]: v for k, v in attributes.items() if k.startswith("xmlns:")})
            prefix, _, name = name.rpartition(":")
            name = name if prefixes.get(prefix) in _OURS else ""
        mark = attributes.pop(SOURCE_MARK, None) if is_template else None
        if is_template and mark is None:
            mark = latest.mark
        latest = Element(name, attributes, file, parser.CurrentLineNumber, mark)
        if len(stack) > DEEPEST:
            message = f"elements are nested more than {DEEPEST} deep"
            raise Fault("limit", message, latest.place, "Ungroup some of them.")
        if "id" in attributes:
            document.ids.setdefault(attributes["id"], latest)
        if name == "style":
            document.style_sheets.append(latest)
        stack[-1].children.append(latest)
        stack.append(latest)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: stack.pop()
    parser.CharacterDataHandler = lambda text: stack[-1].children.append(text)
    code = "template" if is_template else "syntax"
    try:
        parser.Parse(source, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        place = latest.place
        line = (place.line or 1) + getattr(error, "lineno", 1) - latest.line
        reason = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else error
        hint = "Close every tag and quote, and write '&' as '&amp;' and '<' as '&lt;'."
        raise Fault(
            code, f"this is not valid SVG: {reason}", Place(place.file, line), hint
        ) from error
    document.root = next(top.elements())
    if document.root.tag != "svg":
        hint = "Put the whole drawing inside <svg> and </svg>."
        raise Fault(code, "the outermost element is not <svg>", document.root.place, hint)
    return document


def href(element: Element) -> str:
    attributes = element.attributes
    if "href" in attributes:
        return attributes["href"].strip()
    return next((value.strip() for key, value in attributes.items() if key.endswith(":href")), "")
