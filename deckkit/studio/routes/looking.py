"""Routes that describe a deck, and draw its cards and pages."""

from flask import Response, abort, request

from deckkit.problems import DeckError
from deckkit.studio import pictures, responses
from deckkit.studio.lock import LOCK, Priority
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.open_edition import Outdated
from deckkit.studio.responses import Json
from deckkit.studio.routes.requests import api, deck_api, edition_of, posted, print_options, studio

_LONGEST_WAIT = 20  # Seconds.


@api.get("/pictures/<key>")
def picture(key: str) -> Response:
    with LOCK.held(Priority.VIEWING):
        page = studio().pictures.page(key) or abort(404)
        try:
            data = studio().pictures.jpeg(page, request.args.get("width", 400, int))
        except DeckError as error:  # As when a picture was saved again since the key was given.
            abort(404, str(error))
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(data, mimetype="image/jpeg", headers=headers)


@deck_api.get("/revision")
def revision(deck: OpenDeck) -> Json:
    deck.wait(request.args.get("after", 0, int), _LONGEST_WAIT, studio().closing)
    return {"revision": deck.revision}


@deck_api.get("/deck")
def describe(deck: OpenDeck) -> Json:
    with LOCK.held(Priority.VIEWING):
        deck.refresh()
        try:
            described = responses.deck(edition_of(deck))
        except DeckError as error:
            described = {"broken": responses.problems(error.problems, deck.folder)}
        return described | {"revision": deck.revision}


@deck_api.get("/problems")
def problems(deck: OpenDeck) -> Json:
    with LOCK.held(Priority.VIEWING):
        edition = edition_of(deck)
    try:
        return responses.checked(edition.checked(print_options()), deck.folder)
    except Outdated:
        return {"problems": None}


@deck_api.post("/pictures")
def keys(deck: OpenDeck) -> Json:
    found = []
    with LOCK.held(Priority.VIEWING):
        preview = edition_of(deck).preview(print_options())
        for name in posted("names", list):
            page, faults = pictures.find(preview, name)
            key = page and studio().pictures.key(page, f"{request.full_path} {name}")
            found.append({"key": key, "problems": responses.problems(faults, deck.folder)})
            LOCK.let_others_run(Priority.VIEWING)
    return {"pictures": found}
