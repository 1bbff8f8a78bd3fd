"""rules.md as real PDFs."""

import math
import re
from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops
from printed import letters, lines_of
from support import PT, deck_yaml, found, page_sizes, page_texts, render, write

import deckkit

CARDS = ["id: a\ntext: Tea", "id: b\ntext: Cake"]
RED = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">'
    '<rect width="1" height="1" fill="red"/></svg>'
)
EVERYTHING = """
# w1 *w2*
Setext w3
---
### w4
###### w5

w6 **w7** ***w8*** `w9` ~~w10~~ <b>w11</b> &amp;w12 \\*w13  
w14 [w15](w16 "w17") <https://w18.example> [w19][ref] w20[^w21]

[ref]: w22
[w23]: w24
[^w21]: w25 w26

- w27
  - w28
    > w29
- [ ] w30

9. w31
10. w32

        w33

```text
w34
  w35
```

| w36 | w37 |
|:-:|--:|
| w38 \\| w39 | w40<br>w41 |
| ![w42](red.svg) |

***

w43 ![w44 \\* w45](card:a "w46") w47 [![w48](red.svg)](w49)

<div>
w50
</div>
"""  # noqa: W291


def deck(rules, language="en", head="", title="Tea"):
    yaml = deck_yaml(f"format: 1\ntitle: {title}\nlanguage: {language}\n{head}", white=CARDS)
    return write(Path("deck"), {"deck.yaml": yaml, "rules.md": rules, "red.svg": RED})


def booklet(rules, language="en", head="", title="Tea", **options):
    built = deckkit.build(deck(rules, language, head, title), parts="rules", **options)
    return next(file for file in built.files if file.name == "rules.pdf")


def inside(pdf):
    return " ".join(page_texts(pdf)[1:-1])


def chapters(count):
    return "".join(f"# Part{n}\n\n{'word ' * 90}\n\n" for n in range(count))


def red_box(pdf, page=1):
    red, green, _ = render(pdf, page).split()
    return ImageChops.subtract(red, green).point(lambda value: value > 200).getbbox()


def test_no_construct_loses_text():
    printed = re.findall(r"w(\d+)", inside(booklet(EVERYTHING)))
    assert sorted(set(map(int, printed))) == list(range(1, 51))


def test_spaces_between_emphases_survive_beside_a_picture():
    assert "one two three" in inside(booklet("**one** *two*\n`three` ![](card:a)"))


def test_a_picture_in_a_table_is_printed():
    assert red_box(booklet("| a |\n|---|\n| ![](red.svg) b |"))


def test_code_keeps_its_indent():
    first, second = letters(booklet("```\nl\n    l\n```"), 1)[1:]
    assert second.left - first.left > 2


@pytest.mark.parametrize(
    "source",
    [
        "{{ deck.title }}",
        "`{{ deck.title }}`",
        "| {{ deck.title }} |\n|-|",
        "![{{ deck.title }}](card:a)",
    ],
)
def test_a_value_is_never_taken_for_markdown(source):
    title = r"1. *a* | [b](c) \_"
    assert title in inside(booklet(source, title=f"'{title}'"))


@pytest.mark.parametrize("tag", ["<!-- note -->", "{% if false %}no{% endif %}", "{# note #}"])
def test_a_tag_at_a_lines_end_does_not_join_two_lines(tag):
    assert lines_of(letters(booklet(f"- one {tag}\n- two"), 1))[:2] == ["one", "two"]


