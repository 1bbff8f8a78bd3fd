"""`import` on files as people keep them: nothing but cards is a card, and every hint works."""

import json
import re
import shlex

import pytest
from PIL import Image
from support import run, text_of, write
from workbooks import xlsx

import deckkit

CARDS = [
    *(("white", "A kite.", 1), ("white", "Bees?", 1)),
    *(("black", "Who brought ___?", 1), ("black", "Make a toast.", 1)),
]
FILES = {
    "list.md": "# Picnic\n\nFor our club.\n\n## Black Cards\n\n- Who brought ____?\n- Make a\n  toast.\n\n"
    "## White Cards (2)\nMostly nouns:\n- A kite.\n- Bees?\n\n<!-- more\nto come -->\n",
    "front.md": "---\ntitle: Picnic\n---\n**White cards**\n1. A kite.\n2. Bees?\n\n**Black cards**\n"
    "1. Who brought _?\n2. Make a toast.\n",
    "marked.cards": "___METADATA___\nname: Picnic\n___BLACK___\nWho brought _?\nMake a toast.\n"
    "___WHITE___\nA kite.\nBees?\n",
    "ruled.txt": "Picnic\n======\nWHITE CARDS\n-----------\nA kite.\n// Too long?\nBees?\n=== Black ===\n"
    "Who brought {}?\n--- Added later ---\nMake a toast.\n",
    "paged.txt": "White cards:\nA kite.\nTODO: more\nBees?\nPage 1 of 2\nBlack cards:\nWho brought _?\nMake a toast.",
    "tabs.txt": "Q\tWho brought _?\n\tMake a toast.\nA\tA kite.\n\tBees?\n",
    "prefixed.txt": "A: A kite.\nQ: Who brought %s?\nA: Bees?\nQ: Make a toast.\n",
    "table.md": "# Picnic\n\n| White | Black |\n|---|---|\n| A kite. | Who brought _? |\n| Bees? | Make a toast. |\n",
    "columns.txt": "type,text\nwhite,A kite.\nwhite,Bees?\nblack,Who brought _?\nblack,Make a toast.\n",
    "long.csv": "Picnic pack,\n,\nWhite Cards (nouns),Black cards - questions or gaps\n"
    "A kite.,Who brought _____?\nBees?,Make a toast.\n",
    "merged.csv": "Type,Text\nWhite,A kite.\n,Bees?\nBlack,Who brought [BLANK]?\n,Make a toast.\n",
    "sections.csv": "White cards\nA kite.\nBees?\n\nBlack cards\nWho brought _?\nMake a toast.\n",
    "polish.csv": "Type;Text\nB;A kite.\nB;Bees?\nB;A kite.\nC;Who brought _?\nC;Make a toast.\n",
    "remarks.xlsx": xlsx(
        About=[["By", "Version"], ["Us", "2"], ["Them", "3"]],
        Cards=[["Answers", "Prompts"], ["A kite.", "Who brought _?"], ["Bees?", "Make a toast."]],
    ),
}


def imported(files, *options):
    write(".", files)
    result = run("import", *files, *options, "--out", "new")
    assert result.exit_code == 0, result.output
    return deckkit.load("new"), result.output


def cards(deck):
    return [(card.set, card.text, card.pick) for card in deck.cards]


@pytest.mark.parametrize("name", FILES)
def test_only_the_cards_are_cards(name):
    assert cards(imported({name: FILES[name]})[0]) == CARDS


def test_comments_are_listed_and_cards_that_look_like_them_are_kept():
    kept = ["#blessed", "#1 fan", "[REDACTED]", "- and then some", "100%sure", "Questions", "A: {}"]
    deck, output = imported({"white.txt": "\n".join(["# From the club night", *kept])})
    assert [card.text for card in deck.cards] == kept
    assert "white.txt:1: '# From the club night' is a heading or a comment" in output


