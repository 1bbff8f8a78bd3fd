"""A quick count of a deck's cards, to refuse too many before any is read. It may count too few."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from deckkit import files
from deckkit.deck import cards, yaml_tree
from deckkit.deck.reader import ValueReader
from deckkit.problems import DeckError, Fault, Place

Tally = Iterable[tuple[Place, int]]  # Where a card starts, and how many it adds.

_QUICK_TO_READ = 2000  # So few are read in full, to name the card and find all other problems.
_LIST = re.compile(
    rb"(?:\A|\n *cards:[ \r]*+(?:#.*+)?(?=\n))(?:\n(?:---)?[ \r]*+(?:#.*+)?(?=\n))*+"
    rb"(?=\n( {0,40})- )"
)
# An item, its copies, or a line that ends the list.
_LINE = rb"\n(?: {%d}(?:(- )|  (?=copies:))(?:copies: +([0-9]{1,30}))?|( {0,%d}[^\s#]))"


class Census:
    def __init__(self, reader: ValueReader) -> None:
        self.reader = reader
        self.entries = self.total = 0
        self.excess: Place | None = None
        self._files: dict[Path, list[tuple[Place, int]]] = {}

    def add(self, tally: Tally) -> None:
        """Raise DeckError as soon as there are too many."""
        for place, count in tally:
            self.entries, self.total = self.entries + 1, self.total + count
            if self.total > cards.MOST_CARDS:
                self.excess = self.excess or place
                if self.entries > _QUICK_TO_READ:
                    cards.report_too_many(self.excess, self.reader)
                    raise DeckError(self.reader.problems)

    def add_yaml(self, path: Path) -> None:
        """Count a file's block lists of cards, without parsing it."""
        self.add(self._files[path] if path in self._files else self._listed(path))

    def _listed(self, path: Path) -> Iterator[tuple[Place, int]]:
        kept = self._files[path] = []
        try:
            data = b"\n" + files.read_bytes(path).removeprefix(b"\xef\xbb\xbf")
        except Fault:  # Reading it in full will say so.
            return
        if data.count(b"\n") > yaml_tree.MOST_MARKS:
            return
        line = counted_to = position = 0
        while start := _LIST.search(data, position):
            indent, position = len(start[1]), len(data)
            for match in re.compile(_LINE % (indent, indent)).finditer(data, start.end()):
                item, copies, ending = match.groups()
                if ending:
                    position = match.start()
                    break
                if item:
                    line += data.count(b"\n", counted_to, match.end())
                    counted_to = match.end()
                kept.append((Place(path, line), bool(item) + max(int(copies or 1) - 1, 0)))
                yield kept[-1]
