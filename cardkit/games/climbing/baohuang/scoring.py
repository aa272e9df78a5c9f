"""The score of a deal of 保皇, step by step (R16 to R21)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from cardkit.engine.question import Answer, Step
from cardkit.games.climbing.baohuang.finish import PLACE_VALUES, Finish, Winner
from cardkit.games.climbing.baohuang.options import SEATS, Options
from cardkit.notation.numbers import Number, exact
from cardkit.notation.text import Text, Who, number_text, signed, sum_text

PLACES = (
    Text("1st", "头科"),
    Text("2nd", "二科"),
    Text("3rd", "三科"),
    Text("4th", "二落"),
    Text("5th", "大落"),
)

# What the emperor and the guard score for each point of the rebels' sum S.
ROYAL_SHARES: dict[str, tuple[Number, Number]] = {
    "balanced": (Fraction(-3, 2), Fraction(-3, 2)),
    "literal": (Fraction(3, 2), Fraction(3, 2)),
    "emperor_double": (-2, -1),
}
ALONE_STAKE, _STIFLE_STAKE, _ESCAPE_FINE = 6, 2, 20
_HEADLINES = {
    "royals": Text("The royals win.", "保皇派胜。"),
    "rebels": Text("The rebels win.", "造反派胜。"),
    "draw": Text("A draw.", "平局。"),
    "void": Text("The deal is void.", "本局作废。"),
}


@dataclass(frozen=True)
class Unplayed:
    scores: tuple[Number, ...]
    total: Number
    winner: str


@dataclass(frozen=True)
class Settled:
    scores: tuple[Number, ...]
    total: Number
    winner: Winner
    order: tuple[int, ...]
    multiplier: int


def _working(result: Settled | Unplayed, steps: Sequence[Step]) -> Answer:
    figures: list[tuple[object, object]] = [
        (Who(seat), signed(score)) for seat, score in enumerate(result.scores)
    ]
    return Answer(
        result, _HEADLINES[result.winner], steps, [*figures, (Text("Sum", "合计"), signed(result.total))]
    )


def score_thrown_in() -> Answer:
    step = Step(
        "R5",
        Text(
            "Nobody took the throne in three deals running, so nobody scores.",
            "连续三次无人登基，大家都不得分。",
        ),
    )
    return _working(Unplayed((0,) * SEATS, 0, "draw"), [step])


def score_escape(runaway: int, base: Number, options: Options) -> Answer:
    fine = exact(_ESCAPE_FINE * base)
    each = exact(Fraction(fine, SEATS - 1)) if options.escape_pays == "table" else 0
    scores = tuple(-fine if seat == runaway else each for seat in range(SEATS))
    text = Text(
        "{who} ran away: −20 × base {base} = {score}. Each of the others gets {each}.",
        "{who}逃跑：−20 × 基础分 {base} = {score}。其余每人得 {each}。",
        who=Who(runaway),
        base=base,
        score=-fine,
        each=each,
    )
    return _working(Unplayed(scores, exact(sum(scores)), "void"), [Step("R21", text)])


def score_deal(finish: Finish, bombs: int, base: Number, options: Options) -> Answer:
    multiplier = 1 << (finish.open + bombs)

    def scores_by(reading: str) -> tuple[Number, ...]:
        scores = [points * multiplier * base for points in _points(finish, reading)]
        for victim, by in finish.stifled:
            if finish.are_rivals(victim, by):
                scores[victim] -= stake
                scores[by] += stake
        return tuple(map(exact, scores))

    stake = exact(_STIFLE_STAKE * base * (multiplier if options.stifle_scaled else 1))
    scores = scores_by(options.royal_share)
    steps = [_places_step(finish), *([_alone_step(finish)] if finish.alone else _camp_steps(finish, options))]
    if multiplier != 1 or base != 1:
        scaled = [points * multiplier * base for points in _points(finish, options.royal_share)]
        steps.append(_doubling_step(finish, bombs, base, scaled))
    steps += [_stifle_step(finish, victim, by, stake) for victim, by in finish.stifled]
    if (printed := scores_by("literal")) != scores_by("balanced"):
        steps.append(_readings_step(printed, scores_by("balanced"), scores_by("emperor_double")))
    return _working(Settled(scores, exact(sum(scores)), finish.winner, finish.order, multiplier), steps)


def _points(finish: Finish, reading: str) -> list[Number]:
    """Each seat's points before the base, the doubling and 憋."""
    if finish.alone:
        each = {"royals": -ALONE_STAKE, "rebels": ALONE_STAKE, "draw": 0}[finish.winner]
        return [-each * (SEATS - 1) if seat == finish.emperor else each for seat in range(SEATS)]
    shares = dict(zip(finish.royals, ROYAL_SHARES[reading], strict=True))
    return [sum(finish.rebel_values) * shares.get(seat, 1) for seat in range(SEATS)]


def can_score(row: Sequence[Number], options: Options) -> bool:
    """Could a deal give this row, at some base? It is an escape, or the camps' shares and any points for 憋."""
    fine, *others = sorted(row)
    if fine <= 0 and set(others) == {Fraction(-fine, SEATS - 1) if options.escape_pays == "table" else 0}:
        return True
    for emperor, guard in product(range(SEATS), repeat=2):
        shares = ROYAL_SHARES[options.royal_share]
        royals = {emperor: 1 - SEATS} if emperor == guard else {emperor: shares[0], guard: shares[1]}
        if not any(rest := _beyond_shares(row, royals)):
            return True
        rivals = [[by for by in range(SEATS) if (by in royals) != (seat in royals)] for seat in range(SEATS)]
        for catchers in product(*([None, *each] for each in rivals)):
            caught = [catchers.count(seat) - (by is not None) for seat, by in enumerate(catchers)]
            if None in catchers and _is_multiple(rest, _beyond_shares(caught, royals)):
                return True
    return False


