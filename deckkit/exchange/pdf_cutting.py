"""Cutting a print-and-play PDF into a picture for each card and each back."""

import io
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from deckkit import files
from deckkit.drawing import geometry
from deckkit.exchange import pdf_layout, pdf_proof
from deckkit.exchange.pdf_grid import Sheet
from deckkit.exchange.pdf_layout import PdfLayout, PdfOptions
from deckkit.exchange.pdf_proof import Cut
from deckkit.exchange.picture_deck import MAIN_SET, PictureDeck, PictureSet
from deckkit.impose.sheets import mirrored
from deckkit.pictures import edges, palette, pdfs, shapes
from deckkit.pictures.pdfs import Page, Pdf
from deckkit.problems import DeckError, Fault, Place, UsageError, counted, shown
from deckkit.units import INCH, Rect

PROOF = "proof.png"
LARGEST_PDF = 500_000_000
_CUT_LINE = 0.25  # In mm. Lines, marks and a neighbour's edge lie this far inside a cut.
_SAME_LEVEL = 20


class _Side(NamedTuple):
    """One side of a card, cut out."""

    data: bytes
    suffix: str
    small: Image.Image

    def resembles(self, other: "_Side") -> bool:
        """Tell whether two sides have one design, though a number on them may differ."""
        return not _differences(self.small, other.small).getbbox()

    def looks_like(self, other: "_Side") -> bool:
        """Tell whether two sides differ at most by edges that fell on the next pixel."""
        if self.data == other.data or not self.resembles(other):
            return self.data == other.data
        one, two = (Image.open(io.BytesIO(side.data)) for side in (self, other))
        return one.size == two.size and not _differences(one, two).reduce(2).histogram()[255]


def _differences(one: Image.Image, other: Image.Image) -> Image.Image:
    bands = ImageChops.difference(one, other).split()
    return reduce(ImageChops.lighter, bands).point(lambda by: 255 if by > _SAME_LEVEL else 0)


class _Card(NamedTuple):
    front: _Side
    back: _Side | None
    sheet: int  # Counted from 0.


class _CutSheet(NamedTuple):
    cards: list[_Card]
    proofs: list[Image.Image]
    empty_cells: int
    is_doubtful: bool  # The cuts are off its marks and edges, or leave much of it out.
    marked_origin: tuple[float, float] | None  # Where they would, if it is doubtful.


def read(path: Path, options: PdfOptions) -> PictureDeck:
    """Raise DeckError if the PDF is unusable, and UsageError if the options do not suit it."""
    try:
        pdf = Pdf(files.read_bytes(path, LARGEST_PDF), path.name)
        layout = pdf_layout.of(pdf, options)
        sheets: list[_CutSheet] = []
        cards: list[_Card] = []
        for index in range(len(layout.pages)):
            sheets.append(_cut_sheet(pdf, layout, index, len(cards) + 1))
            cards += _sharing_backs(sheets[-1].cards, cards)
        if not cards:
            hint = "Check --pages, and that this is the right file."
            raise Fault("bad-value", "there are no cards: every cell is empty", hint=hint)
    except Fault as fault:
        raise DeckError([fault.at(Place(path))]) from fault
    if not options.backs and not any(back for _, back in layout.pages):
        _refuse_unnamed_backs(cards)
    pictures, shared, back_name = _pictures(cards)
    pictures[PROOF] = pdf_proof.joined([proof for sheet in sheets for proof in sheet.proofs])
    fronts = [card.front.small for card in palette.spread(cards)]
    return PictureDeck(
        {MAIN_SET: PictureSet("cards", layout.size, layout.bleed, back_name, len(cards))},
        pictures,
        palette.of(fronts, shared and shared.small),
        [*layout.guesses, *_report(path, layout, sheets)],
    )


def _cut_sheet(pdf: Pdf, layout: PdfLayout, index: int, first_number: int) -> _CutSheet:
    front_page, back_page = layout.pages[index]
    with pdf.page(front_page) as page:
        sheet, cells = Sheet(page), _cells(page, layout)
        turn = _upright_turn(page, cells[0], layout)
        full = [cell for cell in _in_reading_order(cells, turn) if sheet.is_full(cell, turn)]
        fronts = [_cut(page, cell, turn, layout) for cell in full]
    numbers = {cell: str(number) for number, cell in enumerate(full, first_number)}
    proofs = [pdf_proof.of_page(sheet, front_page, [Cut(c, numbers.get(c)) for c in cells])]
    backs: Sequence[_Side | None] = [None] * len(full)
    if back_page:
        with pdf.page(back_page) as page:
            reverse, behind = Sheet(page), dict(zip(cells, _cells(page, layout), strict=True))
            if (mirrors := layout.mirrors_columns) is not None:
                behind = {c: mirrored(b, page.size, mirrors) for c, b in behind.items()}
            _check_backs(reverse, {behind[cell]: cell in full for cell in cells}, back_page)
            # Seen from behind, a turn goes the other way. Mirrored rows stand on their heads.
            turn = -turn + (180 if mirrors is False else 0)
            backs = [_cut(page, behind[cell], turn, layout) for cell in full]
        cuts = [Cut(behind[c], f"back of {numbers[c]}" if c in numbers else None) for c in cells]
        proofs.append(pdf_proof.of_page(reverse, back_page, cuts))
    cards = [_Card(front, back, index) for front, back in zip(fronts, backs, strict=True)]
    is_doubtful = bool(layout.grid) and not (sheet.agrees_with(cells) or sheet.agrees_with(full))
    origin = sheet.marked_origin(cells) if is_doubtful else None
    return _CutSheet(cards, proofs, len(cells) - len(full), is_doubtful, origin)


