"""Turning the bytes of a table, whose encoding nobody recorded, into text."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

from deckkit import files, languages

# chardet knows these by a byte order mark, or by their zero bytes, so they outrank `encoding:`.
_EVIDENT = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What spreadsheets save in each language. chardet needs this help with a short table.
_LANGUAGES = {
    "cp1252 mac-roman": "fr de es it pt sv da nl nb nn no fi ca",
    "cp1252": "is fo",
    "cp1250 iso8859-2": "pl cs sk hu ro hr sl bs",
    "cp1251": "ru uk bg be",
    "cp1253": "el",
    "cp1254": "tr",
    "cp1255": "he",
    "cp1256": "ar fa",
    "cp1257": "lt lv et",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "gb18030": "zh",
    "big5hkscs": "zh-Hant zh-TW",
}
_BY_LANGUAGE = {tag: names for names, tags in _LANGUAGES.items() for tag in tags.split()}
# For any other language. English is one, since a deck that states no language counts as English.
_EUROPEAN = "cp1252 mac-roman cp1250 iso8859-2 cp1251 cp1253 cp1254 cp1257"
_NON_ASCII_WORD = re.compile(r"[A-Za-z]{0,30}(?:[^\x00-\x7f][A-Za-z]{0,30}){1,30}")


def known(name: str) -> str:
    """Return the name of an encoding of text files; raise ValueError for anything else."""
    try:
        found = codecs.lookup(name).name
    except LookupError as error:
        raise ValueError(name) from error
    if not re.match("utf-[813]|cp|iso|mac|koi|gb|big5|shift|euc|ascii|tis", found):
        raise ValueError(name)
    return found


def _detected(data: bytes, language: str | None) -> str | None:
    with suppress(UnicodeDecodeError):  # Most tables are UTF-8, and chardet is slow to start.
        if "\0" not in (text := data.decode()):
            return "utf-8-sig" if text.startswith("\ufeff") else "utf-8"
    import chardet

    tags = languages.lineage(language or "")
    legacy = next((_BY_LANGUAGE[tag] for tag in tags if tag in _BY_LANGUAGE), _EUROPEAN).split()
    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,  # The first accent may come last.
        include_encodings=("ascii", "utf-8", *_EVIDENT, *legacy),
        no_match_encoding=legacy[0],
        compat_names=False,
    )
    # A lone £ is as likely to chardet as the Ł of cp1250, so a tie goes to the commonest encoding.
    return max(guesses, key=lambda g: (g["confidence"], g["encoding"] == legacy[0]))["encoding"]


def decode(
    data: bytes, path: Path, stated: str | None, language: str | None
) -> tuple[str, str, list[str]]:
    """Return the text with plain line ends, its encoding, and a note if that is a guess."""
    detected = _detected(data, language)
    encoding = (stated if stated and detected not in _EVIDENT else detected) or "utf-8"
    encoding = encoding.removesuffix("-sig")  # `files.decode` drops the mark.
    text = files.unfenced(files.decode(data, path, encoding))
    if encoding in (stated, "utf-8", "utf-16", "utf-32"):  # Unmarked UTF-16 ends in -le or -be.
        return text, encoding, []
    if text.isascii() and encoding not in _EVIDENT:
        return text, "utf-8", []  # ASCII is UTF-8, so any letter can be saved into it.
    accent = re.search(r"[^\x00-\x7f]", text)
    word = accent and _NON_ASCII_WORD.search(text, max(0, accent.start() - 30))
    sample = word[0] if word else text.lstrip()[:30].partition("\n")[0]
    note = (
        f"{path.name} is not UTF-8, so it was read as {encoding}, which gives "
        f"'{sample}'. If that is wrong, state its encoding or save it as UTF-8."
    )
    return text, encoding, [note]
