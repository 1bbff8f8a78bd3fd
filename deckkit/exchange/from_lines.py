"""Text with one card a line, among which may stand headings, comments and other remarks."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from deckkit.deck.cards import MOST_CARDS
from deckkit.exchange.collection import (
    BLACK,
    COLOURS,
    WHITE,
    Collection,
    ImportedCard,
    colour_of,
    plain_name,
)
from deckkit.problems import Place, excerpt, shown

_LINE = re.compile(r"[^\n]*\S[^\n]*")
_BLOCK_COMMENT = re.compile(
    r"^[ \t]*(?:<!--.*?-->|/\*.*?\*/)|\A---\n(?=\w+:).*?\n---$", re.M | re.S
)
_COMMENT = re.compile(
    r"(?:#+|--|;+|%+)(?:\s|$)|##|//|(?:TODO|FIXME):|(?i:page [0-9]+(?: of [0-9]+)?)$"
)
_RULE = re.compile(r"([-=*~#+—─] ?)\1+[-=*~#+—─]?|```\w*")
_FRAMED = re.compile(r"(={2,}|-{2,}|~{3,}).*\w.*\1|(\*{2,}) .*\w.* \2")
_LABEL = re.compile(r"[^\W_]+(?: [^\W_]+){0,3} ?:")  # Only a Black card ends in a colon.
# 'Black.' and 'Questions' may be cards. A heading is marked, says 'cards', or is in capitals.
_MARKED = re.compile(r"^[^\w\s\"'“‘]|^__|:$|(?i:.cards)(?: *\(.*\))?$|^[A-Z]{5,}$")
_ABOUT_THE_DECK = ("metadata", "meta", "info", "about", "settings", "credits")
_TITLE = re.compile(r"(?:name|title)\s*[:=]\s*(.+)", re.I)
_BULLET = re.compile(r"(?:[-*•+]|[0-9]{1,6}[.)])\s+")
_COLOUR_PREFIX = re.compile(r"[\[(]?([A-Za-z]{1,9})(?:[\t|]| ?[-:.,;)\]] |[:;])\s*(?=\S)")
_PICK = re.compile(
    r"(?: *[(\[]|(?<=[.?!_])\s+|\t)(?:draw [0-9]{1,2},? )?pick:? ?([0-9]{1,2})[)\]]?$"
    r"|^[(\[]?pick ([0-9]{1,2})[)\]:]+ +(?=\S)",
    re.I,
)
_LONGEST = 2000  # Characters. A longer line is no card, and is slow to search.
_COPIES = re.compile(r"^([0-9]{1,3})[x×] +(?=\S)| +\([x×]([0-9]{1,3})\)$| +[x×]([0-9]{1,3})$")


def read(text: str, path: Path, colour: str | None, into: Collection) -> None:
    def where(line: int) -> str:
        return f"{shown(path)}:{line}"

    into.check_limit(sum(1 for _ in islice(_LINE.finditer(text), MOST_CARDS + 1)), Place(path))

    def without(comment: re.Match[str]) -> str:
        _skip(
            ImportedCard(comment[0], None, where(text.count("\n", 0, comment.start()) + 1)),
            "a comment",
            into,
        )
        return "\n" * comment[0].count("\n")

    lines: Iterator[tuple[int, str]] = enumerate(_BLOCK_COMMENT.sub(without, text).split("\n"), 1)
    if text.startswith("cards=") and "<>" in text:  # A widely copied list has them all in a line.
        lines = ((n, each) for n, line in lines for each in line.removeprefix("cards=").split("<>"))
    cards = [ImportedCard(line.rstrip(), colour, where(n)) for n, line in lines if line.strip()]
    into.cards += only_cards(cards, into)


def only_cards(lines: Sequence[ImportedCard], into: Collection) -> list[ImportedCard]:
    """Return the lines that are cards, with the colours that headings and prefixes give them."""
    cards = list(_under_headings(lines, into))
    cards = _without_bullets(cards, into)
    for card in cards:
        card.text = card.text.strip()
        _take_numbers(card, into)
    _take_colour_prefixes(cards, into)
    return cards


def heading_colour(line: str) -> str | None:
    """Return the colour that a line such as 'Black cards:' or '___WHITE___' announces."""
    return COLOURS.get(plain_name(line)) if _is_marked(line) else None


def _bare_heading_colours(texts: Sequence[str]) -> list[str | None] | None:
    """Take unmarked words for headings, if one colour's is the first line and the other follows."""
    if plain_name(texts[0]) not in COLOURS:
        return None
    bare = [COLOURS.get(plain_name(t)) if t.replace(" ", "").isalpha() else None for t in texts]
    return bare if bare[0] and bare[1:2] == [None] and {WHITE, BLACK} <= set(bare) else None


