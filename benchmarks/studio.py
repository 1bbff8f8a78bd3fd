"""Time the studio in Chromium, for docs/studio.md."""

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
# The view, the file, what is replaced in it, and by what.
SAVES = [
    (f"deck={CLUB}", "white.yaml", "text: Gout.", "text: Gout {}."),
    (f"deck={CLUB}&lang=pl", "lang/pl/pack.yaml", "text: Podagra.", "text: Podagra {}."),
    (f"deck={CLUB}", "templates/card.svg.j2", "<image ", '<circle cx="9" cy="2{}" r="3"/><image '),
    (f"deck={KINGS}", "deck.yaml", "index-k: K", "index-k: K{}"),
    (f"deck={KINGS}", "art/hearts/k.svg", "</svg>", '<circle cx="20" cy="2{}" r="9"/></svg>'),
    (f"deck={KINGS}", "art/hearts/pip.svg", "</svg>", '<circle cx="2" cy="2.{}" r="1"/></svg>'),
    (f"deck={CLUB}", "art/mark.svg", "</svg>", '<circle cx="2" cy="2.{}" r="1"/></svg>'),
    (f"deck={KINGS}", "templates/playing.svg.j2", 'y="11.7"', 'y="1{}"'),
    (f"deck={KINGS}&view=booklet", "rules.md", "Be the first", "Be {} the first"),
]
# Notes when each picture or draft arrives, whether it shows a change, and when each key is typed.
WATCH = """
window.drawn = []; window.changed = []; window.typed = [];
addEventListener("input", () => typed.push(Date.now()), true);
new MutationObserver((changes) => {
  const shown = changes.filter(({target: t}) => t.matches("deck-picture, #draft") && t.isConnected);
  const key = ([image]) => image?.src?.split("?")[0];
  if (shown.length) drawn.push(Date.now());
  if (shown.some((each) => key(each.addedNodes) !== key(each.removedNodes)))
    changed.push(Date.now());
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
    text, firsts, lasts, finished = file.read_text("utf-8"), [], [], []
    for number in range(1, 6):
        page.evaluate("drawn.length = changed.length = 0")
        began = time.time() * 1000
        file.write_text(text.replace(old, new.format(number), 1), "utf-8")
        while not page.evaluate("drawn.length && Date.now() - drawn.at(-1) > 800"):
            if time.time() * 1000 - began > 30_000:
                sys.exit(f"Saving {file.name} changed no picture. Bring SAVES up to date.")
            page.wait_for_timeout(200)
        drawn, changed = page.evaluate("[drawn, changed]")
        firsts.append(changed[0] - began)
        lasts.append(changed[-1] - began)
        finished.append(drawn[-1] - began)
    tell(f"{file.name} to the first picture", firsts)
    tell(f"{file.name} to the last picture", lasts)
    tell(f"{file.name} to the last fine picture", finished)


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
    for place in (f"deck={CLUB}&lang=pl", f"deck={KINGS}&lang=it", "deck=large"):
        visit(f"{place}&view=write")
        tell(f"A key to its card, {place}", typing(page))
    visit("deck=large")
    tell("A frame, scrolling through 5,000 cards", page.evaluate(SCROLL))
    for place, name, old, new in SAVES:
        visit(place)
        saves(page, decks / place.split("&")[0].removeprefix("deck=") / name, old, new)


def main(home):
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
