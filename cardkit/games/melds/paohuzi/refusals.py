"""Why a move or a claim is refused. Only the seat's own cards and the table are drawn on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardkit.engine.position import Move
from cardkit.games.melds.paohuzi.cards import PLACE
from cardkit.games.melds.paohuzi.claims import Judgement, eating
from cardkit.games.melds.paohuzi.moves import HU, PENG, label
from cardkit.games.melds.paohuzi.options import SEATS, Options
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences

if TYPE_CHECKING:
    from cardkit.games.melds.paohuzi.position import Deal, Offer

Why = tuple[str, Text]  # a rule, and how it applies


def why_no_chi(reason: str, card: Card) -> Why:
    return {
        "seat": (
            "R7",
            Text(
                "{card} came from the next seat, whose cards cannot be eaten.",
                "{card}是下家的牌，不能吃。",
                card=card,
            ),
        ),
        "forced": (
            "R10",
            Text(
                "{card} forces a 提, 偎 or 跑, which comes before 吃.",
                "这张{card}必须提、偎或跑，轮不到吃。",
                card=card,
            ),
        ),
        "passed": (
            "R12",
            Text(
                "This seat passed or discarded {card} earlier.",
                "{card}是过张或自己打过的字，不能吃。",
                card=card,
            ),
        ),
        "no_group": (
            "R11",
            Text(
                "No two free cards make a mixed group with {card}; a 坎 lends none.",
                "没有两张活牌能与{card}搭配，坎是不能拆的。",
                card=card,
            ),
        ),
        "bi": (
            "R11",
            Text(
                "Every {card} in the hand must go down too (比牌), and there are not the groups for that.",
                "手里的{card}必须一起比下去，可是配不齐。",
                card=card,
            ),
        ),
        "no_discard": (
            "R16",
            Text("Eating {card} would leave no free card.", "吃了{card}就没有活牌了。", card=card),
        ),
    }[reason]


def why_no_hu(judgement: Judgement, card: Card, options: Options) -> Why:
    if judgement.reason == "discard":
        return "R7", Text(
            "{card} was discarded, and only a drawn card can win.",
            "{card}是打出来的，只有摸出的牌才能胡。",
            card=card,
        )
    if judgement.reason == "passed":
        return "R12", Text("This seat passed {card} earlier (过张).", "{card}是过张，不能胡。", card=card)
    if judgement.layout is None:
        return "R13", Text("{card} does not complete the hand.", "加上{card}，牌型还不完整。", card=card)
    return "R13", Text(
        "The hand is complete, but its {xi} 息 are {n} short of {least}.",
        "牌型完整，但只有 {xi} 息，离 {least} 息还差 {n} 息。",
        xi=judgement.layout.xi,
        n=options.min_xi - judgement.layout.xi,
        least=options.min_xi,
    )


def _why_no_discard(deal: Deal, seat: int, move: Move) -> Why:
    if move.verb != "discard" or len(move.items) != 1 or move.items[0] not in PLACE:
        return "R15", Text("One free card must be discarded now.", "现在必须打出一张活牌。")
    card = Card(move.items[0])
    if card in deal.places[seat].hand:
        return "R2", Text(
            "Your three {card} are a 坎, which is never split.", "三张{card}是坎，不能拆开打。", card=card
        )
    return "R15", Text("You hold no {card}.", "你手里没有{card}。", card=card)


def _why_no_claim(deal: Deal, seat: int, offer: Offer, move: Move) -> Why:
    card, place = offer.card, deal.places[seat]
    if move == HU and not (judgement := deal.claim(seat).judged(deal.options)).wins:
        return why_no_hu(judgement, card, deal.options)
    if move == PENG:
        if place.held.free.count(card) != 2:
            return "R7", Text("A 碰 needs two free {card}.", "手里有一对{card}才能碰。", card=card)
        if card in place.passed:
            return "R12", Text("You passed {card} earlier (过张).", "{card}是过张，不能碰。", card=card)
        if len(place.held.free) == 2:
            return "R16", Text(
                "A 碰 of {card} would leave no free card.", "碰了{card}就没有活牌了。", card=card
            )
    if move.verb == "chi":
        reason, _ = eating(place.held, card, offer.source(seat), deal.may_not_eat(seat, card))
        reason = "seat" if offer.seat == (seat + 1) % SEATS else reason
        if reason != "ok":
            return why_no_chi(reason, card)
        if deal.phase == "chi":
            return "R11", Text(
                "Name mixed groups that each hold {card}, use every copy of it, and leave a free card.",
                "请写出搭配牌组：每组都要有{card}，手里的{card}要全部用上，还要留下活牌。",
                card=card,
            )
    return "R10", Text(
        "{card} is on offer for {claim} just now: claims go in the order 胡, 跑, 碰, 吃.",
        "现在问的是{claim}不{claim}这张{card}：要牌的顺序是胡、跑、碰、吃。",
        card=card,
        claim={"hu": "胡", "peng": "碰", "chi": "吃"}[deal.phase],
    )


def _why(deal: Deal, seat: int, move: Move) -> Why:
    if move.verb in ("pao", "ti", "wei"):
        rule = "R9" if move.verb == "pao" else "R8"
        return rule, Text(
            "提, 偎 and 跑 are forced, and are made for you when they are due.",
            "提、偎、跑是强制的，到时会自动完成。",
        )
    if deal.phase == "discard":
        return _why_no_discard(deal, seat, move)
    if deal.phase == "draw":
        return "R8", Text("No card is on offer, and it is your draw.", "现在没有牌可要，该你摸牌。")
    if deal.offer:
        return _why_no_claim(deal, seat, deal.offer, move)
    if move == HU:
        claim = deal.claim(seat)
        return why_no_hu(claim.judged(deal.options), claim.card, deal.options)
    return "R8", Text("After a 提 or 偎, first say whether you win.", "提、偎之后，先要表明胡不胡。")


def refusal(deal: Deal, move: Move) -> IllegalMove:
    assert deal.turn is not None
    rule, why = _why(deal, deal.turn, move)
    instead = Text("A legal move: {move}.", "可以选：{move}。", move=label(deal.moves()[0]))
    return IllegalMove(rule, sentences(why, instead))
