"""Advice that was written for the command line, reworded to name the studio's controls."""

import re

from deckkit.options.choices import CHOICES, flag
from deckkit.problems import Problem

_FLAGS = {flag(name): choice for name, choice in CHOICES.items()}
# A `command` or a 'quotation', which stays as it is; or a flag, and the word after it.
_MENTION = re.compile(r"`[^`]*`|(?<!\S)'.*?'(?!\w)|(--[a-z-]+)(?: (\w+(?:[.,]\w+)*))?")
_SWITCHING = re.compile(r"build with(out)? (?=--)")
_COMMANDS = {
    " `deckkit lang update` then adds it to each pack.": "",  # Write lists every text.
    "`deckkit import` with --grid": "“Start a new deck”, from your files, with a “Grid”",
    "`deckkit import`": "“Start a new deck”",
    "`deckkit calibrate --save NAME`": "“Line up the backs”",
}
_IN_WRITE = {
    "untranslated": "Translate it in the Write view.",
    "stale": "Check it in the Write view. Saving it there confirms it.",
}


def of_problem(problem: Problem) -> str:
    hint = named_as_controls(problem.hint or "")
    if problem.code in _IN_WRITE and (problem.card or "`deckkit lang " in hint):
        return _IN_WRITE[problem.code]
    return hint


def named_as_controls(text: str) -> str:
    """Reword commands and flags: `--box tray` becomes “Box: Tray with a lid”."""

    def control(match: re.Match[str]) -> str:
        if not (choice := _FLAGS.get(match[1])):
            return match[0]
        word = match[2] or ""
        if word in choice.values or (choice.metavar and word[:1].isdigit()):
            return f"“{choice.label}: {choice.values.get(word, word)}”"
        return f"“{choice.label}” {word}".rstrip()

    for command, words in _COMMANDS.items():
        text = text.replace(command, words)
    text = _SWITCHING.sub(lambda match: "turn off " if match[1] else "turn on ", text)
    return _MENTION.sub(control, text)
