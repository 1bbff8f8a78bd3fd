"""Jinja for strangers' templates: no access to Python, no undefined names, and bounded work."""

import re
import traceback
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import wraps
from pathlib import Path
from typing import Any, cast

import jinja2
from jinja2 import nodes
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace

from deckkit.problems import Fault, Place, nearest, suggest
from deckkit.templates import field_values
from deckkit.templates.step_limits import Metering

MOST_STEPS = 200_000
LONGEST_RESULT = 10_000_000
MOST_TOKENS = 20_000
# A step is about as much work as one turn of a short loop.
_CHARACTERS_PER_STEP, _WRITTEN_PER_STEP = 16, 256
_STEPS_PER_TOKEN = 4
_WIDEST, _LONGEST_FORMAT, _LARGEST_PRODUCT = 1000, 10_000, 20_000_000
_WIDE_FIELD = re.compile(r"%(\([^%]*\))?[-+# \d.]*(\d{4}|\*)|\{[^{}]*:[^{}]*(\d{4}|\{)")
_FLOATING = frozenset(((float, float), (float, int), (int, float)))
_SEQUENCES = (str, bytes, list, tuple)
# The same input must give the same bytes, and the work of the rest cannot be foreseen.
_WITHHELD = ("random", "indent", "wordwrap", "pprint", "striptags", "urlize", "tojson")
_FREE = ("default", "d", "defined", "undefined", "length", "count", "first", "last", "safe")
_PADDING = ("center", "ljust", "rjust", "zfill", "to_bytes", "round", "batch", "slice")
_MULTIPLYING = (
    "replace",
    "join",
    "translate",
    "format",
    "format_map",
    "%",
    "trim",
    "strip",
    "lstrip",
    "rstrip",
)


class View:
    """A read-only record for templates. It notes what was read, and suggests a name when asked
    for one that it lacks. `write_in` finds `write-in`.
    """

    __slots__ = ("_name", "_read", "_values")

    def __init__(self, name: str, values: Mapping[str, Any], read: set[str] | None = None) -> None:
        self._name, self._values = name, values
        self._read = set() if read is None else read

    def __getitem__(self, key: str) -> Any:
        for spelling in (key, str(key).replace("_", "-")):
            if spelling in self._values:
                self._read.add(spelling)
                return self._values[spelling]
        return _Absent(obj=self, name=key)

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __str__(self) -> str:
        return str(self._values.get("name", self._name))


class _Absent(jinja2.StrictUndefined):
    __slots__ = ()

    @property
    def _undefined_message(self) -> str:
        view: View = self._undefined_obj
        name = str(self._undefined_name)
        return f"{view._name} has no '{name}'\n{suggest(name, view._values)}"


