import io
import sys
from pathlib import Path

import openpyxl
import pytest
from support import PARTY, deck_yaml, write

import deckkit
from deckkit import resources
from deckkit.deck import loader
from deckkit.files.deck_files import BUILT_IN, DeckFiles
from deckkit.l10n.editions import Editions
from deckkit.problems import Fault

TEMPLATES = [Path("templates")]
BUILT_IN_NAME = min(path.name for path in resources.TEMPLATES.glob("*.svg.j2"))
listeners = []


def tell_listeners(event, arguments):
    if event == "open":
        for opened in listeners:
            opened.append(str(arguments[0]))


sys.addaudithook(tell_listeners)  # A hook cannot be removed, so it idles without listeners.


@pytest.fixture
def files(tmp_path):
    names = ("a.svg", "art/a.svg", "art/b.svg", "templates/t.svg.j2")
    write(tmp_path, {"outside/secret.svg": "x"})
    return DeckFiles(write(tmp_path / "deck", dict.fromkeys(names, "x")))


def problem_of(search, *arguments, **options):
    with pytest.raises(Fault) as caught:
        search(*arguments, **options)
    return caught.value.problem


def test_every_file_opened_to_load_and_localise_a_deck_is_recorded(make_deck):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["text"])
    workbook.active.append(["Tea."])
    workbook.save(saved)
    content = {
        "a.yaml": "- Milk.",
        "b.csv": "text\nSugar.",
        "c.xlsx": saved.getvalue(),
        "rules.md": "# Play",
        "lang/pl/pack.yaml": "language: pl",
        "lang/pl/rules.md": "# Graj",
    }
    sets = "".join(f"  {name[0]}:\n    cards: {name}\n" for name in list(content)[:3])
    folder = make_deck(f"sets:\n{sets}", content)
    listeners.append(opened := [])
    try:
        deck = deckkit.load(folder)
        assert Editions(deck).edition("pl").files is deck.files
    finally:
        listeners.clear()
    inside = {path for path in map(Path, opened) if path.is_relative_to(folder)}
    for path in folder.rglob("*.*"):
        path.write_bytes(b"")
    assert inside == deck.files.changed() == {folder / name for name in (*content, "deck.yaml")}


def test_a_search_goes_from_near_to_the_root_to_the_built_ins(files, tmp_path):
    folder = files.folder
    assert files.find("a.svg") == folder / "a.svg"
    assert files.find("a.svg", [Path("art")]) == folder / "art/a.svg"
    assert files.find("a.svg", [folder / "art"]) == folder / "art/a.svg"
    assert files.find("a.svg", TEMPLATES) == folder / "a.svg"
    assert problem_of(files.find, "secret.svg", [tmp_path / "outside"]).code == "missing-file"
    assert problem_of(files.find, BUILT_IN_NAME, TEMPLATES).code == "missing-file"
    assert files.find(BUILT_IN_NAME, TEMPLATES, built_in=True) == BUILT_IN.find(BUILT_IN_NAME)
    assert problem_of(files.find, "art/bb.svg", built_in=True).hint == "Did you mean 'b.svg'?"


def test_no_name_or_link_leads_outside(files, tmp_path):
    (files.folder / "link").symlink_to(tmp_path / "outside")
    (files.folder / BUILT_IN_NAME).symlink_to(tmp_path / "outside/secret.svg")
    for name in ("../outside/secret.svg", "link/secret.svg", BUILT_IN_NAME):
        assert problem_of(files.find, name, built_in=True).code == "outside-deck"
    assert files.glob("*/*.svg") == [files.folder / "art/a.svg", files.folder / "art/b.svg"]
    assert files.glob("link/**/*") == files.glob("../outside/*") == []


def test_a_saved_or_deleted_file_is_reported_once(files):
    paths = [files.find(name) for name in ("a.svg", "art/a.svg", "art/b.svg")]
    assert [files.read_text(path) for path in paths] == ["x"] * 3
    assert files.changed() == set()
    paths[0].write_text("longer")
    assert files.read_text(paths[0]) == "longer"  # The first reader still holds the old text.
    paths[1].unlink()
    assert files.changed() == set(paths[:2])
    assert files.changed() == set()


def test_a_shadowed_file_is_reported_and_no_longer_found(files):
    old = files.find(BUILT_IN_NAME, TEMPLATES, built_in=True)
    write(files.folder, {f"templates/{BUILT_IN_NAME}": "x"})
    assert (files.changed(), files.changed()) == ({old}, set())
    assert files.find(BUILT_IN_NAME, TEMPLATES, built_in=True).parent == files.folder / "templates"


def test_a_new_file_is_reported_if_it_was_looked_for(make_deck):
    folder = make_deck(deck_yaml(PARTY, white=["Tea."]), {"lang/pl/pack.yaml": "language: pl"})
    files = DeckFiles(folder)
    Editions(loader.read_deck(folder / "deck.yaml", files)).edition("pl")
    wanted = ("rules.md", "lang/pl/rules.md", "lang/pl/fonts/a.ttf", "lang/de/pack.yaml")
    write(folder, dict.fromkeys((*wanted, "notes.txt"), "x"))
    assert (files.changed(), files.changed()) == ({folder / name for name in wanted}, set())


def test_polling_skips_build_output_and_the_scratch_files_of_editors(files):
    before = files.stamps()
    names = ("new.svg", "build/a.png", ".git/x", "a.svg~", "~$a.xlsx", "#a.yaml#")
    write(files.folder, dict.fromkeys(names, "x"))
    assert files.changed_between(before, files.stamps()) == {files.folder / "new.svg"}
