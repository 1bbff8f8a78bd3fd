"""Cards that share a template share work, which must never change what is printed or reported."""

import random

import jinja2
import pikepdf
import pytest
from support import deck_yaml, found, run, text_of

import deckkit
from deckkit.compose import renderer
from deckkit.compose.assets import Assets
from deckkit.compose.faces import FaceSource
from deckkit.drawing import caching
from deckkit.svg import part_cache, style_sheets
from deckkit.templates import replay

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
        deck = make_deck(deck_yaml("title: T", all=cards), templates)
        return deckkit.build(deck, parts="cards", out=out)

    return built


GRADIENT = (
    '<linearGradient id="g"><stop stop-color="{{ card.tint }}"/><stop offset="1"/></linearGradient>'
)
# Each reads the card in another way, in its own elements or in those that it refers to.
PIECES = [
    box("{{ card.text }}"),
    box("{{ card.name | upper }}: {{ card.text | trim }}", 30),
    '<text x="9" y="{{ 60 + card.cost | int }}" fill="url(#g)">{{ card.name }}</text>',
    '<rect y="70" width="63" height="5" fill="url(#g)"/>',
    '<rect width="63" height="12" fill="{{ card.tint }}"/>',
    '<use href="#pip" x="9"/>',
    '<circle class="{{ card.name }}" cx="50" cy="80" r="3"/>',
    '<rect y="80" width="63" height="5" clip-path="url(#c)"/>',
    '<image href="{{ card.name }}.svg" y="40" width="9"/>',
    "{% if card.cost | int > 1 %}" + box("{{ card.id }}", 50) + "{% endif %}",
    box("Always the same", 62),
    "{% if 'much' in card.text %}"
    + box("{{ card.name if card.cost == '1' else card }}", 55)
    + "{% endif %}",
    "{% macro m() %}{{ card.name }}{% endmacro %}{% if m() == 'imp' %}"
    + box("An imp", 45)
    + "{% endif %}",
    "{% for card in [{'name': 'x'}, card] %}" + box("{{ card.name }}", 35) + "{% endfor %}",
    "{% set it = card.text %}" + box("{{ it }}", 20),
    box("{{ 2 // (card.cost | int - 1) }}", 25),
]
WRAPPERS = [
    "{}",
    '<g fill="{{{{ card.tint }}}}">{}</g>',
    '<g transform="rotate({{{{ card.cost }}}})" opacity="0.8">{}</g>',
    '<g clip-path="url(#c)">{}</g>',
]
DEFINITIONS = (
    GRADIENT + "<style>.imp { fill: {{ card.tint }} }</style>"
    '<defs stroke="{{ card.tint }}"><path id="pip" d="M0 75h{{ card.cost }}v3z"/></defs>'
    '<clipPath id="c"><circle cx="30" cy="40" r="{{ 40 + card.cost | int }}"/></clipPath>'
)
ART = {"imp.svg": '<svg viewBox="0 0 9 9"><circle r="9"/></svg>'}  # There is no orc.svg.


def random_card(rng):
    return (
        f"text: {rng.choice([*TEXTS, 'Far too long. ' * 60])}\nname: {rng.choice(['imp', 'orc'])}\n"
        f"cost: {rng.randint(1, 2)}\ntint: {rng.choice(['red', 'black'])}"
    )


@pytest.mark.parametrize("seed", range(20))
def test_the_caches_change_no_byte_and_no_problem(make_deck, monkeypatch, seed):
    rng = random.Random(seed)
    front, back = (
        "".join(rng.choice(WRAPPERS).format("".join(rng.sample(PIECES, 2))) for _ in range(count))
        for count in (3, 1)
    )
    files = {
        "templates/all.svg.j2": f"<svg>{DEFINITIONS}{front}</svg>",
        "templates/back.svg.j2": f"<svg>{DEFINITIONS}{back}</svg>",
    }
    deck = make_deck(deck_yaml("title: T", all=[random_card(rng) for _ in range(12)]), files | ART)

    def built():
        result = deckkit.build(deck, parts="cards", draft=True)
        return result.problems, [file.read_bytes() for file in result.files]

    cached = built()
    monkeypatch.setattr(part_cache, "MOST_KEPT", 0)
    monkeypatch.setattr(replay, "MOST_KEPT", 0)
    monkeypatch.setattr(renderer, "MOST_FACES_KEPT", 0)
    monkeypatch.setattr(style_sheets, "_latest_matches", caching.latest(0))
    assert built() == cached


