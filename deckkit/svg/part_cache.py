"""The parts of templates that were read for earlier faces, reused where they would read the same.

A part is read in a fresh context, so its result depends only on what is in its key and on the
elements that it refers to. Both are compared in full: the cache cannot change a result. Where a
text's fields were typed is left out of the key, so that cards with the same cost or kind share it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar, cast

from deckkit.drawing.caching import latest
from deckkit.origins import Origin
from deckkit.svg.context import Context, Findings
from deckkit.svg.style import InheritedStyle
from deckkit.svg.tree import Element

MOST_KEPT = 1000

Result = TypeVar("Result")


class _Kept(NamedTuple):
    result: Any
    found: Findings
    references: dict[str, object]  # The description of each element that it referred to, by id.
    typed: tuple[Origin, ...]  # The origins of its words, if it is a <text>.


class PartCache:
    """For faces that have the same fonts and art to draw with."""

    def __init__(self) -> None:
        self._slot = latest(MOST_KEPT)

    def read(
        self,
        elements: Sequence[Element],
        style: InheritedStyle,
        context: Context,
        read: Callable[[Sequence[Element], InheritedStyle, Context], Result],
    ) -> Result:
        """Return what `read` makes of the elements, and add its findings to the context.

        A text box in the result may have another card's origins: see `text.on_this_face`.
        """
        first, spacing = elements[0], context.document.root.attributes
        typed = context.document.origins_in(first) if first.tag == "text" else ()
        key = (
            *[_described(each, context, each is not first) for each in elements],
            *[origin[:2] for origin in typed],
            *(read, style, context.viewport, context.scene.has_blanks),
            *(spacing.get("white-space"), spacing.get("xml:space")),
        )
        slot = self._slot(key)
        kept: _Kept | None = slot[0] if slot else None
        if not kept or (kept.references and kept.references != _targets(kept.found, context)):
            own = context.fresh()
            kept = _Kept(read(elements, style, own), own.found, _targets(own.found, context), typed)
            # A problem may point at one card's line.
            if not (own.found.problems or any(text.problems for text in own.found.texts)):
                slot[:] = [kept]
        found = kept.found
        if found.texts and kept.typed != typed:
            texts = [
                t._replace(origins=typed) if t.origins == kept.typed else t for t in found.texts
            ]
            found = replace(found, texts=texts)
        context.add(found, first)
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


def _described(element: Element, context: Context, with_origins: bool = True) -> object:
    """Return all that the reader can learn from an element and those inside it."""
    attributes, given = element.attributes, context.cascade(element)
    return (
        element.tag,
        element.mark or (element.file, element.line),
        (*attributes, *attributes.values()),
        given is attributes or (*given, *given.values()),
        with_origins and element.tag == "text" and context.document.origins_in(element),
        *[c if isinstance(c, str) else _described(c, context) for c in element.children],
    )


def _targets(found: Findings, context: Context) -> dict[str, object]:
    return {name: _target(name, context) for name in found.references}


def _target(name: str, context: Context) -> object:
    """Describe the element with this id, and what it inherits from."""
    if (element := context.document.ids.get(name)) is None:
        return None
    inherited = [context.cascade(each) for each in context.document.ancestors(element)]
    return _described(element, context), inherited
