"""Drawings written back as SVG, for resvg to turn into pixels.

resvg never sees a deck's own SVG. It is given only what is written here, which holds no text,
no style sheet and no link out of the document, so it has nothing to fetch and needs no font.
"""

import base64
import hashlib
import io
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import chain
from typing import NamedTuple

import PIL.Image

from deckkit.colors import Color
from deckkit.drawing import model
from deckkit.drawing.bitmaps import Bitmap
from deckkit.drawing.geometry import Matrix, Outline, onto
from deckkit.drawing.outlining import outlined
from deckkit.pictures.crops import Crop
from deckkit.problems import DeckError, Place, Problem
from deckkit.units import Rect, Size

_LARGEST_BITMAP = (4096, 4096)


class Work(NamedTuple):
    """About the nanoseconds that filters take, at one pixel to a unit."""

    by_pixel: float = 0  # This grows with the number of pixels,
    by_neighbour: float = 0  # and this with its square.

    def times(self, pixels: float) -> "Work":
        return Work(self.by_pixel * pixels, self.by_neighbour * pixels**2)


NO_WORK = Work()


@dataclass(frozen=True, eq=False)
class Blended(model.Picture):
    """A picture with a blend mode. The mode "normal" only isolates the blending inside it."""

    mode: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Rendering(Bitmap):
    """A part of a drawing that has no vector form in a PDF. Its pixels are made on demand."""

    place: Place
    effect: str  # What needed the pixels, such as "a shadow".
    definitions: Mapping[str, str | Bitmap]
    root: str  # The id of the definition to draw.
    region: Rect  # What the pixels cover, in the drawing's units.
    box: Rect | None  # The bounding box of the shapes that it replaces.
    max_density: float  # The most pixels per unit that resvg can render in fair time and memory.
    tile: Size | None  # Its pattern's tile, which resvg rounds to whole pixels.
    weight: int
    work: Work = NO_WORK  # Of its filters, and of those inside it.

    @property
    def cache_key(self) -> object:
        import resvg_py

        inside = [each.cache_key for each in self._bitmaps]
        return self.root, self.region, self.width, self.height, inside, resvg_py.__version__

    @property
    def pixels_to_decode(self) -> int:
        return self.width * self.height + sum(each.pixels_to_decode for each in self._bitmaps)

    @property
    def _bitmaps(self) -> list[Bitmap]:
        return [each for each in self.definitions.values() if isinstance(each, Bitmap)]

    def pixels(self, crop: Crop | None = None) -> PIL.Image.Image:
        body, size = f'<use href="#{self.root}"/>', (self.width, self.height)
        try:
            return (crop or self.whole).of(pixels(body, self.definitions, self.region, size))
        except ValueError as error:
            hint = "Export that part as a PNG and place it with <image>."
            message = f"deckkit cannot draw {self.name}"
            raise DeckError([Problem("unsupported-svg", message, self.place, hint)]) from error


def pixels(
    body: str, definitions: Mapping[str, str | Bitmap], region: Rect, size: tuple[int, int]
) -> PIL.Image.Image:
    """Return a region of some markup as RGBA; raise ValueError if resvg cannot draw it."""
    defined = "".join(
        each if isinstance(each, str) else _embedded(each, name)
        for name, each in definitions.items()
    )
    matrix = onto(Rect(0, 0, *size)) @ onto(region).inverse()
    png = render(f"<defs>{defined}</defs><g {transform(matrix)}>{body}</g>", *size)
    return PIL.Image.open(io.BytesIO(png)).convert("RGBA")


def render(content: str, width: int, height: int) -> bytes:
    """Return a PNG; raise ValueError if resvg cannot make one."""
    import resvg_py

    size = f'width="{width}" height="{height}"'
    source = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{content}</svg>'
    try:
        return resvg_py.svg_to_bytes(svg_string=source, skip_system_fonts=True)
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # A Rust panic. No module exports its class.
            raise
        raise ValueError(str(error)) from error


