"""The answers marked so far, and which of the new ones take their place."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from cardkit.classroom.grading import ruling
from cardkit.classroom.saved import HandIn


class Clash(NamedTuple):
    """Two answers of one student, met in the same run."""

    student: int
    marked: str  # a file's name
    earlier: str


class Ledger:
    """Nothing is taken out of `work`. A student's answer to a question is the last one that it holds."""

    def __init__(self, work: Iterable[HandIn]) -> None:
        self.work = list(work)
        self.clashes = defaultdict[Clash, list[int]](list)  # with their questions
        self._history = defaultdict[tuple[int, int], list[HandIn]](list)
        self._names = {each.student: each.name for each in self.work if each.name}
        self._this_run: set[tuple[int, int]] = set()
        for each in self.work:
            for number in each.answers:
                self._history[each.student, number].append(each)

    def history(self, student: int, question: int) -> list[HandIn]:
        return self._history[student, question]

    def enter(self, given: HandIn, *, named: bool) -> None:
        """`named` is whether the teacher gave this file, as against its lying in the folder."""
        answers = {n: typed for n, typed in given.answers.items() if self._is_news(given, n, named=named)}
        if not answers and given.name in ("", self._names.get(given.student)):
            return
        entry = given.model_copy(update={"answers": answers})
        self.work.append(entry)
        self._names[given.student] = given.name
        for number, typed in answers.items():
            history = self._history[key := (given.student, number)]
            if key in self._this_run and history[-1].answers[number] != typed:
                self.clashes[Clash(given.student, given.file, history[-1].file)].append(number)
            history.append(entry)
            self._this_run.add(key)

    def _is_news(self, given: HandIn, number: int, *, named: bool) -> bool:
        """An answer that has been marked before does not undo what the teacher has done since."""
        if not (history := self._history[given.student, number]):
            return True
        typed, current = given.answers[number], history[-1]
        if (current.source, current.file) == (given.source, given.file):
            return current.answers[number] != typed
        alike = [each for each in history if each.source == given.source]
        seen = any(each.answers[number] == typed for each in alike)
        own = [each.answers[number] for each in alike if each.file == given.file]
        unchanged = not named and own[-1:] == [typed]
        if given.source == "notebook":
            return not (unchanged or (seen and current.source == "sheet"))
        if current.source == "notebook":
            return True
        return not (unchanged or (seen and ruling(current.answers[number]) and not ruling(typed)))
