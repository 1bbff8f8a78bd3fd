"""Remake the picture of the studio, in Chromium: `make pictures`."""

import shutil
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from deckkit import starters
from deckkit.studio import server

DECK = "kings-and-peasants"


def main(folder: Path) -> None:
    starters.copy(DECK, folder)
    studio = server.listen([folder / "deck.yaml"], 0)
    threading.Thread(target=studio.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 820})
        page.goto(f"http://{server.HOST}:{studio.port}/#view=write&lang=it&entry=cards/king")
        for ready in ("#open-problems[aria-busy=false]", "#verdict .fits", "#progress li"):
            page.wait_for_selector(ready, timeout=120_000)
        page.wait_for_timeout(3000)  # For the languages' bars.
        page.screenshot(path=Path(__file__).with_name("studio.png"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        main(Path(home) / DECK)
