"""What the page asks for. These routes are internal, and may change in any release."""

import base64
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from flask import Blueprint, Response, abort, current_app, g, request

from deckkit import options, pipeline, presets, starters
from deckkit.compose.faces import FaceSource
from deckkit.deck import cards
from deckkit.editing.edits import FieldChange, TextAddress
from deckkit.options import Options
from deckkit.problems import DeckError, UsageError, errors
from deckkit.studio import drafts, pictures, responses, saving
from deckkit.studio.edition import Edition, Outdated
from deckkit.studio.lock import TURNS, Haste
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.preview import DOCUMENTS, output_named
from deckkit.studio.responses import Json

T = TypeVar("T")

_LONGEST_WAIT = 20  # Seconds.

api = Blueprint("api", __name__, url_prefix="/api")
deck_api = Blueprint("deck", __name__, url_prefix="/decks/<deck>")
api.register_blueprint(deck_api)


@dataclass
class Studio:
    home: Path  # Where the copy of a bundled deck goes.
    shops: dict[str, OpenDeck] = field(default_factory=dict)
    pictures: "pictures.Pictures" = field(default_factory=pictures.Pictures)
    printing: dict[str, Json] = field(default_factory=dict)  # Progress, by the page's ticket.
    closing: threading.Event = field(default_factory=threading.Event)

    def open(self, files: Iterable[Path]) -> list[str]:
        names = []
        for file in files:
            name = file.parent.name or "deck"
            while name in self.shops:
                name += "+"
            self.shops[name] = OpenDeck(file)
            names.append(name)
        return names


def _studio() -> Studio:
    studio: Studio = current_app.extensions["studio"]
    return studio


@deck_api.url_value_preprocessor
def _find_deck(_: str | None, values: dict[str, Any] | None) -> None:
    g.deck = (values or {}).pop("deck")


def _shop() -> OpenDeck:
    return _studio().shops.get(g.deck) or abort(404, "The studio has no such deck.")


def _edition() -> Edition:
    return _shop().edition(request.args.get("lang"))


def _choices() -> Options:
    chosen = request.args.get
    return options.read(
        paper=chosen("paper"),
        layout=chosen("layout"),
        flip=chosen("flip"),
        box=chosen("box"),
        ink_saver=chosen("inkSaver") == "true",
    )


def _sent(name: str, kind: type, within: object = None) -> Any:
    body = request.get_json() if within is None else within
    value = body.get(name) if isinstance(body, dict) else None
    return value if isinstance(value, kind) else abort(400, f"The request lacks its '{name}'.")


def _address() -> TextAddress:
    return TextAddress(_sent("part", str), _sent("key", str))


@api.get("/studio")
def overview() -> Json:
    shops = _studio().shops
    return {
        "decks": [{"name": name, "bundled": shop.is_bundled} for name, shop in shops.items()],
        "home": str(_studio().home),
        "paper": options.read().paper,
        "papers": list(presets.sizes("papers")),
    }


@api.get("/pictures/<key>")
def picture(key: str) -> Response:
    with TURNS.take(Haste.LOOKING):
        page = _studio().pictures.page(key) or abort(404)
        data = _studio().pictures.jpeg(page, request.args.get("width", 400, int))
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(data, mimetype="image/jpeg", headers=headers)


@deck_api.get("/revision")
def revision() -> Json:
    _shop().wait(request.args.get("after", 0, int), _LONGEST_WAIT, _studio().closing)
    return {"revision": _shop().revision}


@deck_api.get("/deck")
def deck() -> Json:
    with TURNS.take(Haste.LOOKING):
        _shop().refresh()
        try:
            described = responses.deck(_edition())
        except DeckError as error:
            described = {"broken": responses.problems(error.problems, _shop().folder)}
        return described | {"revision": _shop().revision}


@deck_api.get("/problems")
def problems() -> Json:
    with TURNS.take(Haste.LOOKING):
        edition = _edition()
    try:
        return {"problems": responses.problems(edition.all_problems(), _shop().folder)}
    except Outdated:
        return {"problems": None}


