"""The examples of docs/variants.md, as they print."""

import re
from pathlib import Path

import pytest
from PIL import Image
from support import render, run, text_of, write

import deckkit
from deckkit import resources

PAGE = (Path(__file__).parents[2] / "docs/variants.md").read_text("utf-8")
KINGS = resources.DECKS / "kings-and-peasants"
SKIN, EXPANSION, POLISH = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)
OLD = {
    (0xC4, 0x28, 0x2D),
    (0x8A, 0x1C, 0x28),
    (0x24, 0x52, 0x9A),
    (0x1A, 0x32, 0x63),
    (0xFB, 0xF4, 0xE0),
}
TEAL, VELLUM, GOLD, PORTRAIT = (
    (0x0B, 0x7A, 0x85),
    (0xF3, 0xF6, 0xEE),
    (0xF0, 0xB9, 0x3A),
    (200, 0, 200),
)


@pytest.fixture
def skin(tmp_path):
    folder = write(tmp_path / "admirals", {"deck.yaml": SKIN})
    (folder / "art/hearts").mkdir(parents=True)
    Image.new("RGB", (600, 980), PORTRAIT).save(folder / "art/hearts/k.png")
    return folder


def colors_of(image):
    return {color for count, color in image.getcolors(2**24) if count > 20}


def test_a_skin_is_one_file_and_one_picture(skin):
    built = deckkit.build(
        skin, only="hearts-k,hearts-5,ideas", png=True, pdf=True, parts="cards,rules,box"
    )
    assert built.problems == []
    files = {file.name.replace("-partial", ""): file for file in built.files}
    faces = {
        name: Image.open(files[f"{name}.png"]).convert("RGB")
        for name in ("hearts-k", "hearts-5", "_back-playing")
    }
    pages = [render(files["box-a4.pdf"]), *(render(files["rules.pdf"], page, 8) for page in (0, 5))]
    for image in (*faces.values(), *pages):
        assert not colors_of(image) & OLD
        assert VELLUM in colors_of(image)

    def king_at(x, y):
        return faces["hearts-k"].getpixel((round(x / 25.4 * 300), round(y / 25.4 * 300)))

    # The picture, the frame, the corner that is kept for the index, and the pip.
    assert [king_at(28, 43), king_at(3.4, 43), king_at(9, 10), king_at(6.2, 14.5)] == [
        PORTRAIT,
        GOLD,
        VELLUM,
        TEAL,
    ]
    assert "The Squall" in text_of(files["cards-a4.pdf"])
    rules = text_of(files["rules.pdf"])
    assert "The Deckhand then leads" in rules
    assert "Peasant" not in rules + text_of(files["box-a4.pdf"])
    assert len(re.findall(r"\bKing\b", rules)) == 1  # The rank, after Jack and Queen.


def test_the_polish_booklet_inflects_a_new_name_and_a_bundled_one(skin):
    one_section = re.search(
        r"# Setting Up.*?(?=\n# )", (KINGS / "rules.md").read_text("utf-8"), re.S
    )
    covers = {f"templates/booklet/{name}.svg.j2": "<svg/>" for name in ("cover", "back")}
    write(skin, {"lang/pl/pack.yaml": POLISH, "rules.md": one_section[0], **covers})
    files = deckkit.build(skin, lang="pl", parts="rules").files
    assert "karty Admirała, Chłopa i" in text_of(next(f for f in files if f.name == "rules.pdf"))


def test_a_pack_of_the_booklet_as_it_was_first_worded_is_not_stale(tmp_path):
    rules = (
        "<!-- section: the-decree 2281cb87 -->\n## Het decreet\n\nDe koning vaardigt een wet uit.\n"
    )
    pack = write(tmp_path / "nl", {"pack.yaml": "language: nl", "rules.md": rules})
    result = run("lang", "update", "kings-and-peasants", "nl", "--pack", pack)
    assert "1 translated, 0 stale" in result.output
    assert "STALE" not in (pack / "rules.md").read_text("utf-8")


@pytest.mark.parametrize("language", ["", "lang/hu/", "lang/it/", "lang/pl/"])
def test_no_booklet_spells_out_the_two_names(language):
    text = (KINGS / language / "rules.md").read_text("utf-8")
    prose = re.sub(r"\{\{.*?\}\}|^.*(Jack|Fante|Mugnaio).*", "", text, flags=re.M)
    assert not re.findall(
        r"\b(King|Peasant|Re|Contadino|Król(a|em)?|Chłopa?|Király|Paraszt\w*)\b", prose
    )


def test_the_expansion_is_clean(tmp_path):
    key = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
    assert (
        deckkit.check(write(tmp_path / "hall", {"deck.yaml": EXPANSION, "art/key.svg": key})) == []
    )
