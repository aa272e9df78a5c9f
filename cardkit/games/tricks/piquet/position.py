"""A deal of piquet in play: the exchange and the declarations, which lead up to the shared trick play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from random import Random
from typing import Self

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Rows
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand, without
from cardkit.games.pairs import Award, Pair, added, for_seat, points_of
from cardkit.games.tricks.messages import NOT_HELD, SUITS
from cardkit.games.tricks.piquet import messages as say
from cardkit.games.tricks.piquet import scoring
from cardkit.games.tricks.piquet.options import COURTS, HAND_SIZE, PACK, RANKS, Options
from cardkit.games.tricks.piquet.scoring import KINDS, Call, holding
from cardkit.games.tricks.position import Clues, TrickDeal, TrickRules, TrickView, dealt
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, Who, sentences

DONE, DECLARE, PASS = Move("done"), Move("declare"), Move("pass")
_SPELLINGS = {
    **TrickDeal.spellings,
    "discard": "换掉, 換掉, 换, 換, 扣",
    "keep": "留下, 留",
    "done": "换好了, 完成, 不换",
    "declare": "claim, 宣布",
    "pass": "放弃, 放棄, 过",
}


class PiquetTricks(TrickRules[Options]):
    pack, hand_size, ranks = PACK, HAND_SIZE, RANKS
    lead_rule = follow_rule = win_rule = "R10"

    @property
    def last_trick_bonus(self) -> int:
        """For the search of an ending, in which a trick is worth 2: the last one breaks a tie (R11)."""
        return int(self.options.trick_points != "table_literal")


def exchange_limits(options: Options, stock: int, *, is_dealer: bool) -> tuple[int, int]:
    """The fewest and the most cards that a player may exchange (R3)."""
    if options.exchange == "free":
        return 0, stock
    return 1, stock if is_dealer else 5


def _phases(options: Options) -> tuple[str, ...]:
    opening = ("blank", "exchange") if options.blank_when == "dealt" else ("exchange", "blank")
    return (*opening, *KINDS, "play")


@dataclass(frozen=True)
class PiquetView(TrickView[Options]):
    phase: str
    talon: int
    picks: Hand
    discards: Hand
    exchanged: Pair  # how many cards each seat has discarded
    calls: tuple[Call | None, ...]
    declared: tuple[Award, ...]
    points: Pair


@dataclass(frozen=True, kw_only=True)
class Deal(TrickDeal[Options, PiquetView]):
    phase: str
    talon: Hand  # the stock for the exchange, the top card first
    picks: Hand = ()  # still in the hand of the seat that is exchanging
    discards: tuple[Hand, ...] = ((), ())
    calls: tuple[Call | None, ...] = ()  # the non-dealer's and then the dealer's, for each contest
    declared: tuple[Award, ...] = ()

    spellings = _SPELLINGS

    @property
    def rules(self) -> PiquetTricks:
        return PiquetTricks(self.options)

    @property
    def elder(self) -> int:
        return 1 - self.dealer

    @property
    def first_lead(self) -> Card | None:
        return self.tricks[0].lead if self.tricks else self.lead

    @property
    def limits(self) -> tuple[int, int]:
        return exchange_limits(self.options, len(self.talon), is_dealer=self.turn == self.dealer)

    def scores(self) -> list[Award]:
        winners = [trick.winner for trick in self.tricks]
        play = scoring.play_scores(self.elder, self.first_lead, winners, self.options, led=bool(self.lead))
        return scoring.counted((*self.declared, *play), winners, self.options)

    def _may_declare(self) -> bool:
        if self.phase == "blank":
            return scoring.is_blank(self.hand)
        return bool(holding(self.phase, self.hand, self.options))

    def moves(self) -> Sequence[Move]:
        if self.phase == "play":
            return super().moves()
        if self.phase != "exchange":
            return [DECLARE, PASS] if self._may_declare() else [PASS]
        least, most = self.limits
        cards = without(self.hand, self.picks) if len(self.picks) < most else ()
        return [Move("discard", (card,)) for card in cards] + [DONE] * (len(self.picks) >= least)

    def is_formality(self) -> bool:
        """Having no sequence or set is not one: a beginner should see each contest go by."""
        return (
            not self.talon if self.phase == "exchange" else self.phase == "blank" and not self._may_declare()
        )

    def after(self, move: Move) -> Self:
        if self.phase == "play":
            return super().after(move)
        if self.phase == "exchange":
            return self._after_exchange_move(move)
        if move == DECLARE and not self._may_declare():
            raise self._nothing_to_declare()
        if move not in (DECLARE, PASS):
            why = say.DECLARE_FIRST(kind=say.NAMES[self.phase])
            way = say.COULD_DECLARE if self._may_declare() else say.MUST_PASS
            raise IllegalMove("R4" if self.phase == "blank" else "R5", sentences(why, way))
        if self.phase == "blank":
            return self._after_blank() if move == DECLARE else self._handed_on()
        return self._after_call(declares=move == DECLARE)

    def _nothing_to_declare(self) -> IllegalMove:
        if self.phase == "blank":
            courts = [card for card in self.hand if card.rank in COURTS]
            why = say.HOLDS_COURTS(cards=courts)
        else:
            why = say.HOLDS_NONE(kind=say.NAMES[self.phase])
        return IllegalMove(say.RULE_OF[self.phase], sentences(why, say.MUST_PASS))

    def _handed_on(self) -> Self:
        return self._next_phase() if self.turn == self.dealer else changed(self, turn=self.dealer)

    def _next_phase(self) -> Self:
        phases = _phases(self.options)
        return changed(self, phase=phases[phases.index(self.phase) + 1], turn=self.elder)

    def _exchange_refusal(self, why: Text) -> IllegalMove:
        move = self.moves()[-1]
        way = say.COULD_FINISH if move == DONE else say.COULD_DISCARD(card=move.items)
        return IllegalMove("R3", sentences(why, way))

    def _after_exchange_move(self, move: Move) -> Self:
        least, most = self.limits
        if move == DONE:
            if len(self.picks) < least:
                raise self._exchange_refusal(say.EXCHANGE_ONE)
            return self._exchanged()
        if move.verb not in ("discard", "keep") or not move.items:
            raise self._exchange_refusal(say.EXCHANGE_FIRST)
        picks = self.picks
        for card in map(Card, move.items):
            if card not in self.hand:
                raise self._exchange_refusal(NOT_HELD(card=card))
            if move.verb == "keep" and card not in picks:
                raise self._exchange_refusal(say.NOT_PICKED(card=card))
            if move.verb == "discard" and card in picks:
                raise self._exchange_refusal(say.ALREADY_PICKED(card=card))
            picks = without(picks, [card]) if move.verb == "keep" else (*picks, card)
        if len(picks) > most:
            raise self._exchange_refusal(say.TOO_MANY_PICKED(n=most, cards=picks[most:]))
        return changed(self, picks=self.rules.in_order(picks))

    def _exchanged(self) -> Self:
        seat, count = self.seat, len(self.picks)
        deal = self.holding(seat, without(self.hand, self.picks) + self.talon[:count], self.clues[seat])
        discards = for_seat(seat, self.picks, self.discards)
        return changed(deal, talon=self.talon[count:], picks=(), discards=discards)._handed_on()

    def _after_blank(self) -> Self:
        deal = self if self.options.blank_when == "dealt" else self.showing(self.seat, self.hand)
        return changed(
            deal, declared=(Award(self.seat, "blank", scoring.BLANK_POINTS, self.hand),)
        )._next_phase()

    def _after_call(self, *, declares: bool) -> Self:
        own = holding(self.phase, self.hand, self.options)
        deal = changed(self, calls=(*self.calls, own.call if own and declares else None))
        if self.turn == self.dealer and (place := scoring.winner_of(deal.calls[-2:])) is not None:
            seat = (self.elder, self.dealer)[place]
            won = holding(self.phase, self.hands[seat], self.options)
            assert won
            score = Award(seat, self.phase, scoring.worth(won, self.options), won.cards)
            deal = changed(deal.showing(seat, won.cards), declared=(*self.declared, score))
        return deal._handed_on()

    def view(self, seat: int | None) -> PiquetView:
        return PiquetView(
            **vars(self.trick_view(seat)),
            phase=self.phase,
            talon=len(self.talon),
            picks=self.picks if seat == self.turn else (),
            discards=() if seat is None else self.discards[seat],
            exchanged=tuple(map(len, self.discards)),
            calls=self.calls,
            declared=self.declared,
            points=points_of(self.scores()),
        )

    def news(self, before: Self | None, move: Move | None, seat: int | None) -> Iterator[Text]:
        yield from super().news(before, move, seat)
        if before is None:
            return
        who = Who(before.seat)
        if move == DONE:
            drawn = before.talon[: len(before.picks)]
            yield say.EXCHANGED(who=who, n=len(drawn))
            if drawn and seat == before.turn:
                yield say.OUT_AND_IN(old=before.picks, new=drawn)
        elif before.phase in KINDS:
            call, kind = self.calls[-1], say.NAMES[before.phase]
            if call:
                yield say.DECLARED(who=who, kind=kind, call=call.text())
            else:
                yield say.DECLARED_NONE(who=who, kind=kind)
            if before.turn == self.dealer and self.declared == before.declared:
                yield say.NOBODY_SCORED(kind=kind)
        for score in self.scores()[len(before.scores()) :]:
            shown = say.SHOWN(cards=score.cards) if score.reason in say.RULE_OF else None
            yield sentences(scoring.step_of(score).text, shown)

    def _evidence(self, seat: int) -> Evidence:
        played = [trick.lead if trick.leader == seat else trick.reply for trick in self.tricks]
        played += [self.lead] if self.lead and self.turn != seat else []
        return Evidence(
            self.options,
            (*played, *self.clues[seat].known),
            [call for call in self.calls[seat == self.dealer :: 2] if call],
            {score.reason: score.cards for score in self.declared if score.seat == seat},
            len(self.discards[seat]),
        )

    def redealt(self, seat: int, shuffles: Shuffles) -> Self:
        other, generator = 1 - seat, shuffles.generator("redeal")
        clues, evidence = self.clues[other], self._evidence(other)
        pool = sorted(without(self.hands[other], clues.known) + self.discards[other] + self.talon)
        possible = [card for card in pool if not any(card in barred for barred in clues.barred)]
        unknown = evidence.imagine(possible, generator)
        rest = list(without(pool, unknown))
        generator.shuffle(rest)
        blank = evidence.shown.get("blank", ())
        rest.sort(key=lambda card: card not in blank)  # what has left a blank was discarded
        count = len(self.discards[other])
        return changed(
            self.holding(other, clues.known + unknown, clues),
            discards=for_seat(other, self.rules.in_order(rest[:count]), self.discards),
            talon=tuple(rest[count:]),
            picks=self.picks if seat == self.turn else (),
        )

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        facts: dict[str, object] = {
            "dealer": self.dealer,
            "first_lead": self.first_lead,
            "tricks": [trick.winner for trick in self.tricks],
        }
        for score in self.declared:
            facts[score.reason] = score.seat if score.reason == "blank" else points_of([score])
            facts[f"{score.reason}_cards"] = score.cards
        return "settle", facts

    def all_cards(self) -> Iterable[Card]:
        return [*super().all_cards(), *self.talon, *self.discards[0], *self.discards[1]]


def new_deal(options: Options, cards: Sequence[Card], dealer: int, totals: Pair = (0, 0)) -> Deal:
    hands, talon = dealt(PiquetTricks(options), cards, dealer, packet=2)
    clues, phase = (Clues.none(HAND_SIZE),) * 2, _phases(options)[0]
    return Deal(options, dealer, hands, clues, 1 - dealer, totals=totals, phase=phase, talon=talon)


def single_deal(options: Options, shuffles: Shuffles) -> Deal:
    """Outside a match seat 0 is the non-dealer, as it is for the referee."""
    return new_deal(options, shuffles.shuffled("pack", PACK), dealer=1)


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    return new_deal(options, shuffles.shuffled("pack", PACK), shuffles.seat("dealer", 2))


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    return new_deal(last.options, shuffles.shuffled("pack", PACK), last.elder, added(*rows))


@dataclass(frozen=True)
class Evidence:
    """What is public about the twelve cards that a seat has had since its exchange. A redeal must agree with it."""

    options: Options
    certain: Hand  # played or shown
    calls: Sequence[Call]
    shown: Mapping[str, Hand]  # for each thing that it scored
    exchanged: int

    def imagine(self, possible: Sequence[Card], generator: Random) -> Hand:
        """The rest of the twelve. Every choice that fits is as likely as another."""
        if not self.calls and not self.shown:
            return tuple(generator.sample(possible, HAND_SIZE - len(self.certain)))
        choices = [*_choices(self.options, self.certain, tuple(self.calls), tuple(possible))]
        while True:
            place = generator.randrange(len(choices))
            if self._fits((cards := sum(choices[place], ())) + self.certain):
                return cards
            choices[place] = choices[-1]
            choices.pop()

    def _fits(self, twelve: Hand) -> bool:
        if "blank" in self.shown and self.options.blank_when == "dealt":
            new = sum(card not in self.shown["blank"] for card in twelve)
            if new != self.exchanged:
                return False
        for call in self.calls:
            held = holding(call.kind, twelve, self.options)
            if not held or held.call != call or {*held.cards} != {*self.shown.get(call.kind, held.cards)}:
                return False
        return True


@lru_cache(maxsize=4)  # a search imagines the same hand hundreds of times
def _choices(
    options: Options, certain: Hand, calls: tuple[Call, ...], possible: Hand
) -> list[tuple[Hand, ...]]:
    """The ways to make up the twelve that no one suit rules out. That is far quicker than trying each whole."""

    def allows(call: Call, suit: str, cards: Hand) -> bool:
        held = None if call.kind == "set" else holding(call.kind, cards, options)
        if call.suit == suit:
            return held is not None and held.call == call
        return held is None or held.call.strength <= call.strength

    def in_suit(suit: str) -> list[Hand]:
        held, cards = ([card for card in pile if card.suit == suit] for pile in (certain, possible))
        every = (choice for size in range(len(cards) + 1) for choice in combinations(cards, size))
        return [choice for choice in every if all(allows(call, suit, (*held, *choice)) for call in calls)]

    spades, hearts, clubs, diamonds = map(in_suit, SUITS)
    halves: dict[int, list[Hand]] = {}
    for first, second in product(clubs, diamonds):
        halves.setdefault(len(first) + len(second), []).append(first + second)
    return [
        (first, second, rest)
        for first, second in product(spades, hearts)
        for rest in halves.get(HAND_SIZE - len(certain) - len(first) - len(second), ())
    ]
