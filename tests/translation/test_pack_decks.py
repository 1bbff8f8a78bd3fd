"""A pack knows its deck, and travels as one zip file."""

import shutil
import zipfile
from importlib import resources
from pathlib import Path

import pytest
from support import deck_yaml, run, text_of, write

import deckkit
from deckkit import files
from deckkit.text import bundled

TEA = deck_yaml("title: Tea", white=[f"id: {name}\ntext: {name.title()}." for name in "abc"])
GIN = deck_yaml("title: Gin", white=[f"id: {name}\ntext: {name.title()}!" for name in "axyz"])
TEXTS = "language: pl\ncards:\n  a: Ananas.\n  b: Burak.\n  c: Cebula.\n"
CARDS = ("--parts", "cards")
_PACKAGE, _FILE = bundled.font_file("Arimo", 400, False)
FONT = resources.files(_PACKAGE) / _FILE


@pytest.fixture(autouse=True)
def _decks():
    write("tea", {"deck.yaml": TEA})
    write("gin", {"deck.yaml": GIN})


def zipped(members, name="pl.zip"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, data in members.items():
            archive.writestr(member, data)
    return name


def on_disk():
    return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}


@pytest.mark.parametrize("key", ["deck: tea\n", ""])
@pytest.mark.parametrize(
    "command",
    [
        *("build gin", "build tea gin", "check gin", "deal gin", "lang add gin pl"),
        *("lang update gin", "lang status gin", "lang export gin pl --out pl.po"),
        "lang import gin pl pl.csv",
    ],
)
def test_another_deck_refuses_a_pack_before_anything_is_written(key, command):
    write(".", {"pl/pack.yaml": key + TEXTS, "pl.csv": "id,translation\ntitle,Dżin\n"})
    before = on_disk()
    result = run(*command.split(), "--pack", "pl")
    assert (result.exit_code, "not the deck 'gin'" in result.stderr) == (2, True), result.output
    assert on_disk() == before


@pytest.mark.parametrize("key", ["deck: tea\n", ""])
def test_a_pack_with_no_deck_named_builds_its_own(key):
    write("pl", {"pack.yaml": key + TEXTS})
    assert run("build", "--pack", "pl", *CARDS).exit_code == 0
    assert [each.name for each in Path("build").iterdir()] == ["tea"]
    assert "Burak." in text_of("build/tea/pl/cards-a4.pdf")


def test_a_pack_whose_deck_is_not_here_says_so():
    result = run("check", "--pack", write("pl", {"pack.yaml": "deck: rum\n" + TEXTS}))
    assert (result.exit_code, "the deck 'rum'" in result.stderr) == (2, True)


def test_a_variant_takes_the_pack_of_its_base():
    write(".", {"pl/pack.yaml": "deck: tea\n" + TEXTS, "iced/deck.yaml": "extends: tea\n"})
    deckkit.build("iced", pack="pl", parts="cards")
    assert "Burak." in text_of("build/iced/pl/cards-a4.pdf")


def test_a_copied_deck_keeps_its_packs_but_no_other_deck_takes_them():
    write("tea", {"lang/pl/pack.yaml": "deck: tea\n" + TEXTS})
    write(shutil.copytree("tea", "chai"), {"deck.yaml": TEA.replace("Tea", "Chai")})
    deckkit.build("chai", lang="pl", parts="cards")
    assert "Burak." in text_of("build/chai/pl/cards-a4.pdf")
    assert run("lang", "update", "chai").exit_code == 0
    assert "deck: chai" in Path("chai/lang/pl/pack.yaml").read_text("utf-8")
    shutil.copytree("tea/lang", "gin/lang")
    for command in ("check gin", "lang update gin"):
        result = run(*command.split())
        assert (result.exit_code, "pack.yaml:1: error" in result.output) == (1, True)


def test_an_exported_zip_builds_the_same_sheets_with_its_fonts():
    font = FONT.read_bytes()
    pack = TEXTS.replace("language: pl", "fonts: {body: type/mine.ttf}")
    write("tea", {"lang/pl/pack.yaml": pack, "type/mine.ttf": font, "lang/pl/fonts/OFL.txt": "."})
    deckkit.build("tea", lang="pl", parts="cards", out="before")
    assert run("lang", "export", "tea", "pl", "--out", "sent.zip").exit_code == 0
    assert "fonts/OFL.txt" in zipfile.ZipFile("sent.zip").namelist()
    for folder in ("tea/lang", "tea/type"):
        shutil.rmtree(folder)
    assert run("build", "--pack", "sent.zip", *CARDS).exit_code == 0
    sheets = [Path(out, "tea/pl/cards-a4.pdf").read_bytes() for out in ("before", "build")]
    assert sheets[0] == sheets[1]
    assert run("lang", "export", "tea", "pl", "--pack", "sent.zip", "--out", "a.zip").exit_code == 0
    assert Path("a.zip").read_bytes() == Path("sent.zip").read_bytes()
    result = run("lang", "update", "--pack", "sent.zip")
    assert (result.exit_code, "Unpack sent.zip" in result.stderr) == (2, True)


@pytest.mark.parametrize("top", ["", "./", "Polski (2)/", "lang\\pl\\"])
def test_a_zip_as_people_make_it_names_its_own_files_and_lines(top):
    write("tea", {"rules.md": "# Play\n\nDeal.\n"})
    members = {"pack.yaml": TEXTS + "  gone: Nic.\n", "rules.md": "# Gra\n\n{{ nope }}\n"}
    junk = {"__MACOSX/pack.yaml": "\0", f"{top}fonts/._a.ttf": "\0"}
    name = zipped({top + name: text for name, text in members.items()} | junk)
    found = {each.code: each.place for each in deckkit.check("tea", pack=name, parts="rules")}
    folder = Path(name, top.replace("\\", "/")).absolute()
    assert found["orphan"] == (folder / "pack.yaml", 6)
    assert found["template"] == (folder / "rules.md", 3)
    assert "gone: Nic." in run("check", "tea", "--pack", name, *CARDS).output


@pytest.mark.parametrize(
    ("members", "said"),
    [
        ({"../pack.yaml": TEXTS}, "error[outside-deck]"),
        ({"pack.yaml": TEXTS + "fonts: {body: ../mine.ttf}"}, "pack.yaml:6: error[outside-deck]"),
        ({"pack.yaml": TEXTS + "fonts: {body: mine.ttf}"}, "pack.yaml:6: error[missing-file]"),
        ({"pack.yaml": TEXTS, "big": files.LARGEST_FILE}, "error[limit]"),
        ({"notes.txt": ""}, "no pack.yaml in pl.zip"),
        (None, "error[syntax]"),
    ],
)
def test_a_faulty_zip_is_refused(members, said):
    write(".", {"mine.ttf": FONT.read_bytes(), "pl.zip": b"PK\3\4 cut short"})
    if members:
        zipped({name: bytes(v) if isinstance(v, int) else v for name, v in members.items()})
    result = run("build", "tea", "--pack", "pl.zip", *CARDS)
    assert (result.exit_code in (1, 2), said in result.output) == (True, True), result.output
    assert not Path("build").exists()
