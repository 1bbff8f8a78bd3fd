"""Moving, repeating and removing the items of a YAML list, or the entries of a mapping, as typed.

An item's own comments are those on its lines, indented below it, and right above it.
"""

import re
import textwrap
from collections.abc import Sequence
from functools import reduce
from operator import getitem
from pathlib import Path

import yaml

from deckkit.deck.model import KeyPath
from deckkit.editing import yaml_edit
from deckkit.editing.yaml_nodes import YamlNode, YamlText


def arranged(text: str, key_path: KeyPath, order: Sequence[int], file: Path) -> str:
    """Put a list's items in this order, which may repeat some and leave others out.

    The comments above an item that is left out stay, since they may be a heading.
    """
    data = yaml_edit.data_of(text := text.replace("\ufeff", ""), file)
    items = reduce(getitem, key_path, data)
    items[:] = [items[index] for index in order]
    listed = _Members(text, key_path)
    return yaml_edit.verified([listed.arranged(order)] if listed.all else [], data, text, file)


def commented_out(text: str, key_path: KeyPath, key: str, heading: str, file: Path) -> str:
    """Turn an entry of a mapping into a comment at the end of the file, with its own comments."""
    data = yaml_edit.data_of(text := text.replace("\ufeff", ""), file)
    del reduce(getitem, key_path, data)[key]
    listed, results = _Members(text, key_path), []
    for index in (index for index, each in enumerate(listed.all) if each.key == key):
        rest = listed.arranged([at for at in range(len(listed.all)) if at != index], keep=False)
        lines = [heading, *textwrap.dedent(listed.whole(index)).strip("\n").split("\n")]
        results.append("\n".join([rest.rstrip("\n"), "", *(f"# {x}".rstrip() for x in lines), ""]))
    return yaml_edit.verified(results, data, text, file)


class _Members(YamlText):
    """The members of the list or mapping at a key path. It has none if it is only an alias."""

    def __init__(self, text: str, key_path: KeyPath) -> None:
        super().__init__(text)
        assert self.root
        self.node, self._key = self.root, None
        for key in key_path:
            self._key = next((each for each in self.members(self.node) if each.key == key), None)
            self.node = self._key.value if self._key else YamlNode(None, 0, 0)
        self.all = self.members(self.node)
        # Of each member of a block: where its comments start, where it starts, and where it ends.
        self._spans: list[tuple[int, int, int]] = []
        for each in () if self.node.is_flow else self.all:
            start = self.line_start(each.start)
            # The comments that open a file are its heading, and not its first item's.
            above = self.comments_above(each.start, self._spans[-1][2] if self._spans else 0)
            top = (above[0][0] if above else 0) or start
            self._spans.append((top, start, self.end_of(each.value, self.column(each.start))))

    def whole(self, index: int) -> str:
        if self.node.is_flow:
            return self.text[self.all[index].start : self.all[index].value.end]
        return self.text[self._spans[index][0] : self._spans[index][2]]

    def arranged(self, order: Sequence[int], *, keep: bool = True) -> str:
        """With `keep`, leave the comments that were above a member that is left out."""
        is_copy = [at > 0 and order[at - 1] == index for at, index in enumerate(order)]
        texts = [
            (None, self._copy(index)) if copied else (index, self.whole(index))
            for index, copied in zip(order, is_copy, strict=True)
        ]
        if self.node.is_flow:
            new = self.flow_with(self.node, texts)
            return self.text[1 : self.node.start] + new + self.text[self.node.end :]
        pieces, done, kept = [], 0, set(order)
        waiting = texts[::-1]
        for index, (top, start, end) in enumerate(self._spans):
            pieces.append(self.text[done:top])
            done = end
            if index in kept:
                piece = waiting.pop()[1]
                is_under_heading = index == 0 and not re.search("\n *(?![ #])", pieces[0])
                gap = "\n" if is_under_heading and piece.lstrip().startswith("#") else ""
                pieces.append(gap + piece)
                while waiting and waiting[-1][0] is None:
                    pieces.append(waiting.pop()[1])
            elif keep and top < start:
                pieces.append(self.text[top:start] + ("" if self._is_blank_below(end) else "\n"))
            elif pieces[-1].endswith("\n") and self._is_blank_below(end):
                pieces[-1] = pieces[-1][:-1]
        result = "".join([*pieces, self.text[done:]])
        if self._key and not order and self.node.is_list:
            colon = self.text.index(":", self._key.start) + 1
            result = f"{result[:colon]} []{result[colon:]}"
        return result[1:]

    def _is_blank_below(self, end: int) -> bool:
        return not self.text[end : self.line_end(end + 1)].strip()

    def _copy(self, index: int) -> str:
        """Return a member's text without its anchors, which must each name one value."""
        member = self.all[index]
        start, end = member.start, member.value.end
        if not self.node.is_flow:
            _, start, end = self._spans[index]
        pieces = []
        for node in member.value.walk():
            if node.event.anchor and not isinstance(node.event, yaml.AliasEvent):
                name = f"&{node.event.anchor}"
                at = self.text.index(name, node.start)
                pieces.append(self.text[start:at].removesuffix(" "))
                start = at + len(name)
        return "".join([*pieces, self.text[start:end]])
