"""Internal. Fonts, shaping, line breaking and fitting."""
