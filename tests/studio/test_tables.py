"""Writing cards that are rows of a CSV file or a workbook."""

import io
import random
import zipfile
from xml.etree import ElementTree

import openpyxl
import pytest
import xlsxwriter
from support import write
from workbooks import ods, xlsx, zipped

import deckkit

AWKWARD = [
    'Tea, "biscuits"; or\t|not',
    '"Quoted"',
    "Two\n\nlines  apart ,\n and on",
    "=1+1",
    "'-ish",
    "010",
    "<b>&amp; _x000A_ ]]>",
    "Żółw 🐢 צב",
]
ROWS = [["id", "text", "keyword", "# Notes"], ["a", "One", "", "Good"], ["b", "Two", "two"]]
CSV = "".join(",".join(row) + "\n" for row in ROWS)
KINDS = {"csv": CSV, "tsv": CSV.replace(",", "\t"), "xlsx": xlsx(Cards=ROWS), "ods": ods(C=ROWS)}


@pytest.fixture
def opened(call, make_deck):
    def opened(kind, data, settings="", sets=("white",)):
        listed = "".join(f"  {name}:\n    cards: cards.{kind}\n{settings}" for name in sets)
        folder = make_deck(f"format: 1\nsets:\n{listed}")
        file = folder / f"cards.{kind}"
        file.write_bytes(data.encode() if isinstance(data, str) else data)
        return Table(call(folder), file)

    return opened


class Table:
    def __init__(self, studio, file):
        self.studio, self.file = studio, file

    def save(self, name, **texts):
        """`name` is a card's position, or the set to add one to."""
        name = f"new/{name}" if isinstance(name, str) else f"cards/{self.cards[name].id}"
        self.studio.ask("deck")
        return self.studio.save(self.studio.entry(name), **texts)

    def saved(self, name, **texts):
        response = self.save(name, **texts)
        assert response.status_code == 200, response.text
        assert deckkit.load(self.file.parent).faces[response.json["key"]].text == texts.get(
            "text", self.cards[name].text if isinstance(name, int) else ""
        )
        return self.file.read_bytes()

    def refused(self, name, **texts):
        original = self.file.read_bytes()
        [problem] = self.save(name, **texts).json["problems"]
        assert self.file.read_bytes() == original
        return f"{problem['place']}: {problem['message']}. {problem['hint']}"

    @property
    def cards(self):
        return deckkit.load(self.file.parent).cards


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def values(data, **options):
    sheet = openpyxl.load_workbook(io.BytesIO(data), **options).active
    return [list(row) for row in sheet.iter_rows(values_only=True)]


def by_excel(rows, prepare=lambda book, sheet: None):
    """As Excel saves one: with shared strings, and a value stored for each (formula, value)."""
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        sheet, red = book.add_worksheet("Cards"), book.add_format({"font_color": "red"})
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, tuple):
                    sheet.write_formula(number, column, cell[0], None, cell[1])
                elif cell != "":
                    sheet.write(number, column, cell, red if column == 1 else None)
        prepare(book, sheet)
    return out.getvalue()


@pytest.mark.parametrize("kind", KINDS)
def test_any_texts_are_changed_and_added_as_typed(opened, kind):
    table, rng = opened(kind, KINDS[kind]), random.Random(3)
    wanted = [["One", ""], ["Two", "two"]]
    for text in AWKWARD:
        index, keyword = rng.randrange(len(wanted)), rng.choice(["", *AWKWARD])
        table.saved(index, text=text, keyword=keyword)
        wanted[index] = [text, keyword]
        table.saved("white", text=text)
        wanted.append([text, ""])
        assert [[card.text, card.keyword] for card in table.cards] == wanted


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1250"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_text_file_keeps_every_other_byte(opened, encoding, end):
    original = 'sep=;\nMy cards\n\nid;text;copies\n a ;"Zażółć\ngęślą";2\n\n"b";"Dwa" ;1\nc;Trzy;3\nTotal;;6'

    def saved_as(text):
        return text.replace("\n", end).encode(encoding)

    table = opened("csv", saved_as(original))
    original = original.replace('"Dwa" ', '"Łoś"')
    assert table.saved(1, text="Łoś") == saved_as(original)
    original = original.replace("Zażółć\ngęślą", "Zażółć jaźń")
    assert table.saved(0, text="Zażółć jaźń") == saved_as(original)
    assert table.saved("white", text="a;b") == saved_as(original.replace("Total", ';"a;b";\nTotal'))


