"""Parsing YAML into values. Every scalar is text, and any text that YAML drops is reported."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from deckkit import files
from deckkit.deck import yaml_faults
from deckkit.deck.values import Entries, Items, Text, Value
from deckkit.files.deck_files import DeckFiles
from deckkit.problems import Fault, Place, Problem, excerpt

DEEPEST = 64
MOST_ALIASED_VALUES = 500_000
MOST_ITEMS = 100_000
MOST_MARKS = 1_500_000  # Line ends, commas and opening brackets.

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COMMENT = re.compile(r"([ \t]+)(#[^\n]*)")
_ITEM = re.compile(r"^( *+)-[ \n]", re.M)
_TYPE_TAG = re.compile("tag:yaml.org,2002:(str|int|float|bool|null|seq|map)")
_ESCAPED_BREAK = re.compile("\r\n?|[\u2028\u2029]")
_LINE_BREAK = "\ufdd0"  # Stands in for U+2028, where YAML would start a line and editors do not.
_MOST_REREAD = 5_000_000  # Characters parsed in all, to find further syntax errors.


def read(path: Path, deck_files: DeckFiles) -> tuple[Value | None, list[Problem]]:
    """Return a file's one document, or None if it cannot be read, with all its problems."""
    try:
        data = deck_files.read_bytes(path)
        if sum(map(data.count, (b"\n", b",", b"[", b"{"))) > MOST_MARKS:
            message = f"the file has more than {MOST_MARKS:,} lines and values"
            raise Fault("limit", message, Place(path), "Split it into several files.")
        return parse(files.unfenced(files.decode(data, path)), path)
    except Fault as fault:
        return None, [fault.problem]


def parse(source: str, path: Path) -> tuple[Value | None, list[Problem]]:
    if control := files.CONTROL.search(source):
        place = Place(path, source.count("\n", 0, control.start()) + 1)
        return None, [yaml_faults.control(control[0], place)]
    source = source.replace("\ufeff", "")
    source = source.replace("\u2028", _LINE_BREAK).replace("\u2029", _LINE_BREAK)
    problems: list[Problem] = []
    while True:
        builder = _ValueBuilder(source, path)
        try:
            return builder.build(), problems + builder.problems
        except Fault as fault:
            return None, [*problems, fault.problem]
        except UnicodeDecodeError:  # A tag such as !%C0%80, which libyaml lets through.
            hint = "Put any text that starts with '!' in quotes."
            return None, [*problems, Problem("syntax", "this is not valid YAML", Place(path), hint)]
        except yaml.MarkedYAMLError as error:
            if "nesting depth" in (error.problem or ""):  # libyaml looks ahead, and gave up first.
                line = error.problem_mark.line + 1 if error.problem_mark else None
                return None, [*problems, _too_deep(Place(path, line)).problem]
            # Quote the offending text and read on, so that one run finds every such line.
            problem, repaired = yaml_faults.explain(error, source, path, _fails_alone)
            problems.append(problem)
            if repaired is None or len(problems) * len(source) > _MOST_REREAD:
                return None, problems
            source = repaired


def _too_deep(place: Place) -> Fault:
    return Fault("limit", f"values are nested more than {DEEPEST} deep", place, "Flatten them.")


def _fails_alone(line: str) -> bool:
    try:
        _ValueBuilder(line.strip(), Path()).build()
    except (yaml.MarkedYAMLError, Fault, UnicodeDecodeError):
        return True
    return False


@dataclass
class _OpenCollection:
    """A list or mapping whose end has not been read yet."""

    event: Any
    place: Place
    count_before: int
    depth: int = 1
    children: list[Value] = field(default_factory=list)


