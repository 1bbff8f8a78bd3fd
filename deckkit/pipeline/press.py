"""The target for a print shop: the game drawn to its needs, preflighted, as PDFs or images."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckkit import presets
from deckkit.checks.press import preflight, unlisted_sizes
from deckkit.compose.face import BLEED, RenderSettings
from deckkit.compose.faces import FaceSource
from deckkit.deck.model import Card
from deckkit.drawing.model import Page
from deckkit.impose.sheets import Setup
from deckkit.options import Options
from deckkit.options.vendors import Vendor
from deckkit.pipeline import components, press_images, press_pdfs
from deckkit.pipeline.components import Components, DrawnCard
from deckkit.pipeline.results import Progress, Result, combined
from deckkit.problems import Problem, errors
from deckkit.units import Size

_BOARD_SHEET = "sra3"  # The largest that a shop can be assumed to have.
_ANY_SHEET = Size(5000, 5000)


def draw(
    source: FaceSource, cards: Sequence[Card], options: Options, vendor: Vendor, progress: Progress
) -> Components:
    bleed, sheet = vendor.bleed, presets.sizes("papers")[_BOARD_SHEET]
    if vendor.output == "images":
        bleed, sheet = press_images.bleed_for(source.deck, vendor), _ANY_SHEET
    settings = RenderSettings(max(bleed, BLEED), False, vendor.safe, vendor.least_dpi, vendor.bleed)
    faces = source.faces(settings)
    return components.draw(faces, cards, replace(options, setup=Setup(sheet)), progress)


def target(game: Components, options: Options, vendor: Vendor, progress: Progress) -> Result:
    folder = f"press-{vendor.name}{options.suffix}"
    unlisted = unlisted_sizes(game.faces.deck, vendor) if game.cards else ()
    preflight = Result(problems=[*unlisted, *_preflight(game.cards, vendor, progress)])
    if vendor.output == "images":
        files = press_images.target(game, options, vendor, folder)
    else:
        files = press_pdfs.target(game, options, vendor, folder, progress)
    return combined(game.findings, preflight, files)


def verdict(result: Result, vendor: Vendor, elsewhere: Sequence[Problem]) -> Result:
    """Note how the shop's files fared in the checks, unless the build has errors."""
    how = "have warnings from" if result.problems else "pass"
    note = f"The files for {vendor.name} {how} deckkit's checks. Ask the shop for a proof."
    is_made = result.outputs and not errors([*elsewhere, *result.problems])
    return Result(notes=[note] if is_made else [])


def _preflight(drawn: Sequence[DrawnCard], vendor: Vendor, progress: Progress) -> Iterator[Problem]:
    seen = set()
    for card, front, back in progress(drawn, "Preflight"):
        for face in (front, back):
            if face.picture.digest not in seen:
                seen.add(face.picture.digest)
                for problem in preflight(Page(face.size, (face.picture,)), vendor):
                    yield replace(problem, place=card.place, card=card.id)
