"""An edition's fonts and art, each read once."""

import base64
import binascii
import gzip
import io
import re
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from deckkit import files, resources
from deckkit.deck.model import Deck
from deckkit.drawing import bitmaps
from deckkit.drawing.geometry import scale
from deckkit.drawing.lettering import Artwork, Typesetter
from deckkit.drawing.model import Image, Picture, place
from deckkit.problems import Fault, Place, Problem, counted, excerpt
from deckkit.svg import rasters, tree
from deckkit.svg.reader import Reader, Scene
from deckkit.text.fonts import Typeface, typefaces_in
from deckkit.text.library import Family, FontLibrary
from deckkit.units import INCH, Rect, Size

_NATURAL_DPI = 300  # For a bitmap that is placed without a size.
_DEEPEST_ART = 8
_BLEED = 3
_GROUND = re.compile("stock|(.+-)?ground")  # The ids of what the ink saver leaves out of art.

_Key = Path | str  # A file, or a data: link.


class Assets:
    def __init__(self, deck: Deck, ink_saver: bool = False) -> None:
        self.deck, self.ink_saver = deck, ink_saver
        self.problems: list[Problem] = []  # Of the fonts and icons, which concern every part.
        self.rasters: dict[Place, str] = {}  # The parts of drawings that became pixels.
        self._art: dict[_Key, tuple[Artwork, list[Problem]] | Fault] = {}
        self._paths: dict[tuple[str, Path], Path] = {}
        self._opening: list[_Key] = []
        self._stamps: dict[Path, tuple[int, ...]] = {}  # Of each file, as it was when read.
        self._placed_in: dict[_Key, set[_Key]] = {}
        self.typesetter = Typesetter(self._fonts())
        self.typesetter.icons = dict(self._icons())
        self._for_type = set(self._stamps)  # The files of the fonts and icons.

    @property
    def notes(self) -> list[str]:
        """Say, once a file, what is printed as pixels."""
        by_file: dict[Path, list[Place]] = {}
        for at in self.rasters:
            by_file.setdefault(at.file, []).append(at)
        notes = []
        for first, *others in by_file.values():
            more = f", with {counted(len(others), 'more part')} of that file" if others else ""
            notes.append(f"{first}: {self.rasters[first]} is rasterised for print{more}.")
        return notes

    def image(self, link: str, source: Place, report: Callable[[Problem], None]) -> Artwork:
        """Fetch what an <image> at `source` names, passing on the problems inside it."""
        key = link if link.startswith("data:") else self.find(link, source.file)
        if key in self._opening or len(self._opening) > _DEEPEST_ART:
            raise Fault("limit", f"{excerpt(link)} contains itself", hint="Remove this <image>.")
        self._placed_in.setdefault(key, set()).update(self._opening[-1:])
        if key not in self._art:
            self._opening.append(key)
            try:
                self._art[key] = self._read(key, source)
            except Fault as fault:
                self._art[key] = fault
            finally:
                self._opening.pop()
        found = self._art[key]
        if isinstance(found, Fault):
            raise found.with_traceback(None)
        for problem in found[1]:
            report(problem)
        return found[0]

    def suits(self, deck: Deck) -> bool:
        """Tell whether another state of the deck may draw with these."""

        def needs(of: Deck) -> object:
            return of.language, of.fonts, of.font_files, of.icons, _face_sizes(of)

        return needs(deck) == needs(self.deck)

    def refresh(self) -> bool:
        """Forget the art that has changed on disk. Return False if all must be read again."""
        stale: list[_Key] = [
            *(path for path, stamp in self._stamps.items() if files.stamp(path) != stamp),
            *(path for named, path in self._paths.items() if not self._leads_to(*named, path)),
            # What was at fault may have lacked a file that is there now.
            *(key for key, art in self._art.items() if isinstance(art, Fault) or art[1]),
            # A template's embedded images go by their content, and would pile up.
            *(key for key in self._art if isinstance(key, str) and not self._placed_in.get(key)),
        ]
        for key in stale:  # The list grows as it is read.
            stale += self._placed_in.pop(key, ())
            self._art.pop(key, None)
        self._stamps = {path: stamp for path, stamp in self._stamps.items() if path not in stale}
        self._paths = {named: path for named, path in self._paths.items() if path not in stale}
        return not self.problems and self._for_type.isdisjoint(stale)

    def _leads_to(self, link: str, referrer: Path, path: Path) -> bool:
        try:
            return self._find(link, referrer) == path
        except Fault:
            return False

    def find(self, link: str, referrer: Path) -> Path:
        """Look beside the referring file, then from the deck's folder, then among the built-ins."""
        if (link, referrer) not in self._paths:
            self._paths[link, referrer] = self._find(link, referrer)
        return self._paths[link, referrer]

    def _find(self, link: str, referrer: Path) -> Path:
        if not link:
            raise Fault("missing-file", "no file is named", hint="Give the <image> an href.")
        folder = self.deck.folder
        near = [referrer.parent] if referrer.is_relative_to(folder) else []
        faults = []
        for name in dict.fromkeys([link, unquote(link)]):
            for root, folders in ((folder, [*near, folder]), (resources.TEMPLATES, [])):
                try:
                    return files.find(name, root, folders)
                except Fault as fault:
                    if fault.problem.code == "outside-deck" and root == folder:
                        raise
                    faults.append(fault)
        raise faults[0]

    def _bytes(self, path: Path) -> bytes:
        self._stamps.setdefault(path, files.stamp(path))
        return files.read_bytes(path)

    def _read(self, key: _Key, source: Place) -> tuple[Artwork, list[Problem]]:
        if isinstance(key, Path):
            data, file, name = self._bytes(key), key, key.name
        else:
            data, file, name = _embedded(key), source.file, "the embedded image"
        if data.startswith(b"\x1f\x8b"):
            data = _unzipped(data, name)
        if not data[:1024].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
            bitmap = bitmaps.read(data, name)
            size = Size(bitmap.width / _NATURAL_DPI * INCH, bitmap.height / _NATURAL_DPI * INCH)
            return Artwork(Picture((place(Image(bitmap), scale(*size)),)), size), []
        problems: list[Problem] = []
        scene = Scene(self.typesetter, lambda link, at: self.image(link, at, problems.append))
        document = tree.parse(data, file, embedded_at=None if isinstance(key, Path) else source)
        for name, element in document.ids.items() if self.ink_saver else ():
            if _GROUND.fullmatch(name):
                element.attributes["style"] = "display:none"
        reader = Reader(document, scene)
        artwork = reader.artwork()
        self.rasters |= reader.rasters
        if rasters.has_any(artwork.picture):
            artwork = self._sharpened(artwork)
        for text in reader.texts:
            problems += [problem.at(text.element.place) for problem in text.problems]
        return artwork, problems + reader.problems

    def _sharpened(self, art: Artwork) -> Artwork:
        """Make art sharp enough to cover any card or page, until a template places it."""
        zoom = max(
            (side + 2 * _BLEED) / own
            for face in _face_sizes(self.deck)
            for side, own in zip(face, art.size, strict=True)
        )
        return art._replace(picture=rasters.sharpened(art.picture, zoom, Rect(0, 0, *art.size)))

    def _fonts(self) -> FontLibrary:
        deck = self.deck
        by_file = {path: self._typefaces(path, Place(path)) for path in deck.font_files}
        own = [face for faces in by_file.values() for face in faces]
        plain = FontLibrary(deck.language, own)
        roles: dict[str, Family] = {}
        for role, choice in deck.fonts.items():
            for path in choice.files:
                if path not in by_file:
                    by_file[path] = self._typefaces(path, choice.place)
            faces = [face for path in choice.files for face in by_file[path]]
            try:
                if choice.family:
                    roles[role] = plain.family(choice.family)
                elif faces:  # The bold and italic files beside a regular one come with it.
                    roles[role] = (*faces, *(f for f in own if f.family == faces[0].family))
            except Fault as fault:
                self.problems.append(fault.at(choice.place))
            roles.setdefault(role, plain.family("body"))
        return FontLibrary(deck.language, own, roles)

    def _typefaces(self, path: Path, named_at: Place) -> list[Typeface]:
        try:
            return typefaces_in(self._bytes(path))
        except Fault as fault:
            self.problems.append(fault.problem)
        except ValueError as error:
            message = f"'{path.name}' cannot be used: {error}"
            hint = "Replace it with a .ttf or .otf file that may be embedded."
            self.problems.append(Problem("bad-value", message, named_at, hint))
        return []

    def _icons(self) -> Iterable[tuple[str, Artwork]]:
        source = self.deck.place_of("icons")
        for name, path in self.deck.icons.items():
            try:
                link = path.relative_to(self.deck.folder).as_posix()
                yield name, self.image(link, source, self.problems.append)
            except Fault as fault:
                self.problems.append(fault.at(source))


def _face_sizes(deck: Deck) -> set[Size]:
    return {deck.booklet_size, *(cards.size for cards in deck.sets.values())}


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
