"""Internal. The one drawing model."""
