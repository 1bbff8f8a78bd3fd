"""A printer's saved settings: one small YAML file each, in the user's settings folder."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

import click

from deckkit.deck import cards
from deckkit.deck.reader import FORMAT, ValueReader
from deckkit.files.deck_files import DeckFiles
from deckkit.options import parsing
from deckkit.problems import DeckError, UsageError, errors, suggest

_CHECKS: dict[str, Callable[[str], object]] = {
    "offset": parsing.offset,
    "flip": lambda text: parsing.choice("flip edge", text, parsing.FLIPS),
    "paper": parsing.paper,
    "margin": parsing.margins,
}
KEYS = tuple(_CHECKS)


def settings_folder() -> Path:
    return Path(os.environ.get("DECKKIT_CONFIG") or click.get_app_dir("deckkit"))


def path_of(name: str) -> Path:
    stem = "-".join(name.lower().split())
    if not cards.is_safe_name(stem):
        raise UsageError(f"a printer cannot be called '{name}'. {cards.SAFE_NAME_HINT}")
    return settings_folder() / "printers" / f"{stem}.yaml"


def names() -> list[str]:
    return sorted(path.stem for path in (settings_folder() / "printers").glob("*.yaml"))


def find(name: str) -> dict[str, str]:
    if not (path := path_of(name)).is_file():
        hint = f"{suggest(name, names())} `deckkit calibrate --save NAME` saves one."
        raise UsageError(f"there is no saved printer '{name}'. {hint}")
    reader = ValueReader(DeckFiles(path.parent))
    top = reader.document(path, ("format", *KEYS))
    settings = {}
    for key, check in _CHECKS.items():
        if top and (text := reader.text(top.values.get(key), key)):
            try:
                check(text.value)
            except UsageError as error:
                reader.report("bad-value", str(error), text.place, "Correct it, or save it again.")
            settings[key] = text.value
    if errors(reader.problems):
        raise DeckError(reader.problems)
    return settings


def render(settings: Mapping[str, str]) -> bytes:
    lines = [f"{key}: {' '.join(settings[key].split())}" for key in KEYS if key in settings]
    return "\n".join([f"format: {FORMAT}", *lines, ""]).encode()
