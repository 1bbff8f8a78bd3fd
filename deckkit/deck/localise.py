"""A deck and its language packs, made into an edition: the same deck in another language."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckkit import languages, markup
from deckkit.deck import cards, catalog, loader, sections, words
from deckkit.deck.catalog import Message
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.deck.packs import ENTRY_SETTINGS, Entry, Pack
from deckkit.deck.reader import Reader
from deckkit.deck.values import Text
from deckkit.problems import DeckError, Fault, Problem, counted, excerpt, suggest

_PLACEHOLDER = re.compile(r"(\b(?:zero|one|two|few|many|other)\s*|=\d+\s*)?\{\s*(\w+)\s*[,}]")


def chain_for(language: str, packs: Sequence[Pack]) -> list[Pack]:
    return [pack for tag in languages.lineage(language) for pack in packs if pack.language == tag]


def localise(deck: Deck, language: str, chain: Sequence[Pack], own_words: Sequence[str]) -> Deck:
    """Raise DeckError if a pack cannot be read at all."""
    reader = Reader(chain[0].folder)
    reader.problems += [problem for pack in chain for problem in pack.problems]
    try:
        messages = (
            catalog.messages(deck, chain, own_words) if all(p.readable for p in chain) else None
        )
    except Fault as fault:
        messages = None
        reader.problems.append(fault.problem)
    if messages is None:
        raise DeckError(replace(problem, lang=language) for problem in reader.problems)

    # In en-US, an English deck's own words are no fault.
    is_dialect = languages.base(language) == languages.base(deck.language)
    reader.problems += _state_problems(messages, is_dialect)
    translated = [(each, each.translation) for each in messages if each.translation]
    reader.problems += [
        p for each, text in translated if (p := _placeholder_problem(each, text, language))
    ]
    title = next((text for each, text in translated if each.kind == "title"), None)
    edition = replace(
        deck,
        language=language,
        title=title.value.strip() if title else deck.title,
        places={**deck.places, **({"title": title.place} if title else {})},
        sets=loader.checked_sets(_sets(deck, chain, messages, reader), reader),
        strings=_strings(deck, language, chain, reader),
        fonts={**deck.fonts, **{r: f for pack in chain[::-1] for r, f in pack.fonts.items()}},
        font_files=(*(path for pack in chain for path in pack.font_files), *deck.font_files),
        booklet=replace(deck.booklet, text=_booklet(deck, language, chain, messages, reader)),
    )
    found = (replace(problem, lang=language) for problem in reader.problems)
    return replace(edition, problems=(*deck.problems, *found))


def _state_problems(messages: Sequence[Message], is_dialect: bool) -> Iterator[Problem]:
    missing = [each for each in messages if each.state == "missing" and not is_dialect]
    told: set[tuple[str, str]] = set()
    for each in missing:
        if each.kind == "word" or (each.kind, each.key) in told:
            continue
        told.add((each.kind, each.key))
        what = _named(each) + ("" if each.field == "text" else f": its {each.field}")
        message = f"{what} is not translated, so the source is printed: {_quote(each)}"
        hint = (
            "Write the translation here. `deckkit lang update` adds any entries that are missing."
        )
        yield Problem(
            "untranslated", message, each.place, hint, each.key if each.kind == "card" else None
        )
    if own := [each for each in missing if each.kind == "word"]:
        message = (
            f"deckkit's own words are not all translated ({len(own)} left, such as '{own[0].key}')"
        )
        hint = "Translate them under 'strings'. `deckkit lang update` lists them there."
        yield Problem("untranslated", message, own[0].place, hint)
    for each in messages:
        if each.stale:
            message = f"the source of {_named(each)} has changed, and now reads {_quote(each, 80)}"
            hint = "Check the translation, then confirm it with `deckkit lang update --accept`."
            yield Problem(
                "stale", message, each.place, hint, each.key if each.kind == "card" else None
            )


def _named(message: Message) -> str:
    kind = "string" if message.kind == "word" else message.kind
    return "the title" if kind == "title" else f"the {kind} '{message.key}'"


def _quote(message: Message, length: int = 40) -> str:
    return excerpt(sections.COMMENT.sub("", message.source.value), length)


def _placeholder_problem(message: Message, translation: Text, language: str) -> Problem | None:
    if message.kind not in ("string", "word") or not (
        wanted := _placeholders(message.source.value)
    ):
        return None
    try:
        words.fill(translation, language, dict.fromkeys(wanted, 1))
    except Fault as fault:
        return fault.problem
    if (has := _placeholders(translation.value)) == wanted:
        return None
    names = [", ".join(f"{{{name}}}" for name in sorted(each)) or "none" for each in (wanted, has)]
    text = f"the source of '{message.key}' has {names[0]}, and the translation has {names[1]}"
    return Problem("blank-mismatch", text, translation.place, words.PATTERN_HINT)


def _placeholders(pattern: str) -> set[str]:
    return {name for branch, name in _PLACEHOLDER.findall(pattern) if not branch}


def _sets(
    deck: Deck, chain: Sequence[Pack], messages: Sequence[Message], reader: Reader
) -> dict[str, CardSet]:
    fields: dict[str, dict[str, Text]] = {}
    for message in messages:
        if message.kind == "card" and message.translation:
            fields.setdefault(message.key, {})[message.field] = message.translation
    entries = [catalog.entries_by_card(deck, pack) for pack in chain]
    ids = {card_id.casefold() for card_id in deck.faces}
    for pack, paired in zip(chain, entries, strict=True):
        used = {entry.key for entry in paired.values()}
        unused = [Text(key, entry.place) for key, entry in pack.cards.items() if key not in used]
        for text in (*unused, *(text for text in pack.drop if text.value.casefold() not in ids)):
            hint = "If the card is gone, delete this. If it has a new id, write that here."
            reader.report(
                "orphan",
                f"the deck has no card '{text.value}'",
                text.place,
                hint,
                text.value,
            )

    dropped = {text.value.casefold() for pack in chain for text in pack.drop}
    sets = {}
    for name, each in deck.sets.items():
        kept = [card for card in each.cards if card.id.casefold() not in dropped]
        translated = [
            _card(
                card,
                fields.get(card.id, {}),
                [p[card.id] for p in entries if card.id in p],
                each,
                reader,
            )
            for card in kept
        ]
        sets[name] = replace(each, cards=tuple(translated))
    card_reader = cards.CardReader(reader, [card for each in sets.values() for card in each.cards])
    for added in (pack.add for pack in reversed(chain) if pack.add):
        for name, value in added.values.items():
            if name in sets:
                new = card_reader.read(reader.items(value, name), name)
                new = tuple(
                    card
                    for card in new
                    if card.id.casefold() in ids or card.id.casefold() not in dropped
                )
                sets[name] = replace(sets[name], cards=sets[name].cards + new)
            else:
                reader.report(
                    "unknown-key",
                    f"the deck has no set '{name}'",
                    added.keys[name],
                    suggest(name, sets),
                )
    return sets


def _card(
    card: Card, fields: dict[str, Text], entries: Sequence[Entry], of: CardSet, reader: Reader
) -> Card:
    fields = dict(fields)
    for entry in entries:
        reader.entries(
            entry.given, f"the entry '{entry.key}'", ("source", *of.translate, *ENTRY_SETTINGS)
        )
        # A translation may fill a field that the source leaves out, such as a keyword.
        fields = {name: text for name in of.translate if (text := entry.translation(name))} | fields
    text = fields.get("text")
    local = replace(card, fields={**card.fields, **fields})
    if text:
        local = replace(local, place=text.place, forms={})
    for entry in reversed(entries):
        local = cards.with_settings(local, entry.given, reader)
    if text and card.has_blanks and local.pick_place == card.pick_place:
        wanted, has = markup.answers_wanted(card.text), markup.answers_wanted(text.value)
        if wanted != has:
            message = (
                f"the source has {counted(wanted, 'distinct blank')}, and the translation has {has}"
            )
            hint = "Write ___ for each answer. If the change is meant, state the entry's 'pick'."
            reader.report("blank-mismatch", message, text.place, hint, card.id)
    return local


def _strings(deck: Deck, language: str, chain: Sequence[Pack], reader: Reader) -> dict[str, Text]:
    # Where deckkit lacks its words in this language, the deck's language comes before English.
    strings = {**words.for_language(deck.language), **words.shipped(language), **deck.strings}
    for pack in reversed(chain):
        for name, entry in pack.strings.items():
            if name not in strings:
                hint = f"If the string is gone, delete this. {suggest(name, strings)}"
                reader.report("orphan", f"the deck has no string '{name}'", entry.place, hint)
            elif translation := entry.translation("text"):
                strings[name] = translation
    return strings


def _booklet(
    deck: Deck, language: str, chain: Sequence[Pack], messages: Sequence[Message], reader: Reader
) -> tuple[Text, ...]:
    parts = [each.translation or each.source for each in messages if each.kind == "section"]
    own = next((sections.of_translation(pack.rules) for pack in chain if pack.rules), None)
    if own is None:
        supplied = (
            not parts and deck.booklet.is_supplied and sections.of_ruleset(deck.rules, language)
        )
        return (
            tuple(each.text for each in sections.of_translation(supplied))
            if supplied
            else tuple(parts)
        )
    if catalog.is_unmarked(own) or deck.booklet.source is None:
        return tuple(each.text for each in own)
    used = list(sections.paired(sections.of_source(deck.booklet.source), own).values())
    for each in own:
        if each.key and each not in used:
            message = f"the source has no section '{each.key}', so this one is not printed"
            reader.report(
                "orphan", message, each.text.place, "Delete it, or delete its marker to keep it."
            )
    return (*(each.text for each in own if not each.key), *dict.fromkeys(parts))
