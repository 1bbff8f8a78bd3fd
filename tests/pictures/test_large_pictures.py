"""Pictures that are checked undecoded, read again, cropped, scaled, and kept between runs."""

import io
import os
import random
import struct
import tracemalloc
import zlib

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat
from support import run

import deckkit
from deckkit import pipeline
from deckkit.cli import report
from deckkit.drawing import bitmaps
from deckkit.drawing.geometry import rectangle, scale, shift, turn
from deckkit.drawing.model import Group, Page
from deckkit.drawing.model import Image as Placed
from deckkit.output import pdf, raster
from deckkit.pictures import cache
from deckkit.pictures.crops import Crop
from deckkit.units import Rect, Size

WINDOW = '<image href="{{ card.art }}" x="9" y="9" width="20" height="10" preserveAspectRatio="xMidYMid slice"/>'


def clouds(size=(600, 840), seed=0, mode="RGB"):
    pixels = random.Random(seed).randbytes(12 * 16 * len(mode))
    return Image.frombytes(mode, (12, 16), pixels).resize(size, Image.Resampling.BICUBIC)


def saved(image, kind="PNG", **settings):
    file = io.BytesIO()
    image.save(file, kind, **{"compress_level": 1, "quality": 95, **settings})
    return file.getvalue()


def apart(one, other):
    assert one.size == other.size
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def embedded_sizes(data):
    with pikepdf.open(io.BytesIO(data)) as document:
        assert document.check_pdf_syntax() == []
        streams = [each for each in document.objects if isinstance(each, pikepdf.Stream)]
        return [(each.Width, each.Height) for each in streams if each.get("/Subtype") == "/Image"]


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKKIT_CACHE", str(tmp_path / "kept"))
    return tmp_path / "kept"


@pytest.fixture
def deck(make_deck):
    def make(pictures):
        cards = "".join(f"      - {{id: c{n}, art: {name}}}\n" for n, name in enumerate(pictures))
        head = "format: 1\ntitle: Imps\nsets:\n  main:\n    back: plain\n    cards:\n"
        templates = {
            "templates/main.svg.j2": f"<svg>{WINDOW}</svg>",
            "templates/plain.svg.j2": "<svg/>",
        }
        return make_deck(head + cards, {**templates, **pictures})

    return make


