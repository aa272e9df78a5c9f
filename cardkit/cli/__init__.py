"""The command line."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import cardkit
from cardkit.notation.text import Text, current_language

# A classroom may have no network, so JupyterLab should not look for news, updates or extensions.
_OFFLINE = {
    "--LabApp.news_url": "None",
    "--LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager": "readonly",
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cardkit",
        description=str(
            Text("Teach, play and referee Chinese card and board games.", "棋牌教学与裁判工具。")
        ),
    )
    parser.add_argument("--version", action="version", version=f"cardkit {cardkit.__version__}")
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument(
        "--lang",
        metavar="{en,zh}",
        help=str(
            Text("the language (default: CARDKIT_LANG, else en)", "语言（默认取 CARDKIT_LANG，否则为 en）")
        ),
    )
    commands = parser.add_subparsers(dest="command")
    lab = commands.add_parser(
        "lab",
        parents=[shared],
        help=str(
            Text(
                "copy the lessons to a folder and open JupyterLab there",
                "把课程复制到文件夹，并在那里打开 JupyterLab",
            )
        ),
        epilog=str(Text("Anything after -- is passed to JupyterLab.", "-- 之后的参数原样交给 JupyterLab。")),
    )
    lab.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("cardkit-lessons"),
        help=str(Text("default: cardkit-lessons", "默认为 cardkit-lessons")),
    )
    commands.add_parser("games", parents=[shared], help=str(Text("list the games", "列出全部游戏")))
    return parser


def _lab(folder: Path, jupyter_arguments: Sequence[str]) -> int:
    from cardkit.core.record import file_error
    from cardkit.ui.lessons import FIRST_LESSON, copy_lessons, lab_settings

    language = current_language()
    folder = folder.expanduser().resolve() / language
    environment = os.environ | {"CARDKIT_LANG": language}
    try:
        copy_lessons(folder)
        environment["JUPYTERLAB_SETTINGS_DIR"] = str(lab_settings(folder))
    except OSError as error:
        raise file_error(folder, error) from None
    print(Text("The lessons are in {folder}", "课程在 {folder}", folder=str(folder)), flush=True)
    defaults = {"--LabApp.default_url": f"/lab/tree/{FIRST_LESSON}", **_OFFLINE}
    given = {
        argument.partition("=")[0] for argument in jupyter_arguments
    }  # Jupyter refuses a setting given twice
    ours = [f"{name}={value}" for name, value in defaults.items() if name not in given]
    command = [sys.executable, "-m", "jupyterlab", *ours, *jupyter_arguments]
    if os.name == "posix":  # become JupyterLab, so that stopping this process stops it
        os.chdir(folder)
        os.execve(sys.executable, command, environment)
    return subprocess.call(command, cwd=folder, env=environment)


def main(arguments: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if arguments is None else arguments)
    split = given.index("--") if "--" in given else len(given)
    parser = _parser()
    options = parser.parse_args(given[:split])
    if options.command is None:
        parser.print_help()
        return 0
    try:
        if options.lang:
            cardkit.set_language(options.lang)
        if options.command == "lab":
            return _lab(options.folder, given[split + 1 :])
        print(cardkit.catalogue())
    except cardkit.CardkitError as error:
        print(error, file=sys.stderr)
        return 1
    return 0
