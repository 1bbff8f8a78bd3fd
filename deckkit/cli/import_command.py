"""deckkit import"""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from deckkit import files
from deckkit.deck.locate import DECK_FILE
from deckkit.exchange import card_import, importing, pdf_cutting, picture_import, to_deck, wording
from deckkit.exchange.collection import BLACK, WHITE, Collection
from deckkit.exchange.picture_deck import PictureDeck
from deckkit.output.staging import replace_files
from deckkit.problems import UsageError, counted, shown

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("import")
@click.argument(
    "sources", metavar="[FILE]...", nargs=-1, type=click.Path(exists=True, path_type=Path)
)
@click.option("--out", metavar="DIR", type=Path, help="The new deck's folder.")
@click.option("--white", multiple=True, type=_FILE, help="A file of answers. May be repeated.")
@click.option("--black", multiple=True, type=_FILE, help="A file of prompts. May be repeated.")
@click.option("--language", metavar="TAG", help="The cards' language. Default: the file's, or en.")
@click.option("--encoding", metavar="NAME", help="That of the files, such as cp1250.")
@click.option(
    "--pack",
    "packs",
    metavar="NAME",
    multiple=True,
    help="Take only this pack, or 'official' for all the official ones. May be repeated.",
)
@click.option(
    "--column",
    "columns",
    metavar="KEY=HEADING",
    multiple=True,
    help="The column that holds a key such as text, colour, pick or copies. May be repeated.",
)
@click.option(
    "--blank", "blanks", metavar="TEXT", multiple=True, help="How the files write a blank."
)
@click.option(
    "--white-value", metavar="V", multiple=True, help="What marks a White card in a table."
)
@click.option(
    "--black-value", metavar="V", multiple=True, help="What marks a Black card in a table."
)
@click.option("--keep-repeats", is_flag=True, help="Make copies of repeated cards, not one card.")
@click.option("--list-packs", is_flag=True, help="List the files' packs, and write nothing.")
@click.option("--verbose", is_flag=True, help="List every card merged or skipped.")
@click.option("--size", metavar="NAME|WxH", help="The cards' size, for pictures or a PDF.")
@click.option("--grid", metavar="CxR", help="Cut a PDF's pages into columns and rows: 3x3.")
@click.option("--origin", metavar="X,Y", help="The first card's top left, in mm.  [centred]")
@click.option("--gap", metavar="MM", help="Space between the cards; or ACROSS,DOWN.  [0]")
@click.option("--backs", metavar="none|next|duplex|last", help="Where a PDF has the backs.")
@click.option("--flip", metavar="long|short", help="The edge that its duplex sheets turn on.")
@click.option("--pages", metavar="LIST", help="The pages to cut, such as 2-13 or 1,4-.  [all]")
def command(
    sources: tuple[Path, ...],
    out: Path | None,
    white: tuple[Path, ...],
    black: tuple[Path, ...],
    language: str | None,
    encoding: str | None,
    packs: tuple[str, ...],
    columns: tuple[str, ...],
    blanks: tuple[str, ...],
    white_value: tuple[str, ...],
    black_value: tuple[str, ...],
    keep_repeats: bool,
    list_packs: bool,
    verbose: bool,
    **for_pictures: str | None,
) -> None:
    """Make a deck from another tool's files.

    It reads CSV, TSV, XLSX, ODS, text with one card a line, and JSON, including JSON Against
    Humanity, Many Decks and Cardcast; a folder of finished pictures; or a print-and-play PDF.
    It never overwrites a deck.
    """
    given = ((None, sources), (WHITE, white), (BLACK, black))
    named = [(path, colour) for colour, paths in given for path in paths]
    if not named:
        raise UsageError("name the files to import, as FILE, --white FILE or --black FILE")
    if not list_packs:
        if out is None:
            raise UsageError("name the new deck's folder with --out DIR")
        _refuse_to_overwrite(out, [DECK_FILE])
    choices = card_import.choices(language, encoding, columns, blanks, white_value, black_value)
    if picture_import.is_wanted(paths := [path for path, _ in named], **for_pictures):
        if out is None:
            raise UsageError("name the new deck's folder with --out DIR")
        _write_pictures(picture_import.read(paths, **for_pictures), out, choices.language)
        return
    found = importing.gather(named, choices)
    if list_packs or out is None:
        _say(_pack_lines(found))
        return
    _say(
        card_import.settle(
            found, choices.language, packs, keep_repeats=keep_repeats, verbose=verbose
        )
    )
    _say((f"Note: {note}" for note in dict.fromkeys(found.notes)), err=True)
    card_import.require_cards(found, paths[0])
    title = found.title or wording.tidied(out.absolute().name) or "Imported cards"
    contents = to_deck.contents(found, title)
    _refuse_to_overwrite(out, list(contents))
    replace_files(out, contents)
    _say([f"Wrote {shown(out)}: {importing.tally(found.cards)}. Next: deckkit check {shown(out)}"])


def _write_pictures(deck: PictureDeck, out: Path, language: str | None) -> None:
    # A stray picture in a set's folder would become a card.
    _refuse_to_overwrite(out, [*(each.folder for each in deck.sets.values()), *deck.files])
    replace_files(out, deck.contents(_title(out), language or "en"))
    _say(deck.report)
    if pdf_cutting.PROOF in deck.files:
        _say([f"Look at {shown(out / pdf_cutting.PROOF)} before printing: it shows each cut."])
    cards = counted(sum(each.card_count for each in deck.sets.values()), "card")
    _say([f"Wrote {shown(out)}: {cards}. Next: deckkit build {shown(out)}"])


def _title(out: Path) -> str:
    """Make 'Goblin Market' of the folder goblin-market."""
    words = re.findall(r"[^\s_-]+", files.CONTROL.sub("", out.resolve().name))
    return " ".join(word[0].upper() + word[1:] for word in words) or "Cards"


def _refuse_to_overwrite(out: Path, names: Sequence[str]) -> None:
    for name in names:
        if os.path.lexists(out / name):
            raise UsageError(f"{shown(out / name)} already exists. Name a new folder with --out.")


def _say(lines: Iterable[str], *, err: bool = False) -> None:
    for line in lines:  # Control characters in an imported file must not reach the terminal.
        click.echo(files.CONTROL.sub("\ufffd", line), err=err)


def _pack_lines(found: Collection) -> Iterator[str]:
    if not (packs := found.packs()):
        yield "There are no packs."
    for name, counts in packs.items():
        official = " (official)" if name in found.official else ""
        yield f"{counts[WHITE]:>6,} white {counts[BLACK]:>6,} black  {name}{official}"
