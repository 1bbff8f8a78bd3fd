"""JSON Schemas for editors. The keys come from the loader's tables; their meanings are here.

An editor reads `010` as a number and `No` perhaps as false, where deckkit reads what was typed.
So wherever deckkit wants text, the schemas take any scalar.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from deckkit import games, presets
from deckkit.checks import author_rules_format
from deckkit.deck import card_sets, cards, loader, picture_cards, selections, styles
from deckkit.deck.model import COUNT_RANGE
from deckkit.deck.reader import FORMAT
from deckkit.l10n import packs
from deckkit.tables import delimited

Schema = dict[str, Any]

_DRAFT = "http://json-schema.org/draft-07/schema#"  # The newest that every YAML editor knows.
_SIDES = ("width", "height", "depth")
_SCALARS = ["string", "number", "boolean"]
_TEXT: Schema = {"type": _SCALARS, "minLength": 1}
_ANY_TEXT: Schema = {"type": [*_SCALARS, "null"]}
_TEXTS: Schema = {"anyOf": [_ANY_TEXT, {"type": "array", "items": _TEXT}]}
_SOME_TEXTS: Schema = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT, "minItems": 1}]}


def _matching(pattern: str, *other_types: str, **more: Any) -> Schema:
    return {"type": ["string", *other_types], "pattern": rf"^\s*(?:{pattern})\s*$", **more}


def _count_range(minimum: int) -> Schema:
    return _matching(COUNT_RANGE.pattern, "integer", minimum=minimum)


def _any_case(*words: str) -> str:
    """Spell out both cases, since a schema's pattern has no flags."""
    spelt = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    return f"(?:{'|'.join(spelt)})"


_MEASURE = rf"\+?(?:\d+(?:[.,]\d+)?|\.\d+)\s*{_any_case('mm', 'cm', 'in', 'pt')}?"
_LENGTH = _matching(_MEASURE, "number", exclusiveMinimum=0)
_COUNT = _matching("0*[1-9][0-9]*", "integer", minimum=1)
_NUMBER = _matching(author_rules_format.NUMBER.pattern, "number")
_SWITCH = _matching(_any_case("true", "false", "yes", "no", "on", "off"), "boolean")
_HEX = _matching("#?(?:[0-9a-fA-F]{3}){1,2}", "number")
# Norwegian is `no`, which YAML 1.1 reads as false.
_LANGUAGE = {"anyOf": [_matching("[a-zA-Z]{2,3}(?:[-_][a-zA-Z0-9]{1,8}){0,6}"), {"const": False}]}
_FORMAT = ({"enum": [FORMAT, str(FORMAT)]}, "The version of this file format.")

Described = Mapping[str, tuple[Schema, str]]


def deck() -> Schema:
    described: Described = {
        "format": _FORMAT,
        "title": (_TEXT, "The game's name, printed on the cards, the booklet and the box."),
        "version": (_TEXT, "The version of the game, which templates print as deck.version."),
        "language": (_LANGUAGE, "The language of the deck's text, such as en, pl or pt-BR."),
        "rules": (
            {**_TEXT, "examples": list(games.RULESETS)},
            "The ruleset that checks the deck. Leave it out for any other game.",
        ),
        "players": (_count_range(1), "How many can play: 3-8, 3+ or 4."),
        "card": (
            _record(["size"], {"size": (_size("cards"), "Width x height, or a preset.")}),
            "What all the cards share.",
        ),
        "box": (
            _record(loader.BOX_KEYS, {key: (_LENGTH, f"The outer {key}.") for key in _SIDES}),
            "The box's outer size. What is left out is computed.",
        ),
        "sets": ({**_by_name(_set()), "type": "object", "minProperties": 1}, "The cards, by set."),
        "strings": (_by_name(_ANY_TEXT), "Named texts for templates, the booklet and the box."),
        "fonts": _fonts(),
        "colors": (_by_name(_color()), "Named colours for templates."),
        "icons": (
            {"anyOf": [{"type": "string"}, _by_name(_TEXT)]},
            "A folder, a sheet of symbols, or name to picture. :name: in a text prints one.",
        ),
        "styles": (_by_name(_style()), "Named looks for words, as in [Thaw]{keyword}."),
        "selections": (_by_name(_selection()), "Parts of the deck that --selection builds."),
        "booklet": (_booklet(), "The rules booklet."),
        "extends": (
            _TEXT,
            "The deck that this is a variant of: bundled, or in a folder beside it.",
        ),
        "drop": (_TEXTS, "The ids of inherited cards that this variant leaves out."),
        "expands": (_TEXT, "The deck that this is an expansion for, named like that of extends."),
        "mark": (_TEXT, "A picture to print on each front of this expansion."),
        "checks": (_list_of(_check()), "Your own rules for the deck, which `check` enforces."),
    }
    sources = [{"required": [key]} for key in ("sets", "extends")]
    return _document("deckkit deck", loader.DECK_KEYS, described) | {"anyOf": sources}


