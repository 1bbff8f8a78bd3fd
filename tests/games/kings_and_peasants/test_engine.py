"""One scenario for each rule, ruling and decree. A script is the turns in order: '55 66 - 77!'."""

import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from support import from_ids

import deckkit
from deckkit import resources
from deckkit.games.engine import IllegalMove
from deckkit.games.kings_and_peasants import decrees, engine, rules, tribute
from deckkit.games.kings_and_peasants.cards import RANK_OF, to_ids
from deckkit.games.kings_and_peasants.engine import PASS, Move

RANKS = "3456789TJQKA2"


def hands_of(text):
    used = Counter()

    def card(letter):
        used[letter] += 1
        assert used[letter] <= 4
        return RANKS.index(letter) * 4 + used[letter] - 1

    return tuple(tuple(sorted(map(card, hand))) for hand in text.split())


def letters(cards):
    return "".join(RANKS[RANK_OF[card]] for card in cards)


def after(state, script):
    for word in script.split():
        hand = list(state.hands[state.seat])
        cards = [hand.pop(letters(hand).index(letter)) for letter in word.strip("-!")]
        state = engine.step(state, Move(tuple(cards), word.endswith("!")))
    return state


def game(hands, script="", *names):
    return after(engine.start(hands_of(hands), 0, decrees.law(names)), script)


def refusal(state, script):
    with pytest.raises(IllegalMove) as caught:
        after(state, script)
    return str(caught.value)


def leads(state):
    return None if state.round.ranks else state.seat


class TestDealing:
    @pytest.mark.parametrize(
        ("players", "each", "aside"), [(3, 17, 1), (4, 13, 0), (5, 10, 2), (18, 2, 16), (26, 2, 0)]
    )
    def test_hands_are_equal_and_the_remainder_stays_out(self, players, each, aside):
        hands, rest = engine.deal(players, Random(1))
        assert ([len(hand) for hand in hands], len(rest)) == ([each] * players, aside)
        assert sorted(sum(hands, rest)) == list(range(52))

    @pytest.mark.parametrize("players", [2, 27])
    def test_the_table_seats_3_to_26(self, players):
        with pytest.raises(IllegalMove, match="3 to 26"):
            engine.deal(players, Random(1))

    def test_the_3_of_clubs_leads(self):
        hands = (from_ids(["hearts-3"]), from_ids(["clubs-4"]), from_ids(["clubs-3"]))
        assert {engine.first_leader(hands, Random(n)) for n in range(20)} == {2}

    @pytest.mark.parametrize("rank", ["3", "4"])
    def test_without_it_any_holder_of_the_lowest_rank_may_be_quickest(self, rank):
        hands = tuple(from_ids([card]) for card in (f"hearts-{rank}", "clubs-5", f"spades-{rank}"))
        assert {engine.first_leader(hands, Random(n)) for n in range(20)} == {0, 2}

    def test_the_leader_need_not_play_the_3_of_clubs(self):
        assert to_ids(game("39 45 67", "9").hands[0]) == ["clubs-3"]


class TestLeadingAndFollowing:
    @pytest.mark.parametrize("play", ["5", "55", "555"])
    def test_a_lead_is_one_two_or_three_of_a_rank(self, play):
        assert game("5559 34 67", play).round.size == len(play)

    def test_four_of_a_kind_is_no_play(self):
        assert refusal(game("55559 34 67"), "5555") == "a play is at most 3 cards"

    def test_a_play_is_of_one_rank(self):
        assert "one rank" in refusal(game("569 34 78"), "56")

    def test_the_leader_must_play(self):
        assert refusal(game("56 34 78"), "-") == "the leader must play"

    def test_turns_go_clockwise(self):
        assert [game("3K 4K 5K", script).seat for script in ("3", "3 4", "3 4 5")] == [1, 2, 0]

    @pytest.mark.parametrize("play", ["7", "777", "2"])
    def test_the_count_holds_all_round(self, play):
        assert "2 cards at a time" in refusal(game("559 7772 34", "55"), play)

    @pytest.mark.parametrize(("low", "high"), list(pairwise(RANKS)))
    def test_ranks_rise_from_3_to_2(self, low, high):
        assert game(f"{low}{low} {high}{high} {low}", f"{low} {high}").holder == 1
        if high != "2":
            assert "higher rank" in refusal(game(f"{high}{high} {low}{low} {low}", high), low)

    def test_suits_never_break_a_tie(self):
        assert "higher rank" in refusal(game("59 58 34", "5"), "5")

    def test_only_cards_in_the_hand_are_played_and_each_once(self):
        state = game("59 68 34")
        with pytest.raises(IllegalMove, match="not in the hand"):
            engine.step(state, Move(state.hands[1][:1]))
        with pytest.raises(IllegalMove, match="only once"):
            engine.step(state, Move(state.hands[0][:1] * 2))

    def test_a_player_who_could_follow_may_pass(self):
        assert game("59 68 7K", "5 -").seat == 2

    def test_a_pass_lasts_the_round(self):
        assert game("59J 6A 7K", "5 - 7 9").seat == 2

    def test_and_no_longer(self):
        assert game("359 6A 7K", "5 - - - 3").seat == 1


