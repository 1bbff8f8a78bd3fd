"""The Write view in a real browser: no typed word is lost or misplaced, and every field is there."""

import pytest
from support import deck_yaml, write

import deckkit
from deckkit import resources

TEMPLATE = """\
<svg width="63mm" height="88mm" viewBox="0 0 63 88">
  <text x="5" y="5" width="53" height="20" font-size="5">{{ card.name }} {{ card.cost }}</text>
  <text x="5" y="70" width="20" height="6" font-size="4">{{ strings.index }}</text>
</svg>
"""
GAME = """\
format: 1
title: Imps
strings:
  index: I
sets:
  main:
    template: main.svg.j2
    translate: [name, lore]
    cards: {cards}
"""


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


def texts(deck):
    return [card.text for card in deckkit.load(deck).cards]


def with_cards(*cards):
    return {"deck.yaml": deck_yaml("format: 1", white=cards)}


def type_and_wait_until_kept(page, text):
    with page.expect_response(
        lambda r: "/unsaved" in r.url and text in (r.request.post_data or "")
    ):
        page.get_by_label("Text", exact=True).fill(text)


def hold_saves(page):
    """Return a list of the saves that the page asks for. Each waits until it is continued."""
    held = []
    page.route(
        "**/entries?*", lambda r: held.append(r) if r.request.method == "POST" else r.continue_()
    )
    return held


def release(page, held):
    while not held:
        page.evaluate("new Promise(requestAnimationFrame)")
    held.pop().continue_()


def test_words_stay_with_their_card_or_become_a_new_one(visit, make_deck, expect):
    deck = make_deck(deck_yaml("format: 1", white=["One.", "Two.", "Three."]))
    page = visit(deck, "view=write")
    text, notice = page.get_by_label("Text", exact=True), page.locator("#editor-notice")
    page.get_by_role("button", name="Three.").click()
    expect(text).to_have_value("Three.")

    write(deck, with_cards("Zero.", "One.", "Two.", "Three!"))
    expect(text).to_have_value("Three!")
    page.keyboard.type(" Mine.")
    write(deck, with_cards("Zero.", "One.", "Two.", "Stranger.", "Trois."))
    expect(notice).to_contain_text("reworded or removed")
    expect(page.get_by_role("button", name="Save mine instead")).to_have_count(0)
    page.get_by_role("button", name="Two.").click()
    page.get_by_role("button", name="Three! Mine.").click()
    page.get_by_role("button", name="Save as a new card").click()
    expect(page.locator("#entry-place")).to_contain_text("deck.yaml")
    assert texts(deck) == ["Zero.", "One.", "Two.", "Stranger.", "Trois.", "Three! Mine."]

    expect(text).to_be_focused()
    write(deck, with_cards("Zero."))
    expect(notice).to_contain_text("reworded or removed")
    page.keyboard.type(" More.")
    page.keyboard.press("Control+s")
    expect(page.locator("#entry-place")).to_contain_text("deck.yaml")
    assert texts(deck) == ["Zero.", "Three! Mine. More."]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("text\nOne.\nTwo.\n", "text\nOne and a stranger.\nTwo.\n"),
        ("name,text\nImp,One.\nImp,Two.\n", "name,text\nImp,Two.\n"),
        ("text\nOne.\nOne.\n", "text\nOther.\nOne.\n"),
    ],
)
def test_a_card_in_the_place_of_another_does_not_get_its_draft(
    visit, make_deck, expect, before, after
):
    deck = make_deck("sets:\n  white: {cards: c.csv}\n", {"c.csv": before})
    page = visit(deck, "view=write")
    type_and_wait_until_kept(page, "Mine.")
    write(deck, {"c.csv": after})
    expect(page.locator("#editor-notice")).to_contain_text("reworded or removed")
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Added")
    assert (deck / "c.csv").read_text() == after + "Imp," * ("Imp" in after) + "Mine.\n"


