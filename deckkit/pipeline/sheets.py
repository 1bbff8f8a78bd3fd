"""The target for a home printer: PDFs, and the box's files for a cutting machine."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from deckkit.compose import sheets
from deckkit.compose.boxes.panels import DrawnBoxes
from deckkit.compose.boxes.sheets import box_sheets
from deckkit.compose.renderer import FaceRenderer
from deckkit.compose.sheets import Item
from deckkit.deck.model import Deck
from deckkit.drawing.model import Page
from deckkit.impose.nesting import Nest
from deckkit.options import Options
from deckkit.output import dieline, pdf
from deckkit.pipeline.components import Components
from deckkit.pipeline.results import Files, Output, PdfFile, Progress, Result, combined
from deckkit.problems import Fault, counted
from deckkit.units import mm

if TYPE_CHECKING:
    from deckkit.compose.booklet import Booklet

_BOTH_SIDES = "both sides, flipping on the {flip} edge"
_CARD_ADVICE = {
    "duplex": f"card stock, {_BOTH_SIDES}; cut along the marks",
    "fold": "light card, one side; fold on the dashed line, glue, then cut along the marks",
    "fronts": "any paper, one side; cut along the marks, and sleeve each with a spare card",
}


class Dielines(NamedTuple):
    nests: Mapping[str, Nest]  # By the stem of their files' names.

    def files(self, name: str, deck: Deck, folder: Path, progress: Progress) -> Files:
        for stem, nest in self.nests.items():
            yield f"{stem}.svg", dieline.svg(nest, f"{stem}.svg")
            yield f"{stem}.dxf", dieline.dxf(nest, f"{stem}.dxf")


def target(game: Components, options: Options) -> Result:
    renderer = game.faces.renderer
    return combined(
        _cards(game, options),
        _rules(game.booklet, options, renderer) if game.booklet else Result(),
        _box(game.boxes, options, renderer) if game.boxes and game.boxes.plan.kits else Result(),
    )


def _cards(game: Components, options: Options) -> Result:
    setup, is_duplex = options.setup, options.setup.layout == "duplex"
    name = options.named(f"cards-{options.paper}{'' if is_duplex else f'-{setup.layout}'}") + ".pdf"
    if not game.cards:  # An earlier reprint would pass for this one.
        return Result(outdated=[name] if options.since else [])
    items = list(_items(game, setup.layout))
    if options.fill_sheets:
        sizes = list(dict.fromkeys(item.size for item in items))
        items = [item._replace(pile="") for size in sizes for item in items if item.size == size]
    try:
        printed = sheets.card_sheets(items, setup, game.faces.renderer)
    except Fault as fault:
        return Result(problems=[fault.problem])
    summary = f"{counted(len(items), 'card')} on {counted(printed.sheets, 'sheet')}"
    content = PdfFile(printed.pages, pdf.Settings(flip=setup.flip if is_duplex else None))
    advice = "cards    " + _CARD_ADVICE[setup.layout].format(flip=setup.flip)
    right, down = map(mm, setup.offset)
    moved = f"The backs are moved {right} mm right and {down} mm down."
    output = Output(name, summary, content, advice=advice, sheets=printed.sheets)
    return Result([output], printed.problems, [moved] if is_duplex and any(setup.offset) else [])


def _items(game: Components, layout: str) -> Iterator[Item]:
    for card, front, back in game.cards:
        stated_at = game.faces.deck.sets[card.set].size_place
        item = Item(front.picture, back.picture, front.size, stated_at, card.set)
        yield from [item] * card.copies
        if layout == "fronts" and game.faces.back_has_own_text(card):
            yield from [item._replace(front=item.back, back=item.front)] * card.copies


def _rules(rules: "Booklet", options: Options, renderer: FaceRenderer) -> Result:
    to_read, to_fold = (f"{options.named(n)}.pdf" for n in ("rules", f"booklet-{options.paper}"))
    if not rules.pages:
        return Result(outdated=[to_read, to_fold])
    pages, flip = [Page(rules.size, (page,)) for page in rules.pages], options.setup.flip
    summary = f"{len(pages)} pages of {rules.size}, to read on screen"
    content = PdfFile(pages, pdf.Settings(bookmarks=rules.bookmarks))
    on_screen = Output(to_read, summary, content, part="rules")
    try:
        printed = sheets.booklet_sheets(rules.pages, rules.size, options.setup, renderer)
    except Fault as fault:
        return Result([on_screen], [fault.problem])
    summary = f"the same on {counted(printed.sheets, 'sheet')}, to fold and staple"
    advice = f"booklet  plain paper, {_BOTH_SIDES.format(flip=flip)}; cut, nest, fold, staple"
    content = PdfFile(printed.pages, pdf.Settings(flip=flip))
    on_paper = Output(to_fold, summary, content, advice=advice, sheets=printed.sheets, part="rules")
    return Result([on_screen, on_paper], printed.problems, printed.notes)


def _box(boxes: DrawnBoxes, options: Options, renderer: FaceRenderer) -> Result:
    pages, nests, problems = box_sheets(boxes, options.setup, renderer)
    kits, ending = boxes.plan.kits, options.named(f"-{options.paper}")
    is_tuck = options.box == "tuck"
    what = counted(len(kits), "tuck box", "tuck boxes") if is_tuck else "a lid and a tray"
    summary = f"{what} of {kits[0].packed.box}, on {counted(len(nests), 'sheet')}"
    advice = "box      card stock, one side; the steps are printed with it"
    name, content = f"box{ending}.pdf", PdfFile(pages)
    printed = Output(name, summary, content, advice=advice, sheets=len(pages), part="box")
    stem = "box-{}" if len(nests) > 1 else "box"
    lines = Dielines({stem.format(number) + ending: each for number, each in enumerate(nests, 1)})
    summary = "its lines for a cutting machine; also as .dxf"
    earlier = (f"box*{ending}.svg", f"box*{ending}.dxf")
    cut = Output(f"{stem.format('N')}{ending}.svg", summary, lines, earlier, part="box")
    return Result([printed, cut], problems)
