"""The components that the rules ask for, on a deck with the plainest of art."""

import pytest
from support import deck_yaml

import deckkit
from deckkit import checks
from deckkit.games.kings_and_peasants import rules
from deckkit.l10n.editions import Editions

HEAD = "format: 1\ntitle: Plain\nrules: kings-and-peasants\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{}</svg>'
PICTURED = [f"{suit}-{rank}" for suit in rules.SUITS for rank in "jqka"]
FILES = {
    "templates/face.svg.j2": SVG.format(
        '{% if card.art is defined %}<image href="art/{{ card.art }}.svg" width="63" height="88"/>'
        "{% endif %}"
    ),
    "templates/even.svg.j2": SVG.format('<circle cx="31.5" cy="44" r="10"/>'),
    "templates/round.svg.j2": SVG.format('<circle cx="31.5" cy="44" r="20"/>'),
    "templates/odd.svg.j2": SVG.format('<circle cx="31.5" cy="43" r="10"/>'),
    **{
        f"art/{name}.svg": SVG.format(f'<circle cx="30" cy="40" r="{5 + index}"/>')
        for index, name in enumerate(PICTURED)
    },
}


@pytest.fixture
def deck(make_deck):
    """`changes` gives a card's further lines by its id, or None to leave it out."""

    def made(changes=(), back="even", head=HEAD, more=()):
        lines = {name: f"art: {name}" for name in PICTURED} | dict(changes)

        def cards(*ids):
            return [f"id: {i}\n{lines.get(i, '')}" for i in ids if lines.get(i, "") is not None]

        text = deck_yaml(
            head,
            playing=cards(*rules.PACK, *rules.JOKERS, *more),
            table=cards(*rules.TABLE_CARDS, *rules.RULES_CARDS),
        )
        design = f"    template: face.svg.j2\n    back: {back}.svg.j2\n    cards:"
        return deckkit.load(make_deck(text.replace("    cards:", design), FILES))

    return made


def faults(problems):
    return [(each.code, each.card) for each in problems]


def reviewed(deck):
    return faults(checks.review(deck).problems)


def checked(deck):
    return faults(deckkit.check(deck, parts="cards"))


def test_the_full_set_of_59_passes(deck):
    assert (deck().count(), checked(deck())) == (59, [])


@pytest.mark.parametrize("card", ["clubs-3", "joker-2", "king", "peasant", "ideas", "rules-2"])
@pytest.mark.parametrize("change", [None, "copies: 2"])
def test_no_card_is_missing_or_doubled(deck, card, change):
    assert reviewed(deck({card: change})) == [("bad-components", card)]


def test_the_pack_has_no_strangers(deck):
    assert reviewed(deck(more=["joker-3"])) == [("bad-components", "joker-3")]


def test_a_missing_set_is_told_once(make_deck):
    loaded = deckkit.load(make_deck(deck_yaml(HEAD, white=["Tea."])))
    assert reviewed(loaded) == [("bad-components", None)] * 2


def test_only_the_two_rules_faces_may_share_a_card(deck):
    shared = deck({"rules-1": "back:\n  card: rules-2"})
    assert (shared.count(), reviewed(shared)) == (58, [])
    assert ("count-rules-two-sided", 1) in checks.review(shared).components
    assert reviewed(deck({"king": "back:\n  card: peasant"})) == [("bad-components", "peasant")]


@pytest.mark.parametrize(
    ("players", "fits"), [("2+", False), ("3+", True), ("3-26", True), ("3-27", False)]
)
def test_the_table_seats_3_to_26(deck, players, fits):
    problems = reviewed(deck(head=f"{HEAD}players: {players}\n"))
    assert problems == ([] if fits else [("bad-value", None)])


@pytest.mark.parametrize(
    ("card", "art"), [("spades-q", "art: clubs-q"), ("hearts-a", "art: clubs-a"), ("clubs-k", "")]
)
def test_each_suit_has_its_own_court_art_and_arms(deck, card, art):
    assert checked(deck({card: art})) == [("bad-components", card)]


@pytest.mark.parametrize(
    ("card", "marked"), [("clubs-3", True), ("joker-1", True), ("king", False)]
)
def test_the_54_share_one_back(deck, card, marked):
    assert checked(deck({card: "back: round.svg.j2"})) == [("marked-back", card)] * marked


def test_the_back_is_the_same_upside_down(deck):
    assert checked(deck(back="odd")) == [("marked-back", None)]


def test_the_bundled_deck_has_the_stated_components():
    english = deckkit.load("kings-and-peasants")
    assert [each.number for each in checks.review(english).components] == [52, 2, 1, 1, 1, 2]
    assert Editions(english).edition("it").count() == 58
    assert (english.card_size.width, english.card_size.height) == (56, 87)
    assert (english.box.height, english.box.width, english.box.depth) == (90, 58, 27)
