"""Corners of the SVG specification, against resvg's pixels or against a plainer drawing."""

import pytest
from PIL import ImageChops, ImageStat
from support import text_of

ALIKE = 0.002
BOX = 'x="20" y="20" width="60" height="60"'
FULL = '<rect width="100" height="100" fill="green" {}/>'
SQUARE = f'<rect {BOX} fill="#3a7" stroke="#c30" stroke-width="8" {{}}/>'
MARKED = (
    '<marker id="m" overflow="visible" orient="auto"><path d="M-1-1L2 0L-1 1z" fill="red"/>'
    '</marker><path style="marker:url(#m)" stroke="navy" stroke-width="9" fill="gold" {}/>'
)
LINE = '<path d="M15 30H85V70H15" fill="none" stroke="navy" stroke-width="12" {}/>'
RAMP = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
FLOOD = '<filter id="f" filterUnits="userSpaceOnUse" x="9" y="9"><feFlood/></filter>'
HALF = (
    '<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height=".6"/></clipPath>'
)
STAR = '<path clip-rule="evenodd" d="M50 5 76 90 5 37H95L24 90Z"/>'


def painted(server):
    return server + f'<rect {BOX} fill="url(#g)"/>'


def clipped(content, settings=""):
    return f'<clipPath id="c" {settings}>{content}</clipPath>' + FULL.format('clip-path="url(#c)"')


def filtered(steps, settings=""):
    return f'<filter id="f" {settings}>{steps}</filter>' + SQUARE.format('filter="url(#f)"')


def function(text):
    return SQUARE.format(f'color="blue" font-size="20" style="filter:{text}"')


SHAPES = {
    "markers first": MARKED.format('d="M20 20H80V80" paint-order="markers"'),
    "markers between": MARKED.format('d="M20 20H80V80" paint-order="stroke markers"'),
    "a faulty paint order": SQUARE.format('paint-order="stroke stroke"'),
    "negative dashes": LINE.format('stroke-dasharray="10 -5"'),
    "dashes that end at corners": LINE.format('stroke-dasharray="10"'),
    "dots": LINE.format('stroke-dasharray="0 20" stroke-linecap="round"'),
    "a cap alone": '<path d="M50 50z" stroke="red" stroke-width="30" stroke-linecap="square"/>',
    "a negative radius": f'<rect {BOX} rx="-5" ry="25"/>',
    "a clone's context": f'<defs><rect id="r" {BOX} fill="context-stroke"/></defs>'
    '<use href="#r" stroke="blue"/>',
    "a fallback": f'<linearGradient id="g">{RAMP}</linearGradient>'
    '<path d="M9 50H90" stroke="url(#g) green" stroke-width="20"/>',
    "inherit": f'<g opacity=".7"><rect {BOX} opacity="inherit"/></g>',
    "conditions": FULL.format("") + f'<rect {BOX} systemLanguage="pl"/>',
    "ems": '<defs><circle id="r" r="9"/></defs><use href="#r" x="2em" y="1em" font-size="20"/>',
    "a hard stop at the end": painted(
        '<linearGradient id="g" x2=".5"><stop offset="1" stop-color="#f80"/>'
        '<stop offset="1" stop-color="#f00"/></linearGradient>'
    ),
    "a stop's current colour": painted(
        '<g color="green"><linearGradient id="g"><stop stop-color="currentColor"/>'
        '<stop offset="1"/></linearGradient></g>'
    ),
    "a gradient of the other kind": painted(
        f'<radialGradient id="a" x2=".1">{RAMP}</radialGradient><linearGradient id="g" href="#a"/>'
    ),
    "a pattern's own parents": painted(
        '<pattern id="a" width=".5" height=".5" fill="red"><circle r="25"/></pattern>'
        '<pattern id="g" href="#a" fill="green"/>'
    ),
    "a clip's origin": clipped(f"<rect {BOX}/>", 'transform="rotate(40)" transform-origin="50 50"'),
    "a clip that crosses itself": clipped(STAR + '<rect width="9" height="9"/>'),
    "a clip that winds both ways": clipped(
        '<path d="M10 10h50v80h-50zM70 10v80h20v-80z"/><rect y="40" width="99" height="20"/>'
    ),
    "unpainted shapes in a box": f'{HALF}<g clip-path="url(#c)"><rect width="50" height="99"/>'
    + FULL.format('visibility="hidden"')
    + "</g>",
    "a filter on nothing": FLOOD + '<g filter="url(#f)"/>',
    "a region far from its shape": FLOOD + '<rect width="9" height="9" filter="url(#f)"/>',
    "a region that cuts": filtered("<feDropShadow/>", 'x="0" y="0" width=".5" height="1"'),
    "a subregion in per cent": filtered('<feFlood flood-color="gold" width="40%"/>'),
    "a shadow in ems": function("drop-shadow(.5em .5em)"),
    "functions in turn": function("sepia(60%) invert(.9) hue-rotate(90deg) opacity(.9)"),
    "a colour space from above": '<g color-interpolation-filters="sRGB">'
    + filtered('<feComponentTransfer><feFuncG type="linear" slope=".2"/></feComponentTransfer>')
    + "</g>",
}
WORD = '<text x="9" y="55" {}>Text</text>'
SLOPE = '<path id="p" d="M5 80L95 20" fill="none"/>'
TEXTS = {
    "rules": WORD.format('text-decoration="underline overline line-through"'),
    "a rule's own paint": '<text x="9" y="55" fill="red" text-decoration="underline">'
    '<tspan fill="blue" text-decoration="none">Text</tspan></text>',
    "a hanging baseline": WORD.format('dominant-baseline="hanging"'),
    "an alignment baseline": WORD.format('alignment-baseline="after-edge"'),
    "kerning of moved letters": WORD.format('dy="0 9"'),
    "no kerning": WORD.format('style="font-kerning:none"'),
    "an anchor after dx": WORD.format('dx="80" text-anchor="end"'),
    "inherited spacing": '<g letter-spacing="6" font-size="8">'
    + WORD.format('font-size="24"')
    + "</g>",
    "word spacing": '<g word-spacing="20"><text y="55">Te xt</text></g>',
    "preserved spaces": '<g xml:space="preserve"><text x="95" y="55" text-anchor="end">Text  '
    "</text></g>",
    "a box for a clip": HALF + WORD.format('clip-path="url(#c)"'),
    "hidden in a clip": clipped(WORD.format('visibility="hidden"') + '<circle r="20"/>'),
    "underlined on a path": SLOPE + '<text x="25" text-decoration="underline">'
    '<textPath href="#p">Text</textPath></text>',
    "two subpaths": '<path id="p" d="M5 30H33M5 70H95" fill="none"/>'
    '<text><textPath href="#p">Text</textPath></text>',
}
# Where resvg departs from the specification and from browsers: a drawing, and a plainer equal.
EQUALS = {
    "pathLength": (
        '<path d="M0 50H100" stroke="red" stroke-width="9" pathLength="4" stroke-dasharray="1"/>',
        '<path d="M0 50H100" stroke="red" stroke-width="9" stroke-dasharray="25"/>',
    ),
    "no marker within an arc": (
        MARKED.format('d="M20 50A30 30 0 0 1 80 50"'),
        MARKED.format('d="M20 50A30 30 0 0 1 80 50"').replace(
            "marker:url(#m)", "marker-start:url(#m);marker-end:url(#m)"
        ),
    ),
    "a line has no inside": (
        '<path d="M9 9L90 90"/><circle r="9"/>',
        '<circle r="9"/>',
    ),
    "direction": (
        '<text x="90" y="55" direction="rtl">שלום</text>',
        '<text x="90" y="55" text-anchor="end">שלום</text>',
    ),
}


