import json
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import pytest
from support import PARTY, deck_yaml, run

import deckkit
from deckkit.games.gentlemens_cards import basic, tales

KINGS = "kings-and-peasants"
RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a", "2"]


def figures(*arguments):
    result = run("simulate", *arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def logged(*arguments):
    results = figures(*arguments, "--log", "logs/games.jsonl")["results"]
    return results, [
        json.loads(line) for line in Path("logs/games.jsonl").read_bytes().splitlines()
    ]


@pytest.fixture
def party(make_deck):
    def made(white, black, head=PARTY):
        whites = [f"Answer {n}." for n in range(white)]
        return make_deck(deck_yaml(head, white=whites, black=[f"Why {n}?" for n in range(black)]))

    return made


def rank(card):
    return RANKS.index(card.split("-")[1])


def referee(game, last_order):
    """Hold a logged game to the printed rules, sharing no code with the engine."""
    hands, players = [list(hand) for hand in game["hands"]], len(game["hands"])
    assert {len(hand) for hand in hands} == {52 // players}
    assert len({card for cards in (*hands, game["aside"]) for card in cards}) == 52
    assert len(game["tribute"]) == (0 if not last_order else 2 if players == 3 else 4)
    for index, transfer in enumerate(game["tribute"]):
        rich, poor = (last_order[index // 2], last_order[-1 - index // 2])
        assert (transfer["from"], transfer["to"]) == ((rich, poor) if index % 2 else (poor, rich))
        assert len(transfer["cards"]) == 2 - index // 2
        for card in transfer["cards"]:
            hands[transfer["from"]].remove(card)
            hands[transfer["to"]].append(card)
        assert index % 2 or all(rank(c) <= min(map(rank, transfer["cards"])) for c in hands[poor])
    clubs = [seat for seat, hand in enumerate(hands) if "clubs-3" in hand]
    turn = last_order[-1] if last_order else clubs[0] if clubs else game["moves"][0]["seat"]
    plays, passed, run_called, out, winner = [], set(), False, [], None
    for move in game["moves"]:
        seat, cards = move["seat"], move["cards"]
        assert seat == turn
        assert len(out) < players - 1
        if cards:
            [played] = set(map(rank, cards))
            assert len(cards) <= 3
            if plays:
                assert len(cards) == plays[-1][1]
                assert played == plays[-1][0] + 1 if run_called else played > plays[-1][0]
            if move["run"]:
                assert [each for each, _ in plays[-2:]] == [played - 2, played - 1]
            for card in cards:
                hands[seat].remove(card)
            plays.append((played, len(cards)))
            run_called, winner = run_called or move["run"], seat
            out += [] if hands[seat] else [seat]
        else:
            assert plays
            passed.add(seat)
        onward = [(seat + n) % players for n in range(1, players + 1)]
        turn = next((each for each in onward if hands[each] and each not in passed), None)
        if turn is None or plays[-1][0] == RANKS.index("2"):
            turn = next(each % players for each in range(winner, 99) if hands[each % players])
            plays, passed, run_called = [], set(), False
    assert game["order"] == [*out, *(seat for seat in range(players) if hands[seat])]
    assert len(out) == players - 1


@pytest.mark.parametrize("players", [3, 4, 7, 26])
def test_the_log_is_one_lawful_sitting(players):
    _, games = logged(KINGS, "--players", players, "--games", 30, "--seed", 5)
    assert len(games) == 30
    assert list(games[0]) == ["hands", "aside", "tribute", "moves", "order"]
    for game, last in zip(games, [None, *games], strict=False):
        referee(game, last and last["order"])


def test_the_figures_are_those_of_the_logged_games():
    [result], games = logged(KINGS, "--games", 41)
    pairs = [(a["order"], b["order"]) for a, b in pairwise(games)]
    expected = {
        "turns": fmean(len(game["moves"]) for game in games),
        "king_stays": fmean(a[0] == b[0] for a, b in pairs),
        "peasant_escapes": fmean(a[-1] != b[-1] for a, b in pairs),
        "peasant_crowned": fmean(a[-1] == b[0] for a, b in pairs),
    }
    for key, value in expected.items():
        figure = result["figures"][key]
        assert figure["low"] < figure["value"] == pytest.approx(value, abs=1e-5)
        assert figure["value"] < figure["high"]
    assert sum(result["histograms"]["turns"].values()) == 41
    assert any(move["run"] for game in games for move in game["moves"])


def test_the_seed_decides_everything():
    first, again, other = (figures(KINGS, "--games", 9, "--seed", n)["results"] for n in (1, 1, -1))
    assert first == again != other


def test_the_report_has_a_table_intervals_and_histograms():
    [result] = figures(KINGS, "--games", 40)["results"]
    low, high = (100 * result["figures"]["king_stays"][key] for key in ("low", "high"))
    text = run("simulate", KINGS, "--games", 40).stdout
    [row] = [line for line in text.splitlines() if "King keeps the crown" in line]
    assert f"({low:.1f} to {high:.1f})" in row
    assert row.endswith("25.0%")
    assert text.count("█" * 40) >= 3


def test_one_game_claims_nothing_about_the_next():
    [result] = figures(KINGS, "--games", 1)["results"]
    assert result["figures"]["king_stays"] == {"value": None, "low": None, "high": None}
    assert "Too few games to tell." in run("simulate", KINGS, "--games", 1).stdout


def test_decrees_are_compared_with_none_and_logged():
    (base, decreed), games = logged(KINGS, "--games", 60, "--decrees", "taxes, Headsman")
    assert base == figures(KINGS, "--games", 60)["results"][0]
    assert decreed["decrees"] == games[1]["decrees"] == ["headsman", "taxes"]
    assert (len(games), len(games[1]["tribute"][0]["cards"])) == (60, 3)
    change = decreed["figures"]["rounds"]["value"] - base["figures"]["rounds"]["value"]
    assert decreed["changes"]["rounds"]["value"] == pytest.approx(change, abs=1e-4)
    assert decreed["changes"]["rounds"]["low"] > 0


@pytest.mark.parametrize(("word", "sizes"), [("each", [0, 1, 1, 1, 1, 1, 1]), ("all", [0, 6])])
def test_decrees_may_be_tried_one_by_one_or_all_together(word, sizes):
    results = figures(KINGS, "--games", 2, "--decrees", word)["results"]
    assert [len(each["decrees"]) for each in results] == sizes


def test_a_party_deck_is_tried_at_every_table_it_can_deal_to(party):
    deck = party(52, 16)
    results = figures(deck, "--games", 2)["results"]
    keys = ("rounds", "full_hand_rounds", "white_runs_out")
    rows = [[each["players"], *(each["figures"][key]["value"] for key in keys)] for each in results]
    assert rows == [[3, 16, 12, 0], [4, 16, 5, 0], [5, 12, 1, 1]]
    text = run("simulate", deck, "--games", 2).stdout
    assert ["5", "12.0", "1.0", "always", "White"] in [line.split() for line in text.splitlines()]
    assert "too few White cards to deal to 6 or more" in text
    assert "their picks are random" in text


def test_each_language_is_a_deck_of_its_own(make_deck):
    cards = ["id: tea\ntext: Tea.\ncopies: 30", "id: gin\ntext: Gin.\ncopies: 10"]
    pack = {"lang/pl/pack.yaml": "format: 1\nlanguage: pl\ndrop:\n  - gin\n"}
    deck = make_deck(deck_yaml(white=cards, black=["Why?"]), pack)
    tables = [len(figures(deck, "--games", 1, "--lang", tag)["results"]) for tag in ("en", "pl")]
    assert tables == [2, 1]


def test_tales_needs_only_white_cards(make_deck):
    deck = make_deck(deck_yaml(white=["text: Tea.\ncopies: 21"]))
    results = figures(deck, "--variant", "tales", "--games", 2)["results"]
    rows = [[r["figures"][key]["value"] for key in ("turns", "fresh_games")] for r in results]
    assert rows == [[10, 2], [15, 1], [20, 1]]
    assert run("simulate", deck).exit_code == 1


def test_party_logs_replay(party):
    deck = party(45, 6)
    for game in logged(deck, "--players", 4, "--games", 3)[1]:
        state = basic.start(4, tuple(range(45)), tuple(range(6)), (1,) * 6)
        for move in game["moves"]:
            assert move["seat"] == state.seat
            cards = tuple(map(game["white"].index, move.get("cards", ())))
            made = basic.Answer(cards) if cards else basic.Favourite(move["favourite"])
            state = basic.step(state, made)
        assert (state.over, list(state.scores)) == (True, game["scores"])
    for game in logged(deck, "--players", 2, "--games", 3, "--variant", "tales")[1]:
        state = tales.start(2, tuple(range(10)))
        for move in game["moves"]:
            state = tales.step(state, tales.Move(game["white"].index(move["card"]), move["stuck"]))
        assert (state.over, list(state.penalties)) == (True, game["penalties"])


def test_a_deck_that_breaks_its_promise_is_still_tried_where_it_can_be(party):
    deck = party(39, 3, PARTY + "players: 3-8\n")
    assert run("simulate", deck, "--players", 3).exit_code == 0
    result = run("simulate", deck, "--players", 4)
    assert result.exit_code == 1
    assert "4 players need 40 White cards to start, and the deck has 39" in result.stderr


def test_a_faulty_deck_is_reported_with_its_line(make_deck):
    result = run("simulate", make_deck(deck_yaml(black=["text: ___ and ___.\npick: 3"])))
    assert (result.exit_code, "deck.yaml:8: error[pick-mismatch]" in result.stderr) == (1, True)


def test_a_deck_of_another_game_cannot_be_played(make_deck):
    result = run("simulate", make_deck(deck_yaml("format: 1\ntitle: Other\n", white=["Tea."])))
    assert (result.exit_code, "no rules that deckkit can run" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "name one deck"),
        (f"{KINGS} --players 0", "3 to 26 players"),
        (f"{KINGS} --players 27", "3 to 26 players"),
        (f"{KINGS} --games 0", "--games"),
        (f"{KINGS} --variant tales", "no variant 'tales'"),
        (f"{KINGS} --decrees tides", "Did you mean 'tide'?"),
        (f"{KINGS} --decrees each,tide", "name no others"),
        (f"{KINGS} --decrees each --log x", "one sitting"),
        (f"{KINGS} --lang all", "one language"),
        (f"{KINGS} --log .", "name of a file"),
        ("gentlemens-cards --players 2", "3 to 15 players"),
        ("gentlemens-cards --decrees tide", "no decrees"),
        ("gentlemens-cards --log x", "give --players"),
    ],
)
def test_wrong_usage_is_explained(arguments, message):
    result = run("simulate", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_log_that_cannot_be_written_is_status_3():
    Path("file").touch()
    assert run("simulate", KINGS, "--games", 1, "--log", "file/log").exit_code == 3


def python(*arguments, **environment):
    root = str(Path(deckkit.__file__).parents[1])
    env = {**os.environ, "PYTHONPATH": root, **environment}
    return subprocess.run([sys.executable, *arguments], env=env, capture_output=True, check=True)


def test_an_ascii_terminal_gets_ascii_bars():
    done = python("-m", "deckkit", "simulate", KINGS, "--games", "5", PYTHONIOENCODING="ascii")
    assert b"#" * 40 in done.stdout


def test_a_build_does_not_import_the_engines():
    modules = python("-c", "import sys, deckkit.games; print(*sys.modules)").stdout.split()
    assert b"deckkit.games.kings_and_peasants.review" in modules
    assert not [name for name in modules if name.endswith((b".engine", b".study"))]