def pack() -> Schema:
    about_source = "What was translated; a mapping by field where there are several."
    source = ({"anyOf": [_ANY_TEXT, {"type": "object"}]}, about_source)
    texts: Described = {"source": source, "text": (_ANY_TEXT, "The translation.")}
    texts = {
        **texts,
        packs.MEANT: (_TEXTS, "Marks of differences that are meant, as warnings give them."),
    }
    card = _record((*texts, "keyword", *packs.ENTRY_SETTINGS), {**_card_keys(), **texts})
    card["additionalProperties"] = True  # The fields that the card's set translates.
    string = _record(texts, texts)
    remark: Described = {
        "comment": (_ANY_TEXT, "A translator's comment."),
        "needs-work": ({"type": "boolean"}, "Whether the translation is unfinished."),
        "draft": (_ANY_TEXT, "An unfinished translation, which is not printed."),
    }
    keywords: Described = {"source": source, "words": (_TEXTS, "The words in this language.")}
    described: Described = {
        "format": _FORMAT,
        "language": (_LANGUAGE, "The language of this pack, such as pl or pt-BR."),
        "deck": (_TEXT, "The name of the folder of the deck that it translates."),
        "translators": (_TEXTS, "The names to print at the end of the booklet."),
        "title": (_ANY_TEXT, "The game's name in this language."),
        "source-title": (_ANY_TEXT, "The title that was translated."),
        "cards": (_by_name({"anyOf": [_ANY_TEXT, card]}), "Translations, by card id."),
        "strings": (
            _by_name({"anyOf": [_ANY_TEXT, string]}),
            "Translations of the deck's strings and of deckkit's own words, by name.",
        ),
        "styles": (_by_name(_record(keywords, keywords)), "Each style's keywords, by its name."),
        "drop": (_TEXTS, "The ids of cards that this edition leaves out."),
        "add": (_by_name(_list_of(_card())), "This edition's own cards, by set."),
        "fonts": _fonts(),
        "remarks": (_by_name(_record(remark, remark)), "A translator's remarks, by a text's id."),
        "source-rules": (_by_name(_ANY_TEXT), "The sections that rules.md translates."),
    }
    return _document("deckkit language pack", packs.PACK_KEYS, described)


KINDS: dict[str, Callable[[], Schema]] = {"deck": deck, "pack": pack}


def _set() -> Schema:
    picture: Described = {
        "bleed": (_matching(_MEASURE, "number", minimum=0), "The bleed that they already have."),
        "fit": ({"enum": list(picture_cards.FITS)}, "What to do with one of another shape."),
    }
    described: Described = {
        "cards": (
            {"anyOf": [_list_of(_card()), {"type": "string"}]},
            "A list of cards, or the path of a .yaml, .csv, .tsv, .xlsx or .ods file, or of "
            "pictures: a folder, a pattern or a PDF.",
        ),
        "picture": (_record(picture_cards.KEYS, picture), "How finished pictures are placed."),
        "template": (_TEXT, "The template or picture for this set's fronts."),
        "back": (_TEXT, "The template or picture for this set's backs."),
        "size": (_size("cards"), "This set's size, where it differs from the deck's."),
        "translate": (_TEXTS, "The fields to translate, beside text and keyword."),
        "each": (_by_name(_SOME_TEXTS), "Fields and their values: one card a combination."),
        "where": (_by_name(_TEXTS), "Keep only the cards whose fields have these values."),
        "label": (_TEXT, "The field that names a card. Left out: name, title, then the text."),
        "columns": (_by_name(_ANY_TEXT), "A key or field, and the table's heading that holds it."),
        "sheet": (_TEXT, "Which sheet of a workbook holds the cards."),
        "encoding": (
            {**_TEXT, "examples": ["utf-8", "cp1250", "cp1252"]},
            "A CSV file's encoding. Left out, it is detected.",
        ),
        "separator": (
            {**_TEXT, "examples": list(delimited.SEPARATORS)},
            "What parts a CSV file's columns. Left out, it is detected.",
        ),
    }
    return _record(card_sets.KEYS, described)


def _card() -> Schema:
    # Any other key is a field of the author's own.
    keyed = _record(cards.KEYS, _card_keys()) | {"type": "object", "additionalProperties": True}
    return {"anyOf": [_TEXT, keyed]}


