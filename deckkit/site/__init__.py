"""Internal. `deckkit publish`: a static web site that shows games and offers their kits."""

from deckkit.site.publishing import INDEX, files, outdated, zipped

__all__ = ["INDEX", "files", "outdated", "zipped"]
