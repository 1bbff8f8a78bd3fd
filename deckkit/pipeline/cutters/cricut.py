"""For a Cricut: pictures for Print Then Cut, which cuts around whatever is not transparent."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import ImageOps
from PIL.Image import Image

from deckkit.colors import BLACK
from deckkit.compose import sheets
from deckkit.compose.boxes.panels import DrawnBoxes
from deckkit.compose.boxes.sheets import outline_of
from deckkit.compose.faces import CORNER_RADIUS, Faces
from deckkit.deck.model import Deck
from deckkit.drawing.geometry import shift
from deckkit.drawing.model import Group, Node, Page, Shape, place
from deckkit.impose import cutters, nesting
from deckkit.impose.sheets import Grid, Setup
from deckkit.options import Options
from deckkit.output import dieline, raster
from deckkit.output.dieline import Dieline
from deckkit.pipeline import sheets as at_home
from deckkit.pipeline.components import Components
from deckkit.pipeline.results import Files, Output, Progress, Result, combined
from deckkit.problems import Fault, counted
from deckkit.units import mm

_DPI = 300
_AREA = f"Print Then Cut has {cutters.CRICUT_AREA} on any paper."
_NOTE = "Design Space resizes what it imports: give each file the size that its name ends with."


class Sheet(NamedTuple):
    """A drawing and its cuts, cropped to those cuts, as Design Space would crop it."""

    art: Group
    lines: Dieline

    @classmethod
    def around(cls, nodes: Sequence[Node], lines: Dieline) -> "Sheet":
        box = outline_of(lines.cuts).hull
        matrix = shift(-box.x, -box.y)
        return cls(Group(tuple(nodes), matrix), lines.moved(matrix)._replace(page=box.size))

    def image(self) -> Image:
        size, closed = self.lines.page, [line for line in self.lines.cuts if line[0] == line[-1]]
        image = raster.pixels(Page(size, (self.art,)), _DPI)
        pieces = raster.pixels(Page(size, (Shape(outline_of(closed), BLACK),)), _DPI)
        image.putalpha(ImageOps.invert(pieces.convert("L")))
        return image


class SheetFiles(NamedTuple):
    sheets: Mapping[str, Sheet]  # By the stem of their files' names.

    def files(self, name: str, deck: Deck, folder: Path, progress: Progress) -> Files:
        inside = name.rpartition("/")[0]
        named = [(f"{inside}/{stem}", sheet) for stem, sheet in self.sheets.items()]
        images = ((f"{stem}.png", sheet.image()) for stem, sheet in progress(named, inside))
        yield from raster.pngs(images, _DPI)
        for stem, sheet in named:
            yield f"{stem}.svg", dieline.svg(sheet.lines, f"{stem}.svg")


def box_setup(faces: Faces, options: Options) -> Setup:
    return cutters.cricut_setup(options.setup)


def target(game: Components, options: Options) -> Result:
    of_plan = game.boxes.plan.problems if game.boxes else ()
    too_large = [each for each in of_plan if each.code == "bad-value"]
    problems = [
        replace(each, hint=f"{_AREA} {each.hint}") if each in too_large else each
        for each in game.findings.problems
    ]
    return combined(
        Result(problems=problems, notes=[_NOTE]),
        _cards(game, options),
        _box(game.boxes, options) if game.boxes and game.boxes.plan.kits else Result(),
    )


def _cards(game: Components, options: Options) -> Result:
    if not game.cards:  # An earlier reprint would pass for this one.
        return Result(outdated=_patterns("cards", options) if options.since else [])
    setup, items = cutters.cricut_setup(options.setup), at_home.card_items(game, options)
    try:
        filled = sheets.batches(items, lambda item: _grid(item, setup))
    except Fault as fault:
        return Result(problems=[fault.problem])
    found = {}
    for number, (grid, some) in enumerate(filled, 1):
        for back in (False, True) if setup.is_two_sided else (False,):
            lines = Dieline(grid.page, cutters.card_outlines(grid, len(some), CORNER_RADIUS, back))
            sheet = Sheet.around(sheets.placed(grid, some, back), lines)
            found[f"cards-{number}-{'backs' if back else 'fronts'}"] = sheet
    return Result([_output("cards", counted(len(items), "card"), found, options)])


def _grid(item: sheets.Item, setup: Setup) -> Grid:
    if grid := cutters.cricut_grid(item.size, setup):
        return grid
    message = f"a card of {item.size} is too large for a Cricut, and cards are never scaled"
    raise Fault("bad-value", message, item.stated_at, f"{_AREA} Cut these by hand.")


def _box(boxes: DrawnBoxes, options: Options) -> Result:
    def each_sheet() -> Iterator[Sheet]:
        setup = cutters.cricut_setup(options.setup)
        for kit, art in zip(boxes.plan.kits, boxes.art, strict=True):
            for nest in nesting.nest(kit.pieces, setup):
                pieces = [place(art[net].picture, shift(x, y)) for net, x, y in nest.pieces]
                yield Sheet.around(pieces, at_home.box_dieline(nest, setup))

    found = {f"box-{number}": sheet for number, sheet in enumerate(each_sheet(), 1)}
    return Result([_output("box", counted(len(boxes.art), "box", "boxes"), found, options)])


def _output(part: str, what: str, found: Mapping[str, Sheet], options: Options) -> Output:
    named = {
        options.named(f"{stem}-{'x'.join(map(mm, sheet.lines.page))}mm"): sheet
        for stem, sheet in found.items()
    }
    name = options.named(f"{part}-*") + ".png"
    summary = f"{what} on {counted(len(found), 'sheet')}, each with its cuts as .svg"
    content, earlier = SheetFiles(named), _patterns(part, options)
    return Output(name, summary, content, earlier, sheets=len(found), parts=(part,))


def _patterns(part: str, options: Options) -> tuple[str, ...]:
    return tuple(f"{options.named(f'{part}-*mm')}.{kind}" for kind in ("png", "svg"))
