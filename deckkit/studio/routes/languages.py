"""Routes about a deck's language packs."""

from deckkit.studio import responses, saving
from deckkit.studio.lock import LOCK, Priority
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.responses import Json
from deckkit.studio.routes.requests import deck_api, posted


@deck_api.get("/progress")
def progress(deck: OpenDeck) -> Json:
    counts = {}
    with LOCK.held(Priority.VIEWING):
        edition = deck.edition(None)
        for tag in edition.editions.languages[1:]:
            LOCK.let_others_run(Priority.VIEWING)
            counts[tag] = responses.progress(edition, tag)
    return counts


@deck_api.post("/languages")
def add_language(deck: OpenDeck) -> Json:
    with LOCK.held(Priority.TYPING):
        return {"language": saving.start_language(deck, posted("tag", str))}
