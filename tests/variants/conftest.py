import textwrap

import pytest
from support import write

from deckkit.deck import sections

BASE = """\
    title: Beasts
    colors:
      fur: {hex: "#AA0000", cmyk: 0/100/100/30}
      sky: "#0000AA"
    strings:
      motto: Run wild
      blurb: Three beasts.
    sets:
      beasts:
        translate: [name]
        cards:
          - {id: fox, name: Fox, text: Cunning., legs: 4}
          - {id: owl, name: Owl, text: Wise., legs: 2}
          - {id: eel, name: Eel, text: Slippery., legs: 0}
"""
FRONT = """\
    <svg xmlns="http://www.w3.org/2000/svg">
      <image href="art/beast.svg" x="10" y="10" width="20" height="20"/>
      <rect x="35" y="10" width="20" height="20" fill="{{ colors.fur }}"/>
      <text x="10" y="35" width="45" height="30" font-size="10pt">
        {%- block words %}{{ card.name }} {{ card.text }} {{ card.legs }} {{ strings.motto }}{% endblock -%}
      </text>
    </svg>
"""
ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0,0h2v2H0z" fill="#a00"/></svg>'
POLISH = """\
    language: pl
    source-title: Beasts
    title: Bestie
    cards:
      fox:
        source: {name: Fox, text: Cunning.}
        name: Lis
        text: Chytry.
      owl: {name: Sowa, text: Mądra.}
      eel: {name: Węgorz, text: Śliski.}
    strings:
      motto: Na wolność
      blurb: Trzy bestie.
"""
PLAYING, WINNING = "# Playing\n\nDeal the cards.\n\n", "# Winning\n\nLaugh last.\n"


@pytest.fixture
def base(tmp_path):
    """A small deck with a template, art, rules and a Polish pack. No test may change it."""
    markers = [sections.digest_of(part) for part in (PLAYING, WINNING)]
    polish_rules = (
        f"<!-- section: playing {markers[0]} -->\n# Gra\n\nRozdaj karty.\n\n"
        f"<!-- section: winning {markers[1]} -->\n# Wygrana\n\nŚmiej się ostatni.\n"
    )
    folder = write(
        tmp_path / "beasts",
        {
            "deck.yaml": BASE,
            "templates/beasts.svg.j2": FRONT,
            "art/beast.svg": ART,
            "rules.md": PLAYING + WINNING,
            "lang/pl/pack.yaml": POLISH,
            "lang/pl/rules.md": polish_rules,
        },
    )

    def contents():
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    before = contents()
    yield folder
    assert contents() == before


@pytest.fixture
def built_on(base):
    """Write a deck beside the base. `head` is the first line of its deck.yaml."""

    def written(yaml="", files=None, *, head="extends: beasts", name="mine"):
        text = f"{head}\n{textwrap.dedent(yaml).lstrip()}"
        return write(base.parent / name, {"deck.yaml": text, **(files or {})})

    return written
