"""The words that are typed in a template, which no language pack can reach."""

import re
from collections.abc import Iterator

from jinja2 import nodes

from deckkit import languages
from deckkit.checks.translation_on_paper import WORD

_TAG = re.compile(r"<!--.*?-->|<(?:[/\w][^<>]*)(?:>|\Z)|\A[^<>]*>", re.S)


def of(template: nodes.Template) -> dict[str, list[int]]:
    """Return each word that the template may print, without case, and its lines."""
    found: dict[str, list[int]] = {}
    for text, line in _texts(template):
        for offset, each in enumerate(text.split("\n")):
            for word in WORD.findall(each):
                found.setdefault(word.casefold(), []).append(line + offset)
    return found


def _texts(node: nodes.Node) -> Iterator[tuple[str, int]]:
    if isinstance(node, nodes.TemplateData):
        yield _TAG.sub(lambda tag: " " + "\n" * tag[0].count("\n"), node.data), node.lineno
    elif isinstance(node, nodes.Const) and isinstance(node.value, str):
        yield node.value.replace("\n", " "), node.lineno
    elif not (isinstance(node, nodes.Compare) or _chooses_by_language(node)):
        for child in node.iter_child_nodes(exclude=("arg",)):  # The key of a look-up.
            yield from _texts(child)


def _chooses_by_language(node: nodes.Node) -> bool:
    """Tell whether the template has words for each language, as in `"Ja" if lang == "de"`."""
    if isinstance(node, nodes.Dict):
        keys = [str(getattr(pair.key, "value", "")) for pair in node.items]
        return bool(keys) and all(len(languages.base(key)) == 2 for key in keys)
    if not isinstance(node, nodes.If | nodes.CondExpr):
        return False
    read = (node.test, *node.test.find_all((nodes.Name, nodes.Getattr)))
    return any(getattr(n, "name", getattr(n, "attr", "")) in ("lang", "language") for n in read)
