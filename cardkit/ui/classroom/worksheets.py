"""The teacher's form: worksheets before the lesson, and marking after it."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from cardkit.classroom.choosing import TOPICS, Choice, choose
from cardkit.classroom.making import Making
from cardkit.classroom.marking import Marking
from cardkit.classroom.report import chart
from cardkit.classroom.roster import Roster, head_count, read_roster, roll_call
from cardkit.classroom.saved import CLASS_FILE, Class
from cardkit.classroom.tables import Given
from cardkit.classroom.task import Task
from cardkit.draw import html
from cardkit.games.catalogue import catalogue
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text, sentences
from cardkit.storage.files import using_file
from cardkit.ui import messages as say
from cardkit.ui.parts import Part, box, button, choice, column, line, markup, row, tabs, timer, upload
from cardkit.ui.presenter import Download, Presenter, label_part, notice, progress

_SLICES = 15
_MOST_NOTES = 30
_TABLES = ".xlsx,.xls,.xlsm,.xlsb,.ods,.csv,.tsv,.txt"
_TABS = {"make": Text("Make worksheets", "出练习卷"), "mark": Text("Mark", "批改")}
_PAPERS = [
    (Text("A paper for each student", "每人一套"), ""),
    (Text("One paper for all", "全班一套"), "1"),
    (Text("Papers A and B", "A、B 两套"), "2"),
    (Text("Papers A to C", "A 到 C 三套"), "3"),
    (Text("Papers A to D", "A 到 D 四套"), "4"),
]


def _whole_number(text: str) -> int | None:
    return int(text) if text.strip().isdecimal() and len(text) < 20 else None


class Classroom(Presenter):
    name = "classroom"

    def __init__(self, games: Sequence[str], folder: str) -> None:
        self.tab = "make"
        self.texts = {"folder": folder, "names": "", "papers": "", "seed": ""}
        self.offered = list(choose(games)) if games else []
        self.left_out: set[str] = set()
        self.own_choice: tuple[list[Choice], set[str]] | None = None  # set aside while a folder's is shown
        self.roster: Roster | None = None
        self.roster_used = False
        self.returned: list[Given] = []
        self.task: Task | None = None
        self.running: Iterator[int] | None = None
        self.done = 0
        if not games:
            self._recall()

    @property
    def folder(self) -> Path:
        if not (typed := self.texts["folder"].strip()):
            raise CardkitError(Text("Give the class folder a name.", "请给班级文件夹起个名字。"))
        return Path(typed).expanduser() if typed.startswith("~/") else Path(typed)

    def _recall(self) -> None:
        """Tick the exercises of a folder that exists, ready for a late student, for as long as it is the one named."""
        if self.own_choice:
            (self.offered, self.left_out), self.own_choice = self.own_choice, None
        with suppress(CardkitError):
            questions = Class.open(self.folder / CLASS_FILE).questions
            offered = list(choose(each.game for each in questions))
            self.own_choice = self.offered, self.left_out
            self.offered = offered
            self.left_out = {each.key for each in offered} - {each.key for each in questions}

    def _leave_folder(self) -> None:
        """What was uploaded for one class must not go into another's folder."""
        self.returned = []
        self.task = self.task if self.running else None
        if self.roster_used:
            self.roster, self.roster_used = None, False

    def _chosen(self) -> list[Choice]:
        return [each for each in self.offered if each.key not in self.left_out]

    def on_show(self, tab: str) -> None:
        self.tab = tab
        self.task = self.task if self.running else None

    def on_type(self, field: str, text: str) -> None:
        before, self.texts[field] = self.texts[field], text
        if field == "folder" and text.strip() != before.strip():
            self._leave_folder()
            self._recall()
        elif field == "names":
            self.roster = None

    def on_add_game(self, text: str) -> None:
        if text:
            self.own_choice = None
            self.offered = list(choose([*(each.game.id for each in self.offered), text]))

    def on_drop_game(self, game: str) -> None:
        self.own_choice = None
        self.offered = [each for each in self.offered if each.game.id != game]

    def on_include(self, key: str, text: str) -> None:
        self.own_choice = None
        self.left_out = self.left_out - {key} if text else self.left_out | {key}

    def on_roster(self, name: str, data: bytes) -> None:
        self.roster, self.texts["names"] = read_roster(Given(Path(name), data)), ""
        self.roster_used = False

    def on_hand_in(self, name: str, data: bytes) -> None:
        """A sheet that is uploaded again replaces itself. Students' notebooks may well share a name."""
        file = Given(Path(name), data)
        others = [each for each in self.returned if each.path != file.path or name.endswith(".ipynb")]
        self.returned = [*(each for each in others if each != file), file]

    def on_forget(self) -> None:
        self.returned = []

    def _class_list(self) -> Roster:
        typed = self.texts["names"]
        if self.roster:
            return self.roster
        if not typed.strip():
            raise CardkitError(say.NO_CLASS_LIST)
        if (students := _whole_number(typed)) is not None:
            return head_count(students)
        return read_roster(Given(Path(str(Text("The list", "名单"))), typed.encode("utf-8-sig", "replace")))

    def on_make(self) -> None:
        self.task, seed = None, self.texts["seed"].strip()
        if not self._chosen():
            raise CardkitError(say.NO_EXERCISE)
        if seed and _whole_number(seed) is None:
            raise CardkitError(say.BAD_SEED(seed=quoted(seed)))
        numbers = _whole_number(seed), _whole_number(self.texts["papers"])
        self._start(Making(self.folder, self._chosen(), self._class_list(), *numbers))
        self.roster_used = True

    def on_mark(self) -> None:
        self.task = None
        self._start(Marking(self.folder, list(self.returned)))

    def _start(self, task: Task) -> None:
        self.task, self.running, self.done = task, iter(task), 0

    def on_tick(self) -> None:
        task, running = self.task, self.running
        if task and running:
            self.on_stop()  # so it stays, if the work fails
            *_, self.done = islice(running, 1 + task.total // _SLICES)
            self.task, self.running = task, running if self.done < task.total else None

    def on_stop(self) -> None:
        self.task = self.running = None

    def on_download(self, name: str) -> Download | None:
        if self.task is None or name not in self.task.files:
            return None
        path, packed = self.task.folder / name, io.BytesIO()
        with using_file(path):
            if not path.is_dir():
                return Download(path.name, path.read_bytes())
            with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                for file in sorted(path.glob("[!.]*")):
                    archive.write(file, f"{path.name}/{file.name}")
        return Download(f"{path.name}.zip", packed.getvalue())

    def _field(self, name: str, label: Text, hint: Text) -> Part:
        typed = box("text", label, self.texts[name], "type", field=name)
        return column(name, label_part(label, hint), line(typed), style="field")

    def _flag(self, each: Choice) -> Part:
        label = f"{each.exercise.title} {'★' * each.exercise.level} · {TOPICS[each.exercise.topic]}"
        return line(box("flag", label, "" if each.key in self.left_out else "yes", "include", key=each.key))

    def _exercises(self) -> Part:
        games = {each.game.id: each.game.title for each in self.offered}
        adding = Text("Add a game…", "添加游戏……")
        others = [(game.title, game.id) for game in catalogue() if game.id not in games]
        parts = [line(choice(adding, [(adding, ""), *others], "", "add_game"))]
        for game, title in games.items():
            heading = row("title", button(f"{title} ✕", "drop_game", "small", game=game))
            flags = (self._flag(each) for each in self.offered if each.game.id == game)
            parts.append(column(f"game-{game}", heading, *flags, style="field"))
        return column("set", label_part(Text("Exercises", "题目")), *parts, style="field")

    def _students(self) -> Part:
        label, read = Text("Students", "学生"), ""
        if self.roster:
            found = roll_call([person.name or person.id for person in self.roster.people])
            read = notice(html.lines([found, *self.roster.notes[:_MOST_NOTES]]), "good")
        typed = box("lines", label, self.texts["names"], "type", field="names")
        return column(
            "students",
            label_part(label),
            row("tools", upload(Text("Upload the class list", "上传名单"), _TABLES, "roster")),
            markup("read", read),
            line(typed | {"placeholder": str(say.NAMES_HINT)}),
            style="field",
        )

    def _making(self) -> list[Part]:
        papers = Text("Papers", "分卷")
        chooser = line(choice(papers, _PAPERS, self.texts["papers"], "type", field="papers"))
        seed = self._field("seed", Text("Seed", "随机种子"), say.SEED_HINT)
        return [self._students(), column("papers", label_part(papers), chooser, style="field"), seed]

    def _returned(self) -> Part:
        names = [each.name for each in self.returned]
        listed = say.FILES_GIVEN(n=len(names), names=names[:3], more="…" * (len(names) > 3))
        tools = row(
            "tools",
            upload(Text("Upload answers", "上传答案"), f"{_TABLES},.ipynb", "hand_in", several=True),
            button(Text("Clear", "清空"), "forget", "small") if names else None,
        )
        read = markup("read", notice(listed, "good") if names else "")
        label = label_part(Text("Answers", "答案"), say.ANSWERS_HINT)
        return column("returned", label, tools, read, style="field")

    def _outcome(self, task: Task) -> list[Part]:
        where = say.FILES_MADE(folder=str(task.folder))
        files = []
        for name, purpose in task.files.items():
            label = f"↓ {Path(name).name}{'' if Path(name).suffix else '.zip'}"
            files.append(line(button(label, "download", "small", name=name), markup("purpose", purpose)))
        notes: list[object] = [*task.notes]
        notes = notes if len(notes) <= _MOST_NOTES else [*notes[: _MOST_NOTES - 2], "…", notes[-1]]
        drawn = ""
        if isinstance(task, Marking) and any(result.took_part for result in task.results):
            drawn = html.image(chart(task.saved, task.results), Text("What to teach again", "哪些内容要再讲"))
        summary = html.join([sentences(task.summary, task.read), html.aside(where)])
        return [
            markup("summary", notice(summary, "good")),
            markup("chart", drawn),
            column("files", *files, style="field"),
            markup("notes", notice(html.lines(notes), "info") if notes else ""),
        ]

    def parts(self) -> list[Part]:
        folder = self._field("folder", Text("Class folder", "班级文件夹"), say.FOLDER_HINT)
        making = self.tab == "make"
        label = Text("Make", "生成") if making else Text("Mark now", "开始批改")
        go = button(label, self.tab, "main", enabled=not self.running)
        actions = row("actions", go, button(Text("Stop", "停止"), "stop") if self.running else None)
        form = column("what", folder, self._exercises() if making else self._returned())
        results = [*(self._making() if making else ()), actions, markup("said", self.notice)]
        if self.task and self.running:
            results += [markup("going", progress(self.done, self.task.total)), timer(0, "tick")]
        elif self.task:
            results += self._outcome(self.task)
        return [tabs(_TABS, self.tab), row("work", form, column("results", *results), style="columns")]

    def still(self) -> str:
        lines = ((html.chip(str(n)), each.exercise.title) for n, each in enumerate(self._chosen(), 1))
        return html.panel(html.block(html.bold(say.RUN_THIS_CELL)) + html.numbered(lines))

    def __repr__(self) -> str:
        return f"<{_TABS['make']} · {_TABS['mark']}>"
