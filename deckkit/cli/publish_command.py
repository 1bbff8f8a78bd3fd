"""deckkit publish"""

from collections.abc import Sequence
from pathlib import Path

import click

from deckkit import pipeline, site
from deckkit.cli import flags, processes, report
from deckkit.deck import locate
from deckkit.l10n import pack_decks
from deckkit.l10n.editions import ALL
from deckkit.output import staging
from deckkit.pipeline.jobs import DeckSource
from deckkit.problems import Problem, UsageError, counted, shown


@click.command("publish")
@click.argument("decks", metavar="[DECK]...", nargs=-1)
@click.option("--out", metavar="DIR", type=Path, default="build/site", help="[build/site]")
@click.option("--lang", metavar="TAG|all", default=ALL, help="The languages to offer.  [all]")
@flags.pack
@click.option("--zip", "archive", metavar="FILE", type=Path, help="Also write the site as a zip.")
def command(
    decks: Sequence[str], out: Path, lang: str, packs: Sequence[str], archive: Path | None
) -> None:
    """Write a web site that shows games and offers their kits.

    It needs no server or script: put the folder on any web host, or open its index.html.
    """
    index = out / site.INDEX
    try:
        if index.is_file() and not staging.has_stamp(index):
            raise UsageError(f"{shown(index)} is not deckkit's. Name another folder with --out.")
    except OSError as error:
        raise staging.write_error(error, index) from error
    if archive and archive.suffix.lower() != ".zip":
        raise UsageError(f"--zip names the file to write, such as site.zip, not {shown(archive)}")
    files = pack_decks.chosen(decks, packs)
    locate.refuse_namesakes(files)
    games = [DeckSource(file, own) for file, own in files.items()]
    outdated = [pattern for game in games for pattern in site.outdated(game.editions)]
    stage, editions = staging.Stage(out), list[site.StagedEdition]()
    found: list[Problem] = []
    with stage, processes.results(site.tasks(games, lang, stage)) as results:
        for edition in results:
            editions.append(edition)
            told, found = len(found), pipeline.distinct([*found, *edition.problems])
            report.problems(found[told:], err=True)
            click.echo(report.safe(edition.summary))
        staged = [file for edition in editions for file in edition.files]
        written = stage.move_in([*staged, *stage.add(site.list_of_games(editions))], outdated)
    megabytes = sum(path.stat().st_size for path in written) / 1e6
    click.echo(f"Wrote {counted(len(written), 'file')}, {megabytes:.1f} MB. Open {shown(index)}.")
    if archive:
        staging.replace_files(archive.parent, {archive.name: site.zipped(out, written)})
        click.echo(f"Wrote {shown(archive)}.")
    if found:
        click.echo(report.tally(found), err=True)
