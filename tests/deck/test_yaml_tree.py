import random
from pathlib import Path

import pytest
from support import found
from workbooks import mutated

from deckkit.deck import yaml_tree
from deckkit.deck.values import bare


def parse(source):
    return yaml_tree.parse(source, Path("cards.yaml"))


def test_every_scalar_is_the_text_that_was_typed():
    texts = ["No", "1.10", "010", "12:30", "null", "~", "1e3", "2024-01-02", "C# & F#", "a, b"]
    value, problems = parse("".join(f"- {text}\n" for text in texts))
    assert (bare(value), problems) == (texts, [])
    assert [item.place.line for item in value.values] == list(range(1, 11))


@pytest.mark.parametrize(
    "text", ["{{ x }} y", "*bold* x", '"Hi" he said', "@home", "'Tis", "[a] b", "%"]
)
def test_the_hint_quotes_text_that_yaml_cannot_read(text):
    _, [problem] = parse(f'- Zażółć 😀\n- {text}\n- It\'s "fine"\n')
    assert (problem.code, problem.line) == ("syntax", 2)
    mended = problem.hint.removeprefix("Put it in quotes: ")
    assert bare(parse(mended)[0]) == [text]


def test_one_run_finds_every_line_that_needs_quotes():
    value, problems = parse("- *a* b\n- fine\n- text: Warning: hot\n- @c\n")
    assert found(problems) == [("syntax", 1), ("syntax", 3), ("syntax", 4)]
    assert bare(value) == ["*a* b", "fine", {"text": "Warning: hot"}, "@c"]


@pytest.mark.parametrize(
    "line",
    [
        *("- We are #1", "- #1 fan", "- &co ltd", "- !wow x", "- !!! wow", "- color: #ffffff"),
        *("- Press the # key", "- !!python/object:os.system {a: b}", "  - Indented too far"),
    ],
)
def test_text_that_yaml_would_swallow_is_reported(line):
    _, problems = parse(f"- Zażółć 😀\n{line}\n- last\n")
    assert found(problems) == [("lost-text", 2)]
    assert "quotes" in problems[0].hint


def test_comments_and_used_anchors_are_no_fault():
    source = '# top\n- Tea.  # check\n- &a {x: 1, y: ""} # two\n- <<: *a\n  x: 3\n- !!str 5\n'
    value, problems = parse(source)
    assert problems == []
    assert bare(value) == ["Tea.", {"x": "1", "y": ""}, {"x": "3", "y": ""}, "5"]


@pytest.mark.parametrize(
    ("source", "code", "line", "words"),
    [
        ("- {text: Tea, biscuits}", "syntax", 1, "comma"),
        ("a: 1\nb: 2\na: 3", "duplicate-key", 3, "line 1"),
        ("a:\n\t- b", "syntax", 2, "tab"),
        ("a:\n  - b\n\xa0 - c\n", "syntax", 3, "no-break"),
        ("- a\n-b\n- c\n", "syntax", 2, "space after"),
        ("a: 1\nb:2\nc: 3\n", "syntax", 2, "space after"),
        ("- a\n---\n- b", "syntax", 3, "second"),
        ("- a\n- b\x07", "syntax", 2, "U+0007"),
        ('- a\n- "\\a"', "syntax", 2, "U+0007"),
        ("- a\n" + "- " * 65 + "b", "limit", 2, "64 deep"),
        ("a: &a " + "[" * 40 + "]" * 40 + "\nb: " + "[" * 40 + "*a" + "]" * 40, "limit", 2, "deep"),
        ("a: &a " + "x" * 100_000 + "\nb: [" + "*a," * 600 + "]", "limit", 2, "aliases"),
        ("[" * 5000, "limit", 1, "64 deep"),
        ("- a\n" * 100_001, "limit", 100_001, "100,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faults_name_their_line_and_cause(source, code, line, words):
    _, [problem] = parse(source)
    assert (problem.code, problem.line) == (code, line)
    assert words in problem.message + problem.hint


def test_aliases_cannot_expand_without_bound():
    lines = ["a0: &a0 [x]"] + [f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]" for n in range(1, 12)]
    value, problems = parse("\n".join(lines))
    assert (value, problems[0].code) == (None, "limit")


def test_line_breaks_and_accents_are_made_plain():
    value, problems = parse('- |\n  a\n  b\n- "c\\r\\nd"\n- e\u2028f\n- e\u0301\n\ufeff- g')
    assert (bare(value), problems) == (["a\nb", "c\nd", "e\nf", "é", "g"], [])
    assert value.values[-1].place.line == 7


def test_any_input_gives_a_value_or_a_placed_problem():
    chance = random.Random(2)
    sample = 'a: &x\n  - b\n  - text: "c"\n    f: {g: h}\n  - |\n    i\nj: *x\nk:\n  <<: {l: m}\n'
    pieces = [*"-:#&*!|>'\"%@`[]{},?\\\n\t \ufeff\u2028😀", "- ", ": ", "---\n", "!%C0%80 ", "<<"]
    outcomes = set()
    for _ in range(2500):
        source = mutated(sample, chance, pieces)
        value, problems = parse(source)
        assert value is not None or problems[-1].severity == "error"
        assert all(p.hint and (p.line or 1) <= source.count("\n") + 1 for p in problems)
        outcomes.add(value is None)
    assert outcomes == {True, False}
