"""Internal. Language packs, and the edition that a deck has in each language."""
