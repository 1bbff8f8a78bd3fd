"""A deck's own fonts, in each format, and the subsets embedded from them."""

import io

import pikepdf
import pytest
from fontTools.cffLib import FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import ImageChops, ImageFilter
from printed import card_problems, ink, print_card
from support import text_of

from deckkit.drawing import outlining
from deckkit.drawing.lettering import Type, Typesetter
from deckkit.drawing.model import Page
from deckkit.layout.text_boxes import label
from deckkit.output import pdf
from deckkit.text.library import FontLibrary
from deckkit.units import Rect, Size

# Each glyph is a bar half an em wide, of this height in ems. Both A and Alpha use the first.
HEIGHTS = {".notdef": 0.1, "unused": 0.2, "A": 0.8, "B": 0.4, "ka": 0.3, "i": 0.6, "space": 0}
CHARACTERS = {"A": "A", "Α": "A", "B": "B", "क": "ka", "ि": "i", " ": "space"}


def bars(kind="ttf", family="Bars", *, em=1000, weight=400, tall=1, rights=0, fea="", empty=()):
    names, is_cff = list(HEIGHTS), kind in ("otf", "cid")
    if kind == "cid":  # Numbered unlike their positions, as in a real one.
        names = [".notdef", *(f"cid{10 * n:05}" for n in range(1, len(names)))]
    renamed = dict(zip(HEIGHTS, names, strict=True))
    builder = FontBuilder(em, isTTF=not is_cff)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(c): renamed[name] for c, name in CHARACTERS.items()})
    glyphs = {}
    for name, height in HEIGHTS.items():
        pen = T2CharStringPen(em, None) if is_cff else TTGlyphPen(None)
        if (top := round(height * em * tall)) and name not in empty:
            pen.moveTo((0, 0))
            for point in ((0, top), (em // 2, top), (em // 2, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[renamed[name]] = pen.getCharString() if is_cff else pen.glyph()
    if is_cff:
        builder.setupCFF(family, {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (em, 0)))
    builder.setupHorizontalHeader(ascent=em, descent=-em // 5)
    builder.setupNameTable({"familyName": family, "styleName": "R", "psName": f"{family}{weight}"})
    builder.setupOS2(usWeightClass=weight, fsType=rights)
    builder.setupPost()
    if kind == "cid":
        key_by_cid(builder.font)
    if kind == "variable":  # A is half as tall again at the heaviest.
        builder.setupFvar([("wght", 100, 100, 700, "Weight")], [])
        deltas = [(0, 0), (0, 400), (0, 400), (0, 0), *[(0, 0)] * 4]
        builder.setupGvar({"A": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    if fea:
        builder.addOpenTypeFeatures(fea)
    if empty:
        builder.setupCOLR({name: [("B", 0)] for name in empty})
        builder.setupCPAL([[(1, 0, 0, 1)]])
    return saved(builder.font)


def key_by_cid(font):
    top, part = font["CFF "].cff.topDictIndex[0], FontDict()
    part.Private = top.Private
    top.ROS, top.CIDCount = ("Adobe", "Identity", 0), 100
    top.FDArray, top.FDSelect = FDArrayIndex(), FDSelect()
    top.FDArray.append(part)
    top.FDSelect.gidArray = [0] * len(HEIGHTS)
    del top.Private


def collection(*fonts):
    together = TTCollection()
    together.fonts = [TTFont(io.BytesIO(font)) for font in fonts]
    return saved(together)


def saved(font):
    font.save(file := io.BytesIO())
    return file.getvalue()


def set_in(font, text, name="bars.ttf", **settings):
    """Print at 10 mm to the em, so that a pixel is a hundredth of one."""
    settings = {"font_family": "Bars", "font_size": 10, **settings}
    return print_card(text, files={f"fonts/{name}": font}, **settings)


def measured(sheet):
    """Return the left edge and the height of each bar, in ems."""
    picture = ink(sheet).point(lambda value: 255 * (value > 127))
    columns = [picture.crop((x, 0, x + 1, picture.height)).getbbox() for x in range(picture.width)]
    starts = [x for x, box in enumerate(columns) if box and not columns[x - 1]]
    return [
        (round((x - starts[0]) / 100, 1), round((columns[x + 9][3] - columns[x + 9][1]) / 100, 1))
        for x in starts
    ]


def programs(sheet):
    with pikepdf.open(sheet) as document:
        described = [each for each in document.objects if isinstance(each, pikepdf.Dictionary)]
        return {
            str(each.FontName): (each.get("/FontFile2") or each.FontFile3).read_bytes()
            for each in described
            if each.get("/Type") == "/FontDescriptor"
        }


@pytest.mark.parametrize("em", [1000, 2048])
@pytest.mark.parametrize("kind", ["ttf", "otf", "cid"])
def test_each_outline_format_prints_the_right_glyphs_and_extracts(kind, em):
    sheet = set_in(bars(kind, em=em), "BAΑB", "bars.otf")
    assert measured(sheet) == [(0, 0.4), (1, 0.8), (2, 0.8), (3, 0.4)]
    assert text_of(sheet).startswith("BAΑB ")


def test_a_collection_gives_each_family_and_weight():
    fonts = collection(bars(family="Other", tall=0.25), bars(), bars(weight=700, tall=0.5))
    assert measured(set_in(fonts, "A **A**", "bars.ttc")) == [(0, 0.8), (2, 0.4)]
    assert measured(set_in(fonts, "A", "bars.ttc", font_family="Other")) == [(0, 0.2)]


def test_a_variable_font_is_embedded_at_each_weight_that_is_used():
    assert measured(set_in(bars("variable"), "A **A**")) == [(0, 1.0), (2, 1.2)]


def test_a_role_can_name_a_file_and_other_fonts_fill_its_gaps():
    settings = {"head": "fonts:\n  body: bars.ttf\n", "files": {"bars.ttf": bars()}}
    sheet = print_card("Aż", **settings)
    assert text_of(sheet).startswith("Aż ")
    assert {"Bars400", "FiraSans-Regular"} <= {name.split("+")[1] for name in programs(sheet)}


def test_a_fonts_own_kerning_is_used():
    font = bars(fea="feature kern { pos A B -300; } kern;")
    assert measured(set_in(font, "ABA")) == [(0, 0.8), (0.7, 0.4), (1.7, 0.8)]


def test_two_scripts_in_one_word_and_font_are_each_shaped_by_their_own_rules():
    # The vowel sign is typed after its consonant, and printed before it.
    assert measured(set_in(bars(), "Aकि")) == [(0, 0.8), (1, 0.6), (2, 0.3)]


@pytest.mark.parametrize("weight", [400, 700])
def test_bold_and_italic_are_imitated_where_the_font_has_none(weight):
    def box(text):
        return ink(set_in(bars(weight=weight), text, font_weight=weight)).getbbox()

    plain, bold, italic = (right - left for left, _, right, _ in map(box, ("A", "**A**", "*A*")))
    assert plain < bold <= plain + 4
    assert italic == pytest.approx(plain + 16, abs=2)


def test_a_glyph_that_exists_only_in_colour_comes_from_another_font():
    sheet = set_in(bars(empty=["A"]), "A")
    assert ink(sheet).getbbox()
    assert not any("Bars" in name for name in programs(sheet))


@pytest.mark.parametrize(("rights", "has_unused"), [(0, False), (0x100, True)])
def test_fonts_are_subset_unless_their_licence_forbids_it(rights, has_unused):
    [data] = [v for k, v in programs(set_in(bars(rights=rights), "A")).items() if "Bars" in k]
    font = TTFont(io.BytesIO(data))
    assert bool(font["glyf"][font.getGlyphName(1)].numberOfContours) is has_unused


@pytest.mark.parametrize(
    ("font", "reason"),
    [
        pytest.param(lambda: b"not a font", "not a TrueType", id="text"),
        pytest.param(lambda: b"", "not a TrueType", id="empty"),
        pytest.param(lambda: bars()[:-60], "incomplete", id="cut"),
        pytest.param(lambda: bars(rights=2), "licence", id="licence"),
    ],
)
def test_a_font_that_cannot_be_used_is_named(font, reason):
    [problem] = card_problems("A", files={"fonts/bad.ttf": font()})
    assert problem.file.endswith("bad.ttf")
    assert reason in problem.message


def test_composite_glyphs_make_a_sound_font():
    [data] = [v for k, v in programs(print_card("مَرْحَبًا", "ar")).items() if "Arabic" in k]
    font = TTFont(io.BytesIO(data), checkChecksums=2)
    glyphs, stated = font["glyf"], font["maxp"]
    last = glyphs[font.getGlyphOrder()[-1]]
    assert last.isComposite()
    bounds = (last.xMin, last.yMin, last.xMax, last.yMax)
    last.recalcBounds(glyphs)
    assert bounds == pytest.approx((last.xMin, last.yMin, last.xMax, last.yMax), abs=2)
    assert last.getCompositeMaxpValues(glyphs).nPoints <= stated.maxCompositePoints
    assert len(font["hmtx"].metrics) == stated.numGlyphs


@pytest.mark.parametrize(
    "text", ["مَرْحَبًا بِكُمْ", "שָׁלוֹם", "क्षत्रिय कुर्सी", "น้ำผึ้ง", "q\u0323\u0301 AV", "骨"]
)
def test_embedded_text_looks_like_the_outlines_that_were_shaped(text, tmp_path):
    setter = Typesetter(FontLibrary("en"))
    nodes = label(setter, text, Type(weight=700, italic=True), Rect(15, 22, 55, 30), 9).painted()
    pictures = []
    for content in (nodes, map(outlining.outlined, nodes)):
        file = tmp_path / "text.pdf"
        page = Page(Size(80, 100), tuple(content))
        file.write_bytes(pdf.render([page], pdf.Settings("T", "en"), lambda pages: pages))
        pictures.append(ink(file))
    assert pictures[0].getbbox()
    # Edges may differ by a pixel, which this filter takes away.
    difference = ImageChops.difference(*pictures).filter(ImageFilter.MinFilter(3))
    assert difference.getextrema()[1] < 100
