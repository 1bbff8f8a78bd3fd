import json
import random
from pathlib import Path

import pytest
from support import run, text_of, write
from workbooks import mutated, ods, xlsx

import deckkit
from deckkit.deck import loader
from deckkit.deck.values import bare

WHITE = ["A chair.", "Tea, biscuits."]
BLACK = [{"text": "Why?", "pick": 1}, {"text": "_ is _.", "pick": 2}]
CARDS = [
    *(("white", "A chair.", 1), ("white", "Tea, biscuits.", 1)),
    *(("black", "Why?", 1), ("black", "___ is ___.", 2)),
]
PACKS = {
    "a": {"name": "Base", "official": True, "white": [0], "black": [0]},
    "b": {"name": "More, Please", "white": [1], "black": [1]},
}
FULL = {
    key: {**pack, "white": [{"text": WHITE[n], "pack": n}], "black": [{**BLACK[n], "pack": n}]}
    for n, (key, pack) in enumerate(PACKS.items())
}
JAH = {
    "indexes with a point": {
        "white": WHITE,
        "black": BLACK,
        "packs": [PACKS["a"], {**PACKS["b"], "white": [1.0]}],
    },
    "compact": {"white": WHITE, "black": BLACK, "packs": list(PACKS.values())},
    "compact, keyed": {"white": WHITE, "black": BLACK, "packs": PACKS},
    "compact, metadata": {"white": WHITE, "black": BLACK, "metadata": PACKS},
    "full": list(FULL.values()),
    "full, keyed": FULL,
    "dev": {"blackCards": BLACK, "whiteCards": WHITE, **PACKS, "order": ["a", "b"]},
    "compact.md": {
        "cards": {"white": [{"text": t} for t in WHITE], "black": BLACK},
        "decks": PACKS,
    },
    "full.md": {
        "white": [
            {"text": text, "deck": key, "icon": 1} for text, key in zip(WHITE, "ab", strict=True)
        ],
        "black": [{**card, "deck": key} for card, key in zip(BLACK, "ab", strict=True)],
        "metadata": {key: {"name": pack["name"]} for key, pack in PACKS.items()},
    },
}
MANY_DECKS = """// A comment
{name: 'Party', language: "en-GB", /* more */
 calls: [[['Why?'], [{}]], [[{transform: "Capitalize"}, " is ", {}, ".",],],],
 responses: ['A chair.', "Tea, \\
biscuits\\x2e",],}
"""
ROWS = [["white", "A chair.", ""], ["white", "Tea, biscuits.", ""]]
ROWS += [["black", "Why?", "1"], ["black", "_ is _.", "2"]]
OTHERS = {
    "a.deck.json5": MANY_DECKS,
    "cardcast.json": json.dumps(
        {
            "calls": [{"id": "1", "text": ["Why?"]}, {"text": ["", " is ", "."], "nsfw": True}],
            "responses": [{"text": [text]} for text in WHITE],
        }
    ),
    "plain.json": json.dumps({"Answers": WHITE, "Questions": ["Why?", "____ is __."]}),
    "flat.json": json.dumps([{"cardType": k, "text": t, "numAnswers": p} for k, t, p in ROWS]),
    "no-ending": json.dumps({"white_cards": WHITE, "black_cards": BLACK}).encode("utf-16"),
    "header.csv": "Party\n\nType;Card Text;Pick\n" + "\n".join(map(";".join, ROWS)),
    "headless.csv": "\n".join(map(";".join, ROWS)),
    "tabs.txt": "\n".join(map("\t".join, ROWS)),
    "sides.csv": 'White,Black,Pick\nA chair.,Why?,1\n"Tea, biscuits.",_ is _.,2\n',
    "picks.csv": "testo;scelta\nA chair.;\nTea, biscuits.;\nWhy?;1\n_ is _.;2\n",
    "sheets.xlsx": xlsx(Answers=[[t] for t in WHITE], Prompts=[["Why?", 1], ["_ is _.", 2]]),
    "one.ods": ods(Sheet1=[["Colour", "Text", "Pick"], *ROWS]),
    "lines.txt": "A chair.\r\n\r\n Tea, biscuits. \r\nWhy?\r\n_ is _.",
    "headed.txt": "White cards:\n1. A chair.\n2. Tea, biscuits.\n[black]\n- Why?\n- _ is _.",
}


def imported(files, *options):
    write(".", files)
    result = run("import", *(options or files), "--out", "new")
    assert result.exit_code == 0, result.output
    deck = deckkit.load("new")
    assert deck.problems == ()
    return deck, result.output


def cards(deck):
    return [(card.set, card.text, card.pick) for card in deck.cards]


def packs(deck):
    return [bare(card.fields["pack"]) for card in deck.cards]


