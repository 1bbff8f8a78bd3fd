"""A box's sheets for a home printer: artwork, dieline, legend and steps."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckkit import languages, origins
from deckkit.colors import BLACK, WHITE, Color
from deckkit.compose import sheet_marks
from deckkit.compose.boxes.panels import DrawnBoxes
from deckkit.compose.face import Face
from deckkit.compose.renderer import FaceRenderer
from deckkit.compose.sheet_marks import Caption, Footer
from deckkit.drawing.geometry import Outline, polyline, rectangle, shift
from deckkit.drawing.model import Group, Node, Page, Shape, Stroke, place
from deckkit.impose import box_marks, nesting
from deckkit.impose.nesting import Nest
from deckkit.impose.net import BOARD, Net, Polyline
from deckkit.impose.sheets import BAND, Band, Setup
from deckkit.l10n.words import language_of
from deckkit.layout.text_boxes import TextBox, arranged, label
from deckkit.problems import Problem, errors
from deckkit.text import bidi
from deckkit.text.lines import Frame
from deckkit.units import PT, Rect

CUT = Stroke(BLACK, 0.18, join="round")
# Mid grey shows on dark and light artwork alike, and all but vanishes in the fold.
CREASE = Stroke(Color(0.55, 0.55, 0.55), 0.15, dashes=(1.6, 1.2))
# As wide as the card is thick, so that the ticks of creases one board apart merge into one.
TICK = Stroke(BLACK, BOARD, dashes=(1.4, 0.5))
_HALO = 0.22  # A white edge, in all, by which a line shows on dark artwork.
_BOLD = sheet_marks.TYPE._replace(weight=700)
_LEGEND_HEIGHT, _INSET, _NARROWEST_GUIDE = 6.5, 4.0, 110


class BoxSheets(NamedTuple):
    pages: list[Page]  # One for each nest, and one more if the steps found no room on those.
    nests: list[Nest]
    problems: list[Problem]


def outline_of(polylines: Sequence[Polyline]) -> Outline:
    return Outline.joined([polyline(line, closed=line[0] == line[-1]) for line in polylines])


def box_sheets(boxes: DrawnBoxes, setup: Setup, renderer: FaceRenderer, lines: str) -> BoxSheets:
    """Lay the boxes out, with their lines "over" the artwork or "outside" it."""
    kits, say = boxes.plan.kits, renderer.wording.say
    is_tuck = kits[0].nets[0].role == "tuck"
    notes = [_added_step("box-ticks", renderer)] if lines == "outside" else []
    steps = [say("box-steps" if is_tuck else "box-tray-steps")]
    steps += [_added_step("box-spacer", renderer)] if kits[0].spacer else []
    guide = _Guide(renderer, notes, steps, lines)
    sheets, has_steps = BoxSheets([], [], []), False
    for number, (kit, art) in enumerate(zip(kits, boxes.art, strict=True), 1):
        nests = nesting.nest(kit.pieces, setup)
        for sheet, nest in enumerate(nests, 1):
            if is_tuck:
                phrases = [say("box-number", box=number, boxes=len(kits))]
            else:
                roles = dict.fromkeys(each.net.role for each in nest.pieces)
                names = [say(f"box-{role}") for role in roles]
                piece = say("box-piece", sheet=sheet, sheets=len(nests))
                phrases = [origins.derived(", ".join(names), names), piece]
            phrases.append(str(kit.packed.box).replace("x", "×"))
            rooms = list(nest.free_rooms())
            room = next(filter(guide.fits, rooms), None)
            words = guide.whole(room, phrases) if room else guide.header_alone(rooms, phrases)
            has_steps |= bool(room)
            sheets.pages.append(Page(nest.page, (*_flat_box(nest, art, lines), *words.nodes)))
            sheets.nests.append(nest)
            sheets.problems.extend(words.problems)
    if not has_steps:
        words = guide.whole(setup.printable(setup.paper), [])
        sheets.pages.append(Page(setup.paper, tuple(words.nodes)))
        sheets.problems.extend(words.problems)
    return sheets


def _added_step(name: str, renderer: FaceRenderer) -> str:
    """Return a sentence that packs of format 1 may lack. They get deckkit's, with no warning."""
    text = renderer.wording.strings[name]
    return text.value if language_of(text) else renderer.wording.say(name)


def _flat_box(nest: Nest, art: Mapping[Net, Face], lines: str) -> list[Node]:
    pieces = [place(art[net].picture, shift(x, y)) for net, x, y in nest.pieces]
    marks: list[Node] = []
    if lines == "over":
        creases = nest.lines("creases")
        marks += [Shape(outline_of(creases), None, CREASE)] if creases else []
        marks += _haloed(nest.lines("cuts"), CUT)
    else:
        for net, x, y in nest.pieces:
            area = nest.area._replace(x=nest.area.x - x, y=nest.area.y - y)
            marks.append(Group(_outside_marks(net, area), shift(x, y)))
    return [Group(tuple(pieces), clip=rectangle(nest.area)), *marks]


