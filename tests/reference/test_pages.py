"""Pages of every kind look as their reference pictures do. `make references` renews those."""

from pathlib import Path
from typing import NamedTuple

import pikepdf
import pytest
from PIL import Image
from reference_pictures import OVERSAMPLING, assert_matches, mismatch
from support import PT, render, run

PICTURES = Path(__file__).parent / "pictures"
STARTERS = ("party", "playing-cards", "game")
PIXELS_PER_MM = 3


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


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_like_its_reference(name, output_of, request):
    actual = picture_of(output_of(PAGES[name]), PAGES[name].number)
    assert_matches(PICTURES / f"{name}.png", actual, request.config)


def test_every_reference_picture_is_in_use():
    assert {path.stem for path in PICTURES.iterdir()} == set(PAGES)


@pytest.mark.parametrize(("x", "y"), [(0.3, 0), (0, 0.3)])
@pytest.mark.parametrize("name", ["rules-cover", "rules-page-pl", "calibration-front"])
def test_a_shift_of_0_3_mm_is_seen(name, x, y, output_of, tmp_path):
    with pikepdf.open(output_of(PAGES[name])) as pdf:
        shift = f"1 0 0 1 {x / PT} {y / PT} cm\n".encode()
        pdf.pages[PAGES[name].number - 1].contents_add(shift, prepend=True)
        pdf.save("shifted.pdf")
    shifted = picture_of(Path("shifted.pdf"), PAGES[name].number)
    assert mismatch(PICTURES / f"{name}.png", shifted, tmp_path)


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
    assert str(path) in mismatch(PICTURES / path.name, actual, tmp_path)
    with Image.open(path) as sheet:
        red = {color: count for count, color in sheet.getcolors(1 << 24)}[255, 0, 0]
    assert 0 < red < actual.width * actual.height / 100
