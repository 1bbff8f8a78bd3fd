"""Tables that were not made for deckkit, and a set's `each`, `where`, `columns` and `label`."""

import datetime
import json
from pathlib import Path

import pytest
from support import found, run, text_of
from workbooks import ods, xlsx

import deckkit
from deckkit.deck import loader
from deckkit.deck.cards import derived_id, is_safe_name

UNITS = "Name,Qty,Effect\nStone Wall,3,Block 2.\nFire Imp,2,Deal 1.\n"
WALL_AND_IMP = [("stone-wall", 3), ("fire-imp", 2)]


def template(words):
    box = '<text x="5" y="5" width="53" height="70" font-size="9pt">'
    return f'<svg xmlns="http://www.w3.org/2000/svg">{box}{words}</text></svg>'


@pytest.fixture
def folder(make_deck):
    def made(table, settings="", words="{{ card.name }} {{ card.effect }}", files=None):
        data = table if isinstance(table, bytes) else table.encode()
        files = {"c.csv": data, "templates/main.svg.j2": template(words), **(files or {})}
        lines = "".join(f"    {line}\n" for line in settings.splitlines())
        return make_deck(f"sets:\n  main:\n    cards: c.csv\n{lines}", files)

    return made


@pytest.fixture
def load(folder):
    return lambda *given, **named: loader.read_deck(folder(*given, **named) / "deck.yaml")


def counts(deck):
    assert deck.problems == ()
    return [(card.id, card.copies) for card in deck.cards]


def rows(text):
    return [line.split(",") for line in text.splitlines()]


def problems(deck):
    return json.loads(run("check", deck, "--json").stdout)["problems"]


def test_a_table_prints_as_it_is_and_its_guesses_are_told(folder):
    result = run("build", folder(UNITS), "--parts", "cards", "--strict")
    assert "ids are made from 'Name', and 'Qty' is the number of copies" in result.stdout
    text = text_of("build/deck/en/cards-a4.pdf")
    assert (text.count("Stone Wall Block 2."), text.count("Fire Imp Deal 1.")) == (3, 2)


SHAPES = {
    "count first": "Count,Title,Art\n3,Stone Wall,a\\b.png\n2,Fire Imp,\n",
    "no name": "Duplication,Unit,Effect\n3,Stone Wall,x\n2,Fire Imp,y\n",
    "spelt quantities": "Name,Qty.\nStone Wall,3x\nFire Imp,2.0\nGone,0\nGone too,x0\n",
    "other digits": "Name,Qty\nStone Wall,３\nFire Imp,٢\n",
    "semicolons": "Name;Quantity;Effect\nStone Wall;3,0;a, b, c\nFire Imp;×2;d, e\n",
    "spaces": UNITS.replace(",", ", "),
    "ragged": "Name,Qty,Effect,Remark\nStone Wall,3\nFire Imp,2,x\n",
    "titles": "Dungeon\nTitle:,Dungeon,\n,,\n" + UNITS,
    "wide title": "Version,3,May\n" + UNITS,
    "groups": "About,,Numbers,,\nName,Qty,Cost,Power,Effect\nStone Wall,3,1,1,x\nFire Imp,2,1,1,y",
    "twice and gaps": "Name,Qty,,Cost,Cost,\nStone Wall,3,a,1,2,b\nFire Imp,2,,1,2,\n",
    "dots": "Name,Qty,Avg,Avg. cost,v1,v1.2\nStone Wall,3,1,1,1,1\nFire Imp,2,1,1,1,1\n",
    "total": UNITS + "Total,5,\n",
    "stale total": UNITS + "Total,9,\n",
    "other total": UNITS + "Razem:,5,\nAverage,2.5,\n",
    "bare total": UNITS + ",5,\n",
    "sections": "Name,Qty,Effect\nWALLS,,\nStone Wall,3,x\n-- Imps --,,\nFire Imp,2,y\nSubtotal,5,",
    "remark": UNITS + "Total cards,5,\nPrint on thick card,,\n",
    "summary": "Name,Qty,,Type,Cards\nStone Wall,3,,Wall,3\nFire Imp,2,,Beast,2\n,,,Trap,0\n",
    "set first": "Set,Unit,Qty\nmain,Stone Wall,3\nmain,Fire Imp,2\n",
    "filled down": "Name,Qty,Sum\nStone Wall,3,6\nFire Imp,2,4\n,,0\n,,0\n",
    "a cell says text": "Name,Qty,Kind\nStone Wall,3,Text\nFire Imp,2,Art\n",
    "sheets": xlsx(
        Readme=[["Print on card"], ["Cut"], ["Play"], ["Enjoy"]],
        defines=rows("Define,Value\nCoin,1 coin"),
        Units=[["Dungeon"], [], *(["", *row] for row in rows(UNITS)), [], ["", "Total", "=SUM(C:C)"]],
    ),
    "side notes": ods(A=[*rows(UNITS)[:2], [*rows(UNITS)[2], "", "Too weak?"]]),
}  # fmt: skip


