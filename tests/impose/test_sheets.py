"""Sheets, measured on the PDF. Each face has a colour of its own, and a dot at its top left."""

from pathlib import Path

import pikepdf
import pytest
from PIL import ImageChops
from support import deck_yaml, page_sizes, page_texts, render, run
from vectors import filled, painted

import deckkit
from deckkit import presets

FACE = """
    <svg><rect x="-9" y="-9" width="{{{{ width + 18 }}}}" height="{{{{ height + 18 }}}}" fill="#111"/>
    <rect width="{{{{ width }}}}" height="{{{{ height }}}}" fill="#{0}{{{{ card.shade }}}}01"/>
    <rect x="1" y="1" width="2" height="2" fill="#{0}{{{{ card.shade }}}}02"/></svg>
"""


@pytest.fixture
def print_cards(make_deck):
    def build(count, size="63x88mm", **options):
        cards = [f"id: c{n}\nshade: {n:02x}\ntemplate: face\nback: reverse" for n in range(count)]
        templates = {
            "templates/face.svg.j2": FACE.format("f0"),
            "templates/reverse.svg.j2": FACE.format("b0"),
        }
        deck = make_deck(deck_yaml(f"title: Swatches\ncard:\n  size: {size}", all=cards), templates)
        return deckkit.build(deck, parts="cards", **options).files[0]

    return build


def face(paths, side, number):
    """Return a face's box and the centre of its dot, or None if it is not on the page."""
    boxes = filled(paths, f"#{side}0{number:02x}01")
    if not boxes:
        return None
    [(left, top, right, bottom)] = filled(paths, f"#{side}0{number:02x}02")
    return boxes[0], ((left + right) / 2, (top + bottom) / 2)


def assert_backed(front, back, through):
    """`through` maps a point of the back to where it lies on the front."""
    (left, top, right, bottom), dot = front
    corners = [through(*back[0][:2]), through(*back[0][2:])]
    assert sorted(x for x, _ in corners) == pytest.approx([left, right], abs=0.01)
    assert sorted(y for _, y in corners) == pytest.approx([top, bottom], abs=0.01)
    # Turned over like a page, a card shows its back's top left behind its front's top right.
    behind = through(*back[1])
    if right - left < bottom - top:
        assert behind == pytest.approx((left + right - dot[0], dot[1]), abs=0.01)
    else:
        assert behind == pytest.approx((dot[0], top + bottom - dot[1]), abs=0.01)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("size", "count", "sheets"),
    [
        ("63x88mm", 8, 1),
        ("63x88mm", 9, 1),
        ("63x88mm", 10, 2),
        ("56x87mm", 10, 1),
        ("56x87mm", 13, 2),
    ],
)
@pytest.mark.parametrize("offset", [(0, 0), (1.5, -2)])
def test_each_back_is_behind_its_front_and_the_right_way_up(
    print_cards, size, count, sheets, flip, offset
):
    pdf = print_cards(count, size, flip=flip, offset=offset)
    sizes, seen = page_sizes(pdf), 0
    assert len(sizes) == 2 * sheets
    for sheet in range(sheets):
        width, height = sizes[2 * sheet]
        assert offset == (0, 0) or width < height, "an offset is measured on an upright sheet"

        def through(x, y, width=width, height=height):
            x, y = x - offset[0], y - offset[1]
            return (width - x, y) if (width < height) == (flip == "long") else (x, height - y)

        fronts, backs = painted(pdf, 2 * sheet), painted(pdf, 2 * sheet + 1)
        for number in range(count):
            if front := face(fronts, "f", number):
                assert_backed(front, face(backs, "b", number), through)
                seen += 1
    assert seen == count


