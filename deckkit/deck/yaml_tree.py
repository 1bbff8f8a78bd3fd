"""YAML read as typed: every scalar is text, and nothing is swallowed in silence."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from deckkit.deck import files
from deckkit.deck.values import Entries, Items, Text, Value
from deckkit.problems import Fault, Place, Problem, excerpt

DEEPEST = 64
MOST_ALIASED_VALUES = 500_000
MOST_REPAIRS = 25

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_COMMENT = re.compile(r"([ \t]+)(#[^\n]*)")
_ONE_LINE_VALUE = re.compile(r"( *(?:- +)*(?:[a-z][a-z0-9_-]*: +)?)(\S.*?)\s*")
_NEEDS_QUOTES = re.compile(r"""^["'*&!%@`|>{\[,?]|: |:$""")


def read(path: Path) -> tuple[Value | None, list[Problem]]:
    """Return a file's one document, or None if it cannot be read, with all its problems."""
    try:
        return parse(files.read_text(path), path)
    except Fault as fault:
        return None, [fault.problem]


def parse(source: str, path: Path) -> tuple[Value | None, list[Problem]]:
    if control := _CONTROL.search(source):
        place = Place(path, source.count("\n", 0, control.start()) + 1)
        return None, [_control_problem(control[0], place)]
    problems: list[Problem] = []
    while True:
        builder = _Builder(source, path)
        try:
            return builder.build(), problems + builder.problems
        except Fault as fault:
            return None, [*problems, fault.problem]
        except yaml.MarkedYAMLError as error:
            # Quote the offending text and read on, so that one run finds every such line.
            problem, repaired = _explain(error, source, path)
            problems.append(problem)
            if repaired is None or len(problems) * len(source) > MOST_REPAIRS * 200_000:
                return None, problems
            source = repaired


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def _control_problem(character: str, place: Place) -> Problem:
    message = f"there is an invisible control character here, U+{ord(character):04X}"
    return Problem("syntax", message, place, "Delete it, and save the file as UTF-8.")


def _explain(error: yaml.MarkedYAMLError, source: str, path: Path) -> tuple[Problem, str | None]:
    """Describe a syntax error; where quotes would mend it, also return the mended source."""
    lines = source.split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    if re.search("quoted scalar|flow|simple key", error.context or ""):
        marks.reverse()  # The fault is where the construct opened, not where YAML gave up.
    index = min(marks[0].line, len(lines) - 1) if marks else 0
    place, line = Place(path, index + 1), lines[index]
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return Problem("syntax", "the line is indented with a tab", place, "Use spaces."), None
    parts = _ONE_LINE_VALUE.fullmatch(line)
    if parts and parts[1].strip() and _NEEDS_QUOTES.search(parts[2]) and _fails_alone(line):
        lines[index] = parts[1] + quoted(parts[2])
        message = f"YAML cannot read {excerpt(parts[2])} as plain text"
        hint = f"Put it in quotes: {lines[index].strip()}"
        return Problem("syntax", message, place, hint), "\n".join(lines)
    hint = "Line it up with its neighbours, and put any text that holds ': ' in quotes."
    return Problem("syntax", f"this is not valid YAML: {error.problem}", place, hint), None


def _fails_alone(line: str) -> bool:
    try:
        _Builder(line.strip(), Path()).build()
    except (yaml.MarkedYAMLError, Fault):
        return True
    return False


@dataclass
class _Open:
    """A list or mapping whose end has not been read yet."""

    event: Any
    place: Place
    first: int
    children: list[Value] = field(default_factory=list)


