"""deckkit play"""

import random
from contextlib import suppress
from typing import Any

import click

from deckkit.cli import INTERRUPTED, game_flags
from deckkit.cli.terminal import Terminal
from deckkit.games.console import Quit


@click.command("play")
@game_flags.shared
@click.option("--seed", metavar="S", type=int, help="Fixes every deal.  [default: a new one]")
@click.option("--decrees", metavar="LIST|all", help="Decrees of play in force from the start.")
def command(seed: int | None, decrees: str | None, **given: Any) -> None:
    """Try a deck in the terminal. Play against bots, or pass the keyboard around."""
    seed = random.randrange(1_000_000) if seed is None else seed
    game = game_flags.game_for(seed=seed, decrees=game_flags.names(decrees), **given)
    terminal = Terminal()
    terminal.say(f"{game.deck.title}, seed {seed}. Type quit to stop.")
    try:
        with suppress(Quit):
            game.variant.play(game.deck, game.options, terminal)
    except KeyboardInterrupt:
        terminal.say()
        raise click.exceptions.Exit(INTERRUPTED) from None