@pytest.mark.parametrize("shape", JAH)
def test_every_shape_of_json_against_humanity(shape):
    deck, output = imported({"cards.json": json.dumps(JAH[shape])})
    assert (cards(deck), packs(deck)) == (CARDS, ["Base", "More, Please"] * 2)
    assert "(JSON Against Humanity): 2 white cards, 2 black cards" in output


@pytest.mark.parametrize("name", OTHERS)
def test_other_formats(name):
    assert cards(imported({name: OTHERS[name]})[0]) == CARDS


@pytest.mark.parametrize(("name", "title"), [("more, please", 1), ("b", 1), ("official", 0)])
def test_choosing_packs(name, title):
    deck, output = imported({"a.json": json.dumps(FULL)}, "a.json", "--pack", name)
    assert cards(deck) == CARDS[title::2]
    assert deck.title == ["Base", "More, Please"][title]
    assert "Left out 2 cards of other packs" in output


def test_listing_and_mistyping_packs():
    write(".", {"a.json": json.dumps(FULL)})
    assert "1 white      1 black  Base (official)" in run("import", "a.json", "--list-packs").stdout
    result = run("import", "a.json", "--pack", "Bsae", "--out", "new")
    assert (result.exit_code, "Did you mean 'Base'?" in result.stderr) == (2, True)


def test_files_named_white_and_black():
    files = {"a.txt": "Really?\nŁysy wąż".encode("cp1250"), "b.csv": "Write a haiku.;3\nGo.;1\n"}
    deck, output = imported(files, "--white", "a.txt", "--black", "b.csv", "--language", "PL")
    assert cards(deck) == [
        *(("white", "Really?", 1), ("white", "Łysy wąż", 1)),
        *(("black", "Write a haiku.", 3), ("black", "Go.", 1)),
    ]
    assert (deck.language, "cp1250" in output) == ("pl", True)


def test_a_first_row_with_an_odd_pick_is_no_header():
    deck, output = imported({"black.csv": "_ and _.;n/a\nWhy?;1\nHow?;1\nWho?;1"})
    assert cards(deck)[0] == ("black", "___ and ___.", 2)
    assert "not a whole number" in output


def test_a_foreign_table_keeps_its_packs_fields_and_usable_ids():
    rows = (
        "ID,Set,Type,Text,Year\n1,Base Game,Answer,Tea,2020\n1,Base Game,Prompt,_?,\n../x,,a,Jam,"
    )
    deck, output = imported({"a.csv": rows})
    tea, jam, prompt = deck.cards
    assert (tea.id, tea.field_text("pack"), tea.field_text("year")) == ("1", "Base Game", "2020")
    assert (jam.id[:6], prompt.id[:6], prompt.text) == ("white-", "black-", "___?")
    assert "In 2 cards, the id was taken" in output


def test_a_card_with_a_pick_is_black():
    assert cards(imported({"a.csv": "Go on.;1\nHaiku.;3"})[0])[0] == ("black", "Go on.", 1)


def test_a_card_that_reads_like_a_heading_stays_a_card():
    lines = ["Black, white and red", "Tea", "Black", "Questions", "Cards."]
    deck, _ = imported({"white.csv": "\n".join(lines)})
    assert [card.text for card in deck.cards] == lines


@pytest.mark.parametrize(
    ("text", "pick", "wanted"),
    [
        ("Tom &amp; Jerry&reg; &#8212; R&D &copy &nope;", 1, "Tom & Jerry® — R&D &copy &nope;"),
        ("One<br>two<BR /> three\\nFour", 1, "One\ntwo\nthree\nFour"),
        (
            "<i>Jaws </i>and <b><i>it</i></b>, un<i>real</i> <B>",
            1,
            "*Jaws* and ***it***, unreal <B>",
        ),
        ("&lt;br&gt; is a tag", 1, "<br> is a tag"),
        ("_ or ________ or ＿＿", 3, "___ or ___ or ___"),
        ("_, _, _!", 1, "___[1], ___[1], ___[1]!"),
        ("In _Hamlet_, who is _?", 1, "In *Hamlet*, who is ___?"),
        ("snake_case or _?", 1, "snake_case or ___?"),
        ("Mc_Face and _", 2, "Mc___Face and ___"),
        ("Ten things.", 10, "Ten things."),
        ("_ and _", 3, "___ and ___"),
    ],
)
def test_wording_is_normalised_and_the_pick_kept(text, pick, wanted):
    deck, _ = imported({"a.json": json.dumps({"black": [{"text": text, "pick": pick}]})})
    assert cards(deck) == [("black", wanted, pick)]


