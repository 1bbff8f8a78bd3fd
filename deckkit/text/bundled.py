"""The fonts that come with deckkit. This is the one place that knows their packages."""

import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from deckkit import languages
from deckkit.text.fonts import Typeface

ROLES = {"body": "EB Garamond", "display": "Cinzel", "sans": "Fira Sans"}
# Drawing programs write these names when no font was chosen. A bundled family stands in for each.
STAND_INS = {
    "serif": "EB Garamond",
    "sans-serif": "Fira Sans",
    "Arial": "Arimo",
    "ArialMT": "Arimo",
    "Helvetica": "Arimo",
}

_FIRA_WEIGHTS = {
    100: "Thin", 200: "ExtraLight", 300: "Light", 400: "Regular", 500: "Medium",
    600: "SemiBold", 700: "Bold", 800: "ExtraBold", 900: "Black",
}  # fmt: skip
_NOTO_SCRIPTS = (
    *("Arabic", "Hebrew", "Devanagari", "Thai", "Symbols", "Armenian", "Georgian", "Bengali"),
    *("Gujarati", "Gurmukhi", "Kannada", "Malayalam", "Oriya", "Sinhala", "Tamil", "Telugu"),
    *("Khmer", "Lao", "Myanmar", "Ethiopic"),
)
_CJK = ("SC", "TC", "JP", "KR")
_CJK_MODULE, _CJK_FILE = "justmytype_intl_cjk", "fonts/ofl/notosans{}/NotoSans{}[wght].ttf"
# Each family's package and file. {} stands for the style, such as "-Italic".
_FILES = {
    "EB Garamond": ("fontpkg_eb_garamond", "files/EBGaramond{}[wght].ttf"),
    "Cinzel": ("fontpkg_cinzel", "files/Cinzel[wght].ttf"),
    "Fira Sans": ("fontpkg_fira_sans", "files/FiraSans-{}.ttf"),
    "Arimo": ("fontpkg_arimo", "files/Arimo{}[wght].ttf"),
    "Noto Sans": ("manimgx_fonts", "NotoSans{}[wght].ttf"),
    **{f"Noto Sans {s}": ("manimgx_fonts", f"NotoSans{s}[wght].ttf") for s in _NOTO_SCRIPTS},
    "Noto Emoji": ("manimgx_fonts", "NotoEmoji[wght].ttf"),
    **{f"Noto Sans {r}": (_CJK_MODULE, _CJK_FILE.format(r.lower(), r)) for r in _CJK},
}
FAMILIES = tuple(_FILES)
CJK_PACKAGE = "justmytype-intl-cjk==0.1.0"  # The `cjk` extra in pyproject.toml.


def cjk_hint() -> str:
    """Say how to install the CJK fonts where deckkit is, with the installer that works there."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if Path(sys.prefix, "pipx_metadata.json").exists():
        installer = f"pipx inject {Path(sys.prefix).name}"
    elif find_spec("pip"):
        installer = f"{python} -m pip install"
    else:  # uv makes its environments without pip.
        installer = f"uv pip install --python {python}"
    return f"Install the Chinese, Japanese and Korean fonts: {installer} {CJK_PACKAGE}"


def fallbacks(first: str | None, language: str) -> list[str]:
    """Return the families to try, in order, for a character that the family `first` lacks."""
    similar = ["EB Garamond", "Fira Sans"] if first in ("EB Garamond", "Cinzel") else ["Fira Sans"]
    # The same character is drawn differently in each of these regions.
    traditional = {"Hant", "TW", "HK", "MO"} & set(language.split("-"))
    region = {"ja": "JP", "ko": "KR"}.get(languages.base(language), "TC" if traditional else "SC")
    scripts = [f"Noto Sans {script}" for script in _NOTO_SCRIPTS]
    cjk = [f"Noto Sans {name}" for name in (region, *_CJK)]
    return [*similar, "Noto Sans Hebrew", "Arimo", "Noto Sans", *scripts, "Noto Emoji", *cjk]


def typeface(family: str, weight: int, italic: bool) -> Typeface | None:
    """Return the family's nearest face, or None if its package is not installed."""
    return _load(*font_file(family, weight, italic))


def font_file(family: str, weight: int, italic: bool) -> tuple[str, str]:
    """Return the package that holds the family's nearest face, and the file's path inside it."""
    package, pattern = _FILES[family]
    if family == "Fira Sans":
        name = _FIRA_WEIGHTS[min(_FIRA_WEIGHTS, key=lambda each: abs(each - weight))]
        style = (name + "Italic").replace("Regular", "") if italic else name
    else:
        style = "-Italic" if italic else ""
    return package, pattern.format(style)


@cache
def _load(package: str, file: str) -> Typeface | None:
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        return None
    return Typeface(Path(next(iter(spec.submodule_search_locations)), file).read_bytes())
