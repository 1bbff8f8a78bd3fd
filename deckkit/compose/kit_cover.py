"""The first page of a kit: the game pictured, what to buy, and how to print and make it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deckkit import origins
from deckkit.colors import WHITE, Color
from deckkit.compose.boxes import box_3d
from deckkit.compose.boxes.panels import DrawnBoxes
from deckkit.compose.faces import Faces
from deckkit.deck.model import Card
from deckkit.drawing.geometry import Matrix, rectangle, shift, union
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Node, Page, Picture, Shape, Stroke, leaves, place
from deckkit.drawing.outlining import outlined
from deckkit.options import Options
from deckkit.problems import Place, Problem, errors
from deckkit.templates.views import View
from deckkit.units import Rect

_FAN, _CANDIDATES = 5, 12  # The cards shown, and how many are looked at for each.
_ACROSS, _BACKWARDS = (0.95, 0.13), (0.5, -0.36)  # Where a box's width and depth run on the page.
_EDGE = Stroke(Color(0.3, 0.3, 0.3), 0.3, join="round")
_SHADE = Color(0, 0, 0, 0.16)


class PrintRun(NamedTuple):
    """Pages that go through the printer together."""

    part: str  # "cover", "cards", "backs", "rules" or "box".
    title: str
    pages: range  # Counted from 1.
    sheets: int
    paper: str  # "plain", "light-card" or "card".
    is_two_sided: bool


def draw(
    faces: Faces,
    cards: Sequence[Card],
    boxes: DrawnBoxes | None,
    runs: Sequence[PrintRun],
    options: Options,
) -> tuple[Page, Sequence[Problem]]:
    setup, papers = options.setup, Counter[str]()
    for run in runs:
        papers[run.paper] += run.sheets
    has_sleeves = options.stock and options.stock.sleeve
    about = {
        "runs": [View("the run", run._asdict() | {"pages": _listed(run.pages)}) for run in runs],
        "parts": [run.part for run in runs],
        "papers": papers.most_common(),
        # Without an origin, "Letter" would pass for a word that a template left untranslated.
        "paper": origins.traced("kit.paper", _paper_name(options), faces.deck.place_of("title")),
        "layout": setup.layout,
        "box": options.box,
        "flip": setup.flip,
        "sleeves": sum(card.copies for card in cards) if has_sleeves else 0,
        "fan": showcase(cards, faces),
    }

    def image(link: str, at: Place) -> Artwork:
        if link == "box:" and boxes and boxes.plan.kits:
            return _in_perspective(box_3d.folded(boxes, options.box, faces)[0])
        return faces.image(link, at)

    area = setup.printable(setup.paper)
    face = faces.renderer.page("kit/cover", area.size, {"kit": View("the kit", about)}, image)
    return Page(setup.paper, (place(face.picture, shift(area.x, area.y)),)), face.problems


def _paper_name(options: Options) -> str:
    if (name := options.paper)[0].isdigit():
        return str(options.setup.paper).replace("x", "×")
    return name.capitalize() if name.isalpha() else name.upper()


def _listed(pages: range) -> str:
    is_span = pages.step == 1 and len(pages) > 1
    return f"{pages[0]}–{pages[-1]}" if is_span else ", ".join(map(str, pages))


def showcase(cards: Sequence[Card], faces: Faces) -> list[str]:
    """Choose the most richly drawn card from each stretch of the deck, all of one size."""
    sizes = Counter(faces.front(card).size for card in cards)
    sound = [
        card
        for card in cards
        if faces.front(card).size == max(sizes, key=sizes.__getitem__)
        and not errors(faces.front(card).problems + faces.back(card).problems)
    ]
    count = min(_FAN, len(sound))
    stretches = (
        sound[n * len(sound) // count : (n + 1) * len(sound) // count] for n in range(count)
    )

    def detail(card: Card) -> int:
        return sum(1 for _ in leaves([faces.front(card).picture]))

    return [max(each[:: 1 + len(each) // _CANDIDATES], key=detail).id for each in stretches]


def _in_perspective(solids: Sequence[box_3d.Solid]) -> Artwork:
    """Draw a closed box from its front, its right and above."""
    (ax, ay), (bx, by) = _ACROSS, _BACKWARDS
    nodes: list[Node] = []
    bounds = []
    for (width, _, depth), sides, _ in solids:
        # The middle of the top is at the origin, so that a lid sits on its tray.
        corner = shift(-(ax * width + bx * depth) / 2, -(ay * width + by * depth) / 2)
        planes = {
            "front": Matrix(ax, ay, 0, 1),
            "right": Matrix(bx, by, 0, 1, ax * width, ay * width),
            "top": Matrix(ax, ay, -bx, -by, bx * depth, by * depth),
        }
        for name in (name for name in planes if name in sides):
            rect, matrix = Rect(0, 0, *sides[name].size), corner @ planes[name]
            edge, art = rectangle(rect), outlined(Picture(sides[name].content))
            nodes.append(Group((Shape(edge, WHITE), art), matrix, edge))
            nodes.append(Shape(edge.moved(matrix), _SHADE if name == "right" else None, _EDGE))
            bounds.append(matrix.bounds(rect).grown(_EDGE.width))
    whole = union(bounds)
    assert whole is not None
    return Artwork(Picture((Group(tuple(nodes), shift(-whole.x, -whole.y)),)), whole.size)
