"""Lists as authors write them: 'a.' steps and '•' lines are lists, and a wrapped '- 1' is not."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from markdown_it.tree import SyntaxTreeNode

from deckkit.compose.booklet.escaping import escape

_ITEM = re.compile(
    r"(?P<indent>[ \t>]*)(?:[•◦▪▫●○■‣⁃·・][ \t]*"
    r"|(?P<label>\(?(?P<count>[0-9]{1,3}|[ivx]{1,4}|[IVX]{1,4}|[^\W\d_])[.)])[ \t]+)(?=\S)"
)
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_MARKERS = re.compile(r"(?:[ \t>]|[-+*][ \t]|[0-9]{1,9}[.)][ \t])*")
_SIGN = re.compile(r"[ \t>]*?([-+*>])[ \t]*[0-9]")
_SIGN_AFTER_MARKER = re.compile(r"[ \t>]*(?:[-+*]|[0-9]{1,9}[.)])[ \t]+([-+])[ \t]+[0-9]")
_COMPARISON = re.compile(r"[ \t]*(>)=?[0-9]|[ \t]*(>)= ")

Labels = dict[int, str]  # What stands before the item that begins on each line, if not the usual.


def mended(root: SyntaxTreeNode, typed: Sequence[str]) -> tuple[list[str], Labels]:
    """Return the lines rewritten as the Markdown that was meant. `root` is how they read now."""
    lines, labels = list(typed), Labels()
    for node in root.walk(include_self=False):
        if not node.map:
            continue
        start = node.map[0]
        if sign := _misread_sign(node, typed):
            at = sign.end(sign.lastindex or 1) - 1 + len(lines[start]) - len(typed[start])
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
    if node.type not in ("bullet_list", "blockquote") or len(node.children) != 1 or not node.map:
        return None
    before, start = node.previous_sibling, node.map[0]
    if not (before and lines[start - 1].strip(" \t>") and (sign := _SIGN.match(line))):
        return None
    if before.type != "paragraph":  # The same sentence may have been wrapped at another sign.
        earlier = before.previous_sibling
        return (
            sign
            if earlier and earlier.type == "paragraph" and _misread_sign(before, lines)
            else None
        )
    sentence = lines[start - 1].rstrip()
    is_prose = re.search(r"[.!?](\s|$)", " ".join(lines[slice(*node.map)])) or node.level == 0
    is_unfinished = re.search(r"\w \S*[\w,]$", sentence)
    return sign if is_prose and is_unfinished and sign[1] == (node.markup or ">") else None


def _items_in(paragraph: SyntaxTreeNode, lines: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    """Yield the index, new text and label of each line that would run on, but is an item."""
    start, end = paragraph.map or (0, 0)
    margin = found[0] if (found := _MARKERS.match(lines[start])) else ""
    texts = {index: lines[index] for index in range(start, end)}
    texts[start] = " " * len(margin) + texts[start][len(margin) :]
    items = {index: item for index, text in texts.items() if (item := _ITEM.match(text))}
    counts = [item["count"] for item in items.values() if item["count"]]
    in_series = {
        each for a in set(counts) for b in set(counts) if _follows(a, b) for each in (a, b)
    }
    items = {
        i: item for i, item in items.items() if not item["count"] or item["count"] in in_series
    }
    if not items.keys() - {start}:
        return
    least = min(len(item["indent"].expandtabs(4)) for item in items.values())
    for index, item in items.items():
        is_inner = len(item["indent"].expandtabs(4)) > least and index != min(items)
        prefix = margin if index == start else re.sub(r"[^>\t]", " ", margin) + "  " * is_inner
        # Another bullet keeps a labelled list apart from a plain one.
        bullet = "+ " if item["label"] else "- "
        yield index, prefix + bullet + item.string[item.end() :], item["label"] or ""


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
