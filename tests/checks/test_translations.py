"""A pack is held to its source. The translations here are model-written."""

import json
import re

import pytest
from support import PARTY, found, run, write

from deckkit import languages
from deckkit.deck import loader, sections
from deckkit.l10n import numbers
from deckkit.l10n.editions import Editions

HEAD = """
title: T
icons: {fire: fire.svg, ice: fire.svg}
styles: {key: {font-weight: bold}}
"""
FIRE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><circle r="1"/></svg>'
MISMATCH = "translation-mismatch"


def problems(folder, language="de"):
    return list(Editions(loader.read_deck(folder / "deck.yaml")).edition(language).problems)


@pytest.fixture
def card(tmp_path):
    def translate(source, text, language="de", head=HEAD, more="", cards="main"):
        source, text = json.dumps(source), json.dumps(text)
        deck = f"{head}sets:\n  {cards}:\n    cards:\n      - id: a\n        text: {source}\n"
        pack = f"title: U\ncards:\n  a:\n    source: {source}\n    text: {text}\n{more}"
        write(tmp_path, {"deck.yaml": deck, "fire.svg": FIRE, f"lang/{language}/pack.yaml": pack})
        return problems(tmp_path, language)

    return translate


RIGHT = {
    "Take the 2 highest cards and give back any 2.": {
        "de": "Nimm die beiden höchsten Karten und gib zwei beliebige zurück.",
        "fr": "Prenez les 2 meilleures cartes et rendez-en autant.",
        "ru": "Возьмите две старшие карты и верните пару любых.",
        "zh": "拿走最大的两张牌，再任意还回两张。",
        "ar": "خذ أعلى ورقتين وأعد أي ورقتين.",
        "he": "קחו את שני הקלפים הגבוהים והחזירו שניים כלשהם.",
    },
    "An 8 turns play round. A 3 or a 7 does not.": {
        "de": "Eine Acht kehrt die Richtung um, die Kreuzdrei oder eine Sieben nicht.",
        "ru": "Восьмёрка меняет направление, а тройка и семёрка — нет.",
        "uk": "Вісімка змінює напрямок, а трійка та сімка — ні.",
        "ar": "الثمانية تعكس الاتجاه، بخلاف الثلاثة والسبعة.",
        "he": "שמונה הופך את הכיוון, ושלוש או שבע לא.",
        "fa": "۸ جهت بازی را برمی‌گرداند، اما ۳ و ۷ نه.",
    },
    "Pay 10,000 coins, or 2.5 times your debt.": {
        "de": "Zahle 10.000 Münzen oder das 2,5-Fache deiner Schuld.",
        "fr": "Payez 10\u202f000 pièces, ou 2,5 fois votre dette.",
        "zh": "支付1万金币，或债务的２.５倍。",
        "ar": "ادفع ١٠٬٠٠٠ قطعة أو ٢٫٥ من دينك.",
        "ja": "一万枚、または借金の2.5倍を払う。",
    },
    "On the third turn, draw a card twice. A dozen win.": {
        "de": "Ziehe im 3. Zug 2-mal 1 Karte. 12 gewinnen.",
        "fr": "Au 3e tour, piochez deux fois une carte. Douze gagnent.",
        "zh": "第3回合，抽1张牌2次。12张获胜。",
    },
    "With 4 or more players, the 2nd gets 1 card and 0 coins.": {
        "de": "Ab vier Personen erhält der Zweite eine Karte und keine Münzen.",
        "fr": "À partir de quatre joueurs, le deuxième reçoit une carte et aucune pièce.",
        "ru": "Если игроков четверо и больше, второй получает карту и не получает монет.",
        "he": "בארבעה שחקנים או יותר, השני מקבל קלף ולא מקבל מטבעות.",
        "zh": "四人或以上时，第二名得到一张牌，没有金币。",
    },
    "Pay 15,000 or 100,000.": {
        "ja": "1万5000か10万を払う。",
        "zh": "付1.5万或10万。",
        "hi": "15,000 या 1,00,000 दें।",
    },
    "Level 2, in the 19th century.": {"fr": "Niveau II, au XIXe siècle."},
    "Rest in March.": {"ja": "3月に休む。"},
    "Roll 2d6 for 3-5 rounds.": {"de": "Wirf drei bis fünf Runden lang 2W6."},
}


