import json
import shlex
import shutil
from pathlib import Path

import pytest
from support import deck_yaml, run, text_of, write

from deckkit import resources

DECK = deck_yaml("title: Tea", white=[f"id: {name}\ntext: {name.title()}." for name in "abcd"])


@pytest.fixture
def deck(make_deck):
    pack = (
        f"title: Herbata\ncards:\n  a: Aa.\n  b: {{source: Was., text: Be.}}\n  c: {'Ce ' * 900}\n"
    )
    return make_deck(DECK, {"lang/pl/pack.yaml": pack})


def test_from_lang_add_to_a_printed_sheet_with_a_pack_outside_the_deck(make_deck):
    deck = make_deck(DECK)
    added = run("lang", "add", deck, "de", "--pack", "my pack")
    assert 'deckkit check deck --lang de --pack "my pack"' in added.stdout
    pack = Path("my pack/pack.yaml")
    text = pack.read_text("utf-8").replace('A.\n    text: ""', 'A.\n    text: "Größe: egal."')
    pack.write_text(
        text.replace('fronts\n    text: ""', 'fronts\n    text: "Bogen {sheet}/{sheets}"'), "utf-8"
    )
    assert run("build", deck, "--pack", "my pack", "--parts", "cards").exit_code == 0
    printed = text_of("build/deck/de/cards-a4.pdf")
    assert all(words in printed for words in ("Größe: egal.", "B.", "Bogen 1/1"))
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
    said = run("check", name, "--lang", "de").stderr
    command = said.partition("To start one: deckkit ")[2].replace("\\", "/").split()
    assert run(*command).exit_code == 0
    assert len(list(Path().glob("**/de/pack.yaml"))) == 1
