"""The target for a fan: a cover sheet, the cards, the booklet and the box, in one PDF."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.compose import kit_cover, sheets
from deckkit.compose.kit_cover import PrintRun
from deckkit.drawing.model import Page
from deckkit.options import PARTS, Options
from deckkit.output import pdf
from deckkit.pipeline.components import Components
from deckkit.pipeline.results import Output, PdfFile, Result
from deckkit.problems import counted

_TITLES = {"cards": "kit-cards", "backs": "kit-backs", "rules": "sheet-booklet", "box": "kit-box"}


class _Section(NamedTuple):
    part: str
    pages: Sequence[Page]
    sheets: int
    is_two_sided: bool


def target(game: Components, at_home: Sequence[Output], options: Options) -> Result:
    """Bind the files for a home printer into one, behind a cover that says how to print it."""
    name, setup = _file_name(options), options.setup
    if not (sections := list(_sections(at_home))):
        return Result(outdated=[name] if options.since else [])
    # Where the printer turns the cards' sheets, the whole file may be printed on both sides.
    is_duplex = setup.layout == "duplex" and any(each.is_two_sided for each in sections)
    say = game.faces.renderer.wording.say
    pages = [Page(setup.paper, ())]
    runs = [PrintRun("cover", say("kit-cover"), range(1, 2), 1, "plain", is_two_sided=False)]
    for part, own, count, is_two_sided in sections:
        step = 2 if is_duplex and not is_two_sided else 1
        first = len(pages) + len(pages) % 2 + 1
        numbers = range(first, first + step * len(own), step)
        for number, page in zip(numbers, own, strict=True):
            pages += [page] if number == len(pages) + 1 else [Page(pages[-1].size, ()), page]
        paper = _paper(part, options)
        runs.append(PrintRun(part, say(_TITLES[part]), numbers, count, paper, is_two_sided))
    cards = [each.card for each in game.cards]
    cover, problems = kit_cover.draw(game.faces, cards, game.boxes, runs, options)
    pages[0] = sheets.as_fed(cover, setup)
    bookmarks = [(run.title, run.pages[0] - 1) for run in runs]
    settings = pdf.Settings(flip=setup.flip if is_duplex else None, bookmarks=bookmarks)
    total = sum(run.sheets for run in runs)
    summary = f"all that there is to print, with a cover, on {counted(total, 'sheet')}"
    advice = "kit      its first page says which pages go on which paper"
    content = PdfFile(pages, settings)
    parts = tuple(each.part for each in sections if each.part in PARTS)
    return Result(
        [Output(name, summary, content, advice=advice, sheets=total, parts=parts)], problems
    )


def _file_name(options: Options) -> str:
    """Name a kit of fewer parts after them, so that it does not replace a whole one."""
    usual = ("cards",) if options.only or options.since else PARTS
    parts = () if options.parts == usual else options.parts
    return options.named("-".join(["kit", options.paper, *parts])) + ".pdf"


def _sections(outputs: Sequence[Output]) -> Iterator[_Section]:
    for output in outputs:
        [part] = output.parts
        # A file that takes no sheets is for the screen, or for the backs of the cards' sheets.
        if isinstance(content := output.content, PdfFile) and (output.sheets or part == "cards"):
            part = part if output.sheets else "backs"
            yield _Section(part, content.pages, output.sheets, bool(content.settings.flip))


def _paper(part: str, options: Options) -> str:
    """Name what a part is printed on. The cards' paper is that for which the box is made."""
    if part in ("rules", "box"):
        return "plain" if part == "rules" else "card"
    if options.stock and (thickness := options.stock.sheet):
        return "plain" if thickness < 0.15 else "light-card" if thickness < 0.3 else "card"
    return "light-card" if options.setup.layout == "fold" else "card"
