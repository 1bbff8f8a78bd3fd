"""Workbooks that deckkit wrote, opened, calculated and saved again by LibreOffice."""

import shutil
import subprocess

import openpyxl
import pytest
from support import write
from workbooks import ods, xlsx

import deckkit
from deckkit.editing import deck_edits
from deckkit.editing.edits import FieldChange

pytestmark = pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")

TYPED = 'Two\nlines, "quoted" & <b> =1+1 Żółw'
HEADER = ["Name", "Qty", "Effect", "Chance", "Letters", "Broken"]
BOOKS = {
    "excel.xlsx": xlsx(Units=[HEADER, ["Imp", 2, "One", (0.5, "0%"), "=LEN(C2)", "=1/0"]]),
    "open.ods": ods(Units=[HEADER, ["Imp", "2", "One", "50%"]]),
}
TEMPLATE = "<svg><text y='9'>{{ card.name }} {{ card.effect }} {{ card.chance }}</text></svg>"


def deck_of(file):
    files = {
        "deck.yaml": f"sets: {{main: {{cards: {file.name}}}}}",
        "templates/main.svg.j2": TEMPLATE,
    }
    return deckkit.load(write(file.parent, files))


@pytest.fixture(scope="module")
def saved_again(tmp_path_factory):
    """Return the folder of the edited workbooks, as LibreOffice saves them in both formats."""
    folder = write(tmp_path_factory.mktemp("books"), BOOKS)
    for name in BOOKS:
        deck = deck_of(folder / name)
        deck_edits.change_card(deck, deck.cards[0], {"effect": FieldChange(TYPED, "One", None)})
        deck = deck_of(folder / name)
        deck_edits.add_card(deck, deck.sets["main"], {"name": FieldChange("010", "", None)})
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    for kind in ("xlsx", "ods"):
        command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", "out"]
        subprocess.run([*command, *BOOKS], cwd=folder, check=True, capture_output=True, timeout=300)
    return folder / "out"


@pytest.mark.parametrize("name", ["excel.xlsx", "excel.ods", "open.xlsx", "open.ods"])
def test_the_cards_survive_a_round_trip(saved_again, name):
    cards = deck_of(saved_again / name).cards
    read = [(c.id, c.copies, c.field_text("effect"), c.field_text("chance")) for c in cards]
    assert read == [("imp", 2, TYPED, "50%"), ("010", 1, "", "")]


def test_a_formula_that_an_edit_outdated_is_worked_out_again(saved_again):
    sheet = openpyxl.load_workbook(saved_again / "excel.xlsx", data_only=True).active
    assert (sheet["E2"].value, sheet["F2"].value) == (len(TYPED), "#DIV/0!")
