"""Cutting a print-and-play PDF into cards."""

import io
from pathlib import Path

import pikepdf
import pytest
import yaml
from PIL import Image
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from support import run, write

import deckkit
from deckkit.pictures import pdf_trial

# Each side has a colour of its own, and a black flag at its top left.
FRONTS = [(200, 40 * n, 40) for n in range(5)]
BACKS = [(40, 40 * n, 200) for n in range(5)]
SHEETS = "--grid 2x2 --size 20x30mm"


def side(path):
    """Return a picture's colour, and which of its corners have the flag."""
    with Image.open(path) as opened:
        image = opened.convert("RGB")
    corners = {"top left": (1, 1), "top right": (7, 1), "foot left": (1, 7), "foot right": (7, 7)}
    at = {n: (image.width * x // 8, image.height * y // 8) for n, (x, y) in corners.items()}
    flags = [name for name, point in at.items() if max(image.getpixel(point)) < 30]
    return image.getpixel((image.width // 2, image.height // 2)), *flags


def imported(arguments):
    """Import, then return what was said, and the fronts and backs that the deck prints."""
    result = run("import", *arguments.split(), "--out", "mine")
    assert result.exit_code == 0, result.output
    deck = deckkit.load("mine")
    assert deck.problems == ()
    fronts = [side(Path("mine", card.template.value)) for card in deck.cards]
    backs = [card.back or deck.sets["main"].back for card in deck.cards]
    return result.output, fronts, [side(Path("mine", back.value)) for back in backs if back]


def upright(colors):
    return [(color, "top left") for color in colors]


def refused(arguments, status=2):
    result = run("import", *arguments.split(), "--out", "mine")
    assert (result.exit_code, Path("mine").exists()) == (status, False), result.output
    return " ".join(result.output.split())


def draw(canvas, color, x, y, width=20, height=30):
    canvas.setFillColorRGB(*(level / 255 for level in color))
    canvas.rect(x * mm, y * mm, width * mm, height * mm, stroke=0, fill=1)
    canvas.setFillGray(0)
    canvas.rect((x + 1) * mm, (y + height * 0.8) * mm, width / 5 * mm, height / 6 * mm, 0, 1)


def sheets(backs="duplex", left=15, top=15, gap=0, designs=BACKS, **settings):
    """Write five cards on 70 x 90 mm pages, with cutting lines and a caption in the last row."""
    canvas = Canvas("a.pdf", (70 * mm, 90 * mm), invariant=True, **settings)
    for first in (0, 4):
        for is_back in (False, True) if backs else (False,):
            for index, color in enumerate((designs if is_back else FRONTS)[first : first + 4]):
                x, y = left + index % 2 * (20 + gap), 60 - top - index // 2 * (30 + gap)
                draw(canvas, color, 50 - x if is_back and backs == "duplex" else x, y)
            if first and not is_back:
                canvas.setLineWidth(0.3)
                for x in (left, left + 20 + gap):
                    canvas.rect(x * mm, (30 - top - gap) * mm, 20 * mm, 30 * mm)
                canvas.setFont("Helvetica", 6)
                canvas.drawCentredString(35 * mm, (33.5 - top - gap) * mm, "Page two of two")
            canvas.showPage()
    canvas.save()


@pytest.mark.parametrize("flip", ["long", "short"])
def test_deckkits_own_sheets_come_back_as_they_went_in(flip):
    pictures = {}
    for index, colors in enumerate(zip(FRONTS, BACKS, strict=True)):
        for name, color in zip((f"{index}.png", f"{index}-back.png"), colors, strict=True):
            image, file = Image.new("RGB", (240, 360), color), io.BytesIO()
            image.paste("black", (12, 12, 60, 72))
            image.save(file, "PNG")
            pictures[f"scans/{name}"] = file.getvalue()
    write("deck", {"deck.yaml": "card: {size: 20x30mm}\nsets: {a: {cards: scans}}", **pictures})
    built = deckkit.build("deck", parts="cards", paper="60x90mm", flip=flip, margin=2)
    said, fronts, backs = imported(f"{built.files[0]} {SHEETS}")
    assert (fronts, backs) == (upright(FRONTS), upright(BACKS))
    assert "Skipped 3 empty cells" in said
    assert "does not match" not in said


@pytest.mark.parametrize(
    ("layout", "options"),
    [
        ({"backs": "next"}, "--backs next"),
        ({"left": 6, "top": 20, "gap": 3}, "--backs duplex --origin 6,20 --gap 3"),
    ],
)
def test_another_programs_sheets(layout, options):
    sheets(**layout)
    said, fronts, backs = imported(f"a.pdf {SHEETS} {options}")
    assert (fronts, backs) == (upright(FRONTS), upright(BACKS))
    assert "does not match" not in said


@pytest.mark.parametrize("rotation", [90, 270])
def test_turned_pages_with_offset_boxes(rotation):
    sheets()
    with pikepdf.open("a.pdf") as pdf:
        for page in pdf.pages:
            page.contents_add(b"1 0 0 1 100 200 cm\n", prepend=True)
            page.MediaBox, page.Rotate = [50, 50, 900, 900], rotation
            page.CropBox = [100, 200, 100 + 70 * mm, 200 + 90 * mm]
        pdf.save("b.pdf")
    assert "--flip short" in refused(f"b.pdf {SHEETS} --backs duplex")
    _, fronts, backs = imported(f"b.pdf {SHEETS} --backs duplex --flip long")
    assert (fronts, backs) == (upright(FRONTS), upright(BACKS))


def test_chosen_pages_keep_print_quality_and_share_their_back():
    sheets(designs=BACKS[:1] * 5)
    imported(f"a.pdf {SHEETS} --pages 1-2 --backs duplex")
    names = sorted(path.name for path in Path("mine/cards").iterdir())
    assert names == ["back.png", *(f"card-00{n}.png" for n in range(1, 5))]
    with Image.open("mine/cards/card-001.png") as image:
        assert image.width / 20 * 25.4 > 400


def test_the_proof_shows_a_wrong_grid_and_the_marks_give_the_right_one():
    sheets(backs=None, left=12, top=18)
    said, _, _ = imported(f"a.pdf {SHEETS} --pages 1")
    assert "does not match the marks and edges of page 1" in said
    origin = said.partition("--origin ")[2].rpartition("--origin ")[2].split(".\n")[0]
    assert list(map(float, origin.split(","))) == pytest.approx([12, 18], abs=0.15)
    with Image.open("mine/proof.png") as proof:
        row = [proof.getpixel((x, proof.height // 3)) for x in range(proof.width)]
    card, cut = row.index(FRONTS[0]), row.index((230, 0, 126))
    assert (cut - card) / (row.count(FRONTS[0]) + 4) * 20 == pytest.approx(3, abs=0.5)


def test_a_card_a_page_with_marks_outside_its_trim_box():
    canvas = Canvas("a.pdf", (50 * mm, 60 * mm))
    canvas.setTrimBox([15 * mm, 10 * mm, 35 * mm, 40 * mm])
    canvas.setBleedBox([13 * mm, 8 * mm, 37 * mm, 42 * mm])
    for color in (FRONTS[0], BACKS[0], FRONTS[1], BACKS[1]):
        draw(canvas, color, 13, 8, 24, 34)
        canvas.showPage()
    canvas.save()
    _, fronts, backs = imported("a.pdf --backs next")
    assert (fronts, backs) == (upright(FRONTS[:2]), upright(BACKS[:2]))
    deck = yaml.safe_load(Path("mine/deck.yaml").read_text())
    assert (deck["card"]["size"], deck["sets"]["main"]["picture"]) == ("20x30mm", {"bleed": "2mm"})


def test_following_the_hint_cuts_a_sheet_of_usual_cards():
    canvas = Canvas("a.pdf", (148 * mm, 210 * mm))
    for index, color in enumerate(FRONTS[:4]):
        draw(canvas, color, 11 + index % 2 * 63, 105 - index // 2 * 88, 63, 88)
    canvas.save()
    hint = refused("a.pdf").rpartition("It looks like ")[2].rstrip(".")
    assert hint == "--grid 2x2 --size euro-poker"
    assert imported(f"a.pdf {hint}")[1] == upright(FRONTS[:4])


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("--size 20x30mm", "--grid"),
        ("--grid 2x2", "--size"),
        ("--grid 4x4 --size 20x30mm", "do not fit page 1"),
        (SHEETS, "--backs duplex"),
        (f"{SHEETS} --backs duplex --flip short", "not behind their fronts"),
        (f"{SHEETS} --backs duplex --pages 2-", "--pages"),
        (f"{SHEETS} --pages 1-9", "has 4 pages"),
        (f"{SHEETS} --pages 3-1", "--pages must be"),
        (f"{SHEETS} --origin 5", "--origin must be"),
        (f"{SHEETS} --backs sometimes", "none, next, duplex"),
        ("--grid 0x3", "--grid must be"),
        ("--gap 2", "--grid"),
        ("--size 2.5x3.5", "For inches"),
    ],
)
def test_where_it_cannot_tell_it_names_the_option(options, named):
    sheets(designs=BACKS[:1] * 5)
    assert named in refused(f"a.pdf {options}")


def vast():
    with pikepdf.new() as pdf:
        pdf.add_blank_page(page_size=(14400, 14400))
        pdf.save("a.pdf")


def with_vast_picture():
    with pikepdf.new() as pdf:
        page = pdf.add_blank_page(page_size=(180, 252))
        size = {"Width": 60_000, "Height": 60_000, "BitsPerComponent": 8}
        kind = {"Subtype": pikepdf.Name.Image, "ColorSpace": pikepdf.Name.DeviceGray}
        page.add_resource(pikepdf.Stream(pdf, b"0", **size, **kind), pikepdf.Name.XObject, "/A")
        page.contents_add(b"180 0 0 252 0 0 cm /A Do")
        pdf.save("a.pdf")


def with_damaged_page():
    sheets()
    with pikepdf.open("a.pdf", allow_overwriting_input=True) as pdf:
        pdf.pages[0].Contents.write(b"x\x9c" + b"\xff" * 40, filter=pikepdf.Name.FlateDecode)
        pdf.save()


def cut_short():
    sheets()
    Path("a.pdf").write_bytes(Path("a.pdf").read_bytes()[:-200])


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: sheets(encrypt="secret"), "error[bad-value]: 'a.pdf' is encrypted"),
        (with_damaged_page, "error[bad-value]: 'a.pdf' is damaged"),
        (cut_short, "error[bad-value]: 'a.pdf' is damaged"),
        (lambda: Path("a.pdf").write_text("<html>Not found</html>"), "is not a PDF"),
        (vast, "error[limit]: page 1 of 'a.pdf' is 5080 x 5080 mm"),
        (with_vast_picture, "error[limit]: page 1 of 'a.pdf' has a picture of more than"),
    ],
)
def test_an_unusable_pdf_is_a_problem_when_imported_and_when_printed(make, said):
    make()
    assert said in refused("a.pdf", status=1)
    write(".", {"deck.yaml": "sets: {a: {cards: a.pdf}}"})
    result = run("build", "--parts", "cards")
    assert (result.exit_code, said in result.output, Path("build").exists()) == (1, True, False)


def test_drawings_that_repeat_each_other_without_end_are_refused(monkeypatch):
    monkeypatch.setattr(pdf_trial, "MOST_SECONDS", 0.2)
    with pikepdf.new() as pdf:
        kind = {"Subtype": pikepdf.Name.Form, "BBox": [0, 0, 9, 9]}
        form = pikepdf.Stream(pdf, b"0 0 9 9 re f", **kind)
        for _ in range(12):
            form = pikepdf.Stream(pdf, b"/A Do " * 10, Resources={"/XObject": {"/A": form}}, **kind)
        page = [pdf.add_blank_page(page_size=(180, 252)) for _ in range(2)][1]
        page.add_resource(form, pikepdf.Name.XObject, "/A")
        page.contents_add(b"/A Do")
        pdf.save("a.pdf")
    assert "error[limit]: page 2 of 'a.pdf' has too much" in refused("a.pdf", status=1)


def test_scripts_and_links_do_not_reach_the_sheets():
    canvas = Canvas("a.pdf", (20 * mm, 30 * mm))
    draw(canvas, FRONTS[0], 0, 0)
    canvas.linkURL("elsewhere.html", (0, 0, 20, 20), thickness=0)
    canvas.save()
    with pikepdf.open("a.pdf") as pdf:
        pdf.Root.OpenAction = {"/S": pikepdf.Name.JavaScript, "/JS": "app.alert('run')"}
        pdf.save("b.pdf")
    assert imported("b.pdf")[1] == upright(FRONTS[:1])
    with pikepdf.open(deckkit.build("mine", parts="cards").files[0]) as printed:
        assert "/OpenAction" not in printed.Root
        assert all("/Annots" not in page for page in printed.pages)


def test_one_page_of_backs_for_all():
    sheets(designs=BACKS[:1] * 5)
    assert "--backs last" in refused(f"a.pdf {SHEETS} --pages 1,3,2 --backs duplex")
    _, fronts, backs = imported(f"a.pdf {SHEETS} --pages 1,3,2 --backs last")
    assert (fronts, backs) == (upright(FRONTS), upright(BACKS[:1] * 5))
