"""For shops that take PDF/X-1a: a page for each face, booklet page and piece of the box."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from deckkit.checks import press as press_checks
from deckkit.colors import parse_color
from deckkit.compose.boxes.panels import DrawnBoxes
from deckkit.compose.boxes.sheets import outline_of
from deckkit.deck.model import Deck
from deckkit.drawing.geometry import rectangle, shift
from deckkit.drawing.model import Group, Image, Ink, Page, Picture, Shape, Stroke, leaves
from deckkit.drawing.outlining import outlined
from deckkit.impose.net import Net
from deckkit.options import Options
from deckkit.options.vendors import Vendor
from deckkit.output import pdf
from deckkit.output.press.flattening import DPI, flattened, is_opaque
from deckkit.output.press.inks import Inks, Profile
from deckkit.output.press.nesting import shallow
from deckkit.output.press.separation import Separation
from deckkit.pipeline.components import Components, DrawnCard
from deckkit.pipeline.results import Files, Output, PdfFile, Progress, Result
from deckkit.problems import counted
from deckkit.units import PT, Rect, Size, mm


class PressPage(NamedTuple):
    art: Picture
    size: Size
    bleed: float
    dieline: tuple[Shape, ...] = ()


class PressPdf(NamedTuple):
    """Pages that are flattened and separated into inks as they are written."""

    pages: Sequence[PressPage]
    vendor: Vendor
    inks: Inks

    def files(self, name: str, deck: Deck, folder: Path, progress: Progress) -> Files:
        vendor, separation = self.vendor, Separation(self.inks)
        done, ready = {}, {}
        for page in dict.fromkeys(self.pages):
            area, bleed = Rect(0, 0, *page.size).grown(page.bleed), page.bleed
            if (key := (page.art.digest, area)) not in ready:
                art = separation.of(flattened(page.art, area, separation))
                ready[key] = shallow(outlined(art) if vendor.text == "outlines" else art)
            clipped = Group((ready[key],), clip=rectangle(area))
            content = Group((clipped, *page.dieline), shift(bleed, bleed))
            done[page] = Page(area.size, (content,), trim=Rect(bleed, bleed, *page.size))
        press = pdf.Press(vendor.condition, vendor.condition_name, self.inks.separate)
        if profile := self.inks.profile:
            press = pdf.Press(profile.name, profile.name, self.inks.separate, profile.data)
        whole = PdfFile([done[page] for page in self.pages], pdf.Settings(press=press))
        return whole.files(name, deck, folder, progress)


class _File(NamedTuple):
    stem: str
    summary: str
    pages: list[PressPage]
    family: str  # The pattern of the earlier files that it replaces.
    part: str = "cards"


def target(
    game: Components, options: Options, vendor: Vendor, folder: str, progress: Progress
) -> Result:
    deck, files = game.faces.deck, list(_cards(game.cards, vendor))
    if (rules := game.booklet) and rules.pages:
        pages = [PressPage(page, rules.size, vendor.bleed) for page in rules.pages]
        summary = f"{len(pages)} single pages with bleed"
        files.append(_File("rules", summary, pages, family="rules", part="rules"))
    if game.boxes and game.boxes.plan.kits:
        files += _box(game.boxes, vendor)
    builds = {parse_color(each.hex): each.cmyk for each in deck.colors.values() if each.cmyk}
    inks = Inks(
        vendor.ink_limit, vendor.rich_black, builds, Profile(options.icc) if options.icc else None
    )
    outputs, notes = [], []
    if game.boxes and not vendor.takes_net:
        notes.append(
            f"{vendor.name} does not take deckkit's box net: put the artwork on its own template."
        )
    for stem, summary, pages, family, part in files:
        name, content = f"{folder}/{stem}.pdf", PressPdf(pages, vendor, inks)
        outputs.append(Output(name, summary, content, (f"{folder}/{family}.pdf",), parts=(part,)))
        if [page for page in progress(pages, "Checking pages") if not is_opaque(page.art)]:
            notes.append(f"In {name}, what is translucent is flattened to an image at {DPI} dpi.")
    arts = {page.art.digest: page.art for file in files for page in file.pages}
    drawn = (node for node, _ in leaves(list(arts.values())) if isinstance(node, Image))
    bitmaps = {node.bitmap.digest: node.bitmap for node in drawn}
    for bitmap in progress(list(bitmaps.values()), "Checking pictures"):
        if inks.cuts_back(bitmap):
            notes.append(f"Where {bitmap.name} is over {vendor.ink_limit}% ink, it is cut back.")
    return Result(outputs, list(press_checks.over_ink_limit(deck, vendor)), notes)


def _cards(drawn: Sequence[DrawnCard], vendor: Vendor) -> Iterator[_File]:
    by_size: dict[Size, list[PressPage]] = {}
    for card, front, back in drawn:
        sides = (front, back) if vendor.order == "face-first" else (back, front)
        pair = [PressPage(face.picture, front.size, vendor.bleed) for face in sides]
        by_size.setdefault(front.size, []).extend(pair * card.copies)
    for size, pages in by_size.items():
        stem = f"cards-{mm(size.width)}x{mm(size.height)}mm" if len(by_size) > 1 else "cards"
        summary = f"{counted(len(pages) // 2, 'card')}, {vendor.order.replace('-', ' ')}"
        yield _File(stem, summary, pages, "cards*")


def _box(boxes: DrawnBoxes, vendor: Vendor) -> Iterator[_File]:
    nets = [net for kit in boxes.plan.kits for net in kit.nets]
    pages = [
        PressPage(piece.picture, net.size, vendor.box_bleed, _dieline(net, vendor))
        for net, piece in zip(nets, boxes.pieces, strict=True)
    ]
    summary = f"{counted(len(pages), 'piece')} for a box of {boxes.plan.kits[0].packed.box}"
    if vendor.dieline == "spot":
        yield _File("box", summary, pages, "box*", part="box")
        return
    yield _File("box", summary, [page._replace(dieline=()) for page in pages], "box*", part="box")
    lines = [page._replace(art=Picture(())) for page in pages]
    yield _File("box-dieline", "its cut and crease lines", lines, "box*", part="box")


def _dieline(net: Net, vendor: Vendor) -> tuple[Shape, ...]:
    cut = Stroke(Ink(0, 1, 0, 0, vendor.cut_spot), PT, join="round")
    crease = Stroke(Ink(1, 0, 0, 0, vendor.crease_spot), PT, dashes=(2, 1))
    kinds = ((net.creases, crease), (net.cuts, cut))
    return tuple(Shape(outline_of(lines), None, stroke) for lines, stroke in kinds if lines)
