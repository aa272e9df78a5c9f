"""够级 with four packs and with six: the seats, the packs, the options and the rulebooks."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice, flag
from cardkit.forms.fields import Amount, Choice, Flag
from cardkit.forms.form import Form
from cardkit.games.climbing.options import BASE, PLAIN_RANKS
from cardkit.games.hands import Hand
from cardkit.notation.cards import BIG_JOKER, EAGLE, SMALL_JOKER, Card, read_cards
from cardkit.notation.numbers import Number
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text

SEATS = 6
TWO, THREE, FOUR = Card("2"), Card("3"), Card("4")
JOKERS = (SMALL_JOKER, BIG_JOKER, EAGLE)
MONEY = (TWO, *JOKERS)  # what is attached to sets, buys a 3, and pays tribute

Room = Literal["shandong", "zaozhuang", "tengzhou"]
PassRule = Literal["binding", "opposite", "loose"]
BurnTribute = Literal["first_play", "success"]

_BARE_RANKS = {"shandong": (THREE, FOUR), "tengzhou": (THREE,), "zaozhuang": ()}
_RULE_NUMBERS = {  # with four packs, and with six
    "declare": (2, 2),
    "buy": (4, 3),
    "revolt": (1, 4),
    "set": (7, 7),
    "compare": (8, 7),
    "gouji": (9, 8),
    "melee": (10, 11),
    "head": (11, 10),
    "lead": (12, 9),
    "turn": (13, 9),
    "guarded": (13, 10),
    "pass": (14, 9),
    "yield": (15, 9),
    "round": (16, 11),
    "burn": (17, 12),
    "unburn": (18, 12),
    "open": (19, 13),
    "keep_head": (11, 14),
    "last_word": (11, 15),
    "stifle": (20, 16),
    "end": (22, 17),
    "dropped": (21, 18),
    "places": (22, 18),
    "score": (23, 19),
    "tribute": (24, 20),
    "stock": (25, 20),
    "return": (26, 21),
}


@dataclass(frozen=True)
class TableRules:
    """Every switch on which the two games and their tables differ. The options of either game give one."""

    room: Room
    pass_rule: PassRule
    burn_tribute: BurnTribute
    last_set_free: bool
    team_tribute: bool
    sweep_double: bool
    six_threes: bool
    returns_all: bool
    melee_at: int = 4
    open_in_melee: bool = True
    sweep_tribute: bool = False
    may_revolt: bool = False
    eagles: bool = False
    may_match: Hand = ()  # the jokers that need only equal their counterparts

    @cached_property
    def six_packs(self) -> bool:
        return self.room != "shandong"

    @cached_property
    def threes_last(self) -> bool:
        return self.room != "zaozhuang"

    @cached_property
    def bare_ranks(self) -> Hand:
        """The lowest ranks, which take no 2 or joker, and are never returned as tribute with four packs."""
        return _BARE_RANKS[self.room]

    @property
    def pack(self) -> Pack:
        return _pack(self.six_packs, self.six_threes, self.eagles)

    def rule(self, topic: str) -> str:
        return f"R{_RULE_NUMBERS[topic][self.six_packs]}"


def read_ranks(cards: str | Iterable[str]) -> Hand:
    """Suits never matter in 够级, so they may be typed, and are dropped."""
    return tuple(Card(card.rank) if card.suit else card for card in read_cards(cards))


@cache
def _pack(six_packs: bool, six_threes: bool, eagles: bool) -> Pack:
    packs = 6 if six_packs else 4
    counts = dict.fromkeys(PLAIN_RANKS, 4 * packs) | {str(joker): packs for joker in JOKERS[: 2 + eagles]}
    return Pack(
        counts | ({"3": SEATS} if six_threes else {}) | ({} if six_packs else {"4": SEATS}), read_ranks
    )


def opposite(seat: int) -> int:
    """The seat's 对头."""
    return (seat + 3) % SEATS


def are_partners(one: int, other: int) -> bool:
    return one % 2 == other % 2


@cache
def seats_from(first: int) -> tuple[int, ...]:
    return tuple((first + step) % SEATS for step in range(SEATS))


@cache
def burn_order(owner: int) -> tuple[int, ...]:
    """Who has the first claim to burn the owner's play: the partners, then the neighbours."""
    return tuple((owner + step) % SEATS for step in (2, 4, 1, 5))


# The options that both games have. Each game gives them its own rule numbers and defaults.
_DEALS = Amount(Text("Deals in a match", "比赛局数"), least=1, most=100, usual=(1, 3, 5, 10))


def _pass_rule(rule: str) -> Choice:
    choices = {
        "binding": Text("binds for the round", "本轮不能再上"),
        "opposite": Text("binds, except against the 对头's 够级牌", "对头出够级牌时可再上"),
        "loose": Text("binds, except against the 对头's 够级牌 and in 乱缠", "对头出够级牌或乱缠时可再上"),
    }
    return Choice(Text("A pass", "过牌后"), choices, rule=rule)


