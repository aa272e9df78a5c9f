"""One game in progress, and several screens on it."""

import asyncio

import pytest

import cardkit
from cardkit.ui.live import game as live_game
from tests.pages import buttons, press, send, shown, table_at, timer, type_in

GIN, GO = cardkit.game("gin_rummy"), cardkit.game("go", size=9)


def on_screen(widget, name=None):
    """What the widget last painted, without asking its presenter again."""
    return shown(type("Painted", (), {"parts": widget._parts}), name)


def test_each_viewer_has_its_own_seat_language_and_width():
    table = GIN.table(seed=7, people=[0, 1])
    screens = [table, table.viewer(1, language="zh")]
    watcher, mover = screens[1 - table.state.turn], screens[table.state.turn]
    send(screens[1].presenter, "resize", width=390)
    assert [screen.presenter.viewer.width for screen in screens] == [760, 390]
    assert [screen.presenter.viewer.seat for screen in screens] == [0, 1]
    assert not buttons(watcher.presenter.page(), "actions")

    press(mover.presenter, "不要" if mover is screens[1] else "Pass")
    assert table.state is screens[1].state
    assert table.state.move_count == 1
    assert ("refused" if watcher is table else "不要") in on_screen(watcher, "log")
    assert "Undo" in buttons(table.presenter.page())
    assert "撤销" in buttons(screens[1].presenter.page())
    assert cardkit.Text("yes", "是") == "yes"


def test_the_default_language_moves_only_those_who_chose_none():
    table = GO.table(seed=1)
    english = table.viewer(0, language="en")
    cardkit.set_language("zh")
    assert "撤销" in buttons(table.presenter.page())
    assert "Undo" in buttons(english.presenter.page())


def test_a_screen_shows_nothing_of_what_its_seat_cannot_see():
    state = GIN.deal(7)
    for seat in (0, 1):
        pages = [
            GIN.table(each, people=[0, 1]).viewer(seat).presenter.page()
            for each in (state, state.redeal(seat, 1))
        ]
        assert pages[0] == pages[1]


def test_an_onlooker_sees_no_hand_and_has_nothing_to_press():
    state = GIN.deal(7)
    pages = [GIN.table(each, people=[0, 1]).viewer().presenter.page() for each in (state, state.redeal(0, 1))]
    assert pages[0] == pages[1]
    assert not buttons(pages[0])
    assert "data-key" not in shown(pages[0])


def test_a_new_game_and_an_undo_reach_every_screen():
    table = GO.table(seed=1, people=[0, 1])
    other = table.viewer(1)
    send(table.presenter, "tap", key="E5")
    assert "E5" in on_screen(other, "log")
    send(table.presenter, "undo")
    assert "E5" not in on_screen(other, "log")
    type_in(table.presenter, "options", size="5")
    send(table.presenter, "start")
    assert other.state.variant.options.size == other.presenter.options.variant().options.size == 5


def test_the_computers_seat_has_no_screen():
    with pytest.raises(cardkit.CardkitError, match=r"people=\[0, 1\]"):
        GIN.table(seed=7).viewer(1)


def test_the_computer_moves_once_on_the_games_own_clock(monkeypatch):
    monkeypatch.setattr(live_game, "_PAUSE", 0)

    async def play():
        table = GO.table(seed=1)
        onlooker = table.viewer()
        assert not timer(send(table.presenter, "tap", key="E5"))
        send(onlooker.presenter, "resize", width=390)
        for _ in range(9):
            await asyncio.sleep(0)
        assert table.state.move_count == 2
        assert str(table.state.last_move) in on_screen(onlooker, "log")

    asyncio.run(play())


def test_an_undo_in_the_pause_stops_the_computers_move():
    table, alarms = table_at(GO.deal(1)), []
    table.live.clock = lambda seconds, then: alarms.append(then)
    for message in ({"do": "tap", "key": "E5"}, {"do": "undo"}, {"do": "tap", "key": "C3"}):
        table.handle(message)
    stale, fresh = alarms
    stale()
    assert table.state.move_count == 1
    fresh()
    assert table.state.move_count == 2


def test_a_strategy_function_takes_a_seat():
    def corner(view, moves):
        return "A1"

    table = GO.table(seed=1, strategy=corner).presenter
    assert "Computer: corner" in str(table.parts())
    send(table, "tap", key="E5")
    table.live.step()
    assert str(table.state.last_move) == "A1"
    send(table, "tap", key="F5")
    table.live.step()
    assert "The strategy corner played “A1”" in shown(table.page(), "said")
    assert "Ask again" in buttons(table.page())
