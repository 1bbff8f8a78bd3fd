"""deckkit studio"""

import gc
import os
import sys
import threading
import webbrowser
from pathlib import Path
from urllib.parse import urlencode

import click

from deckkit.deck import locate
from deckkit.problems import UsageError, shown


@click.command("studio")
@click.argument("deck", metavar="[DECK]", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to listen on; 0 takes any.  [8352, or any that is free]",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
def command(deck: str | None, port: int | None, no_browser: bool) -> None:
    """Start, see, write, translate and print a deck in the browser."""
    from deckkit.studio import server

    decks, home = _decks_and_home(deck)
    listening = server.listen(decks, port, home)
    address = f"http://{server.HOST}:{listening.port}/"
    click.echo(address)
    click.echo("The studio is open at that address. Press Ctrl+C to close it.", err=True)
    studio = listening.app.extensions["studio"]  # type: ignore[attr-defined]
    for original in (each for each in studio.decks.values() if each.is_bundled):
        for name in studio.copies_of(original):
            where = f"{shown(studio.decks[name].folder)}: {address}#{urlencode({'deck': name})}"
            click.echo(f"Your copy of {original.folder.name} is in {where}", err=True)
    if not no_browser:
        # A browser that runs in the terminal does not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    # Switch threads often, so that drawing does not delay the answers to the browser.
    sys.setswitchinterval(0.0005)
    # Unlike a build, this runs for hours. A discarded deck leaves few cycles, and a full
    # collection stops everything for half a second, so those are rare.
    gc.set_threshold(20_000, 2, 1000)
    listening.serve_forever()


def _decks_and_home(name: str | None) -> tuple[list[Path], Path]:
    """Return the decks to open, and where new ones go: here, or in a named folder with no deck."""
    try:
        return locate.deck_files([name] if name else []), Path.cwd()
    except UsageError:
        if not (name and os.path.isdir(name)):  # noqa: PTH112 - Path raises on an overlong name.
            raise
        home = Path(name).resolve()
        return locate.decks_under(home) or locate.bundled(), home
