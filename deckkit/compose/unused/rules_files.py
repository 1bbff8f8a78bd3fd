"""A file that was meant as rules.md, in a deck or language pack that has none."""

import re
from collections.abc import Iterator

from deckkit.compose.unused.findings import meant
from deckkit.deck.model import CardTable, Deck
from deckkit.problems import Place, Problem

_NAMES = ("rules", "rulebook", "booklet", "instructions", "manual")
_TEXT_FILE = re.compile(r"([^\W_]+)(?:[\W_](?!svg)[^.]*)??(\.(md|markdown|mdown|txt|j2))+", re.I)


def unused(deck: Deck) -> Iterator[Problem]:
    tables = {
        each.kept_in.path for each in deck.sets.values() if isinstance(each.kept_in, CardTable)
    }
    folders = ("", "templates/", "rules/", "booklet/", "lang/*/")
    patterns = [f + name for f in folders for name in ("*.md", "[Rr][Uu]*")]
    for path in dict.fromkeys(path for each in patterns for path in deck.files.glob(each)):
        found = _TEXT_FILE.fullmatch(path.name)
        if not found or not meant(found[1], _NAMES) or path in tables:
            continue
        is_in_pack = path.parent.parent == deck.folder / "lang"
        wanted = (path.parent if is_in_pack else deck.folder) / "rules.md"
        if path.is_relative_to(deck.folder) and not wanted.exists():
            message = f"'{path.name}' is never read, so these rules are not printed"
            hint = f"Name it {wanted.relative_to(deck.folder).as_posix()}, beside "
            hint += "pack.yaml." if is_in_pack else f"{deck.file.name}."
            yield Problem("unused-file", message, Place(path), hint)
