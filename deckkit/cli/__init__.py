"""Internal. The command line: one module a command, each imported only when it is run."""

import gc
import io
import sys

# Name to the line in --help. Each is `command` in the module <name>_command.
COMMANDS = {
    "build": "Check decks, then write their sheets, rules and box.",
    "check": "Report every problem that a build would find.",
    "list": "List decks and their languages.",
    "calibrate": "Measure how far a printer's backs miss the fronts.",
    "new": "Start a deck.",
    "schema": "Print a JSON Schema, for completion in an editor.",
    "import": "Make a deck from another tool's files.",
    "export": "Write a deck's cards as JSON, CSV or XLSX.",
    "lang": "Start, update, measure and exchange translations.",
    "deal": "Print random questions with answers, for proof-reading.",
    "simulate": "Play many games with bots, and report what happened.",
    "play": "Try a deck in the terminal.",
    "studio": "See, write, translate and print a deck in the browser.",
}

HAS_ERRORS, CANNOT_WRITE, INTERRUPTED = 1, 3, 130
INTERRUPTION = "\nInterrupted. No file was left half written."
_USAGE = """Usage: deckkit [OPTIONS] COMMAND [ARGS]...

  Turn a folder of YAML into a boxed card game.

  DECK is a folder, a deck.yaml, or the name of a bundled deck. With none: the
  deck in this folder, else every deck under ./decks, else the bundled decks.

Options:
  --version   Show the version and exit.
  -h, --help  Show this message and exit.

Commands:
"""


def usage() -> str:
    return _USAGE + "\n".join(f"  {name:<10} {job}" for name, job in COMMANDS.items())


def main() -> None:
    if sys.argv[1:] in (["-h"], ["--help"]):  # Importing click would take most of the time.
        print(usage())
        return
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A card's text must survive any locale.
            stream.reconfigure(errors="backslashreplace")
    # A big deck is millions of small objects and hardly a cycle: at Python's usual rate, looking
    # for cycles would take a quarter of the time.
    gc.set_threshold(1_000_000, 50, 100)
    try:
        from deckkit.cli.group import cli

        cli(prog_name="deckkit")
    except KeyboardInterrupt:
        print(INTERRUPTION, file=sys.stderr)
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()  # Nor is there any need to look for them on the way out.
