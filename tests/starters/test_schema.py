import json
from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator
from support import run

from deckkit import checks, starters
from deckkit.checks import author_rules_format
from deckkit.deck import card_sets, cards, loader
from deckkit.l10n import packs
from deckkit.problems import DeckError, errors

FOLDERS = starters.folders()
PACKS = [file for folder in FOLDERS.values() for file in sorted(folder.glob("lang/*/pack.yaml"))]
SETS = "sets: {a: {cards: [Tea.]}}\n"


@cache
def schema(kind):
    return json.loads(run("schema", kind).stdout)


def faults(kind, text):
    data = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return [error.message for error in Draft7Validator(schema(kind)).iter_errors(data)]


def records(node):
    if isinstance(node, dict):
        if "properties" in node:
            yield node["properties"]
        node = list(node.values())
    for child in node if isinstance(node, list) else ():
        yield from records(child)


def test_the_default_is_the_decks_and_another_kind_is_refused():
    assert json.loads(run("schema").stdout) == schema("deck")
    assert run("schema", "box").exit_code == 2


@pytest.mark.parametrize(
    ("kind", "tables"),
    [
        ("deck", [loader.DECK_KEYS, card_sets.KEYS, loader.BOX_KEYS, loader.BOOKLET_KEYS]),
        ("deck", [cards.KEYS, author_rules_format.CHECK_KEYS]),
        (
            "pack",
            [
                packs.PACK_KEYS,
                cards.KEYS,
                ("source", "text", "keyword", *packs.ENTRY_SETTINGS, packs.MEANT),
            ],
        ),
    ],
)
def test_every_key_that_the_loader_takes_is_described(kind, tables):
    Draft7Validator.check_schema(schema(kind))
    found = list(records(schema(kind)))
    assert all(set(table) in [set(record) for record in found] for table in tables)
    bare = {key for record in found for key, shape in record.items() if "description" not in shape}
    assert not bare, "describe these keys in deckkit/starters/schema.py"


@pytest.mark.parametrize("name", FOLDERS)
def test_shipped_decks_are_valid(name):
    text = (FOLDERS[name] / "deck.yaml").read_text("utf-8")
    assert faults("deck", text) == []
    data = yaml.safe_load(text)
    for each in data["sets"].values():
        if isinstance(each["cards"], str):
            each["cards"] = yaml.safe_load((FOLDERS[name] / each["cards"]).read_text("utf-8"))
    assert Draft7Validator(schema("deck")).is_valid(data)


@pytest.mark.parametrize("file", PACKS, ids=lambda file: f"{file.parts[-4]}-{file.parts[-2]}")
def test_shipped_packs_are_valid(file):
    assert faults("pack", file.read_text("utf-8")) == []


def deckkit_refuses(folder):
    try:
        deck = loader.read_deck(folder / "deck.yaml")
    except DeckError:
        return True
    return bool(errors([*deck.problems, *checks.review(deck).problems]))


@pytest.mark.parametrize(
    "text",
    [
        SETS + "language: no\ntitle: 1984\nplayers: 4",
        SETS + "language: pt_br\nplayers: 3 – 8\nformat: '1'",
        SETS + "card: {size: 2.5 X 3.5in}\nbooklet: {size: A6, boxed: 'No'}",
        SETS + "card: {size: Mini Euro}\nbox: {width: 66, depth: '1,5 cm'}",
        SETS + "colors: {a: '#abc', b: 123456, c: {hex: '#C4282D', cmyk: [1, 2, 3, 4]}}",
        SETS + "strings:\nfonts:\nchecks:\nbox:",
        SETS + "checks: [{count: 1+}, {field: copies, min: -1.5, values: 1}]",
        "sets: {a: {cards: [No, 1.10, 12:30, {write-in: true, copies: '2'}]}}",
        "sets: {a: {cards: [{id: x, own: {a: [1]}, back: {card: y}}, {id: y, text: Tea.}]}}",
    ],
)
def test_what_deckkit_takes_the_schema_takes(make_deck, text):
    assert not deckkit_refuses(make_deck(text))
    assert faults("deck", text) == []


@pytest.mark.parametrize(
    "text",
    [
        "title: No cards",
        *(
            SETS + line
            for line in (
                *("titel: Tea", "format: 2", "title: [Tea]", "language: English!", "players: few"),
                *("card: {size: huge}", "card: {size: a4}", "card: {width: 63mm}"),
                *("box: {depth: deep}", "box: {depth: 0}", "booklet: {boxed: maybe}"),
                *("colors: {a: red}", "colors: {a: {cmyk: 1/2/3/4}}", "icons: [a]"),
                *("checks: {count: 1}", "checks: [{set: a}]", "checks: [{count: 1, max: 2}]"),
            )
        ),
        "sets: {a: [Tea.]}",
        "sets: {a: {cards: [Tea.], colour: red}}",
        "sets: {a: {cards: [[Tea.]]}}",
        "sets: {a: {cards: ['']}}",
        "sets: {a: {cards: [{text: Tea., copies: -1}]}}",
        "sets: {a: {cards: [{text: Tea., back: {crad: x}}]}}",
    ],
)
def test_a_wrong_deck_is_refused_by_both(make_deck, text):
    assert deckkit_refuses(make_deck(text))
    assert faults("deck", text)


@pytest.mark.parametrize(
    "text",
    [
        *("langauge: pl", "format: 2", "cards: [a]", "cards: {a: {text: [b]}}"),
        *("cards: {a: {pick: two}}", "strings: {a: {txet: b}}", "drop: {a: b}", "add: {a: b}"),
    ],
)
def test_a_wrong_pack_is_refused(text):
    assert faults("pack", text)
