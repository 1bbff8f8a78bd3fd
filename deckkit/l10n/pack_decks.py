"""Which decks to build, where language packs are named with --pack."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from deckkit.deck import loader, locate
from deckkit.deck.model import Deck
from deckkit.files import zips
from deckkit.l10n import inherited_packs, packs
from deckkit.l10n.packs import Pack
from deckkit.problems import DeckError, UsageError, shown


def chosen(names: Sequence[str], outside: Sequence[str]) -> dict[Path, Sequence[str]]:
    """Return each deck.yaml with its packs. With no `names`, the decks are those of the packs.

    Raise UsageError if a named deck would refuse a pack, so that no other is built first.
    """
    if not outside or len(names) == 1:
        return dict.fromkeys(locate.deck_files(names), outside)
    found = [pack for name in outside for pack in packs.in_folder(name)]
    if unread := [problem for pack in found if not pack.readable for problem in pack.problems]:
        raise DeckError(unread)
    read = cache(_read)
    if names:
        files = locate.deck_files(names)
        for deck in filter(None, map(read, files)):
            for pack in found:
                inherited_packs.from_outside(pack, deck)
        return dict.fromkeys(files, outside)

    def takes(file: Path, pack: Pack) -> bool:
        deck = read(file)
        return deck is None or pack.owner(deck) is not None  # Its build says what is wrong.

    def decks_of(pack: Pack) -> list[Path]:
        implied = locate.deck_files([])
        is_here = implied == [Path.cwd() / locate.DECK_FILE]
        if is_here and takes(implied[0], pack):
            return implied
        for group in (implied, *([file] for file in _nearby(pack))):
            if pack.deck:
                own = [file for file in group if file.parent.name == pack.deck.value]
            else:
                own = [f for f in group if (deck := read(f)) and pack.owner(deck) is deck]
            if own:
                return own
        whose = f"the deck '{pack.deck.value}'" if pack.deck else "a deck"
        raise UsageError(
            f"{shown(pack.file)} translates {whose} that is not here. Name that deck's folder."
        )

    files = [file for pack in found for file in decks_of(pack)]
    return {file: [str(pack.file) for pack in found if takes(file, pack)] for file in files}


def _read(file: Path) -> Deck | None:
    with contextlib.suppress(DeckError):
        return loader.read_deck(file)
    return None


def _nearby(pack: Pack) -> Iterator[Path]:
    """Yield the deck that a pack lies in, then those beside it and here, then the bundled ones."""
    if (around := pack.folder.parent.parent / locate.DECK_FILE).is_file():
        yield around
    yield from locate.decks_under((zips.archive_of(pack.file) or pack.folder).parent)
    yield from locate.decks_under(Path.cwd())
    yield from locate.bundled()
