"""Named styles, keywords and icons, as they are printed."""

import ctypes
import json
import random
import re
from pathlib import Path

import pypdfium2
import pytest
from printed import but_for_the_footer
from support import deck_yaml, found, render, run, text_of, write

import deckkit
from deckkit import markup
from deckkit.markup.vocabulary import Vocabulary

SVG = '<svg xmlns="http://www.w3.org/2000/svg"{}>{}</svg>'
DISC = SVG.format(' viewBox="0 0 10 10"', '<circle cx="5" cy="5" r="5" fill="currentColor"/>')
SHEET = SVG.format(
    ' style="display: none"',
    '<defs><symbol id="box" viewBox="0 0 20 10"><rect width="20" height="10" fill="currentColor"/>'
    '</symbol></defs><symbol id="leaf" viewBox="5 5 9 9"><use href="#blob"/></symbol>'
    '<g transform="translate(300 0)"><rect id="blob" width="50" height="50" fill="lime"/></g>',
)
STYLES = """
styles:
  keyword:
    fill: "#FF0000"
    font-weight: bold
    words: [Frost, First Strike, 冷気]
  quiet:
    font-style: italic
  plain:
"""


def deck(text, head=STYLES, body="{{ card.text }}", fields="", more="", **files):
    card = f"{{id: a, text: {json.dumps(text)}, {fields}}}"
    box = f'<text x="5" y="5" width="53" height="50" font-family="sans" fill="blue">{body}</text>'
    files = {"templates/m.svg.j2": SVG.format("", box + more), **files}
    files |= {"art/icons/fire.svg": DISC, "art/icons/big fire.svg": DISC, "sheet.svg": SHEET}
    yaml = f"title: T\nsets:\n  m:\n    cards:\n      - {card}\n{head}"
    return write(Path("deck"), {"deck.yaml": yaml, **files})


def built(folder, part="cards", **options):
    result = deckkit.build(folder, parts=part, **options)
    assert not but_for_the_footer(result.problems)
    return next(each for each in result.files if each.match(f"{part}*.pdf"))


def check(folder, **options):
    return deckkit.check(folder, parts="cards", **options)


def red_text(pdf):
    """Return the red characters of every page, without spaces."""
    red = ""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text = page.get_textpage()
            for index in range(text.count_chars()):
                color = [ctypes.c_uint() for _ in "rgba"]
                pypdfium2.raw.FPDFText_GetFillColor(text, index, *color)
                if [each.value for each in color[:3]] == [255, 0, 0]:
                    red += text.get_text_range(index, 1).strip()
    return red


def area(pdf, color, page=0):
    """Return how many square millimetres have this colour."""
    return sum(n for n, each in render(pdf, page).getcolors(1 << 24) if each == color) / 16


STYLED = [
    ("Gain Frost, not Frostbite or frost.", "Gain Frost, not Frostbite or frost.", "Frost"),
    ("It has First\nStrike.", "It has First Strike.", "FirstStrike"),
    ("*Has First* **Strike**", "Has First Strike", "FirstStrike"),
    ("[Thaw **it**\nnow]{keyword} [sic]", "Thaw it now [sic]", "Thawitnow"),
    ("**[Thaw]{keyword}** it", "Thaw it", "Thaw"),
    ("[a [b]{keyword} [c] Frost]{quiet}", "a b [c] Frost", "bFrost"),
    ("[Frost]{quiet} [Frost Giant]{plain}", "Frost Frost Giant", ""),
    (r"\[Thaw]{keyword} [2]{T}", "[Thaw]{keyword} [2]{T}", ""),
]


@pytest.mark.parametrize("part", ["cards", "rules"])
def test_styles_and_keywords_cross_lines_and_emphasis(part):
    typed, printed, red = zip(*STYLED, strict=True)
    text = "\n\n".join(typed) if part == "rules" else "\n".join(typed)
    pdf = built(deck(text, **{"rules.md": text}), part)
    assert " ".join(printed) in text_of(pdf)
    assert red_text(pdf) == "".join(red)


