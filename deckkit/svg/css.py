"""The cascade: presentation attributes, style sheets and `style`."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from deckkit import languages
from deckkit.problems import Problem
from deckkit.svg.style import PROPERTIES
from deckkit.svg.tree import OUR_NAMESPACES, Document, Element

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_FONT = re.compile(r"((?:[\w-]++ ++){0,4}?)([\d.]++[a-z%]++)(?: ?/ ?\S++)? ++(.+)")
_WEIGHT_AXIS = re.compile(r"""['"]wght['"] +([\d.]+)""")
_IMPORTANT = "!important"
_CONDITIONS = frozenset(("systemLanguage", "requiredExtensions", "xmlns"))


def cascade(
    document: Document, language: str, problems: list[Problem]
) -> Callable[[Element], Mapping[str, str]]:
    """Return a function that gives an element's attributes, overlaid with its styles."""
    from_sheets: dict[Element, tuple[str, ...]] = {}
    if document.style_sheets:
        from deckkit.svg import style_sheets  # Its libraries are slow to import.

        for element, declarations in style_sheets.matches(document, problems):
            from_sheets[element] = (*from_sheets.get(element, ()), declarations)

    def styled(element: Element) -> Mapping[str, str]:
        attributes = element.attributes
        if "style" not in attributes and element not in from_sheets:
            return attributes
        return attributes | _combined(*from_sheets.get(element, ()), attributes.get("style", ""))

    known: dict[Element, Mapping[str, str]] = {}

    def properties(element: Element) -> Mapping[str, str]:
        if (given := known.get(element)) is None:
            given = styled(element)
            if "inherit" in given.values():
                given = _with_parents(given, [*map(styled, document.ancestors(element))])
            if not (_CONDITIONS.isdisjoint(given) or applies(element, language)):
                given = {**given, "display": "none"}
            known[element] = given
        return given

    return properties


def applies(element: Element, language: str) -> bool:
    """Tell whether an element passes SVG's conditional processing."""
    given, language = element.attributes, languages.base(language)
    tags = given.get("systemLanguage", language).split(",")
    is_in_language = language in [tag.strip().lower().partition("-")[0] for tag in tags]
    is_svg = element.tag == "svg" or given.get("xmlns", "") in OUR_NAMESPACES
    return is_in_language and is_svg and "requiredExtensions" not in given


def _with_parents(given: Mapping[str, str], around: list[Mapping[str, str]]) -> Mapping[str, str]:
    """Replace `inherit` by the parent's value, in the properties that are not inherited anyway."""
    found = dict(given)
    for name in given.keys() - PROPERTIES:
        if given[name] == "inherit":
            outwards = (each.get(name) for each in reversed(around))
            del found[name]
            if value := next((each for each in outwards if each != "inherit"), None):
                found[name] = value
    return found


@lru_cache(maxsize=1024)
def _combined(*texts: str) -> dict[str, str]:
    """Return the values that win among some lists of declarations, given the weakest first."""
    merged = {name: value for text in texts for name, value in _declarations(text).items()}
    forced = [name for name in merged if name.endswith(_IMPORTANT)]
    return merged | {name.removesuffix(_IMPORTANT): merged[name] for name in forced}


@lru_cache(maxsize=1024)
def _declarations(text: str) -> Mapping[str, str]:
    """Return the values by property. An important one is under its name plus "!important"."""
    found: dict[str, str] = {}
    for declaration in re.sub(r"(?i)!\s*important", _IMPORTANT, _COMMENT.sub("", text)).split(";"):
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
    if name == "display":
        return {name: value.lower()}
    if name == "text-decoration-line" and value != "none":
        return {"text-decoration": value}
    if name == "font-variation-settings" and (weight := _WEIGHT_AXIS.fullmatch(value)):
        return {"font-weight": weight[1]}
    if name == "font-variant-caps" and value != "normal":
        return {"font-variant": value}
    if name != "font" or not (found := _FONT.fullmatch(value)):
        return {name: value}
    parts = dict.fromkeys(("font-style", "font-variant", "font-weight"), "normal")
    kinds = {"italic": "font-style", "oblique": "font-style", "small-caps": "font-variant"}
    parts |= {kinds.get(w, "font-weight"): w for w in found[1].split() if w != "normal"}
    return parts | {"font-size": found[2], "font-family": found[3]}
