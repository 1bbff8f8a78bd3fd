import random

import pytest
import yaml
from support import found, write

import deckkit
from deckkit.deck.census import Census
from deckkit.deck.reader import ValueReader

BROKEN = "- 'never closed\n"  # Found only by parsing, which the count must come before.
TWO = "sets:\n  a:\n    cards: a.{0}\n  b:\n    cards: b.{0}\n"
COPIED = "      - text: a\n        copies: 40\n"


@pytest.mark.parametrize(
    ("files", "file", "line"),
    [
        (
            {"deck.yaml": TWO.format("yaml"), "a.yaml": "- a\n" * 60_000 + BROKEN}
            | {"b.yaml": "# More.\ncards:\n" + "  - b\n" * 60_000},
            "b.yaml",
            40_002,
        ),
        ({"deck.yaml": "sets:\n  a:\n    cards:\n" + COPIED * 3000 + BROKEN}, "deck.yaml", 5004),
        (
            {"deck.yaml": TWO.format("csv")}
            | dict.fromkeys(("a.csv", "b.csv"), "text,copies\nx,none\n" + "a,30\n" * 2000),
            "b.csv",
            1336,
        ),
    ],
    ids=["several files", "copies", "tables"],
)
def test_too_many_cards_are_refused_before_any_is_read(tmp_path, files, file, line):
    problems = deckkit.check(write(tmp_path, files))
    assert found(problems) == [("limit", line)]
    assert problems[0].place.file.name == file


@pytest.mark.parametrize("seed", range(20))
def test_the_count_is_that_of_the_cards(tmp_path, seed):
    rng = random.Random(seed)

    def card():
        decoys = [("cards", list("ab")), ("more", {"copies": 9}), ("text", "- a\n- b")]
        fields = [*decoys, ("copies", rng.randint(1, 5))]
        return dict(rng.sample(fields, rng.randint(1, 3)))

    sets = {name: {"cards": [card() for _ in range(9)], "translate": ["a"]} for name in "ab"}
    text = yaml.safe_dump({"sets": sets, "checks": [{"count": 1}]}, sort_keys=seed % 2)
    (tmp_path / "deck.yaml").write_bytes(text.replace("\n", rng.choice(["\n", "\r\n"])).encode())
    census = Census(ValueReader(tmp_path))
    census.add_yaml(tmp_path / "deck.yaml")
    assert census.total == sum(c.get("copies", 1) for each in sets.values() for c in each["cards"])
