"""Changing cards that `each` or picture files make, and cards whose art goes by their id."""

import io

import pytest
from PIL import Image

import deckkit
from deckkit.problems import UsageError


def png(colour):
    Image.new("RGB", (750, 1050), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    ("cards", "others"),
    [("", []), ("cards: [{id: j, text: J}]", ["j"]), ("cards: more.yaml", ["j"])],
)
def test_cards_of_each_are_listed_by_their_first_change(author, cards, others):
    yaml = f"sets:\n  white:\n    each: {{text: [A, B, C], copies: 2}}\n    {cards}\n"
    author = author(yaml, {"more.yaml": "- {id: j, text: J}\n"})
    before = author.contents()
    for change, wanted in [
        (lambda: author.remove("b"), ["a", "c", *others]),
        (lambda: author.duplicate("a"), ["a", "a-2", "b", "c", *others]),
        (
            lambda: author.move([*"abc", *others][-1], "a"),
            [*others, *"abc"] if others else [*"cab"],
        ),
        (lambda: author.change("c", {"text": "Z"}), [*"abc", *others]),
    ]:
        change()
        assert [card.id for card in author.deck.cards] == wanted
        assert author.deck.faces["a"].copies == 2
        author.history.undo()
        assert author.contents() == before


def test_pictures_print_the_same_once_they_are_listed(author, tmp_path):
    names = {"Fire Imp": "red", "10": "green", "10-back": "grey", "back": "blue"}
    pictures = {f"scans/{name}.png": png(colour) for name, colour in names.items()}
    author = author("title: T\ncard: {size: poker}\nsets:\n  main: {cards: scans/}\n", pictures)

    def printed(out):
        deckkit.build(author.folder, out=tmp_path / out, parts="cards,box")
        return sorted(path.read_bytes() for path in (tmp_path / out).rglob("*.svg"))

    before = printed("before")
    author.change("fire-imp", {"copies": "3", "tags": "hot"})
    assert author.deck.faces["fire-imp"].copies == 3
    author.change("fire-imp", {"copies": "1"})
    assert printed("after") == before != []
    assert not [p for p in deckkit.check(author.folder) if p.code == "unused-field"]
    assert author.add("main", {"name": "Sea", "template": "scans/back.png"}) == "sea"


def test_art_that_goes_by_the_id_follows_a_renamed_or_duplicated_card(author):
    files = {
        "templates/main.svg.j2": '<svg><image href="art/{{ card.id }}.png"/></svg>',
        "c.csv": "name,cost\nElf,1\nImp,2\nImp,3\n",
        "art/elf.png": (elf := png("green")),
        "art/imp.png": png("red"),
        "art/imp-2.png": png("pink"),
    }
    author = author("sets:\n  main: {cards: c.csv}\n", files)
    assert author.change("elf", {"name": "Wood Elf"}) == "wood-elf"
    assert author.duplicate("wood-elf") == "wood-elf-2"
    for name in "wood-elf", "wood-elf-2":
        assert (author.folder / f"art/{name}.png").read_bytes() == elf
    with pytest.raises(UsageError, match=r"imp\.png in place of imp-2\.png"):
        author.remove("imp")


def test_a_change_to_a_playing_card_goes_by_its_name(author):
    author = author("sets:\n  main:\n    each: {suit: [hearts], rank: [k, 7]}\n")
    author.duplicate("hearts-k")
    author.remove("hearts-7")
    steps = [each.what for each in author.history.done]
    assert steps == ["duplicating 'King of Hearts'", "removing '7 of Hearts'"]
