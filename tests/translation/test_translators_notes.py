"""What a translator is told, and is kept from doing, on a first day."""

import polib
from support import deck_yaml, run, write

import deckkit

TEA = deck_yaml("title: Tea", white=["id: a\ntext: Assam."])


def test_a_finished_file_with_a_name_leaves_nothing_untranslated():
    write("tea", {"deck.yaml": TEA})
    run("lang", "export", "tea", "cs", "--out", "cs.po")
    catalogue = polib.pofile("cs.po")
    assert [
        e.msgctxt for e in catalogue if "Not printed" in e.comment and "kit-" in e.msgctxt
    ] == []
    for entry in catalogue:
        entry.msgstr = entry.msgid
    catalogue.metadata["Last-Translator"] = "Tester"
    catalogue.save()
    assert " 0 missing" in run("lang", "import", "tea", "cs", "cs.po").output


def test_a_keyless_pack_of_another_deck_is_not_updated_inside_this_one():
    pack = "source-title: Gin\ntitle: Dżin\ncards:\n  x: Jałowiec.\n  y: Tonik.\n"
    file = write("tea", {"deck.yaml": TEA, "lang/pl/pack.yaml": pack}) / "lang/pl/pack.yaml"
    before = file.read_bytes()
    for command in ("lang add tea pl", "lang update tea pl", "lang update tea"):
        result = run(*command.split())
        assert (result.exit_code, "not the deck 'tea'" in result.output) == (1, True)
    assert file.read_bytes() == before
    assert "orphan" in [each.code for each in deckkit.check("tea", lang="pl", parts="cards")]
    file.write_bytes(before + b"deck: tea\n")
    assert run("lang", "update", "tea").exit_code == 0


def test_a_name_left_in_another_script_is_a_copy_if_its_words_are_translated_elsewhere():
    texts = {
        "Fire Dragon": "Fire Dragon",
        "Excalibur": "Excalibur",
        "A dragon’s fire": "Вогонь дракона",
    }
    cards = [f"id: c{n}\ntext: {source}" for n, source in enumerate(texts)]
    pack = "".join(f"  c{n}: {text}\n" for n, text in enumerate(texts.values()))
    files = {
        "deck.yaml": deck_yaml("title: T", main=cards),
        "lang/uk/pack.yaml": f"title: Т\ncards:\n{pack}",
    }
    found = deckkit.check(write("tea", files), lang="uk", parts="cards")
    assert [(each.code, each.card) for each in found] == [("untranslated", "c0")]
