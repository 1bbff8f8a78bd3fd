import threading

import pytest

from deckkit.studio import server

DECK = """\
    # The office's own deck.
    format: 1
    title: Office Party
    strings:
      blurb: Work hard  # On the box.
    sets:
      white:
        cards:
          # The furniture.
          - id: chair
            text: A warm chair.  # A favourite.
            keyword: chair
          - A llama in a waistcoat.
          - id: tea
            text: Cold tea.
      black:
        cards: black.yaml
"""
BLACK = """\
    - id: why
      text: Why is ___ late?
"""
POLISH = """\
    format: 1
    language: pl
    cards:
      # Checked twice.
      chair:
        source: A warm chair.
        text: Ciepłe krzesło.  # Not "gorące".
        keyword: krzesło
      tea:
        source: Hot tea.
        text: Gorąca herbata.
"""
RULES = "# Playing\n\nDeal the cards.\n\n# Winning\n\nLaugh last.\n"


@pytest.fixture
def deck(make_deck):
    return make_deck(DECK, {"black.yaml": BLACK, "lang/pl/pack.yaml": POLISH, "rules.md": RULES})


@pytest.fixture
def plain_templates():
    """Cards, covers and box panels with no ornament, which is slow to draw."""
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{}</svg>'
    square = svg.format('<rect x="9" y="9" width="9" height="9"/>')
    words = svg.format(
        '<text x="6" y="9" width="50" height="60" font-size="9pt">{{ card.text }}</text>'
    )
    names = ("white-back", "black-back", "booklet/cover", "booklet/back", "box/front", "box/back")
    plain = dict.fromkeys(names, square) | dict.fromkeys(("white", "black"), words)
    return {f"templates/{name}.svg.j2": text for name, text in plain.items()}


class Caller:
    """Calls the studio as its page does."""

    ORIGIN = "http://127.0.0.1:8352"

    def __init__(self, folder):
        self.client = server.create_app([folder / "deck.yaml"], 8352).test_client()
        self.root = f"/api/decks/{folder.name}/"

    def send(self, path, body=None, headers=None, **query):
        return self.client.open(
            path if path.startswith("/") else self.root + path,
            base_url=self.ORIGIN,
            method="GET" if body is None else "POST",
            json=body,
            query_string={"lang": "en"} | query,
            headers={"Origin": self.ORIGIN} if headers is None else headers,
            buffered=True,
        )

    def ask(self, path, body=None, **query):
        response = self.send(path, body, **query)
        assert response.status_code == 200, response.text
        return response.json

    def entry(self, name, lang="en"):
        found = self.ask("entries", lang=lang)
        entries = {f"{e['part']}/{e['key']}": e for e in found["entries"] + found["new"]}
        return entries[name]

    def save(self, entry, lang="en", **texts):
        fields = {name: {"text": text, "source": None} for name, text, *_ in entry["more"]}
        fields |= {each["name"]: each for each in entry["fields"]}
        changes = {
            name: {"text": text, "was": fields[name]["text"], "source": fields[name]["source"]}
            for name, text in texts.items()
        }
        body = {"part": entry["part"], "key": entry["key"], "changes": changes}
        return self.send("entries", body, lang=lang)

    def draft(self, name, lang="en", **texts):
        part, _, key = name.partition("/")
        return self.ask(
            "draft", {"part": part, "key": key, "texts": texts, "width": 200}, lang=lang
        )

    def key(self, *name, **query):
        return self.ask("pictures", {"names": [name]}, **query)["pictures"][0]["key"]


@pytest.fixture
def call():
    return Caller


@pytest.fixture
def studio(deck):
    return Caller(deck)


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def visit(browser):
    """Serve a deck, and open it. An error in the page's scripts fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    servers, errors = [], []

    def visit(folder, place=""):
        listening = server.listen([folder / "deck.yaml"], 0)
        servers.append(listening)
        threading.Thread(target=listening.serve_forever, args=[0.02], daemon=True).start()
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.goto(f"http://127.0.0.1:{listening.port}/#{place}")
        return page

    yield visit
    context.close()
    for listening in servers:
        listening.app.extensions["studio"].closing.set()
        listening.shutdown()
    assert errors == []
