"""Jinja's compiler, changed so that all that a template computes or prints passes the sandbox."""

from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame

from deckkit.templates import field_values, step_limits


class Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        field_values.guard(node)
        step_limits.count_steps(node)
        node.set_environment(self.environment)
        super().visit_Template(node, frame)

    def _make_finalize(self) -> Any:
        """Keep `{{ 1 + 2 }}` from being printed at compile time, behind the sandbox's back."""
        return self._FinalizeInfo(None, None)

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        """Print through `Sandbox.printed`. Jinja's own escaping would drop a text's origins."""
        escapes = frame.eval_ctx.autoescape
        setting = "context.eval_ctx.autoescape" if frame.eval_ctx.volatile else escapes
        self.write(f"environment.printed({setting}, ")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write(")")
