import json
import os
import shlex
import shutil
from pathlib import Path

import pytest
from support import deck_yaml, run, text_of, write

from deckkit import resources
from deckkit.editing import yaml_edit

DECK = deck_yaml("title: Tea", white=[f"id: {name}\ntext: {name.title()}." for name in "abcd"])


@pytest.fixture
def deck(make_deck):
    pack = (
        f"title: Herbata\ncards:\n  a: Aa.\n  b: {{source: Was., text: Be.}}\n  c: {'Ce ' * 900}\n"
    )
    return make_deck(DECK, {"lang/pl/pack.yaml": pack})


def test_from_lang_add_to_a_printed_sheet_with_a_pack_outside_the_deck(make_deck):
    deck = make_deck(DECK)
    added = run("lang", "add", deck, "nl", "--pack", "my pack")
    assert 'deckkit check deck --lang nl --pack "my pack"' in added.stdout
    pack = Path("my pack/pack.yaml")
    text = pack.read_text("utf-8").replace('A.\n    text: ""', 'A.\n    text: "Eén: café."')
    pack.write_text(
        text.replace('fronts\n    text: ""', 'fronts\n    text: "Vel {sheet}/{sheets}"'), "utf-8"
    )
    assert run("build", deck, "--pack", "my pack", "--parts", "cards").exit_code == 0
    printed = text_of("build/deck/nl/cards-a4.pdf")
    assert all(words in printed for words in ("Eén: café.", "B.", "Vel 1/1"))
    assert [file.name for file in deck.iterdir()] == ["deck.yaml"]


def test_a_folder_of_packs_gets_one_more(deck):
    run("lang", "add", deck, "de", "--pack", "packs/de")
    run("lang", "add", deck, "fr", "--pack", "packs")
    assert Path("packs/fr/pack.yaml").is_file()
    assert run("lang", "update", deck, "--pack", "packs").stdout.count("missing") == 2


def test_status_counts_each_state(deck):
    counts = {"translated": 3, "stale": 1, "missing": 1, "overflowing": 1, "errors": 1}
    result = run("lang", "status", deck, "--json")
    assert json.loads(result.stdout) == {"languages": [{"deck": "deck", "lang": "pl", **counts}]}
    table = run("lang", "status", deck, "pl")
    assert table.stdout.split() == ["deck", "lang", *counts, "deck", "pl", *"31111"]
    assert table.exit_code == result.exit_code == 0


@pytest.mark.parametrize("verb", ["status", "update"])
def test_a_broken_pack_is_reported_and_untouched_while_the_others_are_done(deck, verb):
    write(deck, {"lang/de/pack.yaml": "title: x\ncards:\n\ta: x\n"})
    result = run("lang", verb, deck)
    assert (result.exit_code, "pl" in result.stdout) == (1, True)
    assert "pack.yaml:3: error[syntax]" in result.stderr
    assert (deck / "lang/de/pack.yaml").read_text() == "title: x\ncards:\n\ta: x\n"


def test_a_deck_with_errors_does_not_empty_its_packs(deck):
    before = (deck / "lang/pl/pack.yaml").read_bytes()
    write(deck, {"deck.yaml": "sets:\n  white:\n    cards: gone.yaml\n"})
    assert run("lang", "update", deck).exit_code == 1
    assert (deck / "lang/pl/pack.yaml").read_bytes() == before


