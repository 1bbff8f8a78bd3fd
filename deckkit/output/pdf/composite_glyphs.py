"""Adding composite glyphs to a TrueType subset.

A letter with its dots, or a syllable with its vowel signs, is shaped as several glyphs. Made into
one, it has one meaning, and every PDF reader can search and copy it.
"""

import struct
from collections.abc import Mapping, Sequence
from typing import Any

from deckkit.text.fonts import Font, Glyph

_OFFSETS_IN_WORDS, _MORE_COMPONENTS = 0x0003, 0x0020
_WHOLE_FILE_SUM = 0xB1B0AFBA


def with_composites(subset: Any, font: Font, composites: Sequence[Sequence[Glyph]]) -> bytes:
    """Return the subset's file, with the composites numbered on from the whole font's glyphs."""
    tables = {tag: bytearray(subset.reference_table(tag).data) for tag in subset.table_tags}
    head, glyf, kept = tables["head"], tables["glyf"], subset.glyph_count
    if head[51]:
        offsets = list(struct.unpack_from(f">{kept + 1}I", tables["loca"]))
    else:
        offsets = [2 * half for half in struct.unpack_from(f">{kept + 1}H", tables["loca"])]
    # Glyphs past the last full metric have only a side bearing.
    full, old = int.from_bytes(tables["hhea"][34:36], "big"), tables["hmtx"]
    metrics = old[: 4 * full]
    for at in range(4 * full, 4 * full + 2 * (kept - full), 2):
        metrics += old[4 * full - 4 : 4 * full - 2] + old[at : at + 2]

    unused = font.typeface.face.glyph_count - kept
    del glyf[offsets[-1] :]
    offsets += [len(glyf)] * unused
    metrics += bytes(4 * unused)
    for glyphs in composites:
        description, advance, left = _composite(font, glyphs)
        glyf += description
        offsets.append(len(glyf))
        metrics += struct.pack(">Hh", advance, left)

    count = len(offsets) - 1
    tables["loca"], tables["hmtx"] = bytearray(struct.pack(f">{count + 1}I", *offsets)), metrics
    head[8:12], head[51] = bytes(4), 1
    struct.pack_into(">H", tables["hhea"], 34, count)
    _raise_limits(tables["maxp"], count, max(map(len, composites)))
    return _font_file(tables)


def _composite(font: Font, glyphs: Sequence[Glyph]) -> tuple[bytes, int, int]:
    """Return the glyph's description, its advance and its left side bearing."""
    pen, parts = 0.0, []
    xs: list[int] = []
    ys: list[int] = []
    for glyph in glyphs:
        x, y = round((pen + glyph.dx) * font.em), round(glyph.dy * font.em)
        pen += glyph.advance
        if (ink := font.hb.get_glyph_extents(glyph.id)) and ink.width:
            parts.append((glyph.id, x, y))
            xs += x + ink.x_bearing, x + ink.x_bearing + ink.width
            ys += y + ink.y_bearing, y + ink.y_bearing + ink.height
    advance = max(0, round(pen * font.em))
    if not parts:
        return b"", advance, 0
    description = struct.pack(">5h", -1, min(xs), min(ys), max(xs), max(ys))
    for number, part in enumerate(parts, 1):
        more = _MORE_COMPONENTS if number < len(parts) else 0
        description += struct.pack(">HHhh", _OFFSETS_IN_WORDS | more, *part)
    return description, advance, min(xs)


def _raise_limits(maxp: bytearray, count: int, components: int) -> None:
    """Update the maxima in the `maxp` table, by which some printers allocate memory."""
    limits = list(struct.unpack_from(">14H", maxp, 4))
    limits[0] = count
    for simple, composite in ((1, 3), (2, 4)):  # Points, then contours.
        limits[composite] = min(0xFFFF, components * max(limits[simple], limits[composite]))
    limits[12:] = max(limits[12], components), limits[13] + 1
    struct.pack_into(">14H", maxp, 4, *limits)


def _font_file(tables: Mapping[str, bytearray]) -> bytes:
    count = len(tables)
    power = count.bit_length() - 1
    directory = struct.pack(">I4H", 0x10000, count, 16 << power, power, 16 * count - (16 << power))
    body, starts = b"", {}
    for tag, table in sorted(tables.items()):
        starts[tag] = 12 + 16 * count + len(body)
        padded = bytes(table) + bytes(-len(table) % 4)
        directory += struct.pack(">4s3I", tag.encode(), _checksum(padded), starts[tag], len(table))
        body += padded
    file = bytearray(directory + body)
    struct.pack_into(">I", file, starts["head"] + 8, (_WHOLE_FILE_SUM - _checksum(file)) % 2**32)
    return bytes(file)


def _checksum(data: bytes | bytearray) -> int:
    return int(sum(struct.unpack(f">{len(data) // 4}I", data)) % 2**32)
