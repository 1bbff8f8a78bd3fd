"""JSON Against Humanity in all its shapes, Many Decks, Cardcast, and plainly named lists."""

import re
from pathlib import Path
from typing import Any

from deckkit.deck.cards import MOST_CARDS
from deckkit.exchange import collection as names
from deckkit.exchange import wording
from deckkit.exchange.collection import BLACK, Collection, ImportedCard, plain_name
from deckkit.problems import Fault, Place, excerpt, shown

JAH = "JSON Against Humanity"
_STARS = {"Em": "*", "Strong": "**"}
_SENTENCE_END = re.compile(r"[?.!？。！؟][\"'”’»)*]{0,4}$")


def read(value: Any, path: Path, colour: str | None, into: Collection) -> str:
    """Add a file's cards, and return the name of its format."""
    reader = _JsonReader(path, into)
    first, before = len(into.cards), len(into.cards) + len(into.skipped)
    if isinstance(value, dict):
        about = {plain_name(key): item for key, item in value.items() if isinstance(item, str)}
        into.title = into.title or _clean_name(about.get("name") or about.get("title"))
        into.language = into.language or about.get("language")
    reader.walk(value, "", None)
    for card in into.cards[first:]:
        card.set = card.set or colour
    if before == len(into.cards) + len(into.skipped):
        hint = 'deckkit looks for lists named "white" and "black", or "responses" and "calls".'
        if isinstance(value, dict) and "call_count" in value:
            hint = "This is a Cardcast deck's summary. Import the file of its cards."
        raise Fault("bad-value", "there are no cards in this file", Place(path), hint)
    if reader.unread:
        listed = ", ".join(excerpt(key) for key in list(reader.unread)[:12])
        more = f" and {len(reader.unread) - 12:,} more" if len(reader.unread) > 12 else ""
        into.notes.append(f"{shown(path)}: these keys were not read: {listed}{more}.")
    return reader.format


def _clean_name(value: object) -> str | None:
    return " ".join(wording.cleaned(value).split()) or None if isinstance(value, str) else None


def _integer(value: object) -> int | None:
    match = isinstance(value, str) and re.fullmatch(r" *(-?[0-9]{1,12})(\.0+)? *", value)
    return int(match[1]) if match else None


def _forms(value: object) -> dict[str, str]:
    given = value.items() if isinstance(value, dict) else ()
    texts = ((name, wording.cleaned(text)) for name, text in given if isinstance(text, str))
    return {name: text for name, text in texts if text}


def _card_list_keys(value: dict[str, Any]) -> dict[str, str]:
    """Return the keys of an object that hold lists of cards, each with its set."""
    lists = (key for key, item in value.items() if isinstance(item, list))
    return {key: colour for key in lists if (colour := names.COLOURS.get(plain_name(key)))}


