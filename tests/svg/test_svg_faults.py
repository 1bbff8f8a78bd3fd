"""Any SVG gives a drawing or a problem, in bounded work, from the deck's own files alone."""

import base64
import io
import random
import re
from pathlib import Path

import pytest
from PIL import Image

from deckkit.svg import writer

ROOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
SAVED = sorted(Path(__file__).with_name("saved").glob("*.svg"))


def doubling(levels, link='<use href="#a{}"/>', holder="g", times=10):
    steps = "".join(
        f'<{holder} id="a{n + 1}">{link.format(n) * times}</{holder}>' for n in range(levels)
    )
    return f'<defs><rect id="a0" width="9" height="9"/>{steps}</defs><use href="#a{levels}"/>'


RESTYLED = "".join(
    f'<g id="a{n + 1}">'
    + "".join(f'<use href="#a{n}" {name}="0.{k}"/>' for k in range(1, 10))
    + "</g>"
    for n, name in enumerate(
        ["fill-opacity", "stroke-opacity", "stroke-width", "stroke-dashoffset", "font-size"]
    )
)
PAST_THE_LIMITS = {
    "nesting": "<g>" * 65 + "</g>" * 65,
    "elements": "<g/>" * 100_001,
    "markup": " " * 10_000_001,
    "attributes": '<g a="" b="" c="" d="" e="" f="" g=""/>' * 90_000,
    "clones": doubling(9),
    "symbols": doubling(9, holder="symbol"),
    "restyled clones": f'<defs><g id="a0"/>{RESTYLED}</defs><use href="#a5"/>',
    "a clone of itself": '<g id="a"><use href="#a"/></g>',
    "a mask of itself": '<mask id="m"><rect width="9" height="9" mask="url(#m)"/></mask>'
    '<rect width="9" height="9" mask="url(#m)"/>',
    "a gradient of itself": '<linearGradient id="g" href="#g"/>'
    '<path d="M0 0h9v9z" fill="url(#g)"/>',
    "an image of itself": '<image href="art.svg"/>',
    "entities": f'<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>{ROOT}&b;</svg>',
    "one long entity": f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9999}">]>{ROOT}{"&a;" * 9999}</svg>',
    "a path": f'<path d="M0 0{"h1" * 1_000_001}"/>',
    "a style sheet": f"<style>{'* ' * 30}x *{{fill:red}} x {'* ' * 30}{{fill:red}}</style>"
    + "<g>" * 60
    + "</g>" * 60,
    "filter steps": f'<filter id="f">{"<feOffset/>" * 65}</filter>'
    '<path d="M0 0h9v9z" filter="url(#f)"/>',
    "octaves": '<filter id="f"><feTurbulence numOctaves="9999"/></filter>'
    '<path d="M0 0h9v9z" filter="url(#f)"/>',
    "text": f"<text>{'word ' * 100_000}</text>",
}


@pytest.mark.parametrize("name", PAST_THE_LIMITS)
def test_limits(art, name):
    assert set(art(PAST_THE_LIMITS[name]).codes) == {"limit"}


def test_embedded_data_is_not_markup(art):
    assert art(f"<metadata><![CDATA[{'QUJD' * 2_600_000}]]></metadata>").problems == []


def test_images_of_images_count_towards_the_limit(art):
    files = {f"{n}.svg": ROOT + f'<image href="{n + 1}.svg"/>' * 50 + "</svg>" for n in range(5)}
    files["5.svg"] = f'{ROOT}<rect width="9" height="9"/></svg>'
    assert set(art('<image href="0.svg"/>', files).codes) == {"limit"}


@pytest.mark.parametrize(
    ("source", "code", "said"),
    [
        ('\n<rect width="9" height="wide"/>', "syntax", "'wide' is not a length"),
        ('\n<path d="M0 0 L5"/>', "syntax", "'L5'"),
        ('\n<path d="M0 0h9v9z" fill="bleu"/>', "syntax", "fill cannot be 'bleu'"),
        ('\n<path d="M0 0h9v9z" fill="url(#no)"/>', "syntax", "id 'no'"),
        ('\n<path d="M0 0h9v9z" id="a" clip-path="url(#a)"/>', "syntax", "<clipPath>"),
        ("\n<g></svg>", "syntax", "mismatched tag"),
        (f'<!DOCTYPE svg SYSTEM "svg.dtd">{ROOT}\n<text>a&nbsp;b</text></svg>', "syntax", "&nbsp;"),
        ("\n<script>1</script>", "unsupported-svg", "<script>"),
        ("\n<style>@import 'a.css';</style>", "unsupported-svg", "@import"),
        ("\n<style>g::before{fill:red}</style>", "unsupported-svg", "::before"),
        (f'\n<?xml-stylesheet href="a.css"?>{ROOT}</svg>', "unsupported-svg", "another file"),
        ('\n<use href="other.svg#a"/>', "unsupported-svg", "another file"),
        ('\n<image href="absent.png"/>', "missing-file", "absent.png"),
        ('\n<image href="data:image/png;base64,AAAA"/>', "bad-value", "embedded"),
        ('\n<image href="data:image/svg+xml,%3Csvg%3E%0A%0A%3Cg%3E"/>', "syntax", "not valid"),
    ],
)
def test_a_fault_is_told_at_its_line(art, source, code, said):
    [problem] = art(source).problems
    assert (problem.code, problem.line or 2) == (code, 2)
    assert said in problem.message
    assert problem.hint


