"""A shop's files, read back with pikepdf, and with Ghostscript where it is installed."""

import csv
import shutil
import subprocess
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat
from support import PT, deck_yaml, page_texts, render, run, text_of, write
from vectors import painted

import deckkit

ART = """
    <svg>
      <linearGradient id="sky"><stop stop-color="#003"/><stop offset="1" stop-color="#f80"/></linearGradient>
      <rect x="{{ -bleed }}" y="{{ -bleed }}" width="{{ width + 2 * bleed }}" height="30" fill="url(#sky)"/>
      <rect x="2" y="30" width="59" height="15" fill="#000"/>
      <rect x="5" y="46" width="3" height="3" fill="#000"/>
      <rect x="10" y="46" width="9" height="9" fill="{{ colors.brand }}"/>
      <image href="night.png" x="30" y="46" width="12" height="12"/>
      <text x="8" y="75">{{ card.text }}</text>
      {% if card.id == 'glass' %}<circle cx="45" cy="20" r="9" fill="red" opacity="0.5"/>{% endif %}
    </svg>
"""
HEAD = "title: Inks\ncolors:\n  brand:\n    hex: '#C4282D'\n    cmyk: 12/96/88/4"
CARDS = ["id: plain\ntext: Plain.\ncopies: 2", "id: glass\ntext: Glass."]
PROFILES = [*Path("/usr/share").glob("color/icc/ghostscript/default_cmyk.icc")]


@pytest.fixture
def deck(make_deck):
    deck = make_deck(
        deck_yaml(HEAD, all=CARDS), {"templates/all.svg.j2": ART, "rules.md": "# Play\nTake turns."}
    )
    Image.new("RGB", (150, 150), "#100030").save(deck / "night.png")
    return deck


def press(deck, vendor, **options):
    return deckkit.build(deck, press=vendor, **options).files[0].parent


def streams(document):
    return [each for each in document.objects if isinstance(each, pikepdf.Stream)]


@pytest.mark.parametrize(
    ("vendor", "bleed", "condition", "limit"),
    [
        ("generic", 3, "FOGRA39", 300),
        ("drivethrucards", 3.175, "CGATS TR 001", 240),
        ("mbprint", 3, "FOGRA39", 300),
    ],
)
def test_every_file_is_opaque_cmyk_pdf_x_under_the_ink_limit(deck, vendor, bleed, condition, limit):
    for file in press(deck, vendor).glob("*.pdf"):
        with pikepdf.open(file) as document:
            assert document.check_pdf_syntax() == []
            assert (document.pdf_version, document.docinfo.GTS_PDFXVersion) == (
                "1.4",
                "PDF/X-1a:2003",
            )
            assert {"/Title", "/CreationDate", "/ModDate", "/Trapped"} <= set(document.docinfo)
            assert "/ID" in document.trailer
            [intent] = document.Root.OutputIntents
            assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", condition)
            for page in document.pages if "box" not in file.name else ():
                trim = [bleed, bleed, 63 + bleed, 88 + bleed]
                assert [float(side) * PT for side in page.TrimBox] == pytest.approx(trim, abs=0.001)
                assert float(page.BleedBox[2]) * PT == pytest.approx(63 + 2 * bleed, abs=0.001)
            forms = [each for each in streams(document) if each.get("/Subtype") == "/Form"]
            for holder in (*document.pages, *forms):
                for operands, operator in pikepdf.parse_content_stream(holder):
                    assert str(operator).lower() not in ("rg", "g")
                    assert str(operator).lower() != "k" or sum(operands) * 100 <= limit
            for image in (each for each in streams(document) if each.get("/Subtype") == "/Image"):
                inks = image.read_bytes()
                totals = map(sum, zip(*(inks[at :: 4 * 97] for at in range(4)), strict=True))
                assert max(totals) / 2.55 <= limit
        data = file.read_bytes()
        assert not any(word in data for word in (b"DeviceRGB", b"SMask", b"/Transparency", b"/ca "))


def test_pages_come_in_the_shops_order_once_for_each_copy(deck):
    generic = page_texts(press(deck, "generic") / "cards.pdf")
    assert generic == ["Plain.", "Inks", "Plain.", "Inks", "Glass.", "Inks"]
    assert page_texts(press(deck, "drivethrucards") / "cards.pdf")[:2] == ["Inks", "Plain."]
    assert text_of(press(deck, "mbprint") / "cards.pdf").strip() == ""


