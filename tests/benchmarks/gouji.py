"""The slowest opponent's move and the slowest click in a deal of 够级."""

from itertools import cycle

import cardkit
from tests.benchmarks.measure import Figure, ms, seconds
from tests.pages import table_at


def table_figures(game_id):
    game = cardkit.game(game_id)
    states = game.play_out(game.deal(1)).history()[:-1]
    slowest = max(seconds(lambda state=state: game.hint(state), 3) for state in states)
    yield Figure(f"`{game_id}`: the slowest opponent's move in a deal", ms(slowest), "200 ms")
    lead = next(state for state in states if state.view(None)["phase"] == "play")
    table, keys = table_at(lead, [lead.turn]), cycle(lead.scene(lead.turn, acting=True).targets())
    click = seconds(lambda: table.handle({"do": "tap", "key": next(keys)}))
    yield Figure(f"`{game_id}`: a tap on a full hand, redrawn", ms(click), "100 ms")


def figures():
    return table_figures("gouji")
