"""An edition's rules.md as HTML."""

from collections.abc import Callable
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from deckkit import markup
from deckkit.compose.booklet import figures, pages, source
from deckkit.compose.booklet.markdown import words_of
from deckkit.compose.booklet.typography import Typography
from deckkit.compose.faces import Faces
from deckkit.site.pictures import Pictures

_HIGHEST_HEADING = 3  # The page's own title and sections are above.
_PICTURE = Markup(
    '<span class="{}"><img src="{}" width="{}" height="{}" alt="" loading="lazy">{}</span>'
)
_ALONE = {"hardbreak": Markup("<br>"), "softbreak": Markup("\n"), "hr": Markup("<hr>")}


def as_html(faces: Faces, pictures: Pictures, link: Callable[[str], str]) -> Markup:
    """Return the rules, which have been checked. `link` makes an address of a path in the site."""
    deck = faces.deck
    if not deck.booklet.text:
        return Markup()
    rules = source.read(
        deck.booklet.text, faces.renderer.variables | {source.ROOM_TO_SPARE: True}, deck
    )
    styles = frozenset(deck.styles)

    style = Typography(faces, deck.booklet_size, pages.text_area(deck.booklet_size))

    def picture(image: SyntaxTreeNode, caption: Markup) -> Markup:
        at = rules.place_of(image)
        art = figures.artwork(unquote(str(image.attrs["src"])), at, style)
        role = "figure" if image in figures.standing_apart(image.siblings, at, style) else "inline"
        path, width, height = pictures.add(art.picture, art.size)
        return _PICTURE.format(role, link(path), width, height, caption)

    def html(node: SyntaxTreeNode) -> Markup:
        inside = Markup().join(map(html, node.children))
        if node.is_root or node.type == "inline" or node.hidden:
            return inside
        if node.type == "image":
            return picture(node, inside)
        if node.type == "link":  # As in the booklet, so that the page leads nowhere else.
            address = str(node.attrs["href"])
            is_shown = address.startswith("#") or address.removeprefix("mailto:") == words_of(node)
            return inside if is_shown else Markup("{} ({})").format(inside, address)
        if node.type in ("fence", "code_block", "code_inline"):
            return Markup("<{0}>{1}</{0}>").format(
                "code" if "inline" in node.type else "pre", node.content
            )
        if node.type in _ALONE:
            return _ALONE[node.type]
        if not node.tag:
            return Markup.escape(markup.unstyled(node.content, styles))
        return _element(node, inside)

    return html(rules.root)


def _element(node: SyntaxTreeNode, inside: Markup) -> Markup:
    tag, attributes = node.tag, dict(node.attrs)
    if node.type == "heading":
        tag = f"h{min(6, int(tag[1]) + _HIGHEST_HEADING - 1)}"
    if label := node.meta.get("label"):
        attributes["data-label"] = label
    listed = Markup().join(Markup(' {}="{}"').format(*each) for each in attributes.items())
    return Markup("<{0}{1}>{2}</{0}>").format(tag, listed, inside)
