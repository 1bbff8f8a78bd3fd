"""The targets for a screen: one image a face, and Tabletop Simulator."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from deckkit.compose.face import Face
from deckkit.deck.model import Deck
from deckkit.drawing.geometry import shift
from deckkit.drawing.model import Page, place
from deckkit.options import Options
from deckkit.output import raster, tts
from deckkit.pictures import MOST_PIXELS
from deckkit.pipeline.components import Components, DrawnCard
from deckkit.pipeline.results import Files, Output, Progress, Result, combined
from deckkit.problems import UsageError, counted
from deckkit.units import Rect, Size


class PngFiles(NamedTuple):
    pages: Mapping[str, tuple[Page, raster.Pixels]]  # By the file's name within the output.
    dpi: int
    beside: Sequence[tuple[str, bytes]] = ()  # Other files, for the same folder.

    def files(self, name: str, deck: Deck, folder: Path, progress: Progress) -> Files:
        names = progress([name + each for each in self.pages], name.rstrip("/"))
        images = raster.images(list(self.pages.values()))
        yield from raster.pngs(zip(names, images, strict=True), self.dpi)
        yield from ((name + each, data) for each, data in self.beside)


class TabletopFiles(NamedTuple):
    piles: Mapping[str, tts.Pile]
    url: str | None  # Where the images will be uploaded.

    def files(self, name: str, deck: Deck, folder: Path, progress: Progress) -> Files:
        sheets = tts.images(self.piles, partial(progress, label=name.rstrip("/")))
        yield from raster.pngs(((name + each, image) for each, image in sheets), tts.DPI)
        base = self.url.rstrip("/") if self.url else (folder / name).absolute().as_uri()
        saved = tts.saved_object(deck.title, self.piles, lambda each: f"{base}/{quote(each)}")
        yield f"{name}{deck.name}.json", saved


def target(game: Components, options: Options) -> Result:
    return combined(
        _png(game.cards, options) if game.cards and options.png else Result(),
        _tts(game.cards, options) if game.cards and options.tts else Result(),
    )


def _png(drawn: Sequence[DrawnCard], options: Options) -> Result:
    faces = {card.id: front for card, front, _ in drawn}
    faces |= {card.reverse: back for card, _, back in drawn if card.reverse}
    pages, bleed = {}, options.png_bleed
    for name, face in (faces | _backs(drawn)).items():
        size = Rect(0, 0, *face.size).grown(bleed).size
        width, height = pixels = raster.size_at(size, options.dpi)
        if width * height > MOST_PIXELS:
            raise UsageError(f"at {options.dpi} dpi a card is over 100 megapixels: lower --dpi")
        pages[f"{name}.png"] = Page(size, (place(face.picture, shift(bleed, bleed)),)), pixels
    folder, summary = options.named("png"), f"{counted(len(pages), 'image')} at {options.dpi} dpi"
    content = PngFiles(pages, options.dpi)
    return Result([Output(f"{folder}/", summary, content, (f"{folder}/*.png",))])


def _backs(drawn: Sequence[DrawnCard]) -> dict[str, Face]:
    """Name each different back once. No id starts with '_', so no card's image has such a name."""
    first: dict[tuple[str, bytes], DrawnCard] = {}
    for each in drawn:
        if not each.card.reverse:
            first.setdefault((each.card.set, each.back.picture.digest), each)
    in_set = Counter(set_name for set_name, _ in first)
    return {
        f"_back-{card.set}.{card.id}" if in_set[card.set] > 1 else f"_back-{card.set}": back
        for card, _, back in first.values()
    }


def _tts(drawn: Sequence[DrawnCard], options: Options) -> Result:
    by_set: dict[tuple[str, Size], list[tts.TableCard]] = {}
    for card, front, back in drawn:
        on_table = tts.TableCard(
            card.label, card.copies, front.picture, back.picture, card.description
        )
        by_set.setdefault((card.set, front.size), []).append(on_table)
    piles = {name: tts.Pile(size, cards) for (name, size), cards in by_set.items()}
    folder, sheets = options.named("tts"), counted(tts.sheet_count(piles), "sheet")
    summary = f"{sheets} and a saved object for Tabletop Simulator"
    content = TabletopFiles(piles, options.tts_url)
    note = "To play with others, use Upload All in the game's Cloud Manager, or give --tts-url."
    output = Output(f"{folder}/", summary, content, (f"{folder}/*.png",))
    return Result([output], notes=[] if options.tts_url else [note])
