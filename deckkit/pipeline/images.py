"""Cards for a screen: one image a face, and Tabletop Simulator."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from deckkit.compose.easel import Face
from deckkit.deck.model import Card
from deckkit.drawing import bitmaps
from deckkit.drawing.geometry import shift
from deckkit.drawing.model import Page, place
from deckkit.output import raster, tts
from deckkit.pipeline.job import Drawn, Job
from deckkit.pipeline.proof import Files, Output, Progress
from deckkit.problems import UsageError, counted
from deckkit.units import Rect


def add(job: Job, cards: Sequence[Card]) -> None:
    if cards:
        drawn = job.draw(cards, job.at_home)
        if job.options.png:
            _png(job, drawn)
        if job.options.tts:
            _tts(job, drawn)


def _png(job: Job, drawn: Sequence[Drawn]) -> None:
    options, bleed = job.options, job.options.png_bleed
    folder = options.named("png")
    faces = {card.id: sides.front for card, sides in drawn}
    faces |= {card.reverse: sides.back for card, sides in drawn if card.reverse}
    faces |= _backs(drawn)
    names = [f"{folder}/{name}.png" for name in faces]
    pages = [
        Page(Rect(0, 0, *face.size).grown(bleed).size, (place(face.picture, shift(bleed, bleed)),))
        for face in faces.values()
    ]
    sized = [(page, raster.size_at(page.size, options.dpi)) for page in pages]
    if any(width * height > bitmaps.MOST_PIXELS for _, (width, height) in sized):
        raise UsageError(f"at {options.dpi} dpi a card is over 100 megapixels: lower --dpi")

    def files(_: Path, progress: Progress) -> Files:
        return raster.pngs(
            zip(progress(names, folder), raster.images(sized), strict=True), options.dpi
        )

    summary = f"{counted(len(names), 'image')} at {options.dpi} dpi"
    job.outputs.append(Output(f"{folder}/", summary, files, (f"{folder}/*.png",)))


def _backs(drawn: Sequence[Drawn]) -> dict[str, Face]:
    """Name each different back once. No id starts with '_', so no card's image has such a name."""
    first: dict[tuple[str, bytes], Drawn] = {}
    for each in drawn:
        if not each.card.reverse:
            first.setdefault((each.card.set, each.sides.back.picture.digest), each)
    in_set = Counter(set_name for set_name, _ in first)
    return {
        f"_back-{card.set}" + f".{card.id}" * (in_set[card.set] > 1): sides.back
        for card, sides in first.values()
    }


def _tts(job: Job, drawn: Sequence[Drawn]) -> None:
    deck, base = job.deck, job.options.tts_url
    folder = job.options.named("tts")
    by_set: dict[str, list[tts.TableCard]] = {}
    for card, (front, back) in drawn:
        by_set.setdefault(card.set, []).append(
            tts.TableCard(card.label, card.copies, front.picture, back.picture)
        )
    piles = {name: tts.Pile(deck.sets[name].size, cards) for name, cards in by_set.items()}

    def files(out: Path, progress: Progress) -> Files:
        def url_of(name: str) -> str:
            return (
                f"{base.rstrip('/')}/{quote(name)}"
                if base
                else (out / folder / name).absolute().as_uri()
            )

        steps = progress(range(2 * tts.sheet_count(piles)), folder)
        sheets = (
            (f"{folder}/{name}", image)
            for _, (name, image) in zip(steps, tts.images(piles), strict=True)
        )
        yield from raster.pngs(sheets, tts.DPI)
        yield f"{folder}/{deck.name}.json", tts.saved_object(deck.title, piles, url_of)

    summary = (
        f"{counted(tts.sheet_count(piles), 'sheet')} and a saved object for Tabletop Simulator"
    )
    job.outputs.append(Output(f"{folder}/", summary, files, (f"{folder}/*.png",)))
    if not base:
        job.notes.append("To play on the table with others, upload its images and give --tts-url.")
