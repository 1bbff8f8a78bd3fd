"""Drafts, and saving them."""

import base64
import io
import os

import pytest
from PIL import Image, ImageChops, ImageStat
from support import deck_yaml, write

import deckkit
from deckkit import resources
from deckkit.deck.cards import derived_id
from deckkit.editing import yaml_edit

LLAMA = "cards/" + derived_id("white", "A llama in a waistcoat.")
PACK = "lang/pl/pack.yaml"


def read(file):
    return file.read_text("utf-8")


def codes(draft):
    return [each["code"] for each in draft["problems"]]


def states(entry):
    return [field["state"] for field in entry["fields"]]


def test_a_draft_tells_its_fit_blanks_and_glyphs_and_writes_nothing(studio, deck):
    original = read(deck / PACK)
    short = studio.draft("cards/tea", "pl", text="Zimna herbata.")
    assert (codes(short), short["points"]) == ([], 20)
    assert 8 < studio.draft("cards/tea", "pl", text="Zimna herbata. " * 20)["points"] < 14
    assert codes(studio.draft("cards/tea", "pl", text="Zimna herbata. " * 90)) == ["overflow"]
    assert codes(studio.draft("cards/tea", "pl", text="Herbata \ue000")) == ["missing-glyph"]
    two = studio.draft("cards/why", "pl", text="Czemu ___ i ___?")
    assert (codes(two), two["blanks"]) == (["blank-mismatch"], 2)
    assert read(deck / PACK) == original


@pytest.mark.parametrize(
    ("name", "lang"),
    [("cards/tea", "en"), ("cards/tea", "pl"), ("title/", "pl"), ("strings/blurb", "en")],
)
def test_a_draft_looks_as_it_will_once_saved(studio, name, lang):
    entry = studio.entry(name, lang)
    before = studio.draft(name, lang, text=entry["fields"][0]["text"])
    draft = studio.draft(name, lang, text="New *words*")
    assert draft["image"] != before["image"]
    assert studio.save(entry, lang, text="New *words*").status_code == 200
    assert studio.entry(name, lang)["fields"][0]["text"] == "New *words*"
    if name.startswith("cards/"):
        saved = studio.send(f"/api/pictures/{studio.key('front', 'tea', lang=lang)}", width=200)
        assert base64.b64decode(draft["image"].partition(",")[2]) == saved.data


@pytest.mark.parametrize(
    ("file", "name", "lang", "old"),
    [
        ("deck.yaml", "cards/chair", "en", "A warm chair."),
        ("deck.yaml", LLAMA, "en", "A llama in a waistcoat."),
        ("deck.yaml", "strings/blurb", "en", "Work hard"),
        ("black.yaml", "cards/why", "en", "Why is ___ late?"),
        (PACK, "cards/chair", "pl", "Ciepłe krzesło."),
    ],
)
def test_saving_changes_one_value_and_nothing_else(studio, deck, file, name, lang, old):
    original = b"\xef\xbb\xbf" + read(deck / file).replace("\n", "\r\n").encode()
    (deck / file).write_bytes(original)
    (deck / file).chmod(0o640)
    mode = (deck / file).stat().st_mode
    assert studio.save(studio.entry(name, lang), lang, text="Żółw ___.").status_code == 200
    assert (deck / file).read_bytes() == original.replace(old.encode(), "Żółw ___.".encode())
    assert (deck / file).stat().st_mode == mode


@pytest.mark.parametrize("text", ["No", "a: b # c", '"{{ x }}" <b>', "Two\nlines", "- [1]"])
def test_any_text_is_read_back_as_it_was_typed(studio, deck, text):
    key = studio.save(studio.entry(LLAMA), text=text, keyword="word").json["key"]
    card = deckkit.load(deck).faces[key]
    assert (card.text, card.keyword) == (text, "word")


def test_a_card_is_added_at_the_end_of_its_set(studio, deck):
    assert studio.draft("new/black", text="Who ate ___?")["blanks"] == 1
    key = studio.save(studio.entry("new/black"), text="Who ate ___?").json["key"]
    assert read(deck / "black.yaml").endswith("late?\n- Who ate ___?\n")
    assert deckkit.load(deck).cards[-1].id == key
    assert studio.save(studio.entry("new/white"), text=" ").status_code == 400
    assert studio.save(studio.entry("cards/tea"), text="").status_code == 400


def test_the_right_one_of_two_cards_on_a_line_is_changed(call, make_deck):
    folder = make_deck("format: 1\nsets:\n  white:\n    cards: [Tea, Milk, Tea]\n")
    studio = call(folder)
    studio.save(studio.entry(f"cards/{derived_id('white', 'Tea')}-2"), text="Sugar")
    assert [card.text for card in deckkit.load(folder).cards] == ["Tea", "Milk", "Sugar"]


