"""Pictures as files and pixels: decoding them, their names, shapes and edges, and PDF pages."""

MOST_PIXELS = 100_000_000
