import pytest
from support import deck_yaml, found, run, text_of, write

import deckkit
from deckkit.deck.cards import derived_id
from deckkit.l10n.editions import Editions

WHITE = ["id: llama\ntext: A llama.\nkeyword: llama", "id: tea\ntext: Tea."]
DECK = deck_yaml("title: Party", white=WHITE, black=["id: fear\ntext: I fear ___."])


@pytest.fixture
def edition(make_deck):
    """Localise a deck, given its packs by folder."""

    def localised(language, deck=DECK, **packs):
        folder = make_deck(deck, {f"lang/{tag}/pack.yaml": text for tag, text in packs.items()})
        editions = Editions(deckkit.load(folder))
        return editions.edition(*editions.chosen(language))

    return localised


def faults(deck):
    return found(problem for problem in deck.problems if problem.code != "untranslated")


def texts(deck):
    return [card.text for card in deck.cards]


def test_an_empty_translation_prints_the_source_and_a_stale_one_itself(make_deck):
    pack = """
        title: Bal
        cards:
          llama:
            source: An alpaca.
            text: Żółta lama.
            keyword: lama
          tea:
            source: Tea.
            text: "  "
          fear: Strach to ___.
    """
    problems = deckkit.build(make_deck(DECK, {"lang/pl/pack.yaml": pack}), lang="pl").problems
    assert [(p.code, p.line, p.card, p.lang) for p in problems] == [
        ("stale", 5, "llama", "pl"),
        ("untranslated", 9, "tea", "pl"),
    ]
    printed = text_of("build/deck/pl/cards-a4.pdf")
    assert all(words in printed for words in ("Żółta lama.", "Tea.", "Strach to"))


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("text: " + "Lama " * 400, "overflow"),
        ("text: Lama \ue123.", "missing-glyph"),
        ("text: Lama ___.", "stray-blank"),
        ("keyword: krzesło\n    text: Lama.", "bad-keyword"),
    ],
)
def test_every_check_points_at_the_packs_own_line(make_deck, entry, code):
    pack = f"cards:\n  llama:\n    source: A llama.\n    {entry}\n"
    deck = make_deck("rules: gentlemens-cards\n" + DECK, {"lang/pl/pack.yaml": pack})
    [problem] = [each for each in deckkit.check(deck, parts="cards") if each.code == code]
    assert (problem.place, problem.lang) == ((deck / "lang/pl/pack.yaml", 4), "pl")


@pytest.mark.parametrize(
    ("pack", "wanted"),
    [
        ("cards:\n  fear: Strach.", [("blank-mismatch", 2)]),
        ("cards:\n  fear: ___ i ___.", [("blank-mismatch", 2)]),
        ("cards:\n  fear: ___[1] i ___[1,gen].", []),
        ("cards:\n  fear:\n    text: ___ i ___.\n    pick: 2", []),
        ("cards:\n  tea:\n    txet: Herbata.", [("unknown-key", 3)]),
        ("cards:\n  tea:\n    text: [Herbata]", [("bad-value", 3)]),
        ("cards:\n  tea:\n    copies: dwa", [("bad-value", 3)]),
        ("cards:\n  tea: A.\n  TEA: B.", [("duplicate-id", 3)]),
        ("cards:\n  - Herbata.", [("bad-value", 2)]),
        ("cards:\n  gone: Nic.\ndrop: [lost]", [("orphan", 2), ("orphan", 3)]),
        ("strings:\n  moto: Nic.", [("orphan", 2)]),
        ("strings:\n  pick: Wybierz", [("blank-mismatch", 2)]),
        ("strings:\n  box-cut: Tnij {n}", [("blank-mismatch", 2)]),
        ("strings:\n  pick: Wybierz {n", [("bad-value", 2)]),
        ("strings:\n  pick: '{n, plural, one {karta} other {karty}}'", []),
        ("add:\n  whit: [Nowa.]", [("unknown-key", 2)]),
        ("add:\n  white:\n    - {id: tea, text: Nowa.}", [("duplicate-id", 3)]),
        ("drop: [llama, tea, fear]", [("bad-value", 1)]),
        ("language: de", [("bad-value", 1)]),
        ("fonts:\n  body: ../../../x.ttf", [("outside-deck", 2)]),
    ],
)
def test_faults_in_a_pack(edition, pack, wanted):
    assert faults(edition("pl", pl=pack)) == wanted


