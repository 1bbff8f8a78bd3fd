"""Internal. The command line: one module a command, each imported only when it is run."""

import gc
import io
import sys

# In the order of --help. Each is `command` in the module <name>_command.
COMMANDS = (
    *("build", "check", "list", "calibrate", "new", "schema", "import", "export", "lang"),
    *("deal", "simulate", "play", "studio"),
)

HAS_ERRORS, CANNOT_WRITE, INTERRUPTED = 1, 3, 130
INTERRUPTION = "\nInterrupted. No file was left half written."


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Card text must be printable in any locale.
            stream.reconfigure(errors="backslashreplace")
    # A big deck makes millions of small objects and few reference cycles. At its usual rate, the
    # garbage collector would take a quarter of the time.
    gc.set_threshold(1_000_000, 50, 100)
    try:
        from deckkit.cli.group import cli

        cli(prog_name="deckkit")
    except KeyboardInterrupt:
        print(INTERRUPTION, file=sys.stderr)
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()  # Skips the garbage collection at exit.
