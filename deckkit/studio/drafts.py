"""Text that is being typed, drawn and checked as it would be once saved."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from deckkit import checks, markup
from deckkit.compose import booklet
from deckkit.compose.face import Face
from deckkit.deck import cards
from deckkit.deck.model import BookletPlan, Card, CardBack, CardSet, CardTable, Deck
from deckkit.deck.values import Entries, Text, Value
from deckkit.drawing.model import Lettering, Picture, leaves
from deckkit.editing import card_fields
from deckkit.editing.edits import FORM, TextAddress
from deckkit.l10n import localise, packs
from deckkit.problems import DeckError, Place, Problem, UsageError, errors
from deckkit.studio import entries
from deckkit.studio.open_edition import OpenEdition
from deckkit.studio.string_places import (
    face_named,
    find_face_with,
    find_page_with,
    own_faces,
    with_string,
)
from deckkit.units import PT

_HIDDEN_CODES = ("untranslated", "stale", "orphan")  # The editor marks these on each field.
_TYPED = Path("typed")  # The pretend file of a text that is not saved yet.


class Draft(NamedTuple):
    face: Face | None  # None for a text that no card or box panel prints.
    problems: Sequence[Problem] = ()
    type_size: float | None = None  # In points.
    blanks: int | None = None
    page: tuple[int, int] | None = None  # Its number in the booklet, and how many there are.
    unprinted: Sequence[str] = ()  # The card's worded fields that its front does not use.


def draw(edition: OpenEdition, address: TextAddress, texts: Mapping[str, str], caret: int) -> Draft:
    """Draw a face with these texts. For a section of the rules, draw the page with the caret."""
    texts = {name: text for name, text in texts.items() if not name.startswith(FORM)}
    if address.part in ("cards", entries.NEW):
        draft = _card(edition, address, texts)
    elif address.part in ("title", "strings", "styles"):
        draft = _string(edition, address, texts.get("text", ""))
    else:
        return _rules(edition, address.key, texts.get("text", ""), caret)
    # What is being typed is on no line of any file yet.
    problems = [
        replace(each, place=None) if each.place and each.place.file.suffix != ".j2" else each
        for each in draft.problems
        if each.code not in _HIDDEN_CODES
    ]
    return draft._replace(problems=problems)


def _card(edition: OpenEdition, address: TextAddress, texts: Mapping[str, str]) -> Draft:
    source = edition.source
    if address.part == entries.NEW and address.key in source.sets:
        card = _new_card(source.sets[address.key], texts)
    elif found := source.faces.get(address.key) or edition.deck.faces.get(address.key):
        card = found
    else:
        raise UsageError("the deck no longer has this card")
    texts = {name: text for name, text in texts.items() if name != "id"}
    if edition.is_source or card.id not in source.faces:
        deck = _with_only(edition.deck, card_fields.with_texts(edition.deck, card, texts))
    else:
        typed = {name: Text(text, card.place_of(name)) for name, text in texts.items()}
        deck = _translated(edition, _with_only(source, card), address, typed)
    card = deck.faces[card.id]
    face = own_faces(edition, edition.deck).front(card)
    if address.part == entries.NEW and not any(texts.values()):
        return Draft(face)  # Nothing is wrong with a card that has not been begun.
    about = [p for p in (*deck.problems, *checks.review(deck).problems) if p.card == card.id]
    blanks = markup.answers_wanted(card.text) if card.has_blanks else None
    worded = [name for name in deck.sets[card.set].translate if card.field_text(name).strip()]
    printed = {each.field.removeprefix("card.") for text in face.texts for each in text.origins}
    longest = max((card.field_text(n) for n in worded if n in printed), key=len, default="")
    used = printed | face.fields_read | {"keyword"}
    unprinted = [] if errors(face.problems) else [name for name in worded if name not in used]
    size = _type_size(face, longest)
    empty = [name for name, text in texts.items() if not text]
    problems = [_asking_for_field(each, empty) for each in (*face.problems, *about)]
    return Draft(face, problems, size, blanks, unprinted=unprinted)


def _asking_for_field(problem: Problem, empty: Sequence[str]) -> Problem:
    """A template's hint about an empty field is for its designer. A writer has only to fill it."""
    names = [name for name in empty if problem.message.endswith(f"has no '{name}'")]
    if problem.code == "template" and "''" in problem.message:
        names = [name for name in empty if name not in (*cards.KEYS, *cards.UNPRINTED)]
    listed = ", ".join(f"'{name}'" for name in names)
    return (
        replace(problem, message=f"fill in this card's {listed}", hint=None) if names else problem
    )


def _new_card(of: CardSet, texts: Mapping[str, str]) -> Card:
    """Return an empty card. In a table it has a field for every column, as its row will."""
    columns = of.kept_in.columns if isinstance(of.kept_in, CardTable) else ()
    names = (name for name in columns if name not in ("id", "copies", "pick") and "." not in name)
    empty = dict.fromkeys(names, Text("", of.place))
    card_id = texts.get("id") or cards.derived_id(of.name, texts.get("text", ""))
    place = Place(of.kept_in.path) if isinstance(of.kept_in, CardTable) else of.place
    return Card(card_id, of.name, place, empty, has_blanks=of.has_blanks)


