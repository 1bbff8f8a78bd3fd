"""The examples and promises of docs/importing.md."""

import json
import re
import shlex
from pathlib import Path

from support import run, write

from deckkit.deck import loader

PAGE = (Path(__file__).parents[2] / "docs/importing.md").read_text("utf-8")


def test_the_commands_run_and_report_as_the_page_shows():
    cards = {
        "white": ["Tea", "Fish &amp; chips", "Tea", ""],
        "black": [{"text": "Why _?", "pick": 1}],
        "packs": [{"name": "Base", "white": [0, 1, 2], "black": [0]}],
    }
    files = {"answers.txt": "Żubr.\nHerbata.\n", "prompts.csv": "Dlaczego?;1\n_ i _.;2\n"}
    write(".", {"cards.json": json.dumps(cards), **files})
    commands = re.findall(r"^deckkit ((?!.*DECK).*)", PAGE, re.M)
    results = [run(*shlex.split(command)) for command in commands]
    assert [result.exit_code for result in results] == [0, 0, 0]
    assert f"```\n{results[0].stdout}```" in PAGE
    assert json.loads(Path("party.json").read_text("utf-8"))["white"] == ["Tea", "Fish & chips"]
    assert [run("check", deck).exit_code for deck in ("party", "impreza")] == [0, 0]


def imported(name, text):
    write(".", {name: text})
    report = run("import", name, "--out", "deck").stdout
    faces = loader.read_deck(Path("deck/deck.yaml").resolve()).faces.values()
    return [(card.set, card.text, card.pick) for card in faces], report


def test_a_markdown_list_loses_its_bullets_and_says_which_headings_it_skipped():
    cards, report = imported("a.md", "# Ours\n## White\n- Tea\n## Black\n- Why ___?\n")
    assert cards == [("white", "Tea", 1), ("black", "Why ___?", 1)]
    assert "a.md:1: '# Ours' is a heading" in report


def test_a_column_special_gives_the_pick():
    cards, _ = imported("a.csv", 'Prompt,Special,Response\nA haiku.,"DRAW 2, PICK 3",Tea\n')
    assert cards == [("white", "Tea", 1), ("black", "A haiku.", 3)]
