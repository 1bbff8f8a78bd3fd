"""What a picture's shape and size say: whether it lies on its side, its bleed, and its card."""

from deckkit import presets
from deckkit.units import Rect, Size

USUAL_BLEED = 3.0
LARGE_LOSS = 0.08  # Of a picture's area: 3.5 mm from each end of a poker card.
_LEAST_BLEED, _MOST_BLEED = 0.9, 5.2  # More would take a 3 x 4 inch photograph for a poker card.
_COMMON_BLEEDS = (0.0, 3.175, 3.048, 3.0, 2.0, 1.5)
_SAME_LENGTH = 0.15  # In mm: nearly two pixels at 300 dpi.
_SCAN_ERROR = 1.0
_SAME_SHAPE = 0.015
_CLEARLY_OBLONG = 1.15
_SHORTEST_CARD, _LARGEST_CARD = 19, Size(110, 155)


def loss(picture: Size, frame: Size) -> float:
    """Return the share of a picture that is cut off when it covers the frame."""
    ratio = picture.width / picture.height * frame.height / frame.width
    return 1 - min(ratio, 1 / ratio)


def are_alike(picture: Size, frame: Size) -> bool:
    return loss(picture, frame) < _SAME_SHAPE


def is_sideways(picture: Size, card: Size) -> bool:
    is_oblong = max(picture) > _CLEARLY_OBLONG * min(picture)
    return is_oblong and loss(picture.turned, card) < loss(picture, card) - LARGE_LOSS


def with_bleed(card: Size, bleed: float) -> Size:
    return Rect(0, 0, *card).grown(bleed).size


def known_bleed(picture: Size, card: Size, stated: float | None) -> float | None:
    """Return the bleed that a file states, or that of one which is the card and an even margin."""
    if stated is not None:
        return stated * card.width / (picture.width - 2 * stated)
    across, down = ((own - side) / 2 for own, side in zip(picture, card, strict=True))
    if 2 * max(abs(across), abs(down)) <= _SCAN_ERROR:
        return 0
    is_even = abs(across - down) <= _SAME_LENGTH
    return round((across + down) / 2, 3) if is_even and _LEAST_BLEED < down < _MOST_BLEED else None


def bleed_by_shape(picture: Size, card: Size) -> float:
    """Return no bleed or the usual one, whichever brings the card nearer the picture's shape."""

    def misfit(bleed: float) -> float:
        frame = with_bleed(card, bleed)
        return abs(frame.width / frame.height - picture.width / picture.height)

    return min(0.0, USUAL_BLEED, key=misfit)


def is_card_sized(size: Size) -> bool:
    shorter, longer = size.upright
    return _SHORTEST_CARD <= shorter <= _LARGEST_CARD.width and longer <= _LARGEST_CARD.height


def is_paper(size: Size) -> bool:
    """Tell a scanned sheet of A4 or Letter, which has nearly a poker card's shape."""
    shorter, longer = size.upright
    return 205 < shorter < 220 and 275 < longer < 302


def preset_by_size(picture: Size) -> tuple[Size, float] | None:
    """Return the usual card, and the bleed, that come to a picture's size in mm."""

    def error(choice: tuple[Size, float]) -> float:
        return max(abs(a - b) for a, b in zip(with_bleed(*choice), picture.upright, strict=True))

    cards = presets.sizes("cards").values()
    exact = min(((card, bleed) for card in cards for bleed in _COMMON_BLEEDS), key=error)
    scanned = min(((card, 0.0) for card in cards), key=error)
    if error(exact) <= _SAME_LENGTH:
        return exact
    return scanned if error(scanned) <= _SCAN_ERROR else None


def preset_by_shape(picture: Size) -> tuple[Size, float] | None:
    """Return the commonest card, and the bleed, that have a picture's shape."""
    cards = presets.sizes("cards")
    choices = [
        (cards[name], bleed)
        for name in ("poker", "bridge", "tarot", "square")
        for bleed in (0.0, USUAL_BLEED)
    ]
    card, bleed = min(choices, key=lambda each: loss(picture.upright, with_bleed(*each)))
    return (card, bleed) if are_alike(picture.upright, with_bleed(card, bleed)) else None
