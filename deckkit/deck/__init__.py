"""Internal. The deck model, and reading it from files."""
