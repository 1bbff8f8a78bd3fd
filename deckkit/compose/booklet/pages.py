"""The whole booklet: cover, contents, the text, and blank pages to make up a multiple of four."""

from collections.abc import Sequence
from dataclasses import replace

from deckkit import origins
from deckkit.checks import faces as face_checks
from deckkit.checks import pages as page_checks
from deckkit.compose.booklet import credits, flow, source
from deckkit.compose.booklet.blocks import Blocks
from deckkit.compose.booklet.flow import FlowRow, Heading
from deckkit.compose.booklet.model import Booklet
from deckkit.compose.booklet.page_breaks import Column, PageBreaks
from deckkit.compose.booklet.typography import LEADING, Typography
from deckkit.compose.faces import Faces
from deckkit.deck.values import Text
from deckkit.drawing.geometry import polyline, shift
from deckkit.drawing.model import Group, Picture, Shape, Stroke
from deckkit.impose import booklet
from deckkit.layout.text_boxes import label
from deckkit.problems import Fault, Problem, errors
from deckkit.units import Rect, Size, mm

_CONTENTS_FROM_PAGES, _CONTENTS_FROM_SECTIONS = 7, 3
_CONTENTS_SPACING = 2.5  # How far the gaps in the contents may grow to fill their page.
_SPARSE = 25  # The cost of a page that is two fifths empty.
_LARGER_TYPE = (1.12, 1.25)
_NO_TEXT = Column()


def laid_out(faces: Faces, parts: Sequence[Text]) -> Booklet:
    has_extras = any(source.ROOM_TO_SPARE in part.value for part in parts)
    try:
        texts = [
            source.read(parts, faces.renderer.variables, faces.deck, room)
            for room in ((True, False) if has_extras else (True,))
        ]
    except Fault as fault:
        return Booklet([], faces.deck.booklet_size, [], [fault.problem])
    layout = min((_Layout(faces, text) for text in texts), key=lambda each: each.page_count)
    if layout.is_sparse:  # Larger type uses the room, if it adds no leaf and no word outgrows it.
        larger = (_Layout(faces, layout.text, scale) for scale in _LARGER_TYPE)
        layout = min(layout, *larger, key=lambda e: (e.page_count, len(e.style.problems), e.cost))
    return layout.booklet()


def text_area(page: Size) -> Rect:
    side = min(16.0, max(4.0, 0.09 * min(page)))
    return Rect.between(side, 1.15 * side, page.width - side, page.height - 1.15 * side - 3)