def test_unsaved_words_outlive_the_page_and_the_studio(visit, deck, tmp_path, expect):
    files = sorted(deck.rglob("*"))
    first, second = (visit(deck, "view=write&entry=cards/tea") for _ in range(2))
    expect(second.get_by_label("Text", exact=True)).to_have_value("Cold tea.")
    type_and_wait_until_kept(first, "First tea.")
    type_and_wait_until_kept(second, "Second tea.")
    first.reload()
    expect(first.get_by_label("Text", exact=True)).to_have_value("First tea.")
    expect(first.locator("#other-drafts blockquote")).to_have_text("Second tea.")
    assert sorted(deck.rglob("*")) == files

    write(namesake := tmp_path / "other" / deck.name, with_cards("id: tea\ntext: Other tea."))
    expect(visit(namesake, "view=write").get_by_label("Text", exact=True)).to_have_value(
        "Other tea."
    )

    page = visit(deck, "view=write&entry=cards/tea")  # Another studio, on another port.
    expect(page.get_by_label("Text", exact=True)).to_have_value("Second tea.")
    page.get_by_role("button", name="Go back to these").click()
    page.get_by_role("button", name="Discard these").click()
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert deckkit.load(deck).faces["tea"].text == "First tea."
    page.reload()
    expect(page.get_by_label("Text", exact=True)).to_have_value("First tea.")
    expect(page.locator(".entry[data-state=unsaved]")).to_have_count(0)


def test_the_last_keys_are_sent_as_the_page_closes(visit, deck, expect):
    page = visit(deck, "view=write&entry=cards/tea")
    page.set_viewport_size({"width": 400, "height": 500})
    page.get_by_role("button", name="Add a card").click()
    page.evaluate("window.fetch = () => new Promise(() => {}); 0")  # As if the studio were busy.
    page.keyboard.type("Last words.")
    page.goto("about:blank")
    expect(visit(deck, "view=write").locator(".entry").first).to_have_text("Last words., not saved")

    # As if the page had closed before the answer to its save came.
    write(deck, with_cards("Last words."))
    page = visit(deck, "view=write")
    expect(page.locator(".entry").first).to_have_text("Last words.")


def test_a_draft_is_kept_unless_a_later_version_is(call, tmp_path):
    studio = call(resources.DECKS / "kings-and-peasants")
    draft = {"id": "../a", "tab": "t", "time": 5, "base": {}, "texts": {"text": "Żółw"}}
    studio.ask("unsaved", {"drafts": [draft, draft | {"time": 4, "texts": {}}]})
    [file] = (tmp_path / "settings").rglob("*.json")
    file.with_name("damaged.json").write_text("[")
    assert studio.ask("unsaved") == {"drafts": [draft]}
    assert studio.send("unsaved", {"drafts": [{"id": 3}]}).status_code == 400
    studio.ask("unsaved", {"drafts": [draft | {"texts": {}}]})
    assert not file.exists()


