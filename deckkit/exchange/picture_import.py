"""Importing a folder of pictures or a PDF, with the options as they were typed."""

import re
from collections.abc import Sequence
from pathlib import Path

from deckkit import presets
from deckkit.deck.reader import LONGEST_SIDE, SHORTEST_SIDE
from deckkit.exchange import pdf_cutting, picture_folders
from deckkit.exchange.pdf_layout import BACKS, PdfOptions
from deckkit.exchange.picture_deck import PictureDeck
from deckkit.options import parsing
from deckkit.pictures import names
from deckkit.problems import UsageError, suggest
from deckkit.units import Size


def is_wanted(sources: Sequence[Path], **given: str | None) -> bool:
    """Tell whether these are pictures. Raise UsageError if they are not, and have their options."""
    kinds = {path.is_dir() or names.is_picture(path.name) for path in sources}
    if len(kinds) > 1:
        raise UsageError("import pictures and files of text separately, into two decks")
    if kinds != {True}:
        _refuse(given, "a folder of pictures or a PDF")
    return kinds == {True}


def is_one_pdf(sources: Sequence[Path]) -> bool:
    return len(sources) == 1 and sources[0].suffix.lower() == ".pdf" and not sources[0].is_dir()


def read(sources: Sequence[Path], **given: str | None) -> PictureDeck:
    """`given` has a value, or None, for each field of PdfOptions."""
    chosen = _parsed(**given)
    if is_one_pdf(sources):
        return pdf_cutting.read(sources[0], chosen)
    _refuse({**given, "size": None}, "a single PDF")
    return picture_folders.read(sources, chosen.size)


def _refuse(given: dict[str, str | None], what: str) -> None:
    if name := next((name for name, value in given.items() if value is not None), None):
        raise UsageError(f"--{name} is for {what}")


def _parsed(**given: str | None) -> PdfOptions:
    size, grid, origin, gap, backs, flip, pages = (given[name] for name in PdfOptions._fields)
    if grid is None:
        _refuse({"origin": origin, "gap": gap}, "sheets that are cut with --grid")
    chosen = PdfOptions(
        None if size is None else _size(size),
        None if grid is None else _grid(grid),
        None if origin is None else _pair("origin", origin),
        None if gap is None else _pair("gap", gap if "," in gap else f"{gap},{gap}"),
        backs and parsing.choice("--backs", backs, BACKS),
        flip and parsing.choice("--flip", flip, parsing.FLIPS),
        None if pages is None else [_range(each) for each in parsing.listed("pages", pages)],
    )
    if chosen.backs in ("none", "next"):
        _refuse({"flip": flip}, "--backs duplex")
    return chosen


def _size(text: str) -> Size:
    try:
        size = presets.size(text, "cards")
    except ValueError as error:
        hint = f"{suggest(text, presets.sizes('cards'))} Or measure it, such as 63x88mm."
        raise UsageError(f"there is no --size '{text}'. {hint}") from error
    if min(size) < SHORTEST_SIDE or max(size) > LONGEST_SIDE:
        raise UsageError(
            f"--size must be from {SHORTEST_SIDE} to {LONGEST_SIDE} mm a side, and this is {size}. "
            "For inches, write 2.5x3.5in."
        )
    return size


def _grid(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"\s*([1-9][0-9]?)\s*[xX×]\s*([1-9][0-9]?)\s*", text)):
        raise UsageError(f"--grid must be columns by rows, such as 3x3 or 4x2; not '{text}'")
    return int(found[1]), int(found[2])


def _pair(flag: str, text: str) -> tuple[float, float]:
    if text.count(",") != 1:
        raise UsageError(f"--{flag} must be two lengths, across and down, such as 10.5,16")
    across, down = (parsing.length(flag, part, LONGEST_SIDE, 0) for part in text.split(","))
    return across, down


def _range(text: str) -> tuple[int, int | None]:
    found = re.fullmatch(r"([1-9][0-9]{0,8})(\s*[-–]\s*([1-9][0-9]{0,8})?)?", text)
    if not found or int(found[1]) > int(found[3] or found[1]):
        raise UsageError(f"--pages must be like 2-13, or 1,3,5- to go on to the end; not '{text}'")
    return int(found[1]), None if found[2] and not found[3] else int(found[3] or found[1])