class TestRuns:
    HANDS = "58JK 69K3 7TK3"

    def test_once_called_only_the_next_rank_will_do(self):
        state = game(self.HANDS, "5 6 7!")
        assert "only the next rank" in refusal(state, "J")
        assert "only the next rank" in refusal(state, "8 K")
        assert letters(after(state, "8 9 T J").hands[0]) == "K"

    def test_calling_is_a_choice(self):
        assert game(self.HANDS, "5 6 7 J").holder == 0

    @pytest.mark.parametrize("script", ["5!", "5 6!", "5 6 T!", "5 6 7 J!"])
    def test_it_takes_three_ranks_in_a_row(self, script):
        assert "ranks in a row" in refusal(game(self.HANDS), script)

    @pytest.mark.parametrize("script", ["5 6 7 8!", "5 9 T J!"])
    def test_the_last_three_plays_count(self, script):
        assert game(self.HANDS, script).round.run

    def test_a_pass_does_not_break_the_row(self):
        assert game("57K 6K 3K", "5 6 - 7!").round.run

    def test_a_pass_cannot_call_one(self):
        assert "a pass cannot" in refusal(game(self.HANDS, "5 6 7"), "-!")

    def test_it_is_called_once(self):
        assert "already" in refusal(game(self.HANDS, "5 6 7!"), "8!")

    def test_a_2_must_wait_for_the_ace(self):
        assert "only the next rank" in refusal(game("532 63 73", "5 6 7!"), "2")
        assert leads(game("Q32 K3 A3", "Q K A! 2")) == 0

    def test_it_ends_with_the_round(self):
        assert game(self.HANDS, "5 6 7! - - - 3 J").holder == 0

    def test_it_binds_a_player_going_on_alone(self):
        assert "only the next rank" in refusal(game("56793 34 34", "5 - - 6 7!"), "9")


class TestWinningARound:
    def test_a_2_wins_at_once(self):
        state = game("59 322 7K", "5 2")
        assert (leads(state), state.holder) == (1, 1)

    def test_a_2_may_be_led(self):
        assert leads(game("52 34 7K", "2")) == 0

    def test_the_last_player_left_in_may_go_on_alone(self):
        state = game("3579J 46 48", "5 - -")
        assert state.alone
        assert letters(after(state, "7 J").hands[0]) == "39"

    def test_but_must_beat_their_own_play(self):
        assert "higher rank" in refusal(game("355 46 48", "5 - -"), "5")

    def test_and_stops_when_they_wish_and_leads(self):
        assert leads(game("59 468 4K", "5 6 - - -")) == 1

    def test_the_winner_with_an_empty_hand_passes_the_lead_left(self):
        assert leads(game("59 6 4K 4Q", "5 6 - - -")) == 2
        assert leads(game("59 2 4K 4Q", "5 2")) == 2

    def test_the_lead_goes_past_a_neighbour_who_is_out(self):
        state = game("39 5K 6 4Q", "3 5 6 - - K")
        assert (state.order, leads(state)) == ((2, 1), 3)

    def test_a_player_who_is_out_can_still_be_beaten(self):
        state = game("5 34 79", "5 -")
        assert not state.alone
        assert leads(after(state, "7 -")) == 2


