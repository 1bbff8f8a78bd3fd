import pytest
from support import deck_yaml, run

LLAMA = "id: llama\ntext: A *warm* llama."


def dealt(*arguments):
    result = run("deal", *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout.splitlines()


@pytest.mark.parametrize(
    ("question", "shape"),
    [
        ("I fear ___!", "I fear {0}!"),
        ("___ beats ___.", "{0} beats {1}."),
        ("___[2], ___[1] and ___[2].", "{0}, {1} and {0}."),
        ("Why?", "Why? {0}."),
        ("text: A haiku.\npick: 2", "A haiku. {0}. {1}."),
    ],
)
def test_answers_fill_the_blanks(make_deck, question, shape):
    deck = make_deck(deck_yaml(white=[LLAMA, "Tea.", "write-in: true"], black=[question]))
    wanted = {shape.format("A warm llama", "Tea"), shape.format("Tea", "A warm llama")}
    assert set(dealt(deck, "--seed", 1)) == wanted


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
        "Boję się Herbata.... Herbata... to zło.",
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
