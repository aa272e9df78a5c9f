"""A deal of 保皇 in play: the throne, the guard, then the climbing (R5 to R15)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Rows
from cardkit.engine.shuffles import Shuffles
from cardkit.games.climbing import messages as common
from cardkit.games.climbing.baohuang import messages as say
from cardkit.games.climbing.baohuang.options import CALLABLE_RANKS, SEATS, Options
from cardkit.games.climbing.baohuang.position import sets
from cardkit.games.climbing.baohuang.position.dealing import dealt_hands, ranks_of, seats_from
from cardkit.games.climbing.baohuang.position.redeal import redealt_hands
from cardkit.games.climbing.baohuang.position.view import BaohuangView, Event, Phase, seats_that
from cardkit.games.climbing.baohuang.scoring import Debts, Finish, debts_after, seats_in
from cardkit.games.climbing.position import by_rank, cards_named, in_order, left_after, of_rank
from cardkit.games.hands import Hand, moves_of, without
from cardkit.games.seats import Seated
from cardkit.notation.cards import EMPEROR_CARD, GUARD_CARD, MARKED_GUARD, Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences

PASS, GIVE_WAY, ESCAPE = Move("pass"), Move("give way"), Move("escape")
SHOW, HIDE = Move("show"), Move("hide")
GRAB, REVOLT, KICK = Move("grab"), Move("revolt"), Move("kick")
_RULES = {"grab": "R5", "guard": "R7", "kick": "R19"}  # of the phases in which HIDE declines
_SPELLINGS = {
    "play": "出牌, 出",
    "pass": "过牌, 过, 不出, 不要",
    "call": "叫保, 叫, 登基",
    "give way": "give_way, 让位",
    "show": "明保, 明独",
    "hide": "decline, 暗保, 暗独, 不抢, 不造反, 不踢",
    "grab": "抢独",
    "revolt": "造反",
    "kick": "反踢, 踢",
    "escape": "resign, run away, 逃跑",
}
_PASSED = [(Event("passed", seat),) for seat in range(SEATS)]
_MOST_DEALS = 3  # in a row that nobody takes


@dataclass(frozen=True)
class Deal(Seated[BaohuangView]):
    options: Options
    shuffles: Shuffles
    first: int  # the seat dealt first
    debts: Debts
    attempt: int
    hands: tuple[Hand, ...]
    events: tuple[Event, ...]
    turn: int | None
    phase: Phase = "throne"
    declined: int = 0  # seats in a row that gave way, hid or passed
    twos: Hand = ()  # travelling with the 皇牌
    emperor: int | None = None
    called: Card | None = None
    guard: int | None = None
    open: bool = False
    guard_known: bool = False
    top: Hand = ()  # empty for a lead
    owner: int | None = None
    out: tuple[int, ...] = ()
    stifled: tuple[tuple[int, int], ...] = ()
    bombs: int = 0
    escaped: int | None = None

    spellings = _SPELLINGS

    @property
    def hand(self) -> Hand:
        return self.hands[self.seat]

    @property
    def finish(self) -> Finish:
        assert self.emperor is not None
        assert self.guard is not None
        held = tuple(map(len, self.hands))
        return Finish(self.emperor, self.guard, self.open, self.out, self.stifled, held)

    def missing_ranks(self) -> set[str]:
        others = [{card.rank for card in hand} for seat, hand in enumerate(self.hands) if seat != self.turn]
        return set(CALLABLE_RANKS) - set.intersection(*others)

    def _secret_card(self) -> Card | None:
        """A face-value 老花 that the seat to act would do well not to spend by accident."""
        return self.called if self.turn == self.guard != self.emperor and not self.guard_known else None

    def _declarations(self) -> list[Move]:
        is_rebel = self.turn not in (self.emperor, self.guard)
        if self.phase == "grab":
            return [GRAB]
        if self.phase == "kick":
            return [KICK] * (is_rebel or self.turn == self.emperor)
        return [SHOW] if self.turn == self.guard else [REVOLT] * (is_rebel and self.options.revolt)

    def moves(self) -> Sequence[Move]:
        if self.top:
            plays = sets.answers(self.hands[self.seat], self.top, self.options, self._secret_card())
            return [*moves_of("play", plays), PASS] if plays else [PASS]
        if self.phase == "play":
            return sets.leads(self.hand, self.options, self._secret_card())
        if self.phase == "throne":
            calls = sets.calls(self.hand, self.missing_ranks(), self.options)
            return [*(Move("call", (card,)) for card in calls), GIVE_WAY]
        return [*self._declarations(), HIDE]

    def is_formality(self) -> bool:
        return (self.phase in _RULES or bool(self.top)) and len(self.moves()) == 1

    def after(self, move: Move) -> Deal:
        if self.top and move == PASS:
            return self._after_pass()
        if self.phase == "play" and move.verb == "play":
            return self._after_play(*self._from_hand(cards_named(move)))
        if move == ESCAPE:
            return self._telling(Event("escaped", self.seat), turn=None, escaped=self.seat)
        if self.phase == "throne":
            return self._after_throne_move(move)
        if self.phase == "guard":
            return self._after_guard_move(move)
        if self.phase != "play":
            if move not in self.moves():
                raise self._refusal(_RULES[self.phase], say.ASKED_FIRST[self.phase])
            return self._after_grab_move(move) if self.phase == "grab" else self._after_kick_move(move)
        raise self._refusal("R8", say.PLAY_OR_PASS if self.top else common.LEADER_MUST_PLAY)

    def _telling(self, *events: Event, **changes: object) -> Deal:
        return changed(self, events=self.events + events, **changes)  # type: ignore[arg-type]

    def _with_hand(self, seat: int, hand: Iterable[Card]) -> Deal:
        return changed(self, hands=(*self.hands[:seat], in_order(hand), *self.hands[seat + 1 :]))

    def _refusal(self, rule: str, why: Text) -> IllegalMove:
        move = HIDE if self.phase in _RULES else self.moves()[0]
        if move.verb in ("play", "call"):
            verb = say.TO_PLAY if move.verb == "play" else say.TO_CALL
            way = say.VERB_AND_CARDS(verb=verb, cards=move.items)
        else:
            way = {PASS: say.TO_PASS, GIVE_WAY: say.TO_GIVE_WAY, HIDE: say.TO_HIDE}[move]
        return IllegalMove(rule, sentences(why, say.YOU_COULD(way=way)))

    def _after_grab_move(self, move: Move) -> Deal:
        """The seats are asked in the order in which the 皇牌 would reach them."""
        seat = self.seat
        if move == HIDE and self.declined < SEATS - 1:
            return changed(self, turn=(seat - 1) % SEATS, declined=self.declined + 1)
        if move == HIDE:
            return changed(self, turn=(seat - 1) % SEATS, declined=0, phase="throne")
        holder = (seat + self.declined) % SEATS
        deal = self._with_hand(holder, without(self.hands[holder], [EMPEROR_CARD]))
        deal = deal._with_hand(seat, (*deal.hands[seat], EMPEROR_CARD))
        events = [Event("gave_up", holder, (EMPEROR_CARD,))] * (holder != seat)
        events.append(Event("grabbed", seat, (EMPEROR_CARD,) * (holder != seat)))
        events += [Event("grab_doubles", seat)] * (self.options.grab == "double")
        return deal._telling(*events, emperor=seat, guard=seat, open=True, guard_known=True)._to_kicks()

    def _to_kicks(self) -> Deal:
        assert self.emperor is not None
        if self.options.kick:
            return changed(self, phase="kick", turn=(self.emperor + 1) % SEATS, declined=0)
        return changed(self, phase="play", turn=self.emperor, declined=0)

    def _after_kick_move(self, move: Move) -> Deal:
        """The emperor is asked only once somebody has kicked."""
        seat, following = self.seat, (self.seat + 1) % SEATS
        if seat == self.emperor:
            return self._telling(*[Event("kicked_back", seat)] * (move == KICK), phase="play")
        if move == KICK:
            return self._telling(Event("kicked", seat), turn=self.emperor)
        return changed(self, turn=following, phase="play" if following == self.emperor else "kick")

    def _after_throne_move(self, move: Move) -> Deal:
        if move == Move("call") and self.options.guard_card == "marked":
            move = Move("call", (MARKED_GUARD,))
        if move == GIVE_WAY:
            return self._after_giving_way()
        if move.verb != "call" or len(move.items) not in (1, 3) or len(set(move.items)) != 1:
            raise self._refusal("R5", say.CALL_OR_GIVE_WAY)
        card = Card(move.items[0])
        if fault := sets.call_fault(card, self.hand, self.missing_ranks(), self.options):
            raise self._refusal("R6", fault)
        guard = next((s for s in seats_from(self.seat)[1:] if card in self.hands[s]), self.seat)
        events = [
            Event("crowned", self.seat) if card == MARKED_GUARD else Event("enthroned", self.seat, (card,))
        ]
        events += [Event("took_twos", self.seat, ranks_of(self.twos))] if self.twos else []
        deal = self._with_hand(self.seat, self.hand + self.twos)
        if self.options.has_laohua:
            deal = deal._with_hand(guard, (*without(deal.hands[guard], [card]), GUARD_CARD))
        return deal._telling(
            *events, phase="guard", emperor=self.seat, called=card, guard=guard, twos=(), declined=0
        )

    def _after_giving_way(self) -> Deal:
        two = of_rank(self.hand, "2")[:1] if self.declined else ()
        kind = "added_two" if two else "had_no_two" if self.declined else "gave_way"
        event = Event(kind, self.seat, (EMPEROR_CARD, *ranks_of(two)))
        if self.declined == SEATS - 1:
            if self.attempt == _MOST_DEALS:
                return self._telling(event, turn=None)
            return new_deal(self.options, self.shuffles, self.first, self.debts, self.attempt + 1)
        heir = (self.seat - 1) % SEATS
        deal = self._with_hand(self.seat, without(self.hand, (EMPEROR_CARD, *two)))
        deal = deal._with_hand(heir, (*self.hands[heir], EMPEROR_CARD))
        handed = Event("holds", heir, (EMPEROR_CARD,))
        return deal._telling(event, handed, turn=heir, declined=self.declined + 1, twos=self.twos + two)

    def _after_guard_move(self, move: Move) -> Deal:
        if move == SHOW and self.turn == self.guard:
            return self._telling(Event("showed", self.seat), open=True, guard_known=True)._to_kicks()
        if move == SHOW:
            raise self._refusal("R7", say.NOT_THE_GUARD(card=self.called))
        if move not in self.moves():
            raise self._refusal("R7", say.NO_REVOLT if move == REVOLT else say.GUARD_COMES_FIRST)
        deal = self._telling(Event("revolted", self.seat)) if move == REVOLT else self
        if len(seats_that("revolted", deal.events)) == 2:
            assert self.guard is not None
            return deal._telling(Event("uprising", self.guard), guard_known=True)._to_kicks()
        if self.declined == SEATS - 1:
            return deal._telling(Event("hidden", self.seat))._to_kicks()
        return changed(deal, turn=(self.seat + 1) % SEATS, declined=self.declined + 1)

    def _from_hand(self, named: Hand) -> tuple[Hand, Hand]:
        """The very cards meant, and the rest. A bare rank is filled from the hand, sparing its bombs."""
        if named and (rest := left_after(self.hand, named)) is not None:
            return named, rest
        exact = [card for card in named if not card.is_bare]
        lacking = list((Counter(exact) - Counter(self.hand)).elements())
        left = () if lacking else without(self.hand, exact)
        for rank, wanted in by_rank(() if lacking else tuple(card for card in named if card.is_bare)).items():
            found = sets.take(of_rank(left, rank), len(wanted), self._secret_card())
            exact += found
            lacking += wanted[len(found) :]
        if lacking or not named:
            raise self._refusal("R9", say.SHORT_OF(cards=lacking[:8]) if named else common.NO_CARDS)
        return in_order(exact), without(self.hand, exact)

    def _after_pass(self) -> Deal:
        seat, owner, still_in = self.seat, self.owner, seats_in(self.out, self.stifled)
        assert owner is not None
        events = self.events + _PASSED[seat]
        if self.declined + 1 < len(still_in) - (owner in still_in):
            return changed(self, events=events, turn=_next_in(seat, still_in), declined=self.declined + 1)
        leader = owner if owner in still_in else _next_in(owner, still_in)
        return changed(self, events=events, turn=leader, declined=0, top=(), owner=None)

    def _after_play(self, cards: Hand, left: Hand) -> Deal:
        seat, hands, options = self.seat, [*self.hands], self.options
        judgement = sets.judge(cards, self.top, options, last=not left)
        if judgement.reason != "ok":
            raise self._refusal(judgement.rule, judgement.why(cards, self.top))
        hands[seat], told = left, (Event("played" if self.top else "led", seat, cards),)
        deal = changed(
            self,
            hands=tuple(hands),
            events=self.events + told,
            top=cards,
            owner=seat,
            declined=0,
            turn=_next_in(seat, seats_in(self.out, self.stifled)),
        )
        if sets.is_bomb(cards, options):
            deal = deal._telling(Event("bombed", seat), bombs=self.bombs + 1)
        if (
            seat == self.guard
            and not self.guard_known
            and (GUARD_CARD if options.has_laohua else self.called) not in left
        ):
            deal = deal._telling(Event("revealed", seat), guard_known=True)
        if self.owner is not None and len(hands[self.owner]) == 1 and options.has_threes:
            stifled = (*self.stifled, (self.owner, seat))
            deal = deal._telling(Event("stifled", self.owner, other=seat), stifled=stifled)
        if not left:
            deal = deal._telling(Event("out", seat), out=(*self.out, seat))
        if left and deal.stifled == self.stifled:
            return deal
        return changed(deal, turn=None if deal.finish.is_over else _next_in(seat, deal.finish.still_in))

    def view(self, seat: int | None) -> BaohuangView:
        knows_guard = self.guard_known or seat == self.guard or self.turn is None
        return BaohuangView(
            seat=seat,
            turn=self.turn,
            phase=self.phase,
            hand=() if seat is None else self.hands[seat],
            emperor=self.emperor,
            called=self.called,
            guard=self.guard if knows_guard else None,
            open=self.open,
            top=self.top,
            owner=self.owner,
            out=self.out,
            stifled=self.stifled,
            bombs=self.bombs,
            events=self.events,
        )

    def news(self, before: Deal | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        told = len(before.events) if before and before.attempt == self.attempt else 0
        return [event.text(marked=self.options.guard_card == "marked") for event in self.events[told:]]

    def redealt(self, seat: int, shuffles: Shuffles) -> Deal:
        missing = self.missing_ranks() if self.phase == "throne" and self.turn == seat else None
        hands, twos, guard = redealt_hands(
            self.view(seat), self.options, self.hands, self.twos, missing, shuffles.generator("redeal")
        )
        return changed(self, shuffles=shuffles, hands=hands, twos=twos, guard=guard)

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        if self.escaped is not None:
            return "settle", {"escaped": self.escaped}
        if self.emperor is None:
            return "settle", {"thrown_in": True}
        kinds = Counter(event.kind for event in self.events)
        return "settle", {
            **vars(self.finish),
            "bombs": self.bombs,
            "grabbed": bool(kinds["grabbed"]),
            "revolted": bool(kinds["uprising"]),
            "kicks": kinds["kicked"] + kinds["kicked_back"],
        }

    def all_cards(self) -> Iterable[Card]:
        played = [card for event in self.events if event.kind in ("led", "played") for card in event.cards]
        cards = (*played, *self.twos, *(card for hand in self.hands for card in hand))
        return [self.called if self.called and card == GUARD_CARD else card for card in cards]


def _next_in(seat: int, still_in: Sequence[int]) -> int:
    for other in still_in:
        if other > seat:
            return other
    return still_in[0]


def new_deal(options: Options, shuffles: Shuffles, first: int, debts: Debts, attempt: int = 1) -> Deal:
    hands, events = dealt_hands(shuffles.shuffled(f"pack {attempt}", options.pack), first, debts)
    holder = next(seat for seat, hand in enumerate(hands) if EMPEROR_CARD in hand)
    again = [Event("redealt", first)] if attempt > 1 else []
    told = (*again, *events, Event("holds", holder))
    phase: Phase = "throne" if options.grab == "none" else "grab"
    return Deal(options, shuffles, first, debts, attempt, hands, told, holder, phase)


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    return new_deal(options, shuffles, shuffles.seat("first seat", SEATS), Debts())


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    played = last.emperor is not None and last.escaped is None
    debts = debts_after(last.finish, last.options) if played else Debts()
    return new_deal(last.options, shuffles, last.first if last.emperor is None else last.emperor, debts)
