"""Reading values as numbers, sizes and so on. A wrong one is reported, and reading goes on."""

import copy
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeVar

from deckkit import languages, presets
from deckkit.deck import yaml_tree
from deckkit.deck.values import Entries, Items, Text, Value, is_empty
from deckkit.files.deck_files import DeckFiles
from deckkit.problems import Fault, Place, Problem, excerpt, suggest
from deckkit.tables import Table
from deckkit.units import Size, parse_length

FORMAT = 1
SHORTEST_SIDE, LONGEST_SIDE = 10, 1000
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_KINDS = {Text: "text", Items: "a list", Entries: "a mapping"}

T = TypeVar("T")


class ValueReader:
    """Reads the values of one deck, pack or settings file, whose paths start from `folder`."""

    def __init__(self, files: DeckFiles, folder: Path | None = None) -> None:
        self.files, self.folder = files, folder or files.folder
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        # Several sets may name one file, which is read once.
        self._documents: dict[Path, Value | None] = {}
        self.sheets: dict[tuple[object, ...], list[Table]] = {}

    def with_files(self, files: DeckFiles) -> "ValueReader":
        """Return a reader of other files, whose problems and notes are this one's."""
        other = copy.copy(self)
        other.files = files
        return other

    def report(
        self, code: str, message: str, place: Place, hint: str, card: str | None = None
    ) -> None:
        self.problems.append(Problem(code, message, place, hint, card))

    def yaml(self, path: Path, unsaved: str | None = None) -> Value | None:
        """Parse a file, or the `unsaved` text in its place."""
        if path not in self._documents:
            self._documents[path], problems = (
                yaml_tree.read(path, self.files)
                if unsaved is None
                else yaml_tree.parse(unsaved, path)
            )
            self.problems += problems
        return self._documents[path]

    def document(
        self, path: Path, keys: Collection[str], unsaved: str | None = None
    ) -> Entries | None:
        """Read a file that states its `format`; return None if nothing in it can be trusted."""
        value = self.yaml(path, unsaved)
        if value is None:
            return None
        if not isinstance(value, Entries):
            hint = f"Start it with 'format: {FORMAT}', then one 'key: value' a line."
            self.report("bad-value", f"{path.name} holds no settings", value.place, hint)
            return None
        version = self.count(value.values.get("format"), "format")
        if version and version > FORMAT:
            message = f"this is format {version}, and this deckkit reads up to format {FORMAT}"
            hint = "Upgrade deckkit."
            self.report("newer-format", message, value.keys["format"], hint)
            return None
        return self.entries(value, path.name, keys)

    def entries(
        self, value: Value | None, what: str, keys: Collection[str] | None = None
    ) -> Entries:
        """Read a mapping, which may hold only `keys` if they are given."""
        if not isinstance(value, Entries):
            if value is not None and not is_empty(value):
                hint = "Write one 'key: value' a line, indented below it and with no '- '."
                hint += f" Its keys are: {', '.join(keys)}." if keys else ""
                self._wrong_kind(value, what, "a mapping", hint)
            return Entries({}, {}, value.place if value else Place(self.folder))
        for key, place in value.keys.items():
            if keys is not None and key not in keys:
                hint = suggest(key[:80], keys)
                if "sets" in keys and key in ("cards", "white", "black"):
                    hint = "Cards belong to a set: write 'sets:', its name below, then 'cards:'."
                self.report("unknown-key", f"{what} has no key {excerpt(key, 80)}", place, hint)
        return value

    def items(self, value: Value | None, what: str) -> tuple[Value, ...]:
        if isinstance(value, Items):
            return value.values
        if value is not None and not is_empty(value):
            self._wrong_kind(value, what, "a list", "Start each item with '- '.")
        return ()

    def names(self, value: Value | None, what: str) -> tuple[Text, ...]:
        """Read a list of texts, or a single one."""
        if isinstance(value, Text):
            return () if is_empty(value) else (value,)
        return tuple(text for item in self.items(value, what) if (text := self.text(item, what)))

    def texts(self, value: Value | None, what: str) -> dict[str, Text]:
        """Read a mapping of texts, which may be empty."""
        given = self.entries(value, what).values.items()
        return {key: t for key, item in given if (t := self.text(item, key, may_be_empty=True))}

    def text(self, value: Value | None, what: str, *, may_be_empty: bool = False) -> Text | None:
        if value is None:
            return None
        if not isinstance(value, Text):
            self._wrong_kind(value, what, "text", "Put it in quotes.")
            return None
        if is_empty(value) and not may_be_empty:
            hint = "Give it a value or remove it. A value that starts with '#' needs quotes."
            self.report("bad-value", f"'{what}' is empty", value.place, hint)
            return None
        return value

    def parsed(
        self, value: Value | None, what: str, parse: Callable[[str], T], hint: str
    ) -> T | None:
        """Read a text through `parse`, which refuses it with ValueError or KeyError."""
        if (text := self.text(value, what)) is None:
            return None
        try:
            return parse(text.value.strip())
        except (ValueError, KeyError):
            self.report("bad-value", f"'{what}' cannot be {excerpt(text.value)}", text.place, hint)
            return None

    def count(self, value: Value | None, what: str, least: int = 1) -> int | None:
        def parse(text: str) -> int:
            if not re.fullmatch("[0-9]{1,30}", text) or int(text) < least:
                raise ValueError
            return int(text)

        return self.parsed(value, what, parse, f"Write a whole number, {least} or more.")

    def switch(self, value: Value | None, what: str) -> bool | None:
        return self.parsed(value, what, lambda t: _SWITCHES[t.lower()], "Write true or false.")

    def length(self, value: Value | None, what: str) -> float | None:
        def parse(text: str) -> float:
            if not 0 < (length := parse_length(text)) <= LONGEST_SIDE:
                raise ValueError
            return length

        return self.parsed(value, what, parse, "Write a length above zero, such as 40mm or 1.5in.")

    def size(self, value: Value | None, *tables: str) -> Size | None:
        def parse(text: str) -> Size:
            size = presets.size(text, *tables)
            if min(size) < SHORTEST_SIDE or max(size) > LONGEST_SIDE:
                raise ValueError
            return size

        typed = value.value[:80] if isinstance(value, Text) else ""
        names = [name for table in tables for name in presets.sizes(table)]
        hint = (
            f"Write width x height, such as 63x88mm, each from {SHORTEST_SIDE} to {LONGEST_SIDE} "
            f"mm, or a preset. {suggest(typed, names)}"
        )
        return self.parsed(value, "size", parse, hint)

    def language(self, value: Value | None) -> str | None:
        hint = "Write a language tag, such as en, pl or pt-BR."
        return self.parsed(value, "language", languages.normalise, hint)

    def file(self, name: Text) -> Path | None:
        try:
            return self.files.find(name.value.strip(), [self.folder])
        except Fault as fault:
            self.problems.append(fault.at(name.place))
            return None

    def _wrong_kind(self, value: Value, what: str, wanted: str, hint: str) -> None:
        named = what if what.endswith("'") else f"'{what}'"
        message = f"{named} should be {wanted}, but this is {_KINDS[type(value)]}"
        self.report("bad-value", message, value.place, hint)
