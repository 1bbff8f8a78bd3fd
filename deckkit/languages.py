"""Language tags (BCP 47), and each language's direction, quotation marks and capitals."""

import re
import unicodedata

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8}){0,6}")
_GREEK_STRESS = re.compile("(?<=[\u0370-\u03ff\u0308])\u0301")
# Without its stress mark, the άι of Μάιος would be read as one vowel.
_GREEK_HIATUS = re.compile("(?:[αεου]\u0301ι|[αεο]\u0301υ)(?![\u0300-\u036f])", re.I)
_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}
_RIGHT_TO_LEFT_SCRIPTS = {"Arab", "Hebr"}
# Opening and closing quotation marks, then those for a quotation inside another.
_QUOTES = {
    tag: marks
    for marks, tags in {
        "„”«»": "pl ro",
        "„”»«": "hu",
        "„“‚‘": "bs cs de et hr is lt sk sl sr",
        "„“„“": "bg ka mk",
        "«»“”": "ar ca el es eu fr gl hy it pt sq ckb",
        "«»„“": "be ru uk",
        "«»‘’": "nb nn no",
        "«»‹›": "am de-CH fa",
        "»«›‹": "da",
        "””’’": "fi he sv",
        "“”‘’": "en es-419 es-MX pt-BR zh zh-Hans",
        "「」『』": "ja zh-Hant zh-HK zh-MO zh-TW",
    }.items()
    for tag in tags.split()
}


def normalise(tag: str) -> str:
    """Turn 'pt_br' into 'pt-BR'; raise ValueError if it is not a language tag."""
    lowered = tag.strip().replace("_", "-").lower()
    if not _TAG.fullmatch(lowered):
        raise ValueError(f"'{tag}' is not a language tag")
    language, *subtags = lowered.split("-")
    cased = {2: str.upper, 4: str.title}
    return "-".join([language, *(cased.get(len(part), str)(part) for part in subtags)])


def lineage(tag: str) -> list[str]:
    """Return the tag and those it falls back to: 'pt-BR', then 'pt'."""
    parts = tag.split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


def base(tag: str) -> str:
    return tag.partition("-")[0]


def is_right_to_left(tag: str) -> bool:
    scripts = {part for part in tag.split("-")[1:] if len(part) == 4}
    return bool(scripts & _RIGHT_TO_LEFT_SCRIPTS) if scripts else base(tag) in _RIGHT_TO_LEFT


def quotation_marks(tag: str) -> tuple[str, ...]:
    """Return the opening and closing marks, then the inner pair. English ones are the default."""
    marks = next((_QUOTES[each] for each in lineage(tag) if each in _QUOTES), _QUOTES["en"])
    if base(tag) == "fr":
        return ("«\u00a0", "\u00a0»", *marks[2:])
    return tuple(marks)


def cased(text: str, transform: str, tag: str) -> str:
    """Apply a value of CSS's `text-transform` as the language does."""
    if transform == "capitalize":
        return re.sub(r"\w[\w'’\u0300-\u036f]*", lambda word: with_capital(word[0], tag), text)
    if transform == "lowercase":
        is_turkic = base(tag) in ("tr", "az")
        return (text.replace("I", "ı").replace("İ", "i") if is_turkic else text).lower()
    return capitals(text, tag) if transform == "uppercase" else text


def with_capital(word: str, tag: str, lower_rest: bool = False) -> str:
    """Give a word its initial capital. In Greek that keeps its stress mark; in Dutch, IJ is one."""
    if base(tag) == "nl" and word[:2].lower() == "ij":
        first, length = "IJ", 2
    else:
        first, length = (
            "İ" if word[:1] == "i" and base(tag) in ("tr", "az") else word[:1].title(),
            1,
        )
    return first + (cased(word[length:], "lowercase", tag) if lower_rest else word[length:])


def capitals(text: str, tag: str) -> str:
    """Upper-case a text as its language does."""
    if base(tag) in ("tr", "az"):
        text = text.replace("i", "İ")
    if base(tag) == "el":  # Greek capitals drop the stress mark.
        text = unicodedata.normalize("NFD", text)
        text = _GREEK_STRESS.sub("", _GREEK_HIATUS.sub("\\g<0>\u0308", text))
    return unicodedata.normalize("NFC", text.upper())
