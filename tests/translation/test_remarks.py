"""What an exported file carries besides the translations."""

import csv
from pathlib import Path

import polib
import pytest
import yaml
from support import run, text_of, write

import deckkit

SOURCE = Path("deck/deck.yaml")
COMMENT = '=A pun: "llama" # drama\nAsk Ola.'


def lang(*arguments):
    result = run("lang", *arguments)
    assert result.exit_code == 0, result.output
    return result.output


def exported(*options):
    lang("export", "deck", "pl", "--out", "out.po", *options)
    catalogue = polib.pofile("out.po")
    return catalogue, {entry.msgctxt: entry for entry in catalogue}


def bring(catalogue):
    catalogue.save("in.po")
    return lang("import", "deck", "pl", "in.po")


def codes():
    return [each.code for each in deckkit.check("deck", lang="pl", parts="cards")]


@pytest.mark.parametrize("file", ["pl.po", "pl.xlsx", "pl.csv"])
def test_comments_names_and_marks_survive_every_format(polish, change, chair, file):
    change(polish, "deck: deck\n", "deck: deck\ntranslators: [Ola]\n")
    catalogue, entries = exported()
    catalogue.metadata["Last-Translator"] = "Żaneta, the elder <z@example.com>"
    entries[f"cards/{chair}/text"].tcomment = COMMENT
    entries["title"].flags = ["fuzzy"]
    entries["strings/motto"].tcomment = "meant: numbers-0123abcd"
    assert "1 stale" in bring(catalogue)
    change(SOURCE, "warm chair", "warm armchair")  # This gives the card a new id.
    lang("update", "deck", "--accept")
    lang("export", "deck", "pl", "--out", file)
    assert "Imported 0 changes" in lang("import", "deck", "pl", file)
    lang("import", "deck", "pl", file, "--pack", "fresh")
    pack = yaml.safe_load(Path("fresh/pack.yaml").read_text("utf-8"))
    [armchair] = (key for key in pack["cards"] if key.startswith("white-"))
    assert pack["translators"] == ["Ola", "Żaneta, the elder"]
    assert pack["strings"]["motto"]["meant"] == "numbers-0123abcd"
    assert pack["remarks"] == {
        "title": {"draft": entries["title"].msgstr},
        f"cards/{armchair}/text": {"comment": COMMENT},
    }


