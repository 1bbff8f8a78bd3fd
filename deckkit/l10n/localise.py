"""A deck and its language packs, made into an edition: the same deck in another language."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from deckkit import languages, markup
from deckkit.deck import card_sets, cards, sections, styles
from deckkit.deck.model import Card, CardSet, Deck, NamedStyle, map_cards
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Text, Translation, is_empty
from deckkit.l10n import catalog, mismatches, nested_fields, packs, words
from deckkit.l10n.catalog import Message
from deckkit.l10n.packs import ENTRY_SETTINGS, MEANT, Pack, PackEntry
from deckkit.problems import DeckError, Fault, Problem, counted, excerpt, suggest


def localise(deck: Deck, language: str, chain: Sequence[Pack], own_words: Sequence[str]) -> Deck:
    """Return the deck in this language. Raise DeckError if a pack is unreadable."""
    reader = ValueReader(deck.files)
    reader.problems += [problem for pack in chain for problem in pack.problems]
    messages = None
    try:
        if all(pack.readable for pack in chain):
            messages = catalog.messages(deck, chain, own_words)
    except Fault as fault:
        reader.problems.append(fault.problem)
    if messages is None:
        raise DeckError(replace(problem, lang=language) for problem in reader.problems)

    reader.problems += _missing_and_stale(deck, language, chain, messages)
    translated = [(each, each.translation) for each in messages if each.translation]
    reader.problems += [
        p for each, text in translated if (p := _placeholder_problem(each, text, language))
    ]
    reader.problems += mismatches.problems(deck, language, chain, messages)
    title = next((text for each, text in translated if each.kind == "title"), None)
    sets = card_sets.checked(_sets(deck, chain, reader), reader)
    edition = replace(
        deck,
        language=language,
        title=title.value.strip() if title else deck.title,
        places={**deck.places, **({"title": title.place} if title else {})},
        source_language=deck.language,
        translators=tuple(name for pack in chain for name in pack.translators),
        sets=styles.known_to_cards(sets, deck.styles),
        styles=_styles(deck, chain, reader),
        strings=_strings(deck, language, chain, reader),
        fonts={**deck.fonts, **{r: f for pack in chain[::-1] for r, f in pack.fonts.items()}},
        font_files=(*(path for pack in chain for path in pack.font_files), *deck.font_files),
        booklet=replace(deck.booklet, text=_booklet(deck, language, chain, messages, reader)),
    )
    found = (replace(problem, lang=language) for problem in reader.problems)
    return replace(edition, problems=(*deck.problems, *found))


def _missing_and_stale(
    deck: Deck, language: str, chain: Sequence[Pack], messages: Sequence[Message]
) -> Iterator[Problem]:
    def mendable(problem: Problem, message: Message) -> Problem:
        """Move a problem out of an inherited pack, to the deck's own text that causes it."""
        is_inherited, source = deck.files.is_inherited, message.source.place
        if not is_inherited(message.place.file) or is_inherited(source.file):
            return problem
        start = packs.command("lang update", deck, language)
        hint = f"Translate it in lang/{language}/, where `{start}` adds its entry."
        if message.stale:
            hint += f" To keep the base's translation, add `--accept {message.key}`."
        return replace(problem, place=source, hint=hint)

    # deckkit's own words, and a standard booklet that is not begun, are reported where printed.
    is_begun = any(each.translation for each in messages if each.kind == "section")
    unprinted = ("word", "section") if deck.booklet.is_supplied and not is_begun else ("word",)
    missing = [
        each
        for each in messages
        if each.state == "missing" and each.kind not in unprinted
        if not languages.is_same(language, catalog.language_of(each, deck))
    ]
    reported: set[tuple[str, str]] = set()
    for each in missing:
        if (each.kind, each.key) in reported:
            continue
        reported.add((each.kind, each.key))
        what = each.name + ("" if each.field == "text" else f": its {each.field}")
        message = f"{what} is not translated, so the source is printed: {_quote(each)}"
        hint = "Write the translation here. `deckkit lang update` adds any missing entries."
        if each.kind == "section":
            hint += f" If it should read the same, add the line {sections.KEEP}."
        yield mendable(Problem("untranslated", message, each.place, hint, each.card), each)
    for each in messages:
        if each.stale:
            message = f"the source of {each.name} has changed, and now reads {_quote(each, 80)}"
            pack = next((p for p in chain if each.place.file in (p.file, p.rules)), chain[0])
            folder = deck.folder / "lang" / pack.language if pack.is_inherited else pack.folder
            update = packs.command("lang update", deck, pack.language, folder)
            hint = f"Check the translation, then confirm it with `{update} --accept {each.key}`."
            yield mendable(Problem("stale", message, each.place, hint, each.card), each)


