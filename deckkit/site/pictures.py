"""An edition's cards and figures as pictures for a web page."""

import io
from collections.abc import Iterator
from typing import NamedTuple

from deckkit.drawing.model import Page, Picture
from deckkit.output import raster, staging
from deckkit.units import Size

_LONG_SIDE = 560  # Pixels: twice what a page shows, for sharp screens.
_AT_ONCE = 24


class WebPicture(NamedTuple):
    path: str  # From the site's root.
    width: int
    height: int


class Pictures:
    """Names each picture when it is asked for, and draws them all afterwards."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._pages: dict[WebPicture, Page] = {}

    def add(self, picture: Picture, size: Size) -> WebPicture:
        """Name a picture by its content, so that no browser shows an old one."""
        width, height = (max(1, round(side * _LONG_SIDE / max(size))) for side in size)
        named = WebPicture(f"{self._folder}/{picture.digest.hex()[:16]}.webp", width, height)
        self._pages[named] = Page(size, (picture,))
        return named

    def files(self) -> Iterator[tuple[str, bytes]]:
        named = list(self._pages)
        for start in range(0, len(named), _AT_ONCE):
            some = named[start : start + _AT_ONCE]
            images = raster.images([(self._pages[each], each[1:]) for each in some])
            for each, image in zip(some, images, strict=True):
                file = io.BytesIO()
                image.save(
                    file, "WEBP", quality=82, method=2, xmp=staging.stamp(each.path).encode()
                )
                yield each.path, file.getvalue()
