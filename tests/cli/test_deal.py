import json
from collections import namedtuple

import pytest
from support import deck_yaml, run

LLAMA = "id: llama\ntext: A *warm* llama."
Answer = namedtuple("Answer", "first inside")


def dealt(*arguments):
    result = run("deal", *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout.splitlines()


@pytest.mark.parametrize(
    ("question", "shape"),
    [
        ("I fear ___!", "I fear {0.inside}!"),
        ("___ beats ___.", "{0.first} beats {1.inside}."),
        ("___[2], ___[1] and ___[2].", "{0.first}, {1.inside} and {0.inside}."),
        ("Why?", "Why? {0.first}."),
        ("text: A haiku.\npick: 2", "A haiku. {0.first}. {1.first}."),
    ],
)
def test_answers_fill_the_blanks(make_deck, question, shape):
    deck = make_deck(deck_yaml(white=[LLAMA, "Tea.", "write-in: true"], black=[question]))
    llama, tea = Answer("A warm llama", "a warm llama"), Answer("Tea", "tea")
    assert set(dealt(deck, "--seed", 1)) == {shape.format(llama, tea), shape.format(tea, llama)}


@pytest.fixture
def filled(make_deck):
    def deal_one(language, question, answer):
        black, white = (f"- {json.dumps(each, ensure_ascii=False)}" for each in (question, answer))
        deck = f"""
            format: 1
            title: Party
            language: {language}
            rules: gentlemens-cards
            sets:
              black:
                cards:
                  {black}
              white:
                cards:
                  {white}
        """
        (line,) = dealt(make_deck(deck), "--count", 1)
        return line

    return deal_one


@pytest.mark.parametrize(
    ("language", "answer", "inside"),
    [
        ("en", "The Pope", "the Pope"),
        ("en", "A DVD", "a DVD"),
        ("en", "Tickling Napoleon", "tickling Napoleon"),
        ("en", "Someone’s hat", "someone’s hat"),
        ("en", "Napoleon’s hat", "Napoleon’s hat"),
        ("en", "Marie Curie", "Marie Curie"),
        ("en", "O’Brien", "O’Brien"),
        ("en", "McDonald", "McDonald"),
        ("en", "NASA, again", "NASA, again"),
        ("en", "X-rays", "X-rays"),
        ("en-GB", "I’m sorry", "I’m sorry"),
        ("it", "I piedi", "i piedi"),
        ("it", "L’Italia", "l’Italia"),
        ("pl", "Żółw", "żółw"),
        ("de", "Ein Lama", "ein Lama"),
        ("de", "Peinliches Schweigen", "peinliches Schweigen"),
        ("de", "Kalter Kaffee", "kalter Kaffee"),
        ("de", "Katzen-Videos", "Katzen-Videos"),
        ("de", "Kaffee mit Milch", "Kaffee mit Milch"),
        ("tr", "Islak çorap", "ıslak çorap"),
        ("tr", "İnek", "inek"),
    ],
)
def test_only_a_common_word_loses_its_capital(filled, language, answer, inside):
    assert filled(language, "Oh, ___!", answer + ".") == f"Oh, {inside}!"


def test_the_deck_shows_which_words_are_names(filled):
    assert filled("en", "I fear ___.", {"text": "Peru.", "keyword": "Peru"}) == "I fear Peru."
    assert filled("en", "In Peru, ___.", "Peru.") == "In Peru, Peru."
    assert filled("en", "A wet day, ___.", "Wet Tuesdays.") == "A wet day, wet Tuesdays."


@pytest.mark.parametrize(
    ("language", "question", "answer", "line"),
    [
        ("en", "I FEAR ___.", "A NOISE.", "I FEAR A NOISE."),
        ("en", "Why? ___.", "Tea.", "Why? Tea."),
        ("en", "“Stop!” ___ came.", "Tea.", "“Stop!” Tea came."),
        ("en", "I see... ___.", "Tea.", "I see... tea."),
        ("en", "One word: ___.", "Tea.", "One word: tea."),
        ("en", "He said, “___.”", "Tea.", "He said, “Tea.”"),
        ("en", "He said, “___.”", "“Never.”", "He said, “Never.”"),
        ("en", 'He said "___".', "“Never”.", 'He said "Never".'),
        ("en", "He said ___.", "“Never.”", "He said “Never”."),
        ("en", "“Only ___.”", "Saying “no”.", "“Only saying ‘no’.”"),
        ("en", "“___”", "“Yes” or “no”.", "“‘Yes’ or ‘no’”"),
        ("en", "It’s ‘___’, isn’t it?", "Dad’s ‘art’.", "It’s ‘Dad’s “art”’, isn’t it?"),
        ("en", "It's ___ at Bob's.", 'The "art".', "It's the \"art\" at Bob's."),
        ("en", "“Hm,” said ___. “Hm.”", "The “vet”.", "“Hm,” said the “vet”. “Hm.”"),
        ("pl", "„To ___”.", "Słowo „tak”.", "„To słowo »tak«”."),
        ("de", "„Nur ___“", "Ein „Ja“.", "„Nur ein ‚Ja‘“"),
        ("it", "«Solo ___»", "Dire «no».", "«Solo dire “no”»"),
        ("fr", "Dis « ___ ».", "« Non ».", "Dis « Non »."),
    ],
)
def test_an_answer_suits_the_punctuation_around_it(filled, language, question, answer, line):
    assert filled(language, question, answer) == line


def test_a_blank_takes_the_form_that_it_names(make_deck):
    pack = """
        cards:
          llama:
            text: Lama.
            forms:
              gen: lamy
          tea: Herbata...
          fear: Boję się ___[1,gen]. ___[1] to zło.
    """
    cards = {"white": [LLAMA, "id: tea\ntext: Tea."], "black": ["id: fear\ntext: I fear ___."]}
    deck = make_deck(deck_yaml(**cards), {"lang/pl/pack.yaml": pack})
    result = run("deal", deck, "--lang", "pl", "--count", 2)
    assert sorted(result.stdout.splitlines()) == [
        "Boję się herbata.... Herbata... to zło.",
        "Boję się lamy. Lama to zło.",
    ]
    assert "1 answer had no form 'gen'" in result.stderr


def test_a_seed_repeats_a_deal_and_no_card_comes_twice_early(make_deck):
    white, black = [f"W{n}." for n in range(30)], [f"B{n} ___" for n in range(30)]
    deck = make_deck(deck_yaml(white=white, black=black))
    lines = dealt(deck, "--count", 30, "--seed", 7)
    assert (
        lines == dealt(deck, "--count", 30, "--seed", 7) != dealt(deck, "--count", 30, "--seed", 8)
    )
    assert len(set(" ".join(lines).split())) == 60


def test_with_no_deck_named_it_deals_the_bundled_party_game():
    lines = dealt("--lang", "pl", "--count", 100)
    assert len(lines) == 100
    assert not any("_" in line for line in lines)


def test_a_deck_without_questions_or_with_errors(make_deck):
    result = run("deal", make_deck(deck_yaml(white=["Tea."])))
    assert (result.exit_code, "black and white" in result.stderr) == (2, True)
    assert run("deal", make_deck(deck_yaml(white=["Tea.", ""], black=["Why?"]))).exit_code == 1


def test_french_and_swedish_quotations_are_not_doubled(filled):
    assert filled("fr", "Il a dit « ___ ».", "« Tout va bien. »") == "Il a dit « Tout va bien »."
    assert filled("sv", "Han sa ”___”.", "”Allt är bra.”") == "Han sa ”Allt är bra”."
