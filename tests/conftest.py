import os
import shutil

import pytest
from support import write

import deckkit
from deckkit import starters


def pytest_addoption(parser):
    parser.addoption(
        "--renew-references",
        action="store_true",
        help="Replace the pictures in tests/reference that no longer match.",
    )


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory):
    """No test, shared fixture or lingering server uses the user's cache or settings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKKIT_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("DECKKIT_CONFIG", str(tmp_path_factory.mktemp("settings")))
        yield


@pytest.fixture(autouse=True)
def _own_surroundings(tmp_path, monkeypatch):
    """Every test works in an empty folder, with A4 paper and no saved settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("DECKKIT_CONFIG", str(tmp_path / "settings"))


@pytest.fixture
def make_deck(tmp_path):
    """Write a deck from its deck.yaml and {path: content} of any other files."""
    return lambda yaml, files=None: write(tmp_path / "deck", {"deck.yaml": yaml, **(files or {})})


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    """Return the folder of a bundled deck's English A4 build, which is made once."""
    out = tmp_path_factory.mktemp("bundled")

    def built(name):
        if not (out / name).exists():
            assert deckkit.build(name, out=out, paper="a4").problems == []
        return out / name / "en"

    return built


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = os.environ.get("DECKKIT_BROWSER") or next(
        filter(None, map(shutil.which, names)), None
    )
    if not program:
        pytest.skip("there is no Chromium: install it, or give its path in DECKKIT_BROWSER")
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    api.expect.set_options(timeout=30_000)
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def kings_without_art(make_deck):
    """Kings & Peasants with plain cards and covers, since its art is slow to draw."""
    names = ("playing", "rank", "joker", "back", "booklet/cover", "booklet/back")
    square = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="99" height="99"/></svg>'
    plain = {f"templates/{name}.svg.j2": square for name in names}
    return make_deck("format: 1\nextends: kings-and-peasants\n", plain)


@pytest.fixture
def quick_games(tmp_path):
    """Copies that stand in for the bundled games by name: with plain pictures, or few cards."""
    kings, party = tmp_path / "kings-and-peasants", tmp_path / "gentlemens-cards"
    for folder in (kings, party):
        starters.copy(folder.name, folder)
    for number, file in enumerate(sorted(kings.glob("art/*/*.svg"))):
        root = file.read_text("utf-8").partition(">")[0]
        file.write_text(f'{root}><circle cx="9" cy="9" r="1.{number:02}"/></svg>', "utf-8")
    shutil.rmtree(party / "lang")
    for file, count in ((party / "white.yaml", 40), (party / "black.yaml", 10)):
        file.write_text("\n- ".join(file.read_text("utf-8").split("\n- ")[:count]), "utf-8")
    settings = party / "deck.yaml"
    settings.write_text(settings.read_text("utf-8").replace("3-15", "3"), "utf-8")
