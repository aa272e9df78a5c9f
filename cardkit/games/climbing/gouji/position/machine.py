"""The turn machine: the play of a deal from its first lead. The table and the referee both run it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cardkit.engine.frozen import changed
from cardkit.games.climbing import messages as common
from cardkit.games.climbing.gouji import messages as say
from cardkit.games.climbing.gouji.options import FOUR, SEATS, TableRules, burn_order, opposite, seats_from
from cardkit.games.climbing.gouji.position import sets
from cardkit.games.climbing.gouji.position.events import PLAYS, Event
from cardkit.games.climbing.position import left_after
from cardkit.games.hands import Hand
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, Who, sentences


def why_turn(reason: str, who: int, owner: int | None) -> Text:
    """Why it is somebody's turn. The table, the refusals and the referee all say the same."""
    _, sentence = say.WHY_TURN[reason]
    return sentence(who=Who(who), owner=None if owner is None else Who(owner))


def turn_rule(reason: str, rules: TableRules) -> str:
    return rules.rule(say.WHY_TURN[reason][0])


DEAD_PLAYS = 3  # the 够死级 that 要头 brings


class Burn(NamedTuple):
    burner: int
    burned: int
    outcome: str = "running"


class Seating(NamedTuple):
    """What follows from who has left the deal. `heads` are the seats that are in and not 无头."""

    still_in: tuple[int, ...]
    heads: tuple[int, ...]
    is_melee: bool
    is_over: bool


@lru_cache(maxsize=1024)
def _seating(
    out: tuple[int, ...], dropped: tuple[int, ...], revolted: int | None, dead_left: int, melee_at: int
) -> Seating:
    still_in = tuple(seat for seat in range(SEATS) if seat not in (*out, *dropped, revolted))
    is_melee = len(still_in) <= melee_at
    heads = tuple(s for s in still_in if opposite(s) in still_in or (opposite(s) == revolted and dead_left))
    return Seating(still_in, () if is_melee else heads, is_melee, len({seat % 2 for seat in still_in}) < 2)


@lru_cache(maxsize=4096)
def _among(order: tuple[int, ...], seats: tuple[int, ...], barred: frozenset[int]) -> tuple[int, ...]:
    return tuple([seat for seat in order if seat in seats and seat not in barred])


_PASSED = [(Event("passed", seat),) for seat in range(SEATS)]
_AFTER = [seats_from(seat)[1:] for seat in range(SEATS)]
_NOBODY = frozenset[int]()


