"""What an edition prints: its own language, in the right order, with the source's logic."""

import re

import pytest
from support import characters, found, render, run, text_of, write

from deckkit import checks, options, pipeline
from deckkit.checks import right_to_left_order
from deckkit.compose.faces import FaceSource
from deckkit.compose.renderer import FaceRenderer
from deckkit.deck import loader
from deckkit.l10n.editions import Editions

SVG = '<svg xmlns="http://www.w3.org/2000/svg">\n{}\n</svg>'
DECK = """
title: T
colors: {spell: "#0000FF", gift: "#00FF00", poison: "#FF0000"}
strings: {spell: Spell}
sets:
  m:
    translate: [kind, tags, rare]
    cards:
      - {id: a, kind: Spell, tags: [Fire, Ice], rare: "no"}
      - {id: b, kind: Poison}
      - {id: c, kind: Gift}
"""
PACK = """
title: U
strings: {spell: Czar}
cards:
  a: {kind: Czar, tags: [Ogień, Lód], rare: nie}
  b: {kind: Gift}
  c: {kind: Dar}
"""


def edition(folder, template, deck=DECK, pack=PACK, **files):
    files |= {"deck.yaml": deck, "templates/m.svg.j2": SVG.format(template)}
    return Editions(
        loader.read_deck(write(folder, {**files, "lang/pl/pack.yaml": pack}) / "deck.yaml")
    ).edition("pl")


def planned(deck, **given):
    return pipeline.plan(FaceSource(deck), options.read(**given)).problems


@pytest.mark.parametrize(
    ("template", "written"),
    [
        (
            "{{ card.kind }} {{ card.kind | upper }} {{ card.kind | length }}",
            "Czar CZAR 4|Gift GIFT 4|Dar DAR 3",
        ),
        (
            "{{ card.kind == 'Spell' }} {{ card.kind != 'Gift' }}",
            "True True|False True|False False",
        ),
        (
            "{{ card.kind == 'Czar' }} {{ card.kind == strings.spell }}",
            "True True|False False|False False",
        ),
        ("{{ card.kind | lower in ['spell', 'gift'] }}", "True|False|True"),
        (
            "{{ card.kind in 'Spell Gift' }} {{ 'ois' in card.kind }}",
            "True False|False True|True False",
        ),
        (
            "{{ card.kind.lower().startswith('sp') }} {{ card.kind[0] == 'G' }}",
            "True False|False False|False True",
        ),
        ("{{ colors[card.kind | lower] }}", "#0000FF|#FF0000|#00FF00"),
        ("{{ {'Czar': 1, 'Gift': 2}.get(card.kind, 0) }}", "1|0|2"),
        ("{{ {'k-Spell': 1}['k-' ~ card.kind] | default(0) }}", "1|0|0"),
        ("{% set k = card.kind %}{% if k is eq('Gift') %}y{% else %}n{% endif %}", "n|n|y"),
        (
            "{{ 'Ice' in card.tags | default([]) }} {{ card.tags | default([]) | select('eq', 'Fire') | join }}",
            "True Ogień|False |False ",
        ),
        ("{{ 'y' if card.rare | default('') else 'n' }}", "n|n|n"),
        (
            ":{{ card.kind | lower }}: {{ ':' ~ card.kind ~ ':' }}",
            ":spell: :Spell:|:poison: :Poison:|:gift: :Gift:",
        ),
        (
            "<a href='{{ card.kind | lower }}.svg'/>",
            "<a href='spell.svg'/>|<a href='poison.svg'/>|<a href='dar.svg'/>",
        ),
        (
            "<a href='qr:{{ card.kind }}'/>",
            "<a href='qr:Czar'/>|<a href='qr:Gift'/>|<a href='qr:Dar'/>",
        ),
    ],
)
def test_logic_sees_the_source_and_printing_the_translation(tmp_path, template, written):
    deck = edition(tmp_path, f"<text>{template}</text>", **{"dar.svg": "", "gift.svg": ""})
    renderer = FaceRenderer(deck, checks.review(deck))
    sources = [renderer._run("m.svg.j2", card, card.place)[0] for card in deck.cards]
    texts = [
        re.search("<text>(.*)</text>", re.sub(' deckkit-at="[^"]*"', "", s))[1] for s in sources
    ]
    assert "|".join(texts) == written


def test_a_translated_kind_keeps_its_colour_on_paper(tmp_path):
    fill = "{{ 'blue' if card.kind == 'Spell' else 'white' }}"
    edition(
        tmp_path,
        f'<rect x="-3" y="-3" width="70" height="60" fill="{fill}"/><text x="9" y="75">{{{{ card.kind }}}}</text>',
    )
    run("build", tmp_path, "--lang", "pl", "--parts", "cards", "--out", tmp_path / "out")
    [pdf] = (tmp_path / "out").glob("**/cards*.pdf")
    assert "Czar" in text_of(pdf)
    assert max(n for n, rgb in render(pdf, per_mm=1).getcolors(9999) if rgb == (0, 0, 255)) > 3000


