"""Routes about a deck's language packs."""

from pathlib import Path
from urllib.parse import quote

from flask import Response, request

from deckkit import languages
from deckkit.editing.open_pack import OpenPack
from deckkit.l10n.editions import Editions
from deckkit.problems import DeckError, UsageError
from deckkit.studio import language_packs, responses
from deckkit.studio.lock import LOCK, Priority
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.responses import Json
from deckkit.studio.routes.requests import deck_api, posted
from deckkit.translation import formats, language_names


@deck_api.get("/progress")
def progress(deck: OpenDeck) -> Json:
    counts = {}
    with LOCK.held(Priority.VIEWING):
        edition = deck.edition(None)
        for tag in edition.editions.languages[1:]:
            LOCK.let_others_run(Priority.VIEWING)
            counts[tag] = responses.progress(edition, tag)
    return counts


@deck_api.get("/languages")
def understand(deck: OpenDeck) -> Json:
    """Say what starting the typed language would do."""

    def described(tag: str) -> Json:
        return {"tag": tag, "name": language_names.full_name(tag), "own": languages.own_name(tag)}

    tag, suggested = language_names.meant(request.args.get("typed", ""))
    if tag is None:
        return {"suggestions": list(map(described, suggested))}
    with LOCK.held(Priority.VIEWING):
        editions = deck.edition(None).editions
        present = language_packs.present(editions, tag)
    return described(tag) | {
        "present": present,
        "removed": bool(language_packs.removed(editions, tag)),
    }


@deck_api.post("/languages")
def add_language(deck: OpenDeck) -> Json:
    with LOCK.held(Priority.TYPING):
        tag = language_packs.start(_editable(deck), posted("tag", str))
        deck.refresh()
    return {"language": tag}


@deck_api.get("/languages/<tag>")
def count_translations(deck: OpenDeck, tag: str) -> Json:
    """Count what the pack itself holds: not deckkit's own words, nor another pack's."""
    with LOCK.held(Priority.VIEWING):
        pack = OpenPack(language_packs.located(_current(deck), tag))
        own = (pair for pair, message in pack.pairs() if not pack.inherits(message))
        return {"translations": sum(bool(pair.translation) for pair in own)}


@deck_api.post("/languages/<tag>/remove")
def remove_language(deck: OpenDeck, tag: str) -> Json:
    with LOCK.held(Priority.TYPING):
        language_packs.remove(_editable(deck), tag)
        deck.refresh()
    return {}


@deck_api.get("/languages/<tag>/export/<any(zip, pdf, xlsx, csv, po):suffix>")
def export_language(deck: OpenDeck, tag: str, suffix: str) -> Response:
    """Return the file that `deckkit lang export` would write."""
    name = f"{deck.folder.name}-{tag}{'-proof' if suffix == 'pdf' else ''}.{suffix}"
    with LOCK.held(Priority.PRINTING):
        location = language_packs.located(_current(deck), tag)
        if suffix == "zip" and not location.exists():
            raise UsageError("this pack is the base deck's. Open that deck to download it.")
        content, _ = formats.render(location, Path(name))
    return Response(content, mimetype="application/octet-stream", headers={"X-File": quote(name)})


def _current(deck: OpenDeck) -> Editions:
    deck.refresh()
    edition = deck.edition(None)
    if edition.load_errors:
        raise DeckError(edition.load_errors)
    return edition.editions


def _editable(deck: OpenDeck) -> Editions:
    if deck.is_bundled:
        raise UsageError("this deck comes with deckkit. Make a copy of it to change it.")
    return _current(deck)
