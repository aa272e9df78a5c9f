"""方块大战's referee questions, the slips that people make in them, and how a real game is entered."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from cardkit.engine.question import Answer, Step, question
from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.cards import Cards, seat_hands
from cardkit.forms.claims import AsWritten, figure
from cardkit.forms.fields import Amount
from cardkit.forms.form import Form, refuse_if
from cardkit.games.bidding.gops import messages as say
from cardkit.games.bidding.gops import scoring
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
from cardkit.games.bidding.gops.scoring import Settled
from cardkit.games.bidding.gops.strategy import solver
from cardkit.games.bidding.gops.strategy.solver import Values
from cardkit.games.dealing import laid, top_first
from cardkit.games.hands import Hand, suited_pack
from cardkit.games.pairs import read_out, won_by
from cardkit.notation.cards import RANKS, SUIT_SIGNS
from cardkit.notation.errors import CardkitError
from cardkit.notation.numbers import Number, exact
from cardkit.notation.text import Text, Who, labelled, number_text, sum_text

_AGREED_LENGTH = replace(SUIT_LENGTH, rare=True)


def _read(cards: Hand, suit: str, length: int, whose: object) -> Values:
    """The values of cards that must all come from one suit."""
    for index, card in enumerate(cards):
        if card.rank not in RANKS or card.suit not in ("", suit):
            why = say.WRONG_SUIT(card=card, suit=SUIT_SIGNS[suit])
        elif value(card) > length:
            why = say.BEYOND_THE_SUIT(card=card, top=RANKS[length - 1])
        elif value(card) in values(cards[:index]):
            why = say.TWICE(card=card)
        else:
            continue
        raise CardkitError(labelled(whose, why))
    return values(cards)


def _read_all(diamonds: Hand, hands: Sequence[Hand], length: int) -> tuple[Values, list[Values]]:
    prizes = _read(diamonds, PRIZE_SUIT, length, say.THE_PRIZES)
    held = [_read(hand, SEAT_SUITS[seat], length, Who(seat)) for seat, hand in enumerate(hands)]
    if not len(prizes) == len(held[0]) == len(held[1]):
        raise CardkitError(say.UNEVEN(n=len(prizes), a=len(held[0]), b=len(held[1])))
    return prizes, held


class Settle(Form):
    prizes: Annotated[
        Hand, Cards(Text("Prizes, as they were turned", "依次翻开的奖牌"), hint=say.PRIZES_HINT)
    ] = ()
    bids: Annotated[
        tuple[Hand, ...], seat_hands(Text("Bids, as they were played", "依次出的牌"), say.BIDS_HINT)
    ] = ((), ())
    cards: Annotated[int, _AGREED_LENGTH] = len(RANKS)


@question(Text("Score a game", "给一局算分"), {"prizes": "7 3 A K", "bids": ["8 2 K A", "8 2 Q J"]})
def settle(facts: Settle, options: Options) -> Answer[Settled]:
    prizes, bids = _read_all(facts.prizes, facts.bids, facts.cards)
    return _settled(scoring.rounds_of(prizes, bids, options.tie), facts, options.tie)


def _settled(rounds: Sequence[scoring.Round], facts: Settle, tie: Tie) -> Answer[Settled]:
    result = scoring.score(rounds, tie, facts.cards)
    columns = ((facts.bids[0], SEAT_SUITS[0]), (facts.prizes, PRIZE_SUIT), (facts.bids[1], SEAT_SUITS[1]))
    played = zip(*(suited(values(cards), suit) for cards, suit in columns), strict=True)
    steps = [
        Step(
            "R5" if each.taker is None else "R4",
            say.ROUND(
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
        say.FINAL_MARGIN(lead=lead)
        if result.over
        else say.LEAD_SO_FAR(lead=lead, left=scoring.still_to_win(result.points, result.unwon, facts.cards))
    )
    figures = read_out(result.points)
    extras = ((say.CARRIED, result.carried), (say.TO_NOBODY, result.unwon))
    figures += [extra for extra in extras if extra[1]]
    return Answer(result, _headline(result), [*steps, Step("R6", standing)], figures)


settle.slip_of_options(
    "R5", Text("A tied prize is thrown away.", "把出价相同那一轮的奖牌作废了。"), tie="discard"
)
settle.slip_of_options("R5", Text("A tied prize is halved.", "把出价相同那一轮的奖牌平分了。"), tie="split")
settle.slip_of_options(
    "R5", Text("A tied prize is added to the next.", "把出价相同那一轮的奖牌并入了下一轮。"), tie="carry"
)


@settle.slip("R4", Text("The ace is taken for the highest bid.", "把 A 当成了最大的出价。"))
def _ace_high(facts: Settle, options: Options) -> Answer[Settled]:
    bids = [[len(RANKS) + 1 if bid == 1 else bid for bid in values(cards)] for cards in facts.bids]
    return _settled(scoring.rounds_of(values(facts.prizes), bids, options.tie), facts, options.tie)


@settle.slip("R2", Text("J, Q and K are counted as 10 each.", "把 J、Q、K 都算成了 10 分。"))
def _courts_as_ten(facts: Settle, options: Options) -> Answer[Settled]:
    prizes = [min(prize, 10) for prize in values(facts.prizes)]
    return _settled(scoring.rounds_of(prizes, list(map(values, facts.bids)), options.tie), facts, options.tie)


def _total(rounds: Sequence[scoring.Round], seat: int, points: Number) -> Text:
    terms: list[Number] = [each.stake for each in rounds if each.taker == seat]
    terms += [points - sum(terms)] * (points > sum(terms))
    added = f"{sum_text(terms)} = " if len(terms) > 1 else ""
    return say.IN_ALL(who=Who(seat), sum=added, n=points)


def _headline(result: Settled) -> Text:
    if result.winner is None:
        return say.DRAWN if result.over else say.STILL_OPEN
    if result.over:
        return say.GAME_GOES_TO(who=Who(result.winner))
    return say.CANNOT_BE_CAUGHT(who=Who(result.winner))


class Solve(Form):
    hands: Annotated[tuple[Hand, ...], seat_hands(Text("The hands", "双方手牌"), say.HANDS_HINT)]
    prize: Annotated[Hand, Cards(Text("The diamond just turned", "刚翻开的方块"))]
    stock: Annotated[Hand, Cards(Text("Diamonds still to come", "还没翻开的方块"))] = ()
    carried: Annotated[
        Number, Amount(Text("Points carried from ties", "之前留在桌上的分数"), whole=False)
    ] = 0
    cards: Annotated[int, _AGREED_LENGTH] = len(RANKS)


@dataclass(frozen=True)
class Solved:
    value: Annotated[Number, figure("Value to the first seat", "先手一方的期望领先")]
    mix: Annotated[tuple[Number, ...], AsWritten(Text("Chance of each bid", "各种出价的概率"))]

    def __repr__(self) -> str:
        return f"Solved(value {readable(self.value)}, mix {', '.join(map(readable, self.mix))})"


def readable(number: Number) -> str:
    """Exact where that is short, since a five-card answer can run to thousands of digits."""
    return number_text(number) if number.denominator < 1000 else f"≈ {float(number):.4f}".replace("-", "−")


def _check_solve(facts: Solve, options: Options) -> None:
    refuse_if(len(facts.prize) != 1, say.ONE_PRIZE)
    refuse_if(facts.carried and options.tie != "carry", say.NOTHING_IS_CARRIED)
    if len(facts.hands[0]) > solver.MOST_CARDS:
        raise CardkitError(say.TOO_MANY_TO_SOLVE(most=solver.MOST_CARDS, n=len(facts.hands[0])))


@question(
    Text("What is the best bid?", "怎样出价最好？"),
    {"hands": ["2 4", "A 3"], "prize": "K", "stock": "Q"},
    compares_presets=False,
)
def solve(facts: Solve, options: Options) -> Answer[Solved]:
    prizes, (mine, theirs) = _read_all(facts.prize + facts.stock, facts.hands, facts.cards)
    _check_solve(facts, options)
    if facts.carried > (gone := sum(range(facts.cards + 1)) - sum(prizes)):
        raise CardkitError(say.TOO_MUCH_CARRIED(most=gone, n=facts.carried))
    stake = prizes[0] + facts.carried
    matrix = solver.payoffs(mine, theirs, stake, prizes[1:], carry=options.tie == "carry")
    best = solver.solve_matrix(matrix)
    bids, answers = suited(mine, SEAT_SUITS[0]), suited(theirs, SEAT_SUITS[1])
    steps = [Step("R2", say.PAYOFFS(n=stake, who=Who(0)), suited(prizes[:1], PRIZE_SUIT))]
    for bid, row in zip(bids, matrix, strict=True):
        each = [say.PAYOFF(n=readable(n), card=card) for n, card in zip(row, answers, strict=True)]
        steps.append(Step("R4", say.PAYOFFS_OF_BID(bid=bid, each=each)))
    promises = (say.MAKES_SURE(n=readable(best.value)), say.ALLOWS_NO_MORE(n=readable(best.value)))
    for seat, (cards, mix) in enumerate(((bids, best.rows), (answers, best.columns))):
        each = [say.WITH_CHANCE(card=card, p=readable(p)) for card, p in zip(cards, mix, strict=True) if p]
        steps.append(Step("R3", say.BEST_MIX(who=Who(seat), each=each, so=promises[seat])))
    headline = (
        say.SHOULD_BID(who=Who(0), card=bids[best.rows.index(1)])
        if 1 in best.rows
        else say.SHOULD_MIX(who=Who(0))
    )
    figures = [*zip(bids, map(readable, best.rows), strict=True), (say.VALUE, readable(best.value))]
    return Answer(Solved(exact(best.value), tuple(map(exact, best.rows))), headline, steps, figures)


QUESTIONS = (settle.with_outcome(lambda facts, result: won_by(result.winner, result.points)), solve)


class Dealt(Form):
    prizes: Annotated[Hand, top_first(Text("The prizes", "奖牌"))] = ()
    cards: Annotated[int, SUIT_LENGTH] = len(RANKS)


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    prizes = suited_pack(RANKS[: facts.cards], PRIZE_SUIT)
    return replace(
        laid(prizes, facts, shuffles, {"prizes": range(facts.cards)}, "diamonds"),
        options={"cards": facts.cards},
    )


SETUP = Setup(Dealt, lay, "R3")
