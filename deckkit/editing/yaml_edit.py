"""Changing values in a YAML file while every other character stays where it is.

A library that loads and dumps would also reflow, requote and reindent what a person typed.

A patch has the shape of the document. A mapping is merged into what is there, None removes a key,
and anything else replaces the value. Whole-number keys address a list, and past its end append:

    {"sets": {"white": {"cards": {2: {"keyword": "tea"}, 99: "A new card."}}}}

A new key is inserted beside its neighbours in the patch. To list a neighbour without changing it,
give it the value {}.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from deckkit.deck import yaml_tree
from deckkit.deck.values import bare
from deckkit.editing import yaml_style
from deckkit.editing.yaml_style import NOTE, Noted, noted
from deckkit.problems import DeckError, Place, Problem, errors

Patch = Mapping[Any, Any]
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_BREAK = re.compile("\r\n?|[\u2028\u2029]")
_COMMENT = re.compile("#.*")


def edited(text: str, patch: Patch, file: Path) -> str:
    """Return the patched text. Raise DeckError if it would not read back as intended."""
    source = text.replace("\ufeff", "")  # The loader ignores these too.
    tree, problems = yaml_tree.parse(source, file)
    if tree is None or errors(problems):
        raise DeckError(problems)
    data = bare(tree)
    wanted = _comparable(_patched(data, patch))
    # Try block scalars (|-) first, then quotes: a block may swallow an indented comment below it.
    for blocks in (True, False):
        if (result := _YamlEditor(source, blocks).apply(data, patch)) == source:
            if _comparable(data) == wanted:
                return text
            break
        tree, problems = yaml_tree.parse(result, file)
        if tree is not None and not errors(problems) and _comparable(bare(tree)) == wanted:
            return result
    message = "deckkit cannot make this change without disturbing the rest of the file"
    hint = "Write out in full any value that is shared through &name and *name, and try again."
    anchor = re.search(r"[:-] +&\S", source)
    line = source.count("\n", 0, anchor.start()) + 1 if anchor else 1
    raise DeckError([Problem("bad-value", message, Place(file, line), hint)])


def _is_for_list(patch: Patch) -> bool:
    return any(isinstance(key, int) for key in patch)


def _patched(data: Any, patch: Any) -> Any:
    """Return the data as the patch would leave it, with the patch's notes."""
    if not isinstance(patch, Mapping):
        return patch
    if not patch:
        return patch if data is None else data
    if _is_for_list(patch):
        items = dict(enumerate(data if isinstance(data, list) else ()))
        items |= {index: _patched(items.get(index), patch[index]) for index in sorted(patch)}
        return [item for item in items.values() if item is not None]
    result = dict(data) if isinstance(data, dict) else {}
    for key, item in patch.items():
        change = noted(item)
        old = result.pop(change.old_key, None) if change.old_key else result.get(key)
        result[key] = replace(change, value=_patched(old, change.value))
    return {key: item for key, item in result.items() if noted(item).value is not None}


def _comparable(value: Any) -> Any:
    """Normalise a value as the loader would, for comparison. All empty values become ""."""
    value = noted(value).value
    if isinstance(value, Mapping):
        return {key: _comparable(item) for key, item in value.items()} or ""
    if isinstance(value, list):
        return [_comparable(item) for item in value] or ""
    return unicodedata.normalize("NFC", _LINE_BREAK.sub("\n", str(value)))


@dataclass
class _YamlNode:
    """A YAML value, with its offsets in the text."""

    event: Any
    start: int
    end: int
    children: list["_YamlNode"] = field(default_factory=list)

    def is_block(self, kind: type) -> bool:
        return isinstance(self.event, kind) and not getattr(self.event, "flow_style", False)

    def leaves(self) -> Iterator["_YamlNode"]:
        if isinstance(self.event, yaml.ScalarEvent):
            yield self
        for child in self.children:
            yield from child.leaves()