def test_an_edition_drops_adds_and_changes_cards(edition):
    pack = """
        drop: [TEA, fear]
        add:
          black:
            - id: fear
              text: Nowe pytanie?
          white: [Pierogi.]
        cards:
          llama: {copies: 3}
        fonts: {body: Arimo}
    """
    deck = edition("pl", pl=pack)
    assert texts(deck) == ["A llama.", "Pierogi.", "Nowe pytanie?"]
    assert (deck.count(), deck.fonts["body"].family, faults(deck)) == (5, "Arimo", [])


def test_a_dialect_falls_back_to_its_language_and_then_to_the_source(edition):
    pt = """
        cards:
          llama: {text: Um lama., keyword: lama, forms: {pl: lamas}}
          tea: Chá.
        add:
          white: [{id: bica, text: Uma bica.}]
    """
    deck = edition("PT_br", pt=pt, pt_br="cards:\n  llama: Uma lhama.\ndrop: [bica]")
    assert (deck.language, texts(deck)) == ("pt-BR", ["Uma lhama.", "Chá.", "I fear ___."])
    assert (deck.cards[0].keyword, deck.cards[0].forms, faults(deck)) == ("lama", {}, [])
    assert [problem.card for problem in deck.problems if problem.card] == ["fear"]


@pytest.mark.parametrize(
    ("source", "tag", "warns"), [("en", "en-US", 0), ("zh-Hans", "zh-Hant", 1)]
)
def test_only_a_dialect_may_leave_texts_alone(edition, source, tag, warns):
    deck = edition(tag, f"language: {source}\n{DECK}", **{tag: "cards:\n  tea: Coffee."})
    assert (texts(deck)[1], bool(deck.problems)) == ("Coffee.", warns)


def test_a_deck_never_falls_back_past_its_own_language(make_deck, tmp_path):
    deck = deckkit.load(make_deck(f"language: pt-BR\n{DECK}"))
    outside = write(tmp_path / "pt", {"pack.yaml": "cards:\n  tea: Chá."})
    assert texts(Editions(deck, [outside]).edition("pt-BR"))[1] == "Tea."


def test_a_pack_in_the_decks_own_language_is_not_ignored(edition):
    assert texts(edition("en", en="cards:\n  tea: Char."))[1] == "Char."


@pytest.mark.parametrize(
    ("text", "code"), [("cards:\n\ta: b", "syntax"), ("format: 9", "newer-format")]
)
def test_an_unreadable_pack_says_why_whatever_its_folder_is_called(make_deck, text, code):
    write("my-first-translation", {"pack.yaml": text})
    result = run("check", make_deck(DECK), "--lang", "pl", "--pack", "my-first-translation")
    assert (result.exit_code, f"error[{code}]" in result.output) == (1, True)


@pytest.mark.parametrize(
    ("was", "now", "wanted"),
    [
        (["A warm chair."], ["Tea.", "A very warm chair."], ["Tea.", "0"]),
        (["A warm chair."], ["Gout."], ["Gout."]),
        (["A red hat.", "A red cat."], ["A red cat!", "A red hat!"], ["1", "0"]),
        (["一把温暖的椅子。"], ["一把很温暖的椅子。"], ["0"]),
        (["Tea."], ["Tea!", "id: tea\ntext: Tea."], ["Tea!", "0"]),
    ],
)
def test_an_entry_is_found_again_by_its_source(edition, was, now, wanted):
    entries = [f"  {derived_id('white', t)}: {{source: {t}, text: {n}}}" for n, t in enumerate(was)]
    deck = edition("pl", deck_yaml("", white=now), pl="\n".join(["cards:", *entries]))
    assert texts(deck) == wanted


def test_a_card_with_a_chosen_id_is_not_taken_for_a_similar_one(edition):
    pack = "cards:\n  hat: {source: A red hat., text: Kapelusz.}"
    deck = edition("pl", deck_yaml("", white=["A red cat."]), pl=pack)
    assert (texts(deck), faults(deck)) == (["A red cat."], [("orphan", 2)])
