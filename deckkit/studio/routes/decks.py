"""Routes that list the decks."""

from deckkit.problems import shown
from deckkit.studio.responses import Json
from deckkit.studio.routes.requests import api, studio
from deckkit.studio.state import title_of


@api.get("/studio")
def overview() -> Json:
    studio().open_home()
    decks = studio().decks
    return {
        "decks": [{"name": name, "bundled": deck.is_bundled} for name, deck in decks.items()],
        "home": str(studio().home),
    }


@api.get("/decks")
def menu() -> Json:
    """Describe the decks. This reads their files, so the page does not wait for it."""
    return {
        "decks": [
            {
                "name": name,
                "title": title_of(deck.file),
                "folder": shown(deck.folder) if deck.folder != studio().home else name,
                "bundled": deck.is_bundled,
                "copies": studio().copies_of(deck) if deck.is_bundled else [],
            }
            for name, deck in studio().decks.items()
        ]
    }
