"""The parts of templates that were read for earlier faces, reused where they would read the same.

A part is read in a fresh context, so its result depends only on what is in its key and on the
elements that it refers to. Both are compared in full: the cache cannot change a result.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from deckkit.svg.context import Context, Findings
from deckkit.svg.style import InheritedStyle
from deckkit.svg.tree import Element

MOST_KEPT = 1000

Result = TypeVar("Result")


class _Kept(NamedTuple):
    result: Any
    found: Findings
    references: dict[str, object]  # The description of each element that it referred to, by id.


class PartCache:
    """For faces that have the same fonts and art to draw with."""

    def __init__(self) -> None:
        self._kept: dict[object, _Kept] = {}

    def read(
        self,
        elements: Sequence[Element],
        style: InheritedStyle,
        context: Context,
        read: Callable[[Sequence[Element], InheritedStyle, Context], Result],
    ) -> Result:
        """Return what `read` makes of the elements, and add its findings to the context."""
        spacing = context.document.root.attributes
        key = (
            *[_described(each, context) for each in elements],
            *(read, style, context.viewport, context.scene.has_blanks),
            *(spacing.get("white-space"), spacing.get("xml:space")),
        )
        kept = self._kept.get(key)
        if not kept or any(_target(n, context) != was for n, was in kept.references.items()):
            own = context.fresh()
            result = read(elements, style, own)
            kept = _Kept(result, own.found, {n: _target(n, context) for n in own.found.references})
            if not own.found.problems:  # A problem may point at one card's line.
                self._kept[key] = kept
            if len(self._kept) > MOST_KEPT:
                self._kept.clear()
        context.add(kept.found, elements[0])
        return cast(Result, kept.result)


class NoCache(PartCache):
    """For elements inside a part or a reference, where a fresh context would forget the limits."""

    def read(
        self,
        elements: Sequence[Element],
        style: InheritedStyle,
        context: Context,
        read: Callable[[Sequence[Element], InheritedStyle, Context], Result],
    ) -> Result:
        return read(elements, style, context)


def _described(element: Element, context: Context) -> object:
    """Return all that the reader can learn from an element and those inside it."""
    return (
        element.tag,
        element.mark or (element.file, element.line),
        tuple(element.attributes.items()),
        None if (given := context.cascade(element)) is element.attributes else tuple(given.items()),
        element.tag == "text" and context.document.origins_in(element),
        *[c if isinstance(c, str) else _described(c, context) for c in element.children],
    )


def _target(name: str, context: Context) -> object:
    """Describe the element with this id, and what it inherits from."""
    if (element := context.document.ids.get(name)) is None:
        return None
    inherited = [context.cascade(each) for each in context.document.ancestors(element)]
    return _described(element, context), inherited