@pytest.mark.parametrize("shape", SHAPES)
def test_however_it_is_laid_out_the_cards_are_the_same(load, shape):
    deck = load(SHAPES[shape])
    assert counts(deck) == WALL_AND_IMP
    assert [card.label for card in deck.cards] == ["Stone Wall", "Fire Imp"]


@pytest.mark.parametrize(
    ("table", "quantity", "ids"),
    [
        ("Karta;Ilość;Opis\nŻółta Wieża;3;a, b\nChochlik;2;c\n", "ilość", "żółta-wieża chochlik"),
        ("カード一覧\n名前,枚数,効果\n石の壁,3,守る\n小鬼,2,攻める\n", "枚数", "石の壁 小鬼"),
        ("नाम,संख्या\nपत्थर की दीवार,3\nभूत,2\n", "संख्या", "पत्थर-की-दीवार भूत"),
        ("Nom, Nb. (total), Effet\nL'Épée, 3, a\nMur, 2, b\n", "nb total", "lépée mur"),
        ("שם,# עותקים\nחומת אבן,3\nשדון,2\n", '"# עותקים"', "חומת-אבן שדון"),
    ],
)
def test_headings_may_be_in_any_language(load, table, quantity, ids):
    assert counts(load(table)) == list(zip(ids.split(), [1, 1], strict=True))
    stated = load(table, f"columns:\n  copies: {quantity}")
    assert counts(stated) == list(zip(ids.split(), [3, 2], strict=True))


def test_ids_are_safe_and_unique_across_sets(make_deck):
    names = ["Imp", "Imp", "**imp!**", "CON", "???", "../x", "A " * 90, "Total", "Imp 2"]
    table = "Name,Effect\n" + "".join(f"{name},x\n" for name in names)
    sets = "".join(f"  {name}: {{cards: c.csv, template: card}}\n" for name in "ab")
    deck = deckkit.load(make_deck(f"sets:\n{sets}", {"c.csv": table}))
    ids = [card.id for card in deck.cards]
    assert (ids[:3], ids[5], ids[9]) == (["imp", "imp-2", "imp-3"], "x", "imp-4")
    assert len(set(ids)) == 2 * len(names)
    assert all(map(is_safe_name, ids))


def test_a_table_that_had_ids_or_texts_keeps_its_cards(load):
    deck = load("Name,Qty,Text\nWall,3,Block.\nTotal,3,Sum.\nVanilla,1,\n")
    by_text = [(derived_id("main", text), 1) for text in ("Block.", "Sum.")]
    assert counts(deck) == [*by_text, ("vanilla", 1)]
    assert [card.text for card in load("Name\nTea, please\nGin\n").cards] == [
        "Name",
        "Tea, please",
        "Gin",
    ]


def test_columns_named_like_keys_may_mean_something_else(folder):
    header = "ID,Back,Type,Template,Set,Pick,Pack,Forms\n"
    table = header + "UN 01,An answer,Beast,Wide,Base,first,Wolves,2\n" * 2
    words = " ".join(f"{{{{ card.{name} }}}}" for name in header.lower().strip().split(","))
    deck = folder(table, words=words)
    assert run("build", deck, "--parts", "cards", "--strict").exit_code == 0
    assert [card.id for card in deckkit.load(deck).cards] == ["un-01", "un-01-2"]
    assert "UN 01 An answer Beast Wide Base first Wolves 2" in text_of("build/deck/en/cards-a4.pdf")


