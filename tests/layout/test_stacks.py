"""Stacks: where their children land, how they shrink, and what is said when they cannot."""

import random
import re

import pytest
from laid_out import FIRST_CARD_LINE, SVG, deck, draw, draw_all
from support import text_of

import deckkit

WORDS = "Draw two cards and then discard one of them at random. "
RED, BLUE = '<rect fill="red" {}/>', '<rect fill="blue" {}/>'
TWO_TEXTS = '<text font-size="12pt">{{ card.text }}</text><text font-size="9pt">Flavour</text>'
PIPS = '{% for n in range(card.text | int) %}<circle r="2.5" fill="red"/>{% endfor %}'


def stack(children, settings="", way="down", room='x="5" y="10" width="50" height="60"'):
    return f'<g data-stack="{way}" {room} {settings}>{children}</g>'


def nested(children, settings="", way="across"):
    return stack(children, settings, way, room="")


def near(*sides):
    return pytest.approx(sides, abs=0.15)


def test_children_follow_one_another_inside_the_padding():
    children = RED.format('height="4"') + BLUE.format('width="50%" height="6"')
    drawn = draw(stack(children, 'data-gap="2" data-padding="1 3 0 7"'))
    assert drawn.area("red") == near(12, 11, 40, 4)
    assert drawn.area("blue") == near(12, 17, 20, 6)


@pytest.mark.parametrize("way", ["down", "across"])
@pytest.mark.parametrize(
    ("align", "valign", "language", "x", "y"),
    [
        ("start", "top", "en", 5, 10),
        ("middle", "middle", "en", 25, 35),
        ("end", "bottom", "en", 45, 60),
        ("start", "top", "he", 45, 10),
        ("end", "top", "ar", 5, 10),
    ],
)
def test_alignment(way, align, valign, language, x, y):
    body = stack(
        RED.format('width="10" height="10"'), f'data-align="{align}" data-valign="{valign}"', way
    )
    assert draw(body, language=language).area("red") == near(x, y, 10, 10)


def test_texts_and_rows_take_the_alignment_of_their_stack_unless_they_have_their_own():
    row = nested(RED.format('width="10" height="2"'))
    drawn = draw(
        stack(f'<text>Mid</text><text text-anchor="end">End</text>{row}', 'data-align="middle"')
    )
    assert drawn.run("Mid").left + drawn.run("Mid").right == pytest.approx(60)
    assert drawn.run("End").right == pytest.approx(55)
    assert drawn.area("red").x == pytest.approx(25, abs=0.15)


@pytest.mark.parametrize(
    ("around", "settings", "own", "share"),
    [
        ("", 'data-align="middle"', 'text-align="start"', 0),
        ("", 'data-align="middle"', 'text-align="justify"', 0),
        ('text-anchor="middle"', 'data-align="start"', "", 0),
        ('text-anchor="middle"', 'data-align="end"', "", 1),
        ('text-anchor="middle"', "", "", 0.5),
    ],
)
def test_the_nearest_alignment_of_a_text_wins(around, settings, own, share):
    column = nested(f"<text {own}>Word</text>", way="down")
    word = draw(f"<g {around}>{stack(column, settings)}</g>").run("Word")
    assert word.left == pytest.approx(5 + share * (50 - (word.right - word.left)))


@pytest.mark.parametrize(("settings", "red", "blue"), [("", 47, 40), ('direction="ltr"', 5, 15)])
def test_a_row_is_mirrored_right_to_left(settings, red, blue):
    children = RED.format('width="8" height="4"') + BLUE.format('width="5" height="4"')
    drawn = draw(stack(children, f'data-gap="2" {settings}', "across"), language="ar")
    assert (drawn.area("red").x, drawn.area("blue").x) == near(red, blue)
    assert drawn.problems == []


def test_a_text_takes_the_room_that_it_needs_and_an_empty_one_takes_none():
    body = stack(
        '<text line-height="5mm">{{ card.text }}</text>' + RED.format('height="1"'), 'data-gap="2"'
    )
    tops = [
        each.area("red").y
        for each in draw_all(body, "One", "One\nTwo", {"text": "", "write-in": True})
    ]
    assert tops == near(17, 22, 10)


