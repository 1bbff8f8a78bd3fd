"""Other tools' ways of writing a blank."""

import re
import shlex
from collections import Counter
from collections.abc import Collection, Sequence

from deckkit import markup
from deckkit.exchange.wording import BLANK, OnChange

_WORD = "(?i:blank|answer|slot)"
_KNOWN = re.compile(
    r"(?<![^\W_])\\_(?![^\W_])(?:\\_)*|(?:\\_){2,}"
    rf"|\[\[{_WORD}\]\]|\{{\{{{_WORD}\}}\}}|\[{_WORD}\]|\{{{_WORD}\}}|<{_WORD} ?/?>"
    r"|\((?i:blank)\)|%(?i:blank)%|[\\$](?i:blank)\b|(?<=[a-z] )BLANK\b"
    r"|\{(?P<index>[0-9]?)\}|%(?:(?P<position>[1-9])\$)?s(?![^\W_])"
)
_QUESTION = re.compile(r"[?？؟][\"'”’»)*]{0,4}$")
_FORM = re.compile(r"<([^\W\d][\w-]{0,20})>")
# What no sentence has, and a tool might have chosen.
_UNKNOWN = re.compile(
    r"\\[A-Za-z]{2,}(?:\{\})?|\[+[^\[\]]{0,12}\]+|\{+[^{}]{0,12}\}+|<[^<>]{0,12}>"
    r"|(?<![\w*])(?:[%$@~^|#]+[A-Za-z]?|\*{3,}|X{3,}|BLANK)(?![\w*])|\.{5,}|-{3,}|…{2,}"
)


def converted(text: str, stated: Sequence[str], forms: Collection[str], on_change: OnChange) -> str:
    """Convert the `stated` blanks, a <NAME> of one of the `forms`, and other tools' usual ones."""
    before = text = re.sub("＿+", BLANK, text)
    for blank in sorted(stated, key=len, reverse=True):
        text = text if set(blank) == {"_"} else text.replace(blank, BLANK)
    text = _FORM.sub(lambda match: f"{BLANK}[{match[1]}]" if match[1] in forms else match[0], text)
    if not markup.blanks_in(text):  # Beside a real blank, the others are text.
        text = _numbered(text)
    if text != before:
        on_change(f"another tool's blanks became {BLANK}")
    return text


def _numbered(text: str) -> str:
    """Replace the usual blanks. {1} and %2$s keep their numbers, if those are out of order."""
    numbers = [match["index"] or match["position"] or "" for match in _KNOWN.finditer(text)]
    order = sorted(set(numbers))
    in_order = numbers == order or "" in order
    blanks = (BLANK if in_order else f"{BLANK}[{order.index(each) + 1}]" for each in numbers)
    return _KNOWN.sub(lambda _: next(blanks), text)


def count(text: str, stated: Sequence[str] = ()) -> int:
    """Count a text's distinct blanks, in whichever way they are written."""
    return markup.answers_wanted(converted(text, stated, (), lambda _: None))


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(text[-8:]))


def suspected(texts: Sequence[str]) -> list[str]:
    """Return the odd mark that several texts have, if any, provided that none has a blank."""
    counts = Counter(mark for text in texts for mark in dict.fromkeys(_UNKNOWN.findall(text)))
    marks = [mark for mark, times in counts.most_common(1) if times > 1]
    return [] if marks and any(map(count, texts)) else marks


def option(mark: str) -> str:
    return (
        f"--blank={shlex.quote(mark)}" if mark.startswith("-") else f"--blank {shlex.quote(mark)}"
    )
