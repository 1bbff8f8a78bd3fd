"""deckkit new"""

import os
import shlex
from pathlib import Path

import click

from deckkit import starters
from deckkit.deck.locate import DECK_FILE
from deckkit.problems import UsageError, counted
from deckkit.starters import built_on


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option("--from", "starter", metavar="NAME", help="The deck to copy.")
@click.option("--extends", metavar="BASE", help="Start a variant of this deck.")
@click.option("--expands", metavar="BASE", help="Start an expansion for this deck.")
def command(folder: Path, starter: str | None, extends: str | None, expands: str | None) -> None:
    """Start a deck in DIR, ready to build. No file is ever overwritten.

    \b
    NAME is one of:
      party               questions and answers (the default)
      playing-cards       52 cards and 2 Jokers, with pips drawn by a template
      game                a game of your own: art, icons, stats, rules and checks
      gentlemens-cards    a copy of the bundled deck
      kings-and-peasants  a copy of the bundled deck

    BASE names a bundled deck, or a deck in a folder beside DIR.
    """
    if sum(each is not None for each in (starter, extends, expands)) > 1:
        raise UsageError("choose one of --from, --extends and --expands")
    if extends is not None:
        origin = f"as a variant of '{extends}'"
        written = starters.write(built_on.contents("extends", extends, folder), folder)
    elif expands is not None:
        origin = f"as an expansion for '{expands}'"
        written = starters.write(built_on.contents("expands", expands, folder), folder)
    else:
        starter = starters.DEFAULT if starter is None else starter
        origin, written = f"from '{starter}'", starters.copy(starter, folder)
    click.echo(f"Started {folder} {origin}, with {counted(len(written), 'file')}.")
    click.echo(f"Edit {folder / DECK_FILE}, then run: deckkit build {_shell_quoted(folder)} --pdf")


def _shell_quoted(folder: Path) -> str:
    name = f".{os.sep}{folder}" if str(folder).startswith("-") else str(folder)
    if os.name == "nt":
        return f'"{name}"' if " " in name else name
    return shlex.quote(name)
