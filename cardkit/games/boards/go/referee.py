"""围棋's referee questions."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any

from cardkit.engine.question import Answer, Outcome, Question, Slip, Step
from cardkit.forms.fields import Amount, Choice
from cardkit.forms.form import Form
from cardkit.games.boards.go import answers
from cardkit.games.boards.go.board import Board
from cardkit.games.boards.go.counting import Ending, compare_counts, count_board, judge_count
from cardkit.games.boards.go.entries import FINAL_BOARD, Chains
from cardkit.games.boards.go.legality import LEGAL
from cardkit.games.boards.go.options import COLOURS, HANDICAP, SIZE, Counting, Options
from cardkit.games.boards.go.suggestion import Finished, suggest
from cardkit.notation.errors import CardkitError
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text


class Count(Form):
    count: Annotated[Number, Amount(Text("The count, in 子", "数出的子数"), whole=False)]
    colour: Annotated[str, Choice(Text("Whose count", "数的是哪一方"), COLOURS)] = "black"
    size: Annotated[int, SIZE] = 19
    handicap: Annotated[int, HANDICAP] = 0


def count(facts: Count, options: Options) -> Answer:
    points = facts.size**2
    if facts.count > points:
        raise CardkitError(
            Text(
                "A count of {n} is more than the board's {points} points.",
                "{n} 子超过了棋盘的 {points} 个点。",
                n=facts.count,
                points=points,
            )
        )
    if facts.count.denominator > 2:
        raise CardkitError(
            Text(
                "A count is a whole or a half number (R9), so {n} cannot be one.",
                "子数只能是整数或带半子（R9），不可能是 {n}。",
                n=facts.count,
            )
        )
    if facts.colour == "black":
        return judge_count(facts.count, facts.size, facts.handicap, options)
    judged = judge_count(points - facts.count, facts.size, facts.handicap, options)
    rest = Text(
        "Black has the rest: {points} − {white} = {black}.",
        "其余都归黑方：{points} − {white} = {black}。",
        points=points,
        white=facts.count,
        black=points - facts.count,
    )
    return replace(judged, steps=[Step("R9", rest), *judged.steps])


class Settle(Form):
    board: Annotated[Board, FINAL_BOARD]
    dead: Annotated[
        tuple[str, ...],
        Chains(
            Text("Dead chains", "死棋"),
            hint=Text("One stone names its whole chain.", "每块棋指一颗子即可。"),
            suggests=True,
        ),
    ] = ()
    seki: Annotated[tuple[str, ...], Chains(Text("Chains in seki", "双活的棋"))] = ()
    captured_by_black: Annotated[int, Amount(Text("Stones captured by Black", "黑方提子数"))] = 0
    captured_by_white: Annotated[int, Amount(Text("Stones captured by White", "白方提子数"))] = 0
    handicap: Annotated[int, HANDICAP] = 0

    def ending(self) -> Ending:
        captures, lattice = (self.captured_by_black, self.captured_by_white), self.board.lattice
        if not (self.dead or self.seki):
            return Ending(self.board, 0, 0, captures, self.handicap)
        if empty := lattice.points(self.dead + self.seki) & self.board.empty:
            raise CardkitError(
                Text(
                    "There is no stone to mark at {points}.",
                    "{points} 没有棋子，不能标记。",
                    points=lattice.names(empty),
                )
            )
        dead, seki = (self.board.chains_at(lattice.points(names)) for names in (self.dead, self.seki))
        if both := dead & seki:
            raise CardkitError(
                Text(
                    "The chain at {point} cannot be both dead and in seki.",
                    "{point} 这块棋不能既是死棋又是双活。",
                    point=lattice.names(both)[0],
                )
            )
        return Ending(self.board, dead, seki, captures, self.handicap)


def settle(facts: Settle, options: Options) -> Answer:
    return count_board(facts.ending(), options)


_ENDINGS = {
    "black_resigned": Text("Black resigned", "黑方认输"),
    "white_resigned": Text("White resigned", "白方认输"),
    "void": Text("A board stood three times", "同一局面出现三次"),
}


class Uncounted(Form):
    ending: Annotated[str, Choice(Text("How it ended", "如何结束"), _ENDINGS)]


@dataclass(frozen=True)
class Decided:
    winner: str


def outcome(facts: Uncounted, options: Options) -> Answer:
    if facts.ending == "void":
        step = Step(
            "R6",
            Text(
                "The same board stood three times with the same side to move. Each scores ½.",
                "同一局面、同一方行棋出现了三次，双方各得 ½ 分。",
            ),
        )
        return Answer(Decided("void"), Text("The game is void (无胜负).", "本局无胜负。"), [step])
    winner = "white" if facts.ending == "black_resigned" else "black"
    step = Step(
        "R7", Text("{what}, so nothing is counted.", "{what}，不必数棋。", what=_ENDINGS[facts.ending])
    )
    return Answer(
        Decided(winner), Text("{side} wins by resignation.", "{side}中盘胜。", side=COLOURS[winner]), [step]
    )


def _row(facts: object, result: Any) -> Outcome:
    wins = {"black": Outcome((1, 0), (0,)), "white": Outcome((0, 1), (1,))}
    return wins.get(result.winner, Outcome((Fraction(1, 2), Fraction(1, 2)), ()))


def _komi_slips(
    work: Callable[[Any, Options], Answer], counting: Callable[[Options], Counting]
) -> list[Slip]:
    def komi_times(factor: Number) -> Callable[[Any, Options], Answer]:
        return lambda facts, options: work(
            facts,
            options.model_copy(
                update={"komi_points": factor * options.komi(counting(options), facts.handicap)}
            ),
        )

    def margin_in_zi(facts: Any, options: Options) -> Answer | None:
        answer = work(facts, options)
        if not (margin := getattr(answer.result, "margin_zi", None)):
            return None
        headline = Text(
            "{side} wins by {n} points.", "{side}胜 {n} 目。", side=COLOURS[answer.result.winner], n=margin
        )
        return replace(answer, result=replace(answer.result, margin_points=margin), headline=headline)

    return [
        Slip("R10", Text("The margin in 子 is taken for points.", "把胜的子数当成了目数。"), margin_in_zi),
        Slip("R12", Text("Komi is forgotten.", "忘了贴子。"), komi_times(0)),
        Slip("R12", Text("Komi in points is taken for 子.", "把贴目的目数当成了子数。"), komi_times(2)),
        Slip(
            "R12",
            Text("Komi in 子 is taken for points.", "把贴子的子数当成了目数。"),
            komi_times(Fraction(1, 2)),
        ),
        Slip(
            "R11",
            Text("The return for handicap stones is forgotten.", "让子棋忘了还子。"),
            lambda facts, options: work(facts, options.model_copy(update={"handicap_return": "none"})),
        ),
    ]


def _counted_without(**changes: Any) -> Callable[[Settle, Options], Answer]:
    return lambda facts, options: count_board(replace(facts.ending(), **changes), options)


def _one_chain_left(facts: Settle, options: Options) -> list[Answer]:
    ending = facts.ending()
    chains = [chain for chain in ending.board.chains() if chain & ending.dead and chain != ending.dead]
    return [count_board(replace(ending, dead=ending.dead & ~chain), options) for chain in chains]


_SETTLE_SLIPS = (
    Slip("R8", Text("One dead chain is left on the board.", "有一块死棋没有拿掉。"), _one_chain_left),
    Slip("R8", Text("The dead stones are left on the board.", "死子没有拿掉。"), _counted_without(dead=0)),
    Slip(
        "R13", Text("The captured stones are forgotten.", "忘了算提子。"), _counted_without(captures=(0, 0))
    ),
    Slip(
        "R13",
        Text("Eyes in seki are counted as territory.", "把双活的眼位算成了目。"),
        _counted_without(seki=0),
    ),
    *_komi_slips(settle, lambda options: options.counting),
)

EXAMPLE = {
    "board": [
        "...XO....",
        "..XXO..O.",
        ".O.XOO...",
        "...XXO.X.",
        "..X.XO...",
        "...XXOO..",
        "..XXOO...",
        "...XXO.O.",
        "....XO...",
    ],
    "dead": "B7 H6",
    "captured_by_black": 1,
}

QUESTIONS = (
    Question(
        "settle",
        Text("Count a board", "数一盘棋"),
        Settle,
        settle,
        EXAMPLE,
        _row,
        _SETTLE_SLIPS,
        tap_first="dead",
        answers=answers.SETTLE,
    ),
    Question(
        "count",
        Text("Who wins with this count?", "数出这么多子，谁赢？"),
        Count,
        count,
        {"count": 185},
        _row,
        _komi_slips(count, lambda options: "area"),
        answers=answers.COUNT,
    ),
    Question(
        "compare",
        Text("Why do area and territory differ?", "数子和数目为何不同？"),
        Settle,
        lambda facts, options: compare_counts(facts.ending(), options),
        EXAMPLE,
        tap_first="dead",
        answers=answers.COMPARE,
    ),
    Question(
        "suggest",
        Text("Which stones are dead?", "哪些是死子？"),
        Finished,
        suggest,
        {"board": EXAMPLE["board"]},
        compares_presets=False,
        answers=answers.SUGGEST,
    ),
    LEGAL,
    Question(
        "outcome",
        Text("A game that was not counted", "没有数棋的对局"),
        Uncounted,
        outcome,
        {"ending": "white_resigned"},
        _row,
        answers=answers.OUTCOME,
    ),
)
