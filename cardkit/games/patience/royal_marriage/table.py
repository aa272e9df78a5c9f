"""皇家婚礼: the picture, and the computer's advice."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from cardkit.draw.scene import Face, Pile, Row, Scene, Target
from cardkit.engine.coaching import Coaching, by_verb
from cardkit.engine.position import Advice, Move, View
from cardkit.games.hands import cover_of
from cardkit.games.patience.royal_marriage.options import Options
from cardkit.games.patience.royal_marriage.position import Wedding
from cardkit.games.patience.royal_marriage.row import KING, PACK, SHUFFLED, best_removals
from cardkit.games.patience.scene import Touch, table
from cardkit.games.patience.talon import TALON_VERBS, TURN
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_AWAY = "away"


def scene(view: View, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    def dropped(card: str, onto: str) -> str:
        own = touch.moves_of[card]
        return f"{card} {onto}" if onto != _AWAY else str(own[0]) if len(own) == 1 else card

    touch = Touch(moves, picked, lambda move: move.items, dropped, in_groups=True)
    left, gone = view["hand"], len(PACK) - view["hand"] - len(view["row"])
    turning = Target("hand", TALON_VERBS["turn"], str(TURN)) if moves and left else None
    away = Text("Removed: {n}", "已拿掉 {n}", n=gone)
    piles = [
        Pile(
            [Face(None if left > 1 else KING, target=turning)][:left],
            "none",
            Text("Hand: {n}", "手牌 {n}", n=left),
        ),
        Pile([], label=away, target=touch.place(_AWAY, away)),
    ]
    prompt = (
        Text(
            "Tap the neighbour that goes with it, or the empty place to remove it alone.",
            "再点要一起拿掉的邻牌；只拿这一张，就点手牌旁的空位。",
        )
        if picked
        else Text("Tap a card that lies between a match.", "点一张夹在两张相配的牌中间的牌。")
    )
    return table([Row(piles), Row([Pile([touch.face(code)]) for code in view["row"]])], view, touch, prompt)


def cover() -> Scene:
    return cover_of(("QH", "9C", "4S", "9D", "KH"))


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    if TURN in moves:
        return Advice(
            TURN,
            Text(
                "A removal can still be made later, when you have seen more of the row.",
                "能拿的牌以后照样能拿，不如先多看几张。",
            )
            if len(moves) > 1
            else Text("Nothing can be removed yet.", "现在还没有牌可拿。"),
        )
    row = tuple(map(Card, view["row"]))
    plan = best_removals(row, view["strict"])
    left = len(row) - sum(map(len, plan))
    if left == 2 and not view["hand"]:
        reason = Text(
            "From here the queen and the king can be brought together.",
            "从这一步开始，可以让 Q 和 K 走到一起。",
        )
    else:
        reason = Text(
            "This starts the way to the shortest row, of {n} cards.",
            "这样拿下去，这排牌最短能缩到 {n} 张。",
            n=left,
        )
    return Advice(Move("play", plan[0]), reason)


def _cards_that_will_go(position: Wedding, seat: int) -> float | None:
    """A player who may wait sees the whole row before removing anything, so can reach its shortest form."""
    if position.forced and position.hand:
        return None
    plan = [] if position.ending else best_removals(position.row + position.hand, position.strict)
    return len(SHUFFLED) - position.tally() + sum(map(len, plan))


def coaching(options: Options) -> Coaching:
    return Coaching(
        budget=5000 if options.removal == "forced" and options.deal == "one_by_one" else 400,
        estimate=_cards_that_will_go,
        worded=by_verb(TALON_VERBS),
    )