@deck_api.post("/pictures")
def keys() -> Json:
    found = []
    with TURNS.take(Haste.LOOKING):
        preview = _edition().preview(_choices())
        for name in _sent("names", list):
            page, faults = pictures.find(preview, name)
            key = page and _studio().pictures.key(page, f"{request.full_path} {name}")
            found.append({"key": key, "problems": responses.problems(faults, _shop().folder)})
            TURNS.give_way(Haste.LOOKING)
    return {"pictures": found}


@deck_api.get(f"/documents/<any({', '.join(DOCUMENTS)}):name>")
def document(name: str) -> Json:
    with TURNS.take(Haste.LOOKING):
        preview = _edition().preview(_choices())
        described = responses.document(preview, name)
        return described | ({"boxes": responses.boxes(preview)} if name == "box" else {})


@deck_api.post(f"/documents/<any({', '.join(DOCUMENTS)}):name>")
def make(name: str) -> Response:
    """Make one PDF, exactly as `build` would."""
    ticket, printing = _sent("ticket", str), _studio().printing
    wanted = replace(_choices(), parts=(DOCUMENTS[name],), draft=_sent("draft", bool))

    def progress(items: Sequence[T], label: str) -> Iterator[T]:
        for done, item in enumerate(items, 1):
            yield item
            printing[ticket] = {"writing": label.endswith(".pdf"), "share": done / len(items)}
            TURNS.give_way(Haste.PRINTING)

    try:
        with TURNS.take(Haste.PRINTING):
            _shop().refresh()
            if (edition := _edition()).broken:
                raise DeckError(edition.broken)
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
def texts() -> Json:
    with TURNS.take(Haste.LOOKING):
        return responses.writing(_edition())


@deck_api.get("/progress")
def progress() -> Json:
    counts = {}
    with TURNS.take(Haste.LOOKING):
        edition = _shop().edition(None)
        for tag in edition.book.languages[1:]:
            TURNS.give_way(Haste.LOOKING)
            counts[tag] = responses.progress(edition, tag)
    return counts


@deck_api.post("/draft")
def draft() -> Json:
    typed = _sent("texts", dict)
    texts = {name: saving.tidy(_sent(name, str, typed)) for name in typed}
    with TURNS.take(Haste.TYPING):
        caret = request.args.get("caret", 0, int)
        face, found, points, blanks, number = drafts.drawn(_edition(), _address(), texts, caret)
        page = face and pictures.with_bleed(face)
        image = page and _studio().pictures.jpeg(page, _sent("width", int))
    return {
        "image": image and f"data:image/jpeg;base64,{base64.b64encode(image).decode()}",
        "size": face and face.size,
        "problems": responses.problems(found, _shop().folder),
        "points": points,
        "blanks": blanks,
        "page": number,
    }


@deck_api.post("/entries")
def save() -> Json:
    changes = {
        name: FieldChange(
            saving.tidy(_sent("text", str, each)),
            _sent("was", str, each),
            _sent("source", str, each) if each.get("source") is not None else None,
        )
        for name, each in _sent("changes", dict).items()
    }
    with TURNS.take(Haste.TYPING):
        return {"key": saving.save(_shop(), request.args["lang"], _address(), changes)}


@deck_api.post("/languages")
def add_language() -> Json:
    with TURNS.take(Haste.TYPING):
        return {"language": saving.start_language(_shop(), _sent("tag", str))}


@deck_api.post("/copy")
def copy() -> Json:
    shop, name = _shop(), _sent("name", str).strip()
    if not shop.is_bundled:
        raise UsageError("this deck is already your own")
    try:
        target = _studio().home / cards.safe_name(name)
    except ValueError as error:
        raise UsageError(f"that cannot name a folder. {cards.SAFE_NAME_HINT}") from error
    starters.copy(shop.folder.name, target)
    [opened] = _studio().open([target / shop.file.name])
    return {"deck": opened}
