from pathlib import Path

import pytest

from deckkit import resources
from deckkit.deck.values import Text
from deckkit.l10n import words
from deckkit.problems import Place

SHIPPED = sorted(file.stem for file in (resources.DATA / "words").glob("*.yaml"))


@pytest.mark.parametrize("language", SHIPPED)
def test_shipped_words_are_complete_and_ask_for_the_same_values(language):
    english, own = words.shipped("en"), words.shipped(language)
    assert own.keys() == english.keys()
    for name, pattern in own.items():
        wanted = words.placeholders(english[name].value)
        assert words.placeholders(pattern.value) == wanted, name
        assert "{" not in words.fill(pattern, language, dict.fromkeys(wanted, 5)), name


def test_polish_plurals_serve_its_dialects_too():
    pattern = words.for_language("pl-PL")["count-cards"]
    counted = [words.fill(pattern, "pl-PL", {"n": n}) for n in (1, 2, 5, 12, 22)]
    assert counted == ["1 karta", "2 karty", "5 kart", "12 kart", "22 karty"]


def test_an_apostrophe_is_only_an_apostrophe():
    pattern = Text("l'{n, plural, one {as d'or} other {'#'}}", Place(Path()))
    assert [words.fill(pattern, "fr", {"n": n}) for n in (1, 3)] == ["l'as d'or", "l''3'"]


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("Take one {colour} or two {a}", {"colour", "a"}),
        ("{n, plural, =0 {none} one {card} other {# of {total}}}", {"n", "total"}),
        ("{who, select, king {his} other {their}} } {x}", {"who", "x"}),
        ("{ not a name }", set()),
    ],
)
def test_placeholders_are_told_from_branches(pattern, names):
    assert words.placeholders(pattern) == names