def test_a_card_that_a_pack_adds_is_changed_in_the_pack(studio, deck):
    write(deck, {PACK: read(deck / PACK) + "add:\n  white:\n    - id: own\n      text: Bigos.\n"})
    assert studio.save(studio.entry("cards/own", "pl"), "pl", text="Żurek.").status_code == 200
    assert read(deck / PACK).endswith("- id: own\n      text: Żurek.\n")


def test_a_new_card_may_have_an_id_that_is_safe_and_free(studio, deck):
    for wrong in ("a/b", "CHAIR"):
        refused = studio.save(studio.entry("new/black"), text="Who?", id=wrong)
        assert wrong in refused.json["message"]
    assert studio.save(studio.entry("new/black"), text="Who?", id="who").json == {"key": "who"}
    assert read(deck / "black.yaml").endswith("late?\n- id: who\n  text: Who?\n")


@pytest.mark.parametrize("original", ["", "# To come.\n", "[]\n", "cards:\n", "cards: []\n"])
def test_a_sets_first_card_goes_into_its_empty_file(studio, deck, original):
    write(deck, {"black.yaml": original})
    assert studio.save(studio.entry("new/black"), text="Who?").status_code == 200
    assert [card.text for card in deckkit.load(deck).cards_in("black")] == ["Who?"]
    assert read(deck / "black.yaml").startswith(original.removesuffix("[]\n").strip())


@pytest.mark.parametrize(
    ("file", "name", "lang", "old"),
    [
        ("deck.yaml", "cards/chair", "en", "A warm chair."),
        ("deck.yaml", LLAMA, "en", "A llama in a waistcoat."),
        ("deck.yaml", "title/", "en", "Office Party"),
        (PACK, "cards/chair", "pl", "Ciepłe krzesło."),
    ],
)
def test_a_text_changed_on_disk_is_not_overwritten(studio, deck, file, name, lang, old):
    entry = studio.entry(name, lang)
    write(deck, {file: (theirs := read(deck / file).replace(old, "Theirs."))})
    assert studio.save(entry, lang, text="Mine.").status_code == 409
    assert read(deck / file) == theirs


def test_a_change_elsewhere_in_the_file_is_kept(studio, deck):
    entry = studio.entry("cards/tea")
    theirs = read(deck / "deck.yaml").replace("      - A llama", "      - An emu.\n      - A llama")
    write(deck, {"deck.yaml": theirs})
    studio.save(entry, text="Iced tea.")
    assert read(deck / "deck.yaml") == theirs.replace("Cold tea.", "Iced tea.")


def test_a_change_in_the_midst_of_a_save_is_kept(studio, deck, monkeypatch):
    entry, edited, theirs = studio.entry("cards/why"), yaml_edit.edited, "- Their question?\n"

    def interrupted(*arguments):
        write(deck, {"black.yaml": theirs})
        return edited(*arguments)

    monkeypatch.setattr(yaml_edit, "edited", interrupted)
    assert studio.save(entry, text="Mine?").status_code == 409
    assert read(deck / "black.yaml") == theirs


def test_saving_confirms_a_stale_text_unless_its_source_has_moved_again(studio, deck):
    entry = studio.entry("cards/tea", "pl")
    assert (states(entry), entry["fields"][0]["previous"]) == (["stale"], "Hot tea.")
    before = studio.ask("progress")["pl"]
    studio.save(entry, "pl", text="Gorąca herbata.")
    after = studio.ask("progress")["pl"]
    assert (after["translated"], after["stale"]) == (before["translated"] + 1, 0)

    entry = studio.entry("cards/tea", "pl")
    write(deck, {"deck.yaml": read(deck / "deck.yaml").replace("Cold tea.", "Green tea.")})
    studio.save(entry, "pl", text="Zimna herbata.")
    assert states(studio.entry("cards/tea", "pl")) == ["stale"]


def test_a_language_is_started_and_its_rules_translated(studio, deck):
    assert studio.ask("languages", {"tag": "pt_br"}) == {"language": "pt-BR"}
    for lang in ("pt-BR", "pl"):
        saved = studio.save(studio.entry("rules/winning", lang), lang, text="# Fim\n\nRia.")
        assert saved.status_code == 200
        assert states(studio.entry("rules/winning", lang)) == ["translated"]
        assert states(studio.entry("rules/playing", lang)) == ["missing"]
        assert "Ria." in read(deck / "lang" / lang / "rules.md")


