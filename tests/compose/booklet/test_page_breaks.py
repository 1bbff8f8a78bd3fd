"""Where pages end, and what the standard booklets choose to say."""

import random
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from printed import letters
from support import deck_yaml, page_sizes, page_texts, render, text_of, write

import deckkit
from deckkit.compose.booklet.pages import text_area
from deckkit.units import Size

PARTY, KINGS = "gentlemens-cards", "kings-and-peasants"
SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>'
)


def rules_pdf(deck, **options):
    built = deckkit.build(deck, parts="rules", **options)
    assert built.problems == []
    return next(file for file in built.files if file.name == "rules.pdf")


def booklet(rules):
    yaml = deck_yaml("format: 1\ntitle: Tea\nlanguage: en", white=["text: Tea"])
    return rules_pdf(write(Path("deck"), {"deck.yaml": yaml, "rules.md": rules, "a.svg": SQUARE}))


def lines(count):
    return "\\\n".join(["Line"] * count) + "\n\n"


def page_of(word, pages):
    """Return the last page that has the word, since the contents repeat each heading."""
    return max(number for number, page in enumerate(pages) if word in page.split())


def empty_shares(pdf):
    """Return how much of each inside page's text area lies below its last ink."""
    shares = []
    for page, size in list(enumerate(page_sizes(pdf)))[1:-1]:
        x, y, width, height = text_area(Size(*size))
        area = render(pdf, page, 2).crop((2 * x, 2 * y, 2 * (x + width), 2 * (y + height)))
        ink = ImageChops.difference(area, Image.new("RGB", area.size, area.getpixel((0, 0))))
        shares.append(1 - ink.convert("L").point(lambda v: v > 30).getbbox()[3] / area.height)
    return shares


def assert_is_composed(pdf, count):
    shares = empty_shares(pdf)
    assert len(shares) + 2 == count
    assert max(shares) < 0.4
    assert sum(share > 0.27 for share in shares) <= 1
    # No page opens with a later step of a list, after its own number.
    assert not any(re.match(r"\d+ [2-5] ", page) for page in page_texts(pdf))


@pytest.mark.parametrize(("name", "count"), [(PARTY, 12), (KINGS, 16)])
def test_a_bundled_booklet_fills_its_pages(bundled, name, count):
    assert_is_composed(bundled(name) / "rules.pdf", count)


@pytest.mark.parametrize("language", ["pl", "it", "hu"])
def test_a_translated_party_booklet_fills_its_pages(language):
    # A few cards are quicker to load than the bundled deck, and get the same booklet.
    head = f"format: 1\ntitle: Tea\nlanguage: {language}\nrules: {PARTY}"
    words = ["Tea", "Cake", "Gout", "Sherry", "Mother", "Port", "Whist"]
    white = [f"text: {word}\nkeyword: {word}\ncopies: 9" for word in words]
    texts = ["Who?", "What then?", "Why not?", "___[1], ___[1]!", "___ or ___?"]
    yaml = deck_yaml(head, white=white, black=[f"text: '{text}'" for text in texts])
    assert_is_composed(rules_pdf(write(Path("deck"), {"deck.yaml": yaml})), 12)


@pytest.mark.parametrize("language", ["pl", "it", "hu", "de", "fr", "es"])
def test_a_translated_kings_and_peasants_booklet_fills_its_pages(kings_without_art, language):
    files = deckkit.build(kings_without_art, parts="rules", lang=language).files
    assert_is_composed(next(file for file in files if file.name == "rules.pdf"), 16)


