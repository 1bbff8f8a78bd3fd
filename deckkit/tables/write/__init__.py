"""Internal. Writing new tables, and changing cells. Rows count from 1, and columns from 0."""
