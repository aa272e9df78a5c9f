"""军棋翻翻棋's legal moves, its opponent and its table, at the busiest moment of a game."""

import cardkit
from tests.benchmarks.measure import Figure, ms, seconds
from tests.pages import table_at


def figures():
    game = cardkit.game("junqi")
    states = [state for seed in range(5) for state in game.play_out(game.deal(seed), seed).history()]
    busiest = max(states, key=lambda state: len(state.legal_moves()))
    choices = len(busiest.legal_moves())
    yield Figure(f"List the {choices} moves of a 军棋 position", ms(seconds(busiest.legal_moves)))
    yield Figure("Choose among them", ms(seconds(lambda: game.hint(busiest))), "200 ms")
    table = table_at(busiest, [0, 1])
    tap = {"do": "tap", "key": str(busiest.legal_moves()[-1]).partition("-")[0]}
    yield Figure("Pick up a 军棋 piece and redraw", ms(seconds(lambda: table.handle(tap))), "100 ms")
