"""The target for a cutting machine: sheets of cards and boxes, and the cuts that match them."""

from collections.abc import Sequence
from dataclasses import replace

from deckkit.compose.faces import FaceSource
from deckkit.deck.model import Card
from deckkit.options import Options
from deckkit.pipeline import components
from deckkit.pipeline.components import Components
from deckkit.pipeline.cutters import cricut, silhouette
from deckkit.pipeline.results import Progress, Result

_UNTRIED = "No cutting machine has been tried with these files, so cut one sheet of paper first."


def draw(
    source: FaceSource, cards: Sequence[Card], options: Options, progress: Progress
) -> Components:
    """Draw the cards, and boxes that fit the area in which the machine can cut."""
    machine = silhouette if options.cutter == "silhouette" else cricut
    faces = source.faces(components.home_settings(options))
    parts = tuple(part for part in options.parts if part != "rules")
    setup = machine.box_setup(faces, options) if "box" in parts else options.setup
    wanted = replace(options, parts=parts, setup=setup)
    return components.draw(faces, cards, wanted, progress, source.default_faces)


def target(game: Components, options: Options) -> Result:
    machine = silhouette if options.cutter == "silhouette" else cricut
    result: Result = machine.target(game, options)
    folder = f"cutter-{options.cutter}/"
    outputs = [
        each._replace(name=folder + each.name, replaces=tuple(folder + n for n in each.replaces))
        for each in result.outputs
    ]
    notes = [*game.findings.notes, *result.notes, _UNTRIED]
    if "rules" in options.parts and not options.pdf:
        notes.append("Booklets are cut by hand: add --pdf to print one.")
    return Result(outputs, result.problems, notes, [folder + name for name in result.outdated])
