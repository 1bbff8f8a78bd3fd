"""A build names the files of earlier builds that no longer match the deck."""

import json
import shutil
from pathlib import Path

import pytest
from support import deck_yaml, run

import deckkit
from deckkit import options, pipeline
from deckkit.compose.faces import FaceSource

FOLDER = Path("build/deck/en")


@pytest.fixture
def deck(make_deck):
    deck = make_deck(deck_yaml("title: Tea", main=["Milk.", "Sugar."]), {"rules.md": "Pour first."})
    assert run("build", deck, "--paper", "letter", "--pdf", "--png", "--dpi", 72).exit_code == 0
    return deck


def edit(file, old, new):
    file.write_text(file.read_text().replace(old, new))


def named(deck, *options):
    result = run("build", deck, *options)
    assert result.exit_code == 0
    return result.stdout.partition("or delete them:")[2].partition("\n\n")[0].split()


def test_other_options_and_a_comment_outdate_nothing(deck):
    edit(deck / "deck.yaml", "title:", "# A remark\ntitle:")
    assert named(deck, "--ink-saver", "--bleed", 5, "--box", "tray", "--stock", 0.5) == []


def test_they_are_named_until_they_are_built_again_or_deleted(deck):
    assert named(deck, "--press", "generic") == []
    edit(deck / "deck.yaml", "Milk", "Cream")
    old = ["cards-letter.pdf", "png/", "press-generic/cards.pdf"]
    assert named(deck) == named(deck) == old
    shutil.rmtree(FOLDER / "png")
    assert named(deck, "--paper", "letter") == old[2:]


def test_only_the_part_that_changed_is_named(deck):
    edit(deck / "rules.md", "first", "last")
    assert named(deck) == ["booklet-letter.pdf"]


def test_more_cards_outdate_the_box(deck):
    edit(deck / "deck.yaml", "Milk.", "{text: Milk., copies: 60}")
    assert {"box-letter.pdf", "box-letter.dxf", "cards-letter.pdf"} <= set(named(deck))


@pytest.mark.parametrize("damaged", ["", "[]", '{"versions": {"png/": 3}}', '{"versions": 1}'])
def test_a_damaged_manifest_is_replaced(deck, damaged):
    (FOLDER / "manifest.json").write_text(damaged)
    assert named(deck) == []
    assert "cards-a4.pdf" in (FOLDER / "manifest.json").read_text()


@pytest.mark.parametrize("is_joined", [False, True])
def test_a_kit_is_named_if_any_of_its_parts_changed(deck, is_joined):
    assert named(deck, "--kit") == []
    if is_joined:  # As earlier manifests have them.
        saved = json.loads((FOLDER / "manifest.json").read_text())
        for name, shown in saved["versions"].items():
            saved["versions"][name] = ["+".join(shown), "+".join(shown.values())]
        (FOLDER / "manifest.json").write_text(json.dumps(saved))
    assert named(deck) == []
    edit(deck / "rules.md", "first", "last")
    assert named(deck) == ["booklet-letter.pdf", "kit-a4.pdf"]


def faces_drawn(deck, *, to_write, **given):
    calls = []
    source = FaceSource(deckkit.load(deck), checkpoint=lambda: calls.append(None))
    pipeline.plan(source, options.read(**given), to_write=to_write)
    return len(calls)


def test_recording_the_versions_draws_nothing_again(deck):
    assert faces_drawn(deck, to_write=True) == faces_drawn(deck, to_write=False) > 0
