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
