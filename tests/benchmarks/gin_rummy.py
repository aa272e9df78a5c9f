"""The count of a gin hand, beside RLCard's. Each run deals hands that neither has met."""

from cardkit.games.melds.gin_rummy.scoring import melds
from tests.benchmarks.measure import Figure, ms, seconds
from tests.games.gin_rummy.peers import random_hands, rlcard_count, rlcard_hand

HANDS, RUNS = 1000, 11


def timed(count, batches):
    counts, fresh = [], iter(batches)
    return seconds(lambda: counts.append(list(map(count, next(fresh)))), RUNS), counts


def figures():
    batches = [random_hands(HANDS, seed) for seed in range(RUNS + 1)]
    ours, our_counts = timed(melds.count, batches)
    theirs, their_counts = timed(rlcard_count, [list(map(rlcard_hand, batch)) for batch in batches])
    assert our_counts == their_counts
    yield Figure(
        f"Count {HANDS:,} fresh gin hands",
        f"{ms(ours)} ({theirs / ours:.1f} times as fast)",
        "5 times as fast as RLCard",
        f"RLCard: {ms(theirs)}",
    )
