"""For a Silhouette: PDFs with its registration marks, and an SVG and a DXF of each sheet's cuts."""

from collections.abc import Sequence

from deckkit.colors import BLACK
from deckkit.compose import sheet_marks, sheets
from deckkit.compose.boxes import plan
from deckkit.compose.boxes.panels import DrawnBoxes
from deckkit.compose.boxes.sheets import outline_of
from deckkit.compose.faces import CORNER_RADIUS, Faces
from deckkit.compose.renderer import FaceRenderer
from deckkit.drawing.geometry import rectangle, shift
from deckkit.drawing.model import Group, Page, Shape, place
from deckkit.impose import cutters, nesting
from deckkit.impose.sheets import Grid, Setup
from deckkit.impose.sheets import plan as plan_grid
from deckkit.options import Options
from deckkit.output.dieline import Dieline
from deckkit.pipeline import sheets as at_home
from deckkit.pipeline.components import Components, draw_booklet
from deckkit.pipeline.results import Output, PdfFile, Result, combined
from deckkit.problems import Fault, Problem, counted
from deckkit.units import mm


class _Pages:
    """Upright pages, each with a footer that keeps well away from the marks."""

    def __init__(self, renderer: FaceRenderer, printer: Setup) -> None:
        self.pages: list[Page] = []
        self.problems: list[Problem] = []
        self._footer = sheet_marks.Footer(renderer)
        self._marks = Shape(outline_of(cutters.silhouette_marks(printer)), BLACK)

    def add(self, art: Group, setup: Setup, phrases: Sequence[str], back: bool = False) -> None:
        words = self._footer.draw(cutters.silhouette_band(setup), *phrases)
        marks = [] if back else [self._marks]
        self.pages.append(Page(setup.paper, (art, *words.nodes, *marks)))
        self.problems += words.problems


def box_setup(faces: Faces, options: Options) -> Setup:
    """Return the area between the marks in which the boxes take the fewest sheets."""

    def cost(setup: Setup) -> tuple[bool, int]:
        pages = len(draw_booklet(faces).pages)
        kits = plan.plan(faces.deck, options.box, pages, options.stock, setup).kits
        return not kits, sum(len(nesting.nest(kit.pieces, setup)) for kit in kits)

    return min(cutters.silhouette_setups(options.setup), key=cost)


def target(game: Components, options: Options) -> Result:
    note = (
        f"Set the registration marks to an inset of {cutters.silhouette_inset(options.setup)} mm "
        f"on every side, a length of {mm(cutters.ARM)} mm and a thickness of "
        f"{mm(cutters.THICKNESS)} mm."
    )
    return combined(
        Result(problems=game.findings.problems, notes=[note]),
        _cards(game, options),
        _box(game.boxes, game.faces, options) if game.boxes and game.boxes.plan.kits else Result(),
    )


def _cards(game: Components, options: Options) -> Result:
    setup, say = options.setup, game.faces.renderer.wording.say
    ending = options.named(f"-{options.paper}{at_home.layout_ending(setup)}")
    if not game.cards:  # An earlier reprint would pass for this one.
        earlier = [*at_home.card_file_names(options), *_patterns("cards", ending)]
        return Result(outdated=earlier if options.since else [])
    items = at_home.card_items(game, options)
    try:
        filled = sheets.batches(items, lambda item: _grid(item, setup))
    except Fault as fault:
        return Result(problems=[fault.problem])
    printed, cuts = _Pages(game.faces.renderer, setup), []
    for number, (grid, some) in enumerate(filled, 1):
        feed = sheets.feed_matrix(grid.page, grid.setup)
        for back in (False, True) if setup.is_two_sided else (False,):
            side = say("sheet-back" if back else "sheet-front", sheet=number, sheets=len(filled))
            printed.add(
                Group(tuple(sheets.placed(grid, some, back)), feed), grid.setup, [side], back
            )
        outlines = cutters.card_outlines(grid, len(some), CORNER_RADIUS)
        cuts.append(Dieline(grid.page, outlines).moved(feed))
    found = sheets.Sheets(printed.pages, len(filled), printed.problems)
    cutting = "cut each sheet face up, by the file of its number"
    return combined(
        at_home.card_files(found, len(items), options, cutting),
        Result([_cut_files("cards", ending, cuts, setup)]),
    )


def _grid(item: sheets.Item, printer: Setup) -> Grid:
    def capacity(setup: Setup) -> int:
        grid = plan_grid(item.size, setup, cutters.LEAST_BLEED)
        return grid.capacity if grid else 0

    setup = max(cutters.silhouette_setups(printer), key=capacity)
    return sheets.grid_for(item, setup, cutters.LEAST_BLEED)


def _box(boxes: DrawnBoxes, faces: Faces, options: Options) -> Result:
    setup, kits = box_setup(faces, options), boxes.plan.kits
    printed, say = _Pages(faces.renderer, options.setup), faces.renderer.wording.say
    nests = [
        (number, nest)
        for number, kit in enumerate(kits, 1)
        for nest in nesting.nest(kit.pieces, setup)
    ]
    for sheet, (number, nest) in enumerate(nests, 1):
        art = boxes.art[number - 1]
        pieces = tuple(place(art[net].picture, shift(x, y)) for net, x, y in nest.pieces)
        flat = Group(pieces, sheets.feed_matrix(nest.page, setup), rectangle(nest.area))
        box = say("box-number", box=number, boxes=len(kits))
        printed.add(flat, setup, [box, say("box-piece", sheet=sheet, sheets=len(nests))])
    ending = options.named(f"-{options.paper}")
    summary = f"{counted(len(kits), 'box', 'boxes')} on {counted(len(nests), 'sheet')}"
    advice = "box      card stock, one side; score the layer 'crease', and cut the layer 'cut'"
    name, content = f"box{ending}.pdf", PdfFile(printed.pages)
    output = Output(name, summary, content, advice=advice, sheets=len(nests), parts=("box",))
    cuts = [at_home.box_dieline(nest, setup) for _, nest in nests]
    return Result([output, _cut_files("box", ending, cuts, options.setup)], printed.problems)


def _cut_files(part: str, ending: str, cuts: Sequence[Dieline], printer: Setup) -> Output:
    marks = cutters.silhouette_marks(printer)
    files = {f"{part}-{n}{ending}": each._replace(marks=marks) for n, each in enumerate(cuts, 1)}
    name, summary = f"{part}-N{ending}.svg", "the cuts of each sheet; also as .dxf"
    return Output(name, summary, at_home.Dielines(files), _patterns(part, ending), parts=(part,))


def _patterns(part: str, ending: str) -> tuple[str, ...]:
    return f"{part}-*{ending}.svg", f"{part}-*{ending}.dxf"
