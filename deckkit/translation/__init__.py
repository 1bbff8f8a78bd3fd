"""Internal. Exchanging a language pack's texts with translators, as PO files and worksheets."""
