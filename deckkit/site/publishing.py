"""The files of a site, made one after another so that they are never all in memory."""

import glob
import io
import posixpath
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import jinja2

from deckkit import languages
from deckkit.checks import contrast
from deckkit.colors import parse_color
from deckkit.compose.assets import AssetCache
from deckkit.compose.faces import FaceSource
from deckkit.l10n.editions import Editions
from deckkit.output import staging
from deckkit.pipeline import Progress, distinct
from deckkit.pipeline.jobs import DeckSource, Job
from deckkit.problems import DeckError, Problem, counted, errors
from deckkit.site import prose
from deckkit.site.editions import PAPERS, Edition
from deckkit.templates import variables

INDEX = "index.html"
_DARK = 0.18  # The luminance under which white type reads better than black.


class StagedEdition(NamedTuple):
    files: list[staging.StagedFile]
    problems: list[Problem]
    summary: str
    entry: dict[str, Any] | None  # In the list of games, if that shows this edition.


def tasks(
    games: Sequence[DeckSource], lang: str, stage: staging.Stage
) -> list[Callable[[Progress], Iterator[StagedEdition]]]:
    """Return a task for each edition, which adds its part of the site to the stage."""
    return [
        partial(_stage_edition, job, game.editions.chosen(lang), len(games) > 1, stage)
        for game in games
        for job in game.jobs(lang)
    ]


def list_of_games(editions: Sequence[StagedEdition]) -> Iterator[tuple[str, bytes]]:
    """Yield the front page of a site that has several games."""
    if listed := [edition.entry for edition in editions if edition.entry]:
        yield _page("games.html", INDEX, games=listed, game=listed[0])


def _stage_edition(
    job: Job, tags: Sequence[str], has_others: bool, stage: staging.Stage, progress: Progress
) -> Iterator[StagedEdition]:
    """Raise DeckError if the edition has errors. `tags` are the languages of its game."""
    edition = Edition(FaceSource(job.edition(), AssetCache(thorough=True)))
    is_first = job.language == tags[0]
    files = list(edition.downloads(job.source.editions.deck, stage, progress))
    about = _about(edition, tags)
    paths = [f"{edition.folder}/{INDEX}", *([INDEX] if is_first and not has_others else [])]
    files += stage.add(_game_page(edition, about, path, has_others) for path in paths)
    if errors(edition.problems):
        raise DeckError(distinct(edition.problems))
    files += stage.add(edition.pictures.files())
    kits = counted(sum(len(offer.kits) for offer in edition.offers), "kit")
    summary = f"{edition.deck.title} ({edition.deck.language}): {kits}"
    entry = about | {"button": edition.say("kit-title")} if is_first and has_others else None
    yield StagedEdition(files, edition.problems, summary, entry)


def _game_page(
    edition: Edition, about: dict[str, Any], path: str, has_others: bool
) -> tuple[str, bytes]:
    words = prose.Prose(edition.faces, edition.pictures, partial(_link, path))
    return _page(
        "game.html",
        path,
        game=about | {"say": edition.say},
        rules=words.rules(),
        of_card=words.of_card,
        cards=edition.cards(),
        has_others=has_others,
    )


def outdated(editions: Editions) -> list[str]:
    """Return the patterns of the files that an earlier site of this game may have left."""
    deck = editions.deck
    folders = [deck.name, *(f"{deck.name}-{name}" for name in deck.selections)]
    kinds = (INDEX, "kit-*.pdf", "pictures/*.webp")
    return [f"{glob.escape(folder)}/*/{kind}" for folder in folders for kind in kinds]


def zipped(folder: Path, written: Sequence[Path]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path in written:  # A ZipInfo has a fixed date, so the same site gives the same bytes.
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _about(edition: Edition, tags: Sequence[str]) -> dict[str, Any]:
    """Return what the game's own page and the list of games both show."""
    deck, faces = edition.deck, edition.faces
    colors, blurb = variables.colors(deck), deck.strings.get("blurb")
    is_dark = contrast.luminance(parse_color(colors["ground"])) < _DARK
    return {
        "name": deck.name,
        "title": prose.plain(deck.title, faces),
        "version": deck.version,
        "blurb": prose.plain(blurb.value, faces) if blurb else "",
        "lang": deck.language,
        "rtl": languages.is_right_to_left(deck.language),
        "languages": {tag: languages.own_name(tag) for tag in tags},
        "colors": colors | {"type": "#FFFFFF" if is_dark else "#16161A"},
        "offers": edition.offers,
        "fan": edition.fan(),
    }


def _page(template: str, path: str, **given: Any) -> tuple[str, bytes]:
    common = {"link": partial(_link, path), "stamp": staging.stamp(path), "papers": PAPERS}
    return path, _environment().get_template(template).render(common | given).encode()


def _link(page: str, path: str) -> str:
    """Return a relative address, so that the site works from any folder."""
    return quote(posixpath.relpath(f"/{path}", f"/{posixpath.dirname(page)}"))


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PackageLoader("deckkit.site", "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
