"""Set a class its problems, and take in late students without changing anybody else's."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from hashlib import sha256
from itertools import count
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple

from cardkit.classroom import messages as say
from cardkit.classroom.choosing import Choice
from cardkit.classroom.roster import Person, id_key, person_key
from cardkit.classroom.saved import Class, Question, Student, Version
from cardkit.classroom.tables import in_row
from cardkit.classroom.typeset import picture_height, typeset, version_of
from cardkit.engine.shuffles import Shuffles
from cardkit.exercises.exercise import Checker, to_figures
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import voice


class Offer(NamedTuple):
    """A problem's answer, and that answer in the fewest figures that are marked right.

    It is `unclear` if a known mistake rounds to the same two figures.
    """

    answer: str
    rounded: str
    unclear: bool = False


def fill(row: Sequence[int | None], offers: Sequence[Offer]) -> list[int]:
    """Give each empty place in the row the index of an offer, from the front, and leave the others as they are.

    It is one whose answer no neighbour has, and the fewest others have. Where that leaves a choice, it is
    clear, and differs from the neighbours' even when rounded; and then it is the least used, and the first on offer.
    """
    filled = list(row)
    used = Counter(index for index in row if index is not None)
    shared = Counter(offers[index].answer for index in used.elements())
    for place in (place for place, index in enumerate(row) if index is None):
        beside = [offers[index] for index in filled[max(place - 1, 0) : place + 2] if index is not None]
        taken, alike = [offer.answer for offer in beside], [offer.rounded for offer in beside]
        *_, best = min(
            (taken.count(answer), shared[answer], unclear, rounded in alike, used[index], index)
            for index, (answer, rounded, unclear) in enumerate(offers)
        )
        filled[place] = best
        used[best] += 1
        shared[offers[best].answer] += 1
    return [index for index in filled if index is not None]


MOST_PAPERS = len(ascii_uppercase)
_LEAST_ROOM, _MOST_ROOM, _ROUND_PICTURE = 44, 120, 18  # mm

Line = Sequence[Student | Person]  # the class in order: those who have a sheet, and those who are new


def _code(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def empty_class(choices: Sequence[Choice], people: Sequence[Person], seed: int, papers: int) -> Class:
    titles = list(dict.fromkeys(str(choice.game.title) for choice in choices))
    questions = [
        Question(
            game=game.id,
            exercise=exercise.id,
            title=f"{game.title} · {exercise.title}" if len(titles) > 1 else str(exercise.title),
            level=exercise.level,
            room=0,
            versions=[],
            papers=[],
        )
        for game, exercise in choices
    ]
    title = voice().word(titles[:3]) + "…" * (len(titles) > 3)
    language, keys = voice().language, [each.key for each in choices]
    return Class.model_construct(
        format=1,
        kind="class",
        language=language,
        title=title,
        seed=seed,
        code=_code(seed, papers, language, keys, [each[:2] for each in people])[:6],
        papers=papers,
        questions=questions,
        students=[],
    )


def lined_up(students: Sequence[Student], people: Sequence[Person]) -> Line:
    """The new list, with each student who has a sheet in their place. Those whom it leaves out are kept."""
    by_id = {id_key(student.id): student for student in students if student.id}
    line: list[Student | Person] = [by_id.pop(id_key(person.id), person) for person in people]
    waiting = defaultdict[str, list[Student]](list)
    for student in students:
        if not student.id or id_key(student.id) in by_id:
            waiting[person_key(student.name)].append(student)
    for place, (person, found) in enumerate(zip(people, line, strict=True)):
        if isinstance(found, Student):
            _check_name(person, found)
            continue
        namesakes = waiting[person_key(person.name)]
        fitting = (n for n, each in enumerate(namesakes) if not (each.id and person.id))
        if (first := next(fitting, None)) is not None:
            line[place] = namesakes.pop(first)
    listed = {each.number for each in line if isinstance(each, Student)}
    if students and not listed:
        raise CardkitError(say.ANOTHER_CLASS)
    for place, student in enumerate(students):
        if student.number not in listed:
            line.insert(place, student)
    return line


def _check_name(person: Person, student: Student) -> None:
    if person_key(person.name) != person_key(student.name):
        text = say.ID_OF_ANOTHER(id=quoted(person.id), known=quoted(student.name), name=quoted(person.name))
        raise CardkitError(in_row(person.row, text))


def _offer(checker: Checker) -> Offer:
    rounded = to_figures(checker.answer, 2) if checker.rounding else str(checker.answer)
    return Offer(str(checker.answer), rounded, checker.figures_needed() > 2)


def set_versions(question: Question, choice: Choice, seed: int, row: Sequence[int | None]) -> list[int]:
    """Fill the row with places in `question.versions`, which gains the problems that nobody had before."""
    pool, old = choice.exercise.fair_problems, len(question.versions)
    problems = [pool[int(n)] for n in Shuffles(seed).shuffled(choice.key, map(str, range(len(pool))))]
    if old:
        asked = {(version.question, version.answer) for version in question.versions}
        problems = [each for each in problems if (typeset(each.question), str(each.answer)) not in asked]
    offers = [_offer(each.checker()) for each in question.versions]
    offers += [_offer(each.checker) for each in problems]
    filled = fill(row, offers)
    places = {index: index for index in range(old)}
    for index in filled:
        if index not in places:
            places[index] = len(question.versions)
            question.versions.append(version_of(problems[index - old]))
    question.room = question.room or _room(question.versions)
    return [places[index] for index in filled]


def _room(versions: Sequence[Version]) -> int:
    return min(max(ceil(max(map(picture_height, versions))) + _ROUND_PICTURE, _LEAST_ROOM), _MOST_ROOM)


def rows_to_fill(saved: Class, line: Line) -> list[list[int | None]]:
    """For each question, the version of each student; or, where they share papers, of each paper."""
    if saved.papers:
        return [[*question.papers] or [None] * saved.papers for question in saved.questions]
    return [
        [each.versions[n] if isinstance(each, Student) else None for each in line]
        for n in range(len(saved.questions))
    ]


def enrol(saved: Class, line: Line, columns: Sequence[Sequence[int]], batch: int) -> list[Student]:
    """Make the line the class, and return the newcomers. `columns` are the rows, filled."""
    letters = ascii_uppercase[: saved.papers]
    held = [letters.find(each.paper) if isinstance(each, Student) else None for each in line]
    places = fill(held, [Offer(letter, letter) for letter in letters]) if letters else range(len(line))
    numbers = count(1 + max((student.number for student in saved.students), default=0))
    saved.students, newcomers = [], []
    for question, column in zip(saved.questions, columns, strict=True):
        question.papers = list(column) if letters else []
    for each, place in zip(line, places, strict=True):
        if isinstance(each, Person):
            number, versions = next(numbers), [column[place] for column in columns]
            each = Student(
                number=number,
                id=each.id,
                name=each.name,
                paper=letters[place] if letters else "",
                versions=versions,
                code=_code(saved.seed, saved.code, number, each.id, each.name, versions),
                batch=batch,
            )
            newcomers.append(each)
        saved.students.append(each)
    return newcomers
