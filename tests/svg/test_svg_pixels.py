"""What deckkit prints, against resvg's reading of the same file."""

import re
from pathlib import Path

import pytest

from deckkit import resources

SAVED = Path(__file__).with_name("saved")
ALIKE = 0.004
BOX = 'x="15" y="20" width="70" height="55"'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
FADE = '<stop stop-color="red"/><stop offset="1" stop-color="#00f" stop-opacity="0"/>'
GROUND = f'<rect {BOX} fill="teal"/>'
RING = "M10 10h50v50h-50zM25 25h20v20h-20z"
ARROW = '<path d="M0 0L6 3L0 6z" fill="red"/>'

VECTOR = {
    "shapes": '<rect x="5" y="5" width="40" height="30" rx="9"/><circle cx="70" cy="25" r="20%"/>'
    '<ellipse cx="25" cy="70" rx="20" ry="12"/><polygon points="55,90 75,50 95,90"/>',
    "curves": '<path d="M5 30q20-40 40 0t40 0v20c-9 30-30 30-40 10s-30-9-40 30z"/>',
    "arcs": '<path d="M30 30a20 12 30 1020 9zM60 70A5 9 0 0 1 95 75zM9 80a15 15 0 1 1 20 0z"/>',
    "after a close": '<path d="M10 10h30v30zl0 70h30zm50 0h30v60z"/>',
    "even-odd": f'<path d="{RING}" fill-rule="evenodd"/>'
    f'<path d="{RING}" transform="translate(35 35)"/>',
    "units": '<rect x="2mm" y="6pt" width="0.5in" height="1pc"/>'
    '<rect y="50%" width="3em" height="1cm" font-size="20"/>',
    "transforms": '<g transform="translate(50,10) rotate(30)"><g transform="skewX(20) scale(2,1)">'
    '<rect width="20" height="40" transform="rotate(-15 5 5)skewY(9)"/></g></g>',
    "transform-origin": f'<rect {BOX} transform="rotate(40)" transform-origin="center"/>',
    "strokes": '<g fill="none" stroke="navy" stroke-width="9"><path d="M10 45 25 15 40 45"/>'
    '<path d="M55 45 70 15 85 45" stroke-linejoin="round" stroke-linecap="square"/>'
    '<path d="M5 75h90" stroke-dasharray="14 5 4" stroke-dashoffset="-6" stroke-width="12%"/></g>',
    "opacity": '<g opacity=".5"><rect width="60" height="60"/><circle cx="60" cy="60" r="30"/></g>',
    "a see-through stroke": f'<rect {BOX} fill="red" stroke="#00f8" stroke-width="16"/>',
    "paint-order": f'<rect {BOX} fill="gold" stroke="red" stroke-width="16" paint-order="stroke"/>',
    "colours": '<g color="hsl(200,80%,40%)"><rect width="50" height="99" fill="currentColor"/>'
    '<rect x="50" width="50" height="99" fill="rgba(90%,10%,0%,0.5)"/></g>',
    "selectors": "<style>/* } */ rect{fill:red} g .a{fill:blue} svg>.a{fill:gold} #b{fill:green}"
    '.c{fill:black!important}</style><g><g><rect class="a" width="50" height="50"/></g></g>'
    '<rect class="a" x="50" width="50" height="50"/><rect id="b" class="a" y="50" width="50" '
    'height="50"/><rect class="c" style="fill:pink" x="50" y="50" width="25" height="50"/>',
    "hidden": f'{GROUND}<g visibility="hidden"><rect width="99" height="99"/>'
    '<circle r="30" visibility="visible"/></g>',
    "linear gradient": f'<linearGradient id="g" x2="0.3" y2="1">{STOPS}</linearGradient>'
    f'<rect {BOX} fill="url(#g)" stroke="url(#g)" stroke-width="14" fill-opacity=".5"/>',
    "radial gradient": f'<radialGradient id="g" fx=".3" fy=".3">{STOPS}</radialGradient>'
    '<path d="M10 80C10-9 90-9 90 80z" fill="url(#g)" transform="rotate(9)"/>',
    "symbols": '<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="6"/></symbol>'
    '<use href="#s" width="40" height="40" fill="red"/><use xlink:href="#s" x="30" y="50" '
    'width="70" height="30"/>',
    "inner svg": '<svg x="10" y="10" width="40" height="80" viewBox="0 0 9 9" '
    'preserveAspectRatio="xMaxYMid slice"><circle cx="50%" cy="50%" r="4"/></svg>',
    "clip by bounding box": '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" '
    f'cy=".5" r=".5"/></clipPath><g clip-path="url(#c)">{GROUND}<path d="M15 70h80v25z"/></g>',
    "clip of a moved clone": f'<defs><g id="a">{GROUND}</g></defs><clipPath id="c"><circle r="70"/>'
    '</clipPath><use href="#a" x="20" y="9" clip-path="url(#c)" transform="rotate(9)"/>',
    "clip of two": '<clipPath id="c"><path d="M10 10v50h50v-50z"/><circle cx="60" cy="60" r="25"/>'
    f'</clipPath><g clip-path="url(#c)">{GROUND}</g>',
    "clip of a clip": '<clipPath id="a"><circle cx="40" cy="50" r="30"/></clipPath>'
    f'<clipPath id="c" clip-path="url(#a)"><path d="{RING}" clip-rule="evenodd"/></clipPath>'
    f'<g clip-path="url(#c)">{GROUND}</g>',
    "hard mask": '<mask id="m"><circle cx="30" cy="30" r="40" fill="#fff"/></mask>'
    f'<g mask="url(#m)">{GROUND}</g>',
    "markers": '<marker id="m" markerWidth="6" markerHeight="6" refX="3" refY="3" orient="auto">'
    f'{ARROW}</marker><path d="M15 80L30 20L70 30 80 70" fill="none" stroke="#000" '
    'stroke-width="3" marker-mid="url(#m)" marker-end="url(#m)"/>',
    "few tiles": '<pattern id="p" x="5" width="50" height="50" patternUnits="userSpaceOnUse">'
    f'<circle cx="25" cy="25" r="20"/></pattern><rect {BOX} fill="url(#p)" fill-opacity=".6"/>',
}
RASTER = {
    "fading gradient": f'<linearGradient id="g">{FADE}</linearGradient>{GROUND}'
    '<circle cx="50" cy="50" r="40" fill="url(#g)" stroke="#000" stroke-width="3"/>',
    "fading stroke": f'<radialGradient id="g" r=".8">{FADE}</radialGradient>'
    f'<rect {BOX} fill="gold" stroke="url(#g)" stroke-width="16" stroke-opacity=".8"/>',
    "repeating gradient": f'<linearGradient id="g" x2=".3" spreadMethod="reflect">{STOPS}'
    f'</linearGradient><rect {BOX} fill="url(#g)"/>',
    "pattern": '<pattern id="q" width="16" height="16" patternUnits="userSpaceOnUse"><rect '
    'width="8" height="16"/></pattern><pattern id="p" href="#q" patternTransform="rotate(30)"/>'
    f'<rect {BOX} fill="url(#p)"/>',
    "soft mask": f'<radialGradient id="g"><stop stop-color="#fff"/><stop offset="1"/>'
    '</radialGradient><mask id="m" maskContentUnits="objectBoundingBox"><rect width="1" '
    f'height="1" fill="url(#g)"/></mask><g mask="url(#m)" transform="rotate(9)">{GROUND}</g>',
    "mask with a hole": '<mask id="m"><rect width="99" height="99" fill="#fff"/><circle cx="50" '
    f'cy="50" r="20"/></mask><g mask="url(#m)">{GROUND}</g>',
    "clip of two rings": f'<clipPath id="c" clip-rule="evenodd"><path d="{RING}"/><path d="{RING}" '
    f'transform="translate(25 9)"/></clipPath><g clip-path="url(#c)">{GROUND}</g>',
    "drop shadow": '<filter id="f" x="-.5" y="-.5" width="2" height="2"><feDropShadow dx="8" '
    f'dy="9" flood-color="maroon" flood-opacity=".7"/></filter><g filter="url(#f)">{GROUND}</g>',
    "glow": '<filter id="f"><feGaussianBlur in="SourceAlpha" stdDeviation="3"/><feMerge>'
    '<feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>'
    f'<rect {BOX} fill="gold" filter="url(#f)"/>',
    "css shadow": f'<g style="filter:drop-shadow(6px 8px 2px red)">{GROUND}</g>',
    "a fade, blurred": f'<linearGradient id="g">{FADE}</linearGradient><filter id="f">'
    f'<feGaussianBlur stdDeviation="2"/></filter><rect {BOX} fill="url(#g)" filter="url(#f)"/>',
    "blend mode": f'{GROUND}<g transform="translate(9)"><circle cx="50" cy="60" r="30" fill="gold" '
    'style="mix-blend-mode:multiply"/><rect y="50" width="80" height="9" fill="red"/></g>',
    "isolated blend": f'{GROUND}<g style="isolation:isolate"><rect width="50" height="99" '
    'fill="red"/><circle cx="50" cy="50" r="30" fill="gold" style="mix-blend-mode:darken"/></g>',
}


