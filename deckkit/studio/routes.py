"""The routes that the browser calls. They are internal, and may change in any release."""

import base64
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, current_app, request

from deckkit import options, pipeline, presets, starters
from deckkit.compose.faces import FaceSource
from deckkit.deck import cards
from deckkit.editing.edits import FieldChange, TextAddress
from deckkit.options import Options
from deckkit.problems import DeckError, UsageError, errors
from deckkit.studio import drafts, pictures, responses, saving
from deckkit.studio.lock import LOCK, Priority
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.open_edition import OpenEdition, Outdated
from deckkit.studio.preview import DOCUMENTS, output_named
from deckkit.studio.responses import Json

_LONGEST_WAIT = 20  # Seconds.

api = Blueprint("api", __name__, url_prefix="/api")
deck_api = Blueprint("deck", __name__, url_prefix="/decks/<deck>")
api.register_blueprint(deck_api)


@dataclass
class Studio:
    home: Path  # Where the copy of a bundled deck goes.
    decks: dict[str, OpenDeck] = field(default_factory=dict)
    pictures: "pictures.Pictures" = field(default_factory=pictures.Pictures)
    printing: dict[str, Json] = field(default_factory=dict)  # Progress, by the page's ticket.
    closing: threading.Event = field(default_factory=threading.Event)

    def open(self, file: Path) -> str:
        name = file.parent.name or "deck"
        while name in self.decks:
            name += "+"
        self.decks[name] = OpenDeck(file)
        return name


def _studio() -> Studio:
    studio: Studio = current_app.extensions["studio"]
    return studio


@deck_api.before_request
def _find_deck() -> None:
    """Pass each route the deck that its URL names."""
    given = request.view_args or {}
    given["deck"] = _studio().decks.get(given["deck"]) or abort(404, "The studio has no such deck.")


def _edition(deck: OpenDeck) -> OpenEdition:
    return deck.edition(request.args.get("lang"))


def _print_options() -> Options:
    chosen = request.args.get
    return options.read(
        paper=chosen("paper"),
        layout=chosen("layout"),
        flip=chosen("flip"),
        box=chosen("box"),
        ink_saver=chosen("inkSaver") == "true",
    )


def _posted(name: str, kind: type, within: object = None) -> Any:
    body = request.get_json() if within is None else within
    value = body.get(name) if isinstance(body, dict) else None
    return value if isinstance(value, kind) else abort(400, f"The request lacks its '{name}'.")


def _address() -> TextAddress:
    return TextAddress(_posted("part", str), _posted("key", str))


@api.get("/studio")
def overview() -> Json:
    decks = _studio().decks
    return {
        "decks": [{"name": name, "bundled": deck.is_bundled} for name, deck in decks.items()],
        "home": str(_studio().home),
        "paper": options.read().paper,
        "papers": list(presets.sizes("papers")),
    }


@api.get("/pictures/<key>")
def picture(key: str) -> Response:
    with LOCK.held(Priority.VIEWING):
        page = _studio().pictures.page(key) or abort(404)
        data = _studio().pictures.jpeg(page, request.args.get("width", 400, int))
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(data, mimetype="image/jpeg", headers=headers)


@deck_api.get("/revision")
def revision(deck: OpenDeck) -> Json:
    deck.wait(request.args.get("after", 0, int), _LONGEST_WAIT, _studio().closing)
    return {"revision": deck.revision}


@deck_api.get("/deck")
def describe(deck: OpenDeck) -> Json:
    with LOCK.held(Priority.VIEWING):
        deck.refresh()
        try:
            described = responses.deck(_edition(deck))
        except DeckError as error:
            described = {"broken": responses.problems(error.problems, deck.folder)}
        return described | {"revision": deck.revision}


@deck_api.get("/problems")
def problems(deck: OpenDeck) -> Json:
    with LOCK.held(Priority.VIEWING):
        edition = _edition(deck)
    try:
        return {"problems": responses.problems(edition.all_problems(), deck.folder)}
    except Outdated:
        return {"problems": None}


@deck_api.post("/pictures")
def keys(deck: OpenDeck) -> Json:
    found = []
    with LOCK.held(Priority.VIEWING):
        preview = _edition(deck).preview(_print_options())
        for name in _posted("names", list):
            page, faults = pictures.find(preview, name)
            key = page and _studio().pictures.key(page, f"{request.full_path} {name}")
            found.append({"key": key, "problems": responses.problems(faults, deck.folder)})
            LOCK.let_others_run(Priority.VIEWING)
    return {"pictures": found}


