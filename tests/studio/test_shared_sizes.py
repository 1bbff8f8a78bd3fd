"""A draft is one card, but takes its type size from the whole edition."""

from laid_out import deck


def test_a_draft_has_the_type_size_that_its_set_shares(call):
    box = '<text x="5" y="5" width="50" height="20" data-same-size="all">{{ card.text }}</text>'
    studio = call(deck(box, "Short", "Many more words. " * 10).resolve())
    shared = studio.draft("cards/c2", text="Many more words. " * 10)["points"]
    assert shared < 11
    assert studio.draft("cards/c1", text="Brief")["points"] == shared
    assert studio.draft("cards/c1", text="Many more words. " * 15)["points"] < shared
