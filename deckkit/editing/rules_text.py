"""Working out the new text of a pack's rules.md. Nothing here writes a file."""

import re
from collections.abc import Mapping, Set

from deckkit.deck import sections
from deckkit.deck.model import Deck
from deckkit.deck.sections import Section
from deckkit.editing.editable_file import EditableFile
from deckkit.l10n import catalog

_NEW_FILE = """\
<!-- Write your translation over the text below, and leave each 'section' line as it is.
     Keep what is inside {{ }} and {% %}, and the (links) of pictures. -->
"""
_STALE = "<!-- STALE. The source now reads:"
_STALE_NOTE = re.compile(rf"{re.escape(_STALE)}.*?-->\n?", re.S)


def body(text: str) -> str:
    """Return a section without its marker, and without deckkit's note on it."""
    return _STALE_NOTE.sub("", sections.MARKER.sub("", text)).strip()


def edited(
    deck: Deck,
    file: EditableFile,
    written: Mapping[str, str],
    accepted: list[str],
    inherited: Set[str],
) -> str:
    """Add new sections and mark stale ones. Set the `written` ones, and confirm the `accepted`.

    A section whose translation is `inherited` is not added.
    """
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
        is_current = translation and catalog.is_current(translation.digest, section.digest, deck)
        is_accepted = bool(is_current) or section.key in accepted
        new = _revised(section, translation, written.get(section.key), is_accepted)
        if translation:
            index = own.index(translation)
            parts[index][0] = new
        elif section.key not in inherited:
            before = parts.setdefault(index, [])
            if before and before[-1].strip() and not before[-1].endswith("\n"):
                before[-1] += "\n"
            before.append(new)
    return "\n".join(part for index in sorted(parts) for part in parts[index])


def _revised(source: Section, own: Section | None, written: str | None, is_accepted: bool) -> str:
    """Return one section's new text, with its marker. `own` is its present translation."""
    is_translated = own is not None and own.translates(source)
    digest = own.digest if own and is_translated and not is_accepted else source.digest
    note = ""
    if digest != source.digest:
        quoted = sections.COMMENT.sub("", body(source.text.value)).strip().replace("-->", "-- >")
        note = f"{_STALE}\n{quoted}\n-->\n"
    marker = source._replace(digest=digest).marker
    if own and written is None and (is_translated or own.digest == digest):
        if own.marker == marker and "".join(_STALE_NOTE.findall(own.text.value)) == note:
            return own.text.value
        rest = _STALE_NOTE.sub("", own.text.value.partition("\n")[2])
        return f"{marker}\n{note}{rest}"
    text = body(source.text.value) if written is None else written
    if written and sections.KEEP not in text and sections.digest_of(text) == source.digest:
        text += f"\n{sections.KEEP}"
    # The text is replaced, but the translator's comments in it are kept.
    comments = sections.COMMENT.findall(body(own.text.value) if own else "")
    remarks = [each for each in comments if each not in text]
    return "\n".join([marker + "\n" + note + text, *remarks, ""])
