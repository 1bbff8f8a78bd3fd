import shutil
from pathlib import Path

import pytest
import yaml
from support import run, text_of, write

import deckkit
from deckkit import resources
from deckkit.deck.cards import derived_id
from deckkit.editing import pack_location, pack_text
from deckkit.editing.edits import PackEdit, TextAddress
from deckkit.editing.open_pack import OpenPack
from deckkit.problems import UsageError

SOURCE = Path("deck/deck.yaml")


def lang(*arguments):
    result = run("lang", *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def read(file):
    return Path(file).read_text("utf-8")


def codes(language="pl", **settings):
    return [problem.code for problem in deckkit.check("deck", lang=language, **settings)]


def test_a_new_pack_lists_every_text_beside_its_source(deck, chair):
    lang("add", deck, "pl")
    text = read(deck / "lang/pl/pack.yaml")
    assert yaml.safe_load(text) == {
        "format": 1,
        "language": "pl",
        "deck": "deck",
        "source-title": "Office Party",
        "title": "",
        "cards": {
            "llama": {"source": "A llama in a waistcoat.", "text": "", "keyword": ""},
            chair: {"source": "A suspiciously warm chair.", "text": ""},
            "fear": {"source": "I am afraid of ___.", "text": ""},
        },
        "strings": {"motto": {"source": "Work hard", "text": ""}},
        "source-rules": {
            "welcome": "# Welcome\n\nHello, {{ deck.title }}.",
            "playing": "## Playing\n\nPlay a card.",
        },
    }
    assert '    #> Source keyword: llama\n    keyword: ""' in text
    assert codes() == ["untranslated"] * 7
    assert "Wrote" not in lang("update", deck)


def test_deckkits_words_are_listed_only_for_a_language_that_it_lacks(deck):
    lang("add", deck, "cs")
    text = read(deck / "lang/cs/pack.yaml")
    assert yaml.safe_load(text)["strings"]["pick"] == {"source": "Pick {n}", "text": ""}
    assert "one (1); few (2, 3, 4); other (5, 6, 7, 8)" in text


def test_norwegian_is_not_false(deck):
    lang("add", deck, "NO")
    assert yaml.safe_load(read(deck / "lang/no/pack.yaml"))["language"] == "no"


@pytest.mark.parametrize(("name", "packs"), [("gentlemens-cards", 3), ("kings-and-peasants", 6)])
def test_shipped_packs_are_left_byte_for_byte(name, packs, tmp_path):
    copy = shutil.copytree(resources.DECKS / name, tmp_path / name)
    before = {file: file.read_bytes() for file in copy.glob("lang/*/*.*")}
    assert lang("update", copy, "--accept").count(" 0 stale, 0 missing") == packs
    assert {file: file.read_bytes() for file in copy.glob("lang/*/*.*")} == before


def test_a_new_card_goes_in_its_place_and_nothing_else_moves(polish, change):
    before = read(polish)
    change(SOURCE, "      - A susp", "      - id: tea\n        text: 'Tea: hot'\n      - A susp")
    lang("update", "deck")
    new = '  tea:\n    source: "Tea: hot"\n    text: ""\n'
    assert read(polish) == before.replace("  # A pun", new + "  # A pun")


def test_a_stale_entry_keeps_its_source_until_it_is_accepted(polish, change):
    before = read(polish)
    change(SOURCE, "a waistcoat", "a top hat")
    change(SOURCE, "Work hard", "Work less")
    change(SOURCE, "Office Party", "Office Do")
    assert "3 stale" in lang("update", "deck")
    assert "  #> STALE. The source now reads:\n  #>   A llama in a top hat.\n  llama:" in read(
        polish
    )
    assert yaml.safe_load(read(polish)) == yaml.safe_load(before)
    assert codes() == ["stale"] * 3
    assert "1 stale" in lang("update", "deck", "pl", "--accept", "LLAMA,title")
    lang("update", "deck", "--accept")
    assert codes() == []
    for old, new in [("a waistcoat", "a top hat"), ("hard", "less"), ("Party", "Do")]:
        before = before.replace(old, new)
    assert read(polish).replace("    #> Source keyword: llama\n", "") == before


def test_a_note_goes_when_the_source_is_put_back(polish, change):
    before = read(polish)
    change(SOURCE, "afraid", "fond")
    lang("update", "deck")
    change(SOURCE, "fond", "afraid")
    lang("update", "deck")
    assert read(polish) == before


def test_a_card_with_no_id_is_followed_through_edit_after_edit(polish, change):
    for old, new in [("suspiciously", "very suspiciously"), ("chair", "armchair")]:
        change(SOURCE, old, new)
        assert codes() == ["stale"]
        lang("update", "deck")
    key = derived_id("white", "A very suspiciously warm armchair.")
    entry = {"source": "A suspiciously warm chair.", "text": "Ciepłe krzesło."}
    assert yaml.safe_load(read(polish))["cards"][key] == entry
    assert read(polish).count("STALE") == read(polish).count("# A pun is lost here.") == 1


def test_a_deleted_card_keeps_its_translation_but_not_an_empty_entry(polish, change):
    change(polish, "text: Boję się ___.", "text:  # Hard one.")
    change(SOURCE, "- A suspiciously warm chair.", "- Gout.")
    change(SOURCE, "id: fear\n        text: I am afraid of ___.", "Why?")
    lang("update", "deck")
    assert all(kept in read(polish) for kept in ("Ciepłe krzesło.", "# Hard one.", "no longer"))
    assert "fear" not in read(polish)
    assert sorted(codes()) == ["orphan", "untranslated", "untranslated"]


def test_an_untranslated_entry_takes_the_new_source(deck, change):
    lang("add", deck, "pl")
    change(SOURCE, "a waistcoat", "a top hat")
    lang("update", deck)
    assert "source: A llama in a top hat." in read(deck / "lang/pl/pack.yaml")
    assert "STALE" not in read(deck / "lang/pl/pack.yaml")


def test_a_pack_written_by_hand_gains_its_sources(deck, chair):
    pack = "language: pl\ntitle: Impreza\ncards:\n  LLAMA: Lama.  # Short.\n  gone: Nic.\n"
    write(deck, {"lang/pl/pack.yaml": pack + "drop: [fear]\nstrings: {}\n"})
    lang("update", deck)
    text = read(deck / "lang/pl/pack.yaml")
    assert yaml.safe_load(text)["cards"] == {
        "llama": {"source": "A llama in a waistcoat.", "text": "Lama.", "keyword": ""},
        chair: {"source": "A suspiciously warm chair.", "text": ""},
        "gone": "Nic.",
    }
    assert "# Short." in text
    assert "source-title: Office Party\ntitle: Impreza\n" in text


def test_a_further_field_turns_the_source_into_a_mapping(polish, change):
    change(SOURCE, "  black:\n", "  black:\n    translate: [title]\n")
    change(SOURCE, "id: fear\n", "id: fear\n        title: Dread\n")
    lang("update", "deck")
    assert yaml.safe_load(read(polish))["cards"]["fear"] == {
        "source": {"text": "I am afraid of ___.", "title": "Dread"},
        "text": "Boję się ___.",
        "title": "",
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_stays_one(polish, change, encoding):
    polish.write_bytes(read(polish).replace("\n", "\r\n").encode(encoding))
    change(SOURCE, "afraid", "fond")
    lang("update", "deck")
    text = polish.read_bytes().decode(encoding)
    assert "STALE" in text
    assert polish.read_bytes() == text.replace("\r\n", "\n").replace("\n", "\r\n").encode(encoding)


def test_a_dialect_shows_what_it_falls_back_to(polish):
    assert "0 missing" in lang("add", "deck", "pl_pl")
    assert "#> Left empty, this prints: Lama w kamizelce." in read("deck/lang/pl-PL/pack.yaml")
    assert codes("pl-PL") == []


def test_booklet_sections_go_stale_like_cards(deck, change):
    lang("add", deck, "pl")
    rules = deck / "lang/pl/rules.md"
    change(rules, "## Playing\n\nPlay a card.", "## Gra\n\nZagraj kartę. <!-- Tu? -->")
    change(rules, "# Welcome", "# Welcome\n<!-- Later. -->")
    change(deck / "rules.md", "Hello,", "Greetings,")
    change(
        deck / "rules.md", "## Playing\n\nPlay a", "## Dealing\n\nDeal.\n\n## Playing\n\nPlay one"
    )
    assert "1 stale" in lang("update", deck)
    text = read(rules)
    order = ["Greetings,", "Later.", "## Dealing", "STALE", "Play one card.", "Zagraj", "Tu?"]
    assert sorted(order, key=text.index) == order
    assert "Hello" not in text
    assert "Wrote" not in lang("update", deck)
    deckkit.build(deck, lang="pl", parts="rules")
    printed = text_of("build/deck/pl/rules.pdf")
    assert all(words in printed for words in ("Greetings, Office Party.", "Deal.", "Zagraj kartę."))
    assert not any(words in printed for words in ("Play one", "STALE", "section"))
    assert "0 stale" in lang("update", deck, "pl", "--accept", "playing")
    assert "STALE" not in read(rules)
    assert "Zagraj kartę. <!-- Tu? -->" in read(rules)


def test_a_booklet_written_freely_is_left_alone(deck):
    write(deck, {"lang/pl/pack.yaml": "language: pl\n", "lang/pl/rules.md": "# Gra\n\nGraj.\n"})
    lang("update", deck)
    assert read(deck / "lang/pl/rules.md") == "# Gra\n\nGraj.\n"


def test_a_supplied_booklet_is_copied_only_for_a_language_that_it_lacks(make_deck):
    deck = make_deck("language: it\nrules: gentlemens-cards\nsets: {white: {cards: [Tè.]}}")
    lang("add", deck, "pl")
    assert not (deck / "lang/pl/rules.md").exists()
    lang("add", deck, "nl")
    assert "welcome-to-the-club" not in read(deck / "lang/nl/rules.md")  # The Italian's markers.
    assert "Wrote" not in lang("update", deck)
    assert "orphan" not in codes("nl", parts="cards")


def test_single_fields_can_be_set_in_a_packs_text(polish, change):
    change(SOURCE, "afraid", "fond")
    change(SOURCE, "Work hard", "Work less")
    pack, before = OpenPack(pack_location.for_language(deckkit.load("deck"), "pl")), read(polish)
    edits = [
        PackEdit(TextAddress("cards", "fear"), "Lubię: ___."),
        PackEdit(TextAddress("cards", "llama", "forms/gen"), "lamy"),
        PackEdit(TextAddress("title"), "Bal"),
    ]
    after = pack_text.edited(pack, edits)
    for old, new in [
        ("afraid", "fond"),
        ("Boję się ___.", '"Lubię: ___."'),
        ("keyword: lama\n", "keyword: lama\n    forms:\n      gen: lamy\n"),
        ("Impreza", "Bal"),
    ]:
        before = before.replace(old, new)
    assert after == before
    with pytest.raises(UsageError, match="cards/lama/text"):
        pack_text.edited(pack, [PackEdit(TextAddress("cards", "lama"), "x")])
