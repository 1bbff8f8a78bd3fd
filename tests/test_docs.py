"""The manual agrees with the product, and its commands run."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest
from support import run, write

import deckkit
from deckkit import problems
from deckkit.cli import COMMANDS, build_command
from deckkit.options import vendors
from deckkit.text import bundled

ROOT = Path(__file__).parent.parent
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in (ROOT / "README.md", ROOT / "CONTRIBUTING.md", *ROOT.glob("docs/*.md"))
}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.S)


def anchors(text):
    headings = re.findall(r"^#+ (.*)", text, re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", PAGES[page], flags=re.S)
    for link in re.findall(r"\]\(([^):]+)\)", prose):
        file, _, anchor = link.partition("#")
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.is_file(), link
        assert not anchor or anchor in anchors(target.read_text("utf-8")), link


def test_the_readme_lists_every_page():
    assert {page for page in PAGES if f"({page})" not in PAGES["README.md"]} == {"README.md"}


def test_every_command_option_code_and_vendor_key_is_documented():
    commands, _, options = PAGES["docs/commands.md"].partition("## Options")
    assert set(re.findall(r"^\| `([a-z]+)`", commands, re.M)) == set(COMMANDS)
    accepted = {
        flag for each in build_command.command.params for flag in each.opts if flag.startswith("--")
    }
    assert set(re.findall(r"`(--[a-z-]+)", options.partition("## Outputs")[0])) == accepted
    errors, _, warnings = PAGES["docs/problems.md"].partition("## Warnings")
    for text, codes in ((errors, problems.ERRORS), (warnings, problems.WARNINGS)):
        assert set(re.findall(r"^\| `([a-z-]+)`", text, re.M)) == set(codes)
    assert [
        key
        for key in vendors.KEYS
        if not re.search(rf"`{key}`|^{key}:", PAGES["docs/print-shops.md"], re.M)
    ] == []


def test_the_cjk_fonts_are_named_as_pyproject_pins_them():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["optional-dependencies"]["cjk"] == [bundled.CJK_PACKAGE]
    assert set(re.findall(r"justmytype[^ `]*", PAGES["docs/scripts.md"])) == {bundled.CJK_PACKAGE}


def test_every_make_target_is_documented():
    targets = re.search(r"^\.PHONY: all (.*)", (ROOT / "Makefile").read_text("utf-8"), re.M)[1]
    assert set(re.findall(r"^\| `make ([a-z-]+)`", PAGES["CONTRIBUTING.md"], re.M)) == set(
        targets.split()
    )


@pytest.mark.parametrize("page", ["README.md", "docs/printing.md", "docs/print-shops.md"])
def test_the_commands_run_in_order(page, quick_games):
    lines = [
        line
        for block in blocks(page, "sh")
        for line in block.splitlines()
        if line.startswith("deckkit ")
    ]
    assert lines
    for line in lines:
        result = run(*shlex.split(line, comments=True)[1:])
        assert result.exit_code == 0, (line, result.output)


def test_the_examples_work(tmp_path, quick_games):
    deck = write(
        tmp_path / "deck",
        {
            "deck.yaml": blocks("README.md", "yaml")[0],
            "shop.yaml": blocks("docs/print-shops.md", "yaml")[-1],
        },
    )
    assert deckkit.check(deck, press=deck / "shop.yaml") == []
    exec(blocks("docs/commands.md", "python")[0], {})
    assert Path("build/kings-and-peasants/en/cards-letter.pdf").is_file()
