"""Icons that a template places with <image>, and that cannot be seen at all.

One may be a faint ornament, or lie half under the next, so the test is milder than among words.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from deckkit.checks import layers, patches
from deckkit.checks.layers import Layer
from deckkit.checks.legibility import icons
from deckkit.checks.legibility.letters import Letter, Word
from deckkit.checks.legibility.lines import PaintedFace
from deckkit.colors import CLEAR, WHITE
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.model import Picture
from deckkit.problems import Problem, excerpt
from deckkit.svg.context import PlacedImage
from deckkit.units import Rect

_LARGEST = 16  # Millimetres. A larger picture is an illustration.
_LEAST_CONTRAST = 1.3
_MOST_COVERED, _OPAQUE = 0.9, 0.9
# It usually shows that an icon is seen, and is clear of any frame, which would need slow pixels.
_MIDDLE = Rect(1 / 3, 1 / 3, 1 / 3, 1 / 3)
_COVERED = (
    "hidden-text",
    "is covered by something that is drawn later",
    "Draw this <image> after what covers it, or move it.",
)
_FAINT = (
    "low-contrast",
    "cannot be seen: it is too like its ground",
    'Change its ground, or fill the icon with "currentColor" and give this <image> a color.',
)


def problems(face: PaintedFace, images: Sequence[PlacedImage]) -> Iterator[Problem]:
    placed: dict[int, list[PlacedImage]] = {}
    for image in images:
        for node_id in _node_ids(image.art.picture):
            placed.setdefault(node_id, []).append(image)
    among_words = {id(line.layer) for line in face.lines} if placed else set()
    for depth, layer in enumerate(face.art if placed else ()):
        if id(layer) in among_words or not (claims := placed.get(id(layer.node))):
            continue
        image = claims.pop(0) if claims[1:] else claims[0]  # Equal pictures share their nodes.
        if max(layer.box.size) > _LARGEST or layer.placing.opacity < 1:
            continue
        under = tuple(layers.touching(face.art[:depth], layer.box))
        over = tuple(layers.touching(face.art[depth + 1 :], layer.box))
        if flaw := _flaw(layer, under, over):
            code, wrong, hint = flaw
            yield Problem(code, f"the icon {excerpt(image.link, 60)} {wrong}", image.place, hint)


@cached_on_instance
def _node_ids(picture: Picture) -> list[int]:
    """Return the identities by which a picture's layers are known among those of a face."""
    return [id(layer.node) for layer in layers.of([picture])]


@lru_cache(maxsize=256)
def _flaw(
    layer: Layer, under: tuple[Layer, ...], over: tuple[Layer, ...]
) -> tuple[str, str, str] | None:
    # Another icon in its place is a shadow's owner, or a full pip on an empty one.
    if any(each.position and max(each.box.size) <= _LARGEST for each in over):
        return None
    for icon in Word(layer).letters():
        cover, points = patches.painted(over, layer.box, CLEAR), icon.points()
        if sum(cover.at(*at).alpha > _OPAQUE for at in points) > _MOST_COVERED * len(points):
            return _COVERED
        if not any(_is_seen(icon, under, part) for part in (_MIDDLE, icons.WHOLE)):
            return _FAINT
    return None


def _is_seen(icon: Letter, under: Sequence[Layer], part: Rect) -> bool:
    ground = patches.painted(under, icon.matrix.bounds(part), WHITE)
    return icons.is_seen(icon, 1, ground, _LEAST_CONTRAST, part)
