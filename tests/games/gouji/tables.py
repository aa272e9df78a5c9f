"""Set-up positions for both 够级 games."""

from collections import Counter

import cardkit
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.state import State
from cardkit.games.climbing.gouji.options import MONEY, THREE, read_ranks
from cardkit.games.climbing.gouji.position import Deal, new_deal
from cardkit.games.climbing.gouji.position.machine import Machine
from cardkit.games.climbing.position import in_order

HANDS = ["K K 7 4 3", "A A 8 小王 3", "9 9 6 3", "A A 10 5 3", "J 6 3", "Q 5 5 3"]


def variant_of(game_id, options):
    return cardkit.catalogue().find(game_id).rules().variant(options)


def in_play(hands, game_id="gouji", **options):
    """Seat 0 is to lead."""
    variant = variant_of(game_id, options)
    table = Machine(variant.options.rules, tuple(in_order(read_ranks(hand)) for hand in hands))
    return State(variant, Deal(table, Shuffles(0), (), None, phase="play", turn=0), Shuffles(0))


def stacked_deck(pack, wanted, poor=()):
    """Dealt from seat 0, it gives each seat its `wanted` cards, and the `poor` no other 3, 2 or joker."""
    hands = [list(read_ranks(wanted.get(seat, ""))) for seat in range(6)]
    rest = Counter(pack) - Counter(card for hand in hands for card in hand)
    for card in sorted(rest.elements(), key=lambda card: card not in (*MONEY, THREE)):
        seats = [seat for seat in range(6) if seat not in poor or card not in (*MONEY, THREE)]
        hands[min(seats, key=lambda seat: len(hands[seat]))].append(card)
    return [hands[place % 6][place // 6] for place in range(len(pack))]


def stacked(game_id, wanted, poor=(), debts=(), times=1, **options):
    """A deal in which seat 0 is dealt first and leads. The first `times` shuffles are stacked."""
    variant, given = variant_of(game_id, options), {}
    for attempt in range(1, times + 1):
        given[f"pack {attempt}"] = stacked_deck(variant.context.pack, wanted, poor)
        given[f"first seat {attempt}"] = list("012345")
    shuffles = Shuffles(0, given)
    return State(variant, new_deal(variant.options.rules, shuffles, tuple(debts), 0), shuffles)


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def told(state, seat=None):
    return " ".join(str(text) for step in state.history() for text in step.news(seat))


def replayed(hands, moves, game_id="gouji", options=None, **facts):
    game = cardkit.game(game_id, **options or {})
    return game.referee("replay", hands=hands, moves=moves.split(", "), **facts).result