def test_counts_come_from_the_deck():
    rules = "{{ deck.count }} cards, {{ deck.counts.white }} white, {{ deck.players }}."
    assert "2 cards, 2 white, 3–8 players." in inside(booklet(rules, head="players: 3-8"))


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", "\"It's *the 'end'*,\" he said.", "“It’s the ‘end’,” he said."),
        ("en", "'Go', say the players' aunts", "‘Go’, say the players’ aunts"),
        ("en", 'A 3" nail, `"code"`, \\"kept\\"', 'A 3" nail, "code", "kept"'),
        ("pl", "Mów \"tak 'lub' nie\".", "Mów „tak «lub» nie”."),
        ("hu", 'A "Király"-lap', "A „Király”-lap"),
        ("de", 'Sag ("ja").', "Sag („ja“)."),
        ("it", "\"L'asso\" è un po' alto", "«L’asso» è un po’ alto"),
        ("fr", 'Dis "oui".', "Dis « oui »."),
        ("pt-BR", 'Diga "sim".', "Diga “sim”."),
        ("he", 'בצה"ל', 'בצה"ל'),
        ("ja", '彼は"はい"と\n言った', "彼は「はい」と言った"),
        ("ko", '"네"라고', "“네”라고"),
    ],
)
def test_quotation_marks_become_the_languages_own(language, typed, printed):
    assert printed in inside(booklet(typed, language))


@pytest.mark.parametrize(
    ("faulty", "code", "line"),
    [
        ("{{ deck.titel }}", "template", 6),
        ("{% if %}", "template", 6),
        ("Fine,\nfine,\nand Ꮳ.", "missing-glyph", 8),
        ("- fine\n- fine\n  " + "7" * 60, "overflow", 8),
        ("![](card:a)\n![](card:nobody)", "bad-value", 7),
        ("![](card:a)\n![](gone.png)", "missing-file", 7),
        ("| a |\n|---|\n| b |\n| c | d |", "syntax", 9),
        ("| a |\n|---|\n| " + "word " * 300 + "|", "overflow", 8),
        ("> " * 70 + "deep", "limit", 6),
    ],
)
def test_a_problem_names_its_line_of_rules_md(faulty, code, line):
    opening = "{% for n in range(9) %}\n- {{ n }} <!-- two\nlines -->\n{% endfor %}\n\n"
    problems = deckkit.check(deck(opening + faulty), parts="rules")
    assert found(problems) == [(code, line)]
    assert problems[0].file.endswith("rules.md")


@pytest.mark.parametrize("size", ["44x67mm", "87x56mm", "a5"])
def test_type_is_at_least_7_pt_and_stays_on_the_page(size):
    pdf = booklet(EVERYTHING + "\n" + chapters(3), head=f"booklet:\n  size: {size}")
    for page, (width, height) in enumerate(page_sizes(pdf)):
        for letter in letters(pdf, page):
            assert letter.size > 6.99
            assert 3 < letter.left < letter.right < width - 3
            assert 3 < letter.baseline < height - 3


@pytest.mark.parametrize(("size", "paper"), [("a5", "letter"), ("a4", "a4"), ("a4", "letter")])
def test_text_is_still_7_pt_when_large_pages_shrink_to_the_paper(size, paper):
    rules = "| qqq |\n|-|\n\n![qqq](card:a)"
    pdf = booklet(rules, head=f"booklet:\n  size: {size}", paper=paper)
    sheet = letters(pdf.with_name(f"booklet-{paper}.pdf"), 1)
    assert min(letter.size for letter in sheet if letter.text == "q") >= 7


def test_contents_give_the_page_of_each_section():
    _, contents, *_ = pages = page_texts(booklet(chapters(8)))
    listed = re.findall(r"(Part\d) (\d+)", contents)
    assert len(listed) == 8
    assert all(title in pages[int(number) - 1] for title, number in listed)
    assert "Contents" not in inside(booklet(chapters(2)))


def test_a_long_table_repeats_its_heading_and_keeps_every_row():
    rules = "| Head |\n|-|\n{% for n in range(30) %}\n| row{{ n }} |\n{% endfor %}"
    pages = [page for page in page_texts(booklet(rules)) if "row" in page]
    assert len(pages) > 1
    assert all(page.count("Head") == 1 for page in pages)
    assert re.findall(r"row(\d+)", " ".join(pages)) == [str(n) for n in range(30)]


def test_a_few_last_lines_do_not_get_a_page_to_themselves():
    rules = "# A\n\n" + "One\\\n" * 11 + "One\n\n## Sub\n\n" + "Two\\\n" * 5 + "Two"
    [page] = [page for page in page_texts(booklet(rules)) if "Two" in page]
    assert page == "3 Sub" + " Two" * 6


