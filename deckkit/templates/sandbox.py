"""Jinja for strangers' templates: no access to Python, no undefined names, and bounded work."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple, cast

import jinja2
from jinja2.ext import Extension
from jinja2.filters import sync_do_join
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from markupsafe import escape

from deckkit import origins
from deckkit.origins import Origin
from deckkit.problems import Fault, Place, Problem
from deckkit.templates import failures, field_values
from deckkit.templates.compiler import Compiler
from deckkit.templates.failures import too_much
from deckkit.templates.tracing import Tracer
from deckkit.templates.views import CardFunction, CardView, View

MOST_STEPS = 200_000
LONGEST_RESULT = 10_000_000
MOST_TOKENS = 20_000
# A step is about as much work as one turn of a short loop.
_CHARACTERS_PER_STEP, _WRITTEN_PER_STEP = 16, 256
_STEPS_PER_TOKEN, _TRACES_PER_STEP = 4, 8
_WIDEST, _LONGEST_FORMAT, _LARGEST_PRODUCT = 1000, 10_000, 20_000_000
_WIDE_FIELD = re.compile(r"%(\([^%]*\))?[-+# \d.]*(\d{4}|\*)|\{[^{}]*:[^{}]*(\d{4}|\{)")
_NUMBERS = (float, int)
_FLOATING = frozenset(((float, float), (float, int), (int, float)))
_SEQUENCES = (str, bytes, list, tuple)
# `random` would change the output between runs. The work of the others cannot be foreseen.
_WITHHELD = ("random", "indent", "wordwrap", "pprint", "striptags", "urlize", "tojson")
_FREE = ("default", "d", "defined", "undefined", "length", "count", "first", "last")
_PADDING = ("center", "ljust", "rjust", "zfill", "to_bytes", "round", "batch", "slice")
_TRIMMING = ("trim", "strip", "lstrip", "rstrip")
_MULTIPLYING = ("replace", "join", "translate", "format", "format_map", "%", *_TRIMMING)


class Run(NamedTuple):
    text: str  # With its traces.
    parts: list[str]  # The same, as Jinja wrote it.
    steps: float


class _Length(Extension):
    """Counts steps for compiling a template, and refuses one that is too long."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for count, token in enumerate(stream):
            if count > MOST_TOKENS:
                place = Place(Path(stream.filename or ""), token.lineno)
                raise Fault("limit", "the template is too long", place, "Use loops and macros.")
            cast(Sandbox, self.environment).step(_STEPS_PER_TOKEN)
            yield token


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = Compiler
    intercepted_binops = frozenset(("*", "**", "+", "%"))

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
        self.filters |= field_values.FILTERS
        for table in (self.filters, self.tests):
            table.update({n: self._guarded(n, each) for n, each in table.items() if n not in _FREE})
        # Taking the context keeps Jinja from running these while it compiles.
        self.filters |= {
            "_step": jinja2.pass_context(lambda _, count: self.step(count)),
            "_counted": self._counted,
            "_joined": self._joined,
        }

    def start(self, steps: float = 0) -> None:
        """Begin a run, with this many steps already taken."""
        self._steps, self.tracer = steps, Tracer()
        self._failed: list[Origin] = []  # Phrases that `say` could not fill in.

    def run(self, name: str, context: Mapping[str, Any], named_at: Place | None) -> Run:
        """Render a template. Raise Fault, at the template's line, if it fails."""
        if name in self.broken:
            raise Fault.of(self.broken[name])
        self.start()
        try:
            parts = list(self.get_template(name).generate(context))
            # Their problems are reported even if the template drops them, or their origins.
            parts.append(origins.with_traces("", [(0, each) for each in self._failed]))
            return Run(self.concat(parts), parts, self._steps)
        except jinja2.TemplateSyntaxError as error:
            self.broken[name] = failures.while_compiling(error, name, self.filters)
            raise Fault.of(self.broken[name]) from error
        except Exception as error:  # A template can raise anything: it may divide by zero.
            problem = failures.while_running(error, named_at, context)
            if problem.code == "limit":
                self.broken[name] = problem
            raise Fault.of(problem) from error

    def printed(self, escapes: bool, value: Any) -> str:
        """Return the text that `{{ value }}` prints."""
        if type(value) in _NUMBERS:
            return str(value)
        if callable(value) and not isinstance(value, jinja2.Undefined):
            raise ValueError("this prints a function, not its result\nPut () after its name.")
        self.step(self._size(value) // _WRITTEN_PER_STEP)
        text = self._protect(value)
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

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        method = getattr(function, "__wrapped__", function)  # Jinja wraps str.format.
        owner, name = getattr(method, "__self__", None), getattr(method, "__name__", "")
        if name in ("striptags", "expandtabs", "encode"):
            raise jinja2.exceptions.SecurityError(f"a template cannot call '{name}'")
        own = {key: value for key, value in kwargs.items() if not key.startswith("_")}
        self._check(name, [owner, *args, *own.values()])
        result = super().call(context, function, *args, **kwargs)
        self._failed += [each for each in origins.origins_of(result) if each.problem]
        is_method = isinstance(owner, str)
        return self.tracer.result(result, [owner, *args, *own.values()]) if is_method else result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if (type(left), type(right)) in _FLOATING:
            return self.binop_table[operator](left, right)
        self._check(operator, [left, right])
        if operator == "**" and abs(right) > 64:
            raise too_much("raises a number to too high a power")
        for one, other in ((left, right), (right, left)) if operator == "*" else ():
            if isinstance(one, _SEQUENCES) and isinstance(other, int):
                self.step(self._size(one) * max(other, 0) / _CHARACTERS_PER_STEP)
        result = self.binop_table[operator](left, right)
        if isinstance(result, int) and result.bit_length() > 256:
            raise too_much("builds too large a number")
        return self.tracer.result(result, [left, right])

    def _guarded(self, name: str, function: Any) -> Any:
        skipped = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def guarded(*args: Any, **kwargs: Any) -> Any:
            values = [*args[skipped:], *kwargs.values()]
            if name != "safe":  # It only marks a text, however long.
                self._check(name, values)
            result = function(*args, **kwargs)
            # A generator is made a list, since its size could not be counted beforehand.
            result = list(result) if hasattr(type(result), "__next__") else result
            return self.tracer.result(result, values)

        return guarded

    def _check(self, name: str, values: list[Any]) -> None:
        """Count a call's steps before it is made. The first value is what it acts on."""
        subject, *others = sizes = [self._size(value) for value in values]
        self.step(1 + sum(sizes) / _CHARACTERS_PER_STEP)
        if name in _MULTIPLYING and subject * max(others, default=0) > _LARGEST_PRODUCT:
            raise too_much("builds too long a value")
        if name in _PADDING and any(isinstance(n, int) and abs(n) > _WIDEST for n in values[1:]):
            raise too_much("pads a value too far")
        if name == "sum" and any(isinstance(start, list | tuple) for start in values[1:]):
            raise too_much("adds up lists")
        is_format = name in ("%", "format", "format_map") and isinstance(values[0], str)
        if is_format and (subject > _LONGEST_FORMAT or _WIDE_FIELD.search(values[0])):
            raise too_much("pads a value too far")

    def _size(self, value: Any) -> float:
        """Return roughly the length of a value as text, counting the steps that this takes."""
        if isinstance(value, (str, bytes)):
            return len(value)
        if isinstance(value, (int, float, View, jinja2.Undefined)) or value is None:
            return 8
        if isinstance(value, range):
            return _CHARACTERS_PER_STEP * len(value)
        if isinstance(value, Namespace):
            value = value._Namespace__attrs
        if isinstance(value, Mapping):
            value = [*value, *value.values()]
        if not isinstance(value, Collection):  # A method prints the value that it belongs to.
            return 64 + self._size(getattr(value, "__self__", None))
        self.step(4 + len(value))
        return sum([self._size(item) + 2 for item in value])

    @jinja2.pass_context
    def _counted(self, _: Context, value: Any) -> Any:
        self.step(self._size(value) / _CHARACTERS_PER_STEP)
        return value

    @jinja2.pass_context
    def _joined(self, context: Context, values: list[Any]) -> Any:
        """Stand in for the operator `~`, which would drop the origins of its texts."""
        return self.tracer.result(sync_do_join(context.eval_ctx, values), values)

    def step(self, count: float) -> bool:
        self._steps += count
        if self._steps > MOST_STEPS:
            raise too_much(f"takes more than {MOST_STEPS:,} steps")
        return True
