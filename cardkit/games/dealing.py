"""From the hands and piles of a real deal back to the order of the pack. See `engine/setup.py`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import create_model

from cardkit.engine.setup import FILLING, Gap, Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Lines
from cardkit.forms.form import Context, Field, Form, items_of
from cardkit.forms.seats import Seat
from cardkit.games.hands import Hand
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text, Who

UNKNOWN = Card("?")
Places = Sequence[int] | Sequence[Sequence[int]]  # where in the pack a pile's cards lie; or each line's


@dataclass(frozen=True, eq=False)
class Seen(Cards):
    """As much of a pile as is known, with ? for a card that nobody saw."""

    extra: Sequence[Card] = (UNKNOWN,)

    def read(self, value: object, context: Context) -> Hand:
        text = value if isinstance(value, str) else " ".join(map(str, items_of(value)))
        known = re.split("[?？]", text, maxsplit=len(context.pack or ()))
        return tuple(card for part in known for card in (UNKNOWN, *Cards.read(self, part, context)))[1:]


def top_first(label: Text) -> Seen:
    return Seen(label, hint=Text("Top card first.", "从最上面一张写起。"))


def lines_of(label: Text, hint: Text, *, per_seat: bool = False) -> Lines:
    return Lines(label, Seen(label), per_seat, hint=hint)


STOCK = top_first(Text("The stock", "底牌"))


class Hands(Form):
    hands: Annotated[
        tuple[Hand, ...],
        lines_of(
            Text("The hands as dealt", "发到的手牌"),
            Text("A line for each seat.", "每家一行。"),
            per_seat=True,
        ),
    ] = ()


class TwoHands(Hands):
    dealer: Annotated[int, Seat(Text("Dealer", "庄家"))] = 1
    stock: Annotated[Hand, STOCK] = ()


def alternating(size: int, dealer: int, packet: int = 1) -> list[list[int]]:
    """The places of two hands dealt `packet` cards at a time, the non-dealer first."""
    return [[n for n in range(2 * size) if (n // packet + 1 + dealer) % 2 == seat] for seat in (0, 1)]


def dealt_to_two(
    pack: Pack, size: int, dealer: int, packet: int = 1, *, turned: int = 0
) -> dict[str, Places]:
    """The places of two `alternating` hands, then of any cards `turned` up, and then of the stock."""
    dealt = 2 * size
    return {
        "hands": alternating(size, dealer, packet),
        "turned": range(dealt, dealt + turned),
        "stock": range(dealt + turned, len(pack)),
    }


def round_the_table(pack: Pack, seats: int, first: int) -> list[range]:
    return [range((seat - first) % seats, len(pack), seats) for seat in range(seats)]


def picking(seat: int, seats: int) -> list[str]:
    """The shuffle with which `Shuffles.seat` picks this seat."""
    return [str((seat + step) % seats) for step in range(seats)]


def cut(pack: Pack, dealer: int, deals: str, other: str) -> list[Card]:
    """A cut in which the dealer draws the card `deals`."""
    drawn = [Card(code) for code in ((other, deals) if dealer else (deals, other))]
    return [*drawn, *pack.without(drawn)]


def _too_many(what: object, count: int, most: int) -> CardkitError:
    return CardkitError(
        Text(
            "{what}{n} are given, but there are only {most}.",
            "{what}填了 {n} 项，但只有 {most} 项。",
            what=what,
            n=count,
            most=most,
        )
    )


def _named(field: Field, value: Any, places: Any, head: object = "") -> dict[int, Card]:
    if len(value) > len(places):
        raise _too_many(head, len(value), len(places))
    if not isinstance(field, Lines):
        return {place: card for place, card in zip(places, value, strict=False) if card != UNKNOWN}
    named: dict[int, Card] = {}
    for index, line in enumerate(value):
        which = Who(index) if field.per_seat else Text("line {n}", "第 {n} 行", n=index + 1)
        named |= _named(field.each, line, places[index], Text("{which}: ", "{which}：", which=which))
    return named


def laid(
    pack: Pack,
    facts: Form,
    shuffles: Shuffles,
    places: Mapping[str, Places],
    shuffle: str = "pack",
    others: Mapping[str, Sequence[str]] | None = None,
) -> Laid:
    """The pack in the order that puts each fact's cards in its `places`, with the game's `others` shuffles.

    A bare rank takes any suit that is left.
    """
    named: dict[int, Card] = {}
    seats: dict[Any, int] = {}
    for name, field in facts.fields().items():
        if name in places:
            with field.named_in_errors():
                named |= _named(field, getattr(facts, name), places[name])
            if isinstance(field, Lines) and field.per_seat:
                hands: Any = places[name]
                seats = {place: seat for seat, hand in enumerate(hands) for place in hand}
    pack.check(named.values())
    unknown = {
        place: named.get(place, "") for place in range(len(pack)) if named.get(place) not in pack.counts
    }
    filling = shuffles.given.get(FILLING) or _filling(pack, named, shuffles, unknown)
    filled = {**named, **dict(zip(unknown, filling, strict=True))}
    gaps = [Gap(filled[place], rank, seats.get(place)) for place, rank in unknown.items()]
    rest = [gap.card for gap in gaps if not gap.rank]
    return Laid(
        {shuffle: [filled[place] for place in range(len(pack))], **(others or {})},
        len(rest) if len(set(rest)) > 1 else 0,
        gaps if len(set(filling)) > 1 else (),
    )


def _filling(pack: Pack, given: Mapping[int, Card], shuffles: Shuffles, places: Iterable[int]) -> list[Card]:
    named = dict(given)
    left, spare = Counter(pack), shuffles.shuffled("left out", pack)
    for place, card in sorted(named.items(), key=lambda item: item[1].is_bare):
        named[place] = card if left[card] else next(c for c in spare if left[c] and c.rank == card)
        left[named[place]] -= 1
    rest = shuffles.shuffled("left out", left.elements())
    return [named.get(place) or rest.pop() for place in places]


def piles(pack: Pack, **zones: tuple[Field, Places]) -> Setup:
    """The whole setup of a game that only lays out one shuffled `pack`. Each of the `zones` is a field, and
    its cards' places in the pack.

    >>> setup = piles(suited_pack(), row=(Seen(Text("The row", "一排牌")), range(8)))
    """
    fields: dict[str, Any] = {name: (Annotated[Any, field], ()) for name, (field, _) in zones.items()}
    places = {name: where for name, (_, where) in zones.items()}
    return Setup(
        create_model("Layout", __base__=Form, **fields),
        lambda facts, _, shuffles: laid(pack, facts, shuffles, places),
    )
