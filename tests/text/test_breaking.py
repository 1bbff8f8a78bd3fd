import random

import pytest

from deckkit import languages
from deckkit.drawing.lettering import Type, Typesetter
from deckkit.text import breaking
from deckkit.text.library import FontLibrary


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("pl", "Kot |w butach |i z (o tym) |psem"),
        ("cs", "Jdu |k vodě"),
        ("ru", "Кот |в сапогах"),
        ("en", "I |am |a |cat"),
        ("fr", "Quoi ? |Il |dit : |« oui » !"),
        ("hu", "a |6-osokkal |és |az |USA-ban"),
        ("en", "e-mail |a |T-shirt |for |3–8 |well-|behaved |players"),
        ("en", "and/or |50 % |of |it – |or |none—|really"),
        ("he", "עם |ו-25 |ילדים"),
        ("hu", "„\ufffc”, |vagy |\ufffc-ban?"),
        ("zh", "你|好，|世|界。"),
        ("ja", "ちょっと|怪しい|椅子、|「会議」"),
        ("ko", "따뜻한 |회의실의 |의자입니다."),
        ("th", "ห้อง|ประชุม|ใหญ่"),
        ("en", "🎉|👨‍👩‍👧 |10\u00a0mm"),
    ],
)
def test_where_a_line_may_break(language, expected):
    assert "|".join(breaking.segments(expected.replace("|", ""), language)) == expected


def test_no_character_is_lost_between_words_or_lines():
    chance = random.Random(4)
    alphabet = [*"abcdefg   --–/.,(1אבجد字あ한กิकि", "🎉", "e\u0301", "\u00a0"]
    for language in ("en", "pl", "ja", "ar"):
        setter = Typesetter(FontLibrary(language))
        for _ in range(100):
            text = "".join(chance.choices(alphabet, k=30))
            [paragraph] = setter.paragraphs([setter.span(text, Type())], Type())
            lines = paragraph.lines(chance.uniform(2, 12))
            shown = "".join(piece.content.text for line in lines for piece in line.pieces)
            assert sorted(shown.replace(" ", "")) == sorted(text.replace(" ", ""))


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("tr", "iyi ılık", "İYİ ILIK"),
        ("de", "Straße", "STRASSE"),
        ("el", "Πάρτι του Μάιου, café", "ΠΑΡΤΙ ΤΟΥ ΜΑΪΟΥ, CAFÉ"),
        ("el", "πρωτεΐνη", "ΠΡΩΤΕΪΝΗ"),
    ],
)
def test_capitals_follow_the_language(language, text, expected):
    assert languages.capitals(text, language) == expected


@pytest.mark.parametrize(
    ("typed", "tag", "rtl"),
    [
        ("pt_br", "pt-BR", False),
        ("ZH-hant", "zh-Hant", False),
        ("he", "he", True),
        ("pa-arab", "pa-Arab", True),
        ("ug-cyrl", "ug-Cyrl", False),
    ],
)
def test_tags(typed, tag, rtl):
    assert (languages.normalise(typed), languages.is_right_to_left(tag)) == (tag, rtl)