FIELDS = """
title: T
sets:
  m:
    cards:
      - {id: a, name: Goblin King, cost: 3, code: AB-01, art: imp.png, artist: Studio North, kind: Spell}
      - {id: b, name: Imp, cost: X, code: AB-02, art: elf.png, artist: Studio North, kind: Trap}
"""


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("{{ card.name | upper }}", [("deck.yaml", 3)]),
        ("{{ card.cost }} {{ card.code }} {{ card.art }} {{ card.artist }} {{ card.id }}", []),
        ("{{ 1 if card.kind == 'Spell' else 2 }} HP, II, example.org", []),
        ("Attack {{ card.cost }}", [("m.svg.j2", 2)]),
        ("\n{{ {'Spell': 'Magic'}.get(card.kind, '') }}", [("m.svg.j2", 3)]),
        (
            "{{ 'Atak' if lang == 'pl' else 'Attack' }} {{ {'pl': 'Koszt', 'en': 'Cost'}[lang] }}",
            [],
        ),
    ],
)
def test_printed_words_that_no_pack_can_reach_are_named_once(tmp_path, words, wanted):
    deck = edition(
        tmp_path, f'<text x="5" y="40" font-size="5pt">{words}</text>', FIELDS, "title: U"
    )
    problems = [each for each in planned(deck, parts="cards") if each.code != "unused-field"]
    assert [(p.code, p.place.file.name, p.line) for p in problems] == [
        ("untranslated", *w) for w in wanted
    ]
    assert all(
        p.code != "untranslated"
        for p in planned(loader.read_deck(tmp_path / "deck.yaml"), parts="cards")
    )


FINNISH = """
title: Juhlat
language: fi
rules: gentlemens-cards
sets:
  white: {cards: [Laama.]}
  black: {cards: [Miksi ___?]}
"""


def test_a_deck_in_a_language_that_deckkit_lacks_is_told_and_a_pack_mends_it(tmp_path):
    def untranslated(**given):
        deck = Editions(loader.read_deck(tmp_path / "deck.yaml")).edition("fi")
        return [each for each in planned(deck, **given) if each.code == "untranslated"]

    write(tmp_path, {"deck.yaml": FINNISH})
    words, booklet = untranslated(parts="rules")
    assert found([words, booklet]) == [("untranslated", 2), ("untranslated", 3)]
    assert all(
        "English, not Finnish" in p.message and "lang add" in p.hint for p in (words, booklet)
    )
    assert untranslated(png=True, pdf=False) == []  # These cards have no badge.
    run("lang", "add", tmp_path, "fi")
    assert len(untranslated(parts="rules")) == 2  # A pack that is only begun mends nothing.
    (tmp_path / "lang/fi/rules.md").unlink()
    strings = (
        "strings: {sheet-front: 'Arkki {sheet}/{sheets}', sheet-back: 'Tausta {sheet}/{sheets}'"
    )
    write(tmp_path, {"lang/fi/pack.yaml": strings + "}"})
    [left] = untranslated(parts="cards")
    assert "sheet-ruler" in left.message
    write(
        tmp_path,
        {"lang/fi/pack.yaml": strings + ", sheet-ruler: 50 mm}", "lang/fi/rules.md": "# Säännöt"},
    )
    assert untranslated(parts="cards") == []
    assert not any("booklet is" in each.message for each in untranslated(parts="rules"))


@pytest.mark.parametrize("comma", [", ", "، "])
def test_a_reordered_run_is_named_and_its_hint_holds_it(tmp_path, comma):
    def printed(text):
        deck = f'title: T\nlanguage: ar\nsets:\n  m:\n    cards:\n      - "{text}"\n'
        body = '<text x="4" y="30" width="55" height="20" font-size="8pt">{{ card.text }}</text>'
        write(tmp_path, {"deck.yaml": deck, "templates/m.svg.j2": SVG.format(body)})
        problems = planned(loader.read_deck(tmp_path / "deck.yaml"), parts="cards")
        run("build", tmp_path, "--parts", "cards", "--out", tmp_path / "out")
        letters = characters(next(tmp_path.glob("out/**/cards*.pdf")))
        row = next(y for c, _, y in letters if c == "K")
        order = sorted((-x, c) for c, x, y in letters if c in "9JQK2" and abs(y - row) < 1)
        return "".join(c for _, c in order), [p for p in problems if p.code != "untranslated"]

    order, [problem] = printed("الترتيب " + comma.join("9JQK2"))
    assert (order, problem.code, problem.line) == ("92KQJ", "ambiguous-value", 6)
    assert "'9 2 K Q J'" in problem.message
    assert printed("الترتيب " + re.search(r"\): (.*2)\b", problem.hint.split(" That")[0])[1]) == (
        "9JQK2",
        [],
    )


@pytest.mark.parametrize(
    "text",
    [
        *(
            "קחו 2 HP ועוד 3 Magic Points.",
            "יש 3 iPhone 15 כאן",
            "הטילו 2d6+1 או 1d20",
            "קלפים 3, 4, 5",
        ),
        *("ورق A4 أو 300 gsm", "ارمِ 1d6+2 مرة", "من 3-8 لاعبين", "ادفع 2:fire: 3:ice: الآن"),
        *(
            "הסדר \u20669, 10, J, Q\u2069 עולה",
            "Ranks 9, 10, J, Q",
            "ראו www.example.org/a-1, תודה",
        ),
        *("מגיל 8, Kings & Peasants הוא משחק", "© 2026 Acme Games, Inc. כל הזכויות"),
    ],
)
def test_runs_that_read_in_order_pass(text):
    assert list(right_to_left_order.problems(text, "he")) == []