def test_neighbouring_captions_stand_apart():
    rules = f"![{'l ' * 40}](card:a)\n![{'i ' * 40}](card:b)"
    page = letters(booklet(rules), 1)
    right = max(letter.right for letter in page if letter.text == "l")
    assert min(letter.left for letter in page if letter.text == "i") - right > 3


def test_too_many_pictures_for_one_row_take_several():
    assert inside(booklet("![Strengths](card:a)\n" * 8)).count("Strengths") == 8


def test_no_paragraph_ends_in_one_short_word():
    rules = "\n\n".join("so " * n + "off." for n in range(12, 22))
    pdf = booklet(rules)
    lines = [line for page in (1, 2) for line in lines_of(letters(pdf, page))]
    assert sum(line.endswith("off.") for line in lines) == 10
    assert "off." not in lines


def test_a_hebrew_booklet_is_mirrored():
    rules = "1. א\n\n- Q\n\n| ב | ג |\n|-|-|\n\n![ד](card:a)\n![ה](card:b)"
    x = {letter.text: letter.left for letter in letters(booklet(rules, "he"), 1)}
    assert x["1"] > x["א"] > 45
    assert x["Q"] > 45
    assert x["ב"] > x["ג"]
    assert x["ד"] > x["ה"]


def test_hebrew_contents_have_their_numbers_on_the_left():
    rules = chapters(8).replace("Part", "ש")
    assert lines_of(letters(booklet(rules, "he"), 1))[1] == "30ש"


NUMBERED = (
    '<svg xmlns="http://www.w3.org/2000/svg">'
    '<text x="3" y="5" font-size="3">Q{{ page }}Q</text></svg>'
)


def page_marks(pdf, index):
    """Return (page number, x, y, is upright) for each booklet page on one side of a sheet."""
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[index].get_textpage()
        marks = []
        for mark in re.finditer(r"Q(\d+)Q", text.get_text_range()):
            boxes = [text.get_charbox(at) for at in range(*mark.span())]
            angle = pypdfium2.raw.FPDFText_GetCharAngle(text, mark.start())
            way = -1 if angle == pytest.approx(math.pi, abs=0.1) else 1
            first = min(boxes) if way == 1 else max(boxes)
            start = first[0] if way == 1 else first[2]
            # From the mark to the centre of its 63 x 88 mm page.
            marks.append((int(mark[1]), start * PT + way * 28.5, first[1] * PT - way * 39, way))
    return marks


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("language", ["en", "he"])
def test_pages_are_in_order_once_cut_nested_and_folded(language, flip, paper):
    names = (f"templates/booklet/{name}.svg.j2" for name in ("cover", "page", "back"))
    write("deck", dict.fromkeys(names, NUMBERED))
    rules = booklet(chapters(14), language, "card:\n  size: 63x88mm", flip=flip, paper=paper)
    sheets = rules.with_name(f"booklet-{paper}.pdf")
    sizes = page_sizes(sheets)
    width, height = sizes[0]
    turns_sideways = (flip == "long") == (height > width)
    leaves = []
    for front in range(0, len(sizes), 2):
        halves = []  # Each with the page behind it, in reading order on the sheet.
        for number, x, y, way in sorted(
            page_marks(sheets, front), key=lambda mark: (-round(mark[2]), mark[1])
        ):
            behind = (width - x, y) if turns_sideways else (x, height - y)
            [(reverse, reverse_way)] = [
                (other, its_way)
                for other, *at, its_way in page_marks(sheets, front + 1)
                if at == pytest.approx(behind, abs=4)
            ]
            assert (way, reverse_way) == (1, 1 if turns_sideways else -1)
            halves.append((number, reverse))
        leaves += zip(halves[::2], halves[1::2], strict=True)
    # Seen from outside, the half that opens first is on the right, or on the left in Hebrew.
    first = 0 if language == "he" else 1
    read = [page for leaf in leaves for page in leaf[first]]
    read += [page for leaf in reversed(leaves) for page in reversed(leaf[1 - first])]
    assert len(read) == len(page_sizes(rules)) >= 16
    assert read[0] == 1
    assert all(after == before + 1 for before, after in pairwise(read))
