"""deckkit studio"""

import gc
import sys
import threading
import webbrowser

import click

from deckkit.deck import locate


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
    """See, write, translate and print a deck in the browser."""
    from deckkit.studio import server

    listening = server.listen(locate.deck_files([deck] if deck else []), port)
    address = f"http://{server.HOST}:{listening.port}/"
    click.echo(address)
    click.echo("The studio is open at that address. Press Ctrl+C to close it.", err=True)
    if not no_browser:
        # A browser that runs in the terminal does not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    # Switch threads often, so that drawing does not delay the answers to the browser.
    sys.setswitchinterval(0.0005)
    # Unlike a build, this runs for hours. A discarded deck leaves few cycles, and a full
    # collection stops everything for half a second, so those are rare.
    gc.set_threshold(20_000, 2, 1000)
    listening.serve_forever()
