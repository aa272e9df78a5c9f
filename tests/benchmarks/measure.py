"""How figures are measured and reported."""

import time
from statistics import median
from typing import NamedTuple


class Figure(NamedTuple):
    """A row of the book's table. `peer` is the same work done by something else in the same run."""

    work: str
    ours: str
    target: str = ""
    peer: str = ""


def seconds(work, runs=21):
    """The median CPU time of a call, after one call to warm up."""
    work()
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return median(times)


def ms(duration):
    return f"{duration * 1000:.3g} ms" if duration < 1 else f"{duration:.3g} s"
