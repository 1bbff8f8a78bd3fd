"""The line that names an edition's translators, after the last of its rules."""

from deckkit import origins
from deckkit.compose.booklet.flow import FlowRow
from deckkit.compose.booklet.typography import Typography
from deckkit.templates import printing


def rows(style: Typography) -> list[FlowRow]:
    deck = style.faces.deck
    if not deck.translators:
        return []
    names = printing.listed(dict.fromkeys(e.value for e in deck.translators).keys(), deck.language)
    words = style.faces.renderer.wording.say("booklet-translators", names=names)
    style.problems += origins.problems_of(words)
    type_ = style.body._replace(italic=True)
    # Names have no markup, so they are not read for icons and keywords.
    paragraphs = style.setter.paragraphs([style.setter.span(words, type_)], type_)
    at = deck.translators[0].place
    first, *others = style.lines(paragraphs, style.area.width, style.small, at, "middle")
    return [first._replace(space_before=1.5 * style.size), *others]
