"""`cardkit worksheet`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from cardkit.notation.text import Text

if TYPE_CHECKING:
    from cardkit.classroom.task import Task

SUMMARY = Text("make a worksheet for each student, with a key", "为每名学生生成练习卷，并附答案")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "games", metavar="GAME", nargs="+", help=str(Text("one game or several", "一个或几个游戏"))
    )
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument(
        "--roster",
        metavar="FILE",
        type=Path,
        help=str(
            Text(
                "the class list: a workbook, CSV or a name on each line",
                "班级名单：Excel 工作簿、CSV，或每行一个姓名",
            )
        ),
    )
    who.add_argument(
        "--students",
        metavar="N",
        type=int,
        help=str(Text("a head count, in place of a list", "不用名单，只给人数")),
    )
    parser.add_argument(
        "--out",
        metavar="FOLDER",
        type=Path,
        required=True,
        help=str(
            Text("the class folder; give it again to add late students", "班级文件夹；补学生时仍用同一个")
        ),
    )
    parser.add_argument(
        "--exercises",
        metavar="NAME",
        nargs="+",
        action="extend",
        default=[],
        help=str(
            Text(
                "only these: numbers, ids or titles, or probability, rules or scoring",
                "只出这些题：题号、id、标题，或者“概率”“规则”“计分”",
            )
        ),
    )
    parser.add_argument(
        "--level",
        metavar="N",
        nargs="+",
        action="extend",
        type=int,
        choices=(1, 2, 3),
        default=[],
        help=str(Text("only these levels, from 1 (easy) to 3", "只出这些难度的题，从 1（易）到 3")),
    )
    parser.add_argument(
        "--variants",
        metavar="N",
        type=int,
        help=str(
            Text(
                "this many papers, A, B and so on (default: one for each student)",
                "只出 N 套卷：A 卷、B 卷等（默认每人一套）",
            )
        ),
    )
    parser.add_argument(
        "--seed",
        metavar="N",
        type=int,
        help=str(
            Text(
                "the same seed gives the same sheets (default: a secret one, kept in the folder)",
                "种子相同，卷子就相同（默认随机取一个，保存在文件夹里）",
            )
        ),
    )


def carry_out(task: Task) -> int:
    """Do the work with a progress bar, and say what came of it."""
    from cardkit.jobs import show_progress

    shown = -1
    for done in task:
        if shown < (shown := 20 * done // task.total):
            show_progress(done, task.total)
    print(task.summary)
    if task.read:
        print(task.read)
    paths = {str(task.folder / name): purpose for name, purpose in task.files.items()}
    for path, purpose in paths.items():
        print(f"  {path:<{max(map(len, paths))}}  {purpose}")
    for note in task.notes:
        print(f"! {note}")
    return 0


def run(options: Namespace) -> int:
    from cardkit.classroom.choosing import choose
    from cardkit.classroom.making import Making
    from cardkit.classroom.roster import head_count, read_roster
    from cardkit.classroom.tables import Given

    choices = choose(options.games, options.exercises, options.level)
    roster = read_roster(Given(options.roster)) if options.roster else head_count(options.students)
    return carry_out(Making(options.out, choices, roster, options.seed, options.variants))
