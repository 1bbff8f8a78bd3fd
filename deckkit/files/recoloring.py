"""Swapping the colours of inherited SVG for those that a deck restates."""

import re
import zlib
from collections.abc import Mapping

from deckkit import files
from deckkit.colors import parse_color

Recoloring = Mapping[str, str]  # From each old colour to its new one, as #RRGGBB in capitals.

SUFFIXES = (".svg", ".svgz", ".j2")
# A mask is passed over, since its black and white stand for opacity.
_MASK_OR_PAINT = re.compile(
    rb"<mask[\s>].*?(?:</mask>|\Z)"
    rb"""|((?:fill|stroke|color)\s*+(?:=\s*+["']|:)\s*+)(#?\w++(?:\([^()]*+\))?)""",
    re.S,
)


def recolored(svg: bytes, recoloring: Recoloring) -> bytes:
    """Swap the colours in attributes and styles, however they are written. No line moves."""

    def swapped(found: re.Match[bytes]) -> bytes:
        try:
            color = parse_color((found[2] or b"").decode())
        except ValueError:
            return found[0]
        *channels, alpha = (f"{round(255 * each):02X}" for each in color)
        new = recoloring.get("#" + "".join(channels))
        return found[1] + (new + alpha.replace("FF", "")).encode() if new else found[0]

    return _MASK_OR_PAINT.sub(swapped, _unzipped(svg))


def _unzipped(svg: bytes) -> bytes:
    """Unpack an .svgz. One that is damaged or too large is left for its reader to report."""
    unpacker = zlib.decompressobj(wbits=31)
    try:
        data = unpacker.decompress(svg, files.LARGEST_FILE)
    except zlib.error:
        return svg
    return data if unpacker.eof else svg
