"""The sheet from which a person reads how far their printer's backs miss the fronts.

The front has a line through the centre each way. The back has a ladder of short rungs along each
line, every rung a step further across. Against the light, one rung lies on the line.
"""

from collections.abc import Iterator

from deckkit.colors import BLACK
from deckkit.compose import sheet_marks
from deckkit.drawing.geometry import segments, shift
from deckkit.drawing.lettering import Type, Typesetter
from deckkit.drawing.model import Group, Node, Page, Shape, Stroke, place
from deckkit.impose.sheets import Setup, mirrored
from deckkit.layout.text_boxes import label
from deckkit.problems import UsageError
from deckkit.text.library import FontLibrary
from deckkit.units import PT, Rect, Size, mm

STEP, REACH = 0.25, 5.0
_SMALLEST_AREA = Size(124, 184)  # A5 still has this with any offset that the ladders show.
_TITLE = Type(("display",), weight=800)
_BODY = Type(("sans",))
_FRONT = (
    "Print this sheet on both sides, at actual size, flipping on the {flip} edge. "
    "Use the card stock that you will print on.\n"
    "The ruler below must measure 50 mm. If it does not, turn off “fit to page”.\n"
    "Then turn the sheet over."
)
_BACK = (
    "1. Hold the sheet to the light, this side towards you and upright.\n"
    "2. On the ladder above, find the rung that lies on the upright line. Its number is X.\n"
    "3. On the ladder across, find the rung that lies on the level line. Its number is Y.\n"
    "4. Enter X and Y in the studio. Or keep them with deckkit calibrate --offset X,Y "
    "--save NAME, and build with --printer NAME."
)
_ADJUSTED = "\nThis side is already moved by {x},{y}: add to that whatever the ladders read."


def pages(setup: Setup) -> list[Page]:
    page, area = setup.paper, setup.printable(setup.paper)
    area = area.within(mirrored(area, page, True)).within(mirrored(area, page, False))  # Centred.
    dx, dy = setup.offset
    across, down = abs(dx), abs(dy)
    room = Rect(area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down)
    if room.width < _SMALLEST_AREA.width or room.height < _SMALLEST_AREA.height:
        needs = f"the test sheet needs {_SMALLEST_AREA} inside the margins and the offset"
        raise UsageError(f"{needs}: use larger paper")
    setter = Typesetter(FontLibrary("en"))
    cx, cy = page.width / 2, page.height / 2
    lines = segments([((cx, area.y), (cx, area.bottom)), ((area.x, cy), (area.right, cy))])
    # Words keep to one lower quarter a side, clear of the ladders however the sheet is turned.
    words = Rect.between(area.x + 2, cy + 20, cx - 10, area.bottom - 12)
    ruler, _ = sheet_marks.ruler(setter, "")
    ruler_x = words.x + sheet_marks.RULER - sheet_marks.RULER_WIDTH
    front = [
        Shape(lines, None, Stroke(BLACK, 0.25)),
        *_words(setter, "Front", _FRONT.format(flip=setup.flip), words),
        place(ruler, shift(ruler_x, words.bottom + 3)),
    ]
    steps = _BACK + (_ADJUSTED.format(x=mm(dx), y=mm(dy)) if dx or dy else "")
    back = (*_ladders(setter, room), *_words(setter, "Back", steps, words.within(room)))
    return [Page(page, tuple(front)), Page(page, (Group(back, shift(dx, dy)),))]


def _words(setter: Typesetter, side: str, text: str, box: Rect) -> list[Node]:
    title = label(setter, f"Printer test: {side}", _TITLE, box._replace(height=8), 14 * PT, 8 * PT)
    below = Rect.between(box.x, box.y + 9, box.right, box.bottom)
    body = label(setter, text, _BODY, below, 10 * PT, 6 * PT, valign="top")
    return title.painted() + body.painted()


def _ladders(setter: Typesetter, room: Rect) -> Iterator[Node]:
    cx, cy = room.x + room.width / 2, room.y + room.height / 2
    count = round(REACH / STEP)
    values = [step * STEP for step in range(-count, count + 1)]
    down, across = (room.height / 2 - 16) / len(values), (room.width - 8) / len(values)
    rungs = []
    for index, value in enumerate(values):
        y, x = room.y + (index + 0.5) * down, room.x + 4 + (index + 0.5) * across
        rungs.append(((cx + value, y - 0.4 * down), (cx + value, y + 0.4 * down)))
        rungs.append(((x - 0.4 * across, cy + value), (x + 0.4 * across, cy + value)))
        type_, text = _BODY._replace(weight=700 if value % 1 == 0 else 400), mm(value)
        # Each number stands beside its own rung, on alternate sides so that they have room.
        side = 1 if index % 2 else -1
        beside = Rect(cx + value + (1.2 if side > 0 else -11.2), y - 2, 10, 4)
        anchor = "start" if side > 0 else "end"
        yield from label(setter, text, type_, beside, 6.5 * PT, anchor=anchor).painted()
        over, size = Rect(x - 5, cy + value + side * 2.2 - 2, 10, 4), min(6.5 * PT, 0.68 * across)
        yield from label(setter, text, type_, over, size, anchor="middle").painted()
    yield Shape(segments(rungs), None, Stroke(BLACK, 0.25))
    for name, x, y in (("X", cx + 16, room.y + 30), ("Y", room.right - 14, cy - 14)):
        box = Rect(x, y, 12, 12)
        yield from label(setter, name, _TITLE, box, 22 * PT, anchor="middle").painted()
