"""Jinja for strangers' templates: no access to Python, no undefined names, and bounded work."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, cast

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import escape

from deckkit import origins
from deckkit.problems import Fault, Place, Problem
from deckkit.templates import failures, operators, presence_tests, printing, value_filters
from deckkit.templates.compiler import Compiler
from deckkit.templates.evaluator import Evaluator
from deckkit.templates.failures import too_much
from deckkit.templates.views import CardFunction, CardView, View

LONGEST_RESULT = 10_000_000
MOST_TOKENS = 20_000
_WRITTEN_PER_STEP = 256
_STEPS_PER_TOKEN, _TRACES_PER_STEP = 4, 8
_NUMBERS = (float, int, printing.Whole, printing.Decimals)
# `random` would change the output between runs. The work of the others cannot be foreseen.
_WITHHELD = ("random", "indent", "wordwrap", "pprint", "striptags", "urlize", "tojson")
_FREE = ("default", "d", "defined", "undefined", "length", "count", "first", "last")


class Run(NamedTuple):
    text: str  # With its traces.
    parts: list[str]  # The same, as Jinja wrote it.
    steps: float
    fractions: frozenset[float]  # That it calculated.


class _Length(Extension):
    """Counts steps for compiling a template, and refuses one that is too long."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for count, token in enumerate(stream):
            if count > MOST_TOKENS:
                place = Place(Path(stream.filename or ""), token.lineno)
                raise Fault("limit", "the template is too long", place, "Use loops and macros.")
            cast(Sandbox, self.environment).step(_STEPS_PER_TOKEN)
            yield token


class Sandbox(Evaluator):
    code_generator_class = Compiler

    def __init__(self, protect: Callable[[Any], Any], **settings: Any) -> None:
        """`protect` prepares each printed value for the language of the output."""
        super().__init__(
            undefined=jinja2.StrictUndefined, auto_reload=False, optimized=False, **settings
        )
        self.add_extension(_Length)
        self._protect = protect
        self.start()
        self.broken: dict[str, Problem] = {}  # Failures too costly to repeat for every card.
        for name in _WITHHELD:
            del self.filters[name]
        del self.globals["lipsum"]
        self.filters |= value_filters.FILTERS
        self.add_filters({name: each for name, each in self.filters.items() if name not in _FREE})
        for name, test in (self.tests | value_filters.TESTS).items():
            self.tests[name] = test if name in _FREE else self._guarded(f"is {name}", test)
        # Taking the context keeps Jinja from running these while it compiles.
        self.filters |= {
            "_step": jinja2.pass_context(lambda _, count: self.step(count)),
            "_counted": self._counted,
            "_joined": self._joined,
            presence_tests.FILTER: self._as_word,
        }

    @property
    def has_problems(self) -> bool:
        """Whether the latest run has met any."""
        return bool(self._problems)

    def add_filters(self, filters: Mapping[str, Callable[..., Any]]) -> None:
        self.filters |= {name: self._guarded(name, each) for name, each in filters.items()}

    def run(self, name: str, context: Mapping[str, Any], named_at: Place | None) -> Run:
        """Render a template. Raise Fault, at the template's line, if it fails."""
        if name in self.broken:
            raise Fault.of(self.broken[name])
        self.start()
        self._language = context.get("lang", "en")
        try:
            parts = list(self.get_template(name).generate(context))
            text = self.finish(parts)
            return Run(text, parts, self._steps, frozenset(self._fractions))
        except jinja2.TemplateSyntaxError as error:
            self.broken[name] = failures.while_compiling(error, name, self.filters)
            raise Fault.of(self.broken[name]) from error
        except MemoryError:
            raise
        except Exception as error:  # A template can raise anything: it may divide by zero.
            problem = failures.while_running(error, named_at, context)
            if problem.code == "limit":
                self.broken[name] = problem
            raise Fault.of(problem) from error

    def finish(self, parts: list[str]) -> str:
        """Join a run's output, which carries the run's problems among its origins."""
        text = self.concat([*parts, origins.with_traces("", [(0, o) for o in self._problems])])
        if not self._fractions:
            return text
        return printing.with_short_fractions(text, self._fractions, bool(self.autoescape))

    def printed(self, escapes: bool, value: Any) -> str:
        """Return the text that `{{ value }}` prints."""
        if type(value) in _NUMBERS:
            return str(value)
        if callable(value) and not isinstance(value, jinja2.Undefined):
            raise ValueError("this prints a function, not its result\nPut () after its name.")
        self.step(self._size(value) // _WRITTEN_PER_STEP)
        text = self._protect(value := self._spelled(value))
        traces = self.tracer.traces_of(value)
        return origins.with_traces(str(escape(text) if escapes else text), traces)

    def concat(self, parts: Iterable[str]) -> str:
        """Join the output of a template, block or macro. Jinja calls this."""
        kept = list(parts)  # The steps bound their number.
        if (length := sum(map(len, kept))) > LONGEST_RESULT:
            raise too_much("writes more than 10 MB")
        text = self.tracer.joined(kept)
        self.step(length / _WRITTEN_PER_STEP + len(origins.traces_of(text)) / _TRACES_PER_STEP)
        return text

    def of_card(self, method: str, card: Any, function: CardFunction) -> Any:
        """Evaluate an expression that mentions only `card`, a name that a template may rebind."""
        return getattr(card, method)(function) if type(card) is CardView else function(card)

    def is_safe_attribute(self, owner: Any, name: str, value: Any) -> bool:
        return not isinstance(owner, View) and super().is_safe_attribute(owner, name, value)

    def getattr(self, owner: Any, name: str) -> Any:
        """Look in a view at once. Jinja would first try a Python attribute, which is slow."""
        return owner[name] if isinstance(owner, View) else super().getattr(owner, name)

    def getitem(self, owner: Any, key: Any) -> Any:
        return super().getitem(owner, operators.key_in(owner, key))