def test_nothing_is_written_into_an_installation(deck, monkeypatch, tmp_path):
    package = tmp_path / "site-packages/deckkit"
    shutil.copytree(deck, package / "bundled/decks/tea")
    monkeypatch.setattr(resources, "DECKS", package / "bundled/decks")
    before = sorted(package.rglob("*"))
    for arguments in (["add", "tea", "de"], ["update", "tea", "pl"]):
        result = run("lang", *arguments)
        assert (result.exit_code, "--pack" in result.stderr) == (2, True)
    assert run("lang", "add", "tea", "de", "--pack", "de").exit_code == 0
    assert sorted(package.rglob("*")) == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("add deck pl", "deckkit lang update deck pl"),
        ("add deck en", "written in en"),
        ("add deck German", "not a language tag"),
        ("add deck all", "one language"),
        ("add deck de --pack deck", "folder of its own"),
        ("add deck de --pack deck/lang/pl", "holds a pack in pl"),
        ("add deck de --pack de.zip", "in a folder"),
        ("update deck de", "deckkit lang add deck de"),
        ("update deck pl b", "--accept"),
        ("update deck pl --accept titel", "Did you mean 'title'?"),
        ("status deck --pack nowhere", "no pack.yaml"),
        ("export deck pl --out pl.doc", ".po, .xlsx, .csv"),
        ("import deck pl pl.po", "no file pl.po"),
    ],
)
def test_wrong_usage_says_what_to_do(deck, arguments, said):
    result = run("lang", *arguments.split())
    assert (result.exit_code, said in result.stderr) == (2, True), result.output


def test_a_file_that_cannot_be_written(deck):
    assert run("lang", "export", deck, "pl", "--out", "deck/deck.yaml/pl.csv").exit_code == 3


def test_a_deck_with_no_packs(make_deck):
    result = run("lang", "status", make_deck(DECK), "--json")
    assert json.loads(result.stdout) == {"languages": []}
    assert "deckkit lang add deck TAG" in result.stderr


def test_another_deck_s_pack_is_left_alone(make_deck):
    other = write("other", {"deck.yaml": deck_yaml("title: Gin", white=["id: gin\ntext: Gin."])})
    run("lang", "add", make_deck(DECK), "de", "--pack", "de")
    before = Path("de/pack.yaml").read_bytes()
    result = run("lang", "update", other, "--pack", "de")
    assert (result.exit_code, "translates 'Tea'" in result.stderr) == (2, True)
    assert Path("de/pack.yaml").read_bytes() == before
    renamed = make_deck(DECK.replace("Tea", "High Tea"))
    assert run("lang", "update", renamed, "--pack", "de").exit_code == 0


@pytest.mark.parametrize(
    ("folder", "options"),
    [("deck/lang/pt", []), ("my pack", ["--pack", "my pack"])],
)
@pytest.mark.parametrize("language", ["pt", "pt-BR"])
def test_the_command_in_a_stale_hint_confirms_the_text(make_deck, folder, options, language):
    make_deck(DECK)
    write(folder, {"pack.yaml": "language: pt\ncards:\n  b:\n    source: Was.\n    text: Be.\n"})

    def hints():
        report = json.loads(run("check", "deck", "--lang", language, "--json", *options).stdout)
        return [each["hint"] for each in report["problems"] if each["code"] == "stale"]

    (hint,) = hints()
    assert run(*shlex.split(hint.split("`")[1])[1:]).exit_code == 0
    assert hints() == []


@pytest.mark.parametrize("name", ["kings-and-peasants", "games/tea"])
def test_the_command_for_a_missing_language_starts_it(name):
    write("games/tea", {"deck.yaml": DECK})
    said = run("check", name, "--lang", "nl").stderr
    command = said.partition("To start one: deckkit ")[2].replace("\\", "/").split()
    assert run(*command).exit_code == 0
    assert len(list(Path().glob("**/nl/pack.yaml"))) == 1


@pytest.fixture
def outdated(make_deck):
    """A pack whose two files both need an update, and a worksheet that translates both."""
    deck = make_deck(DECK, {"rules.md": "# Playing\n\nDeal.\n"})
    run("lang", "add", deck, "pl")
    write(deck, {"deck.yaml": DECK.replace("A.", "Aha."), "rules.md": "# Playing\n\nDraw.\n"})
    write(".", {"pl.csv": "id,translation\ncards/b/text,Be.\nrules/playing,# Gra\n"})
    return deck / "lang/pl"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


WRITERS = ["update deck pl", "import deck pl pl.csv"]
needs_posix = pytest.mark.skipif(os.name == "nt", reason="needs links and permission bits")


