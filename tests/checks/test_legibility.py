"""Designs whose words cannot be read are named, and those that only look risky stay clean."""

import io
import random

import pytest
from PIL import Image, ImageDraw
from support import deck_yaml, found, write

import deckkit

HEAD = "title: Plain\nicons:\n  moon: moon.svg\n  coin: coin.svg"
WORDS = "Deal 3 damage to every foe"
HIDDEN, OVERLAP, FAINT = "hidden-text", "overlap", "low-contrast"


def text(more="", words="{{ card.text }}", x=6, y=40, size="11pt"):
    return f'<text x="{x}" y="{y}" font-size="{size}" {more}>{words}</text>'


def box(more="", words="{{ card.text }}", y=36, width=50):
    return text(f'width="{width}" height="30" {more}', words, y=y)


def rect(fill, more="", x=-3, y=-3, width=69, height=94):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" {more}/>'


def picture(name, more='x="-3" y="-3" width="69" height="94"'):
    return f'<image href="{name}" {more} preserveAspectRatio="none"/>'


def gradient(start, end, more=""):
    stops = f'<stop stop-color="{start}"/><stop offset="1" stop-color="{end}" {more}/>'
    return f'<linearGradient id="g">{stops}</linearGradient>'


def photograph(least, most, lit=None):
    rng, file = random.Random(1), io.BytesIO()
    noise = Image.frombytes("RGB", (35, 47), bytes(rng.randint(least, most) for _ in range(4935)))
    image = noise.resize((600, 800), Image.Resampling.BICUBIC)
    if lit:
        ImageDraw.Draw(image).rectangle(lit, "white")
    image.save(file, "JPEG")
    return file.getvalue()


