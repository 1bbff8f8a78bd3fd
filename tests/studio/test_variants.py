"""The studio on a deck that is built on another."""

import pytest
from support import write

import deckkit


@pytest.fixture
def variant(deck):
    """Write a deck beside the studio's usual one, which must never change."""

    def contents():
        return {path: path.read_bytes() for path in deck.rglob("*") if path.is_file()}

    before = contents()
    yield lambda yaml, files=None: write(deck.parent / "mine", {"deck.yaml": yaml, **(files or {})})
    assert contents() == before


def texts(folder):
    return [(card.text, card.keyword) for card in deckkit.load(folder).cards]


@pytest.mark.parametrize(
    ("stated", "files"),
    [
        ("", {}),
        ("sets:\n  white:\n    cards: more.yaml\n", {"more.yaml": "- Gin.\n"}),
        ("sets:\n  white:\n    cards: more.csv\n", {"more.csv": "id,text,keyword\ngin,Gin.,\n"}),
    ],
)
def test_changing_an_inherited_card_writes_an_override(variant, call, stated, files):
    mine = variant(f"extends: deck\n{stated}", files)
    studio = call(mine)
    assert studio.entry("cards/chair")["place"] == "deck/deck.yaml:10"
    assert studio.save(studio.entry("cards/chair"), keyword="warm").json == {"key": "chair"}
    assert texts(mine)[0] == ("A warm chair.", "warm")
    assert studio.save(studio.entry("cards/chair"), text="A warm sofa.").status_code == 200
    assert texts(mine)[0] == ("A warm sofa.", "warm")
    llama = deckkit.load(mine).cards[1].id
    assert studio.save(studio.entry(f"cards/{llama}"), text="An alpaca.").json == {"key": llama}
    assert [text for text, _ in texts(mine)[:3]] == ["A warm sofa.", "An alpaca.", "Cold tea."]


@pytest.mark.parametrize("relation", ["extends", "expands"])
def test_new_cards_and_strings_go_into_the_deck_itself(variant, call, relation):
    mine = variant(f"{relation}: deck\nsets:\n  white:\n    cards:\n      - Gin.\n")
    studio = call(mine)
    assert studio.save(studio.entry("new/black"), text="Who took ___?").status_code == 200
    assert studio.save(studio.entry("strings/blurb"), text="Play hard").status_code == 200
    assert texts(mine)[-1] == ("Who took ___?", "")
    assert deckkit.load(mine).strings["blurb"].value == "Play hard"
    assert studio.ask("problems", lang="en")["problems"] == []


def test_a_translation_goes_into_a_pack_over_the_bases(variant, call):
    mine = variant("extends: deck\n")
    studio = call(mine)
    entry = studio.entry("cards/chair", "pl")
    assert entry["fields"][0]["text"] == "Ciepłe krzesło."
    assert studio.draft("cards/chair", "pl", text="Fotel.")["image"]
    assert studio.save(entry, "pl", text="Ciepły fotel.").status_code == 200
    assert [each["text"] for each in studio.entry("cards/chair", "pl")["fields"]] == [
        "Ciepły fotel.",
        "krzesło",
    ]
    assert "herbata" not in (mine / "lang/pl/pack.yaml").read_text("utf-8")
    assert (
        studio.save(studio.entry("rules/playing", "pl"), "pl", text="# Gra\n\nRozdaj.").status_code
        == 200
    )
    assert "Rozdaj." in (mine / "lang/pl/rules.md").read_text("utf-8")


def test_the_studio_follows_the_bases_files_and_the_palette(tmp_path, call):
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"><path d="M0,0h63v88H0z" fill="{}"/></svg>'
    yaml = 'colors: {fur: "#AA0000"}\nsets: {a: {cards: [{id: a, template: a.svg}]}}'
    base = write(tmp_path / "base", {"deck.yaml": yaml, "a.svg": art.format("#AA0000")})
    mine = write(tmp_path / "mine", {"deck.yaml": "extends: base\n"})
    studio, keys = call(mine), []
    changes = [
        (mine, {}),
        (mine, {"deck.yaml": 'extends: base\ncolors: {fur: "#00AA00"}'}),
        (base, {"a.svg": art.format("blue")}),
        (mine, {"a.svg": art.format("#AA0000")}),
    ]
    for folder, files in changes:
        write(folder, files)
        studio.ask("deck")
        keys.append(studio.key("front", "a"))
    assert len(set(keys[:3])) == 3
    assert keys[3] == keys[0]
