"""Where the cards lie on a sheet, and whether the sheet's marks and edges agree."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from deckkit import presets
from deckkit.drawing.geometry import union
from deckkit.pictures.pdfs import Page
from deckkit.units import INCH, Rect, Size

DENSITY = 8  # Pixels a millimetre, for looking at a sheet.
_OVERHANG = 0.5  # In mm. Cells may pass the page's edge by this much.
_VISIBLE = 24  # Levels out of 255.
_SHORTEST_LINE = 0.75
_NEAR, _NEAR_CORNER = 0.2, 5  # A card's edge is straight this far from its rounded corner.
_CLEAR_OF_NEIGHBOURS = 5.5  # A neighbour's bleed and crop marks reach no further into a cell.
_LEAST_INK = 0.3  # Square millimetres: a full stop.
_CAPTION_HEIGHT, _CAPTION_ZONE = 4.5, 0.86  # The zone begins this far down a cell.
_CAPTION_INK = 150


class SheetGrid(NamedTuple):
    columns: int
    rows: int
    cell: Size
    gap: tuple[float, float] = (0, 0)
    origin: tuple[float, float] | None = None  # Of the first cell. None centres the grid.

    def cells(self, page: Size) -> list[Rect]:
        """Return the cells in reading order."""
        across, down = self.cell.width + self.gap[0], self.cell.height + self.gap[1]
        width, height = self.columns * across - self.gap[0], self.rows * down - self.gap[1]
        x, y = self.origin or ((page.width - width) / 2, (page.height - height) / 2)
        return [
            Rect(x + column * across, y + row * down, *self.cell)
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def fits(self, page: Size) -> bool:
        return all(map(Rect(0, 0, *page).grown(_OVERHANG).holds, self.cells(page)))


class Sheet:
    """A page's pixels, for telling where its cards are."""

    def __init__(self, page: Page) -> None:
        self.size = page.size
        self.image = page.pixels(Rect(0, 0, *page.size), DENSITY * INCH)
        self._density = self.image.width / page.size.width
        levels = self.image.crop((0, 0, self.image.width, DENSITY)).convert("L")
        paper = ImageStat.Stat(levels).median[0]  # A scan's paper is not quite white.
        least = (paper if paper > 200 else 255) - _VISIBLE * 2 // 3
        red, green, blue = self.image.split()
        darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
        self._ink = darkest.point(lambda level: 255 if level < least else 0)
        self._lines = (
            self._upright_lines(self.image),
            self._upright_lines(self.image.transpose(Image.Transpose.TRANSPOSE)),
        )

    def is_full(self, cell: Rect, turn: int = 0) -> bool:
        """Tell a card from a cell with only marks, a neighbour's bleed or the page's caption.

        `turn` stands the page upright, so that the caption is at the foot.
        """
        inner = self._ink_in(cell.grown(-min(_CLEAR_OF_NEIGHBOURS, min(cell.size) / 6)))
        inner = inner.rotate(-turn, expand=True)
        if (box := inner.getbbox()) and inner.histogram()[255] > _LEAST_INK * self._density**2:
            is_one_line = box[3] - box[1] < _CAPTION_HEIGHT * self._density
            if not (is_one_line and box[1] > _CAPTION_ZONE * inner.height):
                return True
        # A card that is all border has ink along all four sides.
        x, y, width, height = ring = cell.grown(-1)
        sides = [Rect(each, y, 0.3, height) for each in (x, ring.right - 0.3)]
        sides += [Rect(x, each, width, 0.3) for each in (y, ring.bottom - 0.3)]
        return all(ImageStat.Stat(self._ink_in(side)).mean[0] > 230 for side in sides)

    def agrees_with(self, cells: Sequence[Rect]) -> bool:
        """Tell whether a mark or an edge lies along each side of a block of cells, with no more
        cards around it. Between butted cards of one colour there is nothing to see.
        """
        if (block := union(cells)) is None:
            return False
        return self.shows_every_cut([block]) and not self._has_cards_around(block)

    def shows_every_cut(self, cells: Sequence[Rect]) -> bool:
        across = sorted({x for cell in cells for x in (cell.x, cell.right)})
        down = sorted({y for cell in cells for y in (cell.y, cell.bottom)})
        return self._has_lines(0, across, down) and self._has_lines(1, down, across)

    def marked_origin(self, cells: Sequence[Rect]) -> tuple[float, float] | None:
        """Return the one place to which the cells can be moved to agree with the sheet."""
        found = []
        for axis, length in enumerate((union(cells) or Rect(0, 0, 0, 0)).size):
            starts = (step / 20 for step in range(round((self.size[axis] - length) * 20)))
            halves = [self.size[1 - axis] / 2] * 2
            fit = [at for at in starts if self._has_lines(axis, (at, at + length), halves)]
            if not fit or fit[-1] - fit[0] > 1:
                return None
            found.append((fit[0] + fit[-1]) / 2)
        return found[0], found[1]

    def _has_lines(self, axis: int, cuts: Sequence[float], crossing: Sequence[float]) -> bool:
        """Tell whether a line lies along both ends of each cut. Art has lines everywhere else."""
        lines, length = self._lines[axis], self.size[1 - axis]
        ends = [(0, crossing[0] + _NEAR_CORNER), (crossing[-1] - _NEAR_CORNER, length)]
        rows = [[round(at / length * lines.height) for at in end] for end in ends]
        for cut in cuts:
            left, right = (round((cut + each) * self._density) for each in (-_NEAR, _NEAR))
            areas = ((left, top, right + 1, bottom) for top, bottom in rows)
            is_page_edge = not _OVERHANG < cut < self.size[axis] - _OVERHANG
            if not (is_page_edge or all(lines.crop(area).getbbox() for area in areas)):
                return False
        return True

    def _has_cards_around(self, block: Rect) -> bool:
        """Tell whether there is more around a block than bleed, marks and captions."""
        x, y, *_ = block = block.grown(_CLEAR_OF_NEIGHBOURS)
        margins = (
            Rect.between(0, y, x, block.bottom),
            Rect.between(x, 0, block.right, y),
            Rect.between(block.right, y, self.size.width, block.bottom),
            Rect.between(x, block.bottom, block.right, self.size.height),
        )
        inks = (self._ink_in(each).histogram()[255] for each in margins if min(each.size) > 0)
        return any(ink > _CAPTION_INK * self._density**2 for ink in inks)

    def _ink_in(self, area: Rect) -> Image.Image:
        left, top = round(area.x * self._density), round(area.y * self._density)
        width, height = (max(1, round(side * self._density)) for side in area.size)
        return self._ink.crop((left, top, left + width, top + height))

    def _upright_lines(self, image: Image.Image) -> Image.Image:
        """Return a mask of where edges run straight down, with a row for each `_SHORTEST_LINE`."""
        steps = ImageChops.difference(image, ImageChops.offset(image, 1, 0)).convert("L")
        edges = steps.point(lambda step: 255 if step > _VISIBLE / 2 else 0)
        runs = edges.reduce((1, round(_SHORTEST_LINE * self._density)))
        return runs.point(lambda share: 255 if share == 255 else 0)


