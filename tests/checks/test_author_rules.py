import random
import textwrap

import pytest
from support import deck_yaml, found, run

import deckkit
from deckkit import checks
from deckkit.checks import author_rules, author_rules_format
from deckkit.deck import loader
from deckkit.l10n.editions import Editions

# Each card takes five lines, so the three start at lines 1, 6 and 11.
BEASTS = """
- text: Imp
  kind: fire
  cost: 1
  tags: [small, red]
  copies: 3
- text: Drake
  kind: fire
  cost: 7
  tags: [red]
  rare: yes
- text: Eel
  kind: water
  cost: -1.5
  tags: []
  id: eel
"""
SETS = """\
sets:
  beasts:
    cards: beasts.yaml
    translate: kind
  spells:
    cards:
      - IMP
"""


@pytest.fixture
def deck_with(make_deck):
    """`checks:` is line 1 of deck.yaml, so the first check starts on line 2."""

    def made(rules, files=None):
        listed = textwrap.indent(textwrap.dedent(rules).strip("\n"), "  ")
        folder = make_deck(f"checks:\n{listed}\n{SETS}", {"beasts.yaml": BEASTS, **(files or {})})
        return loader.read_deck(folder / "deck.yaml")

    return made


def told(deck):
    return [(p.code, p.place.file.name, p.line, p.message) for p in checks.review(deck).problems]


@pytest.mark.parametrize(
    "rule",
    [
        "count: 6",
        "count: 6-9",
        "count: 2 – 6",
        "count: 6+",
        "{set: [beasts, spells, beasts], count: 6}",
        "{where: {kind: fire}, count: 4}",
        "{where: {kind: [fire, water], tags: red}, count: 4}",
        "{where: {kind: earth}, count: 0}",
        "{set: beasts, per: kind, count: 1-4}",
        "{where: {kind: fire}, per: tags, count: 3-4}",
        "{set: beasts, field: cost, min: -1.5, max: 7}",
        "{set: beasts, field: cost, min: '−1,5'}",
        "{field: tags, values: [small, red], optional: true}",
        "{field: copies, max: 3}",
        "{set: beasts, unique: text}",
        "unique: [kind, cost]",
    ],
)
def test_a_rule_that_holds_is_silent(deck_with, rule):
    assert told(deck_with(f"- {rule}")) == []


@pytest.mark.parametrize(
    ("rule", "message", "hint"),
    [
        ("count: 7", "the deck has 6 cards, and should have 7", "Add 1,"),
        ("count: 2-4", "the deck has 6 cards, and should have 2 to 4", "Remove 2,"),
        (
            "{set: spells, count: 3+}",
            "the set 'spells' has 1 card, and should have 3 or more",
            "Add 2,",
        ),
        (
            "{set: beasts, per: kind, count: 4}",
            "the set 'beasts' has 1 card with kind 'water', and should have 4",
            "beasts.yaml:11",
        ),
        (
            "{where: {kind: fier}, count: 4}",
            "the deck has 0 cards with kind 'fier', and should have 4",
            "did you mean 'fire'?",
        ),
    ],
)
def test_a_wrong_count_is_told_at_the_check(deck_with, rule, message, hint):
    deck = deck_with(f"- {rule}")
    assert told(deck) == [("broken-check", "deck.yaml", 2, message)]
    assert hint in checks.review(deck).problems[0].hint


@pytest.mark.parametrize(
    ("rule", "lines", "words"),
    [
        ("field: cost, max: 6", [8], "'cost' is '7', which is more than 6"),
        ("field: cost, min: 0", [13], "'cost' is '-1.5', which is less than 0"),
        ("field: kind, min: 0", [2, 7, 12], "is not a number"),
        ("field: kind, values: fire", [12], "'water', which is not an allowed value"),
        ("field: tags, values: red, optional: true", [4], "'small'"),
        ("field: tags", [14], "has no 'tags'"),
        ("field: rare", [1, 11], "has no 'rare'"),
        ("field: copies, max: 2", [1], "'copies' is '3'"),
        ("where: {kind: water}, field: cost, min: 2", [13], "less than 2"),
        ("per: rare, count: 1", [1, 11], "has no 'rare'"),
        ("unique: kind", [7], "beasts.yaml:2 has the same kind 'fire'"),
    ],
)
def test_a_wrong_field_is_told_at_the_card(deck_with, rule, lines, words):
    deck = deck_with(f"- {{set: beasts, {rule}}}")
    problems = checks.review(deck).problems
    assert found(problems) == [("broken-check", line) for line in lines]
    for problem in problems:
        assert problem.place.file.name == "beasts.yaml"
        assert words in problem.message
        assert problem.card in deck.faces
        assert problem.hint.endswith("deck.yaml:2.")


def test_unique_spans_sets_and_ignores_case(deck_with):
    assert found(checks.review(deck_with("- unique: text")).problems) == [("broken-check", 9)]