class SvgWriter:
    """One rendering's SVG. Ids are digests, so renderings can be merged and repeats are shared."""

    def __init__(self, subject: Sequence[model.Node], helpers: Sequence[model.Node] = ()) -> None:
        self.subject = subject  # The nodes that the rendering replaces.
        self.helpers = helpers  # What else it draws, such as a mask or a pattern's tile.
        self.definitions: dict[str, str | Bitmap] = {}
        self.max_density = math.inf
        self.tile: Size | None = None
        self.work = NO_WORK  # Of its own filter.
        self._pictures: dict[tuple[model.Picture, float], str] = {}

    def define(self, tag: str, attributes: str, content: str = "") -> str:
        name = "d" + hashlib.sha256(f"{tag}{attributes}>{content}".encode()).hexdigest()[:24]
        self.definitions.setdefault(name, f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return name

    def draw(self, nodes: Sequence[model.Node], zoom: float = 1) -> str:
        """Return the nodes as markup. `zoom` is how much the rendering enlarges them."""
        return "".join([self._node(node, zoom) for node in nodes])

    def shape(self, shape: model.Shape, paint: str | None = None) -> str:
        """Return a <path>. `paint` is the id of a gradient or pattern to paint it with instead."""
        rule = "evenodd" if shape.even_odd else "nonzero"
        settings = f'fill-rule="{rule}" ' + self._paint("fill", shape.fill, paint)
        if pen := shape.stroke:
            settings += (
                f' {self._paint("stroke", pen.paint, paint)} stroke-width="{pen.width:.7g}"'
                f' stroke-linecap="{pen.cap}" stroke-linejoin="{pen.join}"'
                f' stroke-miterlimit="{pen.miter_limit:g}" stroke-dashoffset="{pen.dash_offset:g}"'
                f' stroke-dasharray="{_numbers(pen.dashes) or "none"}"'
            )
        return f'<path d="{_path(shape.outline)}" {settings}/>'

    def gradient(self, gradient: model.Gradient, spread: str = "pad") -> str:
        linear = len(gradient.axis) == 4
        names = ("x1", "y1", "x2", "y2") if linear else ("fx", "fy", "fr", "cx", "cy", "r")
        axis = attributes(dict(zip(names, gradient.axis, strict=True)))
        stops = "".join(
            f'<stop offset="{offset:g}" stop-color="{rgb(color)}" stop-opacity="{color.alpha:g}"/>'
            for offset, color in gradient.stops
        )
        return self.define(
            "linearGradient" if linear else "radialGradient",
            f'{axis} gradientUnits="userSpaceOnUse" spreadMethod="{spread}" '
            + transform(gradient.matrix, "gradientTransform"),
            stops,
        )

    def _paint(self, role: str, paint: model.Paint | None, link: str | None) -> str:
        if paint is None:
            return f'{role}="none"'
        if link is None and isinstance(paint, Color):
            return f'{role}="{rgb(paint)}" {role}-opacity="{paint.alpha:g}"'
        if link is None and isinstance(paint, model.Gradient):
            stops = tuple((at, color._replace(alpha=1)) for at, color in paint.stops)
            link = self.gradient(paint._replace(stops=stops))
        return f'{role}="url(#{link})" {role}-opacity="{paint.alpha:g}"'

    def _node(self, node: model.Node, zoom: float) -> str:
        if isinstance(node, model.Shape):
            return self.shape(node)
        if isinstance(node, model.Lettering):
            return self._node(outlined(node), zoom)
        if isinstance(node, model.Image):
            return self._image(node.bitmap, zoom)
        if isinstance(node, Blended):
            style = f"isolation:isolate;mix-blend-mode:{node.mode}"
            return f'<g style="{style}">{self.draw(node.children, zoom)}</g>'
        if isinstance(node, model.Picture):
            if (node, zoom) not in self._pictures:
                self._pictures[node, zoom] = self.define("g", "", self.draw(node.children, zoom))
            return f'<use href="#{self._pictures[node, zoom]}"/>'
        return self._group(node, zoom)

    def _group(self, group: model.Group, zoom: float) -> str:
        settings = f'{transform(group.matrix)} opacity="{group.opacity:g}"'
        if group.clip:
            rule = "evenodd" if group.clip_even_odd else "nonzero"
            path = f'<path d="{_path(group.clip)}" clip-rule="{rule}"/>'
            settings += f' clip-path="url(#{self.define("clipPath", "", path)})"'
        return f"<g {settings}>{self.draw(group.children, zoom * max(group.matrix.stretch))}</g>"

    def _image(self, bitmap: Bitmap, zoom: float) -> str:
        if not isinstance(bitmap, Rendering):
            name = f"b{bitmap.digest.hex()}"
            self.definitions[name] = bitmap
            return f'<use href="#{name}"/>'
        self.definitions |= bitmap.definitions
        zoom /= max(bitmap.region.size)
        self.max_density = min(self.max_density, bitmap.max_density / zoom)
        if bitmap.tile:
            self.tile = Size(bitmap.tile.width * zoom, bitmap.tile.height * zoom)
        return f'<use href="#{bitmap.root}" {transform(onto(bitmap.region).inverse())}/>'


def attributes(given: Mapping[str, str | float]) -> str:
    texts = {name: escape(v) if isinstance(v, str) else f"{v:.7g}" for name, v in given.items()}
    return " ".join(f'{name}="{text}"' for name, text in texts.items())


def transform(matrix: Matrix, name: str = "transform") -> str:
    return f'{name}="matrix({_numbers(matrix)})"'


def rgb(color: model.Solid) -> str:
    assert isinstance(color, Color), "inks come after SVG is read"
    return "#" + bytes(round(255 * channel) for channel in color[:3]).hex()


def _numbers(values: Iterable[float]) -> str:
    return " ".join([f"{value:.7g}" for value in values])


def _path(outline: Outline) -> str:
    return "".join([verb + _numbers(chain(*points)) for verb, points in outline.steps()])


def _embedded(bitmap: Bitmap, name: str) -> str:
    pixels, png = bitmap.pixels(), io.BytesIO()
    pixels.thumbnail(_LARGEST_BITMAP)
    pixels.save(png, "PNG", compress_level=1, icc_profile=None)
    link = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    return f'<image id="{name}" width="1" height="1" preserveAspectRatio="none" href="{link}"/>'
