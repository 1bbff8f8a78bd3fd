"""Time `deckkit simulate`, and measure its bot and its intervals: python benchmarks/simulate.py"""

import sys
import time
from contextlib import redirect_stdout
from io import StringIO
from random import Random
from statistics import fmean

import deckkit
from deckkit.cli.group import cli
from deckkit.games import estimates
from deckkit.games.kings_and_peasants.bots import RandomBot, SensibleBot
from deckkit.games.kings_and_peasants.simulation import simulate
from deckkit.games.kings_and_peasants.sitting import Sitting
from deckkit.games.simulation import GameOptions

DECK = "kings-and-peasants"
GAMES = 10_000
BUDGET = 20  # CPU seconds.
DUELS = 4000
SITTINGS, SITTING_GAMES = 200, 100


def speed() -> float:
    started = time.process_time()
    with redirect_stdout(StringIO()):
        cli(["simulate", DECK, "--players", "4", "--games", str(GAMES)], standalone_mode=False)
    return time.process_time() - started


def strength(players: int) -> str:
    """Play first games only, so that no tribute multiplies the bot's lead."""
    rng = Random(players)
    seats = [SensibleBot(), *[RandomBot(rng)] * (players - 1)]
    orders = [Sitting(seats, rng).play().order for _ in range(DUELS)]
    king, peasant = (
        estimates.share(sum(order[place] == 0 for order in orders), DUELS).shown()
        for place in (0, -1)
    )
    return f"King {king}, Peasant {peasant}, by luck {1 / players:.1%}"


def coverage() -> dict[str, float]:
    """Count how often an interval holds the mean of all the sittings, whose games are linked."""
    deck = deckkit.load(DECK)
    plans = [GameOptions(seed, 4, SITTING_GAMES) for seed in range(SITTINGS)]
    results = [simulate(deck, options).results[0].figures for options in plans]
    truths = {key: fmean(each[key].value for each in results) for key in results[0]}
    return {
        key: fmean(each[key].low <= truth <= each[key].high for each in results)
        for key, truth in truths.items()
    }


def main() -> int:
    seconds = speed()
    print(f"{GAMES:,} four-player games: {seconds:.1f} CPU seconds, of {BUDGET} allowed")
    for players in (3, 4, 6):
        print(f"One bot against {players - 1} random players: {strength(players)}")
    for key, held in coverage().items():
        print(f"95% intervals of {key} that hold the truth: {held:.1%}")
    return seconds > BUDGET


if __name__ == "__main__":
    sys.exit(main())
