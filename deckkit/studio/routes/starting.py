"""Routes that start a deck: from a starter, from uploaded files, or as a bundled deck's copy."""

import base64

from flask import request

from deckkit import presets, starters
from deckkit.deck import cards
from deckkit.deck.locate import DECK_FILE
from deckkit.problems import DeckError, Fault, Problem, UsageError
from deckkit.studio import importing, new_decks, uploads
from deckkit.studio.lock import LOCK, Priority
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.responses import Json
from deckkit.studio.routes.requests import api, deck_api, posted, studio
from deckkit.studio.state import title_of


@api.get("/starters")
def offered() -> Json:
    return {
        "starters": [
            {"name": name, "title": title_of(folder / DECK_FILE)}
            for name, folder in starters.folders().items()
        ],
        "bases": [{"name": each.parent.name, "title": title_of(each)} for each in studio().bases()],
        "sizes": {name: str(size) for name, size in presets.sizes("cards").items()},
        "limits": {
            "files": uploads.MOST_FILES,
            "bytes": uploads.LARGEST_UPLOAD,
            "message": uploads.LIMITS,
        },
    }


@api.post("/starters")
def start() -> Json:
    title = new_decks.checked_title(posted("title", str))
    with LOCK.held(Priority.TYPING):
        target = new_decks.free_folder(studio().home, title)
        contents = new_decks.from_starter(posted("how", str), posted("name", str), title, target)
        return {"deck": studio().open(new_decks.write(contents.items(), target))}


@api.post("/uploads")
def upload() -> tuple[Json, int]:
    """Say what the files would make. With a title, make that deck."""
    with uploads.received(request) as sent, LOCK.held(Priority.PRINTING):
        answer: Json = {"kind": importing.sources(sent)[0]}
        try:
            found = importing.read(sent)
            if "title" in sent.form:
                title = new_decks.checked_title(sent.form["title"])
                target = new_decks.free_folder(studio().home, title)
                answer["deck"] = studio().open(new_decks.write(found.contents(title), target))
        except UsageError as error:
            return answer | {"message": sent.in_users_terms(str(error))}, 400
        except (DeckError, Fault) as error:
            listed = error.problems if isinstance(error, DeckError) else [error.problem]
            problems = [_described(each, sent) for each in dict.fromkeys(listed)]
            return answer | {"message": "These files cannot be used.", "problems": problems}, 422
    proof = isinstance(found.proof, bytes) and base64.b64encode(found.proof).decode()
    return answer | {
        "summary": found.summary,
        "report": list(map(sent.in_users_terms, found.report)),
        "title": found.title,
        "packs": found.packs,
        "proof": proof and f"data:image/png;base64,{proof}",
    }, 200


def _described(problem: Problem, sent: uploads.Upload) -> Json:
    """Leave the flags in its hint as they are: the dialog makes buttons of them."""
    parts = {"place": problem.place, "message": problem.message, "hint": problem.hint}
    return {name: sent.in_users_terms(str(part)) for name, part in parts.items() if part}


@deck_api.post("/copy")
def copy(deck: OpenDeck) -> Json:
    name = posted("name", str).strip()
    if not deck.is_bundled:
        raise UsageError("this deck is already your own")
    if not cards.is_safe_name(name):
        raise UsageError(f"that cannot name a folder. {cards.SAFE_NAME_HINT}")
    contents = starters.files_of(deck.folder.name).items()
    return {"deck": studio().open(new_decks.write(contents, studio().home / name))}
