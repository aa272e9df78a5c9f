"""军棋翻翻棋's referee questions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any

from cardkit.engine.question import Answer, Outcome, Question, Slip, Step
from cardkit.forms.fields import Amount, Choice, Flag
from cardkit.forms.form import Form
from cardkit.forms.seats import Seat
from cardkit.games.boards.junqi import answers, judge
from cardkit.games.boards.junqi.entries import Action, Flips, Kind
from cardkit.games.boards.junqi.explain import explain, explain_clash
from cardkit.games.boards.junqi.facts import LOWEST, MINES_LEFT, Standing, check_lowest
from cardkit.games.boards.junqi.options import Options
from cardkit.games.boards.junqi.picture import diagram
from cardkit.games.boards.junqi.pieces import (
    COLOURS,
    ENGINEER,
    FIXED,
    MINE,
    NAMES,
    OTHER,
    RANK,
    Piece,
    check_supply,
)
from cardkit.notation.errors import CardkitError
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, Who

_HEADLINES = {
    "flip": Text("The flip is legal.", "可以翻。"),
    "move": Text("The move is legal.", "可以走。"),
    "attacker_wins": Text("Legal: the defender is removed.", "可以走：守方的棋子被吃掉。"),
    "defender_wins": Text("Legal: the attacker is removed.", "可以走：攻方的棋子被吃掉。"),
    "both_removed": Text("Legal: both are removed.", "可以走：同归于尽。"),
    "flag_taken": Text("Legal: the flag is taken, and the game is won.", "可以走：扛旗获胜。"),
}
_DRAWN = Text("The game is drawn.", "和棋。")


@dataclass(frozen=True)
class Legality:
    legal: bool
    outcome: str | None
    reason: str | None


def _ruled(judgement: str, steps: Sequence[Step]) -> Answer:
    if judgement in judge.OUTCOMES:
        return Answer(Legality(True, judgement, None), _HEADLINES[judgement], steps)
    return Answer(Legality(False, None, judgement), Text("That is not allowed.", "不能这样走。"), steps)


class Legal(Standing):
    move: Annotated[
        tuple[str, ...],
        Action(
            Text("The move", "要走的棋"), hint=Text("Like a2-a6, or c5 to flip.", "如 a2-a6；翻棋写 c5。")
        ),
    ]


def legal(facts: Legal, options: Options) -> Answer:
    board, side = facts.board(), facts.side()
    judgement = judge.judge(board, facts.move, side, options)
    return replace(
        _ruled(judgement, explain(judgement, board, facts.move, side, options)),
        scene=lambda: diagram(board, options.middle_crossing, dict.fromkeys(facts.move, "gold")),
    )


class Clash(Form):
    attacker: Annotated[str, Kind(Text("Attacker", "攻方棋子"), NAMES)]
    defender: Annotated[str, Kind(Text("Defender", "守方棋子"), NAMES)]
    mines_left: Annotated[int, MINES_LEFT] = 3
    in_camp: Annotated[bool, Flag(Text("The defender is in a camp", "守方在行营里"))] = False
    lowest: Annotated[str, LOWEST] = ENGINEER


def clash(facts: Clash, options: Options) -> Answer:
    if facts.defender == MINE and not facts.mines_left:
        raise CardkitError(
            Text("A mine is attacked, yet none is left.", "对方已经没有地雷，不可能攻击地雷。")
        )
    if facts.in_camp and facts.defender in FIXED:
        raise CardkitError(
            Text(
                "The {kind} never moves (R7), so it cannot be in a camp.",
                "{kind}不能移动（R7），不可能在行营里。",
                kind=NAMES[facts.defender],
            )
        )
    check_lowest(facts.lowest, [facts.attacker])
    side = judge.Side("red", facts.mines_left, facts.lowest)
    judgement = judge.clash(facts.attacker, facts.defender, side, options, in_camp=facts.in_camp)
    return _ruled(judgement, [explain_clash(judgement, facts.attacker, facts.defender, side, options)])


class Status(Standing):
    quiet_turns: Annotated[int, Amount(Text("Quiet turns in a row", "连续闲着的步数"))] = 0


@dataclass(frozen=True)
class Progress:
    actions: int
    over: bool
    winner: str | None
    reason: str | None


def status(facts: Status, options: Options) -> Answer:
    board, side = facts.board(), facts.side()
    actions = list(judge.actions(board, side, options))
    moves = Counter(action[0] for action in actions if len(action) == 2)
    steps = [Step("R5", Text("Pieces to flip: {n}.", "可翻的暗棋有 {n} 枚。", n=len(board.down)))]
    steps += [
        Step(
            "R8",
            Text(
                "Moves of the {piece} on {point}: {n}.",
                "{point} 的{piece}有 {n} 种走法。",
                piece=piece.name,
                point=point,
                n=moves[point],
            ),
        )
        for point, piece in board.up.items()
        if piece.colour == side.colour and piece.kind not in FIXED
    ]
    reason = judge.stop(board, side, facts.quiet_turns, options)
    winner: str | None
    if reason == "no_move":
        winner = OTHER[side.colour]
        headline = Text("{side} wins.", "{side}胜。", side=COLOURS[OTHER[side.colour]])
        stuck = Text(
            "{side} can neither flip nor move.", "{side}既不能翻也不能走。", side=COLOURS[side.colour]
        )
        steps.append(Step("R14", stuck))
    else:
        winner, headline = ("draw", _DRAWN) if reason else (None, Text("The game goes on.", "对局继续。"))
        quiet = Text(
            "Quiet turns in a row: {n}; the game is drawn at {limit}.",
            "已连续 {n} 步闲着，满 {limit} 步判和。",
            n=facts.quiet_turns,
            limit=options.quiet_limit,
        )
        steps.append(Step("R15", quiet))
    return Answer(
        Progress(len(actions), reason is not None, winner, reason),
        headline,
        steps,
        [(Text("Flips and moves", "可选的着法"), len(actions))],
        lambda: diagram(board, options.middle_crossing, {action[-1]: "blue" for action in actions}),
    )


class Opening(Form):
    flips: Annotated[tuple[Piece, ...], Flips(Text("The flips, in order", "依次翻出的棋子"))]


@dataclass(frozen=True)
class Colours:
    decided_at: int | None
    seat_0: str | None


def colours(facts: Opening, options: Options) -> Answer:
    check_supply(facts.flips)
    decided = judge.decide_colours(facts.flips, options)
    steps = [
        Step(
            "R5",
            Text(
                "{n}. {who} flipped the {piece}.",
                "{n}. {who}翻出{piece}。",
                n=index + 1,
                who=Who(index % 2),
                piece=piece.name,
            ),
        )
        for index, piece in enumerate(facts.flips[: decided[0] if decided else None])
    ]
    rule = Options.fields()["colour_rule"].worded(options.colour_rule)
    if decided is None:
        waiting = Text(
            "Colours go by {rule}, which is still to come.", "定色方式是“{rule}”，还没有出现。", rule=rule
        )
        return Answer(
            Colours(None, None), Text("Colours are still open.", "还没定色。"), [*steps, Step("R6", waiting)]
        )
    number, first = decided
    why = Text(
        "Colours go by {rule}. Flip {n} decides: whoever made it takes that piece's colour.",
        "定色方式是“{rule}”。第 {n} 翻定色：谁翻的，谁就执这枚棋子的颜色。",
        rule=rule,
        n=number,
    )
    headline = Text(
        "{a}: {first}. {b}: {second}.",
        "{a}是{first}，{b}是{second}。",
        a=Who(0),
        b=Who(1),
        first=COLOURS[first],
        second=COLOURS[OTHER[first]],
    )
    return Answer(Colours(number, first), headline, [*steps, Step("R6", why)])


_ENDINGS = {
    "flag_taken": Text("The flag was taken", "军旗被扛"),
    "no_move": Text("The loser had no move", "负方无棋可走"),
    "resigned": Text("The loser resigned", "负方认输"),
    "agreed": Text("A draw was agreed", "双方同意和棋"),
    "quiet_limit": Text("The quiet turns ran out", "闲着达到限定步数"),
}
_ENDING_RULES = {"flag_taken": "R13", "quiet_limit": "R15"}
_DRAWS = ("agreed", "quiet_limit")


class Finished(Form):
    ending: Annotated[str, Choice(Text("How it ended", "如何结束"), _ENDINGS)]
    winner: Annotated[
        int | None, Seat(Text("Winner", "胜方"), hint=Text("Empty for a draw.", "和棋不填。"))
    ] = None


@dataclass(frozen=True)
class Scored:
    winner: int | None
    scores: tuple[Number, ...]


def outcome(facts: Finished, options: Options) -> Answer:
    scores: tuple[Number, ...]
    if facts.ending in _DRAWS:
        if facts.winner is not None:
            raise CardkitError(Text("A drawn game has no winner.", "和棋没有胜方。"))
        scores, headline, worth = (Fraction(1, 2),) * 2, _DRAWN, Text("Each scores ½.", "双方各得 ½ 分。")
    elif facts.winner is None:
        raise Finished.still_needed("winner")
    else:
        scores = tuple(int(seat == facts.winner) for seat in (0, 1))
        headline = Text("{who} won.", "{who}获胜。", who=Who(facts.winner))
        worth = Text("A win scores 1, and a loss 0.", "胜得 1 分，负得 0 分。")
    how = Step(_ENDING_RULES.get(facts.ending, "R14"), Text("{how}.", "{how}。", how=_ENDINGS[facts.ending]))
    figures = [(Who(seat), score) for seat, score in enumerate(scores)]
    return Answer(Scored(facts.winner, scores), headline, [how, Step("R14", worth)], figures)


def _row(facts: Finished, result: Scored) -> Outcome:
    return Outcome(result.scores, () if result.winner is None else (result.winner,))


def _as_if(
    work: Callable[[Any, Options], Answer], changes: Callable[[Any], dict[str, object]]
) -> Callable[[Any, Options], Answer]:
    return lambda facts, options: work(facts.model_copy(update=changes(facts)), options)


def _jumping(facts: Legal, options: Options) -> Answer:
    board = facts.board()
    cleared = board._replace(down=board.down.intersection(facts.move))
    return _ruled(judge.judge(cleared, facts.move, facts.side(), options), [])


def _equal_wins(facts: Clash, options: Options) -> Answer | None:
    equal = facts.attacker == facts.defender and facts.attacker in RANK and not facts.in_camp
    return _ruled("attacker_wins", []) if equal else None


def _stalemate(facts: Status, options: Options) -> Answer | None:
    answer = status(facts, options)
    if answer.result.reason != "no_move":
        return None
    return replace(answer, result=replace(answer.result, winner="draw"), headline=_DRAWN)


_LEGAL_SLIPS = (
    Slip(
        "R13",
        Text("Only the face-up mines are counted.", "只数了已翻开的地雷。"),
        _as_if(legal, lambda facts: {"mines_left": facts.mines_shown()}),
    ),
    Slip(
        "R8",
        Text("The piece jumps over face-down pieces.", "以为暗棋不挡路。"),
        _jumping,
    ),
)
_CLASH_SLIPS = (
    Slip(
        "R9",
        Text("The camp is forgotten.", "忘了行营的保护。"),
        _as_if(clash, lambda facts: {"in_camp": False}),
    ),
    Slip("R10", Text("Between equals the attacker survives.", "以为一样大时先动手的赢。"), _equal_wins),
)

_EXAMPLE = {"red": "a6:工兵 c4:师长", "black": "e9:军旗 c7:团长 b11:地雷", "face_down": "a2 b2 a8 d11 e10"}

QUESTIONS = (
    Question(
        "legal",
        Text("Is this move legal?", "这步棋能走吗？"),
        Legal,
        legal,
        _EXAMPLE | {"black": "e9:军旗 c7:团长", "move": "a6-e9"},
        slips=_LEGAL_SLIPS,
        tap_first="move",
        answers=answers.MOVE,
    ),
    Question(
        "clash",
        Text("Which piece wins?", "两子相碰，谁赢？"),
        Clash,
        clash,
        {"attacker": "师长", "defender": "炸弹"},
        slips=_CLASH_SLIPS,
        answers=answers.MOVE,
    ),
    Question(
        "status",
        Text("Is the game over?", "对局结束了吗？"),
        Status,
        status,
        _EXAMPLE,
        slips=[
            Slip("R14", Text("Having no move is taken for a draw.", "把无棋可走当成了和棋。"), _stalemate)
        ],
        answers=answers.STATUS,
    ),
    Question(
        "colours",
        Text("Who has which colour?", "谁执什么颜色？"),
        Opening,
        colours,
        {"flips": "红连长 红排长 黑工兵 红司令"},
        answers=answers.SIDES,
    ),
    Question(
        "outcome",
        Text("Score a game", "给一局记分"),
        Finished,
        outcome,
        {"ending": "flag_taken", "winner": 0},
        _row,
        answers=answers.OUTCOME,
    ),
)
