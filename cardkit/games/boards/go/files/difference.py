"""How a recorded result stands to our count, and what would account for a difference."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from cardkit.engine.question import Step
from cardkit.games.boards.go.files import messages as say
from cardkit.games.boards.go.files.kifu import Result
from cardkit.games.boards.go.options import SIDES, Counting, Options
from cardkit.games.boards.go.position.board import BLACK, WHITE
from cardkit.games.boards.go.scoring import Ending, points_text
from cardkit.games.boards.go.strategy.life import judge, seki_stones
from cardkit.notation.numbers import Number, exact
from cardkit.notation.text import Text

_MOST_CAUSES = 3
_KOMI_IN_USE = [Fraction(halves, 2) for halves in (15, 14, 13, 11, 16, 1, 0)]
BY: dict[Counting, Text] = {
    "area": Text("by area", "按数子法"),
    "territory": Text("by territory", "按数目法"),
}


class Finding(NamedTuple):
    """`difference` is Black's recorded lead less ours, in points, by the counting in force."""

    kind: Literal["not_counted", "agrees", "unfinished", "explained", "unexplained"]
    headline: Text
    causes: tuple[Step, ...] = ()
    difference: Number | None = None


def examine(recorded: Result, ending: Ending, options: Options) -> Finding:
    if recorded.lead is None:
        return Finding("not_counted", say.NO_MARGIN if recorded.by in (None, "count") else say.NOT_COUNTED)
    difference = exact(recorded.lead - ending.lead(options))
    by = BY[options.counting]
    if not difference:
        return Finding("agrees", say.AGREES(by=by), difference=0)
    side, size = SIDES[BLACK if difference > 0 else WHITE], points_text(abs(Fraction(difference)))
    gap = say.GAP(by=Text(by.en.capitalize(), by.zh), side=side, gap=size)
    stated = Text("{gap}.", "{gap}。", gap=gap)
    other = options.model_copy(update={"counting": "territory" if options.counting == "area" else "area"})
    if ending.lead(other) == recorded.lead:
        why = say.COUNTED_OTHERWISE(by=BY[other.counting])
        return Finding("explained", stated, (Step("R14", why),), difference)
    is_open = bool(ending.open_regions())  # then only a forgotten dead chain is more than a coincidence
    causes = [
        Step(rule, say.WOULD_GIVE(by=BY[way.counting], change=change))
        for way in (options, other)
        for rule, change, lead in _other_counts(ending, way)
        if lead == recorded.lead and (rule == "R8" or not is_open)
    ]
    if causes:
        return Finding("explained", stated, tuple(causes[:_MOST_CAUSES]), difference)
    if is_open:
        return Finding("unfinished", say.UNFINISHED(gap=gap), difference=difference)
    return Finding("unexplained", say.UNEXPLAINED(gap=gap), difference=difference)


def _other_counts(ending: Ending, options: Options) -> Iterator[tuple[str, Text, Number]]:
    """Each way in which another counter might differ, the likeliest first, with the lead that it gives."""
    board, lattice, lead = ending.board, ending.board.lattice, ending.lead(options)
    by_area = options.counting == "area"
    if by_area:
        for value, wording in (
            ("n", Text("N points", "N 目")),
            ("n_minus_1", Text("N − 1 points", "N − 1 目")),
            ("none", Text("nothing", "0 目")),
        ):
            change = Text(
                "Black returns {what} for N handicap stones", "让 N 子时黑方还 {what}", what=wording
            )
            yield "R11", change, ending.lead(options.model_copy(update={"handicap_return": value}))
        for side, gain in zip(SIDES, (1, -1), strict=True) if ending.shared.bit_count() % 2 else ():
            change = Text("{side} fills the last neutral point", "{side}收到最后一个单官", side=side)
            yield "R9", change, lead + gain
    else:
        if seki := seki_stones(ending.living):
            change = Text(
                "the chains at {points} are in seki, so that their eyes do not count",
                "{points} 这几块棋是双活，眼位不算目",
                points=lattice.names(board.one_of_each(seki)),
            )
            yield "R13", change, replace(ending, seki=seki).lead(options)
        change = Text("eyes in seki are counted", "双活的眼位也算目")
        yield "R13", change, replace(ending, seki=0).lead(options)
        change = Text("the captured stones are forgotten", "忘了算提子")
        yield "R13", change, replace(ending, captures=(0, 0)).lead(options)
    yield "R10", Text("its margin is in 子, not points", "胜负数的单位是子而不是目"), Fraction(lead, 2)
    komi = options.komi(options.counting, ending.handicap)
    for other in dict.fromkeys([*_KOMI_IN_USE, 2 * komi, Fraction(komi, 2)]):
        yield "R12", Text("komi is {komi}", "贴 {komi}", komi=points_text(other)), lead + komi - other
    for chain in board.chains():
        if chain & (ending.dead | judge(board).dead | judge(board).doubtful):
            fate = Text("alive", "活棋") if chain & ending.dead else Text("dead", "死棋")
            point = lattice.first_name(chain)
            change = Text(
                "the chain at {point} is taken as {fate}", "{point} 这块棋算作{fate}", point=point, fate=fate
            )
            yield "R8", change, replace(ending, dead=ending.dead ^ chain).lead(options)
    yield "R8", Text("no dead stones are removed", "死子都不拿掉"), replace(ending, dead=0).lead(options)
    for side, gain in () if by_area else zip(SIDES, (-1, 1), strict=True):
        change = Text(
            "{side} must still play a protective move inside its territory",
            "{side}还须在自己空里补一手",
            side=side,
        )
        yield "R13", change, lead + gain
