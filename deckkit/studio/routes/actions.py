"""Routes that duplicate, move and remove cards, and undo or redo any change that was saved."""

from collections.abc import Callable

from flask import request

from deckkit.deck.model import Card, Deck
from deckkit.drawing.caching import cached_on_instance
from deckkit.editing import card_actions, card_fields, deck_edits, made_cards
from deckkit.editing.editable_file import ON_SAVE, Conflict, Saved
from deckkit.editing.history import History
from deckkit.studio import saving
from deckkit.studio.lock import LOCK, Priority
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.responses import Json
from deckkit.studio.routes.requests import deck_api, posted


@cached_on_instance
def _history(deck: OpenDeck) -> History:
    return History(deck.folder)


@deck_api.before_request
def _record_saves() -> None:
    """Make whatever any route saves through `editing/` a step to undo."""
    ON_SAVE.set(_history((request.view_args or {})["deck"]).record)


@deck_api.teardown_request
def _stop_recording(_: BaseException | None) -> None:
    ON_SAVE.set(None)


@deck_api.get("/actions")
def actions(deck: OpenDeck) -> Json:
    """Say what can be undone and redone, and what can be done to a card or why it cannot."""
    with LOCK.held(Priority.VIEWING):
        history, source = _history(deck), deck.edition(None).source
        steps = {"undo": history.done, "redo": history.undone}
        found: Json = {name: each[-1].what if each else None for name, each in steps.items()}
        if card := source.faces.get(request.args.get("card", "")):
            unmovable = card_actions.why_unmovable(source, card)
            ids = [card.id] if unmovable else [c.id for c in card_actions.movable(source, card)]
            above, below = ids[: ids.index(card.id)], ids[ids.index(card.id) + 1 :]
            places = {"top": above[:1], "up": above[-1:], "down": below[:1], "bottom": below[-1:]}
            found |= {name: each[0] for name, each in places.items() if each}
            found |= {"locked": card_fields.locked(source, card), "unmovable": unmovable}
            found["note"] = made_cards.note(source, card)
        return found


@deck_api.post("/cards/duplicate")
def duplicate(deck: OpenDeck) -> Json:
    return _act(deck, card_actions.duplicate, "key")


@deck_api.post("/cards/move")
def move(deck: OpenDeck) -> Json:
    return _act(deck, card_actions.move, "key", "to")


@deck_api.post("/cards/remove")
def remove(deck: OpenDeck) -> Json:
    return _act(deck, card_actions.remove, "key")


@deck_api.post("/checks/off")
def turn_off_checks(deck: OpenDeck) -> Json:
    return _act(deck, deck_edits.turn_off_checks)


@deck_api.post("/undo")
def undo(deck: OpenDeck) -> Json:
    with LOCK.held(Priority.TYPING):
        return _answer(deck, _history(deck).undo())


@deck_api.post("/redo")
def redo(deck: OpenDeck) -> Json:
    with LOCK.held(Priority.TYPING):
        return _answer(deck, _history(deck).redo())


def _act(deck: OpenDeck, action: Callable[..., Saved], *names: str) -> Json:
    """Do something to the cards whose ids were posted under these names."""
    with LOCK.held(Priority.TYPING):
        edition = saving.writable_edition(deck, None)
        return _answer(deck, action(edition.source, *(_card(edition.source, n) for n in names)))


def _card(deck: Deck, name: str) -> Card:
    if (card := deck.faces.get(posted(name, str))) is None:
        raise Conflict("This card has been reworded or removed on disk. Nothing was changed.")
    return card


def _answer(deck: OpenDeck, saved: Saved) -> Json:
    """Name the card that the change was about, if it is still there, and each id that changed."""
    deck.refresh()
    renamed = {old: new for old, new in saved.ids if old and old != new}
    return {"what": saved.what, "key": saved.ids[0][1] if saved.ids else None, "renamed": renamed}
