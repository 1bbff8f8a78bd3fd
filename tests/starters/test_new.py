import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import ImageDraw, ImageStat
from support import page_texts, render, run, text_of

import deckkit
from deckkit import checks, options, pipeline, resources, starters
from deckkit.compose.faces import Faces
from deckkit.compose.renderer import FaceRenderer
from deckkit.drawing.model import Lettering, Page, leaves
from deckkit.output import raster
from deckkit.units import Rect

OWN = ("party", "playing-cards", "game")


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in Path(folder).rglob("*") if p.is_file()}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Start and build each starter once, as a user would."""
    root = tmp_path_factory.mktemp("starters")

    def output(name):
        if not (root / name).exists():
            assert run("new", root / name, "--from", name).exit_code == 0
            result = run("build", root / name, "--strict", "--paper", "a4", "--out", root / "out")
            assert result.exit_code == 0, result.output
        return root / "out" / name / "en"

    return output


def faces_of(name, **settings):
    deck = deckkit.load(starters.folders()[name])
    return deck, Faces(FaceRenderer(deck, checks.review(deck), **settings))


def page_of(face):
    return Page(face.size, (face.picture,))


def test_the_default_is_the_party_deck_and_its_printed_command_works():
    result = run("new", "Zażółć party")
    assert deckkit.load("Zażółć party").rules == "gentlemens-cards"
    command = result.stdout.partition("run: deckkit ")[2]
    assert run(*shlex.split(command), "--parts", "box").exit_code == 0


def test_the_party_deck_serves_four(built):
    assert "3–4 players" in text_of(built("party") / "box-a4.pdf").lower()
    assert "A llama in a waistcoat." in text_of(built("party") / "cards-a4.pdf")


def test_the_game_prints_its_stats_copies_rules_and_two_sizes(built):
    cards = text_of(built("game") / "cards-a4.pdf")
    assert cards.count("CLIPPER 2 6 4 3 SAILING BOAT · RACER • Nimble") == 4
    assert cards.count("GULL POINT MOST SPEED WINS") == 1
    assert not re.search(r":\w+:|\*", cards + text_of(built("game") / "rules.pdf"))
    assert "24 boats" in text_of(built("game") / "rules.pdf")
    deck, faces = faces_of("game")
    boat, port = (faces.back(deck.faces[card_id]) for card_id in ("sloop", "gull-point"))
    assert (boat.size, port.size) == ((63, 88), (87, 56))


def test_the_pack_has_54_cards_on_six_sheets(built):
    pages = page_texts(built("playing-cards") / "cards-a4.pdf")
    assert len(pages) == 12
    assert "".join(pages).replace(" ", "").count("JOKER") == 4


def test_each_number_card_shows_that_many_pips():
    deck, faces = faces_of("playing-cards")
    for rank in range(2, 11):
        suit = ("spades", "hearts", "clubs", "diamonds")[rank % 4]
        image = raster.pixels(page_of(faces.front(deck.faces[f"{suit}-{rank}"])), dpi=4 * 25.4)
        field = image.crop((44, 0, 210, 355)).convert("L").point(lambda v: 255 * (v < 200))
        pips = 0
        while (first := field.tobytes().find(255)) >= 0:
            ImageDraw.floodfill(field, (first % field.width, first // field.width), 0)
            pips += 1
        assert pips == rank


def test_the_packs_back_is_the_same_upside_down():
    deck, faces = faces_of("playing-cards")
    assert raster.is_two_way(page_of(faces.back(deck.cards[0])))


@pytest.mark.parametrize("name", OWN)
def test_card_text_stays_three_millimetres_inside_the_trim(name):
    deck, faces = faces_of(name)
    for card in deck.cards:
        face = faces.front(card)
        boxes = [
            matrix.bounds(
                Rect(n.x, n.y - n.size * 0.7, sum(w.width for w in n.words) * n.size, n.size * 0.9)
            )
            for n, matrix in leaves(face.picture.children)
            if isinstance(n, Lettering)
        ]
        assert boxes
        assert all(map(Rect(0, 0, *face.size).grown(-3).holds, boxes)), card.id


@pytest.mark.parametrize("name", OWN)
def test_the_ink_saver_lightens_every_part(name, built, tmp_path):
    saving = replace(options.read(paper="a4"), ink_saver=True)
    [plan] = pipeline.plans(deckkit.load(starters.folders()[name]), saving, to_write=True)
    assert plan.problems == []
    written = pipeline.write(plan, tmp_path)
    for part, page in (("cards", 1), ("rules", 0), ("box", 0)):
        files = (written, sorted(built(name).iterdir()))
        saved, full = (
            255 - ImageStat.Stat(render(file, page, per_mm=2).convert("L")).mean[0]
            for file in (next(f for f in each if f.match(f"{part}*.pdf")) for each in files)
        )
        assert saved < 0.6 * full, part


@pytest.mark.parametrize("size", ["bridge", "mini", "jumbo"])
def test_the_pack_suits_the_sizes_that_its_comment_names(size):
    run("new", "pack", "--from", "playing-cards")
    file = Path("pack/deck.yaml")
    file.write_bytes(file.read_bytes().replace(b"size: poker", b"size: " + size.encode()))
    assert deckkit.check("pack", paper="a4") == []


@pytest.mark.parametrize("name", ["gentlemens-cards", "kings-and-peasants"])
def test_a_bundled_deck_is_copied_whole(name):
    assert run("new", "mine", "--from", name).exit_code == 0
    assert files_in("mine") == files_in(resources.DECKS / name)


@pytest.mark.parametrize("taken", ["deck.yaml", "rules.md", "art/icons/coin.svg"])
def test_nothing_is_written_if_any_file_is_there(taken):
    file = Path("mine", taken)
    file.parent.mkdir(parents=True)
    file.write_bytes(b"mine")
    result = run("new", "mine", "--from", "game")
    assert result.exit_code == 2
    assert f"{file} already exists" in result.stderr
    assert files_in("mine") == {Path(taken): b"mine"}


def test_other_files_in_the_folder_are_left_alone():
    Path("notes.txt").write_bytes(b"mine")
    assert run("new", ".").exit_code == 0
    assert files_in(".").keys() == {Path("notes.txt"), Path("deck.yaml")}


def test_a_file_in_the_way_is_told():
    Path("mine").write_bytes(b"mine")
    assert run("new", "mine").exit_code == 2
    assert run("new", "mine/inner").exit_code == 3
    assert files_in(".") == {Path("mine"): b"mine"}


def test_an_unknown_starter_gets_the_nearest():
    result = run("new", "mine", "--from", "playing")
    assert (result.exit_code, Path("mine").exists()) == (2, False)
    assert "Did you mean 'playing-cards'?" in result.stderr


def test_help_lists_every_starter():
    listed = re.findall(r"^    ([a-z-]+)  ", run("new", "--help").stdout, re.M)
    assert sorted(listed) == sorted(starters.folders())
