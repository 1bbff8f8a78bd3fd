"""The examples in docs/templates.md print as the page shows. `make references` renews its pictures."""

import re
import shutil
from pathlib import Path

import pytest
from laid_out import SVG, draw
from PIL import Image, ImageDraw
from reference_pictures import OVERSAMPLING, assert_matches
from support import write

import deckkit
from deckkit import starters

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "templates.md").read_text("utf-8")
RECIPES = dict(re.findall(r'<img src="pictures/(recipe-[\w-]+\.png)"(.*?)^#', PAGE, re.S | re.M))
DECK = "format: 1\ntitle: Recipe\nsets:\n  main:\n    size: 50x30mm\n    cards: cards.yaml\n"
DPI = 200 * OVERSAMPLING
MARGIN = 12 * OVERSAMPLING


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def column_of(cards):
    """Return the cards' images one under another, each with a line round it."""
    width, height = cards[0].size
    column = Image.new("RGB", (width, len(cards) * (height + MARGIN) - MARGIN), "white")
    for index, card in enumerate(cards):
        top = index * (height + MARGIN)
        column.paste(card, (0, top))
        edge = (0, top, width - 1, top + height - 1)
        ImageDraw.Draw(column).rounded_rectangle(edge, MARGIN, outline="darkgray", width=6)
    return column.reduce(OVERSAMPLING)


@pytest.mark.parametrize("picture", RECIPES)
def test_a_recipe_prints_its_picture(picture, request):
    [body], (*keys, cards) = blocks(RECIPES[picture], "xml"), blocks(RECIPES[picture], "yaml")
    files = {
        "deck.yaml": DECK + "".join(keys),
        "cards.yaml": cards,
        "templates/main.svg.j2": f'{SVG} font-family="sans">\n{body}</svg>',
        "templates/main-back.svg.j2": f"{SVG}/>",
    }
    shutil.copytree(starters.folders()["game"] / "art", "deck/art")
    deck = deckkit.load(write("deck", files))
    built = deckkit.build(deck, png=True, dpi=DPI, parts="cards")
    assert built.problems == []
    images = {file.stem: file for file in built.files}
    fronts = []
    for card in deck.cards:
        with Image.open(images[card.id]) as image:
            fronts.append(image.convert("RGB"))
    assert_matches(DOCS / "pictures" / picture, column_of(fronts), request.config)


def test_every_recipe_has_a_picture_and_every_picture_a_recipe():
    assert {path.name for path in DOCS.glob("pictures/recipe-*")} == set(RECIPES)
    assert PAGE.partition("\n## Recipes")[2].count("```xml") == len(RECIPES)


def test_the_first_example_keeps_fifteen_pips_on_the_card():
    art = {
        "art/c1.svg": f'{SVG} viewBox="0 0 1 1"/>',
        "templates/main.svg.j2": blocks(PAGE, "xml")[0],
    }
    card = draw(
        "", {"text": "Roar.", "power": 15}, tail='colors:\n  accent: "#0000FF"\n', files=art
    )
    pips = card.area("blue")
    assert card.problems == []
    assert pips.x == pytest.approx(5, abs=0.2)
    assert 50 < pips.right <= 58
