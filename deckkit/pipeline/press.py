"""A print shop's files, preflighted: PDF/X-1a, or images of exact sizes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from deckkit import presets
from deckkit.checks.press import Preflight
from deckkit.colors import parse_color
from deckkit.compose.boxes.panels import Panels
from deckkit.compose.boxes.plan import Plan
from deckkit.compose.boxes.sheets import outline_of
from deckkit.compose.easel import Conditions
from deckkit.deck.model import Card
from deckkit.drawing.geometry import rectangle, shift
from deckkit.drawing.model import Group, Ink, Node, Page, Picture, Shape, Stroke
from deckkit.drawing.outlining import outlined
from deckkit.impose.net import Net
from deckkit.impose.sheets import Setup
from deckkit.options.vendors import Vendor
from deckkit.output import pdf, raster
from deckkit.output.press.flattening import DPI, Flattener
from deckkit.output.press.inks import Inks
from deckkit.output.press.separation import Separation
from deckkit.pipeline import press_images
from deckkit.pipeline.job import Drawn, Job
from deckkit.pipeline.proof import Output
from deckkit.problems import Problem, counted, errors
from deckkit.units import PT, Rect, Size, mm

_BOARD_SHEET = "sra3"  # The largest that a shop can be assumed to have.


def add(job: Job, cards: Sequence[Card], vendor: Vendor) -> None:
    bleed = press_images.bleed_for(job.deck, vendor) if vendor.output == "images" else vendor.bleed
    conditions = Conditions.of(bleed, safe=vendor.safe, least_dpi=vendor.least_dpi)
    folder, known = f"press-{vendor.name}{job.options.suffix}", len(job.problems)
    drawn = job.draw(cards, conditions) if cards else []
    _preflight(job, drawn, vendor)
    if vendor.output == "images":
        press_images.add(job, drawn, vendor, folder)
    else:
        press = _Press(job, vendor, conditions, folder)
        press.cards(drawn)
        if "rules" in job.options.parts:
            press.rules()
        if "box" in job.options.parts:
            press.box()
    found = job.problems[known:] + job.easel(conditions).assets.problems
    if not errors([*job.deck.problems, *job.problems, *found]) and any(
        output.name.startswith(folder) for output in job.outputs
    ):
        verdict = "have warnings from" if found else "pass"
        job.notes.append(
            f"The files for {vendor.name} {verdict} deckkit's checks. Ask the shop for a proof."
        )


def _preflight(job: Job, drawn: Sequence[Drawn], vendor: Vendor) -> None:
    preflight, seen = Preflight(vendor, raster.pixels), set()
    for card, sides in job.progress(drawn, "Preflight"):
        for face in sides:
            if face.picture.digest not in seen:
                seen.add(face.picture.digest)
                job.problems += [
                    replace(each, place=card.place, card=card.id)
                    for each in preflight.problems(Page(face.size, (face.picture,)))
                ]


class _Press:
    def __init__(self, job: Job, vendor: Vendor, conditions: Conditions, folder: str) -> None:
        self.job, self.vendor, self.conditions, self.folder = job, vendor, conditions, folder
        builds = {
            parse_color(each.hex): each.cmyk for each in job.deck.colors.values() if each.cmyk
        }
        inks = Inks(vendor.ink_limit, vendor.rich_black, builds, job.options.icc)
        self.separation, self.flattener = Separation(inks), Flattener()
        self.settings = pdf.Settings(
            press=pdf.Press(vendor.condition, vendor.condition_name, inks.separate)
        )
        for name, swatch in job.deck.colors.items():
            if (total := sum(swatch.cmyk or ())) > vendor.ink_limit:
                message = f"the colour '{name}' is {total:g}% ink, cut back to {vendor.ink_limit}%"
                job.problems.append(
                    Problem(
                        "ink-limit",
                        message,
                        job.deck.place_of("colors"),
                        "Give it a lighter 'cmyk'.",
                    )
                )

    def cards(self, drawn: Sequence[Drawn]) -> None:
        sizes = list(dict.fromkeys(sides.front.size for _, sides in drawn))
        for size in sizes:
            pictures = [
                face.picture
                for card, sides in drawn
                if sides.front.size == size
                for _ in range(card.copies)
                for face in (sides if self.vendor.order == "face-first" else sides[::-1])
            ]
            stem = "cards" + f"-{mm(size.width)}x{mm(size.height)}mm" * (len(sizes) > 1)
            summary = (
                f"{counted(len(pictures) // 2, 'card')}, {self.vendor.order.replace('-', ' ')}"
            )
            self._add(stem, summary, pictures, partial(self._pages, pictures, size), "cards*")

    def rules(self) -> None:
        rules = self.job.rules(self.conditions)
        if rules.pages:
            summary = f"{len(rules.pages)} single pages with bleed"
            self._add(
                "rules",
                summary,
                rules.pages,
                partial(self._pages, rules.pages, rules.size),
                "rules",
            )

    def box(self) -> None:
        job, vendor = self.job, self.vendor
        pages = len(job.booklet(self.conditions).pages)
        plan = Plan(
            job.deck,
            job.options.box,
            pages,
            job.options.stock,
            Setup(presets.sizes("papers")[_BOARD_SHEET]),
        )
        panels = Panels(plan.kits, job.easel(self.conditions))
        pieces = [
            (net, panels.draw(net, number))
            for number, kit in enumerate(plan.kits, 1)
            for net in kit.nets
        ]
        job.problems += plan.problems + panels.problems
        job.notes += plan.notes
        if not pieces:
            return

        def sheets(art: bool, lines: bool) -> list[Page]:
            return [
                self._page(
                    picture if art else Picture(()),
                    net.size,
                    vendor.box_bleed,
                    self._dieline(net) if lines else (),
                )
                for net, picture in pieces
            ]

        together = vendor.dieline == "spot"
        summary = f"{counted(len(pieces), 'piece')} for a box of {plan.kits[0].packed.box}"
        self._add(
            "box",
            summary,
            [picture for _, picture in pieces],
            partial(sheets, True, together),
            "box*",
        )
        if not together:
            self._add(
                "box-dieline", "its cut and crease lines", [], partial(sheets, False, True), "box*"
            )

    def _add(
        self,
        stem: str,
        summary: str,
        pictures: Sequence[Picture],
        pages: Callable[[], list[Page]],
        family: str,
    ) -> None:
        name = f"{self.folder}/{stem}.pdf"
        files = self.job.pdf_files(name, pages, self.settings)
        self.job.outputs.append(Output(name, summary, files, (f"{self.folder}/{family}.pdf",)))
        if not all(map(self.flattener.is_opaque, pictures)):
            self.job.notes.append(
                f"In {name}, what is translucent is flattened to an image at {DPI} dpi."
            )

    def _pages(self, pictures: Sequence[Picture], size: Size) -> list[Page]:
        pages = {
            picture: self._page(picture, size, self.vendor.bleed)
            for picture in dict.fromkeys(pictures)
        }
        return [pages[picture] for picture in pictures]

    def _page(self, picture: Picture, size: Size, bleed: float, over: Sequence[Node] = ()) -> Page:
        area = Rect(0, 0, *size).grown(bleed)
        art = self.separation.of(self.flattener.of(picture, area))
        art = outlined(art) if self.vendor.text == "outlines" else art
        content = Group((Group((art,), clip=rectangle(area)), *over), shift(bleed, bleed))
        return Page(area.size, (content,), trim=Rect(bleed, bleed, *size))

    def _dieline(self, net: Net) -> list[Node]:
        cut = Stroke(Ink(0, 1, 0, 0, self.vendor.cut_spot), PT, join="round")
        crease = Stroke(Ink(1, 0, 0, 0, self.vendor.crease_spot), PT, dashes=(2, 1))
        lines = ((net.creases, crease), (net.cuts, cut))
        return [
            Shape(outline_of(polylines), None, stroke) for polylines, stroke in lines if polylines
        ]