def test_a_section_is_drafted_on_the_page_that_holds_the_caret(studio, deck):
    def draft(text, caret=0):
        body = {"part": "rules", "key": "winning", "texts": {"text": text}, "width": 200}
        return studio.ask("draft", body, lang="pl", caret=caret)

    text = "# Wygrana\n\n" + "".join(f"Akapit {n}. Śmiej się ostatni.\n\n" for n in range(25))
    first, last = draft(text), draft(text, len(text))
    assert (codes(first), first["page"][1]) == ([], last["page"][1])
    assert first["page"][0] < last["page"][0]
    studio.save(studio.entry("rules/winning", "pl"), "pl", text=text)
    saved = studio.key("rules", last["page"][0] - 1, lang="pl")
    assert studio.ask("documents/rules", lang="pl")["pages"][0] == last["size"]
    shown = Image.open(io.BytesIO(base64.b64decode(last["image"].partition(",")[2])))
    printed = Image.open(io.BytesIO(studio.send(f"/api/pictures/{saved}", width=200).data))
    bleed = 3 * 200 / 69
    cut = (bleed, bleed, shown.width - bleed, shown.height - bleed)
    small = shown.resize((30, 40), Image.BOX, cut), printed.resize((30, 40), Image.BOX)
    assert max(ImageStat.Stat(ImageChops.difference(*small)).rms) < 4

    paragraph = "# Wygrana\n\n" + "Śmiej się ostatni. " * 100
    pages = [draft(paragraph, caret)["page"][0] for caret in (15, 1000, len(paragraph))]
    assert pages == sorted(set(pages))
    table = "# Wygrana\n\n| Kto | Ile |\n|---|---|\n" + "| Ty | 1 |\n" * 60
    assert draft(table, 20)["page"][0] == draft(table, 36)["page"][0] < draft(table, 690)["page"][0]

    for wrong, code in ("{{ nothing }}", "template"), ("Znak \ue000", "missing-glyph"):
        [problem] = draft(f"# Wygrana\n\n{wrong}")["problems"]
        assert (problem["code"], problem["message"][:7]) == (code, "line 3:")


def test_a_section_that_cannot_be_set_says_where_the_fault_is(studio, deck):
    write(deck, {"rules.md": "# Playing\n\n{{ nothing }}\n\n# Winning\n\nLaugh.\n"})
    draft = studio.draft("rules/winning", "pl", text="# Wygrana")
    assert [(each["code"], each["place"]) for each in draft["problems"]] == [
        ("template", "rules.md:3")
    ]


@pytest.mark.parametrize(("cards", "files"), [("[]", {}), ("a.csv", {"a.csv": "id,text\n"})])
def test_an_empty_deck_is_given_its_first_card(call, make_deck, cards, files):
    folder = make_deck(f"format: 1\nsets:\n  white:\n    cards: {cards}\n", files)
    studio = call(folder)
    assert studio.draft("title/", text="Mine")["image"] is None
    assert studio.draft("new/white", text="One.")["image"]
    assert [each["message"] for each in studio.ask("problems")["problems"]] == [
        "the deck has no cards"
    ]
    assert all(not studio.ask(f"documents/{name}")["pages"] for name in ("cards", "rules", "box"))
    assert studio.save(studio.entry("new/white"), text="One.").status_code == 200
    assert [card.text for card in deckkit.load(folder).cards] == ["One."]


def test_a_read_only_file_is_left_alone(studio, deck):
    (deck / "black.yaml").chmod(0o444)
    assert "read-only" in studio.save(studio.entry("cards/why"), text="Who?").json["message"]
    assert "late" in read(deck / "black.yaml")


def test_one_of_deckkits_own_words_must_keep_its_placeholders(studio):
    studio.ask("languages", {"tag": "de"})
    assert codes(studio.draft("strings/count-cards", "de", text="Karten")) == ["blank-mismatch"]


def test_a_bundled_deck_is_changed_only_in_a_copy(call, tmp_path):
    studio = call(resources.DECKS / "kings-and-peasants")
    entry = studio.entry("cards/king")
    assert "Make a copy" in studio.save(entry, text="Reign.").json["message"]
    assert studio.send("copy", {"name": "../mine"}).status_code == 400
    studio.root = f"/api/decks/{studio.ask('copy', {'name': 'mine'})['deck']}/"
    assert studio.save(entry, text="Reign.").status_code == 200
    assert deckkit.load(tmp_path / "mine").faces["king"].text == "Reign."
    assert deckkit.load("kings-and-peasants").faces["king"].text != "Reign."


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege on Windows")
def test_nothing_is_written_through_a_link_out_of_the_deck(call, make_deck, tmp_path):
    folder = make_deck(deck_yaml("format: 1", white=["One."]))
    (tmp_path / "outside").mkdir()
    (folder / "lang").symlink_to(tmp_path / "outside")
    assert call(folder).send("languages", {"tag": "de"}).status_code == 400
    assert list((tmp_path / "outside").iterdir()) == []
