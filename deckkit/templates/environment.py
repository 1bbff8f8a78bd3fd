"""Finding and rendering the SVG templates: the deck's own first, then the built-in ones."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from deckkit import files, resources
from deckkit.problems import Fault, Place, suggest
from deckkit.svg import tree
from deckkit.svg.text_box import LINE_BREAK
from deckkit.templates.holes import Punching
from deckkit.templates.sandbox import LONGEST_RESULT

SUFFIX = ".svg.j2"
BUILT_IN = "builtin/"
_STEPS_PER_INCLUDE, _STEPS_PER_FILE = 8, 1000
_START_TAG = re.compile(
    r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)|<[A-Za-z][\w:.-]*+(?=[\s/>])", re.S
)


class Templates(Punching):
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: set[Path] = set()  # Those that have been read.
        self._overridden: dict[str, bool] = {}
        super().__init__(
            loader=_Loader(self), autoescape=True, finalize=_keep_line_breaks, extensions=[_Marks]
        )

    def join_path(self, template: str, parent: str) -> str:
        """Let an override extend the built-in template of the same name."""
        self.step(_STEPS_PER_INCLUDE)
        if template != parent:
            return template
        if template not in self._overridden:
            self._overridden[template] = self.has(BUILT_IN + template)
        return BUILT_IN + template if self._overridden[template] else template

    def path_of(self, name: str) -> Path:
        if name.startswith(BUILT_IN):
            return files.find(name.removeprefix(BUILT_IN), resources.TEMPLATES)
        own = self.folder / "templates"
        for root, folders in ((self.folder, [own, self.folder]), (resources.TEMPLATES, [])):
            try:
                return files.find(name, root, folders)
            except Fault as fault:
                if fault.problem.code != "missing-file":
                    raise
        folders = [resources.TEMPLATES] if own.is_symlink() else [own, resources.TEMPLATES]
        names = [
            p.relative_to(f).as_posix() for f in folders for p in sorted(f.rglob(f"*{SUFFIX}"))
        ]
        raise Fault("missing-file", f"there is no template '{name}'", hint=suggest(name, names))

    def has(self, name: str) -> bool:
        try:
            self.path_of(name)
        except Fault as fault:
            return fault.problem.code != "missing-file"
        return True


class _Loader(jinja2.BaseLoader):
    def __init__(self, templates: Templates) -> None:
        self.templates = templates

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        self.templates.step(_STEPS_PER_FILE)
        try:
            path = self.templates.path_of(template)
        except Fault as fault:
            if fault.problem.code != "missing-file":
                raise
            raise jinja2.TemplateNotFound(template) from fault  # For `ignore missing`.
        self.templates.files.add(path)
        source = files.read_text(path)
        self.templates.step(len(source) / 200)
        if len(source) > LONGEST_RESULT or source.count("<") > 2 * tree.MOST_ELEMENTS:
            hint = "Save its drawing as art, and place that with <image>."
            raise Fault("limit", "the template is too long", Place(path), hint)
        return source, str(path), lambda: True


class _Marks(Extension):
    """Writes each tag's own file and line into it, for the SVG reader to report."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        self._file = Path(filename or "")
        return source

    def filter_stream(self, stream: TokenStream) -> Iterable[Token]:
        return self._marked(stream, self._file)

    def _marked(self, stream: TokenStream, file: Path) -> Iterator[Token]:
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


@jinja2.pass_eval_context  # This keeps Jinja from applying it to the template's own text.
def _keep_line_breaks(_: object, value: Any) -> Any:
    if isinstance(value, str) and not isinstance(value, Markup):
        return value.replace("\n", LINE_BREAK)
    return value
