"""deckkit build"""

from pathlib import Path
from typing import Any

import click

from deckkit import options, pipeline
from deckkit.cli import HAS_ERRORS, flags, report
from deckkit.options import Options
from deckkit.pipeline import Proof
from deckkit.problems import errors, shown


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
    """Check decks, then write their card sheets, rules booklet and box."""
    wanted = options.read(**settings)
    done: list[Proof] = []
    written: set[str] = set()
    for file in flags.deck_files(decks):
        for proof in pipeline.proofs(file, wanted, lang, packs, report.progress):
            told = len(pipeline.problems_of(done))
            done.append(Proof(None, wanted, proof.problems))
            if not as_json:
                report.problems(pipeline.problems_of(done)[told:], err=True)
            if proof.may_print and (wanted.draft or not (strict and proof.problems)):
                files = pipeline.write(proof, Path(out), report.progress)
                click.echo(_summary(proof, files[-1].parent), err=as_json)
                written |= {output.name.partition("-")[0] for output in proof.outputs}
            else:
                edition = f" ({proof.deck.language})" if proof.deck else ""
                hint = " --draft prints a proof with the faulty cards marked." * bool(proof.outputs)
                click.echo(
                    f"Nothing was written for {file.parent.name}{edition}.{hint}\n", err=True
                )
    found = pipeline.problems_of(done)
    if advice := _advice(written, wanted):
        click.echo(advice, err=as_json)
    if as_json:
        click.echo(report.as_json(found))
    elif found:
        click.echo(report.tally(found), err=True)
    if found if strict else errors(found):
        raise click.exceptions.Exit(HAS_ERRORS)


def _summary(proof: Proof, folder: Path) -> str:
    assert proof.deck is not None
    title = click.style(f"{proof.deck.title} ({proof.deck.language})", bold=True)
    width = max((len(output.name) for output in proof.outputs), default=0)
    lines = [f"{title}, in {shown(folder)}"]
    lines += [f"  {output.name:<{width}}  {output.summary}" for output in proof.outputs]
    return "\n".join([*lines, *(f"  Note: {note}" for note in proof.notes), ""])


def _advice(written: set[str], wanted: Options) -> str:
    both_sides = f"both sides, flipping on the {wanted.setup.flip} edge"
    advice = {
        "cards": f"card stock, {both_sides}; cut along the marks",
        "booklet": f"plain paper, {both_sides}; cut, nest, fold, staple",
        "box": "card stock, one side; the steps are on the sheet",
    }
    lines = [f"  {part:<8} {how}" for part, how in advice.items() if part in written]
    first = 'Print at actual size (100%, not "fit to page"), and check that the ruler is 50 mm.'
    return "\n".join([first, *lines]) if lines else ""
