"""A box for a shop that takes images: each panel alone, and the whole on the shop's canvas."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckkit.compose.boxes import panels
from deckkit.compose.boxes.plan import Kit
from deckkit.compose.face import Face
from deckkit.compose.faces import Faces
from deckkit.deck.model import Deck
from deckkit.drawing.model import Page
from deckkit.impose.net import Net, Panel
from deckkit.options.shop_boxes import ShopBox
from deckkit.options.vendors import IMAGE_DPI as DPI
from deckkit.options.vendors import Vendor, is_among
from deckkit.output import raster
from deckkit.pipeline.images import PngFiles
from deckkit.pipeline.results import Output, Result
from deckkit.problems import counted, errors
from deckkit.units import INCH, Rect, Size

_PIXEL = INCH / DPI


def target(kits: Sequence[Kit], faces: Faces, vendor: Vendor, folder: str) -> Result:
    drawn = dict(_panels(kits, faces, vendor.box_bleed))
    summary = f"{counted(len(drawn), 'panel')} with bleed, for a box of {kits[0].packed.box}"
    notes = []
    if box := _box_for(faces.deck, vendor):
        whole = panels.draw(_net(box, vendor.box_bleed), 1, kits, faces)
        if faults := errors(whole.problems):  # The deck is not wrong: it was made for its own box.
            notes.append(f"The box's artwork does not suit {vendor.name}'s {box.name}: {faults[0]}")
        else:
            drawn["whole"] = whole
            summary += f", and whole.png for the {box.name}"
            notes.append(f"Compare {folder}/whole.png with the shop's template before you order.")
    if "whole" not in drawn:
        lack = "" if box else ", and its vendor file has no box for these cards"
        notes.append(
            f"{vendor.name} does not take deckkit's box net{lack}: "
            f"put the panels in {folder}/ on its own template."
        )
    pages = {
        f"{name}.png": (Page(face.size, (face.picture,)), raster.size_at(face.size, DPI))
        for name, face in drawn.items()
    }
    output = Output(
        f"{folder}/", summary, PngFiles(pages, DPI), (f"{folder}/*.png",), parts=("box",)
    )
    return Result([output], [each for face in drawn.values() for each in face.problems], notes)


def _panels(kits: Sequence[Kit], faces: Faces, bleed: float) -> Iterator[tuple[str, Face]]:
    """Yield each different panel upright, by its name. A name that repeats gets a number."""
    seen, names = set(), Counter[str]()
    for number, kit in enumerate(kits, 1):
        for panel in (each for net in kit.nets for each in net.panels if each.name != "flap"):
            size = panel.rect.size.turned if panel.turn % 180 else panel.rect.size
            rect = Rect(bleed, bleed, *size)
            alone = panel._replace(rect=rect, visible=rect.grown(bleed), turn=0)
            face = panels.draw(_flat([alone], alone.visible.size), number, kits, faces)
            if (key := (panel.name, face.picture.digest)) not in seen:
                seen.add(key)
                names[panel.name] += 1
                count = names[panel.name]
                yield panel.name if count == 1 else f"{panel.name}-{count}", face


def _box_for(deck: Deck, vendor: Vendor) -> ShopBox | None:
    """Return the smallest of the shop's boxes that is made for the largest cards, and holds all."""
    sizes = [each.size.upright for name, each in deck.sets.items() if deck.count(name)]
    largest = Size(*map(max, zip(*sizes, strict=True)))
    count = sum(map(deck.count, deck.sets))
    fitting = (box for box in vendor.boxes if box.holds >= count and is_among(largest, box.sizes))
    return min(fitting, key=lambda box: box.holds, default=None)


def _net(box: ShopBox, bleed: float) -> Net:
    """Paint every panel with its bleed, then all but the flaps again, over their neighbours'."""
    placed = []
    for name, pixels, turn in box.panels:
        rect = Rect(*(each * _PIXEL for each in pixels))
        placed.append(Panel(name, rect, rect.grown(bleed), turn))
    trimmed = [each._replace(visible=each.rect) for each in placed if each.name != "flap"]
    return _flat([*placed, *trimmed], Size(*(side * _PIXEL for side in box.canvas)))


def _flat(placed: Sequence[Panel], size: Size) -> Net:
    return Net("tuck", size, tuple(placed), cuts=(), creases=())
