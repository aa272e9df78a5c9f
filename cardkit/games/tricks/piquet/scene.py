"""Piquet's table: the exchange, the three contests one at a time, and then the shared trick table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardkit.draw.scene import Badge, Button, Caption, Part, Pile, Row, Scene, fan
from cardkit.engine.position import Move
from cardkit.games.hands import backs, cover_of, hand_row
from cardkit.games.pairs import Award
from cardkit.games.tricks import scene as shared
from cardkit.games.tricks.piquet import messages as say
from cardkit.games.tricks.piquet.position import DECLARE, DONE, PASS, PiquetView, exchange_limits
from cardkit.games.tricks.piquet.scoring import BLANK_POINTS, KINDS, Call, holding, winner_of, worth
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who, labelled, sentences

_AIMS = {
    "point": Text("Who has the suit with more pips?", "比谁的同一花色分值合计更大。"),
    "sequence": Text("Who has the longer run in one suit?", "比谁的同花色连牌更长。"),
    "set": Text("Who has the better three or four of a rank?", "比谁的三张或四张同点牌更好。"),
}

COVER = cover_of(["AC JC 10C 9C 7C"], ["AS KS QS", "10H 10D 10S"])


def table(view: PiquetView, moves: Sequence[Move], picked: tuple[str, ...]) -> Scene:

    def badges(seat: int) -> list[Badge]:
        return [Badge(Text("score {n}", "{n} 分", n=view.points[seat]), "gold")]

    if view.phase == "play":
        scene = shared.trick_table(view, moves, picked, badges)
        return replace(scene, parts=[*scene.parts, *([_tricks(view)] if view.tricks else _contests(view))])
    if view.phase == "exchange":
        scene = _exchange(view, moves)
    elif view.phase == "blank":
        scene = _blank(view, moves)
    else:
        scene = _contest(view, moves)
    parts = [shared.plates(view, badges), shared.hidden_hand(view, 1 - view.near), *scene.parts]
    return Scene(parts, scene.status, scene.buttons) if moves else Scene(parts, shared.status(view, moves))


def _tricks(view: PiquetView) -> Caption:
    won = {seat: sum(trick.winner == seat for trick in view.tricks) for seat in (view.near, 1 - view.near)}
    a, b = (Text("{n} to {who}", "{who} {n} 墩", who=Who(seat), n=n) for seat, n in won.items())
    return Caption(Text("Tricks: {a} · {b}", "{a} · {b}", a=a, b=b))


def _hand(view: PiquetView, marked: Sequence[str] = ()) -> Row:
    if view.seat is None:
        return shared.hidden_hand(view, view.near)
    return hand_row(shared.suit_groups(view.rules, view.hand), picked=marked)


def _declared(view: PiquetView, kind: str) -> Award | None:
    return next((award for award in view.declared if award.reason == kind), None)


def _exchange(view: PiquetView, moves: Sequence[Move]) -> Scene:
    piles = [backs(view.talon, Text("stock {n}", "储备牌 {n}", n=view.talon))]
    if (blank := _declared(view, "blank")) and blank.seat != view.seat and not view.exchanged[blank.seat]:
        piles.append(fan(blank.cards, Text("blank: {who}", "无绘牌：{who}", who=Who(blank.seat))))
    picks, hand = view.picks, _hand(view, view.picks)
    if moves:
        hand = hand_row(
            shared.suit_groups(view.rules, view.hand),
            lambda card: f"keep {card}" if card in picks else f"discard {card}",
            [Card(code) for move in moves for code in move.items],
            picks,
        )
    least, most = exchange_limits(view.options, view.talon, is_dealer=view.turn == view.dealer)
    status = Text(
        "Tap {least} to {most} cards to swap for new ones. Keep long suits, runs, sets and aces.",
        "点选 {least} 至 {most} 张牌换成新牌。长套、连牌、同点的牌和 A 值得留。",
        least=least,
        most=most,
    )
    label = Text("Exchange {n}", "换 {n} 张", n=len(picks)) if picks else Text("Keep all twelve", "不换")
    return Scene(
        [Row(piles, Text("The exchange", "换牌")), hand],
        status if most else Text("The stock is gone, so you keep your hand.", "储备牌已被换完，你不能换了。"),
        [Button(label, str(DONE), weight="main", enabled=DONE in moves)],
    )


def _choices(moves: Sequence[Move], declaring: Text) -> list[Button]:
    if DECLARE not in moves:
        return [Button(Text("Nothing to declare", "没有可宣布的"), str(PASS), weight="main")]
    return [Button(declaring, str(DECLARE), weight="main"), Button(Text("Pass", "放弃"), str(PASS))]


def _blank(view: PiquetView, moves: Sequence[Move]) -> Scene:
    if DECLARE not in moves:
        status = Text(
            "You hold a king, queen or jack, so you have no blank.", "你手里有 K、Q 或 J，不是无绘牌。"
        )
    elif view.options.blank_when == "dealt":
        status = Text("No court card! Show your hand once to score 10.", "没有 K、Q、J！亮一下牌就得 10 分。")
    else:
        status = Text(
            "No court card! You may score 10, but must then play face up.",
            "没有 K、Q、J！可以得 10 分，但之后要明着打。",
        )
    heading = Caption(Text("A blank: has anyone no king, queen or jack?", "无绘牌：有没有人不带 K、Q、J？"))
    claim = Text("Claim {n}", "宣布，得 {n} 分", n=BLANK_POINTS)
    return Scene([heading, _hand(view)], status, _choices(moves, claim))


def _calls(view: PiquetView, kind: str) -> Sequence[Call | None]:
    return view.calls[2 * KINDS.index(kind) :][:2]


def _said(call: Call | None) -> Text:
    return call.text() if call else Text("pass", "放弃")


def _contests(view: PiquetView) -> Iterator[Part]:
    """A line for each contest that has been decided."""
    for kind in KINDS[: len(view.calls) // 2]:
        a, b = map(_said, _calls(view, kind))
        name, result = say.NAMES[kind], Text("no score", "都不得分")
        if score := _declared(view, kind):
            result = Text("{who} +{n}", "{who} +{n}", who=Who(score.seat), n=score.points)
        line = Text(
            "{kind}: {a} against {b} → {result}",
            "{kind}：{a} 对 {b} → {result}",
            kind=name,
            a=a,
            b=b,
            result=result,
        )
        yield Caption(line)


def _contest(view: PiquetView, moves: Sequence[Move]) -> Scene:
    kind, calls = view.phase, _calls(view, view.phase)
    own = holding(kind, view.hand, view.options)
    piles: list[Pile] = [
        backs(call.size if call else 0, labelled(Who(1 - view.dealer), _said(call)))
        for call in calls
        if view.seat != 1 - view.dealer
    ]
    if view.seat is not None:
        best = Text(
            "your best: {call}", "你的：{call}", call=own.call.text() if own else Text("none", "没有")
        )
        piles.append(fan(own.combinations[0] if own else (), best))
    number, points = KINDS.index(kind) + 1, worth(own, view.options) if own else 0
    title = Text(
        "Contest {n} of 3: the {kind}", "第 {n} 项（共 3 项）：{kind}", n=number, kind=say.NAMES[kind]
    )
    if not own:
        outlook = Text("You have none.", "你没有这种组合。")
    elif not calls:
        outlook = Text(
            "Yours scores {n} unless the dealer matches or beats it.",
            "只要庄家比你小，你就得 {n} 分。",
            n=points,
        )
    else:
        outlook = {
            0: Text("Yours is beaten; a pass keeps it secret.", "你的比不过，放弃可以不暴露手牌。"),
            1: Text("Yours is better: declare it to score {n}.", "你的更大，宣布就得 {n} 分。", n=points),
            None: Text("Yours is level: declare it and nobody scores.", "两家一样大，宣布后谁都不得分。"),
        }[winner_of([calls[0], own.call])]
    return Scene(
        [*_contests(view), Row(piles, title), _hand(view, own.cards if own else ())],
        sentences(_AIMS[kind], outlook),
        _choices(moves, Text("Declare {call}", "宣布：{call}", call=_said(own.call if own else None))),
    )
