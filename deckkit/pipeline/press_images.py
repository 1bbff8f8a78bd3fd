"""For shops that take images: one a face or page, of the shop's exact size, and the box."""

import csv
import io
from collections.abc import Sequence

from deckkit.checks import press as press_checks
from deckkit.compose.face import Face
from deckkit.deck.model import Deck
from deckkit.drawing.geometry import shift, turn
from deckkit.drawing.model import Page, Picture, place
from deckkit.options import Options
from deckkit.options.vendors import IMAGE_DPI as DPI
from deckkit.options.vendors import Vendor, is_among
from deckkit.output import raster
from deckkit.pipeline import press_boxes
from deckkit.pipeline.components import Components, DrawnCard
from deckkit.pipeline.images import PngFiles
from deckkit.pipeline.results import Output, Result, combined
from deckkit.problems import counted
from deckkit.units import INCH, Rect, Size


def canvas_for(size: Size, vendor: Vendor) -> raster.Pixels:
    """Return the shop's canvas for a size, upright, or else one of that size with its bleed."""
    for trim, pixels in vendor.pixels.items():
        if is_among(size, [trim]):
            return pixels
    return raster.size_at(Rect(0, 0, *size.upright).grown(vendor.bleed).size, DPI)


def bleed_for(deck: Deck, vendor: Vendor) -> float:
    """Return the bleed that fills the shop's canvas around a card or a page at true size."""
    spare = [
        (pixels / DPI * INCH - side) / 2
        for size in (deck.booklet_size, *(each.size for each in deck.sets.values()))
        for pixels, side in zip(canvas_for(size, vendor), size.upright, strict=True)
    ]
    return max([vendor.bleed, vendor.box_bleed, *spare]) + 0.1


def target(game: Components, options: Options, vendor: Vendor, folder: str) -> Result:
    if game.cards and (refused := list(press_checks.refused_sizes(game.faces.deck, vendor))):
        return Result(problems=refused)
    results = [_cards(game.cards, vendor, folder)] if game.cards else []
    if (rules := game.booklet) and rules.pages:
        results.append(_rules(rules.pages, rules.size, vendor, f"{folder}/rules"))
    if game.boxes and (kits := game.boxes.plan.kits):
        results.append(press_boxes.target(kits, game.faces, vendor, f"{folder}/box"))
    note = f"--icc changes nothing for {vendor.name}, which takes RGB images."
    return combined(*results, Result(notes=[note] if options.icc else []))


def _cards(drawn: Sequence[DrawnCard], vendor: Vendor, folder: str) -> Result:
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
    return Result([Output(f"{folder}/", summary, content, (f"{folder}/*.png",))])


def _rules(pictures: Sequence[Picture], size: Size, vendor: Vendor, folder: str) -> Result:
    digits = max(2, len(str(len(pictures))))
    pages = {
        f"{number:0{digits}}.png": _on_canvas(Face(picture, size), 0, vendor)
        for number, picture in enumerate(pictures, 1)
    }
    summary, content = f"{len(pages)} single pages with bleed", PngFiles(pages, DPI)
    output = Output(f"{folder}/", summary, content, (f"{folder}/*.png",), parts=("rules",))
    note = f"{vendor.name} lists no page of {size}: see whether it has a booklet of that size."
    return Result([output], notes=[note] if press_checks.lacks(size, vendor) else [])


def _on_canvas(face: Face, landscape_turn: int, vendor: Vendor) -> tuple[Page, raster.Pixels]:
    pixels, size = canvas_for(face.size, vendor), face.size
    is_landscape = size.width > size.height
    if is_landscape and not landscape_turn:
        pixels = pixels[1], pixels[0]
    canvas = Size(pixels[0] / DPI * INCH, pixels[1] / DPI * INCH)
    upright = turn(landscape_turn if is_landscape else 0)
    centred = shift(-size.width / 2, -size.height / 2)
    matrix = shift(canvas.width / 2, canvas.height / 2) @ upright @ centred
    return Page(canvas, (place(face.picture, matrix),)), pixels
