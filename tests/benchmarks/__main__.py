"""Print the book's tables: python -m tests.benchmarks [speed | opponents [GAME ...]]"""

import sys
from importlib import import_module
from importlib.util import find_spec

from tests.benchmarks import opponents
from tests.playing import IDS


def print_table(header, rows):
    print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def speed_figures():
    """The kit's, then those of each game that has a module here."""
    for module in (f"tests.benchmarks.{name}" for name in ("kit", "sheets", *IDS)):
        if find_spec(module):
            yield from import_module(module).figures()


if sys.argv[1:2] != ["opponents"]:
    print_table(("Work", "cardkit", "Target", "In the same run"), speed_figures())
if sys.argv[1:] != ["speed"]:
    print_table(opponents.HEADER, opponents.rows(sys.argv[2:]))
