"""What an author wrote to no effect is named once, and what is merely spare is left in peace."""

import pytest
from support import PARTY, deck_yaml, run, text_of, write

import deckkit
from deckkit.compose import unused
from deckkit.templates.environment import Templates

BOX = '<text x="5" y="5" width="50" height="20"{}>{}</text>'
FRONT = "<svg>" + BOX.format("", "{{ card.text }} {{ card.cost }}") + "</svg>"
BACK = "<svg>" + BOX.format("", "Imps") + "</svg>"
OWN = {"templates/imps.svg.j2": FRONT}
CHILD = '{% extends "card.svg.j2" %}\n'
DOT = '<circle cx="50" cy="15" r="1"/>'


def unused_in(folder):
    deck = deckkit.load(folder)
    return [each.problem for each in unused.find(deck, Templates(deck.files)) if not each.is_spare]


@pytest.fixture
def find(make_deck):
    """As `check`, without the time that drawing takes."""
    return lambda files, head="", card="Imp": unused_in(
        make_deck(deck_yaml(f"title: T\n{head}", imps=[card]), files)
    )


@pytest.fixture
def check(make_deck):
    def problems(files, head="", card="text: Imp\ncost: 1", **options):
        deck = make_deck(deck_yaml(f"title: T\n{head}", imps=[card]), files)
        return deckkit.check(deck, **{"parts": "cards", **options})

    return problems


@pytest.mark.parametrize(
    ("name", "source", "right"),
    [
        *((name, FRONT, "imps") for name in ("imp.svg.j2", "imps.j2", "imps.svg", "imps.svg.j2.txt")),
        *((name, FRONT, "imps") for name in ("cards/imps.svg.j2", "../Imps front.svg.j2", "mine.svg.j2")),
        ("../template/imps.svg.j2", FRONT, "imps"),
        *((name, BACK, "imps-back") for name in ("imps_back.svg.j2", "back-imps.svg.j2", "imps.back.svg.j2")),
        *((name, BACK, "imps-back") for name in ("imps-back-old.svg.j2", "imps-back.svg.j2.bak", "harbour.svg.j2")),
        *((name, BACK, "box/front") for name in ("box/fornt.svg.j2", "box-front.svg.j2", "boxes/front.svg.j2")),
        ("box/left.svg.j2", BACK, "box/side"),
        ("cover.svg.j2", BACK, "booklet/cover"),
    ],
)  # fmt: skip
def test_a_misnamed_template_is_named_with_the_name_that_works(find, name, source, right):
    [problem] = find({**(OWN if source == BACK else {}), f"templates/{name}": source})
    assert (problem.code, problem.place.file.name) == ("unused-file", name.rpartition("/")[2])
    assert f"name it templates/{right}.svg.j2." in problem.hint


def test_the_fields_of_a_misnamed_back_are_not_reported_too(check):
    assert [each.code for each in check({"templates/imp-back.svg.j2": FRONT})] == ["unused-file"]


def test_a_starters_renamed_back_is_named(tmp_path):
    assert run("new", "port", "--from", "game").exit_code == 0
    folder = tmp_path / "port/templates"
    (folder / "ports-back.svg.j2").rename(folder / "harbour.svg.j2")
    [problem] = unused_in(folder.parent)
    assert "the built-in design draws the backs of 'ports'" in problem.message


@pytest.mark.parametrize(
    "files",
    [
        {"templates/imps-old.svg.j2": FRONT, "templates/orcs.svg.j2": FRONT, "templates/card.svg.j2": FRONT},
        {"templates/_imps-back.svg.j2": BACK, "templates/old/joker.svg.j2": BACK, "templates/notes.txt": "x"},
        {"templates/back.svg.j2": BACK, "templates/harbour.svg.j2": BACK},
        {"templates/macros.j2": "{% macro m() %}{% endmacro %}", "templates/broken.svg.j2": "{% if %}"},
        {"templates/imps.svg.j2": "{% if ink_saver %}{% include 'imp-back.svg.j2' %}{% endif %}" + FRONT, "templates/imp-back.svg.j2": BACK},
        {"templates/imps.svg.j2": "{% include 'kinds/' ~ card.cost ~ '.j2' %}", "templates/kinds/1.j2": FRONT, "templates/kinds/back.j2": BACK},
        {"templates/imps.svg.j2": FRONT.replace("<svg>", '<svg><image href="templates/back.svg" width="1" height="1"/>'), "templates/back.svg": '<svg viewBox="0 0 1 1"/>'},
        {"templates/joker.svg.j2": BACK, "lang/en-GB/pack.yaml": "language: en-GB\nadd:\n  imps:\n    - {id: j, template: joker}"},
        {"rules.md": "# Rules\n\nPlay.", "rules-old.md": "# Rules", "README.md": "Hello"},
    ],
    ids=range(9),
)  # fmt: skip
def test_a_spare_or_included_file_is_harmless(find, files):
    assert find(OWN | files) == []


