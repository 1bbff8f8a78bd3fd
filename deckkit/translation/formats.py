"""Exporting and importing a pack's texts, in the format that the file's suffix names."""

from pathlib import Path

from deckkit import languages, tables
from deckkit.editing.open_pack import OpenPack
from deckkit.editing.pack_location import PackLocation
from deckkit.problems import DeckError, Fault, Place, Problem, UsageError, shown
from deckkit.tables.write import new_files
from deckkit.translation import messages, po, worksheet, zipped
from deckkit.translation.messages import ImportedFile


def render(location: PackLocation, file: Path) -> tuple[bytes, str]:
    """Return the file's content, and a summary of it."""
    suffix = _suffix(file, (".po", ".xlsx", ".csv", ".zip", ".pdf"))
    if suffix == ".pdf":
        from deckkit.translation import proof  # It needs Markdown, which is slow to import.

        return proof.render(location)
    pack = OpenPack(location)
    return zipped.render(pack) if suffix == ".zip" else _texts(pack, suffix), pack.summary


def _texts(pack: OpenPack, suffix: str) -> bytes:
    listed = messages.exported(pack)
    if suffix == ".po":
        return po.render(listed, pack.deck.title, pack.language, pack.translators)
    rows = worksheet.rows(listed, pack.language, pack.translators)
    if suffix == ".csv":
        return new_files.as_csv(rows)
    return new_files.as_xlsx(rows, pack.language[:31])  # Excel's limit for a sheet's name.


def read(file: Path, language: str) -> ImportedFile:
    if not file.is_file():
        raise UsageError(f"there is no file {shown(file)}")
    if file.suffix.lower() == ".zip":
        raise UsageError(f"a zipped pack needs no import. Build it with --pack {shown(file)}")
    is_po = _suffix(file, (".po", *tables.SUFFIXES)) == ".po"
    try:
        imported = po.read(file) if is_po else worksheet.read(file, language)
    except Fault as fault:
        raise DeckError([fault.at(Place(file))]) from fault
    if not (imported.pairs or imported.problems):
        hint = "Start from a file that `deckkit lang export` wrote."
        raise DeckError([Problem("bad-value", "the file holds no texts", Place(file), hint)])
    stated = (imported.language or language).replace("_", "-").lower()
    if languages.base(stated) != languages.base(language):
        raise UsageError(f"{shown(file)} says that it is in '{stated}', not '{language}'")
    return imported


def _suffix(file: Path, known: tuple[str, ...]) -> str:
    if file.suffix.lower() not in known:
        raise UsageError(f"the name {file.name} should end in one of: {', '.join(known)}")
    return file.suffix.lower()
