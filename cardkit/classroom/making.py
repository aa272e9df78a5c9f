"""Make a class folder, or add late students to one."""

from __future__ import annotations

import secrets
from collections.abc import Iterator, Sequence
from os.path import lexists
from pathlib import Path

from cardkit.classroom import messages as say
from cardkit.classroom import setting
from cardkit.classroom.answer_sheets import blank_sheet, is_untouched, sheet_name
from cardkit.classroom.choosing import Choice
from cardkit.classroom.notebooks import notebook
from cardkit.classroom.pages import key, worksheets
from cardkit.classroom.roster import Roster, roll_call
from cardkit.classroom.saved import CLASS_FILE, Class, Student
from cardkit.classroom.tables import Given
from cardkit.classroom.task import Task
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, current_language
from cardkit.storage.spreadsheet import csv_bytes, xlsx_bytes

MOST_ANSWERS = 50_000  # students times questions
_LARGEST_SEED = 10**18
_OURS = (
    "worksheets.html",
    "worksheets-late.html",
    "key.html",
    "answers.csv",
    "answers.xlsx",
    "notebooks",
    "marks",
)


class Making(Task):
    """`papers` is how many different papers the class shares. Left out, it and `seed` are the folder's, if it exists.

    A new folder's seed is secret, since the key follows from it.
    """

    def __init__(
        self,
        folder: Path,
        choices: Sequence[Choice],
        roster: Roster,
        seed: int | None = None,
        papers: int | None = None,
    ) -> None:
        super().__init__(folder)
        if papers is not None and not 1 <= papers <= setting.MOST_PAPERS:
            raise CardkitError(say.TOO_MANY_PAPERS(n=setting.MOST_PAPERS))
        if abs(seed or 0) > _LARGEST_SEED:
            raise CardkitError(Text("The seed can have up to 18 digits.", "随机种子最多 18 位。"))
        self.choices, self.notes = choices, list(roster.notes)
        is_new = not lexists(folder / CLASS_FILE)
        self.saved = self._begun(roster, seed, papers) if is_new else self._reopened(seed, papers)
        self.language = self.saved.language
        if names := [person.name or person.id for person in roster.people if person.name or person.id]:
            self.read = roll_call(names)
        self.line = setting.lined_up(self.saved.students, roster.people)
        if len(self.line) * len(choices) > MOST_ANSWERS:
            raise CardkitError(say.TOO_MANY_ANSWERS(n=f"{MOST_ANSWERS:,}"))
        if kept := len(self.line) - len(roster.people):
            self.notes.append(say.SHEETS_KEPT(n=kept))
        self.total = len(choices) + len(self.line) + 4

    def _begun(self, roster: Roster, seed: int | None, papers: int | None) -> Class:
        if there := [name for name in _OURS if lexists(self.folder / name)]:
            raise CardkitError(say.FOLDER_IN_USE(folder=str(self.folder), files=there))
        seed = secrets.randbelow(_LARGEST_SEED) if seed is None else seed
        return setting.empty_class(self.choices, roster.people, seed, papers or 0)

    def _reopened(self, seed: int | None, papers: int | None) -> Class:
        saved = Class.open(self.folder / CLASS_FILE)
        if [each.key for each in saved.questions] != [each.key for each in self.choices]:
            other = Text("other exercises", "另一组练习")
        elif seed not in (None, saved.seed):
            other = Text("the seed {n}", "随机种子 {n} ", n=str(saved.seed))
        elif papers not in (None, saved.papers):
            other = Text("another number of papers", "另一种分卷方式")
        else:
            if saved.language != current_language():
                self.notes.append(say.LANGUAGE_STAYS)
            return saved
        raise CardkitError(say.MADE_OTHERWISE(folder=str(self.folder), other=other))

    def _untouched(self, batch: int) -> list[str]:
        """Those of the batch's answer sheets in which nobody has typed."""
        names = (f"{sheet_name(batch)}.{kind}" for kind in ("xlsx", "csv"))
        blank = blank_sheet(self.saved, batch)
        return [name for name in names if is_untouched(Given(self.folder / name), blank)]

    def steps(self) -> Iterator[None]:
        saved, known = self.saved, len(self.saved.students)
        batch = max((student.batch for student in saved.students), default=1)
        while len(self._untouched(batch)) < 2:
            batch += 1
        columns, rows = [], setting.rows_to_fill(saved, self.line)
        for question, choice, row in zip(saved.questions, self.choices, rows, strict=True):
            columns.append(setting.set_versions(question, choice, saved.seed, row))
            yield
        newcomers = setting.enrol(saved, self.line, columns, batch)
        with self.locked():
            path = self.folder / CLASS_FILE
            if lexists(path) and len(Class.open(path).students) != known:
                raise CardkitError(say.JUST_CHANGED)
            self.write(CLASS_FILE, saved.text())  # first, so that a run that is cut short can be finished
        yield
        self._write_worksheets(newcomers if known else [])
        self.write_page("key.html", key(saved))
        yield
        self.files["key.html"] = Text("the answers and worked solutions", "答案和详细解答")
        self._write_answer_sheets()
        yield
        for student in saved.students:
            if not lexists(self.folder / (name := f"notebooks/{student.file_name}.ipynb")):
                self.write(name, notebook(saved, student))
            yield
        self.files["notebooks"] = Text("a notebook for each student", "每名学生一个笔记本")
        self.summary = say.MADE(
            title=saved.title,
            students=len(saved.students),
            late=Text(" ({n} new)", "（新增 {n} 名）", n=len(newcomers)) if known and newcomers else "",
            questions=len(saved.questions),
        )

    def _write_worksheets(self, late: Sequence[Student]) -> None:
        self.write_page("worksheets.html", worksheets(self.saved, self.saved.students))
        self.files["worksheets.html"] = Text("every student's worksheet, to print", "全班的练习卷，用来打印")
        if late:
            self.write_page("worksheets-late.html", worksheets(self.saved, late))
            self.files["worksheets-late.html"] = Text("only those just added", "只含刚补上的学生")

    def _write_answer_sheets(self) -> None:
        for batch in sorted({student.batch for student in self.saved.students}):
            rows, name = blank_sheet(self.saved, batch), sheet_name(batch)
            sheets = {str(Text("Answers", "答题表")): rows}
            for each in self._untouched(batch):
                self.write(each, csv_bytes(rows) if each.endswith(".csv") else xlsx_bytes(sheets))
            self.files[f"{name}.xlsx"] = say.SHEET_TO_TYPE_IN if batch == 1 else say.LATE_SHEET
            self.files[f"{name}.csv"] = say.CSV_SHEET
