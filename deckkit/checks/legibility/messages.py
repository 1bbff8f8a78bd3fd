"""The wording and the places of the problems about words that cannot be read."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from deckkit import origins
from deckkit.checks import contrast
from deckkit.checks.legibility.letters import Word
from deckkit.checks.legibility.reading import SMALLEST, Flaw, Reading, Verdict
from deckkit.checks.patches import FlatPatch
from deckkit.colors import WHITE
from deckkit.problems import Problem, excerpt
from deckkit.svg.context import PrintedText
from deckkit.units import PT

_QUOTED = 60  # Characters.
_ON_PURPOSE = 'To leave it out on purpose, use {% if %} or display="none".'
_HIDDEN = {  # What is wrong, and the remedy. {text} is the text's tag.
    Flaw.UNPAINTED: (
        "is not painted",
        'Give {text} a fill, such as fill="black": it inherits none, or is transparent.',
    ),
    Flaw.TINY: (
        f"is under {SMALLEST / PT:g} pt, too small to see",
        "Give {text} a larger font-size, such as 9pt, and check the scale of its groups.",
    ),
    Flaw.CLIPPED: (
        "is cut off by a clip or a mask",
        "Enlarge the clip, or give {text} a width and a height within it.",
    ),
    Flaw.COVERED: (
        "is covered by something that is drawn later",
        "Draw {text} after what covers it, or give it a width and a height that keep clear.",
    ),
    Flaw.EATEN: (
        "is eaten by its outline",
        'Give {text} a thinner stroke-width, which is in millimetres, or paint-order="stroke" '
        "and a fill unlike its stroke.",
    ),
}
_INK_SAVER = "The ink saver leaves out the ground of art: choose the fill with {% if ink_saver %}."


def code_of(verdict: Verdict) -> str:
    return "low-contrast" if verdict.flaw is Flaw.FAINT else "hidden-text"


def unread(
    text: PrintedText,
    flawed: Sequence[tuple[Word, Verdict]],
    is_whole: bool,
    reading: Reading,
    ink_saver: bool,
) -> Problem:
    """A text that is lost whole is its template's fault. A part is told where it was typed."""
    verdict = flawed[0][1]
    quoted = _quoted(text, [word for word, _ in flawed])
    tag = "this text" if is_whole or not text.origins else f"the text at {text.place}"
    ground = reading.ground
    if verdict.flaw is Flaw.FAINT:
        ratio = min(verdict.contrast, contrast.LEAST - 0.1)  # Not rounded up to what is asked for.
        wrong = f"is hard to read: its contrast with its ground is {ratio:.1f} to 1"
        wrong = wrong if flawed[0][0].text else "is hard to see: it is too like its ground"
        hint = f"Change the colour of {tag} or of its ground, to reach {contrast.LEAST} to 1"
        hint += "." if isinstance(ground, FlatPatch) else ", or put a panel behind it."
        if not flawed[0][0].text:
            hint = 'Fill the icon with "currentColor", to give it the colour of its text.'
        elif ink_saver and ground.at(*flawed[0][0].box[:2]) == WHITE:
            hint += f" {_INK_SAVER}"
        cause = f"{reading.color} on {reading.ground_name}"
    else:
        wrong, remedy = _HIDDEN[verdict.flaw]
        hint, cause = remedy.format(text=tag), wrong
    problem = Problem(code_of(verdict), f"{quoted} {wrong}", hint=hint)
    if is_whole:
        return replace(problem, place=text.place, cause=cause)
    return _at_words(problem, text, flawed[0][0])


def absent(text: PrintedText) -> Problem:
    message = f"{excerpt(text.words, _QUOTED)} is not painted"
    hint = f"Check the opacity, scale, clip and mask of this text and its groups. {_ON_PURPOSE}"
    return Problem("hidden-text", message, text.place, hint, cause="absent")


def overlap(
    lower: PrintedText | None,
    upper: PrintedText | None,
    hits: Sequence[tuple[Word, Word]],
    is_templates_fault: bool,
) -> Problem:
    """Unless the template is to blame, the longer text is taken to have run into the other."""
    sides = [(lower, [one for one, _ in hits]), (upper, [other for _, other in hits])]
    sides.sort(
        key=lambda side: (bool(side[0] and side[0].origins), len(side[0].words) if side[0] else -1)
    )
    (other, their_words), (text, words) = sides
    assert text is not None
    message = f"{_quoted(text, words)} and {_quoted(other, their_words)} print over each other"
    if other is text:
        hint = f"Give the lines of the text at {text.place} more room between them."
    elif other:
        places = " and ".join(dict.fromkeys([str(text.place), str(other.place)]))
        hint = f"Move or narrow the texts at {places}, or put both in a stack."
    else:
        hint = "Move the text of the page's template clear of the running text."
    if is_templates_fault and upper and lower:
        return Problem("overlap", message, upper.place, hint, cause=str(lower.place))
    return _at_words(Problem("overlap", message, hint=hint), text, words[0])


def _at_words(problem: Problem, text: PrintedText, word: Word) -> Problem:
    wanted = word.text.strip().casefold()
    holders = [each for each in text.origins if wanted in each.text.casefold()]
    return origins.located(problem, holders or text.origins, text.place)


def _quoted(text: PrintedText | None, words: Iterable[Word]) -> str:
    """Quote the stretch of a text that holds these words, as it was typed if that can be found."""
    found = [each.text.strip() for each in dict.fromkeys(words) if each.text.strip()]
    if not found:
        return f"an icon in {excerpt(text.words, _QUOTED)}" if text and text.words else "an icon"
    typed = " ".join(text.words.split()) if text else ""
    stretches = (
        _stretch(typed, order, at)
        for order in (found, found[::-1])
        for at in _starts(typed, order[0])
    )
    return excerpt(min(filter(None, stretches), key=len, default=" ".join(found)), _QUOTED)


def _starts(typed: str, word: str) -> Iterable[int]:
    return (match.start() for match in re.finditer(re.escape(word), typed))


def _stretch(typed: str, words: Sequence[str], start: int) -> str:
    """Return the text from `start` until it has held all these words in turn, or else nothing."""
    end = start
    for word in words:
        if (at := typed.find(word, end)) < 0:
            return ""
        end = at + len(word)
    return typed[start:end]
