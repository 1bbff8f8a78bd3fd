"""The text of a file whose encoding nobody recorded."""

import codecs
import re
import unicodedata
from itertools import pairwise
from pathlib import Path

from deckkit import files, languages
from deckkit.problems import Fault, Place

# What spreadsheets save in each language, and the letters that the language adds to a-z.
_WESTERN = {
    "en": "é",
    "fr": "àâçéèêëîïôùûœ",
    "de": "äöüß",
    "es": "áéíñóúü",
    "it": "àèéìòù",
    "pt": "áâãàçéêíóôõú",
    "sv": "åäöé",
    "da": "æøåé",
    "nl": "éëïèö",
}
_ALPHABETS = {
    "cp1252": _WESTERN,
    "cp1250": {
        "pl": "ąćęłńóśźż",
        "cs": "áčďéěíňóřšťúůýž",
        "sk": "áäčďéíĺľňóôŕšťúýž",
        "hu": "áéíóöőúüű",
        "ro": "ăâîşţ",
        "hr": "čćđšž",
        "sl": "čšž",
        "bs": "čćđšž",
    },
    "cp1251": dict.fromkeys(("ru", "uk", "bg", "be"), "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў"),
    "cp1254": {"tr": "çğıöşüâî\u0307"},
    "cp1257": {"lt": "ąčęėįšųūž", "lv": "āčēģīķļņšūž", "et": "äöõüšž"},
    "cp1253": {"el": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ"},
    "iso8859-2": {"pl": "ąćęłńóśźż", "cs": "áčďéěíňóřšťúůýž"},
    "mac-roman": _WESTERN,
}
_BY_LANGUAGE_ALONE = {
    "is": "cp1252",
    "fo": "cp1252",  # Their letters have the bytes of the Turkish ones.
    "he": "cp1255",
    "ar": "cp1256",
    "fa": "cp1256",
    "th": "cp874",
    "vi": "cp1258",
    "ja": "cp932",
    "ko": "cp949",
    "zh": "gb18030",
    "zh-Hant": "cp950",
    "zh-TW": "cp950",
}
_PUNCTUATION = "‘’“”„«»–—…€£°¡¿©®™×½\xa0"
_ODD_WORD = re.compile(r"[A-Za-z]{0,30}(?:[^\x00-\x7f][A-Za-z]{0,30}){1,30}")
_SAMPLE = 4000  # Bytes, taken from around those that are not ASCII.


def known(name: str) -> str:
    """Return the name of an encoding of text files; raise ValueError for anything else."""
    try:
        found = codecs.lookup(name).name
    except LookupError as error:
        raise ValueError(name) from error
    if not re.match("utf-[813]|cp|iso|mac|koi|gb|big5|shift|euc|ascii|tis", found):
        raise ValueError(name)
    return found


def decode(
    data: bytes, path: Path, encoding: str | None, language: str | None
) -> tuple[str, str, list[str]]:
    """Return the text with plain line ends, its encoding, and a note if that is a guess."""
    if encoding := files.marked_encoding(data) or encoding:
        return files.unfenced(files.decode(data, path, encoding)), encoding, []
    try:
        return files.unfenced(files.decode(data, path)), "utf-8", []
    except Fault as fault:
        sample = b" ".join(_odd_stretches(data))
        lenient = sample.decode(errors="replace")
        if len(re.findall("[^\0-\x7f\ufffd]", lenient)) >= lenient.count("\ufffd"):
            message = "the file is UTF-8, but this line is in another encoding"
            place = fault.problem.place or Place(path)
            raise Fault("syntax", message, place, "Type the line's accents again.") from fault
    guess = _guessed(sample, language or "")
    text = files.decode(data, path, guess)
    word = _ODD_WORD.search(sample.decode(guess, "replace"))
    note = (
        f"{path.name} is not UTF-8, so it was read as {guess}, which gives "
        f"'{word[0] if word else ''}'. If that is wrong, state its encoding or save it as UTF-8."
    )
    return text, guess, [note]


def _odd_stretches(data: bytes) -> list[bytes]:
    stretches: list[bytes] = []
    end = length = 0
    odd = re.compile(rb"[\x80-\xff][^\s,;]{0,200}")
    while length < _SAMPLE and (match := odd.search(data, end)):
        stretches.append(data[max(end, match.start() - 12) : match.end()])
        end, length = match.end(), length + len(stretches[-1])
    return stretches


def _guessed(sample: bytes, language: str) -> str:
    """Choose the encoding under which the words are spelt in one language's alphabet.

    A few dozen accents are too little for the detectors that go by letter frequencies.
    """
    for tag in languages.lineage(language):
        if tag in _BY_LANGUAGE_ALONE:
            return _BY_LANGUAGE_ALONE[tag]
    scores: list[tuple[int, bool, int, str]] = []
    for encoding, alphabets in _ALPHABETS.items():
        words = _ODD_WORD.findall(sample.decode(encoding, "replace"))
        for tag, alphabet in alphabets.items():
            slips = sum(_slips(word, alphabet) for word in words)
            scores.append((slips, tag != languages.base(language), len(scores), encoding))
    return min(scores)[-1]


def _slips(word: str, alphabet: str) -> int:
    odd = [c for c in word if not c.isascii() and c not in _PUNCTUATION]
    slips = sum(
        (1 if c.isalpha() else 3) * (c.lower().removeprefix("i") not in alphabet) for c in odd
    )
    slips += sum(a.islower() and b.isupper() for a, b in pairwise(word))
    slips += len(re.findall(r"\w[‘“”„«»€£°¡¿©®™×½]\w|^[’”™®]\w", word))
    plain = sum(map(str.isascii, word))
    if unicodedata.name(alphabet[0]).startswith("LATIN"):
        return slips + (not plain and len(odd) > 2)
    return slips + 3 * len(odd) * bool(plain)
