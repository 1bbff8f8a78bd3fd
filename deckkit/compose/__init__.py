"""Internal. Templates and an edition, made into card faces, rules pages and box panels."""