@pytest.mark.parametrize(
    ("size", "paper"), [("63x88mm", "a4"), ("poker", "letter"), ("mini", "a5"), ("tarot", "a3")]
)
def test_a_folded_sheet_brings_each_back_onto_its_front(print_cards, size, paper):
    pdf = print_cards(2, size, layout="fold", paper=paper)
    [(width, height)] = page_sizes(pdf)
    paths = painted(pdf)
    [fold] = [path.box for path in paths if path.dashed]
    upright = fold[0] == fold[2]
    assert fold[0 if upright else 1] == pytest.approx((width if upright else height) / 2, abs=0.01)
    for number in range(2):
        through = (lambda x, y: (width - x, y)) if upright else (lambda x, y: (x, height - y))
        assert_backed(face(paths, "f", number), face(paths, "b", number), through)


@pytest.mark.parametrize(
    "paper", ["a5", "a4", "letter", "legal", "tabloid", "a3", "sra3", "200x333mm"]
)
def test_every_preset_prints_at_true_size_within_the_margins(make_deck, paper):
    sizes = presets.sizes("cards")
    lines = ["sets:"]
    for name in sizes:
        lines += [f"  {name}:", f"    size: {name}", "    template: face", "    back: face"]
        lines += ["    cards:", f"      - id: {name}", "        shade: '00'"]
    deck = make_deck("\n".join(lines), {"templates/face.svg.j2": FACE.format("f0")})
    pdf = deckkit.build(deck, parts="cards", paper=paper, layout="fronts").files[0]
    pages = range(len(page_sizes(pdf)))
    boxes = [(box, page) for page in pages for box in filled(painted(pdf, page), "#f00001")]
    assert len(boxes) == len(sizes)
    for size, ((left, top, right, bottom), page) in zip(sizes.values(), boxes, strict=True):
        assert (right - left, bottom - top) == pytest.approx(size, abs=0.01)
        width, height = page_sizes(pdf)[page]
        assert min(left, top, width - right, height - bottom) > 6.34


@pytest.mark.parametrize(
    ("size", "a4", "letter"),
    [
        ("poker", 9, 9),
        ("63x88mm", 9, 9),
        ("bridge", 9, 9),
        ("56x87mm", 10, 9),
        ("mini", 18, 18),
        ("tarot", 4, 4),
    ],
)
def test_a_sheet_holds_the_most_cards_that_fit(print_cards, size, a4, letter):
    for paper, most in (("a4", a4), ("letter", letter)):
        paths = painted(print_cards(most + 1, size, paper=paper))
        assert sum(bool(face(paths, "f", number)) for number in range(most + 1)) == most


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "a4"},
        {"paper": "letter", "size": "poker"},
        {"offset": "3,-3"},
        {"layout": "fold"},
        {"margin": 12, "bleed": 5, "gap": 4},
    ],
)
def test_nothing_is_drawn_in_the_unprintable_margin(print_cards, options):
    pdf, margin = print_cards(9, **options), options.get("margin", 6.35)
    for page in range(2):
        image = render(pdf, page)
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) / 4 > margin - 0.3


@pytest.mark.parametrize("layout", ["duplex", "fold", "fronts"])
@pytest.mark.parametrize("margin", ["2,16,25,5", (18, "0.1in", 3, 9)])
def test_each_side_keeps_its_own_margin_on_an_upright_sheet(make_deck, layout, margin):
    head = "title: T\ncard:\n  size: 56x87mm"
    deck = make_deck(deck_yaml(head, black=["text: Why?\ncopies: 10"]), {"rules.md": "Win."})
    wanted = (2, 16, 25, 5) if isinstance(margin, str) else (18, 2.54, 3, 9)
    files = deckkit.build(deck, layout=layout, margin=margin).files
    sheets = [file for file in files if file.suffix == ".pdf" and file.name != "rules.pdf"]
    assert len(sheets) == 3
    for pdf in sheets:
        assert set(page_sizes(pdf)) == {(210, 297)}
        for page in range(len(page_sizes(pdf))):
            left, top, right, bottom = ImageChops.invert(render(pdf, page, 2)).getbbox()
            clear = (top / 2, 210 - right / 2, 297 - bottom / 2, left / 2)
            assert all(has > needs - 0.6 for has, needs in zip(clear, wanted, strict=True))


