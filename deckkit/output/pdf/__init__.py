"""Pages written as PDF."""

from deckkit.output.pdf.document import Settings, render

__all__ = ["Settings", "render"]
