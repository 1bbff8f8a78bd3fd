"""Internal. One writer a format."""
