"""A deal of 百點摘冠 in play (R3 to R7), and the deals of a match (R11).

A knock is made with its discard, in one move, so that passing the turn never shows who could have knocked.
"knock 5S" leaves the layout to R8; "knock 5S / 4C 4D 4S / JC QC KC" lays those melds.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from cardkit.engine.frozen import changed
from cardkit.engine.match import Rows, Scores, totals_of
from cardkit.engine.position import Move, Position, View, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.form import plain
from cardkit.games.hands import Hand, moves_by_card, reshuffled, without
from cardkit.games.melds.gin_rummy import melds, scoring
from cardkit.games.melds.gin_rummy.options import (
    HAND_SIZE,
    LEAST_STOCK,
    MOST_TURNS,
    MOST_VOID_DEALS,
    PACK,
    Options,
)
from cardkit.games.pairs import for_seat
from cardkit.notation.cards import RANKS, Card, read_cards
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, Who, sentences

TAKE, PASS, DRAW = Move("take"), Move("pass"), Move("draw")
_DISCARD, _KNOCK = moves_by_card("discard", PACK), moves_by_card("knock", PACK)
_SPELLINGS = {
    "take": "要牌, 要, 拿, 捡",
    "pass": "refuse, 不要, 过",
    "draw": "摸牌, 摸",
    "discard": "出牌, 出, 打, 弃",
    "knock": "gin, 扣了, 扣牌, 扣",
}
_NEXT_MELD = "/"

Phase = Literal["offer", "draw", "discard"]


@dataclass(frozen=True)
class Deal(Position):
    """With one pile (R4), `stock` is its part that has never been turned, and `seen` the cards put under."""

    options: Options
    dealer: int
    hands: tuple[Hand, ...]  # a card just drawn is last
    face_up: Card | None
    stock: Hand  # top first
    turn: int | None
    seen: Hand = ()  # put out and now covered, oldest first
    phase: Phase = "offer"
    refusals: int = 0  # of the face-up card
    turns: int = 0  # finished
    taken: Card | None = None  # face up, in this turn
    shown: tuple[Hand, ...] = ((), ())  # taken face up and still held
    knocker: int | None = None
    laid: tuple[Hand, ...] | None = None
    scores: tuple[int, ...] = (0, 0)  # in the match, before this deal
    cuts: tuple[Hand, ...] = ()  # the ranks drawn for the first deal

    @property
    def seat(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def one_pile(self) -> bool:
        return self.options.draw == "offer"

    def _best_discard(self) -> Card:
        counts = melds.counts_after_discard(self.hands[self.seat], self.taken)
        return min(counts, key=counts.__getitem__)

    def moves(self) -> Sequence[Move]:
        if self.phase == "offer":
            return [TAKE, PASS]
        if self.phase == "draw":
            return [DRAW] if self.refusals else [TAKE, DRAW]
        hand, taken = self.hands[self.seat], self.taken
        moves = [_DISCARD[card] for card in melds.in_order(hand) if card != taken]
        moves += map(_KNOCK.__getitem__, melds.discards_within(hand, self.options.knock_max, taken))
        return moves

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, _SPELLINGS)
        items = [item for group in rest.split(_NEXT_MELD) for item in (_NEXT_MELD, *read_cards(group))]
        return Move("discard" if verb == "play" else verb, tuple(items[1:]))

    def after(self, move: Move) -> Deal:
        if self.phase == "discard":
            return self._after_putting_out(move)
        if move.items == (self.face_up,) and move.verb == "take":
            move = TAKE
        if move not in self.moves():
            raise self._too_early(move)
        if move == PASS:
            return self._after_refusing()
        seat, card = self.seat, self.stock[0] if move == DRAW else self.face_up
        assert card
        hands = for_seat(seat, (*self.hands[seat], card), self.hands)
        if move == DRAW:
            return changed(self, hands=hands, stock=self.stock[1:], phase="discard", refusals=0)
        uncovers = bool(self.seen) and not self.one_pile
        return changed(
            self,
            hands=hands,
            taken=card,
            shown=for_seat(seat, melds.in_order((*self.shown[seat], card)), self.shown),
            face_up=self.seen[-1] if uncovers else None,
            seen=self.seen[:-1] if uncovers else self.seen,
            phase="discard",
            refusals=0,
        )

    def _refusal(self, why: Text, rule: str = "") -> IllegalMove:
        if self.phase == "discard":
            way = Text("You could discard {card}.", "可以打出{card}。", card=self._best_discard())
        elif self.phase == "offer":
            way = Text("You could take {card}, or pass.", "可以要{card}，也可以不要。", card=self.face_up)
        else:
            way = Text("You could draw from the stock.", "可以摸一张暗牌。")
        return IllegalMove(rule or ("R4" if self.one_pile else "R5"), sentences(why, way))

    def _too_early(self, move: Move) -> IllegalMove:
        if move.verb == "knock":
            return self._refusal(
                Text(
                    "A knock comes only with a discard, after you have taken a card.",
                    "先取一张牌，打出一张时才能扣。",
                ),
                "R7",
            )
        if move == DRAW:
            why = (
                Text("In this game no card is drawn unseen.", "这种玩法不摸暗牌。")
                if self.one_pile
                else Text(
                    "The first face-up card is offered to both before anybody draws.",
                    "第一张明牌要先问过两人，才能摸暗牌。",
                )
            )
        elif move == TAKE:
            why = Text("Both players have refused {card}.", "{card}两人都已经不要了。", card=self.face_up)
        elif move == PASS:
            why = Text("A turn cannot be passed.", "这一轮必须取一张牌。")
        elif move.verb == "take":
            why = Text("The only card face up is {card}.", "明牌只有{card}这一张。", card=self.face_up)
        else:
            why = Text("You must take a card before you put one out.", "要先取一张牌，才能打出一张。")
        return self._refusal(why)

    def _after_refusing(self) -> Deal:
        if not self.refusals:
            return changed(self, turn=1 - self.seat, refusals=1)
        if not self.one_pile:
            return changed(self, turn=1 - self.seat, phase="draw", refusals=2)
        assert self.face_up
        return self._with_put_out(self.face_up, self.hands, self.shown)._next_turn()

    def _after_putting_out(self, move: Move) -> Deal:
        seat, (card, laid) = self.seat, self._named_in(move)
        hand, shown = self.hands[seat], self.shown
        if card == self.taken or card not in hand:
            raise self._refusal(self._why_it_stays(card))
        kept = melds.in_order(without(hand, (card,)))
        if card in shown[seat]:
            shown = for_seat(seat, without(shown[seat], (card,)), shown)
        deal = self._with_put_out(card, for_seat(seat, kept, self.hands), shown)
        if move.verb == "discard":
            return deal._next_turn()
        self._check_knock(card, kept, laid)
        return changed(deal, turn=None, knocker=seat, laid=laid)

    def _named_in(self, move: Move) -> tuple[Card, tuple[Hand, ...] | None]:
        """The card put out, and any melds laid with it."""
        if len(move.items) == 1 and move.items[0] in _DISCARD and move.verb == "discard":
            return Card(move.items[0]), None
        groups = [tuple(map(Card, group.split())) for group in " ".join(move.items).split(_NEXT_MELD)]
        named, laid = groups[0], tuple(filter(None, groups[1:])) or None
        if move.verb == "knock" and not move.items:
            named = (self._best_discard(),)
        if move.verb not in ("discard", "knock") or len(named) != 1 or (laid and move.verb != "knock"):
            raise self._refusal(
                Text(
                    "You hold eleven cards, and must put out exactly one.", "你手里有十一张牌，必须打出一张。"
                )
            )
        return named[0], laid

    def _why_it_stays(self, card: Card) -> Text:
        if card.is_bare:
            return Text(
                "Name a card of your hand by rank and suit, not {card}.",
                "请写出一张手牌的花色和点数，不能只写 {card}。",
                card=card,
            )
        if card == self.taken:
            return Text(
                "You have just taken {card}, so it must stay for this turn.",
                "{card}是刚拿的，这一轮不能打出。",
                card=card,
            )
        return Text("You do not hold {card}.", "你手里没有{card}。", card=card)

    def _check_knock(self, card: Card, kept: Hand, laid: Sequence[Hand] | None) -> None:
        if fault := scoring.layout_fault(kept, laid or ()):
            raise self._refusal(fault, "R2")
        layout = scoring.as_laid(kept, laid) if laid else melds.best_layout(kept)
        if layout.count > self.options.knock_max:
            why = Text(
                "Without {card}, your loose cards {loose} count {n}; a knock needs {most} or less.",
                "打出{card}后，散牌 {loose} 共 {n} 点；不超过 {most} 点才能扣。",
                card=card,
                loose=layout.loose,
                n=layout.count,
                most=self.options.knock_max,
            )
            raise self._refusal(why, "R7")

    def _with_put_out(self, card: Card, hands: tuple[Hand, ...], shown: tuple[Hand, ...]) -> Deal:
        covered, face_up = (card, None) if self.one_pile else (self.face_up, card)
        seen = (*self.seen, covered) if covered else self.seen
        return changed(self, hands=hands, shown=shown, seen=seen, face_up=face_up, taken=None, refusals=0)

    def _next_turn(self) -> Deal:
        turns, one_pile = self.turns + 1, self.one_pile
        if turns == MOST_TURNS or (not one_pile and len(self.stock) == LEAST_STOCK):
            return changed(self, turns=turns, turn=None)
        if not one_pile:
            return changed(self, turns=turns, turn=1 - self.seat, phase="draw")
        deal = changed(self, turns=turns, turn=(self.dealer + 1 + turns) % 2, phase="offer")
        if self.stock:
            return changed(deal, face_up=self.stock[0], stock=self.stock[1:])
        return changed(deal, face_up=self.seen[0], seen=self.seen[1:])

    def final_layouts(self) -> Sequence[melds.Layout]:
        if self.knocker is None:
            return [melds.best_layout(hand) for hand in self.hands]
        return scoring.showdown(self.hands, self.knocker, self.laid, self.options)

    def view(self, seat: int | None) -> View:
        is_discarding = seat is not None and seat == self.turn and self.phase == "discard"
        view: View = plain(
            {
                "seat": seat,
                "turn": self.turn,
                "phase": self.phase,
                "one_pile": self.one_pile,
                "dealer": self.dealer,
                "hand": () if seat is None else melds.in_order(self.hands[seat]),
                "new": self.hands[self.seat][-1] if is_discarding else None,
                "held": [len(hand) for hand in self.hands],
                "shown": self.shown,
                "face_up": self.face_up,
                "stock": len(self.stock),
                "seen": self.seen,
                "refusals": self.refusals,
                "turns": self.turns,
                "knocker": self.knocker,
                "layouts": self.final_layouts() if self.turn is None else None,
            }
        )
        return view

    def news(self, before: Deal | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        if before is None or move is None:
            for cut in self.cuts:
                yield Text(
                    "Drawn for the deal: {a} {x}, {b} {y}.",
                    "抽牌定庄：{a}抽到 {x}，{b}抽到 {y}。",
                    a=Who(0),
                    x=cut[0],
                    b=Who(1),
                    y=cut[1],
                )
            yield Text(
                "{who} dealt, and turned up {card}.",
                "{who}发牌，翻开{card}。",
                who=Who(self.dealer),
                card=self.face_up,
            )
            return
        yield self._deed(before, move, seat)
        if self.one_pile and self.turn is not None and self.turns > before.turns:
            yield Text("{card} was turned up.", "翻开{card}。", card=self.face_up)

    def _deed(self, before: Deal, move: Move, seat: int | None) -> Text:
        who = Who(before.seat)
        if move == DRAW and seat == before.seat:
            return Text("{who} drew {card}.", "{who}摸到{card}。", who=who, card=before.stock[0])
        if move == DRAW:
            return Text("{who} drew from the stock.", "{who}摸了一张暗牌。", who=who)
        if move == PASS and self.turns > before.turns:
            return Text(
                "{who} refused {card} too, and it went under.",
                "{who}也不要{card}，放到牌堆底下。",
                who=who,
                card=before.face_up,
            )
        if move == PASS:
            return Text("{who} refused {card}.", "{who}不要{card}。", who=who, card=before.face_up)
        if move.verb == "take":
            return Text("{who} took {card}.", "{who}要了{card}。", who=who, card=before.face_up)
        card = without(before.hands[before.seat], self.hands[before.seat])
        if move.verb == "knock":
            return Text("{who} put out {card} and knocked.", "{who}打出{card}：“扣了！”", who=who, card=card)
        return Text("{who} put out {card}.", "{who}打出{card}。", who=who, card=card)

    def redealt(self, seat: int, shuffles: Shuffles) -> Deal:
        known = self.hands[1 - seat] if self.turn is None else self.shown[1 - seat]
        hidden, stock = reshuffled([without(self.hands[1 - seat], known), self.stock], shuffles)
        hand = known + hidden
        if self.taken in hand:
            hand = tuple(sorted(hand, key=lambda card: card == self.taken))
        return changed(self, hands=for_seat(1 - seat, hand, self.hands), stock=stock)

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        ending = {"void": True} if self.knocker is None else {"knocker": self.knocker, "melds": self.laid}
        return "settle", {"hands": self.hands, "scores": self.scores, **ending}

    def all_cards(self) -> Iterable[Card]:
        return [*self.hands[0], *self.hands[1], *self.stock, *self.seen, *filter(None, [self.face_up])]


def new_deal(options: Options, pack: Sequence[Card], dealer: int) -> Deal:
    """Deal from the top of a shuffled pack, one card at a time, the non-dealer first."""
    dealt = 2 * HAND_SIZE
    hands = tuple(melds.in_order(pack[int(seat == dealer) : dealt : 2]) for seat in range(2))
    return Deal(options, dealer, hands, pack[dealt], tuple(pack[dealt + 1 :]), 1 - dealer)


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    cuts: list[Hand] = []
    while not cuts or cuts[-1][0] == cuts[-1][1]:
        cuts.append(tuple(Card(card.rank) for card in shuffles.shuffled(f"cut {len(cuts) + 1}", PACK)[:2]))
    dealer = max(range(2), key=lambda seat: RANKS.index(cuts[-1][seat]))
    return changed(new_deal(options, shuffles.shuffled("pack", PACK), dealer), cuts=tuple(cuts))


def match_is_over(options: Options, rows: Sequence[Scores], totals: Scores) -> bool:
    stalled = len(rows) >= MOST_VOID_DEALS and not any(map(any, rows[-MOST_VOID_DEALS:]))
    return stalled or max(totals) >= options.target


def next_dealer(dealer: int, scores: Scores) -> int:
    return 1 - dealer if any(scores) else dealer


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    scores, dealer = tuple(map(int, totals_of(rows, 2))), next_dealer(last.dealer, rows[-1])
    return changed(new_deal(last.options, shuffles.shuffled("pack", PACK), dealer), scores=scores)
