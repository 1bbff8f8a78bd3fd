import re
import sys

import pytest
from click.testing import CliRunner
from support import deck_yaml, run

from deckkit.cli.group import cli

KINGS = "kings-and-peasants"
LEADING_SEED = 2  # Deals the person the 3 of clubs and a 2, among four players.
WINNING_SEED = 3  # Crowns a person who always plays their lowest, among three.


@pytest.fixture
def converse(monkeypatch):
    """Play with a typist who reads the screen: `reply(prompt, screen so far)` gives each line."""

    def played(reply, *arguments):
        def typed(prompt):
            print(prompt, end="", flush=True)
            return reply(prompt, sys.stdout.buffer.getvalue().decode())

        monkeypatch.setattr("builtins.input", typed)
        return run("play", *arguments)

    return played


def obliging(games, decrees=()):
    """Ask for the legal moves and make the first, which is the lowest."""
    decrees = list(decrees)

    def reply(prompt, screen):
        if prompt.startswith("Play another"):
            return "n" if f"Game {games}\n" in screen else ""
        if prompt.startswith("Call a run"):
            return "y"
        if prompt.startswith("Type a number"):
            return decrees.pop(0) if decrees else "1"
        offer = re.search(r"(?:may type:|such as) ([^,.]+)", screen.splitlines()[-2])
        return offer[1] if offer and "Type ?" not in screen.splitlines()[-2] else "?"

    return reply


def test_a_sitting_has_tribute_and_decrees_that_pile_up(converse):
    result = converse(obliging(12), KINGS, "--seed", 1, "--players", 3)
    assert result.exit_code == 0
    games = re.split(r"\nGame \d+\n", result.stdout)[1:]
    made = re.findall(r"decrees?: (.+)", result.stdout)
    assert (len(games), len(made), len(set(made))) == (12, 10, 10)
    for number, game in enumerate(games):
        assert all(f". {decree}\n" in game for decree in made[:number])
        assert game.count("Tribute: ") == (2 if number else 0)
        assert re.search(r"1\. .+: King\n.+\n +3\. .+: Peasant", game)
    for event in ("Play now goes anticlockwise", "a turn.", "a run.", "nothing left to decree"):
        assert event in result.stdout
    assert not re.search(r"Bot \d gives Bot \d .*[♣♦♥♠]", result.stdout)


def test_a_king_takes_tribute_and_may_decree_in_their_own_words(converse):
    typist = obliging(2, ["", "99", "All must hum."])
    text = converse(typist, KINGS, "--seed", WINNING_SEED, "--players", 3).stdout
    assert "A King must make a decree." in text
    assert "Type a number from 1 to 10." in text
    assert "You decree: All must hum.\n" in text
    assert "Game 2\nDecrees in force:\n   1. All must hum.\n" in text
    assert re.search(r"gives you \S+ \S+\.\n(.*\n)+  Tribute: You give Bot \d \S+ \S+\.", text)


def test_wrong_input_is_refused_with_its_reason_and_asked_again():
    wrong = ["", "banana", "pass", "2 2 2 2 2", "3 2", "3♣ 3♣", "3"]
    result = run("play", KINGS, "--seed", LEADING_SEED, input="\n".join(wrong) + "\n")
    assert result.exit_code == 0
    assert result.stdout.count("Your lead:") >= len(wrong)
    for reason in ("not a card", "leader must play", "You hold only 3♣.", "of one rank"):
        assert reason in result.stdout
    assert "You lead 3♣." in result.stdout


def test_cards_and_decrees_are_in_the_chosen_language(converse):
    arguments = (KINGS, "--seed", 1, "--lang", "pl", "--decrees", "tide")
    text = converse(obliging(1), *arguments).stdout
    assert "10 W D K A 2" in text
    assert "Ósemka" in text
    assert re.search(r"You (play|lead) [WD][♣♦♥♠]", text)
    assert ": Król\n" in text


def test_a_terminal_without_suit_signs_gets_letters():
    arguments = ["play", KINGS, "--seed", str(LEADING_SEED)]
    assert "You lead 3c." in CliRunner(charset="ascii").invoke(cli, arguments, "3c\n").stdout


