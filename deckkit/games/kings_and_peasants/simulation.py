"""How long a game of Kings & Peasants lasts and how fair it is, measured by bots."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from deckkit.deck.model import Deck
from deckkit.games import estimates
from deckkit.games.kings_and_peasants import decrees, rules
from deckkit.games.kings_and_peasants.bots import SensibleBot
from deckkit.games.kings_and_peasants.decrees import Decree
from deckkit.games.kings_and_peasants.sitting import Sitting
from deckkit.games.simulation import Chart, GameOptions, Histogram, Result, Simulation, TextTable
from deckkit.problems import UsageError, counted

_DEFAULT_GAMES = 1000
_GAMES_PER_OPENING = 5  # A long run plays one separate first game for this many of the sitting.
_LABELS = {
    "turns": "Turns in a game",
    "rounds": "Rounds in a game",
    "first_leader_wins": "First leader becomes King",
    "king_stays": "King keeps the crown",
    "peasant_escapes": "Peasant escapes",
    "peasant_crowned": "Peasant becomes King",
}


def simulate(deck: Deck, options: GameOptions) -> Simulation:
    players, games = options.players or rules.USUAL_PLAYERS, options.games or _DEFAULT_GAMES
    openings = max(min(games, _DEFAULT_GAMES), games // _GAMES_PER_OPENING)
    laws = _laws(deck, options)
    unlogged = replace(options, log=None)  # --log records only the last sitting.
    results = [_measure(unlogged, players, games, openings, law) for law in laws[:-1]]
    results.append(_measure(options, players, games, openings, laws[-1]))
    base, *others = results
    others = [
        replace(each, changes={k: each.figures[k].minus(base.figures[k]) for k in _LABELS})
        for each in others
    ]
    one_seat = f"{1 / players:.1%}"
    luck = dict.fromkeys(("first_leader_wins", "king_stays", "peasant_crowned"), one_seat)
    luck["peasant_escapes"] = f"{1 - 1 / players:.1%}"
    rows = [[label, base.figures[k].shown(), luck.get(k, "")] for k, label in _LABELS.items()]
    charts: list[Chart] = [TextTable("With no decrees", [["", "Measured", "By luck alone"], *rows])]
    charts += [_effect(law, each) for law, each in zip(laws[1:], others, strict=True)]
    if len(results) <= 2:
        shown, under = results[-1].histograms, f", with {_names(laws[-1])}" if others else ""
        charts += [
            Histogram(f"Turns in a game{under}", shown["turns"]),
            Histogram(f"The King's place in the next game{under}", shown["king_place"]),
            Histogram(f"The Peasant's place in the next game{under}", shown["peasant_place"]),
        ]
    notes = [
        "Every seat is the same bot, which keeps sets together and saves its 2s.",
        f"A sitting has one first game, so the first leader is measured over "
        f"{counted(openings, 'separate first game')}.",
    ]
    summary = f"{players} players, a sitting of {counted(games, 'game')}"
    return Simulation(games, [base, *others], summary, charts, notes)


def _laws(deck: Deck, options: GameOptions) -> list[list[Decree]]:
    """List the sets of decrees to compare, starting with none."""
    if "each" not in options.decrees:
        return [[], decrees.named(deck, options.decrees)] if options.decrees else [[]]
    if len(options.decrees) > 1:
        raise UsageError("--decrees each tries every decree by itself, so name no others.")
    if options.log:
        raise UsageError("--log records one sitting, and --decrees each plays several.")
    return [[], *([decree] for decree in decrees.named(deck, ["all"]))]


def _measure(
    options: GameOptions, players: int, games: int, openings: int, law: Sequence[Decree]
) -> Result:
    bots = [SensibleBot()] * players
    sitting = Sitting(bots, options.random("sitting"), law)
    turns, rounds = Counter[int](), Counter[int]()
    king, peasant = (Counter(dict.fromkeys(range(1, players + 1), 0)) for _ in range(2))
    for _ in options.progress(range(games), f"Playing, {_names(law)}"):
        last, game = sitting.order, sitting.play()
        turns[len(game.moves)] += 1
        rounds[game.rounds] += 1
        if last:
            king[game.order.index(last[0]) + 1] += 1
            peasant[game.order.index(last[-1]) + 1] += 1
        if options.log:
            options.log(game.as_json())
    rng, leader_wins = options.random("openings"), 0
    for _ in options.progress(range(openings), "Playing first games"):
        game = Sitting(bots, rng, law).play()
        leader_wins += game.order[0] == game.moves[0][0]
    later = games - 1
    return Result(
        {"players": players, "decrees": [decree.name for decree in law]},
        {
            "turns": estimates.mean(turns),
            "rounds": estimates.mean(rounds),
            "first_leader_wins": estimates.share(leader_wins, openings),
            "king_stays": estimates.share(king[1], later),
            "peasant_escapes": estimates.share(later - peasant[players], later),
            "peasant_crowned": estimates.share(peasant[1], later),
        },
        {"turns": turns, "rounds": rounds, "king_place": king, "peasant_place": peasant},
    )


def _effect(law: Sequence[Decree], result: Result) -> TextTable:
    rows = [
        [label, result.figures[key].shown(), result.changes[key].shown(signed=True)]
        for key, label in _LABELS.items()
    ]
    title = "\n".join([f"With {_names(law)}", *(decree.text for decree in law)])
    return TextTable(title, [["", "Measured", "Change"], *rows])


def _names(law: Sequence[Decree]) -> str:
    return ", ".join(str(decree.name) for decree in law) or "no decrees"