@pytest.mark.parametrize("name", SHAPES)
def test_shapes(art, name):
    drawn = art(SHAPES[name])
    assert drawn.problems == []
    assert drawn.unlike_resvg() < ALIKE


@pytest.mark.parametrize("name", TEXTS)
def test_text(art, fira, name):
    drawn = art(f'<g font-family="Fira Sans" font-size="28">{TEXTS[name]}</g>')
    assert drawn.problems == []
    assert "".join(text_of(drawn.pdf()).split()) == "Text"
    assert drawn.unlike_resvg(font_files=fira) < ALIKE


@pytest.mark.parametrize("name", EQUALS)
def test_prints_as_its_plainer_equal(art, name):
    one, other = (art(each).pixels() for each in EQUALS[name])
    assert one.convert("L").getextrema()[0] < 100
    assert ImageChops.difference(one, other).convert("L").getextrema()[1] < 16


def test_the_tiles_of_a_filter_keep_their_pitch(art):
    tile = '<feFlood x="0" y="0" width="3" height="7"/><feMerge width="7" height="7">'
    tile += "<feMergeNode/></feMerge><feTile/>"
    source = f'<filter id="f" x="0" y="0">{tile}</filter>' + FULL.format('filter="url(#f)"')
    pixels = art(source).pixels().convert("L")
    dark, light = ([pixels.getpixel((x + 14 * n, 99)) for n in range(14)] for x in (3, 11))
    assert max(dark) < 60 < 200 < min(light)


@pytest.mark.parametrize(
    "source",
    [
        '<g writing-mode="tb"><text>A</text></g>',
        '<text unicode-bidi="bidi-override" direction="rtl">AB</text>',
        '<text>של<tspan dy="9">ום</tspan></text>',
        '<text width="90" height="50" text-decoration="line-through">A</text>',
        clipped(f"<g><rect {BOX}/></g>"),
    ],
)
def test_what_would_differ_is_refused(art, source):
    assert art(source).codes == ["unsupported-svg"]


@pytest.mark.parametrize(("width", "fill"), [(0.02, "none"), (0.2, "none"), (0.2, "#fff")])
def test_fine_strokes_are_as_light_as_their_ink(art, width, fill):
    lines = "".join(f"M{x + 2} -9v120h200v-120z" for x in range(0, 100, 4))
    pixels = art(f'<path d="{lines}" fill="{fill}" stroke="#000" stroke-width="{width}"/>').pixels()
    assert ImageStat.Stat(pixels.convert("L")).mean[0] == pytest.approx(
        255 * (1 - width / 4), abs=1
    )


@pytest.mark.parametrize("around", ["{}", '<g style="filter:blur(1px)">{}</g>'])
def test_the_work_of_filters_is_limited(art, around):
    noise = '<filter id="f">' + '<feTurbulence numOctaves="16"/>' * 4 + "</filter>"
    shapes = [FULL.format(f'x=".{n}" filter="url(#f)"') for n in range(10, 30)]
    assert art(noise + around.format(shapes[0])).problems == []
    [problem] = art(noise + around.format("".join(shapes))).problems
    assert (problem.code, "filters" in problem.message) == ("limit", True)
