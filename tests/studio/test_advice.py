"""The studio's advice can be followed in the studio, and it says so when it fails."""

from support import write

import deckkit
from deckkit.studio.open_edition import OpenEdition

MAKE = {"ticket": "1", "draft": False}


def test_hints_about_a_translation_name_no_command(studio, deck):
    pack = "format: 1\nlanguage: de\nstrings:\n  blurb: {source: Work, text: Arbeite}\n"
    write(deck, {"lang/de/pack.yaml": pack})
    problems = studio.ask("deck", lang="de")["problems"]
    assert {(each["code"], each["hint"]) for each in problems if not each["card"]} == {
        ("untranslated", "Translate it in the Write view."),
        ("stale", "Check it in the Write view. Saving it there confirms it."),
    }
    named = {each["entry"] for each in problems if not each["card"]}
    assert named == {"title/", "strings/blurb", "rules/playing", "rules/winning"}
    assert all(studio.entry(name, "de") for name in named)


def test_words_that_deckkit_lacks_in_the_decks_language_are_written(
    call, make_deck, plain_templates
):
    yaml = "format: 1\nlanguage: sv\nsets: {white: {cards: [Te.]}}\n"
    studio = call(deck := make_deck(yaml, plain_templates))
    [problem] = studio.ask("problems", parts="cards")["problems"]
    assert problem["hint"] == "Translate it in the Write view."
    assert studio.save(studio.entry(problem["entry"], "sv"), "sv", text="Ark").status_code == 200
    assert deckkit.load(deck).strings[problem["entry"].removeprefix("strings/")].value == "Ark"
    assert problem not in studio.ask("problems", parts="cards")["problems"]


def test_a_missing_file_and_a_guessed_column_are_told_in_the_studios_terms(call, make_deck):
    yaml = "format: 1\nsets:\n  main: {cards: c.csv, back: art/back.png}\n"
    studio = call(make_deck(yaml, {"c.csv": "name,cost\nImp,1\n"}))
    [drawn] = studio.ask("pictures", {"names": [["back", "imp"]]})["pictures"]
    assert [each["hint"] for each in drawn["problems"]] == ["deckkit looked for art/back.png."]
    assert studio.ask("documents/cards")["notes"][0].endswith("which “Start a new deck” can write.")


def test_a_draft_is_offered_only_if_one_can_be_made(call, deck):
    for cards, may_draft in (("[]", False), (f"[{'Long words. ' * 150}]", True)):
        write(deck, {"deck.yaml": f"format: 1\ntitle: T\nsets: {{white: {{cards: {cards}}}}}\n"})
        studio = call(deck)
        assert studio.send("documents/cards", MAKE).json["mayDraft"] is may_draft
        draft = studio.send("documents/cards", MAKE | {"draft": True})
        assert draft.data.startswith(b"%PDF") is may_draft


def test_running_out_of_memory_is_said_at_any_address(visit, deck, expect, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    page = visit(deck)
    with monkeypatch.context() as patch:
        patch.setattr(OpenEdition, "checked", exhausted)
        page.goto(page.url.partition("#")[0] + "no/such/page.html")
        expect(page.locator("#broken")).to_contain_text("ran out of memory")
        expect(page.locator("#open-problems")).to_have_text("Not checked")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#cards .tile")).to_have_count(4)
    expect(page.locator("#broken")).to_be_hidden()


def test_cards_are_chosen_for_reprinting_by_keyboard(visit, deck, expect):
    page = visit(deck, "view=print")
    expect(page.locator("#sheet-total")).to_contain_text("in all")
    page.get_by_text("Reprint some cards").press("Enter")
    expect(page.locator("#reprint-found input")).to_have_count(4)
    for key in ("Tab", "Tab", "ArrowDown", "ArrowDown", "Space"):
        page.keyboard.press(key)
    chosen = page.get_by_role("button", name="Leave out Cold tea.")
    expect(chosen).to_be_visible()
    page.keyboard.press("Tab")
    expect(chosen).to_be_focused()
    page.get_by_role("button", name="Print the whole game instead").press("Enter")
    expect(page.locator("#download-kit")).to_be_focused()
