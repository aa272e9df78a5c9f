"""The table's and the desk's own behaviour."""

import json

import pytest

import cardkit
from cardkit.engine.shuffles import Shuffles
from cardkit.ui.desk.desk import Desk
from tests import toy
from tests.pages import buttons, press, send, shown, table_at, timer, type_in
from tests.playing import next_clicks, rules_of

BAOHUANG, GO = cardkit.game("保皇"), cardkit.game("go", size=9)
A_DEAL = BAOHUANG.play_out(BAOHUANG.deal(7)).history()


def first_lead():
    return next(state for state in A_DEAL if state.view(None)["phase"] == "play")


def test_a_refusal_gives_its_rule_and_changes_nothing():
    table = table_at(first_lead())
    send(table, "tap", key=table.state.view(0)["hand"][0] + "#1")
    page = send(table, "press", index=0)
    assert "Refused (R13)" in shown(page, "said")
    assert table.state is first_lead()


def test_undo_returns_to_the_persons_last_choice_and_redo_comes_back():
    table = table_at(GO.deal(1))
    start = table.state
    assert timer(send(table, "tap", key="E5"))
    assert not timer(send(table, "tick"))
    answered = table.state
    assert not buttons(send(table, "undo"))["Undo"]
    assert table.state is start
    send(table, "redo")
    assert table.state is answered


def test_a_tap_meant_for_an_earlier_picture_is_dropped():
    table = table_at(GO.deal(1), people=[0, 1])
    for key in ("E5", "C3"):
        send(table, "tap", key=key, revision=0)
    assert table.state.move_count == 1


def test_the_page_is_the_same_whatever_the_hidden_cards_are():
    for state in A_DEAL[5:60:6]:
        pages = [
            table_at(each, people=[state.turn]).page()
            for each in (state.redeal(state.turn, 1), state.redeal(state.turn, 2))
        ]
        assert pages[0] == pages[1] or state.position.is_formality()


def test_pass_and_play_asks_every_seat_about_the_guard_behind_a_curtain():
    table = table_at(A_DEAL[1], people=range(5))
    asked = []
    while table.state.view(None)["phase"] == "guard":
        assert "data-key" not in shown(table.page())
        assert table.viewer.seat is None
        asked.append(table.state.turn)
        press(table, "Show my cards")
        press(table, "Show nothing")
    assert asked == [0, 1, 2, 3, 4]


def test_saving_in_mid_deal_warns_first_and_the_file_opens_again():
    table = table_at(first_lead(), names=["甲"])
    warning = press(table, "Save")
    assert warning.download is None
    assert "everybody&#x27;s cards" in shown(warning, "said")
    text = press(table, "Save").download.data.decode()
    assert press(table, "Hint").download is None

    other = table_at(BAOHUANG.deal(1))
    before = other.state
    assert "cut short" in shown(
        send(other, "load", "saving", name="x.json", data=text.encode()[:500]), "said"
    )
    assert "not a seat" in shown(
        send(
            other,
            "load",
            "saving",
            name="x.json",
            data=json.dumps(json.loads(text) | {"people": [9]}).encode(),
        ),
        "said",
    )
    assert other.state is before
    send(other, "load", "saving", name="x.json", data=text.encode())
    assert (other.state, other.viewer.names[0]) == (table.state, "甲")


def test_a_new_game_takes_its_options_and_a_bad_one_keeps_the_old_game():
    table = table_at(GO.deal(1))
    before = table.state
    type_in(table, "options", size="７", handicap="2")
    assert "R11" in shown(send(table, "start"), "said")
    assert table.state is before
    type_in(table, "options", size="13")
    type_in(table, "seating", people="2", seed="42")
    assert "Deal number 42" in shown(send(table, "start"), "log")
    assert "".join(table.state.view(1)["board"]).count("X") == 2


def test_a_match_waits_between_deals_and_shows_the_totals():
    game = cardkit.game("保皇", deals=2)
    table = table_at(game.match(7), people=[])
    page = send(table, "skip")
    assert list(buttons(page, "actions")) == ["Next deal"]
    assert "Total" in shown(page, "results")
    send(table, "press", index=0)
    assert "The match goes to" in shown(send(table, "skip"), "results")


def test_two_people_take_turns_at_a_game_for_one():
    table = table_at(toy.RULES.variant({}).start(Shuffles(1), match=True), people=[0, 1])
    players = []
    while not table.state.is_over:
        if table.live.between_deals:
            table.handle(*next_clicks(table))
        players.append((table.state.position.number, table.state.turn))
        one, other = table.state.legal_moves()[0].items
        send(table, "drag", key=one, onto=other)
    assert sorted(set(players)) == [(1, 0), (2, 1), (3, 0), (4, 1)]
    assert list(table.state.scores) == [sum(player == person for _, player in players) for person in (0, 1)]


@pytest.mark.parametrize(
    "out", ["1 2 4 3", "1243", "１，２，４，３", "甲、乙、丁、丙", "1号 2号 4号 3号", "甲乙丁丙"]
)
def test_seats_are_typed_by_name_or_from_one(out):
    desk = Desk(rules_of("baohuang").variant({}), names=["甲", "乙", "丙", "丁", "戊"])
    type_in(desk, "facts", out=out)
    assert desk.verdict().facts.out == (0, 1, 3, 2)


def test_clearing_the_desk_keeps_names_and_house_rules():
    desk = Desk(rules_of("baohuang").variant({}))
    type_in(desk, "players", names="Ann Lee, Bo")
    assert "+4" in shown(send(desk, "preset", "options", name="standard"), "answer")
    assert "Still needed: Emperor" in shown(send(desk, "clear"), "answer")
    page = type_in(desk, "facts", emperor="ann lee", guard="Bo", out="1 2")
    assert desk.verdict().result.scores == (12, 6, -6, -6, -6)
    assert "Ann Lee" in shown(page, "answer")


@pytest.mark.parametrize("game_id", ["top_jack", "california_jack", "pinochle"])
def test_a_hint_marks_the_card_to_lead(game_id):
    state = cardkit.game(game_id).deal(3)
    table = table_at(state, [state.turn])
    before = shown(table.page(), "felt")
    assert shown(press(table, "Hint"), "felt") != before


def test_skip_ahead_is_offered_only_where_there_is_somebody_to_wait_for():
    assert "Skip ahead" in buttons(table_at(GO.deal(1)).page())
    assert "Skip ahead" not in buttons(table_at(GO.deal(1), [0, 1]).page())


def test_a_game_for_one_does_not_ask_who_plays():
    table = table_at(cardkit.game("eagle_wing").deal(1))
    assert "Played by people" not in shown(press(table, "New game…"))
    press(table, "Start")
    assert table.viewer.may_act
