"""Converting card text between other tools' conventions and deckkit's markup."""

import html
import re
import unicodedata
from collections.abc import Callable
from html.entities import html5

from deckkit import files, markup

BLANK = "___"

OnChange = Callable[[str], object]  # Is called with a description of each change.


def _ignore(change: str) -> None:
    pass


_BREAK = re.compile(r"</?br ?/?>|</p>\s?<p>|\\13\\|(?-i:\\n(?![a-z]))", re.I)
_TAG_NAMES = "i|em|b|strong|u|p|span|small|big|sup|sub|font|div"
_PAIR = re.compile(rf"<({_TAG_NAMES})(?: [^<>]{{0,200}})?>([^<]*(?:<[^<]*){{0,8}}?)</\1>", re.I)
_STARS = {"i": "*", "em": "*", "b": "**", "strong": "**"}
_ENTITY = re.compile(r"&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_UNDERSCORES = re.compile(r"\\_|_+(?:\[[\w, -]{1,80}\])?")
_UNDERSCORED = re.compile(r"(?<![\w\\])(__?)([^\W_](?:[^_\n]{0,200}[^\s_\\])?)\1(?!\w)")


def cleaned(text: str, on_change: OnChange = _ignore) -> str:
    """Turn HTML into markup. What only looks like it, such as <B> or R&D, stays."""
    text = _changed(text, _BREAK.sub("\n", text), "line-break tags became line breaks", on_change)
    for _ in range(3):  # Tags within tags.
        untagged = _PAIR.sub(_untagged, text)
        text = _changed(text, untagged, "HTML tags became emphasis or were removed", on_change)
    text = _changed(text, _ENTITY.sub(_character, text), "HTML entities were decoded", on_change)
    return tidied(text, on_change)


def tidied(text: str, on_change: OnChange = _ignore) -> str:
    """Normalise line breaks, spaces and Unicode, and remove control characters."""
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text).replace("\t", " ")
    visible = files.CONTROL.sub("", text.replace("\ufeff", ""))
    text = _changed(text, visible, "control characters were removed", on_change)
    text = "\n".join(line.strip(" ") for line in text.split("\n"))
    return unicodedata.normalize("NFC", text.strip())


def with_blanks(text: str, pick: int | None, on_change: OnChange) -> str:
    """Write each blank as ___. The pick decides whether _this_ is two blanks or emphasis."""
    if pick and markup.answers_wanted(text) > pick:
        emphasised = with_emphasis(text, _ignore)
        if markup.answers_wanted(emphasised) in (0, pick):
            text = with_emphasis(text, on_change)
    runs = [underscores for underscores in _UNDERSCORES.findall(text) if underscores != r"\_"]
    inside_words = pick is not None and pick > 1 and len(runs) == pick

    def blank(match: re.Match[str]) -> str:
        around = text[max(0, match.start() - 1) : match.end() + 1]
        if match[0] == r"\_" or not (inside_words or markup.blanks_in(around)):
            return match[0]
        return BLANK + match[0].lstrip("_")

    text = _UNDERSCORES.sub(blank, text)
    blanks = markup.blanks_in(text)
    if pick == 1 and len(blanks) > 1 and all(not b.numbered and not b.form for b in blanks):
        on_change("several blanks and pick 1, so each takes the same answer")
        return re.sub(rf"\\_|({BLANK})", lambda m: f"{BLANK}[1]" if m[1] else m[0], text)
    return text


def with_emphasis(text: str, on_change: OnChange) -> str:
    """Turn Markdown's _emphasis_ into deckkit's."""
    starred = _UNDERSCORED.sub(lambda match: styled(match[2], "*" * len(match[1])), text)
    return _changed(text, starred, "_underscored_ words became emphasis", on_change)


def styled(text: str, stars: str) -> str:
    """Put stars around a text, inside any spaces at its ends."""
    core = text.strip()
    return text.replace(core, f"{stars}{core}{stars}", 1) if core else text


def literal(text: str) -> str:
    """Escape whatever would be read as markup."""
    if markup.parse(text, blanks=True) in ([], [markup.Run(text)]):
        return text
    return re.sub(r"[*_]", r"\\\g<0>", text)


def exported(text: str, *, blanks: bool) -> str:
    """Write a text as JSON Against Humanity has it, so that `cleaned` gives it back."""

    def blank(match: re.Match[str]) -> str:
        before, after = text[match.start() - 1 : match.start()], text[match.end() :][:1]
        if match[0] == r"\_" or not markup.blanks_in(before + match[0] + after):
            return match[0]
        underscores = "_" if markup.blanks_in(f"{before}_{after}") else BLANK
        is_all_markup = len(markup.parse(match[0], blanks=True)) == 1
        return underscores + ("" if is_all_markup else match[0].lstrip("_"))

    if blanks:
        text = _UNDERSCORES.sub(blank, text)
    text = _ENTITY.sub(lambda m: m[0] if _character(m) == m[0] else f"&amp;{m[1]};", text)
    text = _BREAK.sub(lambda match: f"&#{ord(match[0][0])};{match[0][1:]}", text)
    return re.sub(f"<(?=/(?:{_TAG_NAMES})>)", "&lt;", text, flags=re.I)


def _changed(before: str, after: str, what: str, on_change: OnChange) -> str:
    if after != before:
        on_change(what)
    return after


def _character(match: re.Match[str]) -> str:
    return html.unescape(match[0]) if match[1][0] == "#" or f"{match[1]};" in html5 else match[0]


def _untagged(match: re.Match[str]) -> str:
    """Replace a pair of tags with stars, except inside a word, where stars would be printed."""
    text, inner = match.string, match[2]
    before, after = text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1]
    starred = styled(inner, _STARS.get(match[1].lower(), ""))
    works = markup.plain(before + starred + after) == markup.plain(before + inner + after)
    return starred if works else inner