def test_numbers_may_be_written_as_the_language_writes_them():
    wrong = {
        text: difference
        for source, texts in RIGHT.items()
        for language, text in texts.items()
        for difference in (
            numbers.difference(source, "en", text, language),
            numbers.difference(text, language, source, "en"),
        )
        if any(difference)
    }
    assert wrong == {}


@pytest.mark.parametrize(
    ("source", "language", "text", "lost", "added"),
    [
        ("Take 2, and give 2.", "de", "Nimm 3 und gib 2.", ["2"], ["3"]),
        ("Take 2, give 2, keep 1.", "de", "Nimm 1, gib 2, behalte 1.", ["2"], ["1"]),
        ("Take 2 cards.", "de", "Nimm drei Karten.", ["2"], ["drei"]),
        ("Take two cards.", "fr", "Prenez trois cartes.", ["two"], ["trois"]),
        ("Take two cards.", "ru", "Возьмите 3 карты.", ["two"], ["3"]),
        ("Take 2 cards.", "ar", "خذ ٣ أوراق.", ["2"], ["٣"]),
        ("Take 2 cards.", "he", "קחו שלושה קלפים.", ["2"], ["שלושה"]),
        ("Take 2 cards.", "zh", "拿三张牌。", ["2"], ["三"]),
        ("Take 1 card.", "de", "Nimm zwei Karten.", ["1"], ["zwei"]),
        ("Take 4 cards.", "de", "Nimm Karten.", ["4"], []),
        ("Throw this away.", "de", "Wirf 3 weg.", [], ["3"]),
        ("Pay 1.5 coins.", "de", "Zahle 15 Münzen.", ["1.5"], ["15"]),
    ],
)
def test_a_changed_number_is_found(source, language, text, lost, added):
    assert numbers.difference(source, "en", text, language) == (lost, added)


@pytest.mark.parametrize(
    ("source", "text", "code", "kind"),
    [
        ("Draw 2.", "Ziehe 3.", MISMATCH, "numbers"),
        ("Gain +2.", "Nimm −2.", MISMATCH, "numbers"),
        ("It gets +1/+2.", "Sie erhält +2/+1.", MISMATCH, "numbers"),
        ("Roll 2d6.", "Wirf 6W2.", MISMATCH, "numbers"),
        ("Pay 4:fire: for 1:ice:.", "Zahle 1:fire: für :ice: 4.", MISMATCH, "numbers"),
        ("SKIP YOUR NEXT TURN.", "SKIP YOUR NEXT TURN.", "untranslated", "copy"),
        ("Skip your next turn.", "skip your next turn", "untranslated", "copy"),
        ("Pay :fire::fire:.", "Zahle :fire:.", MISMATCH, "icons"),
        ("Pay :fire:.", "Zahle :ice:.", MISMATCH, "icons"),
        ("It has [Haste]{key}.", "Sie hat Eile.", MISMATCH, "styles"),
        ("**Aim.** Win. **End.** Stop.", "**Ziel.** Siege. Ende. Halt.", MISMATCH, "emphasis"),
        ("- Draw\n- Play", "- Ziehen und spielen", MISMATCH, "steps"),
        ("Draw a card.", "Draw a card.", "untranslated", "copy"),
        (
            "Rest. The Peasant fills every cup.",
            "Ruhe. The Peasant fills every cup.",
            "untranslated",
            "copy",
        ),
    ],
)
def test_each_slip_is_named_at_its_line_and_its_hint_marks_it_as_meant(
    card, source, text, code, kind
):
    [problem] = card(source, text)
    assert (problem.code, problem.line, problem.card, problem.lang) == (code, 5, "a", "de")
    mark = re.search(f"'(meant: {kind}-\\w+)'", problem.hint)[1]
    assert card(source, text, more=f"    {mark}\n") == []
    [lapsed] = card(f"So.\n{source}", f"So.\n{text}", more=f"    {mark}\n")
    assert lapsed.code == code