def test_an_export_keeps_such_columns_apart_from_the_keys(folder):
    deck = folder("ID,Name,Back\nUN 01,Imp,An answer\n", "label: id")
    assert deckkit.load(deck).cards[0].label == "UN 01"
    run("export", deck, "--out", "out.csv")
    exported = dict(zip(*rows(Path("out.csv").read_text("utf-8-sig")), strict=True))
    assert (exported["id"], exported["id_"], exported["back_"]) == ("un-01", "UN 01", "An answer")


def test_a_column_that_names_templates_chooses_them(load):
    files = {"templates/wide.svg.j2": template("")}
    deck = load("Name,Template\nA,wide\nB,\n", files=files)
    assert [card.template and card.template.value for card in deck.cards] == ["wide", None]
    assert load("id,template\na,wied\nb,wid\n").cards[0].template.value == "wied"
    assert load("Name,Template\nA,wide\n", 'columns: {template: ""}').cards[0].template is None


def test_columns_renames_fields_and_settles_guesses(load):
    table = "Code,Card title,Amount,Rules (EN),Text\nU 1,Imp,5,Deal 1.,old\n"
    columns = "columns: {id: code, name: Card Title, text: Rules (EN), copies: ''}"
    [card] = load(table, columns).cards
    assert (card.id, card.label, card.text, card.copies) == ("u-1", "Imp", "Deal 1.", 1)
    assert list(card.fields) == ["code", "name", "amount", "text", "text_2"]
    assert counts(load("Name,Amount\nCoin,5\n", 'columns: {copies: ""}')) == [("coin", 1)]
    assert counts(load("Name,Amount\nCoin,$5\n")) == [("coin", 1)]
    assert [card.text for card in load("Karte\nTee\n", "columns: {text: Karte}").cards] == ["Tee"]


def test_where_keeps_rows_and_never_reads_the_others(make_deck):
    table = "Name,Card Type,Qty\nImp,Beast,2\nBolt,SPELL,1\nHex,Curse,1\n,Idea,many\n"
    sets = [("beasts", "Card Type: beast"), ("spells", "card_type: [spell, curse, trap]")]
    listed = "".join(f"  {n}: {{cards: c.csv, template: card, where: {{{w}}}}}\n" for n, w in sets)
    deck = loader.read_deck(make_deck(f"sets:\n{listed}", {"c.csv": table}) / "deck.yaml")
    assert counts(deck) == [("imp", 2), ("bolt", 1), ("hex", 1)]
    assert [card.set for card in deck.cards] == ["beasts", "spells", "spells"]


def test_each_makes_cards_before_those_listed(make_deck):
    deck = """
        sets:
          main:
            each: {suit: [Red Hearts, spades], rank: [A, 10], copies: 2}
            label: suit
            where: {rank: [A, 10, ""]}
            cards:
              - {id: cut, rank: 3}
              - {text: Gone., copies: 0}
              - Joker.
    """
    cards = deckkit.load(make_deck(deck)).cards
    made = ["red-hearts-a", "red-hearts-10", "spades-a", "spades-10"]
    assert [(card.id, card.copies) for card in cards[:-1]] == [(each, 2) for each in made]
    assert [card.label for card in cards[-2:]] == ["spades", "Joker."]
    assert cards[-1].key_path == ("sets", "main", "cards", 2)


