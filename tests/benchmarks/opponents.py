"""The coach beside outside opponents and yardsticks, at its shipped budget.

The deals are numbered from 1, and all fitting used those from 1,000,000 on. `SHARE=0.1` in the environment plays
that share of them.
"""

import os
import time
from functools import partial
from itertools import combinations
from statistics import fmean

import cardkit
from cardkit.coach.opponent import advise
from cardkit.coach.spread import spread_of
from cardkit.engine.coaching import lead
from cardkit.games.hands import without
from cardkit.games.melds.cribbage.options import PACK
from cardkit.games.melds.cribbage.scoring.show import scorer
from cardkit.odds.simulation import wilson_interval
from tests.benchmarks import rivals

HEADER = (
    "Game",
    "Opponent or yardstick",
    "Played",
    "Result (95% interval)",
    "Target",
    "Reached",
    "Slowest move",
)
GNU_GO = ["/usr/games/gnugo", "--mode", "gtp", "--chinese-rules", "--level", "1", "--never-resign"]


def numbers(count):
    first = int(os.environ.get("FIRST", "1"))
    return range(first, first + max(round(count * float(os.environ.get("SHARE", "1"))), 2))


class Ours:
    """The computer, with the CPU time of its slowest move."""

    def __init__(self, level="strategy"):
        self.level, self.seed, self.slowest = level, 0, 0

    def __call__(self, state):
        start = time.process_time()
        move = advise(state, self.seed + state.move_count, self.level).move
        self.slowest = max(self.slowest, time.process_time() - start)
        return move

    def __str__(self):
        return f"{1000 * self.slowest:.0f} ms"


def played(state, player_of):
    """The end, or None if a player has no move that our rules allow."""
    while state and not state.is_over:
        move = player_of(state)(state)
        state = move and state.play(move)
    return state


def two_sides(state, ours, theirs, seats):
    return played(state, lambda state: ours if state.turn in seats else theirs)


def share(count, total):
    return "{:.1%} ({:.1%} to {:.1%})".format(count / total, *wilson_interval(count, total))


def mean(values):
    spread = spread_of(values)
    return "{:+.2f} ({:+.2f} to {:+.2f})".format(spread.mean, *spread.interval).replace("-", "−")


def verdict(is_reached):
    return "yes" if is_reached else "**no**"


def go(level, games):
    game, ours, leads = cardkit.game("go", size=9), Ours(level), []
    for number in numbers(games):
        ours.seed, seat = 1000 * number, number % 2
        with game.engine([*GNU_GO, "--seed", str(number)]) as engine:
            end = two_sides(game.deal(number), ours, lambda state: engine(state).move, [seat])
        black = float(end.variant.rules.coaching.estimate(end.position, 0))
        leads.append(-black if seat else black)
    losses = [-each for each in leads if each < 0]
    wins, lost_by = len(leads) - len(losses), fmean(losses or [0])
    yield (
        f"围棋 9×9, `{level}`",
        "GNU Go, level 1",
        f"{len(leads)} games",
        f"won {share(wins, len(leads))}; mean lead {mean(leads)}; the losses were by {lost_by:.1f}",
        "win 30%; losses by under 15",
        f"{verdict(wins >= 0.3 * len(leads))}; {verdict(lost_by < 15)}",
        str(ours),
    )


def gin_rummy():
    game = cardkit.game("gin_rummy", preset="standard")
    for name, rival, deals in [
        ("OpenSpiel's simple bot", rivals.SimpleGinBot, 400),
        ("RLCard's rule agent", rivals.RuleAgent, 100),
    ]:
        ours, starts = Ours(), [(game.deal(number), seat) for number in numbers(deals) for seat in (0, 1)]
        ends = [(two_sides(start, ours, rival(start), [seat]), seat) for start, seat in starts]
        # A deal in which the rival wants a move that our rules bar is counted as lost.
        results = [bool(end) and end.winners == (seat,) for end, seat in ends if not end or end.winners]
        wins, count = sum(results), len(results)
        result = f"won {share(wins, count)} of {count} decided"
        row = f"{len(starts) // 2} deals, both seats", result, "60%", verdict(wins >= 0.6 * count), str(ours)
        yield "Gin, `standard`", name, *row