def likely_grids(
    sheet: Sheet,
    shape: tuple[int, int] | None,
    size: Size | None,
    gap: tuple[float, float],
    origin: tuple[float, float] | None,
) -> list[SheetGrid]:
    """Return the grids that the sheet's marks agree with best, filling in what is None."""

    def candidates() -> Iterator[SheetGrid]:
        for card in [size] if size else presets.sizes("cards").values():
            for cell in dict.fromkeys([card, card.turned]):
                most = [int(side // own) for side, own in zip(sheet.size, cell, strict=True)]
                fullest = [(most[0] - a, most[1] - b) for a in (0, 1) for b in (0, 1)]
                for columns, rows in [shape] if shape else fullest:
                    yield SheetGrid(columns, rows, cell, gap, origin)

    found = [
        grid
        for grid in candidates()
        if min(grid[:2]) > 0 and grid.fits(sheet.size) and sheet.agrees_with(grid.cells(sheet.size))
    ]

    def rank(grid: SheetGrid) -> int:
        # Nine poker cards cover as much as eighteen minis, and only the inner cuts tell them apart.
        count = grid.columns * grid.rows
        return count if sheet.shows_every_cut(grid.cells(sheet.size)) else -count

    return [grid for grid in found if rank(grid) == max(map(rank, found))]
