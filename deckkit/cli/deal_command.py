"""deckkit deal"""

import random
from collections import Counter

import click

from deckkit.cli import flags
from deckkit.deck import loader
from deckkit.games.gentlemens_cards import sample_deals
from deckkit.l10n import pack_decks
from deckkit.l10n.editions import Editions
from deckkit.problems import DeckError, counted, errors


@click.command("deal")
@click.argument("name", metavar="[DECK]", required=False)
@click.option("--lang", metavar="TAG|all", help="The language.  [default: the deck's own]")
@flags.pack
@click.option("--count", type=click.IntRange(1), default=20, show_default=True, help="Questions.")
@click.option("--seed", type=int, help="The same number deals the same cards.")
def command(
    name: str | None, lang: str | None, packs: tuple[str, ...], count: int, seed: int | None
) -> None:
    """Print random questions with answers, for proof-reading."""
    decks = [loader.read_deck(file) for file in pack_decks.chosen([name] if name else [], packs)]
    for deck in [deck for deck in decks if deck.has_blanks] or decks[:1]:
        editions = Editions(deck, packs)
        for language in editions.chosen(lang):
            edition = editions.edition(language)
            if faults := errors(edition.problems):
                raise DeckError(faults)
            lacking: Counter[str] = Counter()
            for words in sample_deals.dealt(edition, count, random.Random(seed)):
                click.echo("".join(click.style(w.text, bold=w.is_answer or None) for w in words))
                lacking.update(each.lacks for each in words if each.lacks)
            for form, times in lacking.items():
                note = f"{counted(times, 'answer')} had no form '{form}', and went in as printed."
                click.echo(f"Note: {note}", err=True)
