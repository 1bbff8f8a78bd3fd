"""Carrying a picture's edge outwards, for bleed and to square off rounded corners.

Images are RGB. Corners are looked for at `DENSITY` pixels a millimetre.
"""

import math
from collections.abc import Iterator

from PIL import Image, ImageChops, ImageDraw

DENSITY = 12
# The outermost pixels are often a scanner's fringe or a cutting line, so edges are read further in.
FRINGE = 4
_LARGEST_RADIUS = 7 * DENSITY
_PALE = 224
_SAME_COLOR = 30  # The most that red, green and blue may differ, added up.
_SLICE = 5  # Degrees of a corner that take one colour.
_DIAGONAL_SHARE = 1 - math.sqrt(0.5)  # How far along the diagonal a corner's arc lies, in radii.


def corner_radius(image: Image.Image) -> int:
    """Return the radius of a card's rounded corners on white, in pixels, or 0 if it has none."""
    if min(image.size) < 3 * _LARGEST_RADIUS:
        return 0
    corners = [corner for corner, _, _ in _corners(image, _LARGEST_RADIUS + DENSITY)]
    if any(min(corner.crop((1, 1, 2, 2)).tobytes()) < _PALE for corner in corners):
        return 0
    radii = [radius for corner in corners if (radius := _radius(corner))]
    return max(radii) if len(radii) > 1 else 0


def with_square_corners(image: Image.Image, radius: int) -> Image.Image:
    """Fill what lies outside each corner's arc with the colours just inside it."""
    squared, reach = image.copy(), radius - FRINGE
    outside = Image.new("1", (radius, radius), 1)
    ImageDraw.Draw(outside).ellipse((FRINGE, FRINGE, radius + reach, radius + reach), 0)
    for corner, degrees, at in _corners(image, radius):
        filled = Image.new("RGB", corner.size)
        draw, circle = ImageDraw.Draw(filled), (-radius, -radius, 3 * radius, 3 * radius)
        for start in range(180, 270, _SLICE):
            angle = math.radians(start + _SLICE / 2)
            x, y = (int(radius + reach * each(angle)) for each in (math.cos, math.sin))
            draw.pieslice(circle, start - 1, start + _SLICE + 1, corner.getpixel((x, y)))
        squared.paste(filled.rotate(-degrees), at, outside.rotate(-degrees))
    return squared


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


def _corners(image: Image.Image, side: int) -> Iterator[tuple[Image.Image, int, tuple[int, int]]]:
    """Yield each corner turned to lie at the top left, with that turn, and where it came from."""
    right, bottom = image.width - side, image.height - side
    for turns, (x, y) in enumerate([(0, 0), (right, 0), (right, bottom), (0, bottom)]):
        yield image.crop((x, y, x + side, y + side)).rotate(90 * turns), 90 * turns, (x, y)


def _radius(corner: Image.Image) -> int:
    """Measure how far the pale ground reaches along both edges and along the diagonal."""
    ground = Image.new("RGB", corner.size, corner.getpixel((1, 1)))
    difference = ImageChops.difference(corner, ground).convert("L", (1, 1, 1, 0))
    is_card = difference.point([level > _SAME_COLOR for level in range(256)]).tobytes()
    side, runs = corner.width, []
    for step in (1, side, side + 1):
        line = is_card[FRINGE * (side + 1) :: step][: side - FRINGE]
        runs.append(run := line.find(1))
        # Past a thin outline the card is white again, and there is nothing to fill.
        if run < 0 or sum(line[run : run + DENSITY]) < DENSITY / 2:
            return 0
    across, down, diagonal = runs
    radius = round((diagonal + FRINGE) / _DIAGONAL_SHARE)
    is_round = diagonal <= 0.6 * min(across, down) + 1 and max(across, down) < radius
    return radius if is_round and 2 * FRINGE < radius <= _LARGEST_RADIUS else 0
