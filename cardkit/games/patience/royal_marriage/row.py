"""皇家婚礼: what may leave a row of cards, and how short the row can be made."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardkit.games.hands import Hand, suited_pack
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

PACK = suited_pack()
QUEEN, KING = Card("QH"), Card("KH")
SHUFFLED = PACK.without([QUEEN, KING])


def match(one: Card, other: Card) -> bool:
    return one.suit == other.suit or one.rank == other.rank


def closes(stretch: Sequence[Card], strict: bool) -> bool:
    """May all but the two ends be removed (R4)? If `strict`, two between must match each other."""
    if len(stretch) not in (3, 4) or not match(stretch[0], stretch[-1]):
        return False
    return not strict or match(stretch[1], stretch[-2])


def why(stretch: Sequence[Card], strict: bool) -> tuple[str, Text]:
    """The rule that decides `closes`, and what it says of these cards."""
    first, *between, last = stretch
    if len(between) not in (1, 2):
        return "R4", Text(
            "{n} cards lie between {first} and {last}, and it must be one or two.",
            "{first} 和 {last} 中间夹着 {n} 张，只有一张或两张才能拿。",
            n=len(between),
            first=first,
            last=last,
        )
    if not match(first, last):
        return "R3", Text(
            "{first} and {last} share neither suit nor rank, so {between} must stay.",
            "{first} 和 {last} 既不同花也不同点，{between} 不能拿。",
            first=first,
            last=last,
            between=between,
        )
    if not closes(stretch, strict):
        return "R4", Text(
            "At this table the two between must match each other, and {between} do not.",
            "本桌要求夹着的两张也相配，而 {between} 不相配。",
            between=between,
        )
    return "R4", Text(
        "{first} and {last} share a {what}, so {between} can go.",
        "{first} 和 {last} {what}相同，可以拿掉 {between}。",
        first=first,
        last=last,
        what=Text("suit", "花色") if first.suit == last.suit else Text("rank", "点数"),
        between=between,
    )


def removals(row: Hand, strict: bool) -> Iterator[Hand]:
    """Each card, or pair of cards, that may go now."""
    for end in range(2, len(row)):
        for start in (end - 2, end - 3):
            if start >= 0 and match(row[start], row[end]) and closes(row[start : end + 1], strict):
                yield row[start + 1 : end]


def _joins(row: Hand, strict: bool) -> list[dict[int, tuple[int, ...]]]:
    """For each place, the later places that can be made its neighbour, each with the places that go last.

    The last removal between two cards takes one or two others, which must first be joined to them and to
    each other. So longer stretches follow from shorter ones, and no order of moves need be tried.
    """
    joins: list[dict[int, tuple[int, ...]]] = [{} for _ in row]
    for start in reversed(range(len(row) - 1)):
        ways: dict[int, tuple[int, ...]] = {start + 1: ()}  # to an end, should it match the start
        for end in range(start + 1, len(row)):
            if end in ways and (end == start + 1 or match(row[start], row[end])):
                joins[start][end] = ways[end]
                for second in joins[end]:
                    ways[second] = (end,)
                    if not strict or match(row[end], row[second]):
                        ways = dict.fromkeys(joins[second], (end, second)) | ways
    return joins


def best_removals(row: Hand, strict: bool) -> list[Hand]:
    """Removals, in order, that leave the row as short as it can be made."""
    joins = _joins(row, strict)
    stay: dict[int, tuple[int, ...]] = {len(row) - 1: (len(row) - 1,)}
    for start in reversed(range(len(row) - 1)):
        stay[start] = (start, *min((stay[end] for end in joins[start]), key=len))

    def joining(places: Sequence[int]) -> Iterator[Hand]:
        for start, end in pairwise(places):
            if last := joins[start][end]:
                yield from joining((start, *last, end))
                yield tuple(row[place] for place in last)

    return list(joining(stay[0]))
