"""Starting a language pack, bringing it up to date, and saving translations in it."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from deckkit import resources
from deckkit.deck import sections
from deckkit.editing import pack_text, rules_text
from deckkit.editing.editable_file import Conflict, replace_together
from deckkit.editing.edits import TEXT_GONE, FieldChange, PackEdit, TextAddress, address_of
from deckkit.editing.open_pack import OpenPack
from deckkit.l10n import catalog
from deckkit.l10n.catalog import Message
from deckkit.problems import UsageError, shown, suggest


def update_pack(pack: OpenPack, edits: Sequence[PackEdit] = ()) -> list[Path]:
    """Start the pack or bring it up to date, with these edits. Return the files written.

    For a section of the rules, an edit with no text confirms the present translation.
    """
    _refuse_other_decks_pack(pack)
    in_rules = [edit for edit in edits if edit.address.part == "rules"]
    in_pack = [edit for edit in edits if edit.address.part != "rules"]
    texts = {pack.pack_file: pack_text.edited(pack, in_pack, update_all=True)}
    if pack.has_sections:
        written = {edit.address.key: edit.text for edit in in_rules if edit.text}
        accepted = [edit.address.key for edit in in_rules if edit.source is None]
        texts[pack.rules_file] = _rules_text(pack, written, accepted)
    changed = {file: file.encode(text) for file, text in texts.items() if text != file.text}
    if changed:
        _refuse_installation(pack)
        replace_together(changed)
    return [file.path for file in changed]


def save_translation(
    pack: OpenPack, address: TextAddress, changes: Mapping[str, FieldChange]
) -> None:
    """Set some fields of one card, string or section, and leave the other entries as they are."""
    present = {pair.address: pair for pair, _ in pack.pairs()}
    edits = []
    for name, change in changes.items():
        if (pair := present.get(address._replace(field=name))) is None:
            raise Conflict(TEXT_GONE)
        change.check(pair.translation)
        # If the source changed while the user was typing, the translation is saved as stale.
        old_source = None if change.source == pair.source else change.source
        edits.append(PackEdit(pair.address, change.text, old_source))
    if address.part != "rules":
        pack.pack_file.replace_text(pack_text.edited(pack, edits))
    elif edits:
        [(_, text, old_source)], file = edits, pack.rules_file
        if sections.MARKER.search(text):
            raise UsageError("a section cannot hold a 'section:' comment. Delete the comment.")
        accepted = [address.key] if old_source is None else []
        file.replace_text(_rules_text(pack, {address.key: text}, accepted))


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


def _confirmed_text(pack: OpenPack, message: Message, translation: str) -> str:
    if message.kind != "section":
        return translation
    return rules_text.body(translation) if pack.inherits(message) else ""


def _rules_text(pack: OpenPack, written: Mapping[str, str], accepted: list[str]) -> str:
    listed = (each for each in pack.messages if each.kind == "section")
    inherited = {each.key for each in listed if pack.is_inherited_and_current(each)}
    return rules_text.edited(pack.deck, pack.rules_file, written, accepted, inherited - {*written})


def _refuse_other_decks_pack(pack: OpenPack) -> None:
    """Refuse another deck's pack, which an update would fill with this deck's texts."""
    parsed, deck = pack.parsed, pack.deck
    title = parsed.title.source.get("text") if parsed.title else None
    has_other_title = pack.is_outside and title and not catalog.same(title, deck.title)
    if has_other_title and parsed.cards and not pack.entries_by_card:
        raise UsageError(
            f"{shown(parsed.file)} translates '{title}', and has no card of '{deck.title}'. "
            "Give each deck's pack a folder of its own. If it is this deck's, mend its "
            "source-title."
        )


def _refuse_installation(pack: OpenPack) -> None:
    is_installed = resources.DECKS.parent.name == "bundled"  # A checkout has no such folder.
    if is_installed and pack.location.file.is_relative_to(resources.DECKS):
        raise UsageError(
            f"{pack.deck.name} is part of deckkit's installation, which an upgrade replaces. "
            f"To work in a folder of your own, add: --pack {pack.language}"
        )
