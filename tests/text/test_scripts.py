"""Each script on a real card: its order, its shapes, and its text copied back out."""

import sys
import unicodedata

import pytest
from PIL import ImageChops
from printed import CARD_LINE, card_problems, ink, lines_of, on_card, print_card
from support import text_of, write

from deckkit.text import bundled

SAMPLES = [
    ("pl", "Zażółć gęślą jaźń"),
    ("hu", "árvíztűrő tükörfúrógép"),
    ("en", "An office waffle"),
    ("vi", "Tiếng Việt"),
    ("el", "Μια ζεστή καρέκλα"),
    ("ru", "Съешь ещё булок"),
    ("ar", "حفلة في بيت جديد"),
    ("ar", "مَرْحَبًا بِكُمْ لا"),
    ("fa", "می\u200cخواهم پنج"),
    ("he", "שָׁלוֹם עוֹלָם"),
    ("hi", "हिन्दी में क्षत्रिय गर्म है"),
    ("th", "น้ำผึ้งที่ญี่ปุ่น"),
    ("zh", "在“会议室”里"),
    ("ja", "怪しいパーティー"),
    ("ko", "따뜻한 의자"),
    ("en", "Go 🎉👍🏽🇵🇱❤️"),
]


def is_unbroken(picture):
    left, top, right, bottom = picture.getbbox()
    return all(picture.crop((x, top, x + 1, bottom)).getbbox() for x in range(left, right))


@pytest.mark.parametrize(("language", "text"), SAMPLES)
def test_text_extracts_as_typed(language, text):
    # pdfium may swap two marks on one letter, which changes nothing.
    assert unicodedata.normalize("NFC", text_of(print_card(text, language))).startswith(text + " ")


def test_arabic_lines_run_top_to_bottom_each_in_its_order():
    text = "عندي 25 قطة في بيت Big Ben الكبير مع كلب صغير جدا"
    lines = lines_of(on_card(print_card(text, "ar", width=36)))
    assert lines == ["يفةطق25يدنع", "ريبكلاBigBenتيب", "ادجريغصبلكعم"]


def test_brackets_face_their_words_in_hebrew():
    def outermost(pdf):
        picture = ink(pdf)
        left, top, _, bottom = picture.getbbox()
        return picture.crop((left, top, left + 12, bottom))

    hebrew = outermost(print_card("(אבג)", "he"))
    middle = hebrew.crop((0, hebrew.height // 2, 12, hebrew.height // 2 + 1)).getbbox()
    tip = hebrew.crop((0, 0, 12, 4)).getbbox()
    assert middle[0] + 3 < tip[0]  # The one on the left bulges to the left.


def test_a_box_of_hebrew_starts_at_the_right_even_where_a_line_is_latin():
    edge = on_card(print_card("l"))[0].left + 50
    found = on_card(print_card("שלום\nBob", "he"))
    for line in (found[:4], found[4:]):
        assert max(letter.right for letter in line) == pytest.approx(edge, abs=0.7)


def test_arabic_letters_join_even_when_spaced():
    assert is_unbroken(ink(print_card("سلسلس", "ar", letter_spacing="0.2em")))


def test_arabic_letters_join_across_a_change_of_weight():
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg"><text x="9" y="20" font-size="14pt">'
        '{{ card.text }}<tspan font-weight="700">لمس</tspan></text></svg>'
    )
    assert is_unbroken(ink(print_card("س", "ar", files={"templates/white.svg.j2": svg})))


def test_lines_of_thai_are_opened_so_that_marks_do_not_touch():
    def height(text):
        _, top, _, bottom = ink(print_card(text, "th", data_line_height=1)).getbbox()
        return bottom - top

    assert height("ญู่ปู่\nผึ้ปี้") > height("ญู่ปู่") + height("ผึ้ปี้") + 3


def test_chinese_wraps_without_spaces_and_no_line_opens_with_a_stop():
    text = "一把温暖得可疑的椅子，放在会议室里真的好。" * 2
    lines = lines_of(on_card(print_card(text, "zh")))
    assert "".join(lines) == text
    assert len(lines) >= 4
    assert not any(line[0] in "，。" for line in lines)


def test_an_ideograph_takes_the_form_of_its_region():
    chinese, japanese = (ink(print_card("直骨", language)) for language in ("zh", "ja"))
    assert ImageChops.difference(chinese, japanese).getextrema()[1] > 200


def test_a_flag_is_one_picture():
    assert is_unbroken(ink(print_card("🇵🇱")))


@pytest.mark.parametrize(
    ("character", "name", "remedy"),
    [
        ("Ꮳ", "U+13E3 CHEROKEE LETTER TSA", "Noto Sans Cherokee"),
        ("ཀ", "U+0F40 TIBETAN LETTER KA", "Noto Serif Tibetan"),
        ("\u1680", "U+1680 OGHAM SPACE MARK", "Put a font"),
        ("\U000f1234", "U+F1234", "Delete it"),
    ],
)
def test_a_character_in_no_font(character, name, remedy):
    [problem] = card_problems(f"Before {character} after")
    assert (problem.code, problem.card, problem.line) == ("missing-glyph", "one", CARD_LINE)
    assert name in problem.message
    assert remedy in problem.hint


@pytest.mark.parametrize(("language", "text"), [("zh", "“你好”"), ("ja", "「ー」"), ("ko", "한")])
def test_without_the_cjk_extra_the_hint_says_to_install_it(monkeypatch, language, text):
    load = bundled._load
    monkeypatch.setattr(
        bundled, "_load", lambda package, file: None if "cjk" in package else load(package, file)
    )
    [problem] = card_problems(text, language)
    assert problem.code == "missing-glyph"
    assert problem.hint == bundled.cjk_hint()


@pytest.mark.parametrize(
    ("has_pip", "file", "command"),
    [
        (True, "pyvenv.cfg", '"/my tools/python" -m pip install'),
        (True, "pipx_metadata.json", "pipx inject deckkit-2"),
        (False, "uv-receipt.toml", 'uv pip install --python "/my tools/python"'),
    ],
)
def test_the_cjk_hint_suits_the_installer(monkeypatch, tmp_path, has_pip, file, command):
    monkeypatch.setattr(sys, "prefix", str(write(tmp_path / "deckkit-2", {file: ""})))
    monkeypatch.setattr(sys, "executable", "/my tools/python")
    monkeypatch.setattr(bundled, "find_spec", lambda name: has_pip)
    assert bundled.cjk_hint().endswith(f": {command} {bundled.CJK_PACKAGE}")


def test_deckkits_own_chinese_words_ask_for_the_extra_once(monkeypatch):
    load = bundled._load
    monkeypatch.setattr(
        bundled, "_load", lambda package, file: None if "cjk" in package else load(package, file)
    )
    [problem] = card_problems("Latin letters", "zh")
    assert (problem.place.file.name, problem.hint) == ("deck.yaml", bundled.cjk_hint())
