import math

import pytest
from support import characters, text_of

from deckkit.drawing.model import Image, Lettering

FONT = 'font-family="Fira Sans" font-size="24"'
SHADOW = '<filter id="f" width="2" height="2"><feDropShadow dx="3" dy="3"/></filter>'
FADE = (
    '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="#00f" '
    'stop-opacity="{}"/></linearGradient>'
)
CASES = {
    "plain": '<text x="9" y="50">Queen</text>',
    "stroked": '<text x="9" y="50" fill="gold" stroke="navy" stroke-width="1.5">Queen</text>',
    "hollow": '<text x="9" y="50" fill="none" stroke="navy">Queen</text>',
    "stroke first": '<text x="9" y="50" fill="#fff" stroke="#000" stroke-width="5" '
    'stroke-linejoin="round" paint-order="stroke">Que<tspan stroke="red">en</tspan></text>',
    "gradient": FADE.format(1) + '<text x="9" y="50" fill="url(#g)">Queen</text>',
    "fading": FADE.format(0.2) + '<text x="9" y="50" fill="url(#g)">Queen</text>',
    "shadow": SHADOW + '<text x="9" y="50" fill="red" filter="url(#f)">Queen</text>',
    "as a clip": '<clipPath id="c"><text x="9" y="50">Queen</text></clipPath>'
    '<rect width="99" height="44" fill="teal" clip-path="url(#c)"/>',
    "illustrator's kerning": '<text transform="matrix(1 0 0 1 9 50)"><tspan x="0" y="0">Q</tspan>'
    '<tspan x="18" y="0" style="letter-spacing:2px">uee</tspan>'
    '<tspan x="63" y="0">n</tspan></text>',
    "a list of x": '<text x="5 24 42,60" y="50 52">Queen</text>',
    "inkscape's kerning": '<text xml:space="preserve" x="50" y="50" text-anchor="middle"><tspan '
    'x="50" y="50" dx="0 3 -3" dy="0 0 -4 4">Queen</tspan></text>',
    "turned letters": '<text x="9" y="50" rotate="0 10 -10">Queen</text>',
    "a raised part": '<text x="9" y="50">Que<tspan baseline-shift="6">en</tspan></text>',
    "turned, with a gradient": FADE.format(1)
    + '<text x="9" y="50" rotate="20" fill="url(#g)">Queen</text>',
    "under a blend": '<rect width="99" height="60" fill="gold"/><text x="9" y="50">Queen</text>'
    '<rect width="50" height="99" fill="cyan" style="mix-blend-mode:multiply"/>',
}


@pytest.mark.parametrize("name", CASES)
def test_text_looks_right_and_stays_text(art, fira, name):
    drawn = art(f"<g {FONT}>{CASES[name]}</g>")
    assert drawn.problems == []
    assert text_of(drawn.pdf()).replace(" ", "") == "Queen"
    assert drawn.unlike_resvg(font_files=fira) < 0.004


def test_spaces_fold_as_in_svg_unless_preserved(art):
    def gap(attributes, text):
        found = characters(art(f'<text y="50" font-size="9" {attributes}>{text}</text>').pdf())
        return round(found[-1][1] - found[0][1], 2)

    one = gap("", "a b")
    assert gap("", '\n a \n<tspan dx="0.001"> b</tspan>\n') == one > gap("", "ab")
    assert gap("", 'a<tspan dy="1"> b</tspan>') == one
    assert gap('xml:space="preserve"', "a   b") > one


def test_an_inner_shadow_keeps_its_text_on_top(art):
    drawn = art(
        '<filter id="f"><feFlood flood-opacity="0.2"/><feBlend in="SourceGraphic"/><feOffset/>'
        '</filter><g filter="url(#f)"><rect width="90" height="90" fill="gold"/>'
        '<text x="9" y="50">Queen</text></g>'
    )
    assert [type(node) for node, _ in drawn.leaves] == [Image, Lettering]


@pytest.mark.parametrize(
    "source",
    [
        '<filter id="f"><feGaussianBlur stdDeviation="9"/></filter>'
        '\n<text filter="url(#f)">A</text>',
        '<mask id="m"><rect width="9" height="9" fill="gray"/></mask>'
        '\n<g mask="url(#m)"><text>A</text></g>',
        '\n<text writing-mode="tb">A</text>',
        '\n<text>A<tspan filter="url(#f)">B</tspan></text>',
        '\n<text dx="0 1">سلام</text>',
        '\n<text textLength="90">A</text>',
        "\n<flowRoot><flowPara>A</flowPara></flowRoot>",
        "\n<foreignObject>A</foreignObject>",
    ],
)
def test_text_that_would_be_lost_is_reported(art, source):
    assert [(p.code, p.line) for p in art(source).problems] == [("unsupported-svg", 2)]


def test_letters_stand_on_a_curved_path(art):
    drawn = art(
        '<path id="p" d="M20 50a30 30 0 0 1 60 0"/><text text-anchor="middle">'
        '<textPath href="#p" startOffset="50%">llllll</textPath></text>'
    )
    feet = [at.apply(n.x + n.words[0].width * n.size / 2, n.y) for n, at in drawn.leaves]
    assert [math.dist(foot, (12.5, 12.5)) for foot in feet] == pytest.approx([7.5] * 6, abs=0.02)
    assert feet[0][0] + feet[-1][0] == pytest.approx(25, abs=0.02)
    assert text_of(drawn.pdf()).replace(" ", "") == "llllll"


def test_text_longer_than_its_path_overflows(art):
    drawn = art(
        '<path id="p" d="M0 50h20"/><text><textPath href="#p">Far too long</textPath></text>'
    )
    assert drawn.codes == ["overflow"]


@pytest.mark.parametrize(
    "style", ["font-family:'FiraSans-BoldItalic'", "font:italic bold 12px/1.2 'Fira Sans', serif"]
)
def test_fonts_as_programs_name_them(art, style):
    [(text, _)] = art(f'<text y="50" style="{style}">A</text>').leaves
    assert text.words[0].font.typeface.name == "FiraSans-BoldItalic"


def test_a_font_that_the_deck_lacks_is_reported(art):
    assert art('<text font-family="MyriadPro-Regular">A</text>').codes == ["missing-file"]
