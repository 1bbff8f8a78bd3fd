import csv
import io

import openpyxl
import pytest

from deckkit import tables
from deckkit.problems import UsageError
from deckkit.tables.write import new_files

TEXTS = [
    *("=1+1", "+48 600", "-ish", "@home", "'=quoted", "'plain'", '"Hi," he said', "a;b\tc|d"),
    *("two\nlines", "1/2", "010", "1.10", "TRUE", "_x000D_", "<r>a&b</r>", "Zażółć 猫", "#N/A"),
]
ROWS = [["id", "text"], *([f"c{n}", text] for n, text in enumerate(TEXTS))]


@pytest.mark.parametrize("write", [new_files.as_csv, new_files.as_xlsx])
def test_every_text_comes_back_as_it_was_written(tmp_path, write):
    (tmp_path / "table").write_bytes(write(ROWS))
    [table] = tables.read_sheets(tmp_path / "table", ["id"])
    assert [list(row.cells) for row in (table.header, *table.rows)] == ROWS
    assert not any(row.problems for row in table.rows)
    assert write(ROWS) == write(ROWS)


def test_no_csv_cell_starts_like_a_formula():
    rows = list(csv.reader(io.StringIO(new_files.as_csv(ROWS).decode("utf-8-sig"))))
    assert [row[1] for row in rows[1:6]] == ["'=1+1", "'+48 600", "'-ish", "'@home", "''=quoted"]


def test_every_workbook_cell_is_text_to_another_reader():
    sheet = openpyxl.load_workbook(io.BytesIO(new_files.as_xlsx(ROWS))).active
    assert {(cell.data_type, cell.number_format) for cell in sheet["B"]} == {("s", "@")}
    assert sheet["B2"].value == "=1+1"


def test_a_text_too_long_for_a_cell_is_refused_rather_than_cut():
    with pytest.raises(UsageError, match="too long for a workbook"):
        new_files.as_xlsx([["text"], ["a" * 40_000]])
