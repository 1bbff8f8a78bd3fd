"""The part of a picture that shows, at the size that it needs."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from deckkit.units import Rect

_LANCZOS_REACH = 3  # In pixels of the result.


class Crop(NamedTuple):
    """A box of a picture, once that is scaled to a size. Both are in pixels."""

    scaled: tuple[int, int]
    box: tuple[int, int, int, int]  # Left, top, right and bottom.

    @classmethod
    def whole(cls, width: int, height: int) -> "Crop":
        return cls((width, height), (0, 0, width, height))

    @property
    def size(self) -> tuple[int, int]:
        left, top, right, bottom = self.box
        return right - left, bottom - top

    @property
    def share(self) -> Rect:
        """Where the box lies, if the picture is the unit square."""
        return Rect.between(
            *(at / side for at, side in zip(self.box, self.scaled * 2, strict=True))
        )

    def as_stored(self, orientation: int) -> "Crop":
        """Return the same part of a picture that EXIF's `orientation` has yet to turn upright."""
        (width, height), (left, top, right, bottom) = self
        if orientation in (2, 3, 6, 7):
            left, right = width - right, width - left
        if orientation in (3, 4, 7, 8):
            top, bottom = height - bottom, height - top
        if orientation > 4:
            return Crop((height, width), (top, left, bottom, right))
        return Crop((width, height), (left, top, right, bottom))

    def of(
        self,
        image: Image.Image,
        filled: tuple[float, float] | None = None,
        convert: Callable[[Image.Image], Image.Image] | None = None,
    ) -> Image.Image:
        """Cut this part from an image, `convert` it, and then scale it.

        `filled` is the picture's size in the image's pixels, if it does not fill the last of them.
        """
        zooms = [own / side for own, side in zip(filled or image.size, self.scaled, strict=True)]
        box = [at * zoom for at, zoom in zip(self.box, zooms * 2, strict=True)]
        is_scaled = zooms != [1, 1]
        reach = _LANCZOS_REACH * max(1, *zooms) if is_scaled else 0
        left, top = (max(0, math.floor(at - reach)) for at in box[:2])
        right, bottom = map(min, image.size, (math.ceil(at + reach) for at in box[2:]))
        if (right - left, bottom - top) != image.size:
            image = image.crop((left, top, right, bottom))
        image = convert(image) if convert else image
        if not is_scaled:
            return image
        inside = (box[0] - left, box[1] - top, min(box[2], right) - left, min(box[3], bottom) - top)
        return image.resize(self.size, Image.Resampling.LANCZOS, inside)
