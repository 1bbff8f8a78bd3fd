"""One scenario for each rule and ruling of the two variants, and seeded properties."""

from random import Random

import pytest

from deckkit.games.engine import IllegalMove
from deckkit.games.gentlemens_cards import basic, simulation, tales
from deckkit.games.gentlemens_cards.basic import Answer, Favourite


def table(players=3, white=100, picks=(1,) * 9):
    return basic.start(players, tuple(range(white)), tuple(range(len(picks))), tuple(picks))


def answered(state):
    while not state.judging:
        state = basic.step(state, Answer(state.hands[state.seat][: state.pick]))
    return state


def won_by(state, *seats):
    for seat in seats:
        state = basic.step(answered(state), Favourite(seat))
    return state


def refusal(engine, state, move):
    with pytest.raises(IllegalMove) as caught:
        engine.step(state, move)
    return str(caught.value)


class TestBasic:
    @pytest.mark.parametrize("players", [3, 15])
    def test_each_of_3_to_15_players_gets_10_cards(self, players):
        assert [len(hand) for hand in table(players, 10 * players).hands] == [10] * players

    @pytest.mark.parametrize(("players", "white"), [(2, 200), (16, 200), (3, 29)])
    def test_other_tables_cannot_start(self, players, white):
        with pytest.raises(IllegalMove, match=r"3 to 15|need 30"):
            table(players, white)

    def test_the_title_starts_with_the_tallest_and_moves_clockwise(self):
        assert [won_by(table(), *[1, 2, 0][:n]).judge for n in range(4)] == [0, 1, 2, 0]

    def test_everyone_but_the_judge_answers(self):
        state = answered(table(4))
        assert [len(hand) for hand in state.hands] == [10, 9, 9, 9]
        assert "does not answer" in refusal(basic, state, Answer(state.hands[0][:1]))

    def test_an_answer_comes_from_the_hand(self):
        assert "not in the hand" in refusal(basic, table(), Answer((99,)))

    def test_several_answers_are_one_stack_in_the_order_given(self):
        state = table(picks=[2])
        first, second = state.hands[1][:2]
        assert basic.step(state, Answer((second, first))).answers == ((second, first),)
        assert "takes 2 cards" in refusal(basic, state, Answer((first,)))
        assert "only once" in refusal(basic, state, Answer((first, first)))

    def test_the_judge_waits_for_every_answer(self):
        assert "wait" in refusal(basic, table(), Favourite(1))

    @pytest.mark.parametrize("seat", [0, 3, -1])
    def test_the_favourite_is_one_of_the_answers(self, seat):
        assert "one of the answers" in refusal(basic, answered(table()), Favourite(seat))

    def test_the_favourite_s_owner_keeps_the_black_card(self):
        assert won_by(table(), 2, 2, 1).trophies == ((), (2,), (0, 1))

    def test_hands_are_refilled_after_every_round(self):
        assert [len(hand) for hand in won_by(table(picks=[3, 1]), 1).hands] == [10, 10, 10]

    def test_the_last_white_cards_are_drawn_from_the_judge_s_left(self):
        assert [len(hand) for hand in won_by(table(white=31), 1).hands] == [10, 10, 9]

    def test_most_black_cards_wins_whenever_the_table_stops(self):
        assert won_by(table(), 2, 2, 1).winners == [2]

    def test_a_tie_is_shared(self):
        assert won_by(table(), 1, 2).winners == [1, 2]

    def test_it_ends_when_the_black_pile_is_empty(self):
        assert not won_by(table(picks=[1, 1]), 1).over
        state = won_by(table(picks=[1, 1]), 1, 2)
        assert (state.ran_out, state.over) == ("black", True)
        assert refusal(basic, state, Favourite(1)) == "the game is over"

    def test_it_ends_when_a_player_cannot_answer_in_full(self):
        assert not won_by(table(white=30, picks=[8, 2]), 1).over
        assert won_by(table(white=30, picks=[8, 3]), 1).ran_out == "white"

    def test_the_judge_needs_no_cards(self):
        state = won_by(table(white=30, picks=[5, 5, 5]), 1, 0)
        assert (state.hands[state.judge], state.over) == ((), False)

    @pytest.mark.parametrize("seed", range(12))
    def test_every_game_ends_and_a_used_card_never_returns(self, seed):
        rng = Random(seed)
        players = rng.randint(3, 15)
        white = 10 * players + rng.randrange(60)
        state, used = table(players, white, rng.choices([1, 1, 2], k=rng.randint(1, 30))), ()
        while not state.over:
            move = simulation.random_move(state, rng)
            used += move.cards if isinstance(move, Answer) else ()
            state = basic.step(state, move)
            assert sorted(sum(state.hands, used + state.white[state.drawn :])) == [*range(white)]
        assert sorted(sum(state.trophies, ())) == [*range(state.rounds)]


def told(players, turns):
    """Play a script in which '.' carries the story on and 'x' is stuck."""
    state = tales.start(players, tuple(range(80)))
    for turn in turns:
        state = tales.step(state, tales.Move(state.hands[state.seat][0], turn == "x"))
    return state


class TestTales:
    @pytest.mark.parametrize("players", [2, 15])
    def test_each_of_2_to_15_players_gets_5_cards(self, players):
        hands = tales.start(players, tuple(range(5 * players))).hands
        assert [len(hand) for hand in hands] == [5] * players

    @pytest.mark.parametrize(("players", "white"), [(1, 80), (16, 80), (2, 9)])
    def test_other_tables_cannot_start(self, players, white):
        with pytest.raises(IllegalMove, match=r"2 to 15|need 10"):
            tales.start(players, tuple(range(white)))

    def test_the_title_starts_with_the_tallest_and_moves_clockwise(self):
        assert [told(3, "." * n).seat for n in range(4)] == [0, 1, 2, 0]

    def test_a_turn_spends_a_card_that_is_not_replaced(self):
        assert [len(hand) for hand in told(3, "....").hands] == [3, 4, 4]
        assert "not in the hand" in refusal(tales, told(2, ".."), tales.Move(0))

    def test_the_first_sentence_opens_a_story_and_the_rest_carry_it_on(self):
        assert told(3, "...").stories == ((0, 1, 2),)

    def test_a_stuck_player_takes_a_point_and_spends_a_card_on_a_fresh_story(self):
        state = told(3, ".x.")
        assert (state.penalties, state.stories) == ((0, 1, 0), ((0,), (1, 2)))

    def test_nobody_is_stuck_before_there_is_a_story(self):
        assert "no story yet" in refusal(tales, told(2, ""), tales.Move(0, stuck=True))

    def test_most_penalty_points_loses_and_a_tie_is_shared(self):
        assert told(2, ".x.x..x...").losers == [1]
        assert told(2, ".xx.......").losers == [0, 1]

    @pytest.mark.parametrize("players", tales.PLAYERS)
    def test_every_game_is_exactly_five_turns_each(self, players):
        rng, state, seats = Random(players), told(players, ""), []
        while not state.over:
            seats.append(state.seat)
            state = tales.step(state, rng.choice(tales.legal_moves(state)))
        assert seats == [*range(players)] * 5
        assert sorted(sum(state.stories, ())) == [*range(5 * players)]
        assert refusal(tales, state, tales.Move(0)) == "the game is over"
