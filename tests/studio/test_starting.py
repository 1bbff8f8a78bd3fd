"""Starting a deck in the studio, and finding it again."""

import io
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from PIL import Image
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from support import run, write

import deckkit
from deckkit import resources, starters
from deckkit.studio import uploads

BUNDLED = resources.DECKS / "gentlemens-cards"
TABLE = b"Name,Cost,Art,Qty\nImp,1,images/imp.png,2\nOgre,4,OGRE.png,1\n"


def png(color, size=(250, 350)):
    out = io.BytesIO()
    Image.new("RGB", size, color).save(out, "PNG")
    return out.getvalue()


def sheet():
    """Return a page of four 20 x 30 mm cards."""
    canvas = Canvas(out := io.BytesIO(), (210 * mm, 297 * mm), invariant=True)
    for index in range(4):
        canvas.setFillColorRGB(index / 4, 0.3, 0.6)
        canvas.rect(
            (85 + index % 2 * 20) * mm, (118.5 + index // 2 * 30) * mm, 20 * mm, 30 * mm, 0, 1
        )
    canvas.save()
    return out.getvalue()


def listed(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def contents(folder):
    found = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


@pytest.fixture
def send(studio, tmp_path, monkeypatch):
    """Upload pairs of a name and a content. Temporary files are kept where a test sees them."""
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))

    def send(*files, **form):
        data = form | {"files": [(io.BytesIO(data), name) for name, data in files]}
        own = {"base_url": studio.ORIGIN, "headers": {"Origin": studio.ORIGIN}}
        return studio.client.post("/api/uploads", data=data, **own)

    return send


@pytest.mark.parametrize("name", starters.folders())
def test_a_starter_is_what_new_writes(studio, name):
    offered = {each["name"]: each["title"] for each in studio.ask("/api/starters")["starters"]}
    made = studio.ask("/api/starters", {"how": "from", "name": name, "title": offered[name]})
    run("new", "theirs", "--from", name)
    assert contents(made["deck"]) == contents("theirs")


@pytest.mark.parametrize("how", ["from", "extends", "expands"])
def test_a_deck_gets_its_title_and_a_folder_that_was_free(studio, how):
    write(Path("no-way-łódź"), {"notes.txt": "Mine."})
    body = {"how": how, "name": "party" if how == "from" else "deck", "title": " No: way / Łódź "}
    assert studio.ask("/api/starters", body) == {"deck": "no-way-łódź-2"}
    assert deckkit.load("no-way-łódź-2").title == "No: way / Łódź"
    assert contents("no-way-łódź") == {"notes.txt": b"Mine."}


@pytest.mark.parametrize(
    ("files", "form", "arguments"),
    [
        ({"a.csv": TABLE, "images/imp.png": png("red")}, {}, "a.csv"),
        (
            {"a.csv": b"Why?;Tea\nHow?;Cake\n"},
            {"column:white": "B", "column:black": "A", "language": "polski"},
            "a.csv --column white=B --column black=A --language pl",
        ),
        ({"in/1.png": png("red"), "in/back.png": png("blue"), "in/.DS_Store": b"x"}, {}, "in"),
        (
            {"a.png": png("red", (90, 20))},
            {"size": "mini", "grid": "for a PDF"},
            "a.png --size mini",
        ),
        ({"a.pdf": sheet()}, {"grid": "2x2", "size": "20x30mm"}, "a.pdf --grid 2x2 --size 20x30mm"),
    ],
)
def test_an_upload_makes_what_import_makes(send, files, form, arguments):
    assert send(*files.items(), **form).json["summary"]
    assert listed(".") == ["deck", "temporary"]
    assert send(*files.items(), title="Mine", **form).json["deck"] == "mine"
    write(Path(), files)
    assert run("import", *arguments.split(), "--out", "theirs/Mine").exit_code == 0
    assert contents("mine") == contents("theirs/Mine")
    assert listed("temporary") == []


def test_a_tables_pictures_are_found_wherever_they_were_chosen(send):
    files = {"a.csv": TABLE, "imp.png": png("red"), "My art/ogre.png": png("blue"), "x.png": b""}
    report = send(*files.items(), title="Mine").json["report"]
    assert report[0] == "Read a.csv (table): 2 cards."
    assert report[1].startswith("a.csv: 'Qty' is the number of copies.")
    assert report[-1] == "Left out 1 file that no card uses: x.png"
    assert contents("mine/art") == {"imp.png": png("red"), "ogre.png": png("blue")}


@pytest.mark.parametrize(
    ("names", "told"),
    [
        *(([name], "cannot name a file") for name in ("../a.png", "/a.png", "C:a.png", "a//b.png")),
        (["a" * 300 + ".png"], "cannot name a file"),
        (["a.png", "a.png/b.png"], "cannot name a file"),
        (["É.png", "E\u0301.PNG"], "two files are named"),
        (["1.png", "2.png", "3.png", "4.png"], "too many files"),
        ([".DS_Store"], "choose a table"),
        (["big.png"], "too large"),
        (["a.csv"], '"place":"a.csv'),
        (["a.pdf"], '"place":"a.pdf"'),
    ],
)
def test_a_refused_upload_leaves_nothing(send, monkeypatch, names, told):
    monkeypatch.setattr(uploads, "MOST_FILES", 3)
    monkeypatch.setattr(uploads, "LARGEST_UPLOAD", 5_000)
    files = [(name, bytes(6_000) if name == "big.png" else b"") for name in names]
    response = send(*files, title="Mine")
    assert response.status_code in (400, 422)
    assert told in response.text
    assert "temporary" not in response.text
    assert (listed("."), listed("temporary")) == (["deck", "temporary"], [])


