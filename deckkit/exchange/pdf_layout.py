"""How a PDF's cards and backs are laid out: as the user said, or as far as the PDF shows."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.exchange import pdf_grid
from deckkit.exchange.pdf_grid import Sheet, SheetGrid
from deckkit.exchange.picture_deck import size_name
from deckkit.pictures import shapes
from deckkit.pictures.pdfs import Page, Pdf
from deckkit.problems import UsageError, counted
from deckkit.units import Rect, Size, mm

BACKS = ("none", "next", "duplex", "last")


class PdfOptions(NamedTuple):
    """What the user said. None is what they left out."""

    size: Size | None = None
    grid: tuple[int, int] | None = None  # Columns and rows.
    origin: tuple[float, float] | None = None
    gap: tuple[float, float] | None = None
    backs: str | None = None
    flip: str | None = None
    pages: Sequence[tuple[int, int | None]] | None = None  # Ranges. One with no end goes on.


class PdfLayout(NamedTuple):
    pages: list[tuple[int, int | None]]  # Each page of fronts, with its page of backs.
    size: Size  # Of a card.
    grid: SheetGrid | None  # None if each page is one card.
    bleed: float  # What is kept around each card.
    mirrors_columns: bool | None  # Otherwise backs mirror the rows. None if they do neither.
    guesses: list[str]


def of(pdf: Pdf, options: PdfOptions) -> PdfLayout:
    """Raise UsageError, naming the option that settles it, where the PDF does not tell."""
    numbers = _page_numbers(pdf, options.pages or [(1, None)])
    backs, guesses = options.backs or "none", []
    if not options.backs and (options.flip or (pdf.flip and not options.pages)):
        backs = "duplex"
        guesses.append(
            "Took every second page for backs, as on duplex sheets. If not, give --backs."
        )
    if backs == "last" and len(numbers) < 2:
        raise UsageError("--backs last needs a page of fronts, and then the page of backs")
    if backs in ("next", "duplex") and len(numbers) % 2:
        raise UsageError(
            f"each page of fronts needs a page of backs, and there are {len(numbers)} pages. "
            "Choose the cards' pages with --pages, such as --pages 2-13. "
            "If the last page has the backs for all, give --backs last."
        )
    pairs: list[tuple[int, int | None]] = [(number, None) for number in numbers]
    if backs == "last":
        pairs = [(number, numbers[-1]) for number in numbers[:-1]]
    elif backs != "none":
        pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
    with pdf.page(numbers[0]) as first:
        if options.grid:
            grid, bleed = _grid(first, options.grid, options), 0.0
            size = options.size or grid.cell.upright
        else:
            grid, (size, bleed) = None, _card_and_bleed(first, options)
    if not options.size:
        guesses.append(f"Took the cards for {size}, as the pages show. If not, give --size.")
    if bleed:
        guesses.append(f"Took the pages to have {mm(bleed)} mm of bleed.")
    _check_sizes(pdf, numbers, grid)
    is_duplex = backs == "duplex" or (backs == "last" and grid)
    mirrors = _mirrors_columns(first.size, options.flip or pdf.flip) if is_duplex else None
    return PdfLayout(pairs, size, grid, bleed, mirrors, guesses)


def _page_numbers(pdf: Pdf, ranges: Sequence[tuple[int, int | None]]) -> list[int]:
    if any((last or first) > pdf.count for first, last in ranges):
        raise UsageError(f"--pages goes past the end: the PDF has {counted(pdf.count, 'page')}")
    return [n for first, last in ranges for n in range(first, (last or pdf.count) + 1)]


def _grid(page: Page, shape: tuple[int, int], options: PdfOptions) -> SheetGrid:
    gap, size = options.gap or (0, 0), options.size
    likely = pdf_grid.likely_grids(Sheet(page), shape, size, gap, options.origin)
    if size is None:
        if len(likely) != 1:
            maybe = " or ".join(f"--size {size_name(each.cell.upright)}" for each in likely)
            raise UsageError(
                f"page {page.number} does not show how large the cards are. "
                f"Give their size, such as {maybe or '--size poker or --size 63x88mm'}."
            )
        return likely[0]
    # The cards may lie on their sides.
    stated = [SheetGrid(*shape, cell, gap, options.origin) for cell in (size, size.turned)]
    if fitting := [*likely, *(grid for grid in stated if grid.fits(page.size))]:
        return fitting[0]
    raise UsageError(
        f"{shape[0]} columns and {shape[1]} rows of {size} do not fit page {page.number}, which is "
        f"{page.size}. Check --grid, --size, --origin, --gap and --pages."
        + _suggestion(page, options)
    )


def _suggestion(page: Page, options: PdfOptions) -> str:
    likely = pdf_grid.likely_grids(Sheet(page), None, options.size, options.gap or (0, 0), None)
    if len(likely) != 1:
        return ""
    [(columns, rows, cell, *_)] = likely
    return f" It looks like --grid {columns}x{rows} --size {size_name(cell.upright)}."


def _card_and_bleed(page: Page, options: PdfOptions) -> tuple[Size, float]:
    """Return the card that a whole page is, and the bleed that it has."""
    trim, bleed = page.trim_and_bleed() or (Rect(0, 0, *page.size), None)
    if size := options.size:
        upright = size.turned if shapes.is_sideways(trim.size, size) else size
        known = shapes.known_bleed(trim.grown(bleed or 0).size, upright, bleed)
        if known is not None:
            return size, known
        if trim.width * trim.height < 1.5 * size.width * size.height:
            return size, 0
    elif bleed is None and (found := shapes.preset_by_size(trim.size)):
        return found
    elif shapes.is_card_sized(trim.size):
        return Size(*(round(side, 2) for side in trim.size.upright)), bleed or 0
    raise UsageError(
        f"page {page.number} is {page.size}, which is more than one card. Say how it is cut with "
        "--grid COLUMNSxROWS and --size, and choose the cards' pages with --pages."
        + _suggestion(page, options)
    )


def _check_sizes(pdf: Pdf, numbers: Sequence[int], grid: SheetGrid | None) -> None:
    sizes = pdf.sizes()
    first = sizes[numbers[0] - 1]
    for number in numbers:
        size = sizes[number - 1]
        is_alike = all(abs(a - b) < 2 for a, b in zip(size.upright, first.upright, strict=True))
        if not (grid.fits(size) if grid else is_alike):
            raise UsageError(
                f"page {number} is {size}, and page {numbers[0]} is {first}. "
                "Choose the pages that are laid out alike with --pages."
            )


def _mirrors_columns(page: Size, flip: str | None) -> bool:
    is_upright = page.width <= page.height
    if flip is None and not is_upright:
        raise UsageError(
            "these pages lie on their sides, so say which edge they turn on: --flip short if the "
            "backs are upright and in the same rows as their fronts, or else --flip long."
        )
    return is_upright == (flip != "short")
