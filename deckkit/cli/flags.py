"""The options that `build` and `check` share. Their values are checked in deckkit.options."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from deckkit.deck import locate
from deckkit.problems import UsageError

F = TypeVar("F", bound=Callable[..., Any])

pack = click.option(
    "--pack", "packs", metavar="DIR", multiple=True, help="A language pack kept outside the deck."
)
_FLAGS = [
    click.argument("decks", metavar="[DECK]...", nargs=-1),
    click.option("--pdf", is_flag=True, help="Write PDFs. This is the default."),
    click.option("--lang", metavar="TAG|all", help="The language; 'pseudo' tries out a layout."),
    pack,
    click.option("--out", metavar="DIR", default="build", help="Where to write.  [default: build]"),
    click.option(
        "--parts", metavar="LIST", default="cards,rules,box", help="Any of cards,rules,box."
    ),
    click.option("--paper", metavar="NAME", help="a4, letter, a3...  [default: by locale]"),
    click.option(
        "--flip", metavar="long|short", default="long", help="The edge your printer turns on."
    ),
    click.option("--draft", is_flag=True, help="Build despite errors, marking the faulty cards."),
    click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON."),
    click.option("--strict", is_flag=True, help="Treat warnings as errors."),
]


def shared(command: F) -> F:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


def deck_files(names: Sequence[str]) -> list[Path]:
    found = locate.deck_files(names)
    for name, count in Counter(file.parent.name.casefold() for file in found).items():
        if count > 1:
            raise UsageError(
                f"two decks are in folders named '{name}', so their outputs would collide. "
                "Rename one, or build them one at a time with different --out folders."
            )
    return found
