"""deckkit schema"""

import json

import click

from deckkit.starters import schema


@click.command("schema")
@click.argument("kind", type=click.Choice(list(schema.KINDS)), default="deck")
def command(kind: str) -> None:
    """Print a JSON Schema, for completion in an editor.

    \b
    It describes deck.yaml (the default) or a language's pack.yaml. Save it
    beside the file:
      deckkit schema > deck.schema.json
    and make this the first line of deck.yaml:
      # yaml-language-server: $schema=deck.schema.json
    """
    click.echo(json.dumps(schema.KINDS[kind](), indent=1))
