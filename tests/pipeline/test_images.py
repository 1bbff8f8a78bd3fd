"""PNG images and Tabletop Simulator."""

import json
from pathlib import Path

import pytest
from PIL import Image
from support import deck_yaml, run

import deckkit

SWATCH = '<svg><rect x="-9" y="-9" width="99" height="199" fill="rgb({}, {{{{ card.shade }}}}, 0)"/></svg>'


@pytest.fixture
def swatches(make_deck):
    def make(count, back="back", extra=""):
        cards = [f"id: c{n}\nshade: {n}\ntemplate: face\nback: {back}{extra}" for n in range(count)]
        templates = {
            "templates/face.svg.j2": SWATCH.format(200),
            "templates/own.svg.j2": SWATCH.format(100),
        }
        return make_deck(deck_yaml("title: Swatches\ncard:\n  size: 21x30mm", all=cards), templates)

    return make


@pytest.mark.parametrize(
    ("flags", "size", "dpi"),
    [([], (744, 1039), 300), (["--dpi", "100", "--bleed", "3"], (272, 370), 100)],
)
def test_png_writes_every_face_at_its_tagged_resolution(make_deck, flags, size, dpi):
    deck = make_deck(
        deck_yaml(
            white=["id: tea\ntext: Tea.", "id: gin\ntext: Gin."], black=["id: why\ntext: Why?"]
        )
    )
    run("build", deck, "--png", *flags)
    folder = Path("build/deck/en")
    assert not list(folder.glob("*.pdf"))
    names = {"tea": 255, "gin": 255, "why": 22, "_back-white": 255, "_back-black": 22}
    assert {path.stem for path in folder.glob("png/*")} == set(names)
    for name, ground in names.items():
        with Image.open(folder / f"png/{name}.png") as image:
            assert (image.size, round(image.info["dpi"][0])) == (size, dpi)
            assert image.getpixel((size[0] - 1, size[1] - 1))[0] == ground


@pytest.mark.parametrize(("count", "back"), [(2, "back"), (69, "back"), (70, "back"), (71, "own")])
def test_each_card_of_the_object_is_its_cell_of_the_sheet(swatches, count, back):
    deckkit.build(swatches(count, back), tts=True, tts_url="https://example.org/my cards/")
    folder = Path("build/deck/en/tts")
    [deck] = json.loads((folder / "deck.json").read_text())["ObjectStates"]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert (deck["Name"], len(deck["CustomDeck"]), len(set(deck["DeckIDs"]))) == (
        "DeckCustom",
        1 + count // 70,
        count,
    )
    for key, sheet in deck["CustomDeck"].items():
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert (2 <= columns <= 10, 2 <= rows <= 7, sheet["UniqueBack"]) == (
            True,
            True,
            back == "own",
        )
        for url, red in [(sheet["FaceURL"], 200), (sheet["BackURL"], 100)][
            : 1 + sheet["UniqueBack"]
        ]:
            with Image.open(folder / url.removeprefix("https://example.org/my cards/")) as image:
                assert (image.width % columns, image.height % rows, max(image.size) <= 4096) == (
                    0,
                    0,
                    True,
                )
                for number, card in enumerate(deck["ContainedObjects"]):
                    if card["CardID"] // 100 == int(key):
                        row, column = divmod(card["CardID"] % 100, columns)
                        assert (row, column) != (rows - 1, columns - 1)
                        corner = (column * image.width // columns, row * image.height // rows)
                        assert image.getpixel(corner) == (red, number, 0)
                        assert card["Nickname"] == f"c{number}"


@pytest.mark.parametrize(("extra", "name"), [("", "Card"), ("\ncopies: 3", "DeckCustom")])
def test_one_card_is_a_card_and_copies_repeat_its_id(swatches, extra, name):
    deckkit.build(swatches(1, extra=extra), tts=True)
    [state] = json.loads(Path("build/deck/en/tts/deck.json").read_text())["ObjectStates"]
    assert (state["Name"], state.get("DeckIDs")) == (name, [100] * 3 if extra else None)
    assert (
        state["CustomDeck"]["1"]["FaceURL"]
        == Path("build/deck/en/tts/01-all-faces.png").absolute().as_uri()
    )


def test_a_hidden_card_shows_the_commonest_back(make_deck):
    backs = ("own", "usual", "usual")
    cards = [f"id: c{n}\nshade: 0\ntemplate: own\nback: {back}" for n, back in enumerate(backs)]
    templates = {
        "templates/own.svg.j2": SWATCH.format(100),
        "templates/usual.svg.j2": SWATCH.format(200),
    }
    deck = make_deck(deck_yaml("title: T\ncard:\n  size: 21x30mm", all=cards), templates)
    with Image.open(deckkit.build(deck, tts=True).files[0]) as faces:
        assert faces.getpixel((faces.width - 9, faces.height - 9)) == (200, 0, 0)


@pytest.mark.parametrize(("size", "is_sideways"), [("44x22mm", True), ("22x44mm", False)])
def test_a_landscape_card_lies_on_its_side_and_is_marked(make_deck, size, is_sideways):
    cards = ["id: a\ntemplate: stripe\nback: stripe\ncopies: 2"]
    stripe = {"templates/stripe.svg.j2": '<svg><rect width="44" height="5"/></svg>'}
    deckkit.build(make_deck(deck_yaml(f"card:\n  size: {size}", all=cards), stripe), tts=True)
    [deck] = json.loads(Path("build/deck/en/tts/deck.json").read_text())["ObjectStates"]
    assert {each["SidewaysCard"] for each in (deck, *deck["ContainedObjects"])} == {is_sideways}
    assert deck["Transform"]["scaleZ"] == 0.5
    for side in ("faces", "back"):
        with Image.open(f"build/deck/en/tts/01-all-{side}.png") as image:
            assert image.height == pytest.approx(2 * image.width, abs=2)
            edges = [image.getpixel(at)[0] for at in ((9, 300), (200, 9))]
            assert edges == ([0, 255] if is_sideways else [255, 0])
