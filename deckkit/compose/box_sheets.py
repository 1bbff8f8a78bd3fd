"""A box's sheet: its artwork, its dieline, and how to make it."""

from collections.abc import Iterator, Sequence

from deckkit.colors import BLACK, WHITE, Color
from deckkit.compose import boxes, furniture
from deckkit.compose.easel import Easel
from deckkit.compose.sandbox import View
from deckkit.compose.sheets import Sheets
from deckkit.drawing import lettering
from deckkit.drawing.geometry import Outline, polyline, rectangle, shift, turn
from deckkit.drawing.model import Group, Node, Page, Shape, Stroke, place
from deckkit.games.ruleset import Component
from deckkit.impose import tuck_box
from deckkit.impose.net import BLEED, Net, Polyline
from deckkit.impose.packing import Packed
from deckkit.impose.sheets import BAND, Band, Setup
from deckkit.problems import Problem
from deckkit.text.fitting import Frame
from deckkit.text.paragraph import Span
from deckkit.units import PT, Rect, Size, mm

CUT = Stroke(BLACK, 0.18, join="round")
# Mid grey shows on dark and light artwork alike, and all but vanishes in the fold.
CREASE = Stroke(Color(0.55, 0.55, 0.55), 0.15, dashes=(1.6, 1.2))
_TEMPLATES = {"left": "side", "right": "side", "top": "end", "bottom": "end"}
_LEGEND_HEIGHT = 5.0
_PADDING = 3.0


def draw(packed: Sequence[Packed], setup: Setup, easel: Easel) -> Sheets:
    footer = furniture.Footer(easel)
    pages: list[Page] = []
    problems: list[Problem] = []
    homeless = False
    for number, each in enumerate(packed, 1):
        net = tuck_box.net(each.box)
        page = boxes.page_for(net.size, setup)
        assert page is not None, "the plan holds only boxes that fit"
        area = setup.printable(page)
        x = area.x + min((area.width - net.size.width) / 2, max(0, area.width - net.size.width - 1))
        y = area.y + min(BLEED, max(0, area.height - net.size.height - BLEED))
        label = easel.wording.say("box-number", box=number, boxes=len(packed))
        art = artwork(net, about(each, number, len(packed), easel), easel, problems)
        flat = Group((*art, *dieline(net)), shift(x, y))
        nodes: list[Node] = [Group((flat,), clip=rectangle(area))]
        size = " × ".join(map(mm, each.box)) + " mm"
        for room in _free_rooms(net, x, y, area):
            if guide := _guide(room, [label, size], easel, footer):
                nodes += guide
                break
        else:
            homeless = True
        pages.append(Page(page, tuple(nodes)))
    if homeless:
        area = setup.printable(setup.paper)
        guide = _guide(area, [], easel, footer, problems)
        pages.append(Page(setup.paper, tuple(guide)))
    return Sheets(pages, len(packed), problems + footer.problems)


def about(packed: Packed, number: int, count: int, easel: Easel) -> View:
    """Tell the templates which box this is, and what goes in it."""
    wording, components = easel.wording, easel.review.components
    if count > 1:
        phrases = {name: f"count-{name}" for name in packed.sets}
        if set(phrases.values()) <= {component.phrase for component in components}:
            components = tuple(Component(phrases[name], n) for name, n in packed.sets.items())
        else:
            components = (Component("count-cards", sum(packed.sets.values())),)
    booklet = [wording.say("box-booklet")] if packed.has_booklet else []
    values = {
        "number": number,
        "count": count,
        "label": wording.say("box-number", box=number, boxes=count) if count > 1 else "",
        "contents": wording.components(components) + booklet,
    }
    return View("the box", values)


def artwork(net: Net, box: View, easel: Easel, problems: list[Problem]) -> list[Node]:
    nodes: list[Node] = []
    for panel in net.panels:
        rect = panel.rect
        size = rect.size.turned if panel.turn % 180 else rect.size
        name = f"box/{_TEMPLATES.get(panel.name, panel.name)}"
        face = easel.built_in(
            name, Size(*(round(side, 6) for side in size)), box=box, panel=panel.name
        )
        problems += face.problems
        centre = shift(rect.x + rect.width / 2, rect.y + rect.height / 2)
        matrix = centre @ turn(panel.turn) @ shift(-size.width / 2, -size.height / 2)
        # A hair of overlap keeps a viewer from showing white between two panels.
        nodes.append(
            Group((place(face.picture, matrix),), clip=rectangle(panel.visible.grown(0.05)))
        )
    return nodes


def dieline(net: Net) -> list[Node]:
    cuts = lines(net.cuts)
    halo = CUT._replace(paint=WHITE, width=0.45)
    return [
        Shape(lines(net.creases), None, CREASE),
        Shape(cuts, None, halo),
        Shape(cuts, None, CUT),
    ]


def lines(polylines: Sequence[Polyline]) -> Outline:
    return sum(map(polyline, polylines), Outline("", ()))


def _free_rooms(net: Net, x: float, y: float, area: Rect) -> Iterator[Rect]:
    """Yield the empty parts of the page, the handiest first."""
    clear = BLEED + _PADDING
    yield Rect.between(max(area.x, x), y + net.size.height + clear, area.right, area.bottom)
    if net.pocket:
        pocket = net.pocket
        yield Rect.between(x + pocket.x + _PADDING, area.y, area.right, y + pocket.bottom - 1)
    yield Rect.between(x + net.size.width + clear, area.y, area.right, area.bottom)


def _guide(
    room: Rect,
    phrases: Sequence[str],
    easel: Easel,
    footer: furniture.Footer,
    problems: list[Problem] | None = None,
) -> list[Node]:
    """Set the footer, the legend and the steps. Without `problems`, give up if they do not fit."""
    top = room.y + BAND + 1.5 + _LEGEND_HEIGHT
    if problems is None and (room.width < 110 or room.bottom - top < 10):
        return []
    setter, say = easel.typesetter, easel.wording.say
    steps = [step for step in say("box-steps").split("\n") if step.strip()]
    bold = furniture.TYPE._replace(weight=700)
    spans: list[Span] = []
    for number, step in enumerate(steps, 1):
        spans += [
            setter.span(f"\n{number}. " if spans else "1. ", bold),
            setter.span(step, furniture.TYPE),
        ]
    frame = Frame(room.width - 8, room.bottom - top, 9 * PT, 6.5 * PT, leading=1.25, gap=0.1)
    text = lettering.set_in_box(setter.paragraphs(spans, furniture.TYPE), frame, room.x + 4, top)
    if problems is not None:
        problems += [easel.traced(problem, say("box-steps")) for problem in text.problems]
    elif text.problems:
        return []
    nodes = footer.draw(Band(room._replace(height=BAND), sideways=False), *phrases) + text.nodes
    column, y = min(48.0, (room.width - 8) / 3), top - _LEGEND_HEIGHT + 2
    for index, name in enumerate(("box-cut", "box-crease", "box-glue")):
        x = room.x + 4 + index * column
        sample = (
            rectangle(Rect(x, y - 1.3, 8, 2.6))
            if name == "box-glue"
            else polyline([(x, y), (x + 8, y)])
        )
        box = Rect(x + 9.5, y - 2.2, column - 10.5, 4.4)
        label = setter.label(say(name), bold, box, 8 * PT, 5 * PT)
        footer.problems += [easel.traced(problem, say(name)) for problem in label.problems]
        nodes += [Shape(sample, None, CREASE if name == "box-crease" else CUT), *label.nodes]
    return nodes
