"""Internal. Changing single cells of a table, in which rows count from 1 and columns from 0."""
