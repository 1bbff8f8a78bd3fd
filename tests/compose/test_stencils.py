"""The short cut for cards that share a template must print what the long way does."""

import pytest
from PIL import ImageChops
from support import deck_yaml, found, render, run, text_of

import deckkit

BOX = '<text x="6" y="{y}" width="50" height="20" font-size="14pt">{0}</text>'
TEXTS = [
    "Short.",
    "A *much* longer text, which has to be wrapped.",
    '"<B> & {{ x }}"',
    '"Two\\nlines"',
]


def box(content, y=6):
    return BOX.format(content, y=y)


@pytest.fixture
def build(make_deck):
    def built(body, cards, out="build", files=None):
        templates = {"templates/all.svg.j2": f"<svg>{body}</svg>", **(files or {})}
        deck = make_deck(deck_yaml("title: Holes", all=cards), templates)
        return deckkit.build(deck, parts="cards", out=out)

    return built


def test_a_filled_stencil_looks_as_the_whole_template_does(build):
    body = '<rect width="63" height="40" fill="#fe9"/><g transform="rotate(3)">{}</g><circle cx="30" cy="12" r="3" fill="red"/>'
    short = build(body.format(box("{{ card.text }}")), TEXTS, "a").files[0]
    long = build(body.format(box("{{ card.text | string }}")), TEXTS, "b").files[0]
    assert ImageChops.difference(render(short), render(long)).getbbox() is None
    assert "<B> & {{ x }}" in text_of(short)


@pytest.mark.parametrize(
    "body",
    [
        box("{{ card.text }}")
        + "{% if card.text | length > 9 %}"
        + box("LONG", 40)
        + "{% endif %}",
        box("{{ card.text }}") + "{% if 'much' in card.text %}" + box("LONG", 40) + "{% endif %}",
        "{% set it %}"
        + box("{{ card.text }}")
        + "{% endset %}{{ it }}{% if 'much' in it %}"
        + box("LONG", 40)
        + "{% endif %}",
        "{% set it %}{% include 'part.svg.j2' %}{% endset %}{{ it }}{% if 'much' in it %}"
        + box("LONG", 40)
        + "{% endif %}",
        "{% block b %}"
        + box("{{ card.text }}")
        + "{% endblock %}{% if 'much' in self.b() %}"
        + box("LONG", 40)
        + "{% endif %}",
    ],
)
def test_a_template_that_looks_at_a_text_sees_each_cards_own(build, body):
    built = build(
        body,
        ["Short.", TEXTS[1], "Brief."],
        files={"templates/part.svg.j2": box("{{ card.text }}")},
    )
    assert text_of(built.files[0]).startswith(
        "Short. A much longer text, which has to be wrapped. LONG Brief."
    )


def test_a_field_that_is_only_tested_still_chooses_the_branch(build):
    body = (
        box("{{ card.text }}")
        + "{% if card.note %}"
        + box("{{ card.note }}", 40)
        + "{% else %}"
        + box("None", 40)
        + "{% endif %}"
    )
    cards = ["text: A\nnote: one", "text: B\nnote: ''", "text: C\nnote: two"]
    assert text_of(build(body, cards).files[0]).startswith("A one B None C two")


def test_one_cards_fault_is_found_among_its_sound_fellows(make_deck):
    cards = ["Fine.", "Far too long. " * 60, "Fine too.", '"A \\uFDD20\\uFDD3 b"']
    deck = make_deck(
        deck_yaml("title: Holes", all=cards),
        {"templates/all.svg.j2": f"<svg>{box('{{ card.text }}')}</svg>"},
    )
    assert found(deckkit.check(deck)) == [("overflow", 6), ("missing-glyph", 8)]


def test_a_hole_on_a_like_ground_is_still_reported(build):
    built = build('<rect width="63" height="88"/>' + box("{{ card.text }}"), ["One.", "Two."])
    assert found(built.problems) == [("low-contrast", 1)]


def test_outlined_text_on_a_like_ground_is_not(build):
    assert (
        build(
            '<text x="9" y="40" fill="#fff" stroke="#000" stroke-width="0.2">{{ card.text }}</text>',
            ["One."],
        ).problems
        == []
    )


def test_a_templates_own_effect_is_rasterised_with_a_note(make_deck):
    body = '<svg><filter id="f"><feGaussianBlur stdDeviation="1"/></filter><circle cx="30" cy="60" r="9" filter="url(#f)"/>'
    deck = make_deck(
        deck_yaml("title: Holes", all=["One."]),
        {"templates/all.svg.j2": body + box("{{ card.text }}") + "</svg>"},
    )
    assert "rasterised" in run("build", deck, "--parts", "cards").stdout
    assert "One." in text_of("build/deck/en/cards-a4.pdf")
