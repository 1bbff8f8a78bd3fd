"""Starting and removing a deck's languages. A removed pack is kept, and comes back if asked for."""

from itertools import count, takewhile
from pathlib import Path

from deckkit.editing import pack_edits, pack_location
from deckkit.editing.editable_file import EditableFile, replace_together, require_inside
from deckkit.editing.open_pack import OpenPack
from deckkit.editing.pack_location import PackLocation
from deckkit.l10n.editions import Editions
from deckkit.l10n.packs import PACK_FILE
from deckkit.problems import UsageError, excerpt, shown
from deckkit.translation import language_names

REMOVED = ".removed-languages"  # In the deck's folder. Being hidden, it is never read or copied.


def present(editions: Editions, tag: str) -> str | None:
    """Return the deck's tag for this language, if it has it. That may be 'ger' for 'de'."""
    return next(
        (each for each in editions.languages if language_names.canonical(each) == tag), None
    )


def start(editions: Editions, typed: str) -> str:
    """Start a pack inside the deck, or bring back the one that was removed. Return its tag."""
    deck, tag = editions.deck, language_names.tag_of(typed)
    if present(editions, tag) or (location := pack_location.for_language(deck, tag)).exists():
        raise UsageError(f"the deck already has {language_names.full_name(tag)}")
    require_inside(location.file, deck.folder)
    if kept := removed(editions, tag):
        _move(
            kept[-1],
            location.file.parent,
            deck.folder,
            f"bringing back {language_names.full_name(tag)}",
        )
    else:
        pack_edits.update_pack(OpenPack(location))
    return tag


def remove(editions: Editions, tag: str) -> None:
    folder, location = editions.deck.folder, located(editions, tag)
    if not location.exists():
        raise UsageError("this language comes from the deck's base, so it cannot be removed here")
    usual = language_names.canonical(tag)
    kept = folder / REMOVED / usual / str(len(removed(editions, usual)) + 1)
    _move(location.file.parent, kept, folder, f"removing {language_names.full_name(tag)}")


def located(editions: Editions, tag: str) -> PackLocation:
    for pack in editions.packs:
        if pack.language == tag:
            return pack_location.of_pack(editions, pack)
    raise UsageError(f"the deck has no pack in {excerpt(tag)}")


def removed(editions: Editions, tag: str) -> list[Path]:
    """List the folders of a language's removed packs, oldest first."""
    folders = (editions.deck.folder / REMOVED / tag / str(number) for number in count(1))
    return list(takewhile(lambda folder: (folder / PACK_FILE).exists(), folders))


def _move(source: Path, target: Path, deck_folder: Path, what: str) -> None:
    changes: dict[EditableFile, bytes | None] = {}
    for path in filter(Path.is_file, sorted(source.rglob("*"))):
        old, new = (
            EditableFile(each, deck_folder) for each in (path, target / path.relative_to(source))
        )
        if not new.is_new:
            raise UsageError(f"{shown(new.path)} is in the way. Move it, and try again.")
        changes |= {new: old.data, old: None}
    replace_together(changes, what)
