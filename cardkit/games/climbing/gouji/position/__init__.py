"""A deal of 够级 in play: the choices before the first lead, and then the turn machine."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Rows, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.games.climbing.gouji import messages as say
from cardkit.games.climbing.gouji.options import (
    FOUR,
    SEATS,
    THREE,
    Options,
    TableRules,
    opposite,
    read_ranks,
    seats_from,
)
from cardkit.games.climbing.gouji.position import dealing, redeal, sets
from cardkit.games.climbing.gouji.position.dealing import Debt, LastDeal, debts_after
from cardkit.games.climbing.gouji.position.events import PLAYS, Event
from cardkit.games.climbing.gouji.position.machine import DEAD_PLAYS, Machine
from cardkit.games.climbing.gouji.position.view import GoujiView, Phase
from cardkit.games.climbing.gouji.scoring import places
from cardkit.games.climbing.position import cards_named, in_order
from cardkit.games.hands import Hand, moves_of, without
from cardkit.games.seats import Seated
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences

PASS, YIELD, DECLINE, DONE = Move("pass"), Move("yield"), Move("decline"), Move("done")
DECLARE, BUY, REVOLT, KEEP_HEAD = Move("declare"), Move("buy"), Move("revolt"), Move("keep head")
SPELLINGS = {
    "play": "出牌, 出, 上牌",
    "burn": "烧牌, 烧",
    "pass": "过牌, 过, 不出, 不要",
    "yield": "让牌, 让",
}
_SPELLINGS = SPELLINGS | {
    "decline": "不烧, 不买, 不宣点, 不宣, 不革命, 不要头",
    "declare": "宣点",
    "buy": "买四, 买",
    "revolt": "革命",
    "keep head": "keep_head, 要头",
    "return": "还贡, 还",
    "take back": "take_back, 收回",
    "done": "完成",
}
_MOST_DEALS = 3  # in a row with two revolts

YES = {"declare": DECLARE, "buy": BUY, "revolt": REVOLT, "keep_head": KEEP_HEAD}


@dataclass(frozen=True)
class Deal(Seated[GoujiView]):
    table: Machine
    shuffles: Shuffles
    debts: tuple[Debt, ...]
    last_loser: int | None  # who leads; with None, a random seat
    attempt: int = 1
    phase: Phase = "declare"
    asking: tuple[int, ...] = ()  # the seats still to answer before play
    returns: tuple[Debt, ...] = ()
    picks: Hand = ()  # chosen so far for the first of `returns`
    turn: int | None = None

    @property
    def rules(self) -> TableRules:
        return self.table.rules

    @property
    def hand(self) -> Hand:
        return self.table.hands[self.seat]

    @property
    def declared(self) -> tuple[int, ...]:
        return tuple(event.seat for event in self.table.events if event.kind == "declared")

    def moves(self) -> Sequence[Move]:
        if self.phase != "play":
            return self._choices_before_play()
        table = self.table
        if not table.top:
            return sets.leads(table.hands[table.leader], table.rules)
        answers = sets.answers(table.hands[table.turn], table.top, table.rules)
        if not answers:  # with nothing to play afterwards, yielding comes to the same as passing
            return (DECLINE,) if table.offers else (PASS,)
        if table.offers:
            return (*moves_of("burn", answers), DECLINE)
        plays = moves_of("play", answers)
        return (*plays, YIELD, PASS) if table.may_yield else (*plays, PASS)

    def _choices_before_play(self) -> Sequence[Move]:
        if self.phase == "return":
            if len(self.picks) == self.returns[0].cards:
                return (DONE,)
            kept = (THREE,) if self.rules.six_packs else (THREE, FOUR)
            left = dict.fromkeys(without(self.hand, self.picks))
            return tuple(Move("return", (card,)) for card in left if card not in kept)
        barred = (self.phase == "buy" and FOUR in self.hand) or (
            self.phase == "revolt" and dealing.money_in(self.hand)
        )
        return (DECLINE,) if barred else (YES[self.phase], DECLINE)

    def is_formality(self) -> bool:
        return self.turn is not None and self.moves()[0] in (DECLINE, PASS)

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, _SPELLINGS)
        return Move(verb, in_order(read_ranks(rest)))

    def after(self, move: Move) -> Deal:
        if self.phase == "play":
            try:
                table = self._table_after(move)
            except IllegalMove as refusal:
                raise IllegalMove(refusal.rule, sentences(refusal.reason, self._alternative())) from None
            return changed(self, table=table, turn=None if table.is_over else table.turn)
        if self.phase == "return":
            return self._after_return_move(move)
        if move not in self.moves():
            raise IllegalMove(self.rules.rule(self.phase), say.CHOICE_IS[self.phase])
        return self._after_answer(yes=move != DECLINE)

    def _alternative(self) -> Text:
        if self.table.offers:
            return say.COULD_DECLINE
        cards = self.moves()[0].items
        return say.COULD_PLAY(cards=cards) if cards else say.COULD_PASS

    def _table_after(self, move: Move) -> Machine:
        table, verb = self.table, move.verb
        if verb == "burn":
            return table.after(self.seat, verb, cards_named(move))
        if table.offers:
            if move != DECLINE:
                raise IllegalMove(self.rules.rule("burn"), say.ONLY_ASKED_TO_BURN)
            return table.declined()
        if verb == "play":
            return table.after_play(cards_named(move))
        if move == PASS:
            return table.after_pass()
        if move == YIELD:
            return table.after_yield()
        raise IllegalMove(self.rules.rule("turn"), say.NO_SUCH_MOVE)

    def _playing(self, table: Machine) -> Deal:
        return changed(self, table=table, phase="play", asking=(), turn=table.turn)

    def _ask(self, table: Machine, phase: Phase, seats: Sequence[int]) -> Deal:
        return changed(self, table=table, phase=phase, asking=tuple(seats), turn=seats[0])

    def _after_answer(self, *, yes: bool) -> Deal:
        table, seat, rest = self.table, self.seat, self.asking[1:]
        if self.phase == "declare":
            table = table.telling(Event("declared" if yes else "undeclared", seat))
            return self._ask(table, "declare", rest) if rest else self.dealing(table)
        if self.phase == "buy":
            table = dealing.bought(table, seat, FOUR) if yes else table
            return self._ask(table, "buy", rest) if rest else self._paying(table)
        if self.phase == "keep_head":
            table = table.telling(Event("kept_head" if yes else "gave_up_head", seat))
            table = changed(table, dead_left=DEAD_PLAYS * yes, leader=table.next_in(table.leader))
            return self._playing(table)
        if yes and table.revolted is not None:
            return self._dealing_again(table)
        if yes:
            table = changed(table, revolted=seat).telling(Event("chose_revolt", seat))
        return self._ask(table, "revolt", rest) if rest else self._starting(table)

    def dealing(self, table: Machine) -> Deal:
        first = self.shuffles.seat(f"first seat {self.attempt}", SEATS)
        leader = self.shuffles.seat("leader", SEATS) if self.last_loser is None else self.last_loser
        deck = self.shuffles.shuffled(f"pack {self.attempt}", self.rules.pack)
        table = dealing.dealt(changed(table, leader=leader), deck, first)
        revolts = dealing.must_revolt(table)
        if len(revolts) > 1:
            return self._dealing_again(table)
        if revolts:
            table = changed(table, revolted=revolts[0]).telling(Event("revolted", revolts[0]))
        table = dealing.with_threes(table, first)
        return self._paying(table) if self.rules.six_packs else self._ask(table, "buy", seats_from(first))

    def _dealing_again(self, table: Machine) -> Deal:
        if self.attempt == _MOST_DEALS:
            table = table.telling(Event("thrown_in", 0))
            return changed(self, table=table, phase="thrown_in", asking=(), turn=None)
        fresh = Machine(self.rules, ((),) * SEATS).telling(Event("redealt", 0))
        return changed(self, attempt=self.attempt + 1).dealing(fresh)

    def _paying(self, table: Machine) -> Deal:
        return self._returning(*dealing.with_tribute(table, self.debts))

    def _returning(self, table: Machine, returns: tuple[Debt, ...]) -> Deal:
        deal = changed(self, returns=returns, picks=())
        if returns:
            return deal._ask(table, "return", [returns[0].giver])
        if self.rules.may_revolt:
            others = [seat for seat in seats_from(table.leader) if seat != table.revolted]
            return deal._ask(table, "revolt", others)
        return deal._starting(table)

    def _starting(self, table: Machine) -> Deal:
        if table.revolted is None:
            return self._playing(table)
        return self._ask(table, "keep_head", [opposite(table.revolted)])

    def _after_return_move(self, move: Move) -> Deal:
        debt, cards = self.returns[0], tuple(map(Card, move.items))
        if move.verb == "take back" and len(cards) == 1 and cards[0] in self.picks:
            return changed(self, picks=without(self.picks, cards))
        if move not in self.moves():
            kept = THREE if self.rules.six_packs else say.THREE_OR_FOUR
            why = say.HOW_TO_RETURN(n=debt.cards, kept=kept, move=str(self.moves()[0]))
            raise IllegalMove(self.rules.rule("return"), why)
        if move != DONE:
            return changed(self, picks=in_order(self.picks + cards))
        returned = Event("returned", debt.giver, self.picks, debt.taker)
        return self._returning(dealing.exchanged(self.table, returned), self.returns[1:])

    def view(self, seat: int | None) -> GoujiView:
        table, ahead = self.table, self.table.lapsed()
        playing = self.phase == "play" and self.turn is not None
        secret = self.phase in ("buy", "revolt") or bool(table.offers)
        return GoujiView(
            seat=seat,
            rules=self.rules,
            phase="over" if self.turn is None else "offer" if table.offers else self.phase,
            turn=self.turn if not secret or seat == self.turn else None,
            next=ahead.turn if playing else None if secret else self.turn,
            reason=ahead.reason if playing else None,
            hand=() if seat is None else table.hands[seat],
            picks=self.picks if seat == self.turn else (),
            returning=self.returns[0] if self.returns else None,
            top=table.top,
            owner=table.owner,
            passed=tuple(sorted(table.passed)),
            heads=table.seating.heads,
            melee=table.seating.is_melee,
            out=table.out,
            dropped=table.dropped,
            revolted=table.revolted,
            dead_left=table.dead_left,
            burner=table.burner,
            may_open=table.may_open,
            opened=tuple(sorted(table.opened)),
            declared=self.declared,
            events=tuple([event.seen_by(seat) for event in table.events]),
        )

    def news(self, before: Deal | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        told = len(before.table.events) if before and before.attempt == self.attempt else 0
        return [event.seen_by(seat).text(self.rules) for event in self.table.events[told:]]

    def redealt(self, seat: int, shuffles: Shuffles) -> Deal:
        table = redeal.redealt(self.table, seat, shuffles.generator("redeal"))
        return changed(self, table=table, shuffles=shuffles, picks=self.picks if seat == self.turn else ())

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        table = self.table
        if self.phase == "thrown_in":
            return "settle", {"thrown_in": True}
        facts = {"out": table.out, "dropped": table.dropped, "cards_left": tuple(map(len, table.hands))}
        return "settle", facts if table.revolted is None else {**facts, "revolted": table.revolted}

    def all_cards(self) -> Iterable[Card]:
        if self.phase == "declare":
            return self.rules.pack
        played = (event.cards for event in self.table.events if event.kind in PLAYS)
        return [card for cards in (*played, *self.table.hands) for card in cards]


def new_deal(
    rules: TableRules, shuffles: Shuffles, debts: tuple[Debt, ...] = (), last_loser: int | None = None
) -> Deal:
    deal = Deal(Machine(rules, ((),) * SEATS), shuffles, debts, last_loser)
    return deal.dealing(deal.table) if rules.six_packs else changed(deal, asking=tuple(range(SEATS)), turn=0)


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    return new_deal(options.rules, shuffles)


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    table, rules = last.table, last.rules
    if last.phase == "thrown_in":
        return new_deal(rules, shuffles, (), last.last_loser)
    order = places(table.out, table.dropped, table.revolted, list(map(len, table.hands)))
    facts = LastDeal(order, table.opened, last.declared, table.stifled, table.burns, table.revolted)
    return new_deal(rules, shuffles, debts_after(facts, rules), order[-1])
