"""From a deck and the options to a plan of its files, and from a plan to the disk."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from deckkit.checks import consequences
from deckkit.compose.faces import FaceSource
from deckkit.deck import loader
from deckkit.deck.model import Card, Deck
from deckkit.l10n.editions import Editions
from deckkit.options import Options
from deckkit.output import manifest, staging
from deckkit.pipeline import (
    chosen_cards,
    components,
    cutters,
    earlier_files,
    images,
    kit,
    press,
    reprints,
    selections,
    sheets,
)
from deckkit.pipeline.results import BuildPlan, Files, Progress, Result, combined, silent
from deckkit.problems import DeckError, Problem
from deckkit.svg import rasters


def plans(
    source: Deck | Path,
    options: Options,
    lang: str | None = None,
    packs: Sequence[str | os.PathLike[str]] = (),
    progress: Progress = silent,
    *,
    to_write: bool = False,
) -> Iterator[BuildPlan]:
    """Yield a plan for each wanted language of a deck."""
    try:
        editions = Editions(source if isinstance(source, Deck) else loader.read_deck(source), packs)
    except DeckError as error:
        yield BuildPlan(None, options, problems=error.problems)
        return
    for language in editions.chosen(lang):
        try:
            faces = FaceSource(editions.edition(language))
            if options.selection:
                faces = selections.part(faces, editions.deck, options.selection)
            planned = plan(faces, options, progress, to_write=to_write)
            if not (to_write or options.selection) and planned.may_print:
                unfit = selections.unplayable(faces, editions.deck)
                planned = replace(planned, problems=[*planned.problems, *unfit])
            yield planned
        except DeckError as error:
            yield BuildPlan(None, options, problems=error.problems)


def plan(
    source: FaceSource, options: Options, progress: Progress = silent, *, to_write: bool = False
) -> BuildPlan:
    """Do everything but write. Only the wanted parts and formats are drawn and checked.

    A plan `to_write` also has what the manifest needs, which takes drawing every card.
    """
    if options.skip_faulty:
        source = chosen_cards.without_faulty(source, options, progress)
    deck, result = source.deck, Result(problems=source.review.problems, notes=source.deck.notes)
    if deck.cards:
        cards, notes = chosen_cards.chosen(source, options)
        result = combined(result, Result(notes=notes), _targets(source, cards, options, progress))
    found = (replace(problem, lang=deck.language) for problem in result.problems)
    problems, notes = _tidied([*deck.problems, *found]), list(dict.fromkeys(result.notes))
    problems = [_with_label(problem, deck) for problem in consequences.left_out(problems, deck)]
    planned = BuildPlan(deck, options, result.outputs, problems, notes, result.outdated)
    if to_write and planned.may_print:
        fingerprints = reprints.fingerprints(source)
        parts = [part for output in result.outputs for part in output.part.split("+")]
        versions = earlier_files.versions(source.default_faces(), fingerprints, parts)
        return replace(planned, fingerprints=fingerprints, versions=versions)
    return planned


def _with_label(problem: Problem, deck: Deck) -> Problem:
    card = deck.faces.get(problem.card or "")
    return replace(problem, label=card.label) if card else problem


def _targets(
    source: FaceSource, cards: Sequence[Card], options: Options, progress: Progress
) -> Result:
    """Draw the game for home and for a press, and run each target on it."""
    drawn, results = [], []
    on_paper = options.pdf or options.kit
    if on_paper or options.png or options.tts:
        faces = source.faces(components.home_settings(options))
        wanted = options if on_paper else replace(options, parts=("cards",))
        drawn.append(at_home := components.draw(faces, cards, wanted, progress))
        printed = sheets.target(at_home, options) if on_paper else Result()
        bound = kit.target(at_home, printed.outputs, options) if options.kit else Result()
        loose = printed if options.pdf else printed._replace(outputs=(), outdated=())
        results += [at_home.findings, bound, loose]
    if options.cutter:
        faces = source.faces(components.home_settings(options))
        drawn.append(for_cutter := cutters.draw(faces, cards, options, progress))
        results.append(cutters.target(for_cutter, options))
    if options.press:
        drawn.append(for_press := press.draw(source, cards, options, options.press, progress))
        for_shop = press.target(for_press, options, options.press, progress)
        found = [*source.deck.problems, *source.review.problems, *combined(*results).problems]
        results += [for_shop, press.verdict(for_shop, options.press, found)]
    if options.png or options.tts:
        results.append(images.target(at_home, options))
    notes = rasters.notes(picture for each in drawn for picture in each.pictures)
    return combined(*results, Result(notes=notes))


def write(plan: BuildPlan, out: Path, progress: Progress = silent) -> list[Path]:
    """Write a plan's files, the manifest last."""
    deck, fingerprints = plan.deck, plan.fingerprints
    assert deck is not None, "a plan that may print has a deck"
    assert fingerprints is not None, "the plan was made to be written"
    folder = out / deck.output_name / deck.language

    def contents() -> Files:
        names, manifest_name = [], f"manifest{plan.options.suffix}.json"
        versions = manifest.read_versions(folder / manifest_name)
        for output in plan.outputs:
            version = "+".join(plan.versions[part] for part in output.part.split("+"))
            for name, data in output.content.files(output.name, deck, folder, progress):
                names.append(name)
                entry = output.name if output.name.endswith("/") else name
                versions[entry] = output.part, version
                yield name, data
        yield manifest_name, manifest.render(deck, fingerprints, names, versions)

    outdated = [pattern for output in plan.outputs for pattern in output.replaces]
    return staging.replace_files(folder, contents(), [*outdated, *plan.outdated])


def distinct(problems: Iterable[Problem]) -> list[Problem]:
    """Keep the first of any problems that differ only in their language."""
    unique: dict[Problem, Problem] = {}
    for problem in problems:
        unique.setdefault(replace(problem, lang=None), problem)
    return list(unique.values())


def _tidied(problems: Iterable[Problem]) -> list[Problem]:
    """Sort by file and line. A fault that many cards share is told once, with the first of them."""
    unique: dict[object, Problem] = {}
    for problem in problems:
        wording = problem.cause or problem.message
        if problem.code == "template":
            wording = wording.replace(f"'{problem.card}'", "")
        unique.setdefault((problem.code, problem.place, wording), problem)
    return sorted(unique.values(), key=lambda each: (each.file or "", each.line or 0))
