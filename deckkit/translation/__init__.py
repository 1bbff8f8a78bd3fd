"""Internal. A translator's work: starting, updating, measuring and exchanging language packs."""
