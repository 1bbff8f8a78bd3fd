"""deckkit check"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import click

from deckkit import options, pipeline
from deckkit.cli import HAS_ERRORS, build_command, flags, processes, report
from deckkit.l10n import editions
from deckkit.pipeline import Progress
from deckkit.pipeline.jobs import Job
from deckkit.pipeline.results import Result, combined
from deckkit.problems import errors


@click.command("check")
@flags.shared
def command(
    decks: Sequence[str],
    lang: str | None,
    packs: Sequence[str],
    out: str,
    as_json: bool,
    strict: bool,
    **settings: Any,
) -> None:
    """Report every problem that a build would find. Check every language, and write nothing."""
    wanted = options.read(**settings)
    with (
        build_command.jobs(decks, lang or editions.ALL, packs) as named,
        processes.results([partial(_check, job, wanted) for _, job in named]) as results,
    ):
        checked = combined(*results)
    found = pipeline.distinct(checked.problems)
    for note in dict.fromkeys(checked.notes):
        click.echo(f"Note: {report.safe(note)}", err=True)
    if as_json:
        click.echo(report.as_json(found))
    else:
        report.problems(found)
        click.echo(report.tally(found))
    if found if strict else errors(found):
        raise click.exceptions.Exit(HAS_ERRORS)


def _check(job: Job, wanted: options.Options, progress: Progress) -> Iterator[Result]:
    plan = pipeline.plan_job(job, wanted, progress, to_write=False)
    yield Result(problems=plan.problems, notes=plan.notes)