def test_a_keyword_is_styled_on_the_box_in_capitals_and_in_japanese():
    head = STYLES + "strings:\n  blurb: A game of Frost.\n"
    assert "Frost" in red_text(built(deck("a", head), "box"))
    pdf = built(deck("Frost [thaw]{keyword} は冷気を", body="{{ card.text | upper }}"))
    assert red_text(pdf) == "FROSTTHAW冷気"


def test_no_word_vanishes_from_generated_card_text():
    chance = random.Random(14)
    marks = ["", " ", " ", "\n", "*", "**", "_", ":", ":fire:", "[", "]", "]{k}", "{k}", "\\", "/"]
    vocabulary = Vocabulary(["fire"], {"k": ["Q1z", "Q2z Q3z"]})
    for _ in range(2000):
        words = [f"Q{n}z" for n in range(6)]
        text = "".join(word + "".join(chance.choices(marks, k=2)) for word in words)
        pieces, _ = vocabulary.apply([run.content for run in markup.parse(text)])
        printed = "".join(each.content for each in pieces if isinstance(each.content, str))
        assert re.findall(r"Q\dz", printed) == words, text


def test_labels_and_exports_lose_the_markup_of_declared_styles_only():
    cards = "sets:\n  white:\n    cards: ['[*Thaw*]{keyword} [x]{y}']\n"
    folder = write("deck", {"deck.yaml": cards + STYLES})
    manifest = next(f for f in deckkit.build(folder, parts="cards").files if f.suffix == ".json")
    assert json.loads(manifest.read_text())["cards"][0]["label"] == "Thaw [x]{y}"
    run("export", folder, "--out", "cards.json")
    assert json.loads(Path("cards.json").read_text())["white"] == ["*Thaw* [x]{y}"]


def test_a_pack_gives_its_own_keywords():
    folder = deck("Gain Frost.")
    run("lang", "add", folder, "pl")
    pack = folder / "lang/pl/pack.yaml"
    assert any("style 'keyword'" in each.message for each in check(folder, lang="pl"))
    text = pack.read_text().replace('words: ""', "words: [Mróz, Mrozu]")
    pack.write_text(text.replace('text: ""', "text: Bez Mrozu, Frost.", 1))
    run("lang", "update", folder, "pl")
    assert "words: [Mróz, Mrozu]" in pack.read_text()

    def red():
        files = deckkit.build(folder, lang="pl", parts="cards").files
        return red_text(next(each for each in files if each.suffix == ".pdf"))

    assert red() == "Mrozu"
    sheet = Path("pl.po")
    run("lang", "export", folder, "pl", "--out", sheet)
    sheet.write_bytes(sheet.read_bytes().replace("Mróz, Mrozu".encode(), b"Bez, Mrozu"))
    run("lang", "import", folder, "pl", sheet)
    assert red() == "BezMrozu"
    write(folder, {"deck.yaml": (folder / "deck.yaml").read_text().replace("冷気", "Burn")})
    assert "stale" in [each.code for each in check(folder, lang="pl")]


def test_the_pseudo_language_keeps_styles():
    assert red_text(built(deck("Frost [a]{keyword} b"), lang="pseudo")) == "Fřőøšţåą"


FAULTS = [
    ("fill: redd", "bad-value"),
    ("fill: 'url(#a)'", "bad-value"),
    ("font-weight: heavy", "bad-value"),
    ("font-size: 0", "bad-value"),
    ("font-wieght: bold", "unknown-key"),
    ("words: {a: b}", "bad-value"),
]


def test_a_faulty_style_is_reported_once_at_its_line():
    for code in ("unknown-key", "bad-value"):  # An error of form stops the check.
        lines = [line for line, each in FAULTS if each == code]
        styles = "".join(f"  k{n}: {{{line}}}\n" for n, line in enumerate(lines))
        problems = check(deck("[a]{k0}", f"styles:\n{styles}"))
        assert found(problems) == [(code, 7 + n) for n in range(len(lines))]