def _root(text: str) -> _YamlNode | None:
    stack = [_YamlNode(None, 0, 0)]
    # As in yaml_tree, U+2028 must not end a line of the file.
    events: Iterator[Any] = yaml.parse(_LINE_BREAK.sub("\ufdd0", text), _LOADER)
    for event in events:
        node = _YamlNode(event, event.start_mark.index, event.end_mark.index)
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(node)
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = stack.pop()
            closed.end = node.end if closed.event.flow_style else closed.children[-1].end
            stack[-1].children.append(closed)
        elif isinstance(event, yaml.NodeEvent):
            # The parser counts the blank lines below a block scalar as part of it.
            node.end = node.start + len(text[node.start : node.end].rstrip(" \n"))
            stack[-1].children.append(node)
    return next((node for node in stack[0].children if node.end > node.start), None)


class _YamlEditor:
    """Collects splices of the text. A line is added or removed with the line end before it."""

    def __init__(self, text: str, blocks: bool) -> None:
        self.text, self.blocks = "\n" + text, blocks
        self.splices: list[tuple[int, int, str]] = []

    def apply(self, data: Any, patch: Patch) -> str:
        root = _root(self.text)
        if not (root and self._merge(root, data, patch)):
            whole = _patched(data, patch)
            if _comparable(whole) != _comparable(data):
                end = len(self.text.rstrip("\n"))
                start, end = (root.start - 1, root.end) if root else (end, end)
                comments = self._comments(root, start, end) if root else []
                self._put_lines(start, end, [*comments, *yaml_style.lines(whole, 0, self.blocks)])
        pieces, done = [], 0
        for start, end, new in sorted(self.splices, key=lambda splice: splice[:2]):
            pieces += [self.text[done:start], new]
            done = max(done, end)
        return "".join([*pieces, self.text[done:]])[1:]

    def _merge(self, node: _YamlNode, data: Any, patch: Any) -> bool:
        """Patch inside a block list or mapping. Return False if the node must be replaced."""
        if not (patch and isinstance(patch, Mapping)):
            return isinstance(patch, Mapping)
        if _is_for_list(patch) and node.is_block(yaml.SequenceStartEvent):
            self._merge_list(node, data, patch)
        elif not _is_for_list(patch) and node.is_block(yaml.MappingStartEvent):
            self._merge_mapping(node, data, patch)
        else:
            return False
        return True

    def _merge_list(self, node: _YamlNode, data: list[Any], patch: Patch) -> None:
        items = node.children
        dashes = [self.text.rfind("-", 0, item.start) for item in items]
        column = self._column(dashes[0])
        for index in patch.keys() & range(len(items)):
            if patch[index] is None:
                self._remove(dashes[index], items[index])
            elif not self._merge(items[index], data[index], patch[index]):
                self._replace(dashes[index] + 1, column, items[index], data[index], patch[index])
        new = [_patched(None, patch[index]) for index in sorted(patch) if index >= len(items)]
        end = self._end_of(node, column)
        self._put_lines(end, end, list(yaml_style.lines(new, column, self.blocks)))

    def _merge_mapping(self, node: _YamlNode, data: dict[str, Any], patch: Patch) -> None:
        keys, values = node.children[::2], node.children[1::2]
        names = (unicodedata.normalize("NFC", getattr(key.event, "value", "")) for key in keys)
        order = {name: index for index, name in enumerate(names)}
        column = self._column(keys[0].start)
        new: dict[int, dict[str, Noted]] = {}  # By the index of the key that they follow.
        after, first = -1, None
        for name, item in patch.items():
            change = noted(item)
            old = change.old_key or name
            if (index := order.get(old)) is None:
                value = _patched(data.get(old), change.value)  # '<<' may have merged it in.
                is_inherited = old in data and _comparable(value) == _comparable(data[old])
                if value is not None and not is_inherited:
                    new.setdefault(after, {})[name] = replace(change, value=value)
                continue
            key = keys[index]
            above = self._comments_above(key, values[index - 1].end if index else 0)
            self._set_note(key, above, () if change.value is None else change.note)
            if change.value is None:
                self._remove(key.start, values[index])
                continue
            if old != name:
                self.splices.append((key.start, key.end, yaml_style.scalar(name)))
            if not self._merge(values[index], data[old], change.value):
                colon = self.text.index(":", key.end)
                self._replace(colon + 1, column, values[index], data[old], change.value)
            after, first = index, index if first is None else first
        for index, entries in new.items():
            if index < 0 and first is not None and self._starts_line(keys[first].start):
                above = self._comments_above(keys[first], values[first - 1].end if first else 0)
                at = above[0][0] if above else self._line_start(keys[first].start)
            else:
                at = self._end_of(values[index], column)
            self._put_lines(at, at, list(yaml_style.lines(entries, column, self.blocks)))

    def _replace(self, start: int, column: int, node: _YamlNode, data: Any, patch: Any) -> None:
        value = _patched(data, patch)
        if _comparable(value) == _comparable(data):
            return
        end = self._line_end(node.end)
        comments = self._comments(node, start, end)
        is_item = self.text[start - 1] == "-" and not comments
        write = yaml_style.item_lines if is_item else yaml_style.value_lines
        head, *body = write(value, column, self.blocks)
        self.splices.append((start, end, "\n".join(["  ".join([head, *comments]), *body])))

    def _remove(self, start: int, value: _YamlNode) -> None:
        """Remove a key or a list item, but keep the user's comments on it."""
        end, indent = self._line_end(value.end), " " * self._column(start)
        comments = [indent + comment for comment in self._comments(value, start, end)]
        start = self._line_start(start) if self._starts_line(start) else start
        self._put_lines(start, end, comments)

    def _set_note(self, key: _YamlNode, above: list[tuple[int, int]], note: Any) -> None:
        """Replace deckkit's own comment, among those `above` a key."""
        present = [span for span in above if self.text[slice(*span)].lstrip().startswith(NOTE)]
        wanted = yaml_style.note_lines(note, self._column(key.start))
        if note is None or [self.text[start + 1 : end] for start, end in present] == wanted:
            return
        self.splices += [(start, end, "") for start, end in present]
        if self._starts_line(key.start):
            at = self._line_start(key.start) + 1
            self.splices.append((at, at, "".join(line + "\n" for line in wanted)))

    def _put_lines(self, start: int, end: int, lines: list[str]) -> None:
        self.splices.append((start, end, "".join("\n" + line for line in lines)))

    def _comments(self, node: _YamlNode, start: int, end: int) -> list[str]:
        """List the user's comments between two offsets that enclose the node."""
        found = []
        for leaf in node.leaves():
            is_block = leaf.event.style in ("|", ">")  # Its first line may hold a comment.
            content = self._line_end(leaf.start) if is_block else leaf.start
            found += _COMMENT.findall(self.text, start, content)
            start = leaf.end
        found += _COMMENT.findall(self.text, start, end)
        return [comment for comment in found if not comment.startswith(NOTE)]

    def _comments_above(self, key: _YamlNode, limit: int) -> list[tuple[int, int]]:
        spans: list[tuple[int, int]] = []
        end = self._line_start(key.start)
        while end > 0 and (start := self._line_start(end)) >= limit:
            if not self.text[start:end].lstrip().startswith("#"):
                break
            spans.insert(0, (start, end))
            end = start
        return spans

    def _end_of(self, node: _YamlNode, column: int) -> int:
        """Find where a value's lines end, with the comments that are indented under it."""
        start = self._line_end(node.end)
        deeper = re.compile(rf"(?:\n {{{column + 1},}}#(?!>).*)*").match(self.text, start)
        return deeper.end() if deeper else start

    def _line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index)

    def _line_end(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end

    def _column(self, index: int) -> int:
        return index - self._line_start(index) - 1

    def _starts_line(self, index: int) -> bool:
        return not self.text[self._line_start(index) : index].strip()
