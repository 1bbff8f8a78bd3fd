"""For shops that take images: one a face, of the shop's exact size, and a list of quantities."""

import csv
import io
from collections.abc import Iterator

from deckkit.compose.face import Face
from deckkit.deck.model import Deck
from deckkit.drawing.geometry import shift, turn
from deckkit.drawing.model import Page, place
from deckkit.options import Options
from deckkit.options.vendors import IMAGE_DPI as DPI
from deckkit.options.vendors import Vendor
from deckkit.output import raster
from deckkit.pipeline.components import Components
from deckkit.pipeline.images import PngFiles
from deckkit.pipeline.results import Output, Result
from deckkit.problems import Problem, counted
from deckkit.units import INCH, Rect, Size

_SAME_SIZE = 0.11  # Millimetres.


def canvas_for(size: Size, vendor: Vendor) -> raster.Pixels | None:
    for trim, pixels in vendor.pixels.items():
        if all(abs(a - b) < _SAME_SIZE for a, b in zip(trim, size.upright, strict=True)):
            return pixels
    with_bleed = Rect(0, 0, *size.upright).grown(vendor.bleed).size
    return raster.size_at(with_bleed, DPI) if vendor.other_sizes else None


def bleed_for(deck: Deck, vendor: Vendor) -> float:
    """Return the bleed that fills the shop's canvas around a card at true size."""
    spare = [
        (pixels / DPI * INCH - side) / 2
        for each in deck.sets.values()
        for pixels, side in zip(
            canvas_for(each.size, vendor) or (), each.size.upright, strict=False
        )
    ]
    return max([vendor.bleed, *spare]) + 0.1


def target(game: Components, options: Options, vendor: Vendor, folder: str) -> Result:
    note = f"{vendor.name} gets the cards alone: its booklets and boxes have templates of its own."
    notes = [note] if {"rules", "box"} & set(options.parts) else []
    drawn, refused = game.cards, list(_refused_sizes(game.faces.deck, vendor))
    if refused or not drawn:
        return Result(problems=refused, notes=notes)
    digits = max(3, len(str(len(drawn))))
    faces: dict[str, tuple[Face, int]] = {}
    backs: dict[tuple[bytes, Size], str] = {}
    rows = [["order", "id", "face", "back", "quantity"]]
    for order, (card, front, back) in enumerate(drawn, 1):
        name = f"{order:0{digits}}-{card.id}.png"
        next_name = f"back-{len(backs) + 1:0{digits}}.png"
        back_name = backs.setdefault((back.picture.digest, back.size), next_name)
        # Turned opposite ways, the two sides of a landscape card have their tops at one edge.
        faces |= {name: (front, 90), back_name: (back, -90)}
        rows.append([str(order), card.id, name, back_name, str(card.copies)])
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    pages = {name: _on_canvas(*each, vendor) for name, each in faces.items()}
    content = PngFiles(pages, DPI, [("quantities.csv", table.getvalue().encode())])
    total = counted(sum(each.card.copies for each in drawn), "card")
    summary = f"{counted(len(faces), 'image')}, and quantities.csv for {total}"
    return Result([Output(f"{folder}/", summary, content, (f"{folder}/*.png",))], notes=notes)


def _refused_sizes(deck: Deck, vendor: Vendor) -> Iterator[Problem]:
    hint = "In a vendor file of your own, list the size under 'pixels'."
    if vendor.pixels:
        hint = f"It prints {', '.join(map(str, vendor.pixels))}. {hint}"
    for each in deck.sets.values():
        if each.cards and not canvas_for(each.size, vendor):
            message = f"{vendor.name} has no card of {each.size}"
            yield Problem("bad-value", message, each.size_place, hint)


def _on_canvas(face: Face, landscape_turn: int, vendor: Vendor) -> tuple[Page, raster.Pixels]:
    pixels = canvas_for(face.size, vendor)
    assert pixels is not None
    canvas, size = Size(pixels[0] / DPI * INCH, pixels[1] / DPI * INCH), face.size
    upright = turn(landscape_turn if size.width > size.height else 0)
    centred = shift(-size.width / 2, -size.height / 2)
    matrix = shift(canvas.width / 2, canvas.height / 2) @ upright @ centred
    return Page(canvas, (place(face.picture, matrix),)), pixels
