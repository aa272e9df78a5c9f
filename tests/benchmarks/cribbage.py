"""Scoring a show beside cribbage-scorer, and the tally of every show."""

import subprocess
import sys
from random import Random

from cribbage_scorer.cribbage_scorer import show_calc_score

from cardkit.games.melds.cribbage.rules import HEIGHT, PACK
from cardkit.games.melds.cribbage.show import Scorer
from tests.benchmarks.measure import Figure, ms, seconds

SHOWS, RUNS = 5000, 7

# In a process of its own, so that the peak is the tally's and no pattern of ranks is known beforehand.
_TALLY = """
import re, time, cardkit
from cardkit.games.melds.cribbage.chances import tally
start = time.process_time()
shows = tally(cardkit.game("cribbage", preset="standard").options).total()
print(shows, time.process_time() - start, re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def _microseconds_each(score, batches):
    """Every run gets a batch that no earlier run has seen."""
    batches = iter(batches)

    def work():
        for first, second in next(batches):
            score(first, second)

    return seconds(work, RUNS) / SHOWS * 1e6


def figures():
    generator, cards = Random(1), list(PACK)
    deals = [[generator.sample(cards, 5) for _ in range(SHOWS)] for _ in range(RUNS + 1)]
    ours = [[(tuple(hand), starter) for starter, *hand in batch] for batch in deals]
    numbered = [[[(HEIGHT[card.rank], card.suit) for card in five] for five in batch] for batch in deals]
    peer = _microseconds_each(
        show_calc_score, [[(five[0], five[1:]) for five in batch] for batch in numbered]
    )

    first_sight = _microseconds_each(lambda hand, starter: Scorer(6, 12, 5).points(hand, starter), ours)
    scorer = Scorer(6, 12, 5)
    for _ in range(200_000):
        starter, *hand = generator.sample(cards, 5)
        scorer.points(hand, starter)
    fresh = _microseconds_each(scorer.points, ours)
    yield Figure(
        "Cribbage: score a fresh show, its pattern of ranks met before",
        f"{fresh:.2g} µs ({peer / fresh:.0f} times as fast)",
        "20 times as fast",
        f"cribbage-scorer {peer:.3g} µs",
    )
    yield Figure(
        "Cribbage: score the first show of a pattern of ranks (there are 6,175)",
        f"{first_sight:.3g} µs",
        peer=f"cribbage-scorer {peer:.3g} µs",
    )

    run = subprocess.run([sys.executable, "-c", _TALLY], capture_output=True, text=True, check=True)
    shows, duration, kilobytes = run.stdout.split()
    yield Figure(f"Cribbage: tally all {int(shows):,} shows", ms(float(duration)), "10 s")
    yield Figure("Cribbage: peak memory of that tally", f"{int(kilobytes) / 1024:.0f} MB", "200 MB")
