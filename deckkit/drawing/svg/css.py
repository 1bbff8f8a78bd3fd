"""The cascade: presentation attributes, style sheets and `style`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from deckkit.drawing.svg.tree import Element
from deckkit.problems import Fault, excerpt

_COMMENT = re.compile(r"/\*.*?\*/", re.S)
_RULE = re.compile(r"([^{}]*)\{([^{}]*)\}")
_SELECTOR = re.compile(r"([\w-]+|\*)?((?:[.#][\w-]+)*)")


class Rule(NamedTuple):
    specificity: tuple[int, int, bool]
    tag: str | None
    names: frozenset[str]  # ".class" and "#id"
    declarations: dict[str, str]


def read_rules(sheets: Iterable[Element]) -> list[Rule]:
    rules = []
    for sheet in sheets:
        for selectors, body in _RULE.findall(_COMMENT.sub("", sheet.text())):
            for selector in selectors.split(","):
                if not (found := _SELECTOR.fullmatch(selector.strip())):
                    raise Fault(
                        "unsupported-svg",
                        f"deckkit cannot apply the CSS rule {excerpt(selector)}",
                        sheet.place,
                        "Select by tag, .class or #id, or export with presentation attributes.",
                    )
                tag = None if found[1] == "*" else found[1]
                names = frozenset(re.findall(r"[.#][\w-]+", found[2]))
                specificity = (found[2].count("#"), found[2].count("."), tag is not None)
                rules.append(Rule(specificity, tag, names, _declarations(body)))
    return sorted(rules, key=lambda rule: rule.specificity)


def cascade(element: Element, rules: list[Rule]) -> dict[str, str]:
    """Return the element's attributes, overlaid with the styles that apply to it."""
    attributes = element.attributes
    if not rules and "style" not in attributes:
        return attributes
    names = {f".{name}" for name in attributes.get("class", "").split()}
    names.add(f"#{attributes.get('id')}")
    merged = dict(attributes)
    for rule in rules:
        if rule.tag in (None, element.tag) and rule.names <= names:
            merged |= rule.declarations
    return merged | _declarations(attributes.get("style", ""))


def _declarations(text: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in _COMMENT.sub("", text).split(";"))
    return {
        name.strip().lower(): value.replace("!important", "").strip()
        for name, colon, value in pairs
        if colon
    }