@pytest.mark.parametrize(
    ("typed", "text", "pick"),
    [
        (r"I packed \_ for it.", "I packed ___ for it.", 1),
        (r"\_\_\_\_ and \_\_\_\_.", "___ and ___.", 2),
        ("[[BLANK]] near <blank>.", "___ near ___.", 2),
        ("{0}, then {1}.", "___, then ___.", 2),
        ("{1} beats {0}, says {1}.", "___[2] beats ___[1], says ___[2].", 2),
        ("I miss BLANK.", "I miss ___.", 1),
        ("Is 100%sure of %s?", "Is 100%sure of ___?", 1),
        ("Type {} to get _.", "Type {} to get ___.", 1),
        ("Write a haiku. (Pick 3)", "Write a haiku.", 3),
    ],
)
def test_other_tools_blanks(typed, text, pick):
    assert cards(imported({"black.txt": typed})[0]) == [("black", text, pick)]


@pytest.mark.parametrize(
    "files",
    [
        {"white.txt": "3x Tea\nJam\nPie x0\n"},
        {"a.csv": "Text,Qty\nTea,3.0\nJam,\nPie,0\n"},
        {"a.csv": "Text,Qty\nTea,1\nJam,1\nTea,2\n"},
        {"a.json": json.dumps({"white": [{"text": "Tea", "count": 3}, "Jam"]})},
    ],
)
def test_quantities_are_copies(files):
    deck, _ = imported(files)
    assert [(card.text, card.copies, card.pick) for card in deck.cards] == [
        ("Tea", 3, 1),
        ("Jam", 1, 1),
    ]


@pytest.mark.parametrize(("options", "copies"), [((), [1, 1]), (("--keep-repeats",), [3, 1])])
def test_repeated_rows(options, copies):
    rows = "text,effect\n" + "Dash,Move 2.\n" * 3 + "Duck,Hide.\n"
    deck, output = imported({"a.csv": rows}, *options)
    assert [card.copies for card in deck.cards] == copies
    assert ("--keep-repeats" in output) == (not options)


def test_forms_are_kept():
    white = [{"forms": {"M": "lama", "D": "lamy"}}, {"text": "kot", "forms": {"D": "kota"}}]
    black = [{"template": "Boję się <D>.", "slots": ["D"], "pick": 1}, "<B> to <M>."]
    deck, _ = imported({"a.json": json.dumps({"cards": {"white": white, "black": black}})})
    assert [(card.text, card.forms.get("D")) for card in deck.cards] == [
        *(("lama", "lamy"), ("kot", "kota")),
        *(("Boję się ___[D].", None), ("<B> to ___[M].", None)),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("d.sql", "-- sample\nSELECT 1\n"),
        ("d.txt", "COPY white_cards (id, text) FROM stdin;\n1\tA kite.\n2\tBees?\n"),
        ("d.txt", "insert into cards (text) values ('A kite.');\n"),
        ("d.txt", 'cards = [\n"A kite.",\n"Bees?",\n];\n'),
        ("d.htm", "<ul>\n<li>A kite.</li>\n</ul>\n"),
    ],
)
def test_code_is_refused_with_the_formats_that_are_read(name, content):
    write(".", {name: content})
    result = run("import", name, "--out", "new")
    assert (result.exit_code, "JSON, CSV" in result.stderr) == (1, True)


TWO_BLANKS = [("white", "A kite.", 1), ("black", "___, then ___.", 2), ("black", "Why ___?", 1)]


@pytest.mark.parametrize(
    ("name", "content", "wanted"),
    [
        (
            "a.csv",
            "Typ;Text;Anzahl Antworten\nW;A kite.;\nS;\\gap, then \\gap.;2\nS;Why \\gap?;1",
            TWO_BLANKS,
        ),
        ("a.csv", "Rodzaj;Treść\nB;A kite.\nC;_, then _.\nC;Why _?", TWO_BLANKS),
        ("a.csv", '"_, then _.",A kite.\nWhy _?,\n', TWO_BLANKS),
        ("a.txt", "A kite.\n@@, then @@.\nWhy @@?\n", TWO_BLANKS),
        (
            "a.csv",
            "type,text\nwhite,a\nblack,b\ngreen,c",
            [("white", "a", 1), ("white", "c", 1), ("black", "b", 1)],
        ),
        (
            "a.csv",
            "Stone Wall,3\nFire Imp,1\n",
            [("white", "Stone Wall", 1), ("white", "Fire Imp", 1)],
        ),
    ],
)
def test_where_it_cannot_tell_it_stops_and_the_hint_works(name, content, wanted):
    write(".", {name: content})
    stopped = run("import", name, "--out", "new")
    assert stopped.exit_code == 1
    options = re.search(r"hint: .*?(--.*?)(?:  If| or |\. |\.?$)", stopped.stderr, re.M)[1]
    assert cards(imported({name: content}, *shlex.split(options))[0]) == wanted


