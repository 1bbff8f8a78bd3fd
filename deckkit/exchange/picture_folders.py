"""Making a deck of folders of finished pictures. Each folder is a set."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image, Resampling

from deckkit import files
from deckkit.deck.cards import MOST_CARDS, is_safe_name
from deckkit.deck.locate import DECK_FILE
from deckkit.drawing import bitmaps
from deckkit.exchange.picture_deck import MAIN_SET, PictureDeck, PictureSet, size_name
from deckkit.pictures import names, palette, pdfs, shapes
from deckkit.problems import DeckError, Fault, Place, Problem, UsageError, counted, shown
from deckkit.units import Size, mm

CHANGE_BLEED = f"change 'bleed' in {DECK_FILE}"
_PANELS = re.compile("box[ _-](front|back|side|end|lid|left|right|top|bottom)")
_MOST_NAMED = 5


class _Picture(NamedTuple):
    """What is known of a file, once it is known to be readable."""

    cards: int = 1  # A PDF has one a page.
    size: Size | None = None  # In mm. None for an SVG.
    is_stated: bool = False  # Whether the file gives that size, rather than only its pixels.
    bleed: float | None = None  # If the file gives it.


def read(sources: Sequence[Path], size: Size | None) -> PictureDeck:
    """Read folders and single pictures. Raise DeckError if any picture is unreadable."""
    pictures, left_out = _read_all([path for source in sources for path in _files_in(source)])
    panels = {
        path: found[1] for path in pictures if (found := _PANELS.fullmatch(path.stem.lower()))
    }
    copies = {f"templates/box/{panel}{path.suffix}": path for path, panel in panels.items()}
    report = [f"Took {shown(path)} for the box." for path in panels]
    if not (groups := _groups([path for path in pictures if path not in panels])):
        hint = f"Name a folder of {names.FORMATS} files. To cut sheets, name their PDF itself."
        message = "there are no pictures of cards"
        raise DeckError([Problem("bad-value", message, Place(sources[0]), hint)])
    sets: dict[str, PictureSet] = {}
    fronts: list[Path] = []
    for folder, group in groups.items():
        name = _set_name(folder, sets) if len(groups) > 1 else MAIN_SET
        target = f"cards/{name}" if len(groups) > 1 else "cards"
        copies |= {f"{target}/{path.name}": source for path, source in group.items()}
        cards, back = names.paired(group)
        fronts += [group[card.front] for card in cards]
        measured = [pictures[group[card.front]] for card in cards]
        if not (own_size := size):
            own_size, basis = _guessed_size(measured, folder)
            report.append(f"Took the cards for {own_size}, {basis}. If not, give --size.")
        bleed = _common_bleed([pictures[path] for path in group.values()], own_size)
        back_name = f"{target}/{back.name}" if back else None
        count = sum(each.cards for each in measured)
        sets[name] = PictureSet(target, own_size, bleed, back_name, count)
        report += _described(folder, sets[name], sum(card.back is not None for card in cards))
    if left_out:
        listed = ", ".join(path.name for path in left_out[:_MOST_NAMED])
        more = ", ..." if len(left_out) > _MOST_NAMED else ""
        report.append(f"Left out {counted(len(left_out), 'other file')}: {listed}{more}")
    first_back = next((copies[each.back] for each in sets.values() if each.back), None)
    return PictureDeck(sets, copies, _colors(fronts, first_back), report)


def _files_in(source: Path) -> Iterator[Path]:
    if not source.is_dir():
        yield source
    for count, (parent, folders, found) in enumerate(os.walk(source)):
        if count > 1000 or len(found) > MOST_CARDS:
            raise UsageError(f"{shown(source)} holds too much. Name the folder of the pictures.")
        # A deck in the folder is an earlier import of it, and `build` is what was made of that.
        paths = (Path(parent, name) for name in folders if name != "build")
        folders[:] = [
            p.name for p in paths if not names.is_hidden(p) and not (p / DECK_FILE).exists()
        ]
        paths = (Path(parent, name) for name in found if name not in ("Thumbs.db", "desktop.ini"))
        yield from (path for path in paths if not names.is_hidden(path) and path.is_file())


def _read_all(paths: Sequence[Path]) -> tuple[dict[Path, _Picture], list[Path]]:
    """Return the pictures of cards, and the other files."""
    pictures, left_out, problems = {}, [], []
    for path in names.in_natural_order(paths):
        try:
            if names.is_picture(path.name) and (picture := _read(path)):
                pictures[path] = picture
            else:
                left_out.append(path)
        except Fault as fault:
            problems.append(fault.at(Place(path)))
    if problems:
        raise DeckError(problems)
    return pictures, left_out


def _read(path: Path) -> _Picture | None:
    """Return None for a PDF of sheets or rules, whose pages are no cards."""
    data = files.read_bytes(path)
    if path.suffix.lower().startswith(".svg"):
        return _Picture()
    if not pdfs.is_pdf(data):
        bitmap = bitmaps.read(data, path.name)
        return _Picture(1, bitmap.stated_size or bitmap.natural_size, bool(bitmap.stated_size))
    pdf = pdfs.Pdf(data, path.name)
    if not all(map(shapes.is_card_sized, pdf.sizes())):
        return None
    page = bitmaps.of_page(pdf, 1)
    return _Picture(pdf.count, page.stated_size, True, page.stated_bleed)


def _groups(pictures: Sequence[Path]) -> dict[Path, dict[Path, Path]]:
    """Return each folder of cards, with its pictures by the names that they will have.

    A folder `backs` holds one back for all, or backs named as their fronts are.
    """
    groups: dict[Path, dict[Path, Path]] = {}
    for path in pictures:
        groups.setdefault(path.parent, {})[Path(path.name)] = path
    backs: list[Path] = []
    for folder, group in list(groups.items()):
        if folder.name.lower() in ("back", "backs") or not names.paired(group)[0]:
            backs += groups.pop(folder).values()
    by_stem = {names.stem(path).casefold(): path for path in backs}
    used = set()
    for group in groups.values():
        for card in names.paired(group)[0]:
            found = (by_stem.get(card.name.casefold() + end) for end in ("", "-back", "_back"))
            if not card.back and (back := next(filter(None, found), None)):
                group[Path(f"{card.front.stem}-back{back.suffix}")] = back
                used.add(back)
    spare = [path for path in backs if path not in used]
    if len(spare) > 1 and groups:
        raise UsageError(
            f"deckkit cannot tell whose back {shown(spare[0])} is, or {shown(spare[1])}. "
            "Name each as its front is named, or put it in its cards' folder as back.png."
        )
    for group in groups.values():
        if spare and not names.paired(group)[1]:
            group[Path(f"back{spare[0].suffix}")] = spare[0]
    return groups


def _set_name(folder: Path, taken: dict[str, PictureSet]) -> str:
    name = "-".join(re.findall(r"[^\W_]+", folder.absolute().name.lower()))[:40].strip("-")
    return name if is_safe_name(name) and name not in taken else f"set-{len(taken) + 1}"


def _guessed_size(pictures: Sequence[_Picture], folder: Path) -> tuple[Size, str]:
    """Return the size that most of the pictures suggest, and how they do."""
    if 2 * sum(map(_is_sheet, pictures)) > len(pictures):
        raise UsageError(
            f"{shown(folder)} has pictures as large as a sheet of paper. If they are sheets of "
            "cards, print them to one PDF at actual size, and import that with --grid. "
            "If each is one card, give its size, such as --size poker."
        )
    votes = Counter(filter(None, map(_suggested_size, pictures)))
    if votes.total() * 2 < len(pictures):
        raise UsageError(
            f"the pictures in {shown(folder)} have the shape of no usual card. "
            "Give the cards' size, such as --size poker or --size 63x88mm."
        )
    return votes.most_common(1)[0][0]


def _is_sheet(picture: _Picture) -> bool:
    return picture.is_stated and picture.size is not None and shapes.is_paper(picture.size)


def _suggested_size(picture: _Picture) -> tuple[Size, str] | None:
    if (size := picture.size) is None:
        return None
    trim = shapes.with_bleed(size, -(picture.bleed or 0)).upright
    if found := shapes.preset_by_size(trim):
        return found[0], "from the pictures' size"
    if picture.is_stated and shapes.is_card_sized(trim):
        return Size(*(round(side * 2) / 2 for side in trim)), "from the pictures' size"
    found = shapes.preset_by_shape(size)
    return found and (found[0], f"since the pictures have the shape of {size_name(found[0])} cards")


def _common_bleed(pictures: Sequence[_Picture], card: Size) -> float | None:
    found = []
    for picture in pictures:
        if picture.size is None:
            return None
        upright = card.turned if shapes.is_sideways(picture.size, card) else card
        bleed = shapes.known_bleed(picture.size, upright, picture.bleed)
        if bleed is None:
            bleed = shapes.bleed_by_shape(picture.size, upright)
            bleed = (
                bleed if shapes.are_alike(picture.size, shapes.with_bleed(upright, bleed)) else 0
            )
        found.append(bleed)
    return min(found) if max(found) - min(found) < 0.25 else None


def _described(folder: Path, cards: PictureSet, own_backs: int) -> Iterator[str]:
    backs = [counted(own_backs, "with its own back", "with their own backs")] if own_backs else []
    if own_backs < cards.card_count:
        backs.append(f"with the back {Path(cards.back).name}" if cards.back else "with no back.png")
    yield f"Read {shown(folder)}: {counted(cards.card_count, 'card')}, {', the rest '.join(backs)}."
    if cards.bleed is not None:
        guess = f"{mm(cards.bleed)} mm of bleed" if cards.bleed else "no bleed"
        yield f"Took the pictures to have {guess}. If not, {CHANGE_BLEED}."


def _colors(fronts: Sequence[Path], back: Path | None) -> dict[str, str]:
    images = list(filter(None, map(_pixels, palette.spread(fronts))))
    return palette.of(images, _pixels(back) if back else None) if images else {}


def _pixels(path: Path) -> Image | None:
    if path.suffix.lower().startswith(".svg"):
        return None
    data = files.read_bytes(path)
    is_pdf = pdfs.is_pdf(data)
    bitmap = bitmaps.of_page(pdfs.Pdf(data, path.name), 1) if is_pdf else bitmaps.read(data, "")
    return bitmap.pixels().resize(palette.SAMPLE, Resampling.NEAREST)
