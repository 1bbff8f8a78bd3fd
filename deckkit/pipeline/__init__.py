"""Internal. The stages in order. The command line, the studio and the API all come through here."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from deckkit.deck import loader
from deckkit.deck.model import Deck
from deckkit.l10n.editions import Editions
from deckkit.options import Options
from deckkit.output import manifest, staging
from deckkit.pipeline import selection, sheets
from deckkit.pipeline.job import Job
from deckkit.pipeline.proof import Output, Progress, Proof, silent
from deckkit.problems import DeckError, Problem

__all__ = ["Output", "Progress", "Proof", "distinct", "proofs", "prove", "run", "silent", "write"]


def proofs(
    source: Deck | Path,
    options: Options,
    lang: str | None = None,
    packs: Sequence[str | os.PathLike[str]] = (),
    progress: Progress = silent,
) -> Iterator[Proof]:
    """Yield a proof for each wanted language of a deck."""
    try:
        editions = Editions(source if isinstance(source, Deck) else loader.read_deck(source), packs)
    except DeckError as error:
        yield Proof(None, options, error.problems)
        return
    for language in editions.chosen(lang):
        try:
            yield prove(editions.edition(language), options, progress)
        except DeckError as error:
            yield Proof(None, options, error.problems)


def prove(deck: Deck, options: Options, progress: Progress = silent) -> Proof:
    """Do everything but write. Only the problems of the wanted parts and formats are kept."""
    return run(Job(deck, options, progress))


def run(job: Job) -> Proof:
    """Take a job through the stages."""
    options = job.options
    if options.skip_faulty:
        job = selection.without_faulty(job)
    if job.deck.cards:
        cards = selection.chosen(job) if "cards" in options.parts else []
        if options.pdf:
            sheets.add(job, cards)
        if options.press:
            from deckkit.pipeline import press

            press.add(job, cards, options.press)
        if options.png or options.tts:
            from deckkit.pipeline import images

            images.add(job, cards)
    return job.finished()


def write(proof: Proof, out: Path, progress: Progress = silent) -> list[Path]:
    """Write a proof's files, the manifest last."""
    deck = proof.deck
    assert deck is not None, "a proof that may print has a deck"
    folder = out / deck.name / deck.language

    def contents() -> Iterator[tuple[str, bytes]]:
        names = []
        for output in proof.outputs:
            for name, data in output.files(folder, progress):
                names.append(name)
                yield name, data
        yield (
            f"manifest{proof.options.suffix}.json",
            manifest.render(deck, proof.fingerprints(), names),
        )

    outdated = [pattern for output in proof.outputs for pattern in output.replaces]
    return staging.replace_files(folder, contents(), [*outdated, *proof.outdated])


def distinct(problems: Iterable[Problem]) -> list[Problem]:
    """Keep the first of any problems that differ only in their language."""
    unique: dict[Problem, Problem] = {}
    for problem in problems:
        unique.setdefault(replace(problem, lang=None), problem)
    return list(unique.values())
