"""Where a YAML text's values and comments lie, for the modules that splice it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

import yaml

from deckkit.editing.yaml_style import NOTE

LINE_BREAK = re.compile("\r\n?|[\u2028\u2029]")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COMMENT = re.compile("#.*")
_DASH = re.compile(r"\n *-")


@dataclass
class YamlNode:
    """A YAML value, with its offsets in the text."""

    event: Any
    start: int
    end: int
    children: list["YamlNode"] = field(default_factory=list)

    @property
    def is_list(self) -> bool:
        return isinstance(self.event, yaml.SequenceStartEvent)

    @property
    def is_flow(self) -> bool:
        """Tell whether it is written in brackets or braces."""
        return bool(getattr(self.event, "flow_style", False))

    @property
    def name(self) -> str:
        return unicodedata.normalize("NFC", getattr(self.event, "value", ""))

    def walk(self) -> Iterator["YamlNode"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Member(NamedTuple):
    """An item of a list, or an entry of a mapping."""

    key: int | str
    start: int  # Of its dash or its key, if it has one.
    value: YamlNode


class YamlText:
    """A text that is known to parse. Each line, even the first, has a line end before it."""

    def __init__(self, text: str) -> None:
        self.text = "\n" + text
        self.root = _root(self.text)

    def members(self, node: YamlNode) -> list[Member]:
        if not node.is_list:
            pairs = zip(node.children[::2], node.children[1::2], strict=True)
            return [Member(key.name, key.start, value) for key, value in pairs]
        found, after = [], self.line_start(node.start)
        for index, item in enumerate(node.children):
            dash = None if node.is_flow else _DASH.search(self.text, after, item.start)
            found.append(Member(index, dash.end() - 1 if dash else item.start, item))
            after = item.end
        return found

    def flow_with(self, node: YamlNode, members: Sequence[tuple[int | None, str]]) -> str:
        """Rewrite a flow list or mapping. Each text takes the comments of the index beside it."""
        old, opened = self.members(node), node.event.end_mark.index
        starts = [opened, *(each.value.end for each in old)]
        ends = [*(each.start for each in old), node.end - 1]
        gaps = [self.text[start:end] for start, end in zip(starts, ends, strict=True)]
        new_line = "\n" + " " * self.column(old[0].start)
        if [at for at, _ in members] == list(range(len(old))):
            inside = "".join(chain(*zip(gaps, [*(text for _, text in members), ""], strict=True)))
        elif "#" in "".join(gaps):
            # A gap's first line belongs to the member before it, and the rest to the one after.
            after = ["".join(re.findall(r"\s*#.*", gap.partition("\n")[0])) for gap in gaps]
            above = [_COMMENT.findall(gap.partition("\n")[2]) for gap in gaps]
            lines: list[str] = []
            for at, text in members:
                lines += [f"{text},"] if at is None else [*above[at], f"{text},{after[at + 1]}"]
            left_out = sorted(set(range(len(gaps))) - {at for at, _ in members if at is not None})
            lines += [comment for at in left_out for comment in above[at]]
            closing = "\n" + gaps[-1].rpartition("\n")[2].strip(",") if "\n" in gaps[-1] else None
            inside = new_line.join([after[0], *lines]) + (closing or new_line)
        else:
            between = gaps[1:-1] or ["," + new_line if "\n" in gaps[0] else ", "]
            before = [gaps[0], *between, *between[-1:] * len(members)]
            inside = "".join(gap + text for gap, (_, text) in zip(before, members, strict=False))
            inside += gaps[-1] if members else ""
        return self.text[node.start : opened] + inside + self.text[node.end - 1]

    def comments(self, node: YamlNode, start: int, end: int) -> list[str]:
        """List the user's comments between two offsets that enclose the node."""
        found = []
        for leaf in (each for each in node.walk() if isinstance(each.event, yaml.ScalarEvent)):
            is_block = leaf.event.style in ("|", ">")  # Its first line may hold a comment.
            content = self.line_end(leaf.start) if is_block else leaf.start
            found += _COMMENT.findall(self.text, start, content)
            start = leaf.end
        found += _COMMENT.findall(self.text, start, end)
        return [comment for comment in found if not comment.startswith(NOTE)]

    def comments_above(self, index: int, limit: int) -> list[tuple[int, int]]:
        spans: list[tuple[int, int]] = []
        end = self.line_start(index)
        while end > 0 and (start := self.line_start(end)) >= limit:
            if not self.text[start:end].lstrip().startswith("#"):
                break
            spans.insert(0, (start, end))
            end = start
        return spans

    def end_of(self, node: YamlNode, column: int) -> int:
        """Find where a value's lines end, with the comments that are indented under it."""
        start = self.line_end(node.end)
        deeper = re.compile(rf"(?:\n {{{column + 1},}}#(?!>).*)*").match(self.text, start)
        return deeper.end() if deeper else start

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index)

    def line_end(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end

    def column(self, index: int) -> int:
        return index - self.line_start(index) - 1

    def starts_line(self, index: int) -> bool:
        return not self.text[self.line_start(index) : index].strip()


def _root(text: str) -> YamlNode | None:
    stack = [YamlNode(None, 0, 0)]
    # As in yaml_tree, U+2028 must not end a line of the file.
    events: Iterator[Any] = yaml.parse(LINE_BREAK.sub("\ufdd0", text), _LOADER)
    for event in events:
        node = YamlNode(event, event.start_mark.index, event.end_mark.index)
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(node)
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = stack.pop()
            closed.end = node.end if closed.is_flow else closed.children[-1].end
            stack[-1].children.append(closed)
        elif isinstance(event, yaml.NodeEvent):
            # The parser counts the blank lines below a block scalar as part of it.
            node.end = node.start + len(text[node.start : node.end].rstrip(" \n"))
            stack[-1].children.append(node)
    return next((node for node in stack[0].children if node.end > node.start), None)
