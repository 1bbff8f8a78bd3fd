from deckkit.deck import loader
from deckkit.l10n.editions import Editions

DECK = """
sets:
  listed:
    cards: [a, [unreadable], {text: b}, {id: c, text: c, copies: 2}]
  slip: [d]
  bare: {cards: bare.yaml}
  keyed: {cards: keyed.yaml}
  table: {cards: table.csv}
  empty:
"""
FILES = {
    "bare.yaml": "- ''\n- e",
    "keyed.yaml": "cards: [f]",
    "table.csv": "text\ng",
    "lang/pl/pack.yaml": "cards: {C: ć}\nadd: {empty: [h]}",
}


def test_cards_and_sets_know_their_key_paths(make_deck):
    deck = loader.read_deck(make_deck(DECK, FILES) / "deck.yaml")
    assert {card.text: card.key_path for card in deck.cards} == {
        "a": ("sets", "listed", "cards", 0),
        "b": ("sets", "listed", "cards", 2),
        "c": ("sets", "listed", "cards", 3),
        "d": ("sets", "slip", 0),
        "e": (1,),
        "f": ("cards", 0),
        "g": (),
    }
    assert {name: each.key_path for name, each in deck.sets.items()} == {
        "listed": ("sets", "listed", "cards"),
        "slip": ("sets", "slip"),
        "bare": (),
        "keyed": ("cards",),
        "table": (),
        "empty": ("sets", "empty", "cards"),
    }


def test_a_card_placed_in_a_pack_has_its_key_path_there(make_deck):
    polish = Editions(loader.read_deck(make_deck(DECK, FILES) / "deck.yaml")).edition("pl")
    in_pack = [card.key_path for card in polish.cards if card.place.file.name == "pack.yaml"]
    assert in_pack == [("cards", "C"), ("add", "empty", 0)]
