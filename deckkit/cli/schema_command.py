"""deckkit schema"""

import json

import click

from deckkit.starters import schema


@click.command("schema")
@click.argument("kind", type=click.Choice(list(schema.KINDS)), default="deck")
def command(kind: str) -> None:
    """Print the JSON Schema of deck.yaml (the default) or of a language's pack.yaml.

    \b
    For completion in an editor, save it beside the file:
      deckkit schema > deck.schema.json
    and make this the first line of deck.yaml:
      # yaml-language-server: $schema=deck.schema.json
    """
    click.echo(json.dumps(schema.KINDS[kind](), indent=1))
