"""Fields used as numbers. Left alone, Jinja would make 0 of '1,5', and '33' of '3' * 2."""

from contextlib import suppress
from typing import Any

from jinja2 import filters, nodes

from deckkit.checks import author_rules_format
from deckkit.problems import excerpt

CONVERT = "A card's fields are texts. Convert one with '| int' or '| float'."


def guard(template: nodes.Template) -> None:
    """Make it an error to multiply, add or compare a field's digits while they are a text."""
    for node in list(template.find_all((nodes.Mul, nodes.Add, nodes.Compare))):
        if isinstance(node, nodes.Mul):
            node.left, node.right = _guarded(node.left), _guarded(node.right)
        elif isinstance(node, nodes.Add) and _is_field(node.right):
            node.left = _guarded(node.left, node.right)
        elif isinstance(node, nodes.Compare):
            other = node.ops[0].expr
            choices = other.items if isinstance(other, nodes.List | nodes.Tuple) else [other]
            if choices and all(_is_number(each) for each in choices):
                node.expr = _guarded(node.expr)


def _is_field(node: nodes.Node) -> bool:
    owner = node.node if isinstance(node, nodes.Getattr | nodes.Getitem) else None
    return isinstance(owner, nodes.Name) and owner.name == "card"


def _is_number(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Const) and type(node.value) in (int, float)


def _guarded(node: nodes.Expr, *others: nodes.Expr) -> nodes.Expr:
    if not _is_field(node):
        return node
    return nodes.Filter(node, "_not_digits", list(others), [], None, None, lineno=node.lineno)


def _not_digits(value: Any, *others: Any) -> Any:
    if all(isinstance(each, str) and _numeral(each) for each in (value, *others)):
        raise ValueError(f"a text is used as a number: {excerpt(value)}\n{CONVERT}")
    return value


def _numeral(text: str) -> str | None:
    """Spell a number as Python reads it; return None if the text is not one."""
    with suppress(ValueError):
        return str(author_rules_format.number(text.strip()))
    with suppress(ValueError):
        float(text)
        return text if any(map(str.isdecimal, text)) else None
    return None


def _read(value: Any, default: Any, name: str) -> Any:
    if not isinstance(value, str) or not value.strip():
        return value
    if (numeral := _numeral(value)) is None and default is None:
        hint = f"Correct it in the card, or write '| {name}(0)' to take such a text as 0."
        raise ValueError(f"{excerpt(value)} is not a number\n{hint}")
    return numeral or value


def _int(value: Any, default: Any = None, base: int = 10) -> Any:
    value = _read(value, default, "int") if base == 10 else value
    return filters.do_int(value, 0 if default is None else default, base)


def _float(value: Any, default: Any = None) -> Any:
    return filters.do_float(_read(value, default, "float"), 0.0 if default is None else default)


FILTERS = {"int": _int, "float": _float, "_not_digits": _not_digits}
