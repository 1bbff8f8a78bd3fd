"""Splitting rules.md at its headings, so that a translation goes stale a section at a time.

In a translation, each section opens with a line that says what it translates:

    <!-- section: setting-up 1a2b3c4d -->
"""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from deckkit import languages, resources
from deckkit.deck.values import Text
from deckkit.files.deck_files import DeckFiles
from deckkit.problems import Place

MARKER = re.compile(r"<!-- *section: *(\S+) +([0-9a-f]{8}) *-->")
KEEP = "<!-- keep -->"  # Marks a section that is deliberately the same as its source.
COMMENT = re.compile(r"<!--.*?-->", re.S)
_HEADING = re.compile(r" {0,3}#{1,6}[ \t]+(.*)")


class Section(NamedTuple):
    key: str  # Made from the source's heading. Empty above a translation's first marker.
    digest: str  # A hash of the source's text. In a translation, of the text that was translated.
    text: Text

    @property
    def marker(self) -> str:
        return f"<!-- section: {self.key} {self.digest} -->"

    def translates(self, source: "Section") -> bool:
        """Tell whether this is a translation, rather than empty or a copy of its source."""
        copies = () if KEEP in self.text.value else (self.digest, source.digest)
        return digest_of(self.text.value) not in (digest_of(""), *copies)


def digest_of(text: str) -> str:
    """Return a short hash of the text, ignoring comments and how lines are wrapped."""
    return hashlib.sha256(" ".join(COMMENT.sub("", text).split()).encode()).hexdigest()[:8]


def of_source(file: Path, files: DeckFiles) -> list[Section]:
    text = MARKER.sub("", files.read_text(file))  # A supplied source may itself be a translation.
    hidden = COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")
    starts, fenced = {0: "opening"}, False
    for index, line in enumerate(hidden):
        fenced ^= line.lstrip().startswith(("```", "~~~"))
        if not fenced and (heading := _HEADING.match(line)):
            starts[index] = "-".join(re.findall(r"\w+", heading[1].lower()))[:40] or "section"
    found: dict[str, Section] = {}
    for key, part in zip(starts.values(), _split(text, list(starts), file), strict=True):
        while key in found:
            key += "+"
        if COMMENT.sub("", part.value).strip():
            found[key] = Section(key, digest_of(part.value), part)
    return list(found.values())


def of_translation(file: Path, text: str) -> list[Section]:
    """Split the text of a translated rules.md at its markers. No line is left out."""
    markers = {0: ("", "")} | {
        index: (found[1], found[2])
        for index, line in enumerate(text.split("\n"))
        if (found := MARKER.fullmatch(line.strip()))
    }
    parts = zip(markers.values(), _split(text, list(markers), file), strict=True)
    return [Section(key, digest, part) for (key, digest), part in parts]


def is_unmarked(translation: Sequence[Section]) -> bool:
    """Tell whether a translation has no markers. It is then printed whole, and is never stale."""
    first, *others = translation
    return not (others or first.key) and digest_of(first.text.value) != digest_of("")


def paired(source: Sequence[Section], translated: Sequence[Section]) -> dict[str, Section]:
    """Find each source section's translation: by its marker, or by position if that is lost."""
    marked = [section for section in translated if section.key]
    free = dict(enumerate(marked))
    found: dict[str, int] = {}
    for part in (slice(0, 2), slice(1, 2), slice(0, 1)):  # Match both, the digest, the key.
        for section in source:
            matches = (index for index, each in free.items() if each[part] == section[part])
            if section.key not in found and (index := next(matches, None)) is not None:
                found[section.key] = index
                del free[index]
    position = 0
    for section in source:
        if section.key not in found and position in free:
            del free[position]
            found[section.key] = position
        position = found.get(section.key, position - 1) + 1
    return {key: marked[index] for key, index in found.items()}


def of_ruleset(rules: str | None, language: str) -> Path | None:
    """Return the booklet that a ruleset supplies in a language.

    It is that of its bundled deck, or one in `data/rules` if the deck's cards lack the language.
    """
    for folder in resources.DECKS.iterdir():
        if folder.name == rules:
            if languages.base(language) == "en":
                return folder / "rules.md"
            for tag in languages.readable(language):
                alone = resources.DATA / "rules" / folder.name / f"{tag}.md"
                for path in (folder / "lang" / tag / "rules.md", alone):
                    if path.is_file():
                        return path
    return None


def _split(text: str, starts: list[int], file: Path) -> list[Text]:
    lines = text.split("\n")
    ends = [*starts[1:], len(lines)]
    spans = zip(starts, ends, strict=True)
    return [Text("\n".join(lines[start:end]), Place(file, start + 1)) for start, end in spans]
