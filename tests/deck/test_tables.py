import codecs
import datetime
import random
import unicodedata
from pathlib import Path

import pytest
from support import found, run, text_of
from workbooks import mutated, ods, parts_of, xlsx, zipped

from deckkit import tables
from deckkit.deck import loader
from deckkit.deck.values import bare
from deckkit.problems import Fault
from deckkit.tables import encodings

CSV = 'text,copies,cost\n"Zażółć, gęślą",2,1\n"Two\nlines; ""x""",,\nŚwięty Mikołaj,1,3\n'
ROWS = [
    ["text", "copies", "cost"],
    ["Zażółć, gęślą", "2", "1"],
    ['Two\nlines; "x"', "", ""],
    ["Święty Mikołaj", "1", "3"],
]
CARDS = [("Zażółć, gęślą", 2, "1"), ('Two\nlines; "x"', 1, ""), ("Święty Mikołaj", 1, "3")]
SEMICOLONS = 'text;copies;cost\nZażółć, gęślą;2,0;1\n"Two\nlines; ""x""";;\nŚwięty Mikołaj;1;3\n'


@pytest.fixture
def load(make_deck):
    def loaded(content, name="cards.csv", settings="", head=""):
        data = content if isinstance(content, bytes) else content.encode()
        yaml = f"sets:\n  white:\n    cards: {name}\n    {settings}\n{head}"
        return loader.read_deck(make_deck(yaml, {name: data}) / "deck.yaml")

    return loaded


def texts(deck):
    assert deck.problems == ()
    return [card.text for card in deck.cards]


SAVED = {
    "clean": CSV,
    "bom": codecs.BOM_UTF8 + CSV.encode(),
    "utf-16": CSV.encode("utf-16"),
    "utf-16 unmarked": CSV.encode("utf-16-be"),
    "cp1250": SEMICOLONS.encode("cp1250"),
    "crlf": CSV.replace("\n", "\r\n"),
    "cr": CSV.replace("\n", "\r"),
    "stated separator": "sep=;\n" + SEMICOLONS,
    "tabs": SEMICOLONS.replace(";", "\t").replace("lines\t", "lines;"),
    "title": "Our cards, 2nd draft;;\n;;\n" + SEMICOLONS,
    "header case": CSV.replace("text,copies,cost", " TEXT , Copies,Cost,,"),
    "empty rows": "\n" + CSV.replace("1\n", "1\n\n,,\n") + ",,\n \n",
    "spaces": CSV.replace('",2,1', ' " , 2\xa0, 1 '),
    "decomposed": unicodedata.normalize("NFD", CSV),
    "joined": CSV.replace("Święty", "text,copies,cost\nŚwięty"),
    "total": CSV + "Total,3,4\n",
    "fenced": f"```csv\n{CSV}```\n",
    "xlsx": xlsx(Cards=[["Title"], [], *ROWS]),
    "ods": ods(Cards=[["Title"], [""], *ROWS]),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_is_saved_the_cards_are_the_same(load, way):
    deck = load(SAVED[way], f"cards.{way}" if way in ("xlsx", "ods") else "cards.csv")
    assert deck.problems == ()
    assert [(card.text, card.copies, card.field_text("cost")) for card in deck.cards] == CARDS


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "It’s £5 – “cheap”"),
        ("cp1252", "Größe für Mädchen"),
        ("cp1250", "Łysy wąż"),
        ("cp1250", "árvíztűrő tükörfúrógép"),
        ("cp1250", "Příliš žluťoučký kůň"),
        ("cp1251", "Тёплый стул"),
        ("cp1254", "Yağmur ışığı"),
        ("mac-roman", "Café crème, déjà"),
    ],
)
def test_an_encoding_is_guessed_and_the_guess_is_stated(load, encoding, text):
    deck = load(f"text\n{text}\n".encode(encoding))
    assert texts(deck) == [text]
    assert f"read as {encoding}" in deck.notes[0]


