"""A deal of Pinochle: between a trick and the draw, its winner may meld (R6, R7, R10)."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move, Rows, View, split_verb
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand, without
from cardkit.games.pairs import for_seat
from cardkit.games.tricks.clues import Clues
from cardkit.games.tricks.deal import PLAY_SPELLINGS, TrickDeal, dealt, taken_by
from cardkit.games.tricks.law import SUITS
from cardkit.games.tricks.pinochle.holding import Holding, Picked, cards_of, read_tokens
from cardkit.games.tricks.pinochle.melds import KINDS, Laid, name_of, no_meld, points_of, reuse_faults
from cardkit.games.tricks.pinochle.options import PACK, RANKS, Options, PinochleLaw, law_while
from cardkit.games.tricks.race import Pair, added
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, Who, sentences

DRAW, DIX, SWAP = Move("draw"), Move("dix"), Move("swap")
_SPELLINGS = PLAY_SPELLINGS | {
    "meld": "组合, 組合, 亮牌, 亮",
    "draw": "done, pass, 摸牌, 摸, 过",
    "dix": "亮主牌9, 主牌9, 亮9",
    "swap": "换牌, 換牌, 换, 換",
}


class Melded(NamedTuple):
    seat: int
    name: str
    cards: Hand


@dataclass(frozen=True, kw_only=True)
class Deal(TrickDeal):
    trump: str
    cut: Hand = ()  # each seat's card, before the first deal of a match
    phase: Literal["play", "meld", "melded"] = "play"  # after the one meld, a dix may still be shown
    tables: tuple[tuple[Laid, ...], ...] = ((), ())
    melded: tuple[Melded, ...] = ()

    @property
    def law(self) -> PinochleLaw:
        return law_while(stock_empty=not self.stock)(self.options, self.trump)

    @property
    def held(self) -> Holding:
        return Holding(self.hand, self.tables[self.seat])

    @property
    def dix(self) -> Card:
        return Card("9" + self.trump)

    def meld_points(self) -> Pair:
        return tuple(
            sum(points_of(m.name, self.options) for m in self.melded if m.seat == seat) for seat in (0, 1)
        )

    def open_places(self) -> Collection[int]:
        return [len(self.stock) - 1] if self.stock else []

    def is_draw_shown(self) -> bool:
        return len(self.stock) <= 2

    def after_trick(self) -> Self:
        return changed(self, phase="meld") if self.stock else self.replenished()

    def moves(self) -> Sequence[Move]:
        held = self.held
        if self.phase == "play":
            return [Move("play", (token,)) for card in self.playable() for token in held.plays(card)]
        moves = [move for _, move in held.melds(self.trump)] if self.phase == "meld" else []
        if self.dix in held.concealed:
            moves += [DIX] if self.stock[-1] == self.dix else [SWAP, DIX]
        return [*moves, DRAW]

    def is_formality(self) -> bool:
        return self.moves() == [DRAW]

    def read_move(self, text: str) -> Move:
        verb, rest = split_verb(text, _SPELLINGS)
        return Move(verb, read_tokens(rest))

    def after(self, move: Move) -> Self:
        if self.phase == "play":
            return self._after_card(move)
        if move == DRAW:
            deal = changed(self, phase="play").replenished()
            return deal if deal.stock else changed(deal, tables=((), ()))
        if move in (DIX, SWAP, Move("meld", (self.dix,))):
            return self._after_dix(swap=move == SWAP)
        if move.verb == "meld":
            return self._after_meld(move)
        raise self._meld_refusal(
            "R6",
            Text(
                "You won the trick: meld if you wish, and draw before you lead.",
                "你赢了这一墩：可以先亮组合，摸牌之后才能领出。",
            ),
        )

    def _with_table(self, table: Iterable[Laid]) -> Self:
        return changed(self, tables=for_seat(self.seat, tuple(table), self.tables))

    def _after_card(self, move: Move) -> Self:
        if move.verb in ("meld", "dix", "swap"):
            why = Text(
                "A meld or a dix is shown only on winning one of the first 12 tricks, before the draw.",
                "只有赢了前 12 墩中的一墩，才能在摸牌前亮组合或主牌9。",
            )
            raise self.refusal("R7" if move.verb == "meld" else "R10", why)
        card, held = self.card_in(Move(move.verb, cards_of(move))), self.held
        picked = held.choose(move.items)
        if picked.missing:
            raise self.refusal(
                "R9", Text("No such {card} lies on your table.", "你的桌面上没有这张 {card}。", card=card)
            )
        deal = self.showing(self.seat, held.face_up + picked.new)
        return deal._with_table(laid for n, laid in enumerate(held.table) if n not in picked.places).playing(
            card
        )

    def _meld_refusal(self, rule: str, why: Text) -> IllegalMove:
        move = self.moves()[0]
        if move.verb == "meld":
            way = Text(
                "You could meld {cards}, or just draw.",
                "可以亮 {cards}，或者直接摸牌。",
                cards=cards_of(move),
            )
        else:
            way = Text("You could draw.", "可以摸牌。")
        return IllegalMove(rule, sentences(why, way))

    def _scoring(self, name: str, cards: Hand, new: Hand) -> Self:
        deal = self.showing(self.seat, self.held.face_up + new)
        return changed(deal, melded=(*self.melded, Melded(self.seat, name, cards)))

    def _after_meld(self, move: Move) -> Self:
        held, cards = self.held, cards_of(move)
        picked, name = held.choose(move.items), name_of(cards, self.trump)
        if picked.missing:
            raise self._meld_refusal(
                "R8", Text("You are short of {cards}.", "你缺 {cards}。", cards=picked.missing[:8])
            )
        if name is None:
            raise self._meld_refusal("R8", no_meld(cards, self.trump))
        if faults := reuse_faults(name, picked.new, [held.table[n] for n in picked.places]):
            raise self._meld_refusal("R9", sentences(*faults))
        if self.phase == "melded":
            raise self._meld_refusal("R7", Text("One trick allows only one meld.", "赢一墩只能亮一个组合。"))
        deal = self._scoring(name, self.law.in_order(cards), picked.new)
        return changed(deal._with_table(held.table_after(picked, name)), phase="melded")

    def _after_dix(self, *, swap: bool) -> Self:
        dix, face_up, held = self.dix, self.stock[-1], self.held
        if dix not in held.concealed:
            why = Text(
                "You hold no {card} that has yet to score.", "你手里没有还未得过分的 {card}。", card=dix
            )
            raise self._meld_refusal("R10", why)
        if swap and face_up == dix:
            why = Text(
                "The face-up card is a dix already; show yours and keep it.",
                "翻开的牌已经是主牌9，只能亮，不能换。",
            )
            raise self._meld_refusal("R10", why)
        deal = self._scoring("dix", (dix,), (dix,))
        if not swap:
            return deal._with_table(held.table_after(Picked((dix,), (), ()), "dix"))
        clues = deal.clues[self.seat].losing(dix).gaining(face_up)
        deal = deal.holding(self.seat, (*without(self.hand, [dix]), face_up), clues)
        return changed(deal, stock=(*self.stock[:-1], dix))

    def view(self, seat: int | None) -> View:
        return {
            **super().view(seat),
            "phase": self.phase,
            "tables": [[[str(card), list(melds)] for card, melds in table] for table in self.tables],
            "meld_points": list(self.meld_points()),
        }

    def opening_news(self) -> Iterable[Text]:
        if self.cut:
            yield Text(
                "Cut for the deal: {a} by {first}, {b} by {second}.",
                "抽牌定庄：{first}抽到 {a}，{second}抽到 {b}。",
                a=self.cut[0],
                b=self.cut[1],
                first=Who(0),
                second=Who(1),
            )
        yield from super().opening_news()
        yield Text(
            "{card} was turned up: trumps are {suit}.",
            "翻开 {card}，主牌是{suit}。",
            card=self.stock[-1],
            suit=SUITS[self.trump],
        )

    def news(self, before: Self | None, move: Move | None, seat: int | None) -> Iterable[Text]:
        yield from super().news(before, move, seat)
        for melded in self.melded[len(before.melded) if before else 0 :]:
            yield Text(
                "{who} scored {n} for the {name}: {cards}.",
                "{who}亮出{name}（{cards}），得 {n} 分。",
                who=Who(melded.seat),
                n=points_of(melded.name, self.options),
                name=KINDS[melded.name].title,
                cards=melded.cards,
            )
        if before and move == SWAP:
            yield Text("It was swapped for {card}.", "并用它换走了 {card}。", card=before.stock[-1])

    def final_facts(self) -> tuple[str, Mapping[str, object]]:
        shown = [[melded.cards for melded in self.melded if melded.seat == seat] for seat in (0, 1)]
        return "settle", {
            "taken": sorted(
                (c.rank for c in taken_by(0, self.tricks) if self.law.points(c)), key=RANKS.index
            ),
            "last_trick": self.tricks[-1].winner,
            "melds": self.meld_points(),
            "totals": self.totals,
            "trump": self.trump,
            "first_melds": shown[0],
            "second_melds": shown[1],
        }


def new_deal(
    options: Options, shuffles: Shuffles, dealer: int, totals: Pair = (0, 0), cut: Hand = ()
) -> Deal:
    hands, (turned, *stock) = dealt(PinochleLaw(options), shuffles.shuffled("pack", PACK), dealer, packet=3)
    law = PinochleLaw(options, turned.suit)
    return Deal(
        options=options,
        dealer=dealer,
        hands=tuple(map(law.in_order, hands)),
        clues=(Clues.none(law.hand_size),) * 2,
        turn=1 - dealer,
        stock=(*stock, turned),
        totals=totals,
        trump=law.trump,
        cut=cut,
        melded=(Melded(dealer, "dix", (turned,)),) if turned.rank == "9" else (),
    )


def first_deal(options: Options, shuffles: Shuffles) -> Deal:
    cut = tuple(shuffles.shuffled("cut", PACK)[:2])
    first, second = (RANKS.index(card.rank) for card in cut)
    return new_deal(
        options, shuffles, shuffles.seat("dealer", 2) if first == second else int(second < first), cut=cut
    )


def next_deal(last: Deal, rows: Rows, shuffles: Shuffles) -> Deal:
    totals = added(last.totals, list(map(int, rows[-1])))
    return new_deal(last.options, shuffles, 1 - last.dealer, totals)