@deck_api.get(f"/documents/<any({', '.join(DOCUMENTS)}):name>")
def document(deck: OpenDeck, name: str) -> Json:
    with LOCK.held(Priority.VIEWING):
        return responses.document(_edition(deck).preview(_print_options()), name)


@deck_api.post(f"/documents/<any({', '.join(DOCUMENTS)}):name>")
def make(deck: OpenDeck, name: str) -> Response:
    """Make one PDF, exactly as `build` would."""
    ticket, printing = _posted("ticket", str), _studio().printing
    wanted = replace(_print_options(), parts=(DOCUMENTS[name],), draft=_posted("draft", bool))

    def progress(items: Sequence[Any], label: str) -> Iterator[Any]:
        for done, item in enumerate(items, 1):
            yield item
            printing[ticket] = {"writing": label.endswith(".pdf"), "share": done / len(items)}
            LOCK.let_others_run(Priority.PRINTING)

    try:
        with LOCK.held(Priority.PRINTING):
            deck.refresh()
            if (edition := _edition(deck)).load_errors:
                raise DeckError(edition.load_errors)
            plan = pipeline.plan(FaceSource(edition.deck), wanted, progress)
            if not plan.may_print or not (output := output_named(plan.outputs, name)):
                raise DeckError(errors(plan.problems))
            [(file, data)] = output.content.files(output.name, edition.deck, Path(), progress)
    finally:
        printing.pop(ticket, None)
    return Response(data, mimetype="application/pdf", headers={"X-File": file})


@api.get("/printing/<ticket>")
def printing(ticket: str) -> Json:
    return _studio().printing.get(ticket, {})


@deck_api.get("/entries")
def texts(deck: OpenDeck) -> Json:
    with LOCK.held(Priority.VIEWING):
        return responses.editor_items(_edition(deck))


@deck_api.get("/progress")
def progress(deck: OpenDeck) -> Json:
    counts = {}
    with LOCK.held(Priority.VIEWING):
        edition = deck.edition(None)
        for tag in edition.editions.languages[1:]:
            LOCK.let_others_run(Priority.VIEWING)
            counts[tag] = responses.progress(edition, tag)
    return counts


@deck_api.post("/draft")
def draft(deck: OpenDeck) -> Json:
    typed = _posted("texts", dict)
    texts = {name: saving.tidy(_posted(name, str, typed)) for name in typed}
    with LOCK.held(Priority.TYPING):
        caret = request.args.get("caret", 0, int)
        result = drafts.draw(_edition(deck), _address(), texts, caret)
        page = result.face and pictures.with_bleed(result.face)
        image = page and _studio().pictures.jpeg(page, _posted("width", int))
    return {
        "image": image and f"data:image/jpeg;base64,{base64.b64encode(image).decode()}",
        "size": result.face and result.face.size,
        "problems": responses.problems(result.problems, deck.folder),
        "points": result.type_size,
        "blanks": result.blanks,
        "page": result.page,
    }


@deck_api.post("/entries")
def save(deck: OpenDeck) -> Json:
    changes = {
        name: FieldChange(
            saving.tidy(_posted("text", str, each)),
            _posted("was", str, each),
            _posted("source", str, each) if each.get("source") is not None else None,
        )
        for name, each in _posted("changes", dict).items()
    }
    with LOCK.held(Priority.TYPING):
        return {"key": saving.save(deck, request.args["lang"], _address(), changes)}


@deck_api.post("/languages")
def add_language(deck: OpenDeck) -> Json:
    with LOCK.held(Priority.TYPING):
        return {"language": saving.start_language(deck, _posted("tag", str))}


@deck_api.post("/copy")
def copy(deck: OpenDeck) -> Json:
    name = _posted("name", str).strip()
    if not deck.is_bundled:
        raise UsageError("this deck is already your own")
    try:
        target = _studio().home / cards.safe_name(name)
    except ValueError as error:
        raise UsageError(f"that cannot name a folder. {cards.SAFE_NAME_HINT}") from error
    starters.copy(deck.folder.name, target)
    return {"deck": _studio().open(target / deck.file.name)}
