import codecs
import hashlib
import os
import random
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from support import PARTY, deck_yaml, found, run, write
from workbooks import mutated

import deckkit
from deckkit.deck import loader, locate
from deckkit.deck.model import CountRange
from deckkit.problems import DeckError, UsageError

FULL = """\
format: 1
title: Zażółć
language: pt_br
players: 3-8
card:
  size: 63,5 x 88 mm
box:
  depth: 4cm
strings:
  motto: No
colors:
  red:
    hex: "#C4282D"
    cmyk: 12,5/96/88/4
fonts:
  body: Fira Sans
sets:
  white:
    translate: flavour
    cards:
      - A chair.
      - id: llama
        text: A llama.
        copies: 2
        back: {card: OTHER}
        forms:
          gen: of a llama
      - id: other
        cost: 3
      - write-in: true
  black:
    size: 2.5x3.5in
    cards:
      - Why?
      - ___ is ___.
      - ___[1], ___[1], ___[1].
      - text: Compose a haiku.
        pick: 3
"""


def load(folder):
    return loader.read_deck(folder / "deck.yaml")


def problems(folder):
    try:
        return list(load(folder).problems)
    except DeckError as error:
        return error.problems


def test_a_whole_deck(make_deck):
    deck = load(make_deck(FULL))
    assert deck.problems == ()
    assert (deck.title, deck.language, deck.players) == ("Zażółć", "pt-BR", CountRange(3, 8))
    assert (deck.card_size, deck.box.depth, deck.box.width) == ((63.5, 88), 40, None)
    assert deck.sets["black"].size == pytest.approx((63.5, 88.9))
    assert deck.sets["white"].translate == ("text", "keyword", "flavour")
    assert (deck.strings["motto"].value, deck.fonts["body"].family) == ("No", "Fira Sans")
    assert deck.colors["red"].cmyk == (12.5, 96, 88, 4)
    assert [card.pick for card in deck.cards_in("black")] == [1, 2, 1, 3]
    llama = deck.faces["llama"]
    assert (llama.back.card, llama.forms, llama.place.line) == ("other", {"gen": "of a llama"}, 22)
    assert (len(deck.faces), len(deck.cards), deck.count()) == (8, 7, 8)


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + FULL.encode(),
        FULL.encode("utf-16"),
        FULL.encode("utf-16-le"),
        FULL.replace("\n", "\r\n").encode(),
        FULL.replace("\n", "\r").encode(),
        FULL.replace("\n", "  \n").encode(),
        unicodedata.normalize("NFD", FULL).encode(),
    ],
    ids=range(7),
)
def test_however_it_is_saved_the_deck_is_the_same(make_deck, saved):
    assert load(make_deck(FULL)) == load(make_deck(saved))


def test_another_encoding_is_named_as_the_cause(make_deck):
    [problem] = problems(make_deck(FULL.encode("cp1250")))
    assert (problem.code, problem.line) == ("syntax", 2)
    assert "UTF-8" in problem.hint


def test_no_is_norwegian(make_deck):
    assert load(make_deck(deck_yaml("language: no", white=["No"]))).language == "no"


def test_ids_come_from_the_text(make_deck):
    deck = load(
        make_deck(deck_yaml(white=["Café  noir", "x", '" Cafe\u0301\\nnoir"', "text: Café noir"]))
    )
    first = "white-" + hashlib.sha256("Café noir".encode()).hexdigest()[:10]
    assert [card.id for card in deck.cards if card.text != "x"] == [
        first,
        f"{first}-2",
        f"{first}-3",
    ]


@pytest.mark.parametrize(
    ("card", "code", "line", "words"),
    [
        ("", "empty-card", 8, "write-in"),
        ("id: a\ntext:\nkeyword: b", "empty-card", 9, "write-in"),
        ("id: FIRST\ntext: b", "duplicate-id", 8, "deck.yaml:7"),
        ("txet: a", "unknown-key", 8, "'text'"),
        ("Warning: hot", "bad-value", 8, '- "Warning: hot"'),
        ("cost: 1\npower: 2", "bad-value", 8, "needs an id"),
        ("[a, b]", "bad-value", 8, "quotes"),
        ("text: a\ncopies: -1", "bad-value", 9, "0 or more"),
        ("text: a\npick: two", "bad-value", 9, "whole number"),
        ("text: a\nwrite-in: maybe", "bad-value", 9, "true or false"),
        ("text: a\nback: {card: frist}", "bad-value", 9, "'first'"),
        ("text: a\nback: {}", "bad-value", 9, "empty"),
        ("id: a\ntext: a\nback: {card: a}", "bad-value", 10, "one card of the pair"),
        ("text: a\ncopies: 100000", "limit", 8, "100,000"),
        *(
            (f"text: a\nid: '{name}'", "bad-value", 9, "name a file")
            for name in ("../a", "a/b", "a\\b", "CON", "nul.txt", "a.", "a:b", "a" * 81, "猫" * 80)
        ),
    ],
)
def test_a_faulty_card(make_deck, card, code, line, words):
    [problem] = problems(make_deck(deck_yaml(white=["{id: first, text: First}", card])))
    assert (problem.code, problem.line) == (code, line)
    assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("setting", "code", "words"),
    [
        ("titel: A", "unknown-key", "'title'"),
        ("format: 2", "newer-format", "Upgrade"),
        ("players: 8-3", "bad-value", "3-8"),
        ("language: ../../x", "bad-value", "pt-BR"),
        ("card: {size: pokre}", "bad-value", "'poker'"),
        ("box: {depth: -1mm}", "bad-value", "above zero"),
        ("colors: {red: crimson}", "bad-value", "hex"),
        ("icons: {a: art/a.svg}", "missing-file", "art"),
        ("strings: [a]", "bad-value", "mapping"),
    ],
)
def test_a_faulty_setting(make_deck, setting, code, words):
    [problem] = problems(make_deck(deck_yaml(f"# A deck\n{setting}", white=["a"])))
    assert (problem.code, problem.line) == (code, 2)
    assert words in f"{problem.message} {problem.hint}"


