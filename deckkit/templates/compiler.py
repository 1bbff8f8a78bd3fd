"""Jinja's compiler, changed so that all that a template computes or prints passes the sandbox."""

from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame

from deckkit.templates import presence_tests, step_limits

_CARD_TEST = "_card_test"


class Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        presence_tests.mark(node)
        step_limits.count_steps(node)
        branches: list[Any] = list(node.find_all((nodes.If, nodes.CondExpr)))
        for branch in branches:
            if _is_of_card(branch.test):
                branch.test = step_limits.filtered(branch.test, _CARD_TEST, branch.test)
        node.set_environment(self.environment)
        super().visit_Template(node, frame)

    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:  # noqa: N802
        if node.name != _CARD_TEST or node.node is None:
            return super().visit_Filter(node, frame)
        self._start_card_function("tested", frame)
        self.visit(node.node, frame)
        return self.write(")")

    def visit_Compare(self, node: nodes.Compare, frame: Frame) -> None:  # noqa: N802
        if len(node.ops) > 1:  # A chain is left to the fields' own methods.
            return super().visit_Compare(node, frame)
        self.write(f"environment.compared({node.ops[0].op!r}, ")
        self.visit(node.expr, frame)
        self.write(", ")
        self.visit(node.ops[0].expr, frame)
        return self.write(")")

    def _make_finalize(self) -> Any:
        """Keep `{{ 1 + 2 }}` from being printed at compile time, behind the sandbox's back."""
        return self._FinalizeInfo(None, None)

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        """Print through `Sandbox.printed`. Jinja's own escaping would drop a text's origins."""
        escapes = frame.eval_ctx.autoescape
        setting = "context.eval_ctx.autoescape" if frame.eval_ctx.volatile else escapes
        if _is_replayed(node, frame):
            self._start_card_function("printed", frame)
        self.write(f"environment.printed({setting}, ")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write("))" if _is_replayed(node, frame) else ")")

    def _start_card_function(self, method: str, frame: Frame) -> None:
        """Make a function of the expression that follows, for this method of `CardView`."""
        card = frame.symbols.ref("card")
        self.write(f"environment.of_card({method!r}, {card}, lambda {card}: ")


def _is_replayed(printed: nodes.Expr, frame: Frame) -> bool:
    """In an `autoescape` block an expression also depends on that setting, so it is not."""
    return frame.eval_ctx.autoescape and not frame.eval_ctx.volatile and _is_of_card(printed)


def _is_of_card(expression: nodes.Node) -> bool:
    """Tell whether an expression mentions the variable `card`, and no other."""
    return {each.name for each in expression.find_all(nodes.Name)} == {"card"}
