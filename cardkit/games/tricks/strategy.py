"""Choosing a card: look one trick ahead against hands that fit the play so far, and search the ending."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from cardkit.engine.position import Advice, Move
from cardkit.games.hands import Hand
from cardkit.games.tricks.law import Law
from cardkit.games.tricks.search import SEARCHED_CARDS, margins
from cardkit.games.tricks.sight import Sight
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

TENTHS = 10  # estimates are whole tenths of a point
_IMAGINED_HANDS = 16
_BEST_SHARE = 8  # tenths of its own worth that the top card of a suit is counted on to bring home
_CHANCES = 4  # leads that a kept card may get to answer


class Prize(NamedTuple):
    """What winning this trick brings besides its cards, in tenths, and why. It may be a thing to avoid."""

    value: int = 0
    reason: Text | None = None


def prospects(law: Law, live: Hand) -> Callable[[Card], int]:
    """What a card is likely to earn if it is kept, in tenths, while the `live` cards are still against it."""

    @cache
    def prospect(card: Card) -> int:
        trump = law.is_trump(card)
        peers = [c for c in live if law.is_trump(c) == trump and (trump or c.suit == card.suit)]
        below = sum(not law.beats(peer, card) for peer in peers)
        comes_home = law.worth(card) * (_BEST_SHARE * (below + 1) // (len(peers) + 1))
        catches = (
            _CHANCES * TENTHS * sum(law.worth(c) for c in live if law.beats(card, c)) // max(len(live), 1)
        )
        return comes_home + catches

    return prospect


def ranked_cards(
    sight: Sight,
    generator: Random,
    prize: Prize = Prize(),  # noqa: B008
    attachment: Callable[[Card], int] = lambda card: 0,
    aside: Iterable[Card] = (),
) -> Iterator[Advice]:
    """The cards that may be played, the best first.

    `attachment` is any further reason to keep a card, in tenths. `aside` is as for `Sight.unseen`.
    """
    law, lead, unseen = sight.law, sight.lead, sight.unseen(aside)
    cards = list(dict.fromkeys(law.allowed(lead, sight.hand)))
    if len(cards) == 1:
        why = Text("It is the only card that you may play.", "只有这张牌可以出。")
    elif not sight.stock and len(unseen) == len(sight.rival.barred) and len(sight.hand) <= SEARCHED_CARDS:
        values = margins(law, sight.hand, sight.rival.known + unseen, lead)
        cards.sort(key=lambda card: -values[card])
        why = Text(
            "Both hands can now be worked out, and this card does best against any defence.",
            "现在两家的牌都算得出来，无论对方怎么应，出这张得分最多。",
        )
    else:
        cards, why = _one_trick_ahead(sight, cards, unseen, generator, prize, attachment)
    yield _play(cards[0], why)
    yield from (_play(card, _remark(sight, card, unseen)) for card in cards[1:])


def _one_trick_ahead(
    sight: Sight,
    cards: list[Card],
    unseen: Hand,
    generator: Random,
    prize: Prize,
    attachment: Callable[[Card], int],
) -> tuple[list[Card], Text]:
    law, lead = sight.law, sight.lead
    prospect = prospects(law, sight.rival.known + unseen)

    @cache
    def leader_gain(led: Card, reply: Card) -> int:
        stake = TENTHS * (law.worth(led) + law.worth(reply)) + prize.value
        return (-stake if law.beats(reply, led) else stake) - prospect(led) + prospect(reply)

    if lead:
        cards = sorted(cards, key=lambda card: leader_gain(lead, card) + attachment(card))
        return cards, _reply_reason(law, lead, cards[0], cards, prize)

    hands = [sight.rival.imagine(unseen, generator)[0] for _ in range(_IMAGINED_HANDS)]
    answers = {
        card: [min(law.allowed(card, hand), key=lambda reply: leader_gain(card, reply)) for hand in hands]
        for card in cards
    }
    cards = sorted(cards, key=lambda c: -sum(leader_gain(c, reply) - attachment(c) for reply in answers[c]))
    return cards, _lead_reason(law, cards[0], answers[cards[0]], prize)


def _remark(sight: Sight, card: Card, unseen: Hand) -> Text:
    law, lead = sight.law, sight.lead
    if lead is None:
        live = sight.rival.known + unseen
        return Text(
            "Of the {n} cards that may be against you, {k} could beat it.",
            "对方可能有的 {n} 张牌里，{k} 张压得住它。",
            n=len(live),
            k=sum(law.beats(other, card) for other in live),
        )
    points = law.total((lead, card))
    stake = Text(", which is worth {n}", "，里面有 {n} 分", n=points) if points else ""
    if law.beats(card, lead):
        return Text("It wins the trick{stake}.", "赢下这一墩{stake}。", stake=stake)
    return Text("It gives up the trick{stake}.", "让掉这一墩{stake}。", stake=stake)


def _play(card: Card, reason: Text) -> Advice:
    return Advice(Move("play", (card,)), reason)


def _reply_reason(law: Law, lead: Card, card: Card, cards: list[Card], prize: Prize) -> Text:
    wins, points = law.beats(card, lead), law.total((lead, card))
    if not any(law.beats(other, lead) for other in cards):
        return Text(
            "You cannot win this trick, and this card is the best to let go.", "这墩赢不了，丢这张损失最小。"
        )
    if prize.reason and wins == (prize.value > 0):
        return prize.reason
    if not wins:
        return Text("This trick is not worth a better card.", "这一墩不值得动用更好的牌。")
    if points:
        return Text("It wins the trick, and the {n} points in it.", "赢下这一墩，得 {n} 分。", n=points)
    return Text("It wins the trick, and with it the lead.", "赢下这一墩，拿到出牌权。")


def _lead_reason(law: Law, card: Card, answers: list[Card], prize: Prize) -> Text:
    wins = 2 * sum(law.beats(reply, card) for reply in answers) < len(answers)
    if prize.reason and wins == (prize.value > 0):
        return prize.reason
    if wins and all(law.points(reply) and not law.beats(reply, card) for reply in answers):
        return Text("It should force out a card that scores.", "这张牌多半能把对方的分牌逼出来。")
    if wins:
        return Text("It is likely to win the trick.", "这张牌多半能赢下这一墩。")
    return Text("It risks little, and your better cards can wait.", "出这张风险小，好牌留到后面。")
