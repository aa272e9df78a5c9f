"""A class tally and the drill marks outlast their widgets."""

import pytest

import cardkit
from cardkit.coach.questions import IsItLegal
from cardkit.ui import keeper
from cardkit.ui.classroom.tally import TallyBoard
from cardkit.ui.practice.drills import Drilling
from cardkit.ui.practice.exercises import Practice
from tests.pages import shown
from tests.playing import rules_of


def enter(board, trials, total):
    for field, text in (("trials", trials), ("total", total)):
        board.handle({"to": ["tally"], "do": "type", "field": field, "text": text})
    return board.handle({"to": ["tally"], "do": "enter"})


@pytest.mark.parametrize(
    "opened", [lambda: TallyBoard("1/6"), lambda: Practice(cardkit.catalogue().find("junqi").exercises())]
)
def test_a_tally_comes_back_with_what_each_of_two_widgets_entered(opened):
    one, other = opened(), opened()
    enter(one, "20", "3")
    enter(other, "20", "5")
    cardkit.set_language("zh")
    assert opened().tally.groups == [(20, 3), (20, 5)]
    assert TallyBoard("1/5").tally.groups == []


def test_a_new_tally_keeps_the_one_before():
    board = TallyBoard("1/6", [(30, 4)])
    enter(board, "20", "3")
    board.handle({"to": ["tally"], "do": "afresh"})
    enter(board, "10", "1")
    board = TallyBoard("1/6", [(30, 4)])
    assert board.tally.groups == [(10, 1)]
    board.handle({"to": ["tally"], "do": "resume"})
    assert (board.tally.groups, board.tally.earlier) == ([(30, 4), (20, 3)], [[(10, 1)]])


def test_a_tally_that_cannot_be_saved_says_so_and_stays_on_the_screen():
    keeper.FOLDER.write_text("in the way")
    board = TallyBoard("1/6")
    assert "was not saved" in shown(enter(board, "20", "3"))
    assert board.tally.groups == [(20, 3)]


def test_drill_marks_come_back_and_go_on():
    def opened():
        return Drilling(rules_of("top_jack").variant({}), 1)

    def answer_wrongly(widget):
        drill = widget.drills.drill
        widget.typed = "999"
        wrong = not drill.marked(True).is_right if isinstance(drill, IsItLegal) else None
        widget.handle({"do": "answer", "legal": wrong})
        widget.handle({"do": "next"})

    first = opened()
    answer_wrongly(first)
    second = opened()
    assert first.drills.weak
    assert (second.drills.weak, second.drills.answered) == (first.drills.weak, 1)
    for _ in range(4):
        answer_wrongly(second)
    second.handle({"do": "clear"})
    assert opened().drills.answered == 0
    second.handle({"do": "clear"})
    assert opened().drills.answered == 5
