"""Count a finished board by area or by territory, step by step (R9 to R14).

The players say which stones are dead; nothing here guesses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil
from typing import Any

from cardkit.draw.scene import Scene
from cardkit.engine.question import Answer, Step
from cardkit.games.boards.go.board import BLACK, WHITE, Board
from cardkit.games.boards.go.options import COLOURS, SIDES, Options
from cardkit.games.boards.go.picture import grid
from cardkit.notation.numbers import Number, exact
from cardkit.notation.text import Text, number_text, signed, sum_text

_SUSPICIOUS_REGION = 6  # shared points in one piece
_PAR = Text("Black's par", "黑方胜负线")


@dataclass(frozen=True)
class Ending:
    """A board whose dead stones are still on it."""

    board: Board
    dead: int = 0
    seki: int = 0
    captures: tuple[int, int] = (0, 0)  # by Black, by White
    handicap: int = 0

    @property
    def living(self) -> Board:
        return self.board.without(self.dead) if self.dead else self.board

    def _reached_from(self, stones: int) -> int:
        return self.board.lattice.connected(self.living.liberties(stones), self.living.empty)

    @cached_property
    def _division(self) -> tuple[int, int, int]:
        lattice, black, white = self.living
        empty = lattice.all ^ black ^ white
        reached = lattice.connected(lattice.beside(black), empty)
        shared = lattice.connected(lattice.beside(white), reached) if black | white else empty
        return reached & ~shared, empty ^ (reached | shared), shared

    @property
    def regions(self) -> tuple[int, int]:
        """The empty points that border only Black, and only White."""
        return self._division[:2]

    @property
    def shared(self) -> int:
        return self._division[2]

    def territory(self, colour: int) -> int:
        return self.regions[colour] & ~self._reached_from(self.seki)

    def area_terms(self, colour: int) -> list[Number]:
        return [
            self.living.stones(colour).bit_count(),
            self.regions[colour].bit_count(),
            Fraction(self.shared.bit_count(), 2),
        ]

    def territory_terms(self, colour: int) -> list[Number]:
        return [
            self.territory(colour).bit_count(),
            self.captures[colour],
            (self.dead & self.board.stones(1 - colour)).bit_count(),
        ]

    def lead(self, options: Options) -> Number:
        """Black's, in points, after komi and any return."""
        komi = options.komi(options.counting, self.handicap)
        if options.counting == "territory":
            return exact(sum(self.territory_terms(BLACK)) - sum(self.territory_terms(WHITE)) - komi)
        lead = sum(self.area_terms(BLACK)) - sum(self.area_terms(WHITE))
        return exact(lead - komi - options.returned(self.handicap))

    def open_regions(self) -> list[int]:
        """The shared regions that are too large to be the neutral points of a finished game."""
        regions = self.board.lattice.groups(self.shared)
        return [region for region in regions if region.bit_count() >= _SUSPICIOUS_REGION]

    def warnings(self) -> list[Step]:
        return [
            Step(
                "R9",
                Text(
                    "Warning: the {n} points round {point} belong to neither side. Is a border open, or a dead stone not marked?",
                    "注意：{point} 一带的 {n} 个点不属于任何一方。是不是边界没封好，或者漏标了死子？",
                    n=region.bit_count(),
                    point=self.board.lattice.name_of[region & -region],
                ),
            )
            for region in self.open_regions()
        ]

    def owned(self, options: Options) -> tuple[int, int, int]:
        """The empty points that count for Black, for White, and half for each."""
        if options.counting == "area":
            return (*self.regions, self.shared)
        return self.territory(BLACK), self.territory(WHITE), 0

    def scene(self, options: Options) -> Scene:
        return Scene(
            [grid(self.board, dead=self.dead, seki=self.seki, owned=self.owned(options))], felt=False
        )


@dataclass(frozen=True)
class Counted:
    winner: str
    black_count: Number
    white_count: Number
    par: Number
    margin_zi: Number | None
    margin_points: Number | None


@dataclass(frozen=True)
class CountedBoard(Counted):
    shared: int


@dataclass(frozen=True)
class Territories:
    winner: str
    black_territory: int
    white_territory: int
    black_score: Number
    white_score: Number
    margin_points: Number
    shared: int


@dataclass(frozen=True)
class Compared:
    area_lead: Number
    territory_lead: Number
    difference: Number
    from_stones: int
    from_seki: int
    from_komi: Number
    from_handicap: int


def _winner(lead: Number) -> str:
    return "black" if lead > 0 else "white" if lead < 0 else "draw"


def _headline(winner: str, margin: Text) -> Text:
    if winner == "draw":
        return Text("A draw.", "和棋。")
    return Text("{side} wins by {margin}.", "{side}胜 {margin}。", side=COLOURS[winner], margin=margin)


def mixed(n: Number) -> str:
    """2 5/8, where `number_text` would give 21/8."""
    whole, part = divmod(abs(Fraction(n)), 1)
    return f"{'−' * (n < 0)}{whole} {part}" if whole and 4 % part.denominator else number_text(n)


