"""The choices of printing at home. Each is a flag of `build` and a control in the studio."""

from collections.abc import Mapping
from typing import NamedTuple

from deckkit import presets
from deckkit.impose.sheets import USUAL_MARGINS, Setup
from deckkit.units import mm


class Choice(NamedTuple):
    label: str  # Of its control.
    help: str  # Of its flag. "{values}" stands for their names.
    metavar: str = ""  # A switch has none.
    values: Mapping[str, str] = {}  # Each with its title.
    default: str = ""  # In words, unless it is the first of the values.
    explanations: Mapping[str, str] = {}  # By value.

    @property
    def usual(self) -> str:
        return self.default or next(iter(self.values), "")


_STOCK_TITLES = {
    "office": "Office paper",
    "200gsm": "Light card, 200 gsm",
    "300gsm": "Card, 300 gsm",
}

# By their names in `options.read`. One that depends on another comes after it.
CHOICES = {
    "printer": Choice("Saved printer", "Settings saved by `calibrate --save`.", "NAME"),
    "paper": Choice(
        "Paper",
        "a4, letter, a3..., or 200x300mm.",
        "NAME|WxH",
        {
            name: name.title() if name.isalpha() else name.upper()
            for name in presets.sizes("papers")
        },
        "by locale",
    ),
    "flip": Choice(
        "Printer turns the sheet",
        "The edge that your printer turns on.",
        "long|short",
        {"long": "On its long edge", "short": "On its short edge"},
    ),
    "offset": Choice("Offset", "Move the backs right and down, in mm.", "X,Y"),
    "margin": Choice(
        "Margin",
        "What the printer cannot reach: all round, or a side.",
        "MM|T,R,B,L",
        default=mm(USUAL_MARGINS.top),
    ),
    "layout": Choice(
        "Layout",
        "How backs meet fronts: {values}.",
        "NAME",
        {
            "duplex": "Both sides of the sheet",
            "manual": "Both sides, turned by hand",
            "fold": "One side, folded and glued",
            "fronts": "Fronts only",
        },
        explanations={
            "duplex": "Backs are printed behind the fronts. Best on card.",
            "manual": "Two files: the fronts, and then the backs.",
            "fold": "Backs always line up, on any printer.",
            "fronts": "For sleeves, each with a spare card behind. The least ink.",
        },
    ),
    "reverse_backs": Choice(
        "Last back first", "With --layout manual, put the last sheet's back first."
    ),
    "bleed": Choice("Bleed", "Print this far past the trim.", "MM", default=mm(Setup.bleed)),
    "gap": Choice("Gap", "Space between cards.", "MM", default=mm(Setup.gap)),
    "marks": Choice(
        "Crop marks",
        "Crop marks: {values}.",
        "STYLE",
        {
            "both": "Ticks and crosses",
            "ticks": "Ticks in the margin",
            "crosses": "Crosses at corners",
            "lines": "Lines, for scissors",
            "none": "None",
        },
    ),
    "fill_sheets": Choice("Fill the sheets", "Let sets share a sheet."),
    "ink_saver": Choice("Save ink", "Leave out heavy grounds."),
    "stock": Choice(
        "Card stock",
        "{values}, or one card's thickness.",
        "NAME|MM",
        {name: _STOCK_TITLES.get(name, name.title()) for name in presets.stocks()},
        "0.32",
    ),
    "box": Choice(
        "Box", "The kind of box.", "tuck|tray", {"tuck": "Tuck box", "tray": "Tray with a lid"}
    ),
    "box_lines": Choice(
        "Cuts and creases",
        "Where its cuts and creases are marked.",
        "outside|over",
        {"outside": "Outside the box", "over": "Over its artwork"},
    ),
    "selection": Choice("Selection", "Build this part of the deck as a whole game.", "NAME"),
    "only": Choice("Cards to reprint", "Reprint these cards.", "SET_OR_ID,..."),
    "parts": Choice(
        "Parts",
        "Any of cards,rules,box.",
        "LIST",
        {"cards,rules,box": "Everything", "cards,rules": "Cards and booklet"},
        "all",
    ),
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")
