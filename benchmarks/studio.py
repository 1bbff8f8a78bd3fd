"""Time the studio in Chromium, for docs/performance.md."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from deckkit import starters

CLUB, KINGS = "gentlemens-cards", "kings-and-peasants"
DOT = '<circle cx="2" cy="2.{}" r="1"/></svg>'
ART_SIZE = 'width="{{ width }}" height="{{ height }}"/>'
SECTION = "a-round-played-out"
EVERY_VIEW = ("cards", "sheets", "booklet", "box")
# The deck, the views that show the change, the file, what is replaced in it, and by what.
SAVES = [
    (CLUB, ["cards", "sheets"], "white.yaml", "text: Gout.", "text: Gout {}."),
    (CLUB, ["cards&lang=pl"], "lang/pl/pack.yaml", "text: Podagra.", "text: Podagra {}."),
    (CLUB, ["booklet"], "rules.md", "Black cards ask", "Black cards ask {}"),
    (CLUB, EVERY_VIEW, "deck.yaml", "#B8924A", "#B8924{}"),
    (CLUB, EVERY_VIEW[:3], "art/mark.svg", "</svg>", DOT),
    (CLUB, EVERY_VIEW[:3], "templates/card.svg.j2", "<image ", '<circle r="2.{}"/><image '),
    (KINGS, ["cards", "sheets"], "deck.yaml", "index-k: K", "index-k: K{}"),
    (KINGS, ["booklet"], "rules.md", "Be the first", "Be {} the first"),
    (KINGS, ["cards", "sheets"], "art/hearts/k.svg", "</svg>", DOT),
    (KINGS, EVERY_VIEW, "art/hearts/pip.svg", "</svg>", DOT),
    (KINGS, EVERY_VIEW, "templates/playing.svg.j2", 'y="11.7"', 'y="11.{}"'),
    (KINGS, EVERY_VIEW, "templates/vellum.svg.j2", ART_SIZE, 'width="5{}" height="87"/>'),
]
# Notes when each picture or draft arrives, and when each key is typed.
WATCH = """
window.drawn = []; window.typed = [];
addEventListener("input", () => typed.push(Date.now()), true);
new MutationObserver((changes) => {
  if (changes.some(({target: t}) => t.matches("deck-picture, #draft") && t.isConnected))
    drawn.push(Date.now());
}).observe(document, {childList: true, subtree: true});
"""
SCROLL = """async () => {
  const times = [];
  for (let frame = 0; frame < 300; frame++) {
    document.querySelector("#card-grid").scrollTop += 60;
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}"""


def settle(page):
    page.wait_for_selector("#open-problems[aria-busy=false]", timeout=60_000)
    page.wait_for_timeout(1000)


def tell(what, times):
    print(f"{what}: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms", flush=True)


def saves(page, file, old, new):
    """Return the times from each save until every picture on screen is final."""
    text, times = file.read_text("utf-8"), []
    for number in range(1, 6):
        page.evaluate("drawn.length = 0")
        began = time.time() * 1000
        file.write_text(text.replace(old, new.format(number), 1), "utf-8")
        while not page.evaluate("drawn.length && Date.now() - drawn.at(-1) > 800"):
            if time.time() * 1000 - began > 30_000:
                sys.exit(f"Saving {file.name} changed no picture. Bring SAVES up to date.")
            page.wait_for_timeout(300)
        times.append(page.evaluate("drawn.at(-1)") - began)
    file.write_text(text, "utf-8")
    return times


def typing(page):
    page.locator("textarea").first.press("Control+End")
    page.evaluate("drawn.length = typed.length = 0")
    for count, key in enumerate(" and then a few more words", 1):
        page.keyboard.type(key)
        while page.evaluate("drawn.length") < count:
            page.wait_for_timeout(150)
    return page.evaluate("typed.map((time, index) => drawn[index] - time)")


def measure(page, address, decks):
    def visit(place):
        page.goto("about:blank")
        page.goto(f"{address}#{place}")
        settle(page)

    page.on("dialog", lambda dialog: dialog.accept())
    page.add_init_script(WATCH)
    kings = f"deck={KINGS}&lang=it"
    for place in (f"deck={CLUB}&lang=pl", kings, f"{kings}&entry=rules/{SECTION}", "deck=large"):
        visit(f"{place}&view=write")
        tell(f"A key to its card, {place}", typing(page))
    visit("deck=large")
    tell("A frame, scrolling through 5,000 cards", page.evaluate(SCROLL))
    for deck, views, name, old, new in SAVES:
        for view in views:
            visit(f"deck={deck}&view={view}")
            tell(f"{deck}/{name} to {view}", saves(page, decks / deck / name, old, new))


def main(home):
    os.environ.update(DECKKIT_CONFIG=str(home / "settings"), DECKKIT_CACHE=str(home / "cache"))
    for name in (CLUB, KINGS):
        starters.copy(name, home / "decks" / name)
    (home / "decks/large").mkdir()
    lines = "".join(f"      - Card {n}{', and so on' * (n % 9)}.\n" for n in range(5000))
    (home / "decks/large/deck.yaml").write_text(f"format: 1\nsets:\n  white:\n    cards:\n{lines}")
    command = [sys.executable, "-m", "deckkit", "studio", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                measure(page, server.stdout.readline().strip(), home / "decks")
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
