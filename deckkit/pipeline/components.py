"""A game's components, drawn and checked: its cards, booklet and boxes. Targets lay them out."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import partial
from typing import NamedTuple

from deckkit import games
from deckkit.checks import fields, replacements, translation_on_paper
from deckkit.compose import booklet, sheets, unused
from deckkit.compose.booklet import Booklet
from deckkit.compose.boxes import panels, plan
from deckkit.compose.face import BLEED, Face, RenderSettings
from deckkit.compose.faces import Faces
from deckkit.deck.model import Card
from deckkit.drawing import fingerprints
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.model import Page, Picture
from deckkit.games.ruleset import Appearance
from deckkit.options import Options
from deckkit.output import raster
from deckkit.pipeline.results import Progress, Result, silent
from deckkit.problems import Problem, errors

_STOPS_A_TEMPLATE = ("template", "missing-file", "outside-deck", "limit")


class DrawnCard(NamedTuple):
    card: Card
    front: Face
    back: Face


class Components(NamedTuple):
    faces: Faces
    cards: Sequence[DrawnCard]
    booklet: Booklet | None = None  # This and `boxes` are None if they were not asked for.
    boxes: panels.DrawnBoxes | None = None
    findings: Result = Result()  # Their problems and notes.

    @property
    def pictures(self) -> Iterator[Picture]:
        yield from (face.picture for each in self.cards for face in (each.front, each.back))
        yield from self.booklet.pages if self.booklet else ()
        yield from (piece.picture for piece in (self.boxes.pieces if self.boxes else ()))


def home_settings(options: Options) -> RenderSettings:
    drawn = max(options.setup.bleed, BLEED)
    return RenderSettings(drawn, options.ink_saver, needed_bleed=options.png_bleed)


def draw(
    faces: Faces,
    cards: Sequence[Card],
    options: Options,
    progress: Progress = silent,
    in_full_ink: Callable[[], Faces] | None = None,
) -> Components:
    """Draw these cards, and the other parts that the options name.

    Faces that save ink need `in_full_ink`, to tell whether a field is used.
    """
    drawn = draw_cards(faces, progress(cards, "Drawing cards"))
    assets = faces.renderer.assets
    ignored = unused.find(faces.deck, assets.templates)
    # A field that only an ignored template or block would print is not reported as well.
    excused = {n for each in ignored for f in each.fields for n in (f, f.replace("_", "-"))}
    unread = _unused_fields(drawn, faces, excused)
    if (
        unread and faces.renderer.settings.ink_saver and in_full_ink
    ):  # A field may choose a colour that is left out.
        usual = in_full_ink()
        unread = _unused_fields(draw_cards(usual, cards), usual, excused)
    problems = [*assets.problems, *_card_problems(drawn, faces, unread)]
    problems += [each.problem for each in ignored if not each.is_spare]
    notes = [note for _, front, back in drawn for note in front.notes + back.notes]
    notes += unused.notes(ignored)
    if options.draft:
        drawn = list(_with_faulty_marked(drawn, faces))
    rules = boxes = None
    if "rules" in options.parts or "box" in options.parts:
        composed = draw_booklet(faces)
        if "rules" in options.parts:
            rules = composed
            problems += [*rules.problems, *translation_on_paper.of_booklet(faces.deck)]
            if not rules.pages and not rules.problems:
                notes.append("There is no booklet, since the deck has no rules.md.")
        if "box" in options.parts:  # It must hold the booklet, even if that is not printed.
            pages = len(composed.pages)
            planned = plan.plan(faces.deck, options.box, pages, options.stock, options.setup)
            boxes = panels.draw_all(planned, faces)
            problems += [*planned.problems, *(p for each in boxes.pieces for p in each.problems)]
            notes += planned.notes
    if len(drawn) == len(faces.deck.cards):
        problems += replacements.misnamed(faces.deck)
    return Components(faces, drawn, rules, boxes, Result(problems=problems, notes=notes))


@cached_on_instance
def draw_booklet(faces: Faces) -> Booklet:
    return booklet.compose(faces)


def draw_cards(faces: Faces, cards: Iterable[Card]) -> list[DrawnCard]:
    return [DrawnCard(card, faces.front(card), faces.back(card)) for card in cards]


def errors_by_card(drawn: Iterable[DrawnCard], faces: Faces) -> dict[str, list[Problem]]:
    """Return each faulty card's errors, those of a card on its back included."""
    known: dict[str | None, list[Problem]] = {}
    for problem in errors([*faces.deck.problems, *faces.renderer.review.problems]):
        known.setdefault(problem.card, []).append(problem)
    found = {}
    for card, front, back in drawn:
        before_drawing = [*known.get(card.id, ()), *known.get(card.reverse or "", ())]
        if problems := before_drawing + errors(front.problems + back.problems):
            found[card.id] = problems
    return found


def _card_problems(
    drawn: Sequence[DrawnCard], faces: Faces, unread: list[Problem]
) -> list[Problem]:
    deck = faces.deck
    found = [problem for _, front, back in drawn for problem in front.problems + back.problems]
    problems = [*found, *unread]
    # A card that could not be drawn says nothing about how the deck looks.
    if drawn and all(problem.code in ("overflow", "missing-glyph") for problem in errors(found)):
        looks = {each.card.id: _appearance(each) for each in drawn}
        problems += games.ruleset_for(deck).review_appearance(deck, looks)
    return problems


def _unused_fields(drawn: Sequence[DrawnCard], faces: Faces, excused: Set[str]) -> list[Problem]:
    uses = (use._replace(read=use.read | excused) for use in _field_uses(drawn, faces))
    return list(fields.unused(faces.renderer.edition.deck, uses)) if drawn else []


def _field_uses(drawn: Sequence[DrawnCard], faces: Faces) -> Iterator[fields.FieldUse]:
    for card, front, back in drawn:
        sides = [(card, front, frozenset[str]() if card.reverse else back.fields_read)]
        if reverse := faces.deck.faces.get(card.reverse or ""):
            sides.append((reverse, faces.front(reverse), frozenset()))
        for each, face, read_on_back in sides:
            # A template that failed may have stopped before it reached a field.
            if not any(problem.code in _STOPS_A_TEMPLATE for problem in face.problems):
                yield fields.FieldUse(each, face.fields_read | read_on_back, face.is_built_in)


def _appearance(drawn: DrawnCard) -> Appearance:
    _, front, back = drawn
    is_two_way = partial(raster.is_two_way, Page(back.size, (back.picture,)))
    art = front.art.hex() if front.art else None
    return Appearance(art, fingerprints.of(back.picture).hex(), is_two_way)


def _with_faulty_marked(drawn: Sequence[DrawnCard], faces: Faces) -> Iterator[DrawnCard]:
    faults = errors_by_card(drawn, faces)
    for card, front, back in drawn:
        if card.id in faults:
            front = sheets.marked_faulty(front, faults[card.id], faces.renderer)
        yield DrawnCard(card, front, back)
