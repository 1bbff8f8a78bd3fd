"""Comparing a picture with its reference, and renewing the reference."""

from functools import reduce
from pathlib import Path

import pytest
from PIL import Image, ImageChops

DIFFERENCES = Path(__file__).parent / "reference/differences"
# Pictures are drawn larger and then averaged, which evens out how a renderer smooths edges.
OVERSAMPLING = 3
# Of 255, in any channel of any pixel. The references' palettes use up about half of it.
TOLERANCE = 32


def difference(expected, actual):
    """Return each pixel's largest difference in any channel."""
    return reduce(ImageChops.lighter, ImageChops.difference(expected, actual).split())


def mismatch(reference, actual, folder=DIFFERENCES):
    """Say how a picture differs from its reference, and draw that. Return None if it does not."""
    if not reference.is_file():
        return "there is no reference picture"
    with Image.open(reference) as stored:
        expected = stored.convert("RGB")
    # Cropping to a larger size pads, so that pictures of two sizes can be compared.
    width, height = map(max, expected.size, actual.size)
    pair = [each.crop((0, 0, width, height)) for each in (expected, actual)]
    changed = difference(*pair).point(lambda level: 255 if level > TOLERANCE else 0)
    if expected.size == actual.size and not changed.getbbox():
        return None
    marked = pair[1].convert("L").point(lambda level: 192 + level // 4).convert("RGB")
    marked.paste("red", mask=changed)
    sheet = Image.new("RGB", (3 * width, height))
    for index, each in enumerate([*pair, marked]):
        sheet.paste(each, (index * width, 0))
    folder.mkdir(exist_ok=True)
    sheet.save(path := folder / reference.name)
    return (
        f"{changed.histogram()[255]} pixels differ. Before, after and the difference are in {path}"
    )


def save_reference(reference, picture):
    # A palette keeps the file small.
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        reference, optimize=True
    )


def assert_matches(reference, actual, config):
    if config.getoption("--renew-references") and mismatch(reference, actual):
        save_reference(reference, actual)
    if found := mismatch(reference, actual):
        message = f"{reference.stem}: {found}. If that is meant, run: make references"
        pytest.fail(message, pytrace=False)
