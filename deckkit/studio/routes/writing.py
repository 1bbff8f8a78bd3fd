"""Routes that list, draw and save the texts of the Write view."""

import base64
import threading

from flask import abort, request

from deckkit.editing.edits import FieldChange, TextAddress
from deckkit.studio import drafts, pictures, responses, saving, unsaved
from deckkit.studio.lock import LOCK, Priority
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.responses import Json
from deckkit.studio.routes.requests import deck_api, edition_of, posted, studio

_KEEPING = threading.Lock()  # Not LOCK: typed words must not wait for a drawing.


def _address() -> TextAddress:
    return TextAddress(posted("part", str), posted("key", str))


@deck_api.get("/entries")
def texts(deck: OpenDeck) -> Json:
    with LOCK.held(Priority.VIEWING):
        return responses.editor_items(edition_of(deck))


@deck_api.post("/draft")
def draft(deck: OpenDeck) -> Json:
    typed = posted("texts", dict)
    texts = {name: saving.tidy(posted(name, str, typed)) for name in typed}
    with LOCK.held(Priority.TYPING):
        caret = request.args.get("caret", 0, int)
        result = drafts.draw(edition_of(deck), _address(), texts, caret)
        page = result.face and pictures.with_bleed(result.face)
        image = page and studio().pictures.jpeg(page, posted("width", int))
    return {
        "image": image and f"data:image/jpeg;base64,{base64.b64encode(image).decode()}",
        "size": result.face and result.face.size,
        "problems": responses.problems(result.problems, deck.folder),
        "points": result.type_size,
        "blanks": result.blanks,
        "page": result.page,
        "unprinted": result.unprinted,
    }


@deck_api.post("/entries")
def save(deck: OpenDeck) -> Json:
    changes = {
        name: FieldChange(
            saving.tidy(posted("text", str, each)),
            posted("was", str, each),
            posted("source", str, each) if each.get("source") is not None else None,
        )
        for name, each in posted("changes", dict).items()
    }
    with LOCK.held(Priority.TYPING):
        key = saving.save(deck, request.args["lang"], _address(), changes)
        tidied = saving.tidied(edition_of(deck), _address()._replace(key=key), changes)
    return {"key": key} | ({"tidied": tidied} if tidied else {})


@deck_api.get("/unsaved")
def unsaved_texts(deck: OpenDeck) -> Json:
    return {"drafts": unsaved.of_deck(deck.folder)}


@deck_api.post("/unsaved")
def keep_unsaved(deck: OpenDeck) -> Json:
    for each in posted("drafts", list):
        record = {name: posted(name, kind, each) for name, kind in unsaved.KEYS.items()}
        try:
            with _KEEPING:
                unsaved.keep(deck.folder, record)
        except OSError as error:
            abort(507, f"{error.filename} cannot be written: {error.strerror}.")
    return {}
