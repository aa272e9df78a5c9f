"""What the games played from a small hand of ordinary cards have in common."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, repeat

from cardkit.draw.scene import Face, Look, Pile, Row, Scene, Target, fan
from cardkit.engine.position import Move
from cardkit.engine.shuffles import Shuffles
from cardkit.notation.cards import RANKS, Card, read_cards
from cardkit.notation.pack import Pack

Hand = tuple[Card, ...]


def suited_pack(ranks: Sequence[str] = RANKS, suits: str = "SHDC", copies: int = 1) -> Pack:
    """So many `copies` of each of these `ranks` in each of these `suits`.

    >>> len(suited_pack(["A", "K"], copies=2))
    16
    """
    return Pack({rank + suit: copies for suit in suits for rank in ranks})


def moves_by_card(verb: str, cards: Iterable[Card]) -> dict[Card, Move]:
    """The move with each card, made once: looking one up is several times quicker than making it."""
    return {card: Move(verb, (card,)) for card in cards}


new_move = partial(tuple.__new__, Move)  # three times as quick as Move(verb, cards)


def moves_of(verb: str, plays: Iterable[Hand]) -> Iterator[Move]:
    return map(new_move, zip(repeat(verb), plays))


def without(hand: Iterable[Card], cards: Iterable[Card]) -> Hand:
    """The `hand`, less one of each of these `cards`.

    >>> without(read_cards("AS AS KH"), read_cards("AS"))
    ('AS', 'KH')
    """
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def reshuffled(piles: Sequence[Sequence[Card]], shuffles: Shuffles) -> list[Hand]:
    """The cards of these `piles`, dealt by `shuffles` into piles of the same sizes. Where each card was has
    no effect on where it goes.

    >>> [len(pile) for pile in reshuffled([read_cards("AS 2S"), read_cards("3S")], Shuffles(1))]
    [2, 1]
    """
    cards = iter(shuffles.shuffled("redeal", sorted(card for pile in piles for card in pile)))
    return [tuple(islice(cards, len(pile))) for pile in piles]


def backs(count: int, label: object = None) -> Pile:
    """A hand of `count` cards that is held face down, with a `label`.

    >>> len(backs(10).faces)
    10
    """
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
    """A hand in `groups`, each of cards and a label, which wrap on a narrow screen under a `title`.

    `move` gives the move that a tap on a card plays. It is sent even for a card that is not `playable`, so
    that the rules can say why. Cards that are `picked` are raised.

    >>> row = hand_row([(read_cards("AS 2S"), "spades")], move=str, playable=read_cards("AS"))
    >>> [face.look for face in row.piles[0].faces]
    ['playable', 'dim']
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
