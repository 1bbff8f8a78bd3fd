"""A PDF for a reviewer who has no deckkit: the source and its translation, both as printed."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from itertools import groupby, zip_longest
from statistics import median_low

from deckkit import languages, options
from deckkit.drawing.lettering import Typesetter
from deckkit.drawing.model import Lettering, Node, leaves
from deckkit.editing.edits import TextAddress, address_of, parse_address
from deckkit.editing.pack_location import PackLocation
from deckkit.l10n import catalog
from deckkit.l10n.editions import own_words
from deckkit.l10n.remarks import NO_REMARK
from deckkit.output import pdf
from deckkit.problems import Problem, UsageError, counted, errors, shown
from deckkit.translation.printed import PrintedGame, Surface
from deckkit.translation.proof_pages import (
    BOLD,
    COMMENT,
    ERROR,
    GREY,
    PLAIN,
    WARNING,
    Pair,
    ProofPages,
    Words,
)
from deckkit.units import PT

_GUIDE = (
    "In each pair, the source is on the left and the translation on the right. Most pictures are "
    "reduced: the type sizes beneath them are those that print. To name a text, quote its id."
)
_COLUMNS = (0.36, 0.32, 0.32)


def render(location: PackLocation) -> tuple[bytes, str]:
    """Return the proof, and a summary of it. Only a pack that cannot be read at all stops it."""
    if not (location.exists() or location.editions.chain(location.language)):
        start = location.command("lang add")
        raise UsageError(f"there is no {shown(location.file)}. To start it: {start}")
    proof = _Proof(location)
    title = f"Translation proof ({location.language}): {proof.edition.deck.title}"
    pages, bookmarks = proof.pages.pages(" ".join(title.split()))
    settings = pdf.Settings(title, bookmarks=bookmarks)
    return pdf.render(pages, settings), f"{counted(len(pages), 'page')}; {proof.summary}"


class _Proof:
    def __init__(self, location: PackLocation) -> None:
        editions, _, language = location
        deck, chain = editions.deck, editions.chain(language)
        self.edition, self.source = PrintedGame(editions.edition(language)), PrintedGame(deck)
        self.messages = catalog.messages(deck, chain, own_words(deck))
        self.remarks = {
            parse_address(name): remark
            for pack in reversed(chain)
            for name, remark in pack.remarks.items()
        }
        said = {
            at: [each.comment, each.draft and f"Draft: {each.draft}"]
            for at, each in self.remarks.items()
        }
        self.comments = {
            at: "\n".join(filter(None, each)) for at, each in said.items() if any(each)
        }
        self.notes = self._notes_by_card()
        self.sources = {each[:2]: each for each in self.source.surfaces}
        setter = Typesetter(self.edition.faces.renderer.typesetter.fonts)
        if languages.is_right_to_left(language):
            setter.language = "en"  # The proof's own sentences must not be turned round.
        self.pages = ProofPages(setter, options.read().setup.paper)
        self._opening()
        self._cards()
        self._booklet()
        self._box()
        self._other_texts()

    @property
    def summary(self) -> str:
        states, found = Counter(map(self._state, self.messages)), self.edition.problems
        counts = ", ".join(
            f"{states[each]:,} {each}" for each in ("translated", "stale", "missing")
        )
        faults = len(errors(found))
        return f"{counts}; {counted(faults, 'error')}, {counted(len(found) - faults, 'warning')}"

    def _state(self, message: catalog.Message) -> str:
        needs_work = self.remarks.get(address_of(message), NO_REMARK).needs_work
        return "stale" if message.translation and needs_work else message.state

    def _notes_by_card(self) -> dict[str, list[Words]]:
        """Return each card's unprinted texts, comments and problems."""
        notes: dict[str, list[Words]] = {}
        for each in self.messages:
            if each.kind == "card" and not self.edition.surfaces_of(address_of(each)):
                translation = each.translation.value if each.translation else "(none)"
                words = f"{each.field}: {each.source.value.strip()} → {translation.strip()}"
                notes.setdefault(each.key, []).append([(words, GREY)])
        for address, comment in self.comments.items():
            if address.part == "cards":
                notes.setdefault(address.key, []).append([(comment, COMMENT)])
        for problem in self.edition.problems:
            notes.setdefault(problem.card or "", []).append(_problem(problem))
        return notes

    def _opening(self) -> None:
        pages, deck, source = self.pages, self.edition.deck, self.source.deck
        pages.text([(deck.title, BOLD)], 22)
        version = f", version {source.version}" if source.version else ""
        tongues = [languages.name(each.language) for each in (source, deck)]
        about = f"A proof of {source.title}{version}, from {tongues[0]} into {tongues[1]}"
        names = ", ".join(dict.fromkeys(each.value for each in deck.translators))
        pages.text([(about + (f", translated by {names}." if names else "."), PLAIN)], 10)
        pages.text([(f"{self.summary}.", BOLD)], 10)
        pages.text([(_GUIDE, GREY)], space=2.5)
        on_cards = [each for each in self.edition.problems if each.card in deck.faces]
        if self.edition.problems:
            pages.heading("Problems")
        for code in dict.fromkeys(each.code for each in (*errors(on_cards), *on_cards)):
            found = [each for each in on_cards if each.code == code]
            ids = list(dict.fromkeys(each.card or "" for each in found))
            [label, _] = _problem(found[0])
            pages.text([label, (f"see under {counted(len(ids), 'card')}: {_some(ids)}", PLAIN)])
        for problem in self.edition.problems:
            if problem.card not in deck.faces:
                at = problem.place
                line = f"  {at.file.name}" + (f":{at.line}" if at.line else "") if at else ""
                pages.text([*_problem(problem), (line, GREY)], space=0.8)

    def _cards(self) -> None:
        deck = self.edition.deck
        sides = [each for each in self.edition.surfaces if each.kind in ("front", "back")]
        for name, group in groupby(sides, lambda each: deck.faces[each.name].set):
            self._set(name, list(group))
        if dropped := [each for each in self.source.deck.faces if each not in deck.faces]:
            self.pages.text([(f"Left out of this edition: {', '.join(dropped)}.", GREY)], space=3)

    def _set(self, name: str, sides: Sequence[Surface]) -> None:
        """Show each side that has a note, or a text not yet shown. Backs and pips mostly repeat."""
        wanted = {address_of(each)[:2] for each in self.messages}
        seen: set[TextAddress] = set()
        pairs, repeats = [], []
        for side in sorted(sides, key=lambda each: each.kind == "back"):
            source, is_front = self.sources.get(side[:2]), side.kind == "front"
            texts = {
                a for a in side.addresses if a.part != "cards" or a[:2] in wanted or not source
            }
            notes = self.notes.get(side.name, []) if is_front else []
            if notes or texts - seen:
                pairs.append(_pair(side, source, texts - seen, notes))
            elif is_front:
                repeats.append(side.name)
            seen |= texts
        self.pages.heading(f"Cards: {name}")
        usual = median_low([each.type_size for each in pairs] or [0.0])  # One scale for the set.
        self.pages.pairs([each._replace(type_size=usual) for each in pairs])
        if repeats:
            self.pages.text([(f"With no further words: {', '.join(repeats)}.", GREY)], 7, 3)

    def _box(self) -> None:
        panels = [each for each in self.edition.surfaces if each.kind == "box" and each.addresses]
        distinct = {(frozenset(p.addresses), p.face.size): p for p in reversed(panels)}.values()
        if ordered := sorted(distinct, key=lambda each: -math.prod(each.face.size)):
            self.pages.heading("Box")
            self.pages.pairs([_pair(p, self.sources.get(p[:2]), p.addresses) for p in ordered])

    def _booklet(self) -> None:
        ours, theirs = self.edition.booklet, self.source.booklet
        if not (ours.pages or theirs.pages):
            return
        starts: dict[int, list[str]] = {}
        for each in self.messages:
            if each.kind == "section":
                for number in self.edition.pages_of(each):
                    starts.setdefault(number, []).append(str(address_of(each)))
        usual = _usual_size([*ours.pages[1:-1], *theirs.pages[1:-1]])
        pairs = []
        for number, pictures in enumerate(zip_longest(theirs.pages, ours.pages), 1):
            sizes = _sizes(*(_usual_size([each]) if each else 0 for each in pictures))
            ids = "".join(f" · {each}" for each in starts.get(number, ()))
            caption = [(f"Page {number}", BOLD), (f"\u2002{sizes}{ids}", GREY)]
            pairs.append(Pair(pictures, ours.size, caption, usual))
        self.pages.heading("Booklet")
        self.pages.pairs(pairs)
        for address, comment in self.comments.items():
            if address.part == "rules":
                self.pages.text([(f"{address}: ", BOLD), (comment, COMMENT)])

    def _other_texts(self) -> None:
        self.pages.heading("Title, labels and deckkit's own words")
        for each in self.messages:
            if each.kind not in ("card", "section"):
                address = address_of(each)
                about = [(f"{address}\n", BOLD), (self.edition.where(each), GREY)]
                text = each.translation
                translation = [(text.value.strip(), PLAIN) if text else ("Not translated", WARNING)]
                if comment := self.comments.get(address):
                    translation.append((f"\n{comment}", COMMENT))
                source = [(each.source.value.strip(), PLAIN)]
                self.pages.table_row([about, source, translation], _COLUMNS)


