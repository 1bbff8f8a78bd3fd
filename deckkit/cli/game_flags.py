"""What `simulate` and `play` share: their options, and finding the game that a deck is for."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import click

from deckkit import games
from deckkit.cli import flags
from deckkit.deck import loader
from deckkit.deck.model import Deck
from deckkit.games import expansions
from deckkit.games.ruleset import Variant
from deckkit.games.simulation import GameOptions
from deckkit.l10n import pack_decks
from deckkit.l10n.editions import Editions
from deckkit.problems import DeckError, UsageError, errors, suggest

# These errors do not stop a game: a deck too small for its stated players can be tried by fewer.
_TOLERATED_CODES = ("too-few-cards", "broken-check")

shared = flags.combined(
    click.argument("name", metavar="[DECK]", required=False),
    click.option("--players", metavar="N", type=int, help="How many sit at the table."),
    click.option("--variant", metavar="NAME", help="Such as basic or tales.  [default: basic]"),
    click.option("--lang", metavar="TAG", help="The language.  [default: the deck's own]"),
    flags.pack,
)


def names(text: str | None) -> tuple[str, ...]:
    return tuple(name.strip().lower() for name in text.split(",")) if text else ()


class Game(NamedTuple):
    deck: Deck
    name: str
    variant: Variant
    options: GameOptions


def game_for(
    name: str | None, lang: str | None, packs: Sequence[str], variant: str | None, **given: Any
) -> Game:
    """Find the game that the options name. `given` holds the fields of GameOptions."""
    deck, options = _edition(name, lang, packs), GameOptions(**given)
    ruleset = games.ruleset_for(deck)
    found = [*deck.problems, *ruleset.review(deck).problems]
    if faults := [problem for problem in errors(found) if problem.code not in _TOLERATED_CODES]:
        raise DeckError(faults)
    variants = ruleset.variants()
    if not variants:
        raise UsageError(
            f"{deck.name} has no rules that deckkit can run. "
            f"It can play a deck whose 'rules' is {' or '.join(games.RULESETS)}."
        )
    variant = next(iter(variants)) if variant is None else variant.lower()
    if variant not in variants:
        raise UsageError(f"{deck.name} has no variant '{variant}'. {suggest(variant, variants)}")
    chosen = variants[variant]
    if options.players is not None and options.players not in chosen.players:
        least, most = chosen.players[0], chosen.players[-1]
        raise UsageError(f"this game is for {least} to {most} players, not {options.players}.")
    if options.decrees and not chosen.has_decrees:
        raise UsageError("this game has no decrees, so leave --decrees out.")
    return Game(expansions.shuffled_in(deck), variant, chosen, options)


def _edition(name: str | None, lang: str | None, packs: Sequence[str]) -> Deck:
    files = list(pack_decks.chosen([] if name is None else [name], packs))
    if len(files) > 1:
        raise UsageError(f"name one deck: {', '.join(file.parent.name for file in files)}.")
    editions = Editions(loader.read_deck(files[0]), packs)
    languages = editions.chosen(lang)
    if len(languages) > 1:
        raise UsageError(f"choose one language with --lang: {', '.join(languages)}.")
    return editions.edition(languages[0])
