"""The keyboard and the screen, as a game and a report see them."""

import io
import shutil
import sys
import textwrap
import unicodedata
from contextlib import suppress

import click

from deckkit.games.console import Quit

_WIDEST = 100
_WIPE = "\033[H\033[2J\033[3J"  # The screen, and the scrollback too.


def can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def wrapped(text: str) -> str:
    """Fit the screen, hanging a list's lines, and keep control characters from steering it."""
    text = "".join("\ufffd" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    if not sys.stdout.isatty():
        return text
    width = max(20, min(_WIDEST, shutil.get_terminal_size().columns - 1))
    hang = " " * 6 if text.startswith(" ") else ""
    return textwrap.fill(text, width, subsequent_indent=hang, break_on_hyphens=False)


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
        if not sys.stdin.isatty():  # Nothing echoed it.
            self.say(answer)
        if answer.casefold() == "quit":
            raise Quit
        return answer

    def clear_screen(self) -> None:
        if sys.stdout.isatty():
            click.echo(_WIPE, nl=False)

    def can_show(self, text: str) -> bool:
        return can_show(text)
