"""The options that commands share. Their values are checked in deckkit.options."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from deckkit.options import choices

F = TypeVar("F", bound=Callable[..., Any])


def combined(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    """Return one decorator that adds all of these options, in this order."""

    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _switch(flag: str, help: str) -> Callable[[F], F]:
    return click.option(flag, is_flag=True, help=help)


def _value(flag: str, metavar: str, help: str) -> Callable[[F], F]:
    return click.option(flag, metavar=metavar, help=help)


def _choices(*names: str) -> Callable[[F], F]:
    """Return the options of these choices, which the studio offers too."""

    def option(name: str) -> Callable[[F], F]:
        flag, choice = choices.flag(name), choices.CHOICES[name]
        help = choice.help.format(values=", ".join(choice.values))
        help += f"  [{choice.usual}]" if choice.usual else ""
        return _value(flag, choice.metavar, help) if choice.metavar else _switch(flag, help)

    return combined(*map(option, names))


pack = click.option(
    "--pack", "packs", metavar="DIR", multiple=True, help="A language pack's folder or zip file."
)
out = click.option("--out", metavar="DIR", default="build", help="Where to write.  [build]")
printer = _choices("paper", "flip", "offset", "margin", "printer")
# What `build` and `check` both take.
shared = combined(
    click.argument("decks", metavar="[DECK]...", nargs=-1),
    _switch("--pdf", "PDFs for a home printer. The default format."),
    _switch("--kit", "One PDF of everything, with a cover that says how to make it."),
    _switch("--png", "An image of every face."),
    _switch("--tts", "Sheets and an object for Tabletop Simulator."),
    _value("--cutter", "NAME", "Sheets and cut files for a silhouette or a cricut."),
    _value(
        "--press",
        "VENDOR",
        "For a shop: generic, drivethrucards, mbprint, mpc, thegamecrafter or a file.",
    ),
    _value("--lang", "TAG|all", "The language; 'pseudo' tries out a layout."),
    pack,
    out,
    _choices("selection", "parts", "only"),
    _value("--since", "MANIFEST", "Reprint what has changed since that build."),
    printer,
    _choices("layout", "reverse_backs", "bleed", "gap", "marks", "fill_sheets", "ink_saver"),
    _choices("stock", "box", "box_lines"),
    click.option("--dpi", type=int, default=300, help="For --png.  [300]"),
    _value("--tts-url", "URL", "Where the images of --tts will be uploaded."),
    _value("--icc", "FILE", "The shop's CMYK profile, for --press."),
    _switch("--draft", "Build despite errors, marking the faulty cards."),
    _switch("--skip-faulty", "Build without the faulty cards, and list them."),
    _switch("--strict", "Treat warnings as errors."),
    click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON."),
)