def _card_keys() -> Described:
    reverse = _record(["card"], {"card": (_TEXT, "The id of the card to print on the reverse.")})
    return {
        "text": (_ANY_TEXT, "The card's words: *italic*, **bold**, :icon: and ___ for a blank."),
        "keyword": (_ANY_TEXT, "One word of a White card, for Gentlemanly Tales."),
        "id": (_TEXT, "A name that is unique in the deck. Left out, it is made from the text."),
        "copies": (
            _matching("[0-9]+", "integer", minimum=0),
            "How many to print. 0 leaves it out.",
        ),
        "template": (_TEXT, "The template or picture for this card's front."),
        "back": (
            {"anyOf": [_TEXT, reverse | {"type": "object"}]},
            "The template or picture for this card's back, or another card.",
        ),
        "pick": (_COUNT, "How many answers it takes. Left out, its blanks are counted."),
        "write-in": (_SWITCH, "Whether the card is left empty on purpose."),
        "forms": (_by_name(_ANY_TEXT), "The answer in other grammatical forms, for ___[name]."),
    }


def _selection() -> Schema:
    described: Described = {
        "title": (_TEXT, "Printed on its box and booklet."),
        "where": (_by_name(_TEXTS), "Keep the cards that have these values in every field."),
        "without": (_by_name(_TEXTS), "Leave out the cards that have any of these values."),
    }
    return _record(selections.KEYS, described)


def _style() -> Schema:
    described = {key: (_TEXT, f"The words' {key}, as in SVG.") for key in styles.KEYS}
    words = (_TEXTS, "Keywords, which take this style wherever they stand.")
    return _record(styles.KEYS, described | {"words": words})


def _booklet() -> Schema:
    described: Described = {
        "size": (_size("cards", "papers"), "The page size. Left out, it is the largest card's."),
        "boxed": (_SWITCH, "Whether the box must hold the booklet."),
    }
    return _record(loader.BOOKLET_KEYS, described)


def _check() -> Schema:
    described: Described = {
        "set": (_SOME_TEXTS, "Check only this set, or these sets."),
        "where": (_by_name(_SOME_TEXTS), "Check only the cards whose fields have these values."),
        "count": (_count_range(0), "How many cards there are, counting copies: 24, 20-30 or 20+."),
        "per": (_TEXT, "Count apart for each value of this field."),
        "field": (_TEXT, "A field that every card has."),
        "values": (_SOME_TEXTS, "The values that the field may have."),
        "min": (_NUMBER, "The least number that the field may be."),
        "max": (_NUMBER, "The greatest number that the field may be."),
        "optional": (_SWITCH, "Whether a card may lack the field."),
        "unique": (_SOME_TEXTS, "A field, or a combination of fields, that no two cards share."),
    }
    return _record(author_rules_format.CHECK_KEYS, described) | {
        "type": "object",
        "anyOf": [{"required": [key]} for key in author_rules_format.RULES],
        "dependencies": {key: [needed] for key, needed in author_rules_format.NEEDS.items()},
    }


def _color() -> Schema:
    described: Described = {
        "hex": (_HEX, 'The colour on screen, in quotes: "#C4282D".'),
        "cmyk": (_SOME_TEXTS, "Its four inks for a press, in percent: 12/96/88/4."),
    }
    return {
        "anyOf": [
            _HEX,
            _matching(r"\$.+"),  # An alias of another colour.
            _record(described, described) | {"type": "object", "required": ["hex"]},
        ]
    }


def _fonts() -> tuple[Schema, str]:
    return _by_name(_SOME_TEXTS), "A family or font files for each role: body, display, sans."


def _size(*tables: str) -> Schema:
    names = [name for table in tables for name in presets.sizes(table)]
    preset = _any_case(*names).replace("-", r"[-\s]+")
    return _matching(rf"{_MEASURE}\s*[xX×]\s*{_MEASURE}|{preset}", examples=names)


def _document(title: str, keys: Iterable[str], described: Described) -> Schema:
    return {"$schema": _DRAFT, "title": title, **_record(keys, described), "type": "object"}


def _record(keys: Iterable[str], described: Described) -> Schema:
    """Return the schema of a mapping with exactly these keys. A test finds undescribed ones."""
    properties: Schema = {key: {} for key in keys}
    for key in properties.keys() & described.keys():
        shape, meaning = described[key]
        properties[key] = {"description": meaning, **shape}
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _by_name(value: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": value}


def _list_of(item: Schema) -> Schema:
    return {"type": ["array", "null"], "items": item}
