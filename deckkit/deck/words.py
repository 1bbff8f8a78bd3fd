"""The words that deckkit itself prints on paper, and filling in their numbers."""

from collections.abc import Mapping
from functools import cache

from deckkit import languages, resources
from deckkit.deck import yaml_tree
from deckkit.deck.values import Entries, Text
from deckkit.problems import Fault, excerpt

_FOLDER = resources.DATA / "words"
PATTERN_HINT = (
    "Keep each {name} as the source has it. "
    "A plural looks like {n, plural, one {# card} other {# cards}}."
)


@cache
def shipped(language: str) -> Mapping[str, Text]:
    """Return the words that deckkit has in this language or one it falls back to, if any."""
    for tag in languages.lineage(language):
        if (path := _FOLDER / f"{tag}.yaml").is_file():
            entries, _ = yaml_tree.read(path)
            assert isinstance(entries, Entries)
            return {name: text for name, text in entries.values.items() if isinstance(text, Text)}
    return {}


def for_language(language: str) -> dict[str, Text]:
    """Return every word, in English where the language lacks it."""
    return {**shipped("en"), **shipped(language)}


def fill(pattern: Text, language: str, values: Mapping[str, int | float | str]) -> str:
    """Fill in an ICU message, choosing plurals as the language does."""
    if "{" not in pattern.value:
        return pattern.value
    from icu4py.messageformat import MessageFormat

    try:
        # To ICU an apostrophe starts a quotation; to a translator it is an apostrophe.
        return MessageFormat(pattern.value.replace("'", "''"), language).format(dict(values))
    except (ValueError, RuntimeError, TypeError, OverflowError) as error:
        message = f"the braces in {excerpt(pattern.value)} cannot be filled in"
        raise Fault("bad-value", message, pattern.place, PATTERN_HINT) from error
