"""Fields that mean more than their text: a number, yes or no, or nothing.

Each is still the string that was typed, and prints so. Its meaning is kept beside the text and
decides tests and comparisons, so it holds in any filter or variable that the field passes through.
"""

import operator
import re
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from deckkit import origins
from deckkit.origins import TracedText

Number = int | float

# A comma before exactly three digits may mark thousands, so it is not taken for a decimal one.
_NUMERAL = re.compile(r"[-+−]?(?:\d{1,30}(?:(?:\.|,(?!\d{3}$))\d{1,30})?|\.\d{1,30})")
_TEXT_FORMAT = re.compile(r"(.?[<>^]\d*|[1-9]\d*)?(\.\d+)?s?")
# YAML's words and tick boxes, in any case; then what spreadsheets in other languages export.
_SWITCHES = {
    **dict.fromkeys(("true", "yes", "y", "on", "☑", "☒", "✓", "✔", "✅"), True),
    **dict.fromkeys(("false", "no", "n", "off", "null", "~", "☐"), False),
    **dict.fromkeys(("WAHR", "VRAI", "VERDADERO", "VERDADEIRO", "VERO", "WAAR"), True),
    **dict.fromkeys(("PRAWDA", "PRAVDA", "IGAZ", "SANT", "SAND", "TOSI", "ИСТИНА"), True),
    **dict.fromkeys(("FALSCH", "FAUX", "FALSO", "ONWAAR", "FAŁSZ", "NEPRAVDA"), False),
    **dict.fromkeys(("HAMIS", "FALSKT", "FALSK", "EPÄTOSI", "ЛОЖЬ"), False),
}
_LONGEST = 64  # No longer text is a numeral or a switch.


def _ordering(compare: Callable[[Any, Any], bool]) -> Callable[["Quantity", Any], Any]:
    """Make a method that orders by number, or as text if the other value is no number."""

    def ordered(self: "Quantity", other: Any) -> Any:
        number = number_in(other) if isinstance(other, str) else other
        if isinstance(number, Number):
            return compare(self._number, number)
        return compare(str(self), str(other)) if isinstance(other, str) else NotImplemented

    return ordered


class Quantity(TracedText):
    """A field that calculates as a number. Underscores hide its meaning from templates."""

    __slots__ = ("_number",)
    _number: Number

    __lt__, __le__ = _ordering(operator.lt), _ordering(operator.le)
    __gt__, __ge__ = _ordering(operator.gt), _ordering(operator.ge)

    def __int__(self) -> int:
        return int(self._number)

    def __float__(self) -> float:
        return float(self._number)

    def __index__(self) -> int:
        return operator.index(self._number)  # type: ignore[arg-type]  # A fraction is refused.

    def lower(self) -> str:
        """Stay a number in `sort`, `min` and `max`, which lower every text's case."""
        return self


class Numeral(Quantity):
    """Digits. They pass a test even if they are 0, since the field is filled in."""

    __slots__ = ()
    __hash__, __ne__ = str.__hash__, object.__ne__  # The latter asks __eq__.

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Numeral | Number):
            return bool(self._number == calculable(other))
        return str.__eq__(self, other)

    def __format__(self, spec: str) -> str:
        return format(str(self) if _TEXT_FORMAT.fullmatch(spec) else self._number, spec)


class Empty(Quantity):
    """A field that is left empty. As in a spreadsheet, it calculates as 0."""

    __slots__ = ()
    __hash__, __ne__ = str.__hash__, object.__ne__

    def __eq__(self, other: object) -> bool:
        return other is False or str.__eq__(self, other)


class Switch(TracedText):
    """A word for yes or no."""

    __slots__ = ("_is_on",)
    _is_on: bool
    __hash__, __ne__ = str.__hash__, object.__ne__

    def __bool__(self) -> bool:
        return self._is_on

    def __eq__(self, other: object) -> bool:
        if isinstance(other, bool | Switch):
            return self._is_on == bool(other)
        if isinstance(other, str) and self.lower() in ("true", "false"):
            return self.lower() == other.lower()  # A spreadsheet changes their case.
        return str.__eq__(self, other)


class PlainText(TracedText):
    """What `| string` returns: a text that the author has said is nothing else."""

    __slots__ = ()


for _kind in (Numeral, Empty, Switch, PlainText):  # Authors read a type's name in errors.
    _kind.__name__, _kind.__module__ = "str", "builtins"


def number_in(text: str) -> Number | None:
    """Return the number that a text spells, if it spells one."""
    if isinstance(text, Quantity):
        return text._number
    if len(text) > _LONGEST or not _NUMERAL.fullmatch(digits := text.strip()):
        return None
    digits = digits.replace(",", ".").replace("−", "-")
    return float(digits) if "." in digits else int(digits)


def read(text: str, *, switches: bool = True) -> str:
    """Return a text as a Numeral, a Switch or Empty if it is one, with its origins."""
    field: Quantity | Switch
    if len(text) > _LONGEST or isinstance(text, Markup):
        return text
    if (number := number_in(text)) is not None or not len(text):
        field = Numeral(text) if len(text) else Empty()
        field._number = number or 0
    elif switches and (is_on := _switch(text.strip())) is not None:
        field = Switch(text)
        field._is_on = is_on
    else:
        return text
    field._traces = origins.traces_of(text)
    return field


def _switch(word: str) -> bool | None:
    return _SWITCHES.get(word, _SWITCHES.get(word.lower()))


def as_text(value: Any) -> Any:
    """Return a field as nothing but its text, and any other value as it is."""
    if not isinstance(value, TracedText):
        return value
    text = PlainText(value)
    text._traces = value._traces
    return text


def calculable(value: Any) -> Any:
    """Return a field's number, and any other value as it is."""
    return value._number if isinstance(value, Quantity) else value