def points_text(n: Number) -> Text:
    return Text("{n} point" if 0 < n.numerator <= n.denominator else "{n} points", "{n} 目", n=mixed(n))


class _Later(Sequence[Step]):
    """Steps that are worked out only if somebody reads them."""

    def __init__(self, work: Callable[[], Iterable[Step]]) -> None:
        self._work = work

    @cached_property
    def _steps(self) -> list[Step]:
        return list(self._work())

    def __getitem__(self, index: Any) -> Any:
        return self._steps[index]

    def __len__(self) -> int:
        return len(self._steps)


def _over(numerator: int, denominator: int) -> Number:
    return Fraction(numerator, denominator) if numerator % denominator else numerator // denominator


def judge_count(black: Number, size: int, handicap: int, options: Options) -> Answer:
    """Who wins, from Black's count in 子 (R10)."""
    counted = _judged(int(2 * black), size, handicap, options)
    return _area_working(Counted(*counted), lambda: _par_steps(Counted(*counted), size, handicap, options))


def _judged(
    halves: int, size: int, handicap: int, options: Options
) -> tuple[str, Number, Number, Number, Number | None, Number | None]:
    """The fields of `Counted`, from twice Black's count. Fractions are slow, so the sums are in whole units."""
    komi, points = options.komi("area", handicap), size * size
    unit = komi.denominator  # so many to a point
    par = (points + options.returned(handicap)) * unit + komi.numerator
    lead = halves * unit - par
    counts = _over(halves, 2), _over(2 * points - halves, 2), _over(par, 2 * unit)
    if options.whole_stone_win and counts[2].denominator == 4 and counts[2] < counts[0] < ceil(counts[2]):
        return "white", *counts, None, None
    return _winner(lead), *counts, _over(abs(lead), 2 * unit), _over(abs(lead), unit)


def _area_working(
    result: Counted, steps: Callable[[], Iterable[Step]], scene: Callable[[], Scene] | None = None
) -> Answer:
    if result.margin_points is None:
        headline = Text("White wins.", "白方胜。")
    else:
        by = Text(
            "{zi} 子 ({points})",
            "{zi} 子（合 {points}）",
            zi=mixed(result.margin_zi or 0),
            points=points_text(result.margin_points),
        )
        headline = _headline(result.winner, by)
    figures = [(SIDES[BLACK], result.black_count), (SIDES[WHITE], result.white_count), (_PAR, result.par)]
    return Answer(result, headline, _Later(steps), figures, scene)


def _par_steps(result: Counted, size: int, handicap: int, options: Options) -> Iterator[Step]:
    points, komi, returned = size * size, options.komi("area", handicap), options.returned(handicap)
    black, par = result.black_count, result.par
    parts = [Fraction(points, 2), Fraction(komi, 2), *[Fraction(returned, 2)] * bool(returned)]
    yield Step(
        "R12",
        Text(
            "Komi is {komi}, which is {zi} 子.",
            "贴 {komi}，合 {zi} 子。",
            komi=points_text(komi),
            zi=mixed(parts[1]),
        ),
    )
    if returned:
        yield Step(
            "R11",
            Text(
                "For {n} handicap stones Black returns {zi} 子.",
                "让 {n} 子，黑方还 {zi} 子。",
                n=handicap,
                zi=parts[2],
            ),
        )
    yield Step(
        "R10",
        Text(
            "Black's par is half of {points} points plus what Black gives back: {sum} = {par}.",
            "黑方的胜负线是 {points} 点的一半加上贴还的子：{sum} = {par}。",
            points=points,
            sum=sum_text(parts),
            par=mixed(par),
        ),
    )
    yield Step(
        "R10",
        Text(
            "Black's count less par: {sum} = {lead} 子.",
            "黑方子数减胜负线：{sum} = {lead} 子。",
            sum=sum_text([black, -par]),
            lead="+" * (black > par) + mixed(black - par),
        ),
    )
    if result.margin_points is None:
        yield Step(
            "R10",
            Text(
                "At this table Black needs a whole {n}, so White wins, with no margin.",
                "本桌约定黑方须满 {n} 子，所以判白胜，不计胜子数。",
                n=ceil(par),
            ),
        )


def _first_steps(ending: Ending) -> list[Step]:
    """The dead stones, and a warning for each large shared region."""
    black, white = (ending.territory_terms(colour)[-1] for colour in (WHITE, BLACK))
    steps = [
        Step(
            "R8",
            Text(
                "Dead stones removed: {black} black, {white} white.",
                "拿掉死子：黑 {black} 颗，白 {white} 颗。",
                black=black,
                white=white,
            ),
        )
    ]
    return steps + ending.warnings()


