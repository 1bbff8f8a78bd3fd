"""Running numbers, versions and QR codes."""

import re

import pytest
import zxingcpp
from laid_out import deck, draw, draw_all
from support import render, text_of

import deckkit

STAMP = '<text x="5" y="80" {}>{{{{ serial.number }}}}/{{{{ serial.count }}}} v{{{{ deck.version }}}}</text>'
TEXT = '<text x="5" y="20">{{ card.text }}</text>'
CODE = '<image href="qr:{{{{ card.text }}}}" x="10" y="10" width="{}"/>'


def cards_pdf(built):
    return next((file for file in built.files if file.suffix == ".pdf"), None)


def test_cards_are_numbered_and_copies_share_a_number():
    cards = ["A", {"text": "B", "copies": 3}, "C"]
    drawn = draw_all(STAMP.format(""), *cards, tail="version: 0.40\n")
    assert [each.runs[0].text for each in drawn] == ["1/3 v0.40", "2/3 v0.40", "3/3 v0.40"]


@pytest.mark.parametrize(
    ("stamp", "reprinted"),
    [
        (STAMP.format('data-stamp="true"'), ["New"]),
        (STAMP.format('data-stamp="true" width="40" height="5"'), ["New"]),
        (
            f'<g data-stack="across" x="5" y="78" data-stamp="true"><rect data-behind="true" fill="tan"/>{STAMP.format("")}</g>',
            ["New"],
        ),
        ('<image data-stamp="true" href="qr:{{ deck.version }}" x="5" y="40"/>', ["New"]),
        (STAMP.format('data-stamp="false"'), ["New", "Ant", "Bee"]),
    ],
)
def test_a_stamp_does_not_make_since_reprint_the_deck(stamp, reprinted):
    first = deckkit.build(deck(TEXT + stamp, "Ant", "Bee", tail="version: 1\n"), parts="cards")
    manifest = next(file for file in first.files if file.name == "manifest.json")
    later = deck(TEXT + stamp, "New", "Ant", "Bee", tail="version: 1.10\n")
    printed = text_of(cards_pdf(deckkit.build(later, parts="cards", since=manifest)))
    assert re.findall("New|Ant|Bee", printed) == reprinted


@pytest.mark.parametrize(
    "text", ["https://example.org/?a=1&b=<2>", "Żółć 雪崩 🂡", "007", "two\nlines"]
)
def test_a_qr_code_can_be_read_from_the_page_on_a_dark_ground(text):
    ground = '<rect x="-3" y="-3" width="69" height="94"/>'
    built = deckkit.build(deck(ground + CODE.format(20), text), parts="cards")
    assert built.problems == []
    assert b"/Subtype /Image" not in cards_pdf(built).read_bytes()
    assert [code.text for code in zxingcpp.read_barcodes(render(cards_pdf(built), 0, 6))] == [text]


def test_a_qr_code_has_a_quiet_zone_and_no_seams():
    built = deckkit.build(deck(CODE.format(29), "A"), parts="cards")  # A module is 1 mm.
    assert draw(CODE.format(29), "A").area("black") == pytest.approx((14, 14, 21, 21), abs=0.15)
    per_mm = 7.3
    page = render(cards_pdf(built), 0, per_mm)
    corner = zxingcpp.read_barcodes(page)[0].position.top_left
    eye = [round(at + mm * per_mm) for mm in (2.3, 4.7) for at in (corner.x, corner.y)]
    assert page.crop(eye).convert("L").getextrema()[1] < 8


def test_a_code_too_fine_to_scan_says_how_large_to_make_it():
    text = "https://example.org/" + "x" * 80
    [problem] = draw(f'<g transform="scale(0.5)">{CODE.format(20)}</g>', text).problems
    assert (problem.code, problem.line, problem.card) == ("low-resolution", 2, "c1")
    assert draw(CODE.format(re.search(r"[\d.]+", problem.hint)[0]), text).problems == []


@pytest.mark.parametrize(("text", "code"), [("x" * 2332, "limit"), ("", "bad-value")])
def test_a_code_that_cannot_be_made_is_an_error(text, code):
    assert draw(CODE.format(50), {"text": text, "write-in": not text}).codes == [code]
