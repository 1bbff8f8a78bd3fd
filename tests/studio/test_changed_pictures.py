"""A picture is read again when it is painted, and may have been saved since it was drawn."""

import io

from PIL import Image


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