@pytest.mark.parametrize(
    ("original", "wanted"),
    [
        ("One\nTwo", '"A, b"\nTwo\nNew'),
        ("text\nOne, more\n", 'text\n"A, b"\nNew\n'),
        ("\ufeffOne\n\n", '\ufeff"A, b"\nNew\n\n'),
        (",One\n,Two\n\x1a", ',"A, b"\n,Two\n,New\n\x1a'),
        ("```csv\nid,text\na,One\n```\n", '```csv\nid,text\na,"A, b"\n,New\n```\n'),
    ],
)
def test_other_shapes_of_text_file(opened, original, wanted):
    table = opened("csv", original, "    separator: comma\n" * original.startswith(","))
    table.saved(0, text="A, b")
    assert table.saved("white", text="New").decode() == wanted


def test_a_plain_file_from_excel_is_marked_when_it_gets_its_first_accent(opened):
    table = opened("csv", "id,text\r\na,One\r\n")
    assert table.saved(0, text="Cafe") == b"id,text\r\na,Cafe\r\n"
    assert table.saved(0, text="Café") == "id,text\r\na,Café\r\n".encode("utf-8-sig")


def test_a_letter_that_the_encoding_lacks_is_refused(opened):
    table = opened("csv", "id,text\na,Café\n".encode("cp1252"), "    encoding: cp1252\n")
    assert "cards.csv:2: the file's encoding, cp1252, has no 'ł'" in table.refused(0, text="Stół")


def test_a_text_that_would_be_taken_for_the_header_is_refused(opened):
    assert "read differently" in opened("csv", "One\nTwo\n").refused(1, text="Text")
    assert "taken for the header" in opened("csv", "text\nOne\n").refused(0, text="text")


@pytest.mark.parametrize("kind", ["csv", "xlsx", "ods"])
@pytest.mark.parametrize("filled", [0, 2])
def test_a_card_added_to_a_shared_table_names_its_set(opened, kind, filled):
    rows = [["set", "text"], ["white", "Tea"], ["black", "Why?"]][: 1 + filled]
    text = "".join(",".join(row) + "\n" for row in rows)
    data = {"csv": text, "xlsx": xlsx(A=rows), "ods": ods(A=rows)}[kind]
    table = opened(kind, data, sets=("white", "black"))
    write(
        table.file.parent,
        {"deck.yaml": (table.file.parent / "deck.yaml").read_text() + "  more:\n    cards: [M]\n"},
    )
    table.saved("white", text="Milk")
    found = [(card.set, card.text) for card in table.cards]
    assert [each for each in found if each[1] == "Milk"] == [("white", "Milk")]
    assert len(found) == filled + 2


def test_the_fields_on_offer_are_the_tables_columns(opened):
    table = opened("csv", "id,title,cost\nimp,Imp,1\n", "    translate: title\n", sets=["main"])
    template = "<svg><text y='9' font-size='4'>{{ card.title }}{{ card.cost }}</text></svg>"
    write(table.file.parent, {"templates/main.svg.j2": template})
    names = [
        [f["name"] for f in table.studio.entry(e)["fields"]] for e in ("cards/imp", "new/main")
    ]
    assert names == [["title"], ["title", "id"]]
    draft = table.studio.draft("new/main", title="Ogre", id="ogre")
    assert "template" not in [each["code"] for each in draft["problems"]]
    assert table.save("main", title="Ogre").json["message"] == "a card needs an id"
    assert table.saved("main", title="Ogre", id="ogre") == b"id,title,cost\nimp,Imp,1\nogre,Ogre,\n"


