"""deckkit's own words, as the shipped editions print them."""

import pytest
from support import run, text_of


@pytest.mark.parametrize(
    ("language", "end"),
    [
        ("en", "2 Rules cards, 1 rules booklet"),
        ("pl", "2 karty zasad, 1 instrukcja"),
        ("it", "retro, 1 regolamento"),
        ("hu", "2 szabálykártya, 1 szabályfüzet"),
    ],
)
def test_the_box_counts_its_booklet_like_the_rest_of_its_contents(language, end):
    assert run("build", "kings-and-peasants", "--lang", language, "--parts", "box").exit_code == 0
    assert end in text_of(f"build/kings-and-peasants/{language}/box-a4.pdf")
