"""A problem on the page points at the line where its words were typed, however they got there."""

import pytest
from support import deck_yaml, found

import deckkit

LONG = "far too long " * 40
BOX = '<text x="6" y="6" width="50" height="10">{}</text>'
# The other field holds the same words and more, so a search for them would choose it.
CARD = f"text: {LONG}\ndecoy: {LONG} and more\nnested:\n  words:\n    - {LONG}"
TEXT_LINE, DECOY_LINE, NESTED_LINE = 5, 6, 9
QUIET = "<desc>{{ card.text }}{{ card.decoy }}{{ card.nested }}</desc>"


@pytest.fixture
def check(make_deck):
    def problems(body, cards=(CARD,), head="title: T", files=None):
        templates = {"templates/all.svg.j2": f"<svg>\n{body}</svg>", **(files or {})}
        deck = make_deck(deck_yaml(head, all=list(cards)), templates)
        return [each for each in deckkit.check(deck, parts="cards") if each.severity == "error"]

    return problems


@pytest.mark.parametrize(
    "body",
    [
        BOX.format("{{ card.text }}"),
        BOX.format("{{ card.text | upper | trim }}"),
        BOX.format("{{ card.text | replace('o', '0') }}"),
        BOX.format("{{ card.text | replace('?', card.decoy) }}"),
        BOX.format("{{ card.text.title() }}"),
        BOX.format("{{ card.text.partition(' ')[2] }}"),
        BOX.format("{{ '%(it)s!' % {'it': card.text} }}"),
        "{% filter replace('desc', 'title') %}"
        + QUIET
        + BOX.format("{{ card.text }}")
        + "{% endfilter %}",
        BOX.format("{{ card.text[4:] }}"),
        BOX.format("{{ 'Łódź: ' ~ card.text }}"),
        BOX.format("{{ card.text + '!' }}"),
        BOX.format("{{ '%s!' % card.text }}"),
        BOX.format("{{ '{}!'.format(card.text) }}"),
        BOX.format("{{ card.text.split() | reverse | join(' ') }}"),
        BOX.format("{% for word in card.text.split() %}<tspan>{{ word }} </tspan>{% endfor %}"),
        BOX.format("{{ card.absent | default(card.text) | safe }}"),
        BOX.format("{% filter upper %}{{ card.text }}{% endfilter %}"),
        BOX.format('<tspan id="{{ card.decoy }}">ż</tspan>{{ card.text }}'),
        "{% set it = card.text %}{% set other = card.decoy %}" + BOX.format("{{ it }}"),
        "{% set it %}{{ card.text }}{% endset %}" + BOX.format("{{ it }}"),
        "{% macro m(a) %} " + QUIET + BOX.format("{{ a }}") + "{% endmacro %}{{ m(card.text) }}",
        "{% macro m(a) %} "
        + QUIET
        + BOX.format("{{ a }}")
        + "{% endmacro %}{{ m(card.text) | trim }}",
        "{% macro m() %}" + BOX.format("{{ caller() }}") + "{% endmacro %}"
        "{% call m() %}{{ card.text }}{% endcall %}",
        "<desc>Zażółć 日本語 {{ card.decoy }}</desc>" + BOX.format("{{ card.text }}") + QUIET,
        '<text x="6" y="20">{{ card.text | lower }}</text>',
        "<defs><g id='t'>" + BOX.format("{{ card.text }}") + "</g></defs><use href='#t'/>",
    ],
)
def test_an_overflow_is_placed_at_the_field_that_was_printed(check, body):
    assert found(check(body)) == [("overflow", TEXT_LINE)]


def test_of_two_fields_with_the_same_words_the_printed_one_is_named(check):
    card = f"text: {LONG}\ntwin: {LONG}"
    body = "{% set a, b = card.twin, card.text %}" + BOX.format("{{ a }}")
    assert found(check(body, [card])) == [("overflow", 6)]


def test_a_nested_value_has_its_own_line(check):
    assert found(check(BOX.format("{{ card.nested.words[0] }}"))) == [("overflow", NESTED_LINE)]


def test_cards_with_the_same_words_each_get_their_own_line(check):
    problems = check('<text x="6" y="20">{{ card.text }}</text>', [LONG, "Fine.", LONG])
    assert found(problems) == [("overflow", 5), ("overflow", 7)]


def test_the_templates_own_words_are_not_blamed_on_a_field_that_they_contain(check):
    [problem] = check(BOX.format(LONG) + "<desc>{{ card.text }}</desc>", ["long"])
    assert (problem.file, problem.line) == ("deck/templates/all.svg.j2", 2)


def test_a_missing_character_is_placed_at_the_field_that_holds_it(check):
    card = 'text: A longer text\nname: "\\U00013000"'
    assert found(check(BOX.format("{{ card.name ~ card.text }}"), [card])) == [("missing-glyph", 6)]


@pytest.mark.parametrize("value", ["strings.long | upper", "say('long')", "deck.title[::-1]"])
def test_strings_and_the_title_are_traced_too(check, value):
    head = f"strings:\n  long: {LONG}\ntitle: {LONG}"
    files = {"templates/back.svg.j2": "<svg/>"}
    problems = check(BOX.format("{{ " + value + " }}"), ["A."], head, files)
    assert found(problems) == [("overflow", 3 if "title" in value else 2)]


@pytest.mark.parametrize(
    ("link", "where"),
    [
        ("art/{{ card.art | lower }}.png", ("deck/deck.yaml", 6)),
        ("art/Imp.png", ("deck/templates/all.svg.j2", 2)),
    ],
)
def test_a_missing_picture_is_placed_where_it_was_named(check, link, where):
    image = f'<image x="{{{{ card.x }}}}" href="{link}" width="{{{{ card.x }}}}"/>'
    [problem] = check(image, ["text: A\nart: Imp\nx: '1.0000'"])
    assert (problem.code, problem.file, problem.line) == ("missing-file", *where)


def test_a_template_cannot_tell_a_traced_text_from_a_plain_one(check):
    tests = "it == 'An imp' and it | length == 6 and it is string and {'An imp': 1}[it]"
    body = (
        "{% set it %}{{ card.text }}{% endset %}{% if not (" + tests + ") %}{{ 1 / 0 }}{% endif %}"
    )
    assert check(body, ["An imp"]) == []
    [problem] = check("{{ card.text.nothing }}", ["An imp"])
    assert problem.message == "'str object' has no attribute 'nothing'"


@pytest.mark.parametrize(
    "use", ["{{ IT }}", "{% for letter in IT %}{{ letter }}{% endfor %}", "{{ IT | length }}"]
)
def test_a_string_that_cannot_be_filled_in_is_reported_however_it_is_used(check, use):
    head = "strings:\n  coins: '{n, plural, one {#} other {#}'\ntitle: T"
    body = BOX.format(use.replace("IT", "say('coins', n=2)"))
    assert found(check(body, ["A.", "B."], head)) == [("bad-value", 2)]


@pytest.mark.parametrize(
    "items", ["card.tags | map('upper')", "card.tags | sort", "[card.tags | first]"]
)
def test_an_item_of_a_list_keeps_its_own_line(check, items):
    body = (
        "{% for it in "
        + items
        + " %}{% if loop.first %}"
        + BOX.format("{{ it }}")
        + "{% endif %}{% endfor %}"
    )
    assert found(check(body, [f"text: A\ntags:\n  - {LONG}\n  - {LONG} and more"])) == [
        ("overflow", 7)
    ]
