"""Internal. The one way in which the studio and `deckkit lang` change a user's files."""