@pytest.mark.parametrize("kind", KINDS)
def test_a_cell_changed_on_disk_is_not_overwritten_and_other_changes_are_kept(opened, kind):
    table = opened(kind, KINDS[kind])
    first, second = (table.studio.entry(f"cards/{name}") for name in "ab")
    table.saved(0, text="Theirs")
    assert table.studio.save(first, text="Mine").status_code == 409
    assert table.studio.save(second, text="Mine").status_code == 200
    assert [card.text for card in table.cards] == ["Theirs", "Mine"]


@pytest.mark.parametrize("mark", ["~$cards.xlsx", ".~lock.cards.xlsx#"])
def test_a_file_that_a_spreadsheet_program_has_open_is_left_alone(opened, mark):
    table = opened("xlsx", KINDS["xlsx"])
    table.file.with_name(mark).touch()
    assert mark in table.refused(0, text="Mine")


def test_a_workbook_keeps_its_other_parts_and_the_cells_style(opened):
    def prepare(book, sheet):
        sheet.write_comment("B2", "Too short?")
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "=Cards!$C$2:$C$3"})
        book.add_worksheet("Chart").insert_chart("A1", chart)

    original = by_excel(
        [["id", "text", "copies"], ["a", "One", 2], ["b", "Two", ("=C2+1", 3)]], prepare
    )
    table = opened("xlsx", original)
    table.saved(0, text="Uno")
    data = table.saved("white", text="Tre")
    before, after = parts(original), parts(data)
    assert list(before) == list(after)
    assert [name for name in before if before[name] != after[name]] == ["xl/worksheets/sheet1.xml"]
    assert values(data, read_only=True, data_only=True)[1:] == [
        ["a", "Uno", 2],
        ["b", "Two", 3],
        [None, "Tre", None],
    ]
    sheet = openpyxl.load_workbook(io.BytesIO(data)).active
    assert {sheet[name].font.color.rgb for name in ("B2", "B4")} == {"FFFF0000"}


def test_the_named_sheet_is_the_one_changed(opened):
    table = opened("xlsx", xlsx(Old=ROWS, New=ROWS), "    sheet: new\n")
    book = openpyxl.load_workbook(io.BytesIO(table.saved(0, text="Uno")))
    assert [sheet["B2"].value for sheet in book] == ["One", "Uno"]


def test_a_workbook_with_prefixes_and_no_cell_names(opened):
    original = parts(KINDS["xlsx"])
    cell = '<x:c t="inlineStr"><x:is><x:t>{}</x:t></x:is></x:c>'.format
    rows = f"<x:row>{cell('text')}{cell('keyword')}</x:row><x:row>{cell('One')}</x:row><x:row/>"
    original["xl/worksheets/sheet1.xml"] = (
        '<x:worksheet xmlns:x="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
        f"<x:sheetData>{rows}</x:sheetData></x:worksheet>"
    )
    table = opened("xlsx", zipped(original))
    table.saved(0, text="Uno", keyword="uno")
    data = table.saved("white", text="Due")
    assert values(data) == [["text", "keyword"], ["Uno", "uno"], ["Due", None]]


def test_a_formula_is_never_replaced(opened):
    table = opened("xlsx", by_excel([["id", "text"], ["a", ('=A2&"!"', "a!")]]))
    assert "cell B2 of 'Cards' is a formula, which this" in table.refused(0, text="Mine")


