"""The cascade: presentation attributes, style sheets and `style`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from deckkit.problems import Fault, Problem, excerpt
from deckkit.svg.tree import Document, Element

MOST_MATCHES = 500_000
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_COMPOUND = re.compile(r"(?:[\w-]++|\*)?(?:[.#][\w-]++|:root)*")
_ON_SCREEN = re.compile(r":(?:hover|active|focus|visited)")
_FONT = re.compile(r"((?:[\w-]++ ++){0,4}?)([\d.]++[a-z%]++)(?: ?/ ?\S++)? ++(.+)")
_IMPORTANT = "!important"


class Rule(NamedTuple):
    rank: tuple[int, ...]
    # From the subject outwards: each the tag, ".class" and "#id" to match, or ">".
    steps: tuple[frozenset[str] | str, ...]
    declarations: Mapping[str, str]


class Cascade:
    """What the document's style sheets say of each element."""

    def __init__(self, document: Document, problems: list[Problem]) -> None:
        self.styled: dict[Element, dict[str, str]] = {}
        if not document.style_sheets:
            return
        self._sheet, self._matches = document.style_sheets[0], 0
        self._rules: defaultdict[str, list[Rule]] = defaultdict(list)
        for sheet in document.style_sheets:
            for selector, body in _rules(_COMMENT.sub("", sheet.text())):
                self._spend(8)
                if steps := _steps(selector):
                    self._add(selector, steps, _declarations(body))
                elif not _ON_SCREEN.search(selector):
                    message = f"deckkit cannot apply the CSS rule {excerpt(selector)}"
                    hint = "Select by tag, .class or #id, or export with presentation attributes."
                    problems.append(Problem("unsupported-svg", message, sheet.place, hint))
        self._apply(document.root, [])

    def of(self, element: Element) -> Mapping[str, str]:
        """Return the element's attributes, overlaid with the styles that apply to it."""
        attributes = element.attributes
        if "style" not in attributes and element not in self.styled:
            return attributes
        merged = {**attributes, **self.styled.get(element, {})}
        merged |= _declarations(attributes.get("style", ""))
        forced = [name for name in merged if name.endswith(_IMPORTANT)]
        return merged | {name.removesuffix(_IMPORTANT): merged[name] for name in forced}

    def _add(
        self, selector: str, steps: tuple[frozenset[str] | str, ...], body: Mapping[str, str]
    ) -> None:
        tags = sum(name[0] not in ".#:*>" for step in steps for name in step)
        rank = (selector.count("#"), selector.count(".") + selector.count(":"), tags, self._matches)
        key = min(steps[0], key=lambda name: (name == "*", name[0] not in ".#", name))
        self._rules[key].append(Rule(rank, steps, body))

    def _apply(self, element: Element, ancestors: list[set[str]]) -> None:
        names = {f".{name}" for name in element.attributes.get("class", "").split()}
        names |= {"*", element.tag, f"#{element.attributes.get('id', '')}"}
        line = [names if ancestors else names | {":root"}, *ancestors]
        rules = [rule for name in line[0] for rule in self._rules.get(name, ())]
        for rule in sorted(rules, key=lambda rule: rule.rank):
            if self._match(rule.steps, line):
                self._spend(len(rule.declarations) // 4)
                self.styled.setdefault(element, {}).update(rule.declarations)
        for child in element.elements():
            self._apply(child, line)

    def _match(self, steps: Sequence[frozenset[str] | str], line: Sequence[set[str]]) -> bool:
        self._spend(1)
        if not line or isinstance(steps[0], str) or not steps[0] <= line[0]:
            return False
        if len(steps) == 1:
            return True
        if steps[1] == ">":
            return self._match(steps[2:], line[1:])
        return any(self._match(steps[1:], line[up:]) for up in range(1, len(line)))

    def _spend(self, count: int) -> None:
        self._matches += count
        if self._matches > MOST_MATCHES:
            hint = "Export it with presentation attributes."
            raise Fault("limit", "the style sheet has too many rules", self._sheet.place, hint)


def _rules(text: str) -> Iterator[tuple[str, str]]:
    """Yield each selector with its declarations, leaving out what is not for print."""
    headings: list[str] = []
    for found in re.finditer(r"([^{}]*+)([{}]|\Z)", text):
        if found[2] != "}":
            *statements, heading = found[1].split(";")
            if any("@import" in each for each in statements):
                yield "@import", ""
            headings.append(heading.strip())
        elif headings:
            heading = headings.pop()
            in_print = (re.fullmatch(r"@media\s+(print|all)", each) for each in headings)
            if not heading.startswith("@") and all(in_print):
                yield from ((selector.strip(), found[1]) for selector in heading.split(","))


def _steps(selector: str) -> tuple[frozenset[str] | str, ...]:
    words = selector.replace(">", " > ").split()[::-1]
    if not words or ">" in (words[0], words[-1]):
        return ()
    if not all(word == ">" or _COMPOUND.fullmatch(word) for word in words):
        return ()
    return tuple(w if w == ">" else frozenset(re.findall(r"[.#:]?[\w-]+|\*", w)) for w in words)


@lru_cache(maxsize=1024)
def _declarations(text: str) -> Mapping[str, str]:
    found: dict[str, str] = {}
    for declaration in _COMMENT.sub("", text).split(";"):
        name, colon, value = (part.strip() for part in declaration.partition(":"))
        name, suffix = name.lower(), _IMPORTANT if value.endswith(_IMPORTANT) else ""
        # Figma follows each sRGB colour with a wide-gamut one, which no printer has.
        if colon and not (value.startswith("color(") and name in found):
            for part, setting in _longhand(name, value.removesuffix(_IMPORTANT).strip()).items():
                found[part + suffix] = setting
    return found


def _longhand(name: str, value: str) -> Mapping[str, str]:
    if name == "marker":
        return dict.fromkeys(("marker-start", "marker-mid", "marker-end"), value)
    if name == "font-variant-caps" and value != "normal":
        return {"font-variant": value}
    if name != "font" or not (found := _FONT.fullmatch(value)):
        return {name: value}
    parts = dict.fromkeys(("font-style", "font-variant", "font-weight"), "normal")
    kinds = {"italic": "font-style", "oblique": "font-style", "small-caps": "font-variant"}
    parts |= {kinds.get(w, "font-weight"): w for w in found[1].split() if w != "normal"}
    return parts | {"font-size": found[2], "font-family": found[3]}
