"""Font files, and shaping text with one of them."""

import hashlib
import re
import struct
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import uharfbuzz as hb

_RESTRICTED_LICENCE, _NO_SUBSETTING, _BITMAPS_ONLY = 0x0002, 0x0100, 0x0200
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
_COLOR_TABLES = {"COLR", "SVG ", "CBDT", "sbix"}
# HarfBuzz needs no glyph in the font for these: spaces, joiners and variation selectors.
_INVISIBLE = re.compile(
    "[ \u00a0\u00ad\u034f\u061c\u180b-\u180e\u2000-\u200f\u202a-\u202f\u205f-\u206f\u3000"
    "\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)
_JOINED_SCRIPTS = re.compile("[\u0600-\u0dff]")


class Typeface:
    """One face of a font file. Raises ValueError, with the reason, if deckkit cannot use it."""

    def __init__(self, data: bytes, index: int = 0) -> None:
        self.face = hb.Face(hb.Blob(data), index)
        if not self.face.glyph_count:
            raise ValueError("it is not a TrueType or OpenType font")
        tables = set(self.face.table_tags)
        if not tables & {"glyf", "CFF ", "CFF2"}:
            raise ValueError("it has no outlines, only bitmaps")
        if not tables >= _NEEDED_TABLES or _is_truncated(data, index):
            raise ValueError("the file is damaged or incomplete")
        rights = int.from_bytes(self.face.reference_table("OS/2").data[8:10], "big")
        if rights & 0xF == _RESTRICTED_LICENCE or rights & _BITMAPS_ONLY:
            raise ValueError("its licence forbids embedding it in a PDF")
        self.may_subset = not rights & _NO_SUBSETTING
        self._is_colored = bool(tables & _COLOR_TABLES)
        self.is_cff = "glyf" not in tables
        self.family: str = self.face.get_name(16) or self.face.get_name(1) or "Untitled"
        self.name: str = self.face.get_name(6) or self.family
        plain = hb.Font(self.face)
        self.weight = round(plain.get_style_value(hb.StyleTag.WEIGHT))
        self.width: float = plain.get_style_value(hb.StyleTag.WIDTH)  # 100 is normal.
        slants = (hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE)
        self.italic = any(map(plain.get_style_value, slants))
        self.axes = {axis.tag: (axis.min_value, axis.max_value) for axis in self.face.axis_infos}
        # The `head` table holds a checksum of the whole file, so it can stand for the file.
        identity = self.face.reference_table("head").data + self.name.encode()
        self.digest = hashlib.sha256(identity).digest()[:8]
        self._plain = plain
        self._fonts: dict[tuple[int, bool, float], Font] = {}

    def nearest_weight(self, weight: int) -> int:
        lightest, heaviest = self.axes.get("wght", (self.weight, self.weight))
        return round(min(max(weight, lightest), heaviest))

    def font(self, weight: int, italic: bool) -> "Font":
        nearest = self.nearest_weight(weight)
        stroke = 0.0
        if weight >= 700 and nearest < 600:
            stroke = 0.03
        elif weight >= 800 and nearest <= 700:  # Thicken bold words inside a bold text.
            stroke = 0.015
        key = (nearest, italic, stroke)
        if key not in self._fonts:
            self._fonts[key] = Font(self, *key)
        return self._fonts[key]

    def covers(self, cluster: str) -> bool:
        # HarfBuzz composes a letter and its accent if the font has only the composed character.
        spellings = (cluster, unicodedata.normalize("NFC", cluster))
        return any(all(map(self._has, spelling)) for spelling in spellings)

    def _has(self, character: str) -> bool:
        if is_invisible(character):
            return True
        if glyph := self._plain.get_nominal_glyph(ord(character)):
            return not self._is_colored or self._has_outline(glyph)
        # HarfBuzz draws a no-break hyphen as a hyphen.
        return character == "\u2011" and self._has("\u2010")

    def _has_outline(self, glyph: int) -> bool:
        """Tell whether a glyph has an outline. One made only of colour layers prints as nothing."""
        starts: list[object] = []
        pen = hb.DrawFuncs()
        pen.set_move_to_func(lambda *point: starts.append(point))
        self._plain.draw_glyph(glyph, pen, None)
        return bool(starts)


def is_invisible(character: str) -> bool:
    return bool(_INVISIBLE.match(character))


def _is_truncated(data: bytes, index: int) -> bool:
    """Tell whether a table runs past the file's end. HarfBuzz would draw its glyphs empty."""
    try:
        start = struct.unpack_from(">I", data, 12 + 4 * index)[0] if data[:4] == b"ttcf" else 0
        tables = range(struct.unpack_from(">H", data, start + 4)[0])
        ends = [sum(struct.unpack_from(">II", data, start + 20 + 16 * n)) for n in tables]
    except struct.error:
        return True
    return max(ends, default=0) > len(data)


class Glyph(NamedTuple):
    """A glyph and its position. Lengths are in ems, with y running up."""

    id: int
    advance: float
    dx: float
    dy: float


class Cluster(NamedTuple):
    text: str
    glyphs: tuple[Glyph, ...]


@dataclass(eq=False, slots=True)
class Shaped:
    """A stretch of text in one font and direction. Clusters run left to right."""

    font: "Font"
    text: str
    clusters: tuple[Cluster, ...]
    width: float
    key: bytes  # The same for the same font, text and settings, in any process.
    rtl: bool = False


class Font:
    """A typeface at one weight and slope. Where the typeface lacks them, they are imitated."""

    def __init__(self, typeface: Typeface, weight: int, italic: bool, stroke: float) -> None:
        self.typeface = typeface
        self.hb = hb.Font(typeface.face)
        self.em: int = typeface.face.upem
        self.weight = weight
        self.axes: dict[str, float] = {"wght": self.weight} if "wght" in typeface.axes else {}
        if italic and "ital" in typeface.axes:
            self.axes["ital"] = 1
        self.hb.set_variations(self.axes)
        self.slant = 0.2 if italic and not typeface.italic and "ital" not in self.axes else 0.0
        self.stroke = stroke  # In ems: the outline that imitates a bolder weight.
        self.key = f"{typeface.digest.hex()}/{weight}/{italic}/{stroke}"
        self._shaped: dict[tuple[Any, ...], Shaped] = {}

    @cached_property
    def cap_height(self) -> float:
        height = self.hb.get_metric_position(hb.OTMetricsTag.CAP_HEIGHT)
        return float(height / self.em) if height else 0.7

    def advance(self, glyph: int) -> float:
        return float(self.hb.get_glyph_h_advance(glyph) / self.em)

    def ink(self, shaped: Shaped) -> tuple[float, float]:
        """Return how far the text reaches above and below the baseline."""
        above = below = 0.0
        for cluster in shaped.clusters:
            for glyph in cluster.glyphs:
                if extents := self.hb.get_glyph_extents(glyph.id):
                    top = extents.y_bearing / self.em + glyph.dy
                    above, below = max(above, top), max(below, -top - extents.height / self.em)
        return above, below

    def shape(
        self,
        text: str,
        rtl: bool,
        language: str,
        features: tuple[str, ...],
        spacing: float,
        around: tuple[str, str] = ("", ""),
    ) -> Shaped:
        """Shape a text. `around` is the text before and after it, which Arabic letters join."""
        key = (text, rtl, language, features, spacing, around)
        if shaped := self._shaped.get(key):
            return shaped
        buffer, start = hb.Buffer(), len(around[0])
        buffer.add_codepoints(list(map(ord, text.join(around))), start, len(text))
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = language
        buffer.guess_segment_properties()
        if spacing and _JOINED_SCRIPTS.search(text):
            spacing = 0  # Letter spacing would break the joins between letters.
        hb.shape(self.hb, buffer, _switches(features, bool(spacing)))
        clusters = _clusters(buffer, text, start, spacing, self.em)
        width = sum([glyph.advance for cluster in clusters for glyph in cluster.glyphs])
        identity = f"{self.key}{_settings_key(key[1:])}{len(text)}{text}".encode(errors="replace")
        shaped = self._shaped[key] = Shaped(self, text, clusters, width, identity, rtl)
        return shaped


@lru_cache(maxsize=256)
def _switches(features: tuple[str, ...], is_spaced: bool) -> dict[str, bool]:
    switches = {tag.lstrip("-"): tag[0] != "-" for tag in features}  # "-kern" turns it off.
    return switches | {"liga": False} if is_spaced else switches


def _clusters(buffer: Any, text: str, start: int, spacing: float, em: int) -> tuple[Cluster, ...]:
    """Group a shaped buffer's glyphs by their characters. `text` is at `start` in the buffer."""
    infos, positions = buffer.glyph_infos, buffer.glyph_positions
    if not spacing and [info.cluster for info in infos] == list(range(len(text))):
        # One glyph for each letter is the usual case. Such clusters repeat, so they are cached.
        letters = zip(text, infos, positions, strict=True)
        return tuple([_letter(c, i.codepoint, at.position, em) for c, i, at in letters])
    grouped: dict[int, list[Glyph]] = {}
    for info, at in zip(infos, positions, strict=True):
        grouped.setdefault(info.cluster - start, []).append(_glyph(info.codepoint, at.position, em))
    if spacing:
        for glyphs in grouped.values():
            glyphs[-1] = glyphs[-1]._replace(advance=glyphs[-1].advance + spacing)
    ends = dict(pairwise([*sorted(grouped), len(text)]))
    return tuple(Cluster(text[at : ends[at]], tuple(glyphs)) for at, glyphs in grouped.items())


def _glyph(glyph: int, position: tuple[int, int, int, int], em: int) -> Glyph:
    dx, dy, advance, _ = position
    return Glyph(glyph, advance / em, dx / em, dy / em)


@lru_cache(maxsize=16384)
def _letter(text: str, glyph: int, position: tuple[int, int, int, int], em: int) -> Cluster:
    return Cluster(text, (_glyph(glyph, position, em),))


@lru_cache(maxsize=256)
def _settings_key(settings: tuple[object, ...]) -> str:
    return repr([float(each) if type(each) is int else each for each in settings])


def typefaces_in(data: bytes) -> list[Typeface]:
    """Read a font file, or each face of a collection."""
    count = hb.Face(hb.Blob(data)).count
    return [Typeface(data, index) for index in range(max(1, min(count, 64)))]