@pytest.mark.parametrize("name", VECTOR)
def test_stays_vector(art, name):
    drawn = art(VECTOR[name])
    assert (drawn.problems, drawn.notes, drawn.leaves) == ([], [], [])
    assert drawn.unlike_resvg() < ALIKE


@pytest.mark.parametrize("name", RASTER)
def test_is_rasterised_with_a_note(art, name):
    drawn = art(RASTER[name])
    assert drawn.problems == []
    assert len(drawn.leaves) == 1
    assert "art.svg:1: " in drawn.notes[0]
    assert drawn.unlike_resvg() < ALIKE


@pytest.mark.parametrize(("program", "images"), [("inkscape", 2), ("illustrator", 1), ("figma", 3)])
def test_files_as_drawing_programs_save_them(art, program, images):
    drawn = art((SAVED / f"{program}.svg").read_text(encoding="utf-8"))
    assert drawn.problems == []
    assert len(drawn.leaves) == images
    # resvg does not read Inkscape's second colour, and is slow over Illustrator's vast filter.
    plainer = re.sub(r" icc-color\(.*?\)|filter:url\(#Adobe\w+\);", "", drawn.source)
    assert drawn._replace(source=plainer).unlike_resvg() < ALIKE


@pytest.mark.parametrize("name", ["joker-1.svg", "table/king.svg", "back.svg"])
def test_bundled_drawings(art, name):
    drawn = art((resources.DECKS / "kings-and-peasants/art" / name).read_text(encoding="utf-8"))
    assert (drawn.problems, drawn.notes) == ([], [])
    assert drawn.unlike_resvg() < ALIKE


def test_the_comparison_sees_a_small_slip(art):
    assert (
        art(GROUND)._replace(source=art(GROUND.replace("15", "16")).source).unlike_resvg() > ALIKE
    )


def test_a_wide_gamut_colour_yields_to_its_fallback(art):
    drawn = art(f'<rect {BOX} style="fill:#FF0000;fill:color(display-p3 0.9 0.2 0.1)"/>')
    assert drawn.pixels().getpixel((100, 100)) == (255, 0, 0)
