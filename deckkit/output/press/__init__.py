"""Drawings made fit for a printing press: opaque, and in its inks."""
