"""What names a card still finds it when its id changes."""

import pytest

from deckkit.deck import sections
from deckkit.deck.cards import derived_id
from deckkit.l10n.editions import Editions
from deckkit.problems import DeckError, UsageError

OLD, NEW = "Synergy.", "Nobody knows what this word means."
ID, NEW_ID = derived_id("white", OLD), derived_id("white", NEW)
DECK = f"format: 1\nsets:\n  white:\n    cards:\n      - {OLD}\n      - {{id: tea, text: Tea.}}\n"


def pack(body, language="pl"):
    return {f"lang/{language}/pack.yaml": f"format: 1\nlanguage: {language}\n{body}"}


def found(author, language="pl"):
    problems = Editions(author.deck).edition(language).problems
    return [(each.code, each.card) for each in problems if each.code != "untranslated"]


@pytest.mark.parametrize(
    "entry",
    [
        f"{ID}:\n    source: {OLD}\n    text: Synergia.",
        f"{ID}: Synergia.",
        f"{ID.upper()}: {{text: Synergia.}}",
        "white-0123456789: {source: Synergy!, text: Synergia.}",
    ],
)
def test_a_reworded_cards_translations_go_stale_in_every_pack(author, entry):
    body = f"cards:\n  # Checked.\n  {entry}\n"
    author = author(DECK, pack(body) | pack(body, "de"))
    assert author.change(ID, {"text": NEW}) == NEW_ID
    for language in ("pl", "de"):
        assert found(author, language) == [("stale", NEW_ID)]
        assert Editions(author.deck).edition(language).faces[NEW_ID].text == "Synergia."
    assert f"# Checked.\n  {NEW_ID}:" in author.read("lang/pl/pack.yaml")


def test_drops_backs_remarks_selections_and_pictures_follow(author):
    deck = DECK.replace("Tea.}", f"Tea., back: {{card: {ID}}}}}")
    deck += f"selections:\n  few:\n    without: {{id: [tea, {ID}]}}\n"
    rules = f"# Play\n\n![One](card:tea,{ID})"
    marker = f"<!-- section: play {sections.digest_of(rules)} -->\n"
    files = {"rules.md": rules, "lang/pl/rules.md": marker + rules.replace("Play", "Gra")}
    files |= pack(f"remarks:\n  cards/{ID}/text: {{comment: Hm.}}\n")
    files |= pack(f"drop: [{ID}, tea]\nadd:\n  white: [Bier.]\n", "de")
    files |= pack(f"add:\n  white:\n    - {{text: Vin., back: {{card: {ID}}}}}\n", "fr")
    author = author(deck, files)
    author.change(ID, {"text": NEW})
    assert [found(author, language) for language in ("pl", "de", "fr")] == [[], [], []]
    for name, text in {"deck.yaml": deck.replace(OLD, NEW), **files}.items():
        assert author.read(name)[-36:] == text.replace(ID, NEW_ID)[-36:]


def test_an_untranslated_entry_takes_the_new_source(author):
    author = author(DECK, pack(f'cards:\n  {ID}:\n    source: {OLD}\n    text: ""\n'))
    author.change(ID, {"text": NEW})
    assert author.read("lang/pl/pack.yaml").endswith(
        f'{NEW_ID}:\n    source: {NEW}\n    text: ""\n'
    )


def test_a_removed_cards_translation_stays_as_a_comment(author):
    entry = "  # Not chai.\n  tea:\n    source: Tea.\n    text: Herbata.  # Sure?\n"
    remark = "remarks:\n  cards/tea/text: {comment: Hm.}\n"
    backed = f"cards:\n  {ID}: {{text: Synergie., back: {{card: tea}}}}\n"
    others = pack("drop: [tea]\n", "de") | pack(backed, "fr")
    author = author(DECK, pack(f"cards:\n{entry}{remark}") | others)
    author.remove("tea")
    assert found(author) == found(author, "de") == found(author, "fr") == []
    kept = author.read("lang/pl/pack.yaml")
    assert "# # Not chai.\n# tea:\n#   source: Tea.\n#   text: Herbata.  # Sure?\n" in kept
    assert "Hm." in kept


def test_an_older_entry_makes_way_and_is_kept(author):
    entries = f"cards:\n  {NEW_ID}: Dawne.\n  {ID}: Synergia.\n"
    author = author(DECK, pack(entries))
    author.change(ID, {"text": NEW})
    assert found(author) == [("stale", NEW_ID)]
    assert f"# {NEW_ID}: Dawne." in author.read("lang/pl/pack.yaml")


def test_a_card_on_anothers_back_is_not_removed(author):
    author = author(DECK + "      - {text: Gin., back: {card: tea}}\n")
    with pytest.raises(UsageError, match=r"the back of 'Gin\.'"):
        author.remove("tea")


def test_a_broken_pack_stops_only_the_rewording_of_its_cards(author):
    author = author(DECK + "      - Gin.\n", pack(f"cards:\n  {ID}: [\n"))
    author.change("Gin.", {"text": "Rum."})
    before = author.contents()
    with pytest.raises(DeckError):
        author.change(ID, {"text": NEW})
    assert author.contents() == before
