"""A base's language pack, cut down to what holds for a deck that is built on that base."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckkit import languages
from deckkit.deck import bases, sections
from deckkit.deck.model import Deck
from deckkit.deck.values import Entries, Text
from deckkit.l10n import catalog
from deckkit.l10n.packs import Pack, PackEntry
from deckkit.problems import UsageError


def from_base(pack: Pack, base: Deck, deck: Deck, nearer: Sequence[Pack]) -> Pack:
    """Adapt a pack in the folder of a base. `nearer` are the packs that lie over it."""
    if pack.rules and all(each.language != pack.language for each in nearer):
        name = deck.files.relative(pack.rules).as_posix()  # A lone rules.md replaces the base's.
        pack = replace(pack, rules=deck.files.find(name))
    return _adapted(pack, base, deck)


def from_outside(pack: Pack, deck: Deck) -> Pack:
    """Adapt a pack that was named with --pack if it is a base's. Refuse that of another deck."""
    if (owner := pack.owner(deck)) is None and not pack.deck and not deck.whole:
        return pack  # Its cards may be those that could not be read.
    if owner is None:
        refusal = pack.refusal(deck)
        raise UsageError(f"{refusal.place}: {refusal.message}. {refusal.hint}")
    return pack if owner is deck else _adapted(pack, owner, deck)


def _adapted(pack: Pack, base: Deck, deck: Deck) -> Pack:
    # A deck that is written in the pack's language prints its own wording of what it restates.
    is_own_language = languages.base(pack.language) == languages.base(deck.language)
    pack = replace(
        pack,
        is_inherited=True,
        # A new title is another name, and not a rewording of the old one.
        title=pack.title if catalog.same(base.title, deck.title) else None,
        strings=_of_texts(pack.strings, base.strings, deck.strings, is_own_language),
        styles=_of_texts(pack.styles, _words(base), _words(deck), is_own_language),
    )
    if deck.expanded is not base.expanded:  # An expansion has none of this base's cards or rules.
        return replace(pack, cards={}, drop=(), add=None, rules=None, translators=())
    entries = catalog.entries_by_card(base, pack).items()
    cards = {key: _of_card(entry, key, base, deck) for key, entry in entries if key in deck.faces}
    if is_own_language:
        cards = {key: _without_stale(entry, deck) for key, entry in cards.items()}
    ids = {card_id.casefold() for card_id in deck.faces}
    drop = tuple(text for text in pack.drop if text.value.casefold() in ids)
    return _with_rules(replace(pack, cards=cards, drop=drop), base, deck, is_own_language)


def _words(deck: Deck) -> dict[str, Text]:
    return {name: style.words for name, style in deck.styles.items()}


def _of_texts(
    entries: Mapping[str, PackEntry],
    theirs: Mapping[str, Text],
    own: Mapping[str, Text],
    is_own_language: bool,
) -> dict[str, PackEntry]:
    """Adapt the entries of named texts, which are `theirs` in the base and `own` in the deck."""
    return {
        name: _with_source(entry, {"text": theirs[name]} if name in theirs else {})
        for name, entry in entries.items()
        if not is_own_language or theirs.get(name) == own.get(name)
    }


def _of_card(entry: PackEntry, card_id: str, base: Deck, deck: Deck) -> PackEntry:
    entry = _with_source(entry, catalog.translatable(base.faces[card_id], base))
    back = entry.given.values.get("back")
    reverse = back.values.get("card") if isinstance(back, Entries) else None
    if isinstance(reverse, Text) and reverse.value in base.faces.keys() - deck.faces.keys():
        entry = replace(entry, given=bases.without(entry.given, ["back"]))
    return replace(entry, key=card_id)


def _with_source(entry: PackEntry, texts: Mapping[str, Text]) -> PackEntry:
    """Record the base's texts where the pack records none, so that a change makes them stale."""
    return replace(
        entry, source={name: text.value for name, text in texts.items()} | {**entry.source}
    )


def _without_stale(entry: PackEntry, deck: Deck) -> PackEntry:
    texts = catalog.translatable(deck.faces[entry.key], deck)
    changed = [
        name
        for name, text in texts.items()
        if not catalog.same(entry.source.get(name, ""), text.value)
    ]
    gone = [*changed, *(("forms", "pick") if "text" in changed else ())]
    return replace(entry, given=bases.without(entry.given, gone))


def _with_rules(pack: Pack, base: Deck, deck: Deck, is_own_language: bool) -> Pack:
    """If the deck has rules of its own, keep only the translations of sections that they share."""
    source = deck.booklet.source
    if (
        not (pack.rules and source)
        or source == base.booklet.source
        or pack.rules.parent != pack.folder
    ):
        return pack
    own = sections.of_source(source, deck.files)
    keys = {each.key for each in own if not is_own_language}
    digests = {each.digest for each in own}
    kept = [each for each in pack.rules_sections() if each.key in keys or each.digest in digests]
    return replace(pack, kept_sections=tuple(kept)) if kept else replace(pack, rules=None)
