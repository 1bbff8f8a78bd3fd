"""Printing problems, as text or as JSON, and progress bars."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import click

from deckkit import files
from deckkit.problems import Fault, Problem, counted, errors, excerpt

T = TypeVar("T")

MOST_OF_A_KIND = 20
_LONGEST_LINE = 160
_BAR_WIDTH = 20  # A line that wraps, with a file's long name before the bar, cannot be erased.
_JSON_KEYS = ("severity", "code", "message", "file", "line", "card", "lang", "hint")


def as_json(found: Iterable[Problem]) -> str:
    rows = [{key: getattr(problem, key) for key in _JSON_KEYS} for problem in found]
    return json.dumps({"problems": rows}, indent=1)


def problems(found: Sequence[Problem], *, err: bool = False) -> None:
    """Print the problems as a compiler would. Past MOST_OF_A_KIND of one code, only count them."""
    seen: Counter[tuple[str, str | None]] = Counter()
    for problem in found:
        seen[problem.code, problem.lang] += 1
        if seen[problem.code, problem.lang] <= MOST_OF_A_KIND:
            click.echo(_described(problem), err=err)
    for (code, lang), count in seen.items():
        if count > MOST_OF_A_KIND:
            where = f" in {lang}" if lang else ""
            rest = f"... and {count - MOST_OF_A_KIND:,} more of [{code}]{where}"
            click.echo(f"{rest}; `deckkit check --json` lists them all.\n", err=err)


def tally(found: Sequence[Problem]) -> str:
    count = len(errors(found))
    if not found:
        return "No problems."
    return f"{counted(count, 'error')}, {counted(len(found) - count, 'warning')}."


def progress(items: Sequence[T], label: str) -> Iterator[T]:
    """Show a bar on a terminal from the start, since even one sheet of pictures can take long."""
    with click.progressbar(
        items,
        label=f"{label:<24}",
        file=sys.stderr,
        width=_BAR_WIDTH,
        hidden=not sys.stderr.isatty(),
        update_min_steps=max(1, len(items) // 100),
    ) as bar:
        yield from bar
    if not bar.hidden:
        click.echo("\033[A\033[K", nl=False, err=True)  # Erase the finished bar.


def _described(problem: Problem) -> str:
    colour = "red" if problem.severity == "error" else "yellow"
    kind = click.style(f"{problem.severity}[{problem.code}]", fg=colour, bold=True)
    card = problem.card and f"card {problem.card}"
    if problem.label and problem.label.casefold() != (problem.card or "").casefold():
        card = f"{card} {excerpt(problem.label)}"
    about = ", ".join(filter(None, [card, problem.lang]))
    where = click.style(f"{problem.place}: ", bold=True) if problem.place else ""
    lines = [f"{where}{kind}: {safe(problem.message)}" + (f" ({safe(about)})" if about else "")]
    if problem.place and problem.line and problem.line <= len(source := _lines(problem.place.file)):
        text = source[problem.line - 1].rstrip()
        text = f"{text[:_LONGEST_LINE]}..." if len(text) > _LONGEST_LINE else text
        lines.append(click.style(f"{problem.line:>6} | ", dim=True) + safe(text))
    if problem.hint:
        lines.append(click.style("  hint: ", fg="cyan") + safe(problem.hint))
    return "\n".join(lines) + "\n"


def safe(text: str) -> str:
    """Return the text without control characters, which a terminal would take as commands."""
    return re.sub("[\0-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


@lru_cache(maxsize=16)
def _lines(file: Path) -> list[str]:
    try:
        return files.read_text(file).split("\n")
    except Fault:
        return []
