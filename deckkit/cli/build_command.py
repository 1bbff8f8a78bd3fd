"""deckkit build"""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from deckkit import options, pipeline
from deckkit.cli import HAS_ERRORS, flags, report
from deckkit.deck import locate
from deckkit.l10n import pack_decks
from deckkit.pipeline import BuildPlan, earlier_files
from deckkit.problems import Problem, errors, shown

_DRAFT_HINT = " --draft prints a proof with the faulty cards marked."
_ACTUAL_SIZE = 'Print at actual size (100%, not "fit to page"), and check that the ruler is 50 mm.'


@click.command("build")
@flags.shared
def command(out: str, as_json: bool, strict: bool, **given: Any) -> None:
    """Check decks, then write their sheets, rules and box."""
    found: list[Problem] = []
    advice: dict[str, None] = {}
    for name, plan in plans(to_write=True, **given):
        told, found = len(found), pipeline.distinct([*found, *plan.problems])
        if not as_json:
            report.problems(found[told:], err=True)
        if plan.may_print and (plan.options.draft or not (strict and plan.problems)):
            files = pipeline.write(plan, Path(out), report.progress)
            click.echo(_summary(plan, files[-1].parent), err=as_json)
            advice |= {f"  {output.advice}": None for output in plan.outputs if output.advice}
        else:
            edition = f" ({plan.deck.language})" if plan.deck else ""
            may_mark = bool(plan.outputs) and any(each.card for each in errors(plan.problems))
            hint = _DRAFT_HINT if may_mark else ""
            click.echo(f"Nothing was written for {name}{edition}.{hint}\n", err=True)
    if advice:
        click.echo("\n".join([_ACTUAL_SIZE, *advice]), err=as_json)
    if as_json:
        click.echo(report.as_json(found))
    elif found:
        click.echo(report.tally(found), err=True)
    if found if strict else errors(found):
        raise click.exceptions.Exit(HAS_ERRORS)


def plans(
    decks: Sequence[str], lang: str | None, packs: Sequence[str], to_write: bool, **settings: Any
) -> Iterator[tuple[str, BuildPlan]]:
    """Yield a plan for each deck and language that the options name, with its folder's name."""
    wanted, files = options.read(**settings), pack_decks.chosen(decks, packs)
    locate.refuse_namesakes(files)
    for file, own in files.items():
        for plan in pipeline.plans(file, wanted, lang, own, report.progress, to_write=to_write):
            yield file.parent.name, plan


def _summary(plan: BuildPlan, folder: Path) -> str:
    assert plan.deck is not None
    title = click.style(f"{report.safe(plan.deck.title)} ({plan.deck.language})", bold=True)
    width = max((len(output.name) for output in plan.outputs), default=0)
    lines = [f"{title}, in {shown(folder)}"]
    lines += [f"  {output.name:<{width}}  {output.summary}" for output in plan.outputs]
    lines += [textwrap.indent(f"Note: {report.safe(note)}", "  ") for note in plan.notes]
    if old := earlier_files.out_of_date(folder, plan.versions):
        lines.append(
            "  Out of date, since the deck has changed; build these again, or delete them:"
        )
        lines += [f"    {report.safe(name)}" for name in old]
    return "\n".join([*lines, ""])
