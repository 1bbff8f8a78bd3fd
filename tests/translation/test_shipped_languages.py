"""The languages in which deckkit has its own words and both standard booklets."""

import re
from pathlib import Path

import pytest
from support import PARTY, deck_yaml, run, text_of, write

from deckkit import resources
from deckkit.deck import sections
from deckkit.files.deck_files import DeckFiles
from deckkit.l10n import words

GAMES = ("gentlemens-cards", "kings-and-peasants")
SHIPPED = sorted({file.stem for file in (resources.DATA / "words").glob("*.yaml")} - {"en"})
ENGLISH = re.compile(r"\b(?:the|and|of|cards?|players?|rules|sheet|pick|box|cut)\b", re.I)


def party_deck(language):
    """Write a deck whose own text is in no language."""
    head = PARTY.replace("Office Party", "2049") + f"language: {language}\n"
    white = [f'"{number}"' for number in range(1000, 1008)]
    deck = deck_yaml(head, white=white, black=['"1 + ___"', '"___ = ___"'])
    return write("party", {"deck.yaml": deck})


@pytest.mark.parametrize("language", ["de", "fr", "es", "pt", "uk", "zh", "he", "ar"])
def test_a_party_deck_is_whole_at_once(language):
    result = run("build", party_deck(language), "--strict", "--out", "out")
    assert result.exit_code == 0, result.output
    printed = {pdf.name: text_of(pdf) for pdf in Path("out").rglob("*.pdf")}
    assert {"cards-a4.pdf", "rules.pdf", "box-a4.pdf"} <= printed.keys()
    assert ENGLISH.findall(" ".join(printed.values())) == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", SHIPPED)
def test_each_booklet_translates_todays_english_with_its_conditions(game, language):
    source, own = (sections.of_ruleset(game, each) for each in ("en", language))
    english, text = source.read_text("utf-8"), own.read_text("utf-8")
    wanted = [each.marker for each in sections.of_source(source, DeckFiles(source.parent))]
    assert [found[0] for found in sections.MARKER.finditer(text)] == wanted
    logic = re.compile(r"\{%.*?%\}|\]\((?:card|back):.*\)")
    assert logic.findall(text) == logic.findall(sections.COMMENT.sub("", english))
    assert "Model-written" in text


@pytest.mark.parametrize("language", SHIPPED)
def test_each_plural_has_the_branches_that_its_language_needs(language):
    for name, pattern in words.shipped(language).items():
        branches = re.findall(r"\b(zero|one|two|few|many|other) \{", pattern.value)
        # A noun that is the same after every number needs one branch, or none.
        assert branches in ([], ["other"], list(words.plurals(language))), name


@pytest.mark.parametrize(
    ("tag", "language"), [("zh-CN", "zh"), ("zh-Hans", "zh"), ("pt-BR", "pt"), ("de-AT", "de")]
)
def test_a_region_takes_its_languages_words_and_booklets(tag, language):
    assert words.shipped(tag) == words.shipped(language)
    for game in GAMES:
        assert sections.of_ruleset(game, tag) == sections.of_ruleset(game, language)


@pytest.mark.parametrize("tag", ["zh-TW", "zh-Hant"])
def test_simplified_chinese_does_not_pass_for_traditional(tag):
    result = run("check", party_deck(tag), "--strict")
    assert result.exit_code == 1
    assert "own words are printed in English" in result.output
    assert "booklet is printed in English" in result.output


def test_a_booklet_alone_gives_the_bundled_deck_no_edition():
    assert "has no language 'uk'" in run("check", "gentlemens-cards", "--lang", "uk").output


def test_a_pack_translated_from_the_english_still_serves_a_german_deck():
    booklet = sections.of_ruleset("gentlemens-cards", "fr").read_text("utf-8")
    pack = "language: fr\nstrings:\n  box-cut: {source: Cut, text: Tailler}\n"
    deck = write(party_deck("de"), {"lang/fr/pack.yaml": pack, "lang/fr/rules.md": booklet})
    assert "12 translated, 0 stale" in run("lang", "update", deck).stdout
