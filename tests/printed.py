"""Printing one text on a bare card, and reading type back from a PDF."""

import json
import math
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import ImageOps
from support import PT, render, write

import deckkit

CARD_LINE = 8  # Where the card's text is in deck.yaml.


class Letter(NamedTuple):
    """In mm from the page's top left; `size` is in points."""

    text: str
    left: float
    right: float
    baseline: float
    size: float


def one_card(text, language="en", *, files=None, head="", cards="white", **attributes):
    """Write a deck whose card has nothing but a 50 x 70 mm text box. Returns its folder."""
    given = {"x": 5, "y": 5, "width": 50, "height": 70, "font_size": "14pt", **attributes}
    box = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in given.items())
    svg = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'
    yaml = (
        f"format: 1\ntitle: T\nlanguage: {language}\nsets:\n  {cards}:\n    cards:\n"
        f"      - id: one\n        text: {json.dumps(text, ensure_ascii=False)}\n{head}"
    )
    templates = {
        f"templates/{cards}.svg.j2": svg.format(f"<text {box}>{{{{ card.text }}}}</text>"),
        f"templates/{cards}-back.svg.j2": svg.format(""),
    }
    folder = Path(f"deck{len(list(Path().glob('deck*')))}")
    return write(folder, {"deck.yaml": yaml, **templates, **(files or {})})


def but_for_the_footer(problems):
    """Leave out the warning that the sheet's footer is in English, as it is for Thai."""
    return [each for each in problems if not each.message.startswith("deckkit's own words")]


def card_problems(*arguments, **settings):
    return but_for_the_footer(deckkit.check(one_card(*arguments, **settings), parts="cards"))


def print_card(*arguments, **settings):
    built = deckkit.build(one_card(*arguments, **settings), parts="cards")
    assert but_for_the_footer(built.problems) == []
    return next(file for file in built.files if file.suffix == ".pdf")


def letters(pdf, page=0):
    """Return every character that is not white space, in the reader's order."""
    raw, found = pypdfium2.raw, []
    with pypdfium2.PdfDocument(pdf) as document:
        text, height = document[page].get_textpage(), document[page].get_height()
        for index in range(text.count_chars()):
            if (character := chr(raw.FPDFText_GetUnicode(text, index))).isspace():
                continue
            matrix = raw.FS_MATRIX()
            raw.FPDFText_GetMatrix(text, index, matrix)
            x, y = raw.c_double(), raw.c_double()
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            left, _, right, _ = text.get_charbox(index)
            size = math.hypot(matrix.a, matrix.b) * raw.FPDFText_GetFontSize(text, index)
            # pdfium marks a hyphen at a line's end with a control code.
            character = character.replace("\x02", "-")
            found.append(Letter(character, left * PT, right * PT, (height - y.value) * PT, size))
    return found


def on_card(pdf):
    """Return the letters of a one-card sheet, without its footer."""
    return [letter for letter in letters(pdf) if letter.baseline < 150]


def lines_of(found):
    """Read letters as they stand: top to bottom, and left to right."""
    rows = {}
    for letter in found:
        rows.setdefault(round(letter.baseline, 1), []).append(letter)
    ordered = (
        sorted(row, key=lambda each: each.left + each.right) for _, row in sorted(rows.items())
    )
    return ["".join(letter.text for letter in row) for row in ordered]


def ink(pdf, per_mm=10):
    """Return the first card's ink, as white on black."""
    card = (13, 19, 71, 99)
    return ImageOps.invert(render(pdf, 0, per_mm).convert("L").crop([n * per_mm for n in card]))
