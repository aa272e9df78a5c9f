"""Positions and answers for the trick games' tests."""

from dataclasses import replace

import cardkit
from cardkit.games.tricks.clues import Clues
from cardkit.notation.cards import read_cards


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
