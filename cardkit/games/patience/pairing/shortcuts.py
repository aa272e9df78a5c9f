"""What the solver is told about a pairing game."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from cardkit.engine.position import Move
from cardkit.engine.solver import Line, Solver
from cardkit.games.hands import Hand
from cardkit.games.patience.pairing.position import Pairing
from cardkit.games.patience.talon import REDEAL, TURN, Talon
from cardkit.notation.cards import RANKS, Card


def _turnings(position: Pairing) -> Iterator[tuple[Line, Talon]]:
    """Each way that the hand and the waste can be made to lie, once round at most."""
    line: Line = ()
    talon = position.talon
    for _ in range(len(talon.hand) + len(talon.waste) + 1):
        yield line, talon
        if talon.hand:
            line, talon = (*line, TURN), talon.turned()
        elif talon.may_redeal(position.law.passes, 1):
            line, talon = (*line, REDEAL), talon.turned_over()
        else:
            return


def _is_deadlocked(position: Pairing) -> bool:
    """Would cards still block one another, even if each could serve as a partner again and again?"""
    law, laid, left, talon = position.law, position.laid, position.left, position.talon
    partners, met = law.shape.partners, dict.fromkeys(RANKS, 0)
    stacked = [] if talon.has_pass_left(law.passes) else list(talon.waste)
    for card in talon.hand + talon.waste[max(len(stacked) - 1, 0) :]:
        met[card.rank] += 1

    def can_go(card: Card) -> bool:
        partner = partners.get(card.rank)
        return partner is None or met[partner] > (partner == card.rank)

    unmet, before = left, None
    while before != (before := (left, len(stacked))):
        free = law.shape.free(left)
        for place in free:
            met[laid[place].rank] += unmet >> place & 1
            unmet &= ~(1 << place)
        left -= sum(1 << place for place in free if can_go(laid[place]))
        while stacked and can_go(stacked[-1]):
            stacked.pop()
            for card in stacked[-1:]:
                met[card.rank] += 1
    return bool(left or (stacked and not law.table_only))


def _steps(position: Pairing) -> Iterator[tuple[Line, Pairing]]:
    """The hand is turned only to reach a removal, and a pair that strands another card is not tried.

    Taking a lone card, or the layout's last two of a kind, can never hurt, so nothing is tried in its place.
    """
    if not position.law.overlap and _is_deadlocked(position):
        return
    law, places, free = position.law, position.places(), position.free_cards()
    remaining = position.remaining()
    if position.left.bit_count() == len(position.laid) and not all(
        law.can_all_go(law.kin(card, remaining), places) for card in position.laid
    ):
        return

    def step(line: Line, cards: Hand, talon: Talon) -> tuple[Line, Pairing]:
        return (*line, Move("play", cards)), position.without(cards, talon).settled()

    def rest_can_go(kind: Card, gone: Hand, talon: Talon) -> bool:
        """Two cards in the waste can pair only on a later pass."""
        apart = () if talon.has_pass_left(law.passes) else talon.waste
        return law.can_all_go([card for card in law.kin(kind, remaining) if card not in gone], places, apart)

    start, on_table = position.talon, list(position.table_removals())
    for cards in on_table:
        if len(cards) == 1 or len(law.kin(cards[0], remaining)) == 2:
            yield step((), cards, start)
            return
    yield from (step((), cards, start) for cards in on_table if rest_can_go(cards[0], cards, start))
    for line, talon in _turnings(position):
        if (
            line
            and talon.waste
            and not talon.has_pass_left(law.passes)
            and not rest_can_go(talon.waste[-1], (), talon)
        ):
            return
        removals = list(position.talon_removals(talon, free))
        if lone := [cards for cards in removals if len(cards) == 1]:
            yield step(line, lone[0], talon)
            return
        yield from (step(line, cards, talon) for cards in removals if rest_can_go(cards[0], cards, talon))


def _key(position: Pairing) -> tuple[Hashable, int]:
    """The same cards further on in the hand, or on a later pass, can be reached by discarding."""
    hand, waste, number, idle = position.talon
    if position.law.passes == "unlimited":
        return (position.left, waste + hand), idle and 1 + len(waste)
    return (position.left, waste + hand), number * 100 + len(waste)


SOLVER = Solver(_steps, _key, budget=35_000)
