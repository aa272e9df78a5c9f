"""The teacher's guide, the rulings and the glossary stay true of the catalogue."""

import re
from pathlib import Path

import pytest

import cardkit
from cardkit.classroom.choosing import choose
from cardkit.ui.assets import asset_folder

SYLLABUS = ["计数原理", "古典概型", "条件概率", "全概率公式", "超几何分布", "分布列", "期望", "方差"]
each_game = pytest.mark.parametrize("game", cardkit.catalogue(), ids=lambda game: game.id)


@pytest.fixture(params=["en", "zh"])
def page(request):
    return lambda name: (Path(__file__).parents[1] / "book" / request.param / f"{name}.md").read_text("utf-8")


def rows(text):
    return [
        [cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines() if line[:2] == "| "
    ]


def test_the_guide_names_exercises_as_the_worksheet_command_takes_them(page):
    named = re.findall(r"`(\w+):(\w+)` ?(★*)", page("teacher"))
    assert len(named) > 40
    for game, exercise, stars in named:
        (choice,) = choose([game], [f"{game}:{exercise}"])
        assert len(stars) in (0, choice.exercise.level)


def test_each_topic_of_the_syllabus_has_exercises_and_their_lessons(page):
    mapped = [row for row in rows(page("teacher")) if "★" in row[-1]]
    assert all(any(topic in row[0] for row in mapped) for topic in SYLLABUS)
    for _, _, lessons, exercises in mapped:
        games = {cardkit.catalogue().find(game) for game in re.findall(r"`(\w+):", exercises)}
        assert set(re.findall(r"lessons/(.+?)\)", lessons)) == {game.lesson for game in games}


def test_the_course_has_ten_lessons_that_exist(page):
    course = [row for row in rows(page("teacher")) if row[0].isdigit()]
    assert [int(row[0]) for row in course] == list(range(1, 11))
    for row in course:
        assert (asset_folder("notebooks") / re.search(r"lessons/(.+)\)", row[2])[1]).exists()


@each_game
def test_the_rulings_name_each_house_rule_beside_its_rule(page, game):
    (section,) = (part for part in page("rulings").split("\n## ") if f"`{game.id}`" in part.partition("|")[0])
    rulebook, named = game.rules().rulebook, set()
    for numbers, _, _, options in rows(section)[1:]:
        cited = [rulebook.rule(number).number for number in re.findall(r"R\d+", numbers)]
        for option in re.findall(r"`(\w+)`", options):
            named.add(option)
            assert rulebook.options.fields()[option].rule in ("", *cited), option
    assert named >= set(rulebook.house_rules)


@each_game
def test_the_glossary_gives_titles_that_find_the_game(page, game):
    (row,) = (row for row in rows(page("glossary")) if row[-1] == f"`{game.id}`")
    assert game.title.en in row
    titles = re.findall(r"[\u4e00-\u9fff]+", " ".join(row))
    assert game.title.zh in titles
    assert {cardkit.catalogue().find(title).id for title in titles} == {game.id}


def test_every_page_has_a_twin():
    book = Path(__file__).parents[1] / "book"
    assert {page.name for page in book.glob("en/*.md")} == {page.name for page in book.glob("zh/*.md")}
