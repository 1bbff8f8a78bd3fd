"""The studio in a real browser, used as a person would use it."""

import re

import pytest
from support import deck_yaml, text_of, write
from workbooks import xlsx

import deckkit
from deckkit import resources

VIEWS = ("Cards", "Sheets", "Booklet", "Box", "Write", "Print")


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


def change(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def show(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()


def test_translate_a_card_mend_its_overflow_and_print_it(visit, deck, expect):
    page = visit(deck)
    page.get_by_label("Language", exact=True).first.select_option("pl")
    expect(page.locator("[data-card=tea]")).to_contain_text("stale")
    show(page, "Write")
    text, verdict = page.get_by_label("Text in Polish"), page.locator("#verdict")
    expect(page.locator(".original")).to_have_text("A llama in a waistcoat.")

    text.fill("Lama w bardzo długiej kamizelce. " * 50)
    expect(verdict).to_contain_text("overflow")
    held = []  # The mark does not wait for the full check.
    page.route(
        "**/problems?*", lambda route: route.continue_() if held is None else held.append(route)
    )
    text.press("Control+s")
    expect(page.locator("#entry-state")).to_have_text("Has an error")
    checks, held = held, None
    for check in checks:
        check.continue_()
    expect(page.locator("#open-problems")).to_contain_text("1 error")
    show(page, "Print")
    page.get_by_role("button", name="Download the cards PDF").click()
    expect(page.locator("[data-document=cards]")).to_contain_text("lang/pl/pack.yaml:")

    show(page, "Write")
    text.fill("Lama w żółtej kamizelce.")
    expect(verdict).to_have_text("Fits at 20 pt")
    text.press("Control+Enter")
    expect(page.locator("#entry-state")).to_have_text("The source has changed")
    expect(text).to_be_focused()
    page.keyboard.press("Control+.")
    expect(page.locator(".original")).to_have_text("Why is ___ late?")

    show(page, "Print")
    page.get_by_role("radio", name="One side, folded").check()
    page.locator("#print").get_by_label("Paper").select_option("letter")
    expect(page.locator("#sheet-total")).to_have_text("4 sheets in all")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the cards PDF").click()
    assert download.value.suggested_filename == "deck-pl-cards-letter-fold.pdf"
    assert "Lama w żółtej kamizelce." in text_of(download.value.path())
    assert "# Checked twice." in (deck / "lang/pl/pack.yaml").read_text("utf-8")


def test_a_large_gallery_keeps_its_place_as_the_files_change(visit, make_deck, expect):
    cards = [f"id: c{number}\ntext: Card {number}." for number in range(5000)]
    file = make_deck(deck_yaml("format: 1", white=cards)) / "deck.yaml"
    page = visit(file.parent)
    page.locator("[data-card=c0]").press("End")
    expect(page.locator("[data-card=c4999]")).to_be_focused()
    assert page.locator("#cards .tile").count() < 50
    for _ in range(3):
        page.keyboard.press("PageUp")
    name = page.locator(".tile:focus").get_attribute("data-card")
    tile = page.locator(f"[data-card={name}]")
    expect(tile.locator("img")).to_have_attribute("src", re.compile("pictures"))
    before, top = tile.locator("img").get_attribute("src"), tile.bounding_box()["y"]

    change(file, f"Card {name[1:]}.", "Far too long. " * 99)
    change(file, "    cards:\n", "    cards:\n" + "".join(f"      - New {n}.\n" for n in range(60)))
    expect(page.locator("#card-count")).to_have_text("5,060 cards")
    expect(tile).to_contain_text(f"overflowdeck.yaml:{2 * int(name[1:]) + 66}")
    expect(tile.locator("img")).not_to_have_attribute("src", before)
    assert tile.bounding_box()["y"] == pytest.approx(top, abs=2)

    change(file, "format: 1", "format: [1")
    expect(page.locator("#broken")).to_contain_text("deck.yaml:")
    expect(tile).to_be_in_viewport()


def test_search_filters_close_up_and_a_broken_template(visit, deck, expect):
    change(deck / "deck.yaml", "Cold tea.", "<img src=x> Té " + "frío " * 300)
    page = visit(deck)
    tiles = page.locator("#cards .tile")
    expect(page.locator("#open-problems")).to_have_attribute("aria-busy", "false")
    page.keyboard.press("/")
    page.keyboard.type("FRIO")
    expect(tiles).to_have_count(1)
    page.get_by_label("Search the cards", exact=True).fill("")
    page.get_by_label("Set", exact=True).select_option("white")
    expect(tiles).to_have_count(3)
    page.get_by_label("Problem", exact=True).select_option("overflow")
    expect(tiles).to_have_count(1)

    tiles.press("Enter")
    expect(page.locator("#closeup-name")).to_contain_text("<img src=x> Té")
    expect(page.locator("#closeup img[src]")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(tiles).to_be_focused()
    tiles.click()
    page.get_by_role("button", name="Close").click()
    expect(page.locator("#closeup")).to_be_hidden()

    page.get_by_label("Problem", exact=True).select_option("")
    expect(tiles.locator("img[src]")).to_have_count(3)
    write(deck, {"templates/white.svg.j2": "<svg>\n{{ nothing }}</svg>"})
    expect(page.locator("#broken")).to_contain_text("templates/white.svg.j2:2")
    expect(tiles.locator("img[src]")).to_have_count(3)
    (deck / "templates/white.svg.j2").unlink()
    expect(page.locator("#broken")).to_be_hidden()


def test_of_a_screenful_only_the_changed_cards_are_fetched_again(visit, make_deck, expect):
    cards = [f"id: c{number}\ntext: Card {number}." for number in range(12)]
    deck = make_deck(deck_yaml("format: 1", white=cards))
    page = visit(deck)
    images = page.locator("#cards .tile img[src]")
    expect(images).to_have_count(12)
    before = images.last.get_attribute("src")
    asked = []
    page.on("request", lambda request: "/api/pictures/" in request.url and asked.append(request))
    change(deck / "deck.yaml", "Card 1", "Leaf 1")
    expect(images.last).not_to_have_attribute("src", before)
    assert len(asked) == 3  # Cards 1, 10 and 11.


def test_a_clash_with_the_disk_is_put_to_the_writer(visit, deck, expect):
    page = visit(deck, "view=write&entry=cards/tea")
    text = page.get_by_label("Text", exact=True)
    text.fill("My tea.")
    change(deck / "deck.yaml", "Cold tea.", "Their tea.")
    expect(page.locator("#editor-notice blockquote")).to_have_text("Their tea.")
    expect(text).to_have_value("My tea.")
    with page.expect_response(lambda response: response.status == 409):
        text.press("Control+s")
    assert deckkit.load(deck).faces["tea"].text == "Their tea."
    page.get_by_role("button", name="Save mine instead").click()
    expect(page.locator("#saved")).to_have_text("Saved")
    assert deckkit.load(deck).faces["tea"].text == "My tea."

    text.fill("")
    text.press("Control+Enter")  # This moves on at once, and comes back when the save is refused.
    expect(page.locator("#editor-notice")).to_have_text("A card needs some text")
    expect(page.locator("#entry-place")).to_contain_text("tea")
    page.get_by_role("button", name="Discard changes").click()
    expect(text).to_have_value("My tea.")

    page.get_by_role("button", name="Add a card").click()
    expect(page.locator("#entry-name")).to_have_text("A new card")
    page.keyboard.type("A stapler.")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#entry-list")).to_contain_text("A stapler.")
    expect(text).to_have_value("")


def test_a_clash_is_put_to_the_writer_where_the_card_has_an_id(visit, make_deck, expect):
    deck = make_deck(deck_yaml("format: 1", white=["id: one\ntext: One.", "Two."]))
    page = visit(deck, "view=write")
    page.get_by_label("Text", exact=True).fill("Mine.")
    change(deck / "deck.yaml", "One.", "Theirs.")
    expect(page.locator("#editor-notice blockquote")).to_have_text("Theirs.")
    page.get_by_role("button", name="Save mine instead").click()
    expect(page.locator("#saved")).to_have_text("Saved")
    assert [card.text for card in deckkit.load(deck).cards] == ["Mine.", "Two."]


def test_a_card_in_a_workbook_is_changed_and_another_added(visit, make_deck, expect):
    deck = make_deck("format: 1\nsets:\n  white:\n    cards: cards.xlsx\n")
    (deck / "cards.xlsx").write_bytes(xlsx(Cards=[["id", "text"], ["tea", "Cold tea."]]))
    page = visit(deck, "view=write")
    text, lock = page.get_by_label("Text", exact=True), deck / "~$cards.xlsx"
    text.fill("Iced tea.")
    lock.touch()
    text.press("Control+s")
    expect(page.locator("#editor-notice")).to_contain_text("has this file open")
    lock.unlink()
    text.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")

    page.get_by_role("button", name="Add a card").click()
    page.get_by_label("Id", exact=True).fill("milk")
    text.fill("Warm milk.")
    text.press("Control+Enter")
    expect(page.locator("#entry-list")).to_contain_text("Warm milk.")
    cards = [(card.id, card.text) for card in deckkit.load(deck).cards]
    assert cards == [("tea", "Iced tea."), ("milk", "Warm milk.")]


def test_a_bundled_deck_is_copied_then_written_right_to_left(visit, tmp_path, expect):
    page = visit(resources.DECKS / "gentlemens-cards", "view=write")
    page.get_by_label("Text", exact=True).fill("A chair of my own.")
    page.keyboard.press("Control+s")
    page.get_by_label("Name of the new folder").fill("club")
    page.keyboard.press("Enter")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert deckkit.load(tmp_path / "club").cards[0].text == "A chair of my own."

    page.get_by_role("button", name="Start a language").click()
    for words, meaning in ("Deutsch", "German: de"), ("pt_BR", "Portuguese"), ("hebrew", ": he"):
        page.get_by_label("Its name or code").fill(words)
        expect(page.locator("#question-echo")).to_contain_text(meaning)
    page.keyboard.press("Enter")
    text = page.get_by_label("Text in Hebrew")
    expect(text).to_be_focused()
    expect(text).to_have_css("direction", "rtl")
    page.keyboard.insert_text("כיסא משלי.")
    page.keyboard.press("Control+Enter")
    expect(text).to_have_value("")
    expect(page.locator("#saved")).to_have_text("Saved")
    text.fill("כיסא משלי. " * 150)
    expect(page.locator("#verdict .error .hint bdi")).to_contain_text("כיסא")
    assert "text: כיסא משלי." in (tmp_path / "club/lang/he/pack.yaml").read_text("utf-8")


def test_every_view_fits_a_narrow_window_and_names_its_controls(visit, deck, expect):
    page = visit(deck, "lang=pl")
    page.set_viewport_size({"width": 360, "height": 740})
    for view in VIEWS:
        show(page, view)
        section = page.locator(f"#{view.lower()}")
        if view == "Print":
            section.locator("[data-document=cards]").scroll_into_view_if_needed()
        expect(section.locator("img[src]").first).to_be_visible()
        beyond = page.locator(":is(a, button, input, select, textarea):visible").evaluate_all(
            "all => all.filter(e => e.getBoundingClientRect().right > innerWidth).map(e => e.id)"
        )
        assert beyond == [], view
        roles = "button|link|textbox|searchbox|combobox|slider|switch|radio"
        assert not re.findall(rf'- (?:{roles})(?! ").*', page.locator("body").aria_snapshot()), view
