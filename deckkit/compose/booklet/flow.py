"""Breaking a column of rows into pages."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from deckkit.drawing.geometry import shift
from deckkit.drawing.model import Group, Node
from deckkit.problems import Place

_SPARSE_PAGE = 0.4  # A page is sparse if no more than this fraction of its height is used.


class Heading(NamedTuple):
    title: str
    is_section: bool  # Otherwise it is one level down.


class FlowRow(NamedTuple):
    """Something that cannot be split between pages: a line of text, a table row or pictures."""

    nodes: tuple[Node, ...]
    height: float
    place: Place
    space_before: float = 0.0  # Dropped at the top of a page.
    keep_with_next: bool = False
    heading: Heading | None = None  # Set on the first line of a heading.
    smaller: "FlowRow | None" = None  # A picture may shrink to this, rather than leave a gap.
    header: "FlowRow | None" = None  # Repeated above a table's row that opens a page.


class Column(NamedTuple):
    nodes: list[Node]
    headings: list[Heading]
    places: Sequence[Place] = ()  # Where each slice was typed.
    rows: Sequence[FlowRow] = ()


def stacked(rows: Sequence[FlowRow]) -> tuple[tuple[Node, ...], float]:
    """Return the rows one under another, and their height."""
    nodes, y = [], 0.0
    for index, each in enumerate(rows):
        y += each.space_before if index else 0
        nodes.append(Group(each.nodes, shift(0, y)))
        y += each.height
    return tuple(nodes), y


def paginate(rows: Sequence[FlowRow], height: float, section_room: float = 0) -> list[Column]:
    """Break rows into pages. A section starts a new one unless `section_room` of it is free."""
    pages: list[list[FlowRow]] = []
    used = height
    for run in _runs(rows, height):
        room = height - used - run[0].space_before + 1e-6
        tight = list(map(_shrunk, run))
        opens_section = run[0].heading and run[0].heading.is_section
        wants_new_page = opens_section and room < section_room * height
        if not pages or wants_new_page or stacked(tight)[1] > room:
            header = run[0].header
            pages.append([header] if header and stacked([header, *run])[1] <= height else [])
        elif stacked(run)[1] > room:
            run = tight
        pages[-1] += run
        used = stacked(pages[-1])[1]
    _fill_sparse_pages(pages, height)
    columns, headers = [], set()
    for page in pages:
        places = [each.place for each in page if id(each) not in headers]  # Skip repeated headers.
        headers |= {id(each.header) for each in page if each.header}
        headings = [each.heading for each in page if each.heading]
        columns.append(Column(list(stacked(page)[0]), headings, places, page))
    return columns


def _shrunk(row: FlowRow) -> FlowRow:
    return row._replace(nodes=row.smaller.nodes, height=row.smaller.height) if row.smaller else row


def _fill_sparse_pages(pages: list[list[FlowRow]], height: float) -> None:
    """Where a section ends on a sparse page, move its whole last subsection to that page."""
    for before, page in pairwise(pages):
        starts = [index for index, each in enumerate(before) if each.heading]
        if page[0].heading or not starts or stacked(page)[1] > _SPARSE_PAGE * height:
            continue
        kept, moved = before[: starts[-1]], before[starts[-1] :]
        if (
            stacked(kept)[1] > _SPARSE_PAGE * height
            and not kept[-1].keep_with_next
            and not any(each.header for each in page)  # A table's header may have been repeated.
            and stacked(moved + page)[1] <= height
        ):
            before[:], page[:0] = kept, moved


def _runs(rows: Sequence[FlowRow], height: float) -> Iterator[list[FlowRow]]:
    """Group the rows that keep together, as far as a page can hold them."""
    run: list[FlowRow] = []
    for each in rows:
        if run and (not run[-1].keep_with_next or stacked([*run, each])[1] > height):
            yield run
            run = []
        run.append(each)
    if run:
        yield run