@pytest.mark.parametrize(
    ("rules", "code", "line", "words"),
    [
        ("count: 6", "bad-value", 2, "should be a list"),
        ("- six cards", "bad-value", 2, "should be a mapping"),
        ("- set: beasts", "bad-value", 2, "states no rule"),
        ("- cuont: 6", "unknown-key", 2, "Did you mean 'count'?"),
        ("- feild: cost\n  max: 3", "unknown-key", 2, "Did you mean 'field'?"),
        ("- count: 9-2", "bad-value", 2, "20-30"),
        ("- count: [1]", "bad-value", 2, "should be text"),
        ("- count: 1\n  set: baests", "bad-value", 3, "Did you mean 'beasts'?"),
        ("- count: 1\n  max: 3", "bad-value", 3, "'max' needs 'field'"),
        ("- field: cost\n  per: kind", "bad-value", 3, "'per' needs 'count'"),
        ("- field: cost\n  max: many", "bad-value", 3, "Write a number"),
        ("- field: cost\n  max: 1,000", "bad-value", 3, "Write a number"),
        ("- field: cost\n  min: 4\n  max: 3", "bad-value", 3, "Swap"),
        ("- field: cost\n  values: []", "bad-value", 3, "is empty"),
        ("- unique:", "bad-value", 2, "is empty"),
        ("- set: beasts\n  field: cots", "bad-value", 3, "Did you mean 'cost'?"),
        ("- unique: true", "bad-value", 2, "has the field 'true'"),
        ("- count: 1\n  where: fire", "bad-value", 3, "should be a mapping"),
        ("- field: cost\n  where:\n    kind: fier", "bad-value", 3, "did you mean 'fire'?"),
    ],
)
def test_a_malformed_check_is_told_once_and_blames_no_card(deck_with, rules, code, line, words):
    [problem] = checks.review(deck_with(rules)).problems
    assert (problem.code, problem.place.file.name, problem.line) == (code, "deck.yaml", line)
    assert words in f"{problem.message} {problem.hint}"


def test_a_malformed_check_does_not_stop_the_next(deck_with):
    problems = checks.review(deck_with("- count: x\n- count: 1")).problems
    assert found(problems) == [("bad-value", 2), ("broken-check", 3)]


def test_cards_that_cannot_be_read_are_not_called_missing(deck_with):
    deck = deck_with("- count: 6\n- field: cost", {"beasts.yaml": "- [\n"})
    assert not deck.whole
    assert told(deck) == []


def test_a_two_faced_card_counts_once_and_both_faces_are_checked(deck_with):
    pair = "- {id: day, cost: 1, back: {card: night}}\n- {id: night, cost: 9}\n"
    deck = deck_with("- {set: beasts, count: 1, field: cost, max: 5}", {"beasts.yaml": pair})
    assert [(p.card, p.line) for p in checks.review(deck).problems] == [("night", 2)]


def test_each_language_is_checked_but_not_against_the_sources_words(deck_with):
    pack = "cards:\n  eel:\n    text: Drake\n    kind: woda\n"
    rules = """
        - {set: beasts, field: kind, values: [fire, water]}
        - {where: {kind: water}, count: 1}
        - {set: beasts, unique: text}
    """
    editions = Editions(deck_with(rules, {"lang/pl/pack.yaml": pack}))
    assert told(editions.deck) == told(editions.edition("pseudo")) == []
    assert [each[:3] for each in told(editions.edition("pl"))] == [("broken-check", "pack.yaml", 3)]


def test_a_table_is_blamed_at_its_row(make_deck):
    yaml = "sets:\n  a:\n    cards: a.csv\nchecks:\n  - field: cost\n    max: 2\n"
    folder = make_deck(yaml, {"a.csv": "text;cost\nImp;1,5\nDrake;2,5\nEel;\n"})
    assert [each[1:3] for each in told(deckkit.load(folder))] == [("a.csv", 3), ("a.csv", 4)]


def test_a_broken_check_stops_the_build_of_a_deck_with_a_ruleset(make_deck, tmp_path):
    folder = make_deck(deck_yaml(white=["Tea."], black=["Why?"]) + "checks:\n  - count: 3\n")
    result = run("build", folder)
    assert result.exit_code == 1
    assert "error[broken-check]: the deck has 2 cards" in result.output
    assert not list(tmp_path.rglob("*.pdf"))


def test_the_fields_that_checks_read_are_listed_by_set(deck_with):
    rules = "- {set: beasts, where: {kind: fire}, per: tags, count: 1, field: cost}\n- unique: rare"
    assert author_rules.fields_read(deck_with(rules)) == {
        "beasts": {"kind", "tags", "cost", "rare"},
        "spells": {"rare"},
    }


def test_any_check_gives_problems_with_lines_or_none(deck_with):
    chance = random.Random(6)
    values = ["1", "2-3", "cost", "tags", "beasts", "true", "''", "[]", "[kind, id]", "[[a]]"]
    values += ["{kind: fire}", "{tags: {a: b}}", "{}", "9" * 50]
    rules = [
        ", ".join(
            f"{key}: {chance.choice(values)}"
            for key in chance.sample(author_rules_format.CHECK_KEYS, chance.randint(0, 3))
        )
        for _ in range(3000)
    ]
    problems = checks.review(deck_with("\n".join(f"- {{{rule}}}" for rule in rules))).problems
    assert {problem.code for problem in problems} == {"bad-value", "broken-check"}
    assert all(problem.line and problem.hint for problem in problems)