def test_keys_typed_during_a_save_are_neither_lost_nor_glued(visit, make_deck, expect):
    deck = make_deck(deck_yaml("format: 1", white=["One."]))
    page = visit(deck, "view=write")
    text, held = page.get_by_label("Text", exact=True), hold_saves(page)
    text.fill("Uno")
    page.keyboard.press("Control+s")
    page.keyboard.type(", dos")
    release(page, held)
    expect(page.locator("#entry-list")).to_contain_text("Uno")
    page.keyboard.type(".")
    page.keyboard.press("Control+s")
    release(page, held)
    expect(page.locator("#entry-list")).to_contain_text("Uno, dos.")

    page.get_by_role("button", name="Add a card").click()
    expect(page.locator("#verdict")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#verdict")).to_have_text("")
    for words in "Two.", "Three.":
        page.keyboard.type(words)
        page.keyboard.press("Control+Enter")
    page.keyboard.type("Fo")
    release(page, held)
    release(page, held)
    expect(page.locator("#entry-list")).to_contain_text("Three.")
    expect(text).to_have_value("Fo")
    assert texts(deck) == ["Uno, dos.", "Two.", "Three."]

    page.locator(".entry", has_text="Deck").first.click()
    expect(page.locator("#entry-name")).to_have_text("The deck’s title")
    page.unroute("**/entries?*")
    text.fill("")
    page.keyboard.press("Control+s")
    expect(page.locator("#editor-notice")).to_have_text("A deck needs a title")
    text.fill("Numbers")
    page.keyboard.press("Control+s")
    expect(page.locator("#title")).to_have_text("Numbers")


@pytest.mark.parametrize("cards", ["[{id: imp, name: Imp, lore: Small., cost: 1}]", "cards.csv"])
def test_an_author_edits_every_field_and_starts_the_rules(visit, make_deck, expect, cards):
    files = {
        "templates/main.svg.j2": TEMPLATE,
        "cards.csv": "id,name,lore,cost\nimp,Imp,Small.,1\n",
    }
    deck = make_deck(GAME.format(cards=cards), files)
    page = visit(deck, "view=write")
    expect(page.locator("#verdict")).to_contain_text("does not print its lore")
    for label, words in {"Cost": "3", "Copies": "4", "Tags": "red,small"}.items():
        page.get_by_label(label, exact=True).fill(words)
    page.get_by_role("button", name="Add a field").click()
    page.keyboard.type("Power\n7")
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")
    imp = deckkit.load(deck).faces["imp"]
    assert (imp.field_text("cost"), imp.field_text("power"), imp.copies) == ("3", "7", 4)
    expect(page.get_by_label("Tags")).to_have_value("red, small")

    page.get_by_role("button", name="Add a card").click()
    page.get_by_label("Name", exact=True).fill("Elf")
    expect(page.locator("#verdict")).to_contain_text("Fits")
    for label, words in {"Id": "elf", "Cost": "2", "Copies": "2"}.items():
        page.locator("#fields").get_by_label(label, exact=True).fill(words)
    page.keyboard.press("Control+Enter")
    expect(page.locator("#saved")).to_have_text("Added")
    elf = deckkit.load(deck).faces["elf"]
    assert (elf.field_text("cost"), elf.copies) == ("2", 2)

    page.get_by_role("button", name="Write the rules").click()
    page.get_by_label("Text", exact=True).fill("# Playing\n\nDeal.")
    expect(page.locator("#verdict")).to_have_text("Page 2 of 4")
    page.keyboard.press("Control+s")
    expect(page.get_by_role("button", name="The rules", exact=True)).to_be_visible()
    assert (deck / "rules.md").read_text() == "# Playing\n\nDeal.\n"


def test_a_string_that_overflows_is_marked_and_linked(visit, make_deck, expect):
    pack = (
        "format: 1\nlanguage: pl\nstrings:\n  index:\n    source: I\n    text: " + "Chochlik " * 30
    )
    files = {"templates/main.svg.j2": TEMPLATE, "lang/pl/pack.yaml": pack}
    page = visit(make_deck(GAME.format(cards="[{id: imp, name: Imp, cost: 1}]"), files), "lang=pl")
    page.locator("#open-problems").click()
    page.locator("#problem-list li", has_text="overflow").get_by_role("link").click()
    expect(page.locator("#entry-place")).to_contain_text("index")
    expect(page.locator("#entry-state")).to_have_text("Has an error")
    expect(page.locator(".entry[aria-current=true]")).to_have_attribute("data-state", "error")

    page.locator("#open-problems").click()
    page.locator("#problem-list li", has_text="The title is not").get_by_role("link").click()
    expect(page.locator("#entry-name")).to_have_text("The deck’s title")


def test_a_string_that_only_the_booklet_prints_is_drawn_there(call, make_deck):
    files = {"rules.md": "# Playing\n\n{{ strings.aside }}\n"}
    studio = call(make_deck(deck_yaml("format: 1\nstrings: {aside: Hi}", white=["One."]), files))
    assert studio.draft("strings/aside", text="Hello")["page"] == [2, 4]
    [problem] = studio.draft("strings/aside", text="Hello \ue000")["problems"]
    assert problem["code"] == "missing-glyph"


def test_a_translator_adds_and_removes_forms(visit, deck, expect):
    page = visit(deck, "view=write&lang=pl&entry=cards/why")
    page.get_by_label("Text in Polish").fill("Czemu nie ma ___?")
    page.get_by_label("The blank takes").select_option(label="genitive")
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert "Czemu nie ma ___[gen]?" in (deck / "lang/pl/pack.yaml").read_text("utf-8")

    page.get_by_role("button", name="A warm chair").click()
    page.get_by_label("Genitive form").fill("ciepłego krzesła")
    page.get_by_role("button", name="Add a grammatical form").click()
    page.keyboard.type("Dative\n")
    page.keyboard.insert_text("ciepłemu krzesłu")
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert "dat: ciepłemu krzesłu" in (deck / "lang/pl/pack.yaml").read_text("utf-8")
    page.get_by_role("button", name="Remove the form dat").click()
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")
    pack = (deck / "lang/pl/pack.yaml").read_text("utf-8")
    assert ("gen: ciepłego krzesła" in pack, "dat:" in pack) == (True, False)


def test_a_new_card_is_asked_for_the_field_that_its_template_cannot_do_without(call, make_deck):
    template = TEMPLATE.replace("{{ card.name }} {{ card.cost }}", "{{ colors[card.sky] }}")
    cards = "[{id: imp, name: Imp, sky: ink}]"
    studio = call(make_deck(GAME.format(cards=cards), {"templates/main.svg.j2": template}))
    [problem] = studio.draft("new/main", lore="Tall.", sky="", tags="")["problems"]
    assert problem["message"] == "fill in this card's 'sky'"
