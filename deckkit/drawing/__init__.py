"""Internal. The one drawing model, and SVG read into it."""
