"""Patches, which say how to change the data of a YAML file.

A patch has the shape of the document. A mapping is merged into what is there, None removes a key,
and anything else replaces the value. Whole-number keys address a list, and past its end append:

    {"sets": {"white": {"cards": {2: {"keyword": "tea"}, 99: "A new card."}}}}

A new key is inserted beside its neighbours in the patch. To list a neighbour without changing it,
give it the value {}.
"""

import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from deckkit.deck.model import KeyPath
from deckkit.editing.yaml_nodes import LINE_BREAK
from deckkit.editing.yaml_style import noted

Patch = Mapping[Any, Any]


def at(key_path: KeyPath, value: Any) -> Any:
    """Return the patch that sets the value at a key path."""
    for key in reversed(key_path):
        value = {key: value}
    return value


def difference(old: Any, new: Any) -> Any:
    """Return the patch that turns one value into another, and touches only what differs."""
    if not (old and new and any(isinstance(old, t) and isinstance(new, t) for t in (list, dict))):
        return new
    old, new = (dict(enumerate(each)) if isinstance(each, list) else each for each in (old, new))
    return {key: difference(old.get(key), new.get(key)) for key in {**new, **old}}


def has_notes(patch: Any) -> bool:
    note, value = noted(patch).note, noted(patch).value
    return bool(note) or (isinstance(value, Mapping) and any(map(has_notes, value.values())))


def is_for_list(patch: Patch) -> bool:
    return any(isinstance(key, int) for key in patch)


def patched(data: Any, patch: Any) -> Any:
    """Return the data as the patch would leave it, with the patch's notes."""
    if not isinstance(patch, Mapping):
        return patch
    if not patch:
        return patch if data is None else data
    if is_for_list(patch):
        items = dict(enumerate(data if isinstance(data, list) else ()))
        items |= {index: patched(items.get(index), patch[index]) for index in sorted(patch)}
        return [item for item in items.values() if item is not None]
    given = data if isinstance(data, dict) else {}
    new_keys = {noted(item).old_key: key for key, item in patch.items()}
    result = {new_keys.get(key, key): item for key, item in given.items()}
    for key, item in patch.items():
        change = noted(item)
        old = given.get(change.old_key or key)
        result[key] = replace(change, value=patched(old, change.value))
    return {key: item for key, item in result.items() if noted(item).value is not None}


def comparable(value: Any) -> Any:
    """Normalise a value as the loader would, for comparison. All empty values become ""."""
    value = noted(value).value
    if isinstance(value, Mapping):
        return {key: comparable(item) for key, item in value.items()} or ""
    if isinstance(value, list):
        return [comparable(item) for item in value] or ""
    return unicodedata.normalize("NFC", LINE_BREAK.sub("\n", str(value)))
