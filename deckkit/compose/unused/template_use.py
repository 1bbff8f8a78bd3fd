"""Which templates a deck asks for, and which it has."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from deckkit import resources
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.deck.values import Text
from deckkit.drawing.caching import cached_on_instance
from deckkit.files.deck_files import BUILT_IN
from deckkit.pictures import names
from deckkit.problems import Fault
from deckkit.templates.environment import SUFFIX, Templates
from deckkit.templates.outlines import Outline

PAGE_FOLDERS = ("box/", "booklet/", "kit/")


class Vacancy(NamedTuple):
    """A name under which deckkit looks for a template, and finds none of the deck's."""

    name: str  # Without its suffix.
    faces: str  # That it would draw.
    is_back: bool = False
    is_built_in: bool = True  # Whether they get a built-in design, and no other of the deck's.


class TemplateUse:
    def __init__(self, deck: Deck, templates: Templates) -> None:
        self.deck, self.templates = deck, templates
        patterns = ("templates/**/*", "*.j2", "*/*.j2", "lang/*/templates/**/*.j2")
        listed = dict.fromkeys(path for each in patterns for path in deck.files.glob(each))
        self.files = [path for path in listed if path.is_file() and not names.is_hidden(path)]
        self.own_files = [path for path in self.files if self.is_own(path)]

    def is_own(self, path: Path) -> bool:
        """Tell the deck's files from deckkit's, and from those of a deck that it is built on."""
        return path.is_relative_to(self.deck.folder) and not path.is_relative_to(
            resources.TEMPLATES
        )

    def name_of(self, path: Path) -> str:
        """Return the name by which a template would include one of the deck's files."""
        return self.deck.files.relative(path).as_posix().removeprefix("templates/")

    @cached_on_instance
    def path_of(self, name: str) -> Path | None:
        with suppress(Fault):
            return self.templates.path_of(name)
        return None

    @cached_property
    def stated(self) -> set[str]:
        """The templates that sets and cards name."""
        holders: list[CardSet | Card] = [*self.deck.sets.values(), *self.deck.faces.values()]
        given = {
            t.value.strip() for h in holders for t in (h.template, h.back) if isinstance(t, Text)
        }
        return {n if n.endswith(".j2") else n + SUFFIX for n in given if not names.is_picture(n)}

    @cached_property
    def pages(self) -> list[str]:
        """The templates of the box, the booklet and the kit's cover."""
        paths = (path for each in PAGE_FOLDERS for path in BUILT_IN.glob(f"{each}*{SUFFIX}"))
        return [path.relative_to(BUILT_IN.folder).as_posix() for path in paths]

    @cached_property
    def drawn(self) -> list[str]:
        """The template of every face."""
        found = (
            name if self.templates.has(name + SUFFIX) else otherwise
            for name, otherwise, _ in self._defaults()
        )
        return list(
            dict.fromkeys([*sorted(self.stated), *(n + SUFFIX for n in found), *self.pages])
        )

    @cached_property
    def vacancies(self) -> list[Vacancy]:
        found = [
            v for name, other, faces in self._defaults() for v in self._vacancy(name, faces, other)
        ]
        for name in (each.removesuffix(SUFFIX) for each in self.pages):
            found += self._vacancy(name, "the {}'s {}".format(*name.split("/")))
        inherited = (self.name_of(path) for path in self.files if not self.is_own(path))
        of_base = {name.removesuffix(SUFFIX) for name in inherited if name.endswith(SUFFIX)}
        of_base -= {each.name for each in found}
        return found + [
            Vacancy(name, "in its place", is_built_in=False) for name in sorted(of_base)
        ]

    @cached_property
    def outlines(self) -> list[Outline]:
        """Of all the deck's templates, used or not."""
        names = (self.name_of(path) for path in self.files if path.suffix == ".j2")
        return list(filter(None, map(self.templates.outline, names)))

    def chain(self, name: str) -> list[Outline]:
        """Return a template and those that it extends, or nothing if one cannot be read."""
        found: dict[str, Outline] = {}
        while name not in found and (outline := self.templates.outline(name)):
            found[name] = outline
            if outline.parent is None:
                return list(found.values())
            name = self.templates.parent_of(name, outline.parent)
        return []

    def text_of(self, paths: Iterable[Path]) -> str:
        """Return all that some files hold, to search for a name."""
        found = []
        for path in paths:
            with suppress(Fault):
                found.append(self.deck.files.read_bytes(path).decode(errors="replace"))
        return "\n".join(found)

    def _defaults(self) -> Iterator[tuple[str, str, str]]:
        """Yield the two names that are tried for each side that states none, and its faces."""
        for name, each in self.deck.sets.items():
            if not each.template and not all(card.template for card in each.cards):
                yield name, "card", f"the fronts of '{name}'"
            if not each.back and not all(card.back for card in each.cards):
                yield f"{name}-back", "back", f"the backs of '{name}'"

    def _vacancy(self, name: str, faces: str, otherwise: str = "") -> Iterator[Vacancy]:
        """Yield the names for some faces, down to the first that is one of the deck's own files."""
        paths = {each: self.path_of(each + SUFFIX) for each in (name, otherwise) if each}
        is_built_in = all(not p or p.is_relative_to(resources.TEMPLATES) for p in paths.values())
        for each, path in paths.items():
            if path and self.is_own(path):
                return
            yield Vacancy(each, faces, otherwise == "back", is_built_in)
