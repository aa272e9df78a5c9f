"""山东够级: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook
from cardkit.forms.fields import Choice, Flag
from cardkit.games.climbing.gouji_engine import options
from cardkit.games.climbing.gouji_engine.law import BurnTribute, Law, PassRule
from cardkit.games.climbing.places import BASE
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text


class Options(options.GoujiOptions):
    melee_at: Annotated[
        Literal[4, 5],
        Choice(
            Text("乱缠 begins with", "乱缠"),
            {4: Text("four seats in", "四户"), 5: Text("five seats in", "五户")},
            rule="R10",
        ),
    ] = 4
    pass_rule: Annotated[PassRule, options.pass_entry("R14")] = "binding"
    burn_last_set_free: Annotated[bool, options.last_set_entry("R17")] = False
    burn_tribute: Annotated[BurnTribute, options.burn_tribute_entry("R24")] = "first_play"
    qing_tribute: Annotated[
        Literal["stifle", "sweep"],
        Choice(
            Text("清贡 is paid for", "清贡"),
            {"stifle": Text("being caught", "被闷的人进"), "sweep": Text("a sweep", "被圈三户的一方进")},
            rule="R24",
        ),
    ] = "stifle"
    returns: Annotated[
        Literal["all", "place_only"],
        Choice(
            Text("Tribute returned", "还贡"),
            {"all": Text("every kind", "各种贡都还"), "place_only": Text("only 拉贡", "只还拉贡")},
            rule="R26",
        ),
    ] = "all"
    open_in_melee: Annotated[bool, Flag(Text("Opening in 乱缠", "乱缠时可以开点"), rule="R19")] = True
    team_tribute: Annotated[bool, options.team_tribute_entry("R24")] = True
    sweep_double: Annotated[bool, options.sweep_entry("R23")] = False
    deals: Annotated[int, options.DEALS] = 5
    base: Annotated[Number, BASE] = 1

    @property
    def law(self) -> Law:
        return Law(
            "shandong",
            self.pass_rule,
            self.burn_tribute,
            self.burn_last_set_free,
            self.team_tribute,
            self.sweep_double,
            six_threes=True,
            returns_all=self.returns == "all",
            melee_at=self.melee_at,
            open_in_melee=self.open_in_melee,
            sweep_tribute=self.qing_tribute == "sweep",
        )


RULEBOOK = Rulebook.read(
    __package__,
    Options,
    {
        "standard": {
            "pass_rule": "loose",
            "burn_tribute": "success",
            "returns": "place_only",
            "sweep_double": True,
        }
    },
)
