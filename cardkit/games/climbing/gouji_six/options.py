"""六副够级: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook
from cardkit.forms.fields import Choice
from cardkit.games.climbing.gouji_engine import options
from cardkit.games.climbing.gouji_engine.law import BurnTribute, Law, PassRule
from cardkit.games.climbing.places import BASE
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text


class Options(options.GoujiOptions):
    room: Annotated[
        Literal["zaozhuang", "tengzhou"],
        Choice(
            Text("Room", "房间"),
            {
                "zaozhuang": Text("枣庄 (3s are ordinary)", "枣庄"),
                "tengzhou": Text("滕州 (3s go last)", "滕州"),
            },
            rule="R7",
        ),
    ] = "zaozhuang"
    threes: Annotated[
        Literal["all_last", "six_only"],
        Choice(
            Text("3s in 滕州", "滕州的 3"),
            {"all_last": Text("all 24", "24 张全用"), "six_only": Text("only six", "只留六张")},
            rule="R7",
        ),
    ] = "all_last"
    revolution: Annotated[
        Literal["automatic", "optional"],
        Choice(
            Text("Revolution", "革命"),
            {
                "automatic": Text("only with no 3, 2 or joker", "没有 3、2 和王时自动"),
                "optional": Text("also by choice, with no 2 or joker", "没有 2 和王也可自选"),
            },
            rule="R4",
        ),
    ] = "automatic"
    pass_rule: Annotated[PassRule, options.pass_entry("R9")] = "opposite"
    burn_last_set_free: Annotated[bool, options.last_set_entry("R12")] = False
    burn_tribute: Annotated[BurnTribute, options.burn_tribute_entry("R20")] = "success"
    team_tribute: Annotated[bool, options.team_tribute_entry("R20")] = True
    sweep_double: Annotated[bool, options.sweep_entry("R19")] = False
    deals: Annotated[int, options.DEALS] = 5
    base: Annotated[Number, BASE] = 1

    @property
    def law(self) -> Law:
        tengzhou = self.room == "tengzhou"
        return Law(
            self.room,
            self.pass_rule,
            self.burn_tribute,
            tengzhou and self.burn_last_set_free,
            self.team_tribute,
            self.sweep_double,
            six_threes=tengzhou and self.threes == "six_only",
            returns_all=not tengzhou,
            may_revolt=self.revolution == "optional",
        )


RULEBOOK = Rulebook.read(
    __package__,
    Options,
    {"standard": {"pass_rule": "loose", "revolution": "optional", "sweep_double": True}},
)
