import json
import random
from pathlib import Path

import pytest
from support import deck_yaml, run, write

import deckkit
from deckkit.deck.values import bare

DECK = deck_yaml(
    white=[
        "=SUM(A1)",
        "'&amp; <br> <i>x</i> \\nA'",
        "id: llama\ntext: A llama.\nkeyword: llama\ncopies: 2\nforms:\n  gen: of it\npack: A",
        "text: Both\npack: [A, B]\nstats:\n  cost: '010'\nback: {card: llama}",
        "write-in: true",
    ],
    black=["un___able", "___[1], ___[1]", "___[gen] or ___", "text: Haiku.\npick: 3"],
    green=["id: dragon\npower: 3\ntemplate: big\nback: plain"],
)


def described(folder):
    return [
        (
            *(card.set, card.id, card.pick, card.copies, card.write_in, card.forms),
            card.template and card.template.value,
            card.back and getattr(card.back, "card", None),
            {k: v for k, value in card.fields.items() if (v := bare(value)) and k != "pack"},
        )
        for card in deckkit.load(folder).faces.values()
    ]


def test_jah_is_the_compact_shape(make_deck):
    result = run("export", make_deck(DECK), "--to", "jah", "--out", "out.json")
    data = json.loads(Path("out.json").read_bytes())
    assert data["white"][2:] == ["A llama.", "Both"]
    assert [tuple(card.values()) for card in data["black"]] == [
        *(("un___able", 1), ("_, _", 1), ("_ or _", 2), ("Haiku.", 3))
    ]
    assert data["packs"] == [
        {"name": "Office Party", "official": False, "white": [0, 1], "black": [0, 1, 2, 3]},
        {"name": "A", "official": False, "white": [2, 3], "black": []},
        {"name": "B", "official": False, "white": [3], "black": []},
    ]
    for words in ("1 card with no text", "the set 'green'", "copies", "forms of blanks"):
        assert words in result.stderr
    run("import", "out.json", "--out", "back")
    assert [card.text for card in deckkit.load("back").cards][:2] == [
        *("=SUM(A1)", "&amp; <br> <i>x</i> \\nA")
    ]


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_a_table_comes_back_whole_by_import_or_as_a_sets_cards(make_deck, name):
    folder = make_deck(DECK)
    assert run("export", folder, "--out", f"live/{name}").exit_code == 0
    assert run("import", f"live/{name}", "--out", "back").exit_code == 0
    sets = "".join(f"  {each}:\n    cards: {name}\n" for each in ("white", "black", "green"))
    write("live", {"deck.yaml": f"sets:\n{sets}"})
    assert described("back") == described("live") == described(folder)
    assert run("export", "live", "--out", f"live/{name}").exit_code == 2


def test_an_edition_can_be_exported(make_deck):
    pack = "language: pl\ncards:\n  a:\n    source: Tea\n    text: Herbata\n"
    folder = make_deck(deck_yaml(white=["id: a\ntext: Tea"]), {"lang/pl/pack.yaml": pack})
    run("export", folder, "--lang", "pl", "--out", "pl.json")
    assert json.loads(Path("pl.json").read_bytes())["white"] == ["Herbata"]


@pytest.mark.parametrize(
    ("sets", "options", "status"),
    [
        ({"white": ["a", ""]}, ["--out", "a.json"], 1),
        ({"green": ["a"]}, ["--out", "a.json"], 2),
        ({"white": ["a"]}, ["--out", "a.txt"], 2),
        ({"white": ["a"]}, ["--out", "a.json", "--to", "csv"], 2),
        ({"white": ["a"]}, ["--out", "deck/deck.yaml/a.csv"], 3),
    ],
)
def test_failures_have_their_exit_status(make_deck, sets, options, status):
    assert run("export", make_deck(deck_yaml(**sets)), *options).exit_code == status
    assert not list(Path().glob("a.*"))


def test_import_then_export_loses_no_card():
    chance = random.Random(6)
    pieces = [*"aż猫 :#-'\"\\&<>{[,*!?\n😀", " *b* ", "No", "\xa0", "=", "\u200d"]

    def words(number):
        return (
            f"{''.join(chance.choices(pieces, k=5))}{number}".replace("\n ", "\n")
            .replace(" \n", "\n")
            .strip()
        )

    white = [text for n in range(400) if " \n" not in (text := words(n)) and "\n " not in text]
    black = [{"text": f"{text} _ and _.", "pick": 2} for text in white]
    pack = {
        "name": "A",
        "official": False,
        "white": [*range(len(white))],
        "black": [*range(len(white))],
    }
    data = {"white": white, "black": black, "packs": [pack]}
    write(".", {"in.json": json.dumps(data)})
    run("import", "in.json", "--out", "new")
    run("export", "new", "--to", "jah", "--out", "out.json")
    assert json.loads(Path("out.json").read_bytes()) == data
