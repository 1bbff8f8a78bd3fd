"""Starting a language pack, bringing it up to date, and saving translations in it."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from deckkit import languages, resources
from deckkit.deck import sections
from deckkit.editing import pack_details, pack_text, rules_text, yaml_edit
from deckkit.editing.card_names import name_of
from deckkit.editing.editable_file import Conflict, replace_together
from deckkit.editing.edits import FORM, TEXT_GONE, FieldChange, PackEdit, TextAddress, address_of
from deckkit.editing.open_pack import OpenPack, TextPair
from deckkit.files import zips
from deckkit.l10n.catalog import Message
from deckkit.l10n.remarks import Remark
from deckkit.problems import UsageError, excerpt, shown, suggest


def update_pack(
    pack: OpenPack,
    edits: Sequence[PackEdit] = (),
    remarks: Mapping[TextAddress, Remark] = {},
    translators: Sequence[str] | None = None,
) -> list[Path]:
    """Start the pack or bring it up to date, with these changes. Return the files written.

    For a section of the rules, an edit with no text confirms the present translation.
    """
    in_rules = [edit for edit in edits if edit.address.part == "rules"]
    in_pack = [edit for edit in edits if edit.address.part != "rules"]
    patch = pack_details.heading(pack, translators)
    patch |= pack_text.patched(pack, in_pack, update_all=True)
    patch |= pack_details.remarks(pack, remarks)
    return _save(pack, patch, in_rules)


def _save(pack: OpenPack, patch: Mapping[str, Any], in_rules: Sequence[PackEdit]) -> list[Path]:
    """Patch pack.yaml, and bring rules.md up to date with these edits."""
    texts = {}
    if pack.has_sections:
        texts[pack.rules_file] = rules = rules_text.edited(
            pack.deck, pack.rules_file, in_rules, pack.inherited_sections, pack.section_sources
        )
        earlier = [edit.source for edit in in_rules if edit.source]
        patch = {**patch, **pack_details.section_sources(pack, rules, earlier)}
    texts = {pack.pack_file: yaml_edit.edited(pack.text, patch, pack.parsed.file), **texts}
    changed = {file: file.encode(text) for file, text in texts.items() if text != file.text}
    if changed:
        _refuse_unwritable(pack)
        doing = "translating the rules into" if in_rules else "updating"
        doing = "starting" if pack.pack_file.is_new and not in_rules else doing
        replace_together(changed, f"{doing} {languages.name(pack.language)}")
    return [file.path for file in changed]


def save_translation(
    pack: OpenPack, address: TextAddress, changes: Mapping[str, FieldChange]
) -> None:
    """Set some fields of one card, string or section, and leave the other entries as they are.

    A card takes any grammatical form, as the field forms/NAME. An empty text removes the form.
    """
    present = {pair.address: pair for pair, _ in pack.pairs()}
    edits = []
    for name, change in changes.items():
        pair = present.get(address._replace(field=name))
        if pair is None and name.startswith(FORM) and address.part == "cards":
            pair = _new_form(present.get(address._replace(field="text")), name)
        if pair is None:
            raise Conflict(TEXT_GONE)
        change.check(pair.translation)
        # If the source changed while the user was typing, the translation is saved as stale.
        old_source = None if change.source == pair.source else change.source
        edits.append(PackEdit(pair.address, change.text, old_source))
    if address.part != "rules":
        if (text := pack_text.edited(pack, edits)) != pack.text:
            card = pack.deck.faces[address.key] if address.part == "cards" else None
            name = excerpt(name_of(card) if card else address.key or address.part)
            what = f"translating {name} into {languages.name(pack.language)}"
            ids = [(card.id, card.id)] if card else []
            replace_together({pack.pack_file: pack.pack_file.encode(text)}, what, ids)
    elif edits:
        if sections.MARKER.search(edits[0].text):
            raise UsageError("a section cannot hold a 'section:' comment. Delete the comment.")
        _save(pack, {}, edits)


def _new_form(of: TextPair | None, field: str) -> TextPair | None:
    if not re.fullmatch(r"[^\W\d][\w-]*", name := field.removeprefix(FORM)):
        raise UsageError(f"{excerpt(name)} cannot name a form. Write one word, such as genitive.")
    return of and TextPair(of.address._replace(field=field), of.source)


def confirming_edits(pack: OpenPack, names: Collection[str]) -> list[PackEdit]:
    """Return the edits that confirm the named stale translations, or with no names all of them."""
    keys = {each.key.casefold(): each.key for each in pack.messages}
    keys |= {each.entry.key.casefold(): each.key for each in pack.messages if each.entry}
    for name in names:
        if name.casefold() not in keys:
            hint = suggest(name, keys.values())
            raise UsageError(f"there is no card, string or section '{name}'. {hint}")
    wanted = {keys[name.casefold()] for name in names}
    return [
        PackEdit(address_of(each), _confirmed_text(pack, each, each.translation.value))
        for each in pack.messages
        if each.translation and each.stale and pack.translates(each)
        if not names or each.key in wanted
    ]


def cleared_marks(pack: OpenPack, names: Collection[str]) -> dict[TextAddress, Remark]:
    """Return the remarks on the named cards, strings and sections, as no longer needing work."""
    wanted = {name.casefold() for name in names}
    return {
        address: remark._replace(needs_work=False)
        for address, remark in pack.remarks.items()
        if (address.key or address.part).casefold() in wanted
    }


def _confirmed_text(pack: OpenPack, message: Message, translation: str) -> str:
    if message.kind != "section":
        return translation
    return rules_text.body(translation) if pack.inherits(message) else ""


def _refuse_unwritable(pack: OpenPack) -> None:
    if archive := zips.archive_of(pack.location.file):
        raise UsageError(
            f"deckkit does not change a zip file. Unpack {shown(archive)}, and name its folder."
        )
    is_installed = resources.DECKS.parent.name == "bundled"  # A checkout has no such folder.
    if is_installed and pack.location.file.is_relative_to(resources.DECKS):
        raise UsageError(
            f"{pack.deck.name} is part of deckkit's installation, which an upgrade replaces. "
            f"To work in a folder of your own, add: --pack {pack.language}"
        )
