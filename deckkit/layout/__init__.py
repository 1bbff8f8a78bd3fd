"""Internal. Measuring and arranging: what goes where, at what size, before anything is painted."""

from collections.abc import Iterable

from deckkit.layout.text_boxes import ArrangedText, TextBox, arranged

Arrangement = dict[TextBox, ArrangedText]


def arrange(boxes: Iterable[TextBox]) -> Arrangement:
    """Arrange all the text boxes of one face."""
    return {box: arranged(box) for box in boxes}
