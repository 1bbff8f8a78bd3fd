"""Whole sittings: seeded properties, decrees piling up, and the bots."""

import json
from itertools import combinations, pairwise
from random import Random

import pytest
from support import from_ids

from deckkit.games.engine import IllegalMove
from deckkit.games.kings_and_peasants import decrees, engine, rules, tribute
from deckkit.games.kings_and_peasants.bots import RandomBot, SensibleBot
from deckkit.games.kings_and_peasants.cards import RANK_OF, to_ids
from deckkit.games.kings_and_peasants.decrees import Decree
from deckkit.games.kings_and_peasants.engine import PASS, Move, Round
from deckkit.games.kings_and_peasants.sitting import Sitting
from deckkit.games.kings_and_peasants.tribute import Transfer

LAWS = [names for size in range(7) for names in combinations(decrees.OF_PLAY, size)]


def sitting(seed, players=4, names=()):
    rng = Random(seed)
    seats = [rng.choice([SensibleBot(), RandomBot(rng)]) for _ in range(players)]
    return Sitting(seats, rng, [Decree(name, name) for name in names])


class Watch:
    def __init__(self, look):
        self.moved = look

    def transferred(self, transfer):
        pass


@pytest.mark.parametrize("seed", range(len(LAWS)))
def test_under_any_decrees_games_end_keep_their_cards_and_replay(seed):
    players = [3, 4, 5, 6, 7, 13, 26][seed % 7]
    table = sitting(seed, players, LAWS[seed])
    for _ in range(3):
        log = json.loads(json.dumps(table.play().as_json()))
        hands = tuple(map(from_ids, log["hands"]))
        for each in log["tribute"]:
            transfer = Transfer(each["from"], each["to"], from_ids(each["cards"]))
            hands = tribute.carry_out(hands, transfer)
        state = engine.start(hands, log["moves"][0]["seat"], decrees.law(log.get("decrees", ())))
        gone = from_ids(log["aside"])
        for move in log["moves"]:
            assert move["seat"] == state.seat
            state = engine.step(state, Move(from_ids(move["cards"]), move["run"]))
            gone += from_ids(move["cards"])
            assert sorted(sum(state.hands, gone)) == list(range(52))
        assert state.over
        assert list(state.order) == log["order"]
        assert sorted(log["order"]) == list(range(players))


@pytest.mark.parametrize("seed", range(0, len(LAWS), 9))
def test_the_legal_moves_are_exactly_those_that_step_accepts(seed):
    def look(state, move, after):
        accepted = set()
        for size in range(5):
            for cards in combinations(state.hands[state.seat], size):
                for run in (False, True):
                    try:
                        engine.step(state, Move(cards, run))
                    except IllegalMove:
                        continue
                    accepted.add((tuple(RANK_OF[card] for card in cards), run))
        listed = [(tuple(RANK_OF[c] for c in m.cards), m.run) for m in engine.legal_moves(state)]
        assert sorted(listed) == sorted(accepted)

    sitting(seed, 6, LAWS[seed]).play(Watch(look))


def test_the_peasant_leads_every_later_game_after_the_tribute():
    table = sitting(1)
    games = [table.play() for _ in range(10)]
    assert games[0].tribute == []
    for last, game in pairwise(games):
        king, second, third, peasant = last.order
        assert game.moves[0][0] == peasant
        assert [(each.giver, each.taker, len(each.cards)) for each in game.tribute] == [
            (peasant, king, 2), (king, peasant, 2), (third, second, 1), (second, third, 1),
        ]  # fmt: skip


def test_decrees_pile_up_and_bind_their_maker():
    table = Sitting([SensibleBot()] * 4, Random(3))
    maker = table.play().order[0]
    table.proclaim(Decree("More!", "taxes"))
    assert table.play().decrees == ["taxes"]
    table.proclaim(Decree("Bow to the King."))
    table.play()
    table.proclaim(Decree("Turn.", "tide"))
    games = [table.play() for _ in range(40)]
    assert [decree.text for decree in table.decrees] == ["More!", "Bow to the King.", "Turn."]
    assert games[-1].decrees == ["taxes", "tide"]
    assert {len(game.tribute[0].cards) for game in games if game.tribute[0].giver == maker} == {3}


def test_each_crowning_brings_one_decree_and_none_is_made_twice():
    table = sitting(1)
    with pytest.raises(IllegalMove, match="on being crowned"):
        table.proclaim(Decree("Too soon."))
    table.play()
    table.proclaim(Decree("Once."))
    with pytest.raises(IllegalMove, match="one decree"):
        table.proclaim(Decree("Twice."))
    table.play()
    with pytest.raises(IllegalMove, match="already in force"):
        table.proclaim(Decree("Once."))


def test_every_game_starts_clockwise():
    directions = []
    table = sitting(2, names=["tide"])
    for _ in range(8):
        directions.append([])
        table.play(Watch(lambda before, move, after: directions[-1].append(before.direction)))
    assert {each[0] for each in directions} == {1}
    assert {each[-1] for each in directions[:-1]} == {1, -1}


class TestSensibleBot:
    @staticmethod
    def choice(hand, *played, size=1):
        ranks = hand.split()
        ids = [f"{rules.SUITS[ranks[:i].count(rank)]}-{rank}" for i, rank in enumerate(ranks)]
        rest = [card for card in range(52) if card not in from_ids(ids)]
        state = engine.start([from_ids(ids), rest[:9], rest[9:18]], 0, decrees.law())
        if played:
            state = state._replace(
                round=Round(tuple(map(rules.RANKS.index, played)), size), holder=2
            )
        move = SensibleBot().move(state)
        engine.step(state, move)
        return " ".join(card.split("-")[1] for card in to_ids(move.cards)) + "!" * move.run

    def test_leads_its_lowest_set_whole(self):
        assert self.choice("4 4 4 6 9 2") == "4 4 4"

    def test_keeps_sets_together(self):
        assert self.choice("3 4 6 6 9", "5") == "9"
        assert self.choice("3 4 6 6 8 8", "5") == ""

    def test_saves_its_2s(self):
        assert self.choice("3 4 5 6 7 2", "k") == ""

    def test_spends_a_2_to_go_out(self):
        assert self.choice("3 2", "k") == "2"
        assert self.choice("3 3 2") == "2"

    def test_calls_a_run_only_when_it_suits(self):
        assert self.choice("3 7 8", "5", "6") == "7!"
        assert self.choice("3 7 q", "5", "6") == "7"

    def test_gives_back_low_singles(self):
        hand = from_ids(["clubs-3", "hearts-3", "clubs-4", "clubs-6", "clubs-a", "clubs-2"])
        back = SensibleBot().give_back(hand, Transfer(2, 0, hand[-2:]), decrees.law())
        assert to_ids(back) == ["clubs-4", "clubs-6"]

    def test_does_not_look_at_other_hands(self):
        def look(state, move, after):
            blind = [h if s == state.seat else (None,) * len(h) for s, h in enumerate(state.hands)]
            assert SensibleBot().move(state._replace(hands=tuple(blind))) == move

        table = Sitting([SensibleBot()] * 4, Random(1))
        assert any(move == PASS for _ in range(10) for _, move in table.play(Watch(look)).moves)

    def test_clearly_beats_random_players(self):
        rng = Random(1)
        seats = [SensibleBot(), *[RandomBot(rng)] * 3]
        assert sum(Sitting(seats, rng).play().order[0] == 0 for _ in range(200)) > 140