def art(content, view="0 0 10 10"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{content}</svg>'


FILES = {
    "night.jpg": photograph(0, 70),
    "day.jpg": photograph(170, 255),
    "moonlit.jpg": photograph(0, 70, (400, 0, 600, 800)),
    "moon.svg": art('<circle cx="5" cy="5" r="5" fill="#111"/>'),
    "coin.svg": art('<circle cx="5" cy="5" r="5" fill="gold"/>'),
    "sky.svg": art('<rect id="ground" width="10" height="10" fill="#112"/>'),
    "frame.svg": art('<path d="M0 0H69V94H0zM6 6V88H63V6z"/>', "0 0 69 94"),
    "hatching.svg": art(
        "".join(f'<path d="M{n / 9} 0V10" stroke="#111" stroke-width=".2"/>' for n in range(91))
    ),
}
WHITE, DARK = 'fill="white"', rect("#16161A")
GEM = '<circle cx="50" cy="39" r="6" fill="{}"/>'
CLIP = '<clipPath id="{}"><rect x="{}" width="{}" height="88"/></clipPath>'
ARC = '<path id="p" d="M6 50Q32 25 58 50" fill="none"/>'
ON_ARC = '<text font-size="11pt" {}><textPath href="#p">{{{{ card.text }}}}</textPath></text>'
STRIPES = '<pattern id="s" width="2" height="2" patternUnits="userSpaceOnUse">{}</pattern>'
SHADOW = '<filter id="f"><feDropShadow dx=".3" dy=".3" stdDeviation=".1"/></filter>'
ORIGINAL = text('id="t"')
STACK = (
    '<g data-stack="down" x="5" y="9" width="30" height="14" data-padding="1">'
    '<rect data-behind="true" fill="{}"/><text font-size="16pt">{{{{ card.text }}}}</text></g>'
)
OTHER = "Quiet things grow strong"

MOON = picture("moon.svg", 'x="6" y="6" width="6" height="6"')
UNREADABLE = {
    "a placed icon on its own colour": (DARK + MOON + text(WHITE), FAINT, "moon.svg"),
    "a placed icon under the ground": (MOON + rect("#eed") + text(), HIDDEN, "moon.svg"),
    "spaced in millimetres": (text('letter-spacing="-1"'), OVERLAP, WORDS),
    "in no text": ("<g>{{ card.text }}</g>", HIDDEN, WORDS),
    "after a closed text": ('<text x="6" y="9"/>Attack' + text(), HIDDEN, "Attack"),
    "inside a shape": (f'<rect width="9" height="9">{text()}</rect>', HIDDEN, "<rect>"),
    "under a gem": (text() + GEM.format("navy"), HIDDEN, "foe"),
    "under a picture": (text() + picture("day.jpg"), HIDDEN, WORDS),
    "under intricate art": (text() + picture("hatching.svg"), HIDDEN, WORDS),
    "under a veil": (text() + rect("white", 'opacity=".9"'), HIDDEN, WORDS),
    "under two veils": (text() + rect("white", 'opacity=".45"') * 2, HIDDEN, WORDS),
    "under a thick line": (
        text() + '<path d="M0 39H13" stroke="red" stroke-width="4"/>',
        HIDDEN,
        "Deal",
    ),
    "lower half covered": (text() + rect("red", y=38.6, height=9), HIDDEN, "damage"),
    "one digit covered": (text(words="12") + rect("red", x=7.7, width=9), HIDDEN, "12"),
    "under a panel with words": (text() + rect("#ddd") + text(words=OTHER), HIDDEN, WORDS),
    "clipped": (CLIP.format("c", 0, 40) + text('clip-path="url(#c)"'), HIDDEN, "foe"),
    "clipped away": (CLIP.format("c", 0, 2) + text('clip-path="url(#c)"'), HIDDEN, WORDS),
    "in a small viewport": (f'<svg width="40" height="88">{text()}</svg>', HIDDEN, "foe"),
    "masked": (
        f'<mask id="m">{rect("white", width=43)}</mask>' + text('mask="url(#m)"'),
        HIDDEN,
        "foe",
    ),
    "no fill": (f'<g fill="none">{box()}</g>', HIDDEN, WORDS),
    "one word with no fill": (
        text(words='Deal <tspan fill="none">three</tspan> now'),
        HIDDEN,
        "'three'",
    ),
    "no opacity": (f'<g opacity="0">{box()}</g>', HIDDEN, WORDS),
    "no fill opacity": (text('fill-opacity="0"'), HIDDEN, WORDS),
    "scaled to nothing": (text('transform="scale(0)"'), HIDDEN, WORDS),
    "squashed flat": (text('transform="translate(0 40) scale(1 .02)"'), HIDDEN, WORDS),
    "a speck": (text(size="0.1"), HIDDEN, WORDS),
    "the default stroke": (text(f'{WHITE} stroke="black"'), HIDDEN, WORDS),
    "a blot": (text('stroke="black" paint-order="stroke"'), HIDDEN, WORDS),
    "eaten on black": (DARK + text(f'{WHITE} stroke="black" stroke-width=".4"'), HIDDEN, WORDS),
    "a covered icon": (text(words="Pay :coin:") + rect("red", x=11.5, width=9), HIDDEN, "an icon"),
    "a covered clone": (
        f'<defs>{ORIGINAL}</defs><use href="#t"/>' + GEM.format("red"),
        HIDDEN,
        "foe",
    ),
    "covered on a path": (ARC + ON_ARC.format("") + rect("red", x=36), HIDDEN, "foe"),
    "covered when turned": (
        text('transform="translate(63 10) rotate(90)"') + rect("red", y=50),
        HIDDEN,
        "foe",
    ),
    "two lines in one place": (text() + text(words=OTHER), OVERLAP, "Quiet"),
    "two lines half apart": (text() + text(words=OTHER, y=41.4), OVERLAP, "Deal"),
    "a name into a cost": (text() + text(words="88", x=43), OVERLAP, "88"),
    "in two colours": (text('fill="red"', size="12pt") + text(words=OTHER), OVERLAP, "Quiet"),
    "crossing": (
        text() + text('transform="translate(63 20) rotate(90)"', OTHER),
        OVERLAP,
        "damage",
    ),
    "a ghost": (text() + text(x=6.8), OVERLAP, "Deal"),
    "no room between lines": (
        text(words=f'{OTHER}<tspan x="6" dy="1">Go home</tspan>'),
        OVERLAP,
        "home",
    ),
    "on a dark photograph": (picture("night.jpg") + box(), FAINT, WORDS),
    "on a light photograph": (picture("day.jpg") + box(WHITE), FAINT, WORDS),
    "into a photograph's light": (picture("moonlit.jpg") + text(WHITE), FAINT, "foe"),
    "on intricate art": (picture("hatching.svg") + box(), FAINT, WORDS),
    "into a gradient": (
        gradient("white", "black") + rect("url(#g)", width=50) + text(),
        FAINT,
        "foe",
    ),
    "on a circle": (GEM.format("#112") + text(), FAINT, "foe"),
    "off its panel": (rect("black", width=43) + text(WHITE), FAINT, "foe"),
    "on a pattern": (STRIPES.format(rect("#222")) + rect("url(#s)") + text(), FAINT, WORDS),
    "on a sheer panel": (DARK + rect("white", 'opacity=".1"') + text(), FAINT, WORDS),
    "sheer": (f'<g opacity=".2">{text()}</g>', FAINT, WORDS),
    "a dark gradient fill": (
        DARK + gradient("#222", "#003") + text('fill="url(#g)"'),
        FAINT,
        WORDS,
    ),
    "a dark outline on black": (DARK + text('stroke="#333" stroke-width=".1"'), FAINT, WORDS),
    "a dark shadow on black": (DARK + SHADOW + text('filter="url(#f)"'), FAINT, WORDS),
    "drawn twice on black": (DARK + text('fill="#333"', x=6.3) + text(), FAINT, WORDS),
    "faint on a path": (DARK + ARC + ON_ARC.format(""), FAINT, "Deal 3 damage"),
    "a dark icon on black": (DARK + box(WHITE, "Gain :moon: now"), FAINT, "an icon"),
    "black on a black heart": (
        text("", "♥", 20, 46, "60pt") + text("", "3", 25, 42),
        OVERLAP,
        "'3'",
    ),
    "an icon past the trim": (text(words=":coin:", x=61), HIDDEN, "an icon"),
    "a large, sheer sentence": (box('opacity=".2"', y=9).replace("11pt", "24pt"), FAINT, WORDS),
    "in a stack, on its panel": (STACK.format("#222"), FAINT, WORDS),
    "large, and all there is": (DARK + text("", "Back", size="40pt"), FAINT, "Back"),
}

READABLE = {
    "tightly spaced": box('letter-spacing="-0.08em"'),
    "a placed icon": MOON + text(),
    "a placed icon that is dark only under its middle": (
        rect("#111", x=7.5, y=7.5, width=3, height=3) + MOON + text()
    ),
    "a placed icon as an ornament": rect("#3a3a44") + MOON + text(WHITE),
    "a faded icon": DARK + f'<g opacity=".3">{MOON}</g>' + text(WHITE),
    "a full pip on an empty one": MOON + MOON.replace("moon", "coin") + text(),
    "a remark between tags": "the rules go here" + text(),
    "a shadow": text('fill="#999"', x=6.3, y=40.3) + text(),
    "a black shadow on black": DARK + text(x=6.3, y=40.3) + text(WHITE),
    "a shadow on white": text(x=6.3, y=40.3) + text(WHITE),
    "a box's shadow": box('opacity=".2"', y=36.3, width=30) + box(width=30),
    "a shadow by cloning": f'<defs>{ORIGINAL}</defs><use href="#t" x=".3" fill="#ccc"/><use href="#t"/>',
    "an outline under a copy": text('stroke="black" stroke-width=".9"') + text(WHITE),
    "an outline of copies": "".join(
        text(x=6 + dx, y=40 + dy) for dx in (-0.2, 0.2) for dy in (-0.2, 0.2)
    )
    + text(WHITE),
    "drawn twice in one place": text() * 2,
    "an outline painted first": text(
        f'{WHITE} stroke="black" stroke-width=".8" paint-order="stroke"'
    ),
    "a thin outline": picture("day.jpg")
    + text(f'{WHITE} stroke="black" stroke-width=".15" font-weight="bold"'),
    "a title's outline": DARK
    + text(f'{WHITE} stroke="black" stroke-width=".5" font-weight="bold"', "Dragon", size="20pt"),
    "hollow letters": text('fill="none" stroke="black" stroke-width=".2"', "Ace", size="30pt"),
    "thickened": text('stroke="black" stroke-width=".15"'),
    "a filter's shadow": SHADOW + text(f'{WHITE} filter="url(#f)"'),
    "a blur's shadow": DARK + text(f'{WHITE} style="filter: drop-shadow(0 0 1px black)"'),
    "a panel's shadow": SHADOW + rect("white", 'filter="url(#f)"', 4, 30, 55, 20) + text(),
    "two tones": rect("black", width=33)
    + CLIP.format("a", 0, 30)
    + CLIP.format("b", 30, 40)
    + text(f'{WHITE} clip-path="url(#a)"')
    + text('clip-path="url(#b)"'),
    "white on a dark photograph": picture("night.jpg") + box(WHITE),
    "on a translucent panel": picture("night.jpg") + rect("white", 'opacity=".7"') + box(),
    "faded with its panel": f'<g opacity=".55">{rect("black")}{box(WHITE)}</g>',
    "on a fading scrim": picture("day.jpg")
    + gradient("black", "black", 'stop-opacity=".6"')
    + rect("url(#g)")
    + box(WHITE),
    "on a ribbon": '<path d="M2 35H61L58 39L61 43H2L5 39z" fill="#900"/>' + text(WHITE),
    "a number on a gem": GEM.format("navy") + text(WHITE, "3", 49),
    "a number on a heart": text('fill="#c00"', "♥", 20, 46, "60pt") + text(WHITE, "3", 25, 42),
    "a number on an icon": text("", ":moon:", 20, 43, "30pt") + text(WHITE, "3", 24),
    "a badge close by": text() + '<circle cx="50.5" cy="35" r="4"/>',
    "a watermark": text('fill="#eee"', "DRAFT", y=44, size="40pt") + box(),
    "a watermark apart": text('opacity=".1"', "{{ deck.title }}", y=20, size="40pt") + box(),
    "a watermark on top": box()
    + text('fill="red" opacity=".15" transform="rotate(-20 30 40)"', "DRAFT", y=44, size="40pt"),
    "a grey numeral behind": text('fill="#999"', "7", 20, 55, "120pt") + box(),
    "a picture as a watermark": picture(
        "moon.svg", 'x="9" y="20" width="40" height="40" opacity=".1"'
    )
    + box(),
    "a gloss on top": box() + rect("white", 'opacity=".2"'),
    "a frame on top": box() + picture("frame.svg"),
    "struck out": text() + '<path d="M5 39H50" stroke="red" stroke-width=".25"/>',
    "underlined": text('text-decoration="underline"'),
    "on ruled lines": "".join(
        f'<path d="M0 {y}H63" stroke="black" stroke-width=".15"/>' for y in range(30, 50, 3)
    )
    + box(),
    "tight lines": box(
        'data-line-height="0.85"', "gypsy jig quay by Old Hall of the Ill Tall folk", width=25
    ),
    "boxes that overlap, but not their words": box() + box("", OTHER, y=42),
    "side by side": text("", "Hit", 30) + text('text-anchor="end" font-style="italic"', "Off", 30),
    "tucked under a large letter": text("", "T", 6, 44, "70pt") + text("", "he end", 20, 44),
    "turned": text('transform="rotate(45 30 40)"')
    + text('transform="rotate(45 30 40)"', OTHER, y=44.5),
    "on a path": ARC + ON_ARC.format(""),
    "a gradient fill": DARK + gradient("gold", "white") + text('fill="url(#g)"'),
    "a fading fill": gradient("navy", "black", 'stop-opacity=".8"') + text('fill="url(#g)"'),
    "a pattern fill": STRIPES.format(rect("#222")) + text('fill="url(#s)"'),
    "a blend mode": rect("#fc9") + text('style="mix-blend-mode: multiply"'),
    "a roomy clip": '<clipPath id="c"><circle cx="30" cy="40" r="26"/></clipPath>'
    + text('clip-path="url(#c)"'),
    "as a clip": f'<clipPath id="c">{text()}</clipPath><g clip-path="url(#c)">{picture("night.jpg")}</g>',
    "as a mask": f'<mask id="m">{rect("white")}{text()}</mask>' + rect("navy", 'mask="url(#m)"'),
    "as a pattern": STRIPES.format(text("", "x", 0, 2, "5pt"))
    + rect("url(#s)", height=20)
    + text(),
    "a shadow with icons": text('fill="#bbb"', "Pay :coin: now", 6.3, 40.3)
    + text("", "Pay :coin: now"),
    "a shadow under two colours": text('fill="#bbb"', "Pay two now", 6.3, 40.3)
    + text("", 'Pay <tspan fill="red">two</tspan> now'),
    "a shadow on a path": f'{ARC}<g transform="translate(.3 .3)" fill="#aaa">{ON_ARC.format("")}</g>'
    + ON_ARC.format(""),
    "faded far with its panel": f'{DARK}<g opacity=".4">{rect("white")}{box()}</g>',
    "faint ornaments": text('opacity=".1"', "♠ ♥ ♦ ♣", y=20) + text(),
    "a few tiles of words": STRIPES.replace('"2"', '"50"').format(text('fill="#eee"'))
    + rect("url(#s)", "", 3, 3, 57, 80),
    "in a stack": DARK + STACK.format("white"),
    "switched off": text('display="none"') + text('visibility="hidden"') + text(words=OTHER),
    "empty": text(words="{{ '' }}") + text('fill="none"', " ") + text(),
    "icons": box("", "Pay :coin: or :moon::moon:")
    + rect("black", y=60)
    + box(WHITE, ":coin:", y=62),
}


def template(design):
    return f"<svg>\n{design}{{% if card.text %}}{{% endif %}}</svg>"


@pytest.fixture
def check(make_deck):
    def problems(design, cards=(WORDS,), **options):
        deck = make_deck(
            deck_yaml(HEAD, all=cards), {**FILES, "templates/all.svg.j2": template(design)}
        )
        return deckkit.check(deck, parts="cards", **options)

    return problems


def told_of(folder, designs, **options):
    """Check one deck with a card for each design, and return the problems of each."""
    ids = {f"c{number}": name for number, name in enumerate(designs)}
    cards = [f"id: {each}\ntemplate: {each}\ntext: {WORDS}" for each in ids]
    files = {f"templates/{each}.svg.j2": template(designs[name]) for each, name in ids.items()}
    deck = write(folder, {"deck.yaml": deck_yaml(HEAD, all=cards), **FILES, **files})
    problems = deckkit.check(deck, parts="cards", **options)
    return {name: [p for p in problems if p.card in (each, None)] for each, name in ids.items()}


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    designs = {name: each[0] for name, each in UNREADABLE.items()}
    assert not designs.keys() & READABLE.keys()
    return told_of(tmp_path_factory.mktemp("designs"), designs | READABLE)


@pytest.mark.parametrize("name", UNREADABLE)
def test_words_that_cannot_be_read_are_named_once(told, name):
    _, code, words = UNREADABLE[name]
    [problem] = told[name]
    assert (problem.code, words in problem.message) == (code, True), problem
    assert all((problem.line, problem.hint))


@pytest.mark.parametrize("name", READABLE)
def test_designs_that_can_be_read_are_clean(told, name):
    assert told[name] == []


def test_a_long_name_is_its_cards_fault_and_the_hint_mends_it(check):
    cards = ["Imp", WORDS, "Elf", f"{WORDS}s"]
    problems = check(text() + GEM.format("navy"), cards)
    assert [(each.line, each.message.split()[0]) for each in problems] == [
        (9, "'foe'"),
        (11, "'foes'"),
    ]
    assert "all.svg.j2:2" in problems[0].hint
    assert check(text('width="37" height="9"', y=35) + GEM.format("navy"), cards) == []


def test_a_templates_fault_is_told_once_at_its_line(check):
    for design, code in ((picture("night.jpg") + box(), FAINT), (box('fill="none"'), HIDDEN)):
        assert found(check(design, ["One", "Two", "Three"])) == [(code, 2)]
    assert found(check(text() + text(words=OTHER), ["One", "Two"])) == [(OVERLAP, 2)]


def test_a_blank_to_write_on_is_not_a_missing_word(make_deck):
    cards = deck_yaml(black=["'___'"], white=["One."])
    assert HIDDEN not in [each.code for each in deckkit.check(make_deck(cards), parts="cards")]


def test_each_picture_that_loses_its_words_is_told(check):
    cards = [f"id: {name}\ntext: Go\nart: {name}.jpg" for name in ("night", "day", "moonlit")]
    assert [each.card for each in check(picture("{{ card.art }}") + box(), cards)] == [
        "night",
        "moonlit",
    ]


def test_consequences_of_an_error_are_not_told(check):
    assert [each.code for each in check(picture("gone.jpg") + box(WHITE))] == ["missing-file"]
    assert [each.code for each in check(box() + box("", OTHER, y=50), [WORDS * 40])] == ["overflow"]


def test_the_ink_saver_is_judged_without_the_ground_that_it_removes(check):
    assert check(picture("sky.svg") + box(WHITE)) == []
    [problem] = check(picture("sky.svg") + box(WHITE), ink_saver=True)
    assert (problem.code, "{% if ink_saver %}" in problem.hint) == (FAINT, True)
    mended = box('fill="{% if ink_saver %}black{% else %}white{% endif %}"')
    assert check(picture("sky.svg") + mended, ink_saver=True) == []


@pytest.mark.parametrize("words", ["שלום לכל העולם הגדול", "مرحبا بالعالم الكبير"])
def test_other_scripts_are_judged_alike(check, words):
    assert check(box(width=25) + ARC, [words]) == []
    [problem] = check(text() + rect("red", width=13), [words])
    assert (problem.code, words.split()[-1] in problem.message) == (HIDDEN, True)


RULES = "# Setup\n\nDeal five :coin: cards.\n\n1. Shuffle.\n\n> A quote.\n\n| A | B |\n|---|---|\n| one | two |\n"


@pytest.mark.parametrize(
    ("name", "design", "problems"),
    [
        ("booklet/page", rect("#eed") + picture("day.jpg"), []),
        ("booklet/page", DARK, [(FAINT, "rules.md")]),
        ("booklet/page", '<circle cx="9" cy="17" r="5"/>', [(FAINT, "rules.md")]),
        ("booklet/page", text("", OTHER, y=17.5, size="9pt"), [(OVERLAP, "rules.md")]),
        ("booklet/page", text('opacity=".1"', "DRAFT", y=22, size="36pt"), []),
        (
            "booklet/cover",
            picture("night.jpg") + text("", "{{ deck.title }}"),
            [(FAINT, "cover.svg.j2")],
        ),
        (
            "box/front",
            text("", "{{ deck.title }}") + picture("day.jpg"),
            [(HIDDEN, "front.svg.j2")],
        ),
    ],
)
def test_the_booklet_and_the_box_are_judged_too(make_deck, name, design, problems):
    files = {**FILES, "rules.md": RULES, f"templates/{name}.svg.j2": f"<svg>{design}</svg>"}
    deck = make_deck(deck_yaml(HEAD, all=["One."]), files)
    told = deckkit.check(deck, parts="box" if "box" in name else "rules")
    assert [(each.code, each.place.file.name) for each in told] == problems


def test_a_coarse_picture_in_the_booklet_is_named_once(make_deck):
    file = io.BytesIO()
    Image.new("RGB", (60, 80), "red").save(file, "PNG")
    files = {
        "board.png": file.getvalue(),
        "rules.md": "# Setup\n\n![](board.png)\n\n![](board.png)",
    }
    deck = make_deck(deck_yaml("title: Plain", all=["One."]), files)
    assert found(deckkit.check(deck, press="generic")) == [("low-resolution", 3)]


TRIM = 'x="0" y="0" width="63" height="88"'
NO_BLEED = {
    "a ground": (rect("#fc9", x=0, y=0, width=63, height=88), "left, top, right, bottom"),
    "a cream ground": (rect("#F4ECD8", x=0, width=66), "the left edge"),
    "a band": (rect("#fc9") + rect("navy", x=0, y=9, width=63, height=8), "(left, right)"),
    "too little": (rect("#fc9", y=-1), "the top edge"),
    "a gradient": (gradient("white", "red") + rect("url(#g)", width=66), "the right edge"),
    "a drawing": (picture("sky.svg", TRIM), "left, top, right, bottom"),
    "a drawing over a ground": (rect("#fc9") + picture("hatching.svg", TRIM), "left, top"),
    "a clip": (CLIP.format("c", -3, 69) + rect("red", 'clip-path="url(#c)"'), "(top, bottom)"),
}
BLEEDS = {
    "white": "",
    "a white ground": rect("white", x=0, y=0, width=63, height=88),
    "a ground": rect("#fc9"),
    "a ground drawn twice": rect("#fc9") + rect("#fc9", x=0, y=0, width=63, height=88),
    "a white margin": rect("navy", x=2, y=2, width=59, height=84),
    "a drawing": picture("hatching.svg"),
    "a cutting guide": rect("none", 'stroke="#888" stroke-width=".1"', 0, 0, 63, 88),
    "a disc over the edge": '<circle cx="3" cy="9" r="12" fill="red"/>',
}


def test_colour_that_stops_at_the_trim_is_named_for_a_press(tmp_path):
    told = told_of(tmp_path, {name: each[0] for name, each in NO_BLEED.items()}, press="generic")
    for name, (_, sides) in NO_BLEED.items():
        [problem] = told[name]
        assert (problem.code, problem.line, sides in problem.message) == ("no-bleed", 2, True), name


def test_a_design_on_a_built_in_frame_is_told_in_its_own_file(make_deck):
    band = rect("navy", x=0, y=9, width=63, height=8)
    design = f'{{% extends "card.svg.j2" %}}{{% block crest %}}{band}{{% endblock %}}'
    deck = make_deck(deck_yaml("title: Plain", all=["One."]), {"templates/all.svg.j2": design})
    [problem] = deckkit.check(deck, parts="cards", bleed=2)
    assert (problem.code, problem.file) == ("no-bleed", "deck/templates/all.svg.j2")


def test_a_home_build_needs_bleed_only_if_it_asks_for_it(check):
    design, _ = NO_BLEED["a ground"]
    assert check(design) == check(design, bleed=0) == []
    assert found(check(design, bleed=2)) == found(check(design, press="mpc")) == [("no-bleed", 2)]


def test_the_shape_that_lacks_bleed_is_the_one_named(check):
    band = rect("navy", x=0, y=9, width=63, height=8)
    design = "\n".join([rect("#fc9"), GEM.format("red"), band, GEM.format("blue"), text(y=70)])
    assert found(check(design, bleed=2)) == [("no-bleed", 4)]


def test_faces_with_enough_bleed_are_clean(tmp_path):
    assert told_of(tmp_path, BLEEDS, press="drivethrucards") == {name: [] for name in BLEEDS}


def test_pages_and_panels_need_bleed_too(make_deck):
    ground = '<svg><rect width="{{ width }}" height="{{ height }}" fill="#fc9"/></svg>'
    files = {
        f"templates/{name}.svg.j2": ground for name in ("booklet/cover", "booklet/page", "box/back")
    }
    deck = make_deck(
        deck_yaml("title: Plain", all=["One."]), {"rules.md": "# Go\n\nDeal.", **files}
    )
    told = [(each.code, each.file) for each in deckkit.check(deck, press="generic")]
    assert told == [("no-bleed", f"deck/{name}") for name in files]
