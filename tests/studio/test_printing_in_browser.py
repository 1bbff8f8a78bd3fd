"""A fan's whole job in the Print view, in a real browser."""

import pytest
from support import text_of, write


@pytest.fixture
def deck(deck, plain_templates):
    return write(deck, plain_templates)


def append(file, text):
    file.write_text(file.read_text("utf-8") + text, "utf-8")


def download(page, button):
    with page.expect_download() as made:
        page.get_by_role("button", name=button).click()
    return made.value.suggested_filename, text_of(made.value.path())


def test_a_fan_lines_up_the_printer_prints_and_reprints(visit, deck, tmp_path, expect):
    append(deck / "deck.yaml", "selections:\n  few: {title: A Few, without: {id: tea}}\n")
    page = visit(deck, "view=print")
    view = page.locator("#print")
    view.get_by_label("Paper").select_option("letter")
    view.get_by_text("Line up the backs").click()
    assert download(page, "Download the test sheet")[0] == "calibration-letter.pdf"
    view.get_by_label("Offset X").fill("1,5")
    view.get_by_label("Offset Y").fill("−0.75")
    view.get_by_label("printer’s name").fill("Laser")
    page.keyboard.press("Enter")
    expect(view).to_contain_text("Saved as “laser”")
    assert "offset: 1.5,-0.75" in (tmp_path / "settings/printers/laser.yaml").read_text()

    view.get_by_role("radio", name="turned by hand").check()
    view.get_by_label("Card stock").select_option("sleeved")
    view.get_by_label("Selection").select_option(label="A Few")
    name, words = download(page, "Download the kit")
    assert name == "deck-few-en-kit-letter.pdf"
    assert "sleeves" in words
    assert "A warm chair." in words
    assert "Cold tea." not in words
    assert download(page, "the backs PDF")[0] == "deck-few-en-cards-letter-manual-backs.pdf"

    view.get_by_text("Reprint a spoilt sheet").click()
    view.get_by_label("Sheet", exact=True).select_option(label="Cards, sheet 2 of 2")
    name, words = download(page, "Download the sheet")
    assert name == "deck-few-en-cards-letter-manual-sheet-2.pdf"
    assert words.count("Sheet 2 of 2") == 2

    view.get_by_text("Reprint some cards").click()
    view.get_by_role("searchbox").fill("llama")
    expect(view.locator("#reprint-found li")).to_have_count(1)
    view.get_by_role("checkbox", name="A llama in a waistcoat.").check()
    expect(page.locator("#sheet-total")).to_have_text("1 sheet to reprint")
    words = download(page, "the cards PDF")[1]
    assert "llama" in words
    assert "chair" not in words

    # Another studio, on another port, after the printer and the selection have gone.
    page.close()
    (tmp_path / "settings/printers/laser.yaml").unlink()
    (deck / "deck.yaml").write_text((deck / "deck.yaml").read_text().replace("few:", "some:"))
    page = visit(deck, "view=sheets")
    view = page.locator("#sheets")
    expect(view.get_by_label("Paper")).to_have_value("letter")
    expect(view.get_by_label("Layout")).to_have_value("manual")
    expect(view).to_contain_text("1 card on 1 sheet")
    expect(view).to_contain_text("Sheet 1, backs")
    expect(view).to_contain_text("There is no saved printer 'laser' any more.")
    expect(view).to_contain_text("There is no selection 'few' any more.")
    view.get_by_role("link", name="Change that in Print").click()
    page.get_by_role("button", name="the cards PDF").click()
    expect(page.locator("[data-document=cards]")).to_contain_text("First mend the choice")
    page.get_by_role("button", name="Do without them").click()
    page.get_by_role("button", name="Print the whole game instead").click()
    assert "Cold tea." in download(page, "the cards PDF")[1]


def test_a_download_answers_to_what_the_page_shows(visit, deck, tmp_path, expect):
    append(deck / "deck.yaml", "box: {depth: 30mm}\n")
    write(tmp_path / "settings", {"printers/inkjet.yaml": "format: 1\noffset: 1,2\n"})
    page = visit(deck, "view=print")
    view, made = page.locator("#print"), page.locator("#print a[download]")
    expect(page.locator("#sheet-total")).to_contain_text("in all")
    with page.expect_download() as first:
        page.evaluate("""() => {
            const menu = document.querySelector("#print-language");
            menu.value = "pl";
            menu.dispatchEvent(new Event("change", { bubbles: true }));
            document.querySelector("[data-document=cards] button").click();
        }""")
    assert "Ciepłe krzesło." in text_of(first.value.path())
    expect(made).to_have_count(1)
    append(deck / "black.yaml", "- Who is ___?\n")
    expect(made).to_have_count(0)
    download(page, "the cards PDF")
    view.get_by_label("Paper").select_option("a5")
    expect(made).to_have_count(0)

    expect(view.locator("[data-document=box]")).to_contain_text("larger paper with “Paper: A4”")
    view.get_by_text("Line up the backs").click()
    view.get_by_label("Saved printer").select_option("inkjet")
    expect(view.get_by_label("Offset Y")).to_have_value("2")
    expect(view.get_by_label("Paper")).to_have_value("a5")

    page.get_by_role("button", name="1 error").click()
    expect(page.locator("#problems")).to_contain_text("“Parts: Cards and booklet”")
    expect(page.locator("#broken")).to_be_hidden()  # No file is broken, and the row says why.
    page.keyboard.press("Escape")
    view.get_by_text("More choices").click()
    view.get_by_label("Parts").select_option(label="Cards and booklet")
    expect(page.locator("#open-problems")).not_to_contain_text("error")
    assert download(page, "Download the kit")[0] == "deck-pl-kit-a5-cards-rules.pdf"
