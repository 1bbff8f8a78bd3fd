import importlib.metadata
import re
import sys
from pathlib import Path

import pytest
from support import deck_yaml, found, run, write

import deckkit
from deckkit import checks

DOCS = (Path(__file__).parents[2] / "docs" / "checks.md").read_text("utf-8")
CARDS = ["{id: a, text: A, cost: 1, copies: 2, back: {card: b}}", "{id: b, text: B, tags: [x]}"]


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Put a real package, with its metadata, on the path."""

    def installed(source, folder=tmp_path / "site"):
        files = {
            "fair_winds.py": source,
            "fair_winds-1.dist-info/METADATA": "Name: fair-winds-rules\nVersion: 1\n",
            "fair_winds-1.dist-info/entry_points.txt": (
                "[deckkit.rulesets]\nfair-winds = fair_winds:check\n"
            ),
        }
        monkeypatch.syspath_prepend(write(folder, files))

    yield installed
    sys.modules.pop("fair_winds", None)


@pytest.fixture
def reviewed(make_deck):
    def problems(rules="fair-winds"):
        folder = make_deck(deck_yaml(f"format: 1\nrules: {rules}", boats=CARDS))
        return checks.review(deckkit.load(folder)).problems

    return problems


def test_the_documented_ruleset_checks_the_game_starter(install):
    install(re.search(r"```python\n(.*?)```", DOCS, re.S)[1])
    run("new", "winds", "--from", "game")
    with Path("winds/deck.yaml").open("a") as deck:
        deck.write("rules: fair-winds\n")
    assert checks.review(deckkit.load("winds")).problems == ()
    boats = Path("winds/boats.yaml")
    boats.write_bytes(boats.read_bytes().replace(b"cargo: 6", b"cargo: 7"))
    [problem] = deckkit.check("winds", parts="cards")
    assert (problem.code, problem.card) == ("broken-check", "steamer")
    assert (problem.message, problem.hint) == ("its numbers add up to 14", "Keep them to 13.")
    assert boats.read_text("utf-8").splitlines()[problem.line - 1] == "  speed: 3"


def test_a_ruleset_gets_plain_data(install, reviewed):
    install("seen = []\ndef check(deck):\n    seen.append(deck)\n    return [{'message': 'no'}]")
    assert found(reviewed()) == [("broken-check", 2)]
    boats = [
        {"id": "a", "text": "A", "cost": "1", "copies": 2},
        {"id": "b", "text": "B", "tags": ["x"], "copies": 0},
    ]
    assert sys.modules["fair_winds"].seen == [{"language": "en", "sets": {"boats": boats}}]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import not_installed", "ModuleNotFoundError"),
        ("check = lambda deck: 1 / 0", "ZeroDivisionError"),
        ("check = lambda deck: ['wrong']", "a fault is a dict"),
        ("check = lambda deck: [{'message': 'x', 'line': '3'}]", "a fault is a dict"),
        ("check = lambda deck: [{'message': 'x', 'card': 'z'}]", "the card 'z'"),
    ],
)
def test_a_ruleset_that_fails_is_named(install, reviewed, source, words):
    install(source)
    [problem] = reviewed()
    assert (problem.code, problem.line) == ("bad-value", 2)
    assert words in problem.message
    assert "fair-winds-rules" in problem.hint


def test_a_misspelt_ruleset_is_matched_against_installed_ones(install, reviewed):
    install("raise SystemExit")
    [problem] = reviewed("fair-wind")
    assert "Did you mean 'fair-winds'?" in problem.hint


def test_a_package_inside_the_deck_is_not_run(install, reviewed, tmp_path):
    install("check = lambda deck: []", tmp_path / "deck")
    [problem] = reviewed()
    assert problem.message == "there is no ruleset 'fair-winds'"
    assert "fair_winds" not in sys.modules


@pytest.mark.parametrize("head", ["format: 1", "rules: gentlemens-cards"])
def test_packages_are_not_scanned_without_need(make_deck, monkeypatch, head):
    monkeypatch.delattr(importlib.metadata, "entry_points")
    assert deckkit.check(make_deck(deck_yaml(head, white=["Tea."])), parts="cards") == []
