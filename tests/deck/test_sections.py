import pytest
from support import deck_yaml, write

import deckkit
from deckkit.deck import sections
from deckkit.files.deck_files import DeckFiles
from deckkit.l10n.editions import Editions

RULES = "Before.\n# Play\nOne.\n# Score\nTwo.\n# Play\nThree.\n"


@pytest.fixture
def deck(make_deck):
    return make_deck(deck_yaml("", white=["Tea."]), {"rules.md": RULES})


def translate(deck, tag, *texts):
    source = sections.of_source(deck / "rules.md", DeckFiles(deck))
    rules = "".join(f"{each.marker}\n{text}\n" for each, text in zip(source, texts, strict=False))
    write(deck, {f"lang/{tag}/pack.yaml": "format: 1", f"lang/{tag}/rules.md": rules})


def printed(deck, tag="pl"):
    edition = Editions(deckkit.load(deck)).edition(tag)
    words = sections.COMMENT.sub("", " ".join(part.value for part in edition.booklet.text))
    codes = [each.code for each in edition.problems if each.place.file.name == "rules.md"]
    return " ".join(words.split()), codes


def test_headings_in_code_and_comments_start_no_section(deck):
    write(deck, {"rules.md": RULES + "```\n# code\n```\n<!--\n# old\n-->\n"})
    keys = [each.key for each in sections.of_source(deck / "rules.md", DeckFiles(deck))]
    assert keys == ["opening", "play", "score", "play+"]


@pytest.mark.parametrize(
    ("old", "new", "words", "codes"),
    [
        ("Two.", "  Two. <!-- Why? -->\n", "a b c d", []),
        ("Two.", "Four.", "a b c d", ["stale"]),
        ("# Score", "# Points", "a b c d", ["stale"]),
        ("# Score\nTwo.\n", "", "a b d", ["orphan"]),
        ("Before.\n", "Before.\n# Play\nNew.\n", "a # Play New. b c d", ["untranslated"]),
        (
            "One.\n# Score\nTwo.\n# Play\nThree.",
            "Three.\n# Score\nTwo.\n# Play\nOne.",
            "a d c b",
            [],
        ),
    ],
)
def test_a_translation_follows_its_source(deck, old, new, words, codes):
    translate(deck, "pl", *"abcd")
    write(deck, {"rules.md": RULES.replace(old, new)})
    assert printed(deck) == (words, codes)


def test_a_copy_of_the_source_is_untranslated_unless_it_is_kept(deck):
    translate(deck, "pl", "Before.", f"# Play\nOne. {sections.KEEP}", "", "d")
    assert printed(deck) == ("Before. # Play One. # Score Two. d", ["untranslated"] * 2)


def test_a_dialect_falls_back_a_section_at_a_time(deck):
    translate(deck, "pt", *"abcd")
    translate(deck, "pt-BR", "", "B")
    assert printed(deck, "pt-BR") == ("a B c d", [])


def test_a_booklet_without_markers_is_printed_whole_and_never_mixed_in(deck):
    translate(deck, "pt-BR")
    write(deck, {"lang/pt/pack.yaml": "format: 1", "lang/pt/rules.md": "Tudo."})
    assert printed(deck, "pt") == printed(deck, "pt-BR") == ("Tudo.", [])
    translate(deck, "pt-BR", *"abc")
    assert printed(deck, "pt-BR") == ("a b c # Play Three.", ["untranslated"])