def _pair(
    surface: Surface, source: Surface | None, new: Set[TextAddress], notes: Sequence[Words] = ()
) -> Pair:
    """Pair a face with its source. It is shown large enough for the `new` texts to be read."""
    ours, theirs = _type_sizes(surface), _type_sizes(source) if source else {}
    by_size: dict[str, list[str]] = {}
    for address, size in ours.items():
        label = address.field if address.part == "cards" else address.key or address.part
        if address in new or not new:
            by_size.setdefault(_sizes(theirs.get(address, 0), size), []).append(label)
    sizes = " · ".join(f"{', '.join(labels)} {size}" for size, labels in by_size.items())
    name = f"{surface.name}, back" if surface.kind == "back" else surface.name
    caption = [(name, BOLD), (f"\u2002{sizes}", GREY)]
    caption += [part for note in notes for part in (("\n", PLAIN), *note)]
    colors = {type_.color for _, type_ in caption}
    flag = next((each for each in (ERROR, WARNING) if each.color in colors), None)
    pictures = source.face.picture if source else None, surface.face.picture
    texts = (t for t in surface.face.texts if not new.isdisjoint(map(surface.address, t.origins)))
    usual = _usual_size([node for text in texts for node in text.nodes]) or math.inf
    return Pair(pictures, surface.face.size, caption, usual, flag)


