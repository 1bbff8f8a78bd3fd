"""Internal. The one way in which the studio and `deckkit lang` change a user's files.

`deck_edits` changes cards, the title and strings, and `pack_edits` changes translations.
Both save through `EditableFile`.
"""
