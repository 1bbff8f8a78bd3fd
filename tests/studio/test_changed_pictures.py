"""Picture files that are saved again, added or damaged while the studio runs."""

import io
import struct
import zlib

from PIL import Image
from support import run


def test_a_picture_that_was_saved_again_is_gone_until_it_is_asked_for_anew(deck, studio):
    (deck / "deck.yaml").write_text("format: 1\ntitle: Imps\nsets:\n  main:\n    cards: '*.png'\n")
    Image.new("RGB", (69, 94), "red").save(deck / "imp.png")
    before = studio.key("front", "imp")
    Image.new("RGB", (69, 94), "blue").save(deck / "imp.png")
    assert studio.send(f"/api/pictures/{before}").status_code == 404

    studio.ask("deck")
    painted = studio.send(f"/api/pictures/{studio.key('front', 'imp')}", width=40)
    red, _, blue = Image.open(io.BytesIO(painted.data)).getpixel((20, 20))
    assert blue - red > 240


def test_a_picture_added_after_the_cards_were_listed_is_told_until_it_is_a_card(deck, studio):
    def unprinted():
        studio.ask("deck")
        found = studio.ask("problems", parts="cards")["problems"]
        return [each["place"] for each in found if each["code"] == "unused-file"]

    (deck / "deck.yaml").write_text("format: 1\nsets:\n  main:\n    cards: scans/\n")
    (deck / "scans").mkdir()
    for name in ("Fire Imp", "back"):
        Image.new("RGB", (69, 94), "red").save(deck / f"scans/{name}.png")
    studio.save(studio.entry("cards/fire-imp"), copies="2")
    assert unprinted() == []

    Image.new("RGB", (69, 94), "blue").save(deck / "scans/Imp.png")
    assert unprinted() == ["scans/Imp.png"]
    assert "'scans/Imp.png' is not printed" in run("check", deck, "--parts", "cards").output
    studio.save(studio.entry("new/main"), name="Imp", template="scans/Imp.png")
    assert unprinted() == []
    assert studio.key("back", "imp") == studio.key("back", "fire-imp")


def test_bad_pixels_under_right_checksums_are_an_error_at_their_card(deck, studio):
    (deck / "deck.yaml").write_text("format: 1\nsets:\n  main:\n    cards: '*.png'\n")
    Image.new("RGB", (690, 940), "red").save(file := deck / "imp.png")
    data, body = file.read_bytes(), b"IDAT" + bytes(60_000)
    chunk = struct.pack(">I", 60_000) + body + struct.pack(">I", zlib.crc32(body))
    file.write_bytes(data[:33] + chunk + data[-12:])
    refused = studio.send("documents/cards", {"ticket": "1", "draft": False}).json
    for told in (studio.ask("problems", parts="cards"), refused):
        assert [(each["code"], each["card"]) for each in told["problems"]] == [("bad-value", "imp")]
    assert refused["mayDraft"]