class _ValueBuilder:
    """Builds values from parser events: several times faster than PyYAML's own composer."""

    def __init__(self, source: str, path: Path) -> None:
        self.source, self.path = source, path
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Value, int, int]] = {}  # Each value, its size, its depth.
        self.unused_anchors: dict[str, Place] = {}
        self.absent: dict[int, Text] = {}  # The values left out after a key, by id().
        self.count = self.aliased = 0
        self.place = Place(path, 1)

    def build(self) -> Value:
        root = _OpenCollection(None, Place(self.path, 1), 0)
        stack = [root]
        children = root.children
        for event in iter(_LOADER(self.source).get_event, None):
            if isinstance(event, yaml.ScalarEvent):
                children.append(self._scalar(event))
            elif isinstance(event, yaml.CollectionStartEvent):
                stack.append(_OpenCollection(event, self._place(event), self.count))
                children = stack[-1].children
                self._check_depth(len(stack) - 1)
            elif isinstance(event, yaml.CollectionEndEvent):
                closed = stack.pop()
                children = stack[-1].children
                children.append(self._close(closed))
                stack[-1].depth = max(stack[-1].depth, closed.depth + 1)
            elif isinstance(event, yaml.AliasEvent):
                value, depth = self._alias(event)
                children.append(value)
                stack[-1].depth = max(stack[-1].depth, depth + 1)
                self._check_depth(len(stack) - 1 + depth)
            if len(children) > MOST_ITEMS and (
                len(children) > 2 * MOST_ITEMS
                or not isinstance(stack[-1].event, yaml.MappingStartEvent)
            ):
                message = f"the file lists more than {MOST_ITEMS:,} cards or other items"
                raise Fault("limit", message, self.place, "Split it into several decks.")
        for name, place in self.unused_anchors.items():
            self._report_lost(f"&{name}", "an anchor", place)
        documents = [each for each in root.children if each != Text("", each.place)]
        if len(documents) > 1:
            message = "a second YAML document starts here"
            raise Fault("syntax", message, documents[1].place, "Remove the '---' above it.")
        return documents[0] if documents else Text("", root.place)

    def _place(self, event: Any) -> Place:
        if (line := event.start_mark.line + 1) != self.place.line:
            self.place = Place(self.path, line)
        return self.place

    def _check_depth(self, depth: int) -> None:
        if depth > DEEPEST:
            raise _too_deep(self.place)

    def _report_lost(self, text: str, taken_for: str, place: Place) -> None:
        message = f"YAML takes {excerpt(text)} for {taken_for}, so it is left out"
        hint = "If it is part of the text, put the whole text in quotes."
        self.problems.append(Problem("lost-text", message, place, hint))

    def _scalar(self, event: Any) -> Text:
        text, place = event.value, self._place(event)
        size = 1 + len(text) // 100  # An alias of a long text costs as much as many values.
        self.count += size
        if not event.style:
            self._check_plain(event)
        elif event.style in "|>":
            text = text.rstrip("\n")
        elif control := files.CONTROL.search(text := _ESCAPED_BREAK.sub("\n", text)):
            self.problems.append(yaml_faults.control(control[0], place))
            text = files.CONTROL.sub("", text)
        if not text.isascii():
            text = unicodedata.normalize("NFC", text.replace(_LINE_BREAK, "\n"))
        value = Text(text, place)
        if not text and not event.style:
            self.absent[id(value)] = value
        if event.tag:
            self._check_tag(event.tag, place)
        if event.anchor:
            self.anchors[event.anchor] = value, size, 0
            self.unused_anchors[event.anchor] = place
        return value

    def _check_tag(self, tag: str, place: Place) -> None:
        if not _TYPE_TAG.fullmatch(tag):
            self._report_lost(tag.replace("tag:yaml.org,2002:", "!!"), "a tag", place)

    def _check_plain(self, event: Any) -> None:
        start, end = event.start_mark, event.end_mark
        if end.line > start.line and (item := _ITEM.search(self.source, start.index, end.index)):
            line = start.line + 1 + self.source.count("\n", start.index, item.start())
            message = "this item is indented too far, so YAML joins it to the text above"
            hint = "Line its '-' up with the one above. If it is all one text, put that in quotes."
            self.problems.append(Problem("lost-text", message, Place(self.path, line), hint))
        # Tell a remark ('Tea.  # check this') from text that was cut short ('We are #1').
        if comment := _COMMENT.match(self.source, end.index):
            gap, remark = comment.groups()
            mid_sentence = gap == " " and " " in event.value and event.value[-1].isalnum()
            if remark[1:2].strip(" #") or mid_sentence:
                self._report_lost(remark, "a comment", Place(self.path, end.line + 1))

    def _alias(self, event: Any) -> tuple[Value, int]:
        place = self._place(event)
        if event.anchor not in self.anchors:
            problem = f"there is no anchor '&{event.anchor}' above"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        self.unused_anchors.pop(event.anchor, None)
        value, size, depth = self.anchors[event.anchor]
        self.count += size
        self.aliased += size
        if self.aliased > MOST_ALIASED_VALUES:
            message = f"aliases expand to more than {MOST_ALIASED_VALUES:,} values"
            raise Fault("limit", message, place, "Use `copies` to repeat a card.")
        return value, depth

    def _close(self, opened: _OpenCollection) -> Value:
        self.count += 1
        value: Value
        if isinstance(opened.event, yaml.SequenceStartEvent):
            value = Items(tuple(opened.children), opened.place)
        else:
            value = self._entries(opened)
        if opened.event.tag:
            self._check_tag(opened.event.tag, opened.place)
        if opened.event.anchor:
            self.anchors[opened.event.anchor] = (
                value,
                self.count - opened.count_before,
                opened.depth,
            )
        return value

    def _entries(self, opened: _OpenCollection) -> Entries:
        entries = Entries({}, {}, opened.place)
        merged: list[Value] = []
        for key, value in zip(opened.children[::2], opened.children[1::2], strict=True):
            if not isinstance(key, Text):
                problem = "a key must be plain text"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=opened.event.start_mark)
            if key.value == "<<":
                merged += value.values if isinstance(value, Items) else [value]
            elif key.value in entries.values:
                message = f"'{key.value}' is already given on line {entries.keys[key.value].line}"
                hint = "Keep one of them. If a new card starts here, begin it with '- '."
                self.problems.append(Problem("duplicate-key", message, key.place, hint))
            elif opened.event.flow_style and id(value) in self.absent:
                message = f"inside braces a comma ends the text, so {excerpt(key.value)} is cut off"
                hint = "Put the whole text in quotes, or write one key a line without the braces."
                self.problems.append(Problem("syntax", message, key.place, hint))
            else:
                entries.values[key.value], entries.keys[key.value] = value, key.place
        for source in merged:
            if not isinstance(source, Entries):
                message = "'<<' can merge only mappings"
                raise Fault("syntax", message, opened.place, "Give it an alias, such as *common.")
            for name, value in source.values.items():
                entries.values.setdefault(name, value)
                entries.keys.setdefault(name, source.keys[name])
        return entries
