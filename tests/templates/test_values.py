"""A field prints as it was typed, and tests, compares and calculates as its author meant."""

import re

import pytest
from support import deck_yaml, found, text_of, write

import deckkit
from deckkit import origins
from deckkit.compose.faces import FaceSource
from deckkit.templates.replay import CardRunner

CARD = """\
text: No
atk: 9
hp: 10
zero: 0
code: '007'
price: 0.29
half: 1,5
loss: −2
blank:
unknown: X
share: 50%
small: 9%
pair: 3/1
star: ★
legendary: false
foil: TRUE
ticked: ☐
answer: False
gone: null
stats: {atk: 3, bonus: 1, flying: no}
levels: {1: Page, 2: Squire, 10: Knight}
tags: [Elf, Warrior]
kind: Elf
costs: [10, 9, 2]
moves: [{name: Bite, cost: 10, rare: off}, {name: Claw, cost: 9, rare: yes}]
pi: 3.141592653589793"""
HEAD = "title: T\nstrings:\n  hand: 7\n  show: false\n  nothing: ''\n  coins: '{n, plural, one {# coin} other {# coins}}'\n  number: 'No. {n}'"


@pytest.fixture(scope="module")
def render(tmp_path_factory):
    """Return the words that a template writes for CARD, and the messages of its problems."""
    folder = write(tmp_path_factory.mktemp("deck"), {"deck.yaml": deck_yaml(HEAD, m=[CARD])})
    renderer = FaceSource(deck := deckkit.load(folder)).default_faces().renderer

    def rendered(source, **variables):
        name = f"{len(list(folder.iterdir()))}.j2"
        write(folder, {name: f"<text>{source}</text>"})
        runner = CardRunner(renderer.assets.templates, renderer.variables | variables)
        [card] = deck.cards
        first, replayed = (runner.run(name, card, deck.card_size, card.place)[0] for _ in "12")
        assert (first, origins.problems_of(first)) == (replayed, origins.problems_of(replayed))
        words = re.sub(r'^<text[^>]*>|</text>$| deckkit-at="[^"]*"', "", first)
        return words, [each.message for each in origins.problems_of(first)]

    return rendered


