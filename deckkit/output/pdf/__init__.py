"""Pages written as PDF."""

from deckkit.output.pdf.document import Press, Settings, render

__all__ = ["Press", "Settings", "render"]
