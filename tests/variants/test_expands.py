"""An expansion: its base's backs, its own cards, and its mark."""

import pytest
from PIL import Image, ImageChops
from support import characters, render, run, text_of

import deckkit

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0,0h2v2H0z" fill="{}"/></svg>'
YAK = "sets: {beasts: {cards: [{id: yak, name: Yak, text: Hairy., legs: 4}]}}\n"
PARTY = "expands: gentlemens-cards"


def has_mark(image):
    return (255, 0, 255) in {color for _, color in image.getcolors(2**20)}


def pictures(folder, **options):
    built = deckkit.build(folder, parts="cards", png=True, dpi=100, **options)
    return {f.stem: Image.open(f).convert("RGB") for f in built.files if f.suffix == ".png"}


@pytest.mark.parametrize("options", [{"lang": "pl"}, {"ink_saver": True}])
def test_its_backs_are_its_bases_whatever_it_restyles(base, built_on, options):
    files = {"templates/back.svg.j2": "<svg/>", "art/divider.svg": DOT.format("red")}
    first = built_on(
        f'title: More\ncolors: {{ground: "#004400"}}\n{YAK}', files, head="expands: beasts"
    )
    second = built_on(YAK, head="expands: mine", name="second")
    third = built_on("title: Other", head="extends: mine", name="third")
    theirs = pictures(base, only="fox", **options)["_back-beasts"].tobytes()
    for deck in (first, second, third):
        own = pictures(deck, **options)
        assert set(own) == {"yak", "_back-beasts"}
        assert own["_back-beasts"].tobytes() == theirs


def test_it_has_a_box_of_its_own_and_a_booklet_only_with_its_own_rules(built_on):
    mine = built_on("title: Extra\nsets: {white: {cards: [Tea.]}}", head=PARTY)
    built = deckkit.build(mine)
    files = {file.name: file for file in built.files}
    assert built.problems == []
    assert "rules.pdf" not in files
    box = text_of(files["box-a4.pdf"])
    assert all(words in box for words in ("Extra", "An expansion", "1 White card"))
    (mine / "rules.md").write_text("# More\n\nShuffle these in.")
    assert "Shuffle these in." in text_of(
        next(f for f in deckkit.build(mine, parts="rules").files if f.name == "rules.pdf")
    )


def test_its_cards_are_still_held_to_the_rules(built_on):
    mine = built_on("players: 3-15\nsets: {white: {cards: [Some ___.]}}", head=PARTY)
    assert [each.code for each in deckkit.check(mine, parts="cards")] == ["stray-blank"]


def test_a_back_of_its_own_is_printed_and_is_a_warning_on_the_bases_set(built_on):
    sets = "sets: {NAME: {back: own.svg, template: card, cards: [Tea.]}}"
    for name, codes in (("beasts", ["marked-back"]), ("events", [])):
        mine = built_on(
            sets.replace("NAME", name), {"own.svg": DOT.format("blue")}, head="expands: beasts"
        )
        assert [
            p.code for p in deckkit.check(mine, parts="cards") if p.code != "cropped-picture"
        ] == codes
        assert pictures(mine)[f"_back-{name}"].getpixel((100, 100)) == (0, 0, 255)


@pytest.mark.parametrize(
    ("head", "sets"),
    [
        (
            PARTY,
            f"{{white: {{cards: [{{text: {'A long answer. ' * 12}, keyword: long}}]}}, black: {{cards: [___ and ___.]}}}}",
        ),
        (
            "expands: kings-and-peasants",
            f"{{playing: {{cards: [{{id: a, suit: clubs, rank: 10}}]}}, table: {{cards: [{{id: b, template: rules, title: More Rules, text: {'Many words. ' * 60}}}]}}}}",
        ),
    ],
    ids=["party", "kings"],
)
def test_the_mark_is_on_every_front_and_clear_of_its_words(built_on, head, sets):
    files = {"dot.svg": DOT.format("#FF00FF")}
    built = deckkit.build(
        built_on(f"mark: dot.svg\nsets: {sets}", files, head=head),
        png=True,
        pdf=True,
        dpi=100,
        parts="cards",
    )
    assert built.problems == []
    for file in (each for each in built.files if each.suffix == ".png"):
        assert has_mark(Image.open(file).convert("RGB")) != file.stem.startswith("_back")
    pdf = built.files[0]
    sheet = render(pdf, 0, 4)
    assert has_mark(sheet)
    for character, x, y in characters(pdf):
        around = sheet.crop([round(4 * each) for each in (x - 1.5, y - 1.5, x + 1.5, y + 1.5)])
        assert character.isspace() or not has_mark(around)


