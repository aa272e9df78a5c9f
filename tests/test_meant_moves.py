"""The table plays only the moves that were meant, and keeps a deal's number to itself."""

import pytest

import cardkit
from cardkit.ui.parts import every
from tests.pages import shown, table_at


def message_of(table, label):
    return next(part["message"] for part in every(table.parts()) if part.get("label") == label)


def test_a_second_press_for_the_same_position_is_not_played():
    table = table_at(cardkit.game("gin_rummy").deal(7))
    cardkit.set_language("zh")
    decline = message_of(table, "不要")
    table.handle(decline)
    table.handle({"do": "skip"})
    state = table.state
    assert "没有算" in shown(table.handle(decline))
    assert table.state is state


@pytest.mark.parametrize("game", ["pyramid", "smiling_rose", "four_flowers", "royal_marriage"])
def test_a_group_goes_at_its_last_card_and_no_sooner(game):
    game = cardkit.game(game)
    groups = [
        (state, move)
        for seed in range(3)
        for state in game.play_out(game.deal(seed)).history()
        for move in state.legal_moves()[:3]
        if len(move.items) > 1
    ]
    assert groups
    for state, move in groups[:: len(groups) // 25 + 1]:
        table = table_at(state)
        for card in move.items:
            assert table.state is state
            table.handle({"do": "tap", "key": card})
        assert set(table.state.last_move.items) == set(move.items)


@pytest.mark.parametrize(
    ("game", "label"),
    [("go", "Resign"), ("junqi", "Resign"), ("baohuang", "Run away"), ("seven_gates", "Stop here")],
)
def test_giving_up_is_confirmed(game, label):
    table = table_at(cardkit.game(game).deal(1))
    for answer, is_over in (("Cancel", False), (f"Yes: {label}", True)):
        table.handle(message_of(table, label))
        table.handle(message_of(table, label))
        assert not table.state.is_over
        table.handle(message_of(table, answer))
        assert table.state.is_over == is_over


def test_a_tap_in_the_computers_pause_is_answered():
    table = table_at(cardkit.game("go", size=9).deal(1))
    table.handle({"do": "tap", "key": "E5"})
    assert "computer was moving" in shown(table.handle({"do": "tap", "key": "C3"}))
    assert table.state.move_count == 1


def test_a_deal_that_nobody_numbered_shows_its_number_only_at_the_end():
    game = cardkit.game("gin_rummy")
    state = game.deal()
    number = str(state.shuffles.seed)
    assert state.shuffles.seed > 2**64
    table, save = table_at(state), {"to": ["saving"], "do": "save"}
    assert number not in str(table.handle(save).parts)
    page = table.handle(save)
    assert number not in str(page.parts) + page.download.name
    assert number in shown(table_at(game.play_out(state)).page())
    table.seating.texts["seed"] = number
    table.handle({"do": "start"})
    assert table.state.history()[0] == state


def test_a_chosen_number_is_hidden_in_pass_and_play():
    state = cardkit.game("gin_rummy").deal(424242)
    assert "424242" in shown(table_at(state).page())
    assert "424242" not in str(table_at(state, [0, 1]).parts())


def test_a_table_refuses_another_games_state():
    with pytest.raises(cardkit.CardkitError, match="That is a game of"):
        cardkit.game("go").table(cardkit.game("gops").deal(1))
