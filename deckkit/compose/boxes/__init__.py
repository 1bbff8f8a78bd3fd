"""Boxes: which a deck needs, their artwork, and the sheets that they are cut from."""
