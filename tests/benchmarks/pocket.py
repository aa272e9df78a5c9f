"""The pocket referee's first and later visits. It needs: python -m book.build pocket"""

import gzip
import time
from pathlib import Path
from statistics import median
from tempfile import NamedTemporaryFile

import psutil

from tests.benchmarks.measure import Figure, ms
from tests.site import hosting
from tests.site.pocket import ready


def browser_seconds():
    """The CPU time of the browser's processes so far."""
    children = psutil.Process().children(recursive=True)
    return sum(sum(child.cpu_times()[:4]) for child in children if "chrom" in child.name())


def figures():
    if not (hosting.SITE / "pocket").exists():
        return
    with (
        NamedTemporaryFile("r") as log,
        hosting.hosted(log=log.name) as address,
        hosting.browsing(390, 800) as context,
    ):
        page = context.new_page()
        page.goto(f"{address}pocket/")
        ready(page)
        replies = (line.rstrip().split(" ", 1) for line in log)
        sent = [Path(name).read_bytes() for status, name in replies if status == "200"]
        size = sum(min(len(body), len(gzip.compress(body, 6))) for body in sent)
        yield Figure(
            "The pocket referee's first visit: all that is sent, with gzip", f"{size / 1e6:.1f} MB", "10 MB"
        )
        walls, cpus = [], []
        for _ in range(3):
            wall, cpu = time.perf_counter(), browser_seconds()
            page.reload()
            ready(page)
            walls.append(time.perf_counter() - wall)
            cpus.append(browser_seconds() - cpu)
        later = f"{ms(median(walls))} by the clock, {ms(median(cpus))} of CPU"
        yield Figure("A later visit, until the desk shows a verdict", later, "5 s")
