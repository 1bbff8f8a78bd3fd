"""Art that only some languages print is not taken for a misnamed replacement."""

import pytest
from support import write

import deckkit

ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{}</svg>'.format


@pytest.mark.parametrize(
    ("link", "english", "german", "own"),
    [
        ("art/teapot-{{ lang }}.svg", "", "", ["teapot-en.svg", "teapot-de.svg"]),
        ("art/teapot{{ lang }}.svg", "", "", ["teapoten.svg", "teapotde.svg"]),
        ("art/teapot{{ lang | upper if lang != 'en' }}.svg", "", "", ["teapotDE.svg"]),
        ("art/{{ lang }}/teapot.svg", "", "", ["en/teapot.svg", "de/teapot.svg"]),
        ("art/{{ strings.pot }}.svg", "teapot", "teepot", ["teepot.svg"]),
        ("art/{{ strings.pot }}.svg", "teapots", "teapot", ["teapots.svg"]),
    ],
)
def test_only_the_misnamed_file_is_reported(make_deck, link, english, german, own):
    head = f"format: 1\ntitle: Tea\nstrings: {{pot: {english or 'x'}}}\n"
    image = f'<image href="{link}" width="9" height="9"/>'
    files = {
        "art/teapot.svg": ART(""),
        "art/saucer.svg": ART(""),
        "templates/main.svg.j2": ART(image),
    }
    make_deck(head + "sets:\n  main:\n    cards: [{id: a}]\n", files)
    pack = f"language: de\nstrings: {{pot: {german or 'y'}}}\n"
    art = {f"art/{name}": ART("") for name in [*own, "sauser.svg"]}
    write("mine", {"deck.yaml": "format: 1\nextends: deck\n", "lang/de/pack.yaml": pack, **art})
    found = [each for each in deckkit.check("mine", parts="cards") if each.code == "unused-file"]
    assert [each.file for each in found] == ["mine/art/sauser.svg"]
