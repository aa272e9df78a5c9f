"""Count a finished board by area or by territory, step by step (R9 to R14).

The players say which stones are dead; nothing here guesses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil
from typing import Annotated, TypeVar, overload

from cardkit.engine.frozen import changed
from cardkit.engine.question import Answer, Step
from cardkit.forms.claims import figure
from cardkit.forms.fields import Choice
from cardkit.games.boards.go import messages as say
from cardkit.games.boards.go.options import COLOURS, SIDES, Options
from cardkit.games.boards.go.position.board import BLACK, WHITE, Board
from cardkit.notation.numbers import Number, exact
from cardkit.notation.text import Text, Voice, Wordable, number_text, sentences, signed, sum_text, voice

_SUSPICIOUS_REGION = 6  # shared points in one piece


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
        lattice, shared = self.board.lattice, self.shared
        regions = lattice.groups(shared & lattice.beside(shared))  # most neutral points stand alone
        return [region for region in regions if region.bit_count() >= _SUSPICIOUS_REGION]

    def warnings(self) -> list[Step]:
        return [
            Step("R9", say.OPEN_REGION(n=region.bit_count(), point=self.board.lattice.first_name(region)))
            for region in self.open_regions()
        ]

    def owned(self, options: Options) -> tuple[int, int, int]:
        """The empty points that count for Black, for White, and half for each."""
        if options.counting == "area":
            return (*self.regions, self.shared)
        return self.territory(BLACK), self.territory(WHITE), 0


WINNER = Choice(
    Text("Winner", "胜方"), {**COLOURS, "draw": Text("a draw", "和棋"), "void": Text("void", "无胜负")}
)
SHARED = figure("Shared points", "公共点")
_MARGIN = figure("Margin in points (目)", "胜多少目")


@dataclass(frozen=True)
class Counted:
    winner: Annotated[str, WINNER]
    black_count: Annotated[Number, figure("Black's count in 子", "黑方子数")]
    white_count: Annotated[Number, figure("White's count in 子", "白方子数")]
    par: Annotated[Number, figure("Black's par", "黑方胜负线")]
    margin_zi: Annotated[Number | None, figure("Margin in 子", "胜多少子")]
    margin_points: Annotated[Number | None, _MARGIN]


@dataclass(frozen=True)
class CountedBoard(Counted):
    shared: Annotated[int, SHARED]


@dataclass(frozen=True)
class Territories:
    winner: Annotated[str, WINNER]
    black_territory: Annotated[int, figure("Black's territory (目)", "黑方的空（目）")]
    white_territory: Annotated[int, figure("White's territory (目)", "白方的空（目）")]
    black_score: Annotated[Number, figure("Black's score in 目", "黑方总目数")]
    white_score: Annotated[Number, figure("White's score in 目, with komi", "白方总目数（含贴目）")]
    margin_points: Annotated[Number, _MARGIN]
    shared: Annotated[int, SHARED]


Judged = Counted | Territories


@dataclass(frozen=True)
class Compared:
    area_lead: Annotated[Number, figure("Black's lead by area", "数子法黑方领先目数")]
    territory_lead: Annotated[Number, figure("Black's lead by territory", "数目法黑方领先目数")]
    difference: Annotated[Number, figure("Difference in points", "相差目数")]
    from_stones: Annotated[int, figure("Due to stones played", "来自落子数")]
    from_seki: Annotated[int, figure("Due to seki", "来自双活")]
    from_komi: Annotated[Number, figure("Due to komi", "来自贴目")]
    from_handicap: Annotated[int, figure("Due to the handicap", "来自让子")]


def _winner(lead: Number) -> str:
    return "black" if lead > 0 else "white" if lead < 0 else "draw"


def _headline(winner: str, margin: Text) -> Text:
    if winner == "draw":
        return say.DRAW
    return say.WINS_BY(side=COLOURS[winner], margin=margin)


class Mixed(Wordable):
    """2 5/8, where `number_text` would give 21/8."""

    def __init__(self, n: Number) -> None:
        self.n = n

    def worded(self, voice: Voice) -> str:
        whole, part = divmod(abs(Fraction(self.n)), 1)
        return (
            f"{'−' * (self.n < 0)}{whole} {part}" if whole and 4 % part.denominator else number_text(self.n)
        )


def points_text(n: Number) -> Text:
    return say.ONE_POINT(n=Mixed(n)) if 0 < n.numerator <= n.denominator else say.POINTS(n=Mixed(n))


class _Later(Sequence[Step]):
    """Steps that are worked out only if somebody reads them."""

    def __init__(self, work: Callable[[], Iterable[Step]]) -> None:
        self._work = work

    @cached_property
    def _steps(self) -> list[Step]:
        return list(self._work())

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | Sequence[Step]:
        return self._steps[index]

    def __len__(self) -> int:
        return len(self._steps)


@lru_cache(maxsize=4096)
def _over(numerator: int, denominator: int) -> Number:
    return Fraction(numerator, denominator) if numerator % denominator else numerator // denominator


def judge_count(black: Number, size: int, handicap: int, options: Options) -> Answer[Counted]:
    """Who wins, from Black's count in 子 (R10)."""
    counted = _judged(int(2 * black), size, handicap, options)
    return _area_answer(Counted(*counted), lambda: _par_steps(Counted(*counted), size, handicap, options))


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