def _outside_marks(net: Net, area: Rect) -> tuple[Node, ...]:
    lines, notches = box_marks.cut_lines(net)
    cuts = Group(_haloed(lines, CUT._replace(cap="round")), clip=rectangle(area))
    for face in net.faces:
        all_but_face = Outline.joined(
            [rectangle(area), rectangle(face.grown(box_marks.KEEP_CLEAR))]
        )
        cuts = Group((cuts,), clip=all_but_face, clip_even_odd=True)
    ticks = list(box_marks.crease_ticks(net, area))
    return (cuts, *_haloed(notches, CUT._replace(cap="round")), *_haloed(ticks, TICK))


def _haloed(lines: Sequence[Polyline], stroke: Stroke) -> tuple[Shape, ...]:
    outline, halo = (
        outline_of(lines),
        stroke._replace(paint=WHITE, width=stroke.width + _HALO, dashes=()),
    )
    return (Shape(outline, None, halo), Shape(outline, None, stroke)) if lines else ()


class _Guide:
    """The words beside a box: the header, and under it the legend and the steps."""

    def __init__(
        self, renderer: FaceRenderer, notes: list[str], steps: list[str], lines: str
    ) -> None:
        self.renderer, self.footer = renderer, Footer(renderer)
        self.notes, self.steps, self.lines = notes, steps, lines

    def fits(self, room: Rect) -> bool:
        is_large = room.width >= _NARROWEST_GUIDE and room.height > 20
        return is_large and not errors(self._steps(room).problems)

    def whole(self, room: Rect, phrases: Sequence[str]) -> Caption:
        return Caption.of(self._header(room, phrases), *self._legend(room), self._steps(room))

    def header_alone(self, rooms: Sequence[Rect], phrases: Sequence[str]) -> Caption:
        room = max(rooms, key=lambda room: (min(room.size) >= BAND, max(room.size)))
        return self._header(room, phrases) if min(room.size) >= BAND else Caption.of()

    def _header(self, room: Rect, phrases: Sequence[str]) -> Caption:
        sideways = room.width < min(room.height, _NARROWEST_GUIDE)
        rect = room._replace(width=BAND) if sideways else room._replace(height=BAND)
        return self.footer.draw(Band(rect, sideways), *phrases)

    def _steps(self, room: Rect) -> Caption:
        setter, top = self.renderer.typesetter, room.y + BAND + _LEGEND_HEIGHT
        spans = [setter.span(note, sheet_marks.TYPE) for note in self.notes]
        steps = (line for each in self.steps for line in each.split("\n") if line.strip())
        for number, step in enumerate(steps, 1):
            start = f"\n{number}. " if spans else f"{number}. "
            spans += [setter.span(start, _BOLD), setter.span(step, sheet_marks.TYPE)]
        width, height = room.width - 2 * _INSET, room.bottom - top
        frame = Frame(width, height, 9 * PT, 6 * PT, leading=1.2, gap=0.05)
        box = TextBox(setter.paragraphs(spans, sheet_marks.TYPE), frame, room.x + _INSET, top)
        words = [*self.steps, *self.notes]
        return sheet_marks.caption(
            arranged(box), origins.derived("\n".join(words), words), self.renderer
        )

    def _legend(self, room: Rect) -> list[Caption]:
        renderer, entries = self.renderer, []
        column, y = min(52.0, (room.width - 2 * _INSET) / 3), room.y + BAND + 3.5
        line, patch = polyline([(0, 0), (8, 0)]), rectangle(Rect(0, -1.3, 8, 2.6))
        crease = (line, CREASE if self.lines == "over" else TICK)
        samples = {"box-cut": (line, CUT), "box-crease": crease, "box-glue": (patch, CUT)}
        for index, (name, (outline, stroke)) in enumerate(samples.items()):
            words, rect = renderer.wording.say(name), Rect(9.5, -2.2, max(1, column - 10.5), 4.4)
            # In any script, the words keep to the left of their box, by their sample.
            rtl = bidi.is_right_to_left(words, languages.is_right_to_left(renderer.deck.language))
            anchor = "end" if rtl else "start"
            text = label(renderer.typesetter, words, _BOLD, rect, 8 * PT, 5 * PT, anchor)
            nodes, problems = sheet_marks.caption(text, words, renderer)
            matrix = shift(room.x + _INSET + index * column, y)
            entry = Group((Shape(outline, None, stroke), *nodes), matrix)
            entries.append(Caption([entry], problems))
        return entries
