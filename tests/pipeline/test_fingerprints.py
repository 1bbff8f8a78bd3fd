"""A card's fingerprint changes when what is painted does, and only then."""

import json

import pytest
from support import deck_yaml, write

import deckkit

GRADIENT = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient>'
CLIP = '<clipPath id="c"><circle cx="30" cy="40" r="39"/></clipPath>'
PANEL = '<rect x="5" y="50" width="40" height="20" fill="url(#g)" stroke="blue" stroke-width="1"/>'
WORDS = '<text x="6" y="6" width="50" height="20" font-size="4">{{ card.text }}</text>'
BODY = f'<g clip-path="url(#c)">{PANEL}{WORDS}</g>'


@pytest.fixture
def fingerprint(make_deck):
    def of(body):
        template = f"<svg>{GRADIENT}{CLIP}{body}</svg>"
        deck = make_deck(deck_yaml("title: T", all=["An imp."]), {"templates/all.svg.j2": template})
        manifest = json.loads(deckkit.build(deck, parts="cards").files[-1].read_text())
        assert (manifest["format"], manifest["fingerprints"]) == (1, 2)
        return manifest["cards"][0]["fingerprint"]

    return of


@pytest.mark.parametrize(
    "body",
    [
        BODY.replace("card.text", "card.text | trim"),
        BODY.replace("{{ card.text }}", "An imp."),
        BODY.replace("{{ card.text }}", "<tspan>{{ card.text }}</tspan>"),
        f'<g transform="translate(0.1 0.7)"><g transform="translate(-0.1 -0.7)">{BODY}</g></g>',
        f'<defs><g id="all">{BODY}</g></defs><use href="#all"/>',
        f'<g clip-path="url(#c)">{PANEL}</g><g clip-path="url(#c)">{WORDS}</g>',
        BODY.replace('<text x="6" y="6"', '<text transform="translate(6 6)"'),
        BODY.replace(
            'x="5" y="50" width="40" height="20"', 'x="2.5" y="25" width="20" height="10"'
        ).replace('stroke-width="1"', 'stroke-width="0.5" transform="scale(2)"'),
        BODY + '<g opacity="0.5"><text width="9" height="9">{{ card.keyword }}</text></g>',
    ],
)
def test_the_same_painting_written_another_way_keeps_it(fingerprint, body):
    assert fingerprint(body) == fingerprint(BODY)


def test_each_change_to_the_painting_changes_it(fingerprint):
    changed = [
        BODY.replace('x="5"', 'x="5.01"'),
        BODY.replace('x="6"', 'x="6.01"'),
        BODY.replace('font-size="4"', 'font-size="4.01"'),
        BODY.replace('font-size="4"', 'font-size="4" fill="#010000"'),
        BODY.replace('font-size="4"', 'font-size="4" font-weight="bold"'),
        BODY.replace("card.text", "card.text | upper"),
        BODY.replace("blue", "navy"),
        BODY.replace('stroke-width="1"', 'stroke-width="1.01"'),
        BODY.replace('stroke-width="1"', 'stroke-width="1" stroke-dasharray="1"'),
        BODY.replace('stroke-width="1"', 'stroke-width="1" stroke-linejoin="round"'),
        BODY.replace("url(#g)", "red"),
        BODY.replace("url(#g)", "url(#h)") + '<linearGradient id="h" href="#g" y2="1"/>',
        BODY.replace("<g ", '<g opacity="0.9" '),
        PANEL + WORDS,
        WORDS + PANEL,
    ]
    assert len({fingerprint(body) for body in (BODY, *changed)}) == len(changed) + 1


def test_a_manifest_with_fingerprints_of_an_unknown_kind_has_every_card_printed(make_deck):
    deck = make_deck(deck_yaml("title: T", all=["An imp."]))
    manifest = deckkit.build(deck, parts="cards").files[-1]
    assert len(deckkit.build(deck, since=manifest).files) == 1
    manifest.write_text(manifest.read_text().replace('"fingerprints": 2', '"fingerprints": 3'))
    assert deckkit.build(deck, since=manifest).files[0].name == "cards-a4-partial.pdf"


def test_art_may_be_regrouped_but_not_redrawn_or_moved(fingerprint, tmp_path):
    def with_art(drawing, x=5):
        star = '<defs><path id="star" d="M0 0h3v3z"/></defs>'
        write(tmp_path / "deck", {"a.svg": f'<svg viewBox="0 0 20 20">{star}{drawing}</svg>'})
        return fingerprint(f'<image href="a.svg" x="{x}" width="40"/>{WORDS}')

    drawing = '<circle cx="9" cy="9" r="4"/><use href="#star" x="2"/>'
    layer = '<g transform="translate(2 0)"><circle cx="7" cy="9" r="4"/><use href="#star"/></g>'
    assert with_art(layer) == with_art(drawing)
    changed = [drawing.replace('r="4"', 'r="4.1"'), drawing.replace('x="2"', 'x="2.1" fill="red"')]
    assert len({with_art(drawing), with_art(drawing, x=5.01), *map(with_art, changed)}) == 4
