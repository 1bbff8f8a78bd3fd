"""Routes that list and start decks."""

from deckkit import options, presets, starters
from deckkit.deck import cards
from deckkit.problems import UsageError
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.responses import Json
from deckkit.studio.routes.requests import api, deck_api, posted, studio


@api.get("/studio")
def overview() -> Json:
    decks = studio().decks
    return {
        "decks": [{"name": name, "bundled": deck.is_bundled} for name, deck in decks.items()],
        "home": str(studio().home),
        "paper": options.read().paper,
        "papers": list(presets.sizes("papers")),
    }


@deck_api.post("/copy")
def copy(deck: OpenDeck) -> Json:
    name = posted("name", str).strip()
    if not deck.is_bundled:
        raise UsageError("this deck is already your own")
    try:
        target = studio().home / cards.safe_name(name)
    except ValueError as error:
        raise UsageError(f"that cannot name a folder. {cards.SAFE_NAME_HINT}") from error
    starters.copy(deck.folder.name, target)
    return {"deck": studio().open(target / deck.file.name)}
