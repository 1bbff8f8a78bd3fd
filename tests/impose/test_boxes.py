"""Boxes, folded in three dimensions along the lines that were printed."""

import re
from pathlib import Path
from xml.etree import ElementTree

import ezdxf
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from support import characters, deck_yaml, found, page_sizes, page_texts, render, run, text_of
from vectors import filled, painted

import deckkit

STATED = "title: Boxed\ncard:\n  size: 56x87mm\nbox:\n  width: 58mm\n  height: 90mm\n  depth: 27mm"
# Every panel is flooded with colour, and has a dot at its top left.
PANEL = """
    {% set n = ['front', 'back', 'left', 'right', 'top', 'bottom', 'flap', 'lid', 'lid-wall', 'tray-wall'].index(panel) %}
    <svg><rect x="-9" y="-9" width="{{ width + 18 }}" height="{{ height + 18 }}" fill="#205080"/>
    <rect x="3" y="3" width="2" height="2" fill="#f00{{ n }}01"/></svg>
"""
PANELS = {
    f"templates/box/{name}.svg.j2": PANEL
    for name in ("front", "back", "side", "end", "flap", "lid")
}


def copies(**counts):
    return {name: [f"text: A card of {name}.\ncopies: {count}"] for name, count in counts.items()}


class Dieline:
    def __init__(self, pdf, page=0):
        self.paths = painted(pdf, page)
        stroked = [path for path in self.paths if path.stroke and path.box[3] - path.box[1] > 20]
        self.cuts = next(path.subpaths for path in stroked if path.stroke == (0,))
        self.creases = [line for path in stroked if path.dashed for line in path.subpaths]

    def dots(self, number):
        return [((a + c) / 2, (b + d) / 2) for a, b, c, d in filled(self.paths, f"#f00{number}01")]

    def holds(self, x, y):
        outline = self.cuts[0]
        edges = zip(outline, outline[1:] + outline[:1], strict=True)
        return (
            sum(
                (b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b)
                for (a, b), (c, d) in edges
            )
            % 2
        )

    def samples(self):
        xs, ys = zip(*self.cuts[0], strict=True)
        grid = (
            (x + 0.37, y + 0.37)
            for x in range(int(min(xs)), int(max(xs)), 2)
            for y in range(int(min(ys)), int(max(ys)), 2)
        )
        return [point for point in grid if self.holds(*point)]

    def folded(self, point, root, across_first=True):
        """Hold `root` still, and fold every crease between it and the point away from the print."""
        corner = (point[0], root[1]) if across_first else (root[0], point[1])
        crossed = [*self._crossed(root, corner), *self._crossed(corner, point)]
        position = [*point, 0]
        for axis, at, way in reversed(crossed):
            position[axis], position[2] = at + way * position[2], -way * (position[axis] - at)
        return position

    def _crossed(self, start, end):
        axis = 0 if start[1] == end[1] else 1
        way, other = (1 if end[axis] > start[axis] else -1), start[1 - axis]
        # A slit at the end of a crease is part of the same fold.
        lines = [
            (a[axis], sorted((a[1 - axis], b[1 - axis])))
            for a, b in self.creases
            if abs(a[axis] - b[axis]) < 0.01
        ]
        lines += [
            (a[axis], sorted((a[1 - axis], b[1 - axis])))
            for a, b, *_ in self.cuts[1:]
            if axis and len(_) == 1
        ]
        between = {
            round(at, 2)
            for at, (low, high) in lines
            if low - 0.5 <= other <= high + 0.5 and way * start[axis] < way * at < way * end[axis]
        }
        return [(axis, at, way) for at in sorted(between, reverse=way < 0)]


def extents(points):
    return [(min(values), max(values)) for values in zip(*points, strict=True)]


def covered(points, axis, at):
    """Return the area, from samples 2 mm apart, that lies in a plane."""
    return 4 * sum(abs(point[axis] - at) < 0.9 for point in points)


@pytest.fixture
def tuck(make_deck):
    deck = make_deck(deck_yaml(STATED, **copies(all=59)), PANELS)
    return deckkit.build(deck, parts="box", box_lines="over").files[0]


