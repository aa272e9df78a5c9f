"""What the games played from a small hand of ordinary cards have in common."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice

from cardkit.draw.scene import Face, Look, Pile, Row, Scene, Target, fan
from cardkit.engine.position import Move
from cardkit.engine.shuffles import Shuffles
from cardkit.notation.cards import RANKS, Card, read_cards
from cardkit.notation.pack import Pack

Hand = tuple[Card, ...]


def suited_pack(ranks: Sequence[str] = RANKS, suits: str = "SHDC", copies: int = 1) -> Pack:
    return Pack({rank + suit: copies for suit in suits for rank in ranks})


def moves_by_card(verb: str, cards: Iterable[Card]) -> dict[Card, Move]:
    """The move with each card, made once: looking one up is several times quicker than making it."""
    return {card: Move(verb, (card,)) for card in cards}


def without(hand: Iterable[Card], cards: Iterable[Card]) -> Hand:
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def reshuffled(piles: Sequence[Sequence[Card]], shuffles: Shuffles) -> list[Hand]:
    """The same cards in piles of the same sizes. Where each card was has no effect on where it goes."""
    cards = iter(shuffles.shuffled("redeal", sorted(card for pile in piles for card in pile)))
    return [tuple(islice(cards, len(pile))) for pile in piles]


def backs(count: int, label: object = None) -> Pile:
    """A hand that is held face down."""
    return Pile([Face(None)] * count, label=label)


def dimmed(cards: Iterable[Card], label: object) -> Pile:
    """Cards that are out of play."""
    return Pile([Face(card, "dim") for card in cards], label=label)


def cover_of(*rows: Sequence[str]) -> Scene:
    """A game's picture: rows of fans, each written like "9H 9D 9S"."""
    return Scene([Row([fan(read_cards(cards)) for cards in row]) for row in rows])


def hand_row(
    groups: Iterable[tuple[Sequence[Card], object]],
    move: Callable[[Card], str] | None = None,
    playable: Collection[Card] = (),
    picked: Collection[str] = (),
    title: object = None,
) -> Row:
    """A hand in labelled groups, which wrap on a narrow screen.

    Where `move` is given a tap plays it, even on a card that is not `playable`, so that the rules can say why.
    """
    seen = Counter[Card]()

    def face(card: Card) -> Face:
        seen[card] += 1
        look: Look = (
            "picked" if card in picked else "plain" if not move else "playable" if card in playable else "dim"
        )
        return Face(card, look, Target(f"{card}#{seen[card]}", card, move(card)) if move else None)

    return Row([Pile([face(card) for card in cards], label=label) for cards, label in groups if cards], title)


def hand_to_play(
    groups: Iterable[tuple[Sequence[Card], object]],
    verb: str,
    moves: Sequence[Move],
    picked: Collection[str],
    title: object = None,
) -> Row:
    """A `hand_row` in which a tap makes the move `verb` with that card, if any such move is legal."""
    playable = [Card(move.items[0]) for move in moves if move.verb == verb]
    tap = (lambda card: str(Move(verb, (card,)))) if playable else None
    return hand_row(groups, tap, playable, picked, title)