NUMBERS = [
    ("{{ card.atk > card.hp }} {{ card.hp > '9' }} {{ 1 < card.atk < card.hp }}", "False True True"),
    ("{{ card.stats.atk * 2 }} {{ card.stats.atk + card.stats.bonus }} {{ -card.atk }}", "6 4 -9"),
    ("{{ card.atk | default(0) * 2 }} {{ card.absent | default('4') * 2 }}", "18 8"),
    ("{{ card.hp - card.atk }} {{ card.hp // 3 }} {{ card.hp % 3 }} {{ card.atk ** 2 }}", "1 3 1 81"),
    ("{{ card.half * 2 }} {{ card.loss + 3 }} {{ card.loss | abs }} {{ strings.hand + 1 }}", "3 1 2 8"),
    ("{{ (card.price * 100) | int }} {{ card.half | round }} {{ card.hp is even }}", "29 2 True"),
    ("{% set a = card.atk %}{{ a + a }} {% set b %}{{ a }}{% endset %}{{ b * 2 }} {{ b > 10 }}", "18 18 False"),
    ("{% macro twice(n) %}{{ n + n }}{% endmacro %}{{ twice(card.atk) }} {{ twice(card.hp) + 1 }}", "18 21"),
    ("{{ card.costs | sort }}; {{ card.costs | max }} {{ card.costs | min }} {{ card.costs | sum }}", "2, 9, 10; 10 2 21"),
    ("{{ card.moves | sort(attribute='cost') | join(' ', 'name') }} {{ card.moves | sum('cost') }}", "Claw Bite 19"),
    ("{{ card.costs | select('>', 5) | join('+') }} {{ card.moves | selectattr('cost', 'eq', 9) | length }}", "10+9 1"),
    ("{{ card.atk == 9 }} {{ card.atk != 9 }} {{ card.atk in [1, 9] }} {{ 9 in card.costs }}", "True False True True"),
    ("{{ range(card.atk / 3) | join }} {{ card.star * card.stats.atk }} {{ card.tags[card.stats.bonus] }}", "012 ★★★ Warrior"),
    ("{{ {9: 'a'}[card.atk] }} {{ {9: 'b'}.get(card.atk) }} {{ card.atk in {9: 0} }} {{ card.levels[2] }}", "a b True Squire"),
    ("{{ card.levels | dictsort | map('last') }}", "Page, Squire, Knight"),
    ("{{ '%02d' % card.atk }} {{ '%.1f' | format(card.atk) }} {{ '{:03}'.format(card.atk) }}", "09 9.0 009"),
    ("{% set a, b = card.pair.split('/') %}{{ a + b }} {{ card.atk | trim + card.hp }} {{ card.pair[0] * 2 }}", "4 19 6"),
    ("{{ say('coins', n=card.stats.bonus) }}, {{ say('number', n=card.code) }}", "1 coin, No. 007"),
    ("{{ card.atk is number }} {{ card.kind is number }}", "True False"),
]  # fmt: skip
SWITCHES = [
    ("{% if card.legendary %}A{% elif card.foil %}B{% endif %}", "B"),
    ("{{ 'A' if card.stats.flying or card.ticked or card.gone or strings.show else 'B' }}", "B"),
    ("{% set it = card.legendary | default(true) | lower %}{{ 'A' if it else 'B' }}", "B"),
    ("{% macro m(on) %}{{ 'A' if on else 'B' }}{% endmacro %}{{ m(card.legendary) }}", "B"),
    ("{{ card.moves | selectattr('rare') | join(' ', 'name') }}", "Claw"),
    ("{{ card.foil == true }} {{ card.foil == 'true' }} {{ card.legendary is false }}", "True True True"),
    ("{{ card.legendary != false }} {{ card.blank == false }} {{ card.kind == true }}", "False True False"),
    ("{{ 'Right' if card.answer else 'Wrong' }}: {{ card.answer }}", "Wrong: False"),
    ("{% if card.legendary is not false %}{{ card.legendary }}{% endif %}", ""),
]  # fmt: skip
EMPTY = [
    ("{{ card.blank | default('-') }} {{ card.gone | default(1) }} {{ card.keyword | d('k') }}", "- 1 k"),
    ("{{ card.blank + 1 }} {{ card.atk + card.blank }} {{ card.blank < 1 }} {{ [card.blank, 2] | sum }}", "1 9 True 2"),
    ("{{ card.absent.atk | default(0) }} {{ deck.most_players | default(8) }}", "0 8"),
]  # fmt: skip
SPELLING = [
    ("{{ card.tags }}; {{ card.tags | upper }}; {{ 'A ' ~ card.tags }}", "Elf, Warrior; ELF, WARRIOR; A Elf, Warrior"),
    ("{{ '%s!' % [1, 2] }} {{ '{}!'.format(card.tags) }} {{ [card.tags, ['<']] | join('/') }}", "1, 2! Elf, Warrior! Elf, Warrior/&lt;"),
    ("{{ card.stats }}; {{ card.stats.keys() }}; {{ [] }}", "atk: 3, bonus: 1, flying: no; atk, bonus, flying; "),
    ("{{ 3 * 1.1 }} {{ card.stats.atk | float * 1.1 }} {{ 6 / 2 }} {{ 10 / 3 }} {{ -1 / 300 }}", "3.3 3.3 3 3.33 -0.0033"),
    ("{{ 1 / 8 }} {{ 0.1 + 0.2 - 0.3 }} {{ 1 / 100000 }} {{ [0.1, 0.2] | sum }}", "0.125 0 0.00001 0.3"),
    ("{% set w = 3 * 1.1 ~ ' kg' %}{{ w }} {{ w | replace('.', ',') }}", "3.3 kg 3,3 kg"),
]  # fmt: skip
UNCHANGED = [
    ("{{ card.code }} {{ card.half }} {{ card.foil }} {{ card.pi }} {{ card.code | default(1) }}", "007 1,5 TRUE 3.141592653589793 007"),
    ("{% if card.zero %}{{ card.zero }}{% endif %} {{ 'A' if card.zero }} {{ card.atk == '9' }}", "0 A True"),
    ("{{ card.atk ~ card.hp }} {{ card.atk | string + card.hp }} {{ card.atk + '0' }} {{ '#' + card.code }}", "910 910 90 #007"),
    ("{{ card.atk + card.kind }} {{ card.code[1] + card.code[2] }} {{ '0' * 2 }} {{ card.star * 2 }}", "9Elf 07 00 ★★"),
    ("{{ '%s' % card.code }} {{ '{:>4}'.format(card.code) }} {{ card.code | length }} {{ card.code == '7' }}", "007  007 3 False"),
    ("{% if card.answer %}It is {{ card.answer | lower }}{% endif %}", "It is false"),
    ("{% if not card.answer %}-{% else %}{{ card.answer }}{% endif %} {{ card.answer or '-' }}", "False False"),
    ("{{ [card.blank, card.answer] | select | join }} {{ card.answer | default('-', true) }}", "False False"),
    ("{{ 'A' if card.text }} {{ card.text.split() | select | first }}", "A No"),
    ("[{{ strings.nothing | default('x') }}{{ card.blank * 2 }}]", "[]"),
    ("{{ 2.0 }} {{ (6 / 2) | round(1) }} {{ card.atk | float }} {{ '%.10f' % (1 / 3) }}", "2.0 3.0 9.0 0.3333333333"),
    ('<tspan x="{{ 10 / 3 }}" stroke="{{ none }}" fill="rgb{{ (1, 2, 3) }}"/>', '<tspan x="3.3333333333333335" stroke="none" fill="rgb(1, 2, 3)"/>'),
    ("{{ card.moves | join(attribute='name') }}</text>{% if 1 %}{{ none }}{% endif %}<text>", "BiteClaw</text>none<text>"),
    ("{{ card.tags is string }} {{ card.atk is string }} {{ card.answer | map('upper') | join }}", "False True FALSE"),
    ("{{ card.kind | join('-') }} {{ card.kind | list | join(', ') }} {{ card.hp < 'M' }}", "E-l-f E, l, f True"),
]  # fmt: skip


