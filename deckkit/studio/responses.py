"""The JSON that describes a deck to the browser."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from deckkit import languages, resources
from deckkit.compose.face import RenderSettings
from deckkit.compose.faces import CORNER_RADIUS
from deckkit.deck.model import Card
from deckkit.editing.card_names import name_of
from deckkit.l10n import catalog
from deckkit.problems import DeckError, Place, Problem
from deckkit.studio import card_facts, entries, hints
from deckkit.studio.open_edition import Checked, OpenEdition
from deckkit.studio.preview import DOCUMENTS, Preview, output_named

Json = dict[str, Any]

_LOOKED_FOR = re.compile(r"(?<=deckkit looked for ).+(?=\.$)")


def place(at: Place | None, folder: Path) -> str | None:
    if at is None:
        return None
    # A base's file is shown with the base's name.
    starts = (each for each in (folder, resources.DECKS, folder.parent) if each in at.file.parents)
    is_ours = at.file.is_relative_to(resources.TEMPLATES)
    file = at.file.name if is_ours else at.file.relative_to(next(starts, at.file.parent)).as_posix()
    return f"{file}:{at.line}" if at.line else file


def problems(found: Iterable[Problem], folder: Path) -> list[Json]:
    return [
        {
            "severity": each.severity,
            "code": each.code,
            "message": each.message,
            "hint": _hint(each, folder),
            "entry": entries.named_by(each),
            "card": each.card,
            "place": place(each.place, folder),
        }
        for each in dict.fromkeys(found)
    ]


def _hint(problem: Problem, folder: Path) -> str:
    """Name a missing file as places are named, and not from the folder of the terminal."""
    hint = hints.of_problem(problem)
    return _LOOKED_FOR.sub(lambda path: place(Place(Path.cwd() / path[0]), folder) or "", hint)


def refusal(found: Iterable[Problem], folder: Path) -> Json:
    return {"message": "The deck has errors to mend first.", "problems": problems(found, folder)}


def deck(edition: OpenEdition) -> Json:
    local, source, usual = edition.deck, edition.source, RenderSettings()
    review = edition.preview().faces.renderer.review

    def card(each: Card) -> Json:
        original = source.faces.get(each.id, each)
        reverse = local.faces.get(each.reverse or "", each)
        texts = (catalog.translatable(one, local).values() for one in (each, original, reverse))
        return {
            "id": each.id,
            "set": each.set,
            "label": name_of(each),
            "words": card_facts.plain(each, (text.value for some in texts for text in some)),
            "copies": each.copies,
            "reverse": each.reverse,
            "place": place(each.place, local.folder),
        }

    return {
        "title": local.title,
        "language": edition.language,
        "source": source.language,
        "languages": edition.editions.languages,
        "rtl": [tag for tag in edition.editions.languages if languages.is_right_to_left(tag)],
        "guides": {"bleed": usual.bleed, "safe": usual.safe, "corner": CORNER_RADIUS},
        "sets": [{"name": name, "size": each.size} for name, each in local.sets.items()],
        "cards": [card(each) for each in local.cards],
        "texts": {
            place(at, local.folder): name for at, name in entries.names_by_place(edition).items()
        },
        "broken": problems(edition.load_errors, local.folder),
        "problems": problems([*local.problems, *review.problems], local.folder),
    }


def checked(found: Checked, folder: Path) -> Json:
    cards = {
        card: {"words": facts.words, "problems": problems(facts.problems, folder)}
        for card, facts in found.cards.items()
    }
    return {"problems": problems(found.problems, folder), "cards": cards}


def document(preview: Preview, name: str) -> Json:
    result = preview.result(DOCUMENTS[name])
    output = output_named(result.outputs, name)
    notes = [*(preview.deck.notes if name == "cards" else ()), *result.notes]
    described: Json = {
        "file": output and output.name,
        "summary": output and output.summary,
        "advice": output and hints.named_as_controls(output.advice.partition(" ")[2].strip()),
        "sheets": output.sheets if output else 0,
        "pages": [page.size for page in preview.pages(name)],
        "problems": problems(result.problems, preview.deck.folder),
        "notes": list(map(hints.named_as_controls, notes)),
    }
    if name == "box":
        described["boxes"] = [
            [{"size": each.box, "sides": list(each.sides), "lift": each.lift} for each in solids]
            for solids in preview.boxes
        ]
    return described


def editor_items(edition: OpenEdition) -> Json:
    source = edition.source

    def entry(each: entries.EditorItem) -> Json:
        fields = [vars(field) for field in each.fields]
        return vars(each) | {"place": place(each.place, source.folder), "fields": fields}

    new = [entries.new_card(source, name) for name in source.sets if edition.is_source]
    return {"entries": list(map(entry, entries.of_edition(edition))), "new": list(map(entry, new))}


def progress(edition: OpenEdition, language: str) -> Json | None:
    """Count a language's texts by their state, unless its pack has errors."""
    try:
        return entries.pack_of(edition.editions, language).counts
    except DeckError:
        return None
