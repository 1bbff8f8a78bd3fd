"""Finding a card again after its id has changed, by the text that it had."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from deckkit.deck.model import Card, Deck

_DERIVED_ID = re.compile(r"(.+)-[0-9a-f]{10}(?:-[0-9]+)?")
_SAME_CARD = 0.6  # How alike an edited text must be to the one that was translated.
# These bound the work when a whole deck is reworded.
_MOST_TRIGRAMS, _MOST_CANDIDATES, _LONGEST = 16, 8, 500


def keys_by_card(deck: Deck, sources: Mapping[str, str]) -> dict[str, str]:
    """Map each card's present id to its old one. `sources` has each old id's text at the time."""
    ids = {card_id.casefold(): card_id for card_id in deck.faces}
    pairs = {ids[key.casefold()]: key for key in sources if key.casefold() in ids}
    lost = {key: _flat(was) for key, was in sources.items() if was and key.casefold() not in ids}
    if not lost:
        return pairs
    free: dict[str, list[Card]] = {}
    for card in deck.faces.values():
        if card.id not in pairs and card.text:
            free.setdefault(_flat(card.text), []).append(card)
    for key, was in list(lost.items()):
        if free.get(was):
            pairs[free[was].pop(0).id] = key
            del lost[key]
    rest = [card for cards in free.values() for card in cards]
    for _, key, card_id in sorted(_similarities(lost, rest), key=lambda each: -each[0]):
        if card_id not in pairs and key in lost:
            del lost[key]
            pairs[card_id] = key
    return pairs


def _similarities(
    lost: Mapping[str, str], free: Sequence[Card]
) -> Iterator[tuple[float, str, str]]:
    """Yield a ratio, an old id and a present id for each pair of texts that are alike."""
    holders: dict[tuple[str, str], list[int]] = {}
    for index, card in enumerate(free):
        for trigram in _trigrams(card.text):
            holders.setdefault((card.set.casefold(), trigram), []).append(index)
    for key, was in lost.items():
        # Only a derived id changes with the text, so a chosen id is never matched by similarity.
        if not (derived := _DERIVED_ID.fullmatch(key.casefold())):
            continue
        shared = filter(None, (holders.get((derived[1], run)) for run in _trigrams(was)))
        rarest = sorted(shared, key=len)[:_MOST_TRIGRAMS]
        votes = Counter(index for each in rarest for index in each)
        matcher = SequenceMatcher(None, "", was.casefold()[:_LONGEST], autojunk=False)
        best = votes.most_common(_MOST_CANDIDATES)
        for index in (index for index, count in best if 2 * count > best[0][1]):
            matcher.set_seq1(_flat(free[index].text).casefold()[:_LONGEST])
            if matcher.quick_ratio() >= _SAME_CARD and (ratio := matcher.ratio()) >= _SAME_CARD:
                yield ratio, key, free[index].id


def _flat(text: str) -> str:
    return " ".join(text.split())


def _trigrams(text: str) -> list[str]:
    """Return the runs of three characters. Words would not do: some scripts have no spaces."""
    padded = f"  {_flat(text).casefold()[:_LONGEST]} "
    return list(dict.fromkeys(padded[start : start + 3] for start in range(len(padded) - 2)))
