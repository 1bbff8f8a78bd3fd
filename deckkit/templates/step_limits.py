"""Rewriting a template to call the sandbox's filters that count its work in steps."""

from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

_NODES_PER_STEP = 8
_SHORT = 16  # Characters. A constant as short as this costs nothing.


def count_steps(template: nodes.Template) -> None:
    """Make each loop, each macro and each value that the template builds count its cost."""
    _StepCounter().visit(template)


class _StepCounter(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(
            node, nodes.Template | nodes.For | nodes.Macro | nodes.CallBlock | nodes.Block
        ):
            inside = sum(1 for _ in node.find_all(nodes.Node))
            count = filtered(nodes.Const(1 + inside // _NODES_PER_STEP), "_step", node)
            node.body.insert(0, nodes.ExprStmt(count, lineno=node.lineno))
            if isinstance(node, nodes.For) and node.test:
                node.test = nodes.And(count, node.test, lineno=node.lineno)
        elif isinstance(node, nodes.Concat):
            return filtered(nodes.List(list(map(_counted, node.nodes))), "_joined", node)
        elif isinstance(node, nodes.Operand):
            node.expr = _counted(node.expr)
        elif isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            node.node = _counted(node.node)
        elif isinstance(node, nodes.Getitem | nodes.Pair):
            field = "arg" if isinstance(node, nodes.Getitem) else "key"
            setattr(node, field, _counted(getattr(node, field)))
        return node


def filtered(value: nodes.Expr, name: str, near: nodes.Node) -> nodes.Filter:
    return nodes.Filter(value, name, [], [], None, None, lineno=near.lineno)


def _counted(value: nodes.Expr) -> nodes.Expr:
    """Make a value count steps for its size, unless it is sure to be small."""
    is_short = isinstance(value, nodes.Const) and len(str(value.value)) < _SHORT
    is_small = is_short or isinstance(value, nodes.Div | nodes.Neg)
    return value if is_small else filtered(value, "_counted", value)
