"""皇家婚礼's table."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.draw.scene import Face, Pile, Row, Scene, Target
from cardkit.engine.position import Move
from cardkit.games.hands import cover_of
from cardkit.games.patience import messages as say
from cardkit.games.patience.options import PACK
from cardkit.games.patience.position.talon import TURN
from cardkit.games.patience.royal_marriage.options import KING
from cardkit.games.patience.royal_marriage.position import WeddingView
from cardkit.games.patience.scene import Touch, whole_table
from cardkit.notation.text import Text

_AWAY = "away"


def table(view: WeddingView, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    def dropped(card: str, onto: str) -> str:
        own = touch.moves_of[card]
        return f"{card} {onto}" if onto != _AWAY else str(own[0]) if len(own) == 1 else card

    touch = Touch(moves, picked, lambda move: move.items, dropped, in_groups=True)
    left, gone = view.hand, len(PACK) - view.hand - len(view.row)
    turning = Target("hand", say.TALON_VERBS["turn"], str(TURN)) if moves and left else None
    away = Text("Removed: {n}", "已拿掉 {n}", n=gone)
    top = Face(None if left > 1 else KING, target=turning)
    hand = Pile([top][:left], "none", Text("Hand: {n}", "手牌 {n}", n=left))
    piles = Row([hand, Pile([], label=away, target=touch.place(_AWAY, away))])
    prompt = Text("Tap a card that lies between a match.", "点一张夹在两张相配的牌中间的牌。")
    if picked:
        prompt = Text(
            "Tap the neighbour that goes with it, or the empty place to remove it alone.",
            "再点要一起拿掉的邻牌；只拿这一张，就点手牌旁的空位。",
        )
    return whole_table([piles, Row([Pile([touch.face(card)]) for card in view.row])], view, touch, prompt)


COVER = cover_of(("QH", "9C", "4S", "9D", "KH"))
