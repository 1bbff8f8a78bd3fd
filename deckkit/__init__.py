"""Turn a folder of YAML into a boxed card game.

`load`, `check` and `build` are the whole Python API. Every module in this package is internal.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from deckkit.api import DeckError, build, check, load

__all__ = ["DeckError", "build", "check", "load"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that the command line starts quickly.
    if name not in __all__:
        raise AttributeError(f"module 'deckkit' has no attribute '{name}'")
    from deckkit import api

    return getattr(api, name)
