"""Texts that know where they were typed, so that a problem on the page points at the right line."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, SupportsIndex

from deckkit.problems import Place, Problem


class Origin(NamedTuple):
    field: str  # As a template names it, such as "card.text" or "strings.blurb".
    text: str
    place: Place
    problem: Problem | None = None  # Reported wherever the text is printed.

    @property
    def is_of_card(self) -> bool:
        return self.field.startswith("card.")


Trace = tuple[int, Origin]  # An offset in a longer text, and the origin of what begins there.


class TracedText(str):
    """A string with the origins of its parts. To a template it is a plain string."""

    __slots__ = ("_traces",)  # The underscore hides it from templates.
    _traces: Sequence[Trace]

    def __getitem__(self, index: SupportsIndex | slice) -> str:
        return derived(super().__getitem__(index), [self])

    def __reduce__(self) -> tuple[object, ...]:  # Another process gets a plain string.
        return str, (str.__str__(self),)


# Python and Jinja name a value's type in their messages, which authors read.
TracedText.__name__, TracedText.__module__ = "str", "builtins"


def with_traces(text: str, traces: Sequence[Trace]) -> str:
    if not traces:
        return text
    result = TracedText(text)
    result._traces = traces
    return result


def traced(field: str, text: str, place: Place, problem: Problem | None = None) -> str:
    return with_traces(text, [(0, Origin(field, text, place, problem))])


def traces_of(value: object) -> Sequence[Trace]:
    return value._traces if isinstance(value, TracedText) else ()


def origins_of(*values: object) -> list[Origin]:
    return list({origin: None for each in values for _, origin in traces_of(each)})


def derived(text: str, sources: Iterable[object]) -> str:
    """Return a text that was made from others, with all their origins."""
    return with_traces(text, [(0, origin) for origin in origins_of(*sources)])


def problems_of(*values: object) -> list[Problem]:
    faulty = {
        origin: origin.problem for v in values for _, origin in traces_of(v) if origin.problem
    }
    return list(faulty.values())


def located(problem: Problem, origins: Iterable[Origin], otherwise: Place) -> Problem:
    """Place a problem at the longest of the texts that can have caused it."""
    character = problem.character.casefold()
    causes = [each for each in origins if each.text.strip() and character in each.text.casefold()]
    return problem.at(max(causes, key=lambda each: len(each.text)).place if causes else otherwise)
