"""The coach at its full budget: a top-level move, a review, and the memory that they take."""

import resource
import sys
import time

import cardkit
from cardkit.coach.review import Reviewer
from tests.benchmarks.measure import Figure, ms
from tests.playing import IDS

POSITIONS = 6  # spread over one deal


def timed(work, *arguments, **options):
    start = time.process_time()
    work(*arguments, **options)
    return time.process_time() - start


def measured(game_id):
    """The slowest search, a review, and that review's slowest slice, in a deal between beginners."""
    game = cardkit.game(game_id)
    end = game.play_out(game.deal(1), level="beginner")
    states = [state for state in end.history() if len(state.legal_moves()) > 1]
    spread = [states[place * len(states) // POSITIONS] for place in range(POSITIONS)] if states else []
    search = max((timed(game.hint, state, level="search") for state in spread), default=0)
    reviewer = Reviewer(end, 0)
    work = iter(reviewer)
    slices = [timed(next, work) for _ in range(reviewer.total)]
    return search, sum(slices), max(slices)


def figures():
    import ipykernel.ipkernel  # noqa: F401

    for game_id in IDS:
        search, review, longest = measured(game_id)
        cardkit.game(game_id).table(seed=1)
        yield Figure(f"`{game_id}`: the slowest of {POSITIONS} top-level moves", ms(search), "under 1 s")
        yield Figure(f"`{game_id}`: a review", f"{ms(review)}, at most {ms(longest)} a step", "under 20 s")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    yield Figure(
        "Peak memory after all that, with a kernel's modules and the tables", f"{peak:.0f} MB", "under 300 MB"
    )
