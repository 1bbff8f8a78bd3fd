"""How long a deck of Gentlemen's Cards lasts, measured by bots that pick at random."""

from collections import Counter
from random import Random

from deckkit.deck.model import Deck
from deckkit.games import estimates
from deckkit.games.estimates import Estimate
from deckkit.games.gentlemens_cards import basic, rules, tales
from deckkit.games.gentlemens_cards.piles import Cards, Piles, shuffled
from deckkit.games.simulation import (
    BarChart,
    Chart,
    GameOptions,
    Histogram,
    Result,
    Simulation,
    TextTable,
)
from deckkit.problems import UsageError, counted

_DEFAULT_GAMES = 50  # At each table size. Only the order of the picks varies, so few are needed.
_RANDOM_PICKS_NOTE = "Bots do not judge humour: their picks are random."


def simulate_basic(deck: Deck, options: GameOptions) -> Simulation:
    piles, games = Piles(deck), options.games or _DEFAULT_GAMES
    sizes, notes = _player_counts(piles, options, basic.PLAYERS, rules.HAND, black=True)
    results = {players: _measure_basic(piles, options, players, games) for players in sizes}
    rows = [["Players", "Rounds", "With full hands", "Everyone judges", "Runs out"]]
    for players, result in results.items():
        figures = result.figures
        lengths = [figures[key].shown() for key in ("rounds", "full_hand_rounds")]
        judged = _in_words(figures["everyone_judges"], "never", "always", "in")
        pile = _in_words(figures["white_runs_out"], "Black", "White", "White in")
        rows.append([str(players), *lengths, judged, pile])
    cards = f"{counted(len(piles.white), 'White card')} and {len(piles.black):,} Black"
    charts: list[Chart] = [TextTable(f"How long {cards} last", rows)]
    if len(results) == 1:
        charts.append(Histogram("Rounds in a game", results[sizes[0]].histograms["rounds"]))
    else:
        means = {p: round(r.figures["rounds"].value or 0) for p, r in results.items()}
        charts.append(BarChart("Rounds, by number of players", means))
    notes += ["A game runs until the Black pile is empty, or a player cannot answer in full."]
    summary = _summary("the basic game", sizes, games)
    return Simulation(games, list(results.values()), summary, charts, notes)


def simulate_tales(deck: Deck, options: GameOptions) -> Simulation:
    piles, games = Piles(deck), options.games or _DEFAULT_GAMES
    sizes, notes = _player_counts(piles, options, tales.PLAYERS, rules.TALES_HAND, black=False)
    results = {players: _measure_tales(piles, options, players, games) for players in sizes}
    lasts = {p: int(r.figures["fresh_games"].value or 0) for p, r in results.items()}
    rows = [["Players", "Rounds", "Turns", "Games before a card repeats"]]
    rows += [
        [str(p), r.figures["rounds"].shown(), r.figures["turns"].shown(), f"{lasts[p]:,}"]
        for p, r in results.items()
    ]
    title = f"How long {counted(len(piles.white), 'White card')} last"
    charts: list[Chart] = [TextTable(title, rows)]
    if len(results) > 1:
        charts.append(BarChart("Games before a card repeats, by number of players", lasts))
    notes += ["Bots are also stuck at random, so Penalty Points are not reported."]
    summary = _summary("Gentlemanly Tales", sizes, games)
    return Simulation(games, list(results.values()), summary, charts, notes)


def _player_counts(
    piles: Piles, options: GameOptions, allowed: range, hand: int, *, black: bool
) -> tuple[list[int], list[str]]:
    """Return the numbers of players to simulate, and notes for the report."""
    piles.require(options.players or allowed[0], hand, black=black)
    if options.players:
        return [options.players], [_RANDOM_PICKS_NOTE]
    if options.log:
        raise UsageError("--log records one table, so give --players too.")
    sizes = [players for players in allowed if players * hand <= len(piles.white)]
    short = f"There are too few White cards to deal to {sizes[-1] + 1} or more players."
    return sizes, [_RANDOM_PICKS_NOTE] if sizes[-1] == allowed[-1] else [short, _RANDOM_PICKS_NOTE]


