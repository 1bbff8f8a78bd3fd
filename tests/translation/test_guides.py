"""The guides to translating and to the games can be followed as they are written."""

import re
import shlex
from pathlib import Path

import pytest
from support import page_texts, run

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines]


def test_the_translator_s_guide_ends_in_a_printed_sheet(quick_games):
    start, *rest = commands("translating.md")
    assert run(*start).exit_code == 0
    pack, entry = Path("german/pack.yaml"), blocks("translating.md", "yaml")[0]
    untranslated = re.sub('".*"', '""', entry)
    assert untranslated in pack.read_text("utf-8")
    pack.write_text(pack.read_text("utf-8").replace(untranslated, entry), "utf-8")
    for command in rest:
        result = run(*command)
        assert result.exit_code == 0, (command, result.output)
    assert "warmer Stuhl." in page_texts("build/gentlemens-cards/de/cards-a4.pdf")[0]
    assert entry in pack.read_text("utf-8")


@pytest.mark.parametrize("command", commands("games.md"), ids=" ".join)
def test_the_commands_for_the_games_run(command):
    fewer_games = ["--games", 5] * (command[0] == "simulate")
    result = run(*command, *fewer_games, input="?\nquit\n")
    assert result.exit_code == 0, result.output
    assert "seed" in result.stdout.splitlines()[0]
    assert ("Brackets hold" in result.stdout) == bool(re.search(r"\(\S+ to \S+\)", result.stdout))
