"""A deal of 红黑七关, which is Klondike under this game's options."""

from __future__ import annotations

from cardkit.engine.shuffles import Shuffles
from cardkit.games.patience.klondike import position as klondike
from cardkit.games.patience.klondike.position.placing import KlondikeRules, rules_of
from cardkit.games.patience.seven_gates.options import Options


def rules_for(options: Options) -> KlondikeRules:
    return rules_of(
        options.draw, options.passes, options.spaces, options.worry_back, options.part_runs, options.build
    )


def deal(options: Options, shuffles: Shuffles) -> klondike.Klondike:
    return klondike.deal(rules_for(options), shuffles)