@pytest.mark.parametrize("arguments", WRITERS)
@pytest.mark.parametrize("name", ["pack.yaml", "rules.md"])
@pytest.mark.parametrize("happens", ["edited", "deleted", "created"])
def test_a_pack_that_changes_after_it_was_read_is_not_overwritten(
    outdated, monkeypatch, arguments, name, happens
):
    if happens == "created":
        (outdated / name).unlink()
        arguments = "add deck pl" if (name, arguments) == ("pack.yaml", WRITERS[0]) else arguments
    theirs, edited = {}, yaml_edit.edited

    def overtaken(*arguments):
        if happens == "deleted":
            (outdated / name).unlink()
        else:
            write(outdated, {name: "# Their work.\n"})
        theirs.update(contents(outdated))
        return edited(*arguments)

    monkeypatch.setattr(yaml_edit, "edited", overtaken)
    result = run("lang", *arguments.split())
    assert (result.exit_code, "changed on disk" in result.stderr) == (3, True), result.output
    assert contents(outdated) == theirs


@pytest.mark.parametrize("arguments", WRITERS)
@pytest.mark.parametrize("name", ["pack.yaml", "rules.md"])
def test_a_read_only_file_stops_both_files_of_its_pack(outdated, arguments, name):
    before = contents(outdated)
    (outdated / name).chmod(0o444)
    result = run("lang", *arguments.split())
    assert (result.exit_code, f"{name} is marked read-only" in result.stderr) == (3, True)
    assert contents(outdated) == before


def test_a_read_only_pack_does_not_stop_the_others(outdated):
    write("deck", {"lang/sv/pack.yaml": "language: sv\n"})
    (outdated / "pack.yaml").chmod(0o444)
    assert run("lang", "update", "deck").exit_code == 3
    assert "Aha." in Path("deck/lang/sv/pack.yaml").read_text("utf-8")


@needs_posix
@pytest.mark.parametrize("arguments", WRITERS)
def test_permissions_and_links_are_kept(outdated, arguments):
    rules = (outdated / "rules.md").rename("deck/polish.md")
    (outdated / "rules.md").symlink_to("../../polish.md")
    before = contents(outdated)
    for file in (outdated / "pack.yaml", rules):
        file.chmod(0o640)
    assert run("lang", *arguments.split()).exit_code == 0
    assert (outdated / "rules.md").is_symlink()
    for file in outdated.iterdir():
        assert file.read_bytes() != before[file.name]
        assert file.stat().st_mode & 0o777 == 0o640


@needs_posix
@pytest.mark.parametrize(("link", "options"), [("deck/lang", []), ("packs", ["--pack", "packs"])])
def test_a_linked_folder_of_packs_is_written_through(outdated, link, options):
    moved = outdated.parent.rename("translations" if options else "deck/translations")
    Path(link).symlink_to(moved.resolve())
    assert run("lang", "add", "deck", "de", *options).exit_code == 0
    assert run("lang", "update", "deck", *options).exit_code == 0
    assert all("Aha." in (moved / tag / "pack.yaml").read_text("utf-8") for tag in ("de", "pl"))


@needs_posix
@pytest.mark.parametrize("name", ["pack.yaml", "rules.md"])
def test_a_file_linked_from_outside_the_deck_is_left_alone(outdated, name):
    (outdated / name).symlink_to((outdated / name).rename("elsewhere").resolve())
    before = contents(outdated)
    result = run("lang", "update", "deck")
    assert (result.exit_code, "outside-deck" in result.stderr) == (1, True)
    assert contents(outdated) == before


@pytest.mark.parametrize("verb", ["status", "update"])
def test_rules_that_are_not_utf_8_are_reported_with_their_line(outdated, verb):
    (outdated / "rules.md").write_bytes("# Gra\n\nCiągnij.\n".encode("cp1250"))
    result = run("lang", verb, "deck")
    assert (result.exit_code, "rules.md:3: error[syntax]" in result.stderr) == (1, True)
