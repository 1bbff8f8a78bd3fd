"""An answer as it is written inside a question: its first letter and its quotation marks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from deckkit.deck.model import Deck
from deckkit.games.gentlemens_cards.reading import Words, wording

_WORD = re.compile(r"\w+")
# What can stand before a sentence's first word. An ellipsis ends no sentence.
_SENTENCE_START = re.compile(r"(^|[!?。]|(?<!\.)\.(?!\.))[^\w,;\0]*$")
# Words that are no names, even before a capital: "The Pope", "Ein Lama".
_NOT_NAMES = {
    "de": r"der|die|das|de[mns]|(k?ein|[mds]ein|ihr|unser|eur|dies|jed|all|viel)(e[mnrs]?)?|zu"
    r"|zwei|drei|mit|ohne|im|in|auf|sich|\w{3,}(lich|isch|[^e]ig|los)e[mnrs]?",
    "en": r"an?|the|my|y?our|his|her|their|some(one|body)?|one|two|three|\w{3,}ing",
    "es": r"el|l[ao]s?|un|un[ao]s?|mis?",
    "fr": r"l|la|les?|une?|des|du|mon|ma|mes",
    "hu": r"az?|egy",
    "it": r"il?|l|l[aeo]|gli|un[ao]?",
    "pt": r"[ao]s?|uma?",
}
# A pair of quotation marks, and the pair that stands inside it.
_INNER_QUOTES = {
    "“”": "‘’",
    "„”": "»«",
    "””": "’’",
    "„“": "‚‘",
    "«»": "“”",
    "»«": "›‹",
    "「」": "『』",
    '""': "''",
    "‘’": "“”",
    "''": '""',
}
_QUOTATION = re.compile(
    "|".join(
        # Single marks are apostrophes too, so they count only at a word's edge.
        rf"(?<!\w){start}.+?{end}(?!\w)" if end in "’'" else f"{start}[^{start}{end}]+{end}"
        for start, end in map(tuple, _INNER_QUOTES)
    )
)
_BLANK = "\0"


class Sentences:
    """Fits answers into questions. It tells a name by how the rest of the deck writes the word."""

    def __init__(self, deck: Deck) -> None:
        self.language = deck.language.partition("-")[0]
        # Keywords, and words inside sentences, have the capitals that their language gives them.
        self.spellings: Counter[str] = Counter()
        for card in deck.cards:
            self.spellings.update(_WORD.findall(card.keyword))
            later_words = re.findall(r"(?<=(\w))(\W+)(\w+)", wording(card))
            self.spellings.update(word for end, gap, word in later_words if not _opens(end + gap))

    def fitted(self, filled: Sequence[Words]) -> Iterator[Words]:
        """Yield a filled question's words, with each answer written to suit its place."""
        parts = [_BLANK if each.is_answer else each.text for each in filled]
        quotations = list(_QUOTATION.finditer("".join(parts)))
        before = ""
        for words, part in zip(filled, parts, strict=True):
            text = words.text
            if words.is_answer:
                for quotation in quotations:
                    if quotation.start() < len(before) < quotation.end():
                        text = _inside(quotation[0], text)
                if not (_opens(before) or (before + text).isupper()):
                    text = self._lowered(text)
            yield words._replace(text=text)
            before += part

    def _lowered(self, answer: str) -> str:
        word = _WORD.match(answer)
        if not word or word[0][1:] != word[0][1:].lower():
            return answer  # A quotation, or capitals that are meant: NASA, McDonald.
        is_dotless = self.language in ("tr", "az") and answer[0] == "I"
        small = "ı" if is_dotless else answer[0].lower()[0]  # İ lowers to i and a combining dot.
        if self._is_name(word[0], small + word[0][1:], answer[word.end() :]):
            return answer
        return small + answer[1:]

    def _is_name(self, word: str, lowered: str, rest: str) -> bool:
        """Tell whether an answer's first word has a capital wherever it stands."""
        if (word, self.language) == ("I", "en") or re.match(r".[-.&\d]", word + rest):
            return True  # X-rays, J. S. Bach, R2.
        if capitals := self.spellings[word]:
            return capitals >= self.spellings[lowered]
        if self.spellings[lowered] or re.fullmatch(_NOT_NAMES.get(self.language, ""), lowered):
            return False
        if self.language == "de" and word.endswith(("e", "er", "es")) and rest[1:2].isupper():
            return not rest.startswith(" ")  # An adjective before its noun: kalter Kaffee.
        is_possessive = self.language == "en" and rest.startswith(("’s", "'s"))
        # German nouns, Napoleon's hat, Marie Curie.
        return self.language in ("de", "lb") or is_possessive or rest[1:2].isupper()


def _opens(before: str) -> bool:
    """Tell whether what follows these words opens a sentence or a quotation."""
    is_quoted = re.search(r"""[“„«»‘「"']$|«\s$|\s”$""", before)
    return bool(is_quoted or _SENTENCE_START.search(before))


def _inside(quotation: str, answer: str) -> str:
    """Return an answer with the quotation marks that it needs inside this quotation."""
    marks = _INNER_QUOTES[quotation[0] + quotation[-1]]
    whole = _QUOTATION.match(answer)
    if whole and whole[0] == answer and quotation[1:-1].strip(" \xa0\u202f.,!?") == _BLANK:
        return answer[1:-1].strip()
    return _QUOTATION.sub(lambda inner: marks[0] + inner[0][1:-1] + marks[1], answer)
