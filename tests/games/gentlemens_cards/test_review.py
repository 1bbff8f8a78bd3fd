"""What the rules ask of a deck, each at its boundary."""

from hashlib import sha256

import pytest
from support import PARTY, deck_yaml, found, text_of

import deckkit
from deckkit import checks
from deckkit.games.gentlemens_cards import reading


def pile(size, ending="."):
    return [sha256(str(n).encode()).hexdigest()[:10] + "x" + ending for n in range(size)]


@pytest.fixture
def load(make_deck):
    def loaded(white=(), black=(), players=None):
        head = PARTY + (f"players: {players}\n" if players else "")
        sets = {name: cards for name, cards in (("white", white), ("black", black)) if cards}
        return deckkit.load(make_deck(deck_yaml(head, **sets)))

    return loaded


@pytest.fixture
def codes(load):
    return lambda *args, **sets: [each.code for each in checks.review(load(*args, **sets)).problems]


@pytest.mark.parametrize(("most", "full"), [(3, 36), (8, 136), (15, 360)])
def test_white_cards_are_counted_at_the_largest_table(codes, most, full):
    sizes = (10 * most - 1, 10 * most, full - 1, full)
    assert [codes(pile(size), pile(most, "?"), f"3-{most}") for size in sizes] == [
        ["too-few-cards"], ["short-game"], ["short-game"], [],
    ]  # fmt: skip


def test_black_cards_must_let_everyone_judge(codes):
    results = [codes(pile(52), pile(size, "?"), "3-4") for size in (0, 1, 3, 4)]
    assert results == [["too-few-cards"], ["short-game"], ["short-game"], []]


def test_the_mean_pick_raises_the_need(codes):
    black = ["Who?", "Why?", "When?", "___ and ___."]  # 30 + 6 x 1.25 is 37.5.
    assert [codes(pile(size), black, 3) for size in (37, 38)] == [["short-game"], []]


def test_copies_count(codes):
    black = ["text: Why?\ncopies: 3"]
    assert [codes([f"text: Tea.\ncopies: {n}"], black, 3) for n in (35, 36)] == [["short-game"], []]


def test_or_more_is_tested_at_15(codes):
    assert [codes(pile(n), pile(15, "?"), "3+") for n in (359, 360)] == [["short-game"], []]


@pytest.mark.parametrize("players", ["2-8", "3-16", "16+"])
def test_a_promise_stays_within_3_to_15(codes, players):
    assert codes(pile(5), pile(5, "?"), players) == ["bad-value"]


def test_a_shortage_points_at_the_promise_and_says_how_to_mend_it(load):
    [problem] = checks.review(load(pile(79), pile(8, "?"), "3-8")).problems
    assert (problem.line, problem.hint) == (4, "Add 1 more, or promise 3-5.")


@pytest.mark.parametrize(
    ("white", "black", "most"),
    [
        (36, 3, 3),
        (135, 20, 7),
        (136, 20, 8),
        (136, 7, 7),
        (500, 20, 15),
        (35, 3, None),
        (99, 2, None),
    ],
)
def test_with_no_promise_the_largest_table_is_computed(load, white, black, most):
    review = checks.review(load(pile(white), pile(black, "?")))
    assert (review.players, review.expansion) == ((3, most) if most else None, most is None)
    assert review.problems == ()


def test_the_computed_table_is_printed(load, tmp_path):
    deck = load(["text: Tea.\ncopies: 52"], ["text: Why?\ncopies: 4"])
    deckkit.build(deck, parts="box", paper="a4")
    assert "3–4 players" in text_of(tmp_path / "build/deck/en/box-a4.pdf").lower()


@pytest.mark.parametrize(
    ("text", "pick", "fits"),
    [
        ("___ and ___.", 1, False),
        ("___ and ___.", 2, True),
        ("___ and ___.", 3, False),
        ("___[1], always ___[1].", 1, True),
        ("___[1], always ___[1].", 2, False),
        ("Compose a haiku.", 10, True),
        ("Compose a haiku.", 11, False),
    ],
)
def test_a_stated_pick_matches_the_distinct_blanks_and_fits_a_hand(load, text, pick, fits):
    problems = checks.review(load(black=[f"text: {text}\npick: {pick}"])).problems
    assert found(problems) == ([] if fits else [("pick-mismatch", 8)])


def test_unstated_blanks_must_fit_a_hand_too(codes):
    assert [codes(black=["Say" + " ___" * n]) for n in (10, 11)] == [[], ["pick-mismatch"]]


@pytest.mark.parametrize(("text", "badge"), [("Why ___?", False), ("___ and ___.", True)])
def test_a_pick_above_1_is_printed_with_the_reading_order(load, tmp_path, text, badge):
    deckkit.build(load(black=[text]), parts="cards", paper="a4")
    printed = text_of(tmp_path / "build/deck/en/cards-a4.pdf").lower()
    assert ["pick" in printed, "bottom card is read first" in printed] == [badge, badge]


@pytest.mark.parametrize(
    ("text", "stray"),
    [("My __.", True), ("My _ hat.", True), ("snake_case", False), (r"A \_.", False)],
)
def test_a_white_card_has_no_blank(codes, text, stray):
    assert codes([text]) == ["stray-blank"] * stray


@pytest.mark.parametrize(
    ("text", "keyword", "bad"),
    [
        ("A llama in a waistcoat.", "Llama", False),
        ("Pogryzienie masażysty.", "masażysta", False),
        ("A llama in a waistcoat.", "teapot", True),
    ],
)
def test_a_keyword_is_like_a_word_of_its_text(codes, text, keyword, bad):
    assert codes([f"text: {text}\nkeyword: {keyword}"]) == ["bad-keyword"] * bad


@pytest.mark.parametrize(
    ("second", "repeats"),
    [
        ("A suspiciously warm chair.", True),
        ("the suspiciously WARM chair!", True),
        ("A suspicously warm chair.", True),
        ("A suspiciously cold chair.", False),
    ],
)
def test_duplicates_and_near_duplicates_are_found(load, second, repeats):
    problems = checks.review(load(["A suspiciously warm chair.", second])).problems
    assert found(problems) == [("duplicate-text", 8)] * repeats


def test_a_card_s_keyword_is_its_field_or_else_its_whole_text(load):
    cards = load(["text: A warm chair.\nkeyword: chair", "Cold *gravy*."]).cards
    assert list(map(reading.keyword, cards)) == ["chair", "Cold gravy"]


@pytest.mark.parametrize(
    ("question", "read"),
    [
        ("___ and ___.", "[Tea] and [Gin]."),
        ("___[2], ___[1], ___[2]!", "[Gin], [Tea], [Gin]!"),
        ("___[gen] or ___[gen]?", "[of tea] or [Gin]?"),
        ("text: Name two.\npick: 2", "Name two. [Tea.] [Gin.]"),
    ],
)
def test_a_stack_is_read_bottom_first_into_the_blanks(load, question, read):
    *stack, black = load(["text: Tea.\nforms:\n  gen: of tea", "Gin."], [question]).cards
    assert reading.read_out(black, stack) == read
