"""Internal. `deckkit publish`: a static web site that shows games and offers their kits."""

from deckkit.site.publishing import INDEX, StagedEdition, list_of_games, outdated, tasks, zipped

__all__ = ["INDEX", "StagedEdition", "list_of_games", "outdated", "tasks", "zipped"]
