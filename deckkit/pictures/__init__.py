"""Finished pictures as files and pixels: their names, shapes, edges and colours, and PDF pages."""

MOST_PIXELS = 100_000_000
