import csv
import re
import shutil
import subprocess
from pathlib import Path

import polib
import pytest
import yaml
from support import deck_yaml, run, write

import deckkit
from deckkit import tables
from deckkit.tables.write.new_files import as_xlsx

SOURCE = Path("deck/deck.yaml")
FORMATS = pytest.mark.parametrize("file", ["pl.po", "pl.xlsx", "pl.csv"])
AWKWARD = [
    *("=1+1", "+48", "-1 life", "@me", "'=kept", "1/2", "010", "No", "We are #1", "a: b; c, d"),
    *('"Hi" he said', "back\\slash \\n", "two\nlines", "Zażółć 🦙", "100% {x}", "a\tb"),
]


def export(file):
    result = run("lang", "export", "deck", "pl", "--out", file)
    assert result.exit_code == 0, result.output
    return Path(file)


def bring(file, *more, status=0):
    result = run("lang", "import", "deck", "pl", file, *more)
    assert result.exit_code == status, result.output
    return result.output


def cards(file="deck/lang/pl/pack.yaml"):
    return yaml.safe_load(Path(file).read_text("utf-8"))["cards"]


def entries(file):
    return {entry.msgctxt: entry for entry in polib.pofile(str(file))}


def sheet(*rows):
    with Path("pl.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "source", "translation"), *rows])
    return "pl.csv"


@FORMATS
def test_everything_survives_the_round_trip_into_a_new_pack(deck, change, file):
    white = [{"id": f"c{n}", "text": text} for n, text in enumerate(AWKWARD)]
    pack = {f"c{n}": {"source": text, "text": text + "!"} for n, text in enumerate(AWKWARD)}
    pack["c0"] |= {"source": "Earlier.", "forms": {"gen": "-a"}}
    files = {
        "deck.yaml": {"sets": {"white": {"cards": white}}},
        "lang/pl/pack.yaml": {"cards": pack},
    }
    write(deck, {name: yaml.safe_dump(data).encode() for name, data in files.items()})
    run("lang", "update", deck)
    change(deck / "lang/pl/rules.md", "Play a card.", '- Zagraj "kartę".')
    before = {each.name: each.read_bytes() for each in deck.glob("lang/pl/*")}
    assert export(file).read_bytes() == export(file).read_bytes()
    assert "Imported 0 changes." in bring(file)
    assert {each.name: each.read_bytes() for each in deck.glob("lang/pl/*")} == before
    assert "1 stale" in bring(file, "--pack", "fresh")
    assert cards("fresh/pack.yaml") == pack
    assert Path("fresh/rules.md").read_bytes() == before["rules.md"]
    if file == "pl.csv":
        with Path(file).open(encoding="utf-8-sig", newline="") as opened:
            assert not [c for row in csv.reader(opened) for c in row if c.startswith(tuple("=+-@"))]
    if file == "pl.xlsx":
        assert tables.read_sheets(Path(file), ["id"])[0].rows[1].cells[1:3] == ("=1+1", "=1+1!")


def test_po_has_context_notes_and_fuzzy(polish, change):
    change(SOURCE, "afraid", "fond")
    change(polish, "się ___", "się ___[gen]")
    change(polish, "Ciepłe krzesło.", "Ciepłe krzesło. " * 90)
    found = entries(export("pl.po"))
    fear = found["cards/fear/text"]
    assert (fear.fuzzy, fear.previous_msgid) == (True, "I am afraid of ___.")
    assert "Keep 1 distinct blank" in fear.comment
    assert "A llama in a waistcoat." in found["cards/llama/keyword"].comment
    assert "___[gen]" in found["cards/llama/forms/gen"].comment
    assert sum("To mend: the text takes" in each.comment for each in found.values()) == 1


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")
def test_gettext_accepts_the_po(deck, polish, change):
    change(SOURCE, "I am afraid of ___.", '|+\n          "Fond"\n          of \\_ ___.\n')
    command = ["msgfmt", "--check", "-o", "pl.mo", export("pl.po")]
    result = subprocess.run(command, capture_output=True, check=False)
    assert (result.returncode, result.stderr) == (0, b"")


def test_the_note_on_room_is_true(make_deck):
    def overflows(length):
        make_deck(deck_yaml("", white=[f"id: a\ntext: {('Some warm tea. ' * 200)[:length]}"]))
        return "overflow" in [problem.code for problem in deckkit.check("deck", parts="cards")]

    assert not overflows(14)
    room = int(re.search(r"about (\d+)", entries(export("pl.po"))["cards/a/text"].comment)[1])
    assert (overflows(room), overflows(room + 30)) == (False, True)


@pytest.mark.parametrize(("file", "mark"), [("pl.po", "#, fuzzy\n"), ("pl.csv", "stale")])
def test_clearing_the_mark_confirms_a_translation(polish, change, file, mark):
    change(SOURCE, "afraid", "fond")
    change(export(file), "Boję się", "Lubię")
    assert "1 stale" in bring(file)
    assert cards()["fear"] == {"source": "I am afraid of ___.", "text": "Lubię ___."}
    change(Path(file), mark, "")
    assert "0 stale" in bring(file)
    assert cards()["fear"] == {"source": "I am fond of ___.", "text": "Lubię ___."}
    assert "# The animal." in polish.read_text("utf-8")


@pytest.mark.parametrize(("mark", "said"), [("Stale.", "1 stale"), ("later", "cell D2 of 'Cards'")])
def test_only_an_empty_status_confirms(polish, change, mark, said):
    change(SOURCE, "afraid", "fond")
    row = ["cards/fear/text", "I am fond of ___.", "Lubię ___.", mark]
    Path("a.xlsx").write_bytes(as_xlsx([["id", "source", "translation", "status"], row]))
    assert said in run("lang", "import", "deck", "pl", "a.xlsx").output
    assert cards()["fear"]["source"] == "I am afraid of ___."


def test_a_file_from_before_an_edit_of_the_deck_comes_in_stale(deck, change, chair):
    change(SOURCE, "warm chair", "warm armchair")
    assert "1 stale" in bring(
        sheet((f"cards/{chair}/text", "A suspiciously warm chair.", "Krzesło."))
    )
    assert {"source": "A suspiciously warm chair.", "text": "Krzesło."} in cards().values()


def test_an_empty_or_outdated_row_erases_nothing(polish):
    before = polish.read_bytes()
    said = bring(
        sheet(
            ("cards/llama/text", "A llama in a waistcoat.", ""),
            ("cards/fear/text", "I fear ___.", "Strach: ___."),
            ("cards/gone/text", "Gone.", "Nie ma."),
        )
    )
    assert polish.read_bytes() == before
    assert "pl.csv:3: warning[stale]" in said
    assert "pl.csv:4: warning[orphan]" in said


def test_a_fuzzy_guess_is_not_taken_for_a_translation(deck, change):
    entry = 'msgctxt "title"\nmsgid "Office Party"\nmsgstr '
    change(export("pl.po"), entry + '""', f'#, fuzzy\n{entry}"Partia"')
    assert "'Partia' is marked as needing work" in bring("pl.po")
    assert yaml.safe_load(Path("deck/lang/pl/pack.yaml").read_text("utf-8"))["title"] == ""
    assert "Imported 0 changes." in bring(export("pl.xlsx"))
    title = entries(export("pl.po"))["title"]
    assert (title.msgstr, title.fuzzy) == ("Partia", True)
    change(Path("pl.po"), "#, fuzzy\n", "")
    assert "1 translated, 0 stale" in bring("pl.po")
    assert "remarks" not in Path("deck/lang/pl/pack.yaml").read_text("utf-8")


def test_a_fuzzy_guess_does_not_replace_a_translation(polish):
    before, catalogue = cards(), polib.pofile(str(export("pl.po")))
    for entry in catalogue:
        entry.msgstr, entry.flags, entry.previous_msgid = "Zgaduję.", ["fuzzy"], None
    catalogue.save("pl.po")
    bring("pl.po")
    assert cards() == before
    assert deckkit.check("deck", lang="pl", parts="cards") == []


@pytest.mark.parametrize(
    ("name", "data"),
    [
        (
            "a.csv",
            "Do korekty\n\nTranslation;Mine;ID\nŻółta lama.;x;cards/llama/text\n".encode("cp1250"),
        ),
        (
            "b.po",
            'msgctxt "cards/llama"\nmsgid "A llama in a waistcoat."\n'
            'msgstr "Żółta lama.\u2028"'.encode("utf-8-sig"),
        ),
        ("a.tsv", "id\ttranslation (pl)\r\ncards/LLAMA\tŻółta lama.\r\n".encode("utf-16")),
        (
            "a.po",
            'msgid ""\nmsgstr "Content-Type: text/plain; charset=ISO-8859-2\\n"\n\n'
            'msgctxt "cards/llama/text"\nmsgid "A llama in a waistcoat."\nmsgstr ""\n'
            '"Żółta "\n"lama."\n\n#~ msgid "Old"\n#~ msgstr "Stare"\n'.encode("iso8859-2"),
        ),
    ],
)
def test_files_as_other_programs_save_them(polish, name, data):
    Path(name).write_bytes(data)
    assert "Imported 1 change." in bring(name)
    assert cards()["llama"]["text"] == "Żółta lama."


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.po", 'msgctxt "title"\nmsgid "Office Party"\nmsgstr "Bal\n', "a.po:3: error[syntax]"),
        ("a.po", 'msgctxt "title"\nmsgstr "Bal"\n', "a.po:2: error[syntax]"),
        ("a.po", "", "holds no texts"),
        ("a.csv", "id,text\ntitle,Bal\n", "no column headed 'translation'"),
        ("a.csv", "id,translation\ntitle,Bal\ntitle,Raut\n", "a.csv:3: error[duplicate-key]"),
        ("a.csv", "id,translation,status\ntitle,Bal, raut\n", "a.csv:2: error[bad-value]"),
        ("a.csv", "id,translation\ntitle,Bal, raut\n", "a.csv:2: error[bad-value]"),
        ("a.xlsx", "PK\3\4 cut short", "error[syntax]"),
    ],
)
def test_a_faulty_file_changes_nothing(polish, name, text, said):
    before = polish.read_bytes()
    Path(name).write_bytes(text.encode())
    assert said in bring(name, status=1)
    assert polish.read_bytes() == before


@FORMATS
def test_another_languages_file_is_refused(polish, file):
    result = run("lang", "import", "deck", "cs", export(file))
    assert (result.exit_code, "in 'pl', not 'cs'" in result.output) == (2, True)
    assert not Path("deck/lang/cs").exists()
