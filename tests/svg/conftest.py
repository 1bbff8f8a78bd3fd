import io
from typing import NamedTuple

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter
from support import deck_yaml, write

import deckkit
from deckkit.compose.assets import Assets
from deckkit.drawing.geometry import scale
from deckkit.drawing.model import Page, leaves, place
from deckkit.output import pdf, raster
from deckkit.problems import Fault, Place
from deckkit.svg import rasters
from deckkit.text import bundled
from deckkit.units import INCH, Rect, Size

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
WIDTH, PER_MM = 25, 8  # Art is printed 25 mm wide, and compared at 200 pixels.


class Drawn(NamedTuple):
    source: str
    page: Page
    problems: list
    notes: list

    @property
    def codes(self):
        return [problem.code for problem in self.problems]

    @property
    def leaves(self):
        return list(leaves(self.page.content))

    def pixels(self):
        return raster.pixels(self.page, PER_MM * INCH - 1e-3)

    def pdf(self):
        return pdf.render([self.page], pdf.Settings())

    def unlike_resvg(self, **settings):
        """Return the share of pixels that differ visibly from resvg's reading of the source."""
        # The two smooth their edges differently, and pdfium snaps clips and images to its pixels.
        ours = raster.pixels(self.page, 3 * PER_MM * INCH - 1e-3)
        png = resvg_py.svg_to_bytes(
            self.source,
            width=ours.width,
            dpi=96,
            background="#fff",
            skip_system_fonts=True,
            **settings,
        )
        theirs = Image.open(io.BytesIO(png)).convert("RGB").resize(ours.size).reduce(3)
        ours = ours.reduce(3)
        blur = ImageFilter.GaussianBlur(1.5)
        bands = ImageChops.difference(ours.filter(blur), theirs.filter(blur)).split()
        assert theirs.convert("L").getextrema()[0] < 230, "there is nothing to compare"
        return max(sum(band.histogram()[28:]) for band in bands) / (ours.width * ours.height)


@pytest.fixture
def fira(tmp_path):
    """The font files to give resvg."""
    path = tmp_path / "fira.ttf"
    path.write_bytes(bundled.typeface("Fira Sans", 400, False).face.blob.data)
    return [str(path)]


@pytest.fixture
def art(tmp_path):
    """Read a file of art. Bare elements are put on a page of 100 by 100."""
    yaml = deck_yaml("format: 1\ntitle: Art\n", main=["One"])
    folder = write(tmp_path / "deck", {"deck.yaml": yaml})
    deck = deckkit.load(folder)

    def read(source, files=None):
        if "<svg xmlns" not in source:
            source = f'{SVG} viewBox="0 0 100 100">{source}</svg>'
        write(folder, {"art.svg": source.encode(), **(files or {})})
        try:
            loaded = Assets(deck).art.image("art.svg", Place(folder / "deck.yaml"))
        except Fault as fault:
            return Drawn(source, Page(Size(WIDTH, WIDTH), ()), [fault.problem], [])
        picture, size, problems = loaded[:3]
        zoom = WIDTH / size.width
        picture = rasters.at_print_size(picture, zoom, Rect(0, 0, *size))
        page = Page(Size(WIDTH, min(size.height * zoom, 100)), (place(picture, scale(zoom)),))
        return Drawn(source, page, list(problems), rasters.notes([picture]))

    return read
