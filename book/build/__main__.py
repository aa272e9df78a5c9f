"""python -m book.build [--out FOLDER] [PART ...]"""

from __future__ import annotations

import shutil
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from book.build import lite, manual, pocket, runtime

_BOOKS = ["en", "zh"]
_IN_THE_BROWSER = {
    "lite": lite.build,
    "pocket": pocket.build,
}


def main() -> None:
    parts = [*_BOOKS, *_IN_THE_BROWSER]
    parser = ArgumentParser(prog="python -m book.build")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these of: {', '.join(parts)}")
    parser.add_argument("--out", type=Path, default=runtime.ROOT / "book/_build/site")
    options = parser.parse_args()
    if set(options.parts) - set(parts):
        parser.error(f"the parts are: {', '.join(parts)}")
    site = options.out.resolve()
    for part in options.parts or parts:
        print(f"Building {site / part}", flush=True)
        shutil.rmtree(site / part, ignore_errors=True)
        if part in _BOOKS:
            manual.build(site / part, part)
            continue
        with TemporaryDirectory() as scratch:
            wheel = runtime.project_wheel(Path(scratch))
            _IN_THE_BROWSER[part](site / part, wheel, runtime.pyodide(), runtime.wheels())
    shutil.copy(runtime.ROOT / "book/front.html", site / "index.html")


main()
