"""Changing values in a YAML file while every other character stays where it is.

A library that loads and dumps would also reflow, requote and reindent what a person typed.
See `yaml_patch` for the shape of a patch.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckkit.deck import yaml_tree
from deckkit.deck.values import bare
from deckkit.editing import yaml_style
from deckkit.editing.yaml_nodes import YamlNode, YamlText
from deckkit.editing.yaml_patch import Patch, comparable, has_notes, is_for_list, patched
from deckkit.editing.yaml_style import NOTE, Noted, noted
from deckkit.problems import DeckError, Place, Problem, errors


def edited(text: str, patch: Patch, file: Path) -> str:
    """Return the patched text. Raise DeckError if it would not read back as intended."""
    source = text.replace("\ufeff", "")  # The loader ignores these too.
    data = data_of(source, file)
    # Try block scalars (|-) first, then quotes: a block may swallow an indented comment below it.
    results = (_YamlEditor(source, blocks).apply(data, patch) for blocks in (True, False))
    result = verified(results, patched(data, patch), source, file)
    return text if result == source else result


def data_of(text: str, file: Path) -> Any:
    """Return what a text holds, as plain strings, lists and dicts. Raise DeckError if it errs."""
    tree, problems = yaml_tree.parse(text, file)
    if tree is None or errors(problems):
        raise DeckError(problems)
    return bare(tree)


def verified(results: Iterable[str], wanted: Any, source: str, file: Path) -> str:
    """Return the first new text of `source` that reads back as `wanted`, or raise DeckError."""
    for result in results:
        with suppress(DeckError):
            if comparable(data_of(result, file)) == comparable(wanted):
                return result
    message = "deckkit cannot make this change without disturbing the rest of the file"
    hint = "Write out in full any value that is shared through &name and *name, and try again."
    anchor = re.search(r"[:-] +&\S", source)
    line = source.count("\n", 0, anchor.start()) + 1 if anchor else 1
    raise DeckError([Problem("bad-value", message, Place(file, line), hint)])


def _fits(node: YamlNode, patch: Patch) -> bool:
    """Tell whether a node has members, and is a list or a mapping as the patch expects."""
    return bool(node.children) and node.is_list == is_for_list(patch)


class _YamlEditor(YamlText):
    """Collects splices of the text. A line is added or removed with the line end before it."""

    def __init__(self, text: str, blocks: bool) -> None:
        super().__init__(text)
        self.blocks = blocks
        self.splices: list[tuple[int, int, str]] = []

    def apply(self, data: Any, patch: Patch) -> str:
        root = self.root
        if not (root and self._merge(root, data, patch)):
            whole = patched(data, patch)
            if comparable(whole) != comparable(data):
                end = len(self.text.rstrip("\n"))
                start, end = (root.start - 1, root.end) if root else (end, end)
                comments = self.comments(root, start, end) if root else []
                self._put_lines(start, end, [*comments, *yaml_style.lines(whole, 0, self.blocks)])
        pieces, done = [], 0
        for start, end, new in sorted(self.splices, key=lambda splice: splice[:2]):
            pieces += [self.text[done:start], new]
            done = max(done, end)
        return "".join([*pieces, self.text[done:]])[1:]

    def _merge(self, node: YamlNode, data: Any, patch: Any) -> bool:
        """Patch inside a list or mapping. Return False if the node must be replaced."""
        if not (patch and isinstance(patch, Mapping)):
            return isinstance(patch, Mapping)
        if not _fits(node, patch) or (node.is_flow and self._needs_lines(node, patch)):
            return False
        if node.is_flow:
            self.splices.append((node.start, node.end, self._flow(node, data, patch)))
        elif node.is_list:
            self._merge_list(node, data, patch)
        else:
            self._merge_mapping(node, data, patch)
        return True

    def _needs_lines(self, node: YamlNode, patch: Patch) -> bool:
        """Tell whether a flow value is better rewritten with a key on each line."""
        is_long = node is self.root or self.comments(node, node.start, node.end)
        return has_notes(patch) or (bool(is_long) and not node.is_list)

    def _flow(self, node: YamlNode, data: Any, patch: Any) -> str:
        """Return the new text of a value that is in brackets or braces, or lies inside them."""
        if comparable(value := patched(data, patch)) == comparable(data):
            return self.text[node.start : node.end]
        if not (isinstance(patch, Mapping) and _fits(node, patch)):
            return self._quoted_like(node, yaml_style.flow(value))
        left = {noted(item).old_key or key: (key, noted(item).value) for key, item in patch.items()}
        members: list[tuple[int | None, str]] = []
        for index, (old, start, child) in enumerate(self.members(node)):
            key, item = left.pop(old, (old, {}))
            head = self.text[start : child.start] if key == old else f"{yaml_style.flow(key)}: "
            if item is not None:
                text = self._flow(child, data[old], item) if item != {} else None
                members.append((index, head + (text or self.text[child.start : child.end])))
        for key, item in left.values():
            merged = None if node.is_list else data.get(key)  # '<<' may have merged it in.
            if (new := patched(merged, item)) is not None and new != merged:
                head = "" if node.is_list else f"{yaml_style.flow(key)}: "
                members.append((None, head + yaml_style.flow(new)))
        return self.flow_with(node, members)

    def _merge_list(self, node: YamlNode, data: list[Any], patch: Patch) -> None:
        items, dashes = node.children, [each.start for each in self.members(node)]
        column = self.column(dashes[0])
        for index in patch.keys() & range(len(items)):
            if patch[index] is None:
                self._remove(dashes[index], items[index])
            elif not self._merge(items[index], data[index], patch[index]):
                self._replace(dashes[index] + 1, column, items[index], data[index], patch[index])
        new = [patched(None, patch[index]) for index in sorted(patch) if index >= len(items)]
        end = self.end_of(node, column)
        self._put_lines(end, end, list(yaml_style.lines(new, column, self.blocks)))

    def _merge_mapping(self, node: YamlNode, data: dict[str, Any], patch: Patch) -> None:
        keys, values = node.children[::2], node.children[1::2]
        order = {key.name: index for index, key in enumerate(keys)}
        column = self.column(keys[0].start)
        new: dict[int, dict[str, Noted]] = {}  # By the index of the key that they follow.
        after, first = -1, None
        for name, item in patch.items():
            change = noted(item)
            old = change.old_key or name
            if (index := order.get(old)) is None:
                value = patched(data.get(old), change.value)  # '<<' may have merged it in.
                is_inherited = old in data and comparable(value) == comparable(data[old])
                if value is not None and not is_inherited:
                    new.setdefault(after, {})[name] = replace(change, value=value)
                continue
            key = keys[index]
            above = self.comments_above(key.start, values[index - 1].end if index else 0)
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
            if index < 0 and first is not None and self.starts_line(keys[first].start):
                above = self.comments_above(
                    keys[first].start, values[first - 1].end if first else 0
                )
                at = above[0][0] if above else self.line_start(keys[first].start)
            else:
                at = self.end_of(values[index], column)
            self._put_lines(at, at, list(yaml_style.lines(entries, column, self.blocks)))

    def _replace(self, start: int, column: int, node: YamlNode, data: Any, patch: Any) -> None:
        value = patched(data, patch)
        if comparable(value) == comparable(data):
            return
        end = self.line_end(node.end)
        comments = self.comments(node, start, end)
        is_item = self.text[start - 1] == "-" and not comments
        write = yaml_style.item_lines if is_item else yaml_style.value_lines
        head, *body = write(value, column, self.blocks)
        if head and not body:
            head = " " + self._quoted_like(node, head.lstrip())
        self.splices.append((start, end, "\n".join(["  ".join([head, *comments]), *body])))

    def _quoted_like(self, old: YamlNode, written: str) -> str:
        """Give a text that needs no quotes those of the text that it replaces."""
        quote = getattr(old.event, "style", None) if old.name else None
        is_safe = quote in ("'", '"') and not re.search(r"""^[\[{]|['"\\]""", written)
        return f"{quote}{written}{quote}" if is_safe else written

    def _remove(self, start: int, value: YamlNode) -> None:
        """Remove a key or a list item, but keep the user's comments on it."""
        end, indent = self.line_end(value.end), " " * self.column(start)
        comments = [indent + comment for comment in self.comments(value, start, end)]
        if self.starts_line(start):
            self._put_lines(self.line_start(start), end, comments)
        elif comments:  # It follows a dash.
            self.splices.append((start, end, "\n".join(comments).lstrip()))
        else:
            self.splices.append((start, len(self.text) - len(self.text[end:].lstrip()), ""))

    def _set_note(self, key: YamlNode, above: list[tuple[int, int]], note: Any) -> None:
        """Replace deckkit's own comment, among those `above` a key."""
        present = [span for span in above if self.text[slice(*span)].lstrip().startswith(NOTE)]
        wanted = yaml_style.note_lines(note, self.column(key.start))
        if note is None or [self.text[start + 1 : end] for start, end in present] == wanted:
            return
        self.splices += [(start, end, "") for start, end in present]
        if self.starts_line(key.start):
            at = self.line_start(key.start) + 1
            self.splices.append((at, at, "".join(line + "\n" for line in wanted)))

    def _put_lines(self, start: int, end: int, lines: list[str]) -> None:
        self.splices.append((start, end, "".join("\n" + line for line in lines)))