def test_the_net_folds_into_a_closed_box_of_the_stated_size(tuck):
    net = Dieline(tuck)
    [(x, y)] = net.dots(0)
    points = [net.folded(point, (x + 20, y + 40)) for point in net.samples()]
    spans = extents(points)
    assert [high - low for low, high in spans] == pytest.approx([58, 90, 27], abs=0.05)
    for axis, area in enumerate((90 * 27, 58 * 27, 58 * 90)):
        assert all(covered(points, axis, side) > 0.95 * area for side in spans[axis])


def test_every_panel_is_upright_once_folded(tuck):
    net = Dieline(tuck)
    [(x, y)] = net.dots(0)
    dots = [net.folded(net.dots(number)[0], (x + 20, y + 40)) for number in range(6)]
    # From the front's top left corner: right, down, and towards the viewer.
    assert [[a - x + 4, b - y + 4, c] for a, b, c in dots] == [
        pytest.approx(where, abs=0.85)
        for where in ([4, 4, 0], [54, 4, -27], [0, 4, -23], [58, 4, -4], [4, 0, -23], [4, 90, -4])
    ]


def test_there_is_bleed_past_the_cuts_and_no_ink_under_glue(tuck):
    net, image = Dieline(tuck), render(tuck)
    [(x, y)] = net.dots(0)
    left, top = x - 4, y - 4

    def inked(x, y, width, height):
        patch = image.crop([round(4 * side) for side in (x, y, x + width, y + height)]).convert("L")
        return patch.getextrema()

    assert inked(left + 58 + 27 + 0.4, top + 5, 1.8, 80)[1] < 100
    assert inked(left + 2, top - 2.6, 15, 2)[1] < 100
    assert inked(left - 27 - 58 - 11.3, top + 5, 10, 80) == (255, 255)
    assert inked(left + 5, top + 90.9, 48, 17) == (255, 255)


def test_the_sheet_has_slits_a_notch_a_legend_and_steps(tuck):
    net = Dieline(tuck)
    [(x, y)] = net.dots(0)
    assert len(net.cuts) == 3
    assert not net.holds(x - 4 + 29, y - 4 + 5)
    assert net.holds(x - 4 + 15, y - 4 + 5)
    [text] = page_texts(tuck)
    assert all(words in text for words in ("Cut", "Score and fold", "6. Put in the cards", "50 mm"))


def test_the_cutting_files_have_the_printed_lines_on_two_layers(tuck):
    net = Dieline(tuck)
    printed = {"cut": net.cuts, "crease": net.creases}
    svg = ElementTree.parse(tuck.with_suffix(".svg")).getroot()
    assert (svg.get("width"), svg.get("height"), svg.get("viewBox")) == (
        "210mm",
        "297mm",
        "0 0 210 297",
    )
    dxf = ezdxf.readfile(tuck.with_suffix(".dxf"))
    assert dxf.header["$INSUNITS"] == 4
    assert not dxf.audit().has_errors

    def rounded(points):
        return {(round(float(x) + 0.004, 1), round(float(y) + 0.004, 1)) for x, y in points}

    assert [layer.get("id") for layer in svg] == ["crease", "cut"]
    for layer in svg:
        wanted = rounded(point for line in printed[layer.get("id")] for point in line)
        assert (
            rounded(
                point for path in layer for point in re.findall(r"([\d.]+),([\d.]+)", path.get("d"))
            )
            == wanted
        )
        lines = dxf.modelspace().query(f"POLYLINE[layer=='{layer.get('id').upper()}']")
        assert (
            rounded((point.x, 297 - point.y) for line in lines for point in line.points()) == wanted
        )


@pytest.mark.parametrize(("count", "problems"), [(78, []), (79, [("box-too-small", 7)])])
def test_a_stated_depth_is_checked_against_the_stack(make_deck, count, problems):
    assert found(deckkit.check(make_deck(deck_yaml(STATED, **copies(all=count))))) == problems


