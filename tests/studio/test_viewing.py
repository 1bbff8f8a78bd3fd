"""The views say what is true: of broken files, shared faults, searches and addresses."""

import pytest
from support import write

DECK = """\
    format: 1
    title: Farm
    sets:
      folk:
        template: folk.svg.j2
        back: back.svg.j2
        each:
          suit: [hearts]
          rank: [k, 7]
        cards:
          - Chłop, **smørrebrød**, i Straße.
          - Æsop’s kırmızı đồng.
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">\n{}\n</svg>'
WORDS = """<text x="6" y="9" width="50" height="60" font-size="9pt">{{ card.text }}
{% if card.text %}{% else %}Harvest{% endif %}</text>"""
GOOD = {
    "templates/folk.svg.j2": SVG.format(WORDS),
    "templates/back.svg.j2": SVG.format(
        '<image href="art/sun.svg" x="9" y="9" width="40" height="40"/>'
    ),
    "art/sun.svg": SVG.format('<circle cx="30" cy="40" r="20" fill="gold"/>'),
    "rules.md": "# Playing\n\nDeal the cards.\n",
}


@pytest.fixture
def farm(make_deck):
    return make_deck(DECK, GOOD)


def test_search_names_and_addresses(visit, farm, expect):
    page = visit(farm, "view=nowhere&deck=none&lang=xx&closeup=gone")
    tiles, closeup = page.locator("#cards .tile"), page.locator("#closeup")
    expect(tiles).to_have_count(4)
    hashed = tiles.nth(2).get_attribute("data-card")
    for words, found in {
        "chlop smorrebrod, strasse": ["Chłop"],
        "aesop's KIRMIZI dong": ["Æsop"],
        "harvest": ["King of Hearts", "7 of Hearts"],
        hashed[-6:]: [],
    }.items():
        page.locator("#card-search").fill(words)
        expect(tiles).to_have_count(len(found))
        expect(tiles).to_contain_text(found)
    page.locator("#card-search").fill("")

    tiles.first.click()
    page.keyboard.press("ArrowRight")
    page.go_back()
    expect(closeup).to_be_hidden()
    page.go_forward()
    page.reload()
    expect(closeup.locator("h2")).to_have_text("7 of Hearts")
    page.keyboard.press("Escape")
    expect(tiles.nth(1)).to_be_focused()
    assert "closeup=hearts" not in page.url


def test_a_shared_fault_is_told_once_and_flags_every_card(visit, farm, expect):
    page = visit(farm, "view=sheets")
    pictures, banner = page.locator("#sheets img[src]"), page.locator("#broken")
    expect(pictures).to_have_count(2)
    backs = pictures.last.get_attribute("src")

    (farm / "art/sun.svg").unlink()
    expect(page.locator("#sheets .undrawn")).to_have_count(1)
    assert pictures.last.get_attribute("src") == backs
    for view in ("Sheets", "Booklet", "Box", "Write", "Cards"):
        page.get_by_role("link", name=view, exact=True).click()
        expect(banner).to_contain_text("sun.svg")
        expect(page.locator("li.error:visible")).to_have_count(1)
    page.get_by_label("Problem", exact=True).select_option("missing-file")
    expect(page.locator("#cards .tile[data-state=error]")).to_have_count(4)

    write(farm, GOOD)
    expect(banner).to_be_hidden()
    expect(page.locator("#no-cards")).to_have_text("No card matches.")

    page.route("**/problems?*", lambda _: None)  # The check never ends.
    write(farm, {"rules.md": "# Playing\n\nShuffle.\n"})
    expect(page.locator("#no-cards")).to_have_text("Looking through the cards…")


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("templates/folk.svg.j2", "<svg><g></svg>"),
        ("deck.yaml", DECK + "    fonts: {body: x.ttf}\n"),
    ],
    ids=["template", "font"],
)
def test_write_tells_a_broken_file_once_beside_its_card(visit, farm, expect, name, damage):
    page = visit(farm)
    page.goto(page.url.partition("#")[0] + "write")
    expect(page.locator("#draft img")).to_be_visible()
    write(farm, {name: damage})
    expect(page.locator("#broken")).to_contain_text(name)
    expect(page.locator("#verdict")).to_have_attribute("aria-busy", "false")
    expect(page.locator("li.error:visible")).to_have_count(1)
    expect(page.locator("#draft img")).to_be_visible()


def test_a_check_that_ends_while_another_deck_opens_is_dropped(visit, deck, expect):
    write(deck.parent / "farm", {"deck.yaml": "title: Farm\nsets: {folk: {cards: [Hen]}}\n"})
    page = visit(deck)
    page.wait_for_selector("#open-problems[aria-busy=false]")

    def held(address, script):
        """Run a script, and return the request that it leads to, unanswered."""
        routes = []
        page.route(address, lambda route: routes.append(route))
        page.evaluate(script)
        for _ in range(1500):
            if routes:
                return routes[0]
            page.wait_for_timeout(20)
        pytest.fail(f"nothing asked for {address}")

    check = held("**/problems?*", "setTimeout(() => location.reload())")
    load = held("**/farm/deck?*", "location.hash = 'deck=farm'")
    check.fulfill(json={"problems": [], "cards": {}})
    page.wait_for_timeout(100)
    load.continue_()
    expect(page.locator("#title")).to_have_text("Farm")