@pytest.mark.parametrize(
    ("language", "text"),
    [("fr", "Crème brûlée à Noël"), ("es", "¿Qué pasó, señor?"), ("it", "Perché è così")],
)
def test_a_single_western_line_is_guessed_from_the_language(load, language, text):
    deck = load(f"text\n{text}\n".encode("cp1252"), head=f"language: {language}")
    assert texts(deck) == [text]
    assert "read as cp1252" in deck.notes[0]


def test_the_language_guides_the_guess_and_the_set_overrides_it(load):
    data = "text\nErdő\n".encode("cp1250")
    assert texts(load(data, head="language: hu")) == ["Erdő"]
    assert texts(load("text\n猫です\n".encode("cp932"), head="language: ja")) == ["猫です"]
    stated = load(data, settings="encoding: windows-1252", head="language: hu")
    assert (texts(stated), stated.notes) == (["Erdõ"], ())


@pytest.mark.parametrize("language", ["en", "ru", "ja"])
@pytest.mark.parametrize(
    "text",
    ["é", "BMW ż", "Plain", "+ADw-", '<meta charset="cp1251">é', ("a" * 999 + "\n") * 400 + "ż"],
    ids=lambda text: text[:9],
)
def test_utf_8_is_never_taken_for_another_encoding(text, language):
    assert encodings.decode(text.encode(), Path("a.csv"), None, language) == (text, "utf-8", [])


