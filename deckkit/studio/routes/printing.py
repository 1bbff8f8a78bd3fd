"""Routes that describe and make the files to print."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Response

from deckkit import pipeline
from deckkit.compose.faces import FaceSource
from deckkit.problems import DeckError, errors
from deckkit.studio import responses
from deckkit.studio.lock import LOCK, Priority
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.preview import DOCUMENTS, output_named
from deckkit.studio.responses import Json
from deckkit.studio.routes.requests import api, deck_api, edition_of, posted, print_options, studio


@deck_api.get(f"/documents/<any({', '.join(DOCUMENTS)}):name>")
def document(deck: OpenDeck, name: str) -> Json:
    with LOCK.held(Priority.VIEWING):
        return responses.document(edition_of(deck).preview(print_options()), name)


@deck_api.post(f"/documents/<any({', '.join(DOCUMENTS)}):name>")
def make(deck: OpenDeck, name: str) -> Response:
    """Make one PDF, exactly as `build` would."""
    ticket, printing = posted("ticket", str), studio().printing
    wanted = replace(print_options(), parts=(DOCUMENTS[name],), draft=posted("draft", bool))

    def progress(items: Sequence[Any], label: str) -> Iterator[Any]:
        for done, item in enumerate(items, 1):
            yield item
            printing[ticket] = {"writing": label.endswith(".pdf"), "share": done / len(items)}
            LOCK.let_others_run(Priority.PRINTING)

    try:
        with LOCK.held(Priority.PRINTING):
            deck.refresh()
            if (edition := edition_of(deck)).load_errors:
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
    return studio().printing.get(ticket, {})
