"""A whole PDF: its pages, bookmarks and hints for the print dialog."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from deckkit import languages
from deckkit.drawing.model import Page
from deckkit.output.pdf.content import Shared, Stream
from deckkit.output.pdf.objects import File, Reference, numbers, text_string
from deckkit.units import PT

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


@dataclass(frozen=True)
class Settings:
    title: str = ""
    language: str = "en"
    flip: str | None = None  # The edge to turn on; None for one-sided pages.
    bookmarks: Sequence[tuple[str, int]] = ()  # Titles, with page indices.


def render(
    pages: Sequence[Page],
    settings: Settings,
    track: Callable[[Sequence[Page]], Iterable[Page]] = iter,
) -> bytes:
    """The same pages give the same bytes: the file holds no date."""
    file = File()
    shared = Shared(file, pages)
    references = []
    for page in track(pages):
        width, height = page.size.width / PT, page.size.height / PT
        stream = Stream(shared, page.content)
        stream.parts.insert(0, f"{numbers(1 / PT, 0, 0, -1 / PT, 0, height, places=6)} cm")
        entries = {"MediaBox": [0, 0, width, height], "Resources": stream.resources}
        references.append(file.add_page({**entries, "Contents": file.stream(stream.data())}))
    for font in shared.fonts.values():
        font.write()
    preferences = {
        "PrintScaling": "/None",
        "Duplex": _DUPLEX[settings.flip],
        "DisplayDocTitle": "true",
        "Direction": "/R2L" if languages.is_right_to_left(settings.language) else "/L2R",
    }
    catalog: dict[str, Any] = {"Lang": f"({settings.language})", "ViewerPreferences": preferences}
    if settings.bookmarks:
        marks = [(title, references[index]) for title, index in settings.bookmarks]
        catalog["Outlines"] = _outline(file, marks)
    return file.finish(catalog, {"Title": text_string(settings.title), "Creator": "(deckkit)"})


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
