"""The command line. Each command is a module here, with a `SUMMARY`, `add_arguments` and `run`."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import cardkit
from cardkit.cli.console import spell_out_missing_signs
from cardkit.notation.text import Text

_COMMANDS = [
    "lab",
    "games",
    "worksheet",
    "mark",
    "referee",
]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cardkit",
        description=str(
            Text("Teach, play and referee Chinese card and board games.", "棋牌教学与裁判工具。")
        ),
    )
    parser.add_argument("--version", action="version", version=f"cardkit {cardkit.__version__}")
    commands = parser.add_subparsers(dest="command")
    language = Text("the language (default: CARDKIT_LANG, else en)", "语言（默认取 CARDKIT_LANG，否则为 en）")
    for name in _COMMANDS:
        module = import_module(f"cardkit.cli.{name}")
        command = commands.add_parser(name, help=str(module.SUMMARY), description=str(module.SUMMARY))
        command.add_argument("--lang", metavar="{en,zh}", help=str(language))
        command.set_defaults(run=module.run)
        module.add_arguments(command)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    spell_out_missing_signs()
    given = list(sys.argv[1:] if arguments is None else arguments)
    split = given.index("--") if given[:1] == ["lab"] and "--" in given else len(given)
    parser = _parser()
    options = parser.parse_args(given[:split], argparse.Namespace(for_jupyter=given[split + 1 :]))
    if options.command is None:
        parser.print_help()
        return 0
    try:
        if options.lang:
            cardkit.set_language(options.lang)
        return int(options.run(options))
    except cardkit.CardkitError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # as under `| head`; Python would complain again as it flushed on leaving
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
