"""deckkit export"""

import os
from pathlib import Path

import click

from deckkit.deck import loader, locate
from deckkit.exchange import to_other
from deckkit.l10n.editions import Editions
from deckkit.output.staging import replace_files
from deckkit.problems import DeckError, UsageError, counted, errors, shown
from deckkit.tables.write import new_files

FORMATS = {".json": "jah", ".csv": "csv", ".xlsx": "xlsx"}


@click.command("export")
@click.argument("name", metavar="DECK")
@click.option(
    "--to",
    type=click.Choice(list(FORMATS.values()), case_sensitive=False),
    help="jah is JSON Against Humanity. Default: from the ending of FILE.",
)
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--lang", metavar="TAG", help="The edition to write. Default: the deck's own.")
def command(name: str, to: str | None, out: Path, lang: str | None) -> None:
    """Write a deck's cards as JSON, CSV or XLSX."""
    implied = FORMATS.get(out.suffix.lower())
    if not (to or implied):
        raise UsageError(f"say which format to write with --to {'|'.join(FORMATS.values())}")
    if to and implied and to != implied:
        raise UsageError(f"--to {to} does not suit a file that ends in {out.suffix}")
    source = loader.read_deck(locate.deck_file(name))
    editions = Editions(source)
    if len(tags := editions.chosen(lang)) > 1:
        raise UsageError("a file holds one language. Name it with --lang.")
    deck = editions.edition(tags[0])
    if errors(deck.problems):
        raise DeckError(deck.problems)
    own = {source.file, *(card.place.file for card in source.faces.values())}
    if os.path.realpath(out) in map(os.path.realpath, own):
        raise UsageError(f"{shown(out)} is one of the deck's own files. Name another with --out.")

    count, notes = len(deck.faces), list(deck.notes)
    if (to or implied) == "jah":
        data, written, lost = to_other.as_jah(deck)
        count, notes = len(written), notes + lost
    else:
        write = new_files.as_csv if (to or implied) == "csv" else new_files.as_xlsx
        data = write(to_other.as_rows(deck))
    if deck.problems:
        notes.append(f"The deck has {counted(len(deck.problems), 'warning')}; see `deckkit check`.")
    replace_files(out.parent, {out.name: data})
    for note in notes:
        click.echo(f"Note: {note}", err=True)
    click.echo(f"Wrote {counted(count, 'card')} to {shown(out)}.")
