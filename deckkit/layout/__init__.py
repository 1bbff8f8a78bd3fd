"""Internal. Measuring and arranging: what goes where, at what size, before anything is painted."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.layout import stacks, text_boxes
from deckkit.layout.stacks import ArrangedStack, StackBox
from deckkit.layout.text_boxes import ArrangedText, SharedSizes, TextBox


class Arrangement(NamedTuple):
    texts: dict[TextBox, ArrangedText]
    stacks: dict[StackBox, ArrangedStack]


def arrange(boxes: Sequence[TextBox | StackBox], shared: SharedSizes) -> Arrangement:
    """Arrange the text boxes and stacks of one face."""
    arrangement = Arrangement({}, {})
    for box in boxes:
        if isinstance(box, StackBox):
            arrangement.stacks[box] = stacks.arranged(box, shared)
        else:
            arrangement.texts[box] = text_boxes.arranged(box, shared.get(box.same_size, math.inf))
    return arrangement


def shared_sizes(boxes: Sequence[TextBox | StackBox], known: SharedSizes) -> SharedSizes:
    """Return the known sizes, lowered to what these boxes need. One that overflows has no say."""
    sizes = dict(known)
    for box, text in _fitting_texts(arrange(boxes, known)):
        if box.same_size and text.rows and not text.overflows:
            sizes[box.same_size] = min(text.size, sizes.get(box.same_size, math.inf))
    return sizes


def _fitting_texts(arrangement: Arrangement) -> Iterator[tuple[TextBox, ArrangedText]]:
    yield from arrangement.texts.items()
    for stack in arrangement.stacks.values():
        for item, text in stack.texts.items():
            if isinstance(item.content, TextBox) and not stack.overflow:
                yield item.content, text
