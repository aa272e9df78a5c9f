"""A deal of piquet in play: the exchange and the declarations, which lead up to the shared trick play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Rows, Scores, View, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.form import plain
from cardkit.games.hands import Hand, without
from cardkit.games.pairs import for_seat
from cardkit.games.tricks.clues import Clues
from cardkit.games.tricks.deal import PLAY_SPELLINGS, TrickDeal, dealt
from cardkit.games.tricks.piquet.holdings import (
    KINDS,
    NAMES,
    RULE_OF,
    Call,
    holding,
    is_blank,
    winner_of,
    worth,
)
from cardkit.games.tricks.piquet.options import COURTS, HAND_SIZE, PACK, Options, PiquetLaw, exchange_limits
from cardkit.games.tricks.piquet.redeal import Evidence
from cardkit.games.tricks.piquet.scoring import (
    BLANK_POINTS,
    Score,
    counted,
    is_over,
    play_scores,
    points_of,
    standing,
)
from cardkit.notation.cards import Card, read_cards
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, Who, sentences

DONE, DECLARE, PASS = Move("done"), Move("declare"), Move("pass")
_SPELLINGS = PLAY_SPELLINGS | {
    "discard": "换掉, 換掉, 换, 換, 扣",
    "keep": "留下, 留",
    "done": "换好了, 完成, 不换",
    "declare": "claim, 宣布",
    "pass": "放弃, 放棄, 过",
}


def _phases(options: Options) -> tuple[str, ...]:
    opening = ("blank", "exchange") if options.blank_when == "dealt" else ("exchange", "blank")
    return (*opening, *KINDS, "play")


@dataclass(frozen=True, kw_only=True)
class Deal(TrickDeal):
    options: Options
    phase: str
    talon: Hand  # the stock for the exchange, the top card first
    picks: Hand = ()  # still in the hand of the seat that is exchanging
    discards: tuple[Hand, ...] = ((), ())
    calls: tuple[Call | None, ...] = ()  # the non-dealer's and then the dealer's, for each contest
    declared: tuple[Score, ...] = ()

    @property
    def law(self) -> PiquetLaw:
        return PiquetLaw(self.options)

    @property
    def elder(self) -> int:
        return 1 - self.dealer

    @property
    def first_lead(self) -> Card | None:
        return self.tricks[0].lead if self.tricks else self.lead

    @property
    def limits(self) -> tuple[int, int]:
        return exchange_limits(self.options, len(self.talon), is_dealer=self.turn == self.dealer)

    def scores(self) -> list[Score]:
        winners = [trick.winner for trick in self.tricks]
        play = play_scores(self.elder, self.first_lead, winners, self.options, led=bool(self.lead))
        return counted((*self.declared, *play), winners, self.options)

    def _may_declare(self) -> bool:
        if self.phase == "blank":
            return is_blank(self.hand)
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

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, _SPELLINGS)
        return Move(verb, read_cards(rest))

    def after(self, move: Move) -> Self:
        if self.phase == "play":
            return super().after(move)
        if self.phase == "exchange":
            return self._after_exchange_move(move)
        if move == DECLARE and not self._may_declare():
            raise self._nothing_to_declare()
        if move not in (DECLARE, PASS):
            why = Text(
                "Before the tricks, speak to the {kind}.",
                "打牌之前，先要对“{kind}”表态。",
                kind=NAMES[self.phase],
            )
            way = (
                Text("You could declare or pass.", "可以宣布，也可以放弃。")
                if self._may_declare()
                else _MUST_PASS
            )
            raise IllegalMove("R4" if self.phase == "blank" else "R5", sentences(why, way))
        if self.phase == "blank":
            return self._after_blank() if move == DECLARE else self._handed_on()
        return self._after_call(declares=move == DECLARE)

    def _nothing_to_declare(self) -> IllegalMove:
        if self.phase == "blank":
            courts = [card for card in self.hand if card.rank in COURTS]
            why = Text(
                "A blank has no court card, and you hold {cards}.",
                "无绘牌不能有 K、Q、J，而你有 {cards}。",
                cards=courts,
            )
        else:
            why = Text("Your hand has no {kind}.", "你手里没有{kind}。", kind=NAMES[self.phase])
        return IllegalMove(RULE_OF[self.phase], sentences(why, _MUST_PASS))

    def _handed_on(self) -> Self:
        return self._next_phase() if self.turn == self.dealer else changed(self, turn=self.dealer)

    def _next_phase(self) -> Self:
        phases = _phases(self.options)
        return changed(self, phase=phases[phases.index(self.phase) + 1], turn=self.elder)

    def _exchange_refusal(self, why: Text) -> IllegalMove:
        move = self.moves()[-1]
        way = (
            Text("You could finish with “done”.", "可以选“换好了”。")
            if move == DONE
            else Text("You could discard {card}.", "可以换掉 {card}。", card=move.items)
        )
        return IllegalMove("R3", sentences(why, way))

    def _after_exchange_move(self, move: Move) -> Self:
        least, most = self.limits
        if move == DONE:
            if len(self.picks) < least:
                raise self._exchange_refusal(Text("At least one card must be exchanged.", "至少要换一张。"))
            return self._exchanged()
        if move.verb not in ("discard", "keep") or not move.items:
            raise self._exchange_refusal(
                Text("The exchange comes first: name cards to discard.", "现在是换牌：请选要换掉的牌。")
            )
        picks = self.picks
        for card in map(Card, move.items):
            if card not in self.hand:
                raise self._exchange_refusal(
                    Text("You do not hold {card}.", "你手里没有 {card}。", card=card)
                )
            if move.verb == "keep" and card not in picks:
                raise self._exchange_refusal(
                    Text("{card} is not among your discards.", "{card} 本来就没有选。", card=card)
                )
            if move.verb == "discard" and card in picks:
                raise self._exchange_refusal(
                    Text("{card} is picked already.", "{card} 已经选过了。", card=card)
                )
            picks = without(picks, [card]) if move.verb == "keep" else (*picks, card)
        if len(picks) > most:
            raise self._exchange_refusal(
                Text(
                    "You may exchange {n} at most, so {cards} must stay.",
                    "最多只能换 {n} 张，{cards} 不能再换。",
                    n=most,
                    cards=picks[most:],
                )
            )
        return changed(self, picks=self.law.in_order(picks))

    def _exchanged(self) -> Self:
        seat, count = self.seat, len(self.picks)
        deal = self.holding(seat, without(self.hand, self.picks) + self.talon[:count], self.clues[seat])
        discards = for_seat(seat, self.picks, self.discards)
        return changed(deal, talon=self.talon[count:], picks=(), discards=discards)._handed_on()

    def _after_blank(self) -> Self:
        deal = self if self.options.blank_when == "dealt" else self.showing(self.seat, self.hand)
        return changed(deal, declared=(Score(self.seat, "blank", BLANK_POINTS, self.hand),))._next_phase()

    def _after_call(self, *, declares: bool) -> Self:
        own = holding(self.phase, self.hand, self.options)
        deal = changed(self, calls=(*self.calls, own.call if own and declares else None))
        if self.turn == self.dealer and (place := winner_of(deal.calls[-2:])) is not None:
            seat = (self.elder, self.dealer)[place]
            won = holding(self.phase, self.hands[seat], self.options)
            assert won
            score = Score(seat, self.phase, worth(won, self.options), won.cards)
            deal = changed(deal.showing(seat, won.cards), declared=(*self.declared, score))
        return deal._handed_on()

    def view(self, seat: int | None) -> View:
        own: View = plain(
            {
                "phase": self.phase,
                "talon": len(self.talon),
                "picks": self.picks if seat == self.turn else (),
                "discards": () if seat is None else self.discards[seat],
                "exchanged": [len(cards) for cards in self.discards],
                "calls": self.calls,
                "declared": self.declared,
                "points": points_of(self.scores()),
            }
        )
        return {**super().view(seat), **own}

    def news(self, before: Self | None, move: Move | None, seat: int | None) -> Iterator[Text]:
        yield from super().news(before, move, seat)
        if before is None:
            return
        who = Who(before.seat)
        if move == DONE:
            drawn = before.talon[: len(before.picks)]
            yield Text("{who} exchanged {n} of the twelve.", "{who}换了 {n} 张。", who=who, n=len(drawn))
            if drawn and seat == before.turn:
                yield Text("Out: {old}. In: {new}.", "换掉 {old}，换来 {new}。", old=before.picks, new=drawn)
        elif before.phase in KINDS:
            call, kind = self.calls[-1], NAMES[before.phase]
            if call:
                yield Text(
                    "{who} declared a {kind}: {call}.",
                    "{who}宣布{kind}：{call}。",
                    who=who,
                    kind=kind,
                    call=call.text(),
                )
            else:
                yield Text("{who} declared no {kind}.", "{who}不宣布{kind}。", who=who, kind=kind)
            if before.turn == self.dealer and self.declared == before.declared:
                yield Text("Nobody scored for the {kind}.", "“{kind}”一项双方都不得分。", kind=kind)
        for score in self.scores()[len(before.scores()) :]:
            shown = Text("({cards})", "（{cards}）", cards=score.cards) if score.reason in RULE_OF else None
            yield sentences(score.text(), shown)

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
            discards=for_seat(other, self.law.in_order(rest[:count]), self.discards),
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


_MUST_PASS = Text("You can only pass.", "只能放弃。")


def new_deal(options: Options, cards: Sequence[Card], dealer: int, totals: tuple[int, ...] = (0, 0)) -> Deal:
    hands, talon = dealt(PiquetLaw(options), cards, dealer, packet=2)
    return Deal(
        options=options,
        dealer=dealer,
        hands=hands,
        clues=(Clues.none(HAND_SIZE),) * 2,
        turn=1 - dealer,
        totals=totals,
        phase=_phases(options)[0],
        talon=talon,
    )


def single_deal(options: Options, shuffles: Shuffles) -> Deal:
    """Outside a match seat 0 is the non-dealer, as it is for the referee."""
    return new_deal(options, shuffles.shuffled("pack", PACK), dealer=1)


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    return new_deal(options, shuffles.shuffled("pack", PACK), shuffles.seat("dealer", 2))


def match_is_over(options: Options, rows: Sequence[Scores], totals: Scores) -> bool:
    return is_over(len(rows), tuple(map(int, totals)), options)


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    now = standing([tuple(map(int, row)) for row in rows], last.options)
    return new_deal(last.options, shuffles.shuffled("pack", PACK), last.elder, now.totals)