def _is_marked(line: str) -> bool:
    is_blank_or_bullet = re.search(r"__ | __|__[.?!]$", line) or _BULLET.match(line)
    return len(line) < 80 and bool(_MARKED.search(line)) and not is_blank_or_bullet


def _under_headings(lines: Sequence[ImportedCard], into: Collection) -> Iterator[ImportedCard]:
    texts = [line.text.strip() for line in lines]
    colours = list(map(heading_colour, texts))
    if lines and not any(colours) and not lines[0].set:
        colours = _bare_heading_colours(texts) or colours
    # Where both colours have a heading, what stands above the first is about the deck.
    colour, is_about = None, len(set(colours) - {None}) > 1
    for line, text, announced, below in zip(lines, texts, colours, [*texts[1:], ""], strict=False):
        is_underlined = _RULE.fullmatch(below) and (
            len(below) == len(text) or (line is lines[0] and below[0] == "=")
        )
        if line.pick or line.fields or line.packs:  # A table's row with other cells is a card.
            line.set = colour or line.set
            yield line
        elif announced:
            colour, is_about = announced, False
            into.notes.append(f"{line.where}: {excerpt(text)} was taken for a heading.")
        elif _RULE.fullmatch(text):
            continue
        elif _is_marked(text) and plain_name(text) in _ABOUT_THE_DECK and any(colours):
            is_about = True
        elif _COMMENT.match(text) or _FRAMED.fullmatch(text) or is_underlined:
            _skip(line, "a heading or a comment", into)
        elif is_about:
            if title := _TITLE.fullmatch(text):
                into.title = into.title or title[1]
            _skip(line, "under neither colour's heading", into)
        elif (colour or line.set) != BLACK and _LABEL.fullmatch(text):
            _skip(line, "a heading", into)
        else:
            line.set = colour or line.set
            yield line


def _without_bullets(lines: list[ImportedCard], into: Collection) -> list[ImportedCard]:
    """If the lines are mostly a list, return its items. The others are prose about it."""
    items = [line for line in lines if _BULLET.match(line.text.lstrip())]
    if len(items) < max(2, len(lines) / 2):
        return lines
    into.notes.append(f"From {items[0].where} on, the list's bullets or numbers were left out.")
    listed = {item.set for item in items}
    cards: list[ImportedCard] = []
    for line in lines:
        if bullet := _BULLET.match(text := line.text.lstrip()):
            line.text = text[bullet.end() :]
            cards.append(line)
        elif line.set not in listed:
            cards.append(line)
        elif cards and text != line.text:  # An indented line continues its item.
            cards[-1].text += f" {text}"
        else:
            _skip(line, "not in the list", into)
    return cards


def _take_colour_prefixes(cards: Sequence[ImportedCard], into: Collection) -> None:
    """Read a 'Q:' or an 'A' and a tab, which holds for its line and for those below without one."""
    prefixes = [_COLOUR_PREFIX.match(card.text) for card in cards]
    colours = [prefix and colour_of(prefix[1]) for prefix in prefixes]
    if len(set(colours) - {None}) < 2 or not colours[0]:
        return
    colour = None
    for card, prefix, stated in zip(cards, prefixes, colours, strict=True):
        if prefix and stated:
            colour, card.text = stated, card.text[prefix.end() :]
            into.changed("the letter or word before the text gave the colour", card.where)
        card.set = colour


def _take_numbers(card: ImportedCard, into: Collection) -> None:
    if card.set != WHITE and len(card.text) < _LONGEST and (pick := _PICK.search(card.text)):
        card.text = card.text[: pick.start()] + card.text[pick.end() :]
        card.pick = int(pick[1] or pick[2]) or None
        into.changed("words such as (pick 2) became the pick", card.where)
    if copies := _COPIES.search(card.text):
        card.text = card.text[: copies.start()] + card.text[copies.end() :]
        card.fields["copies"] = str(int(copies[1] or copies[2] or copies[3]))
        into.changed("a quantity such as 3x became the copies", card.where)


def _skip(line: ImportedCard, why: str, into: Collection) -> None:
    into.skipped.append(f"{line.where}: {excerpt(line.text)} is {why}")
