"""Internal. Pure geometry in millimetres: sheets, booklets and box nets."""