def test_a_mistyped_heading_gets_the_near_match():
    write(".", {"a.csv": "Typ,Text\nW,Tea\n"})
    result = run("import", "a.csv", "--column", "colour=Tpy", "--out", "new")
    assert (result.exit_code, "Did you mean 'Typ'?" in result.stderr) == (1, True)


DESIGNS = {
    "units.csv": "Name,Qty,Type,Cost,Hit Points,Rules Text,Flavor,Legendary,Back\n"
    "Fire Imp,3,Creature,1,15,Deal 1 damage.,It came with the stove.,FALSE,Ash\n"
    "Stone Wall,,Building,0,80,,,TRUE,Moss\nGhost,0,Creature,,,,,FALSE,\n",
    "bare.csv": "Name,Qty\nFire Imp,3\nStone Wall,1\n",
    "quiz.csv": "Question,Answer\nWho is the Fire Imp?,An imp\nWhat is a Stone Wall?,A wall\nWhy?,So\nHow?,Thus\n",
    "polish.csv": "Nazwa;Siła (1-9);2nd;if\nFire Imp;1;a;b\nStone Wall;2;c;d\nFire Imp;3;e;f\nŻaba;4;g;h\n",
    "wide.csv": "Title,"
    + ",".join(f"Column {n}" for n in range(24))
    + "\n"
    + "".join(
        f"{name},{','.join(str(n * 1.25) for n in range(24))}\n"
        for name in ["Fire Imp", "Stone Wall", "C", "D"]
    ),
    "book.xlsx": xlsx(
        Sums=[["What", "Sum"], ["All", 4], ["Half", 2]],
        White=[["Name", "Count"], ["Fire Imp", 3]],
        Red=[["Name", "Count", "Text"], ["Stone Wall", 1, "Stands."]],
    ),
}


@pytest.mark.parametrize("name", DESIGNS)
def test_a_designers_table_builds_at_once(name):
    deck, _ = imported({name: DESIGNS[name]})
    assert (deck.rules, deck.count()) == (None, 4)
    assert deckkit.build("new", parts="cards").problems == []
    printed = text_of("build/new/en/cards-a4.pdf")
    assert "Fire Imp" in printed
    assert "Stone Wall" in printed


def test_every_column_is_shown_and_pictures_come_along():
    Image.new("RGB", (700, 700), "red").save("imp.png")
    rows = DESIGNS["units.csv"].replace("Back\n", "Back,Art\n").replace("Ash\n", "Ash,imp.png\n")
    deck, _ = imported({"units.csv": rows})
    assert [card.id for card in deck.cards] == ["fire-imp", "stone-wall"]
    built = deckkit.build("new", parts="cards", pdf=True, png=True, dpi=50)
    assert built.problems == []
    printed = text_of("build/new/en/cards-a4.pdf")
    for words in ("CREATURE", "HIT POINTS", "15", "80", "Deal 1 damage.", "the stove.", "Moss"):
        assert words in printed
    assert printed.count("Legendary") == 1
    with Image.open("build/new/en/png/fire-imp.png") as face:
        assert face.getpixel((60, 55)) == (255, 0, 0)


