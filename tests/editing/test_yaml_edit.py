import random
import re
from pathlib import Path

import pytest
import yaml

from deckkit.editing import yaml_edit
from deckkit.editing.yaml_style import Noted
from deckkit.problems import DeckError

AWKWARD = [
    *("No", "1.10", "010", "12:30", "~", "null", "<<", "=", "2024-01-02", "", " padded "),
    *(
        "We are #1",
        "Warning: hot",
        "ends:",
        "- dash",
        "*bold* x",
        "&co",
        "!wow",
        "{x}",
        "[1]",
        "@me",
    ),
    *('"Hi" he said', "it's", "'both' \"kinds\"", "back\\slash \\_", "tab\there", "#> no note"),
    *("two\nlines", "gap\n\n  indented\n# no comment", "ends\n", " starts\nspaced", "a \nb"),
    *("line\u2028separator", "Zażółć 🦙 لاما", "no\u00a0break", "___ first", "--- x", "? x", "|"),
]


def edited(text, patch):
    return yaml_edit.edited(text, patch, Path("deck.yaml"))


@pytest.mark.parametrize("text", AWKWARD)
def test_any_reader_gets_the_text_that_was_set(text):
    patch = {"a": text, "new": {"b": text}, "list": {0: text, 1: text}}
    result = yaml.safe_load(edited("a: x  # remark\nlist:\n- y\n", patch))
    assert result == {"a": text, "new": {"b": text}, "list": [text, text]}


@pytest.mark.parametrize(
    ("before", "patch", "after"),
    [
        ("a:   'x'   # odd\nb: y", {"a": "x"}, "a:   'x'   # odd\nb: y"),
        ("a: x # why\n\nb:  'y'\n", {"a": "z"}, "a: z  # why\n\nb:  'y'\n"),
        ("a:  # to do\nb: y\n", {"a": "z"}, "a: z  # to do\nb: y\n"),
        ("a: | # how\n  x # kept\n\nb: y\n", {"a": "z"}, "a: z  # how\n\nb: y\n"),
        ("a: x  # why\n", {"a": "y\nz"}, "a: |-  # why\n  y\n  z\n"),
        ("a: x\n    # deep\n", {"a": "y\nz"}, 'a: "y\\nz"\n    # deep\n'),
        ("a: x  # why\n", {"a": {"b": "y"}}, "a:  # why\n  b: y\n"),
        ("a: {b: x, # one\n  c: y}\n", {"a": {"b": "z"}}, "a:  # one\n  b: z\n  c: y\n"),
        ("a: {}\nz: 1\n", {"a": {"b": 2}}, "a:\n  b: 2\nz: 1\n"),
        ('# head\n{"a": "x"}\n', {"b": "y"}, "# head\na: x\nb: y\n"),
        ("", {"a": "x"}, "a: x\n"),
        ("# only this\n", {"a": "x"}, "# only this\na: x\n"),
        ("a: x\n# on c\nc: z\n", {"a": {}, "b": "y", "c": {}}, "a: x\nb: y\n# on c\nc: z\n"),
        ("# on c\nc: z\n", {"b": "y", "c": {}}, "b: y\n# on c\nc: z\n"),
        ("a:\n    b: x\n    # on a\n", {"c": "y"}, "a:\n    b: x\n    # on a\nc: y\n"),
        ("a:\n    b: x\n", {"a": {"c": "y"}, "d": "z"}, "a:\n    b: x\n    c: y\nd: z\n"),
        ("a: x\n#> n\nb:\n  c: y  # mine\nd: z\n", {"b": None}, "a: x\n# mine\nd: z\n"),
        ("a: x  # why\n", {"b": Noted({}, old_key="a")}, "b: x  # why\n"),
        ("#> old\n# mine\na: x\n", {"a": Noted({}, ["new"])}, "# mine\n#> new\na: x\n"),
        ("a: |\n  #> text\nb: x\n", {"b": Noted({}, [])}, "a: |\n  #> text\nb: x\n"),
        ("a: &k x\nb: *k\n", {"b": "y", "c": "z"}, "a: &k x\nb: y\nc: z\n"),
        ("a: &k {b: x}\nc:\n  <<: *k\n", {"c": {"b": "y"}}, "a: &k {b: x}\nc:\n  <<: *k\n  b: y\n"),
        ("a: x\u2028y\nb: x\n", {"b": "y"}, "a: x\u2028y\nb: y\n"),
        ("🦙: 🦙\nb: x\n", {"b": "y"}, "🦙: 🦙\nb: y\n"),
        ("- a\n- b  # why\n- c\n", {0: None, 1: "x"}, "- x  # why\n- c\n"),
    ],
)
def test_only_what_is_asked_for_changes(before, patch, after):
    assert edited(before, patch) == after


def test_a_decks_cards_can_be_changed_and_added():
    before = "sets:\n  white:\n    cards:\n      - Tea.\n      - id: x  # mine\n        text: X.\n"
    cards = {0: {"text": "Tea.", "keyword": "tea"}, 1: {"text": "Y."}, 2: {"id": "z", "text": "Z."}}
    assert edited(before + "title: T\n", {"sets": {"white": {"cards": cards}}}) == (
        "sets:\n  white:\n    cards:\n      - text: Tea.\n        keyword: tea\n"
        "      - id: x  # mine\n        text: Y.\n      - id: z\n        text: Z.\ntitle: T\n"
    )
    assert edited("cards:\n", {"cards": {0: "Tea."}}) == "cards:\n  - Tea.\n"


@pytest.mark.parametrize(("text", "line"), [("z: 1\na: &k x\nb: *k\n", 2), ("a: x\na: y\n", 2)])
def test_a_change_that_would_spread_or_a_broken_file_is_refused(text, line):
    with pytest.raises(DeckError) as caught:
        edited(text, {"a": "new"})
    assert [problem.line for problem in caught.value.problems] == [line]


@pytest.mark.parametrize("seed", range(60))
def test_random_edits_keep_every_other_value_and_every_comment(seed):
    chance = random.Random(seed)
    words = [text for text in AWKWARD if len(f"{text}.".splitlines()) == 1]

    def entry(texts):
        return {name: chance.choice(texts) for name in chance.sample("abcd", chance.randint(1, 3))}

    data = {f"k{n}": entry(words) for n in range(5)}
    style = {"default_flow_style": chance.choice([False, None]), "indent": chance.choice([2, 4])}
    lines = yaml.safe_dump(data, allow_unicode=True, width=999, **style).splitlines()
    shapes = ["{0}", "{0}  # c{1}", "# c{1}\n{0}", "\n      # c{1}\n{0}"]
    before = "\n".join(chance.choice(shapes).format(line, n) for n, line in enumerate(lines))
    patch = {f"k{n}": chance.choice([None, entry(AWKWARD)]) for n in chance.sample(range(8), 4)}
    after = edited(before, patch)
    for key, fields in patch.items():
        data[key] = fields and data.get(key, {}) | fields
    assert yaml.safe_load(after) == {key: fields for key, fields in data.items() if fields}
    assert re.findall(r"# c\d+", after) == re.findall(r"# c\d+", before)
    assert edited(after, patch) == after
