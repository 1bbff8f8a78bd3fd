"""A deck's own packs, over those that it inherits."""

import polib
from support import page_texts, run, text_of, write

import deckkit

CHANGED = """
    title: My Beasts
    drop: [eel]
    sets:
      beasts:
        cards:
          - {id: owl, text: Sleepy.}
          - {id: yak, name: Yak, text: Hairy., legs: 4}
"""


def polish(folder, part="cards"):
    name = {"cards": "cards-a4.pdf", "rules": "rules.pdf"}[part]
    built = deckkit.build(folder, lang="pl", parts=part)
    text = text_of(next(file for file in built.files if file.name == name))
    return text, [(p.code, p.card, p.file, p.line) for p in built.problems]


def test_what_a_variant_changes_is_stale_at_its_own_line(built_on):
    text, problems = polish(built_on(CHANGED))
    assert problems == [
        ("untranslated", None, "mine/deck.yaml", 2),
        ("stale", "owl", "mine/deck.yaml", 7),
        ("untranslated", "yak", "mine/deck.yaml", 8),
    ]
    assert "Lis Chytry. 4 Na wolność" in text
    assert "My Beasts" in text


def test_update_writes_only_what_the_base_lacks(built_on):
    mine = built_on(CHANGED)
    assert "2 stale" not in run("lang", "status", mine).output
    assert run("lang", "update", mine, "pl", "--accept", "owl").exit_code == 0
    pack = mine / "lang/pl/pack.yaml"
    assert list(pack.parent.iterdir()) == [pack]
    text = pack.read_text("utf-8")
    assert ["fox" in text, "motto" in text, "yak" in text, "Mądra." in text] == [
        False,
        False,
        True,
        True,
    ]
    assert [code for code, *_ in polish(mine)[1]] == ["untranslated"] * 2


def test_update_writes_nothing_for_a_variant_that_changes_no_text(built_on):
    mine = built_on()
    assert "0 stale, 0 missing" in run("lang", "update", mine).output
    assert not (mine / "lang").exists()


def test_a_translator_sees_the_inherited_texts_and_only_changes_are_imported(built_on):
    mine = built_on(CHANGED)
    assert run("lang", "export", mine, "pl", "--out", "pl.po").exit_code == 0
    po = polib.pofile("pl.po")
    entries = {entry.msgid: entry for entry in po}
    assert (entries["Cunning."].msgstr, entries["Sleepy."].fuzzy) == ("Chytry.", True)
    new = {
        "My Beasts": "Moje",
        "Sleepy.": "Senna.",
        "Yak": "Jak",
        "Hairy.": "Kudłaty.",
        "Fox": "Lisek",
    }
    for source, translation in new.items():
        entries[source].msgstr, entries[source].flags = translation, []
    po.save()
    assert "Imported 5 changes" in run("lang", "import", mine, "pl", "pl.po").output
    text, problems = polish(mine)
    assert problems == []
    assert all(words in text for words in ("Lisek Chytry.", "Sowa Senna.", "Jak Kudłaty."))


def test_rules_of_its_own_keep_the_translations_of_the_sections_that_they_share(built_on):
    rules = "# Playing\n\nDeal the cards.\n\n# Hunting\n\nEat or be eaten.\n"
    mine = built_on(files={"rules.md": rules})
    text, problems = polish(mine, "rules")
    assert problems == [("untranslated", None, "mine/rules.md", 5)]
    assert ["Rozdaj karty" in text, "Eat or be eaten" in text, "Śmiej" in text] == [
        True,
        True,
        False,
    ]
    run("lang", "update", mine, "pl")
    own = mine / "lang/pl/rules.md"
    assert "playing" not in own.read_text("utf-8")
    own.write_text(own.read_text("utf-8").replace("Eat or be eaten.", "Jedz."), "utf-8")
    text, problems = polish(mine, "rules")
    assert (problems, "Rozdaj karty" in text, "Jedz." in text) == ([], True, True)


def test_a_stale_inherited_section_can_be_accepted(built_on):
    mine = built_on(files={"rules.md": "# Playing\n\nDeal all the cards.\n"})
    assert [code for code, *_ in polish(mine, "rules")[1]] == ["stale"]
    run("lang", "update", mine, "pl", "--accept")
    text, problems = polish(mine, "rules")
    assert (problems, "Rozdaj karty" in text) == ([], True)


def test_a_deck_in_a_language_of_its_bases_prints_its_own_words_over_that_pack(built_on):
    mine = built_on(
        "language: pl\nstrings: {motto: Do lasu}\nsets: {beasts: {cards: [{id: owl, text: Senna.}]}}"
    )
    text, problems = polish(mine)
    assert problems == []
    assert "Lis Chytry. 4 Do lasu" in text
    assert "Sowa Senna." in text


def test_an_expansion_has_the_languages_that_it_has_packs_for(built_on):
    mine = built_on(
        "sets: {beasts: {cards: [{id: fox, name: Vixen, text: Sly., legs: 4}]}}",
        head="expands: beasts",
    )
    assert deckkit.check(mine, parts="cards") == []
    text, _ = polish(mine)
    assert "Vixen Sly. 4 Na wolność" in text
    assert run("lang", "add", mine, "pl").exit_code == 0
    assert {(p.code, p.file) for p in deckkit.check(mine, parts="cards")} == {
        ("untranslated", "mine/lang/pl/pack.yaml")
    }


def test_a_bases_pack_from_outside_translates_the_backs_of_an_expansion(built_on):
    mine = built_on(
        "title: More\nsets: {a: {cards: [{id: a, text: Tea.}]}}", head="expands: beasts"
    )
    theirs = "language: de\nsource-title: Beasts\ntitle: Tiere\ncards: {fox: Schlau.}"
    own = "language: de\nsource-title: More\ntitle: Mehr\ncards: {a: Tee.}"
    write(".", {"theirs/pack.yaml": theirs, "own/pack.yaml": own})
    result = run("build", mine, "--pack", "theirs", "--pack", "own", "--parts", "cards")
    assert "orphan" not in result.output
    front, back = page_texts("build/mine/de/cards-a4.pdf")
    assert ("Tee. Mehr" in front, "Tiere" in back) == (True, True)
