"""python -m book.build [--out FOLDER] [PART ...]"""

from __future__ import annotations

import shutil
from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from book.build import lite, manual, pocket, runtime

_BOOKS = ["en", "zh"]
_IN_THE_BROWSER = {
    "lite": lite.build,
    "pocket": pocket.build,
}


def _build_for_browsers(site: Path, parts: Sequence[str]) -> None:
    if parts:
        with TemporaryDirectory() as scratch:
            needed = runtime.project_wheel(Path(scratch)), runtime.pyodide(), runtime.wheels()
            for part in parts:
                _IN_THE_BROWSER[part](site / part, *needed)


def main() -> None:
    parts = [*_BOOKS, *_IN_THE_BROWSER]
    parser = ArgumentParser(prog="python -m book.build")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these of: {', '.join(parts)}")
    parser.add_argument("--out", type=Path, default=runtime.ROOT / "book/_build/site")
    options = parser.parse_args()
    if set(options.parts) - set(parts):
        parser.error(f"the parts are: {', '.join(parts)}")
    site = options.out.resolve()
    chosen = options.parts or parts
    for part in chosen:
        shutil.rmtree(site / part, ignore_errors=True)
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(manual.build, site / part, part) for part in chosen if part in _BOOKS]
        _build_for_browsers(site, [part for part in chosen if part in _IN_THE_BROWSER])
        for job in jobs:
            job.result()
    shutil.copy(runtime.ROOT / "book/front.html", site / "index.html")
    print(f"The site is in {site}")


if __name__ == "__main__":
    main()
