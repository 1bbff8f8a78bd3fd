"""A face that is a finished picture, with no template."""

from collections.abc import Iterator
from typing import NamedTuple

from deckkit.checks import faces as face_checks
from deckkit.compose import picture_bleed
from deckkit.compose.art import ArtLoader, bitmap_in
from deckkit.compose.face import BLEED, Face, RenderSettings
from deckkit.deck.model import CardSet, PictureSettings
from deckkit.deck.values import Text
from deckkit.drawing.bitmaps import NATURAL_DPI
from deckkit.drawing.geometry import IDENTITY, Matrix, rectangle, turn
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Picture
from deckkit.pictures import names, shapes
from deckkit.problems import Problem
from deckkit.svg import values
from deckkit.units import INCH, Rect, Size, mm

_FITS = {"cover": "xMidYMid slice", "contain": "xMidYMid meet", "stretch": "none"}
_NEARLY_USUAL = 0.2  # In mm: 1/8 inch of bleed is placed as 3 mm, which differs by a hair.


class _Placing(NamedTuple):
    turn: int  # Degrees clockwise.
    bleed: float  # What the picture has.
    fit: str


def names_a_picture(template: Text) -> bool:
    return names.is_picture(template.value.strip())


def card(
    name: Text, cards: CardSet, loader: ArtLoader, settings: RenderSettings, is_back: bool
) -> Face:
    """Make a picture one side of a card."""
    art, size, stated = loader.image(name.value.strip(), name.place), cards.size, cards.picture
    placing = _placing(art, size, stated, is_back)
    face = _face(name, art, size, placing, settings)
    if not stated.fit and (loss := _loss(art, size, placing)) > shapes.LARGE_LOSS:
        message = (
            f"'{name.value.strip()}' is not the shape of {size}, so {loss:.0%} of it is cut off"
        )
        hint = (
            "Give the set the pictures' own 'size', or under its 'picture:' write "
            "'fit: contain' to print all of each, or 'fit: cover' to accept the loss."
        )
        cropped = Problem("cropped-picture", message, name.place, hint)
        return face._replace(problems=(*face.problems, cropped))
    return face._replace(notes=tuple(_notes(art, cards, placing)))


def panel(name: Text, size: Size, loader: ArtLoader, settings: RenderSettings) -> Face:
    """Make a picture a panel of the box, or a page of the booklet."""
    art = loader.image(name.value, name.place)
    placing = _placing(art, size, PictureSettings(), is_back=False)
    if _measured_bleed(art, size.turned if placing.turn else size) is None:
        placing = placing._replace(bleed=0)  # A panel's size is computed, so shape says nothing.
    face = _face(name, art, size, placing, settings)
    if _loss(art, size, placing) > shapes.LARGE_LOSS:
        message = f"'{name.value}' is not the shape of its panel, so much of it is cut off"
        width, height = (round(side / INCH * NATURAL_DPI) for side in size)
        hint = f"Use a picture of {width} x {height} pixels, or another of that shape."
        cropped = Problem("cropped-picture", message, name.place, hint)
        return face._replace(problems=(*face.problems, cropped))
    return face


def _placing(art: Artwork, size: Size, stated: PictureSettings, is_back: bool) -> _Placing:
    # A back is turned the other way, so that both sides have their tops at one edge of the card.
    degrees = (-90 if is_back else 90) if shapes.is_sideways(art.size, size) else 0
    placing = _Placing(degrees, stated.bleed or 0, stated.fit or "cover")
    if stated.bleed is not None:
        return placing
    upright = size.turned if degrees else size
    if (measured := _measured_bleed(art, upright)) is not None:
        is_usual = abs(measured - BLEED) < _NEARLY_USUAL
        return placing._replace(bleed=BLEED if is_usual else measured)
    guess = shapes.bleed_by_shape(art.size, upright)
    if placing.fit == "cover" or shapes.are_alike(art.size, shapes.with_bleed(upright, guess)):
        return placing._replace(bleed=guess)
    return placing


def _measured_bleed(art: Artwork, size: Size) -> float | None:
    if (bitmap := bitmap_in(art.picture)) is None:
        return shapes.known_bleed(art.size, size, None)
    if not bitmap.stated_size and size.width == size.height:
        return None  # Any square is a square card with an even margin.
    return shapes.known_bleed(bitmap.stated_size or art.size, size, bitmap.stated_bleed)


def _loss(art: Artwork, size: Size, placing: _Placing) -> float:
    own = art.size.turned if placing.turn else art.size
    return shapes.loss(own, shapes.with_bleed(size, placing.bleed))


def _notes(art: Artwork, cards: CardSet, placing: _Placing) -> Iterator[str]:
    if placing.turn:
        yield f"Pictures of '{cards.name}' that lie the other way are turned to fit {cards.size}."
    if cards.picture.bleed is None and (placing.bleed or bitmap_in(art.picture)):
        guess = f"{mm(placing.bleed)} mm of bleed" if placing.bleed else "no bleed"
        yield (
            f"Pictures of '{cards.name}' are taken to have {guess}. "
            f"To state it for the whole set, write 'picture: {{bleed: {mm(placing.bleed)}mm}}'."
        )


def _face(
    name: Text, art: Artwork, size: Size, placing: _Placing, settings: RenderSettings
) -> Face:
    """Place the picture over the bleed that it lacks."""
    frame = Rect(0, 0, *size).grown(placing.bleed)
    matrix, surround = _matrix(art.size, frame, placing), picture_bleed.Surround((), 0, True)
    if (missing := settings.bleed - placing.bleed) > 0:
        surround = picture_bleed.around(art.picture, matrix, frame, missing, not placing.bleed)
    placed = Group((Group((art.picture,), matrix),), clip=rectangle(frame, surround.radius))
    coarse = face_checks.resolution(Picture((placed,)), settings.least_dpi)
    first = _Placing(0, shapes.bleed_by_shape(art.size, size), "cover")
    looks_alike = surround.is_opaque and _lands_alike(art.size, size, placing, first)
    return Face(
        Picture((*surround.nodes, placed)),
        size,
        (*art.problems, *(each.at(name.place) for each in coarse)),
        art.picture.digest,
        first_picture=_as_first_drawn(art, size, first) if looks_alike else None,
    )


def _matrix(own: Size, frame: Rect, placing: _Placing) -> Matrix:
    turned = turn(placing.turn) if placing.turn else IDENTITY
    return values.fit(turned.bounds(Rect(0, 0, *own)), frame, _FITS[placing.fit]) @ turned


def _lands_alike(own: Size, size: Size, *placings: _Placing) -> bool:
    """Tell whether two placings of a picture differ by less than a cut strays."""
    one, other = (_matrix(own, Rect(0, 0, *size).grown(each.bleed), each) for each in placings)
    apart = (
        abs(a - b)
        for p in ((0, 0), own)
        for a, b in zip(one.apply(*p), other.apply(*p), strict=True)
    )
    return max(apart) < 0.3


def _as_first_drawn(art: Artwork, size: Size, placing: _Placing) -> Picture:
    """Return the face as the first manifests describe it: with an enlarged copy for its bleed."""
    frames = [Rect(0, 0, *size).grown(bleed) for bleed in dict.fromkeys([BLEED, placing.bleed])]
    copies = [Group((art.picture,), _matrix(art.size, frame, placing)) for frame in frames]
    return Picture(
        tuple(Group((each,), clip=rectangle(f)) for each, f in zip(copies, frames, strict=True))
    )
