"""Text boxes: keeping clear of a badge, lines, shared sizes, justified text and bullets."""

import pytest
from laid_out import FIRST_CARD_LINE, deck, draw, draw_all
from printed import letters

import deckkit

WORDS = "Draw two cards and then discard one of them at random. "
ARABIC = "عندما يتساقط الثلج يضحي كل لاعب بمخلوق واحد ثم يعيد أرضا إلى يد مالكها "
JAPANESE = "雪が降ると、各プレイヤーはクリーチャーを一体生け贄に捧げる。"
BADGE = '<circle id="badge" cx="50" cy="25" r="8" fill="red"/>'


def box(settings="", height=40):
    return f'<text x="5" y="10" width="50" height="{height}" {settings}>{{{{ card.text }}}}</text>'


def stacked(settings="", outer=""):
    text = f"<text {settings}>{{{{ card.text }}}}</text>"
    return f'<g data-stack="down" x="5" y="10" width="50" height="40" {outer}>{text}</g>'


AVOID = 'data-avoid="#badge"'


@pytest.mark.parametrize(
    "body",
    [
        box(AVOID) + BADGE,
        BADGE + box(AVOID + ' data-valign="middle" text-align="justify"'),
        BADGE + box(AVOID + ' data-valign="bottom" text-anchor="end"'),
        stacked(AVOID) + BADGE,
        stacked(AVOID, 'data-valign="middle"') + BADGE,
        f'<g transform="translate(0 9)">{box(AVOID)}</g><g transform="translate(-90 0) scale(2)"><rect id="badge" x="66" y="9" width="8" height="8" fill="red"/></g>',
        box(AVOID)
        + '<image id="badge" href="red.svg" x="4" y="20" width="12" height="12" preserveAspectRatio="xMidYMid slice"/>',
        box(AVOID)
        + '<g id="badge" data-stack="across" x="40" y="15"><rect width="15" height="9" fill="red"/></g>',
    ],
)
@pytest.mark.parametrize("repeats", [3, 6])
def test_lines_keep_clear_of_a_badge_and_no_word_is_lost(body, repeats):
    drawn = draw(body, WORDS * repeats)
    badge = drawn.area("red")
    beside = [r for r in drawn.runs if badge.y < r.baseline < badge.bottom + r.size * 0.25]
    assert beside
    assert all(run.right < badge.x or run.left > badge.right for run in beside)
    assert any(run.right - run.left > 40 for run in drawn.runs)
    assert " ".join(run.text for run in drawn.runs).split() == (WORDS * repeats).split()
    assert drawn.problems == []


def test_lines_go_on_below_a_badge_that_leaves_no_room():
    drawn = draw(box(AVOID) + '<rect id="badge" x="6" y="16" width="48" height="9"/>', WORDS)
    assert [round(run.baseline) for run in drawn.runs] == [14, 29, 34]
    covered = draw(box(AVOID) + '<rect id="badge" x="5" y="14" width="50" height="60"/>', WORDS * 2)
    assert "overflow" in covered.codes


def test_two_stacks_may_avoid_each_other():
    one = (
        '<g id="{}" data-stack="down" x="5" y="{}" width="50"><text data-avoid="#{}">{}</text></g>'
    )
    drawn = draw(one.format("a", 10, "b", "Up") + one.format("b", 40, "a", "Down"))
    assert ([run.text for run in drawn.runs], drawn.problems) == (["Up", "Down"], [])


def test_a_setting_that_cannot_be_followed_is_a_warning():
    drawn = draw(
        f"""<g data-stack="down" x="5" y="5"><g>{box('data-same-size="a"')}</g></g>""", "A"
    )
    assert drawn.codes == ["unused-setting"]


def test_a_badge_that_a_card_lacks_is_fine_but_a_misspelt_one_is_not():
    assert (
        draw(box(AVOID) + "{% if card.text == 'A' %}" + BADGE + "{% endif %}", "B").problems == []
    )
    [problem] = draw(box('data-avoid="#bagde"') + BADGE, "B").problems
    assert (problem.code, problem.line) == ("unused-setting", 2)


