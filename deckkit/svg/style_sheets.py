"""Which rules of a document's <style> elements apply to which of its elements.

tinycss2 parses the rules and cssselect2 matches their selectors. Neither bounds its work, and one
short selector can take exponential time, so this module counts the elements that they visit.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from itertools import groupby
from typing import Any

import cssselect2
import tinycss2

from deckkit.drawing.caching import latest
from deckkit.problems import Fault, Problem, excerpt
from deckkit.svg.tree import Document, Element

MOST_STEPS = 500_000  # A step is about one comparison of a selector with an element.
LONGEST_SELECTOR = 500
_STEPS_TO_WRAP = 5  # Wrapping an element for cssselect2 is slower than comparing it.
_EMBEDDED_DATA = re.compile(r";base64,[\w+/=\s]+")  # A font in @font-face can be megabytes.
# cssselect2 knows only HTML's links, and doubles its code for each nested `:nth-child(n of S)`.
_UNSUPPORTED = re.compile(r":(?:any-|local-)?link|:nth-[\w-]++\([^()]*of", re.I)
_XML_NAMESPACE = "{http://www.w3.org/XML/1998/namespace}"
_latest_matches = latest(64)

_Rule = tuple[str, Any, str]  # A selector as written, compiled (or None), and its declarations.


def matches(document: Document, problems: list[Problem]) -> list[tuple[Element, str]]:
    """Return each element with the declarations of each rule that selects it, the weakest first."""
    steps = 0

    def count_steps(count: int) -> None:
        nonlocal steps
        steps += count
        if steps > MOST_STEPS:
            raise _too_complex(document.style_sheets[0])

    usable: list[_Rule] = []
    for sheet in document.style_sheets:
        if sheet.attributes.get("type", "").strip().lower() not in ("", "text/css"):
            continue
        text = _EMBEDDED_DATA.sub("", sheet.text())
        count_steps(len(text) // 2 + 8 * sum(map(text.count, ",{")))  # The cost of parsing it.
        try:
            rules = _parse(text)
        except RecursionError as error:
            raise _too_complex(sheet) from error
        for written, selector, declarations in rules:
            if selector:
                usable.append((written, selector, declarations))
            else:
                message = f"deckkit cannot apply the CSS rule {excerpt(written)}"
                hint = "Select by tag, .class or #id, or export with presentation attributes."
                problems.append(Problem("unsupported-svg", message, sheet.place, hint))
    if not document.is_template:
        return list(_matched(document, usable, count_steps))
    if not (slot := _latest_matches((*usable, *_outline(document, usable)))):
        indexes = {element: index for index, element in enumerate(document.elements)}
        slot.append([(indexes[e], found) for e, found in _matched(document, usable, count_steps)])
    return [(document.elements[index], declarations) for index, declarations in slot[0]]


def _outline(document: Document, rules: Sequence[_Rule]) -> list[object]:
    """Return all that these selectors can tell of a document. Most cards of a template share it."""
    sees_all = any("[" in written or ":" in written for written, _, _ in rules)
    return [
        (
            each.tag,
            len(each.elements()) if each.children else 0,
            each.attributes.get("id"),
            each.attributes.get("class"),
            sees_all and (bool(each.text()), *each.attributes.items()),
        )
        for each in document.elements
    ]


def _matched(
    document: Document, rules: Sequence[_Rule], count_steps: Callable[[int], None]
) -> Iterator[tuple[Element, str]]:
    matcher = cssselect2.Matcher()
    for _, selector, declarations in rules:
        matcher.add_selector(selector, declarations)
    root = _CountingWrapper.from_xml_root(_EtreeView(document.root, count_steps))
    for each in root.iter_subtree():
        count_steps(-_STEPS_TO_WRAP)  # The first visit to each element is not counted.
        for *_, declarations in matcher.match(each):
            count_steps(len(declarations) // 64)
            yield each.etree_element.element, declarations


def _too_complex(sheet: Element) -> Fault:
    hint = "Export it with presentation attributes."
    return Fault("limit", "the style sheet has too many rules", sheet.place, hint)


@lru_cache(maxsize=16)  # Every card of a template has the same sheet.
def _parse(text: str) -> list[_Rule]:
    return list(_rules_for_print(tinycss2.parse_stylesheet(text, skip_comments=True)))


def _rules_for_print(rules: list[Any]) -> Iterator[_Rule]:
    for rule in rules:
        if rule.type == "qualified-rule":
            declarations = tinycss2.serialize(rule.content)
            has_nested_rules = any(token.type == "{} block" for token in rule.content)
            # A stray semicolon after the rule before is forgiven.
            for is_separator, tokens in groupby(rule.prelude, lambda token: token in (",", ";")):
                if not is_separator and (written := tinycss2.serialize(tokens).strip()):
                    yield written, None if has_nested_rules else _compile(written), declarations
        elif rule.type == "at-rule":
            keyword, condition = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).strip()
            if keyword == "import":
                yield "@import", None, ""
            elif keyword == "layer" or (keyword == "media" and condition in ("print", "all")):
                yield from _rules_for_print(tinycss2.parse_rule_list(rule.content or []))


def _compile(written: str) -> Any:
    """Return the compiled selector, or None if it cannot be applied."""
    if len(written) > LONGEST_SELECTOR or _UNSUPPORTED.search(written):
        return None
    try:
        [selector] = cssselect2.compile_selector_list(written)
    except MemoryError:
        raise
    except Exception:  # Besides SelectorError, it raises four built-in kinds for bad selectors.
        return None
    selector.test = partial(_counted_test, selector.test)
    return None if selector.pseudo_element and not selector.never_matches else selector


def _counted_test(test: Callable[[Any], bool], wrapper: Any) -> bool:
    wrapper.etree_element.count_steps(1)
    return test(wrapper)


class _EtreeView:
    """An Element, with the part of ElementTree's interface that cssselect2 uses."""

    def __init__(self, element: Element, count_steps: Callable[[int], None]) -> None:
        self.element, self.count_steps = element, count_steps
        self.tag, self.attrib = element.tag, element.attributes

    @property
    def text(self) -> str:
        return self.element.text()

    def get(self, name: str, default: str | None = None) -> str | None:
        value = self.attrib.get(name.replace(_XML_NAMESPACE, "xml:"), default)
        self.count_steps(len(value or "") // 16)
        return value


class _Children(list[_EtreeView]):
    """An element's children. It counts the scans of selectors such as :has() and :nth-of-type()."""

    def __iter__(self) -> Iterator[_EtreeView]:
        for child in super().__iter__():
            child.count_steps(_STEPS_TO_WRAP)
            yield child

    def __getitem__(self, part: Any) -> Any:
        super().__getitem__(0).count_steps(len(self) // 16)
        return super().__getitem__(part)


class _CountingWrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
    """cssselect2's wrapper of an element, which here counts each step through the tree."""

    @cached_property
    def etree_children(self) -> _Children:
        view = self.etree_element
        return _Children(_EtreeView(child, view.count_steps) for child in view.element.elements())

    @property
    def ancestors(self) -> Iterator[Any]:
        return self._walk("parent")

    @property
    def previous_siblings(self) -> Iterator[Any]:
        return self._walk("previous")

    def _walk(self, link: str) -> Iterator[Any]:
        other = self
        while (other := getattr(other, link)) is not None:
            self.etree_element.count_steps(1)
            yield other
