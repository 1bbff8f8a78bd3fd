"""Finding decks, exit statuses, the report, and calibration."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from support import PARTY, characters, deck_yaml, page_sizes, run, write
from vectors import painted

import deckkit
from deckkit.cli import COMMANDS

SMALL = deck_yaml(white=["Tea."], black=["Why?"])


def listed():
    return [deck["name"] for deck in json.loads(run("list", "--json").stdout)["decks"]]


def test_with_no_name_the_nearest_decks_are_meant(tmp_path):
    assert listed() == ["gentlemens-cards", "kings-and-peasants"]
    assert "Kings & Peasants   59 cards   en, de, es, fr, hu, it, pl" in run("list").stdout
    write(tmp_path, {"decks/b/deck.yaml": SMALL, "decks/a/deck.yaml": SMALL})
    assert listed() == ["a", "b"]
    write(tmp_path, {"deck.yaml": SMALL})
    assert listed() == [tmp_path.name]


def test_two_decks_with_one_folder_name_are_refused(tmp_path):
    write(tmp_path, {"a/party/deck.yaml": SMALL, "b/Party/deck.yaml": SMALL})
    result = run("build", "a/party", "b/Party/deck.yaml")
    assert (result.exit_code, "would collide" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("flags", "hint"),
    [
        ("--paper a44", "Did you mean 'a4'?"),
        ("--paper 10x10mm", "from 50"),
        ("--parts card", "Did you mean 'cards'?"),
        ("--parts ,", "names nothing"),
        ("--layout folded", "Did you mean 'fold'?"),
        ("--offset 1", "two lengths"),
        ("--margin -1", "from 0 to 50"),
        ("--bleed nan", "from 0 to 10"),
        ("--stock sleved", "Did you mean 'sleeved'?"),
        ("--stock 0", "thickness of one card"),
        ("--press drivethru", "Did you mean 'drivethrucards'?"),
        ("--printer ../x", "cannot be called"),
        ("--since gone.json", "no file"),
        ("--lang de", "deckkit lang add"),
        ("--dpi 0", "from 18"),
    ],
)
def test_wrong_usage_is_status_2_with_a_remedy(make_deck, flags, hint):
    result = run("build", make_deck(SMALL), *flags.split())
    assert (result.exit_code, hint in result.stderr) == (2, True)


def test_an_unknown_deck_or_command_gets_a_suggestion():
    assert (
        "Did you mean 'kings-and-peasants'?"
        in run("check", "kings").stderr + run("check", "kings-peasants").stderr
    )
    assert "Did you mean 'build'?" in run("biuld").stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    assert f"{command} [OPTIONS]" in run(command, "--help").stdout


def test_a_problem_shows_its_line_and_strict_makes_a_warning_fail(make_deck):
    deck = make_deck(deck_yaml(white=["A ___ here."]))
    result = run("check", deck)
    first, line, hint = result.stdout.splitlines()[:3]
    assert result.exit_code == 0
    assert first.startswith(f"{Path('deck/deck.yaml')}:7: warning[stray-blank]")
    assert (line, hint[:8]) == ("     7 |       - A ___ here.", "  hint: ")
    assert [run(command, deck, "--strict").exit_code for command in ("check", "build")] == [1, 1]
    assert not Path("build").exists()


def test_a_long_report_is_capped_and_json_holds_it_all(make_deck):
    deck = make_deck(deck_yaml(white=[f"Number {n} ___." for n in range(50)]))
    assert run("check", deck).stdout.count("warning[stray-blank]") == 20
    assert "and 30 more of [stray-blank]" in run("check", deck).stdout
    assert len(json.loads(run("check", deck, "--json").stdout)["problems"]) == 50


@pytest.mark.parametrize(
    ("name", "paper"), [("en_US.UTF-8", "letter"), ("pl_PL.UTF-8", "a4"), ("C", "a4")]
)
def test_paper_follows_the_locale(make_deck, monkeypatch, name, paper):
    monkeypatch.setenv("LC_ALL", name)
    assert deckkit.build(make_deck(SMALL), parts="cards").files[0].name == f"cards-{paper}.pdf"


def test_the_api_is_load_check_and_build(make_deck):
    deck = deckkit.load(make_deck(SMALL))
    assert (deck.title, [card.text for card in deck.cards]) == ("Office Party", ["Tea.", "Why?"])
    assert deckkit.check(deck) == []
    assert all(file.is_file() for file in deckkit.build(deck, out="elsewhere").files)
    faulty = make_deck(deck_yaml(PARTY + "titel: Oops", white=["Tea."]))
    for function in (deckkit.load, deckkit.build):
        with pytest.raises(deckkit.DeckError, match="unknown-key") as raised:
            function(faulty)
        assert [problem.line for problem in raised.value.problems] == [4]


@pytest.mark.parametrize("drift", [(0, 0), (1.5, -2.25), (-3, 0.5)])
def test_the_rung_on_the_line_gives_the_offset_that_cancels_the_drift(drift):
    run("calibrate")
    pdf = "build/calibration-a4.pdf"
    assert page_sizes(pdf) == [(210, 297)] * 2
    lines, [ladders] = painted(pdf)[0].subpaths, painted(pdf, 1)
    for axis in (0, 1):
        # A printer that drifts puts the whole back that far right and down.
        [rung] = [
            r
            for r in ladders.subpaths
            if all(abs(p[axis] + drift[axis] - lines[axis][0][axis]) < 0.01 for p in r)
        ]
        x, y = ((a + b) / 2 for a, b in zip(*rung, strict=True))
        reach = (9, 1.2) if axis == 0 else (3.6, 3.4)
        near = [
            (c, cy > y)
            for c, cx, cy in characters(pdf, 1)
            if abs(cx - x) < reach[0] and abs(cy - y) < reach[1]
        ]
        sides = [
            "".join(c for c, below in near if axis == 0 or below == side).strip()
            for side in (False, True)
        ]
        assert f"{-drift[axis] + 0:g}" in sides


def test_a_saved_printer_is_reused_and_flags_override_it(make_deck):
    deck = make_deck(SMALL)
    run("calibrate", "--offset", "1.5,-1", "--paper", "letter", "--save", "Office Laser")
    run("calibrate", "--flip", "short", "--save", "office-laser")
    spelt_out = deckkit.build(deck, out="a", offset="1.5,-1", paper="letter", flip="short").files[0]
    assert (
        deckkit.build(deck, out="b", printer="Office Laser").files[0].read_bytes()
        == spelt_out.read_bytes()
    )
    assert deckkit.build(deck, printer="office-laser", paper="a4").files[0].name == "cards-a4.pdf"
    assert "Did you mean 'office-laser'?" in run("build", deck, "--printer", "office").stderr


def test_faulty_printer_settings_can_be_saved_again(make_deck, tmp_path):
    write(tmp_path, {"settings/printers/laser.yaml": "format: 1\noffset: askew\n"})
    assert run("build", make_deck(SMALL), "--printer", "laser").exit_code == 1
    assert run("calibrate", "--paper", "a5", "--offset", "5,-4", "--save", "laser").exit_code == 0
    result = run("build", make_deck(SMALL), "--printer", "laser", "--parts", "cards")
    assert "moved 5 mm right and -4 mm down" in result.stdout


def test_help_gives_every_command_a_whole_sentence():
    rows = run("--help").stdout.partition("Commands:\n")[2].splitlines()
    assert [row.split()[0] for row in rows] == list(COMMANDS)
    assert [row for row in rows if not row.endswith(".") or row.endswith("...")] == []


def imported_by(*arguments):
    code = "import atexit, sys, deckkit.cli; atexit.register(lambda: print(*sys.modules)); deckkit.cli.main()"
    return subprocess.check_output([sys.executable, "-c", code, *arguments], text=True).split()


def test_running_one_command_imports_no_other():
    modules = [name for name in imported_by("list") if name.endswith("_command")]
    assert modules == ["deckkit.cli.list_command"]


def test_a_plain_build_imports_neither_markdown_nor_the_press(make_deck):
    modules = imported_by("build", make_deck(deck_yaml("format: 1", main=["Tea."])))
    assert {"markdown_it", "deckkit.pipeline.press", "deckkit.pipeline.cutters"}.isdisjoint(modules)
