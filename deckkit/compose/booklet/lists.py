"""Lists as authors write them: 'a.' steps and '•' lines are lists, and a wrapped '- 1' is not."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from markdown_it.tree import SyntaxTreeNode

from deckkit.compose.booklet.escaping import escape

_ITEM = re.compile(
    r"(?P<indent>[ \t>]*)(?:[•◦▪▫●○■‣⁃·・]|(?P<dash>[–—](?=\s)|-(?=[^\W\d_]))"
    r"|(?P<label>\(?(?P<count>[0-9]{1,3}|[ivx]{1,4}|[IVX]{1,4}|[^\W\d_])[.)])"
    r"(?:(?=\s)|(?<=[0-9].)(?=[^\W\d_])))[ \t]*(?=\S)"
)
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_MARKERS = re.compile(r"(?:[ \t>]|[-+*][ \t]|[0-9]{1,9}[.)][ \t])*")
_SIGN = re.compile(r"[ \t>]*?([-+*>])[ \t]*[0-9]")
_NUMBER_AND_STOP = re.compile(r"[ \t>]*1(\.) +\S")
_SIGN_AFTER_MARKER = re.compile(r"[ \t>]*(?:[-+*]|[0-9]{1,9}[.)])[ \t]+([-+])[ \t]+[0-9]")
_COMPARISON = re.compile(r"[ \t]*(>)(?:=?[0-9]|= )")
_WRAPPED = 50  # A shorter line was broken on purpose, as before a list.

Labels = dict[int, str]  # What stands before the item that begins on each line, if not the usual.


def mended(root: SyntaxTreeNode, typed: Sequence[str]) -> tuple[list[str], Labels]:
    """Return the lines rewritten as the Markdown that was meant. `root` is how they read now."""
    lines, labels = list(typed), Labels()
    for node in root.walk(include_self=False):
        if not node.map:
            continue
        start = node.map[0]
        if sign := _misread_sign(node, typed):
            at = sign.start(1) + len(lines[start]) - len(typed[start])
            lines[start] = lines[start][:at] + escape(lines[start][at]) + lines[start][at + 1 :]
        elif node.type == "paragraph":
            for index, line, label in _items_in(node, lines):
                lines[index] = line
                labels |= {index: label} if label else {}
        elif node.type.endswith("_list"):
            labels |= _meaningful_markers(node, typed)
            if _is_under_a_step(node, typed):
                lines[start : node.map[1]] = ["  " + line for line in lines[slice(*node.map)]]
    return lines, labels


def _first_line(node: SyntaxTreeNode | None, lines: Sequence[str]) -> str:
    return lines[node.map[0]] if node and node.map else ""


def _misread_sign(node: SyntaxTreeNode, lines: Sequence[str]) -> re.Match[str] | None:
    """Find a +, - or > that belongs to its number, but has begun a list or a note."""
    line = _first_line(node, lines)
    if node.type == "list_item":
        return _SIGN_AFTER_MARKER.match(line)
    if node.type == "blockquote" and (comparison := _COMPARISON.match(line)):
        return comparison
    before = node.previous_sibling if node.type.endswith(("list", "quote")) else None
    if not (before and node.map and len(node.children) == 1):
        return None
    sign = (_NUMBER_AND_STOP if node.type == "ordered_list" else _SIGN).match(line)
    sentence = lines[node.map[0] - 1].strip(" \t>")
    if not (sign and sign[1] == node.markup and re.search(r"\w \S*[\w,]$", sentence)):
        return None
    if before.type == "paragraph":
        is_wrapped = node.level == 0 and (sign[1] != "-" or len(sentence) >= _WRAPPED)
        is_prose = is_wrapped or re.search(r"[.!?](\s|$)", " ".join(lines[slice(*node.map)]))
        return sign if is_prose else None
    earlier = before.previous_sibling  # The same sentence may have been wrapped at another sign.
    is_second = earlier and earlier.type == "paragraph" and _misread_sign(before, lines)
    return sign if is_second else None


def _items_in(paragraph: SyntaxTreeNode, lines: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    """Yield the index, new text and label of each line that would run on, but is an item."""
    start, end = paragraph.map or (0, 0)
    margin = found[0] if (found := _MARKERS.match(lines[start])) else ""
    texts = {index: lines[index] for index in range(start, end)}
    texts[start] = " " * len(margin) + texts[start][len(margin) :]
    items = _in_series(texts)
    if not items.keys() - {start}:
        return
    least = min(len(item["indent"].expandtabs(4)) for item in items.values())
    for index, item in items.items():
        is_inner = len(item["indent"].expandtabs(4)) > least and index != min(items)
        prefix = margin if index == start else re.sub(r"[^>\t]", " ", margin) + "  " * is_inner
        # Another bullet keeps a labelled list apart from a plain one.
        bullet = "+ " if item["label"] else "- "
        label = item["label"] or (item["dash"] or "").strip("-")
        yield index, prefix + bullet + item.string[item.end() :], label


def _in_series(lines: Mapping[int, str]) -> dict[int, re.Match[str]]:
    """Find a paragraph's items. One 'B.' or dash at the start of a line is only wrapped prose."""
    items = {index: item for index, line in lines.items() if (item := _ITEM.match(line))}
    counts = {item["count"] for item in items.values() if item["count"]}
    series = {each for a in counts for b in counts if _follows(a, b) for each in (a, b)}
    dashes = [index for index, item in items.items() if item["dash"]]
    has_dashes = len(dashes) > 1 and lines.get(dashes[0] - 1, ":").rstrip().endswith(":")
    return {
        index: item
        for index, item in items.items()
        if (item["count"] in series if item["count"] else has_dashes or not item["dash"])
    }


def _follows(first: str, second: str) -> bool:
    if first.isdecimal() and second.isdecimal():
        return int(second) == int(first) + 1
    is_next_letter = len(first + second) == 2 and ord(second) == ord(first) + 1
    return is_next_letter or (first.lower(), second.lower()) in pairwise(_ROMAN)


def _meaningful_markers(node: SyntaxTreeNode, lines: Sequence[str]) -> Labels:
    """Keep the markers of a countdown, of steps such as 10, 20, 30, and of '+ 2' beside '- 1'."""
    starts = [item.map[0] for item in node.children if item.map]
    if node.type == "ordered_list":
        steps = [int(b.info) - int(a.info) for a, b in pairwise(node.children)]
        is_meant = steps and (max(steps) < 0 or min(steps) > 1 + (len(steps) == 1))
        return {at: item.info for at, item in zip(starts, node.children, strict=True) if is_meant}
    beside = (each for each in (node.previous_sibling, node.next_sibling) if each)
    signs = {each.markup for each in (node, *beside) if _SIGN.match(_first_line(each, lines))}
    are_numbers = all(_SIGN.match(lines[at]) for at in starts)
    return dict.fromkeys(starts, node.markup) if are_numbers and signs == {"+", "-"} else {}


def _is_under_a_step(node: SyntaxTreeNode, lines: Sequence[str]) -> bool:
    """Tell whether bullets are indented under a numbered step, but too little for Markdown."""
    before = node.previous_sibling
    if not (node.type == "bullet_list" and before and before.type == "ordered_list"):
        return False
    step, bullet = (_first_line(each, lines) for each in (before.children[-1], node))
    return len(bullet) - len(bullet.lstrip(" ")) > len(step) - len(step.lstrip(" "))
