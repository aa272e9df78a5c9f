"""A deal of 保皇 in play: the throne, the guard, then the climbing (R5 to R15)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Position, Rows, View, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.games.climbing.baohuang import sets
from cardkit.games.climbing.baohuang.dealing import dealt_hands, seats_from
from cardkit.games.climbing.baohuang.events import Event
from cardkit.games.climbing.baohuang.finish import Finish, seats_in
from cardkit.games.climbing.baohuang.options import CALLABLE_RANKS, PACK, SEATS, Options
from cardkit.games.climbing.baohuang.redeal import redealt_hands
from cardkit.games.climbing.baohuang.tribute import Debts, debts_after, ranks_of
from cardkit.games.climbing.cards import by_rank, cards_named, in_order, left_after, of_rank
from cardkit.games.climbing.lazy_plays import LazyPlays
from cardkit.games.hands import Hand, without
from cardkit.notation.cards import EMPEROR_CARD, GUARD_CARD, Card, read_cards
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences

PASS, GIVE_WAY, SHOW, HIDE, ESCAPE = (
    Move("pass"),
    Move("give way"),
    Move("show"),
    Move("hide"),
    Move("escape"),
)
_SPELLINGS = {
    "play": "出牌, 出",
    "pass": "过牌, 过, 不出, 不要",
    "call": "叫保, 叫, 登基",
    "give way": "give_way, 让位",
    "show": "明保, 明独",
    "hide": "暗保, 暗独",
    "escape": "resign, run away, 逃跑",
}
_PASSED = [Event("passed", seat) for seat in range(SEATS)]
_MOST_DEALS = 3  # in a row that nobody takes

Phase = Literal["throne", "guard", "play"]


@dataclass(frozen=True)
class Deal(Position):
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

    @property
    def seat(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def hand(self) -> Hand:
        return self.hands[self.seat]

    @property
    def finish(self) -> Finish:
        assert self.emperor is not None
        assert self.guard is not None
        return Finish(
            self.emperor, self.guard, self.open, self.out, self.stifled, tuple(map(len, self.hands))
        )

    def missing_ranks(self) -> set[str]:
        others = [{card.rank for card in hand} for seat, hand in enumerate(self.hands) if seat != self.turn]
        return set(CALLABLE_RANKS) - set.intersection(*others)

    def _secret_card(self) -> Card | None:
        """A face-value 老花 that the seat to act would do well not to spend by accident."""
        return self.called if self.turn == self.guard != self.emperor and not self.guard_known else None

    def moves(self) -> Sequence[Move]:
        if self.phase == "throne":
            return [
                *(
                    Move("call", (card,))
                    for card in sets.calls(self.hand, self.missing_ranks(), self.options)
                ),
                GIVE_WAY,
            ]
        if self.phase == "guard":
            return [SHOW, HIDE] if self.turn == self.guard else [HIDE]
        plays = sets.plays(self.hand, self.top, self.options, self._secret_card())
        if not self.top:
            return LazyPlays(len(plays), plays.__getitem__)
        return [*[Move("play", play) for play in plays], PASS]

    def is_formality(self) -> bool:
        return (self.phase == "guard" or bool(self.top)) and len(self.moves()) == 1

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, _SPELLINGS)
        return Move(verb, read_cards(rest))

    def after(self, move: Move) -> Deal:
        if move == ESCAPE:
            return self._telling(Event("escaped", self.seat), turn=None, escaped=self.seat)
        if self.phase == "throne":
            return self._after_throne_move(move)
        if self.phase == "guard":
            return self._after_guard_move(move)
        if move == PASS and self.top:
            return self._after_pass()
        if move.verb != "play":
            duty = (
                Text("Play a set, or pass.", "请压牌或过牌。")
                if self.top
                else Text("A leader must play a set.", "领出的人必须出牌。")
            )
            raise self._refusal("R8", duty)
        return self._after_play(*self._from_hand(cards_named(move)))

    def _telling(self, *events: Event, **changes: object) -> Deal:
        return changed(self, events=self.events + events, **changes)  # type: ignore[arg-type]

    def _with_hand(self, seat: int, hand: Iterable[Card]) -> Deal:
        return changed(self, hands=(*self.hands[:seat], in_order(hand), *self.hands[seat + 1 :]))

    def _refusal(self, rule: str, why: Text) -> IllegalMove:
        move = HIDE if self.phase == "guard" else self.moves()[0]
        if move.verb in ("play", "call"):
            verb = Text("play", "出") if move.verb == "play" else Text("call", "叫")
            way = Text("{verb} {cards}", "{verb} {cards}", verb=verb, cards=move.items)
        else:
            way = {
                PASS: Text("pass", "过牌"),
                GIVE_WAY: Text("give way", "让位"),
                HIDE: Text("show nothing (“hide”)", "不亮牌"),
            }[move]
        return IllegalMove(rule, sentences(why, Text("You could {way}.", "可以{way}。", way=way)))

    def _after_throne_move(self, move: Move) -> Deal:
        if move == GIVE_WAY:
            return self._after_giving_way()
        if move.verb != "call" or len(move.items) not in (1, 3) or len(set(move.items)) != 1:
            raise self._refusal(
                "R5",
                Text(
                    "You hold the 皇牌: call one card, or give way.",
                    "皇牌在你手里：请叫一张牌登基，或者让位。",
                ),
            )
        card = Card(move.items[0])
        if fault := sets.call_fault(card, self.hand, self.missing_ranks(), self.options):
            raise self._refusal("R6", fault)
        guard = next((s for s in seats_from(self.seat)[1:] if card in self.hands[s]), self.seat)
        events = [Event("enthroned", self.seat, (card,))]
        events += [Event("took_twos", self.seat, ranks_of(self.twos))] if self.twos else []
        deal = self._with_hand(self.seat, self.hand + self.twos)
        if self.options.laohua == "top":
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
            return self._telling(
                Event("showed", self.seat),
                phase="play",
                turn=self.emperor,
                declined=0,
                open=True,
                guard_known=True,
            )
        if move == SHOW:
            raise self._refusal(
                "R7",
                Text(
                    "You do not hold the 老花, the fourth {card}.",
                    "老花（第四张 {card}）不在你手里。",
                    card=self.called,
                ),
            )
        if move != HIDE:
            raise self._refusal(
                "R7",
                Text(
                    "Before the first lead, each seat is asked about the 老花.",
                    "首次出牌前，先要问各家亮不亮老花。",
                ),
            )
        if self.declined == SEATS - 1:
            return self._telling(Event("hidden", self.seat), phase="play", turn=self.emperor, declined=0)
        return changed(self, turn=(self.seat + 1) % SEATS, declined=self.declined + 1)

    def _from_hand(self, named: Hand) -> tuple[Hand, Hand]:
        """The very cards meant, and the rest. A bare rank is filled from the hand, sparing its bombs."""
        if named and (rest := left_after(self.hand, named)) is not None:
            return in_order(named), rest
        exact = [card for card in named if not card.is_bare]
        lacking = list((Counter(exact) - Counter(self.hand)).elements())
        left = () if lacking else without(self.hand, exact)
        for rank, wanted in by_rank(() if lacking else tuple(card for card in named if card.is_bare)).items():
            found = sets.take(of_rank(left, rank), len(wanted), self._secret_card())
            exact += found
            lacking += wanted[len(found) :]
        if lacking or not named:
            why = Text("Your hand is short of {cards}.", "你手里缺 {cards}。", cards=lacking[:8])
            raise self._refusal("R9", why if named else Text("No cards were named.", "还没有选牌。"))
        return in_order(exact), without(self.hand, exact)

    def _after_pass(self) -> Deal:
        seat, owner, still_in = self.seat, self.owner, seats_in(self.out, self.stifled)
        assert owner is not None
        events = (*self.events, _PASSED[seat])
        if self.declined + 1 < len(still_in) - (owner in still_in):
            return changed(self, events=events, turn=_next_in(seat, still_in), declined=self.declined + 1)
        leader = owner if owner in still_in else _next_in(owner, still_in)
        return changed(self, events=events, turn=leader, declined=0, top=(), owner=None)

    def _after_play(self, cards: Hand, left: Hand) -> Deal:
        seat, hands = self.seat, self.hands
        judgement = sets.judge(cards, self.top, self.options, last=not left)
        if judgement.reason != "ok":
            raise self._refusal(judgement.rule, judgement.why(cards, self.top))
        deal = changed(
            self,
            hands=(*hands[:seat], left, *hands[seat + 1 :]),
            events=(*self.events, Event("played" if self.top else "led", seat, cards)),
            top=cards,
            owner=seat,
            declined=0,
            turn=_next_in(seat, seats_in(self.out, self.stifled)),
        )
        if sets.is_bomb(cards, self.options):
            deal = deal._telling(Event("bombed", seat), bombs=self.bombs + 1)
        guard_card = GUARD_CARD if self.options.laohua == "top" else self.called
        if seat == self.guard and not self.guard_known and guard_card not in left:
            deal = deal._telling(Event("revealed", seat), guard_known=True)
        if self.owner is not None and len(hands[self.owner]) == 1:
            deal = deal._telling(
                Event("stifled", self.owner, other=seat), stifled=(*self.stifled, (self.owner, seat))
            )
        if not left:
            deal = deal._telling(Event("out", seat), out=(*self.out, seat))
        if left and deal.stifled == self.stifled:
            return deal
        return changed(deal, turn=None if deal.finish.is_over else _next_in(seat, deal.finish.still_in))

    def view(self, seat: int | None) -> View:
        knows_guard = self.guard_known or seat == self.guard or self.turn is None
        return {
            "seat": seat,
            "turn": self.turn,
            "phase": self.phase,
            "hand": [] if seat is None else list(map(str, self.hands[seat])),
            "emperor": self.emperor,
            "called": self.called and str(self.called),
            "guard": self.guard if knows_guard else None,
            "open": self.open,
            "top": list(map(str, self.top)),
            "owner": self.owner,
            "out": list(self.out),
            "stifled": [list(pair) for pair in self.stifled],
            "bombs": self.bombs,
            "events": [event.to_json() for event in self.events],
        }

    def news(self, before: Deal | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        told = len(before.events) if before and before.attempt == self.attempt else 0
        return [event.text() for event in self.events[told:]]

    def redealt(self, seat: int, shuffles: Shuffles) -> Deal:
        hands, twos, guard = redealt_hands(self, seat, shuffles.generator("redeal"))
        return changed(self, shuffles=shuffles, hands=hands, twos=twos, guard=guard)

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        if self.escaped is not None:
            return "settle", {"escaped": self.escaped}
        if self.emperor is None:
            return "settle", {"thrown_in": True}
        return "settle", {**vars(self.finish), "bombs": self.bombs}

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
    hands, events = dealt_hands(shuffles.shuffled(f"pack {attempt}", PACK), first, debts)
    holder = next(seat for seat, hand in enumerate(hands) if EMPEROR_CARD in hand)
    again = [Event("redealt", first)] if attempt > 1 else []
    return Deal(
        options, shuffles, first, debts, attempt, hands, (*again, *events, Event("holds", holder)), holder
    )


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    return new_deal(options, shuffles, shuffles.seat("first seat", SEATS), Debts())


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    played = last.emperor is not None and last.escaped is None
    debts = debts_after(last.finish, last.options) if played else Debts()
    return new_deal(last.options, shuffles, last.first if last.emperor is None else last.emperor, debts)
