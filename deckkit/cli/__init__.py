"""Internal. The command line: one module a command, each imported only when it is run."""

import errno
import gc
import io
import sys
from importlib import import_module

import click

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


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            from deckkit.problems import suggest

            ctx.fail(f"there is no command '{cmd_name}'. {suggest(cmd_name, COMMANDS)}")
        command: click.Command = import_module(f"deckkit.cli.{cmd_name}_command").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        """Turn each kind of failure into its message and its exit status."""
        try:
            return self._invoke(ctx)
        except KeyboardInterrupt:
            click.echo("\nInterrupted. No file was left half written.", err=True)
            ctx.exit(INTERRUPTED)

    def _invoke(self, ctx: click.Context) -> object:
        from deckkit.cli import report
        from deckkit.problems import DeckError, UsageError, WriteError

        try:
            return super().invoke(ctx)
        except UsageError as error:
            raise click.UsageError(str(error)) from error
        except DeckError as error:
            report.problems(error.problems, err=True)
            ctx.exit(HAS_ERRORS)
        except WriteError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(CANNOT_WRITE)
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
            # What is left in stdout's buffer would fail again on the way out.
            sys.stdout = io.StringIO()
            click.echo(f"Error: cannot write the results: {error.strerror}.", err=True)
            ctx.exit(CANNOT_WRITE)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="deckkit", prog_name="deckkit")
def cli() -> None:
    """Turn a folder of YAML into a boxed card game.

    DECK is a folder, a deck.yaml, or the name of a bundled deck. With none: the deck in this
    folder, else every deck under ./decks, else the bundled decks.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A card's text must survive any locale.
            stream.reconfigure(errors="backslashreplace")
    # A big deck is millions of small objects and hardly a cycle: at Python's usual rate, looking
    # for cycles would take a quarter of the time.
    gc.set_threshold(1_000_000, 50, 100)
    try:
        cli(prog_name="deckkit")
    finally:
        gc.freeze()  # Nor is there any need to look for them on the way out.
