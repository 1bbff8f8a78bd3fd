"""Words that a template puts where SVG draws none, as HTML would have it."""

from collections.abc import Iterator

from deckkit.problems import Problem, excerpt
from deckkit.svg import shapes
from deckkit.svg.tree import GROUPS, Document, Element

_CHILDLESS = frozenset((*shapes.TAGS, "image", "use"))
_HOLDERS = frozenset((*GROUPS, "svg", *_CHILDLESS))
_IN_TEXT = "Put the words between <text> and </text>."


def problems(document: Document) -> Iterator[Problem]:
    for holder in document.elements if document.is_template else ():
        if not holder.children or holder.tag not in _HOLDERS:
            continue
        before, is_shape = holder, holder.tag in _CHILDLESS
        for child in holder.children:
            if isinstance(child, Element):
                before = child
                if is_shape and child.tag == "text" and child.children:
                    message = f"a <text> inside a <{holder.tag}> is not drawn"
                    hint = f"Close the <{holder.tag}> first, and put the <text> after it."
                    yield Problem("hidden-text", message, child.place, hint)
            elif not child.isspace() and _is_meant(child, holder, before, document):
                message = f"{excerpt(child)} is in no <text>, so it is not drawn"
                yield Problem("hidden-text", message, before.place, _IN_TEXT, cause="loose")


def _is_meant(words: str, holder: Element, before: Element, document: Document) -> bool:
    """Tell words for the card from a remark between tags, or what a macro leaves behind."""
    if holder.tag in _CHILDLESS or (before.tag == "text" and not before.children):
        return any(map(str.isalnum, words))
    printed = (" ".join(each.text.split()) for each in document.origins_in(holder))
    loose = f" {' '.join(words.split())} "
    return any(each and f" {each} " in loose for each in printed)
