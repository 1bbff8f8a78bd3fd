"""deckkit build"""

import contextlib
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click

from deckkit import options, pipeline
from deckkit.cli import HAS_ERRORS, flags, processes, report
from deckkit.deck import locate
from deckkit.l10n import pack_decks
from deckkit.options import Options
from deckkit.output.staging import Stage, StagedFile
from deckkit.pipeline import BuildPlan, Progress, earlier_files
from deckkit.pipeline.jobs import DeckSource, Job
from deckkit.problems import Problem, UsageError, errors, shown

_DRAFT_HINT = " --draft prints a proof with the faulty cards marked."
_ACTUAL_SIZE = 'Print at actual size (100%, not "fit to page"), and check that the ruler is 50 mm.'


class _Checked(NamedTuple):
    problems: Sequence[Problem]
    refusal: str  # What to say if nothing will be written.


class _Staged(NamedTuple):
    stage: Stage
    files: list[StagedFile]
    replaced: list[str]
    versions: Mapping[str, str]
    summary: str
    advice: list[str]


@click.command("build")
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
    """Check decks, then write their sheets, rules and box."""
    wanted = options.read(**settings)
    found: list[Problem] = []
    advice: dict[str, None] = {}
    with jobs(decks, lang, packs) as named, contextlib.ExitStack() as stack:
        tasks = []
        for name, job in named:
            stage = stack.enter_context(Stage(job.folder(Path(out), wanted.selection)))
            tasks.append(partial(_build, name, job, wanted, strict, stage))
        for step in stack.enter_context(processes.results(tasks)):
            if isinstance(step, _Staged):
                click.echo(_move_in(step), err=as_json)
                advice |= dict.fromkeys(step.advice)
                continue
            told, found = len(found), pipeline.distinct([*found, *step.problems])
            if not as_json:
                report.problems(found[told:], err=True)
            if step.refusal:
                click.echo(step.refusal, err=True)
    if advice:
        click.echo("\n".join([_ACTUAL_SIZE, *advice]), err=as_json)
    if as_json:
        click.echo(report.as_json(found))
    elif found:
        click.echo(report.tally(found), err=True)
    if found if strict else errors(found):
        raise click.exceptions.Exit(HAS_ERRORS)


@contextlib.contextmanager
def jobs(
    decks: Sequence[str], lang: str | None, packs: Sequence[str]
) -> Iterator[list[tuple[str, Job]]]:
    """Yield each wanted edition, with its folder's name.

    If a deck lacks the language, yield those of the decks before it, and raise after the block.
    """
    files = pack_decks.chosen(decks, packs)
    locate.refuse_namesakes(files)
    named: list[tuple[str, Job]] = []
    try:
        for file, own in files.items():
            named += [(file.parent.name, job) for job in DeckSource(file, own).jobs(lang)]
    except UsageError:
        yield named
        raise
    yield named


def _build(
    name: str, job: Job, wanted: Options, strict: bool, stage: Stage, progress: Progress
) -> Iterator[_Checked | _Staged]:
    """Check one edition. Then, if it may be printed, make its files."""
    plan = pipeline.plan_job(job, wanted, progress, to_write=True)
    if not plan.may_print or (strict and plan.problems and not wanted.draft):
        edition = f" ({plan.deck.language})" if plan.deck else ""
        may_mark = bool(plan.outputs) and any(each.card for each in errors(plan.problems))
        hint = _DRAFT_HINT if may_mark else ""
        yield _Checked(plan.problems, f"Nothing was written for {name}{edition}.{hint}\n")
        return
    yield _Checked(plan.problems, "")
    assert plan.deck is not None
    with pipeline.locating_bad_pixels(plan.deck, wanted):
        files = stage.add(pipeline.files(plan, stage.folder, progress))
    advice = [f"  {output.advice}" for output in plan.outputs if output.advice]
    yield _Staged(stage, files, plan.replaced, plan.versions, _summary(plan, stage.folder), advice)


def _summary(plan: BuildPlan, folder: Path) -> str:
    assert plan.deck is not None
    title = click.style(f"{report.safe(plan.deck.title)} ({plan.deck.language})", bold=True)
    width = max((len(output.name) for output in plan.outputs), default=0)
    lines = [f"{title}, in {shown(folder)}"]
    lines += [f"  {output.name:<{width}}  {output.summary}" for output in plan.outputs]
    lines += [textwrap.indent(f"Note: {report.safe(note)}", "  ") for note in plan.notes]
    return "\n".join(lines)


def _move_in(staged: _Staged) -> str:
    """Put an edition's files in place, and return what to say of its folder."""
    with staged.stage as stage:  # Its copies of the earlier files need not wait for the rest.
        stage.move_in(staged.files, staged.replaced)
    lines = [staged.summary]
    if old := earlier_files.out_of_date(stage.folder, staged.versions):
        lines.append(
            "  Out of date, since the deck has changed; build these again, or delete them:"
        )
        lines += [f"    {report.safe(name)}" for name in old]
    return "\n".join([*lines, ""])
