"""Pinochle's opponent: meld what is ready, and keep the cards of melds that may still come."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from cardkit.engine.position import Advice, Move, View
from cardkit.games.tricks.pinochle.holding import Holding, card_of, cards_of
from cardkit.games.tricks.pinochle.melds import KINDS, name_of, points_of, shapes
from cardkit.games.tricks.pinochle.position import DIX, DRAW, SWAP
from cardkit.games.tricks.pinochle.scene import sight_of
from cardkit.games.tricks.sight import Sight
from cardkit.games.tricks.strategy import TENTHS, Prize, ranked_cards
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_SAFE_WAIT = 4  # melding tricks to come, for a run to wait behind its marriage


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    return next(choices(view, moves, generator))


def choices(view: View, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    sight = sight_of(view)
    held = Holding.seen_in(view, sight.near)
    if DRAW in moves:
        yield (best := _after_winning(sight, held, moves))
        yield from (Advice(move, _remark(sight, move)) for move in moves if move != best.move)
    elif not sight.stock:
        yield from ranked_cards(sight, generator)
    else:
        for advice in ranked_cards(
            sight, generator, _prize(sight, held), _attachments(sight, held).__getitem__
        ):
            most_used = held.plays(card_of(advice.move.items[0]))[-1]
            yield advice._replace(move=Move("play", (most_used,)))


def _remark(sight: Sight, move: Move) -> Text:
    if move == DRAW:
        return Text("It lets this chance to score go by.", "放过这次得分的机会。")
    name = name_of(cards_of(move), sight.law.trump) or "dix"
    points = points_of(name, sight.law.options)
    return Text("It scores {n} for the {name}.", "{name}得 {n} 分。", n=points, name=KINDS[name].title)


def _after_winning(sight: Sight, held: Holding, moves: Sequence[Move]) -> Advice:
    if SWAP in moves:
        return Advice(
            SWAP,
            Text("The dix scores 10, and buys a better trump.", "主牌9 得 10 分，还能换来一张更大的主牌。"),
        )
    if DIX in moves:
        return Advice(
            DIX, Text("The dix scores 10 without using up your meld.", "主牌9 白得 10 分，不占亮组合的机会。")
        )
    offers = [(name, move) for name, move in held.melds(sight.law.trump) if move in moves]
    if not offers:
        return Advice(DRAW, Text("There is nothing more to score now.", "现在没有别的可亮了。"))

    def merit(offer: tuple[str, Move]) -> tuple[int, int]:
        return points_of(offer[0], sight.law.options), -len(held.choose(offer[1].items).new)

    name, move = max(offers, key=merit)
    marriages = [offer for offer in offers if offer[0] == "royal_marriage"]
    if name == "run" and marriages and len(sight.stock) // 2 > _SAFE_WAIT:
        why = Text(
            "Marry first: the run can still follow, but not the other way round.",
            "先亮主牌婚配，以后还能补成主牌顺；反过来就不行了。",
        )
        return Advice(max(marriages, key=merit)[1], why)
    return Advice(
        move, Text("Your best meld is the {name}.", "现在分最高的组合是{name}。", name=KINDS[name].title)
    )


def _prize(sight: Sight, held: Holding) -> Prize:
    """The right to meld matters more as the chances run out."""
    ready = [points_of(name, sight.law.options) for name, _ in held.melds(sight.law.trump)]
    if Card("9" + sight.law.trump) in held.concealed:
        ready.append(points_of("dix", sight.law.options))
    if not ready:
        return Prize()
    value = TENTHS * max(ready) * min(len(ready) + 1, len(sight.stock) // 2) // (len(sight.stock) // 2)
    return Prize(value, Text("Winning this trick lets you meld.", "赢下这一墩就能亮组合。"))


def _attachments(sight: Sight, held: Holding) -> Counter[Card]:
    """For each card, the meld points that would probably go with it, in tenths."""
    unseen, draws = sight.unseen(), len(sight.stock) // 2 - 1
    attachments = Counter[Card]()
    for shape, name in shapes(sight.law.trump).items():
        usable = {card: held.usable(card, name) for card in shape}
        missing = list((Counter(shape) - Counter({card: len(usable[card]) for card in shape})).elements())
        if not missing and not any(card in usable[card] for card in shape):
            continue
        value = TENTHS * points_of(name, sight.law.options) * 3 // 4
        for card in missing:
            value = value * min(unseen.count(card) * draws, len(unseen)) * 3 // (4 * len(unseen))
        for card in usable:
            if len(usable[card]) <= shape.count(card):
                attachments[card] += value
    return attachments
