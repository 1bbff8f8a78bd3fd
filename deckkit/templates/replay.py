"""A template's run for one card, replayed for the next cards that it would treat alike.

The compiler makes a function of each `{{ }}` and each `if` that mentions nothing but the card.
If another card passes the same tests, and is equal in whatever else was read from it, Jinja would
take the same course. So the recorded output is reused, and only those `{{ }}` are printed again.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from deckkit import origins
from deckkit.deck.model import Card
from deckkit.problems import Place
from deckkit.templates.sandbox import Run, Sandbox
from deckkit.templates.views import CardFunction, CardView, SerialView, View
from deckkit.units import Size

MOST_KEPT = 64  # Recordings of one template. Each may be tried for a card.


class _Recording(NamedTuple):
    values: dict[str, str]  # The repr of each field that was read outside the functions.
    tests: list[tuple[CardFunction, bool]]
    output: list[str | CardFunction]
    steps: float
    fractions: frozenset[float]
    text: str | None  # The finished output, if none of it is printed again.


class CardRunner:
    """Runs templates for the cards of one edition."""

    def __init__(self, sandbox: Sandbox, variables: Mapping[str, Any]) -> None:
        self._sandbox, self._variables = sandbox, variables
        self._kept: dict[object, list[_Recording]] = {}

    def run(
        self,
        name: str,
        card: Card,
        size: Size,
        named_at: Place,
        serial: Callable[[], Mapping[str, int]] = dict,
    ) -> tuple[str, frozenset[str]]:
        """Return what the template writes, and the names that it read from the card."""
        kept = self._kept.setdefault((name, card.set, size, *card.fields), [])
        view = CardView(card)
        with suppress(Exception):  # The run below will meet the same failure, and explain it.
            for recording in kept if name not in self._sandbox.broken else ():
                if view.has(recording.values) and (text := self._replayed(recording, view)):
                    return text, frozenset([*view.read, *recording.values])
        view, of_set = CardView(card), View("the set", {"name": card.set})
        variables = {**self._variables, **size._asdict(), "card": view, "set": of_set}
        variables["serial"] = numbers = SerialView(serial)
        run = self._sandbox.run(name, variables, named_at)
        if (
            len(kept) < MOST_KEPT
            and not numbers.is_read
            and (recorded := self._recorded(run, view))
        ):
            kept.append(recorded)
        return run.text, frozenset(view.read)

    def _replayed(self, recording: _Recording, view: CardView) -> str | None:
        self._sandbox.start(recording.steps, recording.fractions)
        view.read.clear()
        for test, passed in recording.tests:
            if bool(view.call(test)) != passed:
                return None
        if recording.text and not self._sandbox.has_problems:
            return recording.text
        parts = [part if isinstance(part, str) else view.call(part) for part in recording.output]
        return self._sandbox.finish(parts)

    def _recorded(self, run: Run, view: CardView) -> _Recording | None:
        """Return None if a run cannot be replayed, as when a macro printed the card's words."""
        compiled = self._sandbox.cache.values() if self._sandbox.cache else ()
        if self._sandbox.has_problems:  # They are about this card.
            return None
        if any(each._module for each in compiled):  # An imported macro may keep count of its calls.
            return None
        output: list[str | CardFunction] = []
        for is_printed, parts in groupby(run.parts, lambda part: id(part) in view.prints):
            if is_printed:
                output += [view.prints[id(part)][1] for part in parts]
            else:
                output.append(self._sandbox.tracer.joined(list(parts)))
        is_captured = sum(map(callable, output)) != len(view.prints)
        if is_captured or any(origin.is_of_card for origin in origins.origins_of(*output)):
            return None
        text = None if view.prints else run.text
        return _Recording(view.read_directly, view.tests, output, run.steps, run.fractions, text)
