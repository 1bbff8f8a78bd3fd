"""The wording of Gentlemen's Cards, and its selections."""

import re

import pytest
from support import page_sizes, text_of

import deckkit
from deckkit.l10n.editions import Editions

PARTY = "gentlemens-cards"
FOR_ADULTS = {"en": "for adults", "pl": "dla dorosłych", "it": "per adulti", "hu": "felnőtteknek"}


@pytest.fixture(scope="module")
def editions():
    return Editions(deckkit.load(PARTY), ())


def box(deck, **options):
    """Return how many sheets of boxes there are, and their words in small letters."""
    built = deckkit.build(deck, parts="box", **options)
    assert built.problems == []
    (pdf,) = (file for file in built.files if file.suffix == ".pdf")
    return len(page_sizes(pdf)), " ".join(text_of(pdf).lower().split())


@pytest.mark.parametrize(
    ("lang", "awkward"),
    [
        ("en", r"(asked( instead)? for|demanding|expecting|promised) ___"),
        ("pl", r"[:„] ?___"),
        ("it", r"[:«] ?___|\b(di|a|da|in|su) ___"),
        ("hu", r"^(Miért|Mitől)\b"),
    ],
)
def test_no_question_is_worded_so_that_many_answers_jar(editions, lang, awkward):
    questions = editions.edition(lang).cards_in("black")
    assert [card.id for card in questions if re.search(awkward, card.text)] == []


@pytest.mark.parametrize("lang", FOR_ADULTS)
def test_every_answer_has_a_keyword_of_its_own(editions, lang):
    keywords = {card.keyword.casefold() for card in editions.edition(lang).cards_in("white")}
    assert len(keywords - {""}) == 450


def test_the_starter_has_no_card_that_the_family_edition_leaves_out(editions):
    tags = {card.field_text("tags") for card in editions.deck.cards}
    assert tags == {"", "starter", "adult", "cruel"}


@pytest.mark.parametrize(
    ("lang", "paper", "printed"),
    [
        ("en", "letter", ("a first evening", "3–6 players", "108 white", "18 black", "booklet")),
        ("hu", "a4", ("az első este", "3–6 játékos")),
    ],
)
def test_the_starter_and_its_booklet_go_in_one_box(lang, paper, printed):
    sheets, words = box(PARTY, selection="starter", lang=lang, paper=paper)
    assert sheets == 1
    assert [each for each in printed if each not in words] == []
    assert FOR_ADULTS[lang] not in words


@pytest.fixture
def short_deck(editions, make_deck):
    """The game with few cards, whose box is quick to build."""
    deck = editions.deck
    dropped = [card.id for card in [*deck.cards_in("white")][60:] + [*deck.cards_in("black")][6:]]
    return make_deck(f"format: 1\nextends: {PARTY}\nplayers: 3\ndrop: [{', '.join(dropped)}]")


@pytest.mark.parametrize(("lang", "style"), [("pl", "tuck"), ("it", "tray")])
def test_the_full_game_says_that_it_is_for_adults(short_deck, lang, style):
    assert FOR_ADULTS[lang] in box(short_deck, lang=lang, box=style)[1]


def test_the_family_edition_does_not(short_deck):
    _, words = box(short_deck, selection="family")
    assert "family edition" in words
    assert "adult" not in words