@pytest.mark.parametrize("name", ["rule.md", "rules.md.txt", "Rulebook.md", "templates/rules.md"])
def test_misnamed_rules_are_named(find, name):
    [problem] = find(OWN | {name: "# Setup"})
    assert (problem.code, problem.file) == ("unused-file", f"deck/{name}")
    assert "Name it rules.md" in problem.hint


def block(name, content=DOT):
    return f"{{% block {name} %}}{content}{{% endblock %}}\n"


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (block("crests", BOX.format("", "{{ card.cost }}")), 2, "Did you mean 'crest'?"),
        ("\n<!-- A dot -->\n" + BOX.format("", "{{ card.cost }}"), 4, "outside any block"),
        (block("face", FRONT[5:-6]) + block("crest"), 3, "belongs in 'face'"),
        ("{% set drak = card.cost %}", 2, "Did you mean 'dark'?"),
    ],
)
def test_what_never_draws_in_a_template_that_extends_is_named(check, source, line, words):
    [problem] = check({"templates/imps.svg.j2": CHILD + source})
    assert (problem.code, problem.line) == ("unused-setting", line)
    assert words in f"{problem.message} {problem.hint}"


def test_a_block_that_built_in_templates_override_is_named(find):
    frame = '{% extends "frame.svg.j2" %}' + block("corners") + block("face")
    files = {"templates/frame.svg.j2": frame, "templates/box/flap.svg.j2": "<svg/>"}
    [problem] = find(files, card="Imp")
    assert (problem.line, "'card.svg.j2' fills the block 'face'" in problem.message) == (2, True)


def test_blocks_that_a_deck_makes_for_itself_are_harmless(check):
    base = CHILD + block("frame", "") + block("corners", "") + block("crest", block("badge")) + block("notes")  # fmt: skip
    own = "{% extends 'base.svg.j2' %}<svg><!-- Imps -->" + block("badge", "{{ self.pip() }}") + block("pip") + block("notes", "") + "</svg>"  # fmt: skip
    assert check({"templates/base.svg.j2": base, "templates/imps.svg.j2": own}, card="Imp") == []


def test_the_block_notes_draws_on_white_and_black_cards(make_deck):
    notes = block("notes", '<text x="31" y="66" font-size="7pt">No. {{ card.id }}</text>')
    cards = deck_yaml(PARTY, white=["id: w\ntext: Tea.\nkeyword: tea"], black=["id: b\ntext: Why?"])
    built = deckkit.build(make_deck(cards, {"templates/card.svg.j2": CHILD + notes}), parts="cards")
    assert built.problems == []
    assert all(words in text_of(built.files[0]) for words in ("No. w tea", "No. b"))


@pytest.mark.parametrize(
    ("setting", "right"),
    [
        ('colors:\n  acent: "#A04020"', "accent"),
        ('colors:\n  background: "#204060"', "ground"),
        ('colors:\n  Ink: "#204060"', "ink"),
        ("fonts:\n  dispaly: Arimo", "display"),
        ("fonts:\n  heading: Arimo", "display"),
        ("strings:\n  blurp: Fun", "blurb"),
        ("strings:\n  booklet-titel: Rules", "booklet-title"),
        ("strings:\n  sheet_front: Fronts", "sheet-front"),
    ],
)
def test_a_misspelt_setting_is_named_at_its_line(find, setting, right):
    [problem] = find(OWN, setting)
    assert (problem.code, problem.file, problem.line) == ("unused-setting", "deck/deck.yaml", 3)
    assert f"Did you mean '{right}'?" in problem.hint


def test_a_setting_that_is_read_or_merely_spare_is_harmless(find):
    head = """\
colors:
  pink: "#FFC0CB"
  accent2: "#111111"
  background: "#FFFFFF"
  text: "#112233"
  papyr: {hex: "#FFFFEE", cmyk: 0/0/5/0}
  header: "#445566"
fonts:
  title: Arimo
  fancy: Cinzel
strings:
  motto: Spare
  box-lit: Lit
"""
    branch = "{% if ink_saver %}{{ colors.background }}{{ strings['box-' ~ card.cost] }}{% endif %}"
    words = BOX.format(' font-family="title" fill="{{ colors[card.tint] }}"', "{{ card.text }}")
    files = {
        "templates/imps.svg.j2": f"<svg>{branch}{words}</svg>",
        "art/a.svg": '<svg fill="#445566"/>',
    }
    assert find(files, head, "text: Imp\ntint: text") == []


