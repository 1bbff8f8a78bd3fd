"""The game's numbers. The deck checks, the booklet and the engine all read them here."""

SUITS = ("clubs", "diamonds", "hearts", "spades")
RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a", "2")  # Low to high.
COURTS = ("j", "q", "k")
PACK = tuple(f"{suit}-{rank}" for rank in RANKS for suit in SUITS)
JOKERS = ("joker-1", "joker-2")
TABLE_CARDS = ("king", "peasant", "ideas")
RULES_CARDS = ("rules-1", "rules-2")

FEWEST_PLAYERS = 3
MOST_PLAYERS = len(PACK) // 2  # Two cards each, so that the tribute can be paid.
LARGEST_PLAY = 3
RUN_LENGTH = 3
KING_TRIBUTE = 2
SECOND_TRIBUTE = 1
SECOND_TRIBUTE_PLAYERS = 4
OPENING_CARD = "clubs-3"
USUAL_PLAYERS = 4  # The default of --players.

# The decrees of play.
TIDE_RANK = "8"
STOCKS_RANK = "7"
HEADSMAN_RANK = "10"
FULL_COURT_PLAY = 4
EXTRA_TAX = 1