@pytest.mark.parametrize("how", ["import", "accept"])
def test_a_text_that_needs_work_prints_with_a_warning_until_it_is_cleared(polish, how):
    before = polish.read_text("utf-8")
    rows = [("id", "translation", "status"), ("cards/fear/text", "Boję się ___.", "Needs-work")]
    with Path("pl.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    lang("import", "deck", "pl", "pl.csv")
    assert codes() == ["stale"]
    catalogue, entries = exported()
    assert entries["cards/fear/text"].fuzzy
    entries["cards/fear/text"].flags = []
    bring(catalogue) if how == "import" else lang("update", "deck", "pl", "--accept", "fear")
    assert (codes(), polish.read_text("utf-8")) == ([], before)


def test_a_question_about_an_untranslated_text_is_kept(deck):
    catalogue, entries = exported()
    entries["rules/playing"].tcomment = "Which card?"
    catalogue.metadata["Last-Translator"] = "FULL NAME <EMAIL@ADDRESS>"
    bring(catalogue)
    catalogue, entries = exported()
    assert entries["rules/playing"].tcomment == "Which card?"
    assert catalogue.metadata["Last-Translator"] == ""


def test_comments_typed_in_the_pack_are_shown(polish, chair):
    _, entries = exported()
    assert "In pack.yaml: A pun is lost here." in entries[f"cards/{chair}/text"].comment
    assert "In pack.yaml: The animal." in entries["cards/llama/text"].comment


def test_a_stale_section_shows_what_was_translated_through_edit_after_edit(deck, change):
    lang("add", "deck", "pl")
    change(deck / "lang/pl/rules.md", "Play a card.", "Zagraj kartę.")
    for old, new in [("a card", "two cards"), ("## Playing", "## Your turn")]:
        change(deck / "rules.md", old, new)
        lang("update", "deck")
    assert "made from:\n## Playing\n\nPlay a card." in (deck / "lang/pl/rules.md").read_text(
        "utf-8"
    )
    exported()
    lang("import", "deck", "pl", "out.po", "--pack", "fresh")
    entry = exported("--pack", "fresh")[1]["rules/your-turn"]
    assert (entry.fuzzy, entry.previous_msgid) == (True, "## Playing\n\nPlay a card.")
    lang("update", "deck", "--accept")
    assert all("a card" not in file.read_text("utf-8") for file in deck.glob("lang/pl/*"))


def test_every_text_says_where_it_is_printed(make_deck):
    face = '<svg><text x="9" y="30" width="45" height="30" font-size="9pt">{}</text></svg>'
    make_deck(
        """
        title: Court
        strings: {jack: J, crest: Crest, blurb: Buy me, aside: Aside, spare: Spare}
        sets:
          court:
            translate: [text, lore]
            cards:
              - {id: j1, text: One, lore: Old}
              - {id: j2, text: Two}
              - {id: q, text: Three}
        """,
        {
            "templates/court.svg.j2": face.format(
                "{{ card.text }} {% if card.id != 'q' %}{{ strings.jack | lower }}{% endif %}"
            ),
            "templates/court-back.svg.j2": face.format("{{ strings.crest }}"),
            "rules.md": "# Play\n\n{{ strings.aside }}\n",
        },
    )
    lang("export", "deck", "cs", "--out", "cs.po")
    where = {each.msgctxt: each.comment.partition("\n")[0] for each in polib.pofile("cs.po")}
    assert where["strings/jack"] == "Printed on the front of the cards j1, j2."
    assert where["strings/crest"] == "Printed on the back of every card of 'court'."
    assert where["strings/blurb"] == "Printed on the box (back)."
    assert where["strings/aside"] == "Printed in the booklet's text."
    assert where["strings/sheet-front"] == "Printed in the margin of the sheets."
    assert where["cards/q/text"] == "Printed on the front of the card q, of the set 'court'."
    assert where["rules/play"] == "Printed in the booklet, on page 2."
    assert where["strings/spare"] == where["cards/j1/lore"] == "Not printed, as the deck stands."


def test_translators_are_credited_as_typed_whatever_the_back_cover(deck, polish, change):
    change(polish, "deck: deck\n", "deck: deck\ntranslators: ['*Ola* {n}', Żaneta]\n")
    write(deck, {"templates/booklet/back.svg.j2": "<svg/>"})
    deckkit.build(deck, lang="pl", parts="rules")
    assert "Tłumaczenie: *Ola* {n}, Żaneta" in text_of("build/deck/pl/rules.pdf")


def test_a_proof_shows_both_languages_and_the_problems_of_a_faulty_pack(deck, polish, change):
    change(polish, "Ciepłe krzesło.", "Ciepłe krzesło. " * 90)
    change(
        polish, "strings:", "colour: red\nremarks: {cards/fear/text: {comment: Za ostre}}\nstrings:"
    )
    assert "2 errors" in lang("export", "deck", "pl", "--out", "proof.pdf")
    text = " ".join(text_of("proof.pdf").split())
    wanted = ["from English into Polish", "waistcoat.", "kamizelce.", "llama text", " pt"]
    wanted += ["overflow:", "no key 'colour'", "Za ostre", "rules/playing", "Play a card.", "Box"]
    wanted += ["strings/motto", "Work hard", "Do pracy"]
    assert [each for each in wanted if each not in text] == []


def test_a_deck_s_own_language_gets_deckkit_s_words_and_the_standard_booklet(make_deck, change):
    deck = make_deck("language: cs\nrules: gentlemens-cards\nsets: {white: {cards: [Čaj.]}}")
    lang("add", "deck", "cs")
    pack = yaml.safe_load((deck / "lang/cs/pack.yaml").read_text("utf-8"))
    assert pack.keys() == {"format", "language", "deck", "strings"}
    assert pack["strings"]["box-cut"] == {"source": "Cut", "text": ""}
    assert "<!-- section: " in (deck / "lang/cs/rules.md").read_text("utf-8")
    assert "Wrote" not in lang("update", "deck")


@pytest.mark.parametrize("file", ["pl.pdf", "pl.po"])
def test_a_pack_that_drops_every_card_can_be_exported(polish, change, chair, file):
    change(polish, "strings:", f"drop: [llama, fear, {chair}]\nstrings:")
    assert "2 translated" in lang("export", "deck", "pl", "--out", file)
