"""Teach, play and referee Chinese card and board games in Jupyter.

game = cardkit.game("保皇")
game.table(), game.desk(), game.exercises()
"""

from importlib import import_module
from types import ModuleType

from cardkit.api import Game, catalogue, game, set_language
from cardkit.notation.errors import CardkitError, IllegalMove, InvalidFacts
from cardkit.notation.text import Text

__version__ = "0.1.0"
__all__ = ["CardkitError", "Game", "IllegalMove", "InvalidFacts", "Text", "catalogue", "game", "set_language"]


def __getattr__(name: str) -> ModuleType:
    if name == "odds":  # loaded on first use, to keep `import cardkit` quick
        return import_module("cardkit.odds")
    raise AttributeError(f"module 'cardkit' has no attribute {name!r}")
