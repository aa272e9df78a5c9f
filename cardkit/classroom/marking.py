"""Mark a class folder from answer sheets and returned notebooks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from os.path import lexists
from pathlib import Path

from cardkit.classroom import report
from cardkit.classroom.answer_sheets import read_sheet
from cardkit.classroom.feedback import feedback
from cardkit.classroom.grading import Result, results_of
from cardkit.classroom.notebooks import read_notebook
from cardkit.classroom.saved import CLASS_FILE, Class, HandedIn, HandIn
from cardkit.classroom.tables import Given, in_file
from cardkit.classroom.task import Task
from cardkit.core.spreadsheet import Rows, csv_bytes, xlsx_bytes
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.formula import LONGEST_FORMULA
from cardkit.notation.text import Text, sentences

_HANDED_IN = "marks/handed-in.json"


def files_at(paths: Iterable[Path]) -> list[Given]:
    """A folder stands for the notebooks in it and in its subfolders, one level down."""
    files = []
    for path in paths:
        try:
            inside = [*path.glob("*.ipynb"), *path.glob("[!.]*/*.ipynb")]
        except OSError:  # reading it will say why
            inside = []
        files += sorted(each for each in inside if not each.name.startswith(".")) or [path]
    return [Given(path) for path in dict.fromkeys(files)]


class Marking(Task):
    """With no files, it reads the folder's own answer sheets."""

    def __init__(self, folder: Path, files: Sequence[Given]) -> None:
        super().__init__(folder)
        if not lexists(folder / CLASS_FILE):
            raise CardkitError(
                Text(
                    "{folder} is not a class folder: it has no class.json. Give the folder that the worksheets were made in.",
                    "{folder} 不是班级文件夹，里面没有 class.json。请指定生成练习卷时用的文件夹。",
                    folder=str(folder),
                )
            )
        self.saved = Class.open(folder / CLASS_FILE)
        self.earlier = HandedIn.open(folder / _HANDED_IN).work if lexists(folder / _HANDED_IN) else []
        self.language = self.saved.language
        self.given = files or files_at(sorted([*folder.glob("answers*.csv"), *folder.glob("answers*.xlsx")]))
        self.results: list[Result] = []
        self.total = len(self.given) + 2 * len(self.saved.students) + 3

    def _read(self, file: Given) -> list[HandIn]:
        """One bad file does not stop the rest."""
        try:
            data = file.read()
            if file.path.suffix.lower() == ".ipynb" or data.lstrip().startswith(b"{"):
                work, notes = [read_notebook(self.saved, file, data)], list[Text]()
            else:
                work, notes = read_sheet(self.saved, file, data)
        except CardkitError as error:
            work, notes = [], [sentences(error.text, Text("It was not marked.", "这个文件没有批改。"))]
        self.notes += [in_file(file, note) for note in notes]
        asked = range(1, len(self.saved.questions) + 1)
        for each in work:
            each.answers = {
                n: typed[: LONGEST_FORMULA + 1] for n, typed in each.answers.items() if n in asked
            }
        return work

    def _note_clashes(self, work: Sequence[HandIn]) -> None:
        labels = {student.number: student.label for student in self.saved.students}
        seen: dict[tuple[int, int], HandIn] = {}
        for each in work:
            earlier = {n: seen.get((each.student, n), each) for n in each.answers}
            if clashes := {
                n: other.file for n, other in earlier.items() if other.answers[n] != each.answers[n]
            }:
                self.notes.append(
                    Text(
                        "{who} has two answers to question {n}. Those in {file} were marked, not the earlier ones in {other}.",
                        "{who} 的第 {n} 题有两份答案。批改的是 {file} 里的，不是 {other} 里在先的那份。",
                        who=labels[each.student],
                        n=sorted(clashes),
                        file=each.file,
                        other=sorted(set(clashes.values())),
                    )
                )
            seen |= {(each.student, n): each for n in each.answers}

    def _with_earlier(self, work: Sequence[HandIn]) -> list[HandIn]:
        """A student's new row replaces their old row, and a new notebook their old notebook."""
        renewed = {(each.student, each.source) for each in work}
        answered = {(each.student, each.source) for each in work if each.answers}
        if emptied := {
            each.file
            for each in self.earlier
            if each.answers and (each.student, each.source) in renewed - answered
        }:
            self.notes.append(
                Text(
                    "Some answers from {files}, marked before, are now blank. To keep them, mark all the files together.",
                    "以前从 {files} 批改过的一些答案，这次是空的。如果要保留，请把所有文件放在一起批改。",
                    files=sorted(emptied)[:5],
                )
            )
        return [*(each for each in self.earlier if (each.student, each.source) not in renewed), *work]

    def steps(self) -> Iterator[None]:
        saved, work = self.saved, list[HandIn]()
        for file in self.given:
            work.extend(self._read(file))
            yield
        if not work:
            nothing = Text("Nothing could be marked.", "没有可以批改的答案。")
            raise CardkitError(sentences(nothing, *self.notes[:20], between=("\n", "\n")))
        work.sort(key=lambda each: each.source == "sheet")  # what the teacher typed has the last word
        self._note_clashes(work)
        work = self._with_earlier(work)
        for result in results_of(saved, work):
            self.results.append(result)
            yield
        self.write(_HANDED_IN, HandedIn(format=1, kind="handed-in", work=work).text())
        self._write_gradebook()
        yield
        self.write("marks/report.html", report.report(saved, self.results, self.notes))
        for student, result in zip(saved.students, self.results, strict=True):
            self.write(f"marks/feedback/{student.file_name}.html", feedback(saved, [result]))
            yield
        self.write("marks/feedback.html", feedback(saved, [each for each in self.results if each.took_part]))
        yield
        self.files = {
            "marks/report.html": Text("the class report: what to teach again", "班级报告：哪些内容要再讲"),
            "marks/gradebook.xlsx": Text("the marks", "成绩册"),
            "marks/gradebook.csv": Text("the same", "同上"),
            "marks/feedback.html": Text("everybody's feedback, to print and cut", "全班的反馈，打印后裁开"),
            "marks/feedback": Text("a feedback page for each student", "每名学生一页反馈"),
        }
        self.summary = report.summary(self.results)
        self.notes += [
            Text(
                "{who}, question {n}: {typed} {why}",
                "{who}，第 {n} 题：{typed}{why}",
                who=who,
                n=n,
                typed=quoted(mark.typed),
                why=mark.why,
            )
            for who, n, mark in report.to_check(self.results)
        ]
        if any(report.to_check(self.results)):
            self.notes.append(report.HOW_TO_SETTLE)

    def _write_gradebook(self) -> None:
        marks = report.gradebook(self.saved, self.results)
        sheets: dict[str, Rows] = {
            str(Text("Marks", "成绩")): marks,
            str(Text("To check", "待核对")): report.check_list(self.results),
        }
        self.write("marks/gradebook.xlsx", xlsx_bytes(sheets))
        self.write("marks/gradebook.csv", csv_bytes(marks))
