"""The decks that a deck extends or expands: finding them, and inheriting their settings."""

import os
from collections.abc import Collection, Sequence
from itertools import pairwise
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, NoReturn

from deckkit import resources
from deckkit.deck import locate
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Text, Value, is_empty
from deckkit.files.deck_files import DeckFiles
from deckkit.problems import DeckError, Fault, Place, Problem, excerpt, shown, suggest

MOST_BASES = 8
_NEVER_INHERITED = ("extends", "expands", "drop")
_NOT_FOR_EXPANSIONS = ("selections", "title", "version", "players", "box", "checks", "mark")


class Layer(NamedTuple):
    """One deck.yaml, as it was written."""

    file: Path
    top: Entries
    problems: tuple[Problem, ...]

    @property
    def folder(self) -> Path:
        return self.file.parent

    @property
    def expands(self) -> bool:
        return "expands" in self.top.values

    @property
    def relation(self) -> str:
        return "expands" if self.expands else "extends"


def layers(file: Path, files: DeckFiles, keys: Collection[str]) -> list[Layer]:
    """Read a deck.yaml, its base's, and so on. Raise DeckError if any of them is unusable."""
    found = [_layer(file, files, keys)]
    while found[-1].relation in found[-1].top.values:
        try:
            found.append(_layer(_base_of(found), files, keys))
        except Fault as fault:
            problem = fault.at(found[-1].top.keys[found[-1].relation])
            raise DeckError([*(p for each in found for p in each.problems), problem]) from fault
    return [
        each._replace(problems=(*each.problems, *_misplaced_keys(found[index:])))
        for index, each in enumerate(found)
    ]


def find(name: str, folder: Path) -> Path:
    """Return the deck.yaml of a base for the deck in `folder`: beside it, or else bundled."""
    last_part = PureWindowsPath(name).name
    if last_part != name or name in ("", "..") or "\0" in name:
        hint = "Keep its folder beside this deck's, and write only the folder's name."
        raise Fault(
            "outside-deck", f"the base {excerpt(name, 80)} is a path, not a name", hint=hint
        )
    others = [*locate.bundled(), *locate.decks_under(folder.parent)]
    known = {file.parent.name: file for file in others if file.parent != folder}
    if name in known:
        return known[name]
    if name == folder.name:
        _refuse_circle([name, name])
    message = f"there is no deck {excerpt(name, 80)} beside this one, or bundled with deckkit"
    raise Fault("missing-file", message, hint=suggest(name[:80], known))


def settings(layers: Sequence[Layer]) -> Entries:
    """Return what the first layer states, with all that it inherits."""
    own, *others = layers
    if not others:
        return own.top
    left_out = (*_NEVER_INHERITED, *(_NOT_FOR_EXPANSIONS if own.expands else ()))
    return merged(without(settings(others), left_out), own.top)


def merged(inherited: Entries, stated: Entries) -> Entries:
    """Merge mappings key by key, at any depth. Any other value that is stated wins whole."""
    values = dict(inherited.values)
    for key, value in stated.values.items():
        values[key] = _merged_value(values[key], value) if key in values else value
    return Entries(values, inherited.keys | stated.keys, stated.place)


def without(entries: Entries, keys: Collection[str]) -> Entries:
    values = {key: value for key, value in entries.values.items() if key not in keys}
    return Entries(values, {key: entries.keys[key] for key in values}, entries.place)


def of_same_product(layers: Sequence[Layer]) -> Sequence[Layer]:
    """Return the layers whose cards and rules the deck has: an expansion has none of its base's."""
    ends = (index for index, each in enumerate(layers, 1) if each.expands)
    return layers[: next(ends, len(layers))]


def notes(layers: Sequence[Layer]) -> list[str]:
    def where(base: Layer) -> str:
        is_bundled = base.folder.parent == resources.DECKS
        return "which comes with deckkit" if is_bundled else f"in {shown(base.folder)}"

    return [
        f"{each.folder.name} {each.relation} {base.folder.name}, {where(base)}."
        for each, base in pairwise(layers)
    ]


def _merged_value(inherited: Value, stated: Value) -> Value:
    if not isinstance(inherited, Entries):
        return stated
    if is_empty(stated):  # A key with nothing but comments below it.
        return inherited
    if not isinstance(stated, Entries) or "hex" in stated.values:  # Old inks suit no new colour.
        return stated
    return merged(inherited, stated)


def _layer(file: Path, files: DeckFiles, keys: Collection[str]) -> Layer:
    reader = ValueReader(files.with_roots([file.parent]))
    try:
        top = reader.document(reader.files.file_at(file), keys)
    except Fault as fault:
        raise DeckError([fault.at(Place(file))]) from fault
    if top is None:
        raise DeckError(reader.problems)
    return Layer(file, top, tuple(reader.problems))


def _base_of(found: Sequence[Layer]) -> Path:
    """Return the deck.yaml that the last of these layers names."""
    layer = found[-1]
    name = layer.top.values[layer.relation]
    if layer.expands and "extends" in layer.top.values:
        hint = "Keep 'extends' for a changed edition, or 'expands' for more cards to shuffle in."
        raise Fault("bad-value", "a deck cannot both extend and expand another", hint=hint)
    if not isinstance(name, Text) or is_empty(name):
        hint = f"Write one name, as in '{layer.relation}: gentlemens-cards'."
        raise Fault("bad-value", f"'{layer.relation}' should name a deck", hint=hint)
    file = find(name.value.strip(), layer.folder)
    if any(os.path.samefile(file.parent, each.folder) for each in found):  # noqa: PTH121
        _refuse_circle([*(each.folder.name for each in found), file.parent.name])
    if len(found) > MOST_BASES:
        message = f"the deck is built on more than {MOST_BASES} others"
        raise Fault("limit", message, hint="Join some of them.")
    return file


def _refuse_circle(names: Sequence[str]) -> NoReturn:
    message = f"a deck cannot be built on itself, and here is a circle: {' -> '.join(names)}"
    raise Fault("bad-value", message, hint="Name another deck, or remove this line.")


def _misplaced_keys(layers: Sequence[Layer]) -> list[Problem]:
    own, problems = layers[0], []
    if "drop" in own.top.keys and "extends" not in own.top.keys:
        hint = "Remove it. Only a deck that 'extends' another inherits cards."
        message = "there are no inherited cards to drop"
        problems.append(Problem("bad-value", message, own.top.keys["drop"], hint))
    if "mark" in own.top.keys and not any(each.expands for each in layers):
        hint = "Remove it, or name the base with 'expands'."
        message = "only an expansion has a mark"
        problems.append(Problem("bad-value", message, own.top.keys["mark"], hint))
    return problems
