import random
import unicodedata

import pytest
from bidi import get_display

from deckkit.text import bidi

EVERYDAY = "abאבجد12١٢ .,:-+%$!?()[]"
CONTROLS = "\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def visible(text):
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def displayed(text, rtl):
    return "".join(bidi.reorder(text, bidi.levels(text, rtl) or [0] * len(text)))


@pytest.mark.parametrize("rtl", [False, True])
@pytest.mark.parametrize("alphabet", [EVERYDAY, EVERYDAY + "\u0301\u05b4", EVERYDAY * 2 + CONTROLS])
def test_order_agrees_with_python_bidi(alphabet, rtl):
    chance = random.Random(9)
    for _ in range(1500):
        # The last character is not a space: those never end a set line.
        text = "".join(chance.choices(alphabet, k=chance.randint(1, 24))) + chance.choice("aאج1.")
        expected = get_display(text, base_dir="R" if rtl else "L")
        assert visible(displayed(text, rtl)) == visible(expected), ascii(text)


@pytest.mark.parametrize(
    ("text", "language_is_rtl", "expected"),
    [
        ("iPhone חדש", True, True),
        ("iPhone חדש", False, False),
        ("3 חתולים", False, True),
        ("Left untranslated.", True, False),
        ("3-8", True, True),
    ],
)
def test_a_paragraphs_direction(text, language_is_rtl, expected):
    assert bidi.is_right_to_left(text, language_is_rtl) is expected
