"""The tutorial and the page on checks, followed as they are written."""

import re
from pathlib import Path

from support import run, text_of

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
    cards = text_of("build/office-party/en/cards-a4.pdf")
    assert cards.count("Another meeting.") == 3
    assert cards.lower().count("pick 2") == 2
    assert "Warning: contains managers." in cards

    edit("deck.yaml", question, "")
    assert "has 9 cards, and should have 10 or more" in run("check", "--parts", "box").stdout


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