def test_the_booklet_counts_towards_the_stack(make_deck):
    deck = make_deck(deck_yaml(STATED, **copies(all=78)), {"rules.md": "Play."})
    [problem] = deckkit.check(deck)
    assert "78 cards of 0.32 mm and the booklet" in problem.message
    assert "depth: 27.5mm" in problem.hint


def test_poker_cards_do_not_fit_and_only_the_box_is_stopped(make_deck):
    deck = make_deck(deck_yaml(STATED.replace("56x87mm", "poker"), **copies(all=9)))
    assert found(deckkit.check(deck)) == [("box-too-small", 5), ("box-too-small", 6)]
    assert run("build", deck).exit_code == 1
    assert not Path("build").exists()
    assert run("build", deck, "--parts", "cards").exit_code == 0


@pytest.mark.parametrize(
    ("stock", "size"),
    [
        (None, "65.8 x 90.8 x 17.8"),
        ("office", "65.8 x 90.8 x 10"),
        ("laminated", "65.8 x 90.8 x 26"),
        ("sleeved", "68.8 x 93.8 x 32.3"),
        ("0.4", "65.8 x 90.8 x 21.8"),
    ],
)
def test_a_computed_box_follows_the_real_stack(make_deck, stock, size):
    deck = make_deck(deck_yaml("title: Boxed", **copies(all=50)))
    result = run("build", deck, "--parts", "box", *(["--stock", stock] if stock else []))
    assert f"1 tuck box of {size} mm" in result.stdout


def test_stock_enlarges_a_stated_box_with_a_note(make_deck):
    result = run("build", make_deck(deck_yaml(STATED, **copies(all=59))), "--stock", "sleeved")
    assert result.exit_code == 0
    assert "enlarged from 58 x 90 x 27 mm to 61.8 x 92.8 x 38 mm" in result.stdout


@pytest.mark.parametrize(("count", "boxes"), [(134, 1), (135, 2), (268, 2), (269, 3)])
def test_a_thick_deck_is_split_into_as_few_labelled_boxes_as_fit(make_deck, count, boxes):
    deck = make_deck(deck_yaml("title: Boxed", **copies(all=count)))
    texts = page_texts(deckkit.build(deck, parts="box").files[0])
    assert [f"Box {n} of {boxes}" in text for n, text in enumerate(texts, 1)] == [True] * boxes
    assert sum(int(re.search(r"(\d+) cards", text)[1]) for text in texts) == count


def test_a_stated_box_too_large_for_the_paper_names_one_that_fits(make_deck):
    deck = make_deck(deck_yaml("box:\n  depth: 70mm", **copies(all=9)))
    [problem] = deckkit.check(deck)
    assert "--paper a3" in problem.hint
    assert deckkit.check(deck, paper="tabloid") == []


def test_a_lid_fits_over_its_tray_and_both_fold_square(make_deck):
    deck = make_deck(deck_yaml("title: Boxed", **copies(all=100)), PANELS)
    pdf = deckkit.build(deck, parts="box", box="tray", box_lines="over").files[0]
    sizes = []
    for page, base, walls in ((0, 7, 8), (1, 6, 9)):
        net = Dieline(pdf, page)
        [(x, y)] = net.dots(base)
        root = (x + 10, y + 10)
        side_walls = [
            line
            for line in net.creases
            if abs(line[0][0] - line[1][0]) < 0.01 and line[0][1] < y < line[1][1]
        ]
        top, bottom = side_walls[0][0][1], side_walls[0][1][1]

        def fold(point, net=net, root=root, top=top, bottom=bottom):
            middle = ((net.creases[0][0][0] + net.creases[0][1][0]) / 2, root[1])
            return net.folded(point, middle, across_first=top < point[1] < bottom)

        points = [fold(point) for point in net.samples()]
        spans = extents(points)
        sizes.append([high - low for low, high in spans])
        length, width, height = sizes[-1]
        for axis, area in ((0, width * height), (1, length * height)):
            assert all(covered(points, axis, side) > 0.9 * area for side in spans[axis])
        # A wall's top is at the base on a lid, and at the rim on a tray.
        assert all((-fold(dot)[2] < 5) == (page == 0) for dot in net.dots(walls))
    lid, tray = sizes
    assert tray[0] - 0.8 >= 88 + 1
    assert tray[1] - 0.8 >= 100 * 0.32 + 1
    assert tray[2] >= 63
    # Along its length, the tray must also pass the glue tabs inside the lid's short walls.
    assert [lid[0] - 1.6 - tray[0], lid[1] - 0.8 - tray[1]] == pytest.approx([0.6, 0.6], abs=0.05)