def _in_words(share: Estimate, never: str, always: str, sometimes: str) -> str:
    if share.value in (0, 1):
        return always if share.value else never
    return f"{sometimes} {share.shown()}"


def _summary(variant: str, sizes: list[int], games: int) -> str:
    where = "at each table size" if len(sizes) > 1 else f"of {sizes[0]} players"
    return f"{variant}, {counted(games, 'game')} {where}"


def _measure_basic(piles: Piles, options: GameOptions, players: int, games: int) -> Result:
    rng = options.random(f"basic/{players}")
    rounds, full_rounds, white_ran_out = Counter[int](), Counter[int](), 0
    for _ in options.progress(range(games), f"Playing, {players} players"):
        white, black = shuffled(len(piles.white), rng), shuffled(len(piles.black), rng)
        state, full = basic.start(players, white, black, piles.picks), 0
        moves: list[tuple[int, basic.Move]] = []
        while not state.over:
            if not state.answers:
                full += min(map(len, state.hands)) == rules.HAND
            moves.append((state.seat, random_move(state, rng)))
            state = basic.step(state, moves[-1][1])
        rounds[state.rounds] += 1
        full_rounds[full] += 1
        white_ran_out += state.ran_out == rules.WHITE
        if options.log:
            options.log(_basic_record(piles, state, moves))
    long_enough = sum(count for length, count in rounds.items() if length >= players)
    figures = {
        "rounds": estimates.mean(rounds),
        "full_hand_rounds": estimates.mean(full_rounds),
        "everyone_judges": estimates.share(long_enough, games),
        "white_runs_out": estimates.share(white_ran_out, games),
        "black_runs_out": estimates.share(games - white_ran_out, games),
    }
    return Result({"players": players}, figures, {"rounds": rounds})


def random_move(state: basic.State, rng: Random) -> basic.Move:
    if state.judging:
        return basic.Favourite(rng.choice(state.answerers))
    return basic.Answer(tuple(rng.sample(state.hands[state.seat], state.pick)))


def _basic_record(
    piles: Piles, end: basic.State, moves: list[tuple[int, basic.Move]]
) -> dict[str, object]:
    return {
        "white": _ids(piles, end.white),
        "black": [piles.black[card].id for card in end.black],
        "moves": [
            {"seat": seat, "cards": _ids(piles, move.cards)}
            if isinstance(move, basic.Answer)
            else {"seat": seat, "favourite": move.seat}
            for seat, move in moves
        ],
        "scores": list(end.scores),
    }


def _measure_tales(piles: Piles, options: GameOptions, players: int, games: int) -> Result:
    rng = options.random(f"tales/{players}")
    turns, rounds, fresh = Counter[int](), Counter[int](), Counter[int]()
    for _ in options.progress(range(games), f"Playing, {players} players"):
        white = tuple(rng.sample(range(len(piles.white)), players * rules.TALES_HAND))
        state = tales.start(players, white)
        moves: list[dict[str, object]] = []
        while not state.over:
            move = rng.choice(tales.legal_moves(state))
            card_id = piles.white[move.card].id
            moves.append({"seat": state.seat, "card": card_id, "stuck": move.stuck})
            state = tales.step(state, move)
        turns[len(moves)] += 1
        rounds[len(moves) // players] += 1
        fresh[len(piles.white) // sum(map(len, state.stories))] += 1
        if options.log:
            penalties = list(state.penalties)
            options.log({"white": _ids(piles, white), "moves": moves, "penalties": penalties})
    counts = {"rounds": rounds, "turns": turns, "fresh_games": fresh}
    return Result({"players": players}, {key: estimates.mean(each) for key, each in counts.items()})


def _ids(piles: Piles, cards: Cards) -> list[str]:
    return [piles.white[card].id for card in cards]
