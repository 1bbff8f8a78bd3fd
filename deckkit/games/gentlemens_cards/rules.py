"""The game's numbers. The deck checks, the booklet and the engines all read them here."""

WHITE, BLACK = "white", "black"

HAND = 10
FEWEST_PLAYERS, MOST_PLAYERS = 3, 15

TALES_HAND = 5
TALES_FEWEST_PLAYERS = 2
