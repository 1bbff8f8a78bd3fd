"""The options that commands share. Their values are checked in deckkit.options."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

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


pack = click.option(
    "--pack", "packs", metavar="DIR", multiple=True, help="A language pack's folder or zip file."
)
out = click.option("--out", metavar="DIR", default="build", help="Where to write.  [build]")
printer = combined(
    _value("--paper", "NAME|WxH", "a4, letter, a3..., or 200x300mm.  [by locale]"),
    _value("--flip", "long|short", "The edge that your printer turns on.  [long]"),
    _value("--offset", "X,Y", "Move the backs right and down, in mm."),
    _value(
        "--margin", "MM|T,R,B,L", "What the printer cannot reach: all round, or a side.  [6.35]"
    ),
    _value("--printer", "NAME", "Settings saved by `calibrate --save`."),
)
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
    _value("--selection", "NAME", "Build this part of the deck as a whole game."),
    _value("--parts", "LIST", "Any of cards,rules,box.  [all]"),
    _value("--only", "SET_OR_ID,...", "Reprint these cards."),
    _value("--since", "MANIFEST", "Reprint what has changed since that build."),
    printer,
    _value("--layout", "NAME", "How backs meet fronts: duplex, manual, fold or fronts.  [duplex]"),
    _switch("--reverse-backs", "With --layout manual, put the last sheet's back first."),
    _value("--bleed", "MM", "Print this far past the trim.  [2]"),
    _value("--gap", "MM", "Space between cards.  [0]"),
    _value("--marks", "STYLE", "Crop marks: both, ticks, crosses, lines or none.  [both]"),
    _switch("--fill-sheets", "Let sets share a sheet."),
    _switch("--ink-saver", "Leave out heavy grounds."),
    _value(
        "--stock",
        "NAME|MM",
        "office, 200gsm, 300gsm, laminated, sleeved, or one card's thickness.  [0.32]",
    ),
    _value("--box", "tuck|tray", "The kind of box.  [tuck]"),
    _value("--box-lines", "outside|over", "Where its cuts and creases are marked.  [outside]"),
    click.option("--dpi", type=int, default=300, help="For --png.  [300]"),
    _value("--tts-url", "URL", "Where the images of --tts will be uploaded."),
    _value("--icc", "FILE", "The shop's CMYK profile, for --press."),
    _switch("--draft", "Build despite errors, marking the faulty cards."),
    _switch("--skip-faulty", "Build without the faulty cards, and list them."),
    _switch("--strict", "Treat warnings as errors."),
    click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON."),
)