def test_the_mark_moves_to_a_free_place_and_warns_when_there_is_none(built_on):
    def expansion(corners):
        words = "".join(f'<text x="{x}" y="{y}" font-size="9pt">88</text>' for x, y in corners)
        files = {"dot.svg": DOT.format("white"), "templates/a.svg.j2": f"<svg>{words}</svg>"}
        return built_on(
            "mark: dot.svg\nsets: {a: {cards: [{id: a}]}}", files, head="expands: beasts"
        )

    corners = [(4, 84), (56, 84), (4, 7), (56, 7)]
    left, top, _, bottom = ImageChops.invert(
        pictures(expansion(corners[:1]))["a"].crop((100, 0, 248, 346))
    ).getbbox()
    assert (left > 100, top > 300, bottom - top > 16) == (
        True,
        True,
        True,
    )  # A pale mark has a dark disc.
    assert deckkit.check(expansion(corners), parts="cards") == []
    edges = [
        (x, y) for x in range(4, 57, 4) for y in range(7, 85, 7) if x in (4, 56) or y % 77 == 7
    ]
    assert [(p.code, p.line, p.card) for p in deckkit.check(expansion(edges), parts="cards")] == [
        ("hidden-text", 2, "a")
    ]


def test_the_mark_does_not_cover_a_pip(built_on):
    pips = "".join(f'<circle cx="{x}" cy="{y}" r="2"/>' for x in (6, 57) for y in (6, 82))
    files = {"dot.svg": DOT.format("#FF00FF"), "templates/a.svg.j2": f"<svg>{pips}</svg>"}
    mine = built_on("mark: dot.svg\nsets: {a: {cards: [{id: a}]}}", files, head="expands: beasts")
    front = pictures(mine)["a"]
    per_mm = front.width / 63
    assert has_mark(front)
    for x, y in [(6, 6), (57, 6), (6, 82), (7.5, 82), (57, 82)]:
        assert front.getpixel((x * per_mm, y * per_mm)) == (0, 0, 0)


def test_one_card_with_a_back_of_its_own_is_marked(built_on):
    cards = "[{id: a, text: Tea.}, {id: b, text: Gin., back: card}]"
    mine = built_on(f"sets: {{beasts: {{template: card, cards: {cards}}}}}", head="expands: beasts")
    assert [(p.code, p.card) for p in deckkit.check(mine, parts="cards")] == [("marked-back", "b")]


@pytest.mark.parametrize("name", ["back", "beasts-back"])
def test_a_template_for_a_back_that_the_base_draws_is_unused(built_on, name):
    files = {f"templates/{name}.svg.j2": DOT.format("blue")}
    for cards, codes in [("beasts: {", ["unused-file"]), (f"events: {{back: {name}, ", [])]:
        sets = f"sets: {{{cards}template: card, cards: [Tea.]}}}}"
        mine = built_on(sets, files, head="expands: beasts")
        assert [p.code for p in deckkit.check(mine, parts="cards")] == codes


def test_a_missing_mark_is_reported_once(built_on):
    mine = built_on("mark: key.svg\nsets: {white: {cards: [Tea., Gin.]}}", head=PARTY)
    assert [(p.code, p.line) for p in deckkit.check(mine, parts="cards")] == [("missing-file", 2)]


def test_it_is_played_with_its_base_and_exported_without(built_on):
    mine = built_on("sets: {black: {cards: [Who brought ___ to the hall?]}}", head=PARTY)
    assert run("simulate", mine, "--games", 2, "--players", 4).exit_code == 0
    dealt = run("deal", mine, "--count", 3, "--seed", 1).output.splitlines()
    assert len(set(dealt)) == 3
    assert all(line.startswith("Who brought") and "___" not in line for line in dealt)
    assert "Wrote 1 card " in run("export", mine, "--out", "out.csv").output
