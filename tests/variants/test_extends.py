"""What a variant inherits, and how it changes that."""

import gzip
import io

import pytest
from PIL import Image
from support import run, text_of, write

import deckkit
from deckkit.files.recoloring import recolored

GREEN, RED = (0, 170, 0), (170, 0, 0)


def png(color):
    file = io.BytesIO()
    Image.new("RGB", (300, 300), color).save(file, "PNG")
    return file.getvalue()


def art_and_square(folder):
    """Return the colours of the placed art and of the template's own square."""
    built = deckkit.build(folder, parts="cards", only="fox", png=True, dpi=72)
    assert built.problems == []
    image = Image.open(next(f for f in built.files if f.name == "fox.png")).convert("RGB")
    return tuple(image.getpixel((image.width * x // 63, image.height * 20 // 88)) for x in (20, 45))


def cards_text(folder):
    built = deckkit.build(folder, parts="cards")
    assert built.problems == []
    return text_of(built.files[0])


def located(problems):
    return [(each.code, each.file, each.line) for each in problems]


def refusal(folder):
    with pytest.raises(deckkit.DeckError) as raised:
        deckkit.load(folder)
    [problem] = raised.value.problems
    return problem


def test_a_variant_that_states_nothing_prints_its_base_and_names_it(base, built_on):
    result = run(
        "build",
        base,
        built_on(),
        *["--lang", "all", "--strict", "--png", "--pdf", "--dpi", "72", "--parts", "cards,rules"],
    )
    assert result.exit_code == 0
    assert "mine extends beasts, in beasts." in result.output
    for name in ("en/png/fox.png", "pl/png/owl.png", "pl/png/_back-beasts.png"):
        images = [Image.open(f"build/{deck}/{name}").tobytes() for deck in ("beasts", "mine")]
        assert images[0] == images[1]
    assert "Rozdaj karty" in text_of("build/mine/pl/rules.pdf")


def test_cards_are_changed_in_place_dropped_and_added(built_on):
    mine = built_on("""
        drop: [owl]
        strings: {motto: Stay home}
        sets:
          beasts:
            cards:
              - {id: yak, name: Yak, text: Hairy., legs: 4}
              - {id: FOX, legs: 3, copies: 2}
    """)
    assert [(c.id, c.copies) for c in deckkit.load(mine).cards] == [
        ("fox", 2),
        ("eel", 1),
        ("yak", 1),
    ]
    assert cards_text(mine).count("Fox Cunning. 3 Stay home") == 2
    assert deckkit.load(mine).strings["blurb"].value == "Three beasts."


def test_a_table_changes_cards_by_its_filled_cells(built_on):
    table = "name,text,legs\nFox,,5\nYak,Hairy.,4\n".replace("name,", "id,", 1).lower()
    deck = deckkit.load(built_on("sets: {beasts: {cards: more.csv}}", {"more.csv": table}))
    assert [(c.id, c.text, c.field_text("legs")) for c in deck.cards[::3]] == [
        ("fox", "Cunning.", "5"),
        ("yak", "hairy.", "4"),
    ]


def test_where_chooses_among_the_inherited_cards(built_on):
    mine = built_on("sets: {beasts: {where: {legs: [2, 4]}, cards: [{id: owl, text: Old.}]}}")
    assert [(c.id, c.text) for c in deckkit.load(mine).cards] == [
        ("fox", "Cunning."),
        ("owl", "Old."),
    ]


@pytest.mark.parametrize("stated", ["", "sets: {white: {cards: white.yaml}}"])
def test_a_file_of_cards_replaces_the_bases(tmp_path, stated):
    write(
        tmp_path / "a", {"deck.yaml": "sets: {white: {cards: white.yaml}}", "white.yaml": "- Tea."}
    )
    mine = write(tmp_path / "b", {"deck.yaml": f"extends: a\n{stated}", "white.yaml": "- Gin."})
    assert [card.text for card in deckkit.load(mine).cards] == ["Gin."]


def test_folders_of_pictures_and_icons_are_merged(tmp_path):
    files = {"scans/a.png": png("red"), "scans/b.png": png("red"), "icons/sun.png": png("red")}
    write(tmp_path / "a", {"deck.yaml": "icons: icons/\nsets: {main: {cards: scans/}}", **files})
    files = {"scans/b.png": png("blue"), "scans/c.png": png("blue"), "moon.png": png("blue")}
    deck = deckkit.load(
        write(tmp_path / "b", {"deck.yaml": "extends: a\nicons: {moon: moon.png}", **files})
    )
    owners = {c.id: deck.files.find(c.template.value).parts[-3] for c in deck.cards}
    assert owners == {"a": "a", "b": "b", "c": "b"}
    assert set(deck.icons) == {"sun", "moon"}


def test_a_restated_colour_recolours_inherited_art_and_loses_its_inks(built_on):
    mine = built_on('colors: {fur: "#00AA00"}')
    assert art_and_square(mine) == (GREEN, GREEN)
    assert deckkit.load(mine).colors["fur"].cmyk is None


def test_each_bases_art_is_recoloured_from_its_own_value(base, built_on):
    art = (base / "art/beast.svg").read_text()
    built_on(
        'colors: {fur: "#123456"}', {"art/beast.svg": art.replace("#a00", "#123456")}, name="b"
    )
    assert art_and_square(built_on('colors: {fur: "#00AA00"}', head="extends: b")) == (GREEN, GREEN)
    own = built_on('colors: {fur: "#00AA00"}', {"art/beast.svg": art}, name="c")
    assert art_and_square(own) == (RED, GREEN)


def test_an_alias_follows_its_colour_and_recolours_nothing(built_on):
    built_on("colors: {accent: $fur}", name="b")
    assert (
        deckkit.load(built_on('colors: {fur: "#0A0"}', head="extends: b")).colors["accent"].hex
        == "#00AA00"
    )
    assert art_and_square(built_on('colors: {accent: "#0A0"}', head="extends: b")) == (RED, RED)
    assert refusal(built_on("colors: {accent: $furr}")).hint == "Did you mean 'fur'?"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("<a fill=\"red\" stroke = '#F00'/>", "<a fill=\"#0000FF\" stroke = '#0000FF'/>"),
        ('<a style="stop-color: rgb(255, 0, 0)"/>', '<a style="stop-color: #0000FF"/>'),
        ("<style>.a{fill:#ff000080}</style>", "<style>.a{fill:#0000FF80}</style>"),
        ('<a href="#f00" fill="url(#f00)">red</a>', None),
        ('<mask id="m"><a fill="red"/></mask>', None),
    ],
)
def test_recolouring_finds_paints_however_they_are_written(before, after):
    for data in (before.encode(), gzip.compress(before.encode())):
        assert recolored(data, {"#FF0000": "#0000FF"}).decode() == (after or before)


def test_a_picture_replaces_an_svg_of_its_stem(built_on):
    assert art_and_square(built_on(files={"art/beast.png": png(GREEN)})) == (GREEN, RED)


def test_each_template_of_a_chain_extends_the_one_that_it_replaces(built_on):
    template = '{% extends "beasts.svg.j2" %}{% block words %}{{ super() }} WORD{% endblock %}'
    built_on(files={"templates/beasts.svg.j2": template.replace("WORD", "second")}, name="b")
    mine = built_on(
        files={"templates/beasts.svg.j2": template.replace("WORD", "third")}, head="extends: b"
    )
    assert "Wise. 2 Run wild second third" in cards_text(mine)


def test_a_problem_points_at_the_file_that_holds_the_line(built_on):
    mine = built_on(
        f"sets:\n  beasts:\n    cards:\n      - id: fox\n        text: {'Long. ' * 300}"
    )
    assert located(deckkit.check(mine, lang="en", parts="cards")) == [
        ("overflow", "mine/deck.yaml", 6)
    ]
    mine = built_on("sets: {beasts: {cards: [{id: yak, name: Yak, text: Hairy.}]}}")
    assert located(deckkit.check(mine, lang="en", parts="cards")) == [
        ("template", "beasts/templates/beasts.svg.j2", 5)
    ]


@pytest.mark.parametrize(
    ("yaml", "files", "code", "hint"),
    [
        ("drop: [foxx]", {}, "orphan", "'fox'"),
        (
            "sets: {beasts: {template: card, cards: [{id: foxx, text: Sly.}]}}",
            {},
            "orphan",
            "'fox'",
        ),
        ("", {"art/Beast.png": png("red")}, "unused-file", "name it art/beast.png"),
        ("", {"art/baest.svg": "<svg/>"}, "unused-file", "name it art/beast.svg"),
    ],
)
def test_a_slip_that_would_change_nothing_is_named(built_on, yaml, files, code, hint):
    problems = deckkit.check(built_on(yaml, files), lang="en", parts="cards")
    [problem] = [each for each in problems if each.file.startswith("mine")]
    assert problem.code == code
    assert hint in problem.hint


def test_spare_and_source_files_are_no_slips(built_on):
    files = dict.fromkeys(
        ("art/beast.png", "art/beast.psd", "art/beast-old.png", "photo.png"), png("red")
    )
    assert deckkit.check(built_on(files=files), lang="en", parts="cards") == []


@pytest.mark.parametrize(
    ("head", "code", "words"),
    [
        *(
            (f"extends: {name}", "outside-deck", "is a path")
            for name in ("../beasts", "/tmp", "..", "a\\b", "beasts/")
        ),
        ("extends: baests", "missing-file", "Did you mean 'beasts'?"),
        (f"expands: {'x' * 5000}", "missing-file", "there is no deck"),
        ("extends: mine", "bad-value", "mine -> mine"),
        ("extends: [beasts]", "bad-value", "should name a deck"),
        ("extends:", "bad-value", "should name a deck"),
        ("expands: beasts\nextends: beasts", "bad-value", "both"),
        ("mark: a.svg\nextends: beasts", "bad-value", "only an expansion"),
        ("drop: [a]\nsets: {a: {cards: [Tea.]}}", "bad-value", "no inherited cards"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_base_is_refused_at_its_line(built_on, head, code, words):
    problem = refusal(built_on(head=head))
    assert located([problem]) == [(code, "mine/deck.yaml", 1)]
    assert words in f"{problem.message} {problem.hint}"


def test_a_circle_and_an_endless_chain_are_refused(built_on):
    built_on(head="expands: mine", name="other")
    assert "mine -> other -> mine" in refusal(built_on(head="extends: other")).message
    for number in range(10):
        last = built_on(
            head=f"extends: {f'd{number - 1}' if number else 'beasts'}", name=f"d{number}"
        )
    assert refusal(last).code == "limit"


def test_a_variant_reads_nothing_beside_its_roots(built_on):
    mine = built_on("icons: {a: ../beasts/art/beast.svg}")
    assert refusal(mine).code == "outside-deck"


def test_a_deck_may_have_the_name_of_the_bundled_deck_that_it_extends(built_on):
    mine = built_on(
        "drop: [joker-2]", head="extends: kings-and-peasants", name="kings-and-peasants"
    )
    assert deckkit.load(mine).count() == 58
    assert run("simulate", mine, "--games", 2).exit_code == 0


@pytest.mark.parametrize(
    ("option", "name"),
    [
        ("--extends", "beasts"),
        ("--expands", "gentlemens-cards"),
        ("--expands", "kings-and-peasants"),
    ],
)
def test_new_starts_a_clean_deck_on_a_base(base, option, name):
    assert run("new", "mine", option, name).exit_code == 0
    result = run("check", "mine", "--strict", "--parts", "cards")
    assert result.exit_code == 0, result.output


def test_the_examples_in_a_new_variant_work(base):
    run("new", "mine", "--extends", "beasts")
    file = base.parent / "mine/deck.yaml"
    lines = file.read_text("utf-8").splitlines()
    examples = [line[2:] if line[:2] == "# " and not line[2].isupper() else line for line in lines]
    file.write_text("\n".join(examples[:-1]), "utf-8")
    assert "Eel New words." in cards_text(file.parent)
    file.write_text("\n".join([*lines, examples[-1]]), "utf-8")
    assert "Eel" not in cards_text(file.parent)


@pytest.mark.parametrize(
    "options",
    [
        ["--extends", "nothing"],
        ["--expands", "../beasts"],
        ["--extends", "beasts", "--from", "party"],
    ],
)
def test_new_refuses_a_wrong_base_and_writes_nothing(base, options):
    assert run("new", "mine", *options).exit_code == 2
    assert not (base.parent / "mine").exists()


def test_a_reworded_answer_needs_a_keyword_of_its_own(built_on):
    built_on(
        "sets: {white: {cards: [{id: a, text: Tea., keyword: tea}]}}",
        head="rules: gentlemens-cards",
        name="b",
    )
    mine = built_on("sets: {white: {cards: [{id: a, text: Gin.}]}}", head="extends: b")
    assert located(deckkit.check(mine, parts="cards")) == [("bad-keyword", "mine/deck.yaml", 2)]