@pytest.fixture
def party(make_deck):
    white = [f"text: A llama, number {n}.\nkeyword: llama" for n in range(40)]
    return lambda *black: make_deck(deck_yaml(white=white, black=black or ["Why?"]))


def test_the_favourite_s_owner_wins_the_basic_game(party):
    lines = ["", "1", "1 1", "0 11", "x", "2 1", "", "3,4", "3", "1"]
    text = run("play", party("___ beats ___."), "--seed", 1, input="\n".join(lines) + "\n").stdout
    for reason in ("takes 2 cards", "only once", "from 1 to 10", "from 1 to 2"):
        assert reason in text
    second, third, read_out = (
        re.findall(r"number (\d+)", p) for p in re.split(r"\nPlayer \d[:,]", text)[1:4]
    )
    stacks = {"Player 2": [second[1], second[0]], "Player 3": third[2:4]}
    [winner] = [name for name, stack in stacks.items() if stack == read_out[:2]]
    assert sorted(stacks.values()) == sorted([read_out[:2], read_out[2:]])
    assert f"1. [A llama, number {read_out[0]}] beats [A llama, number {read_out[1]}]." in text
    assert "The Black pile is empty." in text
    assert text.endswith(f"{winner} wins.\n")


def test_the_answers_are_mixed(party):
    deck, lines = party(), "\n1\n\n1\n1\n"
    endings = {run("play", deck, "--seed", n, input=lines).stdout[-15:] for n in range(8)}
    assert endings == {"Player 2 wins.\n", "Player 3 wins.\n"}


def test_the_table_may_stop_when_it_likes(party):
    result = run("play", party("Why?", "Who?"), input="\n1\n\n1\n1\nquit\n")
    assert (result.exit_code, result.stdout.endswith(" wins.\n")) == (0, True)


def test_tales_are_told_to_the_end(party):
    first = ["", "stuck", "1", "Once there were two llamas."]
    second = ["", "s", "1", "A cat sat.", "maybe", "n", "The llama sat."]
    rest = ["", "1", "It spat.", "y"] + ["", "1", ""] * 7
    result = run(
        "play", party(), "--variant", "tales", input="\n".join(first + second + rest) + "\n"
    )
    for told in ("no story yet", "Player 2 takes a Penalty Point", "seems to lack", "Type y or n"):
        assert told in result.stdout
    assert "The last story\nThe llama sat. It spat. (... llama ...)" in result.stdout
    assert result.stdout.endswith("Player 2: 1 Penalty Point\nPlayer 2 loses.\n")


def test_a_card_cannot_steer_the_terminal(make_deck):
    deck = make_deck(deck_yaml(white=['text: "Tea\\e[2J."\ncopies: 30'], black=["Why?"]))
    result = CliRunner().invoke(cli, ["play", str(deck)], "\n", color=True)
    assert "Tea" in result.output
    assert "\x1b[2J" not in result.output


@pytest.mark.parametrize(
    "game", [[KINGS], ["gentlemens-cards"], ["gentlemens-cards", "--variant", "tales"]]
)
def test_end_of_input_quit_and_ctrl_c_leave_cleanly(game, converse):
    def interrupt(prompt, screen):
        raise KeyboardInterrupt

    game = [*game, "--seed", 1]
    results = [run("play", *game, input=""), run("play", *game, input=b"\xff\nquit\n")]
    results.append(converse(interrupt, *game))
    assert [(each.exit_code, each.stderr) for each in results] == [(0, ""), (0, ""), (130, "")]


def test_the_printed_seed_deals_the_same_game_again():
    first = run("play", KINGS, input="").stdout
    assert (
        run("play", KINGS, "--seed", re.search(r"seed (\d+)", first)[1], input="").stdout == first
    )


def test_a_deck_too_small_to_deal_is_reported(party):
    result = run("play", party(), "--players", 5)
    assert (result.exit_code, "need 50 White cards" in result.stderr) == (1, True)
