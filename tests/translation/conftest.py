import pytest

from deckkit.deck.cards import derived_id

DECK = """
    format: 1
    title: Office Party
    strings:
      motto: Work hard
    sets:
      white:
        cards:
          - id: llama
            text: A llama in a waistcoat.
            keyword: llama
          - A suspiciously warm chair.
      black:
        cards:
          - id: fear
            text: I am afraid of ___.
"""
RULES = "# Welcome\n\nHello, {{ deck.title }}.\n\n## Playing\n\nPlay a card.\n"
PACK = """
    # Ask before changing the title.
    format: 1
    language: pl
    deck: deck
    source-title: Office Party
    title: Impreza
    cards:
      llama:
        source: A llama in a waistcoat.
        text: 'Lama w kamizelce.'  # The animal.
        keyword: lama
      # A pun is lost here.
      CHAIR:
        source: A suspiciously warm chair.
        text: Ciepłe krzesło.
      fear:
        source: I am afraid of ___.
        text: Boję się ___.
    strings:
      motto:
        source: Work hard
        text: Do pracy
"""


@pytest.fixture
def deck(make_deck):
    """A deck with a booklet, and no packs."""
    return make_deck(DECK, {"rules.md": RULES})


@pytest.fixture
def polish(make_deck, chair):
    """A deck without a booklet. Returns its complete Polish pack."""
    return (
        make_deck(DECK, {"lang/pl/pack.yaml": PACK.replace("CHAIR", chair)}) / "lang/pl/pack.yaml"
    )


@pytest.fixture
def chair():
    return derived_id("white", "A suspiciously warm chair.")


@pytest.fixture
def change():
    def replace(file, old, new):
        text = file.read_text("utf-8-sig")
        assert old in text
        file.write_bytes(text.replace(old, new).encode())

    return replace
