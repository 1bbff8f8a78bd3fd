"""Pages written as PDF."""

from deckkit.output.pdf.document import Press, Settings, pieces, render

__all__ = ["Press", "Settings", "pieces", "render"]