class _Builder:
    """Builds values from parser events: several times faster than PyYAML's own composer."""

    def __init__(self, source: str, path: Path) -> None:
        self.source, self.path = source, path
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Value, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.count = self.aliased = 0

    def build(self) -> Value:
        root = _Open(None, Place(self.path, 1), 0)
        stack = [root]
        for event in yaml.parse(self.source, _LOADER):
            if isinstance(event, yaml.ScalarEvent):
                stack[-1].children.append(self._scalar(event))
            elif isinstance(event, yaml.CollectionStartEvent):
                stack.append(_Open(event, self._place(event), self.count))
                if len(stack) > DEEPEST + 1:
                    message = f"values are nested more than {DEEPEST} deep"
                    raise Fault("limit", message, stack[-1].place, "Flatten them.")
            elif isinstance(event, yaml.CollectionEndEvent):
                value = self._close(stack.pop())
                stack[-1].children.append(value)
            elif isinstance(event, yaml.AliasEvent):
                stack[-1].children.append(self._alias(event))
        for name, place in self.unused_anchors.items():
            self._lost(f"&{name}", "an anchor", place)
        documents = [each for each in root.children if each != Text("", each.place)]
        if len(documents) > 1:
            message = "a second YAML document starts here"
            raise Fault("syntax", message, documents[1].place, "Remove the '---' above it.")
        return documents[0] if documents else Text("", root.place)

    def _place(self, event: Any) -> Place:
        return Place(self.path, event.start_mark.line + 1)

    def _lost(self, text: str, taken_for: str, place: Place) -> None:
        message = f"YAML takes {excerpt(text)} for {taken_for}, so it is left out"
        hint = "If it is part of the text, put the whole text in quotes."
        self.problems.append(Problem("lost-text", message, place, hint))

    def _scalar(self, event: Any) -> Text:
        self.count += 1
        text, place = event.value, self._place(event)
        if not event.style:
            self._check_comment(event)
        elif event.style in "|>":
            text = text.rstrip("\n")
        elif control := _CONTROL.search(text):
            self.problems.append(_control_problem(control[0], place))
            text = _CONTROL.sub("", text)
        value = Text(unicodedata.normalize("NFC", text), place)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            self._lost(event.tag, "a tag", place)
        if event.anchor:
            self.anchors[event.anchor] = value, 1
            self.unused_anchors[event.anchor] = place
        return value

    def _check_comment(self, event: Any) -> None:
        """Tell a remark ('Tea.  # check this') from text that was cut short ('We are #1')."""
        if comment := _COMMENT.match(self.source, event.end_mark.index):
            gap, remark = comment.groups()
            mid_sentence = gap == " " and " " in event.value and event.value[-1].isalnum()
            if remark[1:2].strip(" #") or mid_sentence:
                self._lost(remark, "a comment", Place(self.path, event.end_mark.line + 1))

    def _alias(self, event: Any) -> Value:
        if event.anchor not in self.anchors:
            problem = f"there is no anchor '&{event.anchor}' above"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        self.unused_anchors.pop(event.anchor, None)
        value, size = self.anchors[event.anchor]
        self.count += size
        self.aliased += size
        if self.aliased > MOST_ALIASED_VALUES:
            message = f"aliases expand to more than {MOST_ALIASED_VALUES:,} values"
            raise Fault("limit", message, self._place(event), "Use `copies` to repeat a card.")
        return value

    def _close(self, opened: _Open) -> Value:
        self.count += 1
        value: Value
        if isinstance(opened.event, yaml.SequenceStartEvent):
            value = Items(tuple(opened.children), opened.place)
        else:
            value = self._entries(opened)
        if opened.event.anchor:
            if _depth(value) > DEEPEST:
                message = f"aliases nest values more than {DEEPEST} deep"
                raise Fault("limit", message, opened.place, "Flatten them.")
            self.anchors[opened.event.anchor] = value, self.count - opened.first
        return value

    def _entries(self, opened: _Open) -> Entries:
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
            elif opened.event.flow_style and value == Text("", value.place):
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


def _depth(value: Value) -> int:
    if isinstance(value, Text):
        return 0
    children = value.values if isinstance(value, Items) else value.values.values()
    return 1 + max(map(_depth, children), default=0)
