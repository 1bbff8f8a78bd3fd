"""Arithmetic, comparisons and look-ups in which a numeral is a number."""

import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from deckkit import origins
from deckkit.origins import TracedText
from deckkit.problems import excerpt
from deckkit.templates import field_values, translated_text
from deckkit.templates.field_values import Empty, Number, Numeral, Quantity, calculable
from deckkit.templates.translated_text import TranslatedText
from deckkit.templates.views import View

COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda item, holder: key_in(holder, item) in holder,
    "notin": lambda item, holder: key_in(holder, item) not in holder,
}
ORDERINGS = ("lt", "lteq", "gt", "gteq")
CONVERT = "Convert it with '| int' or '| float'. To join texts, write ~."
MISSING = (
    "Test it with {% if %}, or give it a '| default'. "
    "The least and most players come from 'players' in deck.yaml."
)
NOT_A_NUMBER = "Correct it in the card, or write '| int(0)' to take such a text as 0."
# What stands where a number might: 1,000 or 50% or $5 or 2+ or 1/2, and a game's unknowns.
_LIKE_A_NUMBER = re.compile(r"[-+−$€£]?[\d½¼¾][\d½¼¾.,/\s]*[%+*$€£]?|[X?]")
_PADDED = re.compile(r"0\d+")

Ambiguity = tuple[str, str]  # The message and hint of an `ambiguous-value`.


def operands(symbol: str, left: Any, right: Any) -> tuple[Any, Any]:
    """Return the two sides of an arithmetic operator, as numbers where that is what they are."""
    if symbol == "%" and isinstance(left, str) and "%" in left:  # It formats.
        return left, right
    if symbol != "+" or not (isinstance(left, str) and isinstance(right, str)):
        left, right = _as_numeral(left), _as_numeral(right)
    are_numbers = all(isinstance(each, Quantity | Number) for each in (left, right))
    if symbol == "+" and not are_numbers:
        return left, right
    return calculable(left), calculable(right)


def left_as_typed(symbol: str, left: Any, right: Any) -> str | None:
    """Return the result if it is one of the fields: an empty one adds nothing, and stays empty."""
    for one, other in ((left, right), (right, left)):
        if isinstance(one, Empty) and symbol == "*":
            return one
        if isinstance(one, Empty) and symbol == "+" and isinstance(other, str):
            return other
    return None


def exactly(symbol: str, left: Number, right: Number) -> float:
    """Calculate with decimals as on paper, where 0.29 * 100 is 29 and no less."""
    function = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
    return float(function[symbol](_as_written(left), _as_written(right)))


def _as_written(number: Number) -> Fraction:
    return Fraction(str(number) if isinstance(number, float) else number)


def compared(name: str, left: Any, right: Any) -> Any:
    has_number = any(isinstance(each, Number) for each in (left, right))
    if has_number and name not in ("in", "notin"):
        left, right = _as_numeral(left), _as_numeral(right)
    try:
        return COMPARISONS[name](left, right)
    except TypeError as error:
        raise explained(error, left, right) from error


def key_in(holder: Any, key: Any) -> Any:
    """Return the key under which a mapping holds this one: 3 and a field's '3' are the same."""
    if isinstance(key, TranslatedText) and not isinstance(holder, list | tuple | TranslatedText):
        is_named = translated_text.may_be_named(key) and isinstance(holder, Mapping | View | str)
        source = key_in(holder, translated_text.source_of(key))
        return str(key) if is_named and source not in holder and str(key) in holder else source
    if not isinstance(key, Numeral | int) or not isinstance(holder, Mapping | View):
        return key
    other = calculable(key) if isinstance(key, Numeral) else str(key)
    return other if key not in holder and other in holder else key


def explained(error: TypeError, left: Any, right: Any) -> Exception:
    """Name the text that an operator needed to be a number."""
    if left is None or right is None:
        return ValueError(f"this uses a value that is missing\n{MISSING}")
    for text, other in ((left, right), (right, left)):
        is_text = isinstance(text, str) and not isinstance(text, Quantity)
        if is_text and isinstance(other, Number | Quantity):
            return not_a_number(text)
    return error


def not_a_number(text: str) -> ValueError:
    hint = NOT_A_NUMBER if origins.traces_of(text) else CONVERT
    return ValueError(f"the text {_named(text)} is not a number\n{hint}")


def ambiguity(symbol: str, left: Any, right: Any) -> Ambiguity | None:
    """Tell whether an operator could be meant for numbers as well as for texts."""
    for one, other in ((left, right), (right, left)):
        if not isinstance(one, str):
            continue
        is_odd = type(one) is TracedText and field_values.number_in(one) is None
        if symbol in ORDERINGS and is_odd and _is_like_a_number(other):
            if isinstance(other, Numeral) or _is_like_a_number(one):
                return f"{_named(one)} is no plain number, so it is compared as text", _hint(symbol)
        elif is_odd and _is_like_a_number(one):
            if symbol == "*" and isinstance(other, int | Numeral):
                return f"{_named(one)} is no plain number, so * repeats it", _hint(symbol)
            if symbol == "+" and isinstance(other, Numeral):
                return f"{_named(one)} is no plain number, so + joins it on", _hint(symbol)
        elif symbol == "+" and isinstance(other, Numeral | Markup) and _is_like_a_number(other):
            if isinstance(one, Numeral) and _PADDED.fullmatch(one):
                return f"{_named(one)} looks like a code, but + adds it as a number", _hint(symbol)
            if isinstance(one, Markup) and field_values.number_in(one) is not None:
                return f"{_named(one)} was written as text, so + joins it on", _hint(symbol)
    return None


def _hint(symbol: str) -> str:
    for_text = "join with ~" if symbol == "+" else "write '| string' after each field"
    return f"For a number, write '| int(0)', which takes any text as 0. For text, {for_text}."


def _is_like_a_number(value: Any) -> bool:
    return isinstance(value, str) and bool(_LIKE_A_NUMBER.fullmatch(value.strip()))


def _as_numeral(value: Any) -> Any:
    """Read digits that were cut from a field, or that a macro wrote. A quoted '0' stays text."""
    if type(value) in (TracedText, Markup) and field_values.number_in(value) is not None:
        return field_values.read(origins.derived(str(value), [value]))
    return value


def _named(text: str) -> str:
    sources = [each.field for each in origins.origins_of(text) if each.text == str(text)]
    return excerpt(text) + (f" in {sources[0]}" if sources else "")
