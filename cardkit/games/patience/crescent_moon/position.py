"""A deal of 月牙, which is Klondike under this game's options."""

from __future__ import annotations

from cardkit.engine.shuffles import Shuffles
from cardkit.games.patience.crescent_moon.options import Options
from cardkit.games.patience.klondike import position as klondike
from cardkit.games.patience.klondike.position.placing import Citations, KlondikeRules, rules_of


def rules_for(options: Options) -> KlondikeRules:
    return rules_of(**dict(options), cites=Citations(taking_back="R2", hand="R6", redeal="R7"))


def deal(options: Options, shuffles: Shuffles) -> klondike.Klondike:
    return klondike.deal(rules_for(options), shuffles)
