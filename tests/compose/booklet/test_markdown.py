"""No text of rules.md vanishes: it is set as it was meant, or named at its line."""

import random
import re
from pathlib import Path

import pytest
from printed import letters, lines_of
from support import deck_yaml, found, page_texts, render, write

import deckkit
from deckkit.compose import booklet
from deckkit.compose.faces import FaceSource
from deckkit.deck.values import Text
from deckkit.drawing.model import Lettering, leaves
from deckkit.problems import Place

RED = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} 1">'
    '<rect width="{0}" height="1" fill="red"/></svg>'
)


def deck(folder, rules="", head=""):
    yaml = deck_yaml(f"title: Tea\nbooklet: {{size: a6}}\n{head}", white=["Tea"])
    pictures = {"coin.svg": RED.format(1), "map.svg": RED.format(2)}
    return write(folder, {"deck.yaml": yaml, "rules.md": rules, **pictures})


def pdf_of(rules, head=""):
    built = deckkit.build(deck(Path("deck"), rules, head), parts="rules")
    return next(file for file in built.files if file.name == "rules.pdf")


@pytest.fixture(scope="module")
def compose(tmp_path_factory):
    """Return a function from rules to the words on their pages, and their problems."""
    head = "icons: {fire: coin.svg}\nstyles: {key: {fill: red}}"
    faces = FaceSource(
        deckkit.load(deck(tmp_path_factory.mktemp("deck"), head=head))
    ).default_faces()

    def composed(rules):
        result = booklet.compose(faces, [Text(rules, Place(faces.deck.folder / "rules.md", 1))])
        nodes = [node for node, _ in leaves([page.children[1] for page in result.pages])]
        words = (word for each in nodes if isinstance(each, Lettering) for word in each.words)
        return "".join(word.text for word in words).replace(" ", "").replace(
            "\xa0", ""
        ), result.problems

    return composed


AS_TYPED = [
    "Score 2*3*4 points, or gold*2 plus gems*3, or (a)*(b) and w*h or x*y.",
    "A */* token, (*) and (*), f**k this s**t, 5* inns, 12:30:45 :-) [sic] <B> #1",
    "Fill in ____ and __ here, or (___) with (___).",
    "A sword gives\n+ 2 attack and a curse\n- 1 attack.",
    "Use two decks with\n> 5 players.",
    ">= 5 players",
    "Lose on a roll of\n1. Then pass.",
    "It is long\n– as is this\n– but no list, at 10:am: or so.",
    "Player {#1} wins by plan\nB. Then a total of\n12. Go on.",
    "[King]: wins\n\nThe [King] leads.",
    "Gold**\n\n*Once only",
    "30. x\n20. y",
]


@pytest.mark.parametrize("rules", AS_TYPED)
def test_what_only_looks_like_markup_is_printed(compose, rules):
    printed, problems = compose(rules)
    assert "".join(re.sub(r"0\.", "0", rules).split()) in printed
    assert not problems


@pytest.mark.parametrize(
    ("rules", "meant"),
    [
        ("# A {#a}\n\nb\n\n# C {#c .wide}\n\n<!-- x -->\nd {# y #}", "A b C d"),
        (
            "`<!--` a `-->` `{# b #}` `{{ card.c }}` `{% if %}`",
            "<!-- a --> {# b #} {{ card.c }} {% if %}",
        ),
        ("```\n<!-- a -->\n{{ deck.title }}\n```", "<!-- a --> Tea"),
        ("{% for n in 'ab' %}`{{ n }}`{% endfor %} `{% raw %}{{ c }}{% endraw %}`", "a``b {{ c }}"),
        ("```Draw two\ncards\n```", "Draw two cards"),
        ("は**「猫」**だ。**重要。**次", "は「猫」だ。重要。次"),
        (
            "un*believ*able **F**ire *a* _b_ __c:__ **?** *+1/+1*",
            "unbelievable Fire a b c: ? +1/+1",
        ),
        (
            "You have\n- 52 cards\n- 2 dice\n\n> 5 players: wait.",
            "You have 52 cards 2 dice 5 players: wait.",
        ),
        ("+ 2 attack\n\n- 1 attack\n\nx\n\n- - 3 gold", "+ 2 attack − 1 attack x - 3 gold"),
        ("1.Shuffle\n2.Deal\n\nOr:\n-one\n-two _♥_", "1 Shuffle 2 Deal Or: one two ♥"),
        ("Each player takes\n- 5 cards", "Each player takes 5 cards"),
        ("1. a\n1. b\n\n---\n\n# [C]{key}", "1 a 2 b C"),
        ("{{ 'it :fire:' | upper }}", "IT"),
        ("{{ 'it :fire:'.upper() }}", "IT"),
    ],
)
def test_it_is_set_as_meant(compose, rules, meant):
    printed, problems = compose(rules)
    assert printed.startswith(meant.replace(" ", ""))
    assert not problems


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        ("a\n<!-- b\n\nkept\n\n<!-- c -->", 2),
        ("a\n{# b\n\nkept\n\n{# c #}", 2),
        ("kept <!-- b", 1),
        ("a\n\n```\nb\n\n# kept", 3),
        ("```\nkept\n\n```text\nb\n```\n\n```", 1),
        ("| kept | b |\n|---|\n| c | d |", 2),
        ("| kept | b |\n| c | d |", 1),
        ("| a | b |\n|-|-|\nkept", 3),
        ("---\ntitle: Tea\nauthor: Us\n---\n\n# kept", 1),
        ("a\n\n#Kept too", 3),
        ("a\n**kept: **b", 2),
        ("a\n\n- b\n  **kept", 4),
        ("a\n<b>kept</b>", 2),
        ('kept <img src="coin.svg">', 1),
        ("kept[^1]", 1),
        ("[//]: # (kept)", 1),
        ("~~kept~~", 1),
        ("![kept](my coin.svg)", 1),
        ("![kept](coin.svg){width=50%}", 1),
        ("It is kept.\n---", 2),
        ("kept\n:fier:", 2),
        ("a\n[kept]{kye}", 2),
    ],
)
def test_a_slip_is_named_at_its_line_and_loses_nothing(compose, rules, line):
    printed, problems = compose(rules)
    assert found(problems)[:1] == [("stray-markup", line)]
    assert "kept" in printed.lower()


