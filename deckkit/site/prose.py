"""An edition's rules and its cards' words as HTML, with the deck's icons as pictures."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup, escape

from deckkit import markup
from deckkit.compose.booklet import figures, pages, source
from deckkit.compose.booklet.typography import Typography, link_notes
from deckkit.compose.faces import Faces
from deckkit.deck.model import Card
from deckkit.drawing.lettering import Artwork
from deckkit.markup.vocabulary import Icon, Verbatim
from deckkit.problems import DeckError, Fault
from deckkit.site.pictures import Pictures

_HIGHEST_HEADING = 3  # The page's own title and sections are above.
_BREAK = re.compile(r"<br ?/?>", re.I)  # The one tag that rules.md may have.
_ALONE = {"hardbreak": "<br>", "softbreak": "\n", "hr": "<hr>"}


class _Html(NamedTuple):
    """What is HTML already, so that no markup is read in it."""

    code: str


def plain(text: str, faces: Faces) -> str:
    """Return the words of a title or a string, with each icon's name."""
    pieces, _ = faces.renderer.typesetter.vocabulary.apply([markup.plain(text)])
    return "".join(each.name if isinstance(each, Icon) else str(each) for _, each, _ in pieces)


class Prose(NamedTuple):
    faces: Faces
    pictures: Pictures
    link: Callable[[str], str]  # Makes an address of a path in the site.

    def of_card(self, card: Card, words: str) -> Markup:
        """Return a card's label or description, from the field in which it was typed."""
        typed = (card.field_text(name) for name in card.fields if card.plain(name) == words)
        text = markup.plain(next(typed, words), blanks=card.has_blanks)
        return Markup("<br>").join(self._joined([line]) for line in text.splitlines())

    def rules(self) -> Markup:
        """Return the rules, with any figures that the booklet had no room for, nor checked."""
        faces, deck = self.faces, self.faces.deck
        if not deck.booklet.text:
            return Markup()
        rules = source.read(deck.booklet.text, faces.renderer.variables, deck, room_to_spare=True)
        style = Typography(faces, deck.booklet_size, pages.text_area(deck.booklet_size))

        def parts(node: SyntaxTreeNode) -> Iterator[object]:
            inside = [part for child in node.children for part in parts(child)]
            # A link is spelt out as in the booklet, so that the page leads nowhere else.
            inside += [Verbatim(f" ({note})") for note in link_notes(node)]
            if node.type == "inline":
                yield _Html(self._joined(inside))
            elif node.type == "image":
                at = rules.place_of(node)
                try:
                    art = figures.artwork(unquote(str(node.attrs["src"])), at, style)
                except Fault as fault:
                    raise DeckError([fault.at(at)]) from fault
                is_apart = node in figures.standing_apart(node.siblings, at, style)
                span = f'<span class="{"figure" if is_apart else "inline"}">{self._image(art)}'
                yield from (_Html(span), *inside, _Html("</span>"))
            elif node.type == "link" or node.hidden:
                yield from inside
            elif node.type in ("fence", "code_block", "code_inline"):
                tag = "code" if node.type == "code_inline" else "pre"
                yield _Html(f"<{tag}>{escape(node.content)}</{tag}>")
            elif node.type in _ALONE:
                yield _Html(_ALONE[node.type])
            elif node.tag:
                opening, closing = _tags(node)
                yield from (opening, *inside, closing)
            elif node.type == "text":
                for index, line in enumerate(_BREAK.split(node.content)):
                    yield from (_Html("<br>"), line) if index else (line,)
            else:
                yield Verbatim(node.content)

        return self._joined(part for block in rules.root.children for part in parts(block))

    def _joined(self, parts: Iterable[object]) -> Markup:
        """Apply the deck's markup, which may cross from one part to the next."""
        setter, done = self.faces.renderer.typesetter, []
        for _, each, _ in setter.vocabulary.apply(list(parts))[0]:
            if isinstance(each, Icon):
                done.append(self._image(setter.load_icon(each.name), each.name))
            elif isinstance(each, _Html):
                done.append(Markup(each.code))
            else:
                done.append(escape(each.text if isinstance(each, Verbatim) else each))
        return Markup().join(done)

    def _image(self, art: Artwork, icon: str = "") -> Markup:
        path, width, height = self.pictures.add(art.picture, art.size)
        return Markup('<img src="{}" width="{}" height="{}" alt="{}" loading="lazy"{}>').format(
            self.link(path), width, height, icon, Markup(' class="icon"' if icon else "")
        )


def _tags(node: SyntaxTreeNode) -> tuple[_Html, _Html]:
    tag, attributes = node.tag, dict(node.attrs)
    if node.type == "heading":
        tag = f"h{min(6, int(tag[1]) + _HIGHEST_HEADING - 1)}"
    if label := node.meta.get("label"):
        attributes["data-label"] = label
    listed = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return _Html(f"<{tag}{listed}>"), _Html(f"</{tag}>")
