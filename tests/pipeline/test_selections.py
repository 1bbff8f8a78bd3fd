"""--selection builds part of a deck as a whole game."""

import json
from pathlib import Path

import pytest
from support import PARTY, deck_yaml, found, run, text_of

import deckkit

HEAD = f"""{PARTY}players: 3-4
box: {{depth: 40}}
selections:
  starter:
    title: A First Evening
    where: {{tags: starter}}
  family:
    without: {{tags: [adult, cruel], id: w0}}
"""
BACK = '<svg xmlns="http://www.w3.org/2000/svg"><text x="9" y="40">{{ deck.count }} in all</text></svg>'


@pytest.fixture
def deck(make_deck):
    tags = ["[starter]"] * 38 + ["Starter, cruel"] * 2 + ["[adult]"] * 20
    white = [f"id: w{n}\ntext: Answer {n * 7919}.\ntags: {each}" for n, each in enumerate(tags)]
    black = [f"text: Why {n * 7919} ___?\ntags: starter" for n in range(4)]
    pack = "language: pl\nstrings:\n  selection-starter: Pierwszy wieczór\n"
    rules = "# Rules\n\nThere are {{ deck.count }} cards.\n\n![](card:w59)\n"
    files = {"templates/white-back.svg.j2": BACK, "lang/pl/pack.yaml": pack, "rules.md": rules}
    return make_deck(deck_yaml(HEAD, white=white, black=black), files)


def cards(folder):
    return json.loads(Path(folder, "manifest.json").read_text("utf-8"))["cards"]


def test_a_selection_has_its_own_counts_booklet_and_box_and_the_same_cards(deck):
    assert deckkit.build(deck, parts="cards").problems == []
    assert deckkit.build(deck, selection="starter").problems == []
    chosen = cards("build/deck-starter/en")
    assert len(chosen) == 44
    assert [card for card in chosen if card not in cards("build/deck/en")] == []
    assert "64 in all" in text_of("build/deck-starter/en/cards-a4.pdf")
    assert "There are 44 cards." in text_of("build/deck-starter/en/rules.pdf")
    assert "A First Evening" in text_of("build/deck-starter/en/rules.pdf")
    box = text_of("build/deck-starter/en/box-a4.pdf")
    for words in ("A First Evening", "40 White cards", "3 players"):
        assert words in box


def test_without_leaves_out_what_matches_any_field_and_the_title_is_translated(deck):
    deckkit.build(deck, selection="family", parts="cards")
    assert len(cards("build/deck-family/en")) == 41
    deckkit.build(deck, selection="starter", parts="box", lang="pl")
    assert "Pierwszy wieczór" in text_of("build/deck-starter/pl/box-a4.pdf")


@pytest.mark.parametrize(
    ("new", "problems"),
    [
        ("{tags: startr}", [("unused-setting", 9), ("bad-value", 7)]),
        ("{tag: starter}", [("bad-value", 9), ("bad-value", 7)]),
        ("{id: [w1, w2]}", [("too-few-cards", 7)]),
    ],
)
def test_a_selection_that_is_no_game_is_named(deck, new, problems):
    file = deck / "deck.yaml"
    file.write_text(file.read_text().replace("{tags: starter}", new))
    said = found(deckkit.check(deck, selection="starter", parts="cards", lang="en"))
    assert list(dict.fromkeys(said)) == problems


def test_a_check_of_the_whole_deck_warns_of_a_selection_that_is_no_game(deck):
    file = deck / "deck.yaml"
    file.write_text(file.read_text().replace("{tags: starter}", "{id: [w1, w2]}"))
    assert found(deckkit.check(deck, parts="cards", lang="en")) == [("short-game", 7)]


def test_an_unknown_selection_gets_the_near_match(deck):
    result = run("build", deck, "--selection", "famly")
    assert (result.exit_code, "Did you mean 'family'?" in result.stderr) == (2, True)
