"""Pictures from files and data: links, each read once."""

import base64
import binascii
import gzip
import io
import re
import zlib
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from deckkit import files
from deckkit.colors import Color
from deckkit.compose import symbols
from deckkit.compose.symbols import Variant
from deckkit.deck import icons
from deckkit.deck.model import Deck
from deckkit.drawing import bitmaps
from deckkit.drawing.geometry import scale
from deckkit.drawing.lettering import Artwork, Typesetter
from deckkit.drawing.model import Group, Image, Picture, place
from deckkit.pictures import names, pdfs
from deckkit.problems import Fault, Place, Problem, excerpt
from deckkit.svg import rasters, tree
from deckkit.svg.context import Scene
from deckkit.units import Rect, Size

_DEEPEST_ART = 8
_BLEED = 3
_PAINT = re.compile(rb"""\b(?:fill|stroke)\s*[=:](?![\s"']*(?:none|currentColor))""")
_GROUND = re.compile("stock|(.+-)?ground")  # The ids of what the ink saver leaves out of art.


class _Page(NamedTuple):
    pdf: Path
    number: int


# A file, a page of a PDF other than its first, a data: link, or a symbol or a colour of an SVG.
_Source = Path | _Page | str | Variant


class ArtLoader:
    def __init__(
        self, deck: Deck, typesetter: Typesetter, ink_saver: bool, thorough: bool = False
    ) -> None:
        self._deck, self._typesetter, self._ink_saver = deck, typesetter, ink_saver
        self._thorough = thorough
        self._art: dict[_Source, Artwork | Problem] = {}
        self._paths: dict[tuple[str, Path], Path] = {}
        self._pdfs: dict[Path, pdfs.Pdf] = {}
        self._opening: list[_Source] = []
        self._placed_in: dict[_Source, set[_Source]] = {}

    def image(self, link: str, at: Place) -> Artwork:
        """Load what an <image> at this place names."""
        if link.startswith("data:"):
            return self.load(link, at, link)
        if in_sheet := icons.IN_SHEET.fullmatch(link):
            return self.load(Variant(self._find(in_sheet[1], at.file), in_sheet[2]), at, link)
        name, page = names.split_page(link)
        path = self._find(name, at.file)
        return self.load(path if page == 1 else _Page(path, page), at, link)

    def load(self, source: _Source, at: Place, link: str = "") -> Artwork:
        if source in self._opening or len(self._opening) > _DEEPEST_ART:
            raise Fault("limit", f"{excerpt(link)} contains itself", hint="Remove this <image>.")
        self._placed_in.setdefault(source, set()).update(self._opening[-1:])
        if isinstance(source, Variant):  # It is forgotten with its file.
            self._placed_in.setdefault(source.source, set()).add(source)
        if source not in self._art:
            self._opening.append(source)
            try:
                self._art[source] = self._read(source, at)
            except Fault as fault:
                self._art[source] = fault.problem
            finally:
                self._opening.pop()
        if isinstance(found := self._art[source], Problem):
            raise Fault.of(found)
        return found

    def forget(self, changed: Iterable[Path]) -> list[_Source]:
        """Forget the art in these files, and the art that places it. Return all of that."""
        changed = set(changed)
        stale: list[_Source] = [
            *changed,
            *(key for key in self._art if isinstance(key, _Page) and key.pdf in changed),
            # Faulty art may have lacked a file that is there now.
            *(key for key, art in self._art.items() if isinstance(art, Problem) or art.problems),
            # A template's embedded images are known by their content, and would pile up.
            *(key for key in self._art if isinstance(key, str) and not self._placed_in.get(key)),
        ]
        for key in stale:  # The list grows as it is read.
            stale += self._placed_in.pop(key, ())
            self._art.pop(key, None)
        self._paths, self._pdfs = {}, {}
        return stale

    def _find(self, link: str, referrer: Path) -> Path:
        """Look beside the referring file, then from the deck's folder, then among the built-ins."""
        if not link:
            raise Fault("missing-file", "no file is named", hint="Give the <image> an href.")
        problems: list[Problem] = []
        for name in dict.fromkeys([link, unquote(link)]):  # Drawing programs write a space as %20.
            try:
                if (name, referrer) not in self._paths:
                    path = self._deck.files.find(name, [referrer.parent], built_in=True)
                    self._paths[name, referrer] = path
                return self._paths[name, referrer]
            except Fault as fault:
                if fault.problem.code == "outside-deck":
                    raise
                problems.append(fault.problem)
        raise Fault.of(problems[0])

    def _read(self, source: _Source, at: Place) -> Artwork:
        if isinstance(source, _Page):
            if (path := source.pdf) not in self._pdfs:
                self._pdfs[path] = pdfs.Pdf(self._deck.files.read_bytes(path), path.name, path)
            return _of_page(self._pdfs[path], source.number)
        variant = source if isinstance(source, Variant) else Variant(source)
        if isinstance(source := variant.source, Path):
            data, file, name = self._deck.files.read_bytes(source), source, source.name
        else:
            data, file, name = _embedded(source), at.file, "the embedded image"
        on_disk = source if isinstance(source, Path) else None
        if data.startswith(b"\x1f\x8b"):
            data, on_disk = _unzipped(data, name), None
        if pdfs.is_pdf(data):
            return _of_page(pdfs.Pdf(data, name, on_disk), 1)
        if not data[:1024].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
            return _of_bitmap(bitmaps.read(data, name, on_disk, thorough=self._thorough))
        document = tree.parse(data, file, embedded_at=None if isinstance(source, Path) else at)
        for name, element in document.ids.items() if self._ink_saver else ():
            if _GROUND.fullmatch(name):
                element.attributes["style"] = "display:none"
        if is_unpainted := variant.may_be_filled and not _PAINT.search(data):
            document.root.attributes.setdefault("fill", "currentColor")
        art = symbols.read(document, variant, Scene(self._typesetter, self.image))
        if is_unpainted or re.search(b"(?i)currentcolor", data):
            art = art._replace(recolor=partial(self._in_color, variant, at))
        return self._at_print_size(art) if rasters.renderings(art.picture) else art

    def _in_color(self, variant: Variant, at: Place, color: Color) -> Artwork:
        return self.load(variant._replace(color=color), at)

    def _at_print_size(self, art: Artwork) -> Artwork:
        """Make art sharp enough to cover any card or page, until a template places it."""
        zoom = max(
            (side + 2 * _BLEED) / own
            for face in face_sizes(self._deck)
            for side, own in zip(face, art.size, strict=True)
        )
        return art._replace(picture=rasters.at_print_size(art.picture, zoom, Rect(0, 0, *art.size)))


