"""Working out the new text of a pack's rules.md. Nothing here writes a file."""

import re
from collections.abc import Mapping, Sequence, Set

from deckkit.deck import sections
from deckkit.deck.model import Deck
from deckkit.deck.sections import Section
from deckkit.editing.editable_file import EditableFile
from deckkit.editing.edits import PackEdit
from deckkit.l10n import catalog

_NEW_FILE = """\
<!-- Write your translation over the text below, and leave each 'section' line as it is.
     Keep what is inside {{ }} and {% %}, and the (links) of pictures. -->
"""
_STALE = "<!-- STALE. The source now reads:"
_PREVIOUS = "STALE. Your translation was made from:"
_STALE_NOTE = re.compile(rf"{re.escape(_STALE)}.*?-->\n?", re.S)


def body(text: str) -> str:
    """Return a section without its marker, and without deckkit's note on it."""
    return _STALE_NOTE.sub("", sections.MARKER.sub("", text)).strip()


def edited(
    deck: Deck,
    file: EditableFile,
    edits: Sequence[PackEdit],
    inherited: Set[str],
    sources: Mapping[str, str],
) -> str:
    """Add new sections, mark stale ones, and make the edits. One with no text only confirms.

    A section whose translation is `inherited` is not added. `sources` has earlier ones, by digest.
    """
    by_key = {edit.address.key: edit for edit in edits}
    inherited = inherited - {key for key, edit in by_key.items() if edit.text}
    sources = {**sources, **{sections.digest_of(e.source): e.source for e in edits if e.source}}
    text = _NEW_FILE if file.is_new else file.text
    source = sections.of_source(deck.booklet.source, deck.files) if deck.booklet.source else []
    if file.is_new and inherited >= {section.key for section in source}:
        return file.text
    own = sections.of_translation(file.path, text)
    if sections.is_unmarked(own):
        return text
    pairs = sections.paired(source, own)
    parts = {index: [each.text.value] for index, each in enumerate(own)}
    index = 0 if not own[0].key else -1
    for section in source:
        translation = pairs.get(section.key)
        edit = by_key.get(section.key)
        digest = _translated_digest(section, translation, edit, deck)
        note = _stale_note(section, sources.get(digest)) if digest != section.digest else ""
        new = _revised(section, translation, edit.text if edit else "", digest, note)
        if translation:
            index = own.index(translation)
            parts[index][0] = new
        elif section.key not in inherited:
            before = parts.setdefault(index, [])
            if before and before[-1].strip() and not before[-1].endswith("\n"):
                before[-1] += "\n"
            before.append(new)
    return "\n".join(part for index in sorted(parts) for part in parts[index])


def _translated_digest(
    source: Section, own: Section | None, edit: PackEdit | None, deck: Deck
) -> str:
    """Return the digest of the wording that a section translates, once the edit is made."""
    if edit and not (edit.source and sections.digest_of(edit.source) == source.digest):
        return sections.digest_of(edit.source) if edit.source else source.digest
    if own and own.translates(source) and not catalog.is_current(own.digest, source.digest, deck):
        return own.digest  # Also where the edit is stale, but the earlier source is not known.
    return source.digest


def _stale_note(source: Section, previous: str | None) -> str:
    def quoted(text: str) -> str:
        return sections.COMMENT.sub("", text).strip().replace("-->", "-- >")

    before = f"\n{_PREVIOUS}\n{quoted(previous)}\n" if previous else ""
    return f"{_STALE}\n{quoted(source.text.value)}\n{before}-->\n"


def _revised(source: Section, own: Section | None, written: str, digest: str, note: str) -> str:
    """Return one section's new text, with its marker. `own` is its present translation."""
    is_translated = own is not None and own.translates(source)
    marker = source._replace(digest=digest).marker
    if own and not written and (is_translated or own.digest == digest):
        if own.marker == marker and "".join(_STALE_NOTE.findall(own.text.value)) == note:
            return own.text.value
        rest = _STALE_NOTE.sub("", own.text.value.partition("\n")[2])
        return f"{marker}\n{note}{rest}"
    text = written or body(source.text.value)
    if written and sections.KEEP not in text and sections.digest_of(text) == source.digest:
        text += f"\n{sections.KEEP}"
    # The text is replaced, but the translator's comments in it are kept.
    comments = sections.COMMENT.findall(body(own.text.value) if own else "")
    remarks = [each for each in comments if each not in text]
    return "\n".join([marker + "\n" + note + text, *remarks, ""])
