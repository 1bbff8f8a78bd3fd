"""A face that is a finished picture, with no template."""

from deckkit.checks import faces as face_checks
from deckkit.compose.art import ArtLoader
from deckkit.compose.face import BLEED, Face, RenderSettings
from deckkit.deck.values import Text
from deckkit.drawing.geometry import rectangle
from deckkit.drawing.model import Group, Picture
from deckkit.svg import values
from deckkit.units import Rect, Size

_SUFFIXES = (".svg", ".svgz", ".png", ".jpg", ".jpeg")


def names_a_picture(template: Text) -> bool:
    return template.value.strip().lower().endswith(_SUFFIXES)


def render(name: Text, size: Size, loader: ArtLoader, settings: RenderSettings) -> Face:
    """Cover the card with a picture. One whose shape includes the bleed is placed with it."""
    art = loader.image(name.value.strip(), name.place)
    trim, natural = Rect(0, 0, *size), Rect(0, 0, *art.size)

    def misfit(rect: Rect) -> float:
        return abs(rect.width / rect.height - natural.width / natural.height)

    # An enlarged copy underneath stands in for the bleed that the picture lacks.
    layers = [trim.grown(settings.bleed), min(trim, trim.grown(BLEED), key=misfit)]
    nodes = [
        Group(
            (Group((art.picture,), values.fit(natural, rect, "xMidYMid slice")),),
            clip=rectangle(rect),
        )
        for rect in dict.fromkeys(layers)
    ]
    coarse = face_checks.resolution(Picture((nodes[-1],)), settings.least_dpi)
    problems = (*art.problems, *(each.at(name.place) for each in coarse))
    return Face(Picture(tuple(nodes)), size, problems, art.picture.digest)
