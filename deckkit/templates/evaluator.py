"""Each operator, filter and call of a template: counted, given the values meant, and traced."""

import re
from collections.abc import Container, Iterable
from functools import partial, wraps
from typing import Any

import jinja2
from jinja2.filters import sync_do_join
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from deckkit import origins
from deckkit.origins import Origin
from deckkit.problems import Problem
from deckkit.templates import (
    failures,
    field_values,
    operators,
    presence_tests,
    printing,
    translated_text,
    value_filters,
)
from deckkit.templates.field_values import Numeral
from deckkit.templates.operators import Ambiguity
from deckkit.templates.tracing import Tracer
from deckkit.templates.work_limits import CHARACTERS_PER_STEP, WorkLimits

_PICKS_A_PART = re.compile(r"\{\w*[.\[]")  # As in '{0[1]}'.format(a_list).


class Evaluator(WorkLimits, ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "%", "**"))
    intercepted_unops = frozenset(("+", "-"))
    _language = "en"

    def start(self, steps: float = 0, fractions: Iterable[float] = ()) -> None:
        """Begin a run, or take one up after this many steps and these calculations."""
        self._steps, self.tracer = steps, Tracer()
        self._fractions = set(fractions)  # To be shortened wherever they end up among words.
        self._problems: dict[Origin, None] = {}  # Reported whatever the template prints.

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        method = getattr(function, "__wrapped__", function)  # Jinja wraps str.format.
        owner, name = getattr(method, "__self__", None), getattr(method, "__name__", "")
        if name in ("striptags", "expandtabs", "encode"):
            raise jinja2.exceptions.SecurityError(f"a template cannot call '{name}'")
        if name in ("upper", "lower", "capitalize") and isinstance(owner, str) and not args:
            return self.call_filter(name, owner)  # It follows the language, and spares icons.
        name = "range" if function is self.globals["range"] else name
        if name == "get" and args:
            args = (operators.key_in(owner, args[0]), *args[1:])
        own = [key for key in kwargs if not key.startswith("_")]
        values = self._arguments(name, [owner, *args, *(kwargs[key] for key in own)])
        kwargs |= zip(own, values[1 + len(args) :], strict=True)
        result = super().call(context, function, *values[1 : 1 + len(args)], **kwargs)
        self._problems |= {each: None for each in origins.origins_of(result) if each.problem}
        if not isinstance(owner, str):
            return result
        return translated_text.derived(
            self._result(name, result, values),
            [owner, *args],
            lambda sources: self.call(
                context, self.getattr(sources[0], name), *sources[1:], **kwargs
            ),
        )

    def call_binop(self, context: Context, symbol: str, left: Any, right: Any) -> Any:
        is_geometry = isinstance(left, float) or isinstance(right, float)
        if is_geometry and isinstance(left, float | int) and isinstance(right, float | int):
            return self._calculated(self.binop_table[symbol](left, right), left, right)
        if (field := operators.left_as_typed(symbol, left, right)) is not None:
            return field
        self._warn(operators.ambiguity(symbol, left, right))
        has_field = isinstance(left, Numeral) or isinstance(right, Numeral)
        left, right = operators.operands(symbol, left, right)
        self._check_operator(symbol, left, right)
        if symbol == "%" and isinstance(left, str) and "%" in left:
            right = self._spelled_items(right)
        try:
            result = self.binop_table[symbol](left, right)
        except TypeError as error:
            raise operators.explained(error, left, right) from error
        if isinstance(result, int) and result.bit_length() > 256:
            raise failures.too_much("builds too large a number")
        if has_field and isinstance(result, float) and symbol in ("+", "-", "*", "/"):
            result = operators.exactly(symbol, left, right)
        result = self.tracer.result(self._calculated(result, left, right), [left, right])
        return translated_text.derived(
            result, [left, right], lambda sources: self.call_binop(context, symbol, *sources)
        )

    def call_unop(self, context: Context, symbol: str, value: Any) -> Any:
        if isinstance(number := field_values.calculable(value), str):
            raise operators.not_a_number(number)
        return self._calculated(self.unop_table[symbol](number), number)

    def compared(self, name: str, left: Any, right: Any) -> Any:
        if name in operators.ORDERINGS:
            self._warn(operators.ambiguity(name, left, right))
        return operators.compared(name, left, right)

    def _guarded(self, name: str, function: Any) -> Any:
        """Wrap a filter or a test."""
        skipped = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def guarded(*args: Any, **kwargs: Any) -> Any:
            values = self._arguments(name, [*args[skipped:], *kwargs.values()], kwargs)
            count = len(args) - skipped
            named = dict(zip(kwargs, values[count:], strict=True))
            result = function(*args[:skipped], *values[:count], **named)
            # A generator is made a list, since its size could not be counted beforehand.
            result = list(result) if hasattr(type(result), "__next__") else result
            return translated_text.derived(
                self._result(name, result, values),
                args[skipped:],
                lambda sources: guarded(*args[:skipped], *sources, **kwargs),
            )

        return guarded

    def _arguments(self, name: str, values: list[Any], named: Container[str] = ()) -> list[Any]:
        """Count a call's work, and return its values as it needs them. It acts on the first."""
        subject, *others = values = value_filters.arguments(name, values)
        if name != "safe":  # It only marks a text, however long.
            self._check(name, values)
        self._warn(value_filters.ambiguity(name, values))
        if name in value_filters.FOR_TEXT:
            return [self._spelled(subject), *others]
        if name == "format" and isinstance(subject, str) and not _PICKS_A_PART.search(subject):
            return [subject, *map(self._spelled, others)]
        joins_items = name == "join" and len(others) < 2 and "attribute" not in named
        if joins_items and isinstance(subject, list | tuple):
            return [self._spelled_items(tuple(subject)), *others]
        return values

    def _result(self, name: str, result: Any, values: list[Any]) -> Any:
        if isinstance(result, float) and name != "round" and printing.is_untidy(result):
            self._fractions.add(abs(result))
        return value_filters.result(name, self.tracer.result(result, values), values[0])

    def _calculated(self, result: Any, *operands: Any) -> Any:
        if type(result) is float and printing.is_untidy(result):
            self._fractions.add(abs(result))
        return printing.calculated(result, *operands)

    def _spelled(self, value: Any) -> Any:
        """Return a value that is about to become text, in place of Python's spelling of it."""
        if value is None:
            self._warn(("this prints a value that is missing", operators.MISSING))
            return ""
        if isinstance(value, str) or not printing.is_listing(value):
            return value
        return self.tracer.result(printing.listed(value, self._language), [value])

    def _spelled_items(self, values: Any) -> Any:
        if isinstance(values, dict):
            return {key: self._spelled(each) for key, each in values.items()}
        is_several = isinstance(values, tuple)
        return tuple(map(self._spelled, values)) if is_several else self._spelled(values)

    def _warn(self, ambiguity: Ambiguity | None) -> None:
        if ambiguity and (place := failures.running_line()):
            problem = Problem("ambiguous-value", ambiguity[0], place, ambiguity[1])
            self._problems[Origin("", "", place, problem)] = None

    @jinja2.pass_context
    def _counted(self, _: Context, value: Any) -> Any:
        self.step(self._size(value) / CHARACTERS_PER_STEP)
        return value

    @jinja2.pass_context
    def _joined(self, context: Context, values: list[Any]) -> Any:
        """Stand in for the operator `~`, which would drop the origins of its texts."""
        values = [self._spelled(each) for each in values]
        result = self.tracer.result(sync_do_join(context.eval_ctx, values), values)
        return translated_text.derived(result, values, partial(self._joined, context))

    @jinja2.pass_context
    def _as_word(self, context: Context, value: Any, is_printed: bool) -> Any:
        """Take a no, or each in a list, as a word like any other."""
        if isinstance(value, list | tuple):
            self.step(len(value))
            return [self._as_word(context, each, is_printed) for each in value]
        self._warn(presence_tests.ambiguity(value, is_printed))
        return field_values.as_text(value) if isinstance(value, field_values.Switch) else value
