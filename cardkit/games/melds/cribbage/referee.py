"""Cribbage's referee questions: those for a whole deal and a whole game, and the list of them all."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from cardkit.engine.match import each_deal
from cardkit.engine.question import Answer, Outcome, Question, Step
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Lines, SeatAmounts
from cardkit.forms.form import Form
from cardkit.forms.seats import Seat
from cardkit.games.hands import Hand
from cardkit.games.melds.cribbage import answers
from cardkit.games.melds.cribbage.board import Board, points_of
from cardkit.games.melds.cribbage.entries import Calls, check_size
from cardkit.games.melds.cribbage.options import HELD, PACK, Options
from cardkit.games.melds.cribbage.pegging import GO, REASONS, Award
from cardkit.games.melds.cribbage.referee_peg import PEG, check_four_at_most
from cardkit.games.melds.cribbage.referee_show import PART_NAMES, SHOW, STARTER
from cardkit.games.melds.cribbage.show import PARTS, scorer
from cardkit.games.pairs import ahead
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who, sentences, sum_text


class WholeDeal(Form):
    dealer: Annotated[int, Seat(Text("Dealer", "庄家"))]
    starter: Annotated[Hand, Cards(STARTER)]
    crib: Annotated[Hand, Cards(Text("Crib", "主宰"))]
    counts: Annotated[
        tuple[Hand, ...],
        Lines(
            Text("The play", "出牌经过"),
            Calls(Text("A count", "一轮")),
            hint=Text("A line for each count, with every “go”.", "每轮一行，每次罢手都写 go。"),
        ),
    ] = ()
    hands: Annotated[
        tuple[Hand, ...],
        Lines(
            Text("Hands shown", "展示的手牌"),
            Cards(Text("A hand", "一手牌")),
            hint=Text(
                "Only with drawing: two lines a show, the non-dealer's first.",
                "补牌时才填：每次展示两行，闲家在前。",
            ),
        ),
    ] = ()
    before: Annotated[
        tuple[int, ...], SeatAmounts(Text("Scores before the deal", "本局之前的得分"), rare=True)
    ] = (0, 0)


@dataclass(frozen=True)
class DealValue:
    points: tuple[int, ...]
    totals: tuple[int, ...]
    over: bool  # is the game?
    winner: int | None


def _headline(over: bool, winner: int | None, options: Options) -> Text:
    if not over:
        return Text("Nobody has reached {n} yet.", "还没有人到 {n} 分。", n=options.target)
    if winner is None:
        return Text("The game is drawn.", "双方打和。")
    return Text("The game goes to {who}.", "{who}获胜。", who=Who(winner))


def _check_going_on(totals: tuple[int, ...], options: Options) -> None:
    if 0 < options.target <= max(totals):
        raise CardkitError(
            Text(
                "The game was already won at {n} (R13).",
                "此前已有人到 {n} 分，比赛早已结束（R13）。",
                n=options.target,
            )
        )


def _after_show(board: Board, facts: WholeDeal) -> Board:
    held = facts.hands[len(board.shown) :][:2]
    if board.options.refill:
        if len(held) < 2:
            raise CardkitError(
                Text(
                    "Give both hands for show {n} (R11).",
                    "请填写第 {n} 次展示的两手牌（R11）。",
                    n=len(board.shown) // 2 + 1,
                )
            )
        for hand in held:
            check_size(hand, HELD, REASONS["hand"][1])
        PACK.check_suited(held[0] + held[1] + facts.starter + facts.crib + board.played[0] + board.played[1])
    return board.after_show(held, facts.crib)


def _replayed(facts: WholeDeal, options: Options) -> Board:
    """The board at the end of the deal. What was played after the game was won is not looked at."""
    board = Board(options, facts.dealer, facts.before).after_cut(facts.starter[0])
    for number, calls in enumerate(facts.counts, 1):
        for call in calls:
            if board.is_won:
                return board
            if board.play_over:
                raise CardkitError(
                    Text(
                        "The play was over before {call} (R10).",
                        "在 {call} 之前出牌就已结束（R10）。",
                        call=call,
                    )
                )
            if len(board.counts) < number:
                raise CardkitError(
                    Text(
                        "Count {n} needs 31 or two gos to end it (R7).",
                        "第 {n} 轮要到 31 或双方都罢手才结束（R7）。",
                        n=number - 1,
                    )
                )
            board.counts[number - 1].check(call, options)
            board = board.after_call(call)
            if not options.refill:
                check_four_at_most(board.played)
            if board.show_due:
                board = _after_show(board, facts)
    if not board.is_over:
        raise CardkitError(
            Text("The play stops short of its end (R10).", "出牌经过不完整，还没到结束的时候（R10）。")
        )
    return board


def _step(award: Award, board: Board) -> Step:
    if award.reason not in ("hand", "crib") or not board.starter:
        return Step(award.rule, award.text(), award.cards)
    points = scorer(board.options).points(award.cards, board.starter, award.reason == "crib")
    parts = [
        Text("{part} {n}", "{part} {n} 分", part=PART_NAMES[part], n=n)
        for part, n in zip(PARTS, points, strict=True)
        if n
    ]
    detail = Text("({parts})", "（{parts}）", parts=parts) if parts else None
    return Step(award.rule, sentences(award.text(), detail), (*award.cards, board.starter))


def whole_deal(facts: WholeDeal, options: Options) -> Answer:
    check_size(facts.starter, 1, Text("the starter", "开端牌"))
    check_size(facts.crib, HELD, REASONS["crib"][1])
    PACK.check_suited(
        (*facts.starter, *facts.crib, *(call for calls in facts.counts for call in calls if call != GO))
    )
    _check_going_on(facts.before, options)
    board = _replayed(facts, options)
    steps = [_step(award, board) for award in board.awards]
    if board.is_won:
        text = Text(
            "That reaches {n}, so nothing later counts.",
            "至此已到 {n} 分，之后的都不再计算。",
            n=options.target,
        )
        steps.append(Step("R13", text))
    points, over = points_of(board.awards), board.is_won or not options.target
    winner = ahead(board.totals) if over else None
    return Answer(
        DealValue(points, board.totals, over, winner),
        _headline(over, winner, options),
        steps,
        [(Who(seat), value) for seat, value in enumerate(points)],
    )


def _winners(seat: int | None) -> tuple[int, ...]:
    return () if seat is None else (seat,)


def _deal_outcome(facts: WholeDeal, result: DealValue) -> Outcome:
    return Outcome(result.points, _winners(result.winner if result.over else ahead(result.points)))


class WholeGame(Form):
    deals: Annotated[
        tuple[tuple[int, ...], ...],
        Lines(
            Text("Each deal's scores", "各局得分"),
            SeatAmounts(Text("Scores", "得分")),
            hint=Text("A line for each deal, up to the winning point.", "每局一行，记到分出胜负为止。"),
        ),
    ]


@dataclass(frozen=True)
class Standing:
    totals: tuple[int, ...]
    over: bool
    winner: int | None


def whole_game(facts: WholeGame, options: Options) -> Answer:
    if not facts.deals:
        raise CardkitError(Text("Give the scores of at least one deal.", "请至少填写一局的得分。"))
    totals: tuple[int, ...] = (0, 0)
    for deal in facts.deals:
        _check_going_on(totals, options)
        totals = (totals[0] + deal[0], totals[1] + deal[1])
    if 0 < options.target <= min(totals):
        raise CardkitError(
            Text(
                "Both cannot reach {n}: scoring stops with the first to get there (R13).",
                "不可能两人都到 {n} 分：一人先到就停止计分（R13）。",
                n=options.target,
            )
        )
    over = max(totals) >= options.target
    winner = ahead(totals) if over else None
    steps = [
        Step(
            "R13",
            Text(
                "{who}: {sum} = {n}",
                "{who}：{sum} = {n}",
                who=Who(seat),
                sum=sum_text(scores),
                n=totals[seat],
            ),
        )
        for seat, scores in enumerate(zip(*facts.deals, strict=True))
    ]
    figures = [(Who(seat), total) for seat, total in enumerate(totals)]
    return Answer(Standing(totals, over, winner), _headline(over, winner, options), steps, figures)


def _can_score(row: tuple[int, ...], options: Options) -> bool:
    """No show passes 29 and no card played 14, and scoring stops with the award that reaches the target."""
    cards = len(PACK) // 2 if options.refill else HELD
    most = 2 + 14 * cards + 29 * (cards // HELD + 1)
    return any(row) and max(row) <= (min(most, options.target + 28) if options.target else most)


_EXAMPLE = {
    "dealer": 0,
    "starter": "7H",
    "crib": "5D 7D QC QH",
    "counts": [
        "3S JD 4D 4H 9H AS",
        "AH 2D 2C 2S 8D 8C 8S",
        "10H 10C 9D go go",
        "JH 6C 10D 5H",
        "10S 6S 6D 7C go AD go",
        "3H KD 3C 2H 4S 9S",
        "AC 3D QD QS 7S",
        "8H 6H 9C",
    ],
    "hands": ["7S 10D 10S JH", "5H 6C 6S 7C", "3H 5S 6H 7S", "2H 8H KD KS", "4C 5S JC JS", "5C KC KH KS"],
}

QUESTIONS = (
    SHOW,
    PEG,
    Question(
        "outcome",
        Text("Score a whole deal", "算一整局的分"),
        WholeDeal,
        whole_deal,
        _EXAMPLE,
        _deal_outcome,
        compares_presets=False,
        answers=answers.OUTCOME,  # a deal with drawing is never a deal without
    ),
    Question(
        "match",
        Text("Add up a game", "合计整场比赛"),
        WholeGame,
        whole_game,
        {"deals": [[64, 58]]},
        lambda facts, result: Outcome(result.totals, _winners(result.winner)),
        answers=answers.MATCH,
        check=each_deal(_can_score),
    ),
)
