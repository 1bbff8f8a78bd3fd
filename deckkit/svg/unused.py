"""Attributes and properties that have no effect: misspelt, misplaced, or not drawn."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from deckkit.problems import Problem, excerpt, nearest
from deckkit.svg import names, text_box
from deckkit.svg.tree import Document, Element

MOST_TOLD = 20  # In one document.
_DEFAULTS = ("", "none", "normal", "auto", "initial", "unset", "inherit")
_CHECKED_IN_ART = ("rect", "circle", "ellipse", "line")  # Programs leave coordinates on others.
_ANY_TAG = frozenset().union(*names.BY_TAG.values())
_OF_TEXT = frozenset(("color", "text-align", "line-height", "dominant-baseline", "direction"))
_OTHER_WIDTH = re.compile("cond|narrow|compress|expand|extend|wide", re.I)
_NEEDS = {
    **dict.fromkeys(names.OF_STACKED, 'Use it on a child of a <g data-stack="down">.'),
    **dict.fromkeys(names.OF_STACK, 'Use it on a <g data-stack="down">.'),
    **dict.fromkeys(names.OF_TEXT_BOX, "Use it on a <text> with a width and a height."),
    "data-stamp": "Use it on the whole <text>.",
}

Given = Mapping[str, str]
_Finding = tuple[str, str]  # A message and a hint.


def settings(document: Document, cascade: Callable[[Element], Given]) -> list[Problem]:
    """Return a warning for each setting that has no effect, at the first element that has it."""
    found: dict[_Finding, Element] = {}
    stacked: set[Element] = set()
    private_until = -1
    for element in document.elements:
        if element.start <= private_until or (tag := element.tag) not in names.BY_TAG:
            private_until = max(private_until, element.end - 1)
            continue
        if "data-stack" in element.attributes:
            stacked.update(element.elements())
        given = cascade(element)
        for name in _doubtful(tag, tuple(given), element in stacked):
            if finding := _finding(name, element, given, element in stacked, document):
                found.setdefault(finding, element)
        if tag == "text" and document.is_template and not _OF_TEXT.isdisjoint(given):
            for finding in _of_text(element, given, element in stacked, document):
                found.setdefault(finding, element)
        if len(found) >= MOST_TOLD:
            break
    return [Problem("unused-setting", said, at.place, hint) for (said, hint), at in found.items()]


@lru_cache(maxsize=1024)
def _doubtful(tag: str, written: tuple[str, ...], is_stacked: bool) -> list[str]:
    """Return the names that such an element does not simply take."""
    known = {*names.BY_TAG[tag], *names.DRAWN, *names.HARMLESS}
    if tag == "text" and (is_stacked or ("width" in written and "height" in written)):
        known |= names.OF_TEXT_BOX
    if tag == "g" and "data-stack" in written:
        known |= names.OF_STACK
    if is_stacked:
        known |= names.OF_STACKED
    if tag not in ("tspan", "textPath"):
        known.add("data-stamp")
    return [name for name in written if name not in known and not re.search("[:!]", name)]


def _finding(
    name: str, element: Element, given: Given, is_stacked: bool, document: Document
) -> _Finding | None:
    tag, value, is_css = element.tag, given[name].strip(), name not in element.attributes
    if name.startswith("data-"):
        is_box = tag == "text" and (is_stacked or ("width" in given and "height" in given))
        if is_box and text_box.misspelt_setting(name):  # Reading the box reports that.
            return None
        return _of_data(name, tag) if document.is_template or tag == "text" else None
    if name.startswith(names.HARMLESS_PREFIXES):
        return None
    is_default = value.lower() in _DEFAULTS
    is_art_root = element is document.root and not document.is_template
    if name in names.ONLY_IN_CSS:
        hint = f'Write it in style="{name}: ...".'
        return None if is_default or is_css else (f"'{name}' has no effect as an attribute", hint)
    if name in names.NOT_DRAWN:
        is_for_page = is_art_root and name.startswith(("margin", "padding", "border"))
        if is_default or is_for_page or not _would_show(name, element, given):
            return None
        return f"deckkit does not draw {name}: {excerpt(value)}", _instead(name)
    if name in _ANY_TAG:
        is_checked = document.is_template or tag in _CHECKED_IN_ART
        if is_css or not is_checked or re.fullmatch(r"0(\.0*)?[a-z]*", value):
            return None
        return f"'{name}' has no effect on a <{tag}>", _misplaced(name, tag)
    is_ink = re.fullmatch("(font-|text-)?colou?r", name)
    meant = "fill" if is_ink else _meant(name, names.BY_TAG[tag] | names.DRAWN | names.OURS, 0.7)
    if not meant and (is_default or is_art_root):  # Programs keep their own notes on the root.
        return None
    hint = f"Did you mean '{meant}'?" if meant else "Remove it."
    return f"deckkit knows no {'property' if is_css else 'attribute'} '{name}'", hint


def _of_data(name: str, tag: str) -> _Finding | None:
    """A `data-` attribute is the author's own, unless it is one of deckkit's, or nearly."""
    if name in names.OURS:
        return f"'{name}' has no effect on this <{tag}>", _NEEDS[name]
    alike = frozenset(each[5:] for each in names.OURS if each[:6] == name[:6].lower())
    if meant := _meant(name[5:], alike, 0.74):
        return f"deckkit has no attribute '{name}'", f"Did you mean 'data-{meant}'?"
    return None


def _would_show(name: str, element: Element, given: Given) -> bool:
    if re.fullmatch(names.NOT_DRAWN[name], given[name].strip().lower()[:60]):
        return False
    if name == "font-stretch" and _OTHER_WIDTH.search(given.get("font-family", "")):
        return False
    # Text that was converted to paths keeps its properties.
    return not name.startswith(("font-", "text-")) or _holds_text(element)


def _holds_text(element: Element) -> bool:
    return element.tag in ("text", "tspan", "textPath") or any(map(_holds_text, element.elements()))


@lru_cache(maxsize=256)
def _meant(name: str, choices: frozenset[str], cutoff: float) -> str | None:
    if f"data-{name}" in choices:
        return f"data-{name}"
    return nearest(name, sorted(choices), cutoff) if len(name) < 60 else None


def _misplaced(name: str, tag: str) -> str:
    if tag == "g" and name in names.OF_STACK:
        return 'Move the group with transform="translate(x y)", or give it data-stack.'
    own = sorted(names.BY_TAG[tag] - {"pathLength"})
    return f"A <{tag}> takes {', '.join(own)}." if own else "Remove it."


def _instead(name: str) -> str:
    if name.startswith(("background", "border")):
        return "Draw a <rect> instead."
    if name.endswith("shadow"):
        return "Use filter: drop-shadow(1px 1px 1px black)."
    if name in ("rotate", "scale", "translate"):
        return f'Use transform="{name}(...)".'
    return "Remove it, or convert that part to plain paths."


def _of_text(
    element: Element, given: Given, is_stacked: bool, document: Document
) -> Iterator[_Finding]:
    """Find what is written on a template's <text> as it would be in HTML."""
    is_box = is_stacked or ("width" in given and "height" in given)
    is_colored = given.get("color", "black").strip().lower() not in ("black", "#000", "#000000")
    if is_colored and "fill" not in given and "currentcolor" not in document.source.lower():
        yield "'color' does not colour an SVG <text>", "Did you mean 'fill'?"
    if is_box:
        if given.get("dominant-baseline", "auto") != "auto" and "data-valign" not in given:
            yield "'dominant-baseline' has no effect on a text box", "Use data-valign."
        return
    if given.get("text-align", "start") not in ("start", "left") and "text-anchor" not in given:
        hint = "Use text-anchor, or give the <text> a width and a height."
        yield "'text-align' has no effect on a <text> that is no box", hint
    if given.get("direction") == "rtl" and given.get("text-anchor") != "middle":
        hint = "Remove it: the letters decide their order, and text-anchor places them."
        yield "'direction' has no effect on a template's <text>", hint
    if "line-height" in element.attributes:
        yield "'line-height' has no effect on a <text> that is no box", _NEEDS["data-wrap"]
