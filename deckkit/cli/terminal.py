"""Text fitted to the terminal, and the Console through which `play` talks to players."""

import io
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress

import click

from deckkit.games.console import Quit

_WIDEST = 100
_CLEAR = "\033[H\033[2J\033[3J"  # The screen, and the scrollback too.


def can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def wrapped(text: str) -> str:
    """Return the text wrapped to the terminal, with its control characters replaced."""
    text = "".join("\ufffd" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    if not sys.stdout.isatty():
        return text
    width = max(20, min(_WIDEST, shutil.get_terminal_size().columns - 1))
    indent = " " * 6 if text.startswith(" ") else ""
    return textwrap.fill(text, width, subsequent_indent=indent, break_on_hyphens=False)


class Terminal:
    def __init__(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if sys.stdin and sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - importing it gives input() its line editing.

    def heading(self, text: str) -> None:
        click.secho(f"\n{wrapped(text)}", bold=True)

    def say(self, text: str = "") -> None:
        click.echo(wrapped(text))

    def ask(self, prompt: str) -> str:
        if sys.stdin is None:
            raise Quit
        try:
            answer = input(f"{wrapped(prompt)} ").strip()
        except EOFError:
            click.echo()
            raise Quit from None
        if not sys.stdin.isatty():  # Piped input is not echoed by a terminal.
            self.say(answer)
        if answer.casefold() == "quit":
            raise Quit
        return answer

    def clear_screen(self) -> None:
        if sys.stdout.isatty():
            click.echo(_CLEAR, nl=False)

    can_show = staticmethod(can_show)