@pytest.mark.parametrize(
    ("formula", "reads_text"),
    [
        ("=UPPER(B2)", True),
        ("=COUNTA(A:C)", True),
        ("=LEN(Cards!$B$2)", True),
        ("=D2+1", True),  # By way of the length.
        ('=INDIRECT("B"&ROW())', True),
        ("=COUNTA(2:2)", True),
        ("=Words", True),
        ("=SUM(Cards:Other!B2)", True),
        ('=IF(A2="B2",LOG10(1E3),TRUE)', False),
        ("=VLOOKUP(A2,'Other''s'!A:B,2,FALSE)", False),
        ("=ROW()-1", False),
    ],
)
def test_a_printed_formula_is_never_left_out_of_date(opened, formula, reads_text):
    rows = [["id", "text", "label", "# Length"], ["a", "One", (formula, "x"), ("=LEN(B2)", 3)]]
    table = opened("xlsx", by_excel(rows))
    if reads_text:
        assert "cell C2 of 'Cards' is a formula that may depend" in table.refused(0, text="Other")
    else:
        data = table.saved(0, text="Other")
        assert values(data, data_only=True)[1] == ["a", "Other", "x", None]
        assert values(data)[1][2:] == [formula, "=LEN(B2)"]


def test_a_new_row_takes_the_first_free_one_and_leaves_the_total_last(opened):
    ready = ["", "", "", ("=LEN(B4)", 1)]
    rows = [
        ["id", "text", "copies", "#"],
        ["a", "One", 1],
        ["b", "Two", 2],
        ready,
        ["Total", "", ("=SUM(C2:C4)", 3)],
    ]
    table = opened("xlsx", by_excel(rows))
    assert values(table.saved("white", text="Three"))[3] == [None, "Three", None, "=LEN(B4)"]
    assert "no free row above the total" in table.refused("white", text="Four")


def test_a_typed_total_does_not_become_a_card(opened):
    table = opened("csv", "text,copies\nOne,1\nTwo,2\nTotal,3\n")
    for card in (0, "white"):
        assert "cards.csv:4: this total would no" in table.refused(card, text="New", copies="5")


def test_a_sum_of_unprinted_formulas_stays_a_total(opened):
    rows = [
        ["id", "text", "# Length"],
        ["a", "One", ("=LEN(B2)", 3)],
        ["b", "Two", ("=LEN(B3)", 3)],
    ]
    table = opened("xlsx", by_excel([*rows, ["Total", "", ("=SUM(C2:C3)", 6)]]))
    table.saved(0, text="Other")
    assert [card.text for card in table.cards] == ["Other", "Two"]


def test_the_cells_of_an_array_are_its_formula(opened):
    def arrays(book, sheet):
        sheet.write_array_formula("C2:C3", "{=UPPER(A2:A3)}", None, "A")
        sheet.write_array_formula("D2:E2", '{=B2&{"?","!"}}', None, "One?")

    rows = [["id", "text", "keyword", "#", "flavour"], ["a", "One"], ["b", "Two"]]
    table = opened("xlsx", by_excel(rows, arrays))
    assert "cell C3 of 'Cards' is a formula, which" in table.refused(1, keyword="Mine")
    assert "cell E2 of 'Cards' is a formula that may" in table.refused(0, text="Mine")

    array = cell("A", 'table:formula="of:=[.C2:.C3]" table:number-matrix-rows-spanned="2"')
    table = opened("ods", ods(Cards=[["text"], [array], ["B"]]))
    assert "cell A3 of 'Cards' is a formula, which" in table.refused(1, text="Mine")


@pytest.mark.parametrize("is_printed", [True, False])
@pytest.mark.parametrize("header", [[], ["text"]])
def test_a_formula_on_another_sheet_matters_if_a_set_prints_it(opened, is_printed, header):
    def prepare(book, sheet):
        other = book.add_worksheet("black")
        other.write_row(0, 0, header)
        other.write_formula(1, 0, '="Why "&Cards!A2', None, "Why One")

    data = by_excel([["text"], ["One"]], prepare)
    table = opened("xlsx", data, sets=["cards", "black"][: 1 + is_printed])
    if is_printed:
        assert "cell A2 of 'black' is a formula" in table.refused(0, text="Two")
    else:
        table.saved(0, text="Two")


