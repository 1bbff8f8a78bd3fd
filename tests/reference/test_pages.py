"""Pages of every kind look as their reference pictures do. `make references` renews those."""

from functools import reduce
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pytest
from PIL import Image, ImageChops
from support import PT, render, run

HERE = Path(__file__).parent
PICTURES, DIFFERENCES = HERE / "pictures", HERE / "differences"
STARTERS = ("party", "playing-cards", "game")
PIXELS_PER_MM = 3
# Pages are drawn larger and then averaged, which evens out how a renderer smooths edges.
OVERSAMPLING = 3
# Of 255, in any channel of any pixel. The references' palettes use up about half of it.
TOLERANCE = 32


class Page(NamedTuple):
    command: str
    file: str
    number: int = 1


KINGS = "build kings-and-peasants --only hearts-q,spades-k,diamonds-j,clubs-6"
POLISH_KINGS = f"{KINGS} --lang pl --pdf --png --parts cards,rules,box"
PARTY = "build party --paper letter"
GAME = "build game --pdf --png --bleed 3 --press generic --layout fold --only longship,ports --parts cards,rules"
PAGES = {
    "duplex-fronts-pl": Page(POLISH_KINGS, "cards-a4-partial.pdf"),
    "duplex-backs-pl": Page(POLISH_KINGS, "cards-a4-partial.pdf", 2),
    "duplex-fronts-letter": Page(PARTY, "cards-letter.pdf"),
    "duplex-backs-offset": Page("build party --parts cards --paper a5 --flip short --offset 1.5,-1", "cards-a5.pdf", 2),
    "fold": Page(GAME, "cards-a4-fold-partial.pdf", 2),
    "ink-saver-hu": Page("build gentlemens-cards --lang hu --parts cards --ink-saver --only black", "cards-a4-ink-saver-partial.pdf"),
    "ink-saver-art": Page(f"{KINGS} --parts cards --paper a5 --ink-saver", "cards-a5-ink-saver-partial.pdf"),
    "card-court-pl": Page(POLISH_KINGS, "png-partial/hearts-q.png"),
    "card-pips": Page("build playing-cards --png --only clubs-7", "png-partial/clubs-7.png"),
    "card-with-bleed": Page(GAME, "png-partial/longship.png"),
    "rules-cover-pl": Page(POLISH_KINGS, "rules-partial.pdf"),
    "rules-page-pl": Page(POLISH_KINGS, "rules-partial.pdf", 4),
    "rules-cover": Page(PARTY, "rules.pdf"),
    "rules-table": Page(PARTY, "rules.pdf", 4),
    "booklet-sheet": Page(GAME, "booklet-a4-partial.pdf"),
    "tuck-box-pl": Page(POLISH_KINGS, "box-a4-partial.pdf"),
    "tuck-box": Page(PARTY, "box-letter.pdf"),
    "tray-box": Page("build gentlemens-cards --parts box --box tray", "box-a4.pdf"),
    "press-card": Page(GAME, "press-generic-partial/cards-63x88mm.pdf"),
    "press-box": Page("build playing-cards --press generic --parts box", "press-generic/box.pdf"),
    "tts-sheet": Page("build game --tts --dpi 150 --only ports", "tts-partial/01-ports-faces.png"),
    "calibration-front": Page("calibrate", "calibration-a4.pdf"),
    "calibration-back": Page("calibrate", "calibration-a4.pdf", 2),
}  # fmt: skip


@pytest.fixture(scope="session")
def output_of(tmp_path_factory):
    """Return the file that a page is in. Each command runs once, however many pages it has."""
    folders = {}

    def output(page):
        if page.command not in folders:
            for name in set(STARTERS) & set(page.command.split()):
                assert run("new", name, "--from", name).exit_code == 0
            out = tmp_path_factory.mktemp("reference")
            result = run(*page.command.split(), "--out", out)
            assert result.exit_code == 0, result.output
            folders[page.command] = out
        (file,) = folders[page.command].rglob(page.file)
        return file

    return output


