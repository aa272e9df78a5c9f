"""方块大战's referee questions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from cardkit.engine.question import Answer, Outcome, Question, Slip, Step
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Amount, Lines
from cardkit.forms.form import Form
from cardkit.games.bidding.gops import answers, scoring, solver
from cardkit.games.bidding.gops.options import (
    PRIZE_SUIT,
    SEAT_SUITS,
    SUIT_LENGTH,
    Options,
    Tie,
    suited,
    value,
    values,
)
from cardkit.games.bidding.gops.solver import Values
from cardkit.games.hands import Hand
from cardkit.notation.cards import RANKS, SUIT_SIGNS
from cardkit.notation.errors import CardkitError
from cardkit.notation.numbers import Number, exact
from cardkit.notation.text import Text, Who, labelled, number_text, sum_text

_AGREED_LENGTH = replace(SUIT_LENGTH, rare=True)


def _read(cards: Hand, suit: str, length: int, whose: object) -> Values:
    """The values of cards that must all come from one suit."""
    for index, card in enumerate(cards):
        if card.rank not in RANKS or card.suit not in ("", suit):
            why = Text(
                "{card} does not belong here, where every card is a {suit} (R1).",
                "这里只能是{suit}，不能有{card}（R1）。",
                card=card,
                suit=SUIT_SIGNS[suit],
            )
        elif value(card) > length:
            why = Text(
                "there is no {card} when a suit stops at {top} (R7).",
                "每门花色只用到 {top}，没有{card}（R7）。",
                card=card,
                top=RANKS[length - 1],
            )
        elif value(card) in values(cards[:index]):
            why = Text("{card} is there twice.", "{card}出现了两次。", card=card)
        else:
            continue
        raise CardkitError(labelled(whose, why))
    return values(cards)


def _read_all(diamonds: Hand, hands: Sequence[Hand], length: int) -> tuple[Values, list[Values]]:
    prizes = _read(diamonds, PRIZE_SUIT, length, Text("The prizes", "奖牌"))
    held = [_read(hand, SEAT_SUITS[seat], length, Who(seat)) for seat, hand in enumerate(hands)]
    if not len(prizes) == len(held[0]) == len(held[1]):
        raise CardkitError(
            Text(
                "Each diamond takes one bid from each seat, but the diamonds number {n} and the bids {a} and {b}.",
                "每张方块对应双方各一张牌，现在方块有 {n} 张，双方的牌却是 {a} 张和 {b} 张。",
                n=len(prizes),
                a=len(held[0]),
                b=len(held[1]),
            )
        )
    return prizes, held


class Settle(Form):
    prizes: Annotated[
        Hand,
        Cards(
            Text("Prizes, as they were turned", "依次翻开的奖牌"),
            hint=Text("Ranks are enough.", "只写点数即可。"),
        ),
    ] = ()
    bids: Annotated[
        tuple[Hand, ...],
        Lines(
            Text("Bids, as they were played", "依次出的牌"),
            Cards(Text("Bids", "出的牌")),
            per_seat=True,
            hint=Text("A line for each seat.", "每人一行。"),
        ),
    ] = ((), ())
    cards: Annotated[int, _AGREED_LENGTH] = len(RANKS)


def settle(facts: Settle, options: Options) -> Answer:
    prizes, bids = _read_all(facts.prizes, facts.bids, facts.cards)
    return _settled(scoring.rounds_of(prizes, bids, options.tie), facts, options.tie)


def _settled(rounds: Sequence[scoring.Round], facts: Settle, tie: Tie) -> Answer:
    result = scoring.score(rounds, tie, facts.cards)
    columns = ((facts.bids[0], SEAT_SUITS[0]), (facts.prizes, PRIZE_SUIT), (facts.bids[1], SEAT_SUITS[1]))
    played = zip(*(suited(values(cards), suit) for cards, suit in columns), strict=True)
    steps = [
        Step(
            "R5" if each.taker is None else "R4",
            Text(
                "Round {n}, for {prize}: {a} against {b}. {end}",
                "第 {n} 轮争{prize}：{a} 对 {b}。{end}",
                n=number,
                a=cards[0],
                prize=cards[1],
                b=cards[2],
                end=each.text(tie, last=number == facts.cards),
            ),
            cards,
        )
        for number, (each, cards) in enumerate(zip(rounds, played, strict=True), 1)
    ]
    steps += [Step("R2", _total(rounds, seat, result.points[seat])) for seat in range(2)]
    lead = max(result.points) - min(result.points)
    standing = (
        Text(
            "Every round has been played, and the margin is {lead}.",
            "所有轮次都已打完，双方相差 {lead} 分。",
            lead=lead,
        )
        if result.over
        else Text(
            "The lead is {lead}, with {left} still to be won.",
            "目前相差 {lead} 分，还有 {left} 分可争。",
            lead=lead,
            left=scoring.still_to_win(result.points, result.unwon, facts.cards),
        )
    )
    figures: list[tuple[object, object]] = [(Who(seat), points) for seat, points in enumerate(result.points)]
    extras = ((Text("Carried", "留在桌上"), result.carried), (Text("To nobody", "作废"), result.unwon))
    figures += [extra for extra in extras if extra[1]]
    return Answer(result, _headline(result), [*steps, Step("R6", standing)], figures)


def _total(rounds: Sequence[scoring.Round], seat: int, points: Number) -> Text:
    terms: list[Number] = [each.stake for each in rounds if each.taker == seat]
    terms += [points - sum(terms)] * (points > sum(terms))
    added = f"{sum_text(terms)} = " if len(terms) > 1 else ""
    return Text("{who}: {sum}{n} in all.", "{who}共得 {sum}{n} 分。", who=Who(seat), sum=added, n=points)


def _headline(result: scoring.Settled) -> Text:
    if result.winner is None:
        return (
            Text("The game is drawn.", "平局。")
            if result.over
            else Text("The game is still open.", "胜负未定。")
        )
    if result.over:
        return Text("The game goes to {who}.", "{who}获胜。", who=Who(result.winner))
    return Text("{who} can no longer be caught.", "{who}已经稳操胜券。", who=Who(result.winner))


def _with_tie(tie: Tie) -> Callable[[Settle, Options], Answer]:
    return lambda facts, options: settle(facts, options.model_copy(update={"tie": tie}))


def _ace_high(facts: Settle, options: Options) -> Answer:
    bids = [[len(RANKS) + 1 if bid == 1 else bid for bid in values(cards)] for cards in facts.bids]
    return _settled(scoring.rounds_of(values(facts.prizes), bids, options.tie), facts, options.tie)


def _courts_as_ten(facts: Settle, options: Options) -> Answer:
    prizes = [min(prize, 10) for prize in values(facts.prizes)]
    return _settled(scoring.rounds_of(prizes, list(map(values, facts.bids)), options.tie), facts, options.tie)


_SLIPS = (
    Slip("R5", Text("A tied prize is thrown away.", "把出价相同那一轮的奖牌作废了。"), _with_tie("discard")),
    Slip("R5", Text("A tied prize is halved.", "把出价相同那一轮的奖牌平分了。"), _with_tie("split")),
    Slip(
        "R5",
        Text("A tied prize is added to the next.", "把出价相同那一轮的奖牌并入了下一轮。"),
        _with_tie("carry"),
    ),
    Slip("R4", Text("The ace is taken for the highest bid.", "把 A 当成了最大的出价。"), _ace_high),
    Slip("R2", Text("J, Q and K are counted as 10 each.", "把 J、Q、K 都算成了 10 分。"), _courts_as_ten),
)


class Solve(Form):
    hands: Annotated[
        tuple[Hand, ...],
        Lines(
            Text("The hands", "双方手牌"),
            Cards(Text("Hand", "手牌")),
            per_seat=True,
            hint=Text("A line for each seat, of up to five cards.", "每人一行，最多五张。"),
        ),
    ]
    prize: Annotated[Hand, Cards(Text("The diamond just turned", "刚翻开的方块"))]
    stock: Annotated[Hand, Cards(Text("Diamonds still to come", "还没翻开的方块"))] = ()
    carried: Annotated[
        Number, Amount(Text("Points carried from ties", "之前留在桌上的分数"), whole=False)
    ] = 0
    cards: Annotated[int, _AGREED_LENGTH] = len(RANKS)


@dataclass(frozen=True)
class Solved:
    value: Number
    mix: tuple[Number, ...]

    def __repr__(self) -> str:
        return f"Solved(value {readable(self.value)}, mix {', '.join(map(readable, self.mix))})"


def readable(number: Number) -> str:
    """Exact where that is short, since a five-card answer can run to thousands of digits."""
    return number_text(number) if number.denominator < 1000 else f"≈ {float(number):.4f}".replace("-", "−")


def _check_solve(facts: Solve, options: Options) -> None:
    if len(facts.prize) != 1:
        raise CardkitError(
            Text("Give exactly one diamond as the one just turned.", "刚翻开的方块必须恰好是一张。")
        )
    if facts.carried and options.tie != "carry":
        raise CardkitError(
            Text(
                "At this table a tied prize is not carried over (R5).",
                "本桌出价相同时，奖牌不留到下一轮（R5）。",
            )
        )
    if len(facts.hands[0]) > solver.MOST_CARDS:
        raise CardkitError(
            Text(
                "Hands of up to {most} cards can be solved; {n} would take too long.",
                "最多能解每人 {most} 张的局面，{n} 张要算得太久。",
                most=solver.MOST_CARDS,
                n=len(facts.hands[0]),
            )
        )


def solve(facts: Solve, options: Options) -> Answer:
    prizes, (mine, theirs) = _read_all(facts.prize + facts.stock, facts.hands, facts.cards)
    _check_solve(facts, options)
    if facts.carried > (gone := sum(range(facts.cards + 1)) - sum(prizes)):
        raise CardkitError(
            Text(
                "The diamonds already turned are worth {most}, so {n} cannot be carried (R5).",
                "已经翻过的方块一共只有 {most} 分，桌上不可能留着 {n} 分（R5）。",
                most=gone,
                n=facts.carried,
            )
        )
    stake = prizes[0] + facts.carried
    matrix = solver.payoffs(mine, theirs, stake, prizes[1:], carry=options.tie == "carry")
    best = solver.solve_matrix(matrix)
    bids, answers = suited(mine, SEAT_SUITS[0]), suited(theirs, SEAT_SUITS[1])
    opening = Text(
        "This round is for {n}. Below, each number is how far {who} can expect to come out ahead from now on, if both play best in the later rounds.",
        "这一轮争 {n} 分。下面的每个数，是此后双方都按最优打法时，{who}从现在起净胜分的期望。",
        n=stake,
        who=Who(0),
    )
    steps = [Step("R2", opening, suited(prizes[:1], PRIZE_SUIT))]
    for bid, row in zip(bids, matrix, strict=True):
        each = [
            Text("{n} against {card}", "遇{card}为 {n}", n=readable(n), card=card)
            for n, card in zip(row, answers, strict=True)
        ]
        steps.append(Step("R4", Text("Bidding {bid}: {each}.", "出{bid}：{each}。", bid=bid, each=each)))
    promises = (
        Text(
            "That makes sure of {n} on average, whatever the other bid.",
            "不论对方出什么，期望都不低于 {n}。",
            n=readable(best.value),
        ),
        Text(
            "That allows no more than {n}, so neither can do better.",
            "这样对方的期望就不会超过 {n}，所以双方都无法做得更好。",
            n=readable(best.value),
        ),
    )
    for seat, (cards, mix) in enumerate(((bids, best.rows), (answers, best.columns))):
        each = [
            Text("{card} with chance {p}", "以概率 {p} 出{card}", card=card, p=readable(p))
            for card, p in zip(cards, mix, strict=True)
            if p
        ]
        steps.append(
            Step(
                "R3",
                Text(
                    "Best for {who}: {each}. {so}",
                    "{who}的最优打法：{each}。{so}",
                    who=Who(seat),
                    each=each,
                    so=promises[seat],
                ),
            )
        )
    headline = (
        Text(
            "For the most points, {who} should bid {card}.",
            "要多得分，{who}应当出{card}。",
            who=Who(0),
            card=bids[best.rows.index(1)],
        )
        if 1 in best.rows
        else Text(
            "For the most points, {who} should mix these bids at random.",
            "要多得分，{who}应当按下面的概率随机出牌。",
            who=Who(0),
        )
    )
    figures = [
        *zip(bids, map(readable, best.rows), strict=True),
        (Text("Value", "期望净胜分"), readable(best.value)),
    ]
    return Answer(Solved(exact(best.value), tuple(map(exact, best.rows))), headline, steps, figures)


QUESTIONS = (
    Question(
        "settle",
        Text("Score a game", "给一局算分"),
        Settle,
        settle,
        {"prizes": "7 3 A K", "bids": ["8 2 K A", "8 2 Q J"]},
        lambda facts, result: Outcome(result.points, () if result.winner is None else (result.winner,)),
        _SLIPS,
        answers=answers.SETTLE,
    ),
    Question(
        "solve",
        Text("What is the best bid?", "怎样出价最好？"),
        Solve,
        solve,
        {"hands": ["2 4", "A 3"], "prize": "K", "stock": "Q"},
        compares_presets=False,
        answers=answers.SOLVE,
    ),
)
