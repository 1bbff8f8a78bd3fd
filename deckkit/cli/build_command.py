"""deckkit build"""

import textwrap
from pathlib import Path
from typing import Any

import click

from deckkit import options, pipeline
from deckkit.cli import HAS_ERRORS, flags, report
from deckkit.pipeline import BuildPlan
from deckkit.problems import Problem, errors, shown

_DRAFT_HINT = " --draft prints a proof with the faulty cards marked."
_ACTUAL_SIZE = 'Print at actual size (100%, not "fit to page"), and check that the ruler is 50 mm.'


@click.command("build")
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
    """Check decks, then write their sheets, rules and box."""
    wanted = options.read(**settings)
    found: list[Problem] = []
    advice: dict[str, None] = {}
    for file in flags.deck_files(decks):
        for plan in pipeline.plans(file, wanted, lang, packs, report.progress, to_write=True):
            told, found = len(found), pipeline.distinct([*found, *plan.problems])
            if not as_json:
                report.problems(found[told:], err=True)
            if plan.may_print and (wanted.draft or not (strict and plan.problems)):
                files = pipeline.write(plan, Path(out), report.progress)
                click.echo(_summary(plan, files[-1].parent), err=as_json)
                advice |= {f"  {output.advice}": None for output in plan.outputs if output.advice}
            else:
                edition = f" ({plan.deck.language})" if plan.deck else ""
                may_mark = bool(plan.outputs) and any(each.card for each in errors(plan.problems))
                hint = _DRAFT_HINT if may_mark else ""
                click.echo(
                    f"Nothing was written for {file.parent.name}{edition}.{hint}\n", err=True
                )
    if advice:
        click.echo("\n".join([_ACTUAL_SIZE, *advice]), err=as_json)
    if as_json:
        click.echo(report.as_json(found))
    elif found:
        click.echo(report.tally(found), err=True)
    if found if strict else errors(found):
        raise click.exceptions.Exit(HAS_ERRORS)


def _summary(plan: BuildPlan, folder: Path) -> str:
    assert plan.deck is not None
    title = click.style(f"{report.safe(plan.deck.title)} ({plan.deck.language})", bold=True)
    width = max((len(output.name) for output in plan.outputs), default=0)
    lines = [f"{title}, in {shown(folder)}"]
    lines += [f"  {output.name:<{width}}  {output.summary}" for output in plan.outputs]
    lines += [textwrap.indent(f"Note: {report.safe(note)}", "  ") for note in plan.notes]
    return "\n".join([*lines, ""])
