"""The shipped editions, as they are printed."""

import pytest
from support import page_texts, run, text_of


@pytest.mark.parametrize(
    ("language", "end"),
    [
        ("en", "2 Rules cards, 1 rules booklet"),
        ("pl", "2 karty zasad, 1 instrukcja"),
        ("it", "retro, 1 regolamento"),
        ("hu", "2 szabálykártya, 1 szabályfüzet"),
    ],
)
def test_the_box_counts_its_booklet_like_the_rest_of_its_contents(kings_without_art, language, end):
    assert run("build", kings_without_art, "--lang", language, "--parts", "box").exit_code == 0
    assert end in text_of(f"build/deck/{language}/box-a4.pdf")


@pytest.mark.parametrize(
    ("language", "heading", "column"),
    [("en", "setting up", "cards each"), ("pl", "przygotowanie", "kart na rękę")],
)
def test_the_table_of_hands_stays_on_the_page_of_its_section(
    kings_without_art, language, heading, column
):
    assert run("build", kings_without_art, "--lang", language, "--parts", "rules").exit_code == 0
    pages = page_texts(f"build/deck/{language}/rules.pdf")
    (page,) = [text.casefold() for text in pages if column in text.casefold()]
    assert heading in page
