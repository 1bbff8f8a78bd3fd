"""What an author new to templates gets wrong, and decks of unusual shapes."""

import pytest
from support import PARTY, deck_yaml, page_sizes, run, text_of, write

import deckkit

BOX = '<text x="5" y="5" width="50" height="20"'
IMP = "text: Imp\npower: 3\ncost: 1,5\nrank: K\nart: imp.svg\nnone: ''\nmark: x"


def imp(folder, body):
    files = {
        "deck.yaml": deck_yaml("title: Beasts", beasts=[IMP]),
        "templates/beasts.svg.j2": f"<svg>\n{body}</svg>",
        "art/Imp 2.svg": "<svg/>",
    }
    return write(folder, files)


def test_fields_convert_to_the_numbers_that_were_typed(tmp_path):
    sums = (
        "{{ card.cost | float * 2 }} {{ card.cost | int }} {{ card.rank | int(7) }} "
        "{{ card.none | int }} {{ card.mark * 2 }} {{ card.power + card.rank }} "
        "{{ card.power == '3' }} {{ card.copies == 1 }} {{ 'ff' | int(base=16) }}"
    )
    deck = imp(tmp_path / "deck", f"{BOX}>{sums}</text>")
    assert run("build", deck, "--parts", "cards", "--paper", "a4").exit_code == 0
    assert "3.0 1 7 0 xx 3K True True 255" in text_of("build/deck/en/cards-a4.pdf")


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("{{ card.rank | int }}", "template", "'K' is not a number"),
        ("{{ '1,000' | float }}", "template", "| float(0)"),
        ("{{ range(card.rank) }}", "template", "'K' in card.rank is not a number"),
        ("{{ range(card.cost) }}", "template", "cannot count to 1.5"),
        ("{{ 5 - card.rank }}", "template", "'K' in card.rank is not a number"),
        ("{% if card.rank > 3 %}{% endif %}", "template", "| int(0)"),
        ("{{ card.power + 1 + ' gold' }}", "template", "write ~"),
        ("{{ power }}", "template", "Did you mean 'card.power'?"),
        ("{{ hieght }}", "template", "Did you mean 'height'?"),
        ("{{ card.text | uper }}", "template", "Did you mean 'upper'?"),
        (f'{BOX} data-valing="middle">a</text>', "template", "Did you mean 'data-valign'?"),
        (f"{BOX}>a<br/>b</text>", "unsupported-svg", "{{ '\\n' }}"),
        ('<image href="art/Imp2.svg"/>', "missing-file", "Did you mean 'Imp 2.svg'?"),
        ('<image href="art/{{ card.none }}"/>', "missing-file", "that field is empty"),
    ],
)
def test_a_slip_is_named_with_its_remedy(tmp_path, body, code, words):
    [error] = [each for each in deckkit.check(imp(tmp_path, body)) if each.code != "unused-field"]
    assert (error.code, error.line) == (code, 2)
    assert words in f"{error.message} {error.hint}"


def test_a_misnamed_template_is_pointed_out(tmp_path):
    files = {
        "deck.yaml": deck_yaml("title: Beasts", beasts=["text: Imp\npower: 3"]),
        "templates/beast.svg.j2": "<svg/>",
    }
    [problem] = deckkit.check(write(tmp_path, files))
    assert "templates/beasts.svg.j2" in problem.hint


@pytest.mark.parametrize(
    ("title", "size"),
    [
        ("The Long and Rather Tiresome Christmas Game of the Accounts Department, Again", "poker"),
        ('"One\\nTwo\\nThree"', "poker"),
        ("The Christmas Game of the Accounts Department", "mini-us"),
        ("Office Party", "25x70mm"),
        ("Office Party", "120x30mm"),
    ],
)
def test_the_built_in_designs_suit_long_titles_and_small_cards(tmp_path, title, size):
    head = PARTY.replace("Office Party", title) + f"card:\n  size: {size}"
    cards = deck_yaml(head, white=["Tea."], black=["___ and ___."])
    result = run("build", write(tmp_path / "deck", {"deck.yaml": cards}), "--paper", "a4")
    assert result.exit_code == 0, result.output
    assert "Tea." in text_of("build/deck/en/cards-a4.pdf")
    if "x" in size:
        assert "so the booklet is 63 x 88 mm" in result.output
        assert set(page_sizes("build/deck/en/rules.pdf")) == {(63, 88)}


def test_a_box_too_large_for_the_paper_points_at_the_cards_size(tmp_path):
    cards = deck_yaml("title: Big\ncard:\n  size: 150x200mm", big=["Tea."])
    [problem] = deckkit.check(write(tmp_path, {"deck.yaml": cards}), paper="a4")
    assert (problem.line, "the box" in problem.message) == (2, True)


@pytest.mark.parametrize("ground", ["#fe8", "#FFC0CB", "#0E2229"])
def test_the_built_in_designs_stay_legible_on_a_pale_ground(tmp_path, ground):
    cards = deck_yaml(f'title: Sun\ncolors:\n  ground: "{ground}"', black=["___ and ___."])
    assert deckkit.check(write(tmp_path, {"deck.yaml": cards})) == []


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (deck_yaml('title: A\ncolors:\n  paper: "#000"', a=["Tea."]), 2, "'ink' and 'heading'"),
        (deck_yaml(White=["Tea."], black=["Why?"]), 5, "small letters"),
        (deck_yaml("title: A", a=["text: Tea.\nqty: 3"]), 6, "Did you mean 'copies'?"),
        (deck_yaml("card: poker", a=["Tea."]), 1, "Its keys are: size."),
        ("sets:\n  a: a.csv", 2, "the set 'a' should be a mapping"),
        ("cards:\n  - Tea.", 1, "write 'sets:'"),
    ],
    ids=range(6),
)
def test_a_slip_in_the_deck_is_named_at_its_line(tmp_path, source, line, words):
    problem = deckkit.check(write(tmp_path, {"deck.yaml": source}))[0]
    assert (problem.place.file.name, problem.line) == ("deck.yaml", line)
    assert words in f"{problem.message} {problem.hint}"