def test_large_black_is_rich_small_black_is_plain_and_the_decks_build_is_kept(deck):
    fills = [path.fill for path in painted(press(deck, "mbprint") / "cards.pdf")]
    assert fills[1:4] == [(0.3, 0.3, 0, 1), (0, 0, 0, 1), (0.12, 0.96, 0.88, 0.04)]
    assert set(fills[4:]) == {(0, 0, 0, 1)}


def test_flattening_keeps_the_look_and_says_so(deck):
    result = run("build", deck, "--press", "generic", "--parts", "cards")
    assert "flattened" in result.stdout
    plain, glass = (render("build/deck/en/press-generic/cards.pdf", page) for page in (0, 4))
    changed = (
        ImageChops.difference(plain, glass)
        .crop((0, 0, 276, 120))
        .convert("L")
        .point(lambda v: 255 * (v > 25))
    )
    assert changed.getbbox() == pytest.approx((4 * 39, 4 * 14, 4 * 57, 120), abs=6)


def test_the_dieline_is_an_overprinting_spot_or_a_file_of_its_own(deck):
    with pikepdf.open(press(deck, "generic") / "box.pdf") as document:
        resources = document.pages[0].Resources
        assert {str(space[1]) for space in resources.ColorSpace.values()} == {
            "/CutContour",
            "/Crease",
        }
        assert resources.ExtGState.Overprint.OP is True
    folder = press(deck, "drivethrucards")
    assert b"/Separation" not in (folder / "box.pdf").read_bytes()
    assert b"/CutContour" in (folder / "box-dieline.pdf").read_bytes()


@pytest.mark.skipif(not shutil.which("gs"), reason="Ghostscript is not installed")
def test_ghostscript_separates_text_to_black_alone_and_stays_under_the_limit(deck):
    pdf = press(deck, "drivethrucards", parts="cards") / "cards.pdf"
    subprocess.run(
        ["gs", "-q", "-sDEVICE=tiff32nc", "-r100", "-o", "plates-%d.tif", pdf], check=True
    )
    for page in (2, 6):
        with Image.open(f"plates-{page}.tif") as plates:
            inks = plates.tobytes()
            assert max(map(sum, zip(*(inks[at::4] for at in range(4)), strict=True))) / 2.55 < 241
            text = plates.crop((30, 285, 200, 320)).getextrema()
            assert [most for _, most in text] == [0, 0, 0, 255]