def _type_sizes(surface: Surface) -> dict[TextAddress, float]:
    """Return the size at which each field or string is printed."""
    as_placed = {id(node): size for node, size in _letterings([surface.face.picture])}
    sizes: dict[TextAddress, float] = {}
    for text in surface.face.texts:
        drawn = [as_placed.get(id(node), size) for node, size in _letterings(text.nodes)]
        for address in filter(None, map(surface.address, text.origins if drawn else ())):
            sizes.setdefault(address, median_low(drawn))
    return sizes


def _letterings(nodes: Sequence[Node]) -> Iterator[tuple[Lettering, float]]:
    for node, matrix in leaves(nodes):
        if isinstance(node, Lettering):
            yield node, node.size * math.sqrt(abs(matrix.determinant))


def _usual_size(nodes: Sequence[Node]) -> float:
    return median_low([size for node, size in _letterings(nodes) for _ in node.words] or [0.0])


def _sizes(source: float, translation: float) -> str:
    points = dict.fromkeys(f"{round(each / PT, 1):g}" for each in (source, translation) if each)
    return f"{' → '.join(points)} pt".replace(" ", "\u00a0") if points else ""


def _problem(problem: Problem) -> Words:
    type_ = ERROR if problem.severity == "error" else WARNING
    return [(f"{problem.code}: ", type_._replace(weight=700)), (problem.message, type_)]


def _some(ids: Sequence[str], most: int = 30) -> str:
    return ", ".join(ids[:most]) + (", …" if len(ids) > most else "")
