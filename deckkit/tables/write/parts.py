"""A workbook's XML parts, changed by splicing their bytes."""

import io
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.sax.saxutils import quoteattr

from deckkit.tables.archive import Archive, Attributes

_TAG = re.compile(rb"""<([^\s/>]+)(?:[^>"']|"[^"]*"|'[^']*')*+>""")


@dataclass(slots=True)
class Element:
    """Where an element lies in its part."""

    tag: str  # Without its prefix.
    name: str  # With it.
    attributes: Attributes
    start: int
    inner: int  # Where its content starts.
    inner_end: int = 0
    end: int = 0
    children: list["Element"] = field(default_factory=list)

    def all(self, *tags: str) -> Iterator["Element"]:
        """Yield the outermost elements with these tags."""
        for child in self.children:
            yield from (child,) if child.tag in tags else child.all(*tags)

    def sibling(self, tag: str) -> str:
        """Name another element of the same namespace."""
        return self.name.removesuffix(self.tag) + tag


class Splice(NamedTuple):
    start: int
    end: int
    text: str


class Part:
    def __init__(self, book: Archive, name: str) -> None:
        self.name, self._data = name, book.part(name)
        if b"\0" in self._data[:4]:
            raise book.damaged("its text is not UTF-8, so deckkit cannot change it")
        self.root = Element("", "", {}, 0, 0)
        self._open = [self.root]
        self._book = book
        book.parse(self._data, self._start, self._end)

    def _start(self, tag: str, attributes: Attributes) -> None:
        found = _TAG.match(self._data, self._book.position)
        assert found, "the parser stands at a tag"
        element = Element(tag, found[1].decode(), attributes, *found.span())
        self._open[-1].children.append(element)
        self._open.append(element)

    def _end(self, tag: str) -> None:
        element = self._open.pop()
        if self._data[element.inner - 2] == ord("/"):
            element.inner_end = element.end = element.inner
        else:
            element.inner_end = self._book.position
            element.end = self._data.index(b">", element.inner_end) + 1

    def whole(self, element: Element) -> str:
        return self._data[element.start : element.end].decode()

    def inside(self, element: Element, splices: Iterable[Splice] = ()) -> str:
        return self._spliced(element.inner, element.inner_end, splices).decode()

    def spliced(self, splices: Iterable[Splice]) -> bytes:
        return self._spliced(0, len(self._data), splices)

    def _spliced(self, start: int, end: int, splices: Iterable[Splice]) -> bytes:
        pieces = []
        for each in sorted(splices, key=lambda each: each[:2]):
            pieces += [self._data[start : each.start], each.text.encode()]
            start = each.end
        return b"".join([*pieces, self._data[start:end]])


def tag(name: str, attributes: Mapping[str, str], content: str = "") -> str:
    written = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items())
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def only(attributes: Attributes, names: Collection[str]) -> Attributes:
    return {name: value for name, value in attributes.items() if name in names}


def instead_of(element: Element, text: str) -> Splice:
    return Splice(element.start, element.end, text)


def retagged(element: Element, changes: Attributes) -> Splice:
    """Change attributes, and leave the content."""
    opening = tag(element.name, element.attributes | changes)
    return Splice(
        element.start,
        element.inner,
        opening if element.inner == element.end else opening[:-2] + ">",
    )


def zipped(book: Archive, changed: Mapping[str, bytes]) -> bytes:
    """Pack the workbook again, with its parts in their order: an ODS must start with its type."""
    out, changed = io.BytesIO(), {name.lower(): data for name, data in changed.items()}
    book.unpacked = book.tags = 0  # The limits are for one reading of each part.
    with zipfile.ZipFile(out, "w") as archive:
        for name, old in book.parts.items():
            new = zipfile.ZipInfo(old.filename, old.date_time)
            new.compress_type, new.external_attr = old.compress_type, old.external_attr
            archive.writestr(new, changed.get(name) or book.part(name))
    return out.getvalue()
