"""Routes that describe and make the files to print."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Response, abort, make_response, request

from deckkit import pipeline
from deckkit.compose.assets import AssetCache
from deckkit.compose.faces import FaceSource
from deckkit.drawing.model import Page
from deckkit.options import printers
from deckkit.options.choices import CHOICES
from deckkit.output import staging
from deckkit.pipeline import Output, selections, sheets
from deckkit.pipeline.results import PdfFile
from deckkit.problems import DeckError, WriteError, errors
from deckkit.studio import choices, responses
from deckkit.studio.lock import LOCK, Priority
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.preview import DOCUMENTS, output_named, pages_of
from deckkit.studio.responses import Json
from deckkit.studio.routes.requests import api, deck_api, edition_of, posted, print_options, studio


@api.app_context_processor
def _choices_for_the_page() -> Json:
    return {"choices": {choices.KEYS[name]: choice for name, choice in CHOICES.items()}}


@deck_api.get("/choices")
def recall(deck: OpenDeck) -> Json:
    wanted = choices.remembered(deck.file)
    lost = "Your earlier choices could not be read, so these are the usual ones."
    return _settled(deck, wanted or {}) | {"warning": lost if wanted is None else None}


@deck_api.post("/choices")
def choose(deck: OpenDeck) -> Json:
    wanted = choices.cleaned(posted("wanted", dict))
    answer = _settled(deck, wanted)
    try:
        if posted("remember", bool):
            choices.remember(deck.file, wanted)
    except WriteError as error:
        answer["warning"] = f"These choices last only while this page is open: {error}"
    return answer


def _settled(deck: OpenDeck, wanted: choices.Chosen) -> Json:
    with LOCK.held(Priority.VIEWING):
        edition = edition_of(deck)
    return choices.settled(wanted, edition.deck, edition.source)


@api.post("/printers")
def save_printer() -> Json:
    """Save the chosen paper, flip, offset and margin, as `calibrate --save` does."""
    path, settings = printers.path_of(posted("name", str)), choices.cleaned(posted("chosen", dict))
    choices.read(settings)
    staging.replace_files(path.parent, {path.name: printers.render(settings)})
    return {"printer": path.stem}


@deck_api.post("/documents/calibration")
def make_test_sheet(deck: OpenDeck) -> Response:
    with LOCK.held(Priority.PRINTING):
        return _download(*sheets.calibration_file(print_options()))


@deck_api.get(f"/documents/<any({', '.join(DOCUMENTS)}):name>")
def document(deck: OpenDeck, name: str) -> Json:
    with LOCK.held(Priority.VIEWING):
        return responses.document(edition_of(deck).preview(print_options()), name)


@deck_api.post(f"/documents/<any(kit, {', '.join(DOCUMENTS)}):name>")
def make(deck: OpenDeck, name: str) -> Response:
    """Make one PDF, exactly as `build` would, or one sheet of it."""
    ticket, printing = posted("ticket", str), studio().printing
    wanted = replace(print_options(), draft=posted("draft", bool), kit=name == "kit")
    if not wanted.kit:
        wanted = replace(wanted, parts=(DOCUMENTS[name],))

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
            whole = FaceSource(edition.deck, AssetCache(thorough=True))
            source = selections.part(whole, edition.source, wanted.selection)
            plan = pipeline.plan(source, wanted, progress)
            output = output_named(plan.outputs, name)
            if not (plan.may_print and output) and (faults := errors(plan.problems)):
                told = responses.refusal(faults, deck.folder) | {"mayDraft": bool(output)}
                return make_response(told, 422)
            output = output or abort(400, "These choices make no such file.")
            if "sheet" in request.args:
                output = _one_sheet(output, pages_of(plan.outputs, name, wanted))
            [(file, data)] = output.content.files(output.name, source.deck, Path(), progress)
            data = data if isinstance(data, bytes) else b"".join(data)  # Inside the lock.
    finally:
        printing.pop(ticket, None)
    return _download(file, data)


def _one_sheet(output: Output, pages: Sequence[Page]) -> Output:
    """Return the sheet that the request names, with both its sides and its own footer."""
    number = request.args.get("sheet", 0, int)
    if not 1 <= number <= output.sheets or not isinstance(output.content, PdfFile):
        abort(400, f"There is no such sheet: {output.name} has {output.sheets}.")
    sides = len(pages) // output.sheets
    content = output.content._replace(pages=pages[(number - 1) * sides : number * sides])
    stem = output.name.removesuffix(".pdf").replace("manual-fronts", "manual")
    return output._replace(name=f"{stem}-sheet-{number}.pdf", content=content)


def _download(file: str, data: bytes) -> Response:
    return Response(data, mimetype="application/pdf", headers={"X-File": file})


@api.get("/printing/<ticket>")
def printing(ticket: str) -> Json:
    return studio().printing.get(ticket, {})