def test_a_long_tray_comes_in_pieces_that_add_up_with_a_divider_a_set(make_deck):
    deck = make_deck(deck_yaml(white=copies(white=900)["white"], black=copies(black=100)["black"]))
    result = run("build", deck, "--parts", "box", "--box", "tray", "--box-lines", "over")
    assert "90.8 x 68.9 x 338.6 mm" in result.stdout
    pdf = Path("build/deck/en/box-a4.pdf")
    assert "900 White cards" in text_of(pdf)
    assert "100 Black cards" in text_of(pdf)
    along = 0
    for page, (width, height) in enumerate(page_sizes(pdf)):
        net = Dieline(pdf, page)
        assert all(
            6.35 <= x <= width - 6.35 and 6.35 <= y <= height - 6.35
            for line in net.cuts
            for x, y in line
        )
        along += sum(length for a, b in net.creases if (length := abs(a[0] - b[0])) > 100)
    assert along == pytest.approx(2 * 338.6 + 2 * (338.6 + 1.4), abs=0.05)
    assert len(list(pdf.parent.glob("box-*-a4.dxf"))) == len(page_sizes(pdf))


def test_a_legend_in_hebrew_keeps_each_label_by_its_sample(make_deck):
    deck = make_deck(deck_yaml("title: A\nlanguage: he\nstrings:\n  box-cut: װ", all=["B."]))
    pdf = deckkit.build(deck, parts="box").files[0]
    [(x, y)] = [(x, y) for character, x, y in characters(pdf) if character == "װ"]
    sample_ends = [path.box[2] for path in painted(pdf) if abs(path.box[3] - y) < 2]
    assert 0 < x - min(sample_ends) < 4


FLOODED = dict.fromkeys(
    [*PANELS, "templates/box/divider.svg.j2"],
    '<svg><rect x="-9" y="-9" width="999" height="999" fill="#205080"/></svg>',
)


def true_lines(svg):
    """Return a sheet's creases and its cuts, from the file for a cutting machine."""
    return [
        [
            [(float(x), float(y)) for x, y in re.findall(r"([\d.]+),([\d.]+)", path.get("d"))]
            for path in layer
        ]
        for layer in ElementTree.parse(svg).getroot()
    ]


