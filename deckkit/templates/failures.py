"""Whatever a template raises, explained as a problem at the template's own line."""

import re
import traceback
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import jinja2

from deckkit.problems import Fault, Place, Problem, nearest, suggest
from deckkit.templates import operators
from deckkit.templates.views import View


def too_much(what: str) -> Fault:
    return Fault("limit", f"the template {what}", hint="Look for a loop that runs away.")


def while_compiling(error: jinja2.TemplateSyntaxError, name: str, known: Iterable[str]) -> Problem:
    place = Place(Path(error.filename or name), error.lineno)
    hint = "Check the {{ }} and {% %} on this line and those before it."
    if unknown := re.match("No filter named '(.*)'", error.message or ""):
        hint = suggest(unknown[1], sorted(each for each in known if each[0].isalpha()))
    return Problem("template", (error.message or "").rstrip("."), place, hint)


def while_running(error: Exception, named_at: Place | None, context: Mapping[str, Any]) -> Problem:
    place = _failing_line(error) or named_at
    if isinstance(error, RecursionError):
        error = too_much("includes or calls itself without end")
    if isinstance(error, jinja2.TemplateNotFound) and isinstance(error.__cause__, Fault):
        error = error.__cause__
    if isinstance(error, Fault):
        return error.at(place)
    message, _, hint = str(error).partition("\n")
    if isinstance(error, jinja2.UndefinedError):
        hint = hint or _meant(message, context)
        hint = f"{hint} If it may be absent, put | default('') after it.".strip()
    elif isinstance(error, jinja2.exceptions.SecurityError):
        hint = "Templates can read the deck's data, and nothing else."
    elif isinstance(error, TypeError) and re.match(r"(?=.*\bstr\b).*(int|float)", message):
        message = f"a text is used as a number: {message}"
        hint = operators.CONVERT
    return Problem("template", message or type(error).__name__, place, hint or "Correct this line.")


def running_line() -> Place | None:
    """Return the line that a template has reached, for a warning about it."""
    for frame, line in traceback.walk_stack(None):
        if template := frame.f_globals.get("__jinja_template__"):
            return Place(Path(template.filename), template.get_corresponding_lineno(line))
    return None


def _meant(message: str, context: Mapping[str, Any]) -> str:
    """Suggest a variable, or a field of the card, for an undefined name."""
    if not (name := re.fullmatch(r"'(\w+)' is undefined", message)):
        return ""
    card = context.get("card")
    fields = card if isinstance(card, View) else ()
    names = {key: f"card.{key.replace('-', '_')}" for key in fields} | {key: key for key in context}
    return f"Did you mean '{names[match]}'?" if (match := nearest(name[1], names)) else ""


def _failing_line(error: Exception) -> Place | None:
    """Find the line in the traceback, where Jinja gives a template's frames their own file."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if "__jinja_exception__" in frame.f_globals:
            return Place(Path(frame.f_code.co_filename), line)
    return None