@pytest.mark.parametrize(
    ("source", "text", "language"),
    [
        *(
            (same, same, "de")
            for same in ("Joker", "Lord of the Rings", "Status quo", "5 kg", "+2")
        ),
        ("See www.example.org", "Siehe www.example.org", "de"),
        ("Pay 4:fire: for 1:ice:.", "Für :ice: 1 zahle 4 :fire:.", "de"),
        ("Gain +2 in rounds 1-2.", "In Runde 1–2 steigt es um 2.", "de"),
        ("• Draw.\n• Play.", "・引く。\n・出す。", "ja"),
        ("1. Draw.\n2. Play.", "1、抽牌。\n2、出牌。", "zh"),
        ("1. Draw.\n2. Play.", "①引く。\n②出す。", "ja"),
        ("Level 3 spell", "3. szintű varázslat", "hu"),
        ("“Run!” she said.", "- Cours ! dit-elle.", "fr"),
        ("Excalibur", "Excalibur", "ru"),
        ("**Lead** a card.", "**Spiele** eine Karte **aus**.", "de"),
        ("Take the *other* one.", "拿另一张。", "zh"),
        ("Pay :fire: for :ice:.", "Für :ice: zahle :fire:.", "de"),
        ("Draw a card from the pile.", "Draw a card from the pile.", "en-GB"),
        ("**Aim.** Win.", "**Ziel. Siege.", "de"),  # This is stray-markup, once it is printed.
    ],
)
def test_what_is_rightly_the_same_or_different_passes(card, source, text, language):
    assert card(source, text, language) == []


def test_a_party_card_is_adapted_but_not_left_in_english(card):
    party = {"head": PARTY, "cards": "white"}
    assert card("*99* problems.", "Sieben Zwerge und 3 Kater.", **party) == []
    assert card("Rock and roll.", "Rock and roll.", **party) == []
    copied = "A llama that wears a waistcoat."
    assert found(card(copied, copied, **party)) == [("untranslated", 5)]


@pytest.mark.parametrize(
    ("jack", "queen", "lines"), [("B", "D", []), ("B", "b", [4]), ("K", "D", [3]), ("B", "9", [4])]
)
def test_indices_must_differ(tmp_path, jack, queen, lines):
    deck = "title: T\nstrings: {index-j: J, index-q: Q, index-k: K}\nsets: {m: {cards: [{id: a}]}}"
    pack = f"title: U\nstrings:\n  index-j: {jack}\n  index-q: '{queen}'\n  index-k: K\n"
    write(tmp_path, {"deck.yaml": deck, "lang/de/pack.yaml": pack})
    assert found(problems(tmp_path)) == [(MISMATCH, line) for line in lines]


RULES = """# Play

1. Deal {{ deck.count }} cards.
2. Take the 2 highest.

![A hand](card:a)
![The table](art/table.png)

Whoever is left wins __the game__.
"""
GERMAN = """# Spiel

1. Teile {{ deck.count }} Karten aus.
2. Nimm die zwei höchsten.

![Eine Hand](card:a)
![Der Tisch](art/tisch.png)

Wer übrig bleibt, gewinnt **das Spiel**.
"""


