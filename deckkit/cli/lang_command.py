"""deckkit lang"""

import json
from pathlib import Path
from typing import Any

import click

from deckkit.cli import HAS_ERRORS, report
from deckkit.deck import locate
from deckkit.editing import open_pack
from deckkit.editing.open_pack import OpenPack
from deckkit.l10n import packs
from deckkit.output import staging
from deckkit.problems import DeckError, UsageError, counted, errors, shown
from deckkit.translation import formats, messages, status

_COUNTS = ("translated", "stale", "missing", "overflowing", "errors")
_deck = click.argument("name", metavar="DECK")
_any_deck = click.argument("name", metavar="[DECK]", required=False)
_tag = click.argument("tag")
_any_tag = click.argument("tag", required=False)
_pack = click.option("--pack", metavar="DIR", help="The pack's folder, if it is outside the deck.")


@click.group("lang")
def command() -> None:
    """Start, update, measure and exchange translations.

    TAG names a language, such as de, pl or pt-BR.
    """


@command.command("add")
@_deck
@_tag
@_pack
def add(name: str, tag: str, pack: str | None) -> None:
    """Start a pack, with every text to translate."""
    job = _job(name, tag, pack)
    if not job.is_new:
        update = job.command("lang update")
        raise UsageError(f"{shown(job.file)} already exists. To bring in new texts: {update}")
    _tell(job, job.update())
    click.echo(f"Translate, then run: {job.command('check')}")


@command.command("update")
@_any_deck
@_any_tag
@click.argument("ids", metavar="[ID]...", nargs=-1)
@_pack
@click.option("--accept", is_flag=True, help="Confirm the stale texts named by ID, or else all.")
def update(
    name: str | None, tag: str | None, ids: tuple[str, ...], pack: str | None, accept: bool
) -> None:
    """Bring in new texts, and mark those whose source has changed."""
    if ids and not accept:
        raise UsageError("ids say which translations to confirm, so they go with --accept")
    wanted = [each for listed in ids for each in listed.split(",") if each]
    failed = False
    for job in _jobs(name, tag, pack):
        try:
            _tell(job, job.update(job.acceptance(wanted) if accept else ()))
        except DeckError as error:
            report.problems(error.problems, err=True)
            failed = True
    if failed:
        raise click.exceptions.Exit(HAS_ERRORS)


@command.command("status")
@_any_deck
@_any_tag
@_pack
@click.option("--json", "as_json", is_flag=True, help="Print the counts as JSON.")
def show_status(name: str | None, tag: str | None, pack: str | None, as_json: bool) -> None:
    """Count the texts that are translated, stale, missing and overflowing."""
    found = _jobs(name, tag, pack)
    rows: list[dict[str, Any]] = []
    for job in found:
        try:
            counts, faults = status.counts(job), status.faults(job)
        except DeckError as error:
            report.problems(error.problems, err=True)
            continue
        overflowing = sum(problem.code == "overflow" for problem in faults)
        numbers = zip(_COUNTS, (*counts, overflowing, len(faults)), strict=True)
        rows.append({"deck": job.deck.name, "lang": job.language, **dict(numbers)})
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
@_deck
@_tag
@click.option("--out", metavar="FILE", required=True, help="A .po, .xlsx or .csv file.")
@_pack
def export(name: str, tag: str, out: str, pack: str | None) -> None:
    """Write a pack's texts for a translation tool or a spreadsheet."""
    job, file = _job(name, tag, pack), Path(out)
    staging.replace_files(file.parent, {file.name: formats.render(job, file)})
    click.echo(f"Wrote {shown(file)}: {status.counts(job)}.")


@command.command("import")
@_deck
@_tag
@click.argument("file", type=click.Path(path_type=Path))
@_pack
def import_file(name: str, tag: str, file: Path, pack: str | None) -> None:
    """Take translations from a .po, .xlsx, .ods or .csv file into a pack."""
    job = _job(name, tag, pack)
    received = formats.read(file, job.language)
    for note in received.notes:
        click.echo(f"Note: {note}", err=True)
    edits, problems = messages.edits_from(job, received.units)
    problems = sorted([*received.problems, *problems], key=lambda problem: problem.line or 0)
    report.problems(problems, err=True)
    if errors(problems):
        click.echo(f"Nothing was imported. {report.tally(problems)}", err=True)
        raise click.exceptions.Exit(HAS_ERRORS)
    written = job.update(edits)
    left_out = f", and left out {len(problems):,}" if problems else ""
    click.echo(f"Imported {counted(len(edits), 'change')}{left_out}.")
    _tell(job, written)
    click.echo(f"To check the translations, run: {job.command('check')}")


def _job(name: str, tag: str, pack: str | None) -> OpenPack:
    return open_pack.for_language(open_pack.read_deck(locate.deck_file(name)), tag, pack)


def _jobs(name: str | None, tag: str | None, pack: str | None) -> list[OpenPack]:
    decks = [open_pack.read_deck(file) for file in locate.deck_files([name] if name else [])]
    if pack and len(decks) > 1:
        raise UsageError("name the deck that the pack translates")
    found = [job for deck in decks for job in open_pack.existing(deck, tag, pack)]
    if not found:
        start = packs.command("lang add", decks[0], "TAG")
        click.echo(f"There are no language packs yet. To start one: {start}", err=True)
    return found


def _tell(job: OpenPack, written: list[Path]) -> None:
    for file in written:
        click.echo(f"Wrote {shown(file)}")
    counts = status.counts(job.reopened() if written else job)
    click.echo(f"{job.deck.name} ({job.language}): {counts}.")
