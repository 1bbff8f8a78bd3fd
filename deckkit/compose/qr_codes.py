"""QR codes, which `href="qr:TEXT"` draws as vectors."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from deckkit.colors import BLACK, WHITE
from deckkit.drawing.geometry import IDENTITY, Matrix, Outline, rectangle
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Node, Picture, Shape
from deckkit.problems import Fault, Place, Problem, excerpt
from deckkit.svg.tree import LINE_BREAK
from deckkit.units import Rect, Size, mm

LINK = "qr:"
MOST_BYTES = 2331  # What the largest code holds, with medium error correction.
FINEST_MODULE = 0.3  # In mm. A phone cannot be relied on to read smaller ones from paper.
_MODULE = 0.5  # In mm, of a code whose size is not stated.
_QUIET_ZONE = 4  # In modules: the white margin that ISO 18004 asks for.


@dataclass(frozen=True, eq=False)
class QrCode(Picture):
    text: str
    modules: int  # Along a side, with the quiet zone.
    place: Place


@lru_cache(maxsize=64)
def artwork(link: str, at: Place) -> Artwork:
    import segno  # Late, since few decks need it.

    text = link.removeprefix(LINK).replace(LINE_BREAK, "\n")
    if not text:
        hint = "Write its text after 'qr:', or put the <image> inside an {% if %}."
        raise Fault("bad-value", "this QR code has no text", hint=hint)
    if (length := len(text.encode())) > MOST_BYTES:
        message = f"a QR code holds {MOST_BYTES:,} bytes, and {excerpt(text)} has {length:,}"
        raise Fault("limit", message, hint="Shorten it, or put in a link to it.")
    matrix = segno.make_qr(text, error="M", encoding="utf-8").matrix
    modules = len(matrix) + 2 * _QUIET_ZONE
    size = Size(modules * _MODULE, modules * _MODULE)
    # All the dark modules are one path, since separate shapes would show seams where they meet.
    dark = Outline.joined([rectangle(run) for run in _dark_runs(matrix)])
    shapes = (Shape(rectangle(Rect(0, 0, *size)), WHITE), Shape(dark, BLACK))
    return Artwork(QrCode(shapes, text, modules, at), size)


def too_fine(nodes: Sequence[Node], matrix: Matrix = IDENTITY) -> Iterator[Problem]:
    """Find the codes on a face that print too small to scan."""
    for node in nodes:
        if isinstance(node, Group):
            yield from too_fine(node.children, matrix @ node.matrix)
        elif isinstance(node, Picture) and not isinstance(node, QrCode) and not node.is_art:
            yield from too_fine(node.children, matrix)
        elif isinstance(node, QrCode):
            side = min(matrix.stretch) * _MODULE * node.modules
            if side < (needed := FINEST_MODULE * node.modules) - 0.01:
                message = (
                    f"the QR code for {excerpt(node.text)} is too fine to scan at {mm(side)} mm"
                )
                hint = f"Make it {mm(needed)} mm wide and tall, or shorten its text."
                yield Problem("low-resolution", message, node.place, hint)


def _dark_runs(matrix: Sequence[Sequence[int]]) -> Iterator[Rect]:
    for y, row in enumerate(matrix, _QUIET_ZONE):
        x = _QUIET_ZONE
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                yield Rect(x * _MODULE, y * _MODULE, length * _MODULE, _MODULE)
            x += length