def _discard_values(hand, total, sign):
    """By going through every starter and every two cards that the other might lay."""
    unseen, values = without(PACK, hand), {}
    for laid in combinations(hand, 2):
        show = fmean(total(without(hand, laid), starter) for starter in unseen)
        cribs = [(*laid, *others) for others in combinations(unseen, 2)]
        crib = fmean(
            [total(crib, starter, True) for crib in cribs for starter in unseen if starter not in crib]
        )
        values[laid] = show + sign * crib
    return values


def cribbage():
    game, ours, losses = cardkit.game("cribbage", preset="standard"), Ours(), []
    for number in numbers(20):
        state = game.deal(number)
        for sign in (-1, 1):
            move, total = ours(state), scorer(state.variant.options).total
            values = _discard_values(state.position.hands[state.turn], total, sign)
            losses.append(max(values.values()) - values[move.items])
            state = state.play(move)
    row = f"{len(losses)} hands", f"lost {mean(losses)} a hand", "under 0.1", verdict(fmean(losses) < 0.1)
    yield "Cribbage, `standard`", "The exact best discard", *row, str(ours)


def patience(title, yardstick, game_id, preset, deals, target):
    game, ours = cardkit.game(game_id, preset=preset), Ours()
    won = [played(game.deal(number), lambda state: ours).position.won for number in numbers(deals)]
    row = f"won {share(sum(won), len(won))}", f"{target:.0%}", verdict(fmean(won) >= target), str(ours)
    yield title, yardstick, f"{len(won):,} deals", *row


def against_the_old(game_id, deals):
    """Each deal is played twice, with the sides changed over. In 跑胡子 ours takes each of three seats in turn."""
    game, ours, gains = cardkit.game(game_id), Ours(), []
    with rivals.old_strategy() as old:
        for number in numbers(deals):
            start, leads = game.deal(number), []
            for seats in _sides(start):
                end = two_sides(start, ours, old, seats)
                leads.append(fmean(lead(end.scores, seat) for seat in seats))
            gains.append(fmean(leads))
    row = f"{len(gains)} deals, each side", f"led by {mean(gains)} a game", "above 0"
    clear = verdict(spread_of(gains).is_above(0))
    yield f"`{game_id}`", f"The strategy of {rivals.OLD_COMMIT}", *row, clear, str(ours)


def _sides(start):
    """保皇's camps are not known at the deal, so its sides are two seats and the other three."""
    if start.seats == 3:
        return [[0], [1], [2]]
    return [range(first, start.seats, 2) for first in (0, 1)]


CONTESTS = {
    "go": partial(go, "strategy", 300),
    "go_search": partial(go, "search", 100),
    "gin_rummy": gin_rummy,
    "cribbage": cribbage,
    "seven_gates": partial(
        patience, "Klondike, `standard`", "Bjarnason et al.: over 35%", "seven_gates", "standard", 1000, 0.4
    ),
    "smiling_rose": partial(
        patience, "含笑的玫瑰", "The solver, seeing all: 13%", "smiling_rose", "book", 2000, 0.05
    ),
} | {
    game_id: partial(against_the_old, game_id, deals)
    for game_id, deals in {
        "baohuang": 60,
        "gouji": 50,
        "gouji_six": 200,
        "paohuzi": 300,
        "junqi": 80,
        "top_jack": 400,
        "california_jack": 800,
        "piquet": 400,
        "pinochle": 150,
    }.items()
}


def rows(game_ids):
    return (row for game_id in game_ids or CONTESTS for row in CONTESTS[game_id]())
