"""The target for a home printer: PDFs, and the box's dielines."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from deckkit.compose import calibration, sheets
from deckkit.compose.booklet import Booklet
from deckkit.compose.boxes.panels import DrawnBoxes
from deckkit.compose.boxes.sheets import box_sheets
from deckkit.compose.renderer import FaceRenderer
from deckkit.compose.sheets import Item, Sheets
from deckkit.deck.model import Deck
from deckkit.drawing.model import Page
from deckkit.impose.nesting import Nest
from deckkit.impose.sheets import Setup
from deckkit.options import Options
from deckkit.output import dieline, pdf
from deckkit.output.dieline import Dieline
from deckkit.pipeline.components import Components
from deckkit.pipeline.results import Files, Output, PdfFile, Progress, Result, combined
from deckkit.problems import Fault, counted
from deckkit.units import mm

_BOTH_SIDES = "both sides, flipping on the {flip} edge"
_CARD_ADVICE = {
    "duplex": f"card stock, {_BOTH_SIDES}; {{cut}}",
    "manual": "card stock, one side: print the fronts, turn the stack over on its {flip} edge, "
    "print the backs; {cut}",
    "fold": "light card, one side; fold on the dashed line, glue, then {cut}",
    "fronts": "any paper, one side; {cut}, and sleeve each with a spare card",
}


class Dielines(NamedTuple):
    sheets: Mapping[str, Dieline]  # By the stem of their files' names.

    def files(self, name: str, deck: Deck, folder: Path, progress: Progress) -> Files:
        for stem, lines in self.sheets.items():
            for kind, write in (("svg", dieline.svg), ("dxf", dieline.dxf)):
                file = str(PurePosixPath(name).with_name(f"{stem}.{kind}"))
                yield file, write(lines, file)


def target(game: Components, options: Options) -> Result:
    renderer = game.faces.renderer
    return combined(
        _cards(game, options),
        _rules(game.booklet, options, renderer) if game.booklet else Result(),
        _box(game.boxes, options, renderer) if game.boxes and game.boxes.plan.kits else Result(),
    )


def calibration_file(options: Options) -> tuple[str, bytes]:
    settings = pdf.Settings(title="Printer test", flip=options.setup.flip)
    sheet = pdf.render(calibration.pages(options.setup), settings)
    return f"calibration-{options.paper}.pdf", sheet


def _cards(game: Components, options: Options) -> Result:
    if not game.cards:  # An earlier reprint would pass for this one.
        return Result(outdated=card_file_names(options) if options.since else [])
    items = card_items(game, options)
    try:
        filled = sheets.batches(items, lambda item: sheets.grid_for(item, options.setup))
    except Fault as fault:
        return Result(problems=[fault.problem])
    return card_files(sheets.card_sheets(filled, game.faces.renderer), len(items), options)


def layout_ending(setup: Setup) -> str:
    return "" if setup.layout == "duplex" else f"-{setup.layout}"


def card_file_names(options: Options) -> list[str]:
    sides = ["-fronts", "-backs"] if options.setup.layout == "manual" else [""]
    stems = (f"cards-{options.paper}{layout_ending(options.setup)}{side}" for side in sides)
    return [f"{options.named(stem)}.pdf" for stem in stems]


def card_files(
    printed: Sheets, cards: int, options: Options, cut: str = "cut along the marks"
) -> Result:
    """Return the PDF of these sheets, or one of the fronts and one of the backs."""
    setup, names = options.setup, card_file_names(options)
    summary = f"{counted(cards, 'card')} on {counted(printed.sheets, 'sheet')}"
    advice = "cards    " + _CARD_ADVICE[setup.layout].format(flip=setup.flip, cut=cut)
    settings = pdf.Settings(flip=setup.flip if setup.layout == "duplex" else None)
    pages = printed.pages[::2] if setup.layout == "manual" else printed.pages
    outputs = [
        Output(names[0], summary, PdfFile(pages, settings), advice=advice, sheets=printed.sheets)
    ]
    if setup.layout == "manual":
        step, order = (-1, "the last first") if options.reverse_backs else (1, "in the same order")
        backs = PdfFile(printed.pages[1::2][::step])
        other_way = "without" if options.reverse_backs else "with"
        advice = (
            f"backs    if sheet 1 gets the last sheet's back, build {other_way} --reverse-backs"
        )
        outputs.append(Output(names[1], f"their backs, {order}", backs, advice=advice))
    right, down = map(mm, setup.offset)
    moved = f"The backs are moved {right} mm right and {down} mm down."
    return Result(outputs, printed.problems, [moved] if any(setup.offset_on(setup.paper)) else [])


def card_items(game: Components, options: Options) -> list[Item]:
    items = list(_items(game, options.setup.layout))
    if not options.fill_sheets:
        return items
    sizes = list(dict.fromkeys(item.size for item in items))
    return [item._replace(pile="") for size in sizes for item in items if item.size == size]


def _items(game: Components, layout: str) -> Iterator[Item]:
    for card, front, back in game.cards:
        stated_at = game.faces.deck.sets[card.set].size_place
        item = Item(front.picture, back.picture, front.size, stated_at, card.set)
        yield from [item] * card.copies
        if layout == "fronts" and game.faces.back_has_own_text(card):
            yield from [item._replace(front=item.back, back=item.front)] * card.copies


def _rules(rules: Booklet, options: Options, renderer: FaceRenderer) -> Result:
    to_read, to_fold = (f"{options.named(n)}.pdf" for n in ("rules", f"booklet-{options.paper}"))
    if not rules.pages:
        return Result(outdated=[to_read, to_fold])
    pages, flip = [Page(rules.size, (page,)) for page in rules.pages], options.setup.flip
    summary = f"{len(pages)} pages of {rules.size}, to read on screen"
    content = PdfFile(pages, pdf.Settings(bookmarks=rules.bookmarks))
    on_screen = Output(to_read, summary, content, parts=("rules",))
    try:
        printed = sheets.booklet_sheets(rules.pages, rules.size, options.setup, renderer)
    except Fault as fault:
        return Result([on_screen], [fault.problem])
    summary = f"the same on {counted(printed.sheets, 'sheet')}, to fold and staple"
    advice = f"booklet  plain paper, {_BOTH_SIDES.format(flip=flip)}; cut, nest, fold, staple"
    content = PdfFile(printed.pages, pdf.Settings(flip=flip))
    on_paper = Output(
        to_fold, summary, content, advice=advice, sheets=printed.sheets, parts=("rules",)
    )
    return Result([on_screen, on_paper], printed.problems, printed.notes)


def box_dieline(nest: Nest, setup: Setup) -> Dieline:
    lines = Dieline(nest.page, nest.lines("cuts"), nest.lines("creases"))
    return lines.moved(sheets.feed_matrix(nest.page, setup))


def _box(boxes: DrawnBoxes, options: Options, renderer: FaceRenderer) -> Result:
    setup = replace(options.setup, layout="fronts")
    pages, nests, problems = box_sheets(boxes, setup, renderer, options.box_lines)
    pages = [sheets.as_fed(page, setup) for page in pages]
    kits, ending = boxes.plan.kits, options.named(f"-{options.paper}")
    is_tuck = options.box == "tuck"
    what = counted(len(kits), "tuck box", "tuck boxes") if is_tuck else "a lid and a tray"
    summary = f"{what} of {kits[0].packed.box}, on {counted(len(nests), 'sheet')}"
    advice = "box      card stock, one side; the steps are printed with it"
    name, content = f"box{ending}.pdf", PdfFile(pages)
    printed = Output(name, summary, content, advice=advice, sheets=len(pages), parts=("box",))
    stem = "box-{}" if len(nests) > 1 else "box"
    numbered = enumerate(nests, 1)
    lines = Dielines({stem.format(n) + ending: box_dieline(nest, setup) for n, nest in numbered})
    summary = "its lines for a cutting machine; also as .dxf"
    earlier = (f"box*{ending}.svg", f"box*{ending}.dxf")
    cut = Output(f"{stem.format('N')}{ending}.svg", summary, lines, earlier, parts=("box",))
    return Result([printed, cut], problems)
