"""A workbook's XML parts, changed by splicing their bytes."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.sax.saxutils import quoteattr

from deckkit.tables.archive import Archive, Attributes

_TAG = re.compile(rb"""<([^\s/>]+)(?:[^>"']|"[^"]*"|'[^']*')*+>""")


@dataclass(slots=True)
class PartElement:
    """An XML element, with its byte offsets in its part."""

    tag: str  # Without the namespace prefix.
    name: str  # With the prefix.
    attributes: Attributes
    start: int
    inner: int  # Where its content starts.
    inner_end: int = 0
    end: int = 0
    children: list["PartElement"] = field(default_factory=list)

    def find_all(self, *tags: str) -> Iterator["PartElement"]:
        """Yield the outermost elements with these tags."""
        for child in self.children:
            yield from (child,) if child.tag in tags else child.find_all(*tags)

    def name_for(self, tag: str) -> str:
        """Return a tag's full name in this element's namespace."""
        return self.name.removesuffix(self.tag) + tag


class Number(str):
    """A cell's text that is to be stored as a number, so that sums count it."""


class Splice(NamedTuple):
    """Text that replaces a range of a part's bytes."""

    start: int
    end: int
    text: str


class XmlPart:
    def __init__(self, archive: Archive, name: str) -> None:
        self.name, self._data = name, archive.part(name)
        if b"\0" in self._data[:4]:
            raise archive.damaged("its text is not UTF-8, so deckkit cannot change it")
        self.root = PartElement("", "", {}, 0, 0)
        self._open = [self.root]
        self._archive = archive
        archive.parse(self._data, self._start, self._end)

    def _start(self, tag: str, attributes: Attributes) -> None:
        found = _TAG.match(self._data, self._archive.position)
        assert found, "the parser stands at a tag"
        element = PartElement(tag, found[1].decode(), attributes, *found.span())
        self._open[-1].children.append(element)
        self._open.append(element)

    def _end(self, tag: str) -> None:
        element = self._open.pop()
        if self._data[element.inner - 2] == ord("/"):
            element.inner_end = element.end = element.inner
        else:
            element.inner_end = self._archive.position
            element.end = self._data.index(b">", element.inner_end) + 1

    def outer_xml(self, element: PartElement) -> str:
        return self._data[element.start : element.end].decode()

    def inner_xml(self, element: PartElement, splices: Iterable[Splice] = ()) -> str:
        return self.spliced(splices, element).decode()

    def spliced(self, splices: Iterable[Splice], within: PartElement | None = None) -> bytes:
        """Return the part, or the content of one element, with these splices made."""
        start, end = (within.inner, within.inner_end) if within else (0, len(self._data))
        pieces = []
        for each in sorted(splices, key=lambda each: each[:2]):
            pieces += [self._data[start : each.start], each.text.encode()]
            start = each.end
        return b"".join([*pieces, self._data[start:end]])


def tag(name: str, attributes: Mapping[str, str], content: str = "") -> str:
    written = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items())
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def replacing(element: PartElement, text: str) -> Splice:
    return Splice(element.start, element.end, text)


def with_attributes(element: PartElement, changes: Attributes) -> Splice:
    """Return a splice that changes an element's attributes and keeps its content."""
    opening = tag(element.name, element.attributes | changes)
    is_empty = element.inner == element.end
    return Splice(element.start, element.inner, opening if is_empty else opening[:-2] + ">")


def zipped(archive: Archive, changed: Mapping[str, bytes]) -> bytes:
    """Pack the workbook again, with its parts in their order: an ODS must start with its type."""
    out, changed = io.BytesIO(), {name.lower(): data for name, data in changed.items()}
    archive.unpacked = archive.tags = 0  # The limits allow for reading each part once.
    with zipfile.ZipFile(out, "w") as packed:
        for name, old in archive.parts.items():
            new = zipfile.ZipInfo(old.filename, old.date_time)
            new.compress_type, new.external_attr = old.compress_type, old.external_attr
            packed.writestr(new, changed.get(name) or archive.part(name))
    return out.getvalue()
