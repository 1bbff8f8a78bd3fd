"""An edition's fonts, from the files and roles that its deck and packs name."""

from pathlib import Path

from deckkit.deck.model import Deck
from deckkit.problems import Fault, Place, Problem
from deckkit.text.fonts import Typeface, typefaces_in
from deckkit.text.library import Family, FontLibrary


def load(deck: Deck) -> tuple[FontLibrary, list[Problem]]:
    """Return the library, in which a role whose font is faulty falls back to the body's."""
    problems: list[Problem] = []
    by_file: dict[Path, list[Typeface]] = {}

    def typefaces(path: Path, named_at: Place) -> list[Typeface]:
        if path not in by_file:
            by_file[path] = []
            try:
                by_file[path] = typefaces_in(deck.files.read_bytes(path))
            except Fault as fault:
                problems.append(fault.problem)
            except ValueError as error:
                message = f"'{path.name}' cannot be used: {error}"
                hint = "Replace it with a .ttf or .otf file that may be embedded."
                problems.append(Problem("bad-value", message, named_at, hint))
        return by_file[path]

    own = [face for path in dict.fromkeys(deck.font_files) for face in typefaces(path, Place(path))]
    plain = FontLibrary(deck.language, own)
    roles: dict[str, Family] = {}
    for role, choice in deck.fonts.items():
        faces = [face for path in choice.files for face in typefaces(path, choice.place)]
        try:
            if choice.family:
                roles[role] = plain.family(choice.family)
            elif faces:  # The bold and italic files beside a regular one come with it.
                roles[role] = (*faces, *(f for f in own if f.family == faces[0].family))
        except Fault as fault:
            problems.append(fault.at(choice.place))
        roles.setdefault(role, plain.family("body"))
    return FontLibrary(deck.language, own, roles), problems
