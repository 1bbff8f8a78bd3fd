"""An expansion's faces: backs that are its base's, and a mark on each front."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from PIL import ImageStat

from deckkit import checks
from deckkit.colors import WHITE, Color
from deckkit.compose import picture_bleed
from deckkit.compose.face import Face
from deckkit.compose.renderer import FaceRenderer
from deckkit.deck.model import Card, Deck
from deckkit.deck.values import Text
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import IDENTITY, Matrix, Point, ellipse, scale, shift
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Lettering, Node, Picture, Shape, Stroke, leaves, place
from deckkit.problems import Fault, Problem
from deckkit.svg import values
from deckkit.units import Rect

_DARK = Color(0.09, 0.09, 0.1)
_RADIUS, _FROM_TRIM = 2.6, 5.4  # In mm: the disc under the mark, and where its centre lies.
_SAMPLE = Rect(0, 0, 32, 32)
_PALEST_ON_WHITE = 200  # The mean grey of a mark that needs no dark disc.


def base_renderer(renderer: FaceRenderer) -> FaceRenderer | None:
    """Return a renderer of an expansion's base, which can draw a back for any of its cards."""
    deck = renderer.deck
    if (base := _first_base(deck)) is None:
        return None
    sets = {}
    for name, own in deck.sets.items():
        theirs = base.sets.get(name, replace(own, cards=()))
        backs = {card.back.value: card.back for card in theirs.cards if isinstance(card.back, Text)}
        is_shared = len(backs) == 1 and all(card.back for card in theirs.cards)
        back = own.back or (backs.popitem()[1] if is_shared else None)
        sets[name] = replace(theirs, size=own.size, back=back)
    return FaceRenderer(replace(base, sets=sets), checks.review(base), renderer.settings)


def has_own_back(card: Card, renderer: FaceRenderer) -> bool:
    """Tell whether the expansion gives a card a back that its base does not have."""
    if (base := _first_base(renderer.deck)) is None:
        return True
    if stated := card.back or renderer.deck.sets[card.set].back:
        return isinstance(stated, Text) and stated.value not in _back_names(base)
    return card.set not in base.sets and renderer.back_template(card).value != "back"


def _first_base(deck: Deck) -> Deck | None:
    """Return the game that a deck expands, passing over any expansions in between."""
    return deck.expanded and (_first_base(deck.expanded) or deck.expanded)


@cached_on_instance
def _back_names(deck: Deck) -> set[str]:
    backs = [each.back for each in deck.sets.values()] + [card.back for card in deck.cards]
    return {back.value for back in backs if isinstance(back, Text)}


def marked(face: Face, card: Card, mark: Text, renderer: FaceRenderer) -> Face:
    """Put the mark at the edge of a front, clear of its words and, if possible, its ornaments."""
    try:
        art = renderer.assets.art.image(mark.value.strip(), mark.place)
    except Fault as fault:
        return face._replace(problems=(*face.problems, fault.at(mark.place)))
    width, height = face.size
    zoom = min(1, min(width, height) / 56)
    near, reach = max(_FROM_TRIM * zoom, 2 + _RADIUS * zoom), _RADIUS * zoom + 0.3
    spots = _spots(Rect(0, 0, width, height).grown(-near))
    words = [
        matrix.bounds(_box_of(node))
        for node, matrix in leaves([face.picture])
        if isinstance(node, Lettering)
    ]
    clear = [s for s in spots if not any(_touches(each, *s, reach) for each in words)]
    problems = art.problems
    if not clear:
        message = "the mark covers some of this card's words, since they run all round its edge"
        hint = "Clear a corner, or remove 'mark' and place the picture in a template."
        problems += (Problem("hidden-text", message, mark.place, hint, card.id),)
    busy = set(_outline_points([face.picture], IDENTITY))
    plain = (spot for spot in clear if busy.isdisjoint(_points_around(*spot, reach)))
    badge = place(_badge(renderer, art), shift(*next(plain, (clear or spots)[0])) @ scale(zoom))
    picture = Picture((face.picture, badge))
    return face._replace(picture=picture, problems=(*face.problems, *problems))


def _spots(path: Rect) -> list[Point]:
    """Return the places for a mark, best first: the corners, then the foot, head and sides."""
    xs, ys = (path.x, path.right), (path.bottom, path.y)
    return [
        *((x, y) for y in ys for x in xs),
        *((path.x + step, y) for y in ys for step in range(1, int(path.width))),
        *((x, path.bottom - step) for x in xs for step in range(1, int(path.height))),
    ]


def _outline_points(nodes: Sequence[Node], matrix: Matrix) -> Iterator[Point]:
    """Yield, in whole mm, where outlines turn. A plain ground or a straight line has no detail."""
    for node in nodes:
        if isinstance(node, Shape):
            yield from ((round(x), round(y)) for x, y in node.outline.moved(matrix).points)
        elif isinstance(node, Group):
            yield from _outline_points(node.children, matrix @ node.matrix)
        elif isinstance(node, Picture):
            yield from _outline_points(node.children, matrix)


def _points_around(x: float, y: float, reach: float) -> Iterator[Point]:
    xs, ys = (range(round(each - reach), round(each + reach) + 1) for each in (x, y))
    return product(xs, ys)


def _box_of(text: Lettering) -> Rect:
    width = sum(word.width for word in text.words) * text.size
    return Rect(text.x, text.y - 0.8 * text.size, width, text.size)


def _touches(box: Rect, x: float, y: float, radius: float) -> bool:
    reach = box.grown(radius)
    return 0 < x - reach.x < reach.width and 0 < y - reach.y < reach.height


@cached_on_instance
def _badge(_: FaceRenderer, art: Artwork) -> Picture:
    """Return the mark on a disc around the origin, so that it shows on any ground."""
    natural, side = Rect(0, 0, *art.size), 1.45 * _RADIUS
    sample = picture_bleed.sampled(art.picture, values.fit(natural, _SAMPLE, ""), _SAMPLE)
    painted = ImageStat.Stat(sample.convert("L"), sample.getchannel("A"))
    is_pale = painted.count[0] > 0 and painted.mean[0] > _PALEST_ON_WHITE
    ground, edge = (_DARK, WHITE) if is_pale else (WHITE, _DARK)
    disc = Shape(ellipse(0, 0, _RADIUS, _RADIUS), ground, Stroke(edge, 0.2))
    inside = Rect(-side / 2, -side / 2, side, side)
    return Picture((disc, Group((art.picture,), values.fit(natural, inside, ""))))
