"""The routes that the browser calls, one module a job. They are internal."""

from deckkit.studio.routes import actions, decks, languages, looking, printing, starting, writing
from deckkit.studio.routes.requests import api

__all__ = ["actions", "api", "decks", "languages", "looking", "printing", "starting", "writing"]