class _Layout:
    """The text broken into pages. It is painted only if this layout is chosen."""

    def __init__(self, faces: Faces, text: source.RulesText, type_scale: float = 1) -> None:
        self.faces, self.size, self.text = faces, faces.deck.booklet_size, text
        self.area, self.type_scale = text_area(self.size), type_scale
        self.style = Typography(faces, self.size, self.area, type_scale)
        self.blocks = Blocks(text, self.style)
        self._painted: list[Problem] = []  # What the checks of each finished page found.
        rows = self.blocks.rows(text.root.children, self.area.width) + credits.rows(self.style)
        self._report_too_tall(rows)
        self.columns, self.cost = self._inside_pages(rows)
        self.page_count = booklet.padded(len(self.columns) + 2)

    @property
    def is_sparse(self) -> bool:
        """Tell whether the text only just needed its last leaf, and is spread thin."""
        return self.page_count > 4 and self.cost > _SPARSE * len(self.columns)

    def booklet(self) -> Booklet:
        columns = self.columns + [self._notes()] * (self.page_count - len(self.columns) - 2)
        bookmarks = [(each.title, n) for each, n in _headings(columns, 1) if each.is_section]
        pages = [self._page("booklet/cover", 1)]
        pages += [self._page("booklet/page", n, each) for n, each in enumerate(columns, 2)]
        pages.append(self._page("booklet/back", len(pages) + 1))
        places = [(), *(each.places for each in columns), ()]
        found = [*self.style.problems, *page_checks.told_once(self._painted, self.style.problems)]
        problems = [*self.text.problems, *map(self.text.pinpoint, found)]
        return Booklet(pages, self.size, bookmarks, problems, places, self.text.origins)

    def _inside_pages(self, rows: Sequence[FlowRow]) -> tuple[list[Column], float]:
        """Return the contents and the text, on no more leaves than they need, and their cost."""
        breaks = PageBreaks(rows, self.area.height)
        headings = [(each.heading, 0) for each in rows if each.heading]
        sections = [entry for entry in headings if entry[0].is_section]
        contents: list[Column] = []
        if len(sections) >= _CONTENTS_FROM_SECTIONS and breaks.fewest >= _CONTENTS_FROM_PAGES:
            # Set it once to learn its length, which moves the page numbers that it lists.
            headings = headings if len(self._contents(headings)) == 1 else sections
            contents = self._contents(headings)
        others = len(contents) + 2
        columns, cost = breaks.best(booklet.padded(breaks.fewest + others) - others, others)
        if contents:
            listed = {heading for heading, _ in headings}
            contents = self._contents([e for e in _headings(columns, others) if e[0] in listed])
        return contents + columns, cost

    def _report_too_tall(self, rows: Sequence[FlowRow]) -> None:
        for each in rows:
            if (excess := each.shrunk(len(each.smaller)).height - self.area.height) > 0:
                message = f"this is {mm(excess)} mm taller than a page, and cannot be split"
                hint = "Shorten it, or choose a larger 'size' under 'booklet' in deck.yaml."
                self.style.problems.append(Problem("overflow", message, each.place, hint))

    def _page(self, template: str, number: int, column: Column = _NO_TEXT) -> Picture:
        face = self.faces.page(
            template, self.size, page=number, faint_headings=self.style.has_faint_headings
        )
        text = Group(tuple(column.nodes), shift(self.area.x, self.area.y))
        self.style.problems += face.problems
        page, settings = Picture((face.picture, text)), self.faces.renderer.settings
        if face.place and not errors(face.problems):
            self.style.problems += face_checks.bleed(
                face.picture, self.size, settings.needed_bleed, face.place
            )
            rows = [(each.nodes, each.place) for each in column.rows]
            found = page_checks.problems(page, rows, face.place, settings.least_dpi)
            self._painted += [self._in_deck(each) if face.is_built_in else each for each in found]
        return page

    def _in_deck(self, problem: Problem) -> Problem:
        """On the built-in page, only the deck's colours can make the text faint."""
        if problem.code != "low-contrast" or not self.faces.deck.colors:
            return problem
        hint = "Make 'ink' and 'heading' stand out on 'paper', and on its tints of 'accent'."
        return replace(problem, place=self.faces.deck.place_of("colors"), hint=hint)

    def _title(self, name: str) -> list[FlowRow]:
        wording = self.faces.renderer.wording
        self.style.problems += origins.problems_of(title := wording.say(name))
        words = self.style.plain(title, self.style.display)
        return self.blocks.title(words, self.area.width, wording.strings[name].place)

    def _contents(self, headings: Sequence[tuple[Heading, int]]) -> list[Column]:
        # Its problems are dropped: the headings have reported their own, at their lines.
        style = Typography(self.faces, self.size, self.area, self.type_scale)
        width, at = self.area.width, self.text.places[0]
        em = style.size
        dots = Stroke(style.colors["accent"], 0.28, cap="round", dashes=(0, 1.1))
        rows = []
        has_levels = not all(heading.is_section for heading, _ in headings)
        for (title, is_section), page in headings:
            type_ = style.strong if is_section and has_levels else style.body
            paragraphs = style.plain(title, type_)
            indent = 0 if is_section else 0.9 * em
            lines = style.lines(paragraphs, width - 2 * em - indent, em, at)
            text, height = flow.stacked(lines)
            last_line = paragraphs[-1].lines((width - indent) / em - 2)[-1]
            used = last_line.width * em + indent + 0.5 * em
            y = height - LEADING * em
            box = Rect(0, y, width, LEADING * em)
            number = label(style.setter, str(page), style.numbers, box, em, anchor="end")
            ends = [(width - x if style.rtl else x, y + 0.9 * em) for x in (width - 1.5 * em, used)]
            leader = [Shape(polyline(ends), None, dots)] if used < width - 1.5 * em else []
            indented = Group(text, shift(2 * em if style.rtl else indent, 0))
            space = 0.45 * em if is_section else 0.0
            rows.append(FlowRow((indented, *leader, *number.painted()), height, at, space))
        rows = [*self._title("booklet-contents"), *rows]
        breaks = PageBreaks(rows, self.area.height, _CONTENTS_SPACING)
        return [each._replace(places=()) for each in breaks.best(breaks.fewest, 2)[0]]

    def _notes(self) -> Column:
        title, top = flow.stacked(rows := self._title("booklet-notes"))
        ink, pitch = Stroke(self.style.tint(0.6), 0.12), 6.5
        ys = (top + pitch * row for row in range(1, int((self.area.height - top) / pitch) + 1))
        rules = [Shape(polyline([(0, y), (self.area.width, y)]), None, ink) for y in ys]
        return Column([*title, *rules], rows)


def _headings(columns: Sequence[Column], first: int) -> list[tuple[Heading, int]]:
    """Return each heading with the number of its page, counting from `first`."""
    return [(each, n) for n, column in enumerate(columns, first) for each in column.headings]
