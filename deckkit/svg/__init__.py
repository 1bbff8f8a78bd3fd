"""SVG read into the drawing model. What cannot be drawn is reported, never skipped."""