ByArea = TypeVar("ByArea", bound=Counted)


def _area_answer(result: ByArea, steps: Callable[[], Iterable[Step]]) -> Answer[ByArea]:
    if result.margin_points is None:
        headline = say.WHITE_WINS
    else:
        by = say.MARGIN(zi=Mixed(result.margin_zi or 0), points=points_text(result.margin_points))
        headline = _headline(result.winner, by)
    figures = [(SIDES[BLACK], result.black_count), (SIDES[WHITE], result.white_count), (say.PAR, result.par)]
    return Answer(result, headline, _Later(steps), figures)


def _par_steps(result: Counted, size: int, handicap: int, options: Options) -> Iterator[Step]:
    points, komi, returned = size * size, options.komi("area", handicap), options.returned(handicap)
    black, par = result.black_count, result.par
    parts = [Fraction(points, 2), Fraction(komi, 2), *[Fraction(returned, 2)] * bool(returned)]
    yield Step("R12", say.KOMI_IN_ZI(komi=points_text(komi), zi=Mixed(parts[1])))
    if returned:
        yield Step("R11", say.HANDICAP_RETURN(n=handicap, zi=parts[2]))
    yield Step("R10", say.PAR_IS(points=points, sum=sum_text(parts), par=Mixed(par)))
    yield Step(
        "R10",
        say.COUNT_LESS_PAR(
            sum=sum_text([black, -par]), lead="+" * (black > par) + voice().word(Mixed(black - par))
        ),
    )
    if result.margin_points is None:
        yield Step("R10", say.WHOLE_STONE_NEEDED(n=ceil(par)))


def _first_steps(ending: Ending) -> list[Step]:
    """The dead stones, and a warning for each large shared region."""
    black, white = (ending.territory_terms(colour)[-1] for colour in (WHITE, BLACK))
    return [Step("R8", say.DEAD_REMOVED(black=black, white=white)), *ending.warnings()]


def count_area(ending: Ending, options: Options) -> Answer[CountedBoard]:
    size, shared = ending.board.lattice.size, ending.shared.bit_count()
    halves = 2 * (ending.living.black | ending.regions[BLACK]).bit_count() + shared
    result = CountedBoard(*_judged(halves, size, ending.handicap, options), shared)

    def steps() -> Iterator[Step]:
        yield from _first_steps(ending)
        for colour, (side, count) in enumerate(
            zip(SIDES, (result.black_count, result.white_count), strict=True)
        ):
            stones, surrounded, half = ending.area_terms(colour)
            text = say.AREA_OF(side=side, stones=stones, surrounded=surrounded, half=half, count=count)
            yield Step("R9", text)
        yield from _par_steps(result, size, ending.handicap, options)

    return _area_answer(result, steps)


def count_territory(ending: Ending, options: Options) -> Answer[Territories]:
    steps = _first_steps(ending)
    for colour, side in enumerate(SIDES):
        territory, captured, dead = terms = ending.territory_terms(colour)
        text = say.TERRITORY_OF(
            side=side, territory=territory, captured=captured, dead=dead, score=points_text(sum(terms))
        )
        steps.append(Step("R13", text))
    komi = options.komi("territory", ending.handicap)
    black, before_komi = (sum(ending.territory_terms(colour)) for colour in (BLACK, WHITE))
    white = exact(before_komi + komi)
    steps.append(Step("R12", say.KOMI_ADDED(sum=sum_text([before_komi, komi]), score=white)))
    steps.append(Step("R13", say.BLACK_LESS_WHITE(sum=sum_text([black, -white]), lead=signed(black - white))))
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
    return Answer(result, _headline(result.winner, points_text(result.margin_points)), steps, figures)


def count_board(ending: Ending, options: Options) -> Answer[CountedBoard | Territories]:
    answer = count_area(ending, options) if options.counting == "area" else count_territory(ending, options)
    if ending.open_regions():
        return changed(answer, headline=sentences(answer.headline, say.LOOKS_UNFINISHED))
    return answer


def compare_counts(ending: Ending, options: Options) -> Answer[Compared]:
    area_komi = options.komi("area", ending.handicap)
    territory_komi = options.komi("territory", ending.handicap)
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

    def step(rule: str, what: Text, terms: list[Number]) -> Step:
        return Step(rule, say.SUMMED(what=what, sum=sum_text(terms), n=signed(sum(terms))))

    steps = [
        *_first_steps(ending),
        step("R9", say.BY_AREA, area),
        step("R13", say.BY_TERRITORY, territory),
        step("R14", say.STONES_PLAYED, [played[0], -played[1]]),
        step("R14", say.EYES_IN_SEKI, [in_seki[0], -in_seki[1]]),
        step("R14", say.KOMI_DIFFERENCE, [territory_komi, -area_komi]),
        step("R14", say.THOSE_THREE, [result.from_stones, result.from_seki, result.from_komi, -returned]),
    ]
    headline = say.COUNTS_AGREE if _winner(leads[0]) == _winner(leads[1]) else say.COUNTS_DIFFER
    labels = (say.AREA_LEAD, say.TERRITORY_LEAD, say.DIFFERENCE)
    figures = list(zip(labels, map(signed, (*leads, result.difference)), strict=True))
    return Answer(result, headline, steps, figures)