def test_a_style_may_name_a_colour_of_the_deck():
    head = "colors: {gules: 'F00'}\nstyles: {k: {fill: gules, text-transform: uppercase}}"
    assert red_text(built(deck("a [b]{k}", head))) == "B"


@pytest.mark.parametrize(
    ("icons", "text", "shape"),
    [
        ("art/icons/", ":big-fire:", 0.785),
        ("sheet.svg", ":box:", 2),
        ("{x: sheet.svg#box}", ":x:", 2),
    ],
)
def test_an_icon_takes_the_colour_of_its_text(icons, text, shape):
    body = '<tspan font-size="200%">{{ card.text }}</tspan>'
    pdf = built(deck(f"{text}[{text}]{{keyword}}", f"{STYLES}icons: {icons}\n", body))
    expected = pytest.approx(shape * (0.95 * 24 * 25.4 / 72) ** 2, rel=0.15)
    assert area(pdf, (0, 0, 255)) == expected
    assert area(pdf, (255, 0, 0)) == expected


@pytest.mark.parametrize(("icons", "blue"), [("bare/", True), ("{dot: bare/dot.svg}", False)])
def test_a_folders_icon_with_no_colour_of_its_own_takes_the_texts(icons, blue):
    files = {"bare/dot.svg": DISC.replace(' fill="currentColor"', "")}
    pdf = built(deck(":dot:", f"icons: {icons}\n", **files))
    assert (area(pdf, (0, 0, 255)) > 5) == blue


@pytest.mark.parametrize("link", ["sheet.svg#leaf", "sheet.svg#blob", "art/icons/fire.svg"])
def test_an_image_shows_one_symbol_or_takes_its_color(link):
    image = f'<image href="{link}" x="5" y="60" width="20" height="20" color="lime"/>'
    pdf = built(deck("a", "", more=image))
    assert area(pdf, (0, 255, 0)) == pytest.approx(400 if "#" in link else 314, rel=0.06)


@pytest.mark.parametrize(
    ("icons", "code"),
    [
        ("art/icon", "missing-file"),
        ("../", "outside-deck"),
        ("art/icons/fire.svg", "bad-value"),
        ("{x: sheet.svg#bx}", "missing-file"),
        ("[a]", "bad-value"),
    ],
)
def test_icons_that_cannot_be_found_are_reported_at_their_line(icons, code):
    assert found(check(deck(":x:", f"icons: {icons}"))) == [(code, 6)]


def test_an_icon_of_a_folder_is_read_only_if_it_is_printed():
    broken = {"art/icons/torn.svg": "<svg"}
    assert not check(deck(":fire:", "icons: art/icons", **broken))
    [problem] = check(deck(":torn:", "icons: art/icons", **broken))
    assert (problem.code, Path(problem.file).name) == ("syntax", "torn.svg")


ICONS = STYLES + "icons: art/icons\n"


FILTERED = [
    ("en", "{{ card.text | upper }}", "IF IT IS Ά"),
    ("en", "{{ card.text | upper | lower }}", "if it is ά"),
    ("tr", "{{ card.text | title }}", "İf İt Is Ά"),
    ("tr", "{{ card.text | capitalize }}", "İf it ıs ά"),
    ("el", "{% filter upper %}<tspan>{{ card.text }}</tspan>&amp;{% endfilter %}", "IF IT IS Α&"),
    ("en", "{{ card.text | replace('i', '1') | replace('-', '') }}", "1f 1t Is ά"),
    ("en", "{{ card.text | replace(':', '') | replace('key', '') }}", "if it Is ά"),
    ("en", "{{ card.text | replace('big-fire', 'fire') }}", "if it Is ά"),
    ("en", "{{ card.text | replace(':big-fire:', 'X') }}", "if X it Is ά"),
    ("tr", '<tspan text-transform="capitalize">{{ card.text }}</tspan>', "İf İt Is Ά"),
    ("tr", '<tspan text-transform="lowercase">{{ card.text }}</tspan>', "if it ıs ά"),
]


