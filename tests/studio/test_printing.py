"""The print choices, and the files that the studio makes from them."""

import subprocess
import sys

import pytest
from support import deck_yaml, render, run, text_of, write

from deckkit.colors import BLACK
from deckkit.drawing.geometry import rectangle, shift
from deckkit.drawing.model import Page, Shape, place
from deckkit.output import pdf
from deckkit.studio.choices import KEYS
from deckkit.studio.hints import named_as_controls
from deckkit.units import Rect, Size

MAKE = {"ticket": "1", "draft": False}
SELECTION = "selections:\n  few: {title: A Few, without: {id: tea}}\n"


@pytest.fixture
def deck(deck):
    with (deck / "deck.yaml").open("a", encoding="utf-8") as file:
        file.write(SELECTION)
    return deck


def choose(studio, **wanted):
    return studio.ask("choices", {"wanted": wanted, "remember": True})


def test_the_pdfs_have_the_bytes_of_a_build_in_another_process(studio, deck, tmp_path):
    builds = [
        "--layout=manual --reverse-backs --offset=0,1.5 --margin=3,3,9,3 --flip=short "
        "--selection=few --stock=sleeved --box=tray --box-lines=over --lang=pl",
        "--layout=fold --only=tea,why --fill-sheets --bleed=3 --gap=4 --marks=lines",
    ]
    # The studio first draws other things, among them a matrix that differs only in a zero's sign.
    studio.send("documents/kit", MAKE, paper="letter", offset="-0,1.5", layout="manual")
    compared = []
    for index, flags in enumerate(builds):
        pairs = (flag[2:].replace("-", "_").partition("=") for flag in flags.split())
        query = {KEYS.get(name, name): value or "true" for name, _, value in pairs}
        command = [sys.executable, "-m", "deckkit", "build", deck, "--pdf", "--kit"]
        subprocess.run([*command, "--out", str(index), *flags.split()], check=True)
        for built in sorted((tmp_path / str(index)).rglob("*.pdf")):
            name = "backs" if "backs" in built.name else built.stem.partition("-")[0]
            made = studio.send(f"documents/{name}", MAKE, **query)
            assert made.headers["X-File"] == built.name
            assert made.data == built.read_bytes(), built.name
            compared.append(name)
    assert compared == ["booklet", "box", "backs", "cards", "kit", "rules", "cards", "kit"]


def test_a_zero_is_written_alike_whatever_its_sign():
    def written(zero, down):
        square = Shape(rectangle(Rect(zero, zero, 5, 5)), BLACK)
        page = Page(Size(20, 20), (place(square, shift(zero, down)),))
        return pdf.render([page], pdf.Settings())

    assert written(-0.0, 1.2345) == written(0.0, 1.2345)


@pytest.mark.parametrize(
    "query",
    [{}, {"layout": "fold"}, {"layout": "manual"}, {"layout": "manual", "reverseBacks": "true"}],
)
def test_one_sheet_is_as_it_was_in_the_whole_file(call, make_deck, plain_templates, query):
    cards = [f"Card {n}." for n in range(20)]
    studio = call(make_deck(deck_yaml("format: 1", white=cards), plain_templates))
    query = query | {"offset": "2,-1"}

    def page(name, number, **more):
        return render(studio.send(f"documents/{name}", MAKE, **query, **more).data, number - 1, 2)

    if query.get("layout") == "manual":
        sides = [page("cards", 1), page("backs", 3 if "reverseBacks" in query else 1)]
    else:
        sides = [page("cards", 1)] if "layout" in query else [page("cards", 1), page("cards", 2)]
    assert [page("cards", n + 1, sheet=1) for n in range(len(sides))] == sides
    last = studio.ask("documents/cards", **query)["sheets"]
    words = text_of(studio.send("documents/cards", MAKE, sheet=last, **query).data)
    assert "Card 19." in words
    assert words.count(f"Sheet {last} of {last}") == words.count("Sheet ") == len(sides)
    assert studio.send("documents/cards", MAKE, sheet=last + 1, **query).status_code == 400


