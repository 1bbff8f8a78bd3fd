"""Templates that nothing draws, though some face falls back to another design."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from deckkit.compose.boxes.panels import PANEL_TEMPLATES
from deckkit.compose.unused.findings import Unused, letters, meant
from deckkit.compose.unused.template_use import PAGE_FOLDERS, TemplateUse, Vacancy
from deckkit.deck.model import CardTable
from deckkit.pictures import names
from deckkit.problems import Place, Problem, nearest
from deckkit.templates.environment import SUFFIX
from deckkit.templates.outlines import Outline

_SUFFIXES = re.compile(r"(\.(?!back\b)[a-z][a-z0-9]{1,5})+$", re.I)
_DRAFT_WORDS = re.compile(
    r"(?<=[\W_])(old|new|copy|draft|backup|orig|original|spare|unused|test|wip|alt|v?\d+)(?![^\W_])",
    re.I,
)
_NAMING = re.compile(r"""\b(?:template|back): *["']?([^"',}#\n]+)""")
_SPARE = "To keep it as a spare, start its name with _."


def unused(use: TemplateUse) -> Iterator[Unused]:
    deck = use.deck
    files = [p for p in use.own_files if not any(n[0] == "_" for n in use.name_of(p).split("/"))]
    # Unread cards or settings may name them, and a name that is not found is reported already.
    if not files or not deck.whole or not all(map(use.path_of, use.stated)):
        return
    for path in _unreferenced(files, use):
        name = use.name_of(path)
        is_text = path.suffix.lower() in (".j2", ".svg", ".jinja", ".jinja2", ".txt")
        outline = use.templates.outline(name) if is_text else None
        vacancy = _near(name, outline, use.vacancies) or _likely(name, outline, use)
        if vacancy and not _is_named(path, use):
            design = "the built-in design" if vacancy.is_built_in else "another design"
            message = f"'{name}' is never used, and {design} draws {vacancy.faces}"
            problem = Problem("unused-file", message, Place(path), _hint(path, vacancy, use))
            yield Unused(problem, _fields_missed(vacancy, outline, use))
        elif outline and outline.is_face and path.suffix == ".j2" and not _is_named(path, use):
            problem = Problem("unused-file", "no card of this build uses it", Place(path))
            yield Unused(problem, is_spare=True)


def _fields_missed(vacancy: Vacancy, outline: Outline | None, use: TemplateUse) -> frozenset[str]:
    """Return what a misnamed template would print. A front and its parts may print any field."""
    if vacancy.is_back or vacancy.name.startswith(PAGE_FOLDERS):
        return outline.fields if outline else frozenset()
    return frozenset(name for card in use.deck.faces.values() for name in card.fields)


def _unreferenced(files: Sequence[Path], use: TemplateUse) -> list[Path]:
    """Leave out what a face or any template asks for. So do the parts of a misnamed template."""
    usual = ["card", "back", "frame", *(n + end for n in use.deck.sets for end in ("", "-back"))]
    wanted = [*use.drawn, *(name + SUFFIX for name in usual)]
    left = _without(files, wanted, use)
    if not left:
        return []
    drawn = [use.templates.outline(name) for name in use.drawn]
    if None in drawn:  # Its error is reported, and hides what it would include.
        return []
    outlines = filter(None, [*drawn, *use.outlines])
    patterns = {(pattern, each.path) for each in outlines for pattern in each.references}
    missing = [each for each, _ in patterns if "*" not in each and not use.path_of(each)]
    return [
        path
        for path in _without(left, [each for each, by in patterns if use.path_of(each) != by], use)
        if not any(_matches(path, each, use) for each, by in patterns if by != path)
        and not nearest(use.name_of(path), missing, 0.8)
    ]


def _without(files: Sequence[Path], wanted: Sequence[str], use: TemplateUse) -> list[Path]:
    """Compare the files themselves, since some systems find 'M.svg.j2' under 'm.svg.j2'."""
    found = set(filter(None, map(use.path_of, set(wanted))))
    return [path for path in files if path not in found and not any(map(path.samefile, found))]


def _matches(path: Path, pattern: str, use: TemplateUse) -> bool:
    return "*" in pattern and fnmatchcase(use.name_of(path), pattern.removeprefix("templates/"))


def _near(name: str, outline: Outline | None, vacancies: Sequence[Vacancy]) -> Vacancy | None:
    """Return the vacancy that a file's name nearly fills."""
    stem = _DRAFT_WORDS.sub("", _SUFFIXES.sub("", name.removesuffix("~")))
    folder, _, last = stem.rpartition("/")
    is_of_card = outline and "card" in outline.variables
    by_name = {v.name: v for v in vacancies if not (is_of_card and v.name.startswith(PAGE_FOLDERS))}
    if names.is_picture(name) and f"{folder}/" in PAGE_FOLDERS:
        panels = {*PANEL_TEMPLATES, *(each.partition("/")[2] for each in by_name)}
        if last.lower() in panels:  # It is that panel.
            return None
    elif names.is_picture(name):  # It may well be art.
        return next((v for n, v in by_name.items() if letters(n) == letters(stem)), None)
    turned = "-".join(reversed(re.split(r"[\W_]+", last)))  # As in 'back-monsters'.
    spellings = [stem, f"{folder}/{PANEL_TEMPLATES.get(last.lower(), last)}", turned]
    if f"{folder}/" not in PAGE_FOLDERS:
        spellings += [last, re.sub(r"(?i)[\W_](front|face|card|template)s?$", "", last)]
        spellings += [each + last for each in PAGE_FOLDERS if each + last in by_name]
    elif last in ("back", "card"):
        spellings.remove(turned)
    return next((by_name[match] for each in spellings if (match := meant(each, by_name))), None)


def _likely(name: str, outline: Outline | None, use: TemplateUse) -> Vacancy | None:
    """Return a face of its kind that has a built-in design, for a template of any other name."""
    tables = (each.kept_in for each in use.deck.sets.values())
    if any(isinstance(t, CardTable) and {"template", "back"} & set(t.columns) for t in tables):
        return None  # A row that this build leaves out may name it.
    is_draft = _DRAFT_WORDS.search(f"/{name}")
    if is_draft or not (name.endswith(".j2") and outline and outline.is_face):
        return None
    stem = _SUFFIXES.sub("", name)
    if folder := next((each for each in PAGE_FOLDERS if name.lower().startswith(each)), None):
        choices = [
            each for each in use.vacancies if each.is_built_in and each.name.startswith(folder)
        ]
    else:
        of_cards = [v for v in use.vacancies if v.is_built_in and "/" not in v.name]
        of_sets = [each for each in of_cards if each.name not in ("card", "back")] or of_cards
        says_back = "back" in stem.lower()
        choices = [each for each in of_sets if each.is_back == says_back]
        if not choices and not says_back and not _reads_card(name, use):
            choices = of_sets
    by_name = {each.name: each for each in choices}
    return by_name.get(nearest(stem, by_name, cutoff=0) or "")


def _reads_card(name: str, use: TemplateUse) -> bool:
    return any("card" in each.variables for each in use.chain(name))


def _is_named(path: Path, use: TemplateUse) -> bool:
    """Tell whether art is placed, or a template is that of a card which this edition lacks."""
    patterns = ("*.y*ml", "*/*.y*ml", "lang/*/*.y*ml")
    yaml = use.text_of(each for pattern in patterns for each in use.deck.files.glob(pattern))
    if path.suffix != ".j2":
        others = use.text_of(each for each in use.files if each.suffix == ".j2")
        rules = "".join(part.value for part in use.deck.booklet.text)
        values = "\n".join(str(card.fields) for card in use.deck.faces.values())
        mention = re.compile(rf"(?<![\w.-]){re.escape(path.name)}(?![\w.])")
        return any(map(mention.search, (yaml, others, rules, values)))
    named = {each.strip().removeprefix("templates/") for each in _NAMING.findall(yaml)}
    return not named.isdisjoint([use.name_of(path), use.name_of(path).removesuffix(SUFFIX)])


def _hint(path: Path, vacancy: Vacancy, use: TemplateUse) -> str:
    suffix, has_jinja = SUFFIX, path.suffix == ".svg" and "{{" in use.text_of([path])
    if names.is_picture(path.name) and not has_jinja:
        if not vacancy.name.startswith(PAGE_FOLDERS):
            key = "back" if vacancy.is_back else "template"
            return f"Give the set the line '{key}: templates/{use.name_of(path)}'. {_SPARE}"
        suffix = path.suffix
    return f"To use it, name it templates/{vacancy.name}{suffix}. {_SPARE}"
