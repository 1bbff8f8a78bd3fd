"""The attributes of a stack, and those of its children."""

from collections.abc import Mapping
from typing import NamedTuple

from deckkit import languages
from deckkit.drawing import lettering
from deckkit.layout.items import LEAST_SCALE, Block, Item, Padding, Stack
from deckkit.layout.text_boxes import SHARE_ABOVE
from deckkit.problems import excerpt
from deckkit.svg import values
from deckkit.svg.context import Context
from deckkit.svg.stack_blocks import Resizable, Rigid
from deckkit.svg.text_box import ALIGNS
from deckkit.units import Size

Given = Mapping[str, str]

_LEAST_ART = 0.25  # The share of its stack that a picture keeps when it gives way.
_ICON_HEIGHT = 1.2  # In ems, of a picture with no size in a row with no height.


class Settings(NamedTuple):
    """What a stack tells its children."""

    stack: Stack  # As yet without items.
    align: str
    valign: str
    room: Size  # The most that there can be inside its padding.
    has_height: bool
    em: float
    unit: float
    aligns_text: bool  # Its data-align is stated nearer to its texts than any text-anchor.

    def length(self, given: Given, name: str) -> float | None:
        """Read a child's width or height. A percentage is of the room in the stack."""
        whole = self.room.width if name == "width" else self.room.height
        return side(given, name, whole, self.em, self.unit)

    def item_align(self, given: Given) -> float:
        """Return a child's share of the room beside it, or above it in a row."""
        if self.stack.is_across:
            return SHARE_ABOVE[_choice(given, "data-valign", self.valign)]
        return lettering.alignment(_choice(given, "data-align", self.align), self.stack.rtl)


def read(given: Given, room: Size, em: float, outer: Settings | None, context: Context) -> Settings:
    """Read a stack. It takes its alignment across an outer stack from that one."""
    is_across = values.choice(given, "data-stack", ("down", "across")) == "across"
    in_row, in_column = (outer and outer.stack.is_across == each for each in (True, False))
    align = _choice(given, "data-align", outer.align if outer and in_column else "start")
    valign = _choice(given, "data-valign", outer.valign if outer and in_row else "top")
    rtl = (
        outer.stack.rtl if outer else languages.is_right_to_left(context.scene.typesetter.language)
    )
    if "direction" in given:
        rtl = values.choice(given, "direction", ("ltr", "rtl")) == "rtl"
    padding = _padding(given.get("data-padding", "0"), room.width, em, context.unit)
    if rtl:
        padding = padding._replace(left=padding.right, right=padding.left)
    inner = Size(room.width - padding.size.width, room.height - padding.size.height)
    if min(inner) <= 0:
        raise ValueError(f"data-padding leaves no room in a stack of {room}")
    whole = inner.width if is_across else inner.height
    gap = _length("data-gap", given.get("data-gap", "0"), whole, em, context.unit)
    shares = lettering.alignment(align, rtl), SHARE_ABOVE[valign]
    stack = Stack(is_across, (), gap, padding, *shares, rtl)
    is_inherited = outer is not None and outer.aligns_text and "text-anchor" not in given
    aligns_text = not is_across and ("data-align" in given or is_inherited)
    return Settings(stack, align, valign, inner, "height" in given, em, context.unit, aligns_text)


def block_item(block: Resizable | Rigid | None, given: Given, outer: Settings) -> Item:
    """Size a picture or a shape. One that draws nothing is a spring, if it grows."""
    is_across, grows = outer.stack.is_across, values.is_on(given, "data-grow")
    width, height = (outer.length(given, name) for name in Size._fields)
    aspect = block.aspect if isinstance(block, Resizable) else None
    keeps_shape = not any(w in given.get("preserveAspectRatio", "") for w in ("slice", "none"))
    if isinstance(block, Rigid) and not grows:
        width, height = block.bounds.size
    elif aspect and not grows:
        if is_across and width is None and height is None:
            height = outer.room.height if outer.has_height else _ICON_HEIGHT * outer.em
        if width is None and height is not None and (is_across or keeps_shape):
            width = height * aspect
        if height is None and width is not None and (keeps_shape or not is_across):
            height = width / aspect
    length, room = (width, outer.room.width) if is_across else (height, outer.room.height)
    least = given.get("data-min-size")
    if grows:
        is_art = isinstance(block, Rigid) or aspect is not None
        length = min(room if length is None else length, _LEAST_ART * room * is_art)
        if least is not None:
            length = _length("data-min-size", least, room, outer.em, outer.unit)
        height = height if block else 0
        width, height = (length, height) if is_across else (width, length)
        return Item(Block(1), width, height, grows, outer.item_align(given))
    if length is None and not aspect:
        name = "width" if is_across else "height"
        raise ValueError(f"a {name}, data-grow or data-behind is needed in this stack")
    scale, length = LEAST_SCALE, length or room
    if least is not None:
        scale = min(_length("data-min-size", least, length, outer.em, outer.unit) / length, 1)
    return Item(Block(scale, aspect), width, height, align=outer.item_align(given))


def side(given: Given, name: str, whole: float, em: float, unit: float) -> float | None:
    if (text := given.get(name, "auto")) == "auto":
        return None
    if (length := _length(name, text, whole, em, unit)) < 0:
        raise ValueError(f"{name} cannot be below 0")
    return length


def _choice(given: Given, name: str, default: str) -> str:
    choices = ALIGNS if name == "data-align" else tuple(SHARE_ABOVE)
    return values.choice(given, name, choices) if name in given else default


def _length(name: str, text: str, whole: float, em: float, unit: float) -> float:
    try:
        return values.length(text, unit, whole, em)
    except ValueError:
        raise ValueError(
            f"{name} cannot be {excerpt(text)} (it may be a length, such as 1.5)"
        ) from None


def _padding(text: str, whole: float, em: float, unit: float) -> Padding:
    """Read one to four lengths, in the order of CSS."""
    sides = [_length("data-padding", each, whole, em, unit) for each in text.split()]
    if not 1 <= len(sides) <= 4 or min(sides) < 0:
        choices = "it may be one to four lengths of 0 or more"
        raise ValueError(f"data-padding cannot be {excerpt(text)} ({choices})")
    top, right = sides[0], sides[1 % len(sides)]
    return Padding(
        top, right, sides[2] if len(sides) > 2 else top, sides[3] if len(sides) > 3 else right
    )