def test_the_test_sheet_and_the_saved_printers_are_those_of_calibrate(studio, tmp_path):
    given = {"paper": "letter", "flip": "short", "offset": "1.5,-0.75"}
    assert (
        studio.ask("/api/printers", {"name": "Our Laser", "chosen": given})["printer"]
        == "our-laser"
    )
    run("calibrate", "--printer", "our laser", "--save", "twin")
    query = choose(studio, printer="twin")["query"]
    assert query.items() >= given.items()
    made = studio.send("documents/calibration", MAKE, **query)
    assert made.data == (tmp_path / "build/calibration-letter.pdf").read_bytes()

    for name, offset in (("../out", "1,1"), ("fine", "1,99")):
        refused = studio.send("/api/printers", {"name": name, "chosen": {"offset": offset}})
        assert refused.status_code == 400
    assert sorted(each.stem for each in tmp_path.glob("settings/**/*.yaml")) == [
        "our-laser",
        "twin",
    ]


@pytest.mark.parametrize(
    ("wanted", "usable", "words"),
    [
        ({"printer": "old"}, {}, "no saved printer 'old' any more"),
        ({"printer": "bent"}, {}, "bent.yaml:2"),
        ({"selection": "many"}, {}, "no selection 'many' any more"),
        ({"layout": "scroll"}, {}, "no layout 'scroll'"),
        ({"bleed": "lots"}, {}, "“Bleed” must be a length"),
        ({"only": "tea,cake"}, {"only": "tea"}, "the deck lacks 1 chosen card: cake"),
        ({"only": "tea", "selection": "few"}, {"selection": "few"}, "the selection lacks"),
    ],
)
def test_a_choice_that_cannot_be_used_is_said_and_kept(call, deck, tmp_path, wanted, usable, words):
    write(tmp_path / "settings", {"printers/bent.yaml": "format: 1\noffset: far\n"})
    choose(call(deck), paper="a3", **wanted)
    answer = call(deck).ask("choices")
    assert answer["wanted"] == {"paper": "a3", **wanted}
    assert answer["usable"] == {"paper": "a3", **usable}
    [fault] = answer["faults"]
    assert words in fault


def test_decks_share_the_printer_but_not_the_cards(call, studio, tmp_path):
    choose(studio, paper="letter", selection="few", only="chair")
    other = write(tmp_path / "other", {"deck.yaml": deck_yaml("format: 1", white=["One."])})
    assert call(other).ask("choices")["wanted"] == {"paper": "letter"}


def test_choices_that_cannot_be_kept_or_read_still_work_and_say_so(studio, tmp_path):
    (tmp_path / "settings").write_text("A file, where the folder should be.")
    answer = choose(studio, paper="a3")
    assert answer["query"]["paper"] == "a3"
    assert "only while this page is open" in answer["warning"]
    (tmp_path / "settings").unlink()
    write(tmp_path / "settings", {"print-choices.json": "[1, 2"})
    assert "could not be read" in studio.ask("choices")["warning"]
    choose(studio, paper="a3")
    assert studio.ask("choices")["warning"] is None


@pytest.mark.parametrize(
    ("hint", "reworded"),
    [
        ("--paper a3 or --box tray makes one.", "“Paper: A3” or “Box: Tray with a lid” makes one."),
        ("If so, give --stock 0.64.", "If so, give “Card stock: 0.64”."),
        ("leave it out with --parts cards,rules.", "leave it out with “Parts: Cards and booklet”."),
        ("The deck's --box-lines must do", "The deck's “Cuts and creases” must do"),
        ("If so, build without --reverse-backs", "If so, turn off “Last back first”"),
        ("Run `deckkit build --paper a3`, or use --grid 3x3.", None),
        ("Shorten 'the cat's --paper a4 trick'.", None),
    ],
)
def test_a_hint_names_the_control_for_a_flag(hint, reworded):
    assert named_as_controls(hint) == (reworded or hint)