@pytest.mark.parametrize(
    ("table", "settings", "wanted", "words"),
    [
        (UNITS, "columns: {copies: Qtty}", ("bad-value", 4), "Did you mean 'Qty'?"),
        (UNITS, "where: {efect: x}", ("bad-value", 4), "Did you mean 'effect'?"),
        (UNITS, "where: {name: [Fire Imp, Stone Wal]}", ("unused-setting", 4), "'Stone Wall'"),
        (UNITS, "label: nam", ("bad-value", 4), "Did you mean 'name'?"),
        (UNITS, "each: {suit: []}", ("bad-value", 4), "has no values"),
        (UNITS, "each: [a, b]", ("bad-value", 4), "a mapping"),
        (UNITS, f"each: { {key: list(range(50)) for key in 'abc'} }", ("limit", 4), "100,000"),
        (UNITS + "Rope,some,x\n", "", ("bad-value", 4), "whole number"),
        (UNITS + "Rope,1,Tie, then pull\n", "", ("bad-value", 4), "quotes"),
        ("Drinks\nTea,1\nGin\n", "", ("bad-value", 2), "no header"),
        ("Imp,3\nWall,2\n", "", ("bad-value", 1), "no header"),
        (xlsx(A=[["Name", "Qty"], ["Imp", "#REF!"]]), "", ("bad-value", 2), "B2"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_slip_is_named_once_at_its_line(load, table, settings, wanted, words):
    reported = load(table, settings).problems
    assert found(reported) == [wanted]
    assert words in f"{reported[0].message} {reported[0].hint}"


def test_a_web_address_gets_a_hint_on_downloading(make_deck):
    deck = make_deck("sets:\n  main:\n    cards: https://sheets.example/d/1a/edit\n")
    [problem] = problems(deck)
    assert (problem["line"], "File > Download" in problem["hint"]) == (3, True)


def test_a_lost_cell_matters_only_if_a_template_reads_it(folder):
    date = (datetime.date(2024, 1, 2), "d-mmm")
    header = ["Name", "Effect", "Name length", "Ratio", "Edited", "Notes"]
    book = xlsx(A=[header, ["Imp", "x", "=LEN(A2)", "#DIV/0!", date, "Too weak"]])
    assert problems(folder(book)) == []
    for words, cell in [
        ("{{ card.edited }}", "E2"),
        ("{% if card.name_length %}!{% endif %}", "C2"),
    ]:
        [problem] = problems(folder(book, words=words))
        assert (problem["code"], problem["card"], problem["line"]) == ("bad-value", "imp", 2)
        assert cell in problem["message"]


@pytest.mark.parametrize(
    ("table", "line"),
    [
        ("id,Name,Qty\nw,Wall,3\n", "columns: {copies: Qty}"),
        ("Name,Anzahl\nWall,3\n", "columns: {copies: Anzahl}"),
        ("Name,No. of copies?\nWall,3\n", 'columns: {copies: "No. of copies?"}'),
        ("Name,Coppies\nWall,3\n", "columns: {copies: Coppies}"),
        ("Name,Flavor\nWall,Old.\n", "columns: {flavour: Flavor}"),
    ],
)
def test_a_column_that_looks_meant_is_named_with_the_line_that_mends_it(folder, table, line):
    words = "{{ card.name }} {{ card.flavour | default('') }}"
    [problem] = problems(folder(table, words=words))
    assert (problem["code"], f"'{line}'" in problem["hint"]) == ("unused-field", True)
    assert problems(folder(table, line, words)) == []


def test_a_card_is_called_by_its_name_without_markup(folder):
    table = "id,name,text\nx1,**Fire** Imp,Deal *2* :fire:.\nx2,Frost Imp," + "Long. " * 900
    result = run(
        "build", folder(table, words="{{ card.name }} {{ card.text }}"), "--tts", "--draft"
    )
    assert "(card x2 'Frost Imp', en)" in result.stderr
    [saved] = Path("build/deck/en").glob("tts*/deck.json")
    first = json.loads(saved.read_text())["ObjectStates"][0]["ContainedObjects"][0]
    assert (first["Nickname"], first["Description"]) == ("Fire Imp", "Deal 2 fire.")


def test_since_says_what_to_add_and_what_changed(folder):
    long = "When this card is played, each other player who has a wall discards {} cards."
    header, words = (
        "Name,Qty,Speed,Effect,Notes\n",
        "{{ card.name }} {{ card.speed }} {{ card.effect }}",
    )
    before = (
        f'Fire Imp,2,5,a,x\nWall,1,0,b,\nOgre,1,1,c,x\nHex,1,,"{long.format("two")}",\nOld,1,1,d,'
    )
    after = (
        f'Fire Imp,2,4,a,y\nWall,3,0,b,\nOgre,1,1,c,y\nHex,1,2,"{long.format("six")}",\nNew,1,1,e,'
    )
    run("build", folder(header + before, words=words), "--parts", "cards")
    words += "{{ '!' if card.name == 'Ogre' }}"
    said = run(
        "build", folder(header + after, words=words), "--since", "build/deck/en/manifest.json"
    )
    added, _, taken_out = said.stdout.partition("Add these to the box:\n")[2].partition(
        "  Note: Take"
    )
    assert [line.strip() for line in added.splitlines()] == [
        "Fire Imp: speed 5 to 4 (2 copies)",
        "Wall: 2 more copies",
        "Ogre: only its picture changed",
        "Hex: speed empty to 2; effect '...a wall discards two cards.' to '...a wall discards six cards.'",
        "New: new",
    ]  # fmt: skip
    assert "old: 'Old'" in taken_out