@pytest.mark.parametrize(("column", "reads_text"), [("cost", False), ("text", True)])
def test_an_excel_tables_formulas_are_followed_and_it_takes_in_a_new_row(
    opened, column, reads_text
):
    def prepare(book, sheet):
        length = {"header": "length", "formula": f"=LEN([@{column}])"}
        sheet.add_table("A1:C2", {"columns": [{"header": "text"}, {"header": "cost"}, length]})
        sheet.write_formula("C2", f"=LEN(Table1[[#This Row],[{column}]])", None, 1)

    table = opened("xlsx", by_excel([[], ["One", 5]], prepare))
    if reads_text:
        assert "start its heading with #" in table.refused(0, text="Two")
    else:
        book = openpyxl.load_workbook(io.BytesIO(table.saved("white", text="Two")))
        grown = book.active.tables["Table1"]
        assert (grown.ref, grown.autoFilter.ref) == ("A1:C3", "A1:C3")


def test_nothing_is_written_where_it_could_not_be_seen(opened):
    def prepare(book, sheet):
        sheet.merge_range("A2:B3", "One")
        sheet.set_row(3, options={"hidden": True})

    table = opened("xlsx", by_excel([["text", "keyword"]], prepare))
    assert "cell B2 of 'Cards' lies under a merged cell" in table.refused(0, keyword="one")
    assert values(table.saved("white", text="Two"))[4] == ["Two", None]

    covered = "<table:covered-table-cell/>"
    hidden = f'<table:table-row table:visibility="collapse">{cell()}</table:table-row>'
    table = opened("ods", ods(Cards=[["text", "keyword"], ["One", covered], [covered], hidden]))
    assert "lies under a merged cell" in table.refused(0, keyword="one")
    table.saved("white", text="Two")
    assert table.cards[-1].place.line == 5


def test_rows_of_unticked_boxes_are_free(opened):
    rows = [["text", "done"], ["FALSE", False], [None, False], [None, False]]
    table = opened("xlsx", xlsx(Cards=rows))
    assert values(table.saved("white", text="Two"))[2] == ["Two", False]
    assert [card.text for card in table.cards] == ["FALSE", "Two"]
    assert deckkit.load(table.file.parent).problems == ()


def test_a_new_card_may_not_take_the_id_of_an_empty_row(opened):
    table = opened("csv", "id,text\na,One\nb,\n")
    assert "has the id 'B'" in table.save("white", text="Two", id="B").json["message"]


def test_pasted_text_is_tidied(opened):
    table = opened("csv", CSV)
    assert table.save(0, text="\ufeffOne\u2028more\u200b ").status_code == 200
    assert table.cards[0].text == "One\nmore"


def cell(text="", more=""):
    return f"<table:table-cell {more}>{text and f'<text:p>{text}</text:p>'}</table:table-cell>"


def test_one_of_an_ods_files_repeated_rows_and_cells_is_changed(opened):
    twice = cell("Same", 'table:style-name="red" table:number-columns-repeated="2"')
    blank = cell("", 'table:number-columns-repeated="1024"')
    rows = [
        ["text", "keyword"],
        f'<table:table-row table:number-rows-repeated="3">{twice}</table:table-row>',
        f'<table:table-row table:number-rows-repeated="1048570">{blank}</table:table-row>',
    ]
    table = opened("ods", ods(Cards=rows))
    table.saved(1, keyword="Other")
    data = table.saved("white", text="New")
    found = [(card.text, card.keyword) for card in table.cards]
    assert found == [("Same", "Same"), ("Same", "Other"), ("Same", "Same"), ("New", "")]
    content = parts(data)["content.xml"]
    assert content.count(b'"red"') == 4
    assert b'"1048569"' in content
    assert next(iter(parts(data))) == "mimetype"


def test_an_ods_cell_keeps_its_comment_and_loses_its_old_value(opened):
    note = "<office:annotation><text:p>Why?</text:p></office:annotation>"
    number = f'<table:table-cell office:value-type="float" office:value="7">{note}<text:p>7</text:p></table:table-cell>'
    length = cell("1", 'table:formula="of:=LEN([.A2])" office:value-type="float" office:value="1"')
    row = cell(
        "2", 'table:formula="of:=ROW([$Other.A2:.B9])" office:value-type="float" office:value="2"'
    )
    table = opened("ods", ods(Cards=[["text", "# Length", "copies"], [number, length, row]]))
    content = parts(table.saved(0, text="Seven"))["content.xml"].decode()
    ElementTree.fromstring(content)
    assert f"{note}<text:p>Seven</text:p>" in content
    assert '<table:table-cell table:formula="of:=LEN([.A2])"/>' + row in content
    assert '"7"' not in content


