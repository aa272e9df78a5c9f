"""Set a class its problems, and take in late students without changing anybody else's."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from itertools import count
from math import ceil
from string import ascii_uppercase

from cardkit.classroom.choosing import Choice
from cardkit.classroom.fair import Offer, fill
from cardkit.classroom.roster import Person, id_key, person_key
from cardkit.classroom.saved import Class, Question, Student, Version
from cardkit.classroom.tables import in_row
from cardkit.classroom.typeset import picture_height, typeset, version_of
from cardkit.engine.shuffles import Shuffles
from cardkit.exercises.exercise import Checker, to_figures
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text, voice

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
    return Class.model_construct(
        format=1,
        kind="class",
        language=voice().language,
        title=title,
        seed=seed,
        code=_code(
            seed, papers, voice().language, [each.key for each in choices], [each[:2] for each in people]
        )[:6],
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
        raise CardkitError(
            Text(
                "This folder is for another class. Choose a new folder; or, to add a student, give the whole list.",
                "这个文件夹属于另一个班。请换一个文件夹；如果是要补学生，请提供全班的名单。",
            )
        )
    for place, student in enumerate(students):
        if student.number not in listed:
            line.insert(place, student)
    return line


def _check_name(person: Person, student: Student) -> None:
    if person_key(person.name) != person_key(student.name):
        text = Text(
            "in this folder the ID {id} belongs to {known}, not {name}. Mend the list, or choose a new folder.",
            "在这个文件夹里，学号{id}是{known}，不是{name}。请改正名单，或者换一个文件夹。",
            id=quoted(person.id),
            known=quoted(student.name),
            name=quoted(person.name),
        )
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
