"""Where deckkit's own decks, templates and data are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the top-level folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

DECKS = _ROOT / "decks"
TEMPLATES = _ROOT / "templates"
DATA = _PACKAGE / "data"