def _cells(page: Page, layout: PdfLayout) -> list[Rect]:
    if layout.grid:
        return layout.grid.cells(page.size)
    stated = page.trim_and_bleed()
    return [stated[0] if stated else Rect(0, 0, *page.size).grown(-layout.bleed)]


def _upright_turn(page: Page, cell: Rect, layout: PdfLayout) -> int:
    """Return the clockwise turn that stands up cards which were laid on their sides."""
    if not layout.grid or not shapes.is_sideways(cell.size, layout.size):
        return 0
    angle = page.text_angle()
    return -angle if angle in (90, 270) else 0


def _in_reading_order(cells: Sequence[Rect], turn: int) -> list[Rect]:
    upright = geometry.turn(turn)
    return sorted(cells, key=lambda cell: upright.apply(cell.x, cell.y)[::-1])


def _cut(page: Page, cell: Rect, turn: int, layout: PdfLayout) -> _Side:
    image = page.pixels(cell.grown(layout.bleed), page.dpi).rotate(-turn, expand=True)
    if layout.grid:
        image = edges.extended(image, 0, fringe=round(_CUT_LINE / INCH * page.dpi))
    return _Side(*pdfs.encoded(image, page.dpi), image.resize(palette.SAMPLE, Image.Resampling.BOX))


def _check_backs(sheet: Sheet, has_front: dict[Rect, bool], number: int) -> None:
    """Notice a wrong flip on a partly filled sheet: backs with no front, and the reverse."""
    kinds = {(is_card, sheet.is_full(cell)) for cell, is_card in has_front.items()}
    if {(True, False), (False, True)} <= kinds:
        raise UsageError(
            f"the backs on page {number} are not behind their fronts. Try --backs duplex with "
            "--flip long or --flip short, or --backs next if the page is not mirrored."
        )


def _sharing_backs(cards: Sequence[_Card], earlier: Sequence[_Card]) -> list[_Card]:
    """Give cards whose backs look the same the very same back, so that none is marked by it."""
    known = list({id(card.back): card.back for card in earlier if card.back}.values())
    found = []
    for card in cards:
        if back := card.back:
            same = next(
                (each for each in [*known[:4], *known[4:][-4:]] if each.looks_like(back)), None
            )
            known += [] if same else [back]
            back = same or back
        found.append(card._replace(back=back))
    return found


def _refuse_unnamed_backs(cards: Sequence[_Card]) -> None:
    second = [card.front for card in cards if card.sheet % 2]
    first = [card.front for card in cards if not card.sheet % 2]
    is_one_design = len(second) > 1 and all(map(second[0].resembles, second))
    if is_one_design and not all(map(second[0].resembles, first)):
        raise UsageError(
            "every second page has one design, which looks like the backs. Give --backs duplex "
            "if the pages are for two-sided printing, --backs next, or --backs none."
        )


def _pictures(cards: Sequence[_Card]) -> tuple[dict[str, bytes], _Side | None, str | None]:
    """Return the pictures by name, and the commonest back with its name."""
    uses = Counter(id(card.back) for card in cards)
    shared = max((card.back for card in cards), key=lambda back: uses[id(back)])
    name = shared and f"cards/back{shared.suffix}"
    pictures = {name: shared.data} if name and shared else {}
    for number, (front, back, _) in enumerate(cards, 1):
        pictures[f"cards/card-{number:03}{front.suffix}"] = front.data
        if back and back is not shared:
            pictures[f"cards/card-{number:03}-back{back.suffix}"] = back.data
    return pictures, shared, name


def _report(path: Path, layout: PdfLayout, sheets: Sequence[_CutSheet]) -> list[str]:
    cards = counted(sum(len(sheet.cards) for sheet in sheets), "card")
    backs = "with their backs" if layout.pages[0][1] else "with no backs (see --backs)"
    lines = [f"Cut {shown(path)} into {cards}, {backs}."]
    if empty := sum(sheet.empty_cells for sheet in sheets):
        lines.append(f"Skipped {counted(empty, 'empty cell' if layout.grid else 'empty page')}.")
    last = [card.front for card in sheets[-1].cards]
    if sheets[1:] and last[1:] and not layout.pages[0][1] and all(map(last[0].resembles, last)):
        lines.append("The last page has one design. If it is the backs, give --backs last.")
    pages = zip(layout.pages, sheets, strict=True)
    if doubtful := [str(front) for (front, _), sheet in pages if sheet.is_doubtful]:
        lines.append(
            f"The grid does not match the marks and edges of {'pages' if doubtful[1:] else 'page'} "
            f"{', '.join(doubtful)}. Check --size, --origin, --gap and --pages."
        )
    if origin := next(filter(None, (sheet.marked_origin for sheet in sheets)), None):
        lines.append(f"The marks suggest --origin {origin[0]:.1f},{origin[1]:.1f}.")
    return lines
