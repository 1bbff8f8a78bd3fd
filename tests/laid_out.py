"""Cards drawn from a few lines of template, and where their words and colours lie."""

import json
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops
from support import PT, write

import deckkit
from deckkit.compose.face import RenderSettings
from deckkit.compose.faces import FaceSource
from deckkit.drawing.model import Lettering, Page, leaves
from deckkit.output import raster
from deckkit.units import INCH, Rect

SVG = '<svg xmlns="http://www.w3.org/2000/svg"'
RED_ART = f'{SVG} viewBox="0 0 20 10"><rect width="20" height="10" fill="red"/></svg>'
FIRST_CARD_LINE = 7
PER_MM = 10


class Run(NamedTuple):
    """Words in one font on one line. Lengths are in mm, and `size` is in points."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    fonts: set


class Drawn:
    def __init__(self, face):
        self.face, self.problems = face, list(face.problems)
        self.codes = [problem.code for problem in face.problems]
        self.runs = [
            _run(node, matrix)
            for node, matrix in leaves([face.picture])
            if isinstance(node, Lettering)
        ]

    def run(self, words):
        return next(each for each in self.runs if words in each.text)

    def lines(self):
        """Return the left and right end of each line, from the top."""
        baselines = sorted({each.baseline for each in self.runs})
        lines = [[each for each in self.runs if each.baseline == at] for at in baselines]
        return [(min(r.left for r in line), max(r.right for r in line)) for line in lines]

    def area(self, color):
        """Return the rectangle around the pixels of a colour, or None."""
        pixels = raster.pixels(Page(self.face.size, (self.face.picture,)), PER_MM * INCH - 1e-3)
        unlike = ImageChops.difference(pixels.convert("RGB"), Image.new("RGB", pixels.size, color))
        red, green, blue = unlike.split()
        worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        box = worst.point(lambda level: 255 * (level < 60)).getbbox()
        return box and Rect.between(*(side / PER_MM for side in box))


def _run(node, matrix):
    width = sum(word.width for word in node.words) * node.size
    (left, baseline), (right, _) = (matrix.apply(x, node.y) for x in (node.x, node.x + width))
    text, size = "".join(word.text for word in node.words), node.size * matrix.stretch[1] / PT
    return Run(text, left, right, baseline, size, {word.font for word in node.words})


def deck(body, *cards, language="en", tail="", files=None):
    """Write a deck whose template has `body` from line 2. Each card is a text, or its fields."""
    cards = [each if isinstance(each, dict) else {"text": each} for each in cards or ["-"]]
    listed = [
        json.dumps({"id": f"c{n}", **each}, ensure_ascii=False) for n, each in enumerate(cards, 1)
    ]
    yaml = f"format: 1\ntitle: T\nlanguage: {language}\nsets:\n  main:\n    cards:\n"
    contents = {
        "deck.yaml": yaml + "".join(f"      - {each}\n" for each in listed) + tail,
        "templates/main.svg.j2": f"{SVG}>\n{body}\n</svg>".encode(),
        "templates/main-back.svg.j2": f"{SVG}/>",
        "red.svg": RED_ART,
    }
    return write(Path(f"deck{len(list(Path().glob('deck*')))}"), contents | (files or {}))


def draw_all(*arguments, **settings):
    loaded = deckkit.load(deck(*arguments, **settings))
    faces = FaceSource(loaded).faces(RenderSettings())
    return [Drawn(faces.front(card)) for card in loaded.cards]


def draw(*arguments, **settings):
    [drawn] = draw_all(*arguments, **settings)
    return drawn
