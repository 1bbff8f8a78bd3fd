"""Jinja for strangers' templates: no access to Python, no undefined names, and bounded work."""

import re
import traceback
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from deckkit.problems import Fault, Place, suggest

MOST_STEPS = 200_000
LONGEST_RESULT = 10_000_000
_LARGEST_PADDING = 1000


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


class _CountingLoops(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        for loop in list(node.find_all(nodes.For)):
            loop.iter = nodes.Filter(loop.iter, "_counted", [], [], None, None, lineno=loop.lineno)
        super().visit_Template(node, frame)


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _CountingLoops
    intercepted_binops = frozenset(("*", "**", "+", "%"))

    def __init__(self, **settings: Any) -> None:
        super().__init__(
            undefined=jinja2.StrictUndefined, auto_reload=False, optimized=False, **settings
        )
        self._steps = 0
        self._broken: dict[str, Fault] = {}  # Too costly to find out again for every card.
        self.filters["_counted"] = self._counted
        # The same input must give the same bytes, and none of these may be given a huge size.
        for name in ("random", "center", "indent", "batch", "slice", "wordwrap", "pprint"):
            del self.filters[name]
        del self.globals["lipsum"]
        self.filters["format"] = lambda text, *values: self._percent(text, values)

    def run(self, name: str, context: Mapping[str, Any], named_at: Place | None) -> str:
        """Render a template; raise Fault, at the template's line, if it fails."""
        if name in self._broken:
            raise self._broken[name].with_traceback(None)
        self._steps = 0
        try:
            parts, length = [], 0
            for part in self.get_template(name).generate(context):
                parts.append(part)
                if (length := length + len(part)) > LONGEST_RESULT:
                    raise _too_much("writes more than 10 MB")
            return "".join(parts)
        except jinja2.TemplateSyntaxError as error:
            place = Place(Path(error.filename or name), error.lineno)
            hint = "Check the {{ }} and {% %} on this line and those before it."
            self._broken[name] = Fault("template", (error.message or "").rstrip("."), place, hint)
            raise self._broken[name] from error
        except Exception as error:  # A template can raise anything: it may divide by zero.
            fault = _as_fault(error, self._failing_line(error) or named_at)
            if fault.problem.code == "limit":
                self._broken[name] = fault
            raise fault from error

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._step()
        name = getattr(function, "__name__", "")
        pads = name in ("center", "ljust", "rjust", "zfill", "expandtabs", "to_bytes")
        if pads and any(
            isinstance(n, int) and n > _LARGEST_PADDING for n in (*args, *kwargs.values())
        ):
            raise _too_much("pads a text too far")
        return _bounded(super().call(context, function, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            return self._percent(left, right)
        if operator == "**" and abs(right) > 64:
            raise _too_much("raises a number to too high a power")
        if operator == "*":
            for one, other in ((left, right), (right, left)):
                if isinstance(one, str | list | tuple) and len(one) * other > LONGEST_RESULT:
                    raise _too_much("repeats a value too often")
        return _bounded(super().call_binop(context, operator, left, right))

    def _percent(self, text: str, values: Any) -> str:
        if re.search(r"%[^a-zA-Z%]*(\d{4}|\*)", text):
            raise _too_much("pads a text too far")
        return str(text % values)

    def _counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._step()
            yield item

    def _step(self) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise _too_much(f"takes more than {MOST_STEPS:,} steps")

    def _failing_line(self, error: Exception) -> Place | None:
        """Jinja rewrites tracebacks, so that a template's frames carry its own file and line."""
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if "__jinja_exception__" in frame.f_globals:
                return Place(Path(frame.f_code.co_filename), line)
        return None


def _bounded(value: Any) -> Any:
    if isinstance(value, str | list | tuple) and len(value) > LONGEST_RESULT:
        raise _too_much("builds too long a value")
    if isinstance(value, int) and value.bit_length() > 256:
        raise _too_much("builds too large a number")
    return value


def _too_much(what: str) -> Fault:
    return Fault("limit", f"the template {what}", hint="Look for a loop that runs away.")


def _as_fault(error: Exception, place: Place | None) -> Fault:
    if isinstance(error, RecursionError):
        error = _too_much("includes or calls itself without end")
    if isinstance(error, Fault):
        problem = error.at(place)
        return Fault(problem.code, problem.message, problem.place, problem.hint)
    message, _, hint = str(error).partition("\n")
    if isinstance(error, jinja2.UndefinedError):
        hint = f"{hint} For a value that may be absent, write {{{{ name | default('') }}}}.".strip()
    elif isinstance(error, jinja2.exceptions.SecurityError):
        hint = "Templates can read the deck's data, and nothing else."
    return Fault("template", message or type(error).__name__, place, hint or "Correct this line.")
