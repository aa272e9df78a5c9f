"""Each game's strategy against random play: one seat plays it, in turn, and the others choose at random."""

import time
from random import Random

import cardkit
from cardkit.odds.simulation import mean_interval, wilson_interval
from tests.benchmarks.measure import ms
from tests.playing import IDS

GAMES = 500
FEWER_GAMES = {"go": 50}  # each random pass makes it judge life and death, which is slow
OPTIONS = {"go": {"size": 9}}
HEADER = ("Game", "Deals", "Won", "Lead over the other seats' mean, a deal", "Slowest move")


def contest(game_id):
    game = cardkit.game(game_id, **OPTIONS.get(game_id, {}))
    games = FEWER_GAMES.get(game_id, GAMES)
    wins, leads, slowest = 0, [], 0
    for seed in range(games):
        state, generator = game.deal(seed), Random(seed)
        seat = seed % state.seats
        while not state.is_over:
            start = time.process_time()
            move = (
                game.hint(state, seed).move if state.turn == seat else generator.choice(state.legal_moves())
            )
            slowest = max(slowest, time.process_time() - start)
            state = state.play(move)
        scores = state.scores
        wins += seat in state.winners
        leads.append(float(scores[seat] - (sum(scores) - scores[seat]) / (state.seats - 1)))
    won = "{:.0%} ({:.0%} to {:.0%})".format(wins / games, *wilson_interval(wins, games))
    lead = "{:+.2f} ({:+.2f} to {:+.2f})".format(
        sum(leads) / games, *mean_interval(sum(leads), sum(x * x for x in leads), games)
    )
    return f"`{game_id}`", str(games), won, lead, ms(slowest)


def rows(game_ids):
    return map(contest, game_ids or IDS)
