"""The order of a saddle-stitched booklet's pages."""

from typing import NamedTuple

PAPER_THICKNESS = 0.1
_FOLD_AND_STAPLE = 0.5


class Leaf(NamedTuple):
    """One folded piece of paper. Each side has a left and a right page, by index."""

    outside: tuple[int, int]
    inside: tuple[int, int]


def padded(pages: int) -> int:
    """Round up to a multiple of four, the pages of one folded leaf."""
    return -(-pages // 4) * 4


def leaves(pages: int, bound_on_right: bool = False) -> list[Leaf]:
    """List the leaves from the cover inwards. `pages` is a multiple of four."""
    last = pages - 1
    found = [Leaf((last - n, n), (n + 1, last - n - 1)) for n in range(0, pages // 2, 2)]
    if bound_on_right:
        return [Leaf(leaf.outside[::-1], leaf.inside[::-1]) for leaf in found]
    return found


def thickness(pages: int) -> float:
    return pages / 2 * PAPER_THICKNESS + _FOLD_AND_STAPLE if pages else 0
