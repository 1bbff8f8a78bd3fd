"""Duplicating, moving and removing cards in the studio, and undoing whatever it saved."""

import pytest
from support import write
from workbooks import xlsx

import deckkit
from deckkit import resources
from deckkit.deck.cards import derived_id

expect = pytest.importorskip("playwright.sync_api").expect
LLAMA = derived_id("white", "A llama in a waistcoat.")
SHOWS = """labels => [...document.querySelectorAll("#entry-list .entry")]
    .sort((a, b) => a.offsetTop - b.offsetTop)
    .every((row, at) => row.textContent.startsWith(labels[at] ?? ""))"""


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_every_kind_of_save_is_undone_and_redone_to_the_byte(studio, deck):
    states = [contents(deck)]
    for change in (
        lambda: studio.save(studio.entry(f"cards/{LLAMA}", "pl"), "pl", text="Lama."),
        lambda: studio.save(studio.entry(f"cards/{LLAMA}"), text="Nothing like it."),
        lambda: studio.save(studio.entry("new/black"), text="Who?"),
        lambda: studio.save(studio.entry("title/"), text="Mine"),
        lambda: studio.send("languages", {"tag": "de"}),
        lambda: studio.save(studio.entry("rules/winning", "pl"), "pl", text="# Koniec"),
        lambda: studio.send("cards/remove", {"key": "chair"}),
    ):
        assert change().status_code == 200
        states.append(contents(deck))
    assert studio.ask("actions") == {"undo": "removing 'A warm chair.'", "redo": None}
    for step, wanted in ("undo", states[-2::-1]), ("redo", states[1:]):
        for state in wanted:
            studio.ask(step, {})
            assert contents(deck) == state
        assert studio.send(step, {}).status_code == 400


def test_a_card_that_has_gone_or_comes_with_deckkit_is_left_alone(studio, deck, call):
    write(deck, {"deck.yaml": (deck / "deck.yaml").read_text().replace("A llama", "An emu")})
    before = contents(deck)
    assert studio.send("cards/remove", {"key": LLAMA}).status_code == 409
    assert studio.send("cards/move", {"key": "tea", "to": "why"}).status_code == 400
    assert contents(deck) == before
    bundled = call(resources.DECKS / "kings-and-peasants")
    assert "Make a copy" in bundled.send("cards/move", {"key": "no", "to": "no"}).json["message"]


def test_cards_are_arranged_by_keyboard_and_it_is_all_undone(visit, deck):
    before, page = contents(deck), visit(deck, "view=write&entry=cards/tea")
    text, result = page.locator("#fields textarea").first, page.locator("#action-result")

    def listed(*labels):
        page.wait_for_function(SHOWS, arg=list(labels))
        assert [card.text[:6] for card in deckkit.load(deck).cards_in("white")] == list(labels)

    expect(text).to_have_value("Cold tea.")
    text.fill("Iced tea.")  # What is typed is saved first, and so is in the copy.
    text.press("Control+d")
    expect(result).to_have_text("Duplicated 'Iced tea.'")
    expect(text).to_be_focused()
    page.keyboard.press("Alt+Shift+ArrowUp")
    page.keyboard.press("Alt+Shift+ArrowUp")
    listed("A warm", "Iced t", "A llam", "Iced t")
    page.keyboard.press("Alt+Shift+Home")
    expect(page.get_by_role("button", name="Move up")).to_be_disabled()
    assert deckkit.load(deck).cards[0].id == "tea-2"
    page.keyboard.press("Alt+Shift+Delete")
    expect(result).to_have_text("Removed 'Iced tea.'")
    expect(text).to_have_value("A warm chair.")
    page.keyboard.press("Control+z")
    expect(text).to_have_value("Iced tea.")

    undo = page.get_by_role("button", name="Undo")
    for _ in range(5):
        undo.click()
    expect(undo).to_be_disabled()
    expect(text).to_have_value("Cold tea.")
    assert contents(deck) == before

    write(deck, {"deck.yaml": (theirs := (deck / "deck.yaml").read_text() + "# Theirs.\n")})
    page.get_by_role("button", name="Redo").click()
    expect(result).to_contain_text("deck.yaml has been changed elsewhere")
    assert (deck / "deck.yaml").read_text() == theirs


def test_what_cannot_be_done_is_said_at_the_controls(visit, make_deck):
    sets = "sets:\n  white: {cards: c.xlsx}\n  made: {each: {text: [Ace]}, cards: d.csv}\n"
    book = xlsx(A=[["id", "text"], ["a", "Ale"], ["b", "Beer"]])
    folder = make_deck(sets, {"c.xlsx": book, "d.csv": "text\nCider\n"})
    page = visit(folder, "view=write&entry=cards/a")
    expect(page.locator("#action-reason")).to_contain_text("in your spreadsheet program")
    expect(page.get_by_role("button", name="Move down")).to_be_disabled()
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(page.locator("#fields textarea").first).to_have_value("Beer")
    page.locator("#entry-list").get_by_text("Ace").click()
    expect(page.get_by_role("button", name="Duplicate")).to_be_disabled()
    expect(page.locator("#editor")).to_contain_text("'each' makes this card")


def test_a_made_card_is_removed_and_the_check_that_counted_it_turned_off(visit, make_deck):
    folder = make_deck("sets:\n  white: {each: {text: [Ale, Beer]}}\nchecks:\n  - count: 2\n")
    page = visit(folder, "view=write")
    expect(page.locator("#action-reason")).to_contain_text("lists these cards")
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(page.locator("#broken-checks")).to_contain_text("should have 2")
    page.get_by_role("button", name="Turn its checks off").click()
    expect(page.locator("#broken-checks")).to_be_hidden()
    assert [card.id for card in deckkit.load(folder).cards] == ["beer"]
    assert "# checks:\n#   - count: 2" in (folder / "deck.yaml").read_text()