@pytest.mark.parametrize(
    ("box", "counts"),
    [
        ("tuck", {"all": 20}),
        ("tuck", {"all": 134}),
        ("tray", {"a": 9, "b": 9}),
        ("tray", {"a": 600}),
    ],
)
def test_outer_faces_show_only_their_art_and_every_crease_is_ticked(make_deck, box, counts):
    deck = make_deck(deck_yaml("title: Boxed", **copies(**counts)), FLOODED)
    pdf = deckkit.build(deck, parts="box", box=box).files[0]
    sheets = zip(sorted(pdf.parent.glob("box*.svg")), pdfium.PdfDocument(pdf), strict=False)
    for svg, page in sheets:
        creases, cuts = true_lines(svg)
        image = page.render(scale=10 * 25.4 / 72).to_pil().convert("RGB")
        piece = Image.new("L", image.size)
        draw = ImageDraw.Draw(piece)
        outlines = [[(10 * x, 10 * y) for x, y in cut] for cut in cuts if len(cut) > 3]
        for outline in outlines:
            draw.polygon(outline, 255)
        kept = piece.copy()
        for outline in outlines:  # As if it were cut wide all round.
            ImageDraw.Draw(kept).line([*outline, outline[0]], 255, 7)
        xs = sorted({a[0] for a, b in creases if a[0] == b[0]})
        ys = sorted({a[1] for a, b in creases if a[1] == b[1]})
        _, _, right, bottom = (side / 10 for side in piece.getbbox())
        if box == "tuck":  # The walls, and then the lid, the back and the base.
            faces = [(xs[0], ys[1], right, ys[-1]), (xs[0], ys[0], xs[1], bottom)]
        else:  # In line with each crease of the base, as far as the piece goes.
            long = [(a, b) for a, b in creases if a[1] == b[1] and abs(a[0] - b[0]) > 80]
            faces = [
                (min(a[0], b[0]) - 0.1, a[1] - 20, max(a[0], b[0]) - 0.1, a[1] + 0.2)
                for a, b in long
            ]
        for face in faces:
            area = [round(10 * side + way) for side, way in zip(face, (-3, -3, 3, 3), strict=True)]
            spread = ImageStat.Stat(image.crop(area), kept.crop(area))
            counted = [[n for n in range(256) if spread.h[256 * band + n]] for band in range(3)]
            assert counted == [[0x20], [0x50], [0x80]]
        ink = image.convert("L").point(lambda level: 255 * (level < 20))
        waste = ImageChops.subtract(ink, piece)
        for (x, y), (x2, y2) in creases:
            x, y, x2, y2 = (
                round(10 * each) for each in (min(x, x2), min(y, y2), max(x, x2), max(y, y2))
            )
            rays = [(x, 0, x + 1, y), (x, y2, x + 1, image.height)]
            if y == y2:
                rays = [(0, y, x, y + 1), (x2, y, image.width, y + 1)]
            assert all(b"\xff" * 10 in waste.crop(ray).tobytes() for ray in rays)


@pytest.mark.parametrize(("stock", "depth"), [(None, 33.1), ("200gsm", 26), ("0.64", 33.1)])
def test_folded_cards_are_two_layers_thick_unless_they_were_measured(make_deck, stock, depth):
    deck = make_deck(deck_yaml("title: Boxed", **copies(all=48)))
    pdf = deckkit.build(deck, parts="box", layout="fold", stock=stock).files[0]
    assert f"65.8 × 90.8 × {depth} mm" in text_of(pdf)


def test_folding_enlarges_a_stated_box_and_stays_clean(make_deck):
    deck = make_deck(deck_yaml(STATED, **copies(all=59)))
    result = run("build", deck, "--parts", "box", "--layout", "fold", "--strict")
    assert result.exit_code == 0
    assert "to 58 x 90 x 40.5 mm, to hold folded cards" in result.stdout


def test_a_split_deck_names_a_paper_that_takes_one_box(make_deck):
    deck = make_deck(deck_yaml("title: Boxed", **copies(all=200)))
    assert "--paper a3" in run("build", deck, "--parts", "box").stdout
    assert "1 tuck box" in run("build", deck, "--parts", "box", "--paper", "a3").stdout


@pytest.mark.parametrize(("count", "spacer"), [(20, 18.8), (53, 8.2), (54, None)])
def test_a_box_that_is_much_too_deep_gets_a_spacer(make_deck, count, spacer):
    pdf = deckkit.build(make_deck(deck_yaml(STATED, **copies(all=count))), parts="box").files[0]
    creases, cuts = true_lines(sorted(pdf.parent.glob("box*.svg"))[-1])
    assert ("7. Fold the blank strip" in text_of(pdf)) == bool(spacer) == (len(cuts[0]) == 4)
    if spacer:
        a, b, c, d = sorted(start[0] for start, _ in creases[:4])
        assert [b - a, d - c] == pytest.approx([spacer, spacer], abs=0.01)
        assert 54 < c - b < 58 - 0.8 - 0.4
        assert 27 - 0.8 - spacer - count * 0.32 == pytest.approx(1, abs=0.1)


def test_steps_that_were_translated_without_the_ticks_and_the_spacer_stay_clean(make_deck):
    words = "box-number box-contents box-cut box-crease box-glue box-steps count-cards sheet-ruler"
    head = f"{STATED}\nlanguage: fi\nstrings:\n" + "".join(f"  {w}: Sana\n" for w in words.split())
    assert deckkit.check(make_deck(deck_yaml(head, **copies(all=9))), parts="box") == []
