"""A deal of 列排十三阵 in play."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from cardkit.engine.frozen import changed
from cardkit.engine.position import Move
from cardkit.engine.shuffles import Shuffles
from cardkit.games.hands import Hand
from cardkit.games.patience.eagle_wing import messages as say
from cardkit.games.patience.eagle_wing.options import Options
from cardkit.games.patience.eagle_wing.position.placing import ABOVE, TALLEST_WING, Play, Source, height
from cardkit.games.patience.messages import NOT_AVAILABLE, PASS_BEGAN, TALON_VERBS, TURNED
from cardkit.games.patience.options import PACK, SUITS
from cardkit.games.patience.position import NEW_TRAIL, STOP_SPELLINGS, Ending, Patience, PatienceView, Trail
from cardkit.games.patience.position.talon import REDEAL, TALON_SPELLINGS, TURN, Talon, TalonView
from cardkit.notation.cards import Card
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences

RESERVE, WINGS, BASE_CARD = range(13), range(13, 21), 21  # places in the pack


def worded(move: Move) -> Text:
    cards = [Card(code) for code in move.items]
    match move.verb:
        case "play":
            return say.PUT_UP(card=cards[0])
        case "build":
            return say.BUILD(card=cards[0], onto=cards[1])
        case "space":
            return say.FILL_WING(card=cards[0])
    return TALON_VERBS.get(move.verb, say.STOP)


@dataclass(frozen=True, kw_only=True)
class EagleView(PatienceView):
    base: str
    reserve: tuple[Card | None, ...]  # None for each card face down
    wings: tuple[Hand, ...]
    foundations: Hand  # their top cards
    building: bool  # may wings be built on?
    filling: bool  # may the waste fill an empty wing?
    talon: TalonView


@dataclass(frozen=True)
class Eagle(Patience[EagleView]):
    """The reserve's top is its first card. `tops` holds the top of each foundation that is started.

    A move is a card alone, which goes up; "build", with the card and its holder; or "space", with the card.
    """

    options: Options
    base: str
    reserve: Hand
    wings: tuple[Hand, ...]
    tops: Hand
    talon: Talon
    trail: Trail | None = field(default=NEW_TRAIL, compare=False, repr=False)
    turn: int | None = 0
    ending: Ending = ""

    spellings = (
        {"play": "up, 收起, 收", "build": "接", "space": "补位, 补"} | TALON_SPELLINGS | STOP_SPELLINGS
    )

    @property
    def won(self) -> bool:
        return not (self.reserve or self.talon.hand or self.talon.waste or any(self.wings))

    def lie(self) -> Hashable:
        hand, waste, number, _ = self.talon
        return self.wings, len(self.reserve), hand, waste, self.options.passes != "unlimited" and number

    def tally(self) -> int:
        return sum(height(top, self.base) + 1 for top in self.tops)

    def is_plain_sailing(self) -> bool:
        """Every wing runs downwards, so the lowest card of each suit is always free."""
        return not (self.reserve or self.talon.hand or self.talon.waste)

    def _open_reserve(self) -> Hand:
        return self.reserve if len(self.reserve) == 1 and self.options.last_reserve_open else ()

    def available(self) -> dict[Card, Source]:
        cards: dict[Card, Source] = {wing[-1]: "wing" for wing in self.wings if wing}
        cards.update(dict.fromkeys(self._open_reserve(), "reserve"))
        cards.update(dict.fromkeys(self.talon.waste[-1:], "waste"))
        return cards

    def plays(self) -> Iterator[Move]:
        """Cards that can go up come first."""
        available, building = self.available(), self.options.wing_building
        yield from (Move("play", (ABOVE[top],)) for top in self.tops if ABOVE[top] in available)
        if building:
            holders = {wing[-1] for wing in self.wings if 0 < len(wing) < TALLEST_WING}
            for card, source in available.items():
                if source != "reserve" and ABOVE[card] in holders:
                    yield Move("build", (card, ABOVE[card]))
        if () in self.wings:
            yield from (Move("space", wing[-1:]) for wing in self.wings if len(wing) > 1)
            if self.talon.waste and self.options.waste_to_space:
                yield Move("space", self.talon.waste[-1:])

    def turning(self) -> list[Move]:
        return [TURN] if self.talon.hand else [REDEAL] * self.talon.may_redeal(self.options.passes)

    def moves(self) -> Sequence[Move]:
        return [*self.plays(), *self.turning()]

    def goes_on(self) -> bool:
        return bool(self.turning()) or any(self.plays())

    def read_move(self, text: str) -> Move:
        verb, cards = super().read_move(text)
        return Move("build" if verb == "play" and len(cards) == 2 else verb, cards)

    def moved(self, move: Move) -> Eagle:
        talon = self.talon
        if move not in (TURN, REDEAL):
            after = self._played(move)
        elif move in self.turning():
            after = changed(self, talon=talon.turned() if move == TURN else talon.turned_over())
        elif move == TURN:
            raise talon.refused_turn("R6")
        else:
            raise talon.refused_redeal("R7", self.options.passes)
        after = after.tidied()
        if not self.trail:
            return after
        if after._progress() != self._progress():
            return changed(after, trail=NEW_TRAIL)
        trail = self.trail.then((self.wings, len(talon.waste)), (after.wings, len(after.talon.waste)))
        return changed(after, trail=trail)

    def _progress(self) -> Hashable:
        """What no move can restore."""
        hand, waste, number, _ = self.talon
        return self.tops, len(self.reserve), len(hand + waste), self.options.passes != "unlimited" and number

    def _played(self, move: Move) -> Eagle:
        if len(move.items) != {"play": 1, "space": 1, "build": 2}.get(move.verb):
            raise self._refusal("R3", say.NAME_ONE_CARD)
        card, *holder = map(Card, move.items)
        if (source := self.available().get(card)) is None:
            raise self._refusal("R3", NOT_AVAILABLE(card=card))
        wings = [wing[:-1] if card in wing else wing for wing in self.wings]
        tops, play = self.tops, Play(self.base, card, source, (), len(self.reserve))
        if move.verb == "play":
            onto = [top for top in tops if top.suit == card.suit]
            fault = play._replace(onto=onto).fault_going_up(self.options)
            tops = tuple(card if top.suit == card.suit else top for top in tops)
        else:
            place = next((n for n, wing in enumerate(self.wings) if list(wing[-1:]) == holder), None)
            if place is None:
                raise self._refusal("R3", say.NO_SUCH_PLACE)
            fault = play._replace(onto=self.wings[place]).fault_on_wing(self.options)
            wings[place] += (card,)
        if fault:
            raise self._refusal(*fault)
        reserve = () if source == "reserve" else self.reserve
        talon = self.talon.played(waste=source == "waste")
        return changed(self, wings=tuple(wings), tops=tops, reserve=reserve, talon=talon)

    def tidied(self) -> Eagle:
        """Base cards go up, and the reserve fills empty wings (R2, R4)."""
        if len(self.tops) == len(SUITS) and not (self.reserve and () in self.wings):
            return self
        wings, reserve, tops, talon = list(self.wings), self.reserve, self.tops, self.talon
        for place, wing in enumerate(wings):
            while (wing and wing[0].rank == self.base) or (reserve and not wing):
                tops, wing, reserve = tops + wing, reserve[:1], reserve[1:]
            wings[place] = wing
        if len(reserve) == 1 and self.options.last_reserve_open and reserve[0].rank == self.base:
            tops, reserve = tops + reserve, ()
        if talon.waste and talon.waste[-1].rank == self.base:
            tops, talon = tops + talon.waste[-1:], talon.played(waste=True)
        return changed(self, wings=tuple(wings), reserve=reserve, tops=tops, talon=talon)

    def _refusal(self, rule: str, reason: Text) -> IllegalMove:
        return IllegalMove(rule, sentences(reason, say.ONE_LEGAL_MOVE(move=worded(self.moves()[0]))))

    def view(self, seat: int | None) -> EagleView:
        return EagleView(
            base=self.base,
            reserve=self._open_reserve() or (None,) * len(self.reserve),
            wings=self.wings,
            foundations=self.tops,
            building=self.options.wing_building,
            filling=self.options.waste_to_space,
            talon=self.talon.view(self.options.passes),
            ending=self.ending,
        )

    def opening(self) -> Iterable[Text]:
        yield say.BASE_IS(base=self.base)
        if started := self.tops[1:]:
            yield say.BASES_WENT_UP(cards=started)

    def told(self, before: Eagle, move: Move) -> Iterable[Text]:
        if move == TURN:
            yield TURNED(card=before.talon.hand[0])
        else:
            yield PASS_BEGAN(n=self.talon.pass_number) if move == REDEAL else say.MOVED(move=worded(move))
        if started := self.tops[len(before.tops) :]:
            yield say.BASES_WENT_UP(cards=started)

    def redealt(self, seat: int, shuffles: Shuffles) -> Eagle:
        talon, (hidden,) = self.talon.redealt([() if self._open_reserve() else self.reserve], shuffles)
        return changed(self, talon=talon, reserve=hidden or self.reserve)

    def all_cards(self) -> Iterable[Card]:
        heights = {top.suit: height(top, self.base) for top in self.tops}
        up = [card for card in PACK if height(card, self.base) <= heights.get(card.suit, -1)]
        return chain(up, self.reserve, self.talon.hand, self.talon.waste, *self.wings)


def lay_out(deck: Sequence[Card], options: Options) -> Eagle:
    reserve = tuple(deck[place] for place in reversed(RESERVE))
    wings = tuple((deck[place],) for place in WINGS)
    first, *hand = deck[BASE_CARD:]
    return Eagle(options, first.rank, reserve, wings, (first,), Talon(tuple(hand))).tidied().settled()


def deal(options: Options, shuffles: Shuffles) -> Eagle:
    return lay_out(shuffles.shuffled("pack", PACK), options)
