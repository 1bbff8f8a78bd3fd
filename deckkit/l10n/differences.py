"""What a translation must share with its source: numbers, variables, pictures and markup."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from deckkit import games, languages, markup
from deckkit.deck import sections
from deckkit.deck.model import Deck
from deckkit.deck.values import Text
from deckkit.l10n import figures, numbers, words
from deckkit.l10n.catalog import Message
from deckkit.markup.vocabulary import Icon, Vocabulary
from deckkit.problems import Fault, counted, excerpt

_CODE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.S)
# What the booklet itself does not always print: asides for spare room, and pictures under an `if`.
_OPTIONAL = re.compile(
    r"(\{% if room_to_spare\b.*%\})(?s:.*?)\{% endif %\}|(\{% if [^%]*%\})\n(?:(?:!\[|\{% el).*\n)+"
)
_PRINTS = re.compile(r"\{\{|\{%-? *(?:for|set)\b")
_VARIABLE = re.compile(r"\b(?:deck|game|strings)(?:\.\w+)+")
_PICTURE = re.compile(r"!\[(?:[^\]\n]|\](?!\())*\]\(\s*<?([^)\n]*?)>?(?:\s+\"[^\"]*\")?\s*\)")
_LINK = re.compile(r"\]\([^)\n]*\)|!\[|&#?\w+;|</?\w+ ?/?>")
_STEPS = {
    "numbered step": re.compile(r"^[ >]*\d{1,2}[.)] ", re.M),
    "list item": re.compile(r"^[ >]*[-*+•] ", re.M),
    "table row": re.compile(r"^ *\|", re.M),
}
# Elsewhere a list is only typed, with any language's marks.
_TYPED_STEPS = {
    "list item": re.compile(r"^ *(?:[-*+–—] |[•・·●▪◦■◆※①-⑳]|[(（]?\d\d?[.)）、．-](?!\d))", re.M)
}
_UNDERSCORES = re.compile(r"(?<![\w\\])(__?)(?=[^\s_])(.+?)(?<=[^\s_])\1(?!\w)")
_HAVE_ITALICS = ("Latn", "Cyrl", "Grek")
_ANY_COUNT = 987  # Fills a pattern's braces, on both sides alike.


class Difference(NamedTuple):
    kind: str
    message: str  # It follows the text's name.
    remedy: str
    sought: str = ""  # What the line at fault has or lacks.


class Wording(NamedTuple):
    """A text, taken apart for comparison."""

    text: Text
    marked_up: str  # Without code, links and the marks of steps.
    words: str
    variables: Counter[str]
    pictures: Counter[str]
    steps: dict[str, int]
    keeps_steps: bool
    icons: Counter[str]
    styles: Counter[str]
    bold: int
    italic: int
    has_stray_markup: bool  # That is reported where it is printed.

    @classmethod
    def of(cls, text: Text, message: Message, deck: Deck) -> "Wording":
        typed, code, pictures = text.value, "", []
        if message.kind == "section":
            typed = sections.COMMENT.sub("", typed)
            other = message.translation if text is message.source else message.source
            typed = _without_optional(typed, other.value if other else "")
            code = " ".join(each for each in _CODE.findall(typed) if _PRINTS.match(each))
            pictures = _PICTURE.findall(_CODE.sub("{{ ... }}", typed))
            typed = _CODE.sub(lambda found: "\ufffc" if found[0][1] == "{" else "", typed)
            typed = _UNDERSCORES.sub(_with_stars, _LINK.sub(" ", typed))
        elif message.kind != "card" and (names := words.placeholders(message.source.value)):
            with suppress(Fault):
                typed = words.fill(text, "en", dict.fromkeys(names, _ANY_COUNT))
            typed = typed.replace(str(_ANY_COUNT), "\ufffc")
        # One typed mark is no list: it may be an ordinal, or a speaker's dash.
        patterns, least = (_STEPS, 0) if message.kind == "section" else (_TYPED_STEPS, 2)
        steps = {name: len(pattern.findall(typed)) for name, pattern in patterns.items()}
        for name, pattern in patterns.items():
            if steps[name] >= least and name != "table row":
                typed = pattern.sub("", typed)
        runs, strays = markup.read(typed, blanks=deck.has_blanks and message.kind == "card")
        vocabulary = Vocabulary(deck.icons, dict.fromkeys(deck.styles, ()))
        pieces, misspelt = vocabulary.apply([run.content for run in runs])
        icons = Counter(f":{p.content.name}:" for p in pieces if isinstance(p.content, Icon))
        return cls(
            text,
            typed,
            "".join(each.content if isinstance(each.content, str) else " " for each in pieces),
            Counter(_VARIABLE.findall(code)),
            Counter(pictures),
            steps,
            sum(steps.values()) >= least,
            Counter(set(icons)) if message.kind == "section" else icons,  # Prose may repeat less.
            Counter({f"{{{name}}}" for each in pieces for name in each.styles}),
            bold=_spans(run.bold for run in runs),
            italic=_spans(run.italic for run in runs),
            has_stray_markup=bool(strays or misspelt),
        )


def _without_optional(text: str, other: str) -> str:
    """Drop the optional parts whose condition the other side does not have."""
    return _OPTIONAL.sub(lambda part: part[0] if (part[1] or part[2]) in other else "", text)


def _with_stars(emphasis: re.Match[str]) -> str:
    stars = "*" * len(emphasis[1])
    return stars + emphasis[2] + stars


def _spans(flags: Iterable[bool]) -> int:
    return "".join("x" if flag else " " for flag in [False, *flags]).count(" x")


def lines(markdown: str) -> dict[int, str]:
    """Return the lines that hold more than a comment, by index."""
    hidden = sections.COMMENT.sub(lambda found: "\n" * found[0].count("\n"), markdown)
    return {index: line for index, line in enumerate(hidden.split("\n")) if line.strip()}


def between(
    source: Wording, written_in: str, own: Wording, language: str, deck: Deck
) -> Iterator[Difference]:
    """Yield the differences. What went with a lost step, picture or variable is not told again."""
    if source.text.value == own.text.value:
        return
    for name, count in source.steps.items():
        if source.keeps_steps and own.steps[name] != count:
            said = f"has {counted(own.steps[name], name)}, and the source has {count}"
            yield Difference("steps", said, "Translate each on a line of its own.")
            return
    lost, added = source.pictures - own.pictures, own.pictures - source.pictures
    files = ([link for link in side.elements() if ":" not in link] for side in (lost, added))
    for theirs, ours in zip(*files, strict=False):  # An edition may have a picture of its own.
        lost, added = lost - Counter([theirs]), added - Counter([ours])
    if lost or added:
        yield _difference("pictures", *_quoted(lost, added), "Keep each ![caption](link).")
        if lost.total() > added.total():
            return
    changed = numbers.difference(source.words, written_in, own.words, language)
    if not any(changed) and source.icons == own.icons:
        changed = figures.difference(source.marked_up, own.marked_up)
    fewer = [name for name in source.variables - own.variables if not _is_a_name(name, deck)]
    if fixed := [name for name in fewer if name not in own.variables or changed.added]:
        others = [*(name for name in own.variables if name not in source.variables), *changed.added]
        remedy = "Keep what is inside {{ }}, so that the booklet follows the deck."
        yield _difference("variables", fixed, others, remedy)._replace(sought=fixed[0])
    elif changed.lost or changed.added:
        yield _difference("numbers", *changed, "Keep the source's numbers, in digits or in words.")
    if not own.has_stray_markup:
        yield from _of_markup(source, own, language)


def _of_markup(source: Wording, own: Wording, language: str) -> Iterator[Difference]:
    for kind, theirs, ours, remedy in (
        ("icons", source.icons, own.icons, "Keep each :icon: as the source has it."),
        ("styles", source.styles, own.styles, "Keep each [...]{style} around its words."),
    ):
        if theirs != ours:
            yield _difference(kind, *_quoted(theirs - ours, ours - theirs), remedy)
    # One phrase may become two, and bold may stand in for italics.
    has_italics = languages.script(language) in _HAVE_ITALICS
    wanted = source.bold + (source.italic if has_italics and not own.italic else 0)
    if (has := own.bold + (0 if source.italic else own.italic)) < wanted:
        said = f"emphasises {counted(has, 'phrase')}, and the source {wanted}"
        yield Difference("emphasis", said, "Keep each ** and * around its words.", "*")


def _quoted(lost: Counter[str], added: Counter[str]) -> tuple[list[str], list[str]]:
    return list(lost.elements()), list(added.elements())


def _difference(kind: str, lost: list[str], added: list[str], remedy: str) -> Difference:
    theirs, ours = (", ".join(excerpt(each, 60) for each in side[:4]) for side in (lost, added))
    if lost and added:
        said = f"has {ours} where the source has {theirs}"
    else:
        said = f"lacks the source's {theirs}" if lost else f"has {ours}, which the source has not"
    return Difference(kind, said, remedy, (added or lost)[0])


def _is_a_name(variable: str, deck: Deck) -> bool:
    """Tell whether a variable is a title, which a translator may have to inflect by hand."""
    phrases = games.ruleset_for(deck).named_phrases.values()
    names = {f"game.{card}{ending}" for card, _ in phrases for ending in ("", "_as")}
    return variable in {"deck.title", "deck.language", *names}
