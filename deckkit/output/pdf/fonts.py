"""Shaped text as PDF operators, and the font subsets that it needs."""

import hashlib
import re
from collections.abc import Iterable
from typing import Any

import uharfbuzz as hb

from deckkit.output.pdf.composite_glyphs import with_composites
from deckkit.output.pdf.objects import File, number, text_string
from deckkit.text.fonts import Cluster, Font, Glyph, Shaped

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"vhea", b"vmtx", b"COLR", b"CPAL")
_SYMBOLIC, _ITALIC = 4, 64
_MOST_GLYPHS = 0xFFFF
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """A font in one PDF. It collects glyphs as text is encoded, so it is written last."""

    def __init__(self, font: Font, name: str, file: File) -> None:
        self.font, self.name, self.file = font, name, file
        self.reference = file.add({"Type": "/Font"})
        self._widths: dict[int, int] = {}
        self._texts: dict[int, str] = {}
        self._composites: dict[Cluster, int] = {}
        self._clusters: dict[Cluster, str] = {}
        self._encoded: dict[Shaped, str] = {}

    def encode(self, words: Iterable[Shaped]) -> str:
        """Return the inside of a TJ array, for a font size of 1."""
        known = self._encoded
        return "".join([known.get(word) or self._word(word) for word in words]).replace("><", "")

    def _word(self, shaped: Shaped) -> str:
        clusters: Iterable[Cluster] = shaped.clusters
        if shaped.rtl:  # PDF readers reverse such text character by character when copying it.
            clusters = (Cluster(text[::-1], glyphs) for text, glyphs in shaped.clusters)
        known = self._clusters
        codes = [
            known.get(each) or known.setdefault(each, self._cluster(each)) for each in clusters
        ]
        return self._encoded.setdefault(shaped, "".join(codes).replace("><", ""))

    def _cluster(self, cluster: Cluster) -> str:
        text, glyphs = cluster
        is_plain = len(glyphs) == 1 and not glyphs[0].dy
        if is_plain and self._texts.setdefault(glyphs[0].id, text) == text:
            return self._glyph(glyphs[0])
        # ToUnicode maps each glyph to one text, so this cluster needs a composite glyph.
        typeface = self.font.typeface
        code = self._composites.get(cluster, typeface.face.glyph_count + len(self._composites))
        if typeface.is_cff or code >= _MOST_GLYPHS:
            shown = "".join(map(self._glyph, glyphs))
            self._texts.setdefault(max(glyphs, key=lambda glyph: glyph.advance).id, text)
            return f"]TJ/Span<</ActualText{text_string(text)} >>BDC[{shown}]TJ EMC["
        advance = sum(glyph.advance for glyph in glyphs)
        self._composites[cluster], self._texts[code] = code, text
        self._widths[code] = max(0, round(advance * 1000))
        return self._glyph(Glyph(code, advance, 0, 0))

    def _glyph(self, glyph: Glyph) -> str:
        if glyph.id not in self._widths:
            self._widths[glyph.id] = round(self.font.advance(glyph.id) * 1000)
        before = round(-glyph.dx * 1000)
        after = self._widths[glyph.id] - round(glyph.advance * 1000) - before
        shown = f"{before or ''}<{glyph.id:04x}>{f'{after} ' if after else ''}"
        return f"]TJ {number(glyph.dy)} Ts[{shown}]TJ 0 Ts[" if glyph.dy else shown

    def write(self) -> None:
        font, glyphs = self.font, sorted(self._widths)
        digest = hashlib.sha256(f"{font.key}{glyphs}{self._composites}".encode()).digest()
        prefix = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        face_name = re.sub("[^A-Za-z0-9-]", "", font.typeface.name)
        name = f"/{prefix}+{face_name}{f'-w{font.weight}' if font.axes else ''}"
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType0" if font.typeface.is_cff else "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "FontDescriptor": self.file.add(self._descriptor(name, glyphs)),
            "W": "[" + " ".join(f"{glyph}[{self._widths[glyph]}]" for glyph in glyphs) + "]",
            **({} if font.typeface.is_cff else {"CIDToGIDMap": "/Identity"}),
        }
        entries = {
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [self.file.add(descendant)],
            "ToUnicode": self.file.stream(self._to_unicode()),
        }
        self.file.update(self.reference, entries)

    def _descriptor(self, name: str, glyphs: list[int]) -> dict[str, Any]:
        font = self.font
        face, unit = font.typeface.face, 1000 / font.em
        head = face.reference_table("head").data
        box = [int.from_bytes(head[at : at + 2], "big", signed=True) for at in range(36, 44, 2)]
        extents = font.hb.get_font_extents("ltr")
        return {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC | (_ITALIC if font.typeface.italic else 0),
            "FontBBox": [round(side * unit) for side in box],
            "ItalicAngle": round(font.hb.get_style_value(hb.StyleTag.SLANT_ANGLE)),
            "Ascent": round(extents.ascender * unit),
            "Descent": round(extents.descender * unit),
            "CapHeight": round(font.cap_height * 1000),
            "FontWeight": round(font.weight, -2),
            "StemV": round(50 + (font.weight / 65) ** 2),
            **self._program(glyphs),
        }

    def _program(self, glyphs: list[int]) -> dict[str, Any]:
        face, flags = self.font.typeface.face, hb.SubsetFlags
        request = hb.SubsetInput()
        composites = [cluster.glyphs for cluster in self._composites]
        wanted = [*glyphs, *(part.id for parts in composites for part in parts)]
        if not self.font.typeface.may_subset:
            wanted = list(range(face.glyph_count))
        request.glyph_set.update(hb.Set([glyph for glyph in wanted if glyph < face.glyph_count]))
        request.flags = (
            flags.RETAIN_GIDS
            | flags.NO_HINTING
            | flags.NOTDEF_OUTLINE
            | flags.NO_LAYOUT_CLOSURE
            | flags.DOWNGRADE_CFF2
            | flags.CFF_IDENTITY_CHARSET
        )
        for tag in _UNUSED_TABLES:
            request.drop_table_tag_set.add(int.from_bytes(tag, "big"))
        if face.has_var_data:
            request.pin_all_axes_to_default(face)
            for axis, value in self.font.axes.items():
                request.pin_axis_location(face, axis, value)
        subset = hb.subset(face, request)
        if self.font.typeface.is_cff:
            outlines = subset.reference_table("CFF ").data
            return {"FontFile3": self.file.stream(outlines, {"Subtype": "/CIDFontType0C"})}
        data = with_composites(subset, self.font, composites) if composites else subset.blob.data
        return {"FontFile2": self.file.stream(data, {"Length1": len(data)})}

    def _to_unicode(self) -> bytes:
        texts = sorted(self._texts.items())
        rows = [f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>\n" for glyph, text in texts]
        blocks = (rows[start : start + 100] for start in range(0, len(rows), 100))
        body = "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        return _TO_UNICODE.format(body).encode()
