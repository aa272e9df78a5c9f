"""The patience solver: the acceptance cases, and surveys beside the figures known for each game."""

import time
import tracemalloc

import cardkit
from tests.benchmarks.measure import Figure, ms
from tests.games.patience.helpers import PATIENCES
from tests.playing import rules_of
from tests.test_cases import ANSWERED, ask

# The game, its options, the deals surveyed, and the winnable share in percent that other solvers found.
SURVEYS = (
    ("seven_gates", {"preset": "standard"}, 200, (81.945, 81.945)),
    ("seven_gates", {}, 100, (95.3, 97.8)),
    ("crescent_moon", {}, 100, (83.5, 98.1)),
    ("pyramid", {}, 100, (62.7, 68.3)),
    ("pyramid", {"preset": "standard"}, 100, (6.0, 7.9)),
    ("smiling_rose", {}, 100, (11.5, 14.6)),
    ("smiling_rose", {"passes": 3}, 100, (42.3, 59.3)),
    ("four_flowers", {}, 100, (82.4, 83.8)),
    ("four_flowers", {"preset": "standard"}, 100, (42.3, 44.2)),
    ("royal_marriage", {}, 100, (98.59, 98.89)),
    ("royal_marriage", {"removal": "forced"}, 100, (37.3, 38.6)),
    ("eagle_wing", {}, 100, (5.64, 6.30)),
    ("eagle_wing", {"wing_building": True}, 100, (70.0, 76.0)),
)


def timed(work, *arguments):
    start = time.process_time()
    return work(*arguments), time.process_time() - start


def megabytes(work, *arguments):
    """The most that the work allocates at once."""
    tracemalloc.start()
    work(*arguments)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def solve_cases(game_id):
    """The referee keeps its last answer, so each pass asks the cases in turn."""
    cases = [case for case in ANSWERED if (case["game"], case["question"]) == (game_id, "solve")]
    slowest = max(timed(ask, case)[1] for case in cases)
    largest = max(megabytes(ask, case) for case in cases)
    work = f"`{game_id}`: the slowest and the largest of {len(cases)} `solve` cases"
    return Figure(work, f"{ms(slowest)}, {largest:.1f} MB", "5 s, 500 MB")


def spent_budget():
    game = cardkit.game("seven_gates", preset="standard")
    for state in map(game.deal, range(1, 100)):
        solution, duration = timed(game.solve, state)
        if solution.winnable is None:
            work = f"`standard` Klondike: a search that spends all {solution.nodes:,} nodes"
            return Figure(work, f"{ms(duration)}, {megabytes(game.solve, state):.0f} MB", "5 s, 500 MB")
    raise AssertionError("every deal was decided")


def surveyed(game_id, options, deals, known):
    survey, duration = timed(cardkit.game(game_id, **options).survey, deals)
    (tally,), (low, high) = survey.tallies, survey.interval
    rules = ", ".join(f"`{name}={value}`" for name, value in options.items()) or "`book`"
    agrees = 100 * low <= known[1] and known[0] <= 100 * high
    return Figure(
        f"`{game_id}`, {rules}: {deals} deals at {rules_of(game_id).solver.budget:,} nodes",
        f"{tally.winnable} won, {tally.unwinnable} lost, {tally.undecided} undecided: {low:.1%} to {high:.1%}; "
        f"the strategy won {tally.strategy_wins}; {ms(duration / deals)} a deal",
        f"75% decided; meets {' to '.join(dict.fromkeys(f'{end}%' for end in known))}"
        + ("" if agrees and tally.undecided <= deals / 4 else " (MISSED)"),
    )


def figures():
    yield from map(solve_cases, PATIENCES)
    yield spent_budget()
    for survey in SURVEYS:
        yield surveyed(*survey)
