"""`deckkit publish`, read as files and in a browser."""

import html
import re
import zipfile
from pathlib import Path
from urllib.parse import unquote

import pytest
from support import deck_yaml, page_texts, run, write

HOSTILE = '<img src=x onerror="alert(1)"> & </figcaption>'
HEAD = """title: Tea <i>& Cake
strings: {blurb: Pour <b>first</b>.}
selections:
  small: {title: A Small Pot, where: {id: milk}}
"""
RULES = """# Pouring

1. Warm the **pot** <script>alert(1)</script>, as [we](https://example.org/pot) do.

![The milk](card:milk)

| A | Supercalifragilistic | Antidisestablishment |
|---|---|---|
| 1 | 2 | 3 |
"""
FILES = {
    "deck.yaml": deck_yaml(
        HEAD, main=["{id: milk, text: Milk.}", f"{{id: odd, text: '{HOSTILE}'}}"]
    ),
    "rules.md": RULES,
    "lang/pl/pack.yaml": "language: pl\ntitle: Herbata\ncards: {milk: Mleko.}\n",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("publish")
    deck = write(folder / "tea #1", FILES)
    result = run("publish", deck, "--out", folder / "site", "--zip", folder / "site.zip")
    assert result.exit_code == 0, result.output
    return folder / "site"


def test_every_link_leads_to_a_file_of_the_site_and_every_file_is_linked(site):
    linked = {site / "index.html"}
    for page in site.rglob("*.html"):
        addresses = re.findall(r'(?:href|src)="([^"#]+)"', page.read_text("utf-8"))
        linked |= {(page.parent / unquote(html.unescape(each))).resolve() for each in addresses}
    assert linked == {path for path in site.rglob("*") if path.is_file()}
    assert len(list(site.rglob("kit-*.pdf"))) == 2 * 2 * 2 * 2
    with zipfile.ZipFile(site.parent / "site.zip") as archive:
        assert {site / name for name in archive.namelist()} == linked


@pytest.mark.parametrize("width", [320, 1280])
def test_it_works_from_a_folder_without_scripts_on_a_phone_too(site, browser, width):
    page = browser.new_page(java_script_enabled=False, viewport={"width": width, "height": 700})
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto((site / "index.html").as_uri())
    assert page.inner_text("h1") == "Tea <i>& Cake"
    assert page.locator("figcaption").all_inner_texts() == ["Milk.", HOSTILE]
    assert "pot <script>alert(1)</script>, as we (https://example.org/pot)" in page.inner_text(
        "#rules"
    )
    assert page.locator("script").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.evaluate("document.querySelector('.fan img').naturalWidth") > 300

    page.get_by_role("link", name="Polski").click()
    assert page.inner_text("h1") == "Herbata"
    link = page.locator("article", has_text="A Small Pot").locator(".saver", has_text="Letter")
    kit = Path(unquote(link.evaluate("link => link.pathname")))
    assert kit == site / "tea #1-small/pl/kit-letter-ink-saver.pdf"
    assert "Mleko." in " ".join(page_texts(kit))
    megabytes = float(re.search(r"([0-9,]+) MB", link.inner_text())[1].replace(",", "."))
    assert megabytes == pytest.approx(kit.stat().st_size / 1e6, abs=0.1)
    assert [url for url in asked if not url.startswith(site.as_uri())] == []
    page.close()


def test_an_error_leaves_the_site_whole_and_a_change_leaves_nothing_stale():
    write(
        ".",
        {
            "a/deck.yaml": deck_yaml("title: A", main=["Milk."]),
            "b/deck.yaml": deck_yaml("title: B", main=["Jam."]),
        },
    )

    def published():
        result = run("publish", "a", "b", "--out", "site")
        return result.exit_code, {path: path.read_bytes() for path in Path("site").rglob("*.*")}

    _, first = published()
    assert b'href="b/en/index.html"' in first[Path("site/index.html")]
    write("b", {"deck.yaml": deck_yaml("title: B", main=["Jam. " * 900])})
    assert published() == (1, first)
    write("b", {"deck.yaml": deck_yaml("title: B", main=["Pie."])})
    _, second = published()
    assert len(second) == len(first)
    assert second.keys() != first.keys()


def test_an_authors_own_index_is_not_replaced():
    write(".", {"site/index.html": "Mine"})
    assert run("publish", "kings-and-peasants", "--out", "site").exit_code == 2
    assert Path("site/index.html").read_text() == "Mine"


def test_the_page_reads_the_decks_markup_as_the_booklet_does():
    head = "title: A\nicons: i/\nstyles: {k: {font-weight: bold}}\nstrings: {blurb: '*A* :fire:'}"
    rules = 'A [b **c**]{k} :fire: \\:fire: `:fire:` [d](https://e.org "F")\n\n|g|\n|-|\n|1<br>2|\n'
    icon = '<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red"/></svg>'
    deck = deck_yaml(head, main=["text: 'Pay 2:fire:.'"])
    write("a", {"deck.yaml": deck, "rules.md": rules, "i/fire.svg": icon})
    assert run("publish", "a", "--out", "site").exit_code == 0
    page = re.sub(r'<img [^>]*alt="fire"[^>]*>', "🔥", Path("site/index.html").read_text("utf-8"))
    assert "A b <strong>c</strong> 🔥 :fire: <code>:fire:</code> d (https://e.org) (F)" in page
    assert all(words in page for words in ("1<br>2", "Pay 2🔥.", "A fire"))


def test_a_fault_in_the_sites_own_words_is_reported():
    head = "title: A\nstrings: {site-size: '{n, nope'}"
    write("a", {"deck.yaml": deck_yaml(head, main=["Jam."])})
    result = run("publish", "a", "--out", "site")
    assert (result.exit_code, "cannot be filled in" in result.stderr) == (1, True)
    assert not Path("site/index.html").exists()


def test_the_zip_does_not_replace_another_kind_of_file():
    write("a", {"deck.yaml": deck_yaml("title: A", main=["Jam."])})
    assert run("publish", "a", "--zip", "a/deck.yaml").exit_code == 2


@pytest.mark.parametrize(
    ("setting", "remedy"),
    [
        ("box: {depth: 150mm}", "remove the sizes under 'box'"),
        ("card: {size: 200x280mm}", "cards smaller"),
    ],
)
def test_what_is_too_large_for_the_paper_gets_advice_without_the_flags_of_build(setting, remedy):
    write("big", {"deck.yaml": deck_yaml(f"title: Big\n{setting}", main=["Tea."])})
    result = run("publish", "big")
    assert (result.exit_code, remedy in result.stderr, "--" in result.stderr) == (1, True, False)
