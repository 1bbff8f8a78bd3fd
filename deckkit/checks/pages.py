"""Checks on a booklet's finished pages, whose running text lies over their template's art."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from deckkit.checks import faces, legibility
from deckkit.checks.legibility.lines import PaintedFace
from deckkit.drawing.model import Lettering, Node, Picture, leaves
from deckkit.problems import Place, Problem, counted, errors
from deckkit.svg.context import PrintedText

Row = tuple[Sequence[Node], Place]  # A line of text, a table's row or a row of pictures.

_TALLEST_ICON = 6.0  # A figure is placed as an icon is, and told from one by its height.
_HINTS = {
    "low-contrast": "Make 'ink' and 'heading' under 'colors' stand out on the page that {} draws.",
    "hidden-text": "Check the colours under 'colors', and the page that {} draws.",
    "overlap": "Move the text of {} into the margin.",
}


def problems(page: Picture, rows: Sequence[Row], template: Place, least_dpi: int) -> list[Problem]:
    texts = [PrintedText(at, _words(nodes), (), nodes, (), True, True) for nodes, at in rows]
    unread = legibility.problems(
        PaintedFace(page.children, texts, _TALLEST_ICON), texts, ink_saver=False
    )
    return [
        *(replace(each, hint=_HINTS[each.code].format(template)) for each in unread),
        *(each.at(at) for nodes, at in rows for each in _coarse(nodes, least_dpi)),
    ]


def told_once(found: Iterable[Problem], known: Sequence[Problem]) -> list[Problem]:
    """Keep the first of each kind of unread text, and of each picture that is not `known` yet."""
    told = {each.cause for each in known if each.code == "low-resolution"}
    faulty = {each.place for each in errors(known)}
    alike: dict[str, list[Problem]] = {}
    for each in found:
        kind = each.cause if each.code == "low-resolution" else each.code
        if kind not in told and each.place not in faulty:
            alike.setdefault(kind, []).append(each)
    return [_with_count(first, len(others)) for first, *others in alike.values()]


def _with_count(problem: Problem, others: int) -> Problem:
    if not others or problem.code == "low-resolution":
        return problem
    return replace(problem, message=f"{problem.message}; so too in {counted(others, 'more line')}")


def _words(nodes: Sequence[Node]) -> str:
    stretches = (node.words for node, _ in leaves(nodes) if isinstance(node, Lettering))
    return "".join([word.text for words in stretches for word in words])


def _coarse(nodes: Sequence[Node], least_dpi: int) -> list[Problem]:
    return faces.resolution(Picture(tuple(nodes)), least_dpi)
