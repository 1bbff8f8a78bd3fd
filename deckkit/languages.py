"""Language tags (BCP 47), and what follows from one."""

import re
import unicodedata

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8}){0,6}")
_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}
_RIGHT_TO_LEFT_SCRIPTS = {"Arab", "Hebr"}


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


def capitals(text: str, tag: str) -> str:
    """Upper-case a text as its language does."""
    if base(tag) in ("tr", "az"):
        text = text.replace("i", "İ")
    if base(tag) == "el":  # Greek capitals drop the stress mark.
        text = unicodedata.normalize("NFD", text).replace("\u0301", "")
    return unicodedata.normalize("NFC", text.upper())