@pytest.mark.parametrize("language", ["en", "tr", "el"])
def test_filters_follow_the_language_and_keep_icons_and_styles(language):
    bodies, printed = zip(*(case[1:] for case in FILTERED if case[0] == language), strict=True)
    text, head = "*if* :big-fire: [it]{keyword} Is ά", f"{ICONS}language: {language}"
    assert " ".join(printed) in text_of(built(deck(text, head, "{{ '\\n' }}".join(bodies))))


def test_a_field_that_is_not_translated_keeps_its_own_languages_case():
    pack = {"lang/tr/pack.yaml": "cards: {a: iz}"}
    folder = deck("x", "", "{{ card.text | upper }} {{ card.kind | upper }}", "kind: item", **pack)
    files = deckkit.build(folder, lang="tr", parts="cards").files
    assert "İZ ITEM" in text_of(next(each for each in files if each.suffix == ".pdf"))


STARRED = [
    ("{{ card.a }} {{ card.b }}", "*Rare", "gold*", "*Rare gold*"),
    ("é&amp;<tspan>*x*</tspan> {{ card.a }} to {{ card.b }}", "*1", "5*", "é&x *1 to 5*"),
    ("{{ card.a ~ ' or ' ~ card.b }}", "*1", "5*", "*1 or 5*"),
    ("{{ card.a | upper }} {{ card.b | upper }}", "*x", "y*", "*X Y*"),
    ("*{{ card.a }}* **{{ card.b }}**", "one", "*", "one *"),
    ("*{{ card.a }}* {{ card.b }}", "5* inn", "*two*", "5* inn two"),
    ("{{ card.a }}{{ card.b }}", "*x*", "*y*", "xy"),
    ("{{ card.a }} *{{ card.b }}*.", "x", "", "x ."),
]


def test_stars_pair_only_within_a_field_or_within_the_template():
    texts = fields = ""
    for n, (body, a, b, _) in enumerate(STARRED):
        texts += f'<text x="5" y="{20 + 7 * n}">{body.replace("card.", f"card.n{n}")}</text>'
        fields += f"n{n}a: '{a}', n{n}b: '{b}', "
    printed = text_of(built(deck("x", "", fields=fields, more=texts)))
    assert " ".join(case[3] for case in STARRED) in printed


SLIPS = [
    ("Pay :Fire:", "Did you mean 'fire'?"),
    ("Pay 2:fier:.", "Did you mean 'fire'?"),
    ("Pay :fire now", "Write :fire:"),
    ("[Thaw]{keywrod}", "Did you mean 'keyword'?"),
    ("[Thaw] {keyword}", "no space"),
    ("Thaw]{keyword}", "[the words]"),
    ("**Draw a card", "both sides"),
]


def test_a_slip_is_named_at_its_cards_line():
    cards = [f"{{id: c{n}, text: '{text}'}}" for n, (text, _) in enumerate(SLIPS)]
    write(deck(""), {"deck.yaml": deck_yaml("title: T", m=cards) + ICONS})
    for n, (problem, (_, hint)) in enumerate(zip(check("deck"), SLIPS, strict=True)):
        assert (problem.code, problem.line, problem.card) == ("stray-markup", 5 + n, f"c{n}")
        assert problem.file.endswith("deck.yaml")
        assert hint in problem.hint


def test_what_only_looks_like_markup_is_printed_without_a_warning():
    text = "f**k 5* 12:30:45 :-) [sic] a:fox:c 1:2 :D http://a.b:80/ {x} */* Note:fire"
    assert text + " :fire:" in text_of(built(deck(text + r" \:fire:", ICONS)))
    assert not check(deck(":fire: [Thaw]{keyword}", ""))