@pytest.mark.parametrize(("source", "words"), NUMBERS + SWITCHES + EMPTY + SPELLING + UNCHANGED)
def test_a_value_means_what_was_meant(render, source, words):
    assert render(source) == (words, [])


@pytest.mark.parametrize(
    ("source", "words", "message"),
    [
        ("{{ card.unknown > card.atk }}", "True", "'X' in card.unknown is no plain number"),
        ("{{ card.small > card.share }}", "True", "compared as text"),
        ("{{ [card.small, card.share] | max }}", "9%", "compared as text"),
        ("{{ card.share * 2 }}", "50%50%", "* repeats it"),
        ("{{ card.atk + card.unknown }}", "9X", "+ joins it on"),
        ("{{ card.code + card.atk }}", "16", "'007' in card.code looks like a code"),
        ("{% set a %}{{ card.atk }}{% endset %}{{ a + a }}", "99", "written as text"),
        ("{{ card.kind | join(', ') }}", "E, l, f", "'Elf' in card.kind is no list"),
        ("{% if card.legendary %}{{ card.legendary }}{% endif %}", "false", "may mean no"),
        ("{{ 'A' if card.answer }}{{ card.answer or '-' }}", "AFalse", "may mean no"),
        ("{{ deck.least_players }}{{ '+' ~ none }}", "+", "a value that is missing"),
    ],
)
def test_a_use_with_two_readings_is_named(render, source, words, message):
    printed, [told] = render(source)
    assert printed == words
    assert message in told


