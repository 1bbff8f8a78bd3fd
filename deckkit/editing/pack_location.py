"""Finding the file that holds a language's pack, or that will hold it."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from deckkit import files, languages
from deckkit.deck.model import Deck
from deckkit.l10n import packs
from deckkit.l10n.editions import Editions
from deckkit.l10n.packs import Pack
from deckkit.problems import DeckError, UsageError, errors, shown


class PackLocation(NamedTuple):
    editions: Editions
    file: Path
    language: str

    def exists(self) -> bool:
        return files.exists(self.file)

    def inherits(self) -> bool:
        """Tell whether a deck that this one is built on has a pack in the language."""
        return any(p.is_inherited and p.language == self.language for p in self.editions.packs)

    def command(self, verb: str) -> str:
        """Return a command line for this pack, for the user to copy."""
        return packs.command(verb, self.editions.deck, self.language, self.file.parent)


def existing(deck: Deck, tag: str | None, outside: str | None) -> list[PackLocation]:
    """List the packs in the folder `outside`, or else in the deck. With `tag`, only that one."""
    if tag is None:
        editions = _editions(deck, outside)
        found = editions.outside or [p for p in editions.packs if p.language in editions.languages]
        return list(dict.fromkeys(_unless_misplaced(editions, pack) for pack in _nearest(found)))
    location = for_language(deck, tag, outside)
    if not (location.exists() or (location.inherits() and not outside)):
        start = location.command("lang add")
        raise UsageError(f"there is no {shown(location.file)}. To start it: {start}")
    return [location]


def of_pack(editions: Editions, pack: Pack) -> PackLocation:
    """Locate a pack. In place of an inherited one, locate the deck's own that goes over it."""
    own = editions.deck.folder / "lang" / pack.language / packs.PACK_FILE
    return PackLocation(editions, own if pack.is_inherited else pack.file, pack.language)


def _unless_misplaced(editions: Editions, pack: Pack) -> PackLocation:
    """Refuse a pack in lang/ that has no `deck`, if its title and its ids are another deck's.

    It still builds, but an update would relabel it.
    """
    if pack.source_title and not (pack.deck or pack.is_inherited or pack.owner(editions.deck)):
        raise DeckError([pack.refusal(editions.deck)])
    return of_pack(editions, pack)


def _nearest(found: Sequence[Pack]) -> list[Pack]:
    """Leave out each inherited pack that one of the deck's own lies over."""
    own = {pack.language for pack in found if not pack.is_inherited}
    return [pack for pack in found if not (pack.is_inherited and pack.language in own)]


def for_language(deck: Deck, tag: str, outside: str | None = None) -> PackLocation:
    """Locate a language's pack, which need not exist yet. `outside` is the value of --pack."""
    try:
        language = languages.normalise(tag)
    except ValueError as error:
        raise UsageError(f"{error}. Write one such as de, pl or pt-BR.") from error
    if language == "all":
        raise UsageError("name one language, such as de, pl or pt-BR")
    folder = Path(os.path.abspath(outside or deck.folder / "lang"))  # noqa: PTH100 - keeps links.
    is_one_pack = bool(outside) and (folder.is_file() or (folder / packs.PACK_FILE).exists())
    has_packs = is_one_pack or any(folder.glob(f"*/{packs.PACK_FILE}"))
    editions = _editions(deck, outside if has_packs else None)
    for pack in editions.outside if outside else editions.packs:
        if pack.language == language:
            return _unless_misplaced(editions, pack)
    if is_one_pack:
        raise UsageError(
            f"{shown(folder)} holds a pack in {editions.outside[0].language}, not {language}. "
            "Give each language a folder of its own."
        )
    if language == deck.language and languages.base(language) == "en":
        raise UsageError(
            f"{deck.name} is written in {language}, as deckkit's own words are, so it needs no "
            "pack for that. To reword one, list it under 'strings' in deck.yaml."
        )
    if folder.suffix.lower() == ".zip" and not folder.is_dir():
        raise UsageError(f"there is no {language} pack in {shown(folder)}. Start one in a folder.")
    if folder == deck.folder:
        raise UsageError("a pack needs a folder of its own. Leave out --pack to put it in lang/.")
    folder = folder if outside and not has_packs else folder / language
    return PackLocation(editions, folder / packs.PACK_FILE, language)


def _editions(deck: Deck, outside: str | None) -> Editions:
    """Raise DeckError if the deck has errors: an update would take unread cards for deleted."""
    if faults := errors(deck.problems):
        raise DeckError(faults)
    return Editions(deck, [outside] if outside else [])