@pytest.mark.parametrize("place", [box, stacked])
def test_a_title_shrinks_to_stay_on_one_line_and_then_overflows(place):
    fits, too_long = draw_all(place('data-max-lines="1"'), WORDS[:45], WORDS * 3)
    [run] = fits.runs
    assert 6 < run.size < 11
    assert 52 < run.right <= 55
    [problem] = too_long.problems
    assert (problem.code, problem.line) == ("overflow", FIRST_CARD_LINE + 1)
    assert "data-max-lines allows 1" in problem.message


@pytest.mark.parametrize("place", [box, stacked])
def test_boxes_with_one_name_take_the_size_of_the_fullest_that_fits(place):
    texts = ["Short", WORDS * 7, WORDS * 90]
    alone = draw(place(), texts[1]).runs[0].size
    short, full, too_long = draw_all(place('data-same-size="rules"'), *texts)
    assert alone < 11
    assert (short.runs[0].size, full.runs[0].size) == pytest.approx((alone, alone))
    assert too_long.problems[0].hint == draw(place(), texts[2]).problems[0].hint


def test_each_name_has_its_own_size():
    body = box('data-same-size="{{ card.kind }}"')
    cards = [
        {"text": text, "kind": kind} for text, kind in (("A", "a"), ("B", "b"), (WORDS * 7, "b"))
    ]
    first, second, third = (each.runs[0].size for each in draw_all(body, *cards))
    assert first == pytest.approx(12)
    assert second == third < 11


@pytest.mark.parametrize("options", [{"only": "c2"}, {"skip_faulty": True}])
def test_part_of_a_deck_keeps_the_size_and_numbers_of_the_whole(options):
    body = (
        box('data-same-size="rules"')
        + '<text x="5" y="80">{{ serial.number }}/{{ serial.count }}</text>'
    )
    fullest = WORDS * 7 + ("\U00013000" if "skip_faulty" in options else "")
    built = deckkit.build(deck(body, fullest, "Q"), parts="cards", **options)
    found = letters(next(file for file in built.files if file.suffix == ".pdf"))
    assert "".join(each.text for each in found).startswith("Q2/2")
    assert found[0].size == pytest.approx(draw(box(), WORDS * 7).runs[0].size, abs=0.01)


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", WORDS * 2 + "*and* **more** " + WORDS), ("ar", ARABIC * 2), ("ja", JAPANESE * 2)],
)
def test_justified_lines_reach_both_edges_except_the_last(language, text):
    *full, (left, right) = draw(box('style="text-align: justify"'), text, language=language).lines()
    assert len(full) > 1
    assert all(line == pytest.approx((5, 55), abs=0.01) for line in full)
    assert right - left < 49.9
    assert (right if language == "ar" else left) == pytest.approx(55 if language == "ar" else 5)


def test_justified_text_reaches_the_edge_in_the_pdf_too():
    built = deckkit.build(deck(box('text-align="justify"'), WORDS * 2), parts="cards")
    found = letters(next(file for file in built.files if file.suffix == ".pdf"))
    line = [each for each in found if each.baseline == found[0].baseline]
    assert line[-1].right - line[0].left == pytest.approx(50, abs=0.4)


@pytest.mark.parametrize(
    ("outer", "own", "language", "share"),
    [
        ("", 'text-align="center"', "en", 0.5),
        ('text-align="right"', "", "en", 1),
        ("", 'text-align="left"', "ar", 0),
        ("", 'text-align="end"', "ar", 0),
        ('text-align="center"', 'text-anchor="end"', "en", 1),
        ("", 'style="text-align:start" text-anchor="middle"', "en", 0.5),
    ],
)
def test_text_align(outer, own, language, share):
    drawn = draw(
        f"<g {outer}>{box(own)}</g>", "كل" if language == "ar" else "All", language=language
    )
    [(left, right)] = drawn.lines()
    assert left == pytest.approx(5 + (50 - right + left) * share)


