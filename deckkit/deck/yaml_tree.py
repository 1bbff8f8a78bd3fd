"""Parsing YAML into values. Every scalar is text, and any text that YAML drops is reported."""

import re
import unicodedata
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
                return None, [*problems, too_deep(Place(path, line)).problem]
            # Quote the offending text and read on, so that one run finds every such line.
            problem, repaired = yaml_faults.explain(error, source, path, _fails_alone)
            problems.append(problem)
            if repaired is None or len(problems) * len(source) > _MOST_REREAD:
                return None, problems
            source = repaired


def too_deep(place: Place) -> Fault:
    return Fault("limit", f"values are nested more than {DEEPEST} deep", place, "Flatten them.")


def _fails_alone(line: str) -> bool:
    try:
        _ValueBuilder(line.strip(), Path()).build()
    except (yaml.MarkedYAMLError, Fault, UnicodeDecodeError):
        return True
    return False


class _ValueBuilder:
    """Builds values from parser events, since PyYAML's composer cannot stop at a limit."""

    def __init__(self, source: str, path: Path) -> None:
        self.source, self.path = source, path
        self.events = iter(_LOADER(source).get_event, None)
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Value, int, int]] = {}  # Each value, its size, its height.
        self.unused_anchors: dict[str, Place] = {}
        self.absent: dict[int, Text] = {}  # The values left out after a key, by id().
        self.count = self.aliased = 0
        self.place = Place(path, 1)  # Of the latest value.

    def build(self) -> Value:
        values, _ = self._children(0, MOST_ITEMS)
        for name, place in self.unused_anchors.items():
            self._report_lost(f"&{name}", "an anchor", place)
        documents = [each for each in values if each != Text("", each.place)]
        if len(documents) > 1:
            message = "a second YAML document starts here"
            raise Fault("syntax", message, documents[1].place, "Remove the '---' above it.")
        return documents[0] if documents else Text("", Place(self.path, 1))

    def _children(self, depth: int, most: int) -> tuple[list[Value], int]:
        """Read to the end of the open collection. Return its values, and their greatest height."""
        self._check_depth(depth)
        children, highest = [], 0
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            if isinstance(event, yaml.NodeEvent):
                value, height = self._value(event, depth)
                children.append(value)
                highest = max(highest, height)
            if len(children) > most:
                message = f"the file lists more than {MOST_ITEMS:,} cards or other items"
                raise Fault("limit", message, self.place, "Split it into several decks.")
        return children, highest

    def _value(self, event: Any, depth: int) -> tuple[Value, int]:
        """Read the value that starts here. Its height is how many levels of nesting it holds."""
        if (line := event.start_mark.line + 1) != self.place.line:  # One Place a line saves memory.
            self.place = Place(self.path, line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        place, count_before = self.place, self.count
        self.count += 1
        value: Value
        if isinstance(event, yaml.ScalarEvent):
            value, height = self._scalar(event), 0
        elif isinstance(event, yaml.SequenceStartEvent):
            children, below = self._children(depth + 1, MOST_ITEMS)
            value, height = Items(tuple(children), place), below + 1
        else:
            children, below = self._children(depth + 1, 2 * MOST_ITEMS)
            value, height = self._entries(children, event, place), below + 1
        if event.tag and not _TYPE_TAG.fullmatch(event.tag):
            self._report_lost(event.tag.replace("tag:yaml.org,2002:", "!!"), "a tag", place)
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - count_before, height
            if isinstance(value, Text):
                self.unused_anchors[event.anchor] = place
        return value, height

    def _check_depth(self, depth: int) -> None:
        if depth > DEEPEST:
            raise too_deep(self.place)

    def _report_lost(self, text: str, taken_for: str, place: Place) -> None:
        message = f"YAML takes {excerpt(text)} for {taken_for}, so it is left out"
        hint = "If it is part of the text, put the whole text in quotes."
        self.problems.append(Problem("lost-text", message, place, hint))

    def _scalar(self, event: Any) -> Text:
        text = event.value
        self.count += len(text) // 100  # An alias of a long text costs as much as many values.
        if not event.style:
            self._check_plain(event)
        elif event.style in "|>":
            text = text.rstrip("\n")
        elif control := files.CONTROL.search(text := _ESCAPED_BREAK.sub("\n", text)):
            self.problems.append(yaml_faults.control(control[0], self.place))
            text = files.CONTROL.sub("", text)
        value = Text(unicodedata.normalize("NFC", text.replace(_LINE_BREAK, "\n")), self.place)
        if not text and not event.style:
            self.absent[id(value)] = value
        return value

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

    def _alias(self, event: Any, depth: int) -> tuple[Value, int]:
        if event.anchor not in self.anchors:
            problem = f"there is no anchor '&{event.anchor}' above"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        self.unused_anchors.pop(event.anchor, None)
        value, size, height = self.anchors[event.anchor]
        self.count += size
        self.aliased += size
        if self.aliased > MOST_ALIASED_VALUES:
            message = f"aliases expand to more than {MOST_ALIASED_VALUES:,} values"
            raise Fault("limit", message, self.place, "Use `copies` to repeat a card.")
        self._check_depth(depth + height)
        return value, height

    def _entries(self, children: list[Value], event: Any, place: Place) -> Entries:
        entries = Entries({}, {}, place)
        merged: list[Value] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                problem = "a key must be plain text"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
            if key.value == "<<":
                merged += value.values if isinstance(value, Items) else [value]
            elif key.value in entries.values:
                message = f"'{key.value}' is already given on line {entries.keys[key.value].line}"
                hint = "Keep one of them. If a new card starts here, begin it with '- '."
                self.problems.append(Problem("duplicate-key", message, key.place, hint))
            elif event.flow_style and id(value) in self.absent:
                message = f"inside braces a comma ends the text, so {excerpt(key.value)} is cut off"
                hint = "Put the whole text in quotes, or write one key a line without the braces."
                self.problems.append(Problem("syntax", message, key.place, hint))
            else:
                entries.values[key.value], entries.keys[key.value] = value, key.place
        for source in merged:
            if not isinstance(source, Entries):
                message = "'<<' can merge only mappings"
                raise Fault("syntax", message, place, "Give it an alias, such as *common.")
            for name, value in source.values.items():
                entries.values.setdefault(name, value)
                entries.keys.setdefault(name, source.keys[name])
        return entries
