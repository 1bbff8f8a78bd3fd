"""Internal. Importing and exporting cards in other tools' formats."""
