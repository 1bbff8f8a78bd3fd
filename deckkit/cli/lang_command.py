"""deckkit lang"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from deckkit.cli import CANNOT_WRITE, HAS_ERRORS, flags, report
from deckkit.deck import loader, locate
from deckkit.editing import pack_edits, pack_location
from deckkit.editing.editable_file import Conflict, ReadOnly
from deckkit.editing.edits import PackEdit, TextAddress
from deckkit.editing.open_pack import OpenPack
from deckkit.editing.pack_location import PackLocation
from deckkit.l10n import pack_decks, packs
from deckkit.l10n.remarks import Remark
from deckkit.output import staging
from deckkit.problems import DeckError, UsageError, WriteError, counted, errors, shown
from deckkit.translation import formats, messages

_deck_and_tag = flags.combined(click.argument("name", metavar="DECK"), click.argument("tag"))
_any_deck_and_tag = flags.combined(
    click.argument("name", metavar="[DECK]", required=False), click.argument("tag", required=False)
)
_pack = click.option(
    "--pack", "outside", metavar="DIR", help="The pack's folder or zip, if it is outside the deck."
)


@click.group("lang")
def command() -> None:
    """Start, update, measure and exchange translations.

    TAG names a language, such as de, pl or pt-BR.
    """


@command.command("add")
@_deck_and_tag
@_pack
def add(name: str, tag: str, outside: str | None) -> None:
    """Start a pack, with every text to translate."""
    location = _locate(name, tag, outside)
    if location.exists():
        update = location.command("lang update")
        raise UsageError(f"{shown(location.file)} already exists. To bring in new texts: {update}")
    _update(OpenPack(location))
    click.echo(f"Translate, then run: {location.command('check')}")


@command.command("update")
@_any_deck_and_tag
@click.argument("ids", metavar="[ID]...", nargs=-1)
@_pack
@click.option("--accept", is_flag=True, help="Confirm the stale texts named by ID, or else all.")
def update(
    name: str | None, tag: str | None, ids: tuple[str, ...], outside: str | None, accept: bool
) -> None:
    """Bring in new texts, and mark those whose source has changed."""
    if ids and not accept:
        raise UsageError("ids say which translations to confirm, so they go with --accept")
    wanted = [each for listed in ids for each in listed.split(",") if each]
    exit_status = 0
    for location in _locate_all(name, tag, outside):
        try:
            pack = OpenPack(location)
            if location.exists() or pack.counts["stale"] or pack.counts["missing"]:
                edits = pack_edits.confirming_edits(pack, wanted) if accept else ()
                _update(pack, edits, pack_edits.cleared_marks(pack, wanted))
            else:  # The inherited pack says it all.
                click.echo(_status(pack))
        except DeckError as error:
            report.problems(error.problems, err=True)
            exit_status = exit_status or HAS_ERRORS
        except WriteError as error:
            click.echo(f"Error: {error}", err=True)
            exit_status = CANNOT_WRITE
    raise click.exceptions.Exit(exit_status)


@command.command("status")
@_any_deck_and_tag
@_pack
@click.option("--json", "as_json", is_flag=True, help="Print the counts as JSON.")
def show_status(name: str | None, tag: str | None, outside: str | None, as_json: bool) -> None:
    """Count the texts that are translated, stale, missing and overflowing."""
    found = _locate_all(name, tag, outside)
    rows: list[dict[str, Any]] = []
    for location in found:
        try:
            pack = OpenPack(location)
            faults = messages.build_errors(pack)
        except DeckError as error:
            report.problems(error.problems, err=True)
            continue
        overflowing = sum(problem.code == "overflow" for problem in faults)
        counts = {**pack.counts, "overflowing": overflowing, "errors": len(faults)}
        rows.append({"deck": pack.deck.name, "lang": pack.language, **counts})
    if as_json:
        click.echo(json.dumps({"languages": rows}, indent=1))
    elif rows:
        table = [list(rows[0]), *([str(cell) for cell in row.values()] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for cells in table:
            names = map(str.ljust, cells[:2], widths)
            click.echo("  ".join([*names, *map(str.rjust, cells[2:], widths[2:])]))
    if len(rows) < len(found):
        raise click.exceptions.Exit(HAS_ERRORS)


@command.command("export")
@_deck_and_tag
@click.option("--out", metavar="FILE", required=True, help="A .po, .xlsx, .csv, .pdf or .zip file.")
@_pack
def export(name: str, tag: str, out: str, outside: str | None) -> None:
    """Write a pack's texts for a translation tool or a spreadsheet, a proof, or the whole pack."""
    file = Path(out)
    content, summary = formats.render(_locate(name, tag, outside), file)
    staging.replace_files(file.parent, {file.name: content})
    click.echo(f"Wrote {shown(file)}: {summary}.")


@command.command("import")
@_deck_and_tag
@click.argument("file", type=click.Path(path_type=Path))
@_pack
def import_file(name: str, tag: str, file: Path, outside: str | None) -> None:
    """Take translations from a .po, .xlsx, .ods or .csv file into a pack."""
    location = _locate(name, tag, outside)
    imported = formats.read(file, location.language)
    for note in imported.notes:
        click.echo(f"Note: {note}", err=True)
    pack = OpenPack(location, imported.pairs)
    edits, remarks, problems = messages.changes_from(pack, imported.pairs)
    problems = sorted([*imported.problems, *problems], key=lambda problem: problem.line or 0)
    report.problems(problems, err=True)
    if errors(problems):
        click.echo(f"Nothing was imported. {report.tally(problems)}", err=True)
        raise click.exceptions.Exit(HAS_ERRORS)
    left_out = f", and left out {len(problems):,}" if problems else ""
    names = pack.new_translators(imported.translators)
    count = len({*(edit.address for edit in edits), *remarks, *names})
    _update(pack, edits, remarks, names, f"Imported {counted(count, 'change')}{left_out}.\n")
    click.echo(f"To check the translations, run: {location.command('check')}")


def _locate(name: str, tag: str, outside: str | None) -> PackLocation:
    return pack_location.for_language(loader.read_deck(locate.deck_file(name)), tag, outside)


def _locate_all(name: str | None, tag: str | None, outside: str | None) -> list[PackLocation]:
    chosen = pack_decks.chosen([name] if name else [], [outside] if outside else [])
    decks = [loader.read_deck(file) for file in chosen]
    if outside and len(decks) > 1:
        raise UsageError("name the deck that the pack translates")
    found = [each for deck in decks for each in pack_location.existing(deck, tag, outside)]
    if not found:
        start = packs.command("lang add", decks[0], "TAG")
        click.echo(f"There are no language packs yet. To start one: {start}", err=True)
    return found


def _update(
    pack: OpenPack,
    edits: Sequence[PackEdit] = (),
    remarks: Mapping[TextAddress, Remark] = {},
    translators: Sequence[str] | None = None,
    on_success: str = "",
) -> None:
    """Update a pack and print its counts. A refusal names its folder: there may be several."""
    folder = shown(pack.location.file.parent)
    try:
        written = pack_edits.update_pack(pack, edits, remarks, translators)
    except Conflict as error:
        raise WriteError(
            f"the pack in {folder} changed on disk after it was read. "
            "Nothing was saved: run the command again."
        ) from error
    except ReadOnly as error:
        raise WriteError(f"in {folder}, {error}") from error
    click.echo(on_success, nl=False)
    for file in written:
        click.echo(f"Wrote {shown(file)}")
    click.echo(_status(OpenPack(pack.location) if written else pack))


def _status(pack: OpenPack) -> str:
    return f"{pack.deck.name} ({pack.language}): {pack.summary}."
