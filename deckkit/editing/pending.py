"""A change to a deck's files that is tried out in memory, and then written in one step."""

from collections import Counter
from pathlib import Path
from typing import Any

from deckkit import files
from deckkit.deck import card_sets, loader, yaml_tree
from deckkit.deck.model import Deck, KeyPath
from deckkit.deck.values import Entries, Items, Value, is_empty
from deckkit.editing import yaml_edit, yaml_patch
from deckkit.editing.editable_file import Conflict, EditableFile, IdChanges, Saved, replace_together
from deckkit.editing.edits import TEXT_GONE
from deckkit.files.deck_files import DeckFiles
from deckkit.l10n.editions import Editions
from deckkit.problems import DeckError, Problem, UsageError, errors


class _PendingFiles(DeckFiles):
    def __init__(self, folder: Path, contents: dict[Path, bytes]) -> None:
        super().__init__(folder)
        self._contents = contents

    def read_bytes(self, path: Path) -> bytes:
        return self._contents[path] if path in self._contents else super().read_bytes(path)


class PendingChange:
    """`deck` is as it was before. It is an edition only to change a card that a pack adds."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self._opened: dict[Path, EditableFile] = {}
        self._contents: dict[Path, bytes] = {}
        self._loaded: Deck | None = None

    def data(self, path: Path) -> bytes:
        return self._contents.get(path, self._file(path).data)

    def text(self, path: Path) -> str:
        return files.decode(self.data(path), path)

    def value_at(self, path: Path, key_path: KeyPath) -> Value | None:
        """Return what a YAML file holds at a key path. Raise Conflict if its shape has changed."""
        value, problems = yaml_tree.parse(self.text(path), path)
        if errors(problems):
            raise DeckError(errors(problems))
        for key in key_path:
            if value is None or is_empty(value):
                return None
            if isinstance(value, Entries) and isinstance(key, str):
                value = value.values.get(key)
            elif isinstance(value, Items) and isinstance(key, int) and key < len(value.values):
                value = value.values[key]
            else:
                raise Conflict(TEXT_GONE)
        return value

    def put(self, path: Path, data: bytes) -> None:
        if path in self._contents or data != self._file(path).data:
            self._contents[path] = data
            if self.deck.source_language or not path.is_relative_to(self.deck.folder / "lang"):
                self._loaded = None

    def put_text(self, path: Path, text: str) -> None:
        if text != self.text(path):
            self.put(path, self._file(path).encode(text))

    def patch(self, path: Path, key_path: KeyPath, value: Any) -> None:
        self.put_text(path, yaml_edit.edited(self.text(path), yaml_patch.at(key_path, value), path))

    def loaded(self) -> Deck:
        """Return the deck as it would be read after the change."""
        if self._loaded is None:
            try:
                deck = loader.read_deck(
                    self.deck.file, _PendingFiles(self.deck.folder, dict(self._contents))
                )
                is_edition = self.deck.source_language
                self._loaded = Editions(deck).edition(self.deck.language) if is_edition else deck
            except DeckError as error:
                raise _refusal(errors(error.problems)[0]) from error
        return self._loaded

    def require_readable(self) -> None:
        """Raise UsageError if the deck would have an error that it does not have now."""
        before, after = (errors(each.problems) for each in (self.deck, self.loaded()))
        after = [each for each in after if each.message != card_sets.NO_CARDS]
        more = Counter(each.code for each in after) - Counter(each.code for each in before)
        known = {each.message for each in before}
        if new := [each for each in after if each.code in more]:
            raise _refusal(min(new, key=lambda each: each.message in known))

    def save(self, what: str, ids: IdChanges = ()) -> Saved:
        self.require_readable()
        contents = {self._file(path): data for path, data in self._contents.items()}
        return replace_together(contents, what, ids)

    def _file(self, path: Path) -> EditableFile:
        if path not in self._opened:
            self._opened[path] = EditableFile(path, self.deck.folder)
        return self._opened[path]


def _refusal(problem: Problem) -> UsageError:
    return UsageError(f"{problem.message}. {problem.hint or ''}".strip())
