"""What the rules of Kings & Peasants ask of a deck."""

from collections import Counter
from collections.abc import Iterator, Mapping

from deckkit.deck.model import CountRange, Deck
from deckkit.games.kings_and_peasants import names, rules
from deckkit.games.ruleset import Appearance, Component, Review
from deckkit.problems import Problem, nearest

_COUNTED = ("playing", "jokers", *rules.TABLE_CARDS, "rules", "rules-two-sided")
PHRASES = tuple(f"count-{name}" for name in _COUNTED)
_SETS = {"playing": (*rules.PACK, *rules.JOKERS), "table": (*rules.TABLE_CARDS, *rules.RULES_CARDS)}
_MAY_BE_DROPPED = (*rules.JOKERS, "ideas", *rules.RULES_CARDS)  # By a variant.


def review(deck: Deck) -> Review:
    players = deck.players or CountRange(rules.FEWEST_PLAYERS, None)
    problems = list(_component_problems(deck)) if deck.whole else []
    if players.least < rules.FEWEST_PLAYERS or (players.most or players.least) > rules.MOST_PLAYERS:
        message = f"the game is for {rules.FEWEST_PLAYERS} to {rules.MOST_PLAYERS} players"
        hint = f"Write {rules.FEWEST_PLAYERS}+, or a range within that."
        problems.append(Problem("bad-value", message, deck.place_of("players"), hint))

    copies = {card.id: card.copies for card in deck.cards}

    def count(*ids: str) -> int:
        return sum(copies.get(card_id, 0) for card_id in ids)

    two_sided = any(each in deck.faces and each not in copies for each in rules.RULES_CARDS)
    counts = {
        "count-playing": count(*rules.PACK),
        "count-jokers": count(*rules.JOKERS),
        **{f"count-{card_id}": count(card_id) for card_id in rules.TABLE_CARDS},
        "count-rules-two-sided" if two_sided else "count-rules": count(*rules.RULES_CARDS),
    }
    counts["count-cards"] = deck.count() - sum(counts.values())
    return Review(
        players=players,
        components=tuple(Component(*entry) for entry in counts.items() if entry[1]),
        facts={
            **names.facts(deck),
            **_expansion_facts(deck),
            "pack": len(rules.PACK),
            "fewest_players": rules.FEWEST_PLAYERS,
            "largest_play": rules.LARGEST_PLAY,
            "run_length": rules.RUN_LENGTH,
            "king_tribute": rules.KING_TRIBUTE,
            "second_tribute": rules.SECOND_TRIBUTE,
            "second_tribute_players": rules.SECOND_TRIBUTE_PLAYERS,
        },
        problems=tuple(problems),
    )


def _expansion_facts(deck: Deck) -> dict[str, object]:
    """Let the box of an expansion picture its own cards."""
    pictured = [card.id for card in deck.cards[:4]]
    return {"expansion": True, "pictured": pictured} if deck.expanded else {}


def review_appearance(deck: Deck, appearances: Mapping[str, Appearance]) -> list[Problem]:
    return [*_art_problems(deck, appearances), *_back_problems(deck, appearances)]


def _component_problems(deck: Deck) -> Iterator[Problem]:
    physical = {card.id for card in deck.cards}
    for name, wanted in _SETS.items():
        if name not in deck.sets:
            message = f"the deck has no set '{name}'"
            hint = f"Add it, with the cards {wanted[0]} to {wanted[-1]}."
            yield Problem("bad-components", message, deck.place_of("sets"), hint)
            continue
        cards = {card.id: card for card in deck.sets[name].cards}
        extras = [card_id for card_id in cards if card_id not in wanted]
        for card_id in wanted:
            if card_id not in cards and deck.base and card_id in _MAY_BE_DROPPED:
                continue
            if card_id not in cards:
                typo = nearest(card_id, extras)
                hint = f"Is '{typo}' meant to be it?" if typo else "Add a card with that id."
                message = f"the set '{name}' lacks the card '{card_id}'"
                yield Problem("bad-components", message, deck.sets[name].place, hint, card_id)
            elif (card := cards[card_id]).copies != 1:
                message = f"the game has one '{card_id}', and the deck has {card.copies}"
                yield Problem("bad-components", message, card.place, "Remove 'copies'.", card_id)
            elif card_id not in physical and card_id not in rules.RULES_CARDS:
                message = f"'{card_id}' is printed on another card's back"
                hint = "Only the two rules faces may share a card."
                yield Problem("bad-components", message, card.place, hint, card_id)
        for card_id in extras if name == "playing" else ():
            message = f"'{card_id}' is not one of the {len(wanted)} playing cards"
            hint = "Correct its id, or move it to a set of its own."
            yield Problem("bad-components", message, cards[card_id].place, hint, card_id)


def _art_problems(deck: Deck, appearances: Mapping[str, Appearance]) -> Iterator[Problem]:
    owners: dict[str, tuple[str, str]] = {}
    for suit in rules.SUITS:
        for rank in (*rules.COURTS, "a"):
            if (card_id := f"{suit}-{rank}") not in appearances:
                continue
            what, art = "arms" if rank == "a" else "court art", appearances[card_id].art
            owner, first = owners.setdefault(art, (suit, card_id)) if art else (None, None)
            if owner != suit:
                reason = f"shows the same picture as '{first}'" if art else "shows no picture"
                message = f"{suit} needs its own {what}, and '{card_id}' {reason}"
                hint = "Have its template place a drawing of its own with <image>."
                yield Problem("bad-components", message, deck.faces[card_id].place, hint, card_id)


def _back_problems(deck: Deck, appearances: Mapping[str, Appearance]) -> Iterator[Problem]:
    playing = [card_id for card_id in _SETS["playing"] if card_id in appearances]
    if not playing:
        return
    [(usual, _)] = Counter(appearances[card_id].back for card_id in playing).most_common(1)
    for card_id in playing:
        if appearances[card_id].back != usual:
            card = deck.faces[card_id]
            message = "this card's back differs from the others, so it can be told in a hand"
            hint = "Give all the playing cards one back."
            yield Problem("marked-back", message, (card.back or card).place, hint, card_id)
    sample = next(card_id for card_id in playing if appearances[card_id].back == usual)
    if not appearances[sample].back_is_two_way():
        cards = deck.sets[deck.faces[sample].set]
        message = "the back looks different upside down, so a turned card can be told in a hand"
        hint = "Draw one half, and repeat it turned 180 degrees about the centre."
        yield Problem("marked-back", message, (cards.back or cards).place, hint)
