"""A field that is a list or a mapping is translated text by text, each under a path.

In `abilities[2].name`, list items count from 1.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from deckkit.deck.values import Entries, Items, Text, Value


def texts_in(path: str, value: Value) -> Iterator[tuple[str, Text]]:
    """Yield each text in a value, with its path."""
    if isinstance(value, Text):
        yield path, value
    elif isinstance(value, Items):
        for number, item in enumerate(value.values, 1):
            yield from texts_in(f"{path}[{number}]", item)
    else:
        for key, item in value.values.items():
            yield from texts_in(f"{path}.{key}", item)


def flattened(values: Mapping[str, Value]) -> dict[str, Text]:
    return {path: text for name, value in values.items() for path, text in texts_in(name, value)}


def with_texts(path: str, value: Value, change: Callable[[str, Text], Text]) -> Value:
    """Return a value of the same shape, with each of its texts changed."""
    if isinstance(value, Text):
        return change(path, value)
    if isinstance(value, Items):
        items = enumerate(value.values, 1)
        return replace(value, values=tuple(with_texts(f"{path}[{n}]", v, change) for n, v in items))
    entries = {key: with_texts(f"{path}.{key}", v, change) for key, v in value.values.items()}
    return Entries(entries, value.keys, value.place)


def nested(texts: Mapping[str, Any], shapes: Mapping[str, Value]) -> dict[str, Any]:
    """Turn paths back into the lists and mappings of the card whose fields are `shapes`.

    The result is a patch for `yaml_edit`: a list is a mapping by index.
    """
    inner = {
        path: name
        for name, value in shapes.items()
        if not isinstance(value, Text)
        for path, _ in texts_in(name, value)
    }
    return {
        inner.get(path, path): _patch(inner[path], shapes[inner[path]], texts)
        if path in inner
        else t
        for path, t in texts.items()
    }


def _patch(path: str, value: Value, texts: Mapping[str, Any]) -> Any:
    if isinstance(value, Text):
        return texts.get(path, "")
    if isinstance(value, Items):
        return {n: _patch(f"{path}[{n + 1}]", item, texts) for n, item in enumerate(value.values)}
    patch = {key: _patch(f"{path}.{key}", item, texts) for key, item in value.values.items()}
    return {key: item for key, item in patch.items() if item or f"{path}.{key}" in texts}
