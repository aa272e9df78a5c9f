"""军棋翻翻棋's referee questions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from cardkit.engine.question import Answer, Outcome, Question, Slip, Step
from cardkit.forms.claims import LEGAL, OVER, REASON, SCORES, WINNER, figure
from cardkit.forms.fields import Amount, Choice, Flag
from cardkit.forms.form import Form
from cardkit.forms.seats import Seat
from cardkit.games.boards.junqi import messages as say
from cardkit.games.boards.junqi.options import Options
from cardkit.games.boards.junqi.position import judge
from cardkit.games.boards.junqi.position.judge import explain, explain_clash
from cardkit.games.boards.junqi.position.pieces import (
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
from cardkit.games.boards.junqi.referee.fields import Action, Flips, Kind
from cardkit.games.boards.junqi.referee.layout import LOWEST, MINES_LEFT, Standing, check_lowest
from cardkit.games.boards.junqi.scene import diagram
from cardkit.notation.errors import CardkitError
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, Who


@dataclass(frozen=True)
class Legality:
    legal: Annotated[bool, LEGAL]
    outcome: Annotated[str | None, Choice(Text("What happens", "结果"), say.OUTCOMES)]
    reason: Annotated[str | None, REASON]


def _ruled(judgement: str, steps: Sequence[Step]) -> Answer[Legality]:
    if judgement in judge.OUTCOMES:
        return Answer(Legality(True, judgement, None), say.HEADLINES[judgement], steps)
    return Answer(Legality(False, None, judgement), say.NOT_ALLOWED, steps)


class Legal(Standing):
    move: Annotated[
        tuple[str, ...],
        Action(
            Text("The move", "要走的棋"), hint=Text("Like a2-a6, or c5 to flip.", "如 a2-a6；翻棋写 c5。")
        ),
    ]


def legal(facts: Legal, options: Options) -> Answer[Legality]:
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


def clash(facts: Clash, options: Options) -> Answer[Legality]:
    if facts.defender == MINE and not facts.mines_left:
        raise CardkitError(say.NO_MINE_LEFT)
    if facts.in_camp and facts.defender in FIXED:
        raise CardkitError(say.FIXED_IN_CAMP(kind=NAMES[facts.defender]))
    check_lowest(facts.lowest, [facts.attacker])
    side = judge.Side("red", facts.mines_left, facts.lowest)
    judgement = judge.clash(facts.attacker, facts.defender, side, options, in_camp=facts.in_camp)
    return _ruled(judgement, [explain_clash(judgement, facts.attacker, facts.defender, side, options)])


class Status(Standing):
    quiet_turns: Annotated[int, Amount(Text("Quiet turns in a row", "连续闲着的步数"))] = 0


@dataclass(frozen=True)
class Progress:
    actions: Annotated[int, figure("Moves open", "可走的着数")]
    over: Annotated[bool, OVER]
    winner: Annotated[str | None, Choice(Text("Winner", "胜方"), {**COLOURS, "draw": Text("a draw", "和棋")})]
    reason: Annotated[str | None, REASON]


def status(facts: Status, options: Options) -> Answer[Progress]:
    board, side = facts.board(), facts.side()
    actions = list(judge.actions(board, side, options))
    moves = Counter(action[0] for action in actions if len(action) == 2)
    steps = [Step("R5", say.TO_FLIP(n=len(board.down)))]
    steps += [
        Step("R8", say.MOVES_OF(piece=piece.name, point=point, n=moves[point]))
        for point, piece in board.up.items()
        if piece.colour == side.colour and piece.kind not in FIXED
    ]
    reason = judge.stop(board, side, facts.quiet_turns, options)
    winner: str | None
    if reason == "no_move":
        winner = OTHER[side.colour]
        headline = say.SIDE_WINS(side=COLOURS[OTHER[side.colour]])
        stuck = say.STUCK(side=COLOURS[side.colour])
        steps.append(Step("R14", stuck))
    else:
        winner, headline = ("draw", say.DRAWN) if reason else (None, say.GOES_ON)
        quiet = say.QUIET_TURNS(n=facts.quiet_turns, limit=options.quiet_limit)
        steps.append(Step("R15", quiet))
    return Answer(
        Progress(len(actions), reason is not None, winner, reason),
        headline,
        steps,
        [(say.FLIPS_AND_MOVES, len(actions))],
        lambda: diagram(board, options.middle_crossing, {action[-1]: "blue" for action in actions}),
    )


class Opening(Form):
    flips: Annotated[tuple[Piece, ...], Flips(Text("The flips, in order", "依次翻出的棋子"))]


@dataclass(frozen=True)
class Colours:
    decided_at: Annotated[int | None, figure("Decided at flip number", "第几次翻棋时定色")]
    seat_0: Annotated[str | None, Choice(Text("The first player's colour", "先手的颜色"), COLOURS)]


def colours(facts: Opening, options: Options) -> Answer[Colours]:
    check_supply(facts.flips)
    decided = judge.decide_colours(facts.flips, options)
    steps = [
        Step("R5", say.NTH_FLIP(n=index + 1, who=Who(index % 2), piece=piece.name))
        for index, piece in enumerate(facts.flips[: decided[0] if decided else None])
    ]
    rule = Options.fields()["colour_rule"].worded(options.colour_rule)
    if decided is None:
        waiting = say.STILL_TO_DECIDE(rule=rule)
        return Answer(Colours(None, None), say.COLOURS_OPEN, [*steps, Step("R6", waiting)])
    number, first = decided
    why = say.FLIP_DECIDES(rule=rule, n=number)
    headline = say.SIDES(a=Who(0), b=Who(1), first=COLOURS[first], second=COLOURS[OTHER[first]])
    return Answer(Colours(number, first), headline, [*steps, Step("R6", why)])


_ENDING_RULES = {"flag_taken": "R13", "quiet_limit": "R15"}
_DRAWS = ("agreed", "quiet_limit")


class Finished(Form):
    ending: Annotated[str, Choice(Text("How it ended", "如何结束"), say.ENDINGS)]
    winner: Annotated[
        int | None, Seat(Text("Winner", "胜方"), hint=Text("Empty for a draw.", "和棋不填。"))
    ] = None


@dataclass(frozen=True)
class Scored:
    winner: Annotated[int | None, WINNER]
    scores: Annotated[tuple[Number, ...], SCORES]


def outcome(facts: Finished, options: Options) -> Answer[Scored]:
    scores: tuple[Number, ...]
    if facts.ending in _DRAWS:
        if facts.winner is not None:
            raise CardkitError(say.DRAW_HAS_NO_WINNER)
        scores, headline, worth = (Fraction(1, 2),) * 2, say.DRAWN, say.HALF_EACH
    elif facts.winner is None:
        raise Finished.still_needed("winner")
    else:
        scores = tuple(int(seat == facts.winner) for seat in (0, 1))
        headline = say.WON(who=Who(facts.winner))
        worth = say.WIN_SCORES_ONE
    how = Step(_ENDING_RULES.get(facts.ending, "R14"), say.HOW(how=say.ENDINGS[facts.ending]))
    figures = [(Who(seat), score) for seat, score in enumerate(scores)]
    return Answer(Scored(facts.winner, scores), headline, [how, Step("R14", worth)], figures)


def _row(facts: Finished, result: Scored) -> Outcome:
    return Outcome(result.scores, () if result.winner is None else (result.winner,))


def _only_mines_shown(facts: Legal, options: Options) -> Answer[Legality]:
    return legal(facts.model_copy(update={"mines_left": facts.mines_shown()}), options)


def _camp_forgotten(facts: Clash, options: Options) -> Answer[Legality]:
    return clash(facts.model_copy(update={"in_camp": False}), options)


def _jumping(facts: Legal, options: Options) -> Answer[Legality]:
    board = facts.board()
    cleared = board._replace(down=board.down.intersection(facts.move))
    return _ruled(judge.judge(cleared, facts.move, facts.side(), options), [])


def _equal_wins(facts: Clash, options: Options) -> Answer[Legality] | None:
    equal = facts.attacker == facts.defender and facts.attacker in RANK and not facts.in_camp
    return _ruled("attacker_wins", []) if equal else None


def _stalemate(facts: Status, options: Options) -> Answer[Progress] | None:
    answer = status(facts, options)
    if answer.result.reason != "no_move":
        return None
    return replace(answer, result=replace(answer.result, winner="draw"), headline=say.DRAWN)


_LEGAL_SLIPS = (
    Slip("R13", Text("Only the face-up mines are counted.", "只数了已翻开的地雷。"), _only_mines_shown),
    Slip("R8", Text("The piece jumps over face-down pieces.", "以为暗棋不挡路。"), _jumping),
)
_CLASH_SLIPS = (
    Slip("R9", Text("The camp is forgotten.", "忘了行营的保护。"), _camp_forgotten),
    Slip("R10", Text("Between equals the attacker survives.", "以为一样大时先动手的赢。"), _equal_wins),
)

_OF_CLASHES = ("flag_taker", "mine_contact", "weaker_may_attack")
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
        result=Legality,
        depends_on=(*_OF_CLASHES, "hq_locks", "middle_crossing"),
    ),
    Question(
        "clash",
        Text("Which piece wins?", "两子相碰，谁赢？"),
        Clash,
        clash,
        {"attacker": "师长", "defender": "炸弹"},
        slips=_CLASH_SLIPS,
        result=Legality,
        depends_on=_OF_CLASHES,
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
        result=Progress,
        claimed_first="over",
        depends_on=(*_OF_CLASHES, "hq_locks", "middle_crossing", "quiet_limit"),
    ),
    Question(
        "colours",
        Text("Who has which colour?", "谁执什么颜色？"),
        Opening,
        colours,
        {"flips": "红连长 红排长 黑工兵 红司令"},
        result=Colours,
        claimed_first="seat_0",
        depends_on=("colour_rule",),
    ),
    Question(
        "outcome",
        Text("Score a game", "给一局记分"),
        Finished,
        outcome,
        {"ending": "flag_taken", "winner": 0},
        _row,
        result=Scored,
        depends_on=(),
    ),
)
