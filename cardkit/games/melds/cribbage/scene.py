"""The cribbage table, from one seat's view: the board, the count and the hands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from cardkit.draw.scene import Badge, Button, Face, Lane, Part, Pile, Row, Scene, Target, Tone, Track, fan
from cardkit.engine.position import Move
from cardkit.games.hands import Hand, dimmed, hand_row
from cardkit.games.melds.cribbage.options import DEALT, HELD, LIMIT
from cardkit.games.melds.cribbage.position import SAY_GO, CribbageView
from cardkit.games.melds.cribbage.scoring import GO
from cardkit.games.seats import DEALER, plates, waiting
from cardkit.notation.cards import Card, read_cards
from cardkit.notation.text import Text, Who

_TONES: tuple[Tone, ...] = ("red", "blue")
_STREET = 60
_CRIB = Text("Crib", "主宰")


def cover() -> Scene:
    hands = Row([fan(read_cards("5H 5D 5C JS")), fan(read_cards("5S"))])
    return Scene([hands, Track(2 * _STREET, [Lane(87, 58, "red"), Lane(74, 66, "blue")])])


def table(view: CribbageView, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:
    parts: list[Part] = [plates(view, partial(_badges, view)), _track(view)]
    others = [seat for seat in (0, 1) if seat != view.seat and view.held[seat]]
    hands = [Pile(_faces(view.seen[seat], view.held[seat]), label=Who(seat)) for seat in others]
    parts.append(Row([*hands, *_middle(view)]))
    if view.counts:
        parts.append(Row([*_last_show(view), *_counts(view)]))
    if view.hand:
        parts.append(_hand(view, moves, picked))
    return Scene(parts, _status(view, moves), _buttons(view, moves, picked) if moves else [])


def _badges(view: CribbageView, seat: int) -> list[Badge]:
    score = Badge(Text("score {n}", "{n} 分", n=view.totals[seat]), _TONES[seat])
    return [score, Badge(DEALER, "gold")] if seat == view.dealer else [score]


def _track(view: CribbageView) -> Track:
    lanes = []
    for seat, total in enumerate(view.totals):
        gains = [award.points for award in view.awards if award.seat == seat and award.points]
        lanes.append(Lane(total, total - sum(gains[-1:]), _TONES[seat]))
    target = view.options.target
    return Track(target - 1 if target else _STREET * max(2, -(-max(view.totals) // _STREET)), lanes)


def _faces(known: Hand, size: int) -> list[Face]:
    return [Face(None)] * (size - len(known)) + [Face(card) for card in known]


def _middle(view: CribbageView) -> list[Pile]:
    piles = []
    if view.options.refill:
        piles.append(Pile(_faces((), view.stock), "none", Text("Stock {n}", "余 {n} 张", n=view.stock)))
    piles.append(Pile([Face(view.starter)], label=Text("Starter", "开端牌")))
    if not any(award.reason == "crib" for award in view.awards):
        piles.append(Pile(_faces(view.crib, view.crib_size), label=_CRIB))
    return piles


def _last_show(view: CribbageView) -> list[Pile]:
    """A show stays on the table until both have played to the next count."""
    if view.turn is not None and (len(view.counts[-1].calls) > 1 or not _stopped_short(view)):
        return []
    piles: list[Pile] = []
    for seat, reason, points, cards in takewhile(
        lambda award: award.reason in ("hand", "crib"), view.awards[::-1]
    ):
        whose = Who(seat) if reason == "hand" else _CRIB
        piles.insert(0, fan(cards, Text("{whose} +{n}", "{whose} +{n}", whose=whose, n=points)))
    return piles


def _stopped_short(view: CribbageView) -> bool:
    return len(view.counts) > 1 and view.counts[-2].calls[-1] == GO


def _counts(view: CribbageView) -> list[Pile]:
    *earlier, count = view.counts
    label = Text("Count {n}", "累计 {n}", n=count.total)
    piles = [
        fan(count.cards, Text("{count} · go", "{count} · 罢手", count=label) if GO in count.calls else label)
    ]
    if earlier and len(count.calls) < 2 and not _last_show(view):
        label = Text("Ended at {n}", "上一轮 {n}", n=earlier[-1].total)
        piles.insert(0, dimmed(earlier[-1].cards, label))
    return piles


def _hand(view: CribbageView, moves: Sequence[Move], picked: tuple[str, ...]) -> Row:
    if not moves or view.starter:
        playable = [Card(code) for move in moves for code in move.items]
        return hand_row([([card], None) for card in view.hand], str if moves else None, playable, picked)

    def face(card: Card) -> Face:
        if card in picked:
            others = tuple(other for other in picked if other != card)
            return Face(card, "picked", Target(card, card, picks=others))
        return Face(card, "playable", Target(card, card, picks=(*picked[-1:], card)))

    return Row([Pile([face(card) for card in view.hand])])


def _status(view: CribbageView, moves: Sequence[Move]) -> Text:
    if view.turn is None or not moves:
        return waiting(view.turn)
    if not view.starter:
        if view.seat == view.dealer:
            return Text("Pick two cards for the crib. It scores for you.", "选两张牌扣作主宰，得分归你。")
        return Text(
            "Pick two cards for the crib. It scores for your opponent.", "选两张牌扣作主宰，得分归对方。"
        )
    total = view.counts[-1].total
    if SAY_GO in moves:
        return Text(
            "The count is {n} and you cannot play: say go.", "累计 {n} 点，你无牌可出，请喊罢手。", n=total
        )
    if not total:
        return Text("Your lead: tap a card to start the count.", "该你先出：点一张牌，开始新的一轮。")
    return Text(
        "The count is {n}, with room for {room} more. Tap a card.",
        "累计 {n} 点，还能加 {room} 点。点一张牌打出。",
        n=total,
        room=LIMIT - total,
    )


def _buttons(view: CribbageView, moves: Sequence[Move], picked: tuple[str, ...]) -> list[Button]:
    if view.starter:
        return [Button(Text("Go", "罢手"), str(SAY_GO), weight="main", enabled=SAY_GO in moves)]
    lay = Text("Lay in the crib", "扣作主宰")
    return [Button(lay, str(Move("lay", picked)), weight="main", enabled=len(picked) == DEALT - HELD)]
