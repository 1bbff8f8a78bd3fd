"""Internal. The command line: one module a command, each imported only when it is run."""

import gc
import io
import os
import signal
import sys

# In the order of --help. Each is `command` in the module <name>_command.
COMMANDS = (
    *(
        "build",
        "check",
        "publish",
        "list",
        "calibrate",
        "new",
        "schema",
        "import",
        "export",
        "lang",
    ),
    *("deal", "simulate", "play", "studio"),
)

AS_PROGRAM = "program"  # The context's object, unless other Python code has called the command.
HAS_ERRORS, CANNOT_WRITE, NO_MEMORY, INTERRUPTED = 1, 3, 4, 130
INTERRUPTION = "\nInterrupted. No file was left half written."


def main() -> None:
    # While modules load, a KeyboardInterrupt may be swallowed, or turned into another error.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _exit_at_once)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Card text must be printable in any locale.
            stream.reconfigure(errors="backslashreplace")
    # A big deck makes millions of small objects and few reference cycles. At its usual rate, the
    # garbage collector would take a quarter of the time.
    gc.set_threshold(1_000_000, 50, 100)
    try:
        from deckkit.cli.group import cli

        cli(prog_name="deckkit", obj=AS_PROGRAM)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # The work is over.
        gc.freeze()  # Skips the garbage collection at exit.


def end_start_up() -> None:
    """Let Ctrl-C raise KeyboardInterrupt from here on, so that a command can tidy up."""
    if signal.getsignal(signal.SIGINT) is _exit_at_once:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _exit_at_once(*_: object) -> None:
    print(INTERRUPTION, file=sys.stderr, flush=True)
    os._exit(INTERRUPTED)