def _string(edition: OpenEdition, address: TextAddress, text: str) -> Draft:
    deck, problems = edition.deck, []
    if not edition.is_source:
        typed = {"text": Text(text, Place(deck.file))}
        local = _translated(edition, _with_only(edition.source, None), address, typed)
        problems = [p for p in local.problems if p.place == typed["text"].place]
        deck = replace(deck, title=local.title, strings=local.strings, styles=local.styles)
    else:
        deck = with_string(deck, address, text)
    if (name := find_face_with(edition, address)) is None:
        draft = _string_in_booklet(edition, address, deck)
        return draft._replace(problems=[*draft.problems, *problems])
    face = face_named(edition, own_faces(edition, deck), name)
    return Draft(face, [*face.problems, *problems], _type_size(face, text))


def _string_in_booklet(edition: OpenEdition, address: TextAddress, deck: Deck) -> Draft:
    index, others = find_page_with(edition, address)
    if index is None:
        return Draft(None)
    rules = booklet.compose(own_faces(edition, deck))
    problems = [each for each in rules.problems if each not in others]
    if not rules.pages:
        return Draft(None, problems)
    index = min(index, len(rules.pages) - 1)
    return Draft(Face(rules.pages[index], rules.size), problems, page=(index + 1, len(rules.pages)))


def _rules(edition: OpenEdition, key: str, text: str, caret: int) -> Draft:
    """Draw a translated section in its booklet, or with no key the deck's own rules."""
    deck, preview = edition.deck, edition.preview()
    if edition.is_source and not key:
        parts = [typed := Text(text + "\n", Place(_TYPED, 1))]
    else:
        found = next((each for each in edition.sections if each.key == key), None)
        if found is None or (saved := found.translation or found.source) not in deck.booklet.text:
            return Draft(None)
        typed = Text((text or found.source.value) + "\n", Place(_TYPED, 1))
        parts = [typed if part == saved else part for part in deck.booklet.text]
    rules = booklet.compose(preview.faces, parts)
    problems = [
        replace(each, message=f"line {each.line}: {each.message}", place=None)
        for each in rules.problems
        if each.place and each.place.file == _TYPED
    ]
    placed = ((place, index) for index, places in enumerate(rules.places) for place in places)
    slices = [(place.line or 1, index) for place, index in placed if place.file == _TYPED]
    if not slices and rules.pages and not rules.problems:  # Nothing is typed: show the cover.
        slices = [(1, 0)]
    if not slices:  # It could not be set, which may be another section's fault.
        blank = Face(Picture(()), rules.size, tuple(rules.problems)) if rules.problems else None
        return Draft(blank, problems or rules.problems)
    index = _page_at(caret, typed.value, slices)
    return Draft(Face(rules.pages[index], rules.size), problems, page=(index + 1, len(rules.pages)))


def _page_at(caret: int, text: str, slices: Sequence[tuple[int, int]]) -> int:
    """Estimate the caret's page from each block's first line and page. A block may span pages."""
    offsets = [0, *(found.end() for found in re.finditer("\n", text))]
    blocks: dict[int, list[int]] = {}
    for line, page in slices:
        blocks.setdefault(offsets[min(line, len(offsets)) - 1], []).append(page)
    start = max((each for each in blocks if each <= caret), default=min(blocks))
    end = min((each for each in blocks if each > start), default=len(text))
    pages, share = blocks[start], max(0, caret - start) / max(1, end - start)
    return pages[min(int(share * len(pages)), len(pages) - 1)]


def _with_only(deck: Deck, card: Card | None) -> Deck:
    """Cut a deck down to one card, so that a keystroke costs the same in a deck of any size."""
    if card and isinstance(card.back, CardBack):
        card = replace(card, back=None)
    sets = {
        name: replace(each, cards=(card,) if card and card.set == name else ())
        for name, each in deck.sets.items()
    }
    return replace(deck, sets=sets, booklet=BookletPlan(deck.booklet.place), problems=())


def _translated(
    edition: OpenEdition, deck: Deck, address: TextAddress, typed: Mapping[str, Text]
) -> Deck:
    """Localise the deck as if its pack held the typed texts."""
    chain = []
    for pack, own in edition.packs:
        kept = {key: own[key] for key in deck.faces if key in own}
        chain.append(replace(pack, cards=kept, drop=(), add=None, rules=None, problems=()))
    if not chain or edition.deck.language != edition.language:
        raise DeckError(edition.load_errors)
    pack = chain[0]
    old = pack.cards.get(address.key) if address.part == "cards" else None
    values: dict[str, Value] = {**(old.given.values if old else {}), **typed}
    values.pop("back", None)
    given = Entries(values, dict.fromkeys(values, Place(pack.file)), Place(pack.file))
    entry = packs.PackEntry(address.key, given.place, {}, given)
    changes: dict[str, Any] = {
        "title": entry,
        "cards": {address.key: entry},
        "strings": {**pack.strings, address.key: entry},
        "styles": {**pack.styles, address.key: entry},
    }
    chain[0] = replace(pack, **{address.part: changes[address.part]})
    is_word = address.part == "strings" and address.key in edition.deck.strings
    return localise.localise(deck, edition.language, chain, [address.key] if is_word else [])


def _type_size(face: Face, text: str) -> float | None:
    """Return the size at which most of the text's words are set."""
    folded = markup.plain(text).casefold()
    lengths: Counter[float] = Counter()
    for node, matrix in leaves(face.picture.children):
        if isinstance(node, Lettering):
            words = ["".join(each.text for each in word.clusters) for word in node.words]
            bare = (word.casefold().strip(" -‐") for word in words)
            # A right-to-left word is held in the order in which it is drawn.
            if folded and all(word in folded or word[::-1] in folded for word in bare):
                lengths[round(node.size * matrix.stretch[1] / PT, 1)] += sum(map(len, words))
    return max(lengths, key=lengths.__getitem__, default=None)
