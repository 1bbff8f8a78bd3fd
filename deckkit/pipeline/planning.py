"""From a deck and the options to a plan of its files, and from a plan to the disk."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from deckkit.checks import consequences
from deckkit.compose.assets import AssetCache
from deckkit.compose.faces import FaceSource
from deckkit.deck.model import Card, Deck
from deckkit.drawing.bitmaps import BadPixels
from deckkit.options import Options
from deckkit.output import manifest, staging
from deckkit.pipeline import (
    chosen_cards,
    components,
    earlier_files,
    images,
    kit,
    reprints,
    selections,
    sheets,
)
from deckkit.pipeline.components import Components
from deckkit.pipeline.jobs import DeckSource, Job
from deckkit.pipeline.results import BuildPlan, Files, Progress, Result, combined, silent
from deckkit.problems import DeckError, Problem, errors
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
    for job in DeckSource(source, packs).jobs(lang):
        yield plan_job(job, options, progress, to_write=to_write)


def plan_job(job: Job, options: Options, progress: Progress, *, to_write: bool) -> BuildPlan:
    # Writing decodes each picture anyway, but too late to mark or skip its card.
    assets = AssetCache(thorough=not to_write or options.draft or options.skip_faulty)
    try:
        faces, original = FaceSource(job.edition(), assets), job.source.editions.deck
        if options.selection:
            faces = selections.part(faces, original, options.selection)
        with locating_bad_pixels(faces.deck, options):
            planned = plan(faces, options, progress, to_write=to_write)
        if to_write or options.selection or not planned.may_print:
            return planned
        unfit = selections.unplayable(faces, original)
        return replace(planned, problems=[*planned.problems, *unfit])
    except DeckError as error:
        return BuildPlan(None, options, problems=error.problems)


@contextmanager
def locating_bad_pixels(deck: Deck, options: Options) -> Iterator[None]:
    """If a picture will not decode, check the edition again, to find its card and its line."""
    try:
        yield
    except BadPixels as error:
        checked = plan(FaceSource(deck, AssetCache(thorough=True)), options)
        raise DeckError(errors(checked.problems) or error.problems) from error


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
        cards, notes = chosen_cards.chosen(source, options, progress)
        result = combined(result, Result(notes=notes), _targets(source, cards, options, progress))
    found = (replace(problem, lang=deck.language) for problem in result.problems)
    problems, notes = _tidied([*deck.problems, *found]), list(dict.fromkeys(result.notes))
    problems = [_with_label(problem, deck) for problem in consequences.left_out(problems, deck)]
    planned = BuildPlan(deck, options, result.outputs, problems, notes, result.outdated)
    if to_write and planned.may_print:
        fingerprints = reprints.fingerprints(source, progress)
        parts = [part for output in result.outputs for part in output.parts]
        versions = earlier_files.versions(source.default_faces(), fingerprints, parts)
        return replace(planned, fingerprints=fingerprints, versions=versions)
    return planned


def _with_label(problem: Problem, deck: Deck) -> Problem:
    card = deck.faces.get(problem.card or "")
    return replace(problem, label=card.label) if card else problem


def _targets(
    source: FaceSource, cards: Sequence[Card], options: Options, progress: Progress
) -> Result:
    """Run each target that the options name. The rarer ones are imported only then."""
    at_home = _draw_at_home(source, cards, options, progress)
    results = [_on_paper(at_home, options)] if at_home else []
    for_cutter = for_press = None
    if options.cutter:
        from deckkit.pipeline import cutters

        for_cutter = cutters.draw(source, cards, options, progress)
        results.append(cutters.target(for_cutter, options))
    if vendor := options.press:
        from deckkit.pipeline import press

        for_press = press.draw(source, cards, options, vendor, progress)
        found = [*source.deck.problems, *source.review.problems, *combined(*results).problems]
        for_shop = press.target(for_press, options, vendor, progress)
        results += [for_shop, press.verdict(for_shop, vendor, found)]
    results += [images.target(at_home, options)] if at_home else []
    drawn = filter(None, (at_home, for_cutter, for_press))
    notes = rasters.notes(picture for each in drawn for picture in each.pictures)
    return combined(*results, Result(notes=notes))


def _draw_at_home(
    source: FaceSource, cards: Sequence[Card], options: Options, progress: Progress
) -> Components | None:
    """Draw the game for a home printer, or the cards alone if they are only for a screen."""
    if not (options.pdf or options.kit or options.png or options.tts):
        return None
    faces = source.faces(components.home_settings(options))
    wanted = options if options.pdf or options.kit else replace(options, parts=("cards",))
    return components.draw(faces, cards, wanted, progress, source.default_faces)


def _on_paper(game: Components, options: Options) -> Result:
    """Return the findings of the drawing, and the files of --kit and --pdf."""
    printed = sheets.target(game, options) if options.pdf or options.kit else Result()
    bound = kit.target(game, printed.outputs, options) if options.kit else Result()
    loose = printed if options.pdf else printed._replace(outputs=(), outdated=())
    return combined(game.findings, bound, loose)


def write(plan: BuildPlan, out: Path) -> list[Path]:
    assert plan.deck is not None, "a plan that may print has a deck"
    folder = out / plan.deck.output_name / plan.deck.language
    with locating_bad_pixels(plan.deck, plan.options):
        return staging.replace_files(folder, files(plan, folder), plan.replaced)


def files(plan: BuildPlan, folder: Path, progress: Progress = silent) -> Files:
    """Make a plan's files for this folder, the manifest last."""
    deck, fingerprints = plan.deck, plan.fingerprints
    assert deck is not None, "a plan that may print has a deck"
    assert fingerprints is not None, "the plan was made to be written"
    names, manifest_name = [], f"manifest{plan.options.suffix}.json"
    versions = manifest.read_versions(folder / manifest_name)
    for output in plan.outputs:
        for name, data in output.content.files(output.name, deck, folder, progress):
            names.append(name)
            entry = output.name if output.name.endswith("/") else name
            versions[entry] = {part: plan.versions[part] for part in output.parts}
            yield name, data
    yield manifest_name, manifest.render(deck, fingerprints, names, versions)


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
