"""deckkit calibrate"""

from pathlib import Path
from typing import Any

import click

from deckkit import options
from deckkit.cli import flags
from deckkit.options import printers
from deckkit.output import staging
from deckkit.pipeline import sheets
from deckkit.problems import DeckError, shown


@click.command("calibrate")
@flags.printer
@flags.out
@click.option("--save", metavar="NAME", help="Keep these settings, for `build --printer NAME`.")
def command(out: str, save: str | None, printer: str | None, **given: Any) -> None:
    """Measure how far a printer's backs miss the fronts.

    This writes a two-sided sheet. Print it, read X and Y against the light, and pass them to
    `build` as --offset X,Y.
    """
    path = printers.path_of(save) if save else None
    earlier = printer or (save if path and path.is_file() else None)
    if earlier and not printer:
        try:
            printers.find(earlier)
        except DeckError:
            click.echo(f"Note: The settings in {path} were faulty, so none is kept.", err=True)
            earlier = None
    wanted = options.read(printer=earlier, **given)
    [file] = staging.replace_files(Path(out), [sheets.calibration_file(wanted)])
    click.echo(f"Wrote {shown(file)}.")
    click.echo(f"Print it at actual size on both sides, flipping on the {wanted.setup.flip} edge.")
    if path:
        stated = {key: value for key, value in given.items() if value}
        kept = (printers.find(earlier) if earlier else {}) | stated
        staging.replace_files(path.parent, {path.name: printers.render(kept)})
        click.echo(f"Saved in {path}. To use it: deckkit build --printer {path.stem}")