@pytest.mark.parametrize(("language", "words"), [("ja", "Elf、Warrior"), ("ar-EG", "Elf وWarrior")])
def test_a_list_takes_its_languages_comma(render, language, words):
    assert render("{{ card.tags }}", lang=language) == (words, [])


def deck_with(make_deck, body, cards, files=None):
    template = {"templates/m.svg.j2": f"<svg>\n{body}</svg>", **(files or {})}
    return make_deck(deck_yaml("title: T", m=cards), template)


def box(content):
    return f'<text x="5" y="5" width="50" height="20">{content}</text>'


def printed(deck):
    built = deckkit.build(deck, parts="cards", layout="fronts")
    return text_of(built.files[0]), built.problems


def test_each_card_is_judged_by_its_own_values(make_deck):
    body = box("{{ card.id }}{% if card.atk > card.hp %} wins{% endif %}{{ ' rare' if card.rare }} {{ card.hp / 3 }};")  # fmt: skip
    table = "id,atk,hp,rare\na,9,10,FALSE\nb,10,9,TRUE\nc,X,1,\nd,2,11,no\n"
    files = {"templates/m.svg.j2": f"<svg>\n{body}</svg>", "m.csv": table}
    words, [problem] = printed(make_deck("title: T\nsets:\n  m:\n    cards: m.csv", files))
    assert words.startswith("a 3.33; b wins rare 3; c wins 0.33; d 3.67;")
    assert (problem.code, problem.place.file.name, problem.line) == (
        "ambiguous-value",
        "m.svg.j2",
        2,
    )
    assert problem.card == "c"


def test_a_shortened_fraction_moves_no_problem_to_another_field(make_deck):
    body = '<text x="5" y="80">{{ 1 / 3 }} {{ 2 / 3 }}</text>' + box("{{ card.text }}")
    deck = deck_with(make_deck, body, ["far too long " * 90])
    assert found(deckkit.check(deck, parts="cards")) == [("overflow", 5)]


def test_values_mean_the_same_in_the_rules(make_deck):
    rules = "# Setup\n\nDeal {{ strings.hand * 2 }}, or {{ 3 * 1.1 ~ ' kg' }} of {{ deck.components }}.\n\nFor {{ deck.most_players }}.\n"
    deck = make_deck(deck_yaml(HEAD, m=["Tea."]), {"rules.md": rules})
    built = deckkit.build(deck, parts="rules")
    assert "Deal 14, or 3.3 kg of 1 card. For ." in text_of("build/deck/en/rules.pdf")
    [problem] = built.problems
    assert (problem.code, problem.place) == ("ambiguous-value", (deck / "rules.md", 5))


def test_a_field_in_a_comment_is_not_printed(make_deck):
    comment = "<!-- <text>{{ card.note }}</text>\n{% if card.note %}{{ card.gone }}{% endif %}{% set n = 2 %} -->"
    deck = deck_with(
        make_deck, comment + box("{{ card.text }} {{ n }}"), ["text: Tea\nnote: a -- b"]
    )
    words, problems = printed(deck)
    assert (words[:5], found(problems)) == ("Tea 2", [("unused-field", 6)])


def test_a_comment_that_a_test_opens_hides_nothing_otherwise(make_deck):
    body = "{% if ink_saver %}<!--{% endif %}" + box("{{ card.text }}") + "{% if ink_saver %}-->{% endif %}"  # fmt: skip
    assert printed(deck_with(make_deck, body, ["Tea"]))[0].startswith("Tea")


def test_a_field_that_fills_a_box_prints_as_typed_without_autoescape(make_deck):
    own = '<text x="5" y="50">{{ card.svg }}</text>'
    body = "{% autoescape false %}" + box("{{ card.text }}") + own + "{% endautoescape %}"
    words, problems = printed(deck_with(make_deck, body, ["text: A & <b>\nsvg: <tspan>C</tspan>"]))
    assert (words[:9], problems) == ("A & <b> C", [])