def _burn_tribute(rule: str) -> Choice:
    choices = {
        "first_play": Text("once the first play holds", "第一手没被压就有"),
        "success": Text("only for a finished burn", "烧成功才有"),
    }
    return Choice(Text("烧贡 is earned", "烧贡"), choices, rule=rule)


def _last_set_free(rule: str) -> Flag:
    return Flag(Text("A burner's set before the 3 needs no joker", "烧牌时 3 前面那手不用挂王"), rule=rule)


def _team_tribute(rule: str) -> Flag:
    return Flag(Text("Tribute between partners", "联邦之间也进贡"), rule=rule)


def _sweep_double(rule: str) -> Flag:
    return Flag(Text("A sweep is doubled", "圈三户翻倍"), rule=rule)


class FourPackOptions(Form):
    melee_at: Literal[4, 5] = choice(
        "R10",
        Text("乱缠 begins with", "乱缠"),
        {4: Text("four seats in", "四户"), 5: Text("five seats in", "五户")},
    )
    pass_rule: Annotated[PassRule, _pass_rule("R14")] = "binding"
    burn_last_set_free: Annotated[bool, _last_set_free("R17")] = False
    burn_tribute: Annotated[BurnTribute, _burn_tribute("R24")] = "first_play"
    qing_tribute: Literal["stifle", "sweep"] = choice(
        "R24",
        Text("清贡 is paid for", "清贡"),
        {"stifle": Text("being caught", "被闷的人进"), "sweep": Text("a sweep", "被圈三户的一方进")},
    )
    returns: Literal["all", "place_only"] = choice(
        "R26",
        Text("Tribute returned", "还贡"),
        {"all": Text("every kind", "各种贡都还"), "place_only": Text("only 拉贡", "只还拉贡")},
    )
    open_in_melee: bool = flag("R19", Text("Opening in 乱缠", "乱缠时可以开点"), default=True)
    team_tribute: Annotated[bool, _team_tribute("R24")] = True
    sweep_double: Annotated[bool, _sweep_double("R23")] = False
    deals: Annotated[int, _DEALS] = 5
    base: Annotated[Number, BASE] = 1

    @property
    def rules(self) -> TableRules:
        return TableRules(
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


class SixPackOptions(Form):
    room: Literal["zaozhuang", "tengzhou"] = choice(
        "R7",
        Text("Room", "房间"),
        {"zaozhuang": Text("枣庄 (3s are ordinary)", "枣庄"), "tengzhou": Text("滕州 (3s go last)", "滕州")},
    )
    threes: Literal["all_last", "six_only"] = choice(
        "R7",
        Text("3s in 滕州", "滕州的 3"),
        {"all_last": Text("all 24", "24 张全用"), "six_only": Text("only six", "只留六张")},
    )
    eagles: bool = flag("R2", Text("Six 鹰, above 大王", "加六张鹰，比大王大"))
    equal_jokers: Literal["never", "small", "any"] = choice(
        "R7",
        Text("A joker may be matched by its equal", "挂的王可以用同样的王顶"),
        {
            "never": Text("never", "不可以"),
            "small": Text("only 小王", "只有小王可以"),
            "any": Text("any joker", "都可以"),
        },
    )
    revolution: Literal["automatic", "optional"] = choice(
        "R4",
        Text("Revolution", "革命"),
        {
            "automatic": Text("only with no 3, 2 or joker", "没有 3、2 和王时自动"),
            "optional": Text("also by choice, with no 2 or joker", "没有 2 和王也可自选"),
        },
    )
    pass_rule: Annotated[PassRule, _pass_rule("R9")] = "opposite"
    burn_last_set_free: Annotated[bool, _last_set_free("R12")] = False
    burn_tribute: Annotated[BurnTribute, _burn_tribute("R20")] = "success"
    team_tribute: Annotated[bool, _team_tribute("R20")] = True
    sweep_double: Annotated[bool, _sweep_double("R19")] = False
    deals: Annotated[int, _DEALS] = 5
    base: Annotated[Number, BASE] = 1

    @property
    def rules(self) -> TableRules:
        tengzhou = self.room == "tengzhou"
        return TableRules(
            self.room,
            self.pass_rule,
            self.burn_tribute,
            tengzhou and self.burn_last_set_free,
            self.team_tribute,
            self.sweep_double,
            six_threes=tengzhou and self.threes == "six_only",
            returns_all=not tengzhou,
            may_revolt=self.revolution == "optional",
            eagles=self.eagles,
            may_match={"never": (), "small": JOKERS[:1], "any": JOKERS}[self.equal_jokers],
        )


Options = FourPackOptions | SixPackOptions

RULEBOOK: Rulebook[Options] = Rulebook.read(
    __package__,
    FourPackOptions,
    {
        "standard": {
            "pass_rule": "loose",
            "burn_tribute": "success",
            "returns": "place_only",
            "sweep_double": True,
        }
    },
)
SIX_PACK_RULEBOOK: Rulebook[Options] = Rulebook.read(
    __package__,
    SixPackOptions,
    {"standard": {"pass_rule": "loose", "revolution": "optional", "sweep_double": True}},
    "rulebook_six.toml",
)
