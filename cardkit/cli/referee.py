"""`cardkit referee`"""

from __future__ import annotations

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from typing import TextIO

from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

SUMMARY = Text("rule on cases, saved games, score sheets or 围棋 files", "裁定案例、存档、记分表或围棋棋谱")

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")  # in a name, these would command the terminal


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = str(
        Text(
            "The exit status is 0 if everything was ruled on, and 1 if anything was refused.",
            "全部裁定完毕时退出码为 0，有文件被拒绝时为 1。",
        )
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help=".json, .jsonl, .sgf, .gib, .ngf")
    parser.add_argument(
        "--json",
        action="store_true",
        help=str(Text("a line of JSON for each ruling", "每项裁定输出一行 JSON")),
    )


def _print(text: str, stream: TextIO) -> None:
    print(_CONTROL.sub(" ", text), file=stream, flush=True)


def run(options: Namespace) -> int:
    from cardkit.referee.any_file import rulings

    refusals = []

    def refuse(where: str, error: CardkitError) -> None:
        refusals.append(error)
        _print(str(error) if "path" in error.text.values else f"{where}: {error}", sys.stderr)

    for path in options.files:
        try:
            each = rulings(path)
        except CardkitError as error:
            refuse(path, error)
            continue
        for line, rule in each.items():
            where = f"{path}:{line}" if line else path
            try:
                ruled = rule()
            except CardkitError as error:
                refuse(where, error)
                continue
            if options.json:
                fields = {"file": path, **({"line": line} if line else {}), "kind": ruled.kind}
                _print(
                    json.dumps(fields | ruled.to_dict(), ensure_ascii=sys.stdout.encoding != "utf-8"),
                    sys.stdout,
                )
            else:
                is_one_of_many = line or len(options.files) > 1
                _print(f"== {where} ==\n{ruled.text()}\n" if is_one_of_many else ruled.text(), sys.stdout)
    return 1 if refusals else 0