@pytest.mark.parametrize(
    ("settings", "ems"),
    [
        ('line-height="1.5"', 1.5),
        ('style="line-height:150%"', 1.5),
        ('line-height="7.5mm"', 1.5),
        ('line-height="2" data-line-height="1.5"', 1.5),
        ('line-height="normal"', 1.2),
        ('style="line-height:0%"', 1.2),
    ],
)
def test_line_height(settings, ems):
    first, second = draw(box(f'font-size="5" {settings}'), "A\nB").runs
    assert second.baseline - first.baseline == pytest.approx(5 * ems)


@pytest.mark.parametrize("setting", ['line-height="tall"', 'text-align="middle"'])
def test_faulty_css_is_a_warning_on_a_box_and_nothing_on_other_text(setting):
    [problem] = draw(box(setting), "A").problems
    assert (problem.code, problem.line) == ("unused-setting", 2)
    plain = '<text x="20" y="20" style="{}">{{{{ card.text }}}}</text>'
    styled = draw(plain.format("text-align:center;text-anchor:middle;line-height:3"), "A\nB")
    assert (styled.lines(), styled.problems) == (
        draw(plain.format("text-anchor:middle"), "A\nB").lines(),
        [],
    )


@pytest.mark.parametrize("bullet", ["- ", "• "])
@pytest.mark.parametrize("align", ["start", "justify"])
def test_a_bullet_hangs(bullet, align):
    built = deckkit.build(
        deck(
            box(f'text-align="{align}"'), f"{bullet}Draw then Discard Discard Discard Discard\nDone"
        ),
        parts="cards",
    )
    mark, *found = letters(next(file for file in built.files if file.suffix == ".pdf"))
    starts = {each.baseline: each.left for each in reversed(found) if each.text == "D"}
    first, second, done = (starts[at] for at in sorted(starts)[:3])
    assert second == pytest.approx(first, abs=0.02)
    assert done == pytest.approx(mark.left, abs=0.4)


def test_a_bullet_hangs_on_the_right_in_arabic():
    (_, first), (_, second), *_ = draw(box(), "- " + ARABIC, language="ar").lines()
    assert first == pytest.approx(55)
    assert 51 < second < 54


@pytest.mark.parametrize("place", [box(), '<text x="5" y="20">{{ card.text }}</text>'])
@pytest.mark.parametrize(
    ("language", "word"), [("ja", "雪崩"), ("ar", "الثلج"), ("he", "שלג"), ("hi", "बर्फ")]
)
def test_emphasis_is_bold_and_upright_in_a_script_without_italics(place, language, word):
    drawn = draw(place, f"*{word}* {word} *ice*", language=language)
    fonts = {font for run in drawn.runs if word in run.text for font in run.fonts}
    assert {(font.weight, font.slant) for font in fonts} == {(400, 0), (700, 0)}
    assert [(f.weight, f.typeface.italic) for f in drawn.run("ice").fonts] == [(400, True)]


def test_an_italic_box_of_japanese_is_neither_slanted_nor_bold():
    drawn = draw(box('font-style="italic"'), JAPANESE, language="ja")
    assert {(font.weight, font.slant) for run in drawn.runs for font in run.fonts} == {(400, 0)}


@pytest.mark.parametrize("family", ["Myriad Pro", "MyriadPro-Bold", "Times New Roman", "#1: Font"])
def test_following_the_hint_for_an_unknown_font_mends_it(family):
    body = box(f'font-family="{family}"')
    [problem] = draw(body, "A").problems
    assert "folder 'fonts'" in problem.hint
    assert draw(body, "A", tail=f"fonts:\n  {problem.hint.split(chr(39))[-2]}\n").problems == []
