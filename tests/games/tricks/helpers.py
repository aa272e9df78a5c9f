"""Positions and answers for the trick games' tests."""

from dataclasses import replace

import pytest

import cardkit
from cardkit.games.tricks.position import Clues
from cardkit.notation.cards import read_cards
from cardkit.testing import check_game, played_out


def arranged(game, mine, theirs, stock="", **fields):
    """A state with these hands and this stock, and seat 0 on lead."""
    state = game.deal(1)
    hands = (read_cards(mine), read_cards(theirs))
    clues = tuple(Clues.none(len(hand)) for hand in hands)
    position = replace(state.position, hands=hands, clues=clues, stock=read_cards(stock), turn=0, **fields)
    return replace(state, position=position)


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def answer(game_id, exercise_id, **variant):
    """The exercise's answer in one of its listed variants, by default the first."""
    (exercise,) = (each for each in cardkit.catalogue().find(game_id).exercises() if each.id == exercise_id)
    wanted = {**exercise.variants[0], **variant}
    return exercise.problem(exercise.variants.index(wanted)).answer


def told(state, seat):
    """All that the seat is shown at this moment: its view, its news and the cards in its picture."""
    news = [text.values for text in state.news(seat)]
    codes = [repr(str(value)) for values in news for value in values.values() if isinstance(value, str)]
    view = {key: value for key, value in state.view(seat).items() if key != "clues"}
    known = [clues["known"].split() for clues in state.view(seat)["clues"]]
    return f"{view} {known} {codes} {state.scene(seat).parts}"


def first_held(hand, *duties):
    """The cards that meet the first of the duties that the hand can meet; with none, the whole hand."""
    return next((cards for duty in duties if (cards := list(filter(duty, hand)))), hand)


def assert_the_rest_is_refused(game, legal, tried, seed=1):
    """Throughout a deal, each move of `tried(view)` that `legal` leaves out is refused."""
    refused = 0
    for state in played_out(game.deal(seed), seed).history()[:-1]:
        for move in set(tried(state.view(state.turn))) - set(legal(state)):
            with pytest.raises(cardkit.IllegalMove):
                state.play(move)
            refused += 1
    assert refused


def assert_not_following_is_noticed(monkeypatch, tricks, game, legal):
    """With `tricks` letting any card answer a lead, the check fails."""
    monkeypatch.setattr(tricks, "duties", lambda self, lead: ())
    with pytest.raises(AssertionError, match="the moves are as stated"):
        check_game(game, legal=legal)