@pytest.mark.parametrize("marked", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_outranks_the_stated_encoding(load, marked):
    deck = load("text\nŻółć\n".encode(marked), settings="encoding: cp1252")
    assert (texts(deck), deck.notes) == (["Żółć"], ())


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(("text", "quoted"), [("Żółta lama", "Żółta"), ("Yellow llama", "text")])
def test_utf_16_without_a_mark_is_a_guess(load, encoding, text, quoted):
    data = f"text\n{text}\n".encode(encoding)
    deck = load(data)
    assert texts(deck) == [text]
    assert f"read as {encoding}, which gives '{quoted}'" in deck.notes[0]
    assert load(data, settings=f"encoding: {encoding}").notes == ()


@pytest.mark.parametrize("header", ["text\n", ""])
def test_one_column_keeps_its_commas_and_quotes(load, header):
    lines = ["Tea, biscuits", '"Hi" he said', "Text, don't call", "1,000 bees; more", "Plain"]
    deck = load(header + "\n".join(lines))
    assert texts(deck) == lines
    assert bool(deck.notes) == (not header)


def test_a_separator_can_be_stated(load):
    assert found(load("a,b\nc,d\n").problems) == [("bad-value", 1)]
    assert texts(load("a,b\nc,d\n", settings="separator: none")) == ["a,b", "c,d"]


@pytest.mark.parametrize(
    ("content", "code", "line", "words"),
    [
        ('text,copies\n"a\nb",1\nc,two\n', "bad-value", 4, "whole number"),
        ("text,copies\na,1.000\n", "bad-value", 2, "whole number"),
        ("text,copies\nTea, biscuits,1\n", "bad-value", 2, "quotes"),
        ('text,copies\n"Open,1\nb,1\n', "syntax", 2, "does not close"),
        ("text,copies\na,1\n,2\n", "empty-card", 3, "empty"),
        ("text,cost\na,1\n,2\n", "empty-card", 3, "no text and no id"),
        ("id,text\na,b\nA,c\n", "duplicate-id", 3, "already used"),
        ("Text,text\na,b\n", "duplicate-key", 1, "two columns"),
        ("name,cost\na,1\nb,2\n", "bad-value", 1, "'text' or 'id'"),
        ("text\na\nb\x07\n", "syntax", 3, "U+0007"),
        (b"\xd0\xcf\x11\xe0 old", "syntax", None, ".xls"),
        (xlsx(A=[["text"]])[:900], "syntax", None, "damaged"),
        (
            xlsx(A=[["text"], [], [datetime.date(2024, 1, 2)], [(45293, "d-mmm")]]),
            "bad-value",
            4,
            "A4",
        ),
        (xlsx(A=[["id", "text"], ["a", datetime.time(12, 30)]]), "bad-value", 2, "12:30"),
        (xlsx(A=[["text"], ['="a"&"b"']]), "bad-value", 2, "no stored value"),
        (xlsx(A=[["text"], ["#NAME?"]]), "bad-value", 2, "#NAME?"),
        (xlsx(A=[["text"], [(0.5, "# ?/?")]]), "bad-value", 2, "as Text"),
        (ods(A=[["text"], ['<table:table-cell table:formula="of:=1"/>']]), "bad-value", 2, "A2"),
        (
            ods(A=[["text"], ['<table:table-cell office:value-type="time"/>']]),
            *("bad-value", 2, "date or time"),
        ),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_problem_names_its_row(load, content, code, line, words):
    [problem] = load(content).problems
    assert (problem.code, problem.place.file.name, problem.line) == (code, "cards.csv", line)
    assert words in f"{problem.message} {problem.hint}"


def test_numbers_read_as_the_spreadsheet_shows_them(load):
    cells = {
        "3": 3.0,
        "0.3": 0.1 + 0.2,
        "1.10": (1.1, "0.00"),
        "010": (10, "000"),
        "TRUE": True,
        "50%": (0.5, "0%"),
        "$1,234.50": (1234.5, '"$"#,##0.00'),
        "+2": (2, "+0;-0"),
        "-2": (-2, "+0;-0"),
        "5 €": (5, "0\\ [$€-407]"),
        "100": 100,
        "7": (7, "@"),
    }
    assert texts(load(xlsx(A=[["text"], *([cell] for cell in cells.values())]))) == list(cells)


def test_ods_repeats_spaces_and_comments(load):
    cell = (
        '<table:table-cell table:number-columns-repeated="2"><office:annotation><text:p>Remark'
        '</text:p></office:annotation><text:p>a<text:s text:c="2"/><text:span>b</text:span>'
        "</text:p></table:table-cell>"
    )
    gap = '<table:table-row table:number-rows-repeated="1000000"/>'
    [card] = load(ods(A=[["text", "name"], gap, [cell]])).cards
    assert (card.text, card.field_text("name"), card.place.line) == ("a  b", "a  b", 1_000_002)


@pytest.mark.parametrize("book", [xlsx, ods])
def test_choosing_a_sheet(load, book):
    sheets = {"Notes": [["Read me"]], "One": [["text"], ["a"]], "Two": [["text"], ["b"]]}
    guessed = load(book(**sheets))
    assert texts(guessed) == ["a"]
    assert "only 'One' was read" in guessed.notes[0]
    assert texts(load(book(**sheets), settings="sheet: two")) == ["b"]
    assert texts(load(book(**sheets, White=[["text"], ["c"]]))) == ["c"]
    [problem] = load(book(**sheets), settings="sheet: Twoo").problems
    assert (problem.file[-9:], problem.line, problem.hint) == (
        "deck.yaml",
        4,
        "Did you mean 'Two'?",
    )


def test_headings_name_settings_and_nested_fields(load):
    header = "ID,Text,Mana Cost,Write in,forms.gen,tags.1,tags.2,back.card,# remark\n"
    deck = load(header + "a,A,3,,of A,x,y,b,hm\nb,,,yes,,,,,\n")
    a, b = deck.faces.values()
    assert {name: bare(value) for name, value in a.fields.items()} == {
        "text": "A",
        "mana_cost": "3",
        "tags": ["x", "y"],
    }
    assert (a.forms, a.back.card, b.write_in, deck.problems) == ({"gen": "of A"}, "b", True, ())


def test_a_column_named_set_shares_the_rows_out(load):
    deck = load("set,text\nWhite,a\nblack,b\nwhit,c\n", head="  black:\n    cards: cards.csv")
    assert [(card.set, card.text) for card in deck.cards] == [("white", "a"), ("black", "b")]
    assert found(deck.problems) == [("bad-value", 4)]


def test_a_table_is_printed_and_its_guesses_are_told(make_deck):
    files = {"moje karty ż.csv": "Text\nZażółć gęślą\n".encode("cp1250")}
    deck = make_deck("sets:\n  white:\n    cards: moje karty ż.csv\n", files)
    result = run("build", deck, "--parts", "cards")
    assert "cp1250" in result.output
    assert "Zażółć gęślą" in text_of("build/deck/en/cards-a4.pdf")


def repeated(rows, columns):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>a</text:p>'
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-cell>'
    return ods(A=[row + "</table:table-row>"])


@pytest.mark.parametrize(
    "make",
    [
        lambda: "text\n" + "a\n" * 100_100,
        lambda: "text,a\n" + "," * 2_100_000,
        lambda: zipped({"content.xml": b" " * 50_000_001}),
        lambda: zipped({"content.xml": "<a>" * 100}),
        lambda: "text," + ",".join(f"c{n}" for n in range(900)) + "\na" * 3000,
        lambda: repeated(10**9, 1),
        lambda: repeated(1, 10**12),
        lambda: ods(A=[['<table:table-cell><text:s text:c="999999999999"/></table:table-cell>']]),
    ],
)
def test_a_table_past_the_limits_is_refused(load, make):
    assert [problem.code for problem in load(make()).problems] == ["limit"]


def test_xml_entities_are_refused(load):
    [problem] = load(zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'})).problems
    assert "entities" in problem.message


def test_any_file_gives_rows_or_a_problem(tmp_path):
    chance, path, outcomes = random.Random(4), tmp_path / "cards", set()
    books = [xlsx(A=[*ROWS, [(1.5, "0.0%"), True, "=A1"]]), ods(A=ROWS)]
    pieces = [b'"', b",", b"\n", b"\0", b"\xff", b"-", b"9" * 12, b"e999", b"<c>", b"Z"]
    for _ in range(900):
        data = chance.choice([CSV.encode(), *books])
        if data in books and chance.random() < 0.8:
            parts = parts_of(data)
            name = chance.choice([name for name in parts if "theme" not in name])
            data = zipped({**parts, name: mutated(parts[name], chance, pieces)})
        else:
            data = mutated(data, chance, pieces)
        path.write_bytes(data)
        try:
            cells = [
                cell for row in tables.read_sheets(path, ["text"])[0].rows for cell in row.cells
            ]
        except Fault as fault:
            outcomes.add(fault.problem.code)
        else:
            assert all(cell == cell.strip() and "\0" not in cell for cell in cells)
            outcomes.add("read")
    assert outcomes >= {"read", "syntax"}


@pytest.mark.parametrize("inside", ["<v>Tea</v><is><t>Tea</t></is>", "<is><t>Tea</t></is><v>0</v>"])
def test_a_cell_with_both_a_text_and_a_value_is_read_once(load, inside):
    parts, name = parts_of(xlsx(A=[["text"]])), "xl/worksheets/sheet1.xml"
    row = f'<row r="2"><c r="A2" t="inlineStr">{inside}</c></row></sheetData>'
    parts[name] = parts[name].replace(b"</sheetData>", row.encode())
    assert texts(load(zipped(parts))) == ["Tea"]


@pytest.mark.parametrize(
    ("table", "printed"),
    [
        ("Name,Qty,Effect\nImp,2,Deal one.\nOrc,-,Cut.\n", "Deal one."),
        ("Name,Qty,Cost\nImp,2,1\n", "Imp"),
        ("Monster,Qty,Effect\nImp,2,Deal one.\n", "Deal one."),
    ],
)
def test_with_no_template_the_wordiest_column_is_printed(make_deck, table, printed):
    folder = make_deck("sets: {units: {cards: a.csv}}", {"a.csv": table.encode()})
    deck = loader.read_deck(folder / "deck.yaml")
    assert [(card.id, card.text, card.copies) for card in deck.cards] == [("imp", printed, 2)]
    assert any("has no template" in note for note in deck.notes)
