"""What happens in a deal, and what each seat is told of it. A declined claim is no event."""

from __future__ import annotations

from typing import NamedTuple

from cardkit.games.hands import Hand
from cardkit.notation.text import Text, Who


class Event(NamedTuple):
    kind: str
    seat: int
    cards: Hand = ()


_WORDING = {
    "亮张": ("{who} dealt, and showed {cards}.", "{who}坐庄，亮张是{cards}。"),
    "起手提": ("{who} laid down a dealt 提 of {cards}.", "{who}起手提{cards}。"),
    "打": ("{who} discarded {cards}.", "{who}打出{cards}。"),
    "摸": ("{who} drew {cards}.", "{who}摸到{cards}。"),
    "弃": ("Nobody took {cards}.", "{cards}没人要。"),
    "吃": ("{who} ate (吃): {cards}.", "{who}吃：{cards}。"),
    "碰": ("{who} made a 碰 of {cards}.", "{who}碰{cards}。"),
    "跑": ("{who} had to 跑 with {cards}.", "{who}跑{cards}。"),
    "偎": ("{who} drew {cards} and had to 偎.", "{who}摸到{cards}，偎。"),
    "臭偎": ("{who} drew the passed card {cards}: a 臭偎.", "{who}摸到过张{cards}，臭偎。"),
    "提": ("{who} drew {cards} and had to 提.", "{who}摸到{cards}，提。"),
    "免打": ("{who} owed no discard (R15).", "{who}这次不用打牌（R15）。"),
    "无牌": ("{who} had no free card to discard (R16).", "{who}无牌可打（R16）。"),
    "胡": ("{who} won (胡) on {cards}.", "{who}胡{cards}。"),
    "天胡": ("{who} won before play began: 天胡.", "{who}天胡。"),
    "荒庄": ("The stock ran out: 荒庄.", "底牌摸完，荒庄。"),
}


def told(event: Event, seat: int | None) -> Text:
    if event.kind == "偎" and seat != event.seat:
        return Text("{who} drew, and laid a 偎 face down.", "{who}摸牌后偎了。", who=Who(event.seat))
    return Text(*_WORDING[event.kind], who=Who(event.seat), cards=event.cards)
