"""Carrying a picture's edge outwards, for bleed and to square off rounded corners.

Every image here is RGB, with `DENSITY` pixels a millimetre unless a function is told otherwise.
"""

import math
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import cast

from PIL import Image, ImageDraw

DENSITY = 12
# The outermost pixels are often a scanner's fringe or a cutting line, so edges are read further in.
FRINGE = 4
_LARGEST_RADIUS = 7 * DENSITY
_PALE, _SAME_LEVEL = 224, 14
_SLICE = 5  # Degrees of a corner that take one colour.
_DIAGONAL_SHARE = 1 - math.sqrt(0.5)  # How far along the diagonal a corner's arc lies, in radii.

_Color = tuple[int, ...]


def corner_radius(image: Image.Image) -> int:
    """Return the radius of a card's rounded corners on white, in pixels, or 0 if it has none."""
    if min(image.size) < 3 * _LARGEST_RADIUS:
        return 0
    corners = list(_corners(image, _LARGEST_RADIUS + DENSITY))
    if any(min(_color(corner, 1, 1)) < _PALE for corner in corners):
        return 0
    radii = [radius for corner in corners if (radius := _radius(corner))]
    return max(radii) if len(radii) > 1 else 0


def with_square_corners(image: Image.Image, radius: int) -> Image.Image:
    """Fill what lies outside each corner's arc with the colours just inside it."""
    for _ in range(4):
        image = image.transpose(Image.Transpose.ROTATE_90)
        corner, reach = image.crop((0, 0, radius, radius)), radius - FRINGE
        draw, circle = ImageDraw.Draw(corner), (-radius, -radius, 3 * radius, 3 * radius)
        for start in range(180, 270, _SLICE):
            angle = math.radians(start + _SLICE / 2)
            x, y = (round(radius + reach * each(angle)) for each in (math.cos, math.sin))
            draw.pieslice(circle, start - 1, start + _SLICE + 1, _color(image, x, y))
        outside = Image.new("1", corner.size, 1)
        ImageDraw.Draw(outside).ellipse((FRINGE, FRINGE, radius + reach, radius + reach), 0)
        image.paste(corner, (0, 0), outside)
    return image


def extended(image: Image.Image, by: int, fringe: int = FRINGE) -> Image.Image:
    """Return the image larger by so many pixels a side. Its fringe is painted over too."""
    width, height, margin = image.width + 2 * by, image.height + 2 * by, by + fringe
    larger = Image.new("RGB", (width, height))
    larger.paste(image, (by, by))
    for source, target in (
        ((margin, 0, margin + 1, height), (0, 0, margin, height)),
        ((width - margin - 1, 0, width - margin, height), (width - margin, 0, width, height)),
        ((0, margin, width, margin + 1), (0, 0, width, margin)),
        ((0, height - margin - 1, width, height - margin), (0, height - margin, width, height)),
    ):
        size = (target[2] - target[0], target[3] - target[1])
        larger.paste(larger.crop(source).resize(size, Image.Resampling.NEAREST), target)
    return larger


def _corners(image: Image.Image, side: int) -> Iterator[Image.Image]:
    """Yield each corner, turned to lie at the top left."""
    right, bottom = image.width - side, image.height - side
    for turns, (x, y) in enumerate([(0, 0), (right, 0), (right, bottom), (0, bottom)]):
        yield image.crop((x, y, x + side, y + side)).rotate(90 * turns)


def _radius(corner: Image.Image) -> int:
    """Measure how far the pale ground reaches along both edges and along the diagonal."""
    ground, steps = _color(corner, 1, 1), range(FRINGE, corner.width)
    runs = []
    for points in (
        [(n, FRINGE) for n in steps],
        [(FRINGE, n) for n in steps],
        zip(steps, steps, strict=True),
    ):
        is_ground = [_is_like(_color(corner, x, y), ground) for x, y in points]
        runs.append(run := len(list(takewhile(bool, is_ground))))
        # Past a thin outline the card is white again, and there is nothing to fill.
        if run + DENSITY > len(is_ground) or sum(is_ground[run : run + DENSITY]) > DENSITY / 2:
            return 0
    across, down, diagonal = runs
    radius = round((diagonal + FRINGE) / _DIAGONAL_SHARE)
    is_round = diagonal <= 0.6 * min(across, down) + 1 and max(across, down) < radius
    return radius if is_round and 2 * FRINGE < radius <= _LARGEST_RADIUS else 0


def _color(image: Image.Image, x: int, y: int) -> _Color:
    return cast(_Color, image.getpixel((x, y)))


def _is_like(one: Iterable[int], other: Iterable[int]) -> bool:
    return all(abs(a - b) <= _SAME_LEVEL for a, b in zip(one, other, strict=True))
