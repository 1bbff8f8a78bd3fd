"""deckkit simulate"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from deckkit.cli import charts, game_flags, report, terminal
from deckkit.games.simulation import Result, TextTable
from deckkit.output import staging
from deckkit.problems import UsageError

_MOST_GAMES = 100_000


@click.command("simulate")
@game_flags.shared
@click.option("--games", metavar="G", type=click.IntRange(1, _MOST_GAMES), help="How many to play.")
@click.option("--seed", metavar="S", type=int, default=1, help="Fixes every deal.  [default: 1]")
@click.option("--decrees", metavar="LIST|all|each", help="Decrees of play, to compare with none.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option("--log", metavar="FILE", help="Write every game, as one JSON object a line.")
def command(seed: int, decrees: str | None, as_json: bool, log: str | None, **given: Any) -> None:
    """Play many games with bots, and report what happened."""
    file = None if log is None else Path(log).resolve()
    if file and file.exists() and not file.is_file():
        raise UsageError(f"--log needs the name of a file, and '{log}' is something else.")
    lines = bytearray()

    def record(game: Mapping[str, object]) -> None:
        lines.extend(f"{json.dumps(game)}\n".encode())

    given |= {"log": record if file else None, "progress": report.progress}
    game = game_flags.game_for(seed=seed, decrees=game_flags.names(decrees), **given)
    simulation = game.variant.simulate(game.deck, game.options)
    if file:
        staging.replace_files(file.parent, {file.name: bytes(lines)})
    if as_json:
        about = {"deck": game.deck.name, "lang": game.deck.language, "variant": game.name}
        found = {"results": list(map(_as_json, simulation.results)), "notes": simulation.notes}
        run = {"games": simulation.games, "seed": seed}
        click.echo(json.dumps({**about, **run, **found}, indent=1))
        return
    click.echo(terminal.wrapped(f"{game.deck.title}: {simulation.summary}, seed {seed}."))
    for chart in simulation.charts:
        charts.show(chart)
    click.echo()
    rows = (row for each in simulation.charts if isinstance(each, TextTable) for row in each.rows)
    if any("(" in cell for row in rows for cell in row):
        click.echo(terminal.wrapped("Brackets hold 95% confidence intervals."))
    for note in simulation.notes:
        click.echo(terminal.wrapped(note))


def _as_json(result: Result) -> dict[str, object]:
    return {
        **result.setting,
        "figures": {key: each.as_json() for key, each in result.figures.items()},
        "changes": {key: each.as_json() for key, each in result.changes.items()},
        "histograms": {key: dict(sorted(each.items())) for key, each in result.histograms.items()},
    }