@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_meet_fronts_within_uneven_margins(print_cards, flip):
    pdf = print_cards(2, margin="3,3,25,9", flip=flip)
    through = (lambda x, y: (210 - x, y)) if flip == "long" else (lambda x, y: (x, 297 - y))
    assert_backed(face(painted(pdf), "f", 1), face(painted(pdf, 1), "b", 1), through)


def test_a_narrow_margin_gives_back_what_a_wide_one_takes(print_cards):
    assert len(page_sizes(print_cards(9, margin="3,3,25,3"))) == 2
    assert len(page_sizes(print_cards(9, margin=25))) > 2


def test_a_printer_keeps_its_four_margins(print_cards):
    assert run("calibrate", "--margin", "3,3,25,9", "--save", "inkjet").exit_code == 0
    stated = print_cards(9, margin=[3, 3, 25, 9]).read_bytes()
    assert print_cards(9, printer="inkjet").read_bytes() == stated != print_cards(9).read_bytes()


def test_a_lone_comma_in_a_margin_is_a_decimal_one(print_cards):
    assert print_cards(9, margin="12,5").read_bytes() == print_cards(9, margin=12.5).read_bytes()


@pytest.mark.parametrize("margin", ["1,2,3", "1,2,3,4,5", "1,2,x,4", "1,2,3,51", "-1", (1, 2), ""])
def test_a_senseless_margin_is_refused(print_cards, margin):
    with pytest.raises(ValueError, match="top, right, bottom and left"):
        print_cards(1, margin=margin)


@pytest.mark.parametrize("options", [{}, {"flip": "short", "offset": "1.5,-2"}])
def test_the_manual_layout_is_the_duplex_one_in_two_files(print_cards, options):
    def pages(pdf):
        return [painted(pdf, page) for page in range(len(page_sizes(pdf)))]

    duplex = pages(print_cards(12, "56x87mm", **options))
    for reverse, step in ((False, 1), (True, -1)):
        fronts = print_cards(12, "56x87mm", layout="manual", reverse_backs=reverse, **options)
        backs = fronts.with_name("cards-a4-manual-backs.pdf")
        assert fronts.name == "cards-a4-manual-fronts.pdf"
        assert (pages(fronts), pages(backs)) == (duplex[::2], duplex[1::2][::step])
    for file in (fronts, backs):
        with pikepdf.open(file) as document:
            assert document.Root.ViewerPreferences.Duplex == "/Simplex"


def test_the_manual_layout_says_how_to_turn_the_stack(make_deck):
    deck = make_deck(deck_yaml("title: T", all=["Tea."]))
    said = run("build", deck, "--parts=cards", "--layout=manual", "--flip=short", "--draft").stdout
    assert "turn the stack over on its short edge" in said
    assert "with --reverse-backs" in said
    assert Path("build/deck/en/cards-a4-manual-backs-draft.pdf").is_file()
    assert "needs --layout manual" in run("build", deck, "--reverse-backs").stderr


def test_an_offset_moves_the_backs_alone(print_cards):
    plain = [painted(print_cards(9), page) for page in (0, 1)]
    moved = [painted(print_cards(9, offset="3,-1"), page) for page in (0, 1)]
    assert moved[0] == plain[0]
    (x, y), (moved_x, moved_y) = face(plain[1], "b", 4)[1], face(moved[1], "b", 4)[1]
    assert (moved_x - x, moved_y - y) == pytest.approx((3, -1), abs=0.001)


def test_an_offset_that_would_clip_a_card_reduces_the_grid(print_cards):
    assert len(page_sizes(print_cards(9, "poker", paper="letter", offset="0,2"))) == 4


