"""The ladder: each level against the one below, on the same deals from every seat.

`SHARE=0.1` in the environment plays that share of the deals.
"""

import os
import time
from typing import NamedTuple

import cardkit
from cardkit.coach.playouts import coaching_of
from cardkit.coach.tournament import Tournament, rounds
from tests.playing import IDS

HEADER = (
    "Game",
    "Deals",
    "Strategy over beginner",
    "Deals",
    "Search's budget",
    "Search over strategy",
    "Clear gain",
    "CPU",
)


class Rungs(NamedTuple):
    """The deals for each contest."""

    strategy: int = 100
    search: int = 20
    options: dict = {}  # noqa: RUF012


SIZES = {
    "baohuang": Rungs(50, 22),
    "go": Rungs(16, 32, {"size": 9}),
    "cribbage": Rungs(60, 53),
    "gin_rummy": Rungs(150, 76),
    "gops": Rungs(150, 29),
    "top_jack": Rungs(100, 77),
    "california_jack": Rungs(80, 34),
    "piquet": Rungs(60, 102),
    "pinochle": Rungs(40, 42),
    "gouji": Rungs(60, 24),
    "gouji_six": Rungs(45, 28),
    "paohuzi": Rungs(50, 66),
    "crescent_moon": Rungs(250, 58),
    "four_flowers": Rungs(1200, 119),
    "royal_marriage": Rungs(150, 12),
    "seven_gates": Rungs(150, 58),
    "pyramid": Rungs(600, 125),
    "smiling_rose": Rungs(800, 324),
    "eagle_wing": Rungs(800, 485),
    "junqi": Rungs(14, 12),
}


def contest(variant, levels, deals):
    """The deals played, the better level's gain with its interval, and whether that is clear of zero."""
    deals = max(round(deals * float(os.environ.get("SHARE", 1))), 2)
    result = Tournament(levels, tuple(rounds(variant, levels, range(1, deals + 1))))
    won = "won {:.0%} to {:.0%}".format(*result.won)
    lead = "{:+.2f} ({:+.2f} to {:+.2f})".format(result.lead.mean, *result.lead.interval)
    if variant.rules.seats > 1:
        return str(deals), f"{lead}; {won}".replace("-", "−"), result.lead.is_above(0)
    wins = result.lead_in_wins
    gain = "{:+.0%} ({:+.0%} to {:+.0%})".format(wins.mean, *wins.interval)
    return str(deals), f"{won}: {gain}; score {lead}".replace("-", "−"), wins.is_above(0)


def ladder(game_id):
    size, start = SIZES.get(game_id, Rungs()), time.process_time()
    variant = cardkit.catalogue().find(game_id).rules().variant(size.options)
    *lower, strategy_gains = contest(variant, ("strategy", "beginner"), size.strategy)
    deals, upper, search_gains = contest(variant, ("search", "strategy"), size.search)
    budget = coaching_of(variant).budget
    clear = ["strategy"] * strategy_gains + ["search"] * search_gains
    return (
        " ".join([f"`{game_id}`", *(f"{name}={value}" for name, value in size.options.items())]),
        *lower,
        deals,
        f"{budget:,}",
        upper,
        ", ".join(clear) or "neither",
        f"{time.process_time() - start:.0f} s",
    )


def rows(game_ids):
    return map(ladder, game_ids or IDS)
