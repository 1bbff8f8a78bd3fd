"""Importing tables, JSON and text, with the options as they were typed, and its report."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from deckkit import languages, tables
from deckkit.exchange import importing
from deckkit.exchange.collection import BLACK, WHITE, Choices, Collection
from deckkit.problems import DeckError, Place, Problem, UsageError, counted
from deckkit.tables import encodings

MOST_LISTED = 10
SEE_ALL = "; --verbose lists them all"
NO_LANGUAGE = "The language is set to en. If it is another, change it in deck.yaml."


def choices(
    language: str | None,
    encoding: str | None,
    columns: Sequence[str],
    blanks: Sequence[str],
    white_values: Sequence[str],
    black_values: Sequence[str],
) -> Choices:
    try:
        language = language and languages.normalise(language)
    except ValueError as error:
        raise UsageError(f"{error}. Write one such as en, pl or pt-BR.") from error
    try:
        encoding = encoding and encodings.known(encoding)
    except ValueError as error:
        raise UsageError(f"there is no encoding '{encoding}'. Try cp1250 or cp1252.") from error
    values = ((WHITE, white_values), (BLACK, black_values))
    colours = {value.strip().casefold(): colour for colour, each in values for value in each}
    marks = [blank for blank in blanks if blank.strip()]
    return Choices(language, encoding, dict(map(_key_and_heading, columns)), marks, colours)


def _key_and_heading(option: str) -> tuple[str, str]:
    key, _, heading = option.partition("=")
    if not (key.strip() and heading.strip()):
        raise UsageError(f"--column takes a key and a heading, as in text=Words, not '{option}'")
    return tables.heading(key), heading.strip()


def settle(
    found: Collection,
    language: str | None,
    packs: Sequence[str],
    *,
    keep_repeats: bool,
    verbose: bool = False,
) -> list[str]:
    """Keep the chosen packs, merge the repeats and set the language. Return the report."""
    others = found.choose(packs) if packs else 0
    importing.merge(found, keep_repeats=keep_repeats)
    found.language = language or _stated_language(found)
    if found.merged and not keep_repeats:
        found.notes.append("To print repeated cards as copies, import with --keep-repeats.")
    return list(_summary_lines(found, others, None if verbose else MOST_LISTED))


def require_cards(found: Collection, source: Path) -> None:
    if not found.cards:
        hint = "Check that this is the right file, and that it was saved."
        raise DeckError([Problem("bad-value", "there are no cards", Place(source), hint)])


def _stated_language(found: Collection) -> str:
    try:
        return languages.normalise(found.language or "")
    except ValueError:
        found.notes.append(NO_LANGUAGE)
        return "en"


def _summary_lines(found: Collection, others: int, most: int | None) -> Iterator[str]:
    yield from (f"Read {line}." for line in found.read)
    if packs := found.packs():
        yield f"Kept {counted(len(packs), 'pack')}."
    if others:
        yield f"Left out {counted(others, 'card')} of other packs."
    for what, places in found.changes.items():
        once = list(dict.fromkeys(places))
        where = f"first at {once[0]}" if most else f"at {'; '.join(once)}"
        yield f"In {counted(len(once), 'card')}, {what} ({where})."
    for title, lines in (
        (f"Merged {counted(len(found.merged), 'duplicate')}", found.merged),
        (f"Skipped {counted(len(found.skipped), 'entry', 'entries')}", found.skipped),
    ):
        yield title + (":" if lines else ".")
        yield from (f"  {line}" for line in lines[:most])
        if most and len(lines) > most:
            yield f"  ... and {len(lines) - most:,} more{SEE_ALL}."
