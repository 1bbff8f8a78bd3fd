"""What `deckkit import` makes of an upload, with the dialog's controls as its options."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from deckkit import tables
from deckkit.deck.picture_cards import MOST_BLEED
from deckkit.exchange import (
    card_import,
    importing,
    pdf_cutting,
    picture_folders,
    picture_import,
    to_deck,
)
from deckkit.exchange.pdf_layout import PdfOptions
from deckkit.exchange.picture_deck import PictureDeck
from deckkit.options import parsing
from deckkit.pictures import names
from deckkit.problems import counted
from deckkit.studio.uploads import Upload
from deckkit.translation import language_names

_COLUMN = "column:"  # The start of a control's name. The rest is the key that the column holds.
_REWORDED = {
    card_import.NO_LANGUAGE: "Took the cards to be in English. If not, give --language.",
    "Merged 0 duplicates.": "",
    "Skipped 0 entries.": "",
}


class Imported(NamedTuple):
    contents: Callable[[str], Iterable[tuple[str, bytes]]]  # Given the deck's title.
    summary: str
    report: list[str]
    title: str | None = None  # The files' own.
    packs: Sequence[str] = ()
    proof: bytes | Path | None = None


def sources(upload: Upload) -> tuple[str, list[Path]]:
    """Return the kind of import, 'cards', 'pictures' or 'pdf', and the files to name to it."""
    pictures = [path for path in upload.paths if names.is_picture(path.name)]
    sheets = [path for path in upload.paths if path.suffix.lower() in tables.SUFFIXES]
    if not pictures:
        return "cards", upload.paths
    if sheets and not upload.form.get("finished"):
        return "cards", sheets
    return ("pdf", pictures) if picture_import.is_one_pdf(pictures) else ("pictures", upload.paths)


def read(upload: Upload) -> Imported:
    kind, paths = sources(upload)
    typed = upload.form.get("language", "").strip()
    language = language_names.tag_of(typed) if typed else None
    if kind == "cards":
        return _cards(upload, paths, language)
    wanted = PdfOptions._fields if kind == "pdf" else ("size",)
    given = {name: upload.form.get(name, "").strip() or None for name in wanted}
    deck = picture_import.read(paths, **(dict.fromkeys(PdfOptions._fields) | given))
    deck = _with_bleed(deck, upload.form.get("bleed", "").strip() if kind == "pictures" else "")
    return Imported(
        partial(deck.contents, language=language or "en"),
        counted(sum(each.card_count for each in deck.sets.values()), "card"),
        [*deck.report, *_left_out(upload, paths)],
        proof=deck.files.get(pdf_cutting.PROOF),
    )


def _with_bleed(deck: PictureDeck, typed: str) -> PictureDeck:
    """Import leaves a wrong guess to be mended in deck.yaml. The dialog has a control for it."""
    report = [line.replace(picture_folders.CHANGE_BLEED, "give --bleed") for line in deck.report]
    if not typed:
        return deck._replace(report=report)
    bleed = parsing.length("bleed", typed, MOST_BLEED, 0)
    sets = {name: each._replace(bleed=bleed) for name, each in deck.sets.items()}
    return deck._replace(sets=sets, report=[line for line in report if "--bleed" not in line])


def _cards(upload: Upload, paths: list[Path], language: str | None) -> Imported:
    def values(name: str) -> list[str]:
        return [value for value in upload.form.getlist(name) if value.strip()]

    keys = [name.removeprefix(_COLUMN) for name in upload.form if name.startswith(_COLUMN)]
    choices = card_import.choices(
        language,
        upload.form.get("encoding", "").strip() or None,
        [f"{key}={heading}" for key in keys for heading in values(_COLUMN + key)],
        values("blank"),
        values("white-value"),
        values("black-value"),
    )
    # A file chooser loses the folders that a table names, so a picture is also found by its name.
    uses = Counter(path.name.casefold() for path in upload.paths)
    pictures = {p.name.casefold(): p for p in upload.paths if uses[p.name.casefold()] == 1}
    found = importing.gather([(path, None) for path in paths], choices._replace(pictures=pictures))
    packs = list(found.packs())
    keep_repeats = bool(values("keep-repeats"))
    report = card_import.settle(found, language, values("pack"), keep_repeats=keep_repeats)
    card_import.require_cards(found, paths[0])
    used = [path for each in found.general.values() for path in each.pictures.values()]
    lines = [_REWORDED.get(line, line) for line in (*report, *dict.fromkeys(found.notes))]
    lines = [line.replace(card_import.SEE_ALL, "") for line in lines if line]
    lines = [line.replace("`deckkit check`", "the studio") for line in lines]
    return Imported(
        lambda title: to_deck.contents(found, title).items(),
        importing.tally(found.cards),
        [*lines, *_left_out(upload, [*paths, *used])],
        found.title,
        packs,
    )


def _left_out(upload: Upload, used: Sequence[Path]) -> list[str]:
    if not (others := names.in_natural_order(set(upload.paths) - set(used))):
        return []
    listed = ", ".join(path.name for path in others[:5]) + (", ..." if others[5:] else "")
    return [f"Left out {counted(len(others), 'file')} that no card uses: {listed}"]
