import pytest
from support import found, write

import deckkit

ONE = "sets:\n  a:\n    cards: a.{0}\n"
TWO = "sets:\n  a:\n    cards: a.{0}\n  b:\n    cards: b.{0}\n"
COPIED = "      - text: a\n        copies: 40\n"


@pytest.mark.parametrize(
    ("files", "file", "line"),
    [
        (
            {"deck.yaml": TWO.format("yaml"), "a.yaml": "- a\n" * 60_000}
            | {"b.yaml": "# More.\ncards:\n" + "  - b\n" * 60_000},
            "b.yaml",
            40_003,
        ),
        ({"deck.yaml": "sets:\n  a:\n    cards:\n" + COPIED * 3000}, "deck.yaml", 5004),
        (
            {"deck.yaml": TWO.format("csv")}
            | dict.fromkeys(("a.csv", "b.csv"), "text,copies\nx,1\n" + "a,30\n" * 2000),
            "b.csv",
            1336,
        ),
        ({"deck.yaml": ONE.format("yaml"), "a.yaml": "- a\n" * 100_001}, "a.yaml", 100_001),
        ({"deck.yaml": ONE.format("csv"), "a.csv": "text\n" + "a\n" * 100_050}, "a.csv", 100_002),
    ],
    ids=["several files", "copies", "tables", "one list", "one table"],
)
def test_too_many_cards_are_refused_at_the_first_one_over(tmp_path, files, file, line):
    problems = deckkit.check(write(tmp_path, files))
    assert found(problems) == [("limit", line)]
    assert problems[0].place.file.name == file
