"""Style sheets: what they select, in pixels, and what they may cost."""

import io
import subprocess
import sys

import pytest
import resvg_py
from PIL import Image
from support import write

import deckkit

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
# Four stripes, each a quarter of the card.
STRIPES = (
    '<g id="row"><rect id="a" class="odd" width="16" height="88" data-suit="hearts" {0}/>'
    '<rect id="b" x="16" width="16" height="88" data-suit="spades" {1}/>'
    '<rect id="c" class="odd" x="32" width="16" height="88" xml:lang="pl" {2}/>'
    '<rect id="d" x="48" width="15" height="88" {3}/></g>'
)
PLAIN_STRIPES = STRIPES.format(*[""] * 4)


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{body}</svg>'


@pytest.fixture
def deck(tmp_path):
    def make(body):
        yaml = "format: 1\ntitle: CSS\nsets:\n  main:\n    template: art.svg\n    cards:\n      - id: one\n"
        return write(tmp_path / "deck", {"deck.yaml": yaml, "art.svg": svg(body)})

    return make


@pytest.fixture
def printed(deck, tmp_path):
    def print_card(body):
        deckkit.build(deck(body), out=tmp_path / "out", png=True, dpi=100)
        [file] = (tmp_path / "out").rglob("one.png")
        return stripes(file)

    return print_card


def stripes(file):
    with Image.open(file) as image:
        rgb = image.convert("RGB")
    return [rgb.getpixel((rgb.width * n // 8, rgb.height // 2)) for n in (1, 3, 5, 7)]


def by_resvg(body):
    return stripes(io.BytesIO(resvg_py.svg_to_bytes(svg(body), width=252, skip_system_fonts=True)))


def colours(letters):
    return [{"r": RED, "b": BLUE, "-": BLACK}[letter] for letter in letters]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("[data-suit] { fill: red }", "rr--"),
        ("[data-suit='spades'] { fill: red }", "-r--"),
        ("#a + rect { fill: red }", "-r--"),
        ("rect:first-child, g > #d { fill: red }", "r--r"),
        ("#a { fill: blue } .odd { fill: red } rect { fill: blue }", "bbrb"),
        (".odd { fill: red } .odd { fill: blue }", "b-b-"),
        ("rect:hover, #b { fill: red }", "-r--"),
    ],
)
def test_a_sheet_prints_as_resvg_draws_it(printed, sheet, expected):
    body = f"<style>{sheet}</style>{PLAIN_STRIPES}"
    assert printed(body) == by_resvg(body) == colours(expected)


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("#b ~ rect { fill: red }", "--rr"),
        ("rect:nth-child(even) { fill: red }", "-r-r"),
        ("rect:not(.odd, #d) { fill: red }", "-r--"),
        ("rect:last-of-type, [data-suit^=h] { fill: red }", "r--r"),
        (":lang(pl) { fill: red }", "--r-"),
        (":root { fill: red } :root > rect { fill: blue }", "rrrr"),
        (".odd { fill: red !important } #a { fill: blue }", "r-r-"),
        ("@media print { #a { fill: red } @media all { #b { fill: red } } }", "rr--"),
        ("@media screen { rect { fill: red } } #a { fill: blue }", "b---"),
        (
            "@font-face { font-family: A; src: url(data:font/ttf;base64,FONT) } #a { fill: red }",
            "r---",
        ),
        ("#a { fill: red; fill: color(display-p3 0 1 0) }", "r---"),
        ("#a { fill: red }; #b { fill: blue }", "rb--"),
    ],
)
def test_a_sheet_beyond_resvg_prints_as_resvg_draws_the_same_fills(printed, sheet, expected):
    fills = ({"r": 'fill="red"', "b": 'fill="blue"', "-": ""}[letter] for letter in expected)
    sheet = sheet.replace("FONT", "QUJD" * 1_000_000)
    assert printed(f"<style>{sheet}</style>{PLAIN_STRIPES}") == by_resvg(STRIPES.format(*fills))


def test_a_sibling_is_found_among_thousands(printed):
    body = f"<style>#first ~ #row {{ fill: red }}</style><g id='first'/>{'<g/>' * 5000}"
    assert printed(body + PLAIN_STRIPES) == colours("rrrr")


@pytest.mark.parametrize(
    "rule",
    [
        "@import url(a.css);",
        "text::first-letter { fill: red }",
        "rect:purple { fill: red }",
        "rect > { fill: red }",
        "[*|href] { fill: red }",
        "a:link { fill: red }",
        ":lang(a (b)) { fill: red }",
        ":nth-child(2 of .odd) { fill: red }",
        "g { rect { fill: red } }",
        "g " * 300 + "{ fill: red }",
    ],
)
def test_a_rule_that_cannot_be_applied_is_reported_at_its_sheet(deck, rule):
    [problem] = deckkit.check(deck(f"\n<style>{rule}</style>{PLAIN_STRIPES}"))
    assert (problem.code, problem.line) == ("unsupported-svg", 2)
    assert f"'{rule.split()[0]}" in problem.message


TOO_MUCH_WORK = {
    "many rules": ("".join(f".a{n}{{fill:red}}" for n in range(100_000)), ""),
    "a long sheet": ("a " * 3_000_000, ""),
    "nested brackets": ("g{fill:" + "(" * 5000, ""),
    "descendants": ("x " + "* " * 30 + "{fill:red}", "<g>" * 60 + "</g>" * 60),
    "siblings": ("x ~ * ~ * ~ * {fill:red}", "<g/>" * 2000),
    "counting siblings": ("g:nth-of-type(2) {fill:red}", "<g/>" * 20_000),
    "looking ahead": (":has(:has(:has(:has(:has(x))))) {fill:red}", "<g>" * 60 + "</g>" * 60),
    "rules for every element": ("* {fill:red}" * 2000, "<g/>" * 5000),
    "a long attribute": ("[a~=b] {fill:red}" * 2000, f'<g a="{"a " * 500_000}"/>'),
}


@pytest.mark.parametrize("name", TOO_MUCH_WORK)
def test_too_much_work_is_a_limit_error(deck, name):
    sheet, body = TOO_MUCH_WORK[name]
    folder = deck('<image href="art/big.svg" width="63" height="88"/>')
    write(folder, {"art/big.svg": svg(f"<style>{sheet}</style>{body}")})
    assert [problem.code for problem in deckkit.check(folder)] == ["limit"]


@pytest.mark.parametrize(("sheet", "imported"), [("", "False"), ("<style/>", "True")])
def test_the_css_libraries_are_imported_only_for_a_sheet(deck, sheet, imported):
    folder = deck(sheet + '<rect width="9" height="9" style="fill: red"/>')
    code = "import sys, deckkit; deckkit.check(sys.argv[1]); print('tinycss2' in sys.modules)"
    run = subprocess.run([sys.executable, "-c", code, folder], capture_output=True, text=True)
    assert run.stdout.strip() == imported
