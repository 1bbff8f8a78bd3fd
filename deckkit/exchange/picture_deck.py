"""The deck that an import of pictures writes."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from deckkit import files, presets
from deckkit.deck.locate import DECK_FILE
from deckkit.deck.reader import FORMAT
from deckkit.units import Size, mm

MAIN_SET = "main"


class PictureSet(NamedTuple):
    folder: str
    size: Size
    bleed: float | None  # None if its pictures differ, so that each is guessed.
    back: str | None
    card_count: int


class PictureDeck(NamedTuple):
    sets: Mapping[str, PictureSet]
    files: Mapping[str, bytes | Path]  # A path is a file to copy.
    colors: Mapping[str, str]
    report: Sequence[str]  # What was read, guessed and left out.

    def contents(self, title: str, language: str) -> Iterator[tuple[str, bytes]]:
        for name, content in self.files.items():
            yield name, files.read_bytes(content) if isinstance(content, Path) else content
        size = next(iter(self.sets.values())).size
        deck = {
            "format": FORMAT,
            "title": title,
            "language": language,
            "card": {"size": size_name(size)},
            **({"colors": dict(self.colors)} if self.colors else {}),
            "sets": {name: _settings(each, size) for name, each in self.sets.items()},
        }
        yield DECK_FILE, yaml.safe_dump(deck, sort_keys=False, allow_unicode=True).encode()


def size_name(size: Size) -> str:
    """Write a size as deck.yaml and --size take it: as a preset, if it is one."""
    named = (name for name, each in presets.sizes("cards").items() if str(each) == str(size))
    return next(named, f"{mm(size.width)}x{mm(size.height)}mm")


def _settings(cards: PictureSet, usual: Size) -> dict[str, Any]:
    settings = {
        "cards": f"{cards.folder}/",
        "back": cards.back,
        "size": size_name(cards.size) if cards.size != usual else None,
        "picture": {"bleed": f"{round(cards.bleed, 3):g}mm"} if cards.bleed is not None else None,
    }
    return {key: value for key, value in settings.items() if value}
