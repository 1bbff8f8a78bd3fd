"""What many tests need: writing a deck, running deckkit, and reading what it printed."""

import textwrap
from pathlib import Path

import pypdfium2
from click.testing import CliRunner

from deckkit.cli.group import cli
from deckkit.games.kings_and_peasants.rules import PACK

PT = 25.4 / 72
PARTY = "format: 1\ntitle: Office Party\nrules: gentlemens-cards\n"


def write(folder, files):
    """Write {relative path: text or bytes}, dedenting the text. Returns the folder."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        data = (
            content
            if isinstance(content, bytes)
            else textwrap.dedent(content).lstrip("\n").encode()
        )
        path.write_bytes(data)
    return Path(folder)


def deck_yaml(head=PARTY, **sets):
    """Return a deck.yaml whose sets list these cards, each a line of YAML."""
    lines = [head.rstrip("\n"), "sets:"]
    for name, cards in sets.items():
        lines += [f"  {name}:", "    cards:"]
        lines += ["      - " + card.replace("\n", "\n        ") for card in cards]
    return "\n".join(lines) + "\n"


def run(*arguments, input=None):
    """Run the command line. A traceback fails the test."""
    return CliRunner().invoke(cli, list(map(str, arguments)), input, catch_exceptions=False)


def found(problems):
    return [(problem.code, problem.line) for problem in problems]


def page_sizes(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [tuple(round(side * PT, 2) for side in page.get_size()) for page in document]


def page_texts(pdf):
    """Each page's text, on one line."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def characters(pdf, page=0):
    """Return (character, x, y) for the centre of each one, in mm from the top left."""
    with pypdfium2.PdfDocument(pdf) as document:
        text, height = document[page].get_textpage(), document[page].get_height()
        boxes = [
            (text.get_text_range(i, 1), text.get_charbox(i)) for i in range(text.count_chars())
        ]
    return [(c, (b[0] + b[2]) / 2 * PT, (height - (b[1] + b[3]) / 2) * PT) for c, b in boxes]


def render(pdf, page=0, per_mm=4):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[page].render(scale=per_mm * PT).to_pil().convert("RGB")


def from_ids(ids):
    """Return these cards of Kings & Peasants as its engine holds them."""
    return tuple(map(PACK.index, ids))
