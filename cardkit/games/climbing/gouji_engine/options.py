"""The options that both 够级 games have. Each game gives them its own rule numbers and defaults."""

from __future__ import annotations

from cardkit.forms.fields import Amount, Choice, Flag
from cardkit.forms.form import Form
from cardkit.games.climbing.gouji_engine.law import Law
from cardkit.notation.text import Text

DEALS = Amount(Text("Deals in a match", "比赛局数"), least=1, most=100, usual=(1, 3, 5, 10))


class GoujiOptions(Form):
    @property
    def law(self) -> Law:
        raise NotImplementedError


def pass_entry(rule: str) -> Choice:
    choices = {
        "binding": Text("binds for the round", "本轮不能再上"),
        "opposite": Text("binds, except against the 对头's 够级牌", "对头出够级牌时可再上"),
        "loose": Text("binds, except against the 对头's 够级牌 and in 乱缠", "对头出够级牌或乱缠时可再上"),
    }
    return Choice(Text("A pass", "过牌后"), choices, rule=rule)


def burn_tribute_entry(rule: str) -> Choice:
    choices = {
        "first_play": Text("once the first play holds", "第一手没被压就有"),
        "success": Text("only for a finished burn", "烧成功才有"),
    }
    return Choice(Text("烧贡 is earned", "烧贡"), choices, rule=rule)


def last_set_entry(rule: str) -> Flag:
    return Flag(Text("A burner's set before the 3 needs no joker", "烧牌时 3 前面那手不用挂王"), rule=rule)


def team_tribute_entry(rule: str) -> Flag:
    return Flag(Text("Tribute between partners", "联邦之间也进贡"), rule=rule)


def sweep_entry(rule: str) -> Flag:
    return Flag(Text("A sweep is doubled", "圈三户翻倍"), rule=rule)