@pytest.mark.parametrize(
    ("child", "expected"),
    [
        ('<image href="red.svg" height="5"/>', (5, 10, 10, 5)),
        ('<image href="red.svg" width="30" x="40"/>', (5, 10, 30, 15)),
        ('<image href="red.svg"/>', (5, 10, 50, 25)),
        ('<image href="red.svg" width="100" height="50"/>', (5, 10, 50, 25)),
        ('<image href="red.svg" height="5" preserveAspectRatio="xMidYMid slice"/>', (5, 10, 50, 5)),
        ('<use href="#symbol" height="3"/>', (5, 10, 6, 3)),
        ('<use href="#dot" x="9"/>', (5, 10, 4, 4)),
        ('<line x2="20" stroke="red" stroke-width="1" stroke-linecap="square"/>', (5, 10, 21, 1)),
        ('<g transform="scale(2)"><path d="M7 7h3v2h-3z" fill="red"/></g>', (5, 10, 6, 4)),
        ('<rect class="red" style="height: 3px"/>', (5, 10, 50, 3)),
        ('<rect width="8" height="2" fill="red" transform="rotate(90)"/>', (5, 10, 2, 8)),
        (f"<g>{nested(RED.format('''width='3' height='2' '''))}</g>", (5, 10, 3, 2)),
    ],
)
def test_each_kind_of_child_has_its_size(child, expected):
    defined = (
        '<style>.red { fill: red }</style><defs><circle id="dot" r="2" fill="red"/></defs>'
        '<symbol id="symbol" viewBox="0 0 2 1"><rect width="2" height="1" fill="red"/></symbol>'
    )
    drawn = draw(defined + stack(child + BLUE.format('height="1"')))
    assert drawn.area("red") == near(*expected)
    assert drawn.area("blue").y == pytest.approx(expected[1] + expected[3], abs=0.15)
    assert drawn.problems == []


def test_art_gives_way_before_the_text_shrinks_but_never_vanishes():
    body = stack('<image data-grow="true" href="red.svg" preserveAspectRatio="none"/>' + TWO_TEXTS)
    short, longer, longest = draw_all(body, "Draw", WORDS * 2, WORDS * 8)
    assert short.area("red").height > longer.area("red").height + 10
    assert longer.run("Draw").size == pytest.approx(12)
    assert 15 <= round(longest.area("red").height) < 19
    assert longest.run("Draw").size < 10
    assert all(68 < each.run("Flavour").baseline < 70 for each in (short, longer, longest))


@pytest.mark.parametrize("spring", ['<g data-grow="true"/>', '<text data-grow="True">Top</text>'])
def test_a_child_that_grows_pushes_the_rest_to_the_end(spring):
    last = RED.format('width="4" height="4"')
    assert draw(stack(spring + last)).area("red") == near(5, 66, 4, 4)
    assert draw(stack(spring + last, way="across")).area("red") == near(51, 10, 4, 4)


def test_a_panel_fits_its_words_and_is_left_out_with_them():
    children = '<text line-height="5mm">{{ card.text }}</text>' + RED.format('data-behind="true"')
    body = stack(children, 'data-padding="2" data-valign="bottom"')
    one, two, none = draw_all(body, "One", "One\nTwo", {"text": "", "write-in": True})
    assert one.area("red") == near(5, 61, 50, 9)
    assert two.area("red") == near(5, 56, 50, 14)
    assert none.area("red") is None
    assert one.area("black"), "the panel covers the words"


@pytest.mark.parametrize("shape", ['rect rx="1"', 'path d="M0 0h1v1h-1z"', "ellipse"])
def test_a_panel_keeps_its_stroke(shape):
    panel = f'<{shape} data-behind="true" fill="red" stroke="blue" stroke-width="1"/>'
    drawn = draw(stack(panel + '<rect height="10" fill="none"/>'))
    assert drawn.area("blue") == near(4.5, 9.5, 51, 11)
    assert drawn.area("red") == near(5.5, 10.5, 49, 9)


def test_a_shadow_changes_neither_a_panels_size_nor_a_childs():
    shadow = '<filter id="s"><feDropShadow dx="0.3" dy="0.3" stdDeviation="0.2"/></filter>'
    panel = '<path data-behind="true" d="M0 0h1v1h-1z" fill="red" filter="url(#s)"/>'
    drawn = draw(shadow + stack(panel + '<circle r="5" fill="blue" filter="url(#s)"/>'))
    assert drawn.area("red") == near(5, 10, 50, 10)
    assert drawn.area("blue") == near(5, 10, 10, 10)


def test_a_row_with_no_width_stops_short_of_the_trim():
    drawn = draw(stack(PIPS, way="across", room='x="5" y="5"'), "15")
    assert 57 < drawn.area("red").right < 59.1


def test_nested_texts_shrink_as_one():
    drawn = draw(
        stack(nested(TWO_TEXTS, way="down") + '<text font-size="10pt">Last</text>'), WORDS * 9
    )
    scale = drawn.run("Draw").size / 12
    assert scale < 0.9
    assert (drawn.run("Flavour").size, drawn.run("Last").size) == pytest.approx(
        (9 * scale, 10 * scale)
    )
    assert 62 < drawn.run("Last").baseline < 70


