"""Duplicating, moving and removing cards, and undoing that."""

import random
import re

import pytest
from support import write
from workbooks import ods, xlsx

from deckkit import tables
from deckkit.editing import card_fields
from deckkit.editing.editable_file import Conflict
from deckkit.l10n import catalog
from deckkit.l10n.editions import Editions
from deckkit.problems import DeckError, Fault, UsageError

DECK = "format: 1\nsets:\n  main:\n    cards: {}\n"
TEA = "- # well-known\n  id: tea\n  text: 'Tea'  # Hot.\n  # Check this.\n"
GIN = "# Too rude?\n- |\n  Gin\n"
RUM = "- {text: Rum}\n"
HEADING = "# Drinks.\n"


@pytest.fixture
def listed(author):
    return lambda cards, name="c.yaml": author(DECK.format(name), {name: cards})


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "action", "after"),
    [
        (TEA + GIN + RUM, "move Tea Rum", GIN.join(["\n", RUM]) + TEA),
        (HEADING + TEA + GIN, "move Gin Tea", HEADING + "\n" + GIN + TEA),
        (f"{RUM}\n# Hot.\n\n{TEA}{GIN}", "move Gin Rum", f"\n{GIN}\n# Hot.\n\n{RUM}{TEA}"),
        (RUM + "- Ale", "move Ale Rum", "- Ale\n" + RUM.strip()),
        (TEA + GIN + RUM, "remove Tea", GIN + RUM),
        (TEA + GIN + RUM, "remove Gin", TEA + "# Too rude?\n\n" + RUM),
        ("- A\n\n- B\n\n- C\n", "remove B", "- A\n\n- C\n"),
        ("cards:  # All.\n  - A\n", "remove A", "cards: []  # All.\n"),
        (RUM + GIN, "duplicate Gin", RUM + GIN + "- |\n  Gin\n"),
        (TEA + RUM, "duplicate Tea", TEA + TEA.replace("tea", "tea-2") + RUM),
        (
            "- &a {text: A}\n- {<<: *a, id: b}\n",
            "duplicate A",
            "- &a {text: A}\n- {text: A}\n- {<<: *a, id: b}\n",
        ),
        ("[A, 'B',  C]\n", "move C A", "[C, A,  'B']\n"),
        ("[ A, B ]\n", "duplicate B", "[ A, B, B ]\n"),
        ("[{id: a, text: A}]\n", "duplicate A", "[{id: a, text: A}, {id: a-2, text: A}]\n"),
        ("[A]\n", "remove A", "[]\n"),
        ("[\n  A,  # a\n  # b\n  B,\n]\n", "move A B", "[\n  # b\n  B,\n  A,  # a\n]\n"),
    ],
)
def test_a_list_stays_as_it_was_typed(listed, before, action, after, end):
    author = listed(before.replace("\n", end).encode())
    verb, *names = action.split()
    getattr(author, verb)(*names)
    assert author.read("c.yaml") == after.replace("\n", end)


@pytest.mark.parametrize(
    ("action", "after"),
    [
        ("move A C", '\ufeffid;text\r\n"b";"B\r\nb"\r\nc;C\r\n\r\n a ;A'),
        ("remove b", "\ufeffid;text\r\n a ;A\r\n\r\nc;C"),
        ("remove C", '\ufeffid;text\r\n a ;A\r\n"b";"B\r\nb"\r\n'),
        ("duplicate C", '\ufeffid;text\r\n a ;A\r\n"b";"B\r\nb"\r\n\r\nc;C\r\nc-2;C'),
    ],
)
def test_a_text_files_rows_stay_as_they_were_typed(listed, action, after):
    author = listed('\ufeffid;text\r\n a ;A\r\n"b";"B\r\nb"\r\n\r\nc;C'.encode(), "c.csv")
    verb, *names = action.split()
    getattr(author, verb)(*names)
    assert author.read("c.csv") == after


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("c.yaml", "# Mine.\n- Tea\n"),
        ("c.csv", "Tea\n"),
        ("c.csv", "id,text\ntea,Tea\n"),
        ("c.csv", "Name,Cost,Qty\nTea,1,2\n"),
        ("c.xlsx", xlsx(A=[["Name", "Cost"], ["Tea", 1]])),
    ],
    ids=range(5),
)
def test_a_decks_last_card_is_removed_and_another_added(listed, name, cards):
    author = listed(cards, name)
    write(author.folder, {"templates/main.svg.j2": "<svg/>"})
    author.remove("Tea")
    assert not author.deck.cards
    deck = author.deck
    author.add("main", {card_fields.of_new_card(deck, deck.sets["main"])[0].name: "Gin"})
    assert [card.label for card in author.deck.cards] == ["Gin"]