class TestRanking:
    def test_the_game_stops_when_one_player_alone_holds_cards(self):
        state = game("59K 6 7", "5 6 7")
        assert (state.over, state.order) == (True, (1, 2, 0))
        assert refusal(state, "9") == "the game is over"
        assert engine.legal_moves(state) == []

    def test_and_not_before(self):
        assert not game("59K 6 78", "5 6 7").over


class TestTribute:
    @staticmethod
    def owed(hands, order, *names):
        due = tribute.payments(hands_of(hands), order, decrees.law(names))
        return [(giver, taker, letters(cards)) for giver, taker, cards in due]

    def test_with_three_players_only_the_peasant_pays_their_two_highest(self):
        assert self.owed("345 3KA2 678", (2, 0, 1)) == [(1, 2, "A2")]

    def test_with_four_the_second_last_pays_one_to_the_second(self):
        assert self.owed("345 3A2 678 9TJ", (2, 0, 3, 1)) == [(1, 2, "A2"), (3, 0, "J")]

    def test_nobody_else_trades(self):
        assert self.owed("34 56 78 9T JQ KA", range(6)) == [(5, 0, "KA"), (4, 1, "Q")]

    def test_any_cards_go_back_even_those_just_received(self):
        hands = hands_of("345 678 9A2")
        [payment] = tribute.payments(hands, (0, 1, 2), decrees.law())
        paid = tribute.carry_out(hands, payment)
        assert list(map(letters, paid)) == ["345A2", "678", "9"]
        assert tribute.carry_out(paid, tribute.repayment(payment, payment.cards)) == hands

    def test_as_many_go_back_as_came(self):
        with pytest.raises(IllegalMove, match="2 cards must be given back"):
            tribute.repayment(tribute.Transfer(2, 0, (50, 51)), (0,))

    def test_heavy_taxes_add_a_card_to_each(self):
        assert self.owed("3456 3456 789T JQKA", range(4), "taxes") == [(3, 0, "QKA"), (2, 1, "9T")]

    def test_heavy_taxes_make_no_new_payer(self):
        assert self.owed("3456 789T JQKA", range(3), "taxes") == [(2, 0, "QKA")]

    def test_nobody_pays_more_than_a_whole_hand(self):
        assert self.owed("34 56 78", range(3), "taxes") == [(2, 0, "78")]