def test_a_row_of_pips_shrinks_alone_and_then_overflows():
    body = stack("<text>Name</text>\n" + nested(PIPS, 'data-gap="0.5"'))
    few, many, too_many = draw_all(body, "3", "15", "30")
    assert few.area("red").size == near(16, 5)
    assert 47 < many.area("red").width <= 50
    assert many.run("Name").size == pytest.approx(12)
    assert few.problems == many.problems == []
    [problem] = too_many.problems
    assert (problem.code, problem.card, problem.line) == ("overflow", "c3", 3)
    assert "32.25 mm too wide" in problem.message


def test_a_full_height_in_a_row_is_that_of_its_tallest_child():
    panel = RED.format('data-behind="true"') + "<text>A</text>"
    children = nested(panel, 'width="10" height="100%"', "down")
    children += BLUE.format('width="1" height="100%"') + '<rect width="5" height="20"/>'
    drawn = draw(stack(nested(children) + "<text>Below</text>"))
    assert (drawn.area("red"), drawn.area("blue")) == (near(5, 10, 10, 20), near(15, 10, 1, 20))
    assert drawn.problems == []


def test_a_panel_of_words_keeps_its_width_as_the_stack_shrinks():
    panel = nested(
        RED.format('data-behind="true"') + "<text>{{ card.text }}</text>", 'width="40"', "down"
    )
    drawn = draw(stack(panel), "Draw a card. " * 30)
    assert drawn.runs[0].size < 11
    assert drawn.area("red").width == pytest.approx(40, abs=0.15)


def test_a_picture_with_a_least_size_keeps_it():
    drawn = draw(stack(RED.format('height="20" data-min-size="100%"') + TWO_TEXTS), WORDS * 7)
    assert drawn.area("red").height == pytest.approx(20, abs=0.15)
    assert drawn.run("Draw").size < 11


def test_a_column_with_growing_art_fills_its_row_and_other_children_align_in_it():
    column = nested(RED.format('data-grow="true"') + "<text>Art</text>", 'width="20"', "down")
    low = BLUE.format('width="5" height="5" data-valign="bottom"')
    drawn = draw(stack(column + low, way="across"))
    assert drawn.area("red") == near(5, 10, 20, 60 - 5.08)
    assert drawn.area("blue") == near(25, 65, 5, 5)


def test_a_rows_panel_fits_its_words_on_every_side():
    children = RED.format('data-behind="true"') + '<text line-height="5mm">Pill</text>'
    drawn = draw(stack(children, 'data-padding="1" data-align="end"', "across"))
    left = drawn.run("Pill").left - 1
    assert drawn.area("red") == near(left, 10, 55 - left, 7)


def test_in_a_row_a_short_text_stays_whole_and_a_long_one_wraps():
    drawn = draw(
        stack("<text>On play:</text><text>{{ card.text }}</text>", 'data-gap="2"', "across"), WORDS
    )
    label, *lines = drawn.runs
    assert (label.text, label.size, len(lines)) == ("On play:", pytest.approx(12), 3)
    assert all(line.left == pytest.approx(label.right + 2) and line.right <= 55 for line in lines)


@pytest.mark.parametrize("way", ["down", "across"])
def test_overflow_names_the_card_once_and_cutting_what_it_says_is_enough(way):
    body, text = stack(TWO_TEXTS, way=way), WORDS * 40
    [problem] = draw(body, text).problems
    assert (problem.code, problem.card, problem.line) == ("overflow", "c1", FIRST_CARD_LINE)
    excess = int(re.search(r"([\d,]+) characters", problem.hint)[1].replace(",", ""))
    assert draw(body, text.strip()[:-excess]).problems == []
    assert draw(body, text[: -excess + 80]).codes == ["overflow"]


def test_a_stack_moves_with_its_groups_and_its_text_is_checked_where_it_lands():
    inner = stack(RED.format('height="4"') + "<text>Words</text>", room='width="20" height="20"')
    drawn = draw(f'<g transform="translate(40 10) rotate(90)">{inner}</g>')
    assert drawn.area("red") == near(36, 10, 4, 20)
    assert draw(f'<g transform="translate(1 10)">{inner}</g>').codes == ["outside-safe-zone"]


def test_stacks_work_on_box_panels_and_covers_and_in_art():
    poster = f"{SVG}>" + stack("<text>{{ deck.title }}op</text><text>Under</text>") + "</svg>"
    art = f'{SVG} viewBox="0 0 60 80">' + stack("<text>In art</text>") + "</svg>"
    files = {"templates/box/front.svg.j2": poster, "templates/booklet/cover.svg.j2": poster}
    files |= {"rules.md": "# Rules\n\nPlay.", "art.svg": art}
    built = deckkit.build(
        deck(
            '<image href="art.svg" width="60"/><text x="5" y="80">{{ card.text }}</text>',
            files=files,
        )
    )
    texts = {
        file.name.split("-")[0]: text_of(file) for file in built.files if file.suffix == ".pdf"
    }
    assert "Top Under" in texts["box"]
    assert "Top Under" in texts["booklet"]
    assert "In art" in texts["cards"]


