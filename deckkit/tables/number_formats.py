"""How a spreadsheet shows numbers, dates and errors, and which of them lose what was typed."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from deckkit.tables.rows import CellProblem

_AS_TEXT = "Format the column as Text, then type the cell again."
UNSTORED = CellProblem(
    "is a formula with no stored value",
    "Open the workbook in a spreadsheet program and save it. For text that starts with =, "
    "format the cell as Text and type it again.",
)
# XLSX names these formats by number alone. The rest, set by the locale, are dates or money.
BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    48: "##0.0E+0",
    49: "@",
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    **dict.fromkeys((*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)), "d/m/y"),
}
_PIECE = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<money>[^\]-]*)[^\]]*\]|\[[A-Za-z]{3,}\d*\]|[_*].'
    r"|(?P<general>(?i:general)|@)|(?P<digits>[#0](?:[#0,]*[#0])?(?:\.[#0]*)?)"
    r"|(?P<plain>[-+$€£¥%() ])|(?P<other>.)",
    re.S,
)
_EXACT = Context(prec=600, rounding=ROUND_HALF_UP)


def date(text: str) -> CellProblem:
    reason = f"holds the date or time {text}, which a spreadsheet makes of text like 1/2 or 12:30"
    return CellProblem(reason, _AS_TEXT)


def error(text: str) -> CellProblem:
    hint = f"Mend the formula. If it is text that starts with =, + or -: {_AS_TEXT.lower()}"
    return CellProblem(f"shows the error {text}", hint)


def number(stored: str, pattern: str, epoch: datetime) -> tuple[str, CellProblem | None]:
    """Write a number as its format shows it: 0.5 may have been typed as 50% or $0.50."""
    value = Decimal(f"{float(stored):.15g}")
    if not value.is_finite():
        return stored, error(stored)
    plain = f"{value:f}"
    if pattern == "General":
        return plain, None
    sections = pattern.split(";")
    index = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    pieces = _pieces(sections[index]) if len(pattern) < 256 else (("other", "?"),)
    others = "".join(text for kind, text in pieces if kind == "other").lower()
    if re.search("[dmyhs]", others) and 0 <= value < 2_900_000:
        moment = epoch + timedelta(seconds=round(value * 86400))
        text = f"{moment:%H:%M}" if value < 1 else moment.date().isoformat()
        is_iso = pattern.replace("\\", "").lower().removesuffix(";@") == "yyyy-mm-dd"
        return text, None if is_iso else date(text)
    if others or sum(kind == "digits" for kind, _ in pieces) > 1:
        return plain, CellProblem(f"shows {plain} in the format {pattern[:40]}", _AS_TEXT)
    size = abs(value) * (100 if ("plain", "%") in pieces else 1)
    texts = [
        _digits(size, text) if kind == "digits" else f"{size:f}" if kind == "general" else text
        for kind, text in pieces
    ]
    return ("-" if value < 0 and index == 0 else "") + "".join(texts), None


@lru_cache(maxsize=256)
def _pieces(section: str) -> tuple[tuple[str, str], ...]:
    found = _PIECE.finditer(section or "General")
    return tuple((match.lastgroup, match[match.lastgroup]) for match in found if match.lastgroup)


def _digits(size: Decimal, pattern: str) -> str:
    before, _, after = pattern.partition(".")
    rounded = size.quantize(Decimal(1).scaleb(-len(after)), context=_EXACT)
    whole, _, fraction = format(rounded, ",f" if "," in before else "f").partition(".")
    fraction = fraction.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + ("." + fraction if fraction else "")