@pytest.mark.parametrize("seed", range(3))
def test_steps_and_figures_stay_with_their_neighbours(seed):
    rng, rules, pairs = random.Random(seed), "", []
    for n in range(14):
        rules += f"## Head{n}\n\nText{n} {'word ' * rng.randrange(50)} End{n}\n\n"
        pairs.append((f"Head{n}", f"Text{n}"))
        if n % 2:
            rules += f"![Figure{n}](a.svg)\n\n"
            pairs.append((f"End{n}", f"Figure{n}"))
        else:
            steps = [f"Step{n}x{step}" for step in range(rng.randint(2, 8))]
            rules += "".join(f"1. {step} {'word ' * rng.randrange(15)}\n" for step in steps) + "\n"
            pairs += [steps[:2], steps[-2:]]
    pages = page_texts(booklet(rules))
    assert [pair for pair in pairs if page_of(pair[0], pages) != page_of(pair[1], pages)] == []
    assert sum("House Rules" in page for page in pages) <= 1


def test_two_pages_share_the_room_that_a_tall_note_leaves():
    note = "> " + "\\\n> ".join(["Note"] * 18) + "\n\n"
    first, second, *_ = empty_shares(booklet(lines(3) * 8 + note + lines(3) * 10))
    assert first == pytest.approx(second, abs=0.05)


def test_gaps_close_up_rather_than_take_another_leaf():
    assert len(page_sizes(booklet(lines(1) * 30))) == 4


def test_a_thinly_spread_text_is_set_larger_and_leaves_no_run_of_spare_pages():
    usual = letters(booklet("Word"), 1)[-1].size
    pdf = booklet(("word " * 40 + "\n\n") * 9)
    assert len(page_sizes(pdf)) == 8
    assert letters(pdf, 1)[-1].size > 1.1 * usual
    assert text_of(pdf).count("House Rules") <= 1


def test_type_does_not_grow_past_its_longest_word():
    assert "0" * 35 in text_of(booklet("0" * 35 + "\n\n" + ("word " * 40 + "\n\n") * 9))


def test_a_note_taller_than_a_page_is_split_and_loses_nothing():
    note = "\\\n> ".join(f"n{n}" for n in range(50))
    pages = page_texts(booklet(f"# Head\n\n> {note}"))
    assert re.findall(r"\bn(\d+)", " ".join(pages)) == [str(n) for n in range(50)]
    assert "Head n0" in pages[1]


@pytest.mark.parametrize(("count", "is_printed"), [(10, True), (36, False)])
def test_what_needs_room_to_spare_never_adds_a_leaf(count, is_printed):
    pdf = booklet(lines(count) + "{% if room_to_spare %}\n![Extra](a.svg)\n{% endif %}\n")
    assert len(page_sizes(pdf)) == 4
    assert ("Extra" in text_of(pdf)) == is_printed


REPEATED, NUMBERED = "several blanks and no badge", "blanks are numbered"
AT_FOOT, IF_NONE, WHOLE = "stands at its foot", "If it has none", "keyword is its whole text"


@pytest.mark.parametrize(
    ("question", "keywords", "explained"),
    [
        ("___ or ___?", 4, {AT_FOOT}),
        ("___[1], and again ___[1]?", 1, {REPEATED, AT_FOOT, IF_NONE}),
        ("___[2] before ___[1]?", 0, {NUMBERED, WHOLE}),
    ],
)
def test_the_party_booklet_explains_only_cards_that_the_deck_has(question, keywords, explained):
    words = enumerate(["Tea", "Cake", "Gout", "Sherry"])
    white = [f"text: {word}" + (f"\nkeyword: {word}" if n < keywords else "") for n, word in words]
    yaml = deck_yaml(white=white, black=[f"text: '{question}'"])
    text = " ".join(page_texts(rules_pdf(write(Path("deck"), {"deck.yaml": yaml}))))
    sentences = (REPEATED, NUMBERED, AT_FOOT, IF_NONE, WHOLE)
    assert {each for each in sentences if each in text} == explained


def test_the_three_of_clubs_leads_only_the_first_game(bundled):
    text = " ".join(page_texts(bundled(KINGS) / "rules.pdf"))
    assert "In the first game, whoever holds the 3 of clubs leads" in text
    assert "the first to put down a 3 leads" in text