def _quote(message: Message, length: int = 40) -> str:
    return excerpt(sections.COMMENT.sub("", message.source.value), length)


def _placeholder_problem(message: Message, translation: Text, language: str) -> Problem | None:
    wanted = words.placeholders(message.source.value)
    # A deck's string with no placeholders is not a pattern, so its braces are plain text.
    if not (message.kind == "word" or (message.kind == "string" and wanted)):
        return None
    try:
        words.fill(translation, language, dict.fromkeys(wanted, 1))
    except Fault as fault:
        return fault.problem
    if (has := words.placeholders(translation.value)) == wanted:
        return None
    names = [", ".join(f"{{{name}}}" for name in sorted(each)) or "none" for each in (wanted, has)]
    text = f"the source of '{message.key}' has {names[0]}, and the translation has {names[1]}"
    return Problem("blank-mismatch", text, translation.place, words.PATTERN_HINT)


def _sets(deck: Deck, chain: Sequence[Pack], reader: ValueReader) -> dict[str, CardSet]:
    entries = [catalog.entries_by_card(deck, pack) for pack in chain]

    values = catalog.known_values(deck)

    def translated(card: Card) -> Card:
        own = [each[card.id] for each in entries if card.id in each]
        return _card(card, own, deck.sets[card.set], values, reader)

    sets = map_cards(deck.sets, translated)
    known = {card_id.casefold() for card_id in deck.faces}
    for pack, paired in zip(reversed(chain), reversed(entries), strict=True):
        used = {entry.key for entry in paired.values()}
        unused = [Text(key, entry.place) for key, entry in pack.cards.items() if key not in used]
        unused += [text for text in pack.drop if text.value.casefold() not in known]
        for text in unused if deck.whole else ():
            message = f"the deck has no card '{text.value}'"
            hint = "If the card is gone, delete this. If it has a new id, write that here."
            reader.report("orphan", message, text.place, hint, text.value)
        sets = _with_added(_without_dropped(sets, pack), pack, reader)
        known |= {card.id.casefold() for each in sets.values() for card in each.cards}
        if pack.drop and not any(each.cards for each in sets.values()):
            hint = "Keep at least one, or add this edition's own."
            reader.report("bad-value", "every card is dropped", pack.place_of("drop"), hint)
    return sets


def _without_dropped(sets: Mapping[str, CardSet], pack: Pack) -> dict[str, CardSet]:
    dropped = {text.value.casefold() for text in pack.drop}
    return map_cards(sets, lambda card: None if card.id.casefold() in dropped else card)


def _with_added(sets: dict[str, CardSet], pack: Pack, reader: ValueReader) -> dict[str, CardSet]:
    if pack.add is None:
        return sets
    card_reader = cards.CardReader(reader, [card for each in sets.values() for card in each.cards])
    for name, value in pack.add.values.items():
        if name in sets:
            sets[name] = card_reader.extended(sets[name], reader.items(value, name), ("add", name))
        else:
            message = f"the deck has no set '{name}'"
            reader.report("unknown-key", message, pack.add.keys[name], suggest(name, sets))
    return sets


def _card(
    card: Card,
    entries: Sequence[PackEntry],
    of: CardSet,
    known: Mapping[str, frozenset[str]],
    reader: ValueReader,
) -> Card:
    local, text, texts = card, None, dict[str, Text]()
    for entry in reversed(entries):
        keys = ("source", *of.translate, *ENTRY_SETTINGS, MEANT)
        reader.entries(entry.given, f"the entry '{entry.key}'", keys)
        texts |= (fields := _texts(entry, card, of, reader))
        local = replace(local, fields=catalog.with_translations(card, texts, known).fields)
        if "title" in fields:  # These are of its name, if it has one.
            local = replace(local, forms={})
        if "text" in fields:  # A fallback pack's forms and pick were for its own wording.
            text = fields["text"]
            local = replace(local, place=text.place, key_path=("cards", entry.key), forms={})
            local = replace(local, stated_pick=card.stated_pick, pick_place=card.pick_place)
        local = cards.with_settings(local, entry.given, reader)
    is_own_text = not reader.files.is_inherited(card.place_of("text").file)
    # An inherited translation of a text that has been restated is reported as stale.
    is_outdated = text and reader.files.is_inherited(text.place.file) and is_own_text
    if text and card.has_blanks and local.pick_place == card.pick_place and not is_outdated:
        wanted, has = markup.answers_wanted(card.text), markup.answers_wanted(text.value)
        if wanted != has:
            blanks = counted(wanted, "distinct blank")
            message = f"the source has {blanks}, and the translation has {has}"
            hint = "Write ___ for each answer. If the change is meant, state the entry's 'pick'."
            reader.report("blank-mismatch", message, text.place, hint, card.id)
    return local


