"""Stretching a line to its measure: at its spaces, and between Chinese and Japanese characters."""

import re
from dataclasses import replace

from deckkit.text.fonts import Shaped
from deckkit.text.paragraph import Line
from deckkit.text.words import Piece

_STRETCHES = re.compile("[ \u00a0\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")


def justified(line: Line, measure: float, kept: range = range(0)) -> Line:
    """Return the line at this width, if it can stretch. The pieces at `kept` stay as they are."""
    clusters = [
        (index, position, cluster.text)
        for index, (content, *_) in enumerate(line.pieces)
        if isinstance(content, Shaped) and index not in kept
        for position, cluster in enumerate(content.clusters)
    ]
    if isinstance(line.pieces[-1].content, Shaped):
        del clusters[-1:]  # Room after the last character would leave the edge ragged.
    gaps: dict[int, list[int]] = {}
    for index, position, text in clusters:
        if _STRETCHES.match(text):
            gaps.setdefault(index, []).append(position)
    if not gaps or measure <= line.width:
        return line
    extra = (measure - line.width) / sum(map(len, gaps.values()))
    pieces = [_widened(each, gaps.get(index, []), extra) for index, each in enumerate(line.pieces)]
    return Line(pieces, measure)


def _widened(piece: Piece, positions: list[int], extra: float) -> Piece:
    """Add room after some of a piece's clusters."""
    shaped, own_ems = piece.content, extra / piece.style.scale
    if not positions or not isinstance(shaped, Shaped):
        return piece
    clusters = list(shaped.clusters)
    for position in positions:
        *others, last = clusters[position].glyphs
        glyphs = (*others, last._replace(advance=last.advance + own_ems))
        clusters[position] = clusters[position]._replace(glyphs=glyphs)
    width, key = (
        shaped.width + own_ems * len(positions),
        shaped.key + f"{positions}{own_ems:.4f}".encode(),
    )
    wider = replace(shaped, clusters=tuple(clusters), width=width, key=key)
    return piece._replace(content=wider, width=width * piece.style.scale)
