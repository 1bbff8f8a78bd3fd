"""Keeping groups within PDF 1.4's limit: `q` nests 28 deep, and each form counts as one."""

from collections.abc import Iterator

from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.model import Group, Node, Picture

_DEEPEST = 20  # The page, an image or a gradient each add a few levels.


def shallow(node: Node) -> Node:
    """Return an opaque drawing as one that paints the same, and nests within the limit."""
    return node if _depth(node) <= _DEEPEST else Picture(tuple(_pieces(node)))


def _pieces(node: Node) -> Iterator[Node]:
    """Give each shallow piece its own copy of the groups around it: such a chain is one `q`."""
    if not isinstance(node, Group | Picture) or _depth(node) <= _DEEPEST:
        yield node
        return
    for child in node.children:
        for piece in _pieces(child):
            yield node._replace(children=(piece,)) if isinstance(node, Group) else piece


def _depth(node: Node) -> int:
    if isinstance(node, Group):
        return 1 + max(map(_depth, node.children), default=0)
    return _picture_depth(node) if isinstance(node, Picture) else 0


@cached_on_instance
def _picture_depth(picture: Picture) -> int:
    return 1 + max(map(_depth, picture.children), default=0)