@pytest.mark.parametrize("make", [xlsx, ods])
def test_a_workbooks_row_is_emptied_but_for_what_lies_beside_the_cards(listed, make):
    rows = [["name", "text", "# Note"], ["Imp", "A", "Weak", "", "12"], ["Orc", "B"]]
    author = listed(make(A=rows), f"c.{make.__name__}")
    with pytest.raises(UsageError, match="in your spreadsheet program"):
        author.move("Orc", "Imp")
    author.duplicate("Orc")
    author.remove("Imp")
    assert [(card.label, card.place.line) for card in author.deck.cards] == [("Orc", 3), ("Orc", 4)]
    [table] = tables.read_sheets(author.deck.cards[0].place.file, ("text",))
    assert table.rows[0].cells == ("", "", "", "", "12")


@pytest.mark.parametrize("verb", ["remove", "move"])
def test_a_card_that_others_take_values_from_stays_above_them(listed, verb):
    author = listed(cards := "- &a {id: a, text: A}\n- {<<: *a, id: b}\n")
    with pytest.raises(DeckError, match="disturbing"):
        getattr(author, verb)(*["a", "b"][: 1 + (verb == "move")])
    assert author.read("c.yaml") == cards


@pytest.mark.parametrize("drop", ["", "drop: c\n", "drop: [c]\n", "drop:\n  - c  # Dull.\n"])
def test_a_variant_drops_an_inherited_card_with_its_changes(author, tmp_path, drop):
    cards = "[{id: a, text: A, tags: [x]}, {id: b, text: B}, {id: c, text: C}]"
    write(tmp_path / "base", {"deck.yaml": DECK.format(cards)})
    author = author(f"extends: base\n{drop}")
    author.change("b", {"text": "Mine"})
    with pytest.raises(UsageError, match="order that they have in the base"):
        author.move("b", "a")
    assert author.duplicate("a") == "a-2"
    author.remove("a")
    author.remove("b")
    found = [(card.id, card.text) for card in author.deck.cards]
    assert found == [*([] if drop else [("c", "C")]), ("a-2", "A")]
    assert author.fields("a-2")["tags"] == "x"
    assert "Mine" not in author.read("deck.yaml")
    assert ("Dull" in drop) == ("Dull" in author.read("deck.yaml"))
    assert author.deck.problems == ()


def test_undo_never_overwrites_a_later_change(listed):
    author = listed("- A\n- B\n")
    author.remove("A")
    write(author.folder, {"c.yaml": "- B\n- Theirs\n"})
    with pytest.raises(Conflict, match=r"removing 'A': c\.yaml has been changed elsewhere"):
        author.history.undo()
    assert author.read("c.yaml") == "- B\n- Theirs\n"
    write(author.folder, {"c.yaml": "- B\n"})
    author.history.undo()
    author.duplicate("B")
    with pytest.raises(UsageError, match="nothing to redo"):
        author.history.redo()


def test_undo_waits_for_a_spreadsheet_program_to_close(listed):
    author = listed(xlsx(A=[["text"], ["A"], ["B"]]), "c.xlsx")
    author.remove("A")
    (author.folder / "~$c.xlsx").touch()
    with pytest.raises(Fault, match="has this file open"):
        author.history.undo()


# Few names, so that repeats and their numbered ids come and go.
NAMES = ["Imp", "Orc", "Elf, wild", "Żmij: #1"]
CARDS = [("ab"[n % 2], NAMES[n % 3], str(n)) for n in range(6)]
ROWS = [["set", "name", "cost"], *map(list, CARDS)]
SHARED = "sets:\n  a: {{cards: {0}, translate: name}}\n  b: {{cards: {0}, translate: name}}\n"


def items(of, shape):
    return "".join(shape.format(f'"{name}"', cost) for each, name, cost in CARDS if each == of)