def faces_of(make_deck, files=None):
    cards = [f"text: {text}\nname: imp\ncost: 1\ntint: red" for text in TEXTS]
    deck = deckkit.load(make_deck(deck_yaml("title: T", all=cards), files))
    faces = FaceSource(deck).default_faces()
    return [(faces.front(card), faces.back(card)) for card in deck.cards]


@pytest.mark.parametrize("words", PIECES[:2])
@pytest.mark.parametrize("piece", PIECES[3:9])
def test_what_is_the_same_on_every_card_is_read_once(make_deck, piece, words):
    template = {"templates/all.svg.j2": f"<svg>{DEFINITIONS}{piece}{words}</svg>"}
    fronts = [front.picture for front, _ in faces_of(make_deck, template | ART)]
    assert fronts[0].children[0].extent
    assert all(each.children[0] is fronts[0].children[0] for each in fronts)
    assert len({each.digest for each in fronts}) == len(TEXTS)


@pytest.mark.parametrize("words", PIECES[:2])
def test_jinja_runs_once_for_cards_that_differ_only_in_what_is_printed(make_deck, words):
    template = "<svg>{{ runs.next() }}{% if card.text %}" + words + "{% endif %}</svg>"
    cards = [f"text: {text}\nname: imp" for text in ("One", "Two", "Three")]
    deck = deckkit.load(
        make_deck(deck_yaml("title: T", all=cards), {"templates/all.svg.j2": template})
    )
    runs = jinja2.utils.Cycler("first", "second", "third")
    runner = replay.CardRunner(Assets(deck).templates, {"runs": runs})
    for card in deck.cards:
        source, read = runner.run("all.svg.j2", card, deck.card_size, card.place)
        assert (">first<" in source, f"{card.text}</text>" in source, "text" in read) == (True,) * 3
    assert runs.current == "second"


@pytest.mark.parametrize(
    "words", [box("{{ card.name }}"), '<text x="9" y="30">{{ card.name }}</text>']
)
def test_a_value_that_cards_repeat_is_set_once_and_keeps_each_cards_line(make_deck, words):
    template = {"templates/all.svg.j2": f"<svg>{words}{box('{{ card.text }}', 40)}</svg>"}
    fronts = [front for front, _ in faces_of(make_deck, template)]
    assert all(each.picture.children[0] is fronts[0].picture.children[0] for each in fronts)
    lines = [[text.origins[0].place.line for text in each.texts] for each in fronts]
    assert all(name == text + 1 for name, text in lines)


@pytest.mark.parametrize(
    "text",
    [
        '<text x="9" y="30">{{ card.name }}</text>',
        box("{{ card.name }}"),
        '<g data-stack="down" x="6" y="6"><text>{{ card.name }}</text></g>',
    ],
)
def test_a_fault_in_a_repeated_value_is_reported_on_each_card(make_deck, text):
    cards = [f'text: {each}\nname: "a\\uFDD2"' for each in "AB"]
    template = {"templates/all.svg.j2": f"<svg>{text}{box('{{ card.text }}', 40)}</svg>"}
    problems = deckkit.check(make_deck(deck_yaml("title: T", all=cards), template), parts="cards")
    assert found(problems) == [("missing-glyph", 6), ("missing-glyph", 8)]