@pytest.mark.parametrize(
    "content",
    [
        "Answers\nA kite.\nBees?\nPrompts\nWho brought _?\nMake a toast.\n",
        "Cartes blanches :\nA kite.\nBees?\nCartes noires :\nWho brought _?\nMake a toast.\n",
        "[white]\nA kite.\nExpansion 1:\n** New **\nBees?\n[black]\nWho brought _?\nMake a toast.\n",
        "Name,Type,Text\na,white,A kite.\nb,white,Bees?\nc,black,Who brought _?\nd,black,Make a toast.",
    ],
)
def test_headings_as_fans_type_them(content):
    assert cards(imported({"ours.txt": content})[0]) == CARDS


def test_picks_in_words_are_not_printed():
    lines = ["Make a haiku. Draw 2, Pick 3", "Pick 2: What goes well?", "I always pick 7", "Soon:"]
    deck, _ = imported({"black.txt": "\n".join(lines)})
    expected = [("Make a haiku.", 3), ("What goes well?", 2), ("I always pick 7", 1), ("Soon:", 1)]
    assert [(card.text, card.pick) for card in deck.cards] == expected


def test_cards_in_one_line():
    assert cards(imported({"answers.txt": "cards=A kite.<>Bees?\n"})[0]) == CARDS[:2]


def test_a_special_pick_is_the_black_cards_alone():
    deck, _ = imported({"a.csv": 'Prompts,Special,Responses\nHaiku.,"DRAW 2, PICK 3",Tea\n'})
    assert [(card.pick, *card.fields) for card in deck.cards] == [(1, "text"), (3, "text")]


@pytest.mark.parametrize("heading", ["Count", "# of Cards", "Anzahl", "枚数"])
@pytest.mark.parametrize("other", ["Text", "Effect"])
def test_a_designers_quantities_are_copies_under_any_heading(heading, other):
    table = f"{heading},Name,{other}\n3,<b>Imp</b>,Hit.\n-,Orc,Cut.\n2,Elf,Run.\n"
    deck, output = imported({"a.csv": table})
    assert [(card.label, card.copies) for card in deck.cards] == [("Imp", 3), ("Elf", 2)]
    assert f"'{heading}' is the number of copies" in output
    assert other == "Text" or deck.cards[0].id == "imp"


def test_each_bad_quantity_has_its_line_and_the_hint_works():
    files = {"a.csv": "Name,Qty,Text\nImp,2,Hit.\nOrc,lots,Cut.\nElf,?,Run.\n"}
    write(".", files)
    output = run("import", "a.csv", "--out", "new").output
    assert re.findall(r"a.csv:(\d): error", output) == ["3", "4"]
    assert [card.copies for card in imported(files, "--column", "number=Qty")[0].cards] == [1] * 3


def test_other_programs_settings_and_codes_are_not_printed():
    table = "Name,Front Template,Rules\nImp,Apple Front,Hit.\\13\\Run.\n"
    deck, output = imported({"a.csv": table})
    assert {name: deck.cards[0].field_text(name) for name in deck.cards[0].fields} == {
        "name": "Imp",
        "rules": "Hit.\nRun.",
    }
    assert "'front_template' is another program's setting" in output


def test_sheets_of_cards_may_head_their_names_differently():
    book = xlsx(
        Units=[["Unit Name", "Qty", "Speed"], ["Imp", "2", "5"]],
        Events=[["Title", "Count", "Text"], ["Storm", "1", "All discard."]],
        Balance=[["Cost", "Count", "Mean"], ["1", "2", "3"]],
    )
    assert list(imported({"a.xlsx": book})[0].sets) == ["units", "events"]


def test_bare_words_do_not_overrule_a_files_colour():
    deck, _ = imported({"white.txt": "White\nTea\nQuestions\nA kite.\n"})
    assert [card.set for card in deck.cards] == ["white"] * 4


def test_packs_side_by_side_are_refused_with_the_remedy():
    write(
        ".",
        {"a.csv": "Set,Base,,Set,More\nPrompt,Why _?,,Prompt,How _?\nResponse,Tea,,Response,Jam\n"},
    )
    result = run("import", "a.csv", "--out", "new")
    assert (result.exit_code, "under one another" in result.stderr) == (1, True)