@pytest.mark.skipif(not PROFILES, reason="there is no CMYK profile on this machine")
def test_a_profile_converts_the_colours_that_have_no_build(make_deck):
    face = '<svg><rect width="63" height="40" fill="#6080a8"/><text x="9" y="70">{{ card.text }}</text></svg>'
    deck = make_deck(deck_yaml("title: Blue", all=["Sky."]), {"templates/all.svg.j2": face})
    [blue] = painted(press(deck, "generic", icc=PROFILES[0], parts="cards") / "cards.pdf")
    swatch = Image.new("CMYK", (1, 1), tuple(round(255 * ink) for ink in blue.fill))
    back = ImageCms.profileToProfile(
        swatch,
        str(PROFILES[0]),
        ImageCms.createProfile("sRGB"),
        1,
        "RGB",
        flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    assert back.getpixel((0, 0)) == pytest.approx((0x60, 0x80, 0xA8), abs=6)


def test_a_file_that_is_no_profile_is_refused(deck):
    result = run("build", deck, "--press", "generic", "--icc", deck / "deck.yaml")
    assert (result.exit_code, "not a CMYK output profile" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("element", "code"),
    [
        ('<text x="2.5" y="40">Edge</text>', "outside-safe-zone"),
        ('<image href="dot.png" x="9" y="9" width="10" height="10"/>', "low-resolution"),
        ('<path d="M90,90H900" stroke="red" transform="scale(0.05)"/>', "hairline"),
        ('<text x="9" y="40" font-size="4pt">Tiny</text>', "small-type"),
    ],
)
def test_preflight_names_the_card(make_deck, element, code):
    cards = ["Fine.", "id: odd\ntemplate: odd"]
    deck = make_deck(
        deck_yaml("title: Proof", all=cards), {"templates/odd.svg.j2": f"<svg>{element}</svg>"}
    )
    Image.new("RGB", (100, 100)).save(deck / "dot.png")
    assert deckkit.check(deck) == []
    assert [(each.code, each.card) for each in deckkit.check(deck, press="generic")] == [
        (code, "odd")
    ]


def test_a_build_over_the_limit_is_cut_back_with_a_warning(deck):
    write(deck, {"deck.yaml": deck_yaml(HEAD.replace("12/96/88/4", "90/90/90/90"), all=CARDS)})
    built = deckkit.build(deck, press="drivethrucards", parts="cards")
    assert [problem.code for problem in built.problems] == ["ink-limit"]
    assert 2.35 < sum(painted(built.files[0], 1)[3].fill) <= 2.4


@pytest.mark.parametrize(
    ("vendor", "size", "pixels"),
    [
        ("mpc", "63x88mm", (816, 1110)),
        ("mpc", "poker", (822, 1122)),
        ("mpc", "56x87mm", (733, 1100)),
        ("thegamecrafter", "63x88mm", (825, 1125)),
        ("thegamecrafter", "87x56mm", (750, 1125)),
    ],
)
def test_images_have_the_shops_exact_size_with_full_bleed_and_a_quantity_list(
    make_deck, vendor, size, pixels
):
    cards = ["id: b\ntext: Who?\ncopies: 3", "id: a\ntext: Why?"]
    folder = press(make_deck(deck_yaml(f"card:\n  size: {size}", black=cards)), vendor)
    with (folder / "quantities.csv").open(newline="") as file:
        rows = [(row["face"], row["back"], row["quantity"]) for row in csv.DictReader(file)]
    assert rows == [("001-b.png", "back-001.png", "3"), ("002-a.png", "back-001.png", "1")]
    for name in ("001-b.png", "back-001.png"):
        with Image.open(folder / name) as image:
            assert (image.size, image.mode) == (pixels, "RGB")
            assert max(ImageStat.Stat(image.crop((0, 0, 1, pixels[1]))).mean) < 30
            assert max(image.getpixel((pixels[0] - 1, pixels[1] - 1))) < 30


def test_a_size_that_the_shop_lacks_is_an_error(make_deck):
    [problem] = deckkit.check(
        make_deck(deck_yaml("card:\n  size: square", all=["A."])), press="thegamecrafter"
    )
    assert (problem.code, problem.line) == ("bad-value", 2)


def test_a_user_adds_a_vendor_as_a_file(deck, tmp_path):
    write(
        tmp_path, {"settings/vendors/corner.yaml": "format: 1\nextends: drivethrucards\nbleed: 5mm"}
    )
    with pikepdf.open(press(deck, "corner", parts="cards") / "cards.pdf") as document:
        assert float(document.pages[0].TrimBox[0]) * PT == pytest.approx(5, abs=0.001)
    assert page_texts("build/deck/en/press-corner/cards.pdf")[0] == "Inks"
    write(tmp_path, {"shop.yaml": "format: 1\nblead: 5mm\norder: sideways"})
    result = run("build", deck, "--press", "shop.yaml")
    assert result.exit_code == 1
    assert "shop.yaml:2: error[unknown-key]" in result.stderr
    assert "shop.yaml:3: error[bad-value]" in result.stderr


def test_both_sides_of_a_landscape_card_have_their_tops_at_one_edge(make_deck):
    stripe = '<svg><rect width="88" height="9"/></svg>'
    cards = ["id: a\ntemplate: stripe\nback: stripe"]
    deck = make_deck(
        deck_yaml("title: Wide\ncard:\n  size: 88x63mm", all=cards),
        {"templates/stripe.svg.j2": stripe},
    )
    folder = press(deck, "mpc")
    # The right edge of a face is the left edge of its back.
    for name, edges in (("001-a.png", [255, 0]), ("back-001.png", [0, 255])):
        with Image.open(folder / name) as image:
            assert [image.getpixel((x, 500))[0] for x in (80, 736)] == edges


def test_a_canvas_smaller_than_its_card_is_refused(deck):
    write(".", {"shop.yaml": "format: 1\nextends: MPC\npixels:\n  63x88mm: 600x825\n"})
    with pytest.raises(deckkit.DeckError) as raised:
        press(deck, "shop.yaml")
    [problem] = raised.value.problems
    assert (problem.line, "744x1039" in problem.hint) == (4, True)


def test_a_draft_with_errors_is_not_said_to_pass(make_deck):
    deck = make_deck(deck_yaml("title: T", white=["Tea.", ""]))
    result = run("build", deck, "--press", "generic", "--draft", "--parts", "cards")
    assert "press-generic-draft" in result.stdout
    assert "deckkit's checks" not in result.stdout