def test_lettered_steps_and_bullets_from_a_word_processor_are_lists():
    rules = "1. One\n  - red\n2. Two\n   a. five\n   b. six\n\n• left\n• right\n\nWin\n2. x\n3. y"
    page = letters(pdf_of(rules), 1)
    lines = [line.replace(" ", "") for line in lines_of(page) if not line.isdecimal()]
    assert lines == ["One", "red", "Two", "a.five", "b.six", "left", "right", "Win", "x", "y"]
    left = {letter.text: letter.left for letter in reversed(page)}
    assert left["r"] > left["O"] + 1
    assert left["a"] == pytest.approx(left["T"], abs=0.5)


@pytest.mark.parametrize(
    ("rules", "is_inline"),
    [
        ("Pay ![](coin.svg) now.", True),
        ("- ![](map.svg) Map", True),
        ("Cost: ![](coin.svg)", True),
        ("Like this: ![](map.svg)", False),
        ("Pay\n![](coin.svg)", False),
    ],
)
def test_a_picture_among_words_is_as_tall_as_they_are(rules, is_inline):
    colors = render(pdf_of(rules), 1).getcolors(1 << 24)
    [area] = [count / 16 for count, color in colors if color == (255, 0, 0)]
    assert (area < 25) == is_inline


@pytest.mark.parametrize(("heading", "paper"), [("fe8", "fff"), ("112", "111")])
def test_steps_and_pages_have_legible_numbers_in_any_colours(heading, paper):
    ink = "000" if paper == "fff" else "fff"
    pdf = pdf_of("7. a", f"colors: {{heading: '{heading}', paper: '{paper}', ink: '{ink}'}}")
    assert sorted(page_texts(pdf)[1].split()) == ["2", "7", "a"]
    grey = render(pdf, 1, per_mm=10).convert("L")
    for each in letters(pdf, 1):
        box = (each.left, each.baseline - 1.5, each.right, each.baseline)
        darkest, lightest = grey.crop([10 * side for side in box]).getextrema()
        assert lightest - darkest > 120


STARTS = [
    *("", "", "", "# ", "## ", "- ", "+ ", "  - ", "1. ", "2. ", "   a. ", "b. ", "(i) ", "(ii) "),
    *("• ", "– ", "\t◦ ", "> ", "    ", "| ", "``` ", "~~~ ", "#", "- - ", "> - ", "[^1]: "),
]
WORDS = [
    *("{}", "{}", "{}", "*{}*", "**{}", "{}**", "_{}_", "`{}`", "2*{}", "[{}]", "[{}]:"),
    *("[{}]{{key}}", "[{}](#a)", "[a]({})", "![{}](coin.svg)", "<{}>", "<b>{}</b>", "| {}", "&{};"),
    *(
        "{{#a}} {}",
        "`<!-- {} -->`",
        "`{{# {} #}}`",
        "<!-- x --> {}",
        "{{# x #}} {}",
        ":fire: {}",
        "{}\\",
    ),
]
LINES = ["", "", "", "---", "===", "|-|-|", "```", "<!-- x", "{# x"]


def test_no_word_vanishes_from_generated_rules(compose):
    chance = random.Random(14)
    for _ in range(40):
        names = (f"Q{number}z" for number in range(99))
        lines = [
            chance.choice(STARTS)
            + " ".join(
                each.format(next(names)) for each in chance.choices(WORDS, k=chance.randint(1, 3))
            )
            if chance.random() < 0.65
            else chance.choice(LINES)
            for _ in range(8)
        ]
        printed, problems = compose(rules := "\n".join(lines))
        named = {problem.line for problem in problems}
        if not any(problem.code in ("syntax", "template") for problem in problems):
            for number, line in enumerate(lines, 1):
                lost = [word for word in re.findall(r"Q\d+z", line) if word not in printed]
                assert not lost or number in named, rules
