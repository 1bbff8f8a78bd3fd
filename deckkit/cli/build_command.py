"""deckkit build"""

import textwrap
from pathlib import Path
from typing import Any

import click

from deckkit import options, pipeline
from deckkit.cli import HAS_ERRORS, flags, report
from deckkit.pipeline import Proof
from deckkit.problems import Problem, errors, shown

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
        for proof in pipeline.proofs(file, wanted, lang, packs, report.progress):
            told, found = len(found), pipeline.distinct([*found, *proof.problems])
            if not as_json:
                report.problems(found[told:], err=True)
            if proof.may_print and (wanted.draft or not (strict and proof.problems)):
                files = pipeline.write(proof, Path(out), report.progress)
                click.echo(_summary(proof, files[-1].parent), err=as_json)
                advice |= {f"  {output.advice}": None for output in proof.outputs if output.advice}
            else:
                edition = f" ({proof.deck.language})" if proof.deck else ""
                may_mark = bool(proof.outputs) and any(each.card for each in errors(proof.problems))
                hint = " --draft prints a proof with the faulty cards marked." * may_mark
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


def _summary(proof: Proof, folder: Path) -> str:
    assert proof.deck is not None
    title = click.style(f"{report.safe(proof.deck.title)} ({proof.deck.language})", bold=True)
    width = max((len(output.name) for output in proof.outputs), default=0)
    lines = [f"{title}, in {shown(folder)}"]
    lines += [f"  {output.name:<{width}}  {output.summary}" for output in proof.outputs]
    lines += [textwrap.indent(f"Note: {report.safe(note)}", "  ") for note in proof.notes]
    return "\n".join([*lines, ""])
