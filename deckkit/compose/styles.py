"""A deck's named styles, checked and made ready for the typesetter."""

from deckkit.deck import styles
from deckkit.deck.model import Deck
from deckkit.drawing.lettering import Declarations, Type, Typesetter
from deckkit.markup.vocabulary import Vocabulary
from deckkit.problems import Fault, Problem, nearest
from deckkit.svg import text_spans
from deckkit.templates import variables


def vocabulary(deck: Deck) -> Vocabulary:
    keywords = {name: styles.keywords(each.words.value) for name, each in deck.styles.items()}
    unmarked = {name for name, each in deck.styles.items() if not each.properties}
    return Vocabulary(deck.icons.keys(), keywords, unmarked, deck.language)


def load(deck: Deck, typesetter: Typesetter) -> tuple[dict[str, Declarations], list[Problem]]:
    """Return each style's properties, without the faulty ones."""
    colors, problems = variables.colors(deck), []
    loaded: dict[str, Declarations] = dict.fromkeys(deck.styles, ())
    for name, style in deck.styles.items():
        for key, text in style.properties.items():
            value, place = text.value.strip(), text.place
            declared = (
                (key, colors.get(value.removeprefix("$"), value) if key == "fill" else value),
            )
            try:
                typesetter.style(text_spans.restyled(Type(), declared, 1))
                loaded[name] += declared
            except Fault as fault:
                problems.append(fault.at(place))
            except (ValueError, ArithmeticError) as error:
                meant = nearest(value, colors) if key == "fill" else None
                hint = f"Did you mean '{meant}'?" if meant else "Write it as you would in SVG."
                problems.append(
                    Problem("bad-value", f"in the style '{name}', {error}", place, hint)
                )
    return loaded, problems
