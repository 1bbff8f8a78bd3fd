"""deckkit new"""

import os
import shlex
from pathlib import Path

import click

from deckkit import starters
from deckkit.deck.locate import DECK_FILE
from deckkit.problems import counted


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--from", "starter", metavar="NAME", default=starters.DEFAULT, help="The deck to start from."
)
def command(folder: Path, starter: str) -> None:
    """Start a deck in DIR, ready to build. No file is ever overwritten.

    \b
    NAME is one of:
      party               questions and answers (the default)
      playing-cards       52 cards and 2 Jokers, with pips drawn by a template
      game                a game of your own: art, icons, stats, rules and checks
      gentlemens-cards    a copy of the bundled deck
      kings-and-peasants  a copy of the bundled deck
    """
    written = starters.copy(starter, folder)
    click.echo(f"Started {folder} from '{starter}', with {counted(len(written), 'file')}.")
    click.echo(f"Edit {folder / DECK_FILE}, then run: deckkit build {_shell_quoted(folder)} --pdf")


def _shell_quoted(folder: Path) -> str:
    name = f".{os.sep}{folder}" if str(folder).startswith("-") else str(folder)
    if os.name == "nt":
        return f'"{name}"' if " " in name else name
    return shlex.quote(name)
