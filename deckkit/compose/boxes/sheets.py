"""A box's sheets for a home printer: artwork, dieline, legend and steps."""

from collections.abc import Sequence

from deckkit import languages
from deckkit.colors import BLACK, WHITE, Color
from deckkit.compose import sheet_marks
from deckkit.compose.boxes.panels import Panels
from deckkit.compose.boxes.plan import Kit
from deckkit.compose.easel import Easel
from deckkit.drawing import lettering
from deckkit.drawing.geometry import Outline, polyline, rectangle, shift
from deckkit.drawing.model import Group, Node, Page, Shape, Stroke, place
from deckkit.impose import nesting
from deckkit.impose.nesting import Nest
from deckkit.impose.net import Polyline
from deckkit.impose.sheets import BAND, Band, Setup
from deckkit.problems import Problem
from deckkit.text import bidi
from deckkit.text.fitting import Frame
from deckkit.text.paragraph import Span
from deckkit.units import PT, Rect

CUT = Stroke(BLACK, 0.18, join="round")
# Mid grey shows on dark and light artwork alike, and all but vanishes in the fold.
CREASE = Stroke(Color(0.55, 0.55, 0.55), 0.15, dashes=(1.6, 1.2))
_HALO = CUT._replace(paint=WHITE, width=0.45)
_BOLD = sheet_marks.TYPE._replace(weight=700)
_LEGEND_HEIGHT, _INSET, _NARROWEST_GUIDE = 6.5, 4.0, 110


def outline_of(polylines: Sequence[Polyline]) -> Outline:
    return Outline.joined([polyline(line, closed=line[0] == line[-1]) for line in polylines])


class BoxSheets:
    """`pages` has one for each of `nests`, and one more if the steps found no room on those."""

    def __init__(self, kits: Sequence[Kit], setup: Setup, easel: Easel) -> None:
        self.easel, self.say = easel, easel.wording.say
        self.panels, self.footer = Panels(kits, easel), sheet_marks.Footer(easel)
        self.is_tuck = kits[0].nets[0].role == "tuck"
        self.nests: list[Nest] = []
        self.pages: list[Page] = []
        self._has_steps = False
        for number, kit in enumerate(kits, 1):
            nests = nesting.nest(kit.nets, setup)
            for sheet, nest in enumerate(nests, 1):
                roles = dict.fromkeys(each.net.role for each in nest.pieces)
                phrases = (
                    [self.panels.label(number)]
                    if self.is_tuck
                    else [
                        ", ".join(self.say(f"box-{role}") for role in roles),
                        self.say("box-piece", sheet=sheet, sheets=len(nests)),
                    ]
                )
                self._add(nest, number, [*phrases, str(kit.packed.box).replace("x", "×")])
        if not self._has_steps:
            area = setup.printable(setup.paper)
            steps = self._steps(area)
            self.footer.problems += [easel.traced(each, self._words()) for each in steps.problems]
            self.pages.append(
                Page(setup.paper, (*self._header(area, []), *self._legend(area), *steps.nodes))
            )

    @property
    def problems(self) -> list[Problem]:
        return self.panels.problems + self.footer.problems

    def _add(self, nest: Nest, number: int, phrases: Sequence[str]) -> None:
        art = [place(self.panels.draw(net, number), shift(x, y)) for net, x, y in nest.pieces]
        cuts, creases = outline_of(nest.lines("cuts")), outline_of(nest.lines("creases"))
        lines = [Shape(creases, None, CREASE)] if creases.verbs else []
        lines += [Shape(cuts, None, _HALO), Shape(cuts, None, CUT)]
        flat = Group((*art, *lines), clip=rectangle(nest.area))
        self.nests.append(nest)
        self.pages.append(Page(nest.page, (flat, *self._guide(list(nest.free_rooms()), phrases))))

    def _guide(self, rooms: Sequence[Rect], phrases: Sequence[str]) -> list[Node]:
        """Set as much as there is room for: the header, and under it the legend and the steps."""
        for room in rooms:
            if (
                room.width >= _NARROWEST_GUIDE
                and room.height > 20
                and not (steps := self._steps(room)).problems
            ):
                self._has_steps = True
                return [*self._header(room, phrases), *self._legend(room), *steps.nodes]
        room = max(rooms, key=lambda room: (min(room.size) >= BAND, max(room.size)))
        return self._header(room, phrases) if min(room.size) >= BAND else []

    def _header(self, room: Rect, phrases: Sequence[str]) -> list[Node]:
        sideways = room.width < min(room.height, _NARROWEST_GUIDE)
        rect = room._replace(width=BAND) if sideways else room._replace(height=BAND)
        return self.footer.draw(Band(rect, sideways), *phrases)

    def _words(self) -> str:
        return self.say("box-steps" if self.is_tuck else "box-tray-steps")

    def _steps(self, room: Rect) -> lettering.SetText:
        setter, top = self.easel.typesetter, room.y + BAND + _LEGEND_HEIGHT
        spans: list[Span] = []
        for number, step in enumerate(filter(str.strip, self._words().split("\n")), 1):
            spans += [
                setter.span("\n" * bool(spans) + f"{number}. ", _BOLD),
                setter.span(step, sheet_marks.TYPE),
            ]
        frame = Frame(
            room.width - 2 * _INSET, room.bottom - top, 9 * PT, 6.5 * PT, leading=1.25, gap=0.1
        )
        return lettering.set_in_box(
            setter.paragraphs(spans, sheet_marks.TYPE), frame, room.x + _INSET, top
        )

    def _legend(self, room: Rect) -> list[Node]:
        column, y = min(52.0, (room.width - 2 * _INSET) / 3), room.y + BAND + 3.5
        line, patch = polyline([(0, 0), (8, 0)]), rectangle(Rect(0, -1.3, 8, 2.6))
        samples = {"box-cut": (line, CUT), "box-crease": (line, CREASE), "box-glue": (patch, CUT)}
        nodes: list[Node] = []
        for index, (name, (outline, stroke)) in enumerate(samples.items()):
            words, box = self.say(name), Rect(9.5, -2.2, max(1, column - 10.5), 4.4)
            # In any script, the words keep to the left of their box, by their sample.
            rtl = bidi.is_right_to_left(words, languages.is_right_to_left(self.easel.deck.language))
            anchor = "end" if rtl else "start"
            label = self.easel.typesetter.label(words, _BOLD, box, 8 * PT, 5 * PT, anchor)
            self.footer.problems += [self.easel.traced(each, words) for each in label.problems]
            nodes.append(
                Group(
                    (Shape(outline, None, stroke), *label.nodes),
                    shift(room.x + _INSET + index * column, y),
                )
            )
        return nodes
