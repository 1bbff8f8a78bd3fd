"""The PDFs for a home printer, and the box's files for a cutting machine."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from deckkit.compose import sheets
from deckkit.compose.boxes.plan import Plan
from deckkit.compose.boxes.sheets import BoxSheets
from deckkit.compose.sheets import Item
from deckkit.deck.model import Card
from deckkit.drawing.model import Page
from deckkit.output import dieline, pdf
from deckkit.pipeline.job import Job
from deckkit.pipeline.proof import Files, Output, Progress
from deckkit.problems import Fault, counted
from deckkit.units import mm

_CARD_ADVICE = {
    "duplex": "card stock, {sides}; cut along the marks",
    "fold": "light card, one side; fold on the dashed line, glue, then cut along the marks",
    "fronts": "any paper, one side; cut along the marks, and sleeve each with a spare card",
}


def add(job: Job, cards: Sequence[Card]) -> None:
    try:
        if cards:
            _cards(job, cards)
        elif job.options.since:  # An earlier reprint would pass for this one.
            job.outdated.append(_cards_name(job))
    except Fault as fault:
        job.problems.append(fault.problem)
    try:
        if "rules" in job.options.parts:
            _rules(job)
    except Fault as fault:
        job.problems.append(fault.problem)
    if "box" in job.options.parts:
        _box(job)


def _named(job: Job, stem: str) -> str:
    return job.options.named(stem) + ".pdf"


def _cards_name(job: Job) -> str:
    layout = job.options.setup.layout
    return _named(job, f"cards-{job.options.paper}" + f"-{layout}" * (layout != "duplex"))


def _both_sides(job: Job) -> str:
    return f"both sides, flipping on the {job.options.setup.flip} edge"


def _cards(job: Job, cards: Sequence[Card]) -> None:
    options, setup = job.options, job.options.setup
    items = list(_items(job, cards))
    for name in dict.fromkeys(card.set for card in cards):
        sheets.grid_for(job.deck.sets[name].size, setup, job.deck.sets[name].size_place)
    if options.fill_sheets:
        sizes = list(dict.fromkeys(item.size for item in items))
        items = sorted(
            (item._replace(pile="") for item in items), key=lambda item: sizes.index(item.size)
        )
    printed = sheets.card_sheets(items, setup, job.easel(job.at_home))
    job.problems += printed.problems
    is_duplex = setup.layout == "duplex"
    name = _cards_name(job)
    if is_duplex and any(setup.offset):
        right, down = map(mm, setup.offset)
        job.notes.append(f"The backs are moved {right} mm right and {down} mm down.")
    summary = f"{counted(len(items), 'card')} on {counted(printed.sheets, 'sheet')}"
    files = job.pdf_files(
        name, lambda: printed.pages, pdf.Settings(flip=setup.flip if is_duplex else None)
    )
    advice = "cards    " + _CARD_ADVICE[setup.layout].format(sides=_both_sides(job))
    job.outputs.append(Output(name, summary, files, advice=advice, sheets=printed.sheets))


def _items(job: Job, cards: Sequence[Card]) -> Iterator[Item]:
    faces = job.faces(job.at_home)
    for card, (front, back) in job.draw(cards, job.at_home):
        yield from [Item(front.picture, back.picture, front.size, card.set)] * card.copies
        if job.options.setup.layout == "fronts" and faces.back_has_own_text(card):
            yield from [Item(back.picture, front.picture, front.size, card.set)] * card.copies


def _rules(job: Job) -> None:
    options, rules = job.options, job.rules(job.at_home)
    if not rules.pages:
        job.outdated += [_named(job, "rules"), _named(job, f"booklet-{options.paper}")]
        return
    pages, name = [Page(rules.size, (page,)) for page in rules.pages], _named(job, "rules")
    files = job.pdf_files(name, lambda: pages, pdf.Settings(bookmarks=rules.bookmarks))
    job.outputs.append(
        Output(name, f"{len(pages)} pages of {rules.size}, to read on screen", files)
    )
    printed = sheets.booklet_sheets(rules.pages, rules.size, options.setup, job.easel(job.at_home))
    job.problems += printed.problems
    job.notes += printed.notes
    name = _named(job, f"booklet-{options.paper}")
    files = job.pdf_files(name, lambda: printed.pages, pdf.Settings(flip=options.setup.flip))
    summary = f"the same on {counted(printed.sheets, 'sheet')}, to fold and staple"
    advice = f"booklet  plain paper, {_both_sides(job)}; cut, nest, fold, staple"
    job.outputs.append(Output(name, summary, files, advice=advice, sheets=printed.sheets))


def _box(job: Job) -> None:
    options = job.options
    # The box must hold the booklet, even when that is not printed.
    plan = Plan(
        job.deck, options.box, len(job.booklet(job.at_home).pages), options.stock, options.setup
    )
    job.problems += plan.problems
    job.notes += plan.notes
    if not plan.kits:
        return
    printed = BoxSheets(plan.kits, options.setup, job.easel(job.at_home))
    job.problems += printed.problems
    what = (
        counted(len(plan.kits), "tuck box", "tuck boxes") if printed.is_tuck else "a lid and a tray"
    )
    summary = f"{what} of {plan.kits[0].packed.box}, on {counted(len(printed.nests), 'sheet')}"
    name = _named(job, f"box-{options.paper}")
    files = job.pdf_files(name, lambda: printed.pages, pdf.Settings())
    advice = "box      card stock, one side; the steps are printed with it"
    job.outputs.append(Output(name, summary, files, advice=advice, sheets=len(printed.pages)))

    several, ending = len(printed.nests) > 1, options.named(f"-{options.paper}")

    def cutting_files(folder: Path, progress: Progress) -> Files:
        for number, nest in enumerate(printed.nests, 1):
            stem = f"box{f'-{number}' * several}{ending}"
            yield f"{stem}.svg", dieline.svg(nest, f"{stem}.svg")
            yield f"{stem}.dxf", dieline.dxf(nest, f"{stem}.dxf")

    name, earlier = f"box{'-N' * several}{ending}.svg", (f"box*{ending}.svg", f"box*{ending}.dxf")
    job.outputs.append(
        Output(name, "its lines for a cutting machine; also as .dxf", cutting_files, earlier)
    )
