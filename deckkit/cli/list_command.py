"""deckkit list"""

import json
from typing import Any

import click

from deckkit.cli import HAS_ERRORS, report, terminal
from deckkit.deck import loader, locate
from deckkit.l10n.editions import Editions
from deckkit.problems import DeckError, counted, shown


@click.command("list")
@click.argument("decks", metavar="[DECK]...", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
def command(decks: tuple[str, ...], as_json: bool) -> None:
    """List decks, with their size and their languages."""
    files = locate.deck_files(decks)
    rows: list[dict[str, Any]] = []
    for file in files:
        try:
            deck = loader.read_deck(file)
        except DeckError as error:
            report.problems(error.problems, err=True)
            continue
        about = {"name": deck.name, "title": deck.title, "cards": deck.count()}
        rows.append({**about, "languages": Editions(deck).languages, "folder": shown(deck.folder)})
    if as_json:
        click.echo(json.dumps({"decks": rows}, indent=1))
    else:
        table = [
            (r["name"], r["title"], counted(r["cards"], "card"), ", ".join(r["languages"]))
            for r in rows
        ]
        for line in terminal.aligned(table):
            click.echo(line)
    if len(rows) < len(files):
        raise click.exceptions.Exit(HAS_ERRORS)
