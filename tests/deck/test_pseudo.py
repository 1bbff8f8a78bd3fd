from support import deck_yaml, text_of

import deckkit
from deckkit import markup
from deckkit.l10n import pseudo, words


def test_it_is_accented_and_longer_and_keeps_the_markup(make_deck):
    text = "'Use *my* :sword: on ___[1,gen] and ___[acc].'"
    deck = pseudo.edition(deckkit.load(make_deck(deck_yaml(black=[text], white=["Тёплый стул"]))))
    assert [card.text for card in deck.cards] == [
        "Űšéę *my* :sword: őøñ ___[1,gen] åąñd ___[acc].",
        "Тёпплыйй стуул",
    ]


def test_the_party_deck_grows_by_about_a_third_and_keeps_its_blanks_and_values():
    deck = deckkit.load("gentlemens-cards")
    longer = pseudo.edition(deck)
    lengths = [sum(len(card.text) for card in each.cards) for each in (longer, deck)]
    assert 1.25 < lengths[0] / lengths[1] < 1.45
    for card, source in zip(longer.cards, deck.cards, strict=True):
        assert markup.blanks_in(card.text) == markup.blanks_in(source.text)
    for name, source in words.shipped("en").items():
        assert words.placeholders(longer.strings[name].value) == words.placeholders(source.value)


def test_it_builds_cards_booklet_and_box(make_deck):
    deck = make_deck(deck_yaml(white=["Tea."], black=["___ and ___."]))
    assert deckkit.build(deck, lang="pseudo").problems == []
    assert "Ţéęåą." in text_of("build/deck/pseudo/cards-a4.pdf")
    rules = text_of("build/deck/pseudo/rules.pdf")
    assert "1 Whíîţéę çåąřd" in rules
    assert not set("{}%") & set(rules)


def test_it_breaks_no_template():
    problems = deckkit.check("kings-and-peasants", lang="pseudo")
    assert {problem.code for problem in problems} <= {"overflow"}
