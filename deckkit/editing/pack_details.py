"""Patches for what a pack.yaml holds besides its texts: deck, translators, remarks and sources."""

from collections.abc import Mapping, Sequence
from typing import Any

from deckkit.deck import sections
from deckkit.editing.edits import TextAddress
from deckkit.editing.open_pack import OpenPack
from deckkit.editing.yaml_style import Noted
from deckkit.l10n.remarks import KEYS, Remark

_SOURCES_NOTE = "What rules.md translates, kept to show you what changes. Leave it as it is."


def heading(pack: OpenPack, translators: Sequence[str] | None) -> dict[str, Any]:
    """Add an import's translators. With no import, or in a new pack, name the deck."""
    patch: dict[str, Any] = {key: {} for key in ("format", "language") if key in pack.parsed.places}
    if translators is None or pack.pack_file.is_new or pack.parsed.deck:
        patch["deck"] = pack.deck.name
    if new := pack.new_translators(translators or ()):
        patch["translators"] = [*pack.translators, *new]
    return patch


def remarks(pack: OpenPack, changed: Mapping[TextAddress, Remark]) -> dict[str, Any]:
    """Set some remarks, and give the others the ids that their texts have now."""
    patch = {}
    for address, remark in {**pack.remarks, **changed}.items():
        given = {key: each or None for key, each in zip(KEYS, remark, strict=True)}
        value = given if any(remark) else None
        old_key = pack.remark_keys.get(address)
        patch[str(address)] = Noted(value if address in changed else {}, None, old_key)
    is_emptied = all(each.value is None for each in patch.values())
    return {"remarks": None if is_emptied else patch} if patch else {}


def section_sources(pack: OpenPack, rules: str, given: Sequence[str] = ()) -> dict[str, Any]:
    """Record the source of each section of this rules.md. `given` are sources from an import."""
    known = pack.section_sources | {sections.digest_of(text): text for text in given}
    # A bundled deck, or a copy of one, finds its own rules in deckkit.
    unneeded = {} if pack.is_outside else pack.standard_sections
    sources = {
        each.key: sections.COMMENT.sub("", known[each.digest]).strip()
        for each in sections.of_translation(pack.rules_file.path, rules)
        if each.digest in known and each.digest not in unneeded
    }
    gone = dict.fromkeys(pack.parsed.source_rules.keys() - sources.keys())
    return {"source-rules": Noted({**sources, **gone} if sources else None, [_SOURCES_NOTE])}
