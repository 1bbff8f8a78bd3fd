"""Internal. What a build is asked for, checked once for the command line and the API alike."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from deckkit import presets
from deckkit.impose.sheets import Setup
from deckkit.options import parsing, printers, vendors
from deckkit.options.choices import CHOICES
from deckkit.options.vendors import Vendor
from deckkit.presets import Stock
from deckkit.problems import UsageError

PARTS = ("cards", "rules", "box")
CUTTERS = ("silhouette", "cricut")

StrPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Options:
    paper: str
    setup: Setup
    reverse_backs: bool
    parts: tuple[str, ...]
    pdf: bool
    kit: bool
    draft: bool
    skip_faulty: bool
    ink_saver: bool
    fill_sheets: bool
    selection: str | None
    only: tuple[str, ...]
    since: Path | None
    stock: Stock | None
    box: str
    box_lines: str
    png: bool
    png_bleed: float
    dpi: int
    tts: bool
    tts_url: str | None
    cutter: str | None
    press: Vendor | None
    icc: Path | None

    @property
    def suffix(self) -> str:
        """Return the end of file names that keeps a partial or draft build apart."""
        return ("-partial" if self.only or self.since else "") + ("-draft" if self.draft else "")

    def named(self, stem: str) -> str:
        """Return the name of an output that the ink saver changes, with every suffix."""
        return stem + ("-ink-saver" if self.ink_saver else "") + self.suffix


def read(
    *,
    pdf: bool = False,
    kit: bool = False,
    parts: str | Iterable[str] | None = None,
    draft: bool = False,
    skip_faulty: bool = False,
    printer: str | None = None,
    paper: str | None = None,
    layout: str | None = None,
    reverse_backs: bool = False,
    flip: str | None = None,
    offset: str | tuple[float, float] | None = None,
    margin: str | float | Sequence[str | float] | None = None,
    bleed: str | float | None = None,
    gap: str | float | None = None,
    marks: str | None = None,
    fill_sheets: bool = False,
    ink_saver: bool = False,
    selection: str | None = None,
    only: str | Iterable[str] | None = None,
    since: StrPath | None = None,
    stock: str | float | None = None,
    box: str | None = None,
    box_lines: str | None = None,
    png: bool = False,
    dpi: int = 300,
    tts: bool = False,
    tts_url: str | None = None,
    cutter: str | None = None,
    press: StrPath | None = None,
    icc: StrPath | None = None,
) -> Options:
    """Raise UsageError for a senseless value, and DeckError for a faulty settings file."""
    saved = printers.find(printer) if printer else {}
    name, size = parsing.paper(paper or saved.get("paper"))
    margin = saved.get("margin") if margin is None else margin
    setup = Setup(
        paper=size,
        margins=parsing.margins(margin),
        bleed=parsing.length("bleed", bleed, 10, Setup.bleed),
        gap=parsing.length("gap", gap, 50, Setup.gap),
        layout=parsing.choice("layout", layout, CHOICES["layout"].values),
        flip=parsing.choice("flip edge", flip or saved.get("flip"), parsing.FLIPS),
        offset=parsing.offset(offset or saved.get("offset")),
        marks=parsing.choice("mark style", marks, CHOICES["marks"].values),
    )
    reprints = tuple(parsing.listed("only", only))
    named = [parsing.choice("part", part, PARTS) for part in parsing.listed("parts", parts)]
    wanted = named or (["cards"] if reprints or since else PARTS)
    if not 18 <= dpi <= 2400:
        raise UsageError(f"--dpi must be from 18 to 2400, not {dpi}")
    vendor = vendors.find(os.fspath(press)) if press else None
    card_flags = {
        "--only": reprints,
        "--since": since,
        "--png": png,
        "--tts": tts or tts_url,
    }
    for flag, given in card_flags.items():
        if given and "cards" not in wanted:
            raise UsageError(f"{flag} is for cards, and --parts leaves them out")
    if tts_url and not re.match(r"(https?|file)://\S", tts_url, re.IGNORECASE):
        raise UsageError(f"--tts-url must start with https://, and is '{tts_url}'")
    if reverse_backs and setup.layout != "manual":
        raise UsageError("--reverse-backs orders the file of backs, so it needs --layout manual")
    if cutter and set(wanted) == {"rules"}:
        raise UsageError("--cutter is for cards and boxes, and --parts leaves them out")
    if cutter and setup.layout == "fold":
        raise UsageError("a cutter cannot cut a folded sheet: use --layout manual or fronts")
    if icc and not press:
        raise UsageError("--icc converts colours for a print shop, so it needs --press")
    if draft and skip_faulty:
        raise UsageError(
            "--draft prints the faulty cards and --skip-faulty leaves them out: choose one"
        )
    return Options(
        paper=name,
        setup=setup,
        reverse_backs=reverse_backs,
        parts=tuple(part for part in PARTS if part in wanted),
        pdf=pdf or not (kit or png or tts or tts_url or cutter or press),
        kit=kit,
        draft=draft,
        skip_faulty=skip_faulty,
        ink_saver=ink_saver,
        fill_sheets=fill_sheets,
        selection=selection,
        only=reprints,
        since=parsing.file(since),
        stock=None if stock is None else _stock(str(stock)),
        box=parsing.choice("box", box, CHOICES["box"].values),
        box_lines=parsing.choice("place for box lines", box_lines, CHOICES["box_lines"].values),
        png=png,
        png_bleed=0 if bleed is None else setup.bleed,
        dpi=dpi,
        tts=tts or bool(tts_url),
        tts_url=tts_url,
        cutter=None if cutter is None else parsing.choice("cutter", cutter, CUTTERS),
        press=vendor,
        icc=parsing.file(icc),
    )


def _stock(text: str) -> Stock:
    name = "".join(text.lower().split()).removesuffix("-paper").replace("-", "")
    if name in presets.stocks() or not name.rstrip("cimnpt")[-1:].isdigit():
        return presets.stocks()[parsing.choice("stock", name, presets.stocks())]
    try:
        if (thickness := parsing.length("stock", text, 5, 0)) >= 0.01:
            return Stock(thickness)
    except UsageError:
        pass
    raise UsageError(
        f"--stock is the thickness of one card in mm, such as 0.32, not '{text}'. "
        f"Or name one of {', '.join(presets.stocks())}."
    )
