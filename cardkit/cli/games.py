"""`cardkit games`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

import cardkit
from cardkit.notation.text import Text

SUMMARY = Text("list the games", "列出全部游戏")


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(options: Namespace) -> int:
    print(cardkit.catalogue())
    return 0
