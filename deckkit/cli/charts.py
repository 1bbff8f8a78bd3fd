"""Tables and bar charts in plain text."""

from collections.abc import Iterator, Mapping, Sequence

import click

from deckkit.cli import terminal
from deckkit.games.simulation import BarChart, Chart, TextTable

_MOST_BINS = 15
_LONGEST_BAR = 40


def show(chart: Chart) -> None:
    title, *more = chart.title.split("\n")
    click.secho(f"\n{terminal.wrapped(title)}", bold=True)
    for line in more:
        click.echo(terminal.wrapped(f"  {line}"))
    if isinstance(chart, TextTable):
        lines = terminal.aligned(chart.rows)
    elif isinstance(chart, BarChart):
        lines = _bars([(str(key), value, f"{value:,}") for key, value in chart.values.items()])
    elif total := sum(chart.counts.values()):
        lines = _bars([(name, n, f"{n / total:.1%}") for name, n in _bins(chart.counts)])
    else:
        lines = iter(["Too few games to tell."])
    for line in lines:
        click.echo(f"  {line}".rstrip())


def _bins(counts: Mapping[int, int]) -> Iterator[tuple[str, int]]:
    least, most = min(counts), max(counts)
    width = (most - least) // _MOST_BINS + 1
    for low in range(least, most + 1, width):
        name = f"{low}-{low + width - 1}" if width > 1 else str(low)
        yield name, sum(counts.get(value, 0) for value in range(low, low + width))


def _bars(rows: Sequence[tuple[str, int, str]]) -> Iterator[str]:
    block = "█" if terminal.can_show("█") else "#"
    names, values, figures = zip(*rows, strict=True)
    name_width, figure_width = max(map(len, names)), max(map(len, figures))
    for name, value, figure in rows:
        bar = block * round(_LONGEST_BAR * value / (max(values) or 1))
        yield f"{name:>{name_width}}  {figure:>{figure_width}}  {bar}"