READS_ALL = BOX.format(' font-family="title" fill="{{ colors.fire }}"', "{{ card.text }} {{ strings.motto }}")  # fmt: skip
SETTINGS = """\
colors:
  fire: "#AA0000"
fonts:
  title: Arimo
strings:
  motto: Hot
icons:
  fire: fire.svg
card:
  size: 63x120mm
"""


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [
        ('"#AA0000"', '"#AA000"', 3),
        ('"#AA0000"', "#AA0000", 3),
        ('"#AA0000"', '{hexx: "#AA0000"}', 3),
        ("colors:", "colours:", 2),
        ("Arimo", "fonts/Arimo.ttf", 5),
        ("Arimo", "Arimoo", 5),
        ("fonts:", "font:", 4),
        ("motto: Hot", "motto: [Hot]", 7),
        ("fire.svg", "fier.svg", 9),
        ("icons:", "icon:", 8),
        ("63x120mm", "63x120mmm", 11),
        ("size:", "szie:", 11),
    ],
)
def test_a_faulty_setting_is_not_blamed_on_a_template_too(check, right, wrong, line):
    low = '<text x="5" y="110">{{ card.cost }}</text>'
    files = {"templates/imps.svg.j2": f"<svg>{READS_ALL}{low}</svg>", "fire.svg": '<svg viewBox="0 0 9 9"><circle r="9"/></svg>'}  # fmt: skip
    problems = check(files, SETTINGS.replace(right, wrong, 1), "text: 'Imp :fire:'\ncost: 1")
    assert [(each.file, each.line) for each in problems] == [("deck/deck.yaml", line)]


def test_a_field_that_a_broken_check_would_read_is_not_called_unused(check):
    problems = check(OWN, "checks:\n  - feild: rank\n    max: 3", "text: Imp\ncost: 1\nrank: 2")
    assert [each.code for each in problems] == ["unknown-key"]


def test_a_missed_colour_points_to_where_its_like_is_declared(check):
    files = {"templates/imps.svg.j2": "<svg>{{ colors.fire }}</svg>"}
    [problem] = check(files, 'colors:\n  fier: "#AA0000"')
    assert "rename it at deck/deck.yaml:3" in problem.hint


def test_what_is_merely_spare_gets_a_note_and_passes_strict(make_deck):
    head = 'title: T\ncolors:\n  gold: "#FC0"\nstrings:\n  motto: Hot\nfonts:\n  fancy: Arimo'
    files = {**OWN, "templates/orcs.svg.j2": FRONT}
    deck = make_deck(deck_yaml(head, imps=["text: Imp\ncost: 1"]), files)
    result = run("check", deck, "--strict", "--parts", "cards")
    assert result.exit_code == 0
    assert all(name in result.output for name in ("'gold'", "'motto'", "'fancy'", "orcs.svg.j2"))


def test_a_templates_own_slip_is_still_told_beside_a_faulty_setting(check):
    files = {"templates/imps.svg.j2": "<svg>{{ colors.water }}</svg>"}
    problems = check(files, 'colors:\n  fire: "#AA000"')
    assert [each.code for each in problems] == ["bad-value", "template"]


def test_a_misspelt_name_of_a_template_is_told_once(check):
    problems = check({"templates/fancy.svg.j2": FRONT}, card="text: Imp\ntemplate: fansy")
    assert [each.code for each in problems] == ["missing-file"]


def test_cards_that_cannot_be_read_are_not_missed_elsewhere(make_deck):
    sets = "players: two\nsets:\n  imps:\n    cards: imp.yaml\n  orcs:\n    cards:\n      - {id: orc, text: Orc, back: {card: imp}}"
    rules = "# Setup\n\n![An imp](card:imp) for {{ deck.least_players }}."
    problems = deckkit.check(make_deck(sets, {"rules.md": rules}), parts="rules")
    assert [(each.code, each.line) for each in problems] == [("bad-value", 1), ("missing-file", 4)]


def test_a_variant_answers_for_its_own_files_and_not_its_bases(tmp_path):
    base = {"deck.yaml": deck_yaml('colors:\n  acent: "#A04020"', imps=["Imp"]), "templates/imps_back.svg.j2": BACK}  # fmt: skip
    write(tmp_path / "base", base | {"templates/imps.svg.j2": CHILD + block("crests")})
    variant = write(tmp_path / "variant", {"deck.yaml": "extends: base"})
    assert deckkit.check(variant, parts="cards") == []
    [problem] = deckkit.check(write(variant, {"templates/imp.svg.j2": FRONT}), parts="cards")
    assert "name it templates/imps.svg.j2" in problem.hint


def test_a_variants_misspelt_colour_finds_the_inherited_name(tmp_path):
    write(tmp_path / "base", {"deck.yaml": deck_yaml('colors:\n  gules: "#A04020"', imps=["Imp"])})
    variant = write(
        tmp_path / "variant", {"deck.yaml": 'extends: base\ncolors:\n  gule: "#204060"'}
    )
    [problem] = unused_in(variant)
    assert (problem.line, "Did you mean 'gules'?" in problem.hint) == (3, True)
