"""deckkit check"""

from typing import Any

import click

from deckkit import options, pipeline
from deckkit.cli import HAS_ERRORS, flags, report
from deckkit.l10n import editions
from deckkit.problems import Problem, errors


@click.command("check")
@flags.shared
def command(
    decks: tuple[str, ...],
    lang: str | None,
    packs: tuple[str, ...],
    out: str,
    as_json: bool,
    strict: bool,
    **settings: Any,
) -> None:
    """Report every problem that a build would find. Check every language, and write nothing."""
    wanted = options.read(**settings)
    found: list[Problem] = []
    notes: list[str] = []
    for file in flags.deck_files(decks):
        for plan in pipeline.plans(file, wanted, lang or editions.ALL, packs, report.progress):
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
