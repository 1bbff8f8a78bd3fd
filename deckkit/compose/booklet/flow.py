"""Slices of a column, and breaking them into pages."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from deckkit.drawing.geometry import shift
from deckkit.drawing.model import Group, Node
from deckkit.problems import Place

_THIN_PAGE = 0.4  # Of its height.


class Heading(NamedTuple):
    title: str
    is_section: bool  # Otherwise it is one level down.


class Slice(NamedTuple):
    """Something that cannot be split between pages: a line, a table's row, a picture."""

    nodes: tuple[Node, ...]
    height: float
    place: Place
    space_before: float = 0.0  # Dropped at the top of a page.
    keep_with_next: bool = False
    heading: "Heading | None" = None  # What it opens.
    smaller: "Slice | None" = None  # A picture may shrink to this, rather than leave a gap.
    header: "Slice | None" = None  # Repeated above a table's row that opens a page.


class Column(NamedTuple):
    nodes: list[Node]
    headings: list[Heading]
    places: Sequence[Place] = ()  # Where each slice was typed.


def stacked(slices: Sequence[Slice]) -> tuple[tuple[Node, ...], float]:
    """Return the slices one under another, and their height."""
    nodes, y = [], 0.0
    for index, each in enumerate(slices):
        y += each.space_before if index else 0
        nodes.append(Group(each.nodes, shift(0, y)))
        y += each.height
    return tuple(nodes), y


def paginate(slices: Sequence[Slice], height: float, section_room: float = 0) -> list[Column]:
    """A section opens a new page unless the share `section_room` of this one is left."""
    pages: list[list[Slice]] = []
    used = height
    for run in _runs(slices, height):
        room = height - used - run[0].space_before + 1e-6
        tight = [
            each._replace(nodes=each.smaller.nodes, height=each.smaller.height)
            if each.smaller
            else each
            for each in run
        ]
        opens_section = run[0].heading and run[0].heading.is_section
        if (
            not pages
            or stacked(tight)[1] > room
            or (opens_section and room < section_room * height)
        ):
            header = run[0].header
            pages.append([header] if header and stacked([header, *run])[1] <= height else [])
        elif stacked(run)[1] > room:
            run = tight
        pages[-1] += run
        used = stacked(pages[-1])[1]
    _fill_thin_pages(pages, height)
    columns, headers = [], set()
    for page in pages:
        places = [each.place for each in page if id(each) not in headers]  # Not their repeats.
        headers |= {id(each.header) for each in page if each.header}
        headings = [each.heading for each in page if each.heading]
        columns.append(Column(list(stacked(page)[0]), headings, places))
    return columns


def _fill_thin_pages(pages: list[list[Slice]], height: float) -> None:
    """Where a section's last few lines have a page to themselves, bring their subheading along."""
    for before, page in pairwise(pages):
        starts = [index for index, each in enumerate(before) if each.heading]
        if page[0].heading or not starts or stacked(page)[1] > _THIN_PAGE * height:
            continue
        kept, moved = before[: starts[-1]], before[starts[-1] :]
        if (
            stacked(kept)[1] > _THIN_PAGE * height
            and not kept[-1].keep_with_next
            and not any(each.header for each in page)  # It may have been repeated.
            and stacked(moved + page)[1] <= height
        ):
            before[:], page[:0] = kept, moved


def _runs(slices: Sequence[Slice], height: float) -> Iterator[list[Slice]]:
    """Group the slices that keep together, as far as a page can hold them."""
    run: list[Slice] = []
    for each in slices:
        if run and (not run[-1].keep_with_next or stacked([*run, each])[1] > height):
            yield run
            run = []
        run.append(each)
    if run:
        yield run
