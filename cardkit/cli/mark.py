"""`cardkit mark`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cardkit.cli.worksheet import carry_out
from cardkit.notation.text import Text, use_language

SUMMARY = Text("mark answer sheets and returned notebooks", "批改答题表和交回的笔记本")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="FOLDER", type=Path, help=str(Text("the class folder", "班级文件夹"))
    )
    files = Text(
        "xlsx or CSV sheets, notebooks, or folders of notebooks (default: the folder's own answer sheets and notebooks)",
        "xlsx 或 CSV 答题表、笔记本，或装着笔记本的文件夹（默认为班级文件夹里的答题表和笔记本）",
    )
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help=str(files))


def run(options: Namespace) -> int:
    from cardkit.classroom.marking import Marking, files_at

    marking = Marking(options.folder, files_at(options.files))
    if not options.lang and marking.language == "zh":  # English is the default, which nobody need have chosen
        use_language("zh")
    return carry_out(marking)
