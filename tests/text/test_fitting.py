"""Text on real cards: its size, its lines, and what is said when it cannot fit."""

import re

import pytest
from PIL import ImageChops, ImageStat
from printed import CARD_LINE, card_problems, ink, letters, lines_of, on_card, print_card
from support import deck_yaml, render, text_of

import deckkit

LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitän"
RED_SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">'
    '<rect width="1" height="1" fill="red"/></svg>'
)


def width(found):
    return max(each.right for each in found) - min(each.left for each in found)


def test_pairs_are_kerned():
    kerned, apart = (width(on_card(print_card(text))) for text in ("AVAVAV", "AAAVVV"))
    assert kerned < apart - 1


def test_bold_is_darker_and_italic_has_its_own_font():
    plain, bold, italic = (print_card(f"{stars}Nominal human{stars}") for stars in ("", "**", "*"))
    assert ImageStat.Stat(ink(bold)).sum[0] > 1.3 * ImageStat.Stat(ink(plain)).sum[0]
    assert b"Garamond-Italic" in italic.read_bytes()
    assert b"Garamond-Italic" not in plain.read_bytes()


@pytest.mark.parametrize(
    "text", ["An *unclosed star", "f**k this s**t", '"Hi" it\'s {{ x }} <B> &']
)
def test_card_text_prints_as_typed(text):
    assert text_of(print_card(text)).startswith(text + " ")


def test_a_blank_is_one_unbroken_rule_between_its_neighbours():
    pdf = print_card("x ___.", cards="black")
    x, stop = on_card(pdf)
    gap = ink(pdf).crop(((x.right - 12.6) * 10, 0, (stop.left - 13.2) * 10, 800))
    left, top, right, bottom = gap.getbbox()
    assert right - left > 160
    assert bottom - top <= 5
    assert min(gap.getpixel((at, (top + bottom) // 2)) for at in range(left + 1, right - 1)) > 200


@pytest.mark.parametrize("before", ["a—", "żé", "e\u0301"])
def test_an_icon_stands_where_it_was_typed(before):
    icon = {"head": "icons:\n  dot: dot.svg\n", "files": {"dot.svg": RED_SQUARE}}
    pdf = print_card(f"{before}:dot:z", **icon)
    *_, last, z = on_card(pdf)
    picture = render(pdf, 0, 10)
    left, _, right, _ = ImageChops.subtract(*picture.split()[:2]).getbbox()
    assert last.right - 0.3 < left / 10 < last.right + 1
    assert z.left - 1 < right / 10 < z.left + 0.3


def test_text_shrinks_only_as_far_as_it_must_and_stays_in_its_box():
    sizes = []
    for words in (5, 70, 140):
        found = on_card(print_card("word " * words))
        assert len(found) == 4 * words
        assert width(found) <= 50
        assert found[-1].baseline - found[0].baseline < 70
        sizes.append(found[0].size)
    assert sizes[0] == pytest.approx(14, abs=0.01)
    assert sizes[0] > sizes[1] > sizes[2] > 6
    larger = f"{sizes[2] + 0.25:.2f}pt"
    assert [p.code for p in card_problems("word " * 140, data_min_size=larger)] == ["overflow"]


def test_a_long_word_shrinks_a_little_before_it_is_hyphenated():
    found = on_card(print_card(LONG_WORD, "de", font_size="10pt"))
    assert lines_of(found) == [LONG_WORD]
    assert 7.5 <= found[0].size < 10


def test_a_long_word_is_hyphenated_before_it_shrinks_far():
    found = on_card(print_card("Schwiegermutterbeerdigung", "de", font_size="22pt"))
    first, second = lines_of(found)
    assert (first[-1], first[:-1] + second) == ("-", "Schwiegermutterbeerdigung")
    assert found[0].size == pytest.approx(22, abs=0.01)


def test_the_built_in_card_keeps_a_long_word_large(make_deck):
    yaml = deck_yaml("format: 1\ntitle: T\nlanguage: de\n", white=["Schwiegermutterbeerdigung"])
    built = deckkit.build(make_deck(yaml), parts="cards")
    assert letters(next(file for file in built.files if file.suffix == ".pdf"))[0].size > 18


def test_a_short_word_in_huge_type_shrinks_to_fit_and_is_not_hyphenated():
    assert lines_of(on_card(print_card("Monsters", font_size="80pt"))) == ["Monsters"]


def test_a_word_that_cannot_fit_whole_is_hyphenated_by_its_language():
    lines = lines_of(on_card(print_card(LONG_WORD, "de", data_min_size="14pt")))
    assert lines == ["Donaudampfschifffahrts-", "gesellschaftskapitän"]


@pytest.mark.parametrize(
    ("language", "text"),
    [("ko", "가나다라마바사아자차카타파하가나다"), ("en", "1111111111111111-bbbbbbbbbbbbbbbb")],
)
def test_what_is_kept_together_gives_way_before_it_overflows(language, text):
    lines = lines_of(on_card(print_card(text, language, data_min_size="14pt")))
    assert len(lines) == 2
    assert "".join(lines) == text


def test_a_soft_hyphen_shows_only_at_a_break():
    text = "co\u00adop mmmmmmm\u00admmmmmmm"
    lines = lines_of(on_card(print_card(text, data_min_size="14pt")))
    assert lines == ["coopmmmmmmm-", "mmmmmmm"]


@pytest.mark.parametrize("text", [" ".join(f"word{n}" for n in range(300)), "7" * 90, "字" * 900])
def test_overflow_says_how_much_to_cut_and_that_is_enough(text):
    [problem] = card_problems(text)
    assert (problem.code, problem.card, problem.line) == ("overflow", "one", CARD_LINE)
    excess = int(re.search(r"([\d,]+) characters", problem.hint)[1].replace(",", ""))
    assert card_problems(text[:-excess]) == []
    assert card_problems(text[: -excess + 12]) != []


def test_a_short_last_word_gets_company():
    text = "Be the last, and you are the poor."
    assert lines_of(on_card(print_card(text, width=54)))[1] == "thepoor."
