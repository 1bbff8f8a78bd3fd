"""The `deckkit` command itself: finding a subcommand, and turning failures into exit statuses."""

import errno
import io
import sys
from importlib import import_module

import click

from deckkit.cli import (
    CANNOT_WRITE,
    COMMANDS,
    HAS_ERRORS,
    INTERRUPTED,
    INTERRUPTION,
    NO_MEMORY,
    end_start_up,
    memory,
    report,
)
from deckkit.problems import DeckError, UsageError, WriteError, suggest


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            ctx.fail(f"there is no command '{cmd_name}'. {suggest(cmd_name, COMMANDS)}")
        command: click.Command = import_module(f"deckkit.cli.{cmd_name}_command").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return self._invoke(ctx)
        except KeyboardInterrupt:
            click.echo(INTERRUPTION, err=True)
            ctx.exit(INTERRUPTED)
        except Exception as error:
            if not memory.ran_out(error):
                raise
            was_killed = isinstance(error, memory.WorkerEnded)
        click.echo(memory.message(was_killed), err=True)  # Only here has the memory been freed.
        raise click.exceptions.Exit(NO_MEMORY)

    def _invoke(self, ctx: click.Context) -> object:
        """Turn each kind of failure into its message and its exit status."""
        try:
            return super().invoke(ctx)
        except UsageError as error:
            raise click.UsageError(str(error)) from error
        except DeckError as error:
            report.problems(error.problems, err=True)
            ctx.exit(HAS_ERRORS)
        except WriteError as error:
            if memory.ran_out(error):
                raise
            click.echo(f"Error: {error}", err=True)
            ctx.exit(CANNOT_WRITE)
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
            # What is left in stdout's buffer would fail again on the way out.
            sys.stdout = io.StringIO()
            click.echo(f"Error: cannot write the results: {error.strerror}.", err=True)
            ctx.exit(CANNOT_WRITE)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="deckkit", prog_name="deckkit")
def cli() -> None:
    """Turn a folder of YAML into a boxed card game.

    DECK is a folder, a deck.yaml, or the name of a bundled deck. With none: the deck in this
    folder, else every deck under ./decks, else the bundled decks.
    """
    end_start_up()