def _beyond_shares(row: Sequence[Number], royals: Mapping[int, Number]) -> list[Number]:
    """What is left of the row once each seat's share of the first rebel's score is taken off."""
    unit = next(score for seat, score in enumerate(row) if seat not in royals)
    return [score - unit * royals.get(seat, 1) for seat, score in enumerate(row)]


def _is_multiple(row: Sequence[Number], of: Sequence[Number]) -> bool:
    size, unit = max(max(row), -min(row)), max(max(of), -min(of))
    return unit > 0 and all(a * unit == b * size for a, b in zip(row, of, strict=True))


def _row(scores: Sequence[Number]) -> list[str]:
    return [signed(score) for score in scores]


def _places_step(finish: Finish) -> Step:
    roles = {finish.guard: Text(" (guard)", "（保子）"), finish.emperor: Text(" (emperor)", "（皇帝）")}
    places = [
        Text(
            "{place} {who}{role}", "{place} {who}{role}", place=place, who=Who(seat), role=roles.get(seat, "")
        )
        for place, seat in zip(PLACES, finish.order, strict=True)
    ]
    return Step("R16", Text("Places: {places}.", "名次：{places}。", places=places))


def _camp_steps(finish: Finish, options: Options) -> list[Step]:
    total = sum(finish.rebel_values)
    emperor, guard = ROYAL_SHARES[options.royal_share]
    rebels = Text(
        "The places are worth {values}. The rebels' sum is S = {sum} = {total}, and each rebel scores that.",
        "名次分依次为 {values}。造反派之和 S = {sum} = {total}，造反派每人得这个分。",
        values=PLACE_VALUES,
        sum=sum_text(finish.rebel_values),
        total=total,
    )

    def times(share: Number) -> str:
        factor = str(share).replace("-", "−")
        return f"{number_text(total)} × {f'({factor})' if share < 0 else factor} = {signed(total * share)}"

    if emperor == guard:
        royals = Text("Each royal scores {each}.", "保皇派每人得 {each}。", each=times(emperor))
    else:
        royals = Text(
            "The emperor scores {a}, and the guard {b}.",
            "皇帝得 {a}，保子得 {b}。",
            a=times(emperor),
            b=times(guard),
        )
    return [Step("R17", rebels), Step("R17", royals)]


def _alone_step(finish: Finish) -> Step:
    if finish.emperor in finish.victims:
        how = Text("was caught (憋)", "被憋")
    else:
        how = Text("had {n} of the others go out first", "之前有 {n} 个平民走完", n=finish.out_before_emperor)
    points = _points(finish, "balanced")
    text = Text(
        "The emperor was alone ({kind}) and {how}: the emperor scores {own}, and each of the others {each}.",
        "{kind}，皇帝{how}：皇帝得 {own}，其余每人得 {each}。",
        kind="明独" if finish.open else "暗独",
        how=how,
        own=signed(points[finish.emperor]),
        each=signed(points[finish.rebels[0]]),
    )
    return Step("R18", text)


def _doubling_step(finish: Finish, bombs: int, base: Number, scaled: Sequence[Number]) -> Step:
    factors = []
    if finish.open:
        factors.append(Text("× 2 for {kind}", "{kind} × 2", kind="明独" if finish.alone else "明保"))
    if bombs > 0:  # a slip undoes the doubling for 明保 with one bomb fewer
        factors.append(
            Text("× {factor} for bombs ({n} played)", "{n} 个炸弹 × {factor}", n=bombs, factor=1 << bombs)
        )
    if base != 1:
        factors.append(Text("× {base} for the base", "基础分 × {base}", base=base))
    text = Text(
        "{factors}. In seat order that makes {row}.",
        "{factors}。按座位顺序得 {row}。",
        factors=factors,
        row=_row(scaled),
    )
    return Step("R19", text)


def _stifle_step(finish: Finish, victim: int, by: int, stake: Number) -> Step:
    if finish.are_rivals(victim, by):
        effect = Text("{loss} and {gain}", "前者 {loss}，后者 {gain}", loss=-stake, gain=signed(stake))
    else:
        effect = Text("one camp, so no points", "同属一派，不算分")
    return Step(
        "R20",
        Text(
            "{victim} caught (憋) by {by}: {effect}.",
            "{victim}被{by}憋住：{effect}。",
            victim=Who(victim),
            by=Who(by),
            effect=effect,
        ),
    )


def _readings_step(printed: Sequence[Number], balanced: Sequence[Number], double: Sequence[Number]) -> Step:
    text = Text(
        "The readings of × 3/2 differ here. As printed: {printed} (sum {total}). Balanced: {balanced}. Emperor double: {double}.",
        "“× 3/2”的几种理解在此结果不同。照原文：{printed}（合计 {total}）；两派相抵：{balanced}；皇帝双份：{double}。",
        printed=_row(printed),
        total=signed(sum(printed)),
        balanced=_row(balanced),
        double=_row(double),
    )
    return Step("R17", text)