@pytest.mark.parametrize(
    ("element", "said"),
    [
        ('<g data-stack="up"/>', "down, across"),
        ('<g data-stack="down" data-gap="wide"/>', "data-gap"),
        ('<g data-stack="down" data-padding="1 2 3 4 5"/>', "data-padding"),
        ('<g data-stack="down" data-padding="40"/>', "leaves no room"),
        ('<g data-stack="down" data-align="centre"/>', "start, middle, end"),
        ('<g data-stack="down" height="-3"/>', "below 0"),
        ('<text data-grow="yes">A</text>', "true, false"),
        ('<text data-behind="true">A</text>', "data-behind"),
        ('<text data-max-lines="0">A</text>', "data-max-lines"),
        ('<text data-valing="top">A</text>', "data-valing"),
        ('<text data-avoid="badge">A</text>', "#badge"),
        ('<rect width="3"/>', "a height"),
        ('<rect height="3" data-stamp="maybe"/>', "data-stamp"),
        ('<image href="gone.svg"/>', "gone.svg"),
        ('<use href="#gone"/>', "gone"),
        ('<g data-stack="down">' * 6 + "</g>" * 6, "nested"),
        ('<g id="loop" data-stack="down"><use href="#loop"/></g>', "itself"),
    ],
)
def test_a_bad_value_is_one_problem_at_its_line(element, said):
    [problem] = draw(stack(f"\n{element}")).problems
    assert (problem.severity, problem.line, problem.card) == ("error", 3, "c1")
    assert said in problem.message


def test_only_a_group_is_a_stack():
    assert draw('<rect width="3" height="3" data-stack="down"/>').codes == ["unused-setting"]


def test_too_many_items_are_refused():
    assert draw(stack(PIPS, way="across"), "600").codes == ["limit"]


def _random_child(chance, depth):
    grow = chance.choice(["", "", "", 'data-grow="true"'])
    kind = chance.randrange(3 if depth else 2)
    if kind == 0:
        words = " ".join(chance.choices(WORDS.split(), k=chance.choice([1, 3, 20])))
        return f'<text {grow} font-size="{chance.randint(7, 14)}pt">{words}</text>'
    if kind == 1:
        return RED.format(
            f'{grow} width="{chance.randint(2, 20)}" height="{chance.randint(2, 20)}"'
        )
    children = "".join(_random_child(chance, depth - 1) for _ in range(chance.randint(1, 3)))
    settings = f'{grow} data-gap="1" data-padding="{chance.randint(0, 1)}"'
    settings += f' data-align="{chance.choice(["start", "middle", "end"])}"'
    settings += f' data-valign="{chance.choice(["top", "middle", "bottom"])}"'
    return nested(children, settings, chance.choice(["down", "across"]))


@pytest.mark.parametrize("seed", range(25))
def test_any_stack_stays_in_its_room_with_its_lines_apart_or_overflows(seed):
    chance = random.Random(seed)
    children = "".join(_random_child(chance, 3) for _ in range(3))
    drawn = draw(stack(children, way=chance.choice(["down", "across"])))
    if drawn.problems:
        assert set(drawn.codes) == {"overflow"}
        return
    for index, run in enumerate(drawn.runs):
        assert (run.left > 4.99, run.right < 55.01, 10 < run.baseline < 70) == (True, True, True)
        for other in drawn.runs[:index]:
            is_beside = other.right <= run.left + 0.01 or run.right <= other.left + 0.01
            assert is_beside or abs(other.baseline - run.baseline) > 2
    if red := drawn.area("red"):
        assert (red.x > 4.8, red.y > 9.8, red.right < 55.2, red.bottom < 70.2) == (True,) * 4


@pytest.mark.parametrize("height", [8, 40])
def test_a_group_behind_a_stack_keeps_its_border_even(height):
    frame = RED.format('width="20" height="10"') + BLUE.format('x="1" y="1" width="18" height="8"')
    drawn = draw(stack(f'<g data-behind="true">{frame}</g><rect height="{height}" fill="none"/>'))
    assert drawn.area("red") == near(5, 10, 50, height)
    assert drawn.area("blue") == near(6, 11, 48, height - 2)


def test_a_group_with_detail_in_its_middle_is_stretched_evenly():
    parts = RED.format('width="10" height="10"') + BLUE.format('x="4" y="4" width="2" height="2"')
    drawn = draw(stack(f'<g data-behind="true">{parts}</g><rect height="20" fill="none"/>'))
    assert drawn.area("blue") == near(25, 18, 10, 4)


def test_words_in_no_text_element_are_not_lost_silently():
    [problem] = draw(stack("{{ card.text }}<text>B</text>"), "Lost").problems
    assert (problem.code, "<text>" in problem.hint) == ("hidden-text", True)
