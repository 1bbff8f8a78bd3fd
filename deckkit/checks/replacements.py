"""Finding a file that was meant to replace one of a base's, and is misnamed."""

import re
from collections.abc import Iterator, Set
from itertools import islice
from pathlib import Path

from deckkit import tables
from deckkit.deck.model import Deck
from deckkit.deck.values import Text
from deckkit.files import search
from deckkit.pictures import names
from deckkit.problems import Place, Problem, nearest

_SUFFIXES = (*names.SUFFIXES, *names.UNREAD_SUFFIXES, *tables.SUFFIXES, ".yaml", ".yml")
_MOST_COMPARED = 100  # Each file is compared with all of the base's.


def misnamed(deck: Deck) -> Iterator[Problem]:
    """Report the unread files that are named much like a base's. Every card must be drawn first."""
    if deck.base is None:
        return
    yield from _ignored_backs(deck)
    if deck.source_language not in (None, deck.language):  # Its pack may swap the author's art.
        return
    files = deck.files
    listed = [Path(path) for path in sorted(files.stamps())]
    own = [path for path in listed if path.is_relative_to(deck.folder)]
    theirs = {
        _stem(files.relative(p)): p for p in listed if files.is_inherited(p) and _is_asset(p, deck)
    }
    read = files.paths_read()
    # A file with the stem of one that is used is what that one was exported from.
    used = {p.with_suffix("") for p in own if _replaces(p, deck) or (p in read)}
    unread = [path for path in own if _is_asset(path, deck) and path.with_suffix("") not in used]
    if not unread:
        return
    in_packs = [path for path in own if files.relative(path).parts[0] == "lang"]
    tags = {each.stem.lower() for each in files.glob("lang/*")}
    printed = {_stem(files.relative(path)).lower() for path in read}
    packs = _texts(in_packs, deck)
    words = set(re.findall(r"[\w-]+", packs))  # A template may add the folder and the suffix.
    mentions = packs + _texts(
        [p for p in own if p.suffix in (".j2", ".md") or p == deck.file], deck
    )
    unnamed = (path for path in unread if path.name not in mentions and path.stem not in words)
    for path in islice(unnamed, _MOST_COMPARED):
        name = files.relative(path)
        if _is_for_a_language(_stem(name), tags, deck.language, printed):
            continue
        if not (match := nearest(_stem(name), theirs, 0.7)):
            continue
        meant = files.relative(theirs[match])
        if files.is_inherited(files.find(meant.as_posix())):  # Otherwise this one is a spare.
            if meant.suffix == ".svg" and name.suffix.lower() in search.PICTURE_SUFFIXES:
                meant = meant.with_suffix(name.suffix.lower())
            message = f"'{name.as_posix()}' replaces no file of the base, and nothing prints it"
            verb = "name it" if meant.suffix == name.suffix.lower() else "convert it to"
            hint = f"To replace the base's file, {verb} {meant.as_posix()}. Otherwise, remove it."
            yield Problem("unused-file", message, Place(path), hint)


def _ignored_backs(deck: Deck) -> Iterator[Problem]:
    """Report an expansion's template for a back that its base draws."""
    stated = [*(each.back for each in deck.sets.values()), *(card.back for card in deck.cards)]
    used = {Path(back.value).name.partition(".")[0] for back in stated if isinstance(back, Text)}
    for name in ["back", *(f"{each}-back" for each in deck.expanded.sets)] if deck.expanded else ():
        path = deck.files.optional_file_at(deck.folder / "templates" / f"{name}.svg.j2")
        if path and name not in used:
            message = f"'{path.name}' is not printed, since an expansion has its base's backs"
            hint = "Remove it, or name it as the 'back' of a set that the base does not have."
            yield Problem("unused-file", message, Place(path), hint)


def _stem(name: Path) -> str:
    return name.with_suffix("").as_posix()


def _is_asset(path: Path, deck: Deck) -> bool:
    """Tell art and files of cards from templates and packs, which have their own checks."""
    is_apart = deck.files.relative(path).parts[0] in ("templates", "lang", deck.file.name)
    return path.suffix.lower() in _SUFFIXES and not is_apart


def _replaces(path: Path, deck: Deck) -> bool:
    may_replace_svg = path.suffix.lower() in search.PICTURE_SUFFIXES
    alike = (path, path.with_suffix(".svg")) if may_replace_svg else (path,)
    return any(map(deck.files.replaced_by, alike))


def _is_for_a_language(stem: str, tags: Set[str], own_tag: str, printed: Set[str]) -> bool:
    """Tell art that a template may choose by `lang`: logo-fr, logo_fr or fr/logo.

    Many words end like a tag, so logofr counts only if this edition printed logoen or logo.
    """
    stem = stem.lower()
    words = "-".join(["", *re.split("[-_./ ]", stem), ""])
    return any(f"-{tag}-" in words for tag in tags) or any(
        stem[: found.start()] + own + stem[found.end() :] in printed
        for tag in tags
        for found in re.finditer(re.escape(tag), stem)
        for own in (own_tag.lower(), "")
    )


def _texts(paths: list[Path], deck: Deck) -> str:
    """Return what could name a file for a part or a language that was not drawn."""
    suffixes = (".j2", ".md", ".yaml", ".yml", ".csv", ".tsv")
    return deck.files.joined_text(path for path in paths if path.suffix in suffixes)
