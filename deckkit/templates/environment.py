"""Finding and rendering the SVG templates: the deck's own first, then the built-in ones."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from deckkit import origins
from deckkit.files.deck_files import BUILT_IN, DeckFiles
from deckkit.problems import Fault, Place, suggest
from deckkit.svg import tree
from deckkit.templates import outlines, svg_source, translated_text, typed_words
from deckkit.templates.outlines import Outline
from deckkit.templates.sandbox import LONGEST_RESULT, Sandbox

SUFFIX = ".svg.j2"
BUILT_IN_PREFIX = "builtin/"
_REPLACED = "^"  # Before a template's name, it names the base's template that this one replaces.
_FOLDER = Path("templates")
_STEPS_PER_INCLUDE, _STEPS_PER_FILE = 8, 1000
_LITERAL = re.compile(r"#\w+|[-+\d.]+[a-z%]*|\w+\(.*\)")
_START_TAG = re.compile(
    r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)|<[A-Za-z][\w:.-]*+(?=[\s/>])", re.S
)


class Templates(Sandbox):
    def __init__(self, files: DeckFiles) -> None:
        self.files = files
        self.paths: set[Path] = set()  # Of the templates that have been compiled.
        self._outlines: dict[str | None, Outline] = {}  # By name.
        self.typed_words: dict[Path, dict[str, list[int]]] = {}  # Of the deck's own templates.
        loader = jinja2.FunctionLoader(self._source)
        super().__init__(_keep_line_breaks, loader=loader, autoescape=True, extensions=[_LineMarks])
        self.filters |= {"_not_words": _not_words, "_escaped": self._escaped, "_name": self._name}
        self.filters["_source"] = lambda value: translated_text.source_of(value) or value

    def _name(self, value: Any) -> Any:
        """Take a translated field as the name of a colour or a file, which is the source's.

        A pack may give a length, a colour's code or a file of its own, and a string is always its.
        """
        if not isinstance(value, translated_text.TranslatedText):
            return value
        source, stem = translated_text.source_of(value), PurePosixPath(value).stem.casefold()
        is_of_card = any(each.is_of_card for each in origins.origins_of(value))
        is_own_file = stem in self._stems and translated_text.may_be_named(value)
        if not (source and is_of_card) or is_own_file or _LITERAL.fullmatch(value):
            return value
        return origins.derived(source, [value])

    @cached_property
    def _stems(self) -> set[str]:
        return {path.stem.casefold() for path in self.files.glob("**/*.*")}

    def _escaped(self, value: Any) -> Any:
        return self.tracer.result(Markup(text := self.printed(True, value)), [text])

    def join_path(self, template: str, parent: str) -> str:
        """Let a template extend the one that it replaces: a base's, or else the built-in one."""
        self.step(_STEPS_PER_INCLUDE)
        template = str(self._name(template))
        if template != parent.lstrip(_REPLACED):
            return template
        if len(self.files.roots) > 1 and self.files.replaced_by(self.path_of(parent)):
            return _REPLACED + parent
        return BUILT_IN_PREFIX + template if _is_built_in(template) else template

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        template = super()._parse(source, name, filename)
        svg_source.drop_commented(template)
        self._outlines[name] = outlines.of(template, Path(filename or ""))
        if filename and not Path(filename).is_relative_to(BUILT_IN.folder):
            self.typed_words[Path(filename)] = typed_words.of(template)
        svg_source.mark_places(template)
        return template

    def path_of(self, name: str) -> Path:
        if name.startswith(_REPLACED) and (path := self.files.replaced_by(self.path_of(name[1:]))):
            return path
        if name.startswith(BUILT_IN_PREFIX):
            return BUILT_IN.find(name.removeprefix(BUILT_IN_PREFIX))
        try:
            return self.files.find(name, [_FOLDER], built_in=True)
        except Fault as fault:
            if fault.problem.code != "missing-file":
                raise
        folders = [*(root / _FOLDER for root in self.files.roots), BUILT_IN.folder]
        known = self.files.glob(f"{_FOLDER}/**/*.j2") + BUILT_IN.glob(f"**/*{SUFFIX}")
        names = [p.relative_to(f).as_posix() for f in folders for p in known if f in p.parents]
        raise Fault("missing-file", f"there is no template '{name}'", hint=suggest(name, names))

    def has(self, name: str) -> bool:
        try:
            self.path_of(name)
        except Fault as fault:
            return fault.problem.code != "missing-file"
        return True

    def outline(self, name: str) -> Outline | None:
        """Read a template without running it. Return None if it is missing or faulty."""
        if name not in self._outlines:
            self.start()
            try:
                source, filename, _ = self._source(name)
                self._parse(source, name, filename)
            except (Fault, jinja2.TemplateError, RecursionError):
                return None
        return self._outlines[name]

    def parent_of(self, name: str, written: str) -> str:
        """Return the full name of the template that this one extends by a written name."""
        self.start()
        return self.join_path(written, name)

    def _source(self, name: str) -> tuple[str, str, None]:
        self.step(_STEPS_PER_FILE)
        try:
            path = self.path_of(name)
        except Fault as fault:
            if fault.problem.code != "missing-file":
                raise
            raise jinja2.TemplateNotFound(name) from fault  # For `ignore missing`.
        self.paths.add(path)
        source = self.files.read_text(path)
        self.step(len(source) / 200)
        if len(source) > LONGEST_RESULT or source.count("<") > 2 * tree.MOST_ELEMENTS:
            hint = "Save its drawing as art, and place that with <image>."
            raise Fault("limit", "the template is too long", Place(path), hint)
        return source, str(path), None


@lru_cache(maxsize=256)
def _is_built_in(name: str) -> bool:
    return BUILT_IN.folder / name in BUILT_IN.glob(f"**/*{SUFFIX}")


class _LineMarks(Extension):
    """Writes each tag's own file and line into it, for the SVG reader to report."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        file = Path(stream.filename or "")
        for token in stream:
            if token.type == "data":
                token = token._replace(value=_mark_tags(token.value, file, token.lineno))
            yield token


def _mark_tags(text: str, file: Path, line: int) -> str:
    counted_to = 0

    def mark(match: re.Match[str]) -> str:
        nonlocal line, counted_to
        line += text.count("\n", counted_to, match.start())
        counted_to = match.start()
        return match[0] if match[0][1] == "!" else match[0] + tree.source_mark(file, line)

    return _START_TAG.sub(mark, text)


def _not_words(value: Any) -> Any:
    """Jinja's `none` is SVG's too, as in stroke="none". Between tags it draws nothing."""
    return "none" if value is None else value


def _keep_line_breaks(value: Any) -> Any:
    if isinstance(value, str) and not isinstance(value, Markup):
        return value.replace("\n", tree.LINE_BREAK)
    return value
