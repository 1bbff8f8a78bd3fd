"""A set whose cards are finished pictures: a folder, a pattern, or a PDF with a card a page."""

import fnmatch
import glob
import io
import re
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath

from PIL import Image

from deckkit.deck.cards import MadeCard, is_safe_name
from deckkit.deck.model import CardSet, PictureSettings
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Text, Value
from deckkit.pictures import names, pdfs, shapes
from deckkit.problems import Fault, Place, excerpt
from deckkit.units import parse_length

KEYS = ("bleed", "fit")
FITS = ("cover", "contain", "stretch")
MOST_BLEED = 20


def settings(of_set: Entries, reader: ValueReader) -> PictureSettings:
    """Read a set's `picture`."""
    given = reader.entries(of_set.values.get("picture"), "picture", KEYS).values
    hint = f"Write how far the pictures reach past the cut, from 0mm to {MOST_BLEED}mm."
    fits = {fit: fit for fit in FITS}
    return PictureSettings(
        reader.parsed(given.get("bleed"), "bleed", _bleed, hint),
        reader.parsed(
            given.get("fit"),
            "fit",
            lambda fit: fits[fit.lower()],
            "Write cover, contain or stretch.",
        ),
        are_named(of_set.values.get("cards"), reader),
    )


def are_named(cards: Value | None, reader: ValueReader) -> bool:
    """Tell whether `cards:` names pictures."""
    if not isinstance(cards, Text) or not (name := _path(cards)) or "://" in name:
        return False
    return name.endswith("/") or "*" in name or names.is_picture(name) or _has_files(name, reader)


def recognised(card_set: CardSet) -> CardSet:
    """Take a set that states `picture`, and lists only pictures, for a folder of them."""
    templates = (card.template.value if card.template else "" for card in card_set.cards)
    if not (card_set.cards and all(map(names.is_picture, templates))):
        return card_set
    return replace(card_set, picture=card_set.picture._replace(are_its_cards=True))


def read(cards: Text, of_set: Entries, reader: ValueReader) -> tuple[Value, ...] | None:
    """Return a card for each picture, as if listed in YAML; or None, having reported why not."""
    stated = of_set.values.get("back")
    try:
        found = tuple(_cards(cards, _path(stated) if isinstance(stated, Text) else "", reader))
    except Fault as fault:
        reader.problems.append(fault.at(cards.place))
        return None
    if not found:
        message = f"there are no pictures of cards in {excerpt(cards.value, 80)}"
        hint = f"Name a folder of {names.FORMATS} files, by its path from deck.yaml."
        reader.report("missing-file", message, cards.place, hint)
    return found or None


def _bleed(text: str) -> float:
    if not 0 <= (length := parse_length(text)) <= MOST_BLEED:
        raise ValueError
    return length


def _path(name: Text) -> str:
    return name.value.strip().replace("\\", "/").removeprefix("./")


def _is_outside(name: str) -> bool:
    return bool(PureWindowsPath(name).anchor) or ".." in PurePosixPath(name).parts or "\0" in name


def _has_files(folder: str, reader: ValueReader) -> bool:
    is_possible = not _is_outside(folder) and len(folder.encode()) < 250
    return is_possible and bool(_files_in(folder, reader))


def _files_in(folder: str, reader: ValueReader) -> list[Path]:
    """List a folder, whose name may have `*`, by paths from the deck's folder."""
    parts = [part if part == "**" else _escaped(part) for part in PurePosixPath(folder).parts]
    spellings = {unicodedata.normalize(form, "/".join([*parts, "*"])) for form in ("NFC", "NFD")}
    found = {
        reader.files.relative(path)
        for pattern in spellings
        for path in reader.files.glob(pattern, confined=False)  # A link that leads out is reported.
        if reader.files.holds(path.parent) and path.is_file()
    }
    shown = (path for path in found if not any(map(names.is_hidden, (path, *path.parents))))
    return [path for path in shown if path.parts[0] != "build" or folder.startswith("build")]


def _escaped(pattern: str) -> str:
    """Leave only `*` a wildcard, since fans' files have names such as 'imp [2].png'."""
    return "*".join(map(glob.escape, re.split(r"\*+", pattern)))


def _cards(cards: Text, stated_back: str, reader: ValueReader) -> Iterator[Entries]:
    name, at = _path(cards), cards.place
    if _is_outside(name) or not reader.files.holds(reader.folder / name.partition("*")[0]):
        hint = "Copy the pictures into the deck, and name them by their path from there."
        raise Fault("outside-deck", f"{excerpt(name, 80)} is outside the deck's folder", hint=hint)
    if "*" in name and not name.endswith("/"):
        folder, _, pattern = name.rpartition("/")
    elif names.is_picture(name) and not _has_files(name, reader):
        reader.files.find(name)
        folder, _, pattern = name.rpartition("/")
    else:
        folder, pattern = name, "*"
    is_wanted = re.compile(fnmatch.translate(_escaped(_composed(pattern))), re.I).match
    listed = _files_in(folder, reader)
    _report_unread([path for path in listed if is_wanted(_composed(path.name))], at, reader)
    pictures = [path for path in listed if names.is_picture(path.name)]
    found, shared = names.paired(path for path in pictures if path.as_posix() != stated_back)
    for label, front, back in found:
        if not is_wanted(_composed(front.name)):
            continue
        back = back or (None if stated_back else shared)
        for page_label, link in _pages(label, front, reader):
            given = {"name": page_label, "template": link}
            given |= {"back": back.as_posix()} if back else {}
            values: dict[str, Value] = {key: Text(value, at) for key, value in given.items()}
            wanted_id = page_label if is_safe_name(page_label) else None
            yield MadeCard(values, dict.fromkeys(given, at), at, page_label, wanted_id=wanted_id)


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _report_unread(paths: list[Path], at: Place, reader: ValueReader) -> None:
    printed = {path.with_suffix("") for path in paths if names.is_picture(path.name)}
    for path in names.in_natural_order(paths):
        if path.suffix.lower() in names.UNREAD_SUFFIXES and path.with_suffix("") not in printed:
            message = f"'{path.as_posix()}' is not printed: deckkit does not read its format"
            reader.report("unused-file", message, at, "Export it as PNG or JPEG.")
        elif path.suffix.lower() in (".tif", ".tiff") and _has_more_pages(path, reader):
            message = f"'{path.as_posix()}' has several pages, and only the first is printed"
            reader.report("unused-file", message, at, "Export it as a PDF, or as a file a page.")


def _has_more_pages(tiff: Path, reader: ValueReader) -> bool:
    with suppress(Fault, OSError, ValueError, Image.DecompressionBombError):  # Drawing reports it.
        data = reader.files.read_bytes(reader.files.find(tiff.as_posix()))
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=["TIFF"]) as image,
        ):
            return bool(getattr(image, "is_animated", False))
    return False


def _pages(label: str, path: Path, reader: ValueReader) -> list[tuple[str, str]]:
    """Return the name and the link of each card in a file."""
    link = path.as_posix()
    if path.suffix.lower() != ".pdf":
        return [(label, link)]
    sizes = pdfs.Pdf(reader.files.read_bytes(reader.files.find(link)), path.name).sizes()
    if sheet := next((size for size in sizes if not shapes.is_card_sized(size)), None):
        reader.notes.append(
            f"Each page of {link} is one card, though a page is {sheet}. "
            "To cut sheets into cards, use `deckkit import` with --grid."
        )
    if len(sizes) == 1:
        return [(label, link)]
    return [(f"{label}-{page}", f"{link}#page={page}") for page in range(1, len(sizes) + 1)]
