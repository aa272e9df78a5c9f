"""军棋翻翻棋's referee questions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from cardkit.engine.question import Answer, Step, question
from cardkit.engine.question import Outcome as Outcome
from cardkit.engine.question import Question as Question
from cardkit.engine.question import Slip as Slip
from cardkit.forms.claims import LEGAL, OVER, REASON, SCORES, WINNER, figure
from cardkit.forms.fields import Amount, Choice, Flag
from cardkit.forms.form import Form, refuse_if
from cardkit.forms.seats import Seat
from cardkit.games.boards.junqi import messages as say
from cardkit.games.boards.junqi.options import Options
from cardkit.games.boards.junqi.position import judge, pieces
from cardkit.games.boards.junqi.position.judge import explain, explain_clash
from cardkit.games.boards.junqi.position.pieces import COLOURS, NAMES, Piece
from cardkit.games.boards.junqi.referee.fields import Action, Flips, Kind
from cardkit.games.boards.junqi.referee.layout import LOWEST, MINES_LEFT, Standing, check_lowest
from cardkit.games.boards.junqi.scene import diagram
from cardkit.games.pairs import read_out, won_by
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
    move: Annotated[tuple[str, ...], Action(Text("The move", "要走的棋"), hint=say.MOVE_HINT)]


_EXAMPLE = {"red": "a6:工兵 c4:师长", "black": "e9:军旗 c7:团长 b11:地雷", "face_down": "a2 b2 a8 d11 e10"}
_OF_CLASHES = ("flag_taker", "mine_contact", "weaker_may_attack")


@question(
    Text("Is this move legal?", "这步棋能走吗？"),
    _EXAMPLE | {"black": "e9:军旗 c7:团长", "move": "a6-e9"},
    tap_first="move",
    depends_on=(*_OF_CLASHES, "hq_locks", "middle_crossing"),
)
def legal(facts: Legal, options: Options) -> Answer[Legality]:
    board, side = facts.board(), facts.side()
    judgement = judge.judge(board, facts.move, side, options)
    return replace(
        _ruled(judgement, explain(judgement, board, facts.move, side, options)),
        scene=lambda: diagram(board, options.middle_crossing, dict.fromkeys(facts.move, "gold")),
    )


@legal.slip("R13", Text("Only the face-up mines are counted.", "只数了已翻开的地雷。"))
def _only_mines_shown(facts: Legal, options: Options) -> Answer[Legality]:
    return legal(facts.but(mines_left=facts.mines_shown()), options)


@legal.slip("R8", Text("The piece jumps over face-down pieces.", "以为暗棋不挡路。"))
def _jumping(facts: Legal, options: Options) -> Answer[Legality]:
    board = facts.board()
    cleared = board._replace(down=board.down.intersection(facts.move))
    return _ruled(judge.judge(cleared, facts.move, facts.side(), options), [])


class Clash(Form):
    attacker: Annotated[str, Kind(Text("Attacker", "攻方棋子"), NAMES)]
    defender: Annotated[str, Kind(Text("Defender", "守方棋子"), NAMES)]
    mines_left: Annotated[int, MINES_LEFT] = 3
    in_camp: Annotated[bool, Flag(Text("The defender is in a camp", "守方在行营里"))] = False
    lowest: Annotated[str, LOWEST] = pieces.ENGINEER


@question(
    Text("Which piece wins?", "两子相碰，谁赢？"),
    {"attacker": "师长", "defender": "炸弹"},
    depends_on=_OF_CLASHES,
)
def clash(facts: Clash, options: Options) -> Answer[Legality]:
    refuse_if(facts.defender == pieces.MINE and not facts.mines_left, say.NO_MINE_LEFT)
    if facts.in_camp and facts.defender in pieces.FIXED:
        raise CardkitError(say.FIXED_IN_CAMP(kind=NAMES[facts.defender]))
    check_lowest(facts.lowest, [facts.attacker])
    side = judge.Side("red", facts.mines_left, facts.lowest)
    judgement = judge.clash(facts.attacker, facts.defender, side, options, in_camp=facts.in_camp)
    return _ruled(judgement, [explain_clash(judgement, facts.attacker, facts.defender, side, options)])


clash.slip_of_facts("R9", Text("The camp is forgotten.", "忘了行营的保护。"), in_camp=False)


@clash.slip("R10", Text("Between equals the attacker survives.", "以为一样大时先动手的赢。"))
def _equal_wins(facts: Clash, options: Options) -> Answer[Legality] | None:
    equal = facts.attacker == facts.defender and facts.attacker in pieces.RANK and not facts.in_camp
    return _ruled("attacker_wins", []) if equal else None


class Status(Standing):
    quiet_turns: Annotated[int, Amount(Text("Quiet turns in a row", "连续闲着的步数"))] = 0


@dataclass(frozen=True)
class Progress:
    actions: Annotated[int, figure("Moves open", "可走的着数")]
    over: Annotated[bool, OVER]
    winner: Annotated[str | None, Choice(Text("Winner", "胜方"), {**COLOURS, "draw": Text("a draw", "和棋")})]
    reason: Annotated[str | None, REASON]


@question(
    Text("Is the game over?", "对局结束了吗？"),
    _EXAMPLE,
    claimed_first="over",
    depends_on=(*_OF_CLASHES, "hq_locks", "middle_crossing", "quiet_limit"),
)
def status(facts: Status, options: Options) -> Answer[Progress]:
    board, side = facts.board(), facts.side()
    actions = list(judge.actions(board, side, options))
    moves = Counter(action[0] for action in actions if len(action) == 2)
    steps = [Step("R5", say.TO_FLIP(n=len(board.down)))]
    steps += [
        Step("R8", say.MOVES_OF(piece=piece.name, point=point, n=moves[point]))
        for point, piece in board.up.items()
        if piece.colour == side.colour and piece.kind not in pieces.FIXED
    ]
    reason = judge.stop(board, side, facts.quiet_turns, options)
    winner: str | None
    if reason == "no_move":
        winner = pieces.OTHER[side.colour]
        headline = say.SIDE_WINS(side=COLOURS[pieces.OTHER[side.colour]])
        steps.append(Step("R14", say.STUCK(side=COLOURS[side.colour])))
    else:
        winner, headline = ("draw", say.DRAWN) if reason else (None, say.GOES_ON)
        steps.append(Step("R15", say.QUIET_TURNS(n=facts.quiet_turns, limit=options.quiet_limit)))
    return Answer(
        Progress(len(actions), reason is not None, winner, reason),
        headline,
        steps,
        [(say.FLIPS_AND_MOVES, len(actions))],
        lambda: diagram(board, options.middle_crossing, {action[-1]: "blue" for action in actions}),
    )


@status.slip("R14", Text("Having no move is taken for a draw.", "把无棋可走当成了和棋。"))
def _stalemate(facts: Status, options: Options) -> Answer[Progress] | None:
    answer = status(facts, options)
    if answer.result.reason != "no_move":
        return None
    return replace(answer, result=replace(answer.result, winner="draw"), headline=say.DRAWN)


class Opening(Form):
    flips: Annotated[tuple[Piece, ...], Flips(Text("The flips, in order", "依次翻出的棋子"))]


@dataclass(frozen=True)
class Colours:
    decided_at: Annotated[int | None, figure("Decided at flip number", "第几次翻棋时定色")]
    seat_0: Annotated[str | None, Choice(Text("The first player's colour", "先手的颜色"), COLOURS)]


@question(
    Text("Who has which colour?", "谁执什么颜色？"),
    {"flips": "红连长 红排长 黑工兵 红司令"},
    claimed_first="seat_0",
    depends_on=("colour_rule",),
)
def colours(facts: Opening, options: Options) -> Answer[Colours]:
    pieces.check_supply(facts.flips)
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
    headline = say.SIDES(a=Who(0), b=Who(1), first=COLOURS[first], second=COLOURS[pieces.OTHER[first]])
    return Answer(Colours(number, first), headline, [*steps, Step("R6", why)])


_ENDING_RULES = {"flag_taken": "R13", "quiet_limit": "R15"}
_DRAWS = ("agreed", "quiet_limit")


class Finished(Form):
    ending: Annotated[str, Choice(Text("How it ended", "如何结束"), say.ENDINGS)]
    winner: Annotated[int | None, Seat(Text("Winner", "胜方"), hint=say.WINNER_HINT)] = None


@dataclass(frozen=True)
class Scored:
    winner: Annotated[int | None, WINNER]
    scores: Annotated[tuple[Number, ...], SCORES]


@question(Text("Score a game", "给一局记分"), {"ending": "flag_taken", "winner": 0}, depends_on=())
def outcome(facts: Finished, options: Options) -> Answer[Scored]:
    scores: tuple[Number, ...]
    if facts.ending in _DRAWS:
        refuse_if(facts.winner is not None, say.DRAW_HAS_NO_WINNER)
        scores, headline, worth = (Fraction(1, 2),) * 2, say.DRAWN, say.HALF_EACH
    elif facts.winner is None:
        raise Finished.still_needed("winner")
    else:
        scores = tuple(int(seat == facts.winner) for seat in (0, 1))
        headline = say.WON(who=Who(facts.winner))
        worth = say.WIN_SCORES_ONE
    how = Step(_ENDING_RULES.get(facts.ending, "R14"), say.HOW(how=say.ENDINGS[facts.ending]))
    return Answer(Scored(facts.winner, scores), headline, [how, Step("R14", worth)], read_out(scores))


QUESTIONS = (
    legal,
    clash,
    status,
    colours,
    outcome.with_outcome(lambda _, result: won_by(result.winner, result.scores)),
)
