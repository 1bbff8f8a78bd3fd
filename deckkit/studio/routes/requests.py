"""What every route needs: the blueprints, and the deck, options and values that a request names."""

from typing import Any

from flask import Blueprint, abort, current_app, request

from deckkit.options import Options
from deckkit.studio import choices
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.open_edition import OpenEdition
from deckkit.studio.state import Studio

api = Blueprint("api", __name__, url_prefix="/api")
deck_api = Blueprint("deck", __name__, url_prefix="/decks/<deck>")
api.register_blueprint(deck_api)


def studio() -> Studio:
    running: Studio = current_app.extensions["studio"]
    return running


@deck_api.before_request
def _find_deck() -> None:
    """Pass each route the deck that its URL names."""
    given = request.view_args or {}
    given["deck"] = studio().decks.get(given["deck"]) or abort(404, "The studio has no such deck.")


def edition_of(deck: OpenDeck) -> OpenEdition:
    return deck.edition(request.args.get("lang"))


def print_options() -> Options:
    return choices.read(request.args)


def posted(name: str, kind: type, within: object = None) -> Any:
    body = request.get_json() if within is None else within
    value = body.get(name) if isinstance(body, dict) else None
    return value if isinstance(value, kind) else abort(400, f"The request lacks its '{name}'.")