class TestDecrees:
    def test_they_are_the_ideas_card_s_word_for_word(self):
        deck = deckkit.load("kings-and-peasants")
        printed = [each.value for each in deck.faces["ideas"].fields["of-play"].values]
        assert printed == list(decrees.OF_PLAY)
        for name, effect in decrees.OF_PLAY.items():
            assert deck.strings[f"decree-{name}"].value.endswith(f"** {effect}")

    def test_none_applies_until_it_is_made(self):
        assert [game("78T3 4K 5K", play).seat for play in "78T"] == [1, 1, 1]

    def test_tide_an_8_turns_play_round(self):
        assert game("5K 8K 3K 4K", "5 8", "tide").seat == 0

    def test_tide_a_pair_turns_it_once(self):
        assert game("883 4K 5K", "88", "tide").seat == 2

    def test_tide_stays_turned_until_the_next_8(self):
        state = game("8843 4K 5K", "8 - - - 3", "tide")
        assert state.seat == 2
        assert after(state, "- - 8 - 4").order == (0,)
        assert after(state, "- - 8 - 4").seat == 1

    def test_tide_the_lead_still_passes_left(self):
        assert leads(game("8 4K 5K", "8 - -", "tide")) == 1

    def test_stocks_a_7_makes_the_next_player_miss_one_turn(self):
        state = game("7J3 9K 83", "7", "stocks")
        assert (state.skipped, state.seat) == (1, 2)
        assert after(state, "8 J").seat == 1

    def test_stocks_a_pair_skips_one_player(self):
        assert game("773 4K 5K 6K", "77", "stocks").seat == 2

    def test_stocks_fall_on_the_next_player_still_in_the_round(self):
        state = game("473 3K 5K 6K", "4 - 5 6 7", "stocks")
        assert (state.skipped, state.seat) == (2, 3)

    def test_stocks_may_bring_the_turn_back_before_the_round_is_won(self):
        state = game("793 8K 45", "7 -", "stocks")
        assert (state.seat, state.alone) == (0, False)
        assert after(state, "9").seat == 1
        assert leads(after(state, "- 8 -")) == 1
        assert leads(after(state, "- -")) == 0

    def test_stocks_do_nothing_to_a_player_alone(self):
        state = game("5793 4K 4K", "5 - - 7", "stocks")
        assert (state.seat, state.skipped, state.alone) == (0, None, True)

    def test_headsman_a_10_wins_at_once_and_so_does_a_2(self):
        assert leads(game("5K TK 3A", "5 T", "headsman")) == 1
        assert leads(game("5K 2K 3A", "5 2", "headsman")) == 1

    def test_headsman_a_10_keeps_its_rank(self):
        assert "higher rank" in refusal(game("JK TK 3A", "J", "headsman"), "T")

    def test_full_court_four_may_be_led_and_followed(self):
        state = game("55553 66663 7K", "5555", "full-court")
        assert "4 cards at a time" in refusal(state, "666")
        assert after(state, "6666").holder == 1

    def test_joust_an_equal_rank_may_follow_but_not_a_lower(self):
        state = game("5K 45K 3A", "5", "joust")
        assert after(state, "5").holder == 1
        assert "equal or higher" in refusal(state, "4")

    def test_joust_a_player_alone_may_equal_their_own_play(self):
        assert game("553 4K 4A", "5 - - 5", "joust").hands[0] == hands_of("3")[0]

    def test_joust_does_not_apply_in_a_run(self):
        assert "only the next rank" in refusal(game("57K 6K 7K", "5 6 7!", "joust"), "7")

    def test_joust_an_equal_rank_breaks_the_row(self):
        assert "ranks in a row" in refusal(game("57K 6K 6K", "5 6 6", "joust"), "7!")

    def test_stocks_follow_the_tide(self):
        state = game("873 4K 5K 6K", "8 - - - - 7", "tide", "stocks")
        assert (state.skipped, state.seat) == (3, 2)

    def test_a_jousting_8_turns_the_tide_back(self):
        assert game("8K 3K 4K 8K", "8 8", "tide", "joust").seat == 0

    def test_a_run_climbs_through_all_of_them(self):
        state = game("4K 5T3 6K 793 8K", "4 5 6! 7", *decrees.OF_PLAY)
        assert (state.skipped, state.seat) == (4, 0)
        state = after(state, "- - - - 8")
        assert (state.direction, state.alone) == (-1, True)


def test_the_booklet_s_round_plays_out_as_told():
    booklet = (resources.DECKS / "kings-and-peasants" / "rules.md").read_text(encoding="utf-8")
    section = booklet.split("# A Round Played Out")[1].split("\n#")[0]
    cast, *story = section.strip().split("\n")
    names = re.findall(r"[Tt]he ([A-Z]\w+)", cast)
    hands, turns, speaker = [[] for _ in names], [], None
    for line in filter(None, story):
        pictured = re.search(r"\[.+\]\(card:(.+)\)", line)  # A play has a caption.
        cards = from_ids(pictured[1].split("+")) if pictured else ()
        for sentence in line.split(". "):
            speaker = next((seat for seat, name in enumerate(names) if name in sentence), speaker)
            if "Alone now" in sentence:
                speaker = next(turn[0] for turn in reversed(turns) if turn[1].cards)
            if "passes" in sentence or "stops" in sentence:
                turns.append((speaker, PASS))
            elif cards:
                hands[speaker] += cards
                if "only 8s will do" in sentence:
                    turns.append((speaker, Move(cards), "refused"))
                else:
                    turns.append((speaker, Move(cards, "calls a run" in line)))
                cards = ()
    spares = from_ids(f"{suit}-3" for suit in rules.SUITS)
    state = engine.start(
        [(*hand, spare) for hand, spare in zip(hands, spares, strict=True)], 0, decrees.law()
    )
    assert len(turns) == 10
    for seat, move, *refused in turns:
        assert state.seat == seat
        if refused:
            with pytest.raises(IllegalMove, match="only the next rank"):
                engine.step(state, move)
        else:
            state = engine.step(state, move)
    assert names[leads(state)] == "Abbess"
