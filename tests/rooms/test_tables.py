"""Tables in the room: what a seat is sent, what it may do, and what is kept."""

import re
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

import cardkit
from cardkit.coach.opponent import advise
from cardkit.engine.match import Match
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.state import State
from cardkit.notation.cards import Card
from cardkit.notation.text import voice
from cardkit.rooms.visit import Sent
from tests.playing import IDS, clicks_for, rules_of
from tests.rooms.conftest import SECRET_SEED
from tests.rooms.helpers import Browser, House

CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")


def move_on(table, guests):
    state = table.state
    for click in clicks_for(state, advise(state, state.move_count).move):
        guests[state.turn].click(click)
    assert table.state.move_count == state.move_count + 1


def cards_in(view):
    return {voice().word(Card(code)) for code in re.findall(r"\b(?:10|[2-9AJQK])[SHDC]\b", str(view))}


@pytest.mark.parametrize("game", [game for game in IDS if rules_of(game).has_secrets])
def test_a_seat_is_sent_no_card_that_it_may_not_know(house, game, monkeypatch):
    """Every card named is one that it was told of, and its page is the same however the others lie."""
    news, real_news = {}, State.news

    def as_first_told(state, seat):
        if (state.move_count, seat) not in news:
            news[state.move_count, seat] = real_news(state, seat)
        return news[state.move_count, seat]

    monkeypatch.setattr(State, "news", as_first_told)
    table, guests = house.seat(game, rules_of(game).match_seats)
    projector = Browser(house, token=house.room.settings.projector_token)
    watched = {0: guests[0], None: projector}
    known = {seat: set() for seat in watched}
    for _ in range(24):
        state = table.state
        if table.saved.finished:
            break
        for seat, browser in watched.items():
            known[seat] |= cards_in(state.view(seat)) | set(CARD.findall(str(state.news(seat))))
            browser.look()
            assert set(CARD.findall("".join(browser.recording))) <= known[seat]
            table.state = replace(state, position=state.position.redealt(0, Shuffles(state.move_count)))
            assert browser.visit.screen.page().parts == browser.visit._parts
            table.state = state
        table.play(advise(state, state.move_count).move)
    assert all(str(SECRET_SEED) not in each for browser in watched.values() for each in browser.recording)


@pytest.mark.parametrize("game", IDS)
def test_a_finished_deal_goes_on_the_sheet_and_into_the_tally(house, game, tmp_path):
    house.guest("Ann")
    variant = rules_of(game).variant({"size": 5} if game == "go" else {})
    house.room.split(variant, "strategy")
    table = house.room.tables[1]
    first, single = table.state, variant.start(table.state.shuffles, match=False)
    while not table.saved.finished:
        table.play(advise(table.state, table.state.move_count).move)
    table.close()
    table.announce()
    house.wait()
    (deal,) = table.saved.finished
    sheet = cardkit.game(game).sheet(tmp_path / "sheets/table-1.json")
    assert sheet.totals == (
        table.state.position.rows[0] if isinstance(first.position, Match) else table.state.scores
    )
    assert not sheet.wrong_rows
    held = getattr(single.position, "hands", None)
    if held and game != "baohuang":  # in which 3s are bought at once
        assert sorted(map(sorted, deal.hands)) == sorted(map(sorted, held))
    house.host.press("Tally")
    assert (f"of {len(deal.hands)}. Exact: " in house.host.text()) == (game not in ("go", "junqi", "gops"))


def test_the_tally_has_the_exact_chance_of_the_event_chosen(house):
    table, guests = house.seat("cribbage", 2)
    while not table.saved.finished:
        move_on(table, guests)
    house.host.press("Tally")
    house.host.type("How many", "1")
    house.host.type("Rank", "5")
    fives = sum(any(card[0] == "5" for card in hand) for hand in table.saved.finished[0].hands)
    assert f"So far: {fives} of 2. Exact: 0.397." in house.host.text()  # 1 − C(48,6)/C(52,6)


def test_a_class_is_split_evenly_and_the_computer_fills_the_seats(house):
    for n in range(12):
        house.guest(f"Student {n}")
    house.host.press("Tables")
    house.host.press("Seat all 12 at random")
    assert Counter(len(table.people) for table in house.room.tables.values()) == {4: 3}
    house.wait()
    assert all(table.state.turn in table.people for table in house.room.tables.values())


def test_the_computer_takes_over_and_gives_the_seat_back(house):
    table, guests = house.seat("gops", 2)
    name = table.names[0]
    house.host.press(name)
    house.host.press(f"Computer for {name}")
    house.wait()
    assert table.state.move_count == 0
    house.host.press(name)
    house.wait()
    assert table.state.turn == 1
    move_on(table, guests)


def test_a_repeated_or_stale_message_does_nothing(house, tmp_path):
    table, guests = house.seat("gops", 2)
    revision = guests[0].visit.screen.table.revision
    tap = {"to": ["table"], "revision": revision, **clicks_for(table.state, table.state.legal_moves()[0])[0]}
    guests[0].send(**tap)
    move_on(table, guests)
    other = tap | clicks_for(table.state, table.state.legal_moves()[0])[0]
    guests[0].visit.hear(Sent(n=guests[0].n, message=other | {"revision": revision + 2}))
    guests[0].send(**other)
    again = House(tmp_path)
    Browser(again, token=guests[0].token).send(**other)
    assert table.state.move_count == again.room.tables[1].state.move_count == 2


@pytest.mark.parametrize(
    "message",
    [
        {"do": "undo", "to": ["table"]},
        {"do": "tick", "to": ["table"]},
        {"do": "start", "to": ["table"]},
        {"do": "save", "to": ["table", "saving"]},
        {"do": "toggle", "to": ["table"], "drawer": "setup"},
        {"do": "remove", "to": ["room"], "guest": 1},
        {"do": "resize", "to": ["table"], "width": 10**9},
        {"do": "language", "language": "xx"},
        {"do": ["tap"], "to": 3},
        {},
    ],
)
def test_what_the_page_does_not_offer_does_nothing(house, message):
    table, guests = house.seat("gops", 2)
    move_on(table, guests)
    before = guests[1].look()
    guests[1].send(**message)
    assert (guests[1].look(), table.state.move_count) == (before, 1)


def test_a_guest_cannot_move_out_of_turn(house):
    table, guests = house.seat("gops", 2)
    guests[1].click(clicks_for(table.state, table.state.legal_moves()[0])[0])
    assert table.state.move_count == 0


def test_a_move_that_cannot_be_saved_is_not_made(house):
    table, guests = house.seat("gops", 2)
    house.room.store._file.execute("pragma query_only = on")
    guests[0].click(clicks_for(table.state, table.state.legal_moves()[0])[0])
    assert table.state.move_count == 0
    assert "That was not saved" in guests[0].text()


def test_each_guest_has_their_own_language(house):
    _, guests = house.seat("gops", 2)
    guests[0].press("中文")
    assert "轮到你了" in guests[0].text()
    assert "轮到" not in guests[1].text()


def test_a_stored_room_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "room.sqlite3")) as store:
        store.executescript((Path(__file__).parents[1] / "stored/room-format-1.sql").read_text("utf-8"))
    house = House(tmp_path)
    assert house.room.tables[1].state.move_count == 3
    assert house.room.answers[1, 1].typed == {1: "1/2"}
    assert "Guest 0" in Browser(house, token=house.room.guests[1].token).text()
