"""Finding the file that holds a language's pack, or that will hold it."""

import os
from pathlib import Path
from typing import NamedTuple

from deckkit import languages
from deckkit.deck.model import Deck
from deckkit.l10n import packs
from deckkit.l10n.editions import Editions
from deckkit.problems import DeckError, UsageError, errors, shown


class PackLocation(NamedTuple):
    editions: Editions
    file: Path
    language: str

    def exists(self) -> bool:
        return os.path.lexists(self.file)

    def command(self, verb: str) -> str:
        """Return a command line for this pack, for the user to copy."""
        return packs.command(verb, self.editions.deck, self.language, self.file.parent)


def existing(deck: Deck, tag: str | None, outside: str | None) -> list[PackLocation]:
    """List the packs in the folder `outside`, or else in the deck. With `tag`, only that one."""
    if tag is None:
        editions = _editions(deck, outside)
        found = editions.outside or editions.packs
        return [PackLocation(editions, pack.file, pack.language) for pack in found]
    if not (location := for_language(deck, tag, outside)).exists():
        start = location.command("lang add")
        raise UsageError(f"there is no {shown(location.file)}. To start it: {start}")
    return [location]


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
            return PackLocation(editions, pack.file, language)
    if is_one_pack:
        raise UsageError(
            f"{shown(folder)} holds a pack in {editions.outside[0].language}, not {language}. "
            "Give each language a folder of its own."
        )
    if language == deck.language:
        raise UsageError(f"{deck.name} is written in {language}, so it needs no pack for that")
    if folder == deck.folder:
        raise UsageError("a pack needs a folder of its own. Leave out --pack to put it in lang/.")
    folder = folder if outside and not has_packs else folder / language
    return PackLocation(editions, folder / packs.PACK_FILE, language)


def _editions(deck: Deck, outside: str | None) -> Editions:
    """Raise DeckError if the deck has errors: an update would take unread cards for deleted."""
    if faults := errors(deck.problems):
        raise DeckError(faults)
    return Editions(deck, [outside] if outside else [])