def count_area(ending: Ending, options: Options) -> Answer:
    size, shared = ending.board.lattice.size, ending.shared.bit_count()
    halves = 2 * (ending.living.black | ending.regions[BLACK]).bit_count() + shared
    result = CountedBoard(*_judged(halves, size, ending.handicap, options), shared)

    def steps() -> Iterator[Step]:
        yield from _first_steps(ending)
        for colour, (side, count) in enumerate(
            zip(SIDES, (result.black_count, result.white_count), strict=True)
        ):
            stones, surrounded, half = ending.area_terms(colour)
            text = Text(
                "{side}: {stones} stones + {surrounded} surrounded + {half} shared = {count} 子.",
                "{side}：活子 {stones} + 围住的空点 {surrounded} + 公共点的一半 {half} = {count} 子。",
                side=side,
                stones=stones,
                surrounded=surrounded,
                half=half,
                count=count,
            )
            yield Step("R9", text)
        yield from _par_steps(result, size, ending.handicap, options)

    return _area_working(result, steps, lambda: ending.scene(options))


def count_territory(ending: Ending, options: Options) -> Answer:
    steps = _first_steps(ending)
    for colour, side in enumerate(SIDES):
        territory, captured, dead = terms = ending.territory_terms(colour)
        text = Text(
            "{side}: {territory} territory + {captured} captured + {dead} dead = {score}.",
            "{side}：空 {territory} + 提子 {captured} + 对方死子 {dead} = {score}。",
            side=side,
            territory=territory,
            captured=captured,
            dead=dead,
            score=points_text(sum(terms)),
        )
        steps.append(Step("R13", text))
    komi = options.komi("territory", ending.handicap)
    black, before_komi = (sum(ending.territory_terms(colour)) for colour in (BLACK, WHITE))
    white = exact(before_komi + komi)
    steps.append(
        Step(
            "R12",
            Text(
                "White adds komi: {sum} = {score}.",
                "白方加上贴目：{sum} = {score}。",
                sum=sum_text([before_komi, komi]),
                score=white,
            ),
        )
    )
    steps.append(
        Step(
            "R13",
            Text(
                "Black less White: {sum} = {lead}.",
                "黑方减白方：{sum} = {lead}。",
                sum=sum_text([black, -white]),
                lead=signed(black - white),
            ),
        )
    )
    territories = (ending.territory(BLACK).bit_count(), ending.territory(WHITE).bit_count())
    result = Territories(
        _winner(black - white),
        *territories,
        black,
        white,
        exact(abs(Fraction(black - white))),
        ending.shared.bit_count(),
    )
    figures = list(zip(SIDES, (black, white), strict=True))
    return Answer(
        result,
        _headline(result.winner, points_text(result.margin_points)),
        steps,
        figures,
        lambda: ending.scene(options),
    )


def count_board(ending: Ending, options: Options) -> Answer:
    return count_area(ending, options) if options.counting == "area" else count_territory(ending, options)


def compare_counts(ending: Ending, options: Options) -> Answer:
    area_komi, territory_komi = (
        options.komi("area", ending.handicap),
        options.komi("territory", ending.handicap),
    )
    returned = options.returned(ending.handicap)
    area = [sum(ending.area_terms(BLACK)), -sum(ending.area_terms(WHITE)), -area_komi - returned]
    territory = [sum(ending.territory_terms(BLACK)), -sum(ending.territory_terms(WHITE)), -territory_komi]
    played = [
        ending.board.stones(colour).bit_count() + ending.captures[1 - colour] for colour in (BLACK, WHITE)
    ]
    in_seki = [(ending.regions[colour] ^ ending.territory(colour)).bit_count() for colour in (BLACK, WHITE)]
    leads = exact(sum(area)), exact(sum(territory))
    result = Compared(
        *leads,
        exact(leads[0] - leads[1]),
        played[0] - played[1],
        in_seki[0] - in_seki[1],
        exact(territory_komi - area_komi),
        -returned,
    )

    def step(rule: str, en: str, zh: str, terms: list[Number]) -> Step:
        return Step(
            rule,
            Text(
                "{what}: {sum} = {n}.",
                "{what}：{sum} = {n}。",
                what=Text(en, zh),
                sum=sum_text(terms),
                n=signed(sum(terms)),
            ),
        )

    steps = [
        *_first_steps(ending),
        step("R9", "By area, Black less White less komi and return", "数子法，黑减白再减贴还", area),
        step("R13", "By territory, Black less White less komi", "数目法，黑减白再减贴目", territory),
        step("R14", "Stones played, Black less White", "下过的子数，黑减白", [played[0], -played[1]]),
        step(
            "R14", "Eye points in seki, Black less White", "双活中的眼位，黑减白", [in_seki[0], -in_seki[1]]
        ),
        step("R14", "Komi, by territory less by area", "贴目，数目法减数子法", [territory_komi, -area_komi]),
        step(
            "R14",
            "Those three, less the handicap return",
            "以上三项之和，再减让子的还子",
            [result.from_stones, result.from_seki, result.from_komi, -returned],
        ),
    ]
    if _winner(leads[0]) != _winner(leads[1]):
        headline = Text("The two counts give different results.", "两种算法的胜负不同。")
    else:
        headline = Text("The two counts agree on who won.", "两种算法的胜负一致。")
    labels = (
        Text("Black's lead by area", "数子法黑方领先"),
        Text("by territory", "数目法黑方领先"),
        Text("Difference", "相差"),
    )
    figures = list(zip(labels, map(signed, (*leads, result.difference)), strict=True))
    return Answer(result, headline, steps, figures, lambda: ending.scene(options))