def test_one_faulty_element_leaves_the_others(art):
    drawn = art('<rect width="x"/><rect width="99" height="99"/><circle r="y"/>')
    assert drawn.codes == ["syntax", "syntax"]
    assert drawn.pixels().getpixel((99, 99)) == (0, 0, 0)


@pytest.mark.parametrize(
    "source",
    [
        '<image href="{}" width="99" height="99"/>',
        '<g filter="blur(1)"><image href="{}" width="99" height="99"/></g>',
        '<mask id="m"><image href="{}"/></mask><rect width="99" height="99" mask="url(#m)"/>',
        '<pattern id="p" width=".1" height=".1"><image href="{}"/></pattern>'
        '<rect width="99" height="99" fill="url(#p)"/>',
        '<filter id="f"><feImage href="{}"/></filter>'
        '<rect width="99" height="99" filter="url(#f)"/>',
        '<!DOCTYPE svg [<!ENTITY e SYSTEM "{}">]>' + ROOT + "<text>&e;</text></svg>",
    ],
)
def test_nothing_outside_the_deck_is_drawn(art, tmp_path, source):
    outside = tmp_path / "outside.png"
    Image.new("RGB", (99, 99), "red").save(outside)
    for link in ("../outside.png", "%2e%2e/outside.png", outside, outside.as_uri()):
        drawn = art(source.format(link))
        assert drawn.codes == ["unsupported-svg" if "feImage" in source else "outside-deck"]
        assert drawn.pixels().getextrema() == ((255, 255),) * 3


def test_resvg_is_given_no_link_and_no_text(art, monkeypatch):
    given, render = [], writer.render
    monkeypatch.setattr(writer, "render", lambda *a: given.append(a[0]) or render(*a))
    png = io.BytesIO()
    Image.new("RGB", (9, 9), "red").save(png, "PNG")
    drawn = art(
        '<filter id="f"><feFlood href="a.png" result="&quot;/&gt;&lt;image href=&quot;a.png"/>'
        '<feBlend in="SourceGraphic"/></filter><g filter="url(#f)"><text y="50">A</text>'
        '<image href="a.png" width="9"/></g>',
        {"a.png": png.getvalue()},
    )
    drawn.pdf()
    links = re.findall(r'href="([^#"][^"]*)', "".join(given))
    assert [base64.b64decode(link.partition(",")[2])[1:4] for link in links] == [b"PNG"]
    assert "<text" not in "".join(given)


def test_a_vast_pattern_is_cut_to_what_shows(art):
    drawn = art(
        '<pattern id="p" width="9e5" height="9" patternUnits="userSpaceOnUse"><rect width="9e5" '
        'height="5"/></pattern><rect x="-1e6" y="-1e6" width="9e6" height="9e6" fill="url(#p)"/>'
    )
    [(image, _)] = drawn.leaves
    assert image.bitmap.pixels().width < 500


SLIPS = [
    *(
        "",
        "0",
        "-1",
        "1e7",
        "1e-30",
        "1e999",
        "nan",
        "50%",
        "none",
        "auto",
        "inherit",
        "é",
        "0 0 0",
    ),
    *("url(#)", "#", "scale(0)", "scale(1e6)", "matrix(1 1 1 1 0 0)", "M0 0", "M0 0z", "0.0001"),
    "objectBoundingBox",
    "userSpaceOnUse",
]
NAMES = [
    *(
        "x",
        "y",
        "dx",
        "width",
        "height",
        "r",
        "d",
        "transform",
        "viewBox",
        "rotate",
        "href",
        "fill",
    ),
    *("stroke", "stroke-width", "stroke-dasharray", "font-size", "opacity", "marker-end", "mask"),
    *("filter", "clip-path", "style", "patternTransform", "gradientTransform", "stdDeviation"),
]
TEXT = (
    '<path id="p" d="M9 9h90"/><text x="9 20" y="50" stroke="red">A <tspan dy="2">b</tspan>'
    '<textPath href="#p">c</textPath></text><text width="50" height="50">d e</text></svg>'
)


def damaged(rng):
    source = rng.choice(SAVED).read_text(encoding="utf-8").replace("</svg>", TEXT)
    ids = re.findall(r' id="([^"]+)"', source)
    for _ in range(rng.randint(1, 6)):
        value = rng.choice([*SLIPS, *[f"url(#{rng.choice(ids)})", f"#{rng.choice(ids)}"] * 4])
        kind = rng.random()
        if kind < 0.5:
            spot = rng.choice(list(re.finditer(r'(?<==")[^"]*|(?<=\w:)[^;"/=]+(?=;)', source)))
        elif kind < 0.98:
            spot, name = rng.choice(list(re.finditer(r"<\w+ ([^>]*)", source))), rng.choice(NAMES)
            rest = re.sub(rf'(?<![\w:-]){name}="[^"]*"', "", spot[1])
            value = f'{spot[0].split()[0]} {name}="{value}" {rest}'
        else:
            spot = rng.choice(list(re.finditer(".{1,9}", source)))
        source = source[: spot.start()] + value + source[spot.end() :]
    return source


@pytest.mark.parametrize("seed", range(3))
def test_any_input_gives_a_drawing_or_a_problem(art, seed):
    rng, outcomes = random.Random(seed), set()
    for turn in range(30):
        drawn = art(damaged(rng))
        assert all(problem.message and problem.hint for problem in drawn.problems)
        outcomes.add(bool(drawn.problems))
        if turn % 5 == 0:
            assert drawn.pdf().startswith(b"%PDF")
    assert outcomes == {True, False}
