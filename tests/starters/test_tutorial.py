"""The tutorial and the page on checks, followed as they are written."""

import re
from pathlib import Path

import pytest
from support import page_texts, run, text_of

from deckkit.checks import author_rules_format

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)


def edit(file, old, new):
    text = Path(file).read_text("utf-8")
    assert text.count(old) == 1
    Path(file).write_text(text.replace(old, new), "utf-8")


def test_the_tutorial(monkeypatch):
    question, answers, mistake, mended, rule, modeline = blocks("tutorial.md", "yaml")
    run("new", "office-party")
    monkeypatch.chdir("office-party")
    black, white = "  black:\n    cards:\n", "  white:\n    cards:\n"
    edit("deck.yaml", black, black + question)
    edit("deck.yaml", white, white + answers + mistake)
    assert blocks("tutorial.md", "text")[0] in run("check").stdout
    edit("deck.yaml", mistake, mended)
    Path("templates").mkdir()
    Path("templates/white.svg.j2").write_text(blocks("tutorial.md", "xml")[0], "utf-8")
    Path("deck.yaml").write_text(modeline + Path("deck.yaml").read_text("utf-8") + rule, "utf-8")

    assert run("build", "--pdf", "--strict").exit_code == 0
    assert run("check", "--lang", "pseudo", "--parts", "cards", "--strict").exit_code == 0
    cards = text_of("build/office-party/en/cards-a4.pdf")
    assert cards.count("Another meeting.") == 3
    assert cards.lower().count("pick 2") == 2
    assert "Warning: contains managers." in cards

    edit("deck.yaml", question, "")
    assert "has 9 cards, and should have 10 or more" in run("check", "--parts", "box").stdout


@pytest.mark.parametrize("options", ["--lang pseudo", "--ink-saver", "--press generic"])
def test_the_game_starter_is_clean(options):
    run("new", ".", "--from", "game")
    result = run("check", "--strict", *options.split())
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("starter", ["party", "game"])
def test_a_selections_title_is_on_the_box_and_the_cover(starter):
    run("new", ".", "--from", starter)
    title = "The Family Edition for Rainy Sunday Afternoons"
    left_out = {"party": "text: Synergy.", "game": "id: lazy-cay"}[starter]
    with Path("deck.yaml").open("a", encoding="utf-8") as deck:
        deck.write(f"selections:\n  family: {{title: {title}, without: {{{left_out}}}}}\n")
    result = run("build", "--selection", "family", "--parts", "box,rules", "--strict")
    assert result.exit_code == 0, result.output
    [folder] = Path("build").glob("*/en")
    # The front and four walls.
    assert text_of(folder / "box-a4.pdf").count(title) == 5
    assert title in page_texts(folder / "rules.pdf")[0]


def test_the_documented_checks():
    run("new", ".", "--from", "game")
    head = Path("deck.yaml").read_text("utf-8").partition("\nchecks:")[0]
    Path("deck.yaml").write_text(f"{head}\n{blocks('checks.md', 'yaml')[0]}", "utf-8")
    edit("boats.yaml", "speed: 5", "speed: 7")
    report = run("check", "--parts", "cards").stdout
    assert blocks("checks.md", "text")[0] in report
    assert "1 error, 0 warnings" in report


def test_every_key_of_a_check_is_documented():
    table = (DOCS / "checks.md").read_text("utf-8").split("\n## ")[1]
    assert tuple(re.findall(r"^\| `(\w+)`", table, re.M)) == author_rules_format.CHECK_KEYS
