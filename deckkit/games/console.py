"""Prompts and menus, for playing a game in the terminal."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from deckkit.games.engine import IllegalMove

T = TypeVar("T")


class Quit(Exception):
    """The players typed quit, or the input ended."""


class Console(Protocol):
    def heading(self, text: str) -> None: ...

    def say(self, text: str = "") -> None: ...

    def ask(self, prompt: str) -> str:
        """Return a line of input, or raise Quit."""

    def clear_screen(self) -> None:
        """Wipe the screen, so that the next player cannot see this one's hand."""

    def can_show(self, text: str) -> bool: ...


def ask_until_valid(console: Console, prompt: str, read: Callable[[str], T]) -> T:
    """Ask until `read` accepts the answer, giving the reason for each refusal."""
    while True:
        try:
            return read(console.ask(prompt))
        except IllegalMove as refusal:
            reason = str(refusal)
            console.say(f"{reason[0].upper()}{reason[1:]}.")


def confirm(console: Console, question: str, *, default: bool) -> bool:
    def read(answer: str) -> bool:
        if answer.casefold() not in ("", "y", "yes", "n", "no"):
            raise IllegalMove("type y or n")
        return answer.casefold().startswith("y") if answer else default

    return ask_until_valid(console, f"{question} [{'Y/n' if default else 'y/N'}]", read)


def menu(console: Console, entries: Sequence[str]) -> None:
    for number, entry in enumerate(entries, 1):
        console.say(f"{number:>4}. {entry}")


def chosen(answer: str, among: Sequence[T]) -> T:
    """Return the menu entry whose number was typed."""
    if not (answer.isdecimal() and len(answer) < 9 and 1 <= int(answer) <= len(among)):
        raise IllegalMove(f"type a number from 1 to {len(among)}" if len(among) > 1 else "type 1")
    return among[int(answer) - 1]


def words(answer: str) -> list[str]:
    return answer.replace(",", " ").split()
