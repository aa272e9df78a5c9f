"""`cardkit lab`"""

from __future__ import annotations

import os
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from cardkit.notation.text import Text, current_language

SUMMARY = Text(
    "copy the lessons to a folder and open JupyterLab there", "把课程复制到文件夹，并在那里打开 JupyterLab"
)

# A classroom may have no network, so JupyterLab should not look for news, updates or extensions.
_OFFLINE = {
    "--LabApp.news_url": "None",
    "--LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager": "readonly",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = str(
        Text("Anything after -- is passed to JupyterLab.", "-- 之后的参数原样交给 JupyterLab。")
    )
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("cardkit-lessons"),
        help=str(Text("default: cardkit-lessons", "默认为 cardkit-lessons")),
    )
    parser.add_argument(
        "--copy-only",
        action="store_true",
        help=str(Text("copy the lessons and do not start JupyterLab", "只复制课程，不启动 JupyterLab")),
    )


def run(options: Namespace) -> int:
    from cardkit.storage.files import file_error
    from cardkit.ui.lesson_copies import copy_lessons
    from cardkit.ui.lessons import FIRST_LESSON, lab_settings

    language = current_language()
    folder = options.folder.expanduser().resolve() / language
    environment = os.environ | {"CARDKIT_LANG": language}
    try:
        for note in copy_lessons(folder):
            print(note)
        environment["JUPYTERLAB_SETTINGS_DIR"] = str(lab_settings(folder))
    except OSError as error:
        raise file_error(folder, error) from None
    print(Text("The lessons are in {folder}", "课程在 {folder}", folder=str(folder)), flush=True)
    if options.copy_only:
        return 0
    defaults = {"--LabApp.default_url": f"/lab/tree/{FIRST_LESSON}", **_OFFLINE}
    # Jupyter refuses a setting that is given twice.
    given = {argument.partition("=")[0] for argument in options.for_jupyter}
    ours = [f"{name}={value}" for name, value in defaults.items() if name not in given]
    command = [sys.executable, "-m", "jupyterlab", *ours, *options.for_jupyter]
    if os.name == "posix":  # become JupyterLab, so that stopping this process stops it
        os.chdir(folder)
        os.execve(sys.executable, command, environment)
    return subprocess.call(command, cwd=folder, env=environment)
