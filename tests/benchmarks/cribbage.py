"""The table behind a show's score, and the tally of every show."""

import subprocess
import sys
from collections import Counter
from itertools import combinations_with_replacement

from cardkit.games.melds.cribbage.scoring.show import Scorer
from cardkit.notation.cards import RANKS, Card
from tests.benchmarks.measure import Figure, ms, seconds

# In a process of its own, so that the peak is the tally's and no pattern of ranks is known beforehand.
_TALLY = """
import re, time, cardkit
from cardkit.figures.cribbage import tally
start = time.process_time()
shows = tally(cardkit.game("cribbage", preset="standard").options).total()
print(shows, time.process_time() - start, re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def figures():
    shows = [
        [Card(rank + suit) for rank, copies in Counter(ranks).items() for suit in "SHDC"[:copies]]
        for ranks in combinations_with_replacement(RANKS, 5)
        if len(set(ranks)) > 1
    ]

    def fill_a_table():
        total = Scorer(6, 12, 5).total
        for starter, *hand in shows:
            total(hand, starter)

    yield Figure(f"Cribbage: count out all {len(shows):,} patterns of ranks", ms(seconds(fill_a_table, 5)))

    run = subprocess.run([sys.executable, "-c", _TALLY], capture_output=True, text=True, check=True)
    shows, duration, kilobytes = run.stdout.split()
    yield Figure(f"Cribbage: tally all {int(shows):,} shows", ms(float(duration)), "10 s")
    yield Figure("Cribbage: peak memory of that tally", f"{int(kilobytes) / 1024:.0f} MB", "200 MB")
