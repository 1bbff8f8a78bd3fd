"""Pages pasted together from cached sprites look as they do when painted whole."""

import io
import math
import random

import pytest
from PIL import Image as Pillow
from PIL import ImageChops, ImageFilter, ImageOps

from deckkit.colors import Color
from deckkit.drawing import bitmaps
from deckkit.drawing.geometry import Matrix, ellipse, polyline, rectangle, scale, shift, turn
from deckkit.drawing.model import Group, Image, Page, Picture, Shape, place
from deckkit.output import raster
from deckkit.studio import layers, painter
from deckkit.studio.painter import Painter
from deckkit.units import Rect, Size

PAPER = Size(60, 40)
RED, BLUE = Color(0.9, 0.1, 0.1), Color(0.1, 0.2, 0.8, 0.6)


def art(color=RED):
    """Many points, half transparent in part, and unlike itself when turned or mirrored."""
    ring = [(10 + 10 * math.cos(n / 191), 10 + 10 * math.sin(n / 191)) for n in range(1200)]
    shapes = Shape(polyline(ring, closed=True), color), Shape(rectangle(Rect(0, 0, 14, 6)), BLUE)
    return Picture(shapes, is_art=True)


def photo():
    image, file = Pillow.new("RGBA", (40, 40), (0, 160, 0, 255)), io.BytesIO()
    image.paste((255, 200, 0, 120), (0, 0, 20, 12))
    image.save(file, "PNG")
    return Picture((place(Image(bitmaps.read(file.getvalue(), "a.png")), scale(20)),))


def scene(rng, drawings, depth=0):
    if depth == 3 or (depth and rng.random() < 0.3):
        patch = rectangle(Rect(rng.uniform(0, 20), rng.uniform(0, 20), 15, 9))
        return rng.choice([*drawings, Shape(patch, Color(*(rng.random() for _ in range(3))))])
    matrix = shift(rng.uniform(-4, 14), rng.uniform(-4, 8)) @ rng.choice(
        [Matrix(), Matrix(), scale(1.1), scale(0.9, 1.2), turn(30), turn(180, 15, 15), scale(-1, 1)]
    )
    window = Rect(rng.uniform(0, 8), rng.uniform(0, 8), 30, 16)
    clip = rng.choice([None, None, rectangle(window), rectangle(window, 8), ellipse(12, 12, 14, 9)])
    children = tuple(scene(rng, drawings, depth + 1) for _ in range(3))
    group = Group(children, matrix, clip, rng.choice([1, 1, 1, 1, 0.5]))
    return rng.choice([group, Picture((group,))])


def difference(painted, page):
    """The blur forgives an edge that is a pixel out, and nothing larger."""
    [whole] = raster.images([(page, painted.size)])
    blurred = (ImageOps.expand(e, 8).filter(ImageFilter.GaussianBlur(4)) for e in (painted, whole))
    return max(most for _, most in ImageChops.difference(*blurred).getextrema())


@pytest.mark.parametrize("size", [(300, 200), (600, 400)])
def test_any_arrangement_looks_as_it_does_painted_whole(size):
    rng, page_painter, drawings = random.Random(8), Painter(), [art(), art(BLUE), photo()]
    for number in range(40):
        page = Page(PAPER, (scene(rng, drawings), scene(rng, drawings)))
        assert difference(page_painter.paint(page, size), page) < 40, number


def test_art_is_kept_apart_from_the_face_that_places_it():
    face = Picture((Shape(rectangle(Rect(0, 0, 9, 9)), BLUE), place(art(), shift(3, 3))))
    cut_out = Group((face,), turn(5), rectangle(Rect(0, 0, 20, 20), 3))
    far_off = place(art(BLUE), shift(500, 0))
    parts = list(layers.split_into_layers([cut_out, far_off], scale(5), Rect(0, 0, 300, 200)))
    [sprite] = [each for each in parts if isinstance(each, layers.Sprite)]
    assert (len(parts), sprite.picture.digest) == (2, Picture((art(),)).digest)


@pytest.mark.parametrize(
    "matrix", [scale(0), Matrix(1, 1, 1, 1, 0, 0), scale(1e-9), shift(-9e3, -9e3) @ scale(1e3)]
)
def test_art_may_be_flattened_or_huge(matrix):
    page_painter, page = Painter(), Page(PAPER, (place(art(), matrix),))
    page_painter.paint(Page(PAPER, (art(),)), (300, 200))
    assert difference(page_painter.paint(page, (300, 200)), page) < 40


def test_bitmaps_that_abut_show_no_seam_at_any_size():
    tile, page_painter = photo(), Painter()
    tiles = [place(tile, shift(7.3 * n - 2, -25) @ scale(7.3 / 20, 4)) for n in range(10)]
    for width in range(300, 380, 7):
        image = page_painter.paint(Page(PAPER, tuple(tiles)), (width, 200))
        assert image.getchannel("R").crop((0, 100, width, 101)).getextrema()[1] < 10


def test_the_oldest_drawings_are_let_go(monkeypatch):
    monkeypatch.setattr(painter, "_MOST_CACHED_PIXELS", 200_000)
    page_painter = Painter()
    for shade in [*range(20), 0]:
        page = Page(PAPER, (place(art(Color(shade / 20, 0, 0)), turn(shade)),))
        assert difference(page_painter.paint(page, (300, 200)), page) < 40
    kept = [each.image.size for sizes in page_painter._cache.values() for each in sizes]
    assert 0 < sum(map(math.prod, kept)) <= 200_000