def test_all_problems_come_in_one_run(make_deck):
    folder = make_deck(deck_yaml("playres: 3", white=["", "*a* b", "We are #1"], White=["a"]))
    assert sorted(found(problems(folder)), key=lambda each: each[1]) == [
        *(("unknown-key", 1), ("empty-card", 5), ("syntax", 6), ("lost-text", 7)),
        ("duplicate-key", 8),
    ]


def test_cards_in_a_file_with_spaces_and_decomposed_accents(make_deck):
    name = "my cards/café.yaml"
    files = {unicodedata.normalize("NFD", name): "- a\n-\n"}
    deck = load(make_deck(f"sets:\n  white:\n    cards: {name}\n", files))
    assert [card.text for card in deck.cards] == ["a"]
    assert (deck.problems[0].place.file.parent.name, deck.problems[0].line) == ("my cards", 2)


@pytest.mark.parametrize(
    "name", ["../secret.yaml", "..\\secret.csv", "a/../../secret.yaml", "C:\\a.csv", "//a/b.csv"]
)
def test_no_path_leads_outside_the_deck(make_deck, tmp_path, name):
    write(tmp_path, {"secret.yaml": "- secret", "secret.csv": "secret"})
    for path in (name, tmp_path / "secret.yaml"):
        folder = make_deck(f"sets:\n  white:\n    cards: {path}\n")
        assert found(problems(folder)) == [("outside-deck", 3)]


@pytest.mark.parametrize("link", ["white.yaml", "rules.md", "fonts", "art", "deck.yaml"])
def test_no_link_leads_outside_the_deck(make_deck, tmp_path, link):
    yaml = "icons:\n  a: art/a.svg\nsets:\n  white:\n    cards: white.yaml\n"
    folder = make_deck(yaml, {"white.yaml": "- a", "rules.md": "a", "art/a.svg": "", "fonts/a": ""})
    (folder / link).rename(tmp_path / link)
    try:
        (folder / link).symlink_to(tmp_path / link)
    except OSError:
        pytest.skip("this account may not make links")
    assert [problem.code for problem in problems(folder)] == ["outside-deck"]


def test_a_file_over_the_limit_is_not_read(make_deck):
    folder = make_deck("sets:\n  white:\n    cards: white.csv\n")
    with (folder / "white.csv").open("wb") as file:
        file.truncate(50_000_001)
    assert [problem.code for problem in problems(folder)] == ["limit"]


def test_sets_cannot_multiply_a_file_past_the_limit(make_deck, monkeypatch):
    monkeypatch.setattr("deckkit.deck.cards.MOST_CARDS", 5)
    sets = "".join(f"  s{n}:\n    cards: a.yaml\n" for n in range(3))
    assert found(problems(make_deck(f"sets:\n{sets}", {"a.yaml": "- a\n- b\n"}))) == [("limit", 2)]


def test_an_accented_path_is_found_under_an_ascii_locale(make_deck):
    folder = make_deck("sets:\n  white:\n    cards: żółć.csv\n", {"żółć.csv": "text\nżółć"})
    source = str(Path(deckkit.__file__).parents[1])
    plain = {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONPATH": source}
    command = [sys.executable, "-m", "deckkit", "export", folder, "--out", "out.csv"]
    subprocess.run(command, env=os.environ | plain, check=True, capture_output=True)
    assert "żółć" in (folder.parent / "out.csv").read_text("utf-8")


def test_finding_a_deck(make_deck):
    folder = make_deck(PARTY)
    assert locate.deck_file(folder) == locate.deck_file("deck/deck.yaml") == folder / "deck.yaml"
    assert locate.deck_file("gentlemens-cards") in locate.deck_files([])
    for name, words in (
        ("gentlemen-cards", "Did you mean"),
        (".", "no deck.yaml"),
        ("a" * 999, ""),
    ):
        with pytest.raises(UsageError, match=words or "no deck"):
            locate.deck_file(name)


def test_the_report_shows_the_line_and_the_hint(make_deck):
    result = run("check", make_deck(deck_yaml(white=["a", "Warning: hot"])), "--parts", "cards")
    assert result.exit_code == 1
    assert "8 |       - Warning: hot" in result.output
    assert '- "Warning: hot"' in result.output


def test_any_deck_gives_a_deck_or_problems(make_deck):
    chance = random.Random(3)
    pieces = [*"-:#&*[]{},\n 0", "- ", ": ", "\n  ", "[a]", "{a: b}", "9" * 40, "../"]
    codes = set()
    for _ in range(400):
        for problem in problems(make_deck(mutated(FULL, chance, pieces).encode())):
            assert problem.place
            assert problem.hint
            codes.add(problem.code)
    assert codes >= {"syntax", "bad-value", "unknown-key"}