@pytest.mark.parametrize("is_marked", [True, False])
@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("{{ deck.count }}", "5", 4),
        ("zwei", "3", 5),
        ("\n2. Nimm", " Nimm", 2),
        ("![Eine Hand](card:a)\n", "", 7),
        ("card:a", "card:b", 7),
        ("**", "", 2),
        ("Wer übrig bleibt, gewinnt **das Spiel**.", "Whoever is left wins __the game__.", 10),
    ],
)
def test_slips_in_the_booklet(tmp_path, old, new, line, is_marked):
    def check(rules):
        marker = f"<!-- section: play {sections.digest_of(RULES)} -->" if is_marked else ""
        deck = "title: T\nsets: {m: {cards: [{id: a}]}}"
        files = {"deck.yaml": deck, "rules.md": RULES, "lang/de/pack.yaml": "title: U"}
        write(tmp_path, {**files, "lang/de/rules.md": f"{marker or '<!-- -->'}\n{rules}"})
        return problems(tmp_path)

    assert check(GERMAN) == []
    [problem] = check(slip := GERMAN.replace(old, new))
    assert (problem.place.file.name, problem.line) == ("rules.md", line)
    assert check(slip + re.search("<!--.*-->", problem.hint)[0]) == []


def test_pictures_that_are_only_for_spare_room_may_be_left_out(tmp_path):
    rules = RULES + "{% if room_to_spare %}\n![All 4](card:a)\n{% endif %}\n"
    files = {"deck.yaml": "title: T\nsets: {m: {cards: [{id: a}]}}", "rules.md": rules}
    write(tmp_path, {**files, "lang/de/pack.yaml": "title: U", "lang/de/rules.md": GERMAN})
    assert problems(tmp_path) == []


def test_lists_and_marks_last_through_update_export_and_import(tmp_path):
    deck = """
        title: T
        sets:
          m:
            translate: [skills, attack]
            cards:
              - id: a
                text: Draw 2.
                skills: [Flying, "3", Haste]
                attack: {name: Bite, cost: 2}
    """
    mark = f"meant: numbers-{sections.digest_of('Draw 2.')}"
    entry = f"title: U\ncards:\n  a:\n    text: Dobierz 3.\n    {mark}\n    skills: [Latanie]\n"
    write(tmp_path, {"deck.yaml": deck, "lang/pl/pack.yaml": entry})
    assert [each.code for each in problems(tmp_path, "pl")] == ["untranslated"]
    assert run("lang", "update", tmp_path, "pl").exit_code == 0
    run("lang", "export", tmp_path, "pl", "--out", po := tmp_path / "pl.po")
    text = po.read_text("utf-8")
    for source, word in (("Haste", "Pośpiech"), ("Bite", "Kęs")):
        text = text.replace(f'"{source}"\nmsgstr ""', f'"{source}"\nmsgstr "{word}"')
    po.write_text(text, "utf-8")
    assert run("lang", "import", tmp_path, "pl", po).exit_code == 0
    edition = Editions(loader.read_deck(tmp_path / "deck.yaml")).edition("pl")
    fields = edition.faces["a"].fields
    assert [each.value for each in fields["skills"].values] == ["Latanie", "3", "Pośpiech"]
    assert [each.value for each in fields["attack"].values.values()] == ["Kęs", "2"]
    assert edition.problems == ()
    write(tmp_path, {"deck.yaml": deck.replace(", Haste", "").replace("Flying", "Diving")})
    assert sorted(each.code for each in problems(tmp_path, "pl")) == ["orphan", "stale"]
    run("lang", "update", tmp_path, "pl", "--accept")
    assert [each.code for each in problems(tmp_path, "pl")] == ["orphan"]


def test_directions_and_names_come_from_cldr():
    assert all(map(languages.is_right_to_left, ["ks", "syr", "ff-Adlm", "pa-PK", "dv", "nqo"]))
    assert not any(map(languages.is_right_to_left, ["ff", "pa", "ar-Latn", "pseudo", "qqq"]))
    assert [languages.own_name(tag) for tag in ("pl", "pt-BR", "qqq")] == [
        "Polski",
        "Português (Brasil)",
        "qqq",
    ]


def test_quotation_marks_come_from_cldr():
    marks = {"kk": "«»“”", "ur": "”“’‘", "lb": "„“‚‘", "es": "«»“”", "pt-BR": "“”‘’", "qqq": "“”‘’"}
    assert {tag: "".join(languages.quotation_marks(tag)) for tag in marks} == marks
