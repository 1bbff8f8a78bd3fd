"""Font files, and shaping text with one of them."""

import hashlib
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import uharfbuzz as hb

_RESTRICTED_LICENCE, _BITMAPS_ONLY = 0x0002, 0x0200
_INVISIBLE = {"Cf", "Zs"}


class Typeface:
    """One face of a font file. Raises ValueError, with the reason, if it cannot be printed with."""

    def __init__(self, data: bytes, index: int = 0) -> None:
        self.face = hb.Face(hb.Blob(data), index)
        if not self.face.glyph_count:
            raise ValueError("it is not a TrueType or OpenType font")
        tables = set(self.face.table_tags)
        if not tables & {"glyf", "CFF ", "CFF2"}:
            raise ValueError("it has no outlines, only bitmaps")
        rights = int.from_bytes(self.face.reference_table("OS/2").data[8:10], "big")
        if rights & 0xF == _RESTRICTED_LICENCE or rights & _BITMAPS_ONLY:
            raise ValueError("its licence forbids embedding it in a PDF")
        self.is_cff = "glyf" not in tables
        self.family: str = self.face.get_name(16) or self.face.get_name(1) or "Untitled"
        self.name: str = self.face.get_name(6) or self.family
        plain = hb.Font(self.face)
        self.weight = round(plain.get_style_value(hb.StyleTag.WEIGHT))
        self.italic = bool(
            plain.get_style_value(hb.StyleTag.ITALIC)
            or plain.get_style_value(hb.StyleTag.SLANT_ANGLE)
        )
        self.axes = {axis.tag: (axis.min_value, axis.max_value) for axis in self.face.axis_infos}
        # `head` holds a checksum of the whole file.
        identity = self.face.reference_table("head").data + self.name.encode()
        self.digest = hashlib.sha256(identity).digest()[:8]
        self._plain = plain
        self._fonts: dict[tuple[int, bool], Font] = {}

    def nearest_weight(self, weight: int) -> int:
        lightest, heaviest = self.axes.get("wght", (self.weight, self.weight))
        return round(min(max(weight, lightest), heaviest))

    def font(self, weight: int, italic: bool) -> "Font":
        if (weight, italic) not in self._fonts:
            self._fonts[weight, italic] = Font(self, weight, italic)
        return self._fonts[weight, italic]

    def covers(self, cluster: str) -> bool:
        return all(map(self._has, cluster))

    def _has(self, character: str) -> bool:
        if self._plain.get_nominal_glyph(ord(character)):
            return True
        if character == "\u2011":  # HarfBuzz draws a no-break hyphen as a hyphen.
            return self._has("\u2010")
        return is_invisible(character)


def is_invisible(character: str) -> bool:
    """Tell spaces, joiners and variation selectors, which HarfBuzz sets without a glyph."""
    return (
        unicodedata.category(character) in _INVISIBLE
        or "\ufe00" <= character <= "\ufe0f"
        or "\U000e0100" <= character <= "\U000e01ef"
    )


class Glyph(NamedTuple):
    """Lengths are in ems, with y running up."""

    id: int
    advance: float
    dx: float
    dy: float


class Cluster(NamedTuple):
    text: str
    glyphs: tuple[Glyph, ...]


@dataclass(frozen=True, eq=False, slots=True)
class Shaped:
    """A stretch of text in one font and direction. Clusters run left to right."""

    font: "Font"
    text: str
    clusters: tuple[Cluster, ...]
    width: float
    key: str  # Equal for equal shapes, in any run.


class Font:
    """A typeface at one weight and slope. Where the typeface lacks them, they are imitated."""

    def __init__(self, typeface: Typeface, weight: int, italic: bool) -> None:
        self.typeface = typeface
        self.hb = hb.Font(typeface.face)
        self.em: int = typeface.face.upem
        self.weight = typeface.nearest_weight(weight)
        self.axes: dict[str, float] = {"wght": self.weight} if "wght" in typeface.axes else {}
        if italic and "ital" in typeface.axes:
            self.axes["ital"] = 1
        self.hb.set_variations(self.axes)
        self.slant = 0.2 if italic and not typeface.italic and "ital" not in self.axes else 0.0
        self.stroke = 0.03 if weight >= 700 and self.weight < 600 else 0.0
        self.key = f"{typeface.digest.hex()}/{weight}/{italic}"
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
        self, text: str, rtl: bool, language: str, features: tuple[str, ...], spacing: float
    ) -> Shaped:
        key = (text, rtl, language, features, spacing)
        if key not in self._shaped:
            clusters = self._clusters(*key)
            width = sum(glyph.advance for cluster in clusters for glyph in cluster.glyphs)
            self._shaped[key] = Shaped(self, text, clusters, width, f"{self.key}{key}")
        return self._shaped[key]

    def _clusters(
        self, text: str, rtl: bool, language: str, features: tuple[str, ...], spacing: float
    ) -> tuple[Cluster, ...]:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = language
        buffer.guess_segment_properties()
        if any("\u0600" <= character <= "\u0dff" for character in text):
            spacing = 0  # Spacing would tear joined scripts apart.
        switches = dict.fromkeys(features, True) | ({"liga": False} if spacing else {})
        hb.shape(self.hb, buffer, switches)
        grouped: dict[int, list[Glyph]] = {}
        em = self.em
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyph = Glyph(info.codepoint, at.x_advance / em, at.x_offset / em, at.y_offset / em)
            grouped.setdefault(info.cluster, []).append(glyph)
        if spacing:
            for glyphs in grouped.values():
                glyphs[-1] = glyphs[-1]._replace(advance=glyphs[-1].advance + spacing)
        ends = dict(pairwise([*sorted(grouped), len(text)]))
        return tuple(Cluster(text[at : ends[at]], tuple(glyphs)) for at, glyphs in grouped.items())


def typefaces_in(data: bytes) -> list[Typeface]:
    """Read a font file, or each face of a collection."""
    count = hb.Face(hb.Blob(data)).count
    return [Typeface(data, index) for index in range(max(1, min(count, 64)))]