class _JsonReader:
    def __init__(self, path: Path, into: Collection) -> None:
        self.file, self.place, self.into = shown(path), Place(path), into
        self.format = "JSON"
        self.unread: dict[str, None] = {}
        self.pack_names: dict[str, str] = {}
        self.indexes = 0

    def walk(self, value: Any, at: str, key: str | None) -> None:
        if isinstance(value, list):
            self.into.check_limit(len(value), self.place)
            for index, item in enumerate(value):
                if isinstance(item, dict) and _card_list_keys(item):
                    self._deck(item, f"{at}[{index}].", f"Pack {index + 1}")
                else:
                    self._card(item, None, f"{at}[{index}]", None)
        elif isinstance(value, dict):
            inner = value.get("cards")
            if isinstance(inner, dict) and _card_list_keys(inner) and not _card_list_keys(value):
                value = {**{k: item for k, item in value.items() if k != "cards"}, **inner}
            if _card_list_keys(value):
                self._deck(value, at, key)
                return
            for name, item in value.items():
                holds_cards = plain_name(name) in ("cards", "packs", "decks", "data")
                if isinstance(item, dict):
                    wraps = holds_cards or name == "deck"
                    self.walk(item, f"{at}{name[:80]}.", None if wraps else name)
                elif isinstance(item, list) and holds_cards:
                    self.walk(item, at + name, None)
                elif isinstance(item, list):
                    self.unread[name] = None

    def _deck(self, value: dict[str, Any], at: str, key: str | None) -> None:
        """Read lists of cards: a whole deck or, with a key, one of its packs."""
        pack = self._pack(value, key) if key else None
        lists, indexed = _card_list_keys(value), []
        for name, item in value.items():
            if name in lists or name in ("name", "title", "language", "official", "order"):
                continue
            if name in ("packs", "decks", "metadata") and isinstance(item, list | dict):
                entries = item.items() if isinstance(item, dict) else enumerate(item)
                indexed += [(str(k), each) for k, each in entries if isinstance(each, dict)]
            elif isinstance(item, dict) and _card_list_keys(item):
                indexed.append((name, item))
            elif item not in (None, "", [], {}):
                self.unread[name] = None
        packs = [(self._pack(each, short), each) for short, each in indexed]
        cards: dict[str, list[ImportedCard | None]] = {}
        for name, colour in lists.items():
            self.into.check_limit(len(value[name]), self.place)
            cards.setdefault(colour, []).extend(
                self._card(item, colour, f"{at}{name}[{index}]", pack)
                for index, item in enumerate(value[name])
            )
        for name, each in packs:
            for list_name, colour in _card_list_keys(each).items():
                self._fill_pack(name, each[list_name], colour, cards.get(colour, []))

    def _pack(self, value: dict[str, Any], key: str) -> str:
        name = _clean_name(value.get("name")) or _clean_name(key) or "Pack"
        self.pack_names[key] = self.into.short_names[key] = name
        if value.get("official") is True:
            self.into.official.add(name)
        self.unread |= dict.fromkeys(value.keys() & {"description"})
        self.format = JAH
        return name

    def _fill_pack(
        self, pack: str, indexes: list[Any], colour: str, cards: list[ImportedCard | None]
    ) -> None:
        self.indexes += len(indexes)
        if self.indexes > 5 * MOST_CARDS:
            message = f"the packs list more than {5 * MOST_CARDS:,} cards"
            raise Fault("limit", message, self.place, "Split them into several files.")
        seen = set()
        for position, item in enumerate(indexes):
            at = f"pack {excerpt(pack)}, {colour}[{position}]"
            index = _integer(item)
            if index is None:
                self.into.check_limit(1, self.place)
                self._card(item, colour, at, pack)
            elif not 0 <= index < len(cards):
                self.into.changed("a pack names a card that is not there", f"{self.file}, {at}")
            elif index in seen:
                self.into.changed("a pack lists a card again, kept once", f"{self.file}, {at}")
            elif card := cards[index]:
                seen.add(index)
                card.packs.append(pack)

    def _card(
        self, item: Any, colour: str | None, at: str, pack: str | None
    ) -> ImportedCard | None:
        card = ImportedCard("", colour, f"{self.file}, {at}", packs=[pack] if pack else [])
        text = self._read_fields(item, card) if isinstance(item, dict) else item
        if isinstance(text, bool):
            text = str(text).lower()
        elif isinstance(text, list) and all(isinstance(part, str) for part in text):
            self.format, card.has_slots = "Cardcast", True
            gap = " " if card.set == names.WHITE else wording.BLANK
            text = _joined([piece for part in text for piece in (gap, wording.literal(part))][1:])
        elif isinstance(text, list):
            self.format, card.has_slots = "Many Decks", True
            text = self._many_decks_call(text, card)
        if not isinstance(text, str):
            self.into.skipped.append(f"{card.where}: no text in {excerpt(repr(item), 60)}")
            return None
        card.text = text
        self.into.cards.append(card)
        return card

    def _read_fields(self, item: dict[str, Any], card: ImportedCard) -> Any:
        """Copy an object's pick, pack, set and fields to the card, and return its text."""
        text = None
        for key, value in item.items():
            name = plain_name(key)
            word = value if isinstance(value, str) else ""
            if text is None and (
                name in names.TEXT_NAMES or (name == "template" and "text" not in item)
            ):
                text = value
            elif name == "forms" and (forms := _forms(value)):
                card.fields[name] = forms
            elif name == "slots" and isinstance(value, list):
                self.into.forms.update(each for each in value if isinstance(each, str))
            elif name in names.COPIES_NAMES and (copies := _integer(value)) is not None:
                card.fields["copies"] = str(max(0, copies))
            elif name in names.PICK_NAMES:
                card.pick = self.into.pick(value, card.where)
            elif name in names.PACK_NAMES and word:
                if not card.packs and (pack := self.pack_names.get(word) or _clean_name(word)):
                    card.packs.append(pack)
            elif name in names.KIND_NAMES and (colour := names.colour_of(word)):
                card.set = card.set or colour
            elif name == "keyword" and word:
                card.fields[name] = wording.tidied(word)
            elif name in names.COLOURS and word and text is None and "text" not in item:
                text, card.set = word, card.set or names.COLOURS[name]
            else:
                self.unread[key] = None
        return "" if text is None and "forms" in card.fields else text

    def _many_decks_call(self, lines: list[Any], card: ImportedCard) -> str | None:
        """Read a Many Decks call: lines of parts, each of which is a text or a slot."""
        lines = lines if any(isinstance(line, list) for line in lines) else [lines]
        rows: list[list[str | int]] = []
        unnumbered = 0
        for line in lines:
            rows.append([])
            for part in line if isinstance(line, list) else [line]:
                part = {"text": part} if isinstance(part, str) else part
                if not isinstance(part, dict) or not isinstance(part.get("text", ""), str):
                    return None
                if "text" in part:
                    stars = _STARS.get(str(part.get("style")), "")
                    rows[-1].append(wording.styled(wording.literal(part["text"]), stars))
                    continue
                if part.keys() & {"transform", "style"}:
                    self.into.changed("a blank's capitals or style were left out", card.where)
                index = _integer(part.get("index"))
                rows[-1].append(unnumbered if index is None else index)
                unnumbered += index is None
        slots = [part for row in rows for part in row if isinstance(part, int)]
        numbers = {slot: number for number, slot in enumerate(sorted(set(slots)), 1)}
        card.set, card.pick = card.set or BLACK, len(numbers) or None
        in_order = slots == list(numbers)
        blanks = {s: wording.BLANK + ("" if in_order else f"[{n}]") for s, n in numbers.items()}
        texts = [_joined([blanks[p] if isinstance(p, int) else p for p in row]) for row in rows]
        # Many Decks puts a question's slots on lines after it. A printed card leaves them out.
        question, rest = texts[: -len(slots) or None], texts[-len(slots) :]
        is_question = question and _SENTENCE_END.search(question[-1].rstrip()[-8:])
        if is_question and all(line.strip() == wording.BLANK for line in rest):
            texts = question
        return "\n".join(texts)


def _joined(pieces: list[str]) -> str:
    """Join the pieces of a line, keeping neighbouring blanks apart."""
    parts: list[str] = []
    for piece in filter(None, pieces):
        parts += [" ", piece] if parts and parts[-1][-1] == "_" == piece[0] else [piece]
    return "".join(parts)