def test_a_deck_that_cannot_be_written_leaves_nothing(send):
    # The name of this card's back is too long for a disk.
    name = "a" * 250 + ".png"
    response = send((f"cards/{name}", png("red")), (f"backs/{name}", png("blue")), title="Mine")
    assert "cannot write" in response.json["message"]
    assert not Path("mine").exists()


def test_the_command_names_a_copy_and_opens_in_a_folder_with_no_deck():
    starters.copy("gentlemens-cards", Path("games/club"))
    Path("empty").mkdir()
    env = os.environ | {"PYTHONPATH": str(Path(deckkit.__file__).parent.parent)}

    def first_lines(count, folder, *arguments):
        command = [
            sys.executable,
            "-m",
            "deckkit",
            "studio",
            "--port=0",
            "--no-browser",
            *arguments,
        ]
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(command, cwd=folder, env=env, **output) as process:
            try:
                return [process.stdout.readline().strip() for _ in range(count)]
            finally:
                process.terminate()

    address, _, offer = first_lines(3, "games", "gentlemens-cards")
    assert offer == f"Your copy of gentlemens-cards is in club: {address}#deck=club"
    assert first_lines(1, ".", "empty")[0].startswith("http://127.0.0.1:")


def test_a_copy_is_offered_whatever_it_is_called(visit, expect):
    starters.copy("kings-and-peasants", Path("another"))  # Its packs have the same file names.
    starters.copy("gentlemens-cards", Path("x"))
    file = Path("x/deck.yaml")
    file.write_text(file.read_text("utf-8").replace("Gentlemen’s Cards", "The Club"), "utf-8")
    page = visit(BUNDLED, "view=write")
    offer = page.get_by_label("Your own decks")
    expect(offer.get_by_role("link")).to_have_text(["Open The Club (x)"])
    page.get_by_label("Open or start a deck").click()
    expect(page.locator("#deck-list bdi")).to_have_text(
        ["Gentlemen’s Cards", "Kings & Peasants", "The Club"]
    )
    page.keyboard.press("Escape")

    page.get_by_label("Text", exact=True).fill("A chair of my own.")
    page.keyboard.press("Control+s")
    page.get_by_role("button", name="Use your copy in x").click()
    expect(page.locator("#saved")).to_have_text("Saved")
    assert deckkit.load("x").cards[0].text == "A chair of my own."
    expect(offer).to_be_hidden()


def test_decks_are_started_from_a_starter_a_table_and_a_pdf(visit, deck, expect):
    page = visit(deck)
    page.set_viewport_size({"width": 400, "height": 800})

    def open_dialog(files=None):
        page.get_by_label("Open or start a deck").click()
        page.get_by_role("button", name="Start a new deck").click()
        if files:
            page.get_by_label("From my files").check()
            chosen = [{"name": n, "mimeType": "text/plain", "buffer": d} for n, d in files.items()]
            page.get_by_label("Choose files").set_input_files(chosen)

    def start(title):
        page.get_by_role("button", name="Start the deck").click()
        expect(page.locator("#title")).to_have_text(title)

    open_dialog()
    page.get_by_label("Title", exact=True).fill("Pub Night")
    start("Pub Night")

    report = page.locator("#import-report")
    open_dialog({"pub_quiz.csv": b"Why ___?;Tea\nHow ___?;Cake\n"})
    report.get_by_role("button", name="White cards’ column: B, Black cards’ column: A").click()
    expect(report).to_contain_text("2 white cards, 2 black cards")
    start("Pub quiz")
    assert [card.text for card in deckkit.load("pub-quiz").sets["white"].cards] == ["Tea", "Cake"]

    open_dialog({"tiles.pdf": sheet()})
    expect(report.locator(".notice")).to_contain_text("Grid")
    expect(report).not_to_contain_text("--")
    page.get_by_label("Grid").fill("2x2")
    page.get_by_label("Card size").fill("20x30mm")
    page.keyboard.press("Enter")
    expect(report.get_by_role("heading")).to_have_text("4 cards")
    expect(report.get_by_role("img")).to_be_visible()
    assert page.locator("#start").evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    start("Tiles")
    assert len(deckkit.load("tiles").cards) == 4


def test_dropped_pictures_start_a_deck_with_the_bleed_that_is_typed(visit, deck, expect):
    page = visit(deck)
    page.get_by_label("Open or start a deck").click()
    page.get_by_role("button", name="Start a new deck").click()
    expect(page.locator("#start")).to_be_visible()
    dropped = page.evaluate_handle(
        """bytes => {
            const dropped = new DataTransfer();
            dropped.items.add(new File([new Uint8Array(bytes)], "imp.png"));
            return dropped;
        }""",
        list(png("red")),
    )
    page.dispatch_event("#start", "drop", {"dataTransfer": dropped})
    page.get_by_role("button", name="Bleed in the pictures").click()
    page.keyboard.type("2 mm\n")
    expect(page.locator("#import-report")).not_to_contain_text("bleed")
    page.get_by_role("button", name="Start the deck").click()
    expect(page.locator("#title")).to_have_text("My cards")
    assert deckkit.load(Path("my-cards")).sets["main"].picture.bleed == 2