def _texts(entry: PackEntry, card: Card, of: CardSet, reader: ValueReader) -> dict[str, Text]:
    """Return an entry's translations by path, and report any that the card has no place for."""
    texts = {}
    for name in of.translate:
        if (given := entry.given.values.get(name)) is None:
            continue
        # A translation may fill a field that the source leaves out, such as a keyword.
        paths = {
            name,
            *nested_fields.flattened({name: card.fields.get(name, Text("", card.place))}),
        }
        for path, text in nested_fields.texts_in(name, given):
            if path in paths and not is_empty(text):
                texts[path] = text
            elif not is_empty(text) and name not in ("text", "keyword"):  # The reader tells those.
                message = f"the source has no {path}, so {excerpt(text.value)} is not printed"
                hint = f"Give '{name}' the same shape and items as it has in the source."
                reader.report("orphan", message, text.place, hint, card.id)
    return texts


def _strings(
    deck: Deck, language: str, chain: Sequence[Pack], reader: ValueReader
) -> dict[str, Text]:
    # Built-in words fall back to the deck's language, and only then to English.
    strings = {**words.for_language(deck.language), **words.shipped(language), **deck.strings}
    for pack in reversed(chain):
        for name, entry in pack.strings.items():
            if name not in strings:
                hint = f"If the string is gone, delete this. {suggest(name, strings)}"
                reader.report("orphan", f"the deck has no string '{name}'", entry.place, hint)
            elif translation := entry.translation("text"):
                source = deck.strings.get(name, translation).value
                strings[name] = Translation(translation.value, translation.place, source=source)
    hint = "Translate them under 'strings'. `deckkit lang update` lists them there."
    return words.with_warnings(strings, language, chain[0].place_of("strings"), hint)


def _styles(deck: Deck, chain: Sequence[Pack], reader: ValueReader) -> dict[str, NamedStyle]:
    local = dict(deck.styles)
    for name, entry in (item for pack in reversed(chain) for item in pack.styles.items()):
        if name not in local:
            hint = f"If the style is gone, delete this. {suggest(name, local)}"
            reader.report("orphan", f"the deck has no style '{name}'", entry.place, hint)
        elif translation := entry.translation("text"):
            local[name] = replace(local[name], words=translation)
    return local


def _booklet(
    deck: Deck,
    language: str,
    chain: Sequence[Pack],
    messages: Sequence[Message],
    reader: ValueReader,
) -> tuple[Text, ...]:
    parts = [each.translation or each.source for each in messages if each.kind == "section"]
    own = next((pack.rules_sections() for pack in chain if pack.rules), None)
    if own is None:
        is_supplied = not parts and deck.booklet.is_supplied
        supplied = is_supplied and sections.of_ruleset(deck.rules, language)
        if not supplied:
            return tuple(parts) or deck.booklet.text
        own = sections.of_translation(supplied, deck.files.read_text(supplied))
        return tuple(each.text for each in own)
    if sections.is_unmarked(own) or deck.booklet.source is None:
        return tuple(each.text for each in own)
    used = list(sections.paired(sections.of_source(deck.booklet.source, deck.files), own).values())
    for each in own:
        if each.key and each not in used:
            is_repeat = any(each.key == other.key for other in used)
            why = "this file already has a" if is_repeat else "the source has no"
            message = f"{why} section '{each.key}', so this one is not printed"
            hint = "Delete it, or delete its marker to keep it."
            reader.report("orphan", message, each.text.place, hint)
    return (*(each.text for each in own if not each.key), *dict.fromkeys(parts))
