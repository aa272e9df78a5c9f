"""An opponent that tries out its exchange on imagined stocks, and tells nothing that cannot score."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from cardkit.engine.position import Advice, Move, View
from cardkit.games.hands import Hand, without
from cardkit.games.tricks.piquet.holdings import KINDS, Call, holding, sequences, sets, winner_of, worth
from cardkit.games.tricks.piquet.options import HEIGHT, PACK, RULEBOOK, Options, PiquetLaw, exchange_limits
from cardkit.games.tricks.piquet.position import DECLARE, DONE, PASS
from cardkit.games.tricks.sight import Sight
from cardkit.games.tricks.strategy import TENTHS, Prize, ranked_cards
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_IMAGINED_STOCKS = 30
_IN_PLAY = {"A": 30, "K": 16, "Q": 8, "J": 4}  # tenths of a point that a card may earn in the tricks
_DENIAL = 10  # tenths, for each card of the stock that the dealer is then denied
_KEEPING_THE_LEAD = Prize(
    2 * TENTHS, Text("It should win the trick, and the lead with it.", "这张牌能争到这一墩和出牌权。")
)
_DECLARING = {
    DECLARE: Text("It tells the other player what you hold.", "这会让对方知道你的牌。"),
    PASS: Text("It hides your hand, but concedes the contest.", "不暴露手牌，但这一项就认输了。"),
}


def advise(view: View, moves: Sequence[Move], generator: Random) -> Advice:
    return next(choices(view, moves, generator))


def choices(view: View, moves: Sequence[Move], generator: Random) -> Iterator[Advice]:
    sight = Sight.of(view, PiquetLaw)
    if view["phase"] == "play":
        yield from ranked_cards(sight, generator, _KEEPING_THE_LEAD, aside=map(Card, view["discards"]))
    elif view["phase"] == "exchange":
        yield from _exchange(view, sight, moves, RULEBOOK.read_options(view["options"]))
    else:
        yield (best := _declaration(view, sight, moves))
        yield from (Advice(move, _DECLARING[move]) for move in moves if move != best.move)


def _declaration(view: View, sight: Sight, moves: Sequence[Move]) -> Advice:
    options = RULEBOOK.read_options(view["options"])
    if DECLARE not in moves:
        return Advice(PASS, Text("There is nothing to declare.", "没有可宣布的。"))
    if view["phase"] == "blank":
        return Advice(DECLARE, Text("A sure 10 is worth showing the hand for.", "稳得 10 分，值得亮牌。"))
    own = holding(view["phase"], sight.hand, options)
    theirs = view["calls"][-1] if sight.seat == sight.dealer else None
    if own and theirs and winner_of([Call(*theirs), own.call]) == 0:
        return Advice(
            PASS,
            Text(
                "Yours is beaten, so naming it would only give your hand away.",
                "已经比不过了，说出来只会暴露手牌。",
            ),
        )
    return Advice(
        DECLARE,
        Text("It may score, and a pass would concede the contest.", "宣布才有机会得分，放弃就等于认输。"),
    )


def _promise(hand: Hand, options: Options) -> int:
    """Roughly what a hand will score, in tenths: a stronger call is likelier to win its contest."""
    total = sum(_IN_PLAY.get(card.rank, 0) for card in hand)
    for kind in KINDS:
        if held := holding(kind, hand, options):
            size, height = held.call.size, HEIGHT.get(held.call.rank, 7) - 7
            chance = 3 * (size - 4) + 2 if kind == "point" else 4 * (size - 3) + 2 + height // 2
            total += min(max(chance, 0), TENTHS) * (worth(held, options) + 3)
    return total


def _weakest(hand: Hand, options: Options) -> Card:
    combined = [card for cards in (*sequences(hand), *sets(hand, options)) for card in cards]
    point = holding("point", hand, options)

    def use(card: Card) -> int:
        in_point = bool(point and card in point.cards)
        return _IN_PLAY.get(card.rank, 0) + HEIGHT[card.rank] + 18 * in_point + 15 * combined.count(card)

    return min(hand, key=use)


@lru_cache(maxsize=256)
def weakest_first(hand: Hand, options: Options, count: int) -> list[Card]:
    """Each card is judged once the weaker are gone, since that may have broken its combination."""
    order: list[Card] = []
    for _ in range(count):
        order.append(_weakest(without(hand, order), options))
    return order


@lru_cache(maxsize=8)
def discards(hand: Hand, options: Options, stock: int, *, is_dealer: bool) -> list[Card]:
    """The hand seeds the trials, so that the plan stays the same from one pick to the next."""
    least, most = exchange_limits(options, stock, is_dealer=is_dealer)
    order, unseen, generator = (
        weakest_first(hand, options, len(hand)),
        without(PACK, hand),
        Random(" ".join(hand)),
    )
    stocks = [generator.sample(unseen, most) for _ in range(_IMAGINED_STOCKS)]

    def outlook(count: int) -> int:
        denial = 0 if is_dealer else _DENIAL * count
        return sum(_promise((*order[count:], *cards[:count]), options) + denial for cards in stocks)

    return order[: max(range(least, most + 1), key=outlook)]


def _exchange(view: View, sight: Sight, moves: Sequence[Move], options: Options) -> Iterator[Advice]:
    """The order of the picks makes no difference, so the plan's next pick stands for them all."""
    plan = discards(sight.hand, options, view["talon"], is_dealer=sight.seat == sight.dealer)
    if planned := [move for card in plan if (move := Move("discard", (card,))) in moves]:
        why = Text(
            "It does little for your point, sequences, sets or tricks.", "这张牌对组合和赢墩都没什么帮助。"
        )
        yield Advice(planned[0], why)
        why = Text("It keeps the rest of the hand as it is.", "剩下的牌都留着不换。")
    elif len(moves) == 1:
        why = Text("No more cards may be exchanged.", "不能再多换了。")
    else:
        why = Text("The cards left are worth more than a blind draw.", "剩下的牌都比盲抓一张更值得留。")
    if DONE in moves:
        yield Advice(DONE, why)
    for card in weakest_first(sight.hand, options, len(sight.hand))[len(plan) :]:
        if (move := Move("discard", (card,))) in moves:
            yield Advice(
                move, Text("It gives up a useful card for a blind draw.", "用一张有用的牌去换一张暗牌。")
            )