def crop_marks(paths):
    return [
        line
        for path in paths
        if path.stroke == (0,) and path.box[3] - path.box[1] > 50
        for line in path.subpaths
    ]


def test_crosses_mark_every_corner_of_the_fronts_and_show_on_black(print_cards):
    pdf = print_cards(9)
    paths = painted(pdf)
    centres = {
        (round((a[0] + b[0]) / 2, 1), round((a[1] + b[1]) / 2, 1)) for a, b in crop_marks(paths)
    }
    for number in range(9):
        left, top, right, bottom = (round(side, 1) for side in face(paths, "f", number)[0])
        assert {(left, top), (right, top), (left, bottom), (right, bottom)} <= centres
    in_black_bleed = (
        render(pdf, per_mm=12).convert("L").crop((72 * 12, 15 * 12, 75 * 12, 15 * 12 + 1))
    )
    darkest, lightest = in_black_bleed.getextrema()
    assert darkest < 40
    assert lightest > 200


def test_marks_can_be_chosen(print_cards):
    counts = {
        style: len(crop_marks(painted(print_cards(9, marks=style))))
        for style in ("both", "ticks", "crosses", "lines", "none")
    }
    assert counts == {"both": 48, "ticks": 16, "crosses": 32, "lines": 8, "none": 0}


def test_bleed_surrounds_the_grid_and_never_covers_a_neighbour(print_cards):
    image = render(print_cards(4, marks="none"))

    def at(x, y):
        return image.getpixel((round(x * 4), round(y * 4)))

    assert at(9.5, 50) == at(74.5, 150) == (17, 17, 17)
    assert at(7.5, 50) == at(77, 150) == (255, 255, 255)
    assert [at(73, 50), at(74, 50), at(40, 105)] == [(240, 0, 1), (240, 1, 1), (240, 3, 1)]


@pytest.mark.parametrize(("paper", "size"), [("a4", "63x88mm"), ("letter", "poker")])
def test_the_footer_names_the_sheet_and_the_ruler_is_50_mm(print_cards, paper, size):
    pdf = print_cards(10, size, paper=paper)
    assert "Swatches · en · Sheet 2 of 2, backs" in page_texts(pdf)[3]
    [(left, top, right, bottom)] = [path.box for path in painted(pdf) if len(path.subpaths) == 52]
    assert max(right - left, bottom - top) == pytest.approx(50, abs=0.01)


def test_sets_have_their_own_sheets_unless_asked_to_fill(make_deck):
    deck = make_deck(deck_yaml(white=["Tea."], black=["Why?"]))
    assert len(page_sizes(deckkit.build(deck, parts="cards").files[0])) == 4
    assert len(page_sizes(deckkit.build(deck, parts="cards", fill_sheets=True).files[0])) == 2


def test_fronts_only_prints_a_back_with_its_own_text_as_one_more_front(make_deck):
    cards = ["Plain.", "text: Recto.\nback:\n  card: verso", "id: verso\ntext: Verso."]
    cards.append("text: Question.\nanswer: Reply.\nback: answer")
    answer = '<svg><text x="9" y="40">{{ card.answer }}</text></svg>'
    deck = make_deck(deck_yaml("title: Quiz", all=cards), {"templates/answer.svg.j2": answer})
    result = run("build", deck, "--layout", "fronts", "--parts", "cards")
    assert "5 cards on 1 sheet" in result.stdout
    [text] = page_texts("build/deck/en/cards-a4-fronts.pdf")
    assert all(word in text for word in ("Plain.", "Recto.", "Verso.", "Question.", "Reply."))


def test_a_card_too_large_for_the_paper_is_refused_with_a_paper_that_fits(make_deck):
    deck = make_deck(deck_yaml("card:\n  size: 200x280mm", all=["Poster."]))
    [problem] = deckkit.check(deck, parts="cards")
    assert (problem.code, problem.line) == ("bad-value", 2)
    assert "--paper a3" in problem.hint