def test_many_decks_slots_and_styles():
    calls = [
        [[{"index": 1}, " then ", {"index": 0}, {"index": 1}]],
        [["Haiku."], [{}], [{}], [{}]],
        [[{"text": "Jaws ", "style": "Em"}, "a _ b"], ["Step 1:"], [{}]],
    ]
    deck, _ = imported({"a.json5": json.dumps({"name": "Ż", "language": "pl", "calls": calls})})
    assert (deck.title, deck.language) == ("Ż", "pl")
    assert [card[1:] for card in cards(deck)] == [
        *(("___[2] then ___[1]___[2]", 2), ("Haiku.", 3)),
        ("*Jaws* a \\_ b\nStep 1:\n___", 1),
    ]


def test_all_that_is_merged_skipped_or_left_out_is_told():
    listed = [{"name": "A", "white": [0, 0, 9]}, {"name": "B", "white": [1]}]
    data = {"white": ["Tea", " Tea", "", None, 1.10], "green": ["x"], "packs": listed}
    deck, output = imported({"a.json": json.dumps(data).replace("1.1", "1.10")})
    assert [card.text for card in deck.cards] == ["Tea", "1.10"]
    assert bare(deck.cards[0].fields["pack"]) == ["A", "B"]
    for words in ("Merged 1 duplicate", "white[1]: 'Tea'", "Skipped 2", "white[2]", "white[3]"):
        assert words in output
    for words in ("'green'", "lists a card again", "a card that is not there"):
        assert words in output


def test_a_long_account_is_cut_short_unless_verbose():
    write(".", {"a.txt": "Tea\n" * 30})
    assert "and 19 more" in run("import", "a.txt", "--out", "a").stdout
    assert run("import", "a.txt", "--out", "b", "--verbose").stdout.count("repeats") == 29


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.json", '{"white": [\n"a"\n"b"]}', "a.json:3: error[syntax]"),
        ("a.json5", "// x\n{white: [\n'a]}", "a.json5:3: error[syntax]"),
        ("a.json", '{"white": ["a"], "white": ["b"]}', "duplicate-key"),
        ("a.json", '{"name": "a", "call_count": "3"}', "summary"),
        ("a.json", "[" * 65 + "]" * 65, "limit"),
        ("a.json", "[" * 100_000, "limit"),
        ("a.json", '{"white": [' + '"a",' * 100_000 + '"a"]}', "limit"),
        ("a.txt", "a\n" * 100_001, "limit"),
        ("a.txt", "", "no cards"),
        ("a.doc", b"%PDF-1.4\n", "kind of file"),
        ("a.csv", "a,b\nc,d\n", "column B is unclear"),
        ("a.csv", "type,text\nwhite,a\nblack,b\ngreen,c\n", "a.csv:4"),
        ("a.xlsx", xlsx(A=[["white"], [(45293, "d-mmm")]]), "cell A2"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_trusted_writes_nothing(name, content, words):
    write(".", {name: content})
    result = run("import", name, "--out", "new")
    assert (result.exit_code, Path("new").exists()) == (1, False)
    assert words in result.stderr


@pytest.mark.parametrize("name", ["deck.yaml", "white.yaml"])
def test_nothing_is_overwritten(name):
    write(".", {"a.txt": "Tea", f"new/{name}": "mine"})
    assert run("import", "a.txt", "--out", "new").exit_code == 2
    assert {path.name: path.read_text() for path in Path("new").iterdir()} == {name: "mine"}


def test_an_imported_deck_prints():
    texts = ["We are #1", "Warning: hot", "No", "{{ x }}", '"Hi" he said', "- 1.10"]
    imported({"a.json": json.dumps({"white": texts, "black": ["Why?"]})})
    assert run("build", "new", "--parts", "cards", "--strict").exit_code == 0
    printed = text_of("build/new/en/cards-a4.pdf")
    assert [text for text in texts if text not in printed] == []


def test_any_file_gives_a_sound_deck_or_a_problem():
    chance, statuses = random.Random(5), set()
    samples = {f"{n}.json": json.dumps(shape) for n, shape in enumerate(JAH.values())}
    samples |= {name: text for name, text in OTHERS.items() if isinstance(text, str)}
    pieces = [*"\"',;:[]{}_*\n\\#\x07ż", "null", "-1", "[[]]", "&#0;", "\\ud800", "<i>", '"text":']
    for number in range(500):
        name = chance.choice(list(samples))
        Path(name).write_bytes(mutated(samples[name], chance, pieces).encode())
        result = run("import", name, "--out", number)
        statuses.add(result.exit_code)
        if result.exit_code:
            assert "error[" in result.stderr
        else:
            assert loader.read_deck(Path(f"{number}/deck.yaml").absolute()).problems == ()
    assert statuses == {0, 1}