class _Length(Extension):
    """Compiling takes time too."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for count, token in enumerate(stream):
            if count > MOST_TOKENS:
                place = Place(Path(stream.filename or ""), token.lineno)
                raise Fault("limit", "the template is too long", place, "Use loops and macros.")
            cast(Sandbox, self.environment).step(_STEPS_PER_TOKEN)
            yield token


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = Metering
    intercepted_binops = frozenset(("*", "**", "+", "%"))

    def __init__(self, **settings: Any) -> None:
        super().__init__(
            undefined=jinja2.StrictUndefined, auto_reload=False, optimized=False, **settings
        )
        self.add_extension(_Length)
        self._steps = 0.0
        self._broken: dict[str, Fault] = {}  # Too costly to find out again for every card.
        for name in _WITHHELD:
            del self.filters[name]
        del self.globals["lipsum"]
        self.filters |= field_values.FILTERS
        for table in (self.filters, self.tests):
            table.update({name: self._guarded(name, each) for name, each in table.items()})
        # Taking the context keeps Jinja from running these while it compiles.
        self.filters |= {
            "_step": jinja2.pass_context(lambda _, count: self.step(count)),
            "_weighed": self._weighed,
            "_written": self._written,
        }

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        template = super()._parse(source, name, filename)
        field_values.guard(template)
        return template

    def run(self, name: str, context: Mapping[str, Any], named_at: Place | None) -> str:
        """Render a template; raise Fault, at the template's line, if it fails."""
        if name in self._broken:
            raise self._broken[name].with_traceback(None)
        self._steps = 0
        try:
            return self.concat(self.get_template(name).generate(context))
        except jinja2.TemplateSyntaxError as error:
            place = Place(Path(error.filename or name), error.lineno)
            hint = "Check the {{ }} and {% %} on this line and those before it."
            if unknown := re.match("No filter named '(.*)'", error.message or ""):
                hint = suggest(unknown[1], sorted(n for n in self.filters if n[0].isalpha()))
            self._broken[name] = Fault("template", (error.message or "").rstrip("."), place, hint)
            raise self._broken[name] from error
        except Exception as error:  # A template can raise anything: it may divide by zero.
            fault = _as_fault(error, self._failing_line(error) or named_at, context)
            if fault.problem.code == "limit":
                self._broken[name] = fault
            raise fault from error

    def concat(self, parts: Iterable[str]) -> str:
        """Jinja joins the text of every template, block and macro with this."""
        kept, length = [], 0
        for part in parts:
            kept.append(part)
            if (length := length + len(part)) > LONGEST_RESULT:
                raise _too_much("writes more than 10 MB")
        self.step(length / _WRITTEN_PER_STEP)
        return "".join(kept)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        method = getattr(function, "__wrapped__", function)  # Jinja wraps str.format.
        owner, name = getattr(method, "__self__", None), getattr(method, "__name__", "")
        if name in ("striptags", "expandtabs", "encode"):
            raise jinja2.exceptions.SecurityError(f"a template cannot call '{name}'")
        own = {key: value for key, value in kwargs.items() if not key.startswith("_")}
        self._check(name, [owner, *args, *own.values()])
        return super().call(context, function, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if (type(left), type(right)) in _FLOATING:
            return self.binop_table[operator](left, right)
        self._check(operator, [left, right])
        if operator == "**" and abs(right) > 64:
            raise _too_much("raises a number to too high a power")
        for one, other in ((left, right), (right, left)) if operator == "*" else ():
            if isinstance(one, _SEQUENCES) and isinstance(other, int):
                self.step(self._size(one) * max(other, 0) / _CHARACTERS_PER_STEP)
        result = self.binop_table[operator](left, right)
        if isinstance(result, int) and result.bit_length() > 256:
            raise _too_much("builds too large a number")
        return result

    def _guarded(self, name: str, function: Any) -> Any:
        skipped = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def guarded(*args: Any, **kwargs: Any) -> Any:
            if name not in _FREE:
                self._check(name, [*args[skipped:], *kwargs.values()])
            result = function(*args, **kwargs)
            # A generator's length is unknown until it is too late.
            return list(result) if isinstance(result, Iterator) else result

        return guarded

    def _check(self, name: str, values: list[Any]) -> None:
        """Pay for a call before it is made. The first value is what it acts on."""
        subject, *others = sizes = [self._size(value) for value in values]
        self.step(1 + sum(sizes) / _CHARACTERS_PER_STEP)
        if name in _MULTIPLYING and subject * max(others, default=0) > _LARGEST_PRODUCT:
            raise _too_much("builds too long a value")
        if name in _PADDING and any(isinstance(n, int) and abs(n) > _WIDEST for n in values[1:]):
            raise _too_much("pads a value too far")
        if name == "sum" and any(isinstance(start, list | tuple) for start in values[1:]):
            raise _too_much("adds up lists")
        is_format = name in ("%", "format", "format_map") and isinstance(values[0], str)
        if is_format and (subject > _LONGEST_FORMAT or _WIDE_FIELD.search(values[0])):
            raise _too_much("pads a value too far")

    def _size(self, value: Any) -> float:
        """Roughly, the length of a value as text. Finding it out is paid for as it goes."""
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
    def _weighed(self, _: Context, value: Any) -> Any:
        self.step(self._size(value) / _CHARACTERS_PER_STEP)
        return value

    @jinja2.pass_context
    def _written(self, _: Context, value: Any) -> Any:
        if type(value) is float or (type(value) is str and len(value) < _WRITTEN_PER_STEP):
            return value
        if callable(value) and not isinstance(value, jinja2.Undefined):
            raise ValueError("this prints a function, not its result\nPut () after its name.")
        self.step(self._size(value) / _WRITTEN_PER_STEP)
        return value

    def step(self, count: float) -> bool:
        self._steps += count
        if self._steps > MOST_STEPS:
            raise _too_much(f"takes more than {MOST_STEPS:,} steps")
        return True

    def _failing_line(self, error: Exception) -> Place | None:
        """Jinja rewrites tracebacks, so that a template's frames carry its own file and line."""
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if "__jinja_exception__" in frame.f_globals:
                return Place(Path(frame.f_code.co_filename), line)
        return None


def _too_much(what: str) -> Fault:
    return Fault("limit", f"the template {what}", hint="Look for a loop that runs away.")


def _meant(message: str, context: Mapping[str, Any]) -> str:
    """Suggest a variable, or a field of the card, for an undefined name."""
    if not (name := re.fullmatch(r"'(\w+)' is undefined", message)):
        return ""
    card = context.get("card")
    fields = card if isinstance(card, View) else ()
    names = {key: f"card.{key.replace('-', '_')}" for key in fields} | {key: key for key in context}
    return f"Did you mean '{names[match]}'?" if (match := nearest(name[1], names)) else ""


def _as_fault(error: Exception, place: Place | None, context: Mapping[str, Any]) -> Fault:
    if isinstance(error, RecursionError):
        error = _too_much("includes or calls itself without end")
    if isinstance(error, jinja2.TemplateNotFound) and isinstance(error.__cause__, Fault):
        error = error.__cause__
    if isinstance(error, Fault):
        problem = error.at(place)
        return Fault(problem.code, problem.message, problem.place, problem.hint)
    message, _, hint = str(error).partition("\n")
    if isinstance(error, jinja2.UndefinedError):
        hint = hint or _meant(message, context)
        hint = f"{hint} If it may be absent, put | default('') after it.".strip()
    elif isinstance(error, jinja2.exceptions.SecurityError):
        hint = "Templates can read the deck's data, and nothing else."
    elif (
        isinstance(error, TypeError)
        and re.search(r"\bstr\b", message)
        and re.search("int|float", message)
    ):
        message = f"a text is used as a number: {message}"
        hint = field_values.CONVERT
    return Fault("template", message or type(error).__name__, place, hint or "Correct this line.")
