"""The short cut for plain Latin words breaks where Unicode's own rules do."""

import random

import pytest

from deckkit.text import breaking


@pytest.mark.parametrize("language", ["en", "pl", "cs", "fr", "hu"])
def test_plain_words_break_as_icu_breaks_them(language):
    rng = random.Random(5)
    for _ in range(400):
        words = (
            rng.choice(["", "", "", *'“"'])
            + "".join(rng.choices("awZiOżéßk07\ufffc", k=rng.randint(1, 3)))
            + rng.choice(["", "", "", "'s", "’7"])
            + rng.choice(["", "", "", *".,?!:;"])
            + rng.choice(["", "", "", *'”"'])
            for _ in range(8)
        )
        text = " ".join(words) + rng.choice(["", " "])
        assert breaking.segments(text, language) == breaking._by_unicode(text, language)