def test_an_ods_formula_stops_a_change_that_it_reads_or_is(opened):
    upper = cell("ONE", 'table:formula="of:=UPPER([.A2])" office:value-type="string"')
    table = opened("ods", ods(Cards=[["text", "keyword"], ["One", upper]]))
    assert "cell B2 of 'Cards' is a formula that may" in table.refused(0, text="Two")
    assert "cell B2 of 'Cards' is a formula, which" in table.refused(0, keyword="two")


DESIGN = [
    ["Dungeon"],
    ["Qty", "Title", "", "Effect", "Effect", "Back", "Status"],
    ["2x", "Fire Imp", "?", "Deal 1.", "Burn.", "Ash", "live"],
    ["0", "Old Imp", "", "Gone.", "", "", "live"],
    ["1", "Idea", "", "", "", "", "draft"],
]


def styled(table, words="{{ card.title }} {{ card.effect }} {{ card.back }}"):
    write(table.file.parent, {"templates/main.svg.j2": f"<svg><text y='9'>{words}</text></svg>"})
    return table


@pytest.mark.parametrize("kind", ["csv", "xlsx", "ods"])
def test_a_designers_table_is_written_as_it_is(opened, kind):
    data = {"csv": "\n".join(map(",".join, DESIGN)), "xlsx": xlsx(A=DESIGN), "ods": ods(A=DESIGN)}
    table = styled(opened(kind, data[kind], "    where: {status: live}\n", sets=["main"]))
    assert table.save(0, title="Frost Imp", effect_2="Chill.").json["key"] == "frost-imp"
    draft = table.studio.draft("new/main", title="Ogre")
    assert "template" not in [each["code"] for each in draft["problems"]]
    assert table.save("main", effect="Smash.").json["message"] == "a card needs its 'title'"
    assert table.save("main", title="Ogre", effect="Smash.").json["key"] == "ogre"
    read = [(c.id, c.copies, c.field_text("effect"), c.field_text("effect_2")) for c in table.cards]
    assert read == [("frost-imp", 2, "Deal 1.", "Chill."), ("ogre", 1, "Smash.", "")]


def test_a_renamed_column_is_the_one_written(opened):
    table = opened("csv", "Nr;Karte\n1;Tee\n2;Gin\n", "    columns: {text: Karte}\n")
    assert table.saved(1, text="Rum") == b"Nr;Karte\n1;Tee\n2;Rum\n"


def test_a_working_sum_stops_a_save_only_if_it_is_printed(opened):
    data = by_excel([["Name", "Effect", "Back", "Letters"], ["Imp", "One", "", ("=LEN(B2)", 3)]])
    table = styled(opened("xlsx", data, sets=["main"]), "{{ card.letters }}")
    assert "cell D2 of 'Cards' is a formula that may" in table.refused(0, effect="Three")
    assert values(styled(table).saved(0, effect="Three"))[1] == ["Imp", "Three", None, "=LEN(B2)"]


@pytest.mark.parametrize(("folder", "slash"), [("xl", "\\"), ("book", "/"), ("", "/")])
def test_a_workbooks_parts_may_be_anywhere(opened, folder, slash):
    def moved(name):
        return name.replace("xl/", f"{folder}/" if folder else "")

    packed = {
        moved(name).replace("/", slash): moved(content.decode())
        for name, content in parts(by_excel(ROWS)).items()
    }
    table = opened("xlsx", zipped(packed))
    assert parts(table.saved(0, text="Uno")).keys() == packed.keys()
    assert [card.text for card in table.cards] == ["Uno", "Two"]
