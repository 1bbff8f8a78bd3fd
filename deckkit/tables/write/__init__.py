"""Internal. Changing single cells of a CSV file or a workbook, and nothing else in it."""
