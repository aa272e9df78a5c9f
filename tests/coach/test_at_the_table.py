"""The coach's aids at a table, without a browser."""

import json
from functools import partial

import cardkit
from cardkit.coach.opponent import Computer
from cardkit.coach.review import Reviewer
from cardkit.engine.position import Advice
from cardkit.engine.programs import Engine
from cardkit.ui.parts import every
from cardkit.ui.table.tools import review as review_tool
from tests.pages import table_at

GAME = cardkit.game("gops", cards=4)
NAME = "<img src=x>"


def settled(table):
    """The page once no timer is left on it."""
    page = table.page()
    while timer := next((part for part in every(page.parts) if part["kind"] == "timer"), None):
        page = table.handle(timer["message"])
    return page


def press(table, label):
    table.handle(next(part for part in every(table.parts()) if part.get("label") == label)["message"])


def played_badly(**options):
    """It bids its best cards for the worst prizes."""
    table = table_at(GAME.deal(1), **options)
    while not table.state.is_over:
        table.live.play(GAME.hint(table.state, level="search").choices[-1].move)
        settled(table)
    return table


def test_comparing_moves_shows_the_search_and_picks_up_its_move():
    table = table_at(cardkit.game("gops", cards=6).deal(1))
    press(table, "Compare moves")
    assert "Playing the moves out" in table.notice
    settled(table)
    hint = cardkit.game("gops").hint(table.state, level="search")
    assert hint.html() in table.notice
    assert table.picked == hint.move.items


def test_the_level_is_changed_in_play_and_kept_for_a_new_game():
    table = table_at(GAME.deal(1))
    (chooser,) = (part for part in every(table.parts()) if part["name"] == "level")
    table.handle(chooser["message"] | {"text": chooser["choices"][2][1]})
    table.handle({"do": "start"})
    assert table.live.opponent == Computer("search")
    assert "level" not in [part["name"] for part in every(table_at(GAME.deal(1), [0, 1]).parts())]


def test_the_search_is_offered_only_where_it_is_stronger_or_was_asked_for():
    def levels(table):
        (chooser,) = (part for part in every(table.parts()) if part["name"] == "level")
        return [label for label, _ in chooser["choices"]]

    deal = cardkit.game("top_jack").deal(1)
    assert levels(table_at(deal)) == ["Computer: Beginner", "Computer: Strategy"]
    assert levels(table_at(deal, opponent=Computer("search")))[-1] == "Computer: Search"


def test_any_callable_is_an_opponent_and_a_slow_one_is_skipped_a_move_at_a_time():
    table = table_at(
        GAME.deal(1), [], opponent=lambda state: Advice(state.legal_moves()[0], cardkit.Text("a", "甲"))
    )
    press(table, "Skip ahead")
    assert table.state.move_count == 0
    assert table.parts()[-1]["milliseconds"] == 1
    settled(table)
    assert table.state.view(None)["bids"][1] == ["AC", "2C", "3C", "4C"]


def test_a_review_shows_progress_and_goes_back_to_a_mistake():
    table = played_badly(names=[NAME])
    end = table.state
    press(table, "Review")
    assert "<progress" in json.dumps(table.parts())
    assert NAME not in json.dumps([part for part in settled(table).parts if part["name"] == "review"])
    press(table, "Try again from here")
    mistake = table.tools["review"].review.mistakes[0]
    assert (table.state, table.viewer.may_act) == (mistake.state, True)
    press(table, "Redo")
    assert table.state is end
    assert "Try again from here" in json.dumps(table.parts())
    table.handle({"do": "start"})
    assert "Try again from here" not in json.dumps(table.parts())


def test_the_end_of_a_match_is_reviewed_whole_and_goes_back_to_an_earlier_deal(monkeypatch):
    game = cardkit.game("top_jack", target=100)
    monkeypatch.setattr(review_tool, "Reviewer", partial(Reviewer, effort=0.15))
    table = table_at(game.play_out(game.match(1), level="beginner"))
    press(table, "Review")
    assert "It covers 2 deals" in json.dumps(settled(table).parts)
    press(table, "Try again from here")
    assert table.state.position.rows == ()


def test_a_review_asks_an_installed_engine_and_spares_the_moves_that_it_would_play(monkeypatch):
    game = cardkit.game("go", size=5)
    end = game.deal().play("A1").play("C3").play("E1").play("C2").play("resign")
    following = {state.move_count - 1: state.last_move for state in end.history()}

    class Agreeing(Engine):
        def __call__(self, state):
            return Advice(following[state.move_count], cardkit.Text("Mine.", "我的。"))

        def close(self):
            pass

    def reviewed_with(*engines):
        monkeypatch.setitem(vars(end.variant.rules.engines), "installed", lambda: engines)
        return game.review(end, 0)

    assert reviewed_with().mistakes
    assert reviewed_with(Agreeing()).mistakes == []
    assert reviewed_with(game.engine(["no-such-engine"]), Agreeing()).mistakes == []
