"""Changing, adding and clearing a card's fields, and the deck's own texts."""

import io

import openpyxl
import pytest
from support import write
from workbooks import ods, xlsx

from deckkit.deck.values import bare
from deckkit.editing import card_fields, card_values, deck_edits, pack_edits, pack_location
from deckkit.editing.editable_file import Conflict
from deckkit.editing.edits import FieldChange, TextAddress
from deckkit.editing.open_pack import OpenPack
from deckkit.problems import UsageError

DECK = "format: 1\ntitle: Imps\nsets:\n  main:\n    cards: {}\n"
IMP = """\
- id: imp
  name: "Imp"  # Short.
  cost: 1
  stats: {hp: 2, speed: '3'}
  moves:
    - Bite, hard  # First.
    - Run
"""
ROWS = [["id", "text", "cost"], ["imp", "Imp", "1"], ["orc", "Orc", "2"]]
TABLES = {"csv": "id,text,cost\nimp,Imp,1\norc,Orc,2\n", "xlsx": xlsx(A=ROWS), "ods": ods(A=ROWS)}


@pytest.fixture
def listed(author):
    return lambda cards: author(DECK.format("c.yaml"), {"c.yaml": cards})


def test_every_value_of_a_card_is_on_offer(listed):
    assert listed(IMP + "- {id: orc, armour: 2, tags: [big, green]}\n").fields("imp") == {
        "id": "imp",
        "name": "Imp",
        "cost": "1",
        "copies": "1",
        "tags": "",
        "stats.hp": "2",
        "stats.speed": "3",
        "moves": "Bite, hard\nRun",
        "armour": "",
    }


@pytest.mark.parametrize(
    ("texts", "old", "new"),
    [
        ({"cost": "2.5"}, "cost: 1", "cost: 2.5"),
        ({"cost": "010"}, "cost: 1", 'cost: "010"'),
        ({"cost": ""}, "  cost: 1\n", ""),
        ({"name": "Big imp"}, '"Imp"', '"Big imp"'),
        ({"stats.hp": "a, b"}, "hp: 2", 'hp: "a, b"'),
        ({"stats.hp": "", "stats.mana": "1"}, "hp: 2, speed: '3'", "speed: '3', mana: 1"),
        ({"moves": "Bite, hard\nHide\nFly"}, "Run\n", "Hide\n    - Fly\n"),
        ({"copies": "3", "tags": "small,red"}, "Run\n", "Run\n  copies: 3\n  tags: [small, red]\n"),
        ({"write-in": "true"}, "Run\n", "Run\n  write-in: true\n"),
        ({"id": "devil"}, "id: imp", "id: devil"),
    ],
)
def test_a_field_changes_and_nothing_else(listed, texts, old, new):
    author = listed(IMP)
    preview = card_fields.with_texts(*author.find("imp"), texts)
    saved = author.find(author.change("imp", texts))[1]
    assert author.read("c.yaml") == IMP.replace(old, new)
    assert card_values.stated(preview) == card_values.stated(saved)


@pytest.mark.parametrize(
    ("before", "texts", "after"),
    [
        ("- Tea.\n", {"copies": "2"}, "- text: Tea.\n  copies: 2\n"),
        ("- Tea.\r\n- A\n- B\r- C\r\n", {"text": "X"}, "- X\r\n- A\n- B\r- C\r\n"),
        ("- {text: Tea., m: {a.b: 1}}", {"m.a.b": "2"}, "- {text: Tea., m: {a.b: 2}}"),
        ("- Tea.\n", {"id": "tea"}, "- id: tea\n  text: Tea.\n"),
        ("- text: Tea.\n", {"id": "tea"}, "- text: Tea.\n  id: tea\n"),
        ("- id: a\n  text: Tea.\n", {"id": ""}, "- text: Tea.\n"),
        ("- id: a  # Mine.\n  text: Tea.\n", {"id": ""}, "- # Mine.\n  text: Tea.\n"),
        ("[Tea., 'Gin.']\n", {"tags": "hot"}, "[{text: Tea., tags: [hot]}, 'Gin.']\n"),
        ("- {text: Tea., tags: [a, b]}\n", {"tags": "a"}, "- {text: Tea., tags: [a]}\n"),
    ],
)
def test_a_card_grows_and_shrinks(listed, before, texts, after):
    author = listed(before)
    author.change("Tea.", texts)
    assert author.read("c.yaml") == after


@pytest.mark.parametrize("kind", TABLES)
def test_a_table_gains_the_columns_that_a_card_needs(author, kind):
    author = author(DECK.format(f"c.{kind}"), {f"c.{kind}": TABLES[kind]})
    author.change("orc", {"cost": "", "copies": "3", "tags": "big,green", "stats.hp": "7"})
    author.add("main", {"text": "Elf", "cost": "4", "copies": "2", "luck": "high"})
    found = [
        (card.copies, {name: bare(value) for name, value in card.fields.items() if bare(value)})
        for card in author.deck.cards
    ]
    assert found == [
        (1, {"text": "Imp", "cost": "1"}),
        (3, {"text": "Orc", "tags": "big, green", "stats": {"hp": "7"}}),
        (2, {"text": "Elf", "cost": "4", "luck": "high"}),
    ]
    if kind == "xlsx":  # A number stays one, so that a sum counts it.
        sheet = openpyxl.load_workbook(io.BytesIO((author.folder / "c.xlsx").read_bytes())).active
        assert (sheet["C4"].value, sheet["D3"].value) == (4, 3)