BLOCK = "      # Above {1}.\n      - text: {0}  # Beside.\n        cost: {1}\n"
LAYOUTS = {
    "block": {
        "deck.yaml": f"sets:\n  a:\n    cards:\n{items('a', BLOCK)}  b:\n    cards: b.yaml\n",
        "b.yaml": items("b", "- {{text: {0}, cost: {1}}}\r\n\r\n").encode(),
    },
    "flow": {
        "deck.yaml": "sets:\n"
        + "".join(f"  {s}: {{cards: [{items(s, '{{text: {0}, cost: {1}}}, ')}]}}\n" for s in "ab")
    },
    "csv": {
        "deck.yaml": SHARED.format("c.csv"),
        "c.csv": "\r\n".join(map(";".join, ROWS)).encode(),
    },
    "xlsx": {"deck.yaml": SHARED.format("c.xlsx"), "c.xlsx": xlsx(A=ROWS)},
    "ods": {"deck.yaml": SHARED.format("c.ods"), "c.ods": ods(A=ROWS)},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_random_changes_match_a_model_and_are_all_undone(author, layout):
    chance, files = random.Random(layout), dict(LAYOUTS[layout])
    author = author(
        files.pop("deck.yaml"), files | {f"templates/{s}.svg.j2": "<svg/>" for s in "ab"}
    )
    word, is_book = "text" if layout in ("block", "flow") else "name", layout in ("xlsx", "ods")
    # Of each card: its words, its cost, and the words that its translation was made from.
    model = {
        s: [[name, cost, name, f"pl{cost}"] for of, name, cost in CARDS if of == s] for s in "ab"
    }
    entries = (
        f'  {card.id}: {{source: {{{word}: "{card.label}"}}, {word}: pl{card.field_text("cost")}}}\n'
        for card in author.deck.cards
    )
    write(author.folder, {"lang/pl/pack.yaml": "language: pl\ncards:\n" + "".join(entries)})
    states = [author.contents()]

    for step in range(12):
        cards, ids = model[of := chance.choice("ab")], [c.id for c in author.deck.cards_in(of)]
        at, to = (chance.randrange(len(cards) or 1) for _ in "12")
        action = chance.choice(["change", "duplicate", "move", "remove", "add"]) if cards else "add"
        name = chance.choice(NAMES)
        if action == "add":
            author.add(of, {word: name, "cost": f"1{step}"})
            cards.append([name, f"1{step}", None, None])
        elif action == "change":
            author.change(ids[at], {word: name, "cost": f"2{step}"})
            cards[at][:2] = name, f"2{step}"
        elif action == "duplicate":
            author.duplicate(ids[at])
            cards.insert(len(cards) if is_book else at + 1, [*cards[at][:2], None, None])
        elif action == "move" and not is_book:
            author.move(ids[at], ids[to])
            cards.insert(to, cards.pop(at))
        elif sum(map(len, model.values())) > 1:
            author.remove(ids[at])
            del cards[at]
        if author.contents() != states[-1]:
            states.append(author.contents())

        deck = author.deck
        editions = Editions(deck)
        messages = {m.key: m for m in catalog.messages(deck, editions.chain("pl"), []) if m.card}
        for of, cards in model.items():
            found = [(card, messages[card.id]) for card in deck.cards_in(of)]
            assert [
                (
                    c.field_text(word),
                    c.field_text("cost"),
                    m.translation and m.translation.value,
                    m.stale,
                )
                for c, m in found
            ] == [(now, cost, pl, was not in (None, now)) for now, cost, was, pl in cards]
        assert "orphan" not in [each.code for each in editions.edition("pl").problems]
        assert len(re.findall(r"pl\d", author.read("lang/pl/pack.yaml"))) == len(CARDS)

    for state in states[-2::-1]:
        author.history.undo()
        assert author.contents() == state
    for state in states[1:]:
        author.history.redo()
        assert author.contents() == state


def test_a_workbooks_row_is_duplicated_where_ids_are_made_from_a_column(author):
    book = xlsx(A=[["Name", "Text"], ["Imp", "Draw."]])
    author = author("sets:\n  main: {cards: c.xlsx, columns: {id: Name}}\n", {"c.xlsx": book})
    assert author.duplicate("imp") == "imp-2"
