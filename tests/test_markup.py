import random

import pytest

from deckkit import markup
from deckkit.markup import Blank, Run
from deckkit.markup.vocabulary import Icon, Vocabulary


@pytest.mark.parametrize(
    "text",
    [
        *("{{ x }}", "<B>", "R&D", "f**k this s**t", "*unclosed", "2 * 3 * 4", "a*b*c"),
        *("f*** this s***", "5* hotel, 4* food", "(*) and (*)", "****", "**bold*", "12:30:45"),
        *(":sword:", "snake_case", r"C:\deck", "two\nlines", "*, or *, or"),
        *("a */* token", "*/* or */*+1", "+*/+*", "1+*/1+*", "*/2, 3/*", "*+*", "攻击*2，防御*3"),
        *("宿*、料理*。", "m**herf**ker"),
    ],
)
def test_what_is_not_markup_stays_as_typed(text):
    assert markup.parse(text, blanks=True) == [Run(text)]


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("a *b* c", [Run("a "), Run("b", italic=True), Run(" c")]),
        ("**b**.", [Run("b", bold=True), Run(".")]),
        ("***b***", [Run("b", True, True)]),
        ("**a *b***", [Run("a ", bold=True), Run("b", True, True)]),
        ("“*Hi!*”", [Run("“"), Run("Hi!", italic=True), Run("”")]),
        ("这是*猫*吗", [Run("这是"), Run("猫", italic=True), Run("吗")]),
        ("は**「猫」**だ", [Run("は"), Run("「猫」", bold=True), Run("だ")]),
        ("A**猫。**3枚", [Run("A"), Run("猫。", bold=True), Run("3枚")]),
        ("**중요**합니다", [Run("중요", bold=True), Run("합니다")]),
        ("*a */* b*", [Run("a */* b", italic=True)]),
        ("*+1/+1*", [Run("+1/+1", italic=True)]),
        ("*f**k it*", [Run("f**k it", italic=True)]),
        (r"\*a\* \_\_", [Run("*a* __")]),
        ("*_*", [Run(Blank(1), italic=True)]),
        ("*___*", [Run(Blank(1), italic=True)]),
    ],
)
def test_emphasis(text, runs):
    assert markup.parse(text, blanks=True) == runs


@pytest.mark.parametrize(
    "text", ["**a", "**a*", "*a**", "**Note: **a", "** a**", "**Fire**ball", "***a**", "**a** **b"]
)
def test_emphasis_that_does_not_close_is_reported(text):
    assert [problem.code for problem in markup.read(text)[1]] == ["stray-markup"]


@pytest.mark.parametrize(
    "text",
    [
        *("f**k", "s*** f**", "***hole", "5*", "*Once only", "Gold**\n**Once only", "2 ** 3 ** 4"),
        *("** NEW **", "***", "* a\n* b", "(**)"),
    ],
)
def test_stars_that_are_meant_to_print_are_not_reported(text):
    assert markup.read(text) == ([Run(text)], [])


def test_only_declared_icons_are_icons():
    runs, _ = Vocabulary(icons=["sword"]).apply(["é—:sword::shield: at 1:sword:"])
    assert [run.content for run in runs] == ["é—", Icon("sword"), ":shield: at 1", Icon("sword")]


@pytest.mark.parametrize(
    ("text", "blanks"),
    [
        ("_ and __ and un___able", [Blank(1), Blank(2), Blank(3)]),
        ("_'s _s a_b", [Blank(1), Blank(2)]),
        ("___[1] ___[1] ___[1]", [Blank(1, None, True)] * 3),
        ("___ ___[1]", [Blank(2), Blank(1, None, True)]),
        ("___[gen] ___[1,acc]", [Blank(2, "gen"), Blank(1, "acc", True)]),
        ("我_你", [Blank(1)]),
    ],
)
def test_blanks(text, blanks):
    assert markup.blanks_in(text) == blanks
    assert markup.answers_wanted(text) == len({blank.answer for blank in blanks})


def test_underscores_are_blanks_only_when_asked():
    assert markup.parse("a ___[1]") == [Run("a ___[1]")]


def test_brackets_that_are_no_markup_are_printed():
    assert markup.plain("_[0] _[see over]", blanks=True) == "___[0] ___[see over]"


def test_any_text_keeps_its_words_and_leaves_the_next_untouched():
    chance = random.Random(1)
    pieces = ["*", "**", "_", "___", "\\", ":", ":i:", " ", "\n", "a", "ż", "猫", "(", ".", "<"]
    for _ in range(3000):
        text = "".join(chance.choices(pieces, k=chance.randint(0, 12)))
        runs = markup.parse(text, blanks=True)
        assert all(run.content != "" for run in runs)
        printed = "".join(
            f":{c.name}:" if isinstance(c, Icon) else "_" if isinstance(c, Blank) else c
            for _, c, _ in Vocabulary(icons=["i"]).apply([run.content for run in runs])[0]
        )
        marks = dict.fromkeys(map(ord, "*_\\"))
        assert printed.translate(marks) == text.translate(marks)
        if "*" not in text and "\\" not in text:
            assert markup.plain(text) == text
        last = markup.parse(text + " end", blanks=True)[-1]
        assert (last.bold, last.italic) == (False, False)
        escaped = text.replace("*", r"\*").replace("_", r"\_")
        assert markup.plain(escaped, blanks=True) == text
