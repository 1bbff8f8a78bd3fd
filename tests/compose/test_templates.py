import json
import re
from pathlib import Path

import pytest
from support import deck_yaml, render, run, text_of, write

import deckkit
from deckkit import resources
from deckkit.svg import text_box

HEAD = "format: 1\ntitle: Imps\n"
CARDS = ["id: imp\ntext: An imp", "id: orc\ntext: An orc"]
TEXT = '<text x="5" y="5" width="50" height="70">{{ card.text }}</text>'


def svg(*lines):
    return "\n".join(['<svg xmlns="http://www.w3.org/2000/svg">', *lines, "</svg>"])


@pytest.fixture
def deck(make_deck):
    def make(template, files=None, cards=CARDS):
        own = {"templates/main.svg.j2": template.encode(), **(files or {})}
        return make_deck(deck_yaml(HEAD, main=cards), own)

    return make


def check(folder):
    return deckkit.check(folder, parts="cards")


def told(problems):
    return [(p.code, p.place.file.name, p.line) for p in problems]


def sheet(folder):
    built = deckkit.build(folder, parts="cards", layout="fronts")
    return next(file for file in built.files if file.suffix == ".pdf")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("{{ card.power }}", "template"),
        ('<rect width="{{ card.text }}" height="9"/>', "template"),
        ('<rect width="9" height="9" fill="{{ card.id }}"/>', "template"),
        ('<g><rect width="9" height="9"></g>', "template"),
        ("<blink/>", "unsupported-svg"),
        ('<text font-family="Nonesuch">A</text>', "missing-file"),
        ("{% include 'absent.svg.j2' %}", "missing-file"),
    ],
)
def test_an_error_names_the_template_its_line_and_the_card(deck, line, code):
    loop = "{% for i in range(5) %}\n<g/>\n{% endfor %}{# a\ncomment #}"
    folder = deck(svg(loop, TEXT, "{% if card.id == 'orc' %}", line, "{% endif %}"))
    result = run("check", folder, "--parts", "cards", "--json")
    [problem] = json.loads(result.stdout)["problems"]
    assert (result.exit_code, problem["code"], problem["card"]) == (1, code, "orc")
    assert (problem["file"].endswith("main.svg.j2"), problem["line"]) == (True, 8)


def test_an_error_in_a_macro_is_told_in_the_macros_file(deck):
    macros = "{% macro pip(r) %}\n\n<circle r='{{ r }}'/>{% endmacro %}"
    template = svg("{% from 'pips.j2' import pip %}{{ pip('big') }}", TEXT)
    assert set(told(check(deck(template, {"templates/pips.j2": macros})))) == {
        ("template", "pips.j2", 3)
    }


def test_an_override_extends_the_built_in_of_its_name(make_deck):
    override = (
        '{% extends "card.svg.j2" %}'
        '{% block notes %}<text x="30" y="70">No. {{ card.id }}</text>{% endblock %}'
    )
    folder = make_deck(deck_yaml(HEAD, main=CARDS), {"templates/card.svg.j2": override})
    assert "An imp No. imp" in text_of(sheet(folder))


def test_card_text_is_data(deck):
    typed = "{{ 7 * 7 }} </text><B> &amp; {% x %}"
    assert typed in text_of(sheet(deck(svg(TEXT), cards=[f"'{typed}'"])))


def test_a_value_of_several_lines_serves_in_an_attribute(deck):
    template = svg('<polygon points="{{ card.points }}" fill="red"/>', TEXT)
    folder = deck(template, cards=["text: A\npoints: |\n  0,0\n  60,0\n  60,60"])
    assert (255, 0, 0) in [color for _, color in render(sheet(folder)).getcolors(99999)]


def test_a_drawing_programs_lines_become_a_boxs_lines(deck):
    spans = (
        '<tspan x="5" y="9">On</tspan><tspan x="9" y="9">e</tspan><tspan x="5" y="14">Two</tspan>'
    )
    assert "One Two" in text_of(sheet(deck(svg(TEXT.replace("{{ card.text }}", spans), TEXT))))


