"""Internal. The one way in which the studio and `deckkit lang` change a user's files.

`deck_edits` changes a card's fields, the title, strings and rules; `card_actions` duplicates, moves
and removes cards; `pack_edits` changes translations. All save through `editable_file`, which
tells `history` what to undo.
"""
