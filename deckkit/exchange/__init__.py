"""Other tools' formats for decks and translations."""
