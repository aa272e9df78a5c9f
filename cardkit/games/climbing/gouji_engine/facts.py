"""The facts of the referee's questions. Six packs add a few to those of four."""

from __future__ import annotations

from typing import Annotated

from cardkit.forms.cards import Cards
from cardkit.forms.fields import Flag, Lines, SeatAmounts
from cardkit.forms.form import Form
from cardkit.forms.seats import Seat, SeatPairs, Seats
from cardkit.games.climbing.gouji_engine.entries import Act, ActEntry, BurnEntry
from cardkit.games.climbing.gouji_engine.machine import Burn
from cardkit.games.climbing.places import BASE
from cardkit.games.hands import Hand
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text

Play = Annotated[Hand, Cards(Text("The play", "出的牌"))]
Out = Annotated[tuple[int, ...], Seats(Text("Went out, in order", "走科的先后"))]
Dropped = Annotated[tuple[int, ...], Seats(Text("Dropped (闷, 烧失败), in order", "被闷或烧失败的先后"))]
Revolted = Annotated[int | None, Seat(Text("Revolted (革命)", "革命的人"), rare=True)]


class Classify(Form):
    play: Play


class Beats(Form):
    previous: Annotated[
        Hand,
        Cards(Text("The play to beat", "要压的牌"), hint=Text("Leave it empty for a lead.", "领出时不填。")),
    ] = ()
    play: Play
    last: Annotated[bool, Flag(Text("It empties the hand", "出完这手就没牌了"))] = False


class Claim(Form):
    owner: Annotated[int, Seat(Text("Whose play is burned", "被烧的人"))]
    previous: Annotated[Hand, Cards(Text("That play", "被烧的牌"))]
    burner: Annotated[int, Seat(Text("The burner", "烧牌的人"))]
    play: Annotated[Hand, Cards(Text("Burned with", "用来烧的牌"))]
    rest: Annotated[Hand, Cards(Text("The burner's other cards", "烧牌人剩下的牌"))]
    passed: Annotated[bool, Flag(Text("The burner passed earlier in the round", "烧牌人这一轮已经过牌"))] = (
        False
    )
    gone: Annotated[tuple[int, ...], Seats(Text("No longer in", "已不在场的人"))] = ()
    rivals: Annotated[
        tuple[int, ...], Seats(Text("Others who claim the burn", "同时要烧的人"), rare=True)
    ] = ()


class SixClaim(Claim):
    rest: Annotated[Hand, Cards(Text("The burner's other cards", "烧牌人剩下的牌"))] = ()
    dead: Annotated[bool, Flag(Text("The play is a 够死级", "被烧的是够死级"), rare=True)] = False
    kept_head: Annotated[int | None, Seat(Text("Has a head by 要头", "要头的人"), rare=True)] = None


class Settle(Form):
    out: Out = ()
    dropped: Dropped = ()
    cards_left: Annotated[
        tuple[int, ...] | None,
        SeatAmounts(
            Text("Cards left", "各家剩牌数"),
            rare=True,
            hint=Text(
                "Optional: six numbers, to rank the seats still in.", "可不填：六个数，用来排没走完的人。"
            ),
        ),
    ] = None
    base: Annotated[Number, BASE] = 1


class SixSettle(Settle):
    revolted: Revolted = None
    thrown_in: Annotated[
        bool, Flag(Text("Two revolts, three deals running", "连续三次有两家革命"), rare=True)
    ] = False


class Tribute(Form):
    order: Annotated[tuple[int, ...], Seats(Text("All six, from first to last", "六家的名次"))]
    opened: Annotated[tuple[int, ...], Seats(Text("Opened (开点)", "开点的人"))] = ()
    declared: Annotated[
        tuple[int, ...], Seats(Text("Declared (宣点, four packs)", "宣点的人（四副牌）"), rare=True)
    ] = ()
    stifled: Annotated[
        tuple[tuple[int, int], ...],
        SeatPairs(
            Text("Caught (闷, 憋)", "被闷（憋）"),
            hint=Text("Who was caught, then by whom.", "先选被闷的人，再选闷他的人。"),
        ),
    ] = ()
    burns: Annotated[
        tuple[Burn, ...],
        Lines(
            Text("Burns", "烧牌"),
            BurnEntry(Text("Burn", "烧牌")),
            hint=Text(
                "A line each: the burner, the burned seat, the outcome.",
                "每次一行：烧牌的人、被烧的人、结果。",
            ),
        ),
    ] = ()
    stock: Annotated[
        tuple[int, ...] | None,
        SeatAmounts(Text("Jokers and 2s in each new hand", "各家新牌里王和 2 的张数"), rare=True),
    ] = None
    resists: Annotated[
        int | None,
        Seat(Text("Holds four 大王 (抗贡, four packs)", "有四张大王抗贡的人（四副牌）"), rare=True),
    ] = None


class SixTribute(Tribute):
    revolted: Revolted = None


class Replay(Form):
    hands: Annotated[
        tuple[Hand, ...],
        Lines(
            Text("The hands as the round began", "这一轮开始时各家的牌"),
            Cards(Text("Hand", "手牌")),
            per_seat=True,
            hint=Text("A line for each seat; empty if it is not in.", "每家一行，不在场的留空。"),
        ),
    ]
    leader: Annotated[int, Seat(Text("The leader", "领出的人"))] = 0
    moves: Annotated[
        tuple[Act, ...],
        Lines(
            Text("The moves so far", "到现在的出牌"),
            ActEntry(Text("Move", "一步牌")),
            hint=Text(
                "A line each, such as “1 play K K”, “2 burn A A”, “5 pass” or “4 yield”.",
                "每步一行，如“1 出 K K”“2 烧 A A”“5 过”“4 让”。",
            ),
        ),
    ] = ()
    out: Out = ()
    dropped: Dropped = ()


class SixReplay(Replay):
    revolted: Revolted = None
    keeps_head: Annotated[
        bool, Flag(Text("That seat's 对头 kept a head (要头)", "革命者的对头要头"), rare=True)
    ] = False
