"""deckkit check"""

from typing import Any

import click

from deckkit import pipeline
from deckkit.cli import HAS_ERRORS, build_command, flags, report
from deckkit.l10n import editions
from deckkit.problems import Problem, errors


@click.command("check")
@flags.shared
def command(lang: str | None, out: str, as_json: bool, strict: bool, **given: Any) -> None:
    """Report every problem that a build would find. Check every language, and write nothing."""
    found: list[Problem] = []
    notes: list[str] = []
    for _, plan in build_command.plans(lang=lang or editions.ALL, to_write=False, **given):
        found += plan.problems
        notes += plan.notes
    found = pipeline.distinct(found)
    for note in dict.fromkeys(notes):
        click.echo(f"Note: {report.safe(note)}", err=True)
    if as_json:
        click.echo(report.as_json(found))
    else:
        report.problems(found)
        click.echo(report.tally(found))
    if found if strict else errors(found):
        raise click.exceptions.Exit(HAS_ERRORS)
