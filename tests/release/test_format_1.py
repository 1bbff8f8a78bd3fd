"""What the first release saved still opens, builds and means the same. See format-1/README.md."""

import json
import re
import shutil
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from support import PT, page_sizes, page_texts, run, text_of

import deckkit

RELEASED = Path(__file__).parent / "format-1"
# An edition: its deck, its language, and the pack that it needs.
EDITIONS = {
    "party-en": ("party", "en", None),
    "game-en": ("game", "en", None),
    "game-de": ("game", "de", "packs/game-de"),
    "playing-cards-en": ("playing-cards", "en", None),
    "imported-en": ("imported", "en", None),
    "imported-pl": ("imported", "pl", "packs/imported-pl"),
    "shapes-en": ("shapes", "en", None),
    "containers-en": ("containers", "en", None),
}


@pytest.fixture(autouse=True)
def _released_files(tmp_path):
    """Work on a copy. Its `settings` folder is the one that DECKKIT_CONFIG names."""
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)


def succeed(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return result


def build(edition, *options):
    """Build under --strict. Return what deckkit said, and the folder that it wrote."""
    deck, lang, pack = EDITIONS[edition]
    language = ["--lang", lang, "--pack", pack] if pack else []
    result = succeed("build", f"decks/{deck}", "--strict", *language, *options)
    return result.output, Path("build", deck, lang)


def reprint(edition):
    """Return the ids that --since prints, and those that it says to take out of the box."""
    said, folder = build(edition, "--since", f"manifests/{edition}.json", "--png", "--dpi", 72)
    printed = {path.stem for path in folder.glob("png*/[!_]*.png")}
    printed.discard("night")  # The reverse of `day`: an image, but not a card of its own.
    removed = re.findall(r"^ +([a-z0-9-]+): ", said.partition("Take these out")[2], re.M)
    return printed, set(removed)


def edit(file, old, new):
    text = Path(file).read_text("utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), "utf-8")


def read_json(file):
    return json.loads(Path(file).read_text("utf-8"))


def test_every_released_manifest_is_tested():
    assert {path.stem for path in RELEASED.glob("manifests/*")} == set(EDITIONS)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_deck_builds_the_same_cards_and_files(edition):
    _, folder = build(edition)
    released, built = read_json(f"manifests/{edition}.json"), read_json(folder / "manifest.json")
    for key in ("format", "deck", "lang", "files"):
        assert built[key] == released[key]
    assert all((folder / name).is_file() for name in released["files"])
    for key in ("id", "set", "copies"):
        assert [card[key] for card in built["cards"]] == [card[key] for card in released["cards"]]
    # The release called a card by its text, even if it had a name, and kept an icon's colons.
    for card, old in zip(built["cards"], released["cards"], strict=True):
        assert card["label"] == (
            card["fields"].get("name") or old["label"].replace(":star:", "star")
        )


@pytest.mark.parametrize("edition", EDITIONS)
def test_since_prints_nothing_of_an_unchanged_deck(edition):
    said, folder = build(edition, "--since", f"manifests/{edition}.json")
    assert "There is nothing to print" in said
    assert "Take these out" not in said
    assert list(folder.glob("cards*.pdf")) == []


@pytest.mark.parametrize(
    ("edition", "file", "old", "new", "card"),
    [
        ("party-en", "decks/party/deck.yaml", "a waistcoat", "a raincoat", "llama"),
        ("game-en", "decks/game/boats.yaml", "name: Sloop", "name: Yawl", "sloop"),
        ("game-de", "packs/game-de/pack.yaml", "**Zoll**", "**Maut**", "fort-tariff"),
        ("playing-cards-en", "decks/playing-cards/cards.yaml", "id: spades-2\n", "id: spades-2\n  back: playing\n", "spades-2"),
        ("imported-en", "decks/imported/white.yaml", "Half a map.\n", "Half a map.\n  keyword: map\n", "white-551f9db1b4"),
        ("imported-pl", "packs/imported-pl/pack.yaml", "w szopie", "w piwnicy", "black-e233755f26"),
        ("shapes-en", "decks/shapes/deck.yaml", "An answer on", "A reply on", "printed-back"),
        ("shapes-en", "decks/shapes/deck.yaml", "The night one", "The dusk one", "day"),
        ("shapes-en", "decks/shapes/art/star.svg", "#B33A28", "#B33A29", "art markup"),
        ("shapes-en", "decks/shapes/templates/gradient.svg.j2", "#A9DCE3", "#A9DCA3", "gradient"),
        ("shapes-en", "decks/shapes/templates/filter.svg.j2", '"0.5"', '"0.9"', "filter"),
        ("shapes-en", "decks/shapes/templates/faint-group.svg.j2", '"0.8"', '"0.6"', "faint-group"),
        ("shapes-en", "decks/shapes/templates/nested-groups.svg.j2", "(0 4)", "(0 4.1)", "nested-groups"),
    ],
)  # fmt: skip
def test_since_prints_only_what_an_edit_changed(edition, file, old, new, card):
    edit(file, old, new)
    assert reprint(edition) == (set(card.split()), set(card.split()))


@pytest.mark.parametrize("deck", ["shapes", "containers"])
def test_since_sees_a_changed_word_in_every_shape_of_template(deck):
    edit(f"decks/{deck}/deck.yaml", " one", " two")
    every_card = {card["id"] for card in read_json(f"manifests/{deck}-en.json")["cards"]}
    assert reprint(f"{deck}-en") == (every_card, every_card)


def test_since_prints_only_the_added_copies():
    edit("decks/shapes/deck.yaml", "copies: 3", "copies: 5")
    _, folder = build("shapes-en", "--since", "manifests/shapes-en.json", "--layout", "fronts")
    printed = re.findall("The .*? one", text_of(folder / "cards-a4-fronts-partial.pdf"))
    assert printed == ["The whole again one"] * 2


def test_a_pack_translates_the_cards_the_booklet_and_the_box():
    _, folder = build("game-de")
    assert "LANGSCHIFF" in text_of(folder / "cards-a4.pdf")
    assert "Deckt die Boote gleichzeitig auf." in text_of(folder / "rules.pdf")
    assert "30 Karten" in text_of(folder / "box-a4.pdf")


def test_a_packs_forms_fill_its_blanks():
    options = ("--lang", "pl", "--pack", "packs/imported-pl", "--count", 200, "--seed", 1)
    assert "Nie ma tu pożyczonej drabiny!" in succeed("deal", "decks/imported", *options).stdout


def counts(pack):
    status = succeed("lang", "status", "decks/game", "--pack", pack, "--json")
    (row,) = json.loads(status.stdout)["languages"]
    return row["translated"], row["stale"], row["errors"]


def test_a_pack_goes_stale_only_where_its_source_changes():
    assert counts("packs/game-de") == (63, 0, 0)
    edit("decks/game/boats.yaml", "name: Sloop", "name: Yawl")
    edit("decks/game/rules.md", "Shuffle the ports", "Mix the ports")
    succeed("lang", "update", "decks/game", "de", "--pack", "packs/game-de")
    assert counts("packs/game-de") == (61, 2, 0)


@pytest.mark.parametrize("worksheet", ["game-de.po", "game-de.xlsx"])
def test_a_worksheet_gives_back_its_pack(worksheet):
    _, folder = build("game-de")
    expected = {pdf: text_of(pdf) for pdf in folder.glob("*.pdf")}
    shutil.rmtree("packs/game-de")
    succeed(
        "lang", "import", "decks/game", "de", f"worksheets/{worksheet}", "--pack", "packs/game-de"
    )
    assert counts("packs/game-de") == (63, 0, 0)
    build("game-de")
    assert {pdf: text_of(pdf) for pdf in folder.glob("*.pdf")} == expected


def test_a_saved_printer_means_the_flags_that_saved_it():
    flags = ("--paper", "letter", "--flip", "short", "--margin", 5, "--offset", "1.5,-0.75")
    _, folder = build("imported-en", "--parts", "cards", *flags)
    expected = (folder / "cards-letter.pdf").read_bytes()
    shutil.rmtree(folder)
    build("imported-en", "--parts", "cards", "--printer", "laser")
    assert (folder / "cards-letter.pdf").read_bytes() == expected


@pytest.mark.parametrize("vendor", ["corner-shop", "settings/vendors/corner-shop.yaml"])
def test_a_pdf_vendor_sets_the_bleed_order_condition_and_spot_colours(vendor):
    _, folder = build("imported-en", "--press", vendor, "--parts", "cards,box")
    cards, box = (folder / "press-corner-shop" / name for name in ("cards.pdf", "box.pdf"))
    with pikepdf.open(cards) as pdf:
        page = pdf.pages[0]
        assert float(page.TrimBox[0] - page.BleedBox[0]) * PT == pytest.approx(2, abs=0.01)
        assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "FOGRA51"
    assert "A borrowed ladder." in page_texts(cards)[1]
    with pikepdf.open(box) as pdf:
        spaces = pdf.pages[0].Resources.ColorSpace.values()
        assert {str(space[1]) for space in spaces} == {"/Knife", "/Score"}


def test_an_image_vendor_sets_the_canvas():
    _, folder = build("imported-en", "--press", "picture-shop")
    with Image.open(folder / "press-picture-shop/001-white-8cbc4b75e2.png") as image:
        assert image.size == (825, 1125)


# The Python API, as docs/commands.md gave it at the release.


@pytest.mark.parametrize("deck", ["decks/party", Path("decks/party"), "decks/party/deck.yaml"])
def test_load(deck):
    loaded = deckkit.load(deck)
    assert (loaded.name, loaded.title, loaded.language) == ("party", "Office Party", "en")
    cards = [(card.id, card.set, card.text, card.copies) for card in loaded.cards]
    assert cards[0] == ("black-eebde94424", "black", "Why did the meeting run late?", 1)
    assert ("llama", "white", "A llama in a waistcoat.", 1) in cards
    assert sum(card.copies for card in loaded.cards) == 63


def test_load_finds_a_bundled_deck():
    assert deckkit.load("kings-and-peasants").name == "kings-and-peasants"


def test_check_returns_what_json_prints_and_writes_nothing():
    assert deckkit.check(deckkit.load("decks/game"), lang="de", pack="packs/game-de") == []
    edit("decks/party/deck.yaml", "Synergy.", "Synergy. " * 200)
    (problem,) = deckkit.check("decks/party")
    (printed,) = json.loads(run("check", "decks/party", "--json").stdout)["problems"]
    assert (problem.severity, problem.code, problem.line) == ("error", "overflow", 61)
    assert Path(problem.file).samefile("decks/party/deck.yaml")
    assert Path(printed["file"]).samefile(problem.file)
    for key in ("severity", "code", "message", "line", "card", "lang", "hint"):
        assert getattr(problem, key) == printed[key] is not None
    assert not Path("build").exists()


@pytest.mark.parametrize(
    ("options", "file"),
    [
        ({}, "cards-a4.pdf"),
        ({"pdf": True, "paper": "letter", "layout": "fold"}, "cards-letter-fold.pdf"),
        ({"printer": "laser", "fill_sheets": True, "ink_saver": True}, "cards-letter-ink-saver.pdf"),
        ({"flip": "short", "offset": "1,-1", "margin": 5, "bleed": 1, "gap": 2, "marks": "ticks"}, "cards-a4.pdf"),
        ({"only": "black", "draft": True}, "cards-a4-partial-draft.pdf"),
        ({"parts": "box", "box": "tray", "stock": "sleeved", "skip_faulty": True}, "box-a4.pdf"),
        ({"png": True, "dpi": 72}, "png/white-551f9db1b4.png"),
        ({"tts": True, "tts_url": "https://example.org/cards", "dpi": 72}, "tts/imported.json"),
        ({"press": "corner-shop"}, "press-corner-shop/cards.pdf"),
    ],
)  # fmt: skip
def test_build_takes_the_flags_as_options(options, file):
    options = {"parts": "cards", **options}
    built = deckkit.build(deckkit.load("decks/imported"), out=Path("api"), **options)
    assert built.problems == []
    assert Path("api/imported/en", file).resolve() in [path.resolve() for path in built.files]
    flags = [
        f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
        for name, value in options.items()
    ]
    _, folder = build("imported-en", *flags)
    assert Path("api/imported/en", file).read_bytes() == (folder / file).read_bytes()


def test_build_takes_a_pack_and_a_manifest():
    edit("packs/imported-pl/pack.yaml", "w szopie", "w piwnicy")
    deckkit.build("decks/imported", pack="packs/imported-pl", since="manifests/imported-pl.json")
    sheets = "build/imported/pl/cards-a4-partial.pdf"
    assert "Co jest w piwnicy?" in text_of(sheets)
    assert len(page_sizes(sheets)) == 2


@pytest.mark.parametrize("function", [deckkit.load, deckkit.build])
def test_a_deck_with_errors_raises_deck_error(function):
    edit("decks/party/deck.yaml", "language: en", "langauge: en")
    with pytest.raises(deckkit.DeckError) as raised:
        function("decks/party")
    assert [(each.code, each.line) for each in raised.value.problems] == [("unknown-key", 4)]
    assert not Path("build").exists()


@pytest.mark.parametrize("options", [{"paper": "a44"}, {"icc": "no-such.icc", "press": "generic"}])
@pytest.mark.parametrize("function", [deckkit.check, deckkit.build])
def test_a_senseless_option_raises_value_error(function, options):
    with pytest.raises(ValueError, match=next(iter(options.values()))):
        function("decks/imported", **options)


def test_a_file_that_cannot_be_written_raises_os_error():
    Path("taken").write_text("a file, not a folder")
    with pytest.raises(OSError, match="taken"):
        deckkit.build("decks/imported", out="taken", parts="cards")
