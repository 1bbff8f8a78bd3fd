"""deckkit list"""

import json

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
    rows, table = [], []
    for file in files:
        try:
            deck = loader.read_deck(file)
        except DeckError as error:
            report.problems(error.problems, err=True)
            continue
        cards, languages = deck.count(), Editions(deck).languages
        about = {"name": deck.name, "title": deck.title, "cards": cards, "languages": languages}
        rows.append({**about, "folder": shown(deck.folder)})
        table.append((deck.name, deck.title, counted(cards, "card"), ", ".join(languages)))
    if as_json:
        click.echo(json.dumps({"decks": rows}, indent=1))
    else:
        for line in terminal.aligned(table):
            click.echo(line)
    if len(rows) < len(files):
        raise click.exceptions.Exit(HAS_ERRORS)
