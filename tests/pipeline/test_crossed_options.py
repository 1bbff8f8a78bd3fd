"""Options crossed at random, and what must hold of the real PDFs whatever they are."""

import random
from pathlib import Path

import pytest
from PIL import ImageChops, ImageDraw
from support import characters, page_sizes, page_texts, render, run

PAPERS = ["a5", "a4", "letter", "legal", "a3", "tabloid", "sra3", "200x200mm", "130x400mm"]
SIZES = [(63, 88), (88, 63), (70, 70), (44, 67), (31.7, 52.3), (120, 70), (69.85, 120.65)]
PER_MM = 2
SEEDS = [*range(4), 29, 39, 48, 61, 69]  # The later ones leave little room for a footer.
# An 'o' and an 'x' stand in opposite corners, each side of a card's own letter.
FACE = """
    <svg xmlns="http://www.w3.org/2000/svg" font-size="4" text-anchor="middle" font-family="sans">
      <rect x="-20" y="-20" width="200" height="200" fill="#cde"/>
      <text x="8" y="9">{{ card.a }}</text>
      <text x="{{ width - 8 }}" y="{{ height - 7 }}">{{ card.b }}</text>
    </svg>
"""
BACK = FACE.replace("card.a", "card.c").replace("card.b", "card.d")
LETTERS = "абвгежзиклмнопстхчшыэюяь"  # In no footer, and all about as tall as an 'x'.


def crossed(rng):
    options = {
        "paper": rng.choice(PAPERS),
        "layout": rng.choice(["duplex", "duplex", "fold", "fronts"]),
        "flip": rng.choice(["long", "short"]),
        "offset": rng.choice(["0,0", "1.5,-3", "-4,0.5"]),
        "margin": rng.choice([0, 4, 6.35, 6.35, 13]),
        "gap": rng.choice([0, 0, 3, 8]),
        "bleed": rng.choice([0, 2, 5]),
        "marks": rng.choice(["both", "ticks", "crosses", "none"]),
        "stock": rng.choice(["office", "sleeved", "2"]),
        "box": rng.choice(["tuck", "tray"]),
    }
    switches = [
        flag
        for flag in ("--ink-saver", "--draft", "--fill-sheets", "--tts", "--png")
        if rng.random() < 0.25
    ]
    return options, [*(f"--{key}={value}" for key, value in options.items()), *switches]


def write_deck(make_deck, sizes, copies):
    lines, letters = ["format: 1\ntitle: Crossed\nsets:"], iter(LETTERS)
    for number, (width, height) in enumerate(sizes):
        lines.append(f"  s{number}:\n    size: {width}x{height}mm\n    template: face")
        lines.append("    back: back\n    cards:")
        for index in range(2):
            lines.append(f"      - id: c{number}{index}\n        copies: {copies if index else 1}")
            lines += [f"        {field}: {next(letters)}" for field in "abcd"]
    files = {"templates/face.svg.j2": FACE, "templates/back.svg.j2": BACK}
    return make_deck("\n".join(lines), {**files, "rules.md": "# Rules\n\nTake turns.\n"})


def assert_clear_margins(pdf, margin):
    for page in range(len(page_sizes(pdf))):
        ink = ImageChops.invert(render(pdf, page, PER_MM).convert("L"))
        inset = margin * PER_MM - 1.5
        ImageDraw.Draw(ink).rectangle((inset, inset, ink.width - inset, ink.height - inset), 0)
        assert ink.getextrema()[1] < 16, (pdf.name, page)


def behind(point, page, options):
    """Where a point of the back lies, seen from the front through the sheet."""
    right, down = map(float, options["offset"].split(","))
    x, y = point.real - right, point.imag - down
    turns_sideways = (page[0] <= page[1]) == (options["flip"] == "long")
    return complex(page[0] - x, y) if turns_sideways else complex(x, page[1] - y)


def assert_cards_are_true(pdf, sizes, options):
    pages, is_duplex = page_sizes(pdf), options["layout"] == "duplex"
    for number, (width, height) in enumerate(sizes):
        a, b, c, d = LETTERS[8 * number :][:4]
        for page in range(len(pages)):
            front = {each: complex(x, y) for each, x, y in characters(pdf, page)}
            if a in front:
                break
        diagonal = complex(width - 16, height - 16)
        assert abs(front[b] - front[a]) == pytest.approx(abs(diagonal), abs=0.9)
        if is_duplex:
            back = {each: complex(x, y) for each, x, y in characters(pdf, page + 1)}
            turn = (front[b] - front[a]) / diagonal
            for letter, across in ((c, diagonal.real), (d, diagonal.imag * 1j)):
                seen = behind(back[letter], pages[page], options)
                assert abs(seen - (front[a] + across * turn)) < 1.5


@pytest.mark.parametrize("seed", SEEDS)
def test_any_options_print_true_or_say_why_not(make_deck, seed):
    rng = random.Random(seed)
    (options, flags), sizes = crossed(rng), rng.sample(SIZES, rng.choice([1, 2]))
    deck = write_deck(make_deck, sizes, rng.choice([1, 8, 20]))
    result = run("build", deck, "--pdf", "--dpi=20", *flags)
    if result.exit_code:
        assert result.exit_code == 1
        assert "does not fit" in result.stderr or "too large" in result.stderr
    for pdf in Path("build").rglob("*.pdf"):
        if pdf.name.startswith("rules"):
            continue
        assert_clear_margins(pdf, options["margin"])
        if pdf.name.startswith("cards"):
            assert_cards_are_true(pdf, sizes, options)
        for text in page_texts(pdf):
            assert "50 mm" in text, pdf.name
            assert "Cro" in text, pdf.name
