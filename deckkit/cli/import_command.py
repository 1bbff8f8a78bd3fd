"""deckkit import"""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from deckkit import files, languages, tables
from deckkit.cli import picture_import
from deckkit.deck.locate import DECK_FILE
from deckkit.exchange import importing, to_deck, wording
from deckkit.exchange.collection import BLACK, WHITE, Choices, Collection
from deckkit.output.staging import replace_files
from deckkit.problems import DeckError, Place, Problem, UsageError, counted, shown
from deckkit.tables import encodings

MOST_LISTED = 10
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
@picture_import.options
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
    try:
        language = language and languages.normalise(language)
    except ValueError as error:
        raise UsageError(f"{error}. Write one such as en, pl or pt-BR.") from error
    try:
        encoding = encoding and encodings.known(encoding)
    except ValueError as error:
        raise UsageError(f"there is no encoding '{encoding}'. Try cp1250 or cp1252.") from error

    if picture_import.is_wanted(paths := [path for path, _ in named], **for_pictures):
        picture_import.run(paths, out, language, **for_pictures)
        return
    values = ((WHITE, white_value), (BLACK, black_value))
    colours = {value.strip().casefold(): colour for colour, each in values for value in each}
    marks = [blank for blank in blanks if blank.strip()]
    choices = Choices(language, encoding, dict(map(_key_and_heading, columns)), marks, colours)
    found = importing.gather(named, choices)
    if list_packs or out is None:
        _say(_pack_lines(found))
        return
    others = found.choose(packs) if packs else 0
    importing.merge(found, keep_repeats=keep_repeats)
    language = language or _stated_language(found)
    _say(_summary_lines(found, others, None if verbose else MOST_LISTED))
    if found.merged and not keep_repeats:
        found.notes.append("To print repeated cards as copies, import with --keep-repeats.")
    _say((f"Note: {note}" for note in dict.fromkeys(found.notes)), err=True)
    if not found.cards:
        hint = "Check that this is the right file, and that it was saved."
        raise DeckError([Problem("bad-value", "there are no cards", Place(named[0][0]), hint)])
    title = found.title or wording.tidied(out.absolute().name) or "Imported cards"
    contents = to_deck.contents(found, title, language)
    _refuse_to_overwrite(out, list(contents))
    replace_files(out, contents)
    _say([f"Wrote {shown(out)}: {importing.tally(found.cards)}. Next: deckkit check {shown(out)}"])


def _key_and_heading(option: str) -> tuple[str, str]:
    key, _, heading = option.partition("=")
    if not (key.strip() and heading.strip()):
        raise UsageError(f"--column takes a key and a heading, as in text=Words, not '{option}'")
    return tables.heading(key), heading.strip()


def _refuse_to_overwrite(out: Path, names: Sequence[str]) -> None:
    for name in names:
        if os.path.lexists(out / name):
            raise UsageError(f"{shown(out / name)} already exists. Name a new folder with --out.")


def _stated_language(found: Collection) -> str:
    try:
        return languages.normalise(found.language or "")
    except ValueError:
        found.notes.append("The language is set to en. If it is another, change it in deck.yaml.")
        return "en"


def _say(lines: Iterable[str], *, err: bool = False) -> None:
    for line in lines:  # Control characters in an imported file must not reach the terminal.
        click.echo(files.CONTROL.sub("\ufffd", line), err=err)


def _pack_lines(found: Collection) -> Iterator[str]:
    if not (packs := found.packs()):
        yield "There are no packs."
    for name, counts in packs.items():
        official = " (official)" if name in found.official else ""
        yield f"{counts[WHITE]:>6,} white {counts[BLACK]:>6,} black  {name}{official}"


def _summary_lines(found: Collection, others: int, most: int | None) -> Iterator[str]:
    yield from (f"Read {line}." for line in found.read)
    if packs := found.packs():
        yield f"Kept {counted(len(packs), 'pack')}."
    if others:
        yield f"Left out {counted(others, 'card')} of other packs."
    for what, places in found.changes.items():
        once = list(dict.fromkeys(places))
        where = f"first at {once[0]}" if most else f"at {'; '.join(once)}"
        yield f"In {counted(len(once), 'card')}, {what} ({where})."
    for title, lines in (
        (f"Merged {counted(len(found.merged), 'duplicate')}", found.merged),
        (f"Skipped {counted(len(found.skipped), 'entry', 'entries')}", found.skipped),
    ):
        yield title + (":" if lines else ".")
        yield from (f"  {line}" for line in lines[:most])
        if most and len(lines) > most:
            yield f"  ... and {len(lines) - most:,} more; --verbose lists them all."