def built(folder, **options):
    deckkit.build(folder, out="out", parts="cards", pdf=True, **options)
    out = folder.parent / "out/deck/en"
    return {path.name: path.read_bytes() for path in out.rglob("*") if path.is_file()}


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_crop_is_that_part_of_the_upright_picture(kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(clouds((403, 301)), kind, exif=exif)
    bitmap, upright = bitmaps.read(data, "a"), ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    crop = Crop((upright.width // 3, upright.height // 3), (5, 30, 70, 100))
    wanted = upright.resize(crop.scaled, Image.Resampling.LANCZOS).crop(crop.box)
    assert apart(bitmap.pixels(crop), wanted) < (2.5 if kind == "JPEG" else 0.3)


def test_exif_after_the_pixels_of_a_png_still_turns_it():
    exif = Image.Exif()
    exif[0x0112] = 6
    data, body = saved(clouds()), b"eXIf" + exif.tobytes()[6:]
    chunk = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    assert bitmaps.read(data[:-12] + chunk + data[-12:], "a").whole.size == (840, 600)


@pytest.mark.parametrize("degrees", [0, 30, 90, 180])
@pytest.mark.parametrize("flip", [1, -1])
def test_only_what_shows_is_embedded_and_it_lands_where_it_did(degrees, flip):
    picture = Placed(bitmaps.read(saved(clouds()), "a"))
    matrix = shift(12, 12) @ turn(degrees) @ scale(30 * flip, 42) @ shift(-0.4, -0.6)
    placed, window = Group((picture,), matrix), Rect(8, 9, 10, 6)
    whole = Page(Size(25.4, 25.4), (placed,))
    cut = whole._replace(content=(Group((placed,), clip=rectangle(window)),))
    [(width, height)] = embedded_sizes(pdf.render([cut], pdf.Settings()))
    assert 10 * 6 < width * height / (300 / 25.4) ** 2 < 160
    shown = [raster.pixels(page, 254).crop((80, 90, 180, 150)) for page in (whole, cut)]
    assert apart(*shown) < 4  # pdfium snaps an image to whole pixels.


def test_a_picture_with_several_uses_is_stored_once_with_all_that_they_show():
    picture = Placed(bitmaps.read(saved(clouds((1000, 1000))), "a"))
    uses = [
        Group((Group((picture,), scale(side)),), clip=rectangle(window))
        for side, window in [(50.8, Rect(0, 0, 5, 5)), (10, Rect(4, 0, 1, 2.5))]
    ]
    pages = [Page(Size(60, 60), (each,)) for each in uses]
    assert embedded_sizes(pdf.render(pages, pdf.Settings())) == [(303, 153)]


def flipped(data, at, new):
    return data[:at] + new + data[at + len(new) :]


@pytest.mark.parametrize(
    ("kind", "settings", "spoil"),
    [
        ("PNG", {}, lambda data: data[:-999]),
        ("PNG", {}, lambda data: flipped(data, 99_000, bytes(500))),
        ("JPEG", {}, lambda data: data[:-999]),
        ("JPEG", {}, lambda data: flipped(data, data.index(b"\xff\xc4") + 5, b"\xfe" * 16)),
        ("JPEG", {}, lambda data: flipped(data, 9000, b"\xff\x02")),
        ("JPEG", {"progressive": True}, lambda data: data[:-999]),
        ("BMP", {}, lambda data: data[:-999]),
    ],
)
def test_check_finds_a_damaged_picture_at_its_card(deck, kind, settings, spoil):
    data = saved(clouds(), kind, **settings)
    folder = deck({"whole.png": data, "spoilt.png": spoil(data)})
    for _ in ("first", "cached"):
        [problem] = deckkit.check(folder, parts="cards")
        assert (problem.code, problem.card, problem.line) == ("bad-value", "c1", 8)


@pytest.mark.parametrize(("mode", "grey"), [("F", 0.5), ("I", 2**30)])
def test_a_32_bit_tiff_is_an_error_rather_than_all_black_or_white(deck, mode, grey):
    Image.new(mode, (300, 300), grey).save(file := io.BytesIO(), "TIFF")
    [problem] = deckkit.check(deck({"deep.tif": file.getvalue()}), parts="cards")
    assert (problem.card, problem.line, "8 or 16 bits" in problem.hint) == ("c0", 7, True)


def test_a_terminal_shows_a_bar_before_the_first_sheet_is_done(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    for _ in report.progress(["sheet"], "cards-a4.pdf"):
        assert "cards-a4.pdf" in capsys.readouterr().err


def test_bad_pixels_under_right_checksums_are_an_error_at_their_card(deck):
    data, body = saved(clouds()), b"IDAT" + bytes(60_000)
    chunk = struct.pack(">I", 60_000) + body + struct.pack(">I", zlib.crc32(body))
    folder = deck({"whole.png": data, "a.png": data[:33] + chunk + data[-12:]})
    [problem] = deckkit.check(folder, parts="cards")
    assert (problem.code, problem.card, problem.line) == ("bad-value", "c1", 8)
    for settings in ({}, {"png": True}):
        with pytest.raises(deckkit.DeckError, match=r"a\.png.* is not a readable") as raised:
            built(folder, **settings)
        assert raised.value.problems == [problem]
    assert "(card c1" in run("publish", folder).output
    assert built(folder, draft=True) != built(folder, skip_faulty=True)


@pytest.mark.parametrize("after", [saved(clouds(seed=1), "JPEG"), None], ids=["saved", "deleted"])
def test_a_picture_that_changes_during_a_build_stops_it(deck, monkeypatch, after):
    folder = deck({"a.jpg": saved(clouds(), "JPEG")})
    before, plan = built(folder), pipeline.planning.plan

    def plan_and_change(*given, **named):
        planned = plan(*given, **named)
        (folder / "a.jpg").write_bytes(after) if after else (folder / "a.jpg").unlink()
        return planned

    monkeypatch.setattr(pipeline.planning, "plan", plan_and_change)
    with pytest.raises(deckkit.DeckError) as raised:
        built(folder, png=True)
    assert raised.value.problems[0].place.file.name == "a.jpg"
    assert {p.name: p.read_bytes() for p in (folder.parent / "out/deck/en").iterdir()} == before


def test_neither_the_cache_nor_the_cores_change_a_byte(make_deck, kept, monkeypatch):
    pictures = {
        "scans/a.jpg": saved(clouds((320, 448)), "JPEG", progressive=True),
        "scans/b.png": saved(clouds((320, 448), mode="RGBA")),
        "scans/back.pdf": saved(clouds((320, 448), 2), "PDF", resolution=325),
    }
    head = "format: 1\ntitle: Imps\ncard:\n  size: 25x35mm\nsets:\n  main:\n    cards: scans/\n"
    folder = make_deck(head, pictures)
    first = built(folder, png=True)
    with monkeypatch.context() as patch:
        patch.setattr("deckkit.pictures.decoding.cropped", None)  # Nothing is decoded again.
        assert built(folder, png=True) == first

    for index, path in enumerate(sorted(kept.iterdir())):
        data = path.read_bytes()
        path.write_bytes([data[:-1], flipped(data, 33, b"??"), b""][index % 3])
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    assert built(folder, png=True) == first

    monkeypatch.setenv("DECKKIT_CACHE", str(folder / "deck.yaml"))  # No folder can be made there.
    monkeypatch.setattr(os, "cpu_count", lambda: 16)
    assert built(folder, png=True) == first


def test_a_picture_is_known_by_its_content_not_its_name_or_time(deck):
    folder = deck({"a.bmp": saved(clouds(), "BMP")})
    first, stat = built(folder), (folder / "a.bmp").stat()
    (folder / "a.bmp").write_bytes(saved(clouds(seed=1), "BMP"))
    os.utime(folder / "a.bmp", ns=(stat.st_atime_ns, stat.st_mtime_ns))
    page = pikepdf.open(io.BytesIO(built(folder)["cards-a4.pdf"]))
    [image] = [each for each in page.objects if getattr(each, "Subtype", None) == "/Image"]
    assert image.read_raw_bytes() not in first["cards-a4.pdf"]


def test_the_cache_is_bounded_and_drops_only_its_own_least_used_files(kept, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 1_000_000)
    kept.mkdir()
    (kept / "letter.txt").write_text("Dear Imp")
    cache.kept(("favourite",), lambda: "first")
    for number in range(30):
        for path in kept.iterdir():  # Clocks are too coarse to order these.
            os.utime(path, (0, path.stat().st_mtime - 10))
        assert cache.kept(("favourite",), lambda: "again") == "first"
        cache.kept((number,), lambda: bytes(90_000))
        assert sum(path.stat().st_size for path in kept.iterdir()) <= 1_000_000
    assert cache.kept((0,), lambda: "dropped") == "dropped"
    assert (kept / "letter.txt").exists()


def test_a_build_holds_neither_the_pictures_nor_the_pdf(deck):
    photo = saved(clouds((240, 120)), "JPEG")
    folder = deck({f"{n}.jpg": photo + bytes(300_000 + n) for n in range(90)})
    deckkit.build(folder, out="out", parts="cards", only=["c0"])  # Imports are not counted.
    tracemalloc.start()
    try:
        deckkit.build(folder, out="out", parts="cards")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < (folder.parent / "out/deck/en/cards-a4.pdf").stat().st_size / 2
