"""The fingerprints in manifests that have no `fingerprints` key, so that --since can read them.

They were made from `Picture.digest`, which depends on nesting. Some text boxes that printed just
one field were then "holes", and each run of nodes between holes was a picture of its own. Which
boxes were holes is not recorded, so each possibility is tried. A match proves that the card is
painted as it was; a card with no match is printed again.
"""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, groupby, islice

from deckkit.compose.face import Face
from deckkit.drawing.model import Group, Node, Part, Picture, without_parts

_MOST_TRIED = 1024  # For one face.


def candidates(front: Face, back: Face) -> Iterator[str]:
    """Yield each fingerprint that a card with these faces may have had."""
    backs, size = list(_digests(back)), str(front.size).encode()
    for digest in _digests(front):
        yield from (hashlib.sha256(digest + each + size).hexdigest()[:16] for each in backs)


def _digests(face: Face) -> Iterator[bytes]:
    nodes = (face.first_picture or face.picture).children
    boxes = [part for part in _parts(nodes) if part.is_one_field]
    choices = (some for count in range(len(boxes), 0, -1) for some in combinations(boxes, count))
    for holes in islice(choices, _MOST_TRIED):
        yield Picture(_around(nodes, holes)).digest
    yield Picture(without_parts(nodes)).digest


def _parts(nodes: Sequence[Node]) -> Iterator[Part]:
    """Yield the parts that are neither clipped nor faded."""
    for node in nodes:
        if isinstance(node, Part):
            yield node
        elif isinstance(node, Group) and node.clip is None and node.opacity == 1:
            yield from _parts(node.children)


def _around(nodes: Sequence[Node], holes: Collection[Part]) -> tuple[Node, ...]:
    found: list[Node] = []
    for has_hole, run in groupby(nodes, lambda node: any(p in holes for p in _parts([node]))):
        some = list(run)
        for node in some if has_hole else ():
            if isinstance(node, Group):
                found.append(node._replace(children=_around(node.children, holes)))
            else:
                found += without_parts([node])
        if not has_hole and (between := without_parts(some)):
            found.append(Picture(between))
    return tuple(found)
