"""Templates rewritten as they compile, to call the sandbox's filters that count their work."""

from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.visitor import NodeTransformer

_NODES_PER_STEP = 8
_SHORT = 16  # Characters. A constant as short as this costs nothing.


class Metering(CodeGenerator):
    """Rewrites a template so that its loops, and every value that it builds, are paid for."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        _Meters().visit(node)
        node.set_environment(self.environment)
        super().visit_Template(node, frame)


class _Meters(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(
            node, nodes.Template | nodes.For | nodes.Macro | nodes.CallBlock | nodes.Block
        ):
            inside = sum(1 for _ in node.find_all(nodes.Node))
            toll = _filtered(nodes.Const(1 + inside // _NODES_PER_STEP), "_step", node)
            node.body.insert(0, nodes.ExprStmt(toll, lineno=node.lineno))
            if isinstance(node, nodes.For) and node.test:
                node.test = nodes.And(toll, node.test, lineno=node.lineno)
        elif isinstance(node, nodes.Output):
            node.nodes = [_metered(child, "_written") for child in node.nodes]
        elif isinstance(node, nodes.Concat):
            node.nodes = [_metered(child) for child in node.nodes]
        elif isinstance(node, nodes.Operand):
            node.expr = _metered(node.expr)
        elif isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            node.node = _metered(node.node)
        elif isinstance(node, nodes.Getitem | nodes.Pair):
            field = "arg" if isinstance(node, nodes.Getitem) else "key"
            setattr(node, field, _metered(getattr(node, field)))
        return node


def _filtered(value: nodes.Expr, name: str, near: nodes.Node) -> nodes.Filter:
    return nodes.Filter(value, name, [], [], None, None, lineno=near.lineno)


def _metered(value: nodes.Expr, name: str = "_weighed") -> nodes.Expr:
    is_fixed = isinstance(value, nodes.TemplateData) or (
        isinstance(value, nodes.Const) and len(str(value.value)) < _SHORT
    )
    return (
        value
        if is_fixed or isinstance(value, nodes.Div | nodes.Neg)
        else _filtered(value, name, value)
    )
