"""Starting, downloading and removing a language in the studio."""

import zipfile
from pathlib import Path

import pytest
from support import run, text_of, write

from deckkit.translation import language_names

MEANINGS = {
    "fa": ["Farsi", "persian", "فارسی"],
    "pt-BR": [
        "Brazilian Portuguese",
        "Portuguese (Brazil)",
        "pt_br",
        "português (Brasil)",
        "pt BR",
    ],
    "de": ["Deutsch", "Ger", "ger", "deu", " GERMAN "],
    "pl": ["polski"],
    "zh-Hant": ["Traditional Chinese", "Chinese (Traditional)", "繁體中文"],
    "en-GB": ["English (UK)", "en-uk"],
    "es": ["Espanol"],
    "ga": ["ga", "Irish"],
    "qaa": ["qaa"],
}


def contents(folder):
    return {
        each.relative_to(folder).as_posix(): each.read_bytes()
        for each in folder.rglob("*.*")
        if each.is_file()
    }


@pytest.mark.parametrize("tag", MEANINGS)
def test_a_language_is_understood(tag):
    assert {language_names.meant(each)[0] for each in MEANINGS[tag]} == {tag}


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Germn", ["de"]),
        ("jap", ["ja"]),
        ("jp", ["ja"]),
        ("Ga", ["ga", "gaa"]),
        ("../up", []),
        ("xx", []),
    ],
)
def test_an_unknown_or_ambiguous_name_gets_suggestions(typed, first):
    assert language_names.meant(typed) == (None, first)


@pytest.mark.parametrize("tag", ["de", "ger"])
def test_there_is_never_a_second_german(studio, deck, tag):
    assert run("lang", "add", deck, tag).exit_code == 0
    for typed in MEANINGS["de"]:
        assert "already has German" in studio.send("languages", {"tag": typed}).json["message"]
    assert {each.name for each in (deck / "lang").iterdir()} == {tag, "pl"}


@pytest.mark.parametrize("suffix", ["zip", "xlsx", "csv", "po"])
def test_a_download_is_what_export_writes(studio, deck, suffix):
    run("lang", "export", deck, "pl", "--out", f"pl.{suffix}")
    assert studio.send(f"languages/pl/export/{suffix}").data == Path(f"pl.{suffix}").read_bytes()


def test_each_removed_pack_is_kept_even_if_it_is_broken(studio, deck):
    first = contents(deck / "lang/pl")
    studio.ask("languages/pl/remove", {})
    write(deck, {"lang/pl/pack.yaml": "cards: [Zepsute"})
    studio.ask("languages/pl/remove", {})
    assert not (deck / "lang/pl").exists()
    assert contents(deck / ".removed-languages/pl/1") == first
    assert b"Zepsute" in contents(deck / ".removed-languages/pl/2")["pack.yaml"]
    assert studio.send("languages/en/remove", {}).status_code == 400


def test_a_translator_downloads_removes_and_brings_back_a_pack(visit, deck, expect):
    before = contents(deck)
    page = visit(deck, "view=write&lang=pl")
    page.locator("#field-0").fill("Zimne krzesło.")
    page.get_by_role("button", name="Download or remove Polish").click()
    expect(page.locator("#pack")).to_contain_text("These files lack 1 text that you typed")
    for name, file in (("the pack", "deck-pl.zip"), ("a proof", "deck-pl-proof.pdf")):
        with page.expect_download() as download:
            page.get_by_label(f"Download {name}").click()
        download.value.save_as(download.value.suggested_filename)
        assert download.value.suggested_filename == file
    assert "pack.yaml" in zipfile.ZipFile("deck-pl.zip").namelist()
    assert "Ciepłe krzesło" in text_of(Path("deck-pl-proof.pdf"))

    page.get_by_role("button", name="Remove Polish…").click()
    expect(page.locator("#pack-warning")).to_contain_text("It holds 3 translations.")
    page.get_by_role("button", name="Remove it").click()
    expect(page.locator("#language option")).to_have_text(["English"])

    page.get_by_role("button", name="Start a language").click()
    page.get_by_label("Its name or code").fill("Polisch")
    page.locator("#question-echo").get_by_role("button", name="Polish").click()
    expect(page.locator("#question-echo")).to_contain_text("comes back with its translations")
    page.keyboard.press("Enter")
    expect(page.locator("#language")).to_have_value("pl")
    assert contents(deck) == before