@pytest.mark.parametrize(
    ("selector", "shape"),
    [
        (".b", '<rect class="{{ card.text }}" @/>'),
        ("#b", '<rect id="{{ card.text }}" @/>'),
        ("[data-kind=b]", '<rect data-kind="{{ card.text }}" @/>'),
        ("g rect", "{% if card.text == 'b' %}<g><rect @/></g>{% else %}<g/><rect @/>{% endif %}"),
    ],
)
def test_a_style_sheet_selects_by_each_cards_own_elements(make_deck, selector, shape):
    shape = shape.replace("@", 'width="63" height="88"')
    body = f'<style>{selector} {{ fill: black }}</style><a fill="white">{shape}</a>'
    template = {"templates/all.svg.j2": f"<svg>{body}{box('{{ card.text }}')}</svg>"}
    deck = deckkit.load(make_deck(deck_yaml("title: T", all=["a", "b", "c"]), template))
    faces = FaceSource(deck).default_faces()
    codes = [[each.code for each in faces.front(card).problems] for card in deck.cards]
    assert codes == [[], ["low-contrast"], []]


def test_a_view_shows_a_template_none_of_its_own_attributes(build):
    body = box(
        "{{ card.card is defined }} {{ card['peek'] is defined }} {{ (card | attr('read')) is defined }} {{ card.text }}"
    )
    assert text_of(build(body, ["A"]).files[0]).startswith("False False False A")


def test_built_in_cards_share_their_frame_and_their_whole_back(make_deck):
    (front, back), *others = faces_of(make_deck)
    assert all(each.picture.children[0] is front.picture.children[0] for each, _ in others)
    assert all(each.picture is back.picture for _, each in others)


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
        deck_yaml("title: T", all=cards),
        {"templates/all.svg.j2": f"<svg>{box('{{ card.text }}')}</svg>"},
    )
    assert found(deckkit.check(deck)) == [("overflow", 6), ("missing-glyph", 8)]


def test_a_field_on_a_like_ground_is_still_reported(build):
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
        deck_yaml("title: T", all=["One."]),
        {"templates/all.svg.j2": body + box("{{ card.text }}") + "</svg>"},
    )
    assert "rasterised" in run("build", deck, "--parts", "cards").stdout
    assert "One." in text_of("build/deck/en/cards-a4.pdf")


def test_each_copy_of_a_repeated_text_is_checked_where_it_lands(make_deck):
    row = '{% for x in [1, 30, 60] %}<g transform="translate({{ x }} 20)"><text>Gold</text></g>{% endfor %}'
    files = {"templates/all.svg.j2": f"<svg>{row}{box('{{ card.text }}', 40)}</svg>"}
    problems = deckkit.check(make_deck(deck_yaml("title: T", all=["A."]), files))
    assert sorted(found(problems)) == [("outside-safe-zone", 1), ("overflow", 1)]


def test_an_imported_macro_may_count_the_cards(build):
    counter = "{% set numbers = cycler('1st', '2nd', '3rd') %}"
    body = "{% import 'count.svg.j2' as count %}" + box(
        "{{ count.numbers.next() }} {{ card.text }}"
    )
    built = build(body, ["A", "B", "C"], files={"templates/count.svg.j2": counter})
    assert text_of(built.files[0]).startswith("1st A 2nd B 3rd C")


def test_an_autoescape_block_treats_each_card_alike(build):
    words = box("{{ card.text ~ ' &amp; co' }}")
    built = build("{% autoescape card.id == '' %}" + words + "{% endautoescape %}", ["Tom", "Ann"])
    assert text_of(built.files[0]).startswith("Tom & co Ann & co")


def test_art_placed_on_every_card_is_one_form_in_its_own_units(build):
    dots = "".join(f'<circle cx="{x}" cy="5" r="0.4"/>' for x in range(10))
    files = {"art/dots.svg": f'<svg viewBox="0 0 10 10">{dots}</svg>'}
    image = '<image href="art/dots.svg" x="6" y="60" width="9" height="9"/>'
    built = build(box("{{ card.text }}") + image, [f"Card {n}." for n in range(40)], files=files)
    with pikepdf.open(built.files[0]) as document:
        streams = [each for each in document.objects if isinstance(each, pikepdf.Stream)]
        dotted = [each for each in streams if b"0.4 5 m" in each.read_bytes()]
        assert [each.get("/Subtype") for each in dotted] == ["/Form"]
        assert b" 6 60 cm" not in dotted[0].read_bytes()
