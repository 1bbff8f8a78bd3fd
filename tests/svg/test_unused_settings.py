"""Attributes and properties that have no effect are named, and those of programs are not."""

import pytest
from support import deck_yaml, write

import deckkit

BOX = 'x="5" y="5" width="50" height="30"'
WORDS = '<text x="9" y="75">{{ card.text }}</text>'


@pytest.fixture
def check(tmp_path):
    def problems(markup):
        template = f'<svg xmlns="http://www.w3.org/2000/svg">\n{markup}{WORDS}</svg>'
        files = {"deck.yaml": deck_yaml("format: 1\ntitle: Art\n", main=["One"])}
        return list(deckkit.check(write(tmp_path, {**files, "templates/main.svg.j2": template})))

    return problems


@pytest.mark.parametrize(
    ("markup", "said"),
    [
        (f'<rect {BOX} fil="pink"/>', "Did you mean 'fill'?"),
        (f'<text {BOX} style="font-wieght:bold">A</text>', "Did you mean 'font-weight'?"),
        (f"<style>rect{{strok:red}}</style><rect {BOX}/>", "Did you mean 'stroke'?"),
        (f'<text {BOX} data-max-line="1">A</text>', "Did you mean 'data-max-lines'?"),
        (f'<text {BOX} valign="middle">A</text>', "Did you mean 'data-valign'?"),
        (f'<text {BOX} color="red">A</text>', "Did you mean 'fill'?"),
        (f'<text {BOX} style="text-shadow:1px 1px red">A</text>', "drop-shadow"),
        ('<text x="9" y="20" data-valign="middle">A</text>', "a width and a height"),
        ('<text x="9" y="20" text-align="center">A</text>', "text-anchor"),
        (f'<rect {BOX} data-grow="true"/>', "data-stack"),
        (f'<g x="5"><rect {BOX}/></g>', "translate"),
        ('<circle x="9" r="5"/>', "cx, cy, r"),
        (f'<rect {BOX} sparkle="lots"/>', "Remove it"),
    ],
)
def test_a_setting_without_effect_is_named(check, markup, said):
    [problem] = check(markup)
    assert (problem.code, problem.line) == ("unused-setting", 2)
    assert said in problem.hint


def test_what_works_or_is_the_authors_own_is_not_named(check):
    assert not check(
        f'<g data-stack="down" {BOX} data-gap="1" data-padding="1" data-name="Rules" role="img">'
        '<rect data-behind="true" fill="#eee" data-row="2" aria-label="Panel"/>'
        '<text data-max-lines="1" data-align="end" text-align="end" data-stamp="true">A</text></g>'
        '<g x="0"><text x="9" y="60" color="#a00" fill="currentColor">B</text></g>'
    )


def test_what_programs_save_is_not_named(art):
    drawn = art(
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:serif="http://www.serif.com/" t="17" '
        'viewBox="0 0 99 99" x="0px" made-by="Us" style="margin:auto;background:#fff">'
        '<metadata><work about="x"><rect sparkle="1"/></work></metadata><g serif:id="A" x="3">'
        '<path d="M0 0h9v9z" width="9" p-id="4" data-gap="2" style="font-stretch:condensed;'
        '-inkscape-font-specification:Sans;enable-background:new;solid-color:#000;--ink:red"/>'
        '<text y="50" style="line-height:125%;text-align:center;text-indent:0;white-space:pre;'
        'font-variant-east-asian:normal;text-decoration-line:none;inline-size:40">A</text></g></svg>'
    )
    assert drawn.problems == []


def test_a_slip_that_is_repeated_in_art_is_named_once(art):
    [problem] = art(f'\n<rect {BOX} stroke_width="2"/>' * 3).problems
    assert (problem.line, problem.hint) == (2, "Did you mean 'stroke-width'?")
