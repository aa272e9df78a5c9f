"""Teach, play and referee Chinese card and board games in Jupyter.

Start from `cardkit.catalogue()`, or from `cardkit.game("保皇")` and its `table()`, `desk()` and `exercises()`.
"""

from importlib import import_module

__version__ = "0.1.0"
__all__ = [
    "CardkitError",
    "Game",
    "IllegalMove",
    "InvalidFacts",
    "Text",
    "catalogue",
    "desk",
    "game",
    "odds",
    "set_language",
    "tally",
    "worksheets",
]

# Each name is loaded on first use, so that `import cardkit` is quick. Even `typing` would double its time.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardkit import odds
    from cardkit.api import Game, catalogue, desk, game, set_language, tally, worksheets
    from cardkit.notation.errors import CardkitError, IllegalMove, InvalidFacts
    from cardkit.notation.text import Text


_HOMES = {"Text": "notation.text"} | dict.fromkeys(
    ("CardkitError", "IllegalMove", "InvalidFacts"), "notation.errors"
)


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'cardkit' has no attribute {name!r}")
    if name == "odds":
        return import_module("cardkit.odds")
    return getattr(import_module(f"cardkit.{_HOMES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
