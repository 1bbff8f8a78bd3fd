"""What the studio shows is what a build prints, and follows the files."""

import gc
import io
import threading
import weakref

import pytest
from PIL import Image, ImageChops, ImageStat
from support import deck_yaml, render, text_of, write

import deckkit
from deckkit.drawing.model import Picture, Shape
from deckkit.studio.lock import Priority, PriorityLock
from deckkit.text import bundled

ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="{}"/></svg>'


def change(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def image(studio, key, width):
    return Image.open(io.BytesIO(studio.send(f"/api/pictures/{key}", width=width).data))


def placed(problems):
    return [(each["code"], each["place"]) for each in problems]


@pytest.mark.parametrize(
    ("document", "file"),
    [
        ("cards", "cards-letter-fold-ink-saver.pdf"),
        ("booklet", "booklet-letter-ink-saver.pdf"),
        ("rules", "rules-ink-saver.pdf"),
        ("box", "box-letter-ink-saver.pdf"),
    ],
)
def test_each_pdf_and_its_preview_are_those_of_a_build(studio, deck, tmp_path, document, file):
    deckkit.build(deck, out=tmp_path, lang="pl", paper="letter", layout="fold", ink_saver=True)
    built = tmp_path / "deck/pl" / file
    choices = {"lang": "pl", "paper": "letter", "layout": "fold", "inkSaver": "true"}
    made = studio.send(f"documents/{document}", {"ticket": "1", "draft": False}, **choices)
    assert (made.headers["X-File"], made.data) == (file, built.read_bytes())

    printed = render(built, per_mm=8)
    shown = image(studio, studio.key(document, 0, **choices), printed.width)
    small = (60, 60)
    difference = ImageChops.difference(*(e.resize(small, Image.BOX) for e in (printed, shown)))
    assert max(ImageStat.Stat(difference).rms) < 2


def test_sheets_are_counted_for_each_choice(call, make_deck):
    studio = call(make_deck(deck_yaml("format: 1", white=[f"Card {n}." for n in range(20)])))
    assert studio.ask("documents/cards")["sheets"] == 3
    assert studio.ask("documents/cards", layout="fold")["sheets"] == 5
    assert studio.ask("documents/cards", paper="a3")["sheets"] == 2
    assert studio.ask("documents/rules")["notes"]


def test_an_error_stops_only_its_own_pdf_and_a_draft_marks_it(studio, deck):
    change(deck / "deck.yaml", "Cold tea.", "Very cold tea. " * 90)
    refused = studio.send("documents/cards", {"ticket": "1", "draft": False})
    assert placed(refused.json["problems"]) == [("overflow", "deck.yaml:15")]
    assert "overflow" in text_of(
        studio.send("documents/cards", {"ticket": "1", "draft": True}).data
    )
    assert studio.send("documents/rules", {"ticket": "1", "draft": False}).status_code == 200


def test_the_problems_are_those_of_check(studio, deck):
    change(deck / "lang/pl/pack.yaml", "Ciepłe krzesło.", "Krzesło. " * 200)
    shown = studio.ask("problems", lang="pl")["problems"]
    assert [e["message"] for e in shown] == [e.message for e in deckkit.check(deck, lang="pl")]
    assert {("overflow", "lang/pl/pack.yaml:7"), ("stale", "lang/pl/pack.yaml:11")} < {
        *placed(shown)
    }


def test_only_a_changed_card_gets_a_new_picture(studio, deck):
    before = [studio.key("front", name) for name in ("chair", "tea")]
    revision = studio.ask("deck")["revision"]
    change(deck / "deck.yaml", "Cold tea.", "Iced tea.")
    assert studio.ask("revision", after=revision)["revision"] == revision + 1
    assert studio.key("front", "chair") == before[0]
    assert studio.key("front", "tea") not in (None, before[1])
    assert [studio.send(f"/api/pictures/{key}").status_code for key in before] == [200, 404]


def test_hours_of_saving_leave_no_old_drawings_behind(studio, deck):
    write(deck, {"rules.md": "# Playing\n\n![Tea](card:tea)\n"})

    pictures = studio.client.application.extensions["studio"].pictures

    def drawings(nodes):
        for node in nodes:
            if isinstance(node, Picture | Shape):
                yield getattr(node, "outline", node)
            yield from drawings(getattr(node, "children", ()))

    def saved():
        change(deck / "deck.yaml", " tea.", " iced tea.")
        studio.ask("deck")
        keys = [studio.key(*name) for name in (("cards", 0), ("rules", 1), ("front", "tea"))]
        for key in keys:
            image(studio, key, 40)
        return weakref.WeakSet(drawings([n for key in keys for n in pictures.page(key).content]))

    gc.disable()  # They must go at once, without waiting for the collector of cycles.
    try:
        old = saved()
        count = len(old)
        saved()
        new = saved()
    finally:
        gc.enable()
    assert set(old) <= set(new)
    assert len(old) < count - 10


def test_a_pack_is_followed_as_it_comes_changes_and_goes(studio, deck):
    def label():
        shown = studio.ask("deck", lang="de")
        return shown["language"], shown["cards"][0]["label"]

    pack = "format: 1\nlanguage: de\ncards:\n  chair:\n    text: {}\n"
    assert label() == ("en", "A warm chair.")
    for text in ("Stuhl.", "Ein Sessel."):
        write(deck, {"lang/de/pack.yaml": pack.format(text)})
        assert label() == ("de", text)
    (deck / "lang/de/pack.yaml").unlink()
    assert label() == ("en", "A warm chair.")


def test_tables_templates_and_art_are_followed(call, make_deck):
    template = '<svg><image href="art/{}.svg" width="63" height="88"/></svg>'
    folder = make_deck(
        "format: 1\nsets:\n  main:\n    cards: main.csv\n",
        {
            "main.csv": "id,text\none,First\n",
            "templates/main.svg.j2": template.format("a"),
            "art/a.svg": ART.format("#f00"),
            "art/b.svg": '<svg viewBox="0 0 1 1"><image href="c.svg" width="1" height="1"/></svg>',
            "art/c.svg": ART.format("#000"),
        },
    )
    studio = call(folder)

    def middle():
        studio.ask("deck")
        pixel = image(studio, studio.key("front", "one"), 40).getpixel((20, 27))
        return tuple(round(part / 255) for part in pixel)

    assert middle() == (1, 0, 0)
    write(folder, {"art/a.svg": ART.format("#00ff00")})
    assert middle() == (0, 1, 0)
    write(folder, {"templates/main.svg.j2": template.format("b") + "\n"})
    assert middle() == (0, 0, 0)
    write(folder, {"art/c.svg": ART.format("#0000ff")})
    assert middle() == (0, 0, 1)
    write(folder, {"main.csv": "id,text\none,First\ntwo,Second\n"})
    assert [card["label"] for card in studio.ask("deck")["cards"]] == ["First", "Second"]


def test_a_text_file_that_a_template_includes_is_followed(call, make_deck):
    template = '<svg><text y="9" font-size="4">{% include "credit.md" %}</text></svg>'
    folder = make_deck(deck_yaml("format: 1", main=["id: a"]), {"templates/main.svg.j2": template})
    studio, keys = call(folder), set()
    for words in ("Ours", "Theirs"):
        write(folder, {"credit.md": words})
        studio.ask("deck")
        keys.add(studio.key("front", "a"))
    assert len(keys - {None}) == 2


def placing(link):
    return f'<svg viewBox="0 0 1 1"><image href="{link}" width="1" height="1"/></svg>'


def test_art_is_read_again_whenever_what_it_shows_has_changed(call, make_deck):
    folder = make_deck(
        "format: 1\nsets:\n  main:\n    cards:\n"
        + "".join(f"      - {{id: {name}, template: art/{name}.svg}}\n" for name in "abc"),
        {
            "art/a.svg": placing("b.svg"),
            "art/b.svg": placing("c.svg"),
            "art/c.svg": placing("d.svg"),
        },
    )
    studio = call(folder)

    def middle():
        studio.ask("deck")
        # The innermost is read first, so that the others find it read already.
        key = [studio.key("front", name) for name in "cba"][-1]
        pixel = key and image(studio, key, 40).getpixel((20, 27))
        return pixel and tuple(round(part / 255) for part in pixel)

    assert middle() == (1, 1, 1)
    write(folder, {"d.svg": ART.format("#f00")})
    assert middle() == (1, 0, 0)
    write(folder, {"d.svg": ART.format("#00ff00")})
    assert middle() == (0, 1, 0)
    write(folder, {"art/d.svg": ART.format("#00f")})  # This one is nearer.
    assert middle() == (0, 0, 1)
    (folder / "art/d.svg").unlink()
    assert middle() == (0, 1, 0)
    (folder / "d.svg").unlink()
    assert middle() == (1, 1, 1)
    assert ("missing-file", "art/c.svg:1") in placed(studio.ask("problems")["problems"])


def test_icons_and_fonts_are_followed(call, make_deck):
    folder = make_deck(
        deck_yaml("format: 1\nicons:\n  dot: dot.svg\nfonts:\n  body: own.ttf", main=['"A :dot:"']),
        {"dot.svg": placing("inner.svg"), "inner.svg": ART.format("#f00")},
    )
    studio, seen = call(folder), set()

    def is_new():
        [card] = studio.ask("deck")["cards"]
        key, before = studio.key("front", card["id"]), len(seen)
        seen.add(key)
        return key and len(seen) > before

    for family in ("Cinzel", "Fira Sans"):
        (folder / "own.ttf").write_bytes(bundled.typeface(family, 400, False).face.blob.data)
        assert is_new()
    write(folder, {"inner.svg": ART.format("#00ff00")})
    assert is_new()
    write(folder, {"unused.svg": ART.format("#000")})
    assert not is_new()


@pytest.mark.parametrize("name", ["deck.yaml", "black.yaml", "lang/pl/pack.yaml"])
@pytest.mark.parametrize("damage", ["\n]: [\n", '\n- "half\n'])
def test_a_broken_file_is_told_over_the_last_good_deck(studio, deck, name, damage):
    good, held = studio.ask("deck", lang="pl"), (deck / name).read_bytes()
    (deck / name).write_bytes(held + damage.encode())
    shown = studio.ask("deck", lang="pl")
    assert shown["cards"] == good["cards"]
    assert shown["broken"][0]["place"].startswith(f"{name}:")
    assert (
        studio.send("documents/cards", {"ticket": "", "draft": True}, lang="pl").status_code == 422
    )
    (deck / name).write_bytes(held)
    assert studio.ask("deck", lang="pl")["broken"] == []


def test_a_deck_that_was_never_readable_says_why_until_it_is(call, make_deck):
    folder = make_deck("- no settings\n")
    studio = call(folder)
    assert placed(studio.ask("deck")["broken"]) == [("bad-value", "deck.yaml:1")]
    write(folder, {"deck.yaml": deck_yaml("format: 1", white=["One."])})
    assert len(studio.ask("deck")["cards"]) == 1


@pytest.mark.parametrize(("box", "solids"), [("tuck", 1), ("tray", 2)])
def test_each_side_of_a_folded_box_is_upright(studio, deck, box, solids):
    halves = (
        '<svg><rect width="{{ width }}" height="{{ height }}" fill="#00f"/>'
        '<rect width="{{ width / 2 }}" height="{{ height / 2 }}" fill="#f00"/></svg>'
    )
    names = ("front", "back", "side", "end", "lid", "flap")
    write(deck, {f"templates/box/{name}.svg.j2": halves for name in names})
    [folded] = studio.ask("documents/box", box=box)["boxes"]
    assert len(folded) == solids
    for index, solid in enumerate(folded):
        assert len(solid["sides"]) == 7 - solids
        for side in solid["sides"]:
            shown = image(studio, studio.key("panel", 0, index, side, box=box), 200).resize((4, 4))
            reds = [shown.getpixel(at)[0] > 128 for at in ((0, 0), (3, 0), (0, 3), (3, 3))]
            assert reds == [True, False, False, False], side


def test_typing_goes_before_a_check_that_asked_first():
    lock, order = PriorityLock(), []

    def work(priority):
        with lock.held(priority):
            order.append(priority)

    asking = (Priority.CHECKING, Priority.TYPING)
    threads = [threading.Thread(target=work, args=[priority]) for priority in asking]
    with lock.held(Priority.PRINTING):
        for count, thread in enumerate(threads, 1):
            thread.start()
            while len(lock._waiting) < count:
                thread.join(0.001)
    for thread in threads:
        thread.join()
    assert order == [Priority.TYPING, Priority.CHECKING]


def test_an_untranslated_card_is_sent_to_the_write_view(studio):
    found = studio.ask("deck", lang="pl")["problems"]
    hints = {each["hint"] for each in found if each["code"] == "untranslated" and each["card"]}
    assert hints == {"Translate it in the Write view."}