@pytest.mark.parametrize(
    ("before", "texts", "after"),
    [
        ("Name,Qty,Text\nImp,2x,A\n", {"copies": "5"}, "Name,Qty,Text,copies\nImp,2x,A,5\n"),
        (
            "id,text,tags.1,tags.2\nimp,Imp,a,b\n",
            {"tags": "b"},
            "id,text,tags.1,tags.2\nimp,Imp,b,\n",
        ),
        ("id,text,tags.1\nimp,Imp,a\n", {"tags": "a, b"}, "id,text,tags.1,tags.2\nimp,Imp,a,b\n"),
        ("Name,Qty,Rule\nImp,2x,A\n", {"copies": "5"}, "Name,Qty,Rule\nImp,5,A\n"),
        ("Orc\nImp\n", {"copies": "2"}, "text,copies\nOrc\nImp,2\n"),
        ("text\nImp\nOrc\n", {"copies": "2"}, "text,copies\nImp,2\nOrc\n"),
    ],
)
def test_a_value_finds_its_columns(author, before, texts, after):
    author = author(DECK.format("c.csv"), {"c.csv": before, "templates/main.svg.j2": "<svg/>"})
    author.change("Imp", texts)
    assert author.read("c.csv") == after


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        ({"copies": "many"}, "'copies'"),
        ({"copies": "0"}, "leave the card out"),
        ({"copies": "999999"}, "100,000"),
        ({"id": "Orc"}, "another card has the id"),
        ({"id": "a/b"}, "cannot be an id"),
        ({"text": "", "cost": ""}, "needs some text"),
        ({"back.card": "nobody"}, "no card 'nobody'"),
        ({"a: b": "c"}, "cannot name a field"),
        ({"cost.gold": "1"}, "cannot go inside"),
    ],
)
@pytest.mark.parametrize("file", ["c.yaml", "c.csv"])
def test_a_change_that_would_break_the_deck_writes_nothing(author, file, texts, reason):
    cards = "- {id: imp, text: Imp, cost: 1}\n- {id: orc, text: Orc}\n"
    author = author(DECK.format(file), {"c.yaml": cards, "c.csv": TABLES["csv"]})
    before = author.contents()
    with pytest.raises(UsageError, match=reason):
        author.change("imp", texts)
    assert author.contents() == before


def test_a_column_that_would_change_the_other_cards_is_refused(author):
    files = {"c.csv": "Name,Qty\nImp,2\nOrc,3\n", "templates/main.svg.j2": "<svg/>"}
    author = author(DECK.format("c.csv"), files)
    with pytest.raises(UsageError, match="read differently"):
        author.change("imp", {"text": "With this column, Qty is no longer the copies."})


def test_a_new_card_gets_an_id_from_its_name_and_what_its_set_asks_for(author):
    author = author(DECK.format("[{id: imp, name: Imp, age: 1}]\n    where: {age: 1}"))
    assert author.add("main", {"name": "Imp"}) == "imp-2"
    assert "{id: imp-2, name: Imp, age: 1}]" in author.read("deck.yaml")


def test_an_empty_title_is_refused(listed):
    author = listed(IMP)
    with pytest.raises(UsageError, match="needs a title"):
        deck_edits.set_text(author.deck, TextAddress("title"), FieldChange("", "Imps", None))
    assert author.deck.title == "Imps"


def test_an_inherited_cards_fields_are_stated_over_the_bases(author, tmp_path):
    write(tmp_path / "base", {"deck.yaml": DECK.format("c.yaml"), "c.yaml": IMP})
    author = author("extends: base\n")
    author.change("imp", {"stats.hp": "9", "cost": ""})
    author.change("imp", {"copies": "2"})
    fields = author.fields("imp")
    assert [fields[name] for name in ("stats.hp", "stats.speed", "cost", "copies")] == [
        *("9", "3", "", "2")
    ]
    assert "name" not in author.read("deck.yaml")


def test_the_rules_are_started_changed_and_given_up(author):
    author = author("format: 1\nrules: gentlemens-cards\nsets: {white: {cards: [Tea.]}}\n")

    def save(text, was):
        deck_edits.set_text(author.deck, TextAddress("rules"), FieldChange(text, was, None))

    standard = deck_edits.rules_text(author.deck)
    save(mine := standard + "\n\n# House rule\n\nLaugh.", standard)
    assert author.read("rules.md") == mine + "\n"
    with pytest.raises(Conflict):
        save("Mine.", standard)
    save("", mine)
    assert author.deck.booklet.is_supplied


def test_a_translations_forms_are_added_and_removed(author):
    pack = "format: 1\nlanguage: pl\ncards:\n  tea:\n    source: Tea.\n    text: Herbata.\n"
    author = author(DECK.format("[{id: tea, text: Tea.}]"), {"lang/pl/pack.yaml": pack})

    def save(name, text, was=""):
        opened = OpenPack(pack_location.for_language(author.deck, "pl"))
        changes = {f"forms/{name}": FieldChange(text, was, None)}
        pack_edits.save_translation(opened, TextAddress("cards", "tea"), changes)
        return author.read("lang/pl/pack.yaml")

    save("gen", "herbaty")
    assert save("acc", "herbatę") == pack + "    forms:\n      gen: herbaty\n      acc: herbatę\n"
    assert save("gen", "", "herbaty") == pack + "    forms:\n      acc: herbatę\n"
    assert save("acc", "", "herbatę") == pack
    with pytest.raises(UsageError, match="cannot name a form"):
        save("two words", "herbaty")


def test_a_field_that_every_other_card_has_is_left_empty_rather_than_out(author):
    author = author(
        "sets:\n  main:\n    cards: [{id: a, name: A, cost: 1}, {id: b, name: B, cost: 2}]"
    )
    author.add("main", {"name": "C", "copies": "1"})
    author.change("a", {"cost": ""})
    assert [card.fields["cost"].value for card in author.deck.cards] == ["", "2", ""]
    assert "copies" not in author.read("deck.yaml")