def test_stroked_text_is_still_fitted_and_checked(deck):
    stroked = TEXT.replace("<text", '<text stroke="red" stroke-width="0.1"')
    assert "An imp" in text_of(sheet(deck(svg(stroked))))
    assert [p.code for p in check(deck(svg(stroked), cards=["word " * 999]))] == ["overflow"]


def test_text_with_a_shadow_is_still_checked_against_the_trim(deck):
    line = '<text x="55" y="9" filter="drop-shadow(1 1 0.2)">{{ card.text }}</text>'
    assert {p.code for p in check(deck(svg(line)))} == {"overflow"}


@pytest.mark.parametrize(
    "line",
    [
        "{% include '../../secret.j2' %}",
        "{% include 'builtin/../pyproject.toml' %}",
        "{% include '../../secret.j2' ignore missing %}",
        "{% import 'SECRET' as s %}",
        "{% include 'link.j2' %}",
        '<image href="../secret.j2"/>',
        '<image href="templates/link.j2"/>',
    ],
)
def test_a_template_reads_nothing_outside_the_deck(deck, tmp_path, line):
    secret = write(tmp_path, {"secret.j2": "swordfish"}) / "secret.j2"
    folder = deck(svg(line.replace("SECRET", secret.as_posix()), TEXT))
    if "link" in line:
        try:
            (folder / "templates/link.j2").symlink_to(secret)
        except OSError:
            pytest.skip("this user cannot make symbolic links")
    result = run("check", folder, "--parts", "cards")
    assert "outside-deck" in result.output
    assert "swordfish" not in result.output


def test_a_template_cannot_have_another_file_quoted(deck, tmp_path):
    secret = write(tmp_path, {"secret.txt": "swordfish"}) / "secret.txt"
    forged = f"{{{{ '<blink deckkit-at=\"1:{secret.as_posix()}\"/>' | safe }}}}"
    result = run("check", deck(svg(forged, TEXT)), "--parts", "cards")
    assert "main.svg.j2" in result.output
    assert "swordfish" not in result.output


def test_an_absent_template_may_be_passed_over(deck):
    assert check(deck(svg("{% include 'extra.j2' ignore missing %}", TEXT))) == []


def test_a_template_that_includes_itself_is_a_limit(deck):
    assert {p.code for p in check(deck("{% include 'main.svg.j2' %}" * 2))} == {"limit"}


def test_the_references_examples_build_and_it_lists_what_there_is(make_deck):
    docs = Path(__file__).parents[2] / "docs"
    page = "".join(
        (docs / f"{name}.md").read_text(encoding="utf-8")
        for name in ("templates", "built-in-templates")
    )
    monsters, *_, card = re.findall(
        r"```xml\n(.*?)```", page, re.S
    )  # The recipes have their own test.
    files = {
        "templates/monsters.svg.j2": monsters,
        "templates/card.svg.j2": card,
        "art/imp.svg": '<svg viewBox="0 0 9 9"><circle r="9"/></svg>',
    }
    folder = make_deck(deck_yaml(HEAD, monsters=[CARDS[0] + "\npower: 3"], spells=["Zap"]), files)
    assert check(folder) == []
    printed = text_of(sheet(folder))
    assert "An imp" in printed
    assert "Zap" in printed
    for path in resources.TEMPLATES.rglob("*.svg.j2"):
        name = path.relative_to(resources.TEMPLATES).as_posix().removesuffix(".svg.j2")
        assert f"`{name}`" in page


def test_the_manual_lists_the_attributes_that_templates_may_use():
    def named_in(paths):
        return {
            name
            for path in paths
            for name in re.findall(r"data-[a-z-]+", path.read_text(encoding="utf-8"))
        }

    manual = Path(__file__).parents[2].glob("docs/*.md")
    assert named_in(Path(text_box.__file__).parent.glob("*.py")) == named_in(manual)


def test_a_misspelt_template_gets_a_suggestion(deck):
    [problem] = check(deck(svg(TEXT), cards=["text: A\ntemplate: mian"]))
    assert (problem.code, problem.hint) == ("missing-file", "Did you mean 'main.svg.j2'?")