def picture_of(file, number=1):
    if file.suffix == ".pdf":
        return render(file, number - 1, PIXELS_PER_MM * OVERSAMPLING).reduce(OVERSAMPLING)
    with Image.open(file) as image:
        return image.convert("RGB").reduce(OVERSAMPLING)


def difference(expected, actual):
    """Return each pixel's largest difference in any channel."""
    return reduce(ImageChops.lighter, ImageChops.difference(expected, actual).split())


def mismatch(name, actual, folder=DIFFERENCES):
    """Say how a picture differs from its reference, and draw that. Return None if it does not."""
    if not (PICTURES / f"{name}.png").is_file():
        return "there is no reference picture"
    with Image.open(PICTURES / f"{name}.png") as stored:
        expected = stored.convert("RGB")
    # Cropping to a larger size pads, so that pictures of two sizes can be compared.
    width, height = map(max, expected.size, actual.size)
    pair = [each.crop((0, 0, width, height)) for each in (expected, actual)]
    changed = difference(*pair).point(lambda level: 255 if level > TOLERANCE else 0)
    if expected.size == actual.size and not changed.getbbox():
        return None
    marked = pair[1].convert("L").point(lambda level: 192 + level // 4).convert("RGB")
    marked.paste("red", mask=changed)
    sheet = Image.new("RGB", (3 * width, height))
    for index, each in enumerate([*pair, marked]):
        sheet.paste(each, (index * width, 0))
    folder.mkdir(exist_ok=True)
    sheet.save(path := folder / f"{name}.png")
    return (
        f"{changed.histogram()[255]} pixels differ. Before, after and the difference are in {path}"
    )


def save_reference(name, picture):
    # A palette keeps the file small.
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        PICTURES / f"{name}.png", optimize=True
    )


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_like_its_reference(name, output_of, request):
    actual = picture_of(output_of(PAGES[name]), PAGES[name].number)
    if request.config.getoption("--renew-references") and mismatch(name, actual):
        save_reference(name, actual)
    if found := mismatch(name, actual):
        pytest.fail(f"{name}: {found}. If that is meant, run: make references", pytrace=False)


def test_every_reference_picture_is_in_use():
    assert {path.stem for path in PICTURES.iterdir()} == set(PAGES)


@pytest.mark.parametrize(("x", "y"), [(0.3, 0), (0, 0.3)])
@pytest.mark.parametrize("name", ["rules-cover", "rules-page-pl", "calibration-front"])
def test_a_shift_of_0_3_mm_is_seen(name, x, y, output_of, tmp_path):
    with pikepdf.open(output_of(PAGES[name])) as pdf:
        shift = f"1 0 0 1 {x / PT} {y / PT} cm\n".encode()
        pdf.pages[PAGES[name].number - 1].contents_add(shift, prepend=True)
        pdf.save("shifted.pdf")
    assert mismatch(name, picture_of(Path("shifted.pdf"), PAGES[name].number), tmp_path)


@pytest.mark.parametrize(
    ("old", "new"),
    [("run late", "run lame"), ("strings:\n", "strings:\n  sheet-ruler: 60 mm at actual size\n")],
    ids=["on a card", "in the smallest type"],
)
def test_a_changed_word_is_seen_and_pictured(old, new, tmp_path):
    run("new", "party")
    deck = Path("party/deck.yaml")
    deck.write_text(deck.read_text("utf-8").replace(old, new), "utf-8")
    run("build", "party", "--paper", "letter", "--parts", "cards")
    actual = picture_of(Path("build/party/en/cards-letter.pdf"))
    path = tmp_path / "duplex-fronts-letter.png"
    assert str(path) in mismatch("duplex-fronts-letter", actual, tmp_path)
    with Image.open(path) as sheet:
        red = {color: count for count, color in sheet.getcolors(1 << 24)}[255, 0, 0]
    assert 0 < red < actual.width * actual.height / 100