def face_sizes(deck: Deck) -> set[Size]:
    return {deck.booklet_size, *(cards.size for cards in deck.sets.values())}


def bitmap_in(art: Picture) -> bitmaps.BitmapFile | None:
    """Return the bitmap that a file of art is, or None if it is an SVG."""
    match art:
        case Picture(
            children=[Group(children=[Image(bitmaps.BitmapFile() as bitmap)])], is_art=False
        ):
            return bitmap
    return None


def _of_bitmap(bitmap: bitmaps.BitmapFile, size: Size | None = None) -> Artwork:
    size = size or bitmap.natural_size
    return Artwork(Picture((place(Image(bitmap), scale(*size)),)), size)


def _of_page(pdf: pdfs.Pdf, number: int) -> Artwork:
    bitmap = bitmaps.of_page(pdf, number)
    return _of_bitmap(bitmap, bitmap.stated_size)


def _embedded(link: str) -> bytes:
    header, _, payload = link.partition(",")
    try:
        data = unquote_to_bytes(payload)
        return base64.b64decode(data) if header.endswith(";base64") else data
    except binascii.Error as error:
        raise Fault("bad-value", "the embedded image is damaged", hint="Embed it again.") from error


def _unzipped(data: bytes, name: str) -> bytes:
    try:
        with gzip.open(io.BytesIO(data)) as archive:
            data = archive.read(files.LARGEST_FILE + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise Fault("bad-value", f"'{name}' is damaged", hint="Save it again.") from error
    if len(data) > files.LARGEST_FILE:
        raise Fault("limit", f"'{name}' unpacks to more than 50 MB", hint="Simplify it.")
    return data
