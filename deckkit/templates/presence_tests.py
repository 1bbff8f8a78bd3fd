"""Telling a test of whether a field is filled in from a test of whether it says yes.

`{% if card.answer %}{{ card.answer }}{% endif %}` prints the field that it tests, so a quiz's
answer 'False' is a word there, and passes. Such tests are rewritten to go through a filter.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from deckkit import origins
from deckkit.problems import excerpt
from deckkit.templates.field_values import Switch
from deckkit.templates.operators import Ambiguity

FILTER = "_as_word"
_BRANCHES = (nodes.If, nodes.CondExpr, nodes.For)
_PASSING_ON = ("default", "d", "trim")
_MEAN_NOTHING = ("false", "null")  # As typed in YAML, where a quiz would have a capital.


def mark(template: nodes.Template) -> None:
    code = list(template.find_all(nodes.Node))  # Walking the tree is slow, so it is done once.
    branches: list[Any] = [each for each in code if isinstance(each, _BRANCHES)]
    tested = [
        (value, _mentions(_taken(branch, passes), value))
        for branch in branches
        if branch.test
        for value, passes in _operands(branch.test, True)
    ]
    tested += [(value, True) for value in _printed_alternatives(code)]
    words = [_source(value) for value, is_printed in tested if is_printed]
    marked = {id(value): is_printed for value, is_printed in tested if _source(value) in words}
    for select in _printed_selections(code):
        marked[id(select.node)] = True
    if marked:
        _Marker(marked).visit(template)


def ambiguity(value: Any, is_printed: bool) -> Ambiguity | None:
    """Tell whether a no that is taken as a word may have been meant to fail its test."""
    if not isinstance(value, Switch) or value or (is_printed and str(value) not in _MEAN_NOTHING):
        return None
    where = "".join(f" in {each.field}" for each in origins.origins_of(value)[:1])
    message = f"{excerpt(value)}{where} may mean no, but the template prints it, so it passes here"
    return message, "To test for a no, add 'is not false'. To test for any word, add '| length'."


def _operands(test: nodes.Node, passes: bool) -> Iterator[tuple[nodes.Node, bool]]:
    """Yield each value whose truth a test asks, and whether the test passes when it is true."""
    if isinstance(test, nodes.Not):
        yield from _operands(test.node, not passes)
    elif isinstance(test, nodes.And | nodes.Or):
        yield from _operands(test.left, passes)
        yield from _operands(test.right, passes)
    elif isinstance(_source(test), nodes.Name | nodes.Getattr | nodes.Getitem):
        yield test, passes


def _source(value: nodes.Node) -> nodes.Node:
    while isinstance(value, nodes.Filter) and value.name in _PASSING_ON and value.node:
        value = value.node
    return value


def _taken(branch: Any, passes: bool) -> list[nodes.Node]:
    if isinstance(branch, nodes.CondExpr):
        return list(filter(None, [branch.expr1 if passes else branch.expr2]))
    return list(branch.body if passes else [*getattr(branch, "elif_", ()), *branch.else_])


def _mentions(body: Iterable[nodes.Node], value: nodes.Node) -> bool:
    """Tell whether some code uses a value, other than to test it."""
    return any(
        each == _source(value) or _mentions(each.iter_child_nodes(exclude=("test",)), value)
        for each in body
        if not isinstance(each, nodes.Compare | nodes.Test)
    )


def _printed_alternatives(code: list[nodes.Node]) -> Iterator[nodes.Node]:
    """Yield the field of each `{{ card.answer or card.text }}` or `card.answer or '-'`."""
    printed = {id(each) for out in code if isinstance(out, nodes.Output) for each in out.nodes}
    for choice in (each for each in code if isinstance(each, nodes.Or)):
        has_word = isinstance(choice.right, nodes.Const) and isinstance(choice.right.value, str)
        if has_word or id(choice) in printed:
            yield from (value for value, passes in _operands(choice.left, True) if passes)


def _printed_selections(code: list[nodes.Node]) -> Iterator[nodes.Filter]:
    """Yield each bare `select` whose items are joined or looped over."""
    sources = [each.node for each in code if isinstance(each, nodes.Filter) and each.name == "join"]
    for source in [*sources, *(each.iter for each in code if isinstance(each, nodes.For))]:
        while isinstance(source, nodes.Filter) and source.name in ("list", "map", "unique", "sort"):
            source = source.node
        if isinstance(source, nodes.Filter) and source.name == "select" and not source.args:
            yield source


class _Marker(NodeTransformer):
    def __init__(self, marked: Mapping[int, bool]) -> None:
        self._marked = marked  # By the id of a value's node: whether this very test prints it.

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if id(node) not in self._marked:
            return node
        is_printed = nodes.Const(self._marked[id(node)])
        return nodes.Filter(node, FILTER, [is_printed], [], None, None, lineno=node.lineno)
