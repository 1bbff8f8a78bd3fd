"""A whole PDF: its pages, bookmarks and hints for the print dialog."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from deckkit import languages
from deckkit.drawing.model import Page
from deckkit.output.pdf.content import SharedResources, Stream
from deckkit.output.pdf.images import PRINT_DPI, Images, Separate
from deckkit.output.pdf.objects import File, Reference, numbers, text_string
from deckkit.units import PT

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}
_PDF_X = {
    "GTS_PDFXVersion": "(PDF/X-1a:2003)",
    "GTS_PDFXConformance": "(PDF/X-1a:2003)",
    "Trapped": "/False",
    # The standard wants dates. A fixed one keeps the bytes the same.
    "CreationDate": "(D:20000101000000Z)",
    "ModDate": "(D:20000101000000Z)",
}


class Press(NamedTuple):
    """The settings of a PDF/X-1a file, whose pages must already be opaque and in CMYK."""

    condition: str  # A registered printing condition, unless there is a profile.
    condition_name: str
    separate: Separate
    profile: bytes | None = None  # The ICC profile that made the inks.


@dataclass(frozen=True)
class Settings:
    title: str = ""
    language: str = "en"
    flip: str | None = None  # The edge to turn on; None for one-sided pages.
    bookmarks: Sequence[tuple[str, int]] = ()  # Titles, with page indices.
    stamp: str = "deckkit"
    press: Press | None = None
    dpi: float = PRINT_DPI  # What bitmaps that are much finer are scaled down to.


Track = Callable[[Sequence[Page]], Iterable[Page]]  # Yields the pages, and shows the progress.


def render(pages: Sequence[Page], settings: Settings, track: Track = iter) -> bytes:
    """Return the PDF. The same pages give the same bytes: nothing depends on the clock."""
    file = io.BytesIO()
    file.writelines(pieces(pages, settings, track))
    return file.getvalue()


def pieces(pages: Sequence[Page], settings: Settings, track: Track = iter) -> Iterator[bytes]:
    """Yield the PDF in pieces, so that only one page's images are in memory at a time."""
    press, references = settings.press, []
    file = File((1, 4) if press else (1, 7))
    with closing(Images(file, pages, settings.dpi, press and press.separate)) as images:
        shared = SharedResources(file, pages, images)
        for page in track(pages):
            references.append(_add_page(page, shared))
            yield file.take()
    for font in shared.fonts.values():
        font.write()
    catalog: dict[str, Any] = {"Lang": f"({settings.language})"}
    title = text_string(settings.title)
    info = {"Title": title, "Creator": "(deckkit)", "Producer": f"({settings.stamp})"}
    if press:
        catalog["OutputIntents"] = [_output_intent(press, file)]
        info |= _PDF_X
    else:
        catalog["ViewerPreferences"] = {
            "PrintScaling": "/None",
            "Duplex": _DUPLEX[settings.flip],
            "DisplayDocTitle": "true",
            "Direction": "/R2L" if languages.is_right_to_left(settings.language) else "/L2R",
        }
    if settings.bookmarks:
        marks = [(title, references[index]) for title, index in settings.bookmarks]
        catalog["Outlines"] = _outline(file, marks)
    yield file.finish(catalog, info)


def _add_page(page: Page, shared: SharedResources) -> Reference:
    width, height = page.size.width / PT, page.size.height / PT
    stream = Stream(shared, page.content)
    stream.parts.insert(0, f"{numbers(1 / PT, 0, 0, -1 / PT, 0, height, places=6)} cm")
    entries = {"MediaBox": [0, 0, width, height], "Resources": stream.resources}
    if trim := page.trim:
        entries["BleedBox"] = entries["MediaBox"]
        bottom, top = height - trim.bottom / PT, height - trim.y / PT
        entries["TrimBox"] = [trim.x / PT, bottom, trim.right / PT, top]
    return shared.file.add_page({**entries, "Contents": shared.file.stream(stream.data())})


def _output_intent(press: Press, file: File) -> dict[str, str]:
    intent = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": text_string(press.condition),
        "OutputCondition": text_string(press.condition_name),
        "Info": text_string(press.condition_name),
    }
    if press.profile:
        return intent | {"DestOutputProfile": file.stream(press.profile, {"N": 4})}
    info = text_string(f"{press.condition_name}, approximated without its profile")
    return intent | {"Info": info, "RegistryName": "(http://www.color.org)"}


def _outline(file: File, marks: Sequence[tuple[str, Reference]]) -> Reference:
    root = file.add({"Type": "/Outlines", "Count": len(marks)})
    items = [
        file.add({"Title": text_string(title), "Parent": root, "Dest": [page, "/Fit"]})
        for title, page in marks
    ]
    for earlier, later in pairwise(items):
        file.update(earlier, {"Next": later})
        file.update(later, {"Prev": earlier})
    file.update(root, {"First": items[0], "Last": items[-1]})
    return root
