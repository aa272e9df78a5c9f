"""Long work as separate jobs, run here or on any `concurrent.futures` executor with the same results."""

from __future__ import annotations

import builtins
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

if TYPE_CHECKING:
    from concurrent.futures import Executor

Job = TypeVar("Job")
Result = TypeVar("Result")


def results_of(
    work: Callable[[Job], Result], jobs: Iterable[Job], executor: Executor | None = None
) -> Iterator[Result]:
    """Each job's result, in the order of the jobs. Stopping early cancels those that have not begun."""
    if executor is None:
        yield from map(work, jobs)
        return
    if isinstance(executor, type) or not hasattr(executor, "submit"):
        raise CardkitError(
            Text(
                "That is not an executor. Give one such as ProcessPoolExecutor(4), or Dask's client.get_executor().",
                "这不是执行器。请传入 ProcessPoolExecutor(4) 或 Dask 的 client.get_executor() 之类的对象。",
            )
        )
    import cloudpickle  # unlike pickle, it sends a lambda, or a function defined in a notebook

    packed = cloudpickle.dumps(work)
    futures = [executor.submit(_unpack_and_run, packed, job) for job in jobs]
    try:
        for future in futures:
            yield future.result()
    finally:
        for future in futures:
            future.cancel()


def _unpack_and_run(packed: bytes, job: object) -> Any:
    import cloudpickle

    return cloudpickle.loads(packed)(job)


def show_progress(done: int, total: int) -> None:
    """A bar that redraws itself: on a terminal's error stream, or in a notebook's plain output."""
    filled = 20 * done // total
    print(
        f"\r{'█' * filled}{'░' * (20 - filled)} {done:,} / {total:,}",
        end="\n" * (done == total),
        file=sys.stdout if hasattr(builtins, "__IPYTHON__") else sys.stderr,
        flush=True,
    )
