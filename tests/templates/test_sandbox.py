from pathlib import Path

import jinja2
import pytest

from deckkit.problems import Fault, Place
from deckkit.templates.sandbox import Sandbox
from deckkit.templates.views import View

CARD = View("the card 'imp'", {"text": "An imp", "hit-points": "3", "tags": ["a", "b"]})
LONG = "{% set s = 'x' * 100000 %}"
OFTEN = "{% for i in range(100000) %}"
TWICE = "{% set n = namespace(v='xx') %}{% for i in range(99) %}{% set n.v = VALUE %}{% endfor %}"
RUNAWAYS = {
    "loops": OFTEN * 2 + "{% endfor %}" * 2,
    "loops that skip": OFTEN + "{% for j in range(9999) if false %}{% endfor %}{% endfor %}",
    "a long loop": OFTEN + "{% set a = i - 1 %}" * 300 + "{% endfor %}",
    "output": OFTEN + "x" * 999 + "{% endfor %}",
    "output held back": LONG + "{% set all %}" + OFTEN + "{{ s }}{% endfor %}{% endset %}",
    "recursion": "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
    "branching": "{% macro m(n) %}{% if n %}{{ m(n-1) }}{{ m(n-1) }}{% endif %}{% endmacro %}"
    "{{ m(40) }}",
    "including itself": "{% include 'main' %}",
    "branching includes": "{% set n = n | default(40) - 1 %}"
    "{% if n %}{% include 'main' %}{% include 'main' %}{% endif %}",
    "repeating": "{{ 'x' * 999999999 }}",
    "repeating a list": LONG + "{{ [s] * 9999 }}",
    "powers": "{{ 9 ** (9 ** 9) }}",
    "squaring": TWICE.replace("'xx'", "9").replace("VALUE", "n.v * n.v"),
    "doubling with ~": TWICE.replace("VALUE", "n.v ~ n.v"),
    "doubling with +": TWICE.replace("VALUE", "n.v + n.v"),
    "doubling a list": TWICE.replace("VALUE", "[n.v, n.v]") + "{{ n.v }}",
    "doubling a namespace": TWICE.replace("VALUE", "namespace(a=n.v, b=n.v)") + "{{ n }}",
    "hashing": TWICE.replace("VALUE", "(n.v, n.v)") + "{{ {n.v: 1} | length }}",
    "the replace filter": LONG + "{{ s | replace('x', s) }}",
    "the replace method": LONG + "{{ s.replace('x', s) }}",
    "joining": LONG + "{{ range(9999) | map('string') | join(s) }}",
    "padding": "{{ 'x'.ljust(999999999) }}",
    "centring": "{{ 'x' | center(999999999) }}",
    "percent": "{{ '%999999999s' % 1 }}",
    "the format filter": "{{ '%*s' | format(999999999, 1) }}",
    "the format method": "{{ '{:{}}'.format(1, 999999999) }}",
    "rounding": "{{ 5 | round(-999999999) }}",
    "batching": "{{ [1] | batch(999999999, 0) }}",
    "filters in a loop": OFTEN + "{{ range(99999) | sum }}{% endfor %}",
    "searching in a loop": LONG + OFTEN + "{% if 'y' in s %}{% endif %}{% endfor %}",
    "sheer length": "{{ 1 }}" * 9999,
}


def render(source):
    sandbox = Sandbox(
        lambda value: value, loader=jinja2.DictLoader({"main": source}), autoescape=True
    )
    return sandbox.run("main", {"card": CARD}, Place(Path("deck.yaml"), 1)).text


def problem_of(source):
    with pytest.raises(Fault) as caught:
        render(source)
    return caught.value.problem


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("{{ card.hit_points | int * 2 }} {{ card['hit-points'] }}", "6 3"),
        (
            "{{ card.cost | default('-') }} {{ 'text' in card }} {{ card.cost is defined }}",
            "- True False",
        ),
        ("{% for t in card.tags if t != 'c' %}{{ loop.index }}{{ t }}{% endfor %}", "1a2b"),
        ("{% for t in [] %}{% else %}none{% endfor %}", "none"),
        ("{{ card.tags | map('upper') | join(', ') }} {{ card.text[3:] ~ '!' }}", "A, B imp!"),
        ("{{ '%03d' % 7 }} {{ '{:.1f}'.format(2.25) }} {{ '%s' | format('<') }}", "007 2.2 &lt;"),
        ("{{ '•' * 3 }} {{ {'a': 2}[card.tags[0]] ** 3 }} {{ [1, 2] | sum }}", "••• 8 3"),
        (
            "{% macro m(x) %}<{{ x }}{{ caller() }}>{% endmacro %}{% call m('&') %}b{% endcall %}",
            "<&amp;b>",
        ),
        ("{% for row in range(3) | batch(2) %}{{ row | length }}{% endfor %}", "21"),
    ],
)
def test_ordinary_templates_run(source, result):
    assert render(source) == result


def test_a_thousand_pips_are_within_the_limit():
    pip = '<circle cx="{{ x * 2 + 1 }}" cy="{{ (y * 1.5) | round(2) }}"/>'
    rows = "{% for y in range(40) %}{% for x in range(25) %}" + pip + "{% endfor %}{% endfor %}"
    assert render(rows).count("<circle") == 1000


@pytest.mark.parametrize(
    "expression",
    [
        "''.__class__",
        "card._values",
        "card | attr('_values')",
        "range.__globals__",
        "self._TemplateReference__context",
        "'{0.__class__}'.format(card)",
        "('{0.__class__}' | attr('format'))(card)",
        "[card] | map(attribute='__class__') | list | join",
        "card.tags.append(1)",
        "[1, 2] | random",
        "lipsum()",
    ],
)
def test_python_is_out_of_reach(expression):
    assert problem_of("{{ " + expression + " }}").code == "template"


@pytest.mark.parametrize("name", RUNAWAYS)
def test_runaway_work_is_refused(name):
    assert problem_of(RUNAWAYS[name]).code == "limit"


@pytest.mark.parametrize(
    ("source", "message", "hint"),
    [
        ("{{ card.txet }}", "the card 'imp' has no 'txet'", "Did you mean 'text'?"),
        ("{{ nothing }}", "'nothing' is undefined", "default"),
        ("{{ card.text.upper }}", "prints a function", "()"),
        ("{{ 1 / 0 }}", "division by zero", "Correct"),
        ("{{ card.hit_points + 1 }}", "text", "| int"),
        ("{{ card.hit_points > 1 }}", "text", "| int"),
        ("{% if %}", "Expected an expression", "{% %}"),
    ],
)
def test_an_error_names_its_line(source, message, hint):
    problem = problem_of("one\n{% for i in [1] %}\n" + source + "\n{% endfor %}")
    assert (problem.code, problem.line) == ("template", 3)
    assert message in problem.message
    assert hint in problem.hint
