"""A plain strategy: take the shortest way to something that cannot be undone, so that it never shuttles."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush
from random import Random

from cardkit.engine.position import Advice, Move, View
from cardkit.engine.solver import STOP, Line
from cardkit.games.patience.klondike.law import UP
from cardkit.games.patience.klondike.plans import plans
from cardkit.games.patience.klondike.position import Klondike, imagined
from cardkit.games.patience.klondike.shortcuts import stops
from cardkit.games.patience.position import GIVE_UP
from cardkit.games.patience.talon import REDEAL, TURN, Talon
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_FURTHEST = 600  # positions looked at for one route


class _TooFar(Exception):
    """There may be a route, but it is not near."""


def _route(
    start: Klondike, loose: Iterable[Card], is_goal: Callable[[Klondike, Klondike], bool]
) -> tuple[Line, Klondike] | None:
    """The shortest line to a goal, if any of the `loose` cards could be played from the waste."""
    offered = [(card, (), Talon((), (card,))) for card in loose]
    waiting: list[tuple[int, int, Line, Klondike]] = [(0, 0, (), start)]
    met, count = set[object](), 0
    while waiting:
        *_, line, position = heappop(waiting)
        if is_goal(start, position):
            return line, position
        if (lie := (frozenset(position.runs), position.foundations.piles)) not in met:
            met.add(lie)
            for more, following in plans(position, offered):
                count += 1
                heappush(waiting, (len(line + more), count, line + more, following))
        if count > _FURTHEST:
            raise _TooFar
    return None


def _gains_for_good(start: Klondike, position: Klondike) -> bool:
    return (
        position.downs is not start.downs
        or position.talon is not start.talon
        or not position.foundations.cards.isdisjoint(start.foundations.safe)
    )


def _gains(start: Klondike, position: Klondike) -> bool:
    return _gains_for_good(start, position) or position.tally() > start.tally()


def _near_route(
    start: Klondike, loose: Iterable[Card], is_goal: Callable[[Klondike, Klondike], bool]
) -> tuple[Line, Klondike] | None:
    try:
        return _route(start, loose, is_goal)
    except _TooFar:
        return None


def _to_come(position: Klondike) -> list[Card]:
    """After the first pass: the cards that turning the hand could bring to the top of the waste."""
    law, talon = position.law, position.talon
    if not law.reshuffle:
        return [card for card, _, _ in stops(talon, law.draw, law.passes, position.orders)]
    shuffled_again = talon.has_pass_left(law.passes, position.orders.most_idle)
    return [*talon.hand, *(talon.waste if shuffled_again else talon.waste[-1:])]


def _has_unseen_hand(view: View) -> bool:
    return view["pass"] == 1 and bool(view["hand"])


def is_stuck(view: View) -> bool:
    """Is it certain, from what has been seen, that no card can be turned up, played from the hand or added?"""
    if _has_unseen_hand(view):
        return False
    position = imagined(view)
    try:
        return _route(position, _to_come(position), _gains) is None
    except _TooFar:
        return False


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    position = imagined(view)
    top = position.talon.waste[-1:]
    for card in sorted(position.foundations.safe):
        if UP[card] in moves:
            return Advice(
                UP[card], Text("No column will need it, so put it up.", "各列都用不着它了，收起来。")
            )
    if found := _near_route(position, top, _gains_for_good):
        return Advice(found[0][0], _purpose(position, *found))
    onward = TURN if view["hand"] else REDEAL
    if onward in moves and _has_unseen_hand(view):
        return Advice(onward, Text("Nothing on the table helps just now.", "桌面上暂时没有值得走的牌。"))
    if onward in moves and (found := _near_route(position, _to_come(position), _gains_for_good)):
        wanted = Card(found[0][-1].items[0])
        return Advice(
            onward,
            Text("There is a place for {card}, if it comes up.", "{card}翻出来就有地方放。", card=wanted),
        )
    keeping = imagined({**view, "law": view["law"] | {"worry_back": False}})
    if found := _near_route(keeping, top, _gains):
        return Advice(
            found[0][0], Text("All that is left is to put up what will go.", "只剩下把能收的牌收起来了。")
        )
    return (
        GIVE_UP
        if is_stuck(view)
        else Advice(STOP, Text("No way forward is in sight.", "看不出还有什么出路。"))
    )


def _purpose(start: Klondike, line: Line, end: Klondike) -> Text:
    if end.downs is not start.downs:
        column = next(
            n for n, (old, new) in enumerate(zip(start.downs, end.downs, strict=True), 1) if old != new
        )
        aim = Text("turn up a card in column {n}", "翻开第 {n} 列的一张暗牌", n=column)
    elif end.talon is not start.talon:
        aim = Text(
            "bring {card} into play from the waste", "把弃牌上的{card}用上", card=start.talon.waste[-1]
        )
    else:
        aim = Text("put {card} up", "收起{card}", card=Card(line[-1].items[0]))
    if len(line) == 1:
        return Text("That will {aim}.", "这样可以{aim}。", aim=aim)
    return Text(
        "It is the first of {n} moves that {aim}.", "从这一步起，走 {n} 步就能{aim}。", n=len(line), aim=aim
    )
