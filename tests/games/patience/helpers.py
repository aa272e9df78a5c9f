"""The patience games, and ways to play them in a test."""

from functools import cache

import cardkit
from cardkit.engine.solver import Solver, completed, solving
from tests.playing import IDS, recorded_game, rules_of

PATIENCES = [game for game in IDS if rules_of(game).solver]


def plain_search(position, budget):
    """Every move in every position, with no shortcut."""
    return completed(solving(Solver(), position, budget))


def replayed(state, line):
    for move in line:
        state = state.play(str(move))
    return state


@cache
def won_game(game_id):
    """The end of a won deal: the recorded one if it is, else the solver's."""
    if (end := recorded_game(game_id)).winners:
        return end
    game = cardkit.game(game_id)
    start = game.winnable_deal(1)
    return replayed(start, game.solve(start).line)


def gestures(state, move, *, drag):
    """The messages by which a person makes the move at a table, with no hint. A drag is used only if it can be."""
    wanted = state.play(move)

    def makes_it(action):
        try:
            return bool(action.move) and state.play(action.move) == wanted
        except cardkit.IllegalMove:
            return False

    def scene(picked):
        return state.scene(state.turn, picked, acting=True)

    def last_click(picked):
        shown = scene(picked)
        clicks = [(target, {"do": "tap", "key": key}) for key, target in shown.targets().items()]
        clicks += [(button, {"do": "press", "index": index}) for index, button in enumerate(shown.buttons)]
        clicks.sort(key=lambda click: click[1].get("key") not in move.items)
        return next((click for action, click in clicks if makes_it(action)), None)

    sources = {key: target for key, target in scene(()).targets().items() if key in move.items}
    for key, source in sources.items() if drag else ():
        for onto, target in scene(source.picks).targets().items() if source.draggable else ():
            if onto != key and makes_it(target):
                return [{"do": "drag", "key": key, "onto": onto}]
    waiting = [((), [])]
    for picked, taps in waiting:
        if click := last_click(picked):
            return [*taps, click]
        for key, target in scene(picked).targets().items():
            if key in move.items and not target.move and len(target.picks) > len(picked):
                waiting.append((target.picks, [*taps, {"do": "tap", "key": key}]))
    return None
