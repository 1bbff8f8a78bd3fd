"""Choosing a deck's languages, and making its edition in each."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from deckkit import games, languages
from deckkit.deck.model import Deck
from deckkit.l10n import inherited_packs, localise, packs, pseudo, words
from deckkit.l10n.packs import Pack
from deckkit.problems import DeckError, UsageError

ALL = "all"
_PICK_WORDS = ("pick", "pick-order")


class Editions:
    """A deck with its language packs, and any that were named with --pack."""

    def __init__(
        self,
        deck: Deck,
        outside: Sequence[str | os.PathLike[str]] = (),
        known: dict[Path, Pack] | None = None,
    ) -> None:
        """Raise DeckError if a pack in `outside` is unreadable. `known` caches the deck's own."""
        self.deck = deck
        self.outside = [pack for folder in outside for pack in packs.in_folder(folder)]
        if unread := [pack for pack in self.outside if not pack.readable]:
            raise DeckError(problem for pack in unread for problem in pack.problems)
        self.outside = [inherited_packs.from_outside(pack, deck) for pack in self.outside]
        self._known = {} if known is None else known

    @cached_property
    def packs(self) -> list[Pack]:
        return self.outside + self._in_deck(None)

    @property
    def languages(self) -> list[str]:
        """List its languages. A base's pack has none of an expansion's cards, and adds none."""
        translated = sorted(pack.language for pack in self.packs if self._has_cards_of(pack))
        return list(dict.fromkeys([self.deck.language, *translated]))

    def chosen(self, wanted: str | None) -> list[str]:
        """Return the languages of --lang, or else those of --pack, or else the deck's own."""
        if wanted is None:
            tags = [pack.language for pack in self.outside] or [self.deck.language]
        else:
            tags = [tag for name in wanted.split(",") for tag in self._tags(name.strip())]
        return list(dict.fromkeys(tags))

    def edition(self, language: str) -> Deck:
        """Return the deck in this language. Raise DeckError if its pack is unreadable."""
        edition = self._localised(language)
        if (base := self._expanded) is None:
            return edition
        is_known = language == pseudo.TAG or base.chain(language)
        return replace(edition, expanded=base.edition(language if is_known else base.deck.language))

    @cached_property
    def _expanded(self) -> "Editions | None":
        theirs = [pack.file for pack in self.outside if pack.is_inherited]
        return Editions(self.deck.expanded, theirs) if self.deck.expanded else None

    def _localised(self, language: str) -> Deck:
        if language == pseudo.TAG:
            return pseudo.edition(self.deck)
        chain = self.chain(language)
        if language == self.deck.language and not chain:
            return self.deck
        chain = chain or [Pack(self.deck.file, self.deck.files, language)]
        return localise.localise(self.deck, language, chain, own_words(self.deck))

    def chain(self, language: str) -> list[Pack]:
        """List the packs of a language, then of those it falls back to, up to the deck's own."""
        if language == self.deck.language:  # Then the other packs need not be read.
            found = self.outside + self._in_deck(language)
        else:
            found = self.packs
        tags, source = languages.lineage(language), self.deck.language
        tags = tags[: tags.index(source) + 1] if source in tags else tags
        found = sorted(found, key=lambda pack: pack.is_inherited)
        return [pack for tag in tags for pack in found if pack.language == tag]

    def _in_deck(self, only: str | None) -> list[Pack]:
        """List the deck's own packs, and then those that it inherits."""
        deck = self.deck
        found = packs.in_deck(deck, only, self._known, deck.files)
        for base in deck.lineage[1:]:
            for pack in packs.in_deck(base, only, self._known, deck.files):
                found.append(inherited_packs.from_base(pack, base, deck, found))
        return found

    @property
    def _printable(self) -> list[str]:
        return list(dict.fromkeys([*self.languages, *(pack.language for pack in self.packs)]))

    def _has_cards_of(self, pack: Pack) -> bool:
        return not (self.deck.expanded and self.deck.expanded.files.holds(pack.file))

    def _tags(self, name: str) -> Iterator[str]:
        if name.lower() in (ALL, pseudo.TAG):
            yield from self.languages if name.lower() == ALL else [pseudo.TAG]
            return
        try:
            tag = languages.normalise(name)
        except ValueError as error:
            raise UsageError(f"{error}. Write one such as en, pl or pt-BR, or 'all'.") from error
        if tag != self.deck.language and not set(languages.lineage(tag)) & set(self._printable):
            raise UsageError(
                f"{self.deck.name} has no language '{tag}', only {', '.join(self._printable)}. "
                "If you have a pack, name its folder with --pack. "
                f"To start one: {packs.command('lang add', self.deck, tag)}"
            )
        yield tag


def own_words(deck: Deck) -> list[str]:
    """Return the names of deckkit's built-in words that this deck may print."""
    others = {phrase for each in games.RULESETS.values() for phrase in each.phrases}
    others -= set(games.ruleset_for(deck).phrases)
    others |= set() if deck.has_blanks else set(_PICK_WORDS)
    return [name for name in words.shipped("en") if name not in others]