@dataclass(frozen=True)
class Machine:
    """While `offers` stand, ask `lapsed()` whose turn it is if nobody burns."""

    rules: TableRules
    hands: tuple[Hand, ...]
    leader: int = 0
    why_leader: str = "first"
    out: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()
    revolted: int | None = None
    dead_left: int = 0  # the 够死级 still due to the revolutionary's 对头
    top: Hand = ()  # empty for a lead
    owner: int | None = None
    guarded: bool = False
    passed: frozenset[int] = frozenset()
    offers: tuple[int, ...] = ()
    queue: tuple[int, ...] = ()
    yielder: int | None = None
    may_open: bool = False  # would the leader open by leading 4s now?
    opened: frozenset[int] = frozenset()
    stifled: tuple[tuple[int, int], ...] = ()
    burns: tuple[Burn, ...] = ()
    events: tuple[Event, ...] = ()

    @property
    def seating(self) -> Seating:
        return _seating(self.out, self.dropped, self.revolted, self.dead_left, self.rules.melee_at)

    @property
    def is_over(self) -> bool:
        return not self.queue and self.seating.is_over

    @property
    def burner(self) -> int | None:
        return self.burns[-1].burner if self.burns and self.burns[-1].outcome == "running" else None

    @property
    def turn(self) -> int:
        """The seat that is asked now: about a burn, for an answer, or for a lead."""
        return self.offers[0] if self.offers else self.queue[0] if self.queue else self.leader

    @property
    def reason(self) -> str:
        """Why it is this turn, once the offers have lapsed: a key for `why_turn`."""
        if self.owner is None:
            return "burning" if self.burner is not None else self.why_leader
        if self.turn == self.yielder:
            return "yielded"
        if self.guarded:
            return "opposite" if self.turn == opposite(self.owner) else "headless"
        if not sets.is_gouji(self.top, self.rules):
            return "plain"
        return "melee" if self.seating.is_melee else "headless_owner"

    @property
    def may_yield(self) -> bool:
        return (
            self.owner == opposite(self.turn)
            and not self.guarded
            and self.yielder is None
            and len(self.queue) > 1
            and self.turn in self.seating.heads
        )

    def telling(self, *events: Event) -> Machine:
        return changed(self, events=self.events + events)

    def next_in(self, seat: int) -> int:
        """This seat if it is in, or else the first after it that is."""
        still_in = self.seating.still_in
        return seat if seat in still_in else next(other for other in seats_from(seat) if other in still_in)

    def lapsed(self) -> Machine:
        """As things stand if nobody burns."""
        return changed(self, offers=())._settled() if self.offers else self

    def declined(self) -> Machine:
        return changed(self, offers=self.offers[1:])._settled()

    def after(self, seat: int, verb: str, cards: Hand = ()) -> Machine:
        """Any seat's "play", "burn", "pass" or "yield". All but a burn let the offers lapse."""
        if self.seating.is_over:
            raise self._refusal("end", say.ALREADY_OVER)
        if verb == "burn":
            return self._after_burn(seat, cards)
        now = self.lapsed()
        if seat != now.turn:
            raise now._out_of_turn(seat)
        return (
            now.after_play(cards)
            if verb == "play"
            else now.after_pass()
            if verb == "pass"
            else now.after_yield()
        )

    # These three are for the seat whose turn it is, when no offers stand.

    def after_play(self, cards: Hand) -> Machine:
        seat = self.turn
        left = self._left_by(seat, cards)
        return self._laid(seat, cards, left) if self.top else self._after_lead(seat, cards, left)

    def after_pass(self) -> Machine:
        if not self.top:
            raise self._refusal("lead", common.LEADER_MUST_PLAY)
        seat, queue = self.queue[0], self.queue[1:]
        events = self.events + _PASSED[seat]
        if queue:
            return changed(self, queue=queue, passed=self.passed | {seat}, events=events)
        return self._round_ended(events)

    def after_yield(self) -> Machine:
        if not self.top:
            raise self._refusal("lead", common.LEADER_MUST_PLAY)
        if not self.may_yield:
            raise self._refusal("yield", say.CANNOT_YIELD)
        seat, *others = self.queue
        return changed(self, queue=(*others, seat), yielder=seat).telling(Event("yielded", seat))

    def _refusal(self, topic: str, why: Text) -> IllegalMove:
        return IllegalMove(self.rules.rule(topic), why)

    def _out_of_turn(self, seat: int) -> IllegalMove:
        turn = why_turn(self.reason, self.turn, self.owner)
        if seat in self.passed and seat not in self.queue:
            return self._refusal("pass", sentences(say.PASSED_EARLIER(who=Who(seat)), turn))
        why = sentences(say.OUT_OF_TURN(who=Who(seat)), turn)
        return IllegalMove(turn_rule(self.reason, self.rules), why)

    def _left_by(self, seat: int, cards: Hand) -> Hand:
        """The hand that this play leaves, if it may be made."""
        if (left := left_after(self.hands[seat], cards)) is None:
            lacking = list((Counter(cards) - Counter(self.hands[seat])).elements())
            raise self._refusal("set", say.SHORT_OF(cards=lacking[:8]))
        if fault := sets.fault_of(cards, self.top, self.rules, last=not left):
            raise IllegalMove(fault.rule, fault.why)
        return left

    def _after_burn(self, seat: int, cards: Hand) -> Machine:
        if seat not in self.offers:
            raise self._refusal("burn", say.NO_BURN_OPEN(who=Who(seat)))
        return self._laid(seat, cards, self._left_by(seat, cards), is_burn=True)

    def _after_lead(self, seat: int, cards: Hand, left: Hand) -> Machine:
        if self.burns and seat == self.burner and not sets.keeps_the_duty(cards, left, self.rules):
            now = changed(self._burn_ended("failed", cards), dropped=(*self.dropped, seat), may_open=False)
            now = changed(now, leader=now.next_in(self.burns[-1].burned), why_leader="failed")
            return now._noting_melee(self)
        now = self._laid(seat, cards, left)
        return now._opening(seat) if self.may_open and set(cards) == {FOUR} else now

    def _opening(self, seat: int) -> Machine:
        if seat in self.opened:
            return self
        return changed(self, opened=self.opened | {seat}).telling(Event("opened", seat))

    def _burn_ended(self, outcome: str, cards: Hand = ()) -> Machine:
        burn = self.burns[-1]._replace(outcome=outcome)
        return changed(self, burns=(*self.burns[:-1], burn)).telling(Event(outcome, burn.burner, cards))

    def _noting_melee(self, before: Machine) -> Machine:
        began = self.seating.is_melee and not before.seating.is_melee and not self.seating.is_over
        return self.telling(Event("melee", self.leader)) if began else self

    def _laid(self, seat: int, cards: Hand, left: Hand, *, is_burn: bool = False) -> Machine:
        covered, rules = self.owner, self.rules
        kind = "burned" if is_burn else "played" if self.top else "led"
        now = self
        told: tuple[Event, ...] = (Event(kind, seat, cards, covered or 0),)
        if covered is not None and (is_burn or self.burns or sets.only_threes(self.hands[covered])):
            now = self._covering(covered, seat, is_burn=is_burn)
            told += now.events[len(self.events) :]  # the play is told before what it caused
        seating, hands = now.seating, [*self.hands]
        hands[seat] = left
        passed = self.passed if self.yielder is None else self.passed | {self.yielder}
        if passed:
            passed = _NOBODY if rules.pass_rule == "loose" and seating.is_melee else passed - {seat}
        last_word = covered in self.out and self._gives_last_word(seat)
        guarded = last_word or (seat in seating.heads and sets.is_gouji(cards, rules))
        now = changed(
            now,
            hands=tuple(hands),
            top=cards,
            owner=seat,
            passed=passed,
            guarded=guarded,
            offers=(),
            queue=_among(_AFTER[seat], seating.still_in, passed),
            yielder=None,
            may_open=False,
            events=self.events + told,
        )
        if guarded:
            now = now._guarding(seat, last_word=last_word)
        if not left:
            now = now._burn_ended("success") if now.burner == seat else now
            now = changed(now, out=(*now.out, seat)).telling(Event("out", seat))
        if left and now.dropped == self.dropped:
            return now if now.queue else now._settled()
        return (
            changed(now, offers=(), queue=()) if now.seating.is_over else now._noting_melee(self)._settled()
        )

    def _covering(self, covered: int, seat: int, *, is_burn: bool) -> Machine:
        """What befalls the owner of a play that is beaten."""
        now = self
        if covered == self.burner:
            began_burn = (
                next(event for event in reversed(self.events) if event.kind in PLAYS).kind == "burned"
            )
            outcome = "counter_burned" if is_burn else "first_beaten" if began_burn else "broken"
            now = now._burn_ended(outcome)
        if is_burn:
            now = changed(now, burns=(*now.burns, Burn(seat, covered)))
        if sets.only_threes(self.hands[covered]) and self.rules.threes_last:
            now = changed(now, dropped=(*now.dropped, covered), stifled=(*now.stifled, (covered, seat)))
            now = now.telling(Event("stifled", covered, other=seat))
        return now

    def _gives_last_word(self, seat: int) -> bool:
        """Would this seat be covering the 够级牌 with which its 对头 went out first or second, in 枣庄?"""
        return (
            self.rules.room == "zaozhuang"
            and self.owner == opposite(seat)
            and self.owner in self.out[:2]
            and sets.is_gouji(self.top, self.rules)
        )

    def _guarding(self, seat: int, *, last_word: bool) -> Machine:
        """The offers and the queue for a guarded play, which a seat with a head may only burn."""
        still_in, heads, _, _ = self.seating
        passed, facing = self.passed, opposite(seat)
        offers = _among(burn_order(seat), heads, passed)
        if last_word:
            return changed(self, offers=offers, queue=()).telling(Event("last_word", seat))
        if facing == self.revolted:
            now = changed(self, offers=offers, queue=(), dead_left=self.dead_left - 1)
            return now.telling(Event("dead", seat))
        barred = passed if self.rules.pass_rule == "binding" else passed - {facing}
        queue = _among(_AFTER[seat], still_in, barred | (set(heads) - {facing}))
        return changed(self, offers=offers, queue=queue)

    def _settled(self) -> Machine:
        """End the round if nobody is left to ask."""
        return self if self.offers or self.queue or self.owner is None else self._round_ended(self.events)

    def _round_ended(self, events: tuple[Event, ...]) -> Machine:
        assert self.owner is not None
        leader, rules = self.next_in(self.owner), self.rules
        now = changed(
            self,
            top=(),
            owner=None,
            guarded=False,
            passed=_NOBODY,
            queue=(),
            yielder=None,
            leader=leader,
            why_leader="won",
            events=events,
        )
        if leader != self.owner:
            return changed(now, why_leader="wind").telling(Event("wind", leader))
        if leader in self.opened or not sets.serves_to_open(self.top, rules):
            return now
        if rules.room == "zaozhuang":
            return now._opening(leader)
        barred = (not rules.six_packs and opposite(leader) in self.out) or (
            self.seating.is_melee and not rules.open_in_melee
        )
        return changed(now, may_open=not barred)
